import type { Text } from '../../../text/index.js';
import { codeBlock, lines } from '../../../text/markdown.js';
import { nameAt, TAG_WIDTH } from '../../../text/names.js';
import type { Seat } from '../../game.js';
import type { ViewContext } from '../../view.js';
import { FULL_RACK } from '../pins.js';
import { ballGroupsOf, cutOf, ranked, totalAt, thrownBy } from '../rules.js';
import { deckLines, latestSheetLines, type SheetRow, sheetOf, wholeSheetLines } from '../sheet.js';
import { type BowlingState, bowlerAt, MAX_BOWLERS, progressAt } from '../state.js';
import {
  boldName,
  buttonIn,
  callOf,
  fateOf,
  firstBallsOf,
  isCompany,
  labelOf,
  offsetOf,
  phrases,
  resultOf,
  shortNames,
  throwLine,
} from './commentary.js';
import { runningNote } from './notes.js';

export function sheetRows(state: BowlingState, seats: readonly Seat[], { names }: ViewContext): SheetRow[] {
  return seats.map((seat) => ({
    tag: state.bowlers.length > 1 ? nameAt(names, seat).tag : undefined,
    sheet: sheetOf(progressAt(state, seat).balls),
  }));
}

/** Everyone in seat order, or at a larger table than a board can show, those who matter most. */
export function shownSeats(state: BowlingState): Seat[] {
  const seats = [...state.bowlers.keys()];
  return seats.length > MAX_BOWLERS ? ranked(state).slice(0, MAX_BOWLERS) : seats;
}

/** A line for each: the score, the last ball and what it left. */
export function lastBalls(state: BowlingState, { text, names }: ViewContext, showsThrows = true): string {
  const told = (seat: Seat): string[] => [
    showsThrows ? throwLine(state, seat, text) : '',
    resultOf(state, seat, text),
  ];
  if (state.bowlers.length === 1) return fateOf(state, 0, text) ?? lines(...told(0));
  const short = shortNames(names);
  const lineOf = (seat: Seat): string =>
    phrases(
      boldName(short, seat),
      `(${totalAt(state, seat)})`,
      fateOf(state, seat, text) ?? phrases(...told(seat)),
    );
  return lines(...shownSeats(state).map(lineOf));
}

/** One short line each, so that the board keeps its height. */
function duelLines(state: BowlingState, { text, names }: ViewContext): string[] {
  const short = shortNames(names);
  return state.bowlers.map((_, seat) => {
    const ball = thrownBy(state, seat).at(-1);
    const told =
      ball &&
      phrases(
        isCompany(state) && buttonIn(ball.shot),
        callOf(state, seat, text) ?? text('bowling-pins', { pins: ball.pins }),
      );
    return phrases(boldName(short, seat), fateOf(state, seat, text) ?? told);
  });
}

/** The last step in counts, since the picture has each bowler's part in it. */
function crowdLines(state: BowlingState, { text }: ViewContext): string[] {
  if (state.rollOff) {
    const { through, tied } = cutOf(state, state.rollOff.places);
    return [
      text('bowling-rollOff-standing', {
        bowlers: tied.length,
        places: state.rollOff.places - through.length,
      }),
    ];
  }
  const cleared = (ballGroupsOf(state).at(-1)?.balls ?? []).filter(({ leave }) => leave === 0);
  const strikes = cleared.filter(({ turn }) => turn.isNewRack).length;
  const spares = cleared.length - strikes;
  const counts = [
    strikes > 0 && text('bowling-crowd-strikes', { strikes }),
    spares > 0 && text('bowling-crowd-spares', { spares }),
  ];
  return [counts.filter(Boolean).join(' · ') || text('bowling-crowd-nothing')];
}

/** Only for a lone person: in company, each bowler's line lists the pins. */
function leaveLines(state: BowlingState): string[] {
  const [seat, ...others] = state.bowlers.flatMap(({ isComputer, hasWithdrawn }, each) =>
    isComputer || hasWithdrawn ? [] : [each],
  );
  if (seat === undefined || others.length > 0) return [];
  const { turn, rack } = progressAt(state, seat);
  return turn && rack !== FULL_RACK ? ['', ...deckLines(rack)] : [];
}

/** What the marks on the pictured lane show. */
function firstBallLines(state: BowlingState, names: ViewContext['names'], text: Text): string[] {
  const isAlone = state.bowlers.length === 1;
  const rows = shownSeats(state).flatMap((seat) => {
    const balls = firstBallsOf(state, seat);
    if (bowlerAt(state, seat).hasWithdrawn || balls.length === 0) return [];
    if (isAlone) return balls.map((ball) => `${labelOf(ball).padEnd(3)} ${offsetOf(ball.missCm, text)}`);
    const cells = balls.map((ball) => {
      const direction = ['←', '=', '→'][Math.sign(ball.missCm) + 1];
      return `${labelOf(ball).padEnd(3)}${direction}${Math.abs(ball.missCm)}`.padEnd(6);
    });
    return [[nameAt(names, seat).tag.padEnd(TAG_WIDTH), ...cells].join('|')];
  });
  if (rows.length === 0) return [];
  return [
    '',
    text('bowling-firstBalls-heading'),
    ...rows,
    ...(isAlone ? [] : [text('bowling-firstBalls-key')]),
  ];
}

/** Everything monospace shares one block, because each further block costs a phone two lines. */
function textBoard(state: BowlingState, context: ViewContext): string {
  const rows = state.rollOff ? [] : sheetRows(state, shownSeats(state), context);
  // In company, the whole sheet would push the buttons off a phone's screen.
  const sheet =
    rows.length > 0
      ? (rows.length === 1 ? wholeSheetLines : latestSheetLines)(rows, context.text('bowling-splitKey'))
      : [];
  const block = [...sheet, ...leaveLines(state), ...firstBallLines(state, context.names, context.text)];
  return lines(
    lastBalls(state, context),
    runningNote(state, context),
    block.length > 0 && codeBlock(block.slice(block[0] === '' ? 1 : 0)),
  );
}

/** The picture shows which pins stand, so one line will do. */
function soloLines(state: BowlingState, { text }: ViewContext): string[] {
  const call = callOf(state, 0, text);
  return [call ? `**${call}**` : resultOf(state, 0, text)];
}

export function runningBody(state: BowlingState, context: ViewContext): string {
  if (!context.hasPicture) return textBoard(state, context);
  const person = state.bowlers.findIndex(({ isComputer }) => !isComputer);
  const newsOf = [soloLines, duelLines][state.bowlers.length - 1] ?? crowdLines;
  return lines(
    person >= 0 && !isCompany(state) && throwLine(state, person, context.text),
    ...newsOf(state, context),
    runningNote(state, context),
  );
}
