import { expect, test, vi } from 'vitest';
import { type Alley, expectPrivate, openAlley } from '../support/alley.js';
import { labelsOf } from '../support/boards.js';

/** A minute, and the two seconds that a tap is given to arrive. */
const TIMEOUT_MS = 62_000;

function deadlineIn(alley: Alley, text: string) {
  return Number(/<t:(\d+):R>/.exec(text)![1]) - alley.clock.now() / 1000;
}

async function duelInRoundTwo(alley: Alley) {
  const board = await alley.type(alley.ann, 'rps', { opponent: alley.bob });
  await alley.tap(alley.ann, board, 'Rock');
  return alley.tap(alley.bob, board, 'Rock');
}

test('the clock is TURN_SECONDS, and one player’s choice does not restart it', async () => {
  const alley = await openAlley({ settings: { TURN_SECONDS: '30' } });
  const board = await alley.table('bowl', { mode: 'group' }, [alley.ann, alley.bob, alley.cat]);
  const deadline = /<t:\d+:R>/.exec(alley.text(board))![0];
  expect(deadlineIn(alley, deadline)).toBe(30);
  await alley.wait(10_000);
  await alley.tap(alley.ann, board, 'move.hook0');
  await alley.leave(alley.cat, board);
  expect(alley.text(board)).toContain(deadline);
});

test('a move just before the deadline counts, though it arrives just after', async () => {
  const alley = await openAlley();
  const board = await duelInRoundTwo(alley);
  await alley.tap(alley.ann, board, 'Rock');
  await alley.wait(TIMEOUT_MS - 500);
  await alley.tap(alley.bob, board, 'Paper');
  await alley.wait(1000);
  expect(alley.text(board)).toContain('Round 3');
  expect(labelsOf(alley.now(board))).toContain('Rock');
});

test('a click settles an overdue deadline first', async () => {
  const alley = await openAlley();
  const board = await duelInRoundTwo(alley);
  await alley.tap(alley.ann, board, 'Rock');
  await alley.wait(TIMEOUT_MS / 2);
  alley.clock.jump(TIMEOUT_MS / 2);
  await alley.tap(alley.bob, board, 'Paper');
  expect(alley.text(board)).toContain('Ann wins');
  expectPrivate(alley.discord.messages(alley.channel, alley.bob).find(({ privateTo }) => privateTo)!, 'over');
});

test('a first timeout bowls for the player and mentions them; a second withdraws them, and says so', async () => {
  const alley = await openAlley();
  const { ann, bob, discord } = alley;
  const board = await alley.table('bowl', { mode: 'group' }, [ann, bob]);
  const bowlUntilAnnIsLate = async () => {
    while (!/Waiting for Ann\n/.test(alley.text(board))) await alley.tap(bob, board, 'move.hook0');
    await alley.wait(TIMEOUT_MS);
  };
  await bowlUntilAnnIsLate();
  expect(discord.notifications).toMatchObject([
    { target: ann.id, message: { content: expect.stringContaining(board.id) } },
  ]);

  await bowlUntilAnnIsLate();
  expect(discord.notifications.slice(1)).toMatchObject([
    { target: ann.id, message: { content: expect.stringContaining('you are out') } },
  ]);
  expect(alley.text(board)).toContain('Out: Ann');
  expect(alley.text(board)).not.toContain('<t:');
  await alley.playOut(board, [bob]);
  expect(alley.text(board)).toMatch(/Bob wins[^]*Timed out: Ann/);
  expect(alley.results()).toEqual(['Ann loss', 'Bob win']);
});

test('a Skunk timeout holds, after one roll if none was made, and a move clears the miss', async () => {
  const alley = await openAlley();
  alley.draws.push(0, 0);
  const board = await alley.table('skunk', {}, [alley.ann, alley.bob]);
  alley.dice(3, 4, 5, 5, 2, 2, 6, 6);
  await alley.wait(TIMEOUT_MS);
  expect(alley.text(board)).toMatch(/^Ann .* 7$/m);
  await alley.tap(alley.bob, board, 'Roll');
  await alley.wait(TIMEOUT_MS);
  expect(alley.text(board)).toMatch(/^Bob .* 10$/m);
  await alley.tap(alley.ann, board, 'Roll');
  await alley.wait(TIMEOUT_MS);
  expect(alley.text(board)).toMatch(/^Ann .* 11$/m);
  expect(alley.text(board)).toContain('Waiting for Bob');
});

