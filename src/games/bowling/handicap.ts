// A handicap is the pins that are added to a bowler's score, so that weak and strong bowlers win about equally
// often. It is made from a bowler's best recent games, because bad games are easy to bowl on purpose.
// `npm run balance -- --handicap` measures both claims.

import { DAY_MS } from '../../time.js';

export const GAMES_FOR_A_HANDICAP = 3;
export const RECENT_GAMES = 20;
export const BASE_SCORE = 260;
export const SHARE_OF_THE_GAP = 0.9;
export const MOST_PINS = 80;
/** By the day and not by the game, since any number of games can be thrown in one evening. */
const DAYS_TO_RISE_A_PIN = 2;
/** A game this far below a bowler's best is never one of their best, even if all the rest were thrown. */
const WIDEST_SPREAD = 40;
/** After someone deletes their data, their games do not count for this long, or they could start afresh daily. */
export const DAYS_AFTER_ERASURE = 30;

/** What a bowler's handicap is worked out from. */
export interface Form {
  /** The latest counted scores, oldest first. */
  scores: readonly number[];
  /** The highest that the handicap may be for now. */
  ceiling: number;
  /** The day on which the ceiling was last raised, as YYYY-MM-DD. */
  raisedOn: string;
}

/** The handicap that these scores would earn, were there no limit on how fast it may rise. */
function earnedBy(scores: readonly number[]): number {
  const high = Math.max(...scores);
  const best = scores
    .toSorted((a, b) => b - a)
    .slice(0, Math.ceil(scores.length / 4))
    .filter((score) => high - score <= WIDEST_SPREAD);
  const mean = best.reduce((sum, score) => sum + score, 0) / best.length;
  return Math.min(MOST_PINS, Math.max(0, Math.round(SHARE_OF_THE_GAP * (BASE_SCORE - mean))));
}

/** Null until enough games have counted. */
export function handicapOf(form: Form | undefined): number | null {
  return form && form.scores.length >= GAMES_FOR_A_HANDICAP
    ? Math.min(earnedBy(form.scores), form.ceiling)
    : null;
}

/** Counts one more game. The handicap falls at once, and rises by a pin at most. */
export function afterGame(form: Form | undefined, score: number, day: string): Form {
  const { scores = [], raisedOn = day } = form ?? {};
  const mayRise = Date.parse(day) - Date.parse(raisedOn) >= DAYS_TO_RISE_A_PIN * DAY_MS;
  return {
    scores: [...scores, score].slice(-RECENT_GAMES),
    ceiling: (handicapOf(form) ?? MOST_PINS) + Number(mayRise),
    raisedOn: mayRise ? day : raisedOn,
  };
}

/**
 * The pins that each bowler of one game is given: their handicap less the lowest. Null for a bowler who has no
 * handicap yet, and so starts level with the strongest.
 */
export function pinsGiven(handicaps: readonly (number | null)[]): (number | null)[] {
  const lowest = Math.min(...handicaps.filter((pins) => pins !== null));
  return handicaps.map((pins) => (pins === null ? null : pins - lowest));
}
