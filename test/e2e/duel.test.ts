import { PermissionFlagsBits as Can } from 'discord-api-types/v10';
import { expect, test } from 'vitest';
import type { Channel, Message, User } from '../../src/stand-in/index.js';
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../../src/time.js';
import { type Alley, type AlleyOptions, expectPrivate, openAlley } from '../support/alley.js';
import { idOf, labelsOf, movesOf, textOf } from '../support/boards.js';

/** Ann has challenged Bob, who has been pinged. */
async function challenged({ where, pattern, ...options }: Setting = {}) {
  const alley = await openAlley(options);
  const { ann, bob, discord } = alley;
  const channel = where?.(alley) ?? alley.channel;
  const card = await alley.type(ann, 'bowl', { opponent: bob, ...(pattern && { pattern }) }, channel);
  discord.notifications.length = 0;

  const boardOf = (user: User) => discord.messages(channel, user).findLast(({ privateTo }) => privateTo)!;
  const start = async (user: User) => {
    await alley.tap(user, card, 'Bowl now');
    return boardOf(user);
  };
  return {
    alley,
    ann,
    bob,
    card,
    channel,
    boardOf,
    start,
    bowl: async (user: User) => alley.playOut(await start(user), [user]),
    latest: () => discord.messages(channel).at(-1)!,
    pinged: () => discord.notifications.splice(0).map(({ target }) => (target === ann.id ? 'Ann' : 'Bob')),
  };
}

interface Setting extends AlleyOptions {
  where?: (alley: Alley) => Channel;
  pattern?: string;
}

function records(alley: Alley) {
  const source =
    'SELECT name, company, outcome, score FROM results JOIN players ON key = player ORDER BY name';
  return alley.sql(source) as { name: string; company: string; outcome: string; score: number }[];
}

const verdicts = (alley: Alley) =>
  records(alley).map(({ name, company, outcome }) => `${name} ${company} ${outcome}`);
const throwOne = (alley: Alley, user: User, board: Message) => alley.tap(user, board, 'move.hook0');

async function erase(alley: Alley, user: User) {
  const question = await alley.tap(user, await alley.type(user, 'privacy'), 'Delete my data');
  await alley.tap(user, question, 'Delete everything');
}

test('each bowls privately on one lane, and no score shows anywhere until both have', async () => {
  const { alley, ann, bob, card, start, bowl, latest, pinged } = await challenged();
  const board = await start(ann);
  expect([board.privateTo, movesOf(board).length]).toEqual([ann.id, 10]);
  expect(labelsOf(alley.now(card))).toEqual(['Bowl now', 'Decline']);
  expect(alley.text(card)).toMatch(/Ann is bowling\n.*Bob has yet to bowl/);

  const annsCard = await alley.playOut(board, [ann]);
  expect(alley.text(card)).toContain('Ann has bowled');
  expect(alley.text(card).replace(/<.*?>/g, '')).not.toMatch(/\d\d/);
  expect(alley.sql('SELECT player FROM totals UNION SELECT player FROM rankings')).toEqual([]);
  expectPrivate(await alley.tap(ann, annsCard, 'Review'), 'Others can still bowl');
  expectPrivate(await alley.tap(ann, card, 'Bowl now'), 'You have had your game');
  for (const verb of ['details', 'review', 'rematch']) {
    const id = idOf(alley.now(card), 'Bowl now').replace('bowl', verb);
    expectPrivate(await alley.press(bob, alley.now(card), id), 'does not belong');
  }
  expect(pinged()).toEqual([]);

  await alley.restart();
  await alley.skip(47 * HOUR_MS);
  await bowl(bob);
  const [loser, winner] = records(alley).sort((a, b) => a.score - b.score);
  expect([winner, loser]).toMatchObject([
    { company: 'people', outcome: 'win' },
    { company: 'people', outcome: 'loss' },
  ]);
  for (const words of [`${winner!.name} wins!`, `**${winner!.score}**`, `**${loser!.score}**`]) {
    expect(alley.text(card)).toContain(words);
    expect(textOf(latest())).toContain(words);
  }
  expect(pinged()).toEqual(['Ann', 'Ann', 'Bob']);
  expect(labelsOf(alley.now(card))).toEqual(['Rematch', 'Details', 'Review']);
  expect(alley.sql("SELECT DISTINCT data ->> '$.state.oil' FROM sessions")).toHaveLength(1);

  await alley.skip(3 * DAY_MS);
  expect(alley.sql("SELECT games, points FROM rankings WHERE period = 'all' ORDER BY points")).toEqual([
    { games: 1, points: loser!.score },
    { games: 1, points: winner!.score },
  ]);
  expect(pinged()).toEqual([]);
});

