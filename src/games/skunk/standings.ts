import type { Seat } from '../game.js';
import { pointsOf } from './dice.js';
import { remaining, type SkunkState, scoreOf } from './state.js';

/**
 * What seats are ranked by: the score, then the points of each play-off round, with -1 for a round not
 * played.
 */
function sortKeysOf(state: SkunkState, seat: Seat): number[] {
  const playoffs = state.playoffs.map((round) => round.find((turn) => turn.seat === seat));
  return [scoreOf(state, seat), ...playoffs.map((turn) => (turn ? pointsOf(turn.dice) : -1))];
}

/** Negative if `one` is ahead. The first key that differs decides. */
function compare(one: readonly number[], other: readonly number[]): number {
  return one.map((key, at) => (other[at] ?? 0) - key).find((gap) => gap !== 0) ?? 0;
}

function sorted(state: SkunkState, seats: readonly Seat[]): { seat: Seat; keys: number[] }[] {
  return seats
    .map((seat) => ({ seat, keys: sortKeysOf(state, seat) }))
    .sort((one, other) => compare(one.keys, other.keys));
}

/** The best first. Those who are level keep their order. */
export function ranked(state: SkunkState, seats: readonly Seat[]): Seat[] {
  return sorted(state, seats).map(({ seat }) => seat);
}

/** The remaining seats that share first place, in seat order. */
export function leaders(state: SkunkState): Seat[] {
  const all = sorted(state, remaining(state));
  const best = all[0]?.keys ?? [];
  return all.filter(({ keys }) => compare(keys, best) === 0).map(({ seat }) => seat);
}
