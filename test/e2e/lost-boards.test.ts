import { PermissionFlagsBits as Can } from 'discord-api-types/v10';
import { expect, test } from 'vitest';
import {
  type ApiRequest,
  errorResponse,
  MEMBER_PERMISSIONS,
  type Message,
  rateLimited,
  type User,
} from '../../src/stand-in/index.js';
import { HOUR_MS, MINUTE_MS } from '../../src/time.js';
import { type Alley, expectPrivate, openAlley } from '../support/alley.js';
import { idOf, labelsOf, movesOf, textOf } from '../support/boards.js';

const SERVER_ERROR = { status: 502, body: { message: 'Bad gateway' } };
const liveGames = (alley: Alley) => alley.sql('SELECT id FROM sessions WHERE live').length;

/** Gives the next `count` requests for this operation a fault. */
function fail({ discord }: Alley, operation: string, fault: object, count = 1) {
  discord.faults.intercept = (_, name) => (name === operation && count-- > 0 ? fault : undefined);
}

test('without access to the channel the game ends with no loss, and nothing is retried for ever', async () => {
  const alley = await openAlley();
  const board = await alley.table('skunk', {}, [alley.ann, alley.bob]);
  await alley.restart();
  alley.channel.appPermissions = 0n;
  const before = alley.discord.requestCount();
  await alley.wait(2 * HOUR_MS);
  expect([liveGames(alley), alley.results()]).toEqual([0, []]);
  const tried = alley.discord.requestCount() - before;
  expect(tried).toBeLessThan(10);

  await alley.restart();
  const afterRestart = alley.discord.requestCount();
  await alley.wait(HOUR_MS);
  expect(alley.discord.requestCount()).toBe(afterRestart);
  await alley.tap(alley.cat, board, 'Roll');
  expect(labelsOf(alley.now(board))).toContain('Rematch');
});

test('a game whose board was deleted can be brought back', async () => {
  const alley = await openAlley();
  const { ann, bob } = alley;
  const board = await alley.table('bowl', { mode: 'group' }, [ann, bob]);
  alley.discord.deleteMessage(board);
  await alley.wait(62_000);
  const back = await alley.tap(ann, await alley.type(ann, 'bowl'), 'Bring it back');
  expect(alley.text(await alley.playOut(back, [ann, bob]))).toContain('🏆');
});

test('a deleted channel ends its game, and counts against nobody', async () => {
  const alley = await openAlley();
  await alley.table('skunk', {}, [alley.ann, alley.bob]);
  alley.channel.deleted = true;
  await alley.wait(62_000);
  expect(liveGames(alley)).toBe(0);
  expect(alley.results()).toEqual([]);
});

test.each(['bowl', 'rps', 'skunk'])(
  'if the first reply to /%s fails, it can be typed again at once',
  async (name) => {
    const alley = await openAlley();
    fail(alley, 'create_interaction_response', { respond: SERVER_ERROR }, 3);
    alley.discord.command(alley.ann, alley.channel, name);
    await expect.poll(() => alley.discord.requests.at(-1)!.code, { timeout: 10_000 }).toBe(10015);
    expect((await alley.type(alley.ann, name)).privateTo).toBeNull();
    expect(liveGames(alley)).toBe(1);
  },
);

test('an answer whose response is lost counts once, and its board is still found', async () => {
  const alley = await openAlley();
  fail(alley, 'create_interaction_response', { loseResponse: true });
  const board = await alley.type(alley.ann, 'rps', { mode: 'watch', wins: 1 });
  await alley.wait(5 * MINUTE_MS);
  expect(alley.discord.messages(alley.channel)).toHaveLength(1);
  expect(alley.text(board)).toContain('wins!');
});

test.each([
  ['a server error', SERVER_ERROR],
  ['a short rate limit', rateLimited(10)],
])('an answer that meets %s is sent again', async (_, respond) => {
  const alley = await openAlley();
  const board = await alley.type(alley.ann, 'rps', { wins: 5 });
  fail(alley, 'create_interaction_response', { respond });
  expect(alley.text(await alley.tap(alley.ann, board, 'Rock'))).toContain('Round 2');
});

test('a move whose answer cannot be sent in time reaches the board another way', async () => {
  const alley = await openAlley();
  const board = await alley.type(alley.ann, 'rps', { wins: 5 });
  fail(alley, 'create_interaction_response', { respond: rateLimited(60_000) });
  alley.click(alley.ann, board, idOf(board, 'Rock'));
  await expect.poll(() => alley.text(board), { timeout: 10_000 }).toContain('Round 2');
});

test('a board that a filter blocks is explained', async () => {
  const alley = await openAlley();
  fail(alley, 'create_interaction_response', { respond: errorResponse('blockedByAutoMod') });
  expectPrivate(await alley.type(alley.ann, 'rps'), 'could not show');
});

