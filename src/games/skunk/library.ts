// The public entry point `skunk-alley/skunk`.

import { ROUNDS, TARGET } from './dice.js';
import { classicChances, rollOrHoldChances, type WinChances } from './solver.js';

export type { WinChances };

/** A moment in two-player classic Skunk. */
export interface Position {
  /** From 1 to 5. */
  round: number;
  /** Whose turn it is: 0 plays first in each round, and 1 wins a tie. */
  seat: number;
  /** Banked points, by seat. */
  scores: readonly number[];
  /** Points rolled this turn and not yet banked. */
  turnTotal: number;
}

function checked(name: string, value: unknown, lowest: number, highest: number): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= lowest && value <= highest)
    return value;
  const found = typeof value === 'number' ? value : typeof value;
  throw new RangeError(`${name} must be a whole number from ${lowest} to ${highest}, not ${found}`);
}

/** The exact chance that the player to move wins after each choice, if both play their best from then on. */
export function winChances(position: Position): WinChances {
  if (!Array.isArray(position?.scores) || position.scores.length !== 2) {
    throw new TypeError(
      'winChances needs { round, seat, scores, turnTotal }, with the scores of two players',
    );
  }
  const round = checked('round', position.round, 1, ROUNDS);
  const seat = checked('seat', position.seat, 0, 1);
  const score = (of: number): number => checked(`scores[${of}]`, position.scores[of], 0, TARGET - 1);
  const turnTotal = checked('turnTotal', position.turnTotal, 0, TARGET - 1 - score(seat));
  return rollOrHoldChances(classicChances(round - 1, seat, score(1 - seat)), score(seat), turnTotal);
}
