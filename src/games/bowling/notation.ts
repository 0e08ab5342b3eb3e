// Reads a typed score line, such as `X 7/ 9-` or `10,7,3,9,0`. People write these in many ways, so the line
// is read in every way that it could be meant, and the readings are compared.
//
// 1. notation/rows.ts separates the balls from a name in front and a total behind.
// 2. notation/cells.ts cuts the balls into cells, and groups the cells into frames.
// 3. notation/styles.ts lists what the marks could mean, such as a dash being a miss or a separator.
// 4. notation/readings.ts reads each grouping in each style.
// 5. This file chooses the likeliest legal reading. If two games remain, it throws rather than guess.

import { BowlingError, type Doubt, type Fault, MAX_LINE_LENGTH } from './error.js';
import { looksLikeTotal } from './notation/cells.js';
import { agreesWithTotal, isWhole, type Reading, readingsOf, statedTotal } from './notation/readings.js';
import { nameIn, type Row, rowsOf, scoreOnly, wideRowsOf } from './notation/rows.js';
import { spreadsheetStylesFor } from './notation/styles.js';
import { type Ball, FRAMES, nextTurn, PINS, rollsOf, score } from './scoring.js';

type Preference = (reading: Reading, rivals: readonly Reading[]) => boolean;

function addsUp(reading: Reading): boolean {
  return statedTotal(reading) !== null && agreesWithTotal(reading);
}

function breaksFewestHabits({ broken }: Reading, rivals: readonly Reading[]): boolean {
  return !rivals.some(
    ({ broken: fewer }) => fewer.length < broken.length && fewer.every((habit) => broken.includes(habit)),
  );
}

/**
 * The tie-breaks between legal readings, strongest first. Each drops the readings that fail it, unless all
 * do.
 */
const PREFERENCES: Preference[] = [
  // A last number that is the score of a whole game is its total.
  (reading, rivals) => addsUp(reading) || !rivals.some((rival) => isWhole(rival) && addsUp(rival)),
  // The first ball of a whole game is not the end of a name.
  ({ row }, rivals) => !row.doubt || !rivals.some((rival) => !rival.row.doubt && isWhole(rival)),
  ({ row }) => row.doubt !== 'lastResort',
  agreesWithTotal,
  // Where spaces or commas separate the frames, a dash that can be a miss is a miss.
  ({ row, style }) =>
    style.dashes === 'nothing' || row.cells.length === 1 || row.cells.some(({ marks }) => marks === '0-10'),
  breaksFewestHabits,
  // A number that can be read as balls is not a total.
  ({ row, style }) => !row.total?.isBare && !style.hasRunningTotals,
  // A 0 after a strike is a ball, not padding, unless frame borders or a whole game suggest otherwise.
  (reading) => !reading.style.isPadded || reading.hasBorders || isWhole(reading),
];

/** The different games that the line may still mean after all tie-breaks. */
function likeliest(readings: readonly Reading[]): Reading[] {
  const left = PREFERENCES.reduce((rivals, prefers) => {
    const preferred = rivals.length > 1 ? rivals.filter((reading) => prefers(reading, rivals)) : rivals;
    return preferred.length > 0 ? preferred : rivals;
  }, readings);
  const games = left.map(({ balls }) => rollsOf(balls).join());
  return left.filter((_, index) => games.indexOf(games[index] ?? '') === index);
}

function doubtBetween(one: Reading, other: Reading): Doubt | 'ten' {
  if (one.row.front !== other.row.front) return 'name';
  if (one.style.isLongDashDouble !== other.style.isLongDashDouble) return 'longDash';
  if (one.style.dashes !== other.style.dashes) return 'dash';
  if (one.style.isPadded !== other.style.isPadded) return 'padding';
  return one.style.digits === other.style.digits ? 'columns' : 'ten';
}

function ambiguity(one: Reading, other: Reading): Fault {
  const [first, second] = [rollsOf(one.balls), rollsOf(other.balls)];
  const fork = first.findIndex((pins, index) => pins !== second[index]);
  const frame = nextTurn(fork < 0 ? first : first.slice(0, fork))?.frame ?? FRAMES;
  const doubt = doubtBetween(one, other);
  if (doubt !== 'ten') return { code: 'twoReadings', frame, doubt, readings: [first, second] };
  const [asStrike, asOneAndMiss] = first[fork] === PINS ? [first, second] : [second, first];
  return { code: 'ambiguous', frame, asStrike, asOneAndMiss };
}

/**
 * The fault to report when no reading is legal: that of the one which got furthest, as its style is
 * likeliest.
 */
function realFault(failures: readonly Reading[]): Fault {
  const reach = ({ cellsRead, fault }: Reading): number[] => [
    cellsRead,
    // Any wrong style runs across frames, so another fault in the same cell says more.
    fault?.code === 'acrossFrames' && fault.onlyBall === undefined ? 0 : 1,
    fault && 'frame' in fault ? fault.frame : 0,
  ];
  const [furthest] = failures.toSorted((one, other) => {
    const ahead = reach(other);
    return reach(one).reduce((order, own, nth) => order || (ahead[nth] ?? 0) - own, 0);
  });
  if (!furthest?.fault) return { code: 'empty' };
  const [first, second] = furthest.row.cells;
  const isNoBall =
    first && (looksLikeTotal(first) || (furthest.fault.code === 'notPins' && furthest.cellsRead === 0));
  const startsWithScore = isNoBall && second && furthest.row.front !== '';
  return startsWithScore ? { code: 'otherColumns', stated: Number(first.marks) } : furthest.fault;
}

/** All that a score line says. */
export interface ScoreLine {
  balls: Ball[];
  /** As it was typed, so not yet safe to show. */
  name: string | null;
  /** The total that was typed, which may be wrong. */
  total: number | null;
}

/** The whole games in a row of many columns whose score stands in another of them. */
function provenByScore(row: Row): Reading[] {
  return wideRowsOf(row).flatMap((wide) =>
    readingsOf(wide, spreadsheetStylesFor).filter(
      (reading) => !reading.fault && isWhole(reading) && wide.numbers.includes(score(rollsOf(reading.balls))),
    ),
  );
}

/** Throws a `BowlingError` unless the line means exactly one game. */
export function parseLine(text: string): ScoreLine {
  if (typeof text !== 'string') throw new BowlingError({ code: 'notText' });
  if (text.length > MAX_LINE_LENGTH) throw new BowlingError({ code: 'tooLong' });
  const rows = rowsOf(text);
  const stated = rows.map(scoreOnly).find(Boolean);
  if (stated) throw new BowlingError({ code: 'totalOnly', stated });
  const readings = rows.flatMap((row) => readingsOf(row));
  const legal = readings.filter(({ fault }) => !fault);
  const [reading, rival] = likeliest(legal.length > 0 ? legal : rows.slice(0, 1).flatMap(provenByScore));
  if (!reading) throw new BowlingError(realFault(readings.filter(({ row }) => row.doubt !== 'lastResort')));
  if (rival) throw new BowlingError(ambiguity(reading, rival));
  return {
    balls: reading.balls.map(({ pins, isSplit, isFoul }) => ({ pins, isSplit, isFoul })),
    name: nameIn(reading.row.front),
    total: statedTotal(reading),
  };
}

/** The pins felled by each ball of a score line, whole or unfinished. Throws rather than guess. */
export function parse(text: string): number[] {
  // A program that passes two digits means a frame, where a person may as well mean a total.
  return rollsOf(
    parseLine(typeof text === 'string' ? text.replace(/^\s*(?!10)(\d)(\d)\s*$/, '$1 $2') : text).balls,
  );
}
