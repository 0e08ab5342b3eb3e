// Reads a whole row in one style, and checks the result against any totals that were typed.

import type { Fault } from '../error.js';
import { FIRST_TURN, FRAMES, frames, PINS, rollsOf, scoreSoFar, type Turn, turnAfter } from '../scoring.js';
import {
  type Cell,
  type Grouping,
  groupingsOf,
  isNumber,
  isOneBall,
  looksLikeTotal,
  written,
} from './cells.js';
import type { Row } from './rows.js';
import { ballsIn, brokenHabits, type Style, stylesFor, type WrittenBall } from './styles.js';

/** The result of reading a line in one style, up to its first fault. */
export interface Attempt {
  balls: WrittenBall[];
  turn: Turn | null;
  runningTotals: number[];
  cellsRead: number;
  fault: Fault | null;
}

const PADDING = /^[-–—0]$/;
const PADDED_STRIKE = /^(X|10(?!0))[-–—]?0?$/;

function lacksSecondBall(turn: Turn | null): turn is Turn {
  return turn?.ball === 2 && !turn.isNewRack;
}

function missingBall({ frame, standing }: Turn, found: string): Fault {
  return { code: 'acrossFrames', frame, found, onlyBall: PINS - standing };
}

function spansFrames(balls: readonly WrittenBall[]): boolean {
  return balls[0]?.turn.frame !== balls.at(-1)?.turn.frame;
}

/** Marks that were typed together may hold several frames, but not a frame and a half. */
function overrun(balls: readonly WrittenBall[], turn: Turn | null, found: string): Fault | null {
  const frame = balls[0]?.turn.frame ?? FRAMES;
  return spansFrames(balls) && lacksSecondBall(turn) ? { code: 'acrossFrames', frame, found } : null;
}

/** A cell of several balls cannot be the second ball of the frame before it. */
function opensFrame(cell: Cell, turn: Turn, style: Style): boolean {
  if (isOneBall(cell) || style.digits === 'count' || /[^-–—\dX/FG]/.test(cell.marks)) return false;
  return turn.frame < FRAMES || Number(cell.marks[0]) > turn.standing;
}

/** Whether a cell that ends the line may stop in the middle of a later frame than it began in. */
function mayTrailOff(cell: Cell, before: readonly WrittenBall[]): boolean {
  const runsFramesTogether = before.some(({ turn, link }) => turn.ball === 1 && link !== null);
  const standsAlone = looksLikeTotal(cell) || /^\d[-–—]\d$/.test(cell.marks);
  return before.length === 0 || /[X/].$/.test(cell.marks) || (runsFramesTogether && !standsAlone);
}

/** The cells that a style expects after a ball, before the next ball. */
function fillersAfter({ turn, pins }: WrittenBall, next: Turn | null, style: Style): ('padding' | 'total')[] {
  if (next && next.ball > 1) return [];
  const hasEmptyBox = next ? turn.ball === 1 && pins === PINS : turn.ball === 2;
  return [
    ...(style.isPadded && hasEmptyBox ? (['padding'] as const) : []),
    ...(style.hasRunningTotals ? (['total'] as const) : []),
  ];
}

/** Reads a line in one style, as far as the rules of the game and the line's own borders allow. */
function read({ groups, afterBorder }: Grouping, style: Style): Attempt {
  const attempt: Attempt = { balls: [], turn: FIRST_TURN, runningTotals: [], cellsRead: 0, fault: null };
  const { balls } = attempt;
  const lastCell = groups.at(-1)?.at(-1);
  let fillers: ReturnType<typeof fillersAfter> = [];

  const readFiller = (cell: Cell, isAfterBorder: boolean): Fault | null => {
    // The tenth frame's spare box is often left out.
    if (!attempt.turn && fillers.length > 1 && !PADDING.test(cell.marks)) fillers.shift();
    const isTotal = fillers.shift() === 'total';
    if (isTotal) attempt.runningTotals.push(Number(cell.marks));
    if (isTotal ? isNumber(cell) : PADDING.test(cell.marks) && !isAfterBorder) return null;
    return { code: 'acrossFrames', frame: balls.at(-1)?.turn.frame ?? FRAMES, found: cell.marks };
  };

  const readBalls = (cell: Cell, isAfterBorder: boolean): Fault | null => {
    const { turn } = attempt;
    if (lacksSecondBall(turn) && (isAfterBorder || opensFrame(cell, turn, style)))
      return missingBall(turn, cell.marks);
    const strike =
      style.isPadded && turn?.ball === 1 && turn.frame < FRAMES && PADDED_STRIKE.exec(cell.marks);
    const found = ballsIn(strike ? { ...cell, marks: strike[1] ?? '' } : cell, turn, style);
    if (!Array.isArray(found)) return found;
    const mayStop = cell === lastCell && mayTrailOff(cell, balls);
    for (const ball of found) {
      balls.push(ball);
      attempt.turn = turnAfter(ball.turn, ball.pins);
      fillers = fillersAfter(ball, attempt.turn, style);
    }
    if (strike && strike[0] !== strike[1]) fillers = fillers.filter((filler) => filler !== 'padding');
    if (lacksSecondBall(turn) && spansFrames(found)) return missingBall(turn, cell.marks);
    return mayStop ? null : overrun(found, attempt.turn, cell.marks);
  };

  let hasLongGroups = groups.length === 1;
  for (const group of groups) {
    const first = balls.length;
    for (const cell of group) {
      // Running totals look like frames and would give false borders. They are checked separately.
      const isAfterBorder = afterBorder.has(cell) && !style.hasRunningTotals;
      attempt.fault = fillers.length > 0 ? readFiller(cell, isAfterBorder) : readBalls(cell, isAfterBorder);
      if (attempt.fault) return attempt;
      attempt.cellsRead += 1;
    }
    const mayStop = group.length === 1 || (group === groups.at(-1) && hasLongGroups);
    attempt.fault = mayStop ? null : overrun(balls.slice(first), attempt.turn, written(group));
    if (attempt.fault) return attempt;
    hasLongGroups ||= spansFrames(balls.slice(first));
  }
  return attempt;
}