test('a click during a slow write is acknowledged at once, and the board ends up newest', async () => {
  const alley = await openAlley();
  const { ann, bob } = alley;
  const board = await alley.type(ann, 'rps', { opponent: bob, wins: 1 });
  let release!: () => void;
  fail(alley, 'create_interaction_response', { before: new Promise<void>((resolve) => (release = resolve)) });
  const slow = alley.click(ann, board, idOf(board, 'Rock'));
  expect((await alley.click(bob, board, idOf(board, 'Paper')).answered()).type).toBe(6);
  release();
  await alley.outcome(slow);
  expect(alley.text(board)).toContain('Bob wins');
});

test('a double tap on the winning move is one result, and two taps on Rematch one rematch', async () => {
  const alley = await openAlley({ latencyMs: 20 });
  const { ann, bob, discord } = alley;
  const board = await alley.type(ann, 'rps', { opponent: bob, wins: 1 });
  await alley.tap(ann, board, 'Rock');
  await Promise.all([alley.tapStale(bob, board, 'Paper'), alley.tapStale(bob, board, 'Paper')]);
  expect((await alley.tapStale(bob, board, 'Paper')).id).toBe(board.id);
  expect(alley.results()).toEqual(['Ann loss', 'Bob win']);

  await Promise.all([ann, bob, ann].map((player) => alley.tap(player, board, 'Rematch')));
  await alley.wait(1000);
  const [, rematch, ...more] = discord.messages(alley.channel);
  expect(more).toEqual([]);
  expect(movesOf(rematch!)).toHaveLength(3);
});

test('past fifteen minutes, deadlines reach the board through the channel', async () => {
  const alley = await openAlley({ settings: { TURN_SECONDS: '1000' } });
  const board = await alley.table('bowl', { mode: 'group' }, [alley.ann, alley.bob]);
  await alley.wait(1_002_000);
  expect(alley.text(board)).toContain('Ran out of time');
  expect(alley.discord.notifications).toHaveLength(2);
  expect(alley.discord.requests.filter(({ status }) => status >= 400)).toEqual([]);
});

test('an archived thread is reopened with the board', async () => {
  const alley = await openAlley();
  const thread = alley.room('thread');
  const old = await alley.table('skunk', { mode: 'party' }, [alley.ann, alley.bob], thread);
  thread.archived = true;
  await alley.wait(22_000);
  expect(thread.archived).toBe(false);
  expect(alley.now(old).components).toEqual([]);
  const board = alley.discord.messages(thread).at(-1)!;
  expect(alley.text(await alley.playOut(board, [alley.ann, alley.bob]))).toContain('🏆');
});

test('a locked thread’s game runs out quietly', async () => {
  const alley = await openAlley();
  const thread = alley.room('thread');
  await alley.table('skunk', {}, [alley.ann, alley.bob], thread);
  Object.assign(thread, { archived: true, locked: true });
  const before = alley.discord.requestCount();
  await alley.wait(2 * HOUR_MS);
  expect(liveGames(alley)).toBe(0);
  expect(alley.discord.requestCount() - before).toBeLessThan(15);
});

test('/game board posts the board again and retires the old one', async () => {
  const alley = await openAlley();
  expectPrivate(await alley.type(alley.ann, 'game board'), 'no live game');
  const old = await alley.type(alley.ann, 'bowl');
  const board = await alley.type(alley.ann, 'game board');
  expect(board.embeds).toEqual(old.embeds);
  expect(alley.now(old).components).toEqual([]);
});

test('/game asks which game when there are several, and suggests them', async () => {
  const alley = await openAlley();
  const { ann, discord, channel } = alley;
  const bowling = await alley.type(ann, 'bowl');
  await alley.type(ann, 'rps');
  await alley.type(alley.bob, 'skunk');
  expectPrivate(await alley.type(ann, 'game leave'), /several[^]*Bowling/);
  expectPrivate(await alley.type(ann, 'game leave', { game: 'chess' }), 'matches');

  const { data } = await discord.autocomplete(ann, channel, 'game leave', 'game', { game: '' }).answered();
  const { choices } = data as { choices: { name: string; value: string }[] };
  expect(choices.map(({ name }) => name)).toEqual(['Rock-paper-scissors · Ann, Computer', 'Bowling · Ann']);
  expectPrivate(await alley.type(ann, 'game leave', { game: choices[1]!.value }), 'have left');
  expect(labelsOf(alley.now(bowling))).toContain('Rematch');
  expect(labelsOf(await alley.type(ann, 'game board', { game: 'rps' }))).toContain('Rock');
});

test('/game end is for a moderator, or a game’s only human', async () => {
  const alley = await openAlley();
  const { ann, bob, cat } = alley;
  const board = await alley.table('skunk', {}, [ann, bob]);
  for (const user of [ann, cat]) expectPrivate(await alley.type(user, 'game end'), 'Manage Messages');
  await alley.type(alley.person('Mod', { permissions: MEMBER_PERMISSIONS | Can.ManageMessages }), 'game end');
  expect(textOf(alley.now(board))).toContain('stopped');
  expect(alley.results()).toEqual([]);

  await alley.tap(cat, await alley.type(cat, 'rps'), 'Rock');
  await alley.tap(cat, await alley.type(cat, 'game end'), 'Leave');
  expect(alley.results()).toEqual(['Cat loss']);
});

