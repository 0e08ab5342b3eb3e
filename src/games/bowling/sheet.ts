// The score sheet as marks and running totals, and as monospace text.

import { TAG_WIDTH } from '../../text/names.js';
import { type Rack, ROWS, stands } from './pins.js';
import { type Ball, FIRST_TURN, FRAMES, frames, rollsOf, type Turn, turnAfter } from './scoring.js';

export interface Mark {
  /** X, /, -, F or a digit. */
  symbol: string;
  isSplit: boolean;
}

export interface FrameBox {
  marks: Mark[];
  /** Null until the frame's bonus is known. */
  total: number | null;
}

/** As many frames as fit across a phone. */
const FRAMES_ACROSS = 5;

function symbolOf({ pins, isFoul }: Ball, turn: Turn | null): string {
  if (pins === turn?.standing) return turn.isNewRack ? 'X' : '/';
  if (isFoul) return 'F';
  return pins === 0 ? '-' : String(pins);
}

/** The marks and running total of each frame that has begun. */
export function sheetOf(balls: readonly Ball[]): FrameBox[] {
  let turn: Turn | null = FIRST_TURN;
  const marks = balls.map((ball): Mark => {
    const symbol = symbolOf(ball, turn);
    turn = turnAfter(turn, ball.pins);
    return { symbol, isSplit: ball.isSplit === true };
  });
  return frames(rollsOf(balls)).map((frame) => ({
    marks: marks.splice(0, frame.balls.length),
    total: frame.total,
  }));
}

/** A frame's marks as text. A split gets an `s`, because brackets would run into the next cell. */
export function written({ marks }: FrameBox): string {
  return marks.map(({ symbol, isSplit }) => (isSplit ? `s${symbol}` : symbol)).join('');
}

export interface SheetRow {
  /** Left out when there is only one bowler. */
  tag?: string;
  sheet: readonly FrameBox[];
  hidesTotals?: boolean;
}

/** Five frames from `firstFrame` as monospace lines: their numbers, then each bowler's marks and totals. */
function fiveFrames(rows: readonly SheetRow[], firstFrame: number): string[] {
  const numbers = Array.from({ length: FRAMES_ACROSS }, (_, index) => firstFrame + index);
  const margin = rows.some(({ tag }) => tag !== undefined) ? TAG_WIDTH : 0;
  const [width, tenthExtra] = margin > 0 ? [4, 1] : [5, 2];
  const line = (label: string, cell: (frame: number) => string, fill = ' '): string =>
    label.padEnd(margin, fill) +
    numbers
      .map((frame) => cell(frame).padStart(frame === FRAMES ? width + tenthExtra : width, fill))
      .join('');
  return [
    line('', String, '_'),
    ...rows.flatMap(({ tag = '', sheet, hidesTotals }) => [
      line(tag, (frame) => written(sheet[frame - 1] ?? { marks: [], total: null })),
      ...(hidesTotals ? [] : [line('', (frame) => String(sheet[frame - 1]?.total ?? ''))]),
    ]),
  ];
}

function showsSplit(rows: readonly SheetRow[], firstFrame: number): boolean {
  return rows.some(({ sheet }) =>
    sheet.slice(firstFrame - 1).some(({ marks }) => marks.some(({ isSplit }) => isSplit)),
  );
}

/** The five frames up to the one that is being bowled, and a line that is blank or explains a split's `s`. */
export function latestSheetLines(rows: readonly SheetRow[], splitKey: string): string[] {
  const first = Math.max(FRAMES_ACROSS, ...rows.map(({ sheet }) => sheet.length)) - FRAMES_ACROSS + 1;
  return [...fiveFrames(rows, first), showsSplit(rows, first) ? splitKey : ''];
}

/** Both halves of the sheet, or only the first until someone has bowled in the second. */
export function wholeSheetLines(rows: readonly SheetRow[], splitKey: string): string[] {
  const hasSecondHalf = rows.some(({ sheet }) => sheet.length > FRAMES_ACROSS);
  const lines = [...fiveFrames(rows, 1), ...(hasSecondHalf ? fiveFrames(rows, FRAMES_ACROSS + 1) : [])];
  return showsSplit(rows, 1) ? [...lines, splitKey] : lines;
}

/** The deck as the bowler sees it, with a dot for each pin that is down. */
export function deckLines(rack: Rack): string[] {
  return ROWS.toReversed().map(
    (pins, indent) =>
      '  '.repeat(indent + 2) + pins.map((pin) => (stands(rack, pin) ? pin : '.')).join('   '),
  );
}
