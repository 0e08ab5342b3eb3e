import { expect, test } from 'vitest';
import type { Message, User } from '../../src/stand-in/index.js';
import { type Alley, expectPrivate, openAlley } from '../support/alley.js';
import { idOf, labelsOf } from '../support/boards.js';
import { diceOn } from '../support/skunk.js';

/** A table whose seats are drawn in the order given. */
function seated(alley: Alley, players: User[], mode = 'classic') {
  alley.draws.push(...players.map(() => 0));
  return alley.table('skunk', { mode }, players);
}

/** Rolls these dice, and holds if the turn is still going. */
async function turn(alley: Alley, board: Message, player: User, ...faces: number[]) {
  alley.dice(...faces);
  for (let roll = 0; roll < faces.length; roll += 2) await alley.tap(player, board, 'Roll');
  if (!faces.includes(1) && labelsOf(alley.now(board)).includes('Hold'))
    await alley.tap(player, board, 'Hold');
}

test('a skunk loses the turn, and snake eyes zero every round', async () => {
  const alley = await openAlley();
  const { ann, bob } = alley;
  const board = await seated(alley, [ann, bob]);
  for (let round = 0; round < 4; round++) {
    await turn(alley, board, ann, 6, 6, 5, 5);
    await turn(alley, board, bob, 6, 6, 1, 4);
  }
  expect(alley.text(board)).toMatch(/S +K +U +N +K +=\nAnn +22 22 22 22 +· +88\nBob +x +x +x +x +· +0\n/);
  await turn(alley, board, ann, 1, 1);
  expect(alley.text(board)).toMatch(/Ann ?(\(22\)){4} XX +0\n[^]*Snake eyes! \*\*Ann\*\* lost \*\*88/);
  await turn(alley, board, bob, 2, 2);
  expect(alley.text(board)).toContain('Bob wins');
});

test.each(['classic', 'race'])('reaching 100 in mid-turn wins a %s game at once', async (mode) => {
  const alley = await openAlley();
  const board = await seated(alley, [alley.ann, alley.bob], mode);
  await turn(alley, board, alley.ann, ...Array<number>(16).fill(6), 2, 2);
  expect(alley.text(board)).toMatch(/Ann wins[^]*100/);
  expect(alley.results()).toEqual(['Ann win', 'Bob loss']);
});

test.each([2, 3])('in a tie of %i the earlier seats lose, and the board says so', async (count) => {
  const alley = await openAlley();
  const players = [alley.ann, alley.bob, alley.cat].slice(0, count);
  const board = await seated(alley, players);
  for (let round = 0; round < 5; round++)
    for (const player of players) await turn(alley, board, player, 3, 4);
  expect(alley.text(board)).toContain(`${players.at(-1)!.displayName} wins`);
  expect(alley.text(board)).toContain('earlier seat loses');
});

test('seats are drawn at random', async () => {
  const alley = await openAlley();
  const openers = new Set();
  for (let game = 0; game < 12; game++) {
    const board = await alley.table('skunk', {}, [alley.ann, alley.bob], alley.room());
    openers.add(/Waiting for (\w+)/.exec(alley.text(board))![1]);
  }
  expect(openers).toEqual(new Set(['Ann', 'Bob']));
});

test('a computer’s turn is over within three seconds, with its rolls still shown', async () => {
  const alley = await openAlley();
  alley.draws.push(0, 0);
  const board = await alley.type(alley.ann, 'skunk', { computers: 1 });
  await turn(alley, board, alley.ann, 1, 2);
  alley.dice(2, 3, 4, 4, 2, 2, 6, 1);
  await alley.wait(3000);
  expect(diceOn(alley.text(board))).toBe('23442261');
  expect(alley.text(board)).toContain('**Ann** rolls next');
});

test.each([
  ['classic', 'expert', 9],
  ['race', 'easy', 1],
  ['race', 'expert', 2],
  ['party', 'normal', 49],
  ['party', 'expert', 3],
])('a %s game against %s computers, %i of them, is played to the end', async (mode, level, computers) => {
  const alley = await openAlley();
  const board = await alley.type(alley.ann, 'skunk', { mode, level, computers });
  expect(alley.text(await alley.playOut(board, [alley.ann]))).toContain('🏆');
  expect(alley.results()).toHaveLength(1);
});

test('Hint is private, exact for two, and offered only where one human plays', async () => {
  const alley = await openAlley();
  alley.draws.push(0, 0);
  const board = await alley.type(alley.ann, 'skunk', { computers: 1 });
  alley.dice(6, 6, 3, 3);
  await alley.tap(alley.ann, board, 'Roll');
  await alley.tap(alley.ann, board, 'Roll');
  expectPrivate(await alley.tap(alley.ann, board, 'Hint'), /^(?=[^]*49\.2%)(?=[^]*49\.3%)[^]*hold/i);

  const shared = await alley.table('skunk', {}, [alley.bob, alley.cat]);
  expect(labelsOf(shared)).not.toContain('Hint');
  const forged = idOf(shared, 'Leave').replace('leave', 'hint');
  expectPrivate(await alley.press(alley.bob, shared, forged), 'only for games with one');
});

