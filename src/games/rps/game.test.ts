import { describe, expect, test } from 'vitest';
import { en, TEXTS } from '../../../test/support/languages.js';
import { namesOf } from '../../text/names.js';
import { LEVELS, type Table } from '../game.js';
import { seeded } from '../seeded.js';
import { type RpsOptions, type RpsState, rps } from './game.js';
import { scoresOf } from './state.js';
import { CIRCLES, placeOf, spokenOrder, type Weapon, weaponAt } from './weapons.js';

const names = namesOf(['Ann', 'Bob'].map((name) => ({ name, account: name })));
const noDraws = () => expect.unreachable('The rules need no randomness');
const COUNTS = [3, 5, 7] as const;

function start(options: Partial<RpsOptions> = {}, table: Partial<Table<RpsOptions>> = {}) {
  return rps.start(
    { seats: ['human', 'computer'], options: { wins: 2, weapons: 3, level: 'normal', ...options }, ...table },
    noDraws,
  );
}

function round(state: RpsState, first: Weapon, second: Weapon, times = 1): RpsState {
  const next = rps.play(
    state,
    [
      { seat: 1, move: second },
      { seat: 0, move: first },
    ],
    noDraws,
  );
  return times > 1 ? round(next, first, second, times - 1) : next;
}

function shown(state: RpsState) {
  return rps.view(state, { text: en, names, over: rps.outcome(state) !== null });
}

describe('a match', () => {
  test('replays drawn rounds and ends at the wins asked for', () => {
    const level = round(round(round(start(), 'rock', 'rock', 5), 'rock', 'paper'), 'scissors', 'paper');
    expect(rps.outcome(level)).toBeNull();
    const won = round(level, 'rock', 'scissors');
    expect(rps.outcome(won)).toEqual({ reason: 'wins', winners: [0], scores: [2, 1] });
    expect(rps.moves(won, 0)).toEqual([]);
  });

  test('goes to the leader at round 100, or to nobody', () => {
    const drawn = round(start(), 'rock', 'rock', 99);
    expect(rps.outcome(drawn)).toBeNull();
    expect(rps.outcome(round(drawn, 'rock', 'paper'))).toMatchObject({ reason: 'limit', winners: [1] });
    expect(shown(round(drawn, 'rock', 'paper')).verdict).toBe('Ahead at the limit of 100 rounds.');
    expect(rps.outcome(round(drawn, 'rock', 'rock'))).toMatchObject({ reason: 'limit', winners: [] });
  });

  test('is forfeited even by a leader, and has no winner if both go', () => {
    const forfeited = rps.withdraw(round(start(), 'rock', 'scissors'), 0);
    expect(rps.outcome(forfeited)).toMatchObject({ reason: 'forfeit', winners: [1] });
    expect(rps.outcome(rps.withdraw(forfeited, 1))).toMatchObject({ reason: 'abandoned', winners: [] });
  });

  test.each(['0', '03', 'rock'])('is not restored from the log %j', (log) => {
    expect(() => rps.restore({ ...start(), log }, 1)).toThrow('two picks to a round');
  });
});

