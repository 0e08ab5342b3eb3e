import { describe, expect, test } from 'vitest';
import {
  contextOf,
  diceOn,
  PARTY,
  play,
  playOut,
  position,
  shown,
  times,
} from '../../../../test/support/skunk.js';
import { TEXTS } from '../../../../test/support/languages.js';
import { namesOf } from '../../../text/names.js';
import { LEVELS } from '../../game.js';
import { pick } from '../../random.js';
import { seeded } from '../../seeded.js';
import { SKUNK_MODES, type SkunkState, skunk } from '../game.js';
import { dueSeats } from '../rules.js';
import { remaining } from '../state.js';

const linesOf = (state: SkunkState) => shown(state).body.split('\n');
const details = (state: SkunkState, seat: number | null = null) =>
  skunk.details!(state, seat, contextOf(state)).body;

/** The table's rows without their padding. */
const rowsOf = (state: SkunkState) =>
  shown(state)
    .body.split('```')[1]!
    .trim()
    .split('\n')
    .slice(1)
    .map((row) => row.replace(/ +/g, ' '));

test('a text board has the scorecard, and then the turn with its dice', () => {
  const rolling = position(['6615', ''], { rolling: '2534' });
  expect(rowsOf(rolling)).toEqual(['Ann x · · · · 0', 'Bob +14 · · · · 0']);
  expect(shown(rolling).body).toContain('🎲 **Bob** has **14** at risk');
  expect(diceOn(shown(rolling).body)).toBe('2534');
});

describe('someone who leaves', () => {
  test.each(SKUNK_MODES)('is listed last in a %s game, whatever their score', (mode) => {
    const state = skunk.withdraw(
      position(['6666', '22', '33'], mode === 'party' ? { ...PARTY, rolling: '23' } : { mode }),
      0,
    );
    expect(rowsOf(state)[2]).toMatch(/^Ann .* 24$/);
    expect(details(state)).toMatch(/Bob[^]*\*\*Ann\*\*: 24 points, left/);
  });

  test('with more points keeps the winner’s from being called the top score', () => {
    const state = position([times(4, '66'), times(5, '33'), times(5, '22')], { withdrawn: [0] });
    expect(shown(state).verdict).toBe('The best of those who stayed, with 30.');
    expect(rowsOf(state)).toEqual(['Bob 6 6 6 6 6 30', 'Cat 4 4 4 4 4 20', 'Ann 12 12 12 12 - 48']);
    expect(shown({ ...state, turns: state.turns.with(0, ['22']) }).verdict).toContain('top score');
  });

  test.each([
    ['in mid-turn', ['', '', ''], {}, [0]],
    ['and ends the game', ['', ''], {}, [0]],
    ['while the winner is rolling', ['', ''], {}, [1]],
    ['with everyone else', ['', ''], {}, [1, 0]],
    ['as the last one standing in a party of two', ['', '22'], PARTY, [0]],
    ['after sitting down in a party of two', ['', '22'], PARTY, [1]],
  ])('%s leaves the rolls on show', (_, seats, more, leavers) => {
    const left = leavers.reduce(
      (state, seat) => skunk.withdraw(state, seat),
      position(seats, { ...more, rolling: '2256' }),
    );
    expect(diceOn(shown(left).body)).toBe('2256');
    expect(shown(left).body).toContain('**Ann** had **15** at risk');
    expect(details(left)).toContain('unfinished, with 15 at risk (2+2, 5+6)');
  });

  test('as the last one standing in a larger party is reported above the next round', () => {
    const left = skunk.withdraw(position(['', '22', '22'], { ...PARTY, rolling: '2256' }), 0);
    expect(shown(left).body).toMatch(/\*\*Ann\*\* had \*\*15\*\* at risk[^]*2 players have/);
  });

  test('a stopped game keeps its last rolls too', () => {
    expect(diceOn(shown(position(['', ''], { rolling: '2256' }), { over: true }).body)).toBe('2256');
  });
});

