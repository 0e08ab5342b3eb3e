import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mean } from '../../../scripts/balance/games.js';
import { thrownBy, times } from '../../../test/support/bowling.js';
import { pick } from '../random.js';
import { seeded } from '../seeded.js';
import { openLane, type Random, score, simulate } from './library.js';
import { nextTurn } from './scoring.js';
import { DEFAULT_SKILL } from './throws.js';

function averageAt(skill: number) {
  const random = seeded(1);
  return mean(Array.from({ length: 150 }, () => score(simulate(skill, random))));
}

const stuck = [0, 0.25, 0.5, 1 - Number.EPSILON].map((draw) => () => draw);

test('skill 0 always misses and skill 1 always strikes, whatever is drawn', () => {
  for (const random of [...stuck, ...Array.from({ length: 100 }, (_, seed) => seeded(seed))]) {
    expect(simulate(0, random)).toEqual(times(20, 0));
    expect(simulate(1, random)).toEqual(times(12, 10));
  }
});

test('the average rises with skill, and is about 160 by default', () => {
  const averages = [0, 0.2, 0.4, 0.6, 0.8, 1].map(averageAt);
  const rises = averages.slice(1).map((average, index) => average - averages[index]!);
  expect(Math.min(...rises)).toBeGreaterThan(30);
  expect(Math.abs(averageAt(DEFAULT_SKILL) - 160)).toBeLessThan(8);
});

test('any skill makes a whole legal game, which its seed repeats', () => {
  fc.assert(
    fc.property(fc.double({ min: 0, max: 1, noNaN: true }), fc.nat(), (skill, seed) => {
      const rolls = simulate(skill, seeded(seed));
      expect(() => score(rolls)).not.toThrow();
      expect(simulate(skill, seeded(seed))).toEqual(rolls);
    }),
    { seed: 1 },
  );
});

test('skill -0 is skill 0', () => {
  expect(score(simulate(-0, seeded(1)))).toBe(0);
});

test.each([-0.01, 1.01, Number.NaN, Infinity, '0.5', undefined])('refuses the skill %s', (skill) => {
  expect(thrownBy(() => simulate(skill as number, seeded(1)))).toMatchObject({ code: 'notSkill' });
});

test.each([undefined, () => 1, () => -1, () => Number.NaN])('refuses %s as a source of chance', (random) => {
  expect(thrownBy(() => simulate(0.5, random as Random))).toMatchObject({ code: 'notRandom' });
});

test('an open lane offers Power at a full rack and Straight at a leave, and tells what each ball did', () => {
  const random = seeded(1);
  const patterns = new Set();
  for (let game = 0; game < 30; game++) {
    const lane = openLane(random);
    patterns.add(lane.pattern);
    const felled = [];
    for (let before = 10; !lane.isOver; ) {
      const throws = lane.throws();
      const top = before === 10 ? 'power' : 'straight';
      expect(throws).toEqual([top, 'hook'].flatMap((style) => [-2, -1, 0, 1, 2].map((aim) => style + aim)));
      const { pins, missCm, standing } = lane.bowl(pick(throws, random));
      expect([pins + standing.length, Math.round(missCm)]).toEqual([before, missCm]);
      felled.push(pins);
      before = nextTurn(felled)?.standing ?? 0;
    }
    expect(lane.rolls).toEqual(felled);
    expect(lane.throws()).toEqual([]);
    expect(thrownBy(() => lane.bowl('hook0'))).toMatchObject({ code: 'gameOver' });
  }
  expect(patterns.size).toBe(4);
});

test('an open lane hides its oil, and bad input leaves it as it was', () => {
  const lane = openLane(seeded(1), 'long');
  lane.rolls.push(10);
  expect(() => lane.bowl('straight0')).toThrow('must be one of power-2');
  expect(JSON.parse(JSON.stringify(lane))).toEqual({ pattern: 'long', rolls: [], isOver: false });
  expect(() => openLane(seeded(1), 'sport' as 'long')).toThrow('house, long, short, patchy');
  expect(thrownBy(() => openLane(() => 1))).toMatchObject({ code: 'notRandom' });
});
