// Solves two-player Skunk exactly, for the expert, hints, Review and the library.

import { ROUNDS, SKUNK_CHANCE, SNAKE_EYES_CHANCE, TARGET } from './dice.js';

/** A player's chance of winning if their turn ends on each score below the target. */
export type ChancesByScore = Float64Array;

export interface WinChances {
  roll: number;
  /** Null before the turn's first roll, when holding is not allowed. */
  hold: number | null;
}

const HIGHEST_ROLL = 12;

// The best chance from each score within one turn. It is reused, because the solver plays a million turns.
// Scores from the target up have won, and stay at 1.
const best = new Float64Array(TARGET + HIGHEST_ROLL).fill(1);

/** The chance of winning by rolling now and choosing best for the rest of the turn. */
export function rollChance(chances: ChancesByScore, banked: number, turnTotal: number): number {
  const bust = SKUNK_CHANCE * (chances[banked] ?? 0) + SNAKE_EYES_CHANCE * (chances[0] ?? 0);
  let roll = 0;
  for (let score = TARGET - 1; score >= banked + turnTotal; score -= 1) {
    // Without a 1, two dice make 4 to 12 in 1, 2, 3, 4, 5, 4, 3, 2 and 1 ways.
    const ways =
      (best[score + 4] ?? 1) +
      (best[score + 12] ?? 1) +
      2 * ((best[score + 5] ?? 1) + (best[score + 11] ?? 1)) +
      3 * ((best[score + 6] ?? 1) + (best[score + 10] ?? 1)) +
      4 * ((best[score + 7] ?? 1) + (best[score + 9] ?? 1)) +
      5 * (best[score + 8] ?? 1);
    roll = bust + ways * (1 / 36);
    const hold = chances[score] ?? 0;
    best[score] = hold > roll ? hold : roll;
  }
  return roll;
}

export function rollOrHoldChances(chances: ChancesByScore, banked: number, turnTotal: number): WinChances {
  return {
    roll: rollChance(chances, banked, turnTotal),
    hold: turnTotal === 0 ? null : (chances[banked + turnTotal] ?? 1),
  };
}

/** The chances of a two-player game under best play, by the rival's score. */
type Table = readonly ChancesByScore[];

const RACE_TOLERANCE = 1e-8;

function tableOf(chance: number): Table {
  const cells = new Float64Array(TARGET * TARGET).fill(chance);
  return Array.from({ length: TARGET }, (_, rival) => cells.subarray(rival * TARGET, (rival + 1) * TARGET));
}

function rowOf(table: Table | undefined, rival: number): ChancesByScore {
  const row = table?.[rival];
  if (!row) throw new RangeError(`No two-player position has a rival on ${rival}`);
  return row;
}

/** Updates the chances for one score from the rival's best reply, and returns the largest change. */
function update(table: Table, replies: Table, score: number): number {
  const reply = rowOf(replies, score);
  let moved = 0;
  for (let rival = TARGET - 1; rival >= 0; rival -= 1) {
    const row = rowOf(table, rival);
    const chance = 1 - rollChance(reply, rival, 0);
    moved = Math.max(moved, Math.abs(chance - (row[score] ?? 0)));
    row[score] = chance;
  }
  return moved;
}

/**
 * One table for each turn of the game, in order. Solved by backward induction from the last turn, which the
 * second seat has, and with it any tie.
 */
function solveClassic(): Table[] {
  let replies = tableOf(0);
  replies.forEach((row, rival) => row.fill(1, rival));
  const tables = [replies];
  while (tables.length < 2 * ROUNDS) {
    const table = tableOf(0);
    for (let score = 0; score < TARGET; score += 1) update(table, replies, score);
    tables.unshift(table);
    replies = table;
  }
  return tables;
}

/** Value iteration, since a race can return to any position. Scores near the finish settle first. */
function solveRace(): Table {
  const table = tableOf(0.5);
  for (let moved = 1; moved > RACE_TOLERANCE; ) {
    moved = 0;
    for (let score = TARGET - 1; score >= 0; score -= 1) moved = Math.max(moved, update(table, table, score));
  }
  return table;
}

let classicTables: Table[] | undefined;
let raceTable: Table | undefined;

/** `round` counts from 0, and `seat` is 0 for whichever of the two plays first in a round. */
export function classicChances(round: number, seat: number, rivalScore: number): ChancesByScore {
  classicTables ??= solveClassic();
  return rowOf(classicTables[2 * round + seat], rivalScore);
}

export function raceChances(rivalScore: number): ChancesByScore {
  raceTable ??= solveRace();
  return rowOf(raceTable, rivalScore);
}

/** Solves both games now. Otherwise each is solved when it is first asked about. */
export function warmUp(): void {
  classicTables ??= solveClassic();
  raceTable ??= solveRace();
}
