import { expect, test } from 'vitest';
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../../src/time.js';
import { type Alley, expectPrivate, openAlley } from '../support/alley.js';
import { controlsOf, labelsOf, movesOf, textOf } from '../support/boards.js';

/** The mentions since the last call, each as "name: words". */
function pings({ discord, ann, bob }: Alley) {
  return discord.notifications
    .splice(0)
    .map(
      ({ target, message }) =>
        `${[ann, bob].find(({ id }) => id === target)?.displayName}: ${message.content}`,
    );
}

const ping = (name: string, words: string) => expect.stringMatching(new RegExp(`^${name}: .*${words}`));

function timeLeftMs(alley: Alley, text: string) {
  return Number(/Time is up <t:(\d+)/.exec(text)![1]) * SECOND_MS - alley.clock.now();
}

/** Ann challenges Bob, plays Rock and puts her phone down. */
async function challenged(options = {}) {
  const alley = await openAlley();
  const board = await alley.type(alley.ann, 'rps', { opponent: alley.bob, wins: 5, ...options });
  await alley.tap(alley.ann, board, 'Rock');
  expect(pings(alley)).toEqual([ping('Bob', 'challenges you')]);
  return { alley, ann: alley.ann, bob: alley.bob, board };
}

test.each(['rps', 'skunk'])(
  'a named /%s challenge stays open for 24 hours, through a restart',
  async (name) => {
    const alley = await openAlley();
    const { ann, bob } = alley;
    const taken = await alley.type(ann, name, { opponent: bob });
    const ignored = await alley.type(ann, name, { opponent: bob }, alley.room());
    await alley.restart();
    await alley.skip(DAY_MS - SECOND_MS);
    alley.draws.push(0, 0);
    await alley.press(bob, taken, controlsOf(taken)[0]!.custom_id);
    await alley.wait(5 * SECOND_MS);

    expect(alley.text(ignored)).toContain('expired');
    expect(alley.text(taken)).toContain('Waiting for Ann');
    expect(timeLeftMs(alley, alley.text(taken))).toBeGreaterThan(DAY_MS - MINUTE_MS);
    expect(alley.results()).toEqual([]);
  },
);

test('a challenger who is away is told of the acceptance, and does not forfeit a minute later', async () => {
  const { alley, bob, board } = await challenged();
  await alley.skip(8 * HOUR_MS);
  await alley.tap(bob, board, 'Scissors');
  await alley.tap(bob, board, 'Scissors');
  expect(pings(alley)).toEqual([ping('Ann', `Bob has accepted.*/${board.id}$`)]);

  await alley.wait(23 * HOUR_MS);
  expect(labelsOf(alley.now(board))).toContain('Rock');
  expect(pings(alley)).toEqual([]);
});

test.each([
  [14, []],
  [15, [ping('Ann', 'accepted')]],
])('accepting %i s after the challenger’s last tap', async (seconds, expected) => {
  const { alley, bob, board } = await challenged();
  await alley.wait(seconds * SECOND_MS);
  await alley.tap(bob, board, 'Paper');
  expect(pings(alley)).toEqual(expected);
});

test.each([
  [5, []],
  [20, [ping('Ann', 'accepted')]],
])('typing the challenge is acting too: accepted after %i s', async (seconds, expected) => {
  const alley = await openAlley();
  const board = await alley.type(alley.ann, 'rps', { opponent: alley.bob });
  pings(alley);
  await alley.wait(seconds * SECOND_MS);
  await alley.tap(alley.bob, board, 'Paper');
  expect(pings(alley)).toEqual(expected);
});

test('an acceptance that ends the game still tells the challenger', async () => {
  const { alley, bob, board } = await challenged({ wins: 1 });
  await alley.skip(HOUR_MS);
  await alley.tap(bob, board, 'Paper');
  expect(alley.text(board)).toContain('Bob wins');
  expect(pings(alley)).toEqual([ping('Ann', `/${board.id}$`)]);
});

test.each([
  [119, MINUTE_MS],
  [121, DAY_MS],
])('with %i s between the two taps, the next move has %i ms', async (seconds, clockMs) => {
  const { alley, bob, board } = await challenged();
  await alley.wait(seconds * SECOND_MS);
  await alley.tap(bob, board, 'Paper');
  expect(Math.abs(timeLeftMs(alley, alley.text(board)) - clockMs)).toBeLessThan(SECOND_MS);
});

