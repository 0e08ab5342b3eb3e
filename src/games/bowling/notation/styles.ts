// The styles in which people write balls, how one cell reads in a style, and how consistent a reading is.

import type { Fault } from '../error.js';
import { type Ball, FRAMES, PINS, type Turn, turnAfter } from '../scoring.js';
import { type Cell, isNumber, isOneBall } from './cells.js';

export const MOST_BALLS = 21;

/**
 * What a dash may separate, where it is not a miss: nothing, two digits (`7-2`), any two counts
 * (`10-7-2`), any two balls (`X-7-/`), frames (`X-72-X81`), or the tenth's racks too (`X-72-X-81`).
 */
export type Dashes = 'nothing' | 'digits' | 'counts' | 'balls' | 'frames' | 'racks';

/** One meaning for each mark that can have several. A style holds for a whole line. */
export interface Style {
  /**
   * How digits are read. `count`: a cell is one ball. Otherwise each digit is a ball, except that `10` is ten
   * pins always (`tens`), only after a miss (`spares`) or never (`single`).
   */
  digits: 'count' | 'tens' | 'spares' | 'single';
  dashes: Dashes;
  /** A phone turns `--` into one long dash. */
  isLongDashDouble: boolean;
  /** A `0` or a dash fills the box of a ball that was not bowled. */
  isPadded: boolean;
  hasRunningTotals: boolean;
}

function isListOfCounts(cells: readonly Cell[]): boolean {
  // A lone digit at the very end may just be a frame that is under way.
  const lone = cells.slice(0, -1).filter(({ marks }) => /^\d$/.test(marks)).length;
  const long = cells.filter((cell) => !isOneBall(cell)).length;
  if (cells.every(isNumber)) return lone >= long;
  return lone > 0 && (long === 0 || (cells.length > MOST_BALLS && lone > long));
}

function optional(isPossible: boolean): boolean[] {
  return isPossible ? [false, true] : [false];
}

/** Every style that could make a difference to these cells, the plainest first. */
export function stylesFor(cells: readonly Cell[]): Style[] {
  const has = (pattern: RegExp): boolean => cells.some(({ marks }) => pattern.test(marks));
  const eitherTen: Style['digits'][] = has(/10/) ? ['tens', 'single'] : ['single'];
  if (has(/X/) && has(/[-0FG]10/)) eitherTen.push('spares');
  const allDigits: Style['digits'][] = isListOfCounts(cells) ? ['count'] : eitherTen;
  const allDashes: Dashes[] = has(/.[-–—].|.[–—]/)
    ? ['nothing', 'digits', 'counts', 'balls', 'frames', 'racks']
    : ['nothing'];
  const totals = cells.filter((cell) => isNumber(cell) && !isOneBall(cell));
  return optional(totals.length > 0).flatMap((hasRunningTotals) =>
    optional(has(/^((X|10)?[-–—]0?|X?0)$/)).flatMap((isPadded) =>
      optional(has(/[–—]/)).flatMap((isLongDashDouble) =>
        allDashes.flatMap((dashes) =>
          allDigits.map((digits) => ({ digits, dashes, isLongDashDouble, isPadded, hasRunningTotals })),
        ),
      ),
    ),
  );
}

/** Only the styles that spreadsheets use, which keeps it quick to try many ranges of columns. */
export function spreadsheetStylesFor(cells: readonly Cell[]): Style[] {
  return stylesFor(cells).filter(
    ({ dashes, isLongDashDouble, hasRunningTotals }) =>
      (dashes === 'nothing' || dashes === 'counts') && !isLongDashDouble && !hasRunningTotals,
  );
}

/** A ball, with how it was written. */
export interface WrittenBall extends Ball {
  mark: string;
  turn: Turn;
  /** What stands between this ball and the one before it in its cell. Null for a cell's first ball. */
  link: 'dash' | 'nothing' | null;
}

function isCount(mark: string): boolean {
  return /^[\dFG]/.test(mark);
}

function isFrameBorder(turn: Turn | null, dashes: Dashes): boolean {
  return dashes === 'frames' ? turn?.ball === 1 : dashes === 'racks' && turn?.isNewRack === true;
}

/** Whether the unread marks start with a dash that only separates. */
function startsWithLink(rest: string, last: WrittenBall, turn: Turn | null, dashes: Dashes): boolean {
  if (!/^-./.test(rest)) return false;
  const isBetweenCounts = isCount(last.mark) && isCount(rest.slice(1));
  if (dashes === 'digits') return isBetweenCounts && last.mark !== '10';
  if (dashes === 'counts') return isBetweenCounts;
  return dashes === 'balls' || isFrameBorder(turn, dashes);
}

/**
 * Where one cell holds several frames, separating dashes must be used throughout, or any miss could be one.
 */
function isLinkedEvenly(balls: readonly WrittenBall[], dashes: Dashes): boolean {
  const later = balls.slice(1);
  if (balls[0]?.turn.frame === balls.at(-1)?.turn.frame) return true;
  if (later.every(({ link }) => link === 'nothing')) return true;
  const needsDash = ({ turn, mark }: WrittenBall): boolean =>
    dashes === 'digits' ||
    dashes === 'counts' ||
    (dashes === 'balls' && mark !== '/') ||
    isFrameBorder(turn, dashes);
  return later.every((ball) => ball.link === 'dash' || !needsDash(ball));
}