test('only a bowling challenge offers it, to its two players, until it is accepted', async () => {
  const { alley, ann, bob, card } = await challenged();
  expectPrivate(await alley.tap(alley.cat, card, 'Bowl now'), 'not in this game');
  for (const user of [ann, bob]) await alley.tap(user, card, 'Together');
  expect(labelsOf(alley.now(card))).not.toContain('Bowl now');
  expectPrivate(await alley.tapStale(ann, card, 'Bowl now'), 'already started');

  const rps = await alley.type(ann, 'rps', { opponent: bob });
  expect(labelsOf(rps)).not.toContain('Bowl now');
  expectPrivate(
    await alley.press(ann, rps, idOf(rps, 'Decline').replace('decline', 'apart')),
    'does not belong',
  );
  expect(alley.sql('SELECT id FROM contests')).toEqual([]);
});

test('when both tap at once, each gets a board and there is one card', async () => {
  const { alley, ann, bob, card, boardOf, pinged } = await challenged();
  await alley.skip(HOUR_MS);
  const taps = [ann, bob].map((user) => alley.click(user, card, idOf(card, 'Bowl now')));
  await Promise.all(taps.map((tap) => alley.outcome(tap)));
  expect([ann, bob].map((user) => movesOf(boardOf(user)).length)).toEqual([10, 10]);
  expect(alley.discord.messages(alley.channel)).toHaveLength(1);
  expect(alley.text(card)).toMatch(/Ann is bowling\n.*Bob is bowling/);
  expect(pinged()).toEqual([]);
});

test('a sealed ball is dropped, and the old board’s buttons lead to the duel', async () => {
  const { alley, ann, bob, card, start } = await challenged();
  // As on a card of the last release, which had throws.
  const oldThrow = idOf(card, 'Leave').replace('leave', 'move.hook0');
  await alley.press(ann, card, oldThrow);
  const prompt = await alley.tap(ann, card, 'Leave');
  await start(bob);
  expectPrivate(await alley.press(ann, card, oldThrow), 'bowled apart');
  expectPrivate(await alley.tapStale(ann, card, 'Together'), 'bowled apart');
  expectPrivate(await alley.tapStale(ann, card, 'Leave'), 'bowled apart');
  expectPrivate(await alley.tap(ann, prompt, 'Leave'), 'bowled apart');
  expectPrivate(await alley.tapStale(bob, card, 'Decline'), 'already started');
  expectPrivate(await alley.tap(alley.cat, card, 'Bowl now'), 'not in this game');
  expect(textOf(await start(ann))).toContain('Frame 1, ball 1');
  expect(alley.sql("SELECT id FROM sessions WHERE data ->> '$.touched'")).toEqual([]);
});

test('if the first answer is lost, the old buttons still bring the card and the board', async () => {
  const { alley, ann, card, boardOf } = await challenged({
    where: (it) => it.discord.addChannel({ kind: 'dm' }),
  });
  await alley.restart();
  alley.discord.faults.intercept = () => ({
    respond: { status: 404, body: { code: 10062, message: 'Late' } },
  });
  alley.click(ann, card, idOf(card, 'Bowl now'));
  await expect.poll(() => alley.discord.requests.at(-1)?.status).toBe(404);
  await alley.settle();
  alley.discord.faults.intercept = undefined;

  await alley.tap(ann, card, 'Bowl now');
  expect(alley.text(card)).toContain('Ann is bowling');
  expect(movesOf(boardOf(ann))).toHaveLength(10);
});

test('Bowl now brings back a board that vanished, as it was', async () => {
  const { alley, ann, start } = await challenged();
  const before = await throwOne(alley, ann, await start(ann));
  await alley.restart();
  const after = await start(ann);
  expect(after.id).not.toBe(before.id);
  expect([after.privateTo, after.embeds]).toEqual([ann.id, before.embeds]);
  expect(alley.text(await alley.playOut(after, [ann]))).toContain('Ann has finished');
});

