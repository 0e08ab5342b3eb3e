import { expect, test } from 'vitest';
import { MINUTE_MS } from '../../src/time.js';
import { expectPrivate, openAlley } from '../support/alley.js';
import { idOf, labelsOf, movesOf } from '../support/boards.js';

test('a challenge pings the friend, hides picks, and is played to two wins', async () => {
  const alley = await openAlley();
  const { ann, bob, cat } = alley;
  const board = await alley.type(ann, 'rps', { opponent: bob });
  expect(board.notified).toEqual([bob.id]);
  expect(labelsOf(board)).toEqual(['Rock', 'Paper', 'Scissors', 'To bottom', 'Leave', 'Decline']);

  await alley.tap(ann, board, 'Rock');
  expect(alley.text(board)).toContain('Waiting for Bob\n');
  expectPrivate(await alley.tap(ann, board, 'Rock'), /chose .*Rock/);
  expectPrivate(await alley.tap(ann, board, 'Paper'), /chose .*Rock/);
  expectPrivate(await alley.tap(cat, board, 'Paper'), 'not in this game');
  await alley.tap(bob, board, 'Scissors');

  for (const [first, second] of [
    ['Paper', 'Paper'],
    ['Paper', 'Scissors'],
    ['Paper', 'Rock'],
  ]) {
    await alley.tap(bob, board, second!);
    await alley.tap(ann, board, first!);
  }
  expect(alley.text(board)).toMatch(/Ann wins![^]*2–1/);
  expectPrivate(await alley.tap(cat, board, 'Details'), /1: Rock – Scissors, 1–0\n[^]*4: Paper – Rock, 2–1/);
  expect(alley.now(board).content).toBe('');
  expect(alley.results()).toEqual(['Ann win', 'Bob loss']);
});

test('the board after a pick is the same whatever was picked', async () => {
  const alley = await openAlley();
  const shown = new Set();
  for (const weapon of ['Rock', 'Paper', 'Scissors']) {
    const board = await alley.type(alley.ann, 'rps', { opponent: alley.bob }, alley.room());
    shown.add(
      JSON.stringify(await alley.tap(alley.ann, board, weapon), [
        'content',
        'embeds',
        'title',
        'description',
        'components',
        'style',
      ]),
    );
  }
  expect(shown.size).toBe(1);
});

test('an absent friend never loses, and may decline', async () => {
  const alley = await openAlley();
  const board = await alley.type(alley.ann, 'rps', { opponent: alley.bob });
  await alley.tap(alley.ann, board, 'Rock');
  await alley.wait(9 * MINUTE_MS);
  expectPrivate(await alley.tap(alley.cat, board, 'Decline'), 'not in this game');
  expectPrivate(await alley.tap(alley.ann, board, 'Decline'), 'your own challenge');
  expect(alley.text(await alley.tap(alley.bob, board, 'Decline'))).toContain('declined');
  expect(alley.results()).toEqual([]);
});

test('an open challenge goes to the first other person who picks', async () => {
  const alley = await openAlley();
  const board = await alley.type(alley.ann, 'rps', { mode: 'open', wins: 1 });
  await alley.tap(alley.cat, board, 'Paper');
  expectPrivate(await alley.tap(alley.bob, board, 'Rock'), 'not in this game');
  expect(alley.text(await alley.tap(alley.ann, board, 'Rock'))).toContain('Cat wins');
});

test('a bare /rps offers a picker until the first pick, which pings the friend', async () => {
  const alley = await openAlley();
  const { ann, bob, cat, discord } = alley;
  const board = await alley.type(ann, 'rps', { weapons: 5 });
  const choose = (user: typeof ann, picked: typeof ann) =>
    alley.outcome(discord.pickUsers(user, board, idOf(board, 'challenge'), [picked]));
  expectPrivate(await choose(cat, bob), 'not in this game');
  expectPrivate(await choose(ann, ann), 'yourself');
  const challenge = await choose(ann, bob);
  expect(challenge.notified).toEqual([bob.id]);
  expect(labelsOf(challenge)).toContain('Spock');
  expect(alley.now(board).components).toEqual([]);

  const alone = await alley.tap(cat, await alley.type(cat, 'rps'), 'Rock');
  expect(() => idOf(alone, 'challenge')).toThrow('No "challenge"');
});

test('naming this bot plays the computer; yourself or another bot is refused', async () => {
  const alley = await openAlley();
  const { ann } = alley;
  expectPrivate(await alley.type(ann, 'rps', { opponent: ann }), 'yourself');
  expectPrivate(
    await alley.type(ann, 'rps', { opponent: alley.person('Robot', { bot: true }) }),
    'Other bots',
  );
  const board = await alley.type(ann, 'rps', { opponent: alley.discord.bot });
  expect(alley.text(await alley.playOut(board, [ann]))).toContain('Computer');
});

