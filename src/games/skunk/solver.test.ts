import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hasReference, reference } from '../../../test/support/reference.js';
import { winChances } from './library.js';
import { raceChances, rollChance } from './solver.js';

const OPENING = { round: 1, seat: 0, scores: [0, 0], turnTotal: 0 };

test('the first seat wins 0.408468 of classic games and 0.519559 of races', () => {
  expect(winChances(OPENING)).toEqual({ roll: expect.closeTo(0.408468, 6), hold: null });
  expect(rollChance(raceChances(0), 0, 0)).toBeCloseTo(0.519559, 6);
});

test.each([
  ['level, which wins the tie', [47, 40], 7, 25 / 36, 1],
  ['one short', [47, 40], 6, 25 / 36, 0],
  ['ahead, so that only snake eyes lose', [30, 55], 4, 35 / 36, 1],
])('on the last turn and %s', (_, scores, turnTotal, roll, hold) => {
  expect(winChances({ round: 5, seat: 1, scores, turnTotal })).toEqual({
    roll: expect.closeTo(roll, 12),
    hold,
  });
});

test('a roll is worth the average of what the 36 rolls lead to', () => {
  /** The mover's chance once their turn has ended on `score`. */
  const ended = (round: number, seat: number, score: number, rival: number) => {
    if (round === 5 && seat === 1) return Number(score >= rival);
    const scores = seat === 0 ? [score, rival] : [rival, score];
    return 1 - winChances({ round: round + seat, seat: 1 - seat, scores, turnTotal: 0 }).roll;
  };
  const positions = [fc.integer({ min: 1, max: 5 }), fc.nat(1), fc.nat(99), fc.nat(99), fc.nat(60)] as const;
  fc.assert(
    fc.property(...positions, (round, seat, own, rival, turnTotal) => {
      fc.pre(own + turnTotal < 100);
      const at = (total: number) =>
        winChances({ round, seat, scores: seat === 0 ? [own, rival] : [rival, own], turnTotal: total });
      let sum = 0;
      for (let one = 1; one <= 6; one++) {
        for (let other = 1; other <= 6; other++) {
          const total = turnTotal + one + other;
          if (one === 1 || other === 1) sum += ended(round, seat, one === other ? 0 : own, rival);
          else if (own + total >= 100) sum += 1;
          else sum += Math.max(at(total).roll, ended(round, seat, own + total, rival));
        }
      }
      expect(at(turnTotal).roll).toBeCloseTo(sum / 36, 12);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test.runIf(hasReference)('it agrees with an independent solver to 1e-6', () => {
  const positions = reference('skunk-states.json');
  expect(positions).toHaveLength(24);
  for (const { roll, hold, ...position } of positions) {
    const found = winChances(position);
    expect(found.roll).toBeCloseTo(roll, 6);
    expect(found.hold ?? -1).toBeCloseTo(hold ?? -1, 6);
  }
});

test.each([
  [{ round: 0 }, 'round must be a whole number from 1 to 5, not 0'],
  [{ round: 6 }, 'round must be'],
  [{ round: '1' }, 'not string'],
  [{ seat: 2 }, 'seat must be a whole number from 0 to 1'],
  [{ scores: [0, 0, 0] }, 'the scores of two players'],
  [{ scores: undefined }, 'the scores of two players'],
  [{ scores: [0, 100] }, 'scores[1] must be a whole number from 0 to 99'],
  [{ scores: [-1, 0] }, 'scores[0] must be'],
  [{ turnTotal: 4.5 }, 'not 4.5'],
  [{ scores: [90, 0], turnTotal: 10 }, 'turnTotal must be a whole number from 0 to 9'],
])('winChances refuses %j', (change, message) => {
  expect(() => winChances({ ...OPENING, ...change } as never)).toThrow(message);
});
