// The scorecard, under the felt: a row for each player, with a box for each round or, in a race, a track.

import { block, type Box, COLOURS, overlaps, type Pen, panel, WIDTH, write } from '../../../pictures/pen.js';
import { TARGET } from '../dice.js';
import type { Cell, Row, Scorecard } from '../board/scorecard.js';
import { FELT } from './felt.js';
import { crown, place, skunkHead, snakeIcon } from './figures.js';

export interface Card extends Scorecard {
  /** By row. */
  names: string[];
  /** The heading of the totals. */
  total: string;
  /** Counts the players who are left out, or is empty. */
  more: string;
}

const HEADING = { x: FELT.x, y: FELT.y + FELT.height, width: FELT.width, height: 44 };
const ROWS_Y = HEADING.y + HEADING.height;
const ROUNDS_X = 176;
const ROUNDS_WIDTH = 310;
const TOTAL_RIGHT = WIDTH - 18;
const GAP = 4;
const MORE_HEIGHT = 32;

function pitchOf({ rows }: Card): number {
  return Math.min(66, Math.max(42, Math.floor(190 / rows.length)));
}

/** The same all game, so that the buttons do not move. */
export function bottomOf(card: Card): number {
  return ROWS_Y + pitchOf(card) * card.rows.length + (card.more ? MORE_HEIGHT : GAP);
}

export function rowBox(card: Card, index: number): Box {
  return { x: FELT.x, y: ROWS_Y + index * pitchOf(card), width: FELT.width, height: pitchOf(card) - GAP };
}

function cellBox({ y, height }: Box, column: number, columns: number): Box {
  const pitch = Math.floor(ROUNDS_WIDTH / columns);
  return { x: ROUNDS_X + column * pitch, y: y + GAP, width: pitch - GAP, height: height - 2 * GAP };
}

function middleOf({ x, y, width, height }: Box): { x: number; y: number } {
  return { x: x + width / 2, y: y + height / 2 };
}

function trackX(points: number): number {
  return ROUNDS_X + Math.round(((ROUNDS_WIDTH - GAP) * Math.min(points, TARGET)) / TARGET);
}

function writeIn(pen: Pen, text: string, box: Box, colour: string, size = 30): void {
  const { x, y } = middleOf(box);
  write(pen, text, { x, y: y + size * 0.36, size, colour, align: 'center', maxWidth: box.width - 4 });
}

function drawBust(pen: Pen, box: Box, { end }: Cell): void {
  panel(pen, box, end === 'skunk' ? COLOURS.stink : COLOURS.power, 6);
  const { x, y } = middleOf(box);
  const scale = Math.min(box.height, 46) / 96;
  place(pen, { x, y: end === 'skunk' ? y + 1 : y - 3, scale }, end === 'skunk' ? skunkHead : snakeIcon);
}

function drawCell(pen: Pen, box: Box, cell: Cell | null, isNext: boolean): void {
  if (cell?.end === 'skunk' || cell?.end === 'snakeEyes') return drawBust(pen, box, cell);
  if (cell?.end === 'rolling') {
    panel(pen, box, COLOURS.gold, 6);
    return writeIn(pen, `+${cell.points}`, box, COLOURS.night, 26);
  }
  if (isNext) panel(pen, box, COLOURS.gold, 6);
  const edge = isNext ? 3 : 0;
  const inner = {
    x: box.x + edge,
    y: box.y + edge,
    width: box.width - 2 * edge,
    height: box.height - 2 * edge,
  };
  panel(pen, inner, COLOURS.night, 6 - edge);
  if (!cell) return;
  writeIn(pen, String(cell.points), box, cell.isLost ? COLOURS.quiet : COLOURS.ink);
  if (cell.isLost)
    block(pen, { x: box.x + 6, y: middleOf(box).y - 2, width: box.width - 12, height: 4 }, COLOURS.red);
}

/** The points that are banked, then those of the latest turn: at risk, or lost to the animal at their end. */
function drawTrack(pen: Pen, row: Box, { total, cells: [latest], hasLeft }: Row): void {
  const track = cellBox(row, 0, 1);
  const upTo = (points: number, colour: string): void => {
    if (points > 0) panel(pen, { ...track, width: trackX(points) - track.x }, colour, 6);
  };
  upTo(TARGET, COLOURS.night);
  const isBust = latest?.end === 'skunk' || latest?.end === 'snakeEyes';
  if (isBust) upTo(total + latest.points, COLOURS.straight);
  if (latest?.end === 'rolling') upTo(total + latest.points, COLOURS.gold);
  upTo(total, hasLeft ? COLOURS.straight : COLOURS.mint);
  if (!isBust) return;
  const x = Math.min(trackX(total + latest.points), trackX(TARGET) - track.height);
  drawBust(pen, { ...track, x, width: track.height }, latest);
}

export function drawRow(pen: Pen, card: Card, index: number): void {
  const row = card.rows[index];
  if (!row) return;
  const box = rowBox(card, index);
  const { y } = middleOf(box);
  const colour = row.hasLeft ? COLOURS.quiet : COLOURS.ink;
  panel(pen, box, row.isDue ? COLOURS.bar : COLOURS.card, 10);
  write(pen, card.names[index] ?? '', {
    x: box.x + 10,
    y: y + 10,
    size: 28,
    colour,
    maxWidth: ROUNDS_X - 24,
  });
  if (card.columns) {
    for (const [column, cell] of row.cells.entries())
      drawCell(pen, cellBox(box, column, row.cells.length), cell, row.isDue && column === card.current);
  } else drawTrack(pen, box, row);
  if (row.isAhead) place(pen, { x: ROUNDS_X + ROUNDS_WIDTH + 18, y: y + 1, scale: 0.3 }, crown);
  const total = { x: TOTAL_RIGHT, y: y + 13, size: 38, align: 'right', maxWidth: 58 } as const;
  write(pen, String(row.total), { ...total, colour: row.isAhead ? COLOURS.gold : colour });
  if (row.hasLeft) block(pen, { x: box.x + 6, y: y - 1, width: box.width - 12, height: 3 }, COLOURS.quiet);
}

function drawHeading(pen: Pen, { columns, current, total }: Card): void {
  const text = { y: ROWS_Y - 10, size: 24, colour: COLOURS.quiet };
  write(pen, total, { ...text, x: TOTAL_RIGHT, align: 'right', maxWidth: 92 });
  if (!columns) {
    write(pen, '0', { ...text, x: trackX(0) });
    write(pen, String(TARGET / 2), { ...text, x: trackX(TARGET / 2), align: 'center' });
    write(pen, `🏁${TARGET}`, { ...text, x: trackX(TARGET), colour: COLOURS.ink, align: 'right' });
    return;
  }
  for (const [column, letter] of columns.entries())
    writeIn(
      pen,
      letter,
      cellBox(HEADING, column, columns.length),
      column === current ? COLOURS.gold : COLOURS.quiet,
    );
}

/** Skips whatever lies outside `area`. */
export function drawCard(pen: Pen, card: Card, area?: Box): void {
  const isSeen = (box: Box): boolean => !area || overlaps(area, box);
  if (isSeen(HEADING)) drawHeading(pen, card);
  for (const index of card.rows.keys()) if (isSeen(rowBox(card, index))) drawRow(pen, card, index);
  if (card.more)
    writeIn(
      pen,
      card.more,
      { ...HEADING, y: bottomOf(card) - MORE_HEIGHT - 2, height: MORE_HEIGHT },
      COLOURS.quiet,
      22,
    );
}
