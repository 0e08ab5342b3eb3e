import { type Box, COLOURS, type Layout, type Pen, panel, WIDTH, write } from '../../../pictures/pen.js';
import { FRAMES } from '../scoring.js';
import type { FrameBox, Mark } from '../sheet.js';

const GAP = 4;
const MARK_COLOURS: Record<string, string> = { X: COLOURS.gold, '/': COLOURS.mint };

interface MarkLayout {
  /** The centre. */
  x: number;
  y: number;
  size: number;
  pitch: number;
}

/** Each mark has a fixed place, as on a paper sheet. A split is ringed. */
function drawMarks(pen: Pen, marks: readonly Mark[], frame: number, { x, y, size, pitch }: MarkLayout): void {
  const places = frame === FRAMES ? 3 : 2;
  for (const [index, { symbol, isSplit }] of marks.entries()) {
    const isAlone = symbol === 'X' && places === 2;
    const centre = isAlone ? x : x + (index - (places - 1) / 2) * pitch;
    if (isSplit) {
      // An oval, because a circle would touch the next mark.
      const width = size * 0.76;
      const ring = { x: centre - width / 2, y: y - size * 0.9, width, height: size * 1.08 };
      panel(pen, ring, COLOURS.red, width / 2);
    }
    write(pen, symbol, { x: centre, y, size, colour: MARK_COLOURS[symbol], align: 'center' });
  }
}

/** Lays frames side by side. The last may be wider, because the tenth has three balls. */
function frameCells(row: Box, count: number, isLastWide = true): Box[] {
  const pitch = Math.floor((row.width + GAP) / (count + (isLastWide ? 0.4 : 0)));
  return Array.from({ length: count }, (_, index) => ({
    ...row,
    x: row.x + index * pitch,
    width: index === count - 1 ? row.width - index * pitch : pitch - GAP,
  }));
}

/** Two rows of five frames, each with its number, marks and running total. */
export function drawSheet(pen: Pen, box: Box, sheet: readonly FrameBox[], current: number | null): void {
  const height = (box.height - GAP) / 2;
  const all = [0, 1].flatMap((row) => frameCells({ ...box, y: box.y + row * (height + GAP), height }, 5));
  const size = Math.round(Math.min(height * 0.31, (all[0]?.width ?? 0) * 0.48));
  for (const [index, cell] of all.entries()) {
    const frame = index + 1;
    const x = cell.x + cell.width / 2;
    const { marks, total } = sheet[index] ?? { marks: [], total: null };
    panel(pen, cell, frame === current ? COLOURS.current : COLOURS.card);
    const colour = frame === current ? COLOURS.gold : COLOURS.quiet;
    const centred = { x, colour, align: 'center' } as const;
    write(pen, String(frame), { ...centred, y: cell.y + height * 0.22, size: Math.round(size * 0.6) });
    drawMarks(pen, marks, frame, { x, y: cell.y + height * 0.56, size, pitch: size * 0.9 });
    if (total !== null)
      write(pen, String(total), { x, y: cell.y + height * 0.9, size: size - 2, align: 'center' });
  }
}

/** `count` frames from `first`, of which `current` is being bowled. */
interface FrameRange {
  first: number;
  count: number;
  current: number | null;
}

/** Frames in one line: their marks, and running totals where the box is high enough. */
export function drawStrip(
  pen: Pen,
  box: Box,
  sheet: readonly FrameBox[],
  { first, count, current }: FrameRange,
): void {
  const all = frameCells(box, count, first + count - 1 === FRAMES);
  const narrowest = all[0]?.width ?? 0;
  const hasTotals = box.height >= 60 && narrowest >= 44;
  const size = Math.round(Math.min(28, narrowest * 0.5, box.height * (hasTotals ? 0.4 : 0.7)));
  for (const [index, cell] of all.entries()) {
    const frame = first + index;
    const { marks, total } = sheet[frame - 1] ?? { marks: [], total: null };
    const x = cell.x + cell.width / 2;
    const y = cell.y + cell.height * (hasTotals ? 0.29 : 0.5) + size * 0.36;
    const isCurrent = frame === current;
    panel(pen, cell, isCurrent ? COLOURS.current : COLOURS.card, 6);
    drawMarks(pen, marks, frame, { x, y, size, pitch: size * 0.82 });
    const below = {
      x,
      y: hasTotals ? cell.y + cell.height * 0.74 + 8 : y,
      size: Math.min(size, 23),
      align: 'center',
    } as const;
    if (hasTotals && total !== null) write(pen, String(total), { ...below, colour: COLOURS.shade });
    if (marks.length === 0)
      write(pen, String(frame), { ...below, y, colour: isCurrent ? COLOURS.quiet : COLOURS.current });
  }
}

export interface SheetCard {
  /** The bowler's name, or a title in its place. */
  heading: string;
  /** Under the heading; may be empty. */
  note: string;
  score: number;
  /** Says what the big number is. */
  label: string;
  sheet: FrameBox[];
}

const MARGIN = 20;

/** The picture of /scorecard. */
export function sheetCardLayout({ heading, note, score, label, sheet }: SheetCard): Layout {
  return {
    height: 380,
    draw(pen) {
      const left = { x: MARGIN, maxWidth: 340 };
      const right = { x: WIDTH - MARGIN, align: 'right', maxWidth: 210 } as const;
      write(pen, heading, { ...left, y: note ? 56 : 78, size: 40 });
      write(pen, note, { ...left, y: 100, size: 26, colour: COLOURS.gold });
      write(pen, label, { ...right, y: 36, size: 24, colour: COLOURS.quiet });
      write(pen, String(score), { ...right, y: 102, size: 68 });
      drawSheet(pen, { x: 14, y: 120, width: WIDTH - 28, height: 246 }, sheet, null);
    },
  };
}
