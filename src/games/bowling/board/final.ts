import type { Text } from '../../../text/index.js';
import { codeBlock, lines } from '../../../text/markdown.js';
import { nameAt } from '../../../text/names.js';
import type { Outcome, Seat } from '../../game.js';
import type { ViewContext } from '../../view.js';
import { outcome, ranked, totalAt } from '../standings.js';
import { wholeSheetLines } from '../sheet.js';
import { type BowlingState, bowlerAt, MAX_BOWLERS } from '../state.js';
import { callOf, fateOf, hidesThrows, shortNames } from './commentary.js';
import { footnote, patternName } from './notes.js';
import { pinsGivenLine } from './pins-given.js';
import { lastBalls, shownSeats } from './running.js';
import { fitted, sheetRows } from './table.js';

/** From 1, and shared by equal scores. Null for someone who withdrew, and in a roll-off. */
export function placeOf(state: BowlingState, seat: Seat): number | null {
  if (state.rollOff || bowlerAt(state, seat).hasWithdrawn) return null;
  const score = totalAt(state, seat);
  return (
    1 +
    state.bowlers.filter(({ hasWithdrawn }, other) => !hasWithdrawn && totalAt(state, other) > score).length
  );
}

function ranking(state: BowlingState, seats: readonly Seat[], { text, names }: ViewContext): string[] {
  const short = shortNames(names);
  return seats.map((seat) => {
    const place = placeOf(state, seat);
    const note = fateOf(state, seat, text) ?? callOf(state, seat, text);
    const entry = [nameAt(short, seat).markdown, `**${totalAt(state, seat)}**`, note]
      .filter(Boolean)
      .join(' · ');
    return place ? `**${place}.** ${entry}` : entry;
  });
}

/** The results and the sheet, as text. A board has less `room` for it than a page. */
export function finalSheet(state: BowlingState, context: ViewContext, room: 'board' | 'page'): string {
  const hasResult = outcome(state) !== null;
  const seats = hasResult ? ranked(state).slice(0, MAX_BOWLERS) : shownSeats(state);
  const results =
    hasResult && seats.length > 1
      ? ranking(state, seats, context)
      : [lastBalls(state, context, !hidesThrows(context) && (room === 'page' || seats.length === 1))];
  const all = state.rollOff ? [] : sheetRows(state, seats, context);
  const rows = room === 'board' ? fitted(all) : all;
  return lines(
    ...results,
    rows.length > 0 && codeBlock(wholeSheetLines(rows, context.text('bowling-splitKey'))),
  );
}

/** Beside a picture, a duel's two scores are still worth having as text. */
function duelScores(state: BowlingState, { names }: ViewContext): string {
  const short = shortNames(names);
  return ranked(state)
    .map((seat) => `${nameAt(short, seat).markdown} **${totalAt(state, seat)}**`)
    .join(' · ');
}

export function finalBody(state: BowlingState, context: ViewContext): string {
  const { text, hasPicture } = context;
  const hasBegun = state.bowlers.some(({ leaves }) => leaves.length > 0);
  const oil = hidesThrows(context) ? text('bowling-oil-secret') : null;
  return lines(
    hasBegun && !hasPicture && finalSheet(state, context, 'board'),
    hasBegun && hasPicture && state.bowlers.length === 2 && duelScores(state, context),
    pinsGivenLine(state, context),
    footnote(state, text, patternName(state, text), oil),
  );
}

export function verdict(state: BowlingState, { winners }: Outcome, text: Text): string {
  const finishers = state.bowlers.flatMap(({ hasWithdrawn }, seat) =>
    hasWithdrawn ? [] : totalAt(state, seat),
  );
  const [top, second] = finishers.sort((a, b) => b - a);
  if (top === undefined) return text('bowling-verdicts-nobodyLeft');
  if (state.rollOff) return text('bowling-verdicts-rollOff', { through: winners.length });
  if (second === undefined) return text('bowling-verdicts-alone', { score: top });
  return top === second
    ? text('bowling-verdicts-tied', { score: top })
    : text('bowling-verdicts-won', { score: top, second });
}