test('in a party the silent hold after 20 seconds, and are never withdrawn', async () => {
  const alley = await openAlley();
  const board = await seated(alley, [alley.ann, alley.bob], 'party');
  await alley.wait(21_999);
  expect(alley.text(board)).toContain('round 1');
  await alley.wait(1);
  expect(alley.text(board)).toContain('round 2');
  await alley.wait(4 * 22_000);
  expect(alley.text(board)).toContain('share the win');
  expect(alley.results()).toEqual([]);
  expect(alley.discord.notifications).toEqual([]);
});

test('fifty clicks at once all count', async () => {
  const alley = await openAlley();
  const crowd = Array.from({ length: 50 }, (_, index) => alley.person(`P${index}`));
  const together = (message: Message, label: (index: number) => string) =>
    Promise.all(crowd.map((user, index) => alley.press(user, message, idOf(message, label(index)))));
  const lobby = await alley.type(crowd[0]!, 'skunk', { mode: 'party' });
  alley.discord.faults.latencyMs = 20;
  await together(lobby, () => 'Join');
  expect(alley.text(lobby)).toContain('Players: 50 of 50');

  const board = await alley.tap(crowd[0]!, lobby, 'Start');
  alley.dice(1, 3);
  await together(board, (index) => (index < 20 ? 'Hold' : 'Roll'));
  expect(alley.text(board)).toContain('round 2');
  expect(alley.text(board)).toMatch(/Skunk! 30 players.*\n.*20 players banked/);
});

test('a race goes on for as many rounds as it takes', async () => {
  const alley = await openAlley();
  const { ann, bob } = alley;
  const board = await seated(alley, [ann, bob], 'race');
  for (let round = 0; round < 24; round++) {
    await turn(alley, board, ann, 2, 2);
    await turn(alley, board, bob, 1, 2);
  }
  expect(alley.text(board)).toContain('round 25');
  expect(alley.text(board)).toMatch(/^Ann +=+ +96$/m);
  await turn(alley, board, ann, 2, 2);
  expect(alley.text(board)).toMatch(/Ann wins[^]*Reached 100 first/);
});

test('the lobby explains its mode, suggests a party from five players, and obeys only the host', async () => {
  const alley = await openAlley();
  const { ann, bob } = alley;
  const lobby = await alley.type(ann, 'skunk', { level: 'expert' });
  expect(alley.text(lobby)).toMatch(/\*\*Classic:[^]*level: expert/);
  await alley.tap(bob, lobby, 'Join');
  for (let added = 0; added < 2; added++) await alley.tap(ann, lobby, 'Add computer');
  expect(alley.text(lobby)).not.toContain('quicker');
  await alley.tap(alley.cat, lobby, 'Join');
  expect(alley.text(lobby)).toContain('**Party** is much quicker');

  expectPrivate(await alley.tap(bob, lobby, 'Party'), 'Only the host');
  expect(alley.text(await alley.tap(ann, lobby, 'Race'))).toContain('**Race:');
  expect(alley.text(await alley.tap(ann, lobby, 'Party'))).toMatch(/\*\*Party:[^]*5 of 50/);
  expect(alley.text(lobby)).not.toContain('quicker');

  for (let added = 0; added < 6; added++) await alley.tap(ann, lobby, 'Add computer');
  expectPrivate(await alley.tap(ann, lobby, 'Classic'), 'seats only 10');
  expect(alley.text(await alley.tap(ann, lobby, 'Start'))).toContain('Skunk party · round 1');
});

test('more computers than the mode seats are refused', async () => {
  const alley = await openAlley();
  expectPrivate(await alley.type(alley.ann, 'skunk', { computers: 10 }), 'room for 9 computers');
});

test('the final card gives the winner and the best turn', async () => {
  const alley = await openAlley();
  const { ann, bob } = alley;
  const board = await seated(alley, [ann, bob]);
  for (let round = 0; round < 5; round++) {
    await turn(alley, board, ann, 2 + round, 6, 3, 3);
    await turn(alley, board, bob, 1, 4);
  }
  expect(alley.text(board)).toMatch(/Ann wins[^]*top score after five rounds: 80/);
  expect(alley.text(board)).toContain('Best turn: 18, by **Ann**');
  expect(labelsOf(alley.now(board))).toEqual(['Rematch', 'Details', 'Review']);
});

test('a party’s board does not give away a choice', async () => {
  const alley = await openAlley();
  const boards = [];
  for (const choice of ['Roll', 'Hold']) {
    alley.draws.push(0, 0);
    alley.dice(...Array<number>(10).fill(4));
    const board = await alley.table('skunk', { mode: 'party' }, [alley.ann, alley.bob], alley.room());
    boards.push(alley.text(await alley.tap(alley.ann, board, choice)).replace(/<t:\d+/, ''));
  }
  expect(boards[0]).toContain('Waiting for Bob\n');
  expect(boards[1]).toBe(boards[0]);
});

