import { expect, test } from 'vitest';
import { contextOf, PARTY, play, playOut, position, times } from '../../../test/support/skunk.js';
import { draw } from '../../pictures/draw.js';
import { en } from '../../../test/support/languages.js';
import { seeded } from '../seeded.js';
import { chancesThrough, costOf } from './chances.js';
import { type SkunkState, skunk } from './game.js';
import { winChances } from './library.js';

const review = (state: SkunkState, seat = 0) =>
  skunk.review!.page(state, seat, contextOf(state, { over: true }));

test('is offered to two who took turns, also for a game of version 1', () => {
  const offered = [
    position(['22', '']),
    position(['22', ''], { mode: 'race' }),
    position(['', '']),
    position(['22', '', '']),
    position(['22', '22'], PARTY),
  ].map((state) => skunk.review!.isOffered(state));
  expect(offered).toEqual([true, true, false, false, false]);
});

test('names the costliest choice, with the solver’s chances for that very position', () => {
  const state = position([`6644 ${times(3, '12')} 12`, `${times(4, '12')} 66446612`]);
  const { roll, hold } = winChances({ round: 5, seat: 1, scores: [20, 0], turnTotal: 20 });
  const { body } = review(state, 1);
  expect(body).toContain('In round 5, at 0–20, you **rolled** with 20 at risk.');
  expect(body).toContain(
    `Roll wins ${en.grammar.percent(roll, 1)} of games and Hold ${en.grammar.percent(hold!, 1)}`,
  );
  expect(body).toMatch(/as good as the best: 1 of 3[^]*At the start: 59\.2%[^]*At the end: 0\.0%/);
});

test('does not blame a player for the clock’s hold', () => {
  const { body } = review(play(position(['', ''], { rolling: '22' }), 'hold!'));
  expect(body).toContain('**the clock held** for you with 4 at risk');
  expect(body).not.toContain('as good as');
});

test('a turn that was cut short has no Hold to judge, and the chances end where the game did', () => {
  const state = skunk.withdraw(position(['12', ''], { rolling: '22' }), 1);
  const { roll } = winChances({ round: 1, seat: 1, scores: [0, 0], turnTotal: 4 });
  expect(chancesThrough(state, 1).at(-1)).toEqual({ round: 0, chance: roll });
  expect(review(state, 1).body).toContain('never chose');
});

test.each(['classic', 'race'] as const)(
  'in a %s game the expert gives nothing away, and the two sides add up',
  (mode) => {
    for (let seed = 0; seed < 20; seed++) {
      const state = playOut({ mode, level: 'expert' }, 2, seeded(seed));
      const [first, second] = [chancesThrough(state, 0), chancesThrough(state, 1)];
      for (const [at, { chance }] of first.entries()) expect(chance + second[at]!.chance).toBeCloseTo(1, 12);
      const costs = [...first, ...second].flatMap(({ decision }) => (decision ? costOf(decision) : []));
      expect(new Set(costs)).toEqual(new Set([0]));
      expect(first.at(-1)!.chance).toBe(1 - skunk.outcome(state)!.winners[0]!);
    }
  },
);

test('a race of 300 rounds fits a page, and is drawn', async () => {
  const { body, picture } = review(
    position([`${times(300, '2212')} ${'66'.repeat(9)}`, times(300, '12')], { mode: 'race' }),
  );
  expect(body.length).toBeLessThan(1000);
  expect((await draw(picture!.drawing)).length).toBeGreaterThan(5000);
});
