// The scorecard in monospace, for a board without its picture.

import { codeBlock, lines, MAX_BLOCK_WIDTH } from '../../../text/markdown.js';
import { nameAt, TAG_WIDTH } from '../../../text/names.js';
import { ROUNDS, TARGET } from '../dice.js';
import { isBust } from '../history.js';
import type { Scene } from './scene.js';
import { type Cell, type Row, scorecardOf, shownSeats } from './scorecard.js';

const WIDEST_CELL = 4;
const TRACK_WIDTH = MAX_BLOCK_WIDTH - TAG_WIDTH - WIDEST_CELL - 1;

function markOf({ end, points, isLost }: Cell): string {
  if (end === 'skunk') return 'x';
  if (end === 'snakeEyes') return 'XX';
  if (end === 'rolling') return `+${points}`;
  // A party's turn can pass 99, and then has room for only one bracket.
  return isLost ? `(${points})`.slice(0, WIDEST_CELL) : String(points);
}

/** Each column is as wide as its longest mark needs. A play-off's column pushes out the first round's. */
function inColumns(table: readonly string[][]): string[] {
  const rows = table.map((marks) => marks.slice(-ROUNDS));
  const widthOf = (column: number): number =>
    Math.min(WIDEST_CELL, 1 + Math.max(2, ...rows.map((marks) => marks[column]?.length ?? 0)));
  return rows.map((marks) => marks.map((mark, column) => mark.padStart(widthOf(column))).join(''));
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
  const marksOf = ({ cells, hasLeft }: Row): string[] =>
    cells.map((cell) => (cell ? markOf(cell) : hasLeft ? '-' : '·'));
  const middles = columns
    ? inColumns([columns, ...rows.map(marksOf)])
    : [` 0${String(TARGET).padStart(TRACK_WIDTH - 1)}`, ...rows.map(track)];
  const tags = ['', ...seats.map((seat) => nameAt(fullNames, seat).tag)];
  const totals = [columns ? '=' : '', ...rows.map(({ total }) => String(total))];
  const table = middles.map((middle, line) => {
    const rest = middle + (totals[line] ?? '').padStart(WIDEST_CELL);
    const room = Math.min(TAG_WIDTH, MAX_BLOCK_WIDTH - rest.length);
    return (tags[line] ?? '').slice(0, room).padEnd(room) + rest;
  });
  const hidden = state.turns.length - seats.length;
  const notes = lines(
    hidden > 0 && `-# ${text('skunk-more', { players: hidden })}`,
    `-# ${text(columns ? 'skunk-key-rounds' : 'skunk-key-race')}`,
  );
  return lines(codeBlock(table), notes);
}