test.each([
  [10, []],
  [20, ['Ann']],
])('accepting %i s after the challenger’s last ball mentions %j', async (seconds, expected) => {
  const { alley, ann, bob, start, pinged } = await challenged();
  const board = await start(ann);
  await alley.skip(HOUR_MS);
  await throwOne(alley, ann, board);
  await alley.wait(seconds * SECOND_MS);
  await start(bob);
  await start(bob);
  expect(pinged()).toEqual(expected);
});

test.each(['declines', 'never comes', 'only looks'])('if the friend %s, it is a solo game', async (how) => {
  const { alley, ann, bob, card, start, bowl, latest, pinged } = await challenged();
  await bowl(ann);
  if (how === 'only looks') await start(bob);
  await alley.skip(48 * HOUR_MS - MINUTE_MS);
  expect(records(alley)).toEqual([]);
  if (how === 'declines') await alley.tap(bob, card, 'Decline');
  else await alley.wait(2 * MINUTE_MS);

  expect(verdicts(alley)).toEqual(['Ann solo none']);
  expect(alley.text(card)).toMatch(
    /Ann has finished!\*\*\n.*Bob (declined|did not bowl)\nIt counts as a solo game/,
  );
  expect(textOf(latest())).toContain(`**${records(alley)[0]!.score}**`);
  expect(pinged()).toEqual(['Ann']);
});

test('a decline does not stop a game that is under way', async () => {
  const { alley, ann, bob, card, start } = await challenged();
  const board = await throwOne(alley, ann, await start(ann));
  await alley.tap(bob, card, 'Decline');
  expect(labelsOf(alley.now(card))).toEqual(['Bowl now']);
  expectPrivate(await alley.tap(bob, card, 'Bowl now'), 'You are out');
  await alley.playOut(board, [ann]);
  expect(verdicts(alley)).toEqual(['Ann solo none']);
});

test('leaving before the first ball calls it off, and costs nothing', async () => {
  const { alley, ann, card, start, pinged } = await challenged();
  await alley.leave(ann, await start(ann));
  expect(alley.text(card)).toContain('Called off');
  expect([labelsOf(alley.now(card)), records(alley), pinged()]).toEqual([[], [], []]);
});

test.each(['leaves', 'stalls'])(
  'a player who %s after one ball loses, with an abandoned game',
  async (how) => {
    const { alley, ann, bob, card, start, bowl } = await challenged();
    const board = await throwOne(alley, ann, await start(ann));
    expectPrivate(await alley.tap(ann, board, 'Leave'), 'counts as a loss');
    if (how === 'leaves') await alley.leave(ann, board);
    await bowl(bob);
    await alley.skip(2 * DAY_MS + MINUTE_MS);
    expect(verdicts(alley)).toEqual(['Ann people loss', 'Bob people win']);
    expect(alley.text(card)).toMatch(/Bob wins!\*\*\n.*Ann did not finish/);
    expect(alley.sql('SELECT abandoned FROM totals ORDER BY player')).toEqual([
      { abandoned: 1 },
      { abandoned: 0 },
    ]);
  },
);

test('two unfinished games have no winner', async () => {
  const { alley, ann, bob, card, start } = await challenged();
  await alley.leave(ann, await throwOne(alley, ann, await start(ann)));
  await throwOne(alley, bob, await start(bob));
  await alley.skip(2 * DAY_MS + MINUTE_MS);
  expect(verdicts(alley)).toEqual(['Ann people loss', 'Bob people none']);
  expect(alley.text(card)).toContain('No winner');
});

test('a game that is begun in the last minute can still be finished', async () => {
  const { alley, ann, bob, start, bowl } = await challenged();
  await bowl(ann);
  await alley.skip(48 * HOUR_MS - MINUTE_MS);
  const board = await start(bob);
  await alley.wait(3 * MINUTE_MS);
  await alley.playOut(board, [bob]);
  expect(records(alley).map(({ company }) => company)).toEqual(['people', 'people']);
});