test('a party tells the clock’s hold from a player’s, into the next round and on the final card', () => {
  const held = play(position(['', '', ''], { ...PARTY, rolling: '22' }), 'hold hold! roll', '44');
  expect(rowsOf(held)).toEqual(['Ann 4 · · · · 4', 'Bob 4 · · · · 4', 'Cat +12 · · · · 0']);
  const last = play(position([times(4, '22'), times(4, '22')], { ...PARTY, rolling: '26' }), 'hold hold!');
  for (const state of [held, play(held, 'hold'), last]) {
    expect(shown(state).body).toMatch(/clock (held|banked \*\*8\*\*) for \*\*Bob\*\*/i);
    expect(details(state)).toContain('the clock held');
  }
});

test('snake eyes in a party give no one figure for players who lost different scores', () => {
  const state = play(position(['22', '66'], { ...PARTY, rolling: '23' }), 'roll roll', '11');
  expect(linesOf(state)).toContain('🐍 Snake eyes for 2 players');
});

test.each(LEVELS)('a board names the level %s, but only where a computer plays', (level) => {
  const bodyWith = (rival: 'human' | 'computer') =>
    shown(skunk.start({ seats: ['human', rival], options: { mode: 'classic', level } }, seeded(1))).body;
  expect(bodyWith('computer')).toContain(`Computer level: ${level}`);
  expect(bodyWith('human')).not.toContain('level');
});

test('a big table shows its leaders and whoever has the dice, and Details one’s own row first', () => {
  const state = position(['22', '23', '24', '25', '26', '36', '46', '', '', '']);
  expect(rowsOf(state).map((row) => row.split(' ')[0])).toEqual(['P6', 'P5', 'P4', 'Dan', 'P7']);
  expect(shown(state).body).toContain('5 more');
  expect(details(state, 1)).toMatch(/^\*\*Bob\*\*: 5 points\nRound 1: banked 5 \(2\+3\)\nPlace 6 of 10\n/);
});

test.each(SKUNK_MODES)('a running %s board has as many lines at every move', (mode) => {
  for (const seats of [2, 3, 6, 7, 10]) {
    const random = seeded(seats);
    const heights = new Set();
    let state = skunk.start(
      { seats: Array(seats).fill('human'), options: { mode, level: 'normal', playoff: true } },
      random,
    );
    while (!skunk.outcome(state)) {
      if (diceOn(shown(state).body)) heights.add(linesOf(state).length);
      const choices = dueSeats(state).map((seat) => ({
        seat,
        move: pick(skunk.moves(state, seat), random),
        isByClock: random() < 0.2,
      }));
      state =
        random() < 0.01
          ? skunk.withdraw(state, pick(remaining(state), random))
          : skunk.play(state, choices, random);
    }
    expect(heights.size).toBe(1);
  }
});

describe('Details', () => {
  test('counts the skunks against those expected', () => {
    const state = position([`6655 11 ${times(3, '22')}`, `66666612 ${times(4, '23')}`]);
    expect(details(state)).toMatch(/snake eyes, lost 22[^]*2 skunks in 14 rolls.*4\.3/);
  });

  test('counts a party’s shared rolls once, and not its safe openings', () => {
    const state = position(['2233 23 24 25 26', '223314 23 24 25 26', '223314 23 24 25 2644'], PARTY);
    expect(details(state)).toMatch(/1 skunk in 3 rolls.*0\.9/);
  });

  test('gives a spectator at a table of fifty the shared dice, and a line for each player', () => {
    const body = details(position(Array(50).fill('2244 2312 55'), { ...PARTY, rolling: '2566' }));
    expect(body).toMatch(/^The latest dice\. Round 4: 19 at risk \(2\+5, 6\+6\)/);
    expect(body.match(/: 22 points, to play \(12, 0, 10\)/g)).toHaveLength(50);
  });

  test.each(TEXTS)('has every player of the largest tables within a page in $locale', (text) => {
    const party = playOut({ mode: 'party', level: 'easy' }, 50, seeded(1));
    const race = position(Array(10).fill(times(300, '6666666612')), { mode: 'race' });
    for (const state of [party, { ...party, withdrawn: remaining(party).slice(2) }, race]) {
      const names = namesOf(
        state.turns.map((_, seat) => ({ name: `${seat + 100}`.padEnd(32, '*'), account: '' })),
      );
      const { body } = skunk.details!(state, 1, { text, names, over: false });
      expect(body.length).toBeLessThanOrEqual(4000);
      expect(new Set(body.match(/1\d\d(?=\\\*)/g)).size).toBe(names.length);
    }
  });
});
