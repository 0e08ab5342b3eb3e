import { expect, test } from 'vitest';
import { BEST_RULES } from '../../../../scripts/balance/adversary.js';
import { bowlSeries, mean } from '../../../../scripts/balance/games.js';
import { following, planner, randomButtons } from '../../../../scripts/balance/policies.js';
import { learnFromReview } from '../../../../scripts/balance/review.js';
import { randomGame } from '../../../../test/support/bowling-games.js';
import { normal } from '../../random.js';
import { seeded } from '../../seeded.js';
import { knockDown } from '../deck.js';
import { PATTERN_NAMES } from '../lane.js';
import { simulate } from '../library.js';
import { FULL_RACK, rackOf } from '../pins.js';
import { scoreAt } from '../standings.js';
import { score } from '../scoring.js';
import { BALLS, moveOf, targetOf } from '../throws.js';
import { oddsOf, stakesAfter } from './odds.js';
import { firstEstimate, hindsightOf, rate } from './planner.js';

test.each([
  [FULL_RACK, 'power', 0],
  [FULL_RACK, 'power', 4],
  [FULL_RACK, 'hook', -3],
  [rackOf([3, 6, 10]), 'straight', -8],
  [rackOf([4, 9]), 'hook', -14],
] as const)(
  'the odds of rack %i with %s at %i cm are the deck’s (if not, run scripts/odds.ts)',
  (rack, style, meanCm) => {
    const random = seeded(1);
    const { x, y } = targetOf(rack);
    const cleared = Array.from({ length: 1000 }, () => {
      const through = { x: x + meanCm + 2 * normal(random), y };
      return Number(knockDown(rack, { through, physics: BALLS[style].physics, noise: 1 }, random) === 0);
    });
    expect(oddsOf(rack, style, { meanCm, scatterCm: 2 })!.clears).toBeCloseTo(mean(cleared), 1);
  },
);

test('the stakes of every ball, times its pins, add up to the score', () => {
  for (let seed = 0; seed < 60; seed++) {
    const rolls = simulate(0.4 + seed / 100, seeded(seed));
    const counted = rolls.map((pins, ball) => {
      const { own, bonuses } = stakesAfter(rolls.slice(0, ball));
      return pins * (own + bonuses);
    });
    expect(counted.reduce((sum, points) => sum + points)).toBe(score(rolls));
  }
});

test('the planner aims inside a corner pin, and risks a thin hit only at a split that can be made', () => {
  const best = (pins: number[], rolls: number[]) =>
    rate({ ...firstEstimate('house'), variance: 400 }, rackOf(pins), stakesAfter(rolls))[0]!.thrown;
  expect([best([7], [9]), best([10], [9])].map(moveOf)).toEqual(['straight1', 'straight-1']);
  expect(best([5, 7], [8]).aim).toBeGreaterThan(0);
  expect(best([4, 6], [8]).aim).toBe(0);
});

test('over many games, the cost of choices and luck account for the gap to the planner’s average', () => {
  const accounts = Array.from({ length: 120 }, (_, seed) => {
    const state = randomGame(1, seed, 0, { pattern: 'house' }).at(-1)!;
    const { decisions } = hindsightOf(state, 0);
    const sum = (part: 'cost' | 'luck') => decisions.reduce((total, each) => total + each[part], 0);
    return { luck: sum('luck'), par: scoreAt(state, 0) + sum('cost') - sum('luck') };
  });
  expect(Math.abs(mean(accounts.map(({ luck }) => luck)))).toBeLessThan(5);
  expect(Math.abs(mean(accounts.map(({ par }) => par)) - 228)).toBeLessThan(12);
});

// A short form of `npm run balance`.
test('planning beats the best simple rule, which beats luck', () => {
  const policies = [planner, following(BEST_RULES.all[1]!), randomButtons];
  const [planned, simple, luck] = policies.map((policy) => bowlSeries(policy, PATTERN_NAMES, 240).average);
  expect(planned).toBeGreaterThan(215);
  expect(simple).toBeLessThan(planned! - 20);
  expect(luck).toBeLessThan(150);
});

test('someone who follows the board with Hook scores more after Review’s lesson', () => {
  const gains = PATTERN_NAMES.map((pattern) => {
    const { byBoard, withLesson } = learnFromReview(pattern, 'hook', 25);
    return withLesson - byBoard;
  });
  expect(mean(gains)).toBeGreaterThan(8);
});