test('two computers play at a pace that can be watched', async () => {
  const alley = await openAlley();
  const board = await alley.type(alley.ann, 'rps', { mode: 'watch', wins: 3 });
  expect(movesOf(board)).toEqual([]);
  await alley.wait(2500);
  expect(alley.text(board)).toContain('Round 2 ');
  await alley.wait(5 * MINUTE_MS);
  expect(alley.text(board)).toMatch(/Computer \d wins/);
  expect(alley.results()).toEqual([]);

  const again = await alley.tap(alley.ann, board, 'Rematch');
  await alley.leave(alley.ann, again);
  expect(alley.text(again)).toContain('stopped');
});

test.each([
  [3, 'easy'],
  [5, 'normal'],
  [7, 'expert'],
])('%i weapons against the %s computer', async (weapons, level) => {
  const alley = await openAlley();
  const board = await alley.type(alley.ann, 'rps', { weapons, level });
  expect(movesOf(board)).toHaveLength(weapons);
  expect(alley.text(await alley.playOut(board, [alley.ann]))).toContain('wins!');
});

test('the expert remembers a player from match to match, across restarts and servers', async () => {
  const alley = await openAlley();
  const alwaysRock = async (wins: number, channel = alley.channel) => {
    const board = await alley.type(alley.ann, 'rps', { level: 'expert', wins }, channel);
    while (movesOf(alley.now(board)).length > 0) await alley.tap(alley.ann, board, 'Rock');
    return alley.text(board);
  };
  await alwaysRock(10);
  await alwaysRock(10);
  await alley.restart();
  const elsewhere = alley.discord.addChannel();
  for (let match = 0; match < 5; match++)
    expect(await alwaysRock(1, elsewhere)).toMatch(/Computer wins[^]*Paper covers rock/);
  expect(alley.sql('SELECT count(*) AS count FROM memories')).toEqual([{ count: 1 }]);
});

test('the expert names a habit after the match, and knows only the player that it met', async () => {
  const alley = await openAlley();
  const { ann, bob } = alley;
  const board = await alley.type(ann, 'rps', { level: 'expert', wins: 10 });
  while (movesOf(alley.now(board)).length > 0) await alley.tap(ann, board, 'Scissors');
  const rounds = /has a favourite: Scissors.* (\d+) times out of \1\./.exec(alley.text(board))![1];

  expect(alley.text(await alley.tap(ann, board, 'Rematch'))).toContain(
    `remembers your last ${rounds} rounds`,
  );
  expect(alley.text(await alley.type(bob, 'rps', { level: 'expert' }))).not.toContain('remembers');
  const larger = await alley.type(ann, 'rps', { level: 'expert', weapons: 5 }, alley.room());
  expect(alley.text(larger)).not.toContain('remembers');
});

test('the expert makes the same pick whatever the player has just tapped', async () => {
  const replies = new Set();
  for (const weapon of ['Rock', 'Paper', 'Scissors']) {
    const alley = await openAlley();
    const board = await alley.type(alley.ann, 'rps', { level: 'expert', wins: 10 });
    for (const tapped of ['Rock', 'Paper', 'Rock', weapon]) await alley.tap(alley.ann, board, tapped);
    replies.add(/^# \S+ \S+ (\S+)/m.exec(alley.text(board))![1]);
  }
  expect(replies.size).toBe(1);
});

test.each([
  [5, 'Spock', 'Rock', 'Spock vaporises rock'],
  [7, 'Sponge', 'Water', 'Sponge absorbs water'],
])('with %i weapons, %s against %s says how it was won', async (weapons, winner, loser, sentence) => {
  const alley = await openAlley();
  const board = await alley.type(alley.ann, 'rps', { opponent: alley.bob, weapons });
  expect(alley.text(board).match(/ beats? /g)).toHaveLength(weapons);
  await alley.tap(alley.ann, board, loser);
  expect(alley.text(await alley.tap(alley.bob, board, winner))).toContain(`${sentence}\nPoint to **Bob**`);
});

test('options that contradict each other are refused', async () => {
  const alley = await openAlley();
  const { ann, bob } = alley;
  for (const options of [
    { opponent: bob, mode: 'watch' },
    { opponent: bob, level: 'easy' },
    { mode: 'open', level: 'expert' },
  ])
    expectPrivate(await alley.type(ann, 'rps', options), 'contradict');
});

test('a bare /rps leads to the expert, which has something to say after one short match', async () => {
  const alley = await openAlley();
  const { ann } = alley;
  const first = await alley.type(ann, 'rps');
  expect(alley.text(first)).toMatch(/Computer level: normal[^]*Expert level learns your habits/);
  const board = await alley.tap(ann, first, 'Expert');
  expect(alley.text(board)).toMatch(/Computer level: expert[^]*learns your habits/);
  while (movesOf(alley.now(board)).length > 0) await alley.tap(ann, board, 'Paper');
  expect(alley.text(board)).toContain('**Ann** has a favourite: Paper.');
});
