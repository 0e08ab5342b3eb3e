import { lines } from '../../../text/markdown.js';
import type { Seat } from '../../game.js';
import type { ViewContext } from '../../view.js';
import { ballGroupsOf, cutOf, thrownBy } from '../rules.js';
import { ranked, totalAt } from '../standings.js';
import { type BowlingState, MAX_BOWLERS } from '../state.js';
import {
  boldName,
  buttonIn,
  callOf,
  fateOf,
  isCompany,
  phrases,
  resultOf,
  shortNames,
  throwLine,
} from './commentary.js';
import { loneSeat, runningNote } from './notes.js';
import { textTable } from './table.js';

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
function crowdLines(state: BowlingState, { text, names }: ViewContext): string[] {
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
  const [only] = cleared;
  if (only && cleared.length === 1)
    return [phrases(boldName(shortNames(names), only.seat), callOf(state, only.seat, text))];
  const strikes = cleared.filter(({ turn }) => turn.isNewRack).length;
  const spares = cleared.length - strikes;
  const counts = [
    strikes > 0 && text('bowling-crowd-strikes', { strikes }),
    spares > 0 && text('bowling-crowd-spares', { spares }),
  ];
  return [counts.filter(Boolean).join(' · ') || text('bowling-crowd-nothing')];
}

/** The picture shows which pins stand, so one line will do. */
function soloLines(state: BowlingState, { text }: ViewContext): string[] {
  const call = callOf(state, 0, text);
  return [call ? `**${call}**` : resultOf(state, 0, text)];
}

export function runningBody(state: BowlingState, context: ViewContext): string {
  const seat = loneSeat(state);
  const { length } = state.bowlers;
  const ownThrow = seat !== null && throwLine(state, seat, context.text);
  if (!context.hasPicture) {
    return lines(
      length === 1 && `${boldName(shortNames(context.names), 0)} (${totalAt(state, 0)})`,
      ownThrow,
      seat !== null && resultOf(state, seat, context.text),
      state.rollOff && lines(...crowdLines(state, context)),
      runningNote(state, context),
      textTable(state, shownSeats(state), context),
    );
  }
  const newsOf = [soloLines, duelLines][length - 1] ?? crowdLines;
  return lines(ownThrow, ...newsOf(state, context), runningNote(state, context));
}