/** A row read with one grouping and one style. It is legal if it has no `fault`. */
export interface Reading extends Attempt {
  row: Row;
  style: Style;
  hasBorders: boolean;
  /** The pairs in `HABITS`, and other inconsistencies, that this reading implies. */
  broken: string[];
}

const LEAST_RUNNING_TOTALS = 2;

/** A total agrees with an unfinished game if it is the score so far, or the last one on the sheet. */
export function isTotalOf(total: number, rolls: readonly number[]): boolean {
  const onSheet = frames(rolls).findLast((frame) => frame.total !== null)?.total;
  return total === scoreSoFar(rolls) || total === onSheet;
}

export function isWhole({ turn }: Reading): boolean {
  return turn === null;
}

export function statedTotal({ row, runningTotals, turn }: Reading): number | null {
  return row.total?.value ?? (turn === null ? runningTotals[FRAMES - 1] : null) ?? null;
}

export function agreesWithTotal(reading: Reading): boolean {
  const total = statedTotal(reading);
  return total === null || isTotalOf(total, rollsOf(reading.balls));
}

/**
 * The first running total that does not add up. A wrong last total is no fault: the scorecard points it out.
 */
function wrongRunningTotal({ balls, runningTotals }: Attempt): Fault | null {
  for (const [index, { total }] of frames(rollsOf(balls)).slice(0, -1).entries()) {
    const stated = runningTotals[index];
    if (total !== null && stated !== undefined && stated !== total)
      return { code: 'runningTotal', frame: index + 1, stated, total };
  }
  return null;
}

/** Numbers between frames are running totals only if some of them add up. */
function hasRunningTotals({ balls, runningTotals, turn }: Attempt): boolean {
  if (runningTotals.length < LEAST_RUNNING_TOTALS) return false;
  const sheet = frames(rollsOf(balls));
  const right = runningTotals.filter((stated, index) => stated === sheet[index]?.total);
  const last = sheet[runningTotals.length - 1]?.total ?? null;
  const endsRightly = turn === null || last === null || last === runningTotals.at(-1);
  return right.length >= LEAST_RUNNING_TOTALS && endsRightly;
}

/** A last number that disagrees with the game is its total only if it could hardly be balls. */
function isBelievable(reading: Reading): boolean {
  const { total, cells, doubt } = reading.row;
  if (doubt === 'lastResort' && !isWhole(reading)) return false;
  if (!total?.isBare) return true;
  if (agreesWithTotal(reading)) return isWhole(reading) || total.value > PINS;
  if (total.value >= 100) return isWhole(reading) || total.value <= 300;
  const isFrame = Math.floor(total.value / 10) + (total.value % 10) <= PINS && !cells.every(isOneBall);
  return isWhole(reading) && total.value > PINS && !isFrame;
}

/** Reads a row with every grouping and style. Readings that fail are returned too, with their fault. */
export function readingsOf(row: Row, stylesOf = stylesFor): Reading[] {
  if (row.cells.length === 0) return [];
  return groupingsOf(row.cells).flatMap((grouping) =>
    stylesOf(grouping.groups.flat()).flatMap((style) => {
      const attempt = read(grouping, style);
      const broken = attempt.fault ? [] : brokenHabits(attempt.balls, row.cells, style);
      const reading = { ...attempt, row, style, broken, hasBorders: grouping.groups.length > 1 };
      if (style.hasRunningTotals) {
        if (!hasRunningTotals(reading)) return [];
        reading.fault ??= wrongRunningTotal(reading);
      }
      return reading.fault || isBelievable(reading) ? [reading] : [];
    }),
  );
}
