import { expect, test } from 'vitest';
import { PARTY, play, position, shown, times } from '../../../test/support/skunk.js';
import { en } from '../../../test/support/languages.js';
import { pick } from '../random.js';
import { seeded } from '../seeded.js';
import { skunk } from './game.js';
import { dueSeats } from './rules.js';
import { remaining, scoreOf } from './state.js';

/** Five rounds of these dice for each seat. */
const after = (...turns: string[]) =>
  position(
    turns.map((turn) => times(5, turn)),
    { ...PARTY, playoff: true },
  );
const tied = after('33', '22', '33', '33');

test('only those tied at the top play off, all at once, and start with a roll', () => {
  expect(skunk.outcome(tied)).toBeNull();
  expect([0, 1, 2, 3].map((seat) => skunk.moves(tied, seat))).toEqual([['roll'], [], ['roll'], ['roll']]);
  expect(skunk.whyNotDue!(tied, 1, en)).toContain('Only those tied at the top');
  expect(shown(tied)).toMatchObject({
    title: 'Skunk party · play-off',
    body: expect.stringContaining('tie on 30'),
  });
  expect(skunk.outcome(after('33', '22'))).toMatchObject({ reason: 'highest', winners: [0] });
});

test('each has their own dice, and the most points win without changing a score', () => {
  const rolled = play(tied, 'roll roll roll', '661134');
  expect(dueSeats(rolled)).toEqual([0, 3]);
  expect(skunk.whyNotDue!(rolled, 2, en)).toContain('You rolled a 1');
  expect(shown(rolled).body).toMatch(/★ +=\nAnn .*\+12 +30\nBob .*· +20\nCat .*XX +30\nDan .*\+7 +30/);
  const over = play(play(rolled, 'hold roll', '22'), 'roll', '23');
  expect(skunk.outcome(over)).toEqual({ reason: 'playoff', winners: [3], scores: [30, 20, 30, 30] });
  expect(shown(over).verdict).toBe('Won the play-off after a tie on 30.');
});

test('whoever ties again plays again', () => {
  const again = play(play(tied, 'roll roll roll', '662266'), 'hold hold hold');
  expect(dueSeats(again)).toEqual([0, 3]);
  expect(shown(again).body).toContain('Tied again');
  const bothBust = play(again, 'roll roll', '1213');
  expect(dueSeats(bothBust)).toEqual([0, 3]);
  expect(skunk.outcome(play(bothBust, 'roll roll', '2213'))?.winners).toEqual([0]);
});

test('a contender who leaves cannot win, and if all do, the next best play off', () => {
  const led = play(play(after('33', '22', '33', '22'), 'roll roll', '6622'), 'hold roll', '22');
  expect(skunk.outcome(skunk.withdraw(led, 0))?.winners).toEqual([2]);
  expect(dueSeats(skunk.withdraw(skunk.withdraw(led, 0), 2))).toEqual([1, 3]);
});

test.each(['at random', 'silent', 'silent or leaving'])(
  'with everyone %s, every size ends with one winner',
  (how) => {
    let playoffs = 0;
    for (let seats = 2; seats <= 50; seats++) {
      const random = seeded(seats);
      const options = { mode: 'party', level: 'normal', playoff: true } as const;
      let state = skunk.start({ seats: Array(seats).fill('human'), options }, random);
      for (let step = 0; step < 200 && !skunk.outcome(state); step++) {
        const choices = dueSeats(state).map((seat) => ({
          seat,
          move:
            how === 'at random' ? pick(skunk.moves(state, seat), random) : skunk.onTimeout(state, seat)[0]!,
        }));
        expect(choices).not.toEqual([]);
        const leaves = how === 'silent or leaving' && random() < 0.4;
        state = leaves
          ? skunk.withdraw(state, pick(remaining(state), random))
          : skunk.play(state, choices, random);
        expect(skunk.restore(JSON.parse(JSON.stringify(state)), 2)).toEqual(state);
      }
      const { winners, reason } = skunk.outcome(state)!;
      expect(winners).toHaveLength(1);
      expect(remaining(state)).toContain(winners[0]);
      expect(scoreOf(state, winners[0]!)).toBe(
        Math.max(...remaining(state).map((seat) => scoreOf(state, seat))),
      );
      if (reason === 'playoff') playoffs++;
    }
    expect(playoffs).toBeGreaterThan(3);
  },
);