test('a tie is shared, as at a table', async () => {
  const { alley, ann, bob, card, start } = await challenged();
  for (const user of [ann, bob]) {
    const board = await start(user);
    while (movesOf(alley.now(board)).length > 0) {
      alley.draws.splice(0, Infinity, ...Array.from({ length: 50 }, () => 0.4));
      await throwOne(alley, user, board);
    }
  }
  expect(verdicts(alley)).toEqual(['Ann people win', 'Bob people win']);
  expect(alley.text(card)).toContain('Ann and Bob share the win');
});

test('a chosen pattern is practice here too', async () => {
  const { alley, ann, bob, bowl } = await challenged({ pattern: 'short' });
  await bowl(ann);
  await bowl(bob);
  expect(records(alley)).toHaveLength(2);
  expect(alley.sql('SELECT player FROM rankings')).toEqual([]);
});

test('Details has both sheets and one’s own balls, and Review one’s own game', async () => {
  const { alley, ann, bob, card, bowl } = await challenged();
  const own = [await bowl(ann), await bowl(bob)];
  for (const [index, user] of [ann, bob].entries()) {
    const pins = async (message: Message) =>
      textOf(await alley.tap(user, message, 'Details'))
        .match(/\d+ pins?$/gm)!
        .join();
    expect(await pins(card)).toBe(await pins(own[index]!));
    expect(textOf(await alley.tap(user, card, 'Review'))).toBe(
      textOf(await alley.tap(user, own[index]!, 'Review')),
    );
  }
  expectPrivate(await alley.tap(alley.cat, card, 'Details'), /```[^]*(Ann[^]*Bob|Bob[^]*Ann)/);
  expectPrivate(await alley.tap(alley.cat, card, 'Review'), 'for those who played');
});

test('Rematch opens one new challenge, which pings only as often as any other', async () => {
  const { alley, ann, bob, card, bowl, pinged } = await challenged();
  await bowl(ann);
  await bowl(bob);
  pinged();
  expectPrivate(await alley.tap(alley.cat, card, 'Rematch'), 'Only this game’s players');
  let next = await alley.tap(bob, card, 'Rematch');
  expect(textOf(next)).toContain('Bob challenges you');
  expect(labelsOf(next)).toContain('Bowl now');
  expectPrivate(await alley.tap(ann, card, 'Rematch'), `/${next.id}`);

  for (let again = 0; again < 5; again++) {
    await alley.tap(ann, next, 'Decline');
    next = await alley.tap(bob, card, 'Rematch');
  }
  expect(pinged()).toEqual(['Ann', 'Ann', 'Ann']);
  await alley.tap(bob, next, 'Bowl now');
  expectPrivate(await alley.tap(ann, card, 'Rematch'), `/${next.id}`);
});

test.each(['waiting', 'bowling'])(
  'if a player who is %s deletes their data, the other has a solo game',
  async (is) => {
    const { alley, ann, bob, card, start, bowl } = await challenged();
    await bowl(ann);
    if (is === 'bowling') await throwOne(alley, bob, await start(bob));
    await erase(alley, bob);
    expect(verdicts(alley)).toEqual(['Ann solo none']);
    expect(alley.text(card)).not.toMatch(new RegExp(`Bob|${bob.id}`));
    expectPrivate(await alley.tap(ann, card, 'Rematch'), 'deleted their data');
  },
);

test('a score that was bowled stands under no name, and gives its erased player no record', async () => {
  const { alley, ann, bob, card, bowl } = await challenged();
  await bowl(ann);
  const file = (await alley.tap(ann, await alley.type(ann, 'privacy'), 'Export my data')).files[0]!;
  expect(JSON.parse(Buffer.from(file.data).toString()).servers[0].contests).toMatchObject([
    { kind: 'duel', role: 'challenger', status: 'done', score: expect.any(Number) },
  ]);
  await erase(alley, ann);
  await bowl(bob);
  expect(alley.text(card)).not.toMatch(new RegExp(`Ann|${ann.id}`));
  expect(alley.sql('SELECT company FROM results')).toEqual([{ company: 'people' }]);
  expect(alley.sql('SELECT player FROM entrants')).toHaveLength(1);
});

test('the card neither names nor mentions a hidden player', async () => {
  const { alley, ann, bob, card, bowl } = await challenged();
  alley.sql('UPDATE players SET is_hidden = 1 WHERE user_id = ?', bob.id);
  for (const user of [ann, bob]) {
    await bowl(user);
    expect(alley.text(card)).not.toMatch(new RegExp(`Bob|${bob.id}`));
  }
});

test('a deleted card is posted again', async () => {
  const { alley, ann, bob, card, start, boardOf, latest } = await challenged();
  const board = await start(ann);
  alley.discord.deleteMessage(card);
  await alley.playOut(board, [ann]);
  const again = latest();
  expect(textOf(again)).toContain('Ann has bowled');
  await alley.tap(bob, again, 'Bowl now');
  await alley.playOut(boardOf(bob), [bob]);
  expect(labelsOf(alley.now(again))).toContain('Rematch');
});

test('a deleted channel ends it, and costs nobody a loss', async () => {
  const { alley, ann, start } = await challenged();
  await throwOne(alley, ann, await start(ann));
  alley.channel.deleted = true;
  await alley.skip(2 * DAY_MS + MINUTE_MS);
  expect(alley.results()).not.toContain('Ann loss');
  expect(alley.sql('SELECT id FROM contests WHERE live UNION SELECT id FROM sessions WHERE live')).toEqual(
    [],
  );
});

test.each([
  ['a DM', ({ discord }: Alley) => discord.addChannel({ kind: 'dm' })],
  [
    'a server without the bot',
    ({ discord }: Alley) => discord.addChannel({ guild: discord.addGuild({ hasBot: false }) }),
  ],
])('in %s, clicks carry all the news', async (_, where) => {
  const { alley, ann, bob, card, start, bowl, latest, pinged } = await challenged({ where });
  bob.hasApp = false;
  await bowl(ann);
  await alley.skip(DAY_MS);
  const board = await start(bob);
  expect(pinged()).toEqual(['Ann']);
  // The card's token runs out meanwhile.
  await alley.wait(HOUR_MS);
  await alley.playOut(board, [bob]);
  expect(pinged()).toEqual(['Ann', 'Bob']);
  expect(textOf(latest())).toMatch(/wins!\nAnn \*\*\d+\*\* · Bob \*\*\d+\*\*/);

  await alley.tap(ann, card, 'Bowl now');
  expect(labelsOf(alley.now(card))).toContain('Rematch');
  expect(alley.discord.requests.filter(({ path }) => path.startsWith('/channels'))).toEqual([]);
});

test('where the bot cannot post, the news of a friend who never came waits for a click', async () => {
  const { alley, ann, card, bowl, pinged } = await challenged({
    where: (it) => it.discord.addChannel({ kind: 'dm' }),
  });
  await bowl(ann);
  await alley.skip(3 * DAY_MS);
  expect([verdicts(alley), pinged()]).toEqual([['Ann solo none'], []]);
  await alley.tap(ann, card, 'Bowl now');
  expect(alley.text(card)).toContain('solo game');
  expect(pinged()).toEqual(['Ann']);
});

test('/game board and /game leave find a duel that is waiting for you', async () => {
  const { alley, ann, bob, card, bowl } = await challenged();
  await bowl(ann);
  const moved = await alley.type(bob, 'game board');
  expect([moved.privateTo, labelsOf(moved), labelsOf(alley.now(card))]).toEqual([
    null,
    expect.arrayContaining(['Bowl now']),
    [],
  ]);
  expectPrivate(await alley.type(alley.cat, 'game board'), 'no live game');
  expectPrivate(await alley.type(bob, 'game end'), 'Manage Messages');
  expectPrivate(await alley.type(bob, 'game leave'), 'have left');
  expect(alley.results()).toEqual(['Ann none']);
});

test('a moderator can end a duel, and is not told to get a permission when nothing is left', async () => {
  const { alley, ann, start } = await challenged();
  await alley.tap(ann, await start(ann), 'move.hook0');
  const mod = alley.person('Mod', {
    permissions: Can.ManageMessages | Can.UseApplicationCommands | Can.ViewChannel,
  });
  expectPrivate(await alley.type(mod, 'game end'), 'has been ended');
  expect([alley.sql('SELECT id FROM contests WHERE live'), alley.results()]).toEqual([[], []]);
  expectPrivate(await alley.type(mod, 'game end'), /^There is no game to end(?!.*Manage Messages)/);
});
