// The scorecard in monospace, for a board without its picture.

import { codeBlock, lines, MAX_BLOCK_WIDTH } from '../../../text/markdown.js';
import { nameAt, TAG_WIDTH } from '../../../text/names.js';
import { ROUNDS, TARGET } from '../dice.js';
import { isBust } from '../history.js';
import type { Scene } from './scene.js';
import { type Cell, type Row, scorecardOf, shownSeats } from './scorecard.js';

const CELL_WIDTH = 4;
const TRACK_WIDTH = MAX_BLOCK_WIDTH - TAG_WIDTH - CELL_WIDTH - 1;

function markOf({ end, points, isLost }: Cell): string {
  if (end === 'skunk') return 'x';
  if (end === 'snakeEyes') return 'XX';
  if (end === 'rolling') return `+${points}`;
  // A party's turn can pass 99, and then has room for only one bracket.
  return isLost ? `(${points})`.slice(0, CELL_WIDTH) : String(points);
}

/** A play-off's column pushes out the first round's. */
function inColumns(marks: readonly string[]): string {
  return marks
    .slice(-ROUNDS)
    .map((mark) => mark.padStart(CELL_WIDTH))
    .join('');
}

function track({ total, cells: [latest] }: Row): string {
  const widthOf = (points: number): number => Math.ceil((TRACK_WIDTH * points) / TARGET);
  const atRisk = latest?.end === 'rolling' ? Math.max(1, widthOf(total + latest.points) - widthOf(total)) : 0;
  const bust = latest && isBust(latest) ? markOf(latest) : '';
  const way = '='.repeat(widthOf(total)) + '+'.repeat(atRisk) + bust;
  return ` ${way.padEnd(TRACK_WIDTH, '·').slice(0, TRACK_WIDTH)}`;
}

export function textTable(scene: Scene): string {
  const { state, text, fullNames } = scene;
  const seats = shownSeats(scene);
  const { columns, rows } = scorecardOf(scene, seats);
  const heading = columns
    ? inColumns(columns) + '='.padStart(CELL_WIDTH)
    : ` 0${String(TARGET).padStart(TRACK_WIDTH - 1)}`;
  const players = rows.map((row, index) => {
    const { tag } = nameAt(fullNames, seats[index] ?? 0);
    const marks = row.cells.map((cell) => (cell ? markOf(cell) : row.hasLeft ? '-' : '·'));
    return (
      tag.padEnd(TAG_WIDTH) +
      (columns ? inColumns(marks) : track(row)) +
      String(row.total).padStart(CELL_WIDTH)
    );
  });
  const hidden = state.turns.length - seats.length;
  const notes = lines(
    hidden > 0 && `-# ${text('skunk-more', { players: hidden })}`,
    `-# ${text(columns ? 'skunk-key-rounds' : 'skunk-key-race')}`,
  );
  return lines(codeBlock([' '.repeat(TAG_WIDTH) + heading, ...players]), notes);
}
