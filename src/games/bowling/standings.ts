// How a game stands: each bowler's score, who is ahead, and who has won.

import type { Outcome, Seat } from '../game.js';
import type { Tally } from '../records.js';
import { cutOf, dueNow } from './rules.js';
import { rollsOf, scoreSoFar } from './scoring.js';
import { type BowledBall, type BowlingState, bowlerAt, progressAt } from './state.js';

/** The score so far or, in a roll-off, the pins of the last ball. */
export function scoreAt(state: BowlingState, seat: Seat): number {
  const { balls } = progressAt(state, seat);
  return state.rollOff ? (balls.at(-1)?.pins ?? 0) : scoreSoFar(rollsOf(balls));
}

/** What decides the game: the score with any pins given. Records keep the score alone. */
export function totalAt(state: BowlingState, seat: Seat): number {
  return scoreAt(state, seat) + (bowlerAt(state, seat).given ?? 0);
}

/** Counts of full racks, strikes, leaves and spares. Stored totals rely on this order. */
export function tallyOf(balls: readonly BowledBall[]): Tally {
  const atRacks = balls.filter(({ turn }) => turn.isNewRack);
  const atLeaves = balls.filter(({ turn }) => !turn.isNewRack);
  const cleared = (some: BowledBall[]): number => some.filter(({ leave }) => leave === 0).length;
  return [atRacks.length, cleared(atRacks), atLeaves.length, cleared(atLeaves)];
}

export function outcome(state: BowlingState): Outcome | null {
  if (dueNow(state)) return null;
  const seats = [...state.bowlers.keys()];
  const scores = seats.map((seat) => scoreAt(state, seat));
  const finishers = seats.filter((seat) => !bowlerAt(state, seat).hasWithdrawn);
  if (finishers.length === 0 && state.rollOff) return { reason: 'nobodyLeft', winners: [], scores };
  if (state.rollOff)
    return { reason: 'rollOff', winners: cutOf(state, state.rollOff.places).through, scores };
  const top = Math.max(...finishers.map((seat) => totalAt(state, seat)));
  const winners = finishers.filter((seat) => totalAt(state, seat) === top);
  return {
    reason: winners.length > 0 ? 'tenFrames' : 'nobodyLeft',
    winners,
    scores,
    tallies: seats.map((seat) => tallyOf(progressAt(state, seat).balls)),
  };
}

/** Best first, with those who withdrew last. A roll-off lists those still bowling, and then those through. */
export function ranked(state: BowlingState): Seat[] {
  const cut = state.rollOff && cutOf(state, state.rollOff.places);
  const sortKeys = state.bowlers.map(({ hasWithdrawn }, seat) => {
    if (hasWithdrawn) return -1;
    if (!cut) return totalAt(state, seat);
    return 2 * Number(cut.tied.includes(seat)) + Number(cut.through.includes(seat));
  });
  return [...sortKeys.keys()].sort((one, other) => (sortKeys[other] ?? 0) - (sortKeys[one] ?? 0));
}
