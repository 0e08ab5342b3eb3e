import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { winChances } from '../../src/games/skunk/library.js';
import { raceChances, rollChance, warmUp } from '../../src/games/skunk/solver.js';
import { type Figure, TOLERANCE } from './figure.js';
import { solvedPositions } from './reference.js';

function megabytesKept(): number {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc()');
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

/** Must come before anything else uses the solver, which solves only once. */
export function* solverFigures(): Generator<Figure> {
  const before = megabytesKept();
  const startMs = performance.now();
  warmUp();
  yield { name: 'Solving classic and race, ms in all', value: performance.now() - startMs, digits: 0 };
  yield { name: 'Memory kept, MB', value: megabytesKept() - before, digits: 1, atMost: 10 };

  const classic = winChances({ round: 1, seat: 0, scores: [0, 0], turnTotal: 0 }).roll;
  yield { name: 'First seat’s chance in classic', value: classic, digits: 6, equals: 0.408468 };
  const race = rollChance(raceChances(0), 0, 0);
  yield { name: 'First seat’s chance in a race', value: race, digits: 6, equals: 0.519559 };
}

export function* exactnessFigures(): Generator<Figure> {
  const positions = solvedPositions();
  const errors = positions.flatMap((position) => {
    const { roll, hold } = winChances(position);
    return [roll - position.roll, (hold ?? -1) - (position.hold ?? -1)].map(Math.abs);
  });
  const name = `Largest error in ${positions.length} independently solved positions`;
  yield { name, value: Math.max(...errors), digits: 8, atMost: TOLERANCE };
}
