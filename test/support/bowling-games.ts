import { bowling } from '../../src/games/bowling/game.js';
import type {
  Bowler,
  BowlingMove,
  BowlingOptions,
  BowlingState,
  Shot,
} from '../../src/games/bowling/state.js';
import { pick, type Random } from '../../src/games/random.js';
import { seeded } from '../../src/games/seeded.js';
import type { ViewContext } from '../../src/games/view.js';
import { en } from './languages.js';
import { namesOf } from '../../src/text/names.js';

const NAMES = ['Ann', 'Bob', 'Cat', 'Di'];

export function contextFor(state: BowlingState, more: Partial<ViewContext> = {}): ViewContext {
  const names = state.bowlers.map((_, seat) => NAMES[seat] ?? `Guest ${seat}`);
  const over = bowling.outcome(state) !== null;
  return { text: en, names: namesOf(names.map((name) => ({ name, account: name }))), over, ...more };
}

export function started(
  people: number,
  random: Random,
  options: Partial<BowlingOptions> = {},
  computers = 0,
) {
  const seats = Array.from({ length: people }, (_, seat) =>
    seat < people - computers ? 'human' : 'computer',
  );
  return bowling.start({ seats, options: { skill: 0.5, ...options } }, random);
}

/** One ball from everyone who is due: a random button, unless `choose` says which. */
export function stepped(
  state: BowlingState,
  random: Random,
  choose = (moves: readonly BowlingMove[]) => pick(moves, random),
) {
  const choices = state.bowlers.flatMap((_, seat) => {
    const moves = bowling.moves(state, seat);
    return moves.length > 0 ? [{ seat, move: choose(moves) }] : [];
  });
  return bowling.play(state, choices, random);
}

/** Every state of a game of random buttons. The last seats may be computers'. */
export function randomGame(
  people: number,
  seed: number,
  computers = 0,
  options: Partial<BowlingOptions> = {},
) {
  const random = seeded(seed);
  const states = [started(people, random, options, computers)];
  while (!bowling.outcome(states.at(-1)!)) states.push(stepped(states.at(-1)!, random));
  return states;
}

/** Someone who left these pins, with the same throw each time. */
export function bowler(leaves: number[], shot: Partial<Shot> = {}): Bowler {
  const shots = leaves.map((): Shot => ({ move: 'hook1', missCm: -4, isGutter: false, ...shot }));
  const flight = leaves.length > 0 ? { missCm: -4, seed: 1 } : null;
  return { isComputer: false, hasWithdrawn: false, leaves, shots, flight };
}

export function stateOf(...bowlers: Bowler[]): BowlingState {
  return { oil: { pattern: 'house', pushesCm: Array(10).fill(3) }, skill: 0.5, bowlers };
}