test('a shorter TURN_SECONDS hurries a party, where the dice roll for those who chose to', async () => {
  const alley = await openAlley({ settings: { TURN_SECONDS: '5' } });
  alley.draws.push(0, 0);
  alley.dice(...Array<number>(10).fill(4), 5, 6);
  const board = await alley.table('skunk', { mode: 'party' }, [alley.ann, alley.bob]);
  await alley.tap(alley.ann, board, 'Roll');
  await alley.wait(7000);
  expect(alley.text(board)).toMatch(/Bob\*\*[^]*Ann\*\* has \*\*19\*\* at risk/);
});

test('in a party Hint gives the expert’s choice without chances', async () => {
  const alley = await openAlley();
  const board = await alley.type(alley.ann, 'skunk', { mode: 'party', computers: 2 });
  expectPrivate(await alley.tap(alley.ann, board, 'Hint'), /^🎲 The expert would \*\*roll\*\*\.$/);
});

test('a player is told that the roll forced by the clock wiped their score', async () => {
  const alley = await openAlley();
  const { ann, bob } = alley;
  const board = await seated(alley, [ann, bob]);
  await turn(alley, board, ann, 6, 6, 6, 6, 6, 6);
  await turn(alley, board, bob, 1, 2);
  alley.dice(1, 1);
  await alley.wait(65_000);
  const told = [...alley.channel.messages.values()].at(-1)!;
  expect(told.notified).toEqual([ann.id]);
  expect(told.content).toContain('snake eyes, which wiped your 36 points');
});

test('a party shows whom the clock held, and tells them why they cannot roll', async () => {
  const alley = await openAlley();
  const { ann, bob } = alley;
  alley.draws.push(0, 0);
  alley.dice(...Array<number>(10).fill(4), 5, 6);
  const board = await alley.table('skunk', { mode: 'party' }, [ann, bob]);
  await alley.tap(ann, board, 'Roll');
  await alley.wait(23_000);
  expect(alley.text(board)).toContain('The clock held for **Bob**');
  expectPrivate(await alley.tap(bob, board, 'Roll'), /the clock held for you and banked 8.*next round/);
});

test('a leader who leaves in mid-turn keeps their rolls on show, and is listed last', async () => {
  const alley = await openAlley();
  const { ann, bob, cat } = alley;
  const board = await seated(alley, [ann, bob, cat]);
  await turn(alley, board, ann, 6, 6, 6, 6, 6, 6);
  for (const player of [bob, cat]) await turn(alley, board, player, 1, 2);
  alley.dice(4, 5);
  await alley.tap(ann, board, 'Roll');
  await alley.leave(ann, board);
  expect(alley.text(board)).toMatch(/^Cat .*\nAnn +36 \(9\)( +-){3} +36$/m);
  expect(diceOn(alley.text(board))).toBe('45');
  for (let round = 1; round < 5; round++) {
    await turn(alley, board, bob, 2, 2);
    await turn(alley, board, cat, 1, 2);
  }
  expect(alley.text(board)).toMatch(/Bob wins.*\nThe best of those who stayed, with 16/);
  expectPrivate(
    await alley.tap(cat, board, 'Details'),
    /^Skunk\n\*\*Cat[^]*unfinished, with 9 at risk \(4\+5\)/,
  );
  expect(labelsOf(alley.now(board))).not.toContain('Review');
});

test('Review gives each of two players their own chances and costliest choice, with a chart', async () => {
  const alley = await openAlley({ settings: { PICTURES: 'on' } });
  const { ann, bob } = alley;
  const board = await seated(alley, [ann, bob]);
  for (let round = 0; round < 5; round++) {
    await turn(alley, board, ann, 2, 2);
    await turn(alley, board, bob, 1, 4);
  }
  const review = await alley.tap(ann, board, 'Review');
  expectPrivate(review, /you \*\*held\*\* with 4 at risk[^]*start: 40\.8%[^]*end: 100\.0%/);
  expect(review.embeds[0]).toHaveProperty('image');
  expectPrivate(await alley.tap(bob, board, 'Review'), /never chose[^]*start: 59\.2%[^]*end: 0\.0%/);
});

test('a lone player can change the level until their first move', async () => {
  const alley = await openAlley();
  alley.draws.push(0, 0);
  const first = await alley.type(alley.ann, 'skunk', { computers: 1 });
  const board = await alley.tap(alley.ann, first, 'Easy');
  await alley.wait(3000);
  expect(alley.text(await alley.tap(alley.ann, board, 'Roll'))).toContain('Computer level: easy');
  expect(labelsOf(alley.now(board))).not.toContain('Expert');
});
