import { expect, test } from 'vitest';
import { DAY_MS, MINUTE_MS } from '../../src/time.js';
import { expectPrivate, openAlley } from '../support/alley.js';
import { idOf, labelsOf, movesOf } from '../support/boards.js';

test.each(['text', 'thread', 'botDm'] as const)(
  'several games run side by side in a %s channel',
  async (kind) => {
    const alley = await openAlley();
    const channel = alley.discord.addChannel({ kind });
    const boards = [
      await alley.type(alley.ann, 'bowl', {}, channel),
      await alley.type(alley.ann, 'rps', {}, channel),
      await alley.type(alley.ann, 'skunk', { computers: 1 }, channel),
    ];
    for (const board of boards)
      expect(labelsOf(await alley.playOut(board, [alley.ann]))).toContain('Rematch');
    expect(alley.results()).toHaveLength(3);
  },
);

test('typing the command again replaces an untouched game', async () => {
  const alley = await openAlley();
  const first = await alley.type(alley.ann, 'bowl');
  const second = await alley.type(alley.ann, 'bowl');
  expect(alley.text(first)).toContain('Replaced');
  expect(alley.now(first).components).toEqual([]);
  expect(movesOf(second)).toHaveLength(10);
  expect(alley.results()).toEqual([]);
});

test('a game in progress is offered back, or can be given up', async () => {
  const alley = await openAlley();
  const { ann } = alley;
  const board = await alley.tap(ann, await alley.type(ann, 'rps', { wins: 5 }), 'Rock');
  const offer = await alley.type(ann, 'rps');
  expectPrivate(offer, 'already in a game');

  const back = await alley.tap(ann, offer, 'Bring it back');
  expect(back.privateTo).toBeNull();
  expect(back.embeds).toEqual(board.embeds);
  expect(alley.now(board).components).toEqual([]);

  await alley.tap(ann, offer, 'Give it up');
  expect(alley.text(back)).toContain('Computer wins');
  expect(alley.results()).toEqual(['Ann loss']);
  expect(movesOf(await alley.type(ann, 'rps'))).toHaveLength(3);
  expect(movesOf(await alley.type(ann, 'rps', {}, alley.room()))).toHaveLength(3);
});

test('being challenged blocks nobody, but accepting keeps to one live game', async () => {
  const alley = await openAlley();
  const { ann, bob } = alley;
  const challenge = await alley.type(ann, 'rps', { opponent: bob });
  const own = await alley.tap(bob, await alley.type(bob, 'rps', { wins: 5 }), 'Rock');
  expect(own.privateTo).toBeNull();

  const offer = await alley.tap(bob, challenge, 'Rock');
  expectPrivate(offer, 'already in a game');
  await alley.tap(bob, offer, 'Give it up');
  expect(alley.text(await alley.tap(bob, challenge, 'Rock'))).toContain('Waiting for Ann\n');
});

test('every click that does not count is told why', async () => {
  const alley = await openAlley();
  const { ann, bob, cat } = alley;
  const board = await alley.table('skunk', {}, [ann, bob]);
  const waiting = alley.text(board).includes('Waiting for Ann') ? bob : ann;
  expectPrivate(await alley.tap(waiting, board, 'Roll'), 'not your turn');
  for (const label of ['Roll', 'Leave', 'To bottom'])
    expectPrivate(await alley.tap(cat, board, label), 'not in this game');
  expect(alley.sql("SELECT 1 FROM players WHERE name = 'Cat'")).toEqual([]);

  await alley.playOut(board, [ann, bob]);
  expectPrivate(await alley.tapStale(waiting, board, 'Roll'), 'over');
});

