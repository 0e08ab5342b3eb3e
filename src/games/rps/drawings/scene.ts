import { COLOURS } from '../../../pictures/pen.js';
import type { Seat } from '../../game.js';
import type { Pair, PlayedRound } from '../state.js';
import type { Weapon } from '../weapons.js';

export interface KeyEntry {
  weapon: Weapon;
  name: string;
  beats: Weapon[];
}

/** The first seat is on the left, and in the upper row of the scorecard. */
export interface MatchScene {
  names: Pair<string>;
  /** The rounds needed to win the match. */
  wins: number;
  /** Only rounds that both have played, so that no picture can give away a pick. */
  rounds: PlayedRound[];
  isOver: boolean;
  champion: Seat | null;
  /** What beats what, if the players need telling. */
  key: { title: string; entries: KeyEntry[] } | null;
  labels: { round: string; score: string };
}

export const SEAT_COLOURS: Pair<string> = [COLOURS.ball, COLOURS.red];