test('a slow game mentions whoever it waits for once a wait, until both are there', async () => {
  const { alley, ann, bob, board } = await challenged();
  await alley.skip(HOUR_MS);
  await alley.tap(bob, board, 'Paper');
  await alley.tap(bob, board, 'Paper');
  pings(alley);
  for (const [player, absent] of [
    [ann, 'Bob'],
    [bob, 'Ann'],
    [ann, 'Bob'],
  ] as const) {
    await alley.wait(10 * HOUR_MS);
    await alley.tap(player, board, 'Rock');
    await alley.tap(player, board, 'Rock');
    await alley.wait(HOUR_MS);
    expect(pings(alley)).toEqual([ping(absent, 'Your move')]);
  }

  await alley.tap(bob, board, 'Rock');
  await alley.wait(MINUTE_MS);
  await alley.tap(ann, board, 'Rock');
  await alley.tap(bob, board, 'Rock');
  expect(timeLeftMs(alley, alley.text(board))).toBeLessThan(MINUTE_MS + SECOND_MS);
});

test('someone who was watching when their wait began is mentioned once they have gone', async () => {
  const { alley, ann, bob, board } = await challenged();
  await alley.skip(HOUR_MS);
  await alley.tap(bob, board, 'Paper');
  await alley.wait(23 * HOUR_MS);
  await alley.tap(ann, board, 'Rock');
  expect(pings(alley)).toEqual([ping('Ann', 'accepted'), ping('Bob', 'Your move')]);
  await alley.wait(50 * MINUTE_MS);
  expect(labelsOf(alley.now(board))).toContain('Rock');
});

test('whoever lets a whole day pass forfeits, and both are told', async () => {
  const { alley, bob, board } = await challenged();
  await alley.skip(HOUR_MS);
  await alley.tap(bob, board, 'Scissors');
  await alley.tap(bob, board, 'Scissors');
  pings(alley);
  await alley.wait(DAY_MS + MINUTE_MS);
  expect(alley.results()).toEqual(['Ann loss', 'Bob win']);
  expect(pings(alley)).toEqual([ping('Ann', 'Time ran out'), ping('Bob', 'is over')]);
});

test('someone who last tapped under the long clock gets it back, with a mention', async () => {
  const alley = await openAlley();
  const { ann, bob } = alley;
  const board = await alley.type(ann, 'rps', { opponent: bob });
  const move = (player: typeof ann) => alley.press(player, board, movesOf(alley.now(board))[0]!.custom_id);
  await move(ann);
  await alley.wait(30 * SECOND_MS);
  await move(bob);
  await move(bob);
  expect(timeLeftMs(alley, alley.text(board))).toBeLessThanOrEqual(MINUTE_MS);
  await alley.restart();
  await alley.wait(50 * SECOND_MS);
  pings(alley);

  await alley.wait(MINUTE_MS);
  expect(pings(alley)).toEqual([ping('Ann', 'Your move')]);
  expect(timeLeftMs(alley, alley.text(board))).toBeGreaterThan(DAY_MS - MINUTE_MS);
  expect(alley.text(board)).not.toContain('Ran out of time');
  await alley.skip(DAY_MS);
  expect(pings(alley)).toContainEqual(ping('Ann', 'Time ran out'));
});

test('one tap under the short clock is agreeing to it', async () => {
  const { alley, ann, bob, board } = await challenged();
  for (const player of [bob, ann, bob, bob]) await alley.tap(player, board, 'Rock');
  await alley.wait(2 * MINUTE_MS);
  expect(alley.results()).toEqual(['Ann loss', 'Bob win']);
});

test('a quick duel takes three calls', async () => {
  const alley = await openAlley();
  const before = alley.discord.requestCount();
  await alley.rpsDuel(alley.ann, alley.bob);
  await alley.wait(5 * MINUTE_MS);
  expect(alley.discord.requestCount() - before).toBe(3);
});

test('under a user install, the accepting click carries the mention', async () => {
  const alley = await openAlley();
  const board = await alley.type(
    alley.ann,
    'rps',
    { opponent: alley.bob },
    alley.discord.addChannel({ kind: 'dm' }),
  );
  pings(alley);
  await alley.skip(5 * HOUR_MS);
  await alley.tap(alley.bob, board, 'Paper');
  expect(pings(alley)).toEqual([ping('Ann', 'accepted')]);
});

test('a Skunk challenge shows no dice until the friend accepts, and only they can', async () => {
  const alley = await openAlley();
  const { ann, bob, cat } = alley;
  const card = await alley.type(ann, 'skunk', { opponent: bob });
  expect([labelsOf(card), card.notified]).toEqual([['Accept', 'Decline', 'Leave'], [bob.id]]);
  expectPrivate(await alley.tap(ann, card, 'Accept'), 'your own challenge');
  expectPrivate(await alley.tap(cat, card, 'Accept'), 'not in this game');
  await alley.tap(bob, card, 'Accept');
  expect(textOf(await alley.playOut(card, [ann, bob]))).toMatch(/wins!.*leads 1–0/s);
});
