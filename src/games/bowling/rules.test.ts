import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { mean } from '../../../scripts/balance/games.js';
import { bowler, randomGame, started, stateOf, stepped } from '../../../test/support/bowling-games.js';
import { times } from '../../../test/support/bowling.js';
import { seeded } from '../seeded.js';
import { copyOptions, drawLane, laneSchema, patternOfDay } from './copies.js';
import { isGutter, knockDown } from './deck.js';
import { bowling } from './game.js';
import { FULL_RACK, rackOf } from './pins.js';
import { pushAfter, ballGroupsOf, withdraw } from './rules.js';
import type { BowlingMove, BowlingState } from './state.js';
import { BALLS, POCKET } from './throws.js';

const FORMAT_1_LANE = { firstCm: -9, lastCm: 9 };
const oiled = (pushCm: number) => ({ pattern: 'house' as const, pushesCm: Array(10).fill(pushCm) });

function meanMiss(state: BowlingState, move: BowlingMove) {
  const random = seeded(1);
  const thrown = () => bowling.play(state, [{ seat: 0, move }], random).bowlers[0]!.shots.at(-1)!.missCm;
  return mean(Array.from({ length: 600 }, thrown));
}

test('no ball stands a pin up, and a gutter ball fells none', () => {
  const racks = fc.integer({ min: 1, max: FULL_RACK });
  const balls = fc.constantFrom(...Object.values(BALLS));
  fc.assert(
    fc.property(racks, balls, fc.integer({ min: -70, max: 70 }), fc.nat(), (rack, { physics }, x, seed) => {
      const leave = knockDown(rack, { through: { x, y: 0 }, physics, noise: 1 }, seeded(seed));
      expect(leave).toBe(isGutter(x) ? rack : leave & rack);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

describe('the chance of a strike', () => {
  const chanceAt = (style: 'power' | 'hook', missCm: number) => {
    const random = seeded(1);
    const delivery = { through: { x: POCKET.x + missCm, y: 0 }, physics: BALLS[style].physics, noise: 1 };
    return mean(Array.from({ length: 400 }, () => Number(knockDown(FULL_RACK, delivery, random) === 0)));
  };

  test.each(['power', 'hook'] as const)('falls with every 2 cm from the pocket, for %s', (style) => {
    for (const misses of [
      [0, 2, 4, 6, 8, 10],
      [0, -2, -4, -6],
    ]) {
      const chances = misses.map((missCm) => chanceAt(style, missCm));
      expect(chances).toEqual([...new Set(chances)].sort((a, b) => b - a));
    }
  });

  test('is highest with Power', () => {
    expect(chanceAt('power', 0)).toBeGreaterThan(chanceAt('hook', 0) + 0.1);
  });
});

describe('the oil', () => {
  test('moves Power most, and a straight ball not at all', () => {
    const atRack = { ...stateOf(bowler([])), oil: oiled(10) };
    expect(meanMiss(atRack, 'power-1')).toBeCloseTo(16 - 7, 0);
    expect(meanMiss(atRack, 'hook0')).toBeCloseTo(10, 0);
    expect(meanMiss({ ...stateOf(bowler([rackOf([5])])), oil: oiled(10) }, 'straight1')).toBeCloseTo(10, 0);
  });

  test('dries six times as fast under Power, and as fast under eight bowlers as under one', () => {
    const pushAfterTwoFrames = (people: number, move: BowlingMove) => {
      const state = { ...stateOf(...Array(people).fill(bowler([0, 0], { move }))), oil: oiled(10) };
      return pushAfter(state, ballGroupsOf(state), 3);
    };
    expect([1, 8].map((people) => pushAfterTwoFrames(people, 'power0'))).toEqual(
      [5.2, 5.2].map((cm) => expect.closeTo(cm)),
    );
    expect([1, 8].map((people) => pushAfterTwoFrames(people, 'hook0'))).toEqual(
      [9.2, 9.2].map((cm) => expect.closeTo(cm)),
    );
  });

  test('is dried for one bowler by another', () => {
    const beside = (move: BowlingMove) =>
      meanMiss({ ...stateOf(bowler(times(4, 0)), bowler(times(4, 0), { move })), oil: oiled(0) }, 'hook0');
    expect(beside('power0') - beside('hook0')).toBeCloseTo(-4, 0);
  });
});

test('a ball at a corner pin drifts towards its gutter', () => {
  expect(meanMiss(stateOf(bowler([rackOf([7])])), 'straight0')).toBeLessThan(-4);
  expect(meanMiss(stateOf(bowler([rackOf([10])])), 'straight0')).toBeGreaterThan(4);
});

test('whoever strikes sits out the second ball, and a gutter ball leaves Power on offer', () => {
  const state = stateOf(bowler([0]), bowler([FULL_RACK]));
  expect([0, 1].map((seat) => bowling.moves(state, seat)[0])).toEqual([undefined, 'power-2']);
});

test('when some face a rack and some a leave, the top row throws each the right ball, even if one withdraws', () => {
  const state = stateOf(bowler([FULL_RACK]), bowler([rackOf([10])]));
  const choices = [0, 1].map((seat) => ({ seat, move: 'straight1' as const }));
  const { bowlers } = bowling.play(state, choices, seeded(1));
  expect(bowlers.map(({ shots }) => shots[1]!.move)).toEqual(['power1', 'straight1']);
  expect(bowling.moves(bowling.withdraw(state, 1), 0)).toEqual(bowling.moves(state, 0));
  expect(bowling.buttonOf!('power1')).toBe(bowling.buttonOf!('straight1'));
});

test('a computer’s second ball does not take a person’s strike out of the replay', () => {
  const state = stateOf(bowler([0]), { ...bowler([rackOf([10])], { move: 'computer' }), isComputer: true });
  const next = stepped(state, seeded(1));
  expect(next.bowlers[0]!.flight).toEqual(state.bowlers[0]!.flight);
  expect(stepped(stateOf(bowler([0]), bowler([rackOf([10])])), seeded(1)).bowlers[0]!.flight).toBeNull();
});

test('a tie is shared, and a bowler who withdrew cannot win', () => {
  const perfect = bowler(times(12, 0));
  expect(bowling.outcome(stateOf(perfect, perfect))?.winners).toEqual([0, 1]);
  const state = bowling.withdraw(stateOf(bowler(times(9, 0)), bowler(times(20, FULL_RACK))), 0);
  expect(bowling.outcome(state)).toMatchObject({ winners: [1], scores: [240, 0] });
});

test.each([
  [[], null],
  [[rackOf([10])], { score: 99, hasFinished: false }],
  [times(3, 0), { score: 130, hasFinished: false }],
  [times(12, 0), { score: 300, hasFinished: true }],
])('leaving after %j counts as %j', (leaves, parting) => {
  const tally = expect.any(Array);
  expect(bowling.scorekeeping!.parting(stateOf(bowler(leaves)), 0)).toEqual(parting && { ...parting, tally });
});

test.each([[[rackOf([7]), rackOf([10])]], [times(13, 0)]])(
  'a stored game with the leaves %j is refused',
  (leaves) => {
    expect(() => bowling.restore(stateOf(bowler(leaves)), 2)).toThrow('not the balls of a game');
  },
);

describe('a game stored in version 1', () => {
  const shot = (missCm: number) => ({ move: 'hook1', missCm, isGutter: false });
  const stored = {
    isComputer: false,
    hasWithdrawn: false,
    leaves: [0, 0, rackOf([7]), 0, rackOf([10]), 0],
    last: shot(4),
    firstBalls: [shot(1), shot(2), shot(3)],
  };
  const state = bowling.restore({ oil: FORMAT_1_LANE, skill: 0.5, bowlers: [stored] }, 1);

  test('keeps the throws that it knew', () => {
    expect(state.bowlers[0]!.shots).toEqual([null, shot(1), shot(2), null, shot(3), shot(4)]);
    expect(bowling.movesMade!(state, 0)).toMatchObject([
      { pins: 10 },
      { throw: 'hook1', missCm: 1 },
      {},
      {},
      {},
      {},
    ]);
  });

  test('keeps its pins and its oil, and goes on by today’s rules, without a review', () => {
    expect(state.bowlers[0]!.leaves).toEqual(stored.leaves);
    expect(state.oil).toEqual({ pattern: 'short', pushesCm: [-9, -7, -5, -3, -1, 1, 3, 5, 7, 9] });
    expect(bowling.restore({ ...state, oil: FORMAT_1_LANE }, 2)).toEqual(state);
    expect(bowling.moves(state, 0)).toContain('power0');
    expect(bowling.review!.isOffered(state)).toBe(false);
  });
});

describe('copies', () => {
  test.each([laneSchema.parse(FORMAT_1_LANE), drawLane(seeded(1))])(
    'of the lane %j are all that lane',
    (lane) => {
      for (const day of [undefined, '2030-01-01']) {
        const options = bowling.restoreOptions(copyOptions(laneSchema.parse(lane), day));
        expect(bowling.format(options)).toMatchObject({ maxSeats: 1, isPractice: false });
        expect(started(1, seeded(2), options).oil).toEqual(lane);
      }
    },
  );

  test('of the daily lane rotate through the patterns', () => {
    const days = ['2030-02-27', '2030-02-28', '2030-03-01', '2030-03-02', '2030-03-03'].map(patternOfDay);
    expect(new Set(days).size).toBe(4);
    expect(days[4]).toBe(days[0]);
  });
});

describe('a roll-off', () => {
  const rollOff = (places: number, ...leaves: number[][]) => ({
    ...stateOf(...leaves.map((each) => bowler(each))),
    rollOff: { places },
  });
  const due = (state: BowlingState) =>
    [...state.bowlers.keys()].filter((seat) => bowling.moves(state, seat).length);
  const [nine, eight] = [rackOf([10]), rackOf([6, 10])];

  test('sends through those above the cut, and only those on it bowl again', () => {
    expect(due(rollOff(2, [0], [nine], [rackOf([7])], [eight]))).toEqual([1, 2]);
    expect(bowling.outcome(rollOff(2, [0], [nine, eight], [nine, nine], [eight]))?.winners).toEqual([0, 2]);
  });

  test('fills the place of someone who withdraws', () => {
    const state = rollOff(1, [nine], [nine], [eight]);
    expect(bowling.outcome([0, 1].reduce(withdraw, state))?.winners).toEqual([2]);
    expect(bowling.outcome([0, 1, 2].reduce(withdraw, state))?.winners).toEqual([]);
  });

  test.each([0, 1])('ends even among computers of skill %i', (skill) => {
    expect(
      bowling.outcome(randomGame(3, 1, 3, { skill, rollOff: { places: 2 } }).at(-1)!)?.winners,
    ).toHaveLength(2);
  });

  test('always ends with its places filled, whoever leaves', () => {
    fc.assert(
      fc.property(
        fc.integer({ min: 2, max: 64 }),
        fc.integer({ min: 1, max: 4 }),
        fc.nat(),
        (people, places, seed) => {
          const random = seeded(seed);
          let state = started(people, random, { rollOff: { places } });
          while (!bowling.outcome(state)) {
            const leaver = Math.floor(random() * people * 2);
            state = leaver < people ? bowling.withdraw(state, leaver) : stepped(state, random, () => 'hook0');
            expect(bowling.restore(JSON.parse(JSON.stringify(state)), 2)).toEqual(state);
          }
          const staying = [...state.bowlers.keys()].filter((seat) => !state.bowlers[seat]!.hasWithdrawn);
          const { winners } = bowling.outcome(state)!;
          expect(winners).toHaveLength(Math.min(places, staying.length));
          expect(staying).toEqual(expect.arrayContaining([...winners]));
        },
      ),
      { seed: 1, numRuns: 60 },
    );
  });
});
