import { ROUNDS, TARGET } from './limits.js';
import { type Prospects, rollChance } from './turn.js';

/** Two-player prospects under best play, by the rival's score. */
type Table = readonly Prospects[];

const RACE_TOLERANCE = 1e-8;

function tableOf(chance: number): Table {
  const cells = new Float64Array(TARGET * TARGET).fill(chance);
  return Array.from({ length: TARGET }, (_, rival) => cells.subarray(rival * TARGET, (rival + 1) * TARGET));
}

function rowOf(table: Table | undefined, rival: number): Prospects {
  const row = table?.[rival];
  if (!row) throw new RangeError(`No two-player position has a rival on ${rival}`);
  return row;
}

/** Works out one score's chances from the rival's reply, and returns the most that any of them moved. */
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
export function classicProspects(round: number, seat: number, rivalScore: number): Prospects {
  classicTables ??= solveClassic();
  return rowOf(classicTables[2 * round + seat], rivalScore);
}

export function raceProspects(rivalScore: number): Prospects {
  raceTable ??= solveRace();
  return rowOf(raceTable, rivalScore);
}

/** Solves both games now. Otherwise each is solved when it is first asked about. */
export function warmUp(): void {
  classicTables ??= solveClassic();
  raceTable ??= solveRace();
}