function markAt(rest: string, turn: Turn | null, { digits }: Style): string {
  if (digits === 'count' && /^\d+$/.test(rest)) return rest;
  const allowsTen = digits === 'tens' || (digits === 'spares' && turn?.isNewRack === false);
  if (allowsTen && rest.startsWith('10') && turn?.standing === PINS) return '10';
  return String.fromCodePoint(rest.codePointAt(0) ?? 0);
}

function pinsFor(mark: string, { frame, standing, isNewRack }: Turn): number | Fault {
  if (mark === 'X') return isNewRack ? PINS : { code: 'lateStrike', frame };
  if (mark === '/') return isNewRack ? { code: 'earlySpare', frame } : standing;
  const pins = Number(mark) || 0;
  if (pins > PINS) return { code: 'notPins', frame, found: mark };
  return pins > standing ? { code: 'tooManyPins', frame, pins, standing } : pins;
}

/** The balls of one cell, from the turn at which it starts. */
export function ballsIn(cell: Cell, start: Turn | null, style: Style): WrittenBall[] | Fault {
  const marks = cell.marks.replace(/[–—]/g, style.isLongDashDouble ? '--' : '-');
  const balls: WrittenBall[] = [];
  let turn = start;
  // Counts the marks other than dashes, whose number depends on the style.
  const signAt = (text: string, at: number): number => text.slice(0, at).replace(/[-–—]/g, '').length;
  const splits = cell.splits
    .filter((at) => /\d/.test(cell.marks[at] ?? ''))
    .map((at) => signAt(cell.marks, at));
  for (let at = 0; at < marks.length; ) {
    const last = balls.at(-1);
    const link = last
      ? startsWithLink(marks.slice(at), last, turn, style.dashes)
        ? 'dash'
        : 'nothing'
      : null;
    if (link === 'dash') at += 1;
    const mark = markAt(marks.slice(at), turn, style);
    if (!/^[-\dX/FG]/.test(mark)) return { code: 'unknownMark', frame: turn?.frame ?? FRAMES, found: mark };
    if (!turn) return { code: 'gameOver', frame: FRAMES };
    const pins = pinsFor(mark, turn);
    if (typeof pins !== 'number') return pins;
    const canSplit = turn.isNewRack && pins > 0 && pins < PINS - 1;
    const isSplit = canSplit && splits.length > 0 && splits.includes(signAt(marks, at));
    balls.push({ pins, isSplit, isFoul: mark === 'F', mark, turn, link });
    turn = turnAfter(turn, pins);
    at += mark.length;
  }
  if (isLinkedEvenly(balls, style.dashes)) return balls;
  return { code: 'acrossFrames', frame: start?.frame ?? FRAMES, found: cell.marks };
}

type Way = (ball: WrittenBall, before: WrittenBall | undefined) => boolean;

const dashForMiss: Way = ({ mark }) => mark === '-';
const betweenCounts: Way = ({ mark }, before) => isCount(mark) && isCount(before?.mark ?? '');

const dashBesideMark: Way = (ball, before) => ball.link === 'dash' && !betweenCounts(ball, before);
const dashBetweenCounts: Way = (ball, before) => ball.link === 'dash' && betweenCounts(ball, before);

/**
 * Pairs of ways to write the same thing. People keep to one way, so a reading that needs both is unlikely.
 */
const HABITS: Record<string, [Way, Way]> = {
  strike: [({ mark }) => mark === 'X', ({ mark, turn }) => mark === '10' && turn.isNewRack],
  spare: [
    ({ mark }) => mark === '/',
    ({ mark, pins, turn }) => mark !== '/' && !turn.isNewRack && pins === turn.standing && pins < PINS,
  ],
  miss: [dashForMiss, ({ mark }) => mark === '0'],
  secondBall: [
    (ball, before) => !ball.turn.isNewRack && ball.link === 'nothing' && betweenCounts(ball, before),
    ({ turn, link }) => !turn.isNewRack && link !== 'nothing',
  ],
};

/** The habits that the writer would have broken, had they meant these balls. */
export function brokenHabits(balls: readonly WrittenBall[], cells: readonly Cell[], style: Style): string[] {
  const isUsed = (way: Way): boolean => balls.some((ball, at) => way(ball, balls[at - 1]));
  const has = (dash: RegExp): boolean => cells.some(({ marks }) => dash.test(marks));
  const broken = Object.entries(HABITS).flatMap(([habit, ways]) => (ways.every(isUsed) ? [habit] : []));
  // Whoever writes a miss as a dash puts no dash beside X, / or a miss, unless dashes run all through.
  const isDashedThrough = cells.length === 1 && isUsed(dashBetweenCounts);
  if (isUsed(dashForMiss) && isUsed(dashBesideMark) && !isDashedThrough) broken.push('dashBesideMark');
  if (!style.isLongDashDouble && has(/-/) && has(/[–—]/)) broken.push('dashLength');
  // Phones turn two hyphens into an em dash, not an en dash.
  if (style.isLongDashDouble && has(/–/)) broken.push('enDash');
  return broken;
}
