import type { Text } from '../text/index.js';
import type { Picture } from './view.js';

/** Up to four counters, such as strikes and spares, which the store adds up over a player's games. */
export type Tally = readonly number[];

/** One player's scored games of one kind. */
export interface Career {
  /** How many games `points` is the sum of, abandoned ones included. */
  games: number;
  abandoned: number;
  points: number;
  /** Null until a game has been finished. */
  high: number | null;
  tally: Tally;
  /** Up to twenty, oldest first. */
  recentScores: readonly number[];
}

/** What is recorded for a player who leaves before the end. */
export interface Parting {
  score: number;
  tally: Tally;
  /** The player had made their last move, so the game was not abandoned and they can still win. */
  hasFinished: boolean;
}

/** For a game with statistics of its own. */
export interface Scorekeeping<State> {
  /**
   * What the leaderboard and personal bests rank by. `average` suits scores that compare from game to game.
   */
  measure: 'average' | 'wins';
  /** A score that is worth a cheer when a player first reaches it. */
  milestone?: number;
  /** What leaving now would record. Null if nothing would count, as before the seat's first move. */
  parting(state: State, seat: number): Parting | null;
  /** One sentence for the Leave prompt, on how an abandoned game is counted. */
  costOfLeaving(score: number, text: Text): string;
  /** The game's part of `/stats`, given at least one game. Only the first game's picture is shown there. */
  stats(career: Career, text: Text, handicap: number | null): { lines: string[]; picture?: Picture };
}