test('forged ids change nothing', async () => {
  const alley = await openAlley();
  const { ann } = alley;
  const board = await alley.type(ann, 'rps');
  const other = await alley.type(ann, 'bowl');
  const elsewhere = await alley.type(ann, 'bowl', {}, alley.room());
  const [session] = idOf(board, 'Rock').split(':');
  const click = (message: typeof board, id: string) => alley.press(ann, message, id);

  expectPrivate(await click(board, `${session}:0:move.spock`), 'not possible');
  expectPrivate(await click(board, '1:0:move.rock'), 'no longer stored');
  for (const id of [
    '',
    'constructor',
    `${session}:0:cheat`,
    `${session}:0:rematch`,
    'privacy:x',
    'leaderboard:rps:x:1',
  ]) {
    expectPrivate(await click(board, id), 'does not belong');
  }
  for (const message of [other, elsewhere])
    expectPrivate(await click(message, idOf(board, 'Rock')), 'does not belong');
  expect(alley.sql('SELECT DISTINCT version FROM sessions')).toEqual([{ version: 1 }]);
});

test('a double tap counts once and refreshes the board', async () => {
  const alley = await openAlley();
  const board = await alley.type(alley.ann, 'bowl');
  const once = await alley.tapStale(alley.ann, board, 'move.hook0');
  const twice = await alley.tapStale(alley.ann, board, 'move.hook0');
  expect(twice.id).toBe(board.id);
  expect(twice.embeds).toEqual(once.embeds);
});

test('an uncontended move is one call, and a duel three', async () => {
  const alley = await openAlley();
  const before = alley.discord.requestCount();
  await alley.rpsDuel(alley.ann, alley.bob);
  await alley.wait(5 * MINUTE_MS);
  expect(alley.discord.requestCount() - before).toBe(3);
});

test('Leave asks first, and the rest play on', async () => {
  const alley = await openAlley();
  const { ann, bob, cat } = alley;
  const board = await alley.table('bowl', { mode: 'group' }, [ann, bob, cat]);
  await alley.tap(bob, board, 'move.hook0');
  const prompt = await alley.tap(ann, board, 'Leave');
  expectPrivate(prompt, 'Leave this game?');
  expect(alley.text(board)).toContain('Waiting for Ann and Cat');

  await alley.tap(ann, prompt, 'Leave');
  expect(alley.text(board)).toMatch(/Waiting for Cat\n.*Out: Ann/);
  expectPrivate(await alley.tap(ann, board, 'move.hook0'), 'out of this game');
  await alley.playOut(board, [bob, cat]);
  expect(alley.text(board)).toContain('Left the game: Ann');
  expect(alley.results()).toContain('Ann loss');
});

test('a game ends when its last human leaves', async () => {
  const alley = await openAlley();
  const board = await alley.type(alley.ann, 'skunk', { computers: 3 });
  await alley.leave(alley.ann, board);
  expect(alley.text(board)).toContain('last person is out');
  expect(labelsOf(alley.now(board))).toContain('Rematch');
});

test('To bottom moves the board, and the old one points to it', async () => {
  const alley = await openAlley();
  const { ann, bob, discord, channel } = alley;
  const old = await alley.type(ann, 'rps', { opponent: bob });
  discord.say(bob, channel, 'chatter');
  const moved = await alley.tap(ann, old, 'To bottom');
  expect(discord.messages(channel).at(-1)!.id).toBe(moved.id);
  expect(moved.notified).toEqual([]);
  expect(alley.text(old)).toContain(moved.id);

  await alley.tapStale(bob, old, 'Rock');
  expect(alley.text(moved)).toContain('Waiting for Ann\n');
  expect(alley.now(old).components).toEqual([]);
});

test('a game with one human has no clock and keeps for seven days', async () => {
  const alley = await openAlley();
  const board = await alley.type(alley.ann, 'bowl', { mode: 'computer' });
  expect(alley.text(board)).not.toContain('<t:');
  await alley.skip(7 * DAY_MS - 1);
  await alley.tap(alley.ann, board, 'move.hook0');
  await alley.skip(7 * DAY_MS - 1);
  expect(movesOf(alley.now(board))).toHaveLength(10);
  await alley.skip(1);
  expect(alley.text(board)).toContain('expired');
  expect(alley.results()).toEqual(['Ann none']);
});