test('when the host goes silent in round 2, the rest finish', async () => {
  const alley = await openAlley();
  const { ann, bob, cat } = alley;
  const board = await alley.table('skunk', {}, [ann, bob, cat]);
  while (!alley.text(board).includes('round 2')) {
    for (const player of [ann, bob, cat])
      for (const move of ['Roll', 'Hold']) await alley.tap(player, board, move);
  }
  await alley.playOut(board, [bob, cat]);
  expect(alley.text(board)).toMatch(/(Bob|Cat) wins[^]*Timed out: Ann/);
});

test('an RPS timeout gives the match to the one who picked, or to nobody', async () => {
  const alley = await openAlley();
  const first = await duelInRoundTwo(alley);
  for (const player of [alley.ann, alley.bob, alley.bob]) await alley.tap(player, first, 'Paper');
  await alley.wait(TIMEOUT_MS);
  expect(alley.text(first)).toContain('Bob wins');

  const second = await duelInRoundTwo(alley);
  for (const player of [alley.ann, alley.bob]) await alley.tap(player, second, 'Paper');
  await alley.wait(TIMEOUT_MS);
  expect(alley.text(second)).toContain('No winner');
  expect(alley.results()).toEqual(['Ann loss', 'Ann loss', 'Bob loss', 'Bob win']);
});

test('a gateway close that cannot be recovered from is fatal', async () => {
  const alley = await openAlley();
  alley.discord.gateway.drop({ code: 4004 });
  await vi.waitFor(
    () => expect(alley.fatals).toEqual([expect.stringContaining('refused DISCORD_TOKEN')]),
    10_000,
  );
});

test('a timeout that ends the game does not tell its player that they are out', async () => {
  const alley = await openAlley();
  const { ann, bob } = alley;
  const board = await alley.table('skunk', {}, [ann, bob]);
  for (let turn = 0; turn < 9; turn++) {
    alley.dice(1, 2);
    const before = alley.now(board);
    for (const player of [ann, bob]) if (alley.now(board) === before) await alley.tap(player, board, 'Roll');
  }
  alley.dice(3, 3);
  await alley.wait(TIMEOUT_MS);
  expect(alley.text(board)).toContain('wins!');
  expect(alley.discord.messages(alley.channel).at(-1)!.content).toMatch(
    /^<@\d+> Time ran out\.(?![^]*you are out)/,
  );
});

test('an RPS player is mentioned once before the clock runs out, and told when it has', async () => {
  const alley = await openAlley();
  const { ann, bob, discord } = alley;
  const board = await duelInRoundTwo(alley);
  await alley.tap(ann, board, 'Rock');
  await alley.wait(TIMEOUT_MS - 10_000);
  expect(discord.notifications.slice(1)).toMatchObject([
    { target: bob.id, message: { content: expect.stringContaining('Your move') } },
  ]);
  await alley.wait(10_000);
  expect(discord.notifications.slice(2)).toMatchObject([
    { target: bob.id, message: { content: expect.stringContaining('you are out') } },
  ]);
});

test('a forced roll that wipes a score is not called a safe move', async () => {
  const alley = await openAlley();
  const { ann, bob } = alley;
  alley.draws.push(0, 0);
  const board = await alley.table('skunk', {}, [ann, bob]);
  alley.dice(6, 6, 6, 6, 6, 6, 1, 2, 1, 1);
  for (const move of ['Roll', 'Roll', 'Roll', 'Hold']) await alley.tap(ann, board, move);
  await alley.tap(bob, board, 'Roll');
  await alley.wait(TIMEOUT_MS);
  const { content } = alley.discord.notifications.at(-1)!.message;
  expect(content).toMatch(/snake eyes.*36|36.*snake eyes/);
  expect(content).not.toContain('safe');
});