test('a click on a board that has just been deleted is still answered', async () => {
  const alley = await openAlley();
  const board = await alley.type(alley.ann, 'bowl');
  const click = alley.click(alley.ann, board, idOf(board, 'move.hook0'));
  alley.discord.deleteMessage(board);
  expectPrivate(await alley.outcome(click), /deleted.*\/game board/);
});

test('after a restart, an old write that lands over a token-only final card is overwritten', async () => {
  const alley = await openAlley();
  const { ann, discord } = alley;
  const board = await alley.type(
    ann,
    'rps',
    { mode: 'watch', wins: 1 },
    discord.addChannel({ kind: 'groupDm' }),
  );
  const lost: ApiRequest[] = [];
  discord.faults.intercept = (request) => (lost.push(request) ? { respond: SERVER_ERROR } : undefined);
  while (liveGames(alley) > 0) await alley.wait(1000);
  discord.faults.intercept = undefined;
  await alley.restart();

  expect(labelsOf(await alley.tap(alley.bob, board, 'Leave').then(() => alley.now(board)))).toContain(
    'Rematch',
  );
  discord.request({ ...lost[0]!, body: { embeds: [{ description: 'An older board' }] } });
  expect(alley.text(board)).toContain('An older board');
  await alley.wait(MINUTE_MS);
  expect(alley.text(board)).toContain('wins!');
});

test.each([
  ['its token', 'update_original_webhook_message', false],
  ['the channel', 'update_message', true],
])(
  'an edit that is rate-limited on %s holds up no click, and is not sent early',
  async (_, operation, restarts) => {
    const alley = await openAlley();
    const { ann, bob } = alley;
    const board = await alley.table('bowl', { mode: 'group' }, [ann, bob]);
    if (restarts) await alley.restart();
    await alley.wait(40_000);
    fail(alley, operation, { respond: rateLimited(20_000) });
    await alley.wait(23_000);
    await alley.wait(10_000);
    expect(alley.text(board)).not.toContain('Ran out of time');

    const click = alley.click(ann, board, idOf(board, 'move.hook0'));
    expect(textOf((await click.answered()).message!)).toContain('Ran out of time');
  },
);

test('a rate-limited edit is sent once the limit is over', async () => {
  const alley = await openAlley();
  const board = await alley.table('bowl', { mode: 'group' }, [alley.ann, alley.bob]);
  fail(alley, 'update_original_webhook_message', { respond: rateLimited(20_000) });
  await alley.wait(85_000);
  expect(alley.text(board)).toContain('Ran out of time');
});

test('after a restart, boards wait their turn for the channel, but a click does not', async () => {
  const alley = await openAlley();
  const games: { host: User; board: Message }[] = [];
  for (let count = 0; count < 20; count++) {
    const players = [alley.person(`Host${count}`), alley.person(`Guest${count}`)];
    games.push({ host: players[0]!, board: await alley.table('bowl', { mode: 'group' }, players) });
  }
  await alley.restart(MINUTE_MS);
  const waiting = () => games.filter(({ board }) => alley.text(board) === textOf(board));
  const [first, ...rest] = waiting();
  expect(rest.length).toBeGreaterThan(5);
  expect(textOf(await alley.tap(first!.host, first!.board, 'move.hook0'))).toContain('Waiting for Guest');
  await alley.wait(1000);
  expect(waiting()).toEqual([]);
});

test('leaving an idle token-only game closes its board', async () => {
  const alley = await openAlley();
  const { ann, discord } = alley;
  const chat = discord.addChannel({ kind: 'groupDm' });
  const board = await alley.tap(ann, await alley.type(ann, 'bowl', {}, chat), 'move.hook0');
  await alley.skip(20 * MINUTE_MS);
  await alley.tap(ann, board, 'Leave');
  await alley.tap(ann, discord.messages(chat, ann).at(-1)!, 'Leave');
  expect(labelsOf(alley.now(board))).toContain('Rematch');
});

test('a game that ends without its board does not offer to bring it back', async () => {
  const alley = await openAlley();
  const board = await alley.type(alley.ann, 'rps', { opponent: alley.bob });
  for (const player of [alley.ann, alley.bob, alley.ann, alley.bob]) await alley.tap(player, board, 'Rock');
  await alley.wait(40_000);
  alley.discord.deleteMessage(board);
  alley.discord.faults.intercept = (_, name) =>
    name === 'create_message' ? { respond: SERVER_ERROR } : undefined;
  await alley.wait(25_000);
  alley.discord.faults.intercept = undefined;
  await alley.wait(MINUTE_MS);
  expect(textOf(alley.discord.messages(alley.channel).at(-1)!)).toMatch(/out of this game\.$/);
});
