// What a text board shows in place of the picture. It has the same number of lines all game, so that the
// buttons below it stay where they are.

import type { Text } from '../../../text/index.js';
import { codeBlock } from '../../../text/markdown.js';
import { clip, nameAt, TAG_WIDTH } from '../../../text/names.js';
import type { Seat } from '../../game.js';
import type { ViewContext } from '../../view.js';
import { FULL_RACK, pinsOf } from '../pins.js';
import { totalAt } from '../standings.js';
import { deckLines, latestSheetLines, type SheetRow, sheetOf } from '../sheet.js';
import { type BowlingState, progressAt } from '../state.js';
import { FIRST_BALLS_SHOWN, fateOf, firstBallsOf, labelOf, offsetOf, phrases } from './commentary.js';

/** The most bowlers for whom a phone has room for running totals, and for a sheet at all. */
const MOST_WITH_TOTALS = 2;
const MOST_WITH_SHEET = 4;
/** A phone shows 27 characters, and a ball's picture is as wide as two. */
const LINE_LENGTH = 26;
/** Characters that take up two cells. */
const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu;

export function sheetRows(state: BowlingState, seats: readonly Seat[], { names }: ViewContext): SheetRow[] {
  return seats.map((seat) => ({
    tag: state.bowlers.length > 1 ? nameAt(names, seat).tag : undefined,
    sheet: sheetOf(progressAt(state, seat).balls),
  }));
}

/** As much of the sheet as a board has room for. Details has all of it. */
export function fitted(rows: readonly SheetRow[]): SheetRow[] {
  if (rows.length > MOST_WITH_SHEET) return [];
  return rows.map((row) => ({ ...row, hidesTotals: rows.length > MOST_WITH_TOTALS }));
}

/** What a bowler needs for the next ball: the pins that stand, or else where their last first ball arrived. */
function outlook(state: BowlingState, seat: Seat, text: Text): string | undefined {
  const { turn, rack } = progressAt(state, seat);
  const pins = pinsOf(rack);
  if (turn && rack !== FULL_RACK)
    return text('bowling-facing', { pins: pins.join('-'), howMany: pins.length });
  const last = firstBallsOf(state, seat).at(-1);
  return last && offsetOf(last.missCm, text);
}

/** Each bowler's score, the marks of their latest frame if there is no sheet to show them, and what is next. */
function bowlerLines(state: BowlingState, seats: readonly Seat[], { names, text }: ViewContext): string[] {
  const showsMarks = seats.length > MOST_WITH_SHEET && !state.rollOff;
  return seats.map((seat) => {
    const frame = showsMarks ? sheetOf(progressAt(state, seat).balls).at(-1) : undefined;
    const marks = frame?.marks.map(({ symbol }) => symbol) ?? [];
    return phrases(
      nameAt(names, seat).tag.padEnd(TAG_WIDTH),
      String(totalAt(state, seat)).padStart(3),
      showsMarks && marks.join('').padEnd(2),
      fateOf(state, seat, text) ?? outlook(state, seat, text),
    );
  });
}

function soloLines(state: BowlingState, text: Text): string[] {
  const balls = firstBallsOf(state, 0)
    .slice(-FIRST_BALLS_SHOWN)
    .map((ball) => `${labelOf(ball)} ${offsetOf(ball.missCm, text)}`);
  return [
    text('bowling-firstBalls-heading'),
    ...Array.from({ length: FIRST_BALLS_SHOWN }, (_, index) => balls[index] ?? ''),
    ...deckLines(progressAt(state, 0).rack),
  ];
}

function fitLine(line: string): string {
  return clip(line, LINE_LENGTH - (line.match(WIDE)?.length ?? 0));
}

/** It is all one block, because each further block costs a phone two lines. */
export function textTable(state: BowlingState, seats: readonly Seat[], context: ViewContext): string {
  const rows = state.rollOff ? [] : fitted(sheetRows(state, seats, context));
  const sheet = rows.length > 0 ? latestSheetLines(rows, context.text('bowling-splitKey')) : [];
  const rest = seats.length === 1 ? soloLines(state, context.text) : bowlerLines(state, seats, context);
  return codeBlock([...sheet, ...rest.map(fitLine)]);
}