test('old sessions are pruned with people who left nothing behind, and results are kept', async () => {
  const alley = await openAlley();
  const card = await alley.rpsDuel(alley.ann, alley.bob);
  await alley.tap(alley.cat, await alley.type(alley.ann, 'rps', { opponent: alley.cat }), 'Decline');
  await alley.skip(31 * DAY_MS);
  expect(alley.sql('SELECT id FROM sessions')).toEqual([]);
  expect(alley.sql('SELECT name FROM players ORDER BY 1')).toEqual([{ name: 'Ann' }, { name: 'Bob' }]);
  expect(alley.results()).toEqual(['Ann win', 'Bob loss']);
  expectPrivate(await alley.tap(alley.ann, card, 'Rematch'), 'no longer stored');
});

test.each([
  ['bowl', { mode: 'solo', skill: 0.5 }, /mode:solo.*skill/],
  ['bowl', { mode: 'daily', skill: 0.5 }, /mode:daily.*skill/],
  ['bowl', { mode: 'group', opponent: 'bob' }, /opponent.*mode:group/],
  ['bowl', { skill: 1, opponent: 'bob' }, /opponent.*skill/],
  ['rps', { mode: 'watch', opponent: 'bob' }, /opponent.*mode:watch/],
  ['rps', { level: 'expert', opponent: 'bob' }, /opponent.*level/],
  ['rps', { level: 'easy', mode: 'open' }, /mode:open.*level/],
  ['skunk', { computers: 10 }, /room for 9/],
  ['scorecard', { rolls: 'X', skill: 1 }, /rolls.*skill/],
])('/%s %j contradicts itself, and starts nothing', async (name, options, words) => {
  const alley = await openAlley();
  const values = 'opponent' in options ? { ...options, opponent: alley.bob } : options;
  expectPrivate(await alley.type(alley.ann, name, values), words);
  expect(alley.sql('SELECT id FROM sessions')).toEqual([]);
});

test('an option from a stale command definition is refused by name', async () => {
  const alley = await openAlley();
  const { options } = alley.discord.commands().find(({ name }) => name === 'rps')!;
  Object.assign(options!.find(({ name }) => name === 'wins')!, { max_value: 99 });
  expectPrivate(await alley.type(alley.ann, 'rps', { wins: 50 }), /wins.*1 to 10/);
});

test('names stay text, and ping nobody', async () => {
  const alley = await openAlley();
  const hostile = [
    '@everyone',
    '<@&123456789012345678>',
    '```',
    '[a](https://x.example)',
    '# Big',
    '\u202eevil',
    '漢'.repeat(32),
  ];
  const players = hostile.map((name, index) => alley.person(name, { username: `user_${index}` }));
  const board = await alley.table('skunk', {}, players);
  await alley.playOut(board, players);
  const challenge = await alley.type(players[0]!, 'rps', { opponent: alley.bob });

  expect(alley.discord.notifications.map(({ target }) => target)).toEqual([alley.bob.id]);
  expect(challenge.content).toContain('\\@everyone');
  for (const shown of [alley.text(board), alley.text(await alley.tap(players[0]!, board, 'Details'))]) {
    const prose = shown.split('```').filter((_, index) => index % 2 === 0);
    expect(prose.join()).not.toMatch(/(?<!\\)(@everyone|<@&|\[a\]|# Big)|\u202e/);
  }
});

test('two players with one name can be told apart', async () => {
  const alley = await openAlley();
  const twins = [alley.person('Sam', { username: 'sam_one' }), alley.person('Sam', { username: 'other' })];
  const text = alley.text(await alley.table('bowl', { mode: 'group' }, twins));
  expect(text).toMatch(/sam\\_[^]*other/);
});