describe('the board', () => {
  test('says how a round was won and what beats what', () => {
    const { body } = shown(round(start({ weapons: 5 }), 'rock', 'spock'));
    expect(body).toContain('Spock vaporises rock\nPoint to **Bob**!');
    expect(body).toContain('✂️ Scissors beat 📄 🦎');
  });

  test('lists the latest rounds with both picks and the running score', () => {
    const drawn = round(start({ wins: 10 }), 'rock', 'rock', 10);
    const ahead = round(drawn, 'paper', 'rock', 3);
    expect(shown(ahead).body).toMatch(/`12` 📄 2–0 🪨\n# 📄 3–0 🪨\n[^]*Round 14 · first to 10/);
    expect(shown(ahead).body.split('\n')).toHaveLength(shown(drawn).body.split('\n').length);
  });

  test.each(LEVELS)('names the level %s, but only where a computer plays', (level) => {
    expect(shown(round(start({ level }), 'rock', 'paper')).body).toContain(`Computer level: ${level}`);
    expect(shown(start({ level }, { seats: ['human', 'human'] })).body).not.toMatch(/level|habit/);
  });

  test('names a habit only after a match against the expert', () => {
    expect(shown(round(start({ wins: 9, level: 'expert' }), 'rock', 'paper', 9)).body).toContain(
      '**Ann** has a favourite: Rock. The expert saw this 9 times out of 9.',
    );
    expect(shown(round(start({ wins: 10, level: 'expert' }), 'rock', 'paper', 9)).body).not.toContain(
      'favourite',
    );
    expect(shown(round(start({ wins: 9 }), 'rock', 'paper', 9)).body).not.toContain('favourite');
  });

  test('a first short match ends with the expert’s hunch, or with how far it has got', () => {
    expect(shown(round(start({ level: 'expert' }), 'rock', 'paper', 2)).body).toMatch(
      /hunch: \*\*Ann\*\* has a favourite: Rock.*2 out of 2, which may be luck/,
    );
    expect(shown(round(start({ level: 'expert', wins: 1 }), 'rock', 'paper')).body).toContain(
      'no habit in 1 round',
    );
  });

  test('a lone player at a lower level is told what the expert does', () => {
    for (const state of [start(), round(start({ level: 'easy' }), 'rock', 'paper', 2)])
      expect(shown(state).body).toContain('Expert level learns your habits');
    expect(shown(start({}, { seats: ['computer', 'computer'] })).body).not.toContain('expert');
  });
});

describe('Details', () => {
  test('tells every round and what beats what in words', () => {
    const state = round(round(start({ weapons: 5 }), 'rock', 'spock'), 'lizard', 'lizard');
    const { body } = rps.details!(state, null, { text: en, names, over: false });
    expect(body).toContain('1: Rock – Spock, 0–1\n2: Lizard – Lizard, 0–1');
    expect(body).toContain('Scissors beat Paper and Lizard');
  });

  test.each(TEXTS)('holds the longest match in $locale', (text) => {
    const long = namesOf(['*', '_'].map((mark) => ({ name: mark.repeat(32), account: mark })));
    for (const weapon of ['scissors', 'sponge'] as const) {
      const state = round(start({ weapons: 7, level: 'expert' }), weapon, weapon, 100);
      const { body } = rps.details!(state, 0, { text, names: long, over: true });
      expect(body).toContain('\n100: ');
      expect(body.length).toBeLessThanOrEqual(4000);
    }
  });
});

test('the export has a player’s own picks', () => {
  expect(rps.movesMade!(round(round(start(), 'rock', 'paper'), 'rock', 'scissors'), 1)).toEqual([
    'paper',
    'scissors',
  ]);
});

describe('the computer', () => {
  test.each(COUNTS)('on normal gives each of %i weapons an equal share of the draws', (weapons) => {
    const state = round(start({ weapons, wins: 10 }), 'rock', 'paper', 5);
    const picks = Array.from({ length: 105 }, (_, draw) => rps.computer(state, 1, () => (draw + 0.5) / 105));
    for (const weapon of CIRCLES[weapons])
      expect(picks.filter((it) => it === weapon)).toHaveLength(105 / weapons);
  });

  test.each(COUNTS)('on easy loses to someone who expects the next of %i buttons', (weapons) => {
    const random = seeded(weapons);
    const order = spokenOrder(weapons);
    let state = start({ weapons, level: 'easy' });
    let expected: Weapon = 'rock';
    for (let played = 0; played < 100; played++) {
      const picked = rps.computer(state, 1, random);
      state = round(state, weaponAt((placeOf(expected, weapons) + 1) % weapons, weapons), picked);
      expected = order[(order.indexOf(picked) + 1) % weapons]!;
    }
    expect(scoresOf(state.log, weapons)[0]).toBeGreaterThan(75);
  });

  test.each(LEVELS)('on %s does not draw for ever against itself', (level) => {
    for (let seed = 0; seed < 20; seed++) {
      const random = seeded(seed);
      let state = start({ level }, { seats: ['computer', 'computer'] });
      while (!rps.outcome(state))
        state = round(state, rps.computer(state, 0, random), rps.computer(state, 1, random));
      expect(rps.outcome(state)?.reason).toBe('wins');
    }
  });
});

describe('the expert’s memory', () => {
  const expert = (memory: unknown, options: Partial<RpsOptions> = {}) =>
    start({ level: 'expert', ...options }, { memory });

  test('holds the last 200 rounds of each weapon set, from the player’s side', () => {
    const memory = { 3: `22${'00'.repeat(199)}`, 5: '44' };
    const second = start({ level: 'expert' }, { seats: ['computer', 'human'], memory });
    expect(rps.remember!(round(second, 'rock', 'paper'), memory)).toEqual({
      3: `${'00'.repeat(199)}10`,
      5: '44',
    });
  });

  test('decides the first pick of the next match', () => {
    const state = expert({ 3: '20'.repeat(30) });
    expect([0, 0.5, 0.99].map((draw) => rps.computer(state, 1, () => draw))).toEqual([
      'rock',
      'rock',
      'rock',
    ]);
    expect(shown(state).body).toContain('remembers your last 30 rounds');
  });

  test('learns nothing from other levels or from matches between people', () => {
    expect(rps.remember!(round(start(), 'rock', 'paper'), {})).toBeUndefined();
    const duel = start({ level: 'expert' }, { seats: ['human', 'human'] });
    expect(rps.remember!(round(duel, 'rock', 'paper'), {})).toBeUndefined();
  });

  test.each([undefined, null, 'rock', { 3: 7 }, { 3: '09' }, { 3: '0' }])('counts %j as none', (memory) => {
    expect(expert(memory).studied).toEqual({ seat: 0, log: '' });
  });
});
