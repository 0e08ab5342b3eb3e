import { COLOURS } from '../../../pictures/pen.js';
import type { Seat } from '../../game.js';
import type { Weapon } from '../weapons.js';

/** The first seat is on the left, and in the upper row of the scorecard. */
export type Pair<Item> = readonly [Item, Item];

export interface PlayedRound {
  /** From 1. */
  number: number;
  picks: Pair<Weapon>;
  /** Null for a draw. */
  winner: Seat | null;
  /** After this round. */
  scores: Pair<number>;
}

export interface KeyEntry {
  weapon: Weapon;
  name: string;
  beats: Weapon[];
}

export interface MatchScene {
  names: Pair<string>;
  /** The rounds needed to win the match. */
  wins: number;
  rounds: PlayedRound[];
  isOver: boolean;
  champion: Seat | null;
  /** What beats what, if the players need telling. */
  key: { title: string; entries: KeyEntry[] } | null;
  labels: { round: string; score: string };
}

export const SEAT_COLOURS: Pair<string> = [COLOURS.ball, COLOURS.red];
