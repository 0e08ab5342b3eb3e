import { drawingOf } from '../../../pictures/drawing.js';
import { nameAt } from '../../../text/names.js';
import type { Seat } from '../../game.js';
import type { Picture, ViewContext } from '../../view.js';
import { type AlleyScene, alleyLayout, type BowlerPanel, standingsLayout } from '../drawings/alley.js';
import { openingLayout } from '../drawings/opening.js';
import { type Flight, replayOf } from '../drawings/replay.js';
import { FULL_RACK, pinsOf } from '../pins.js';
import { deliveryOf, dueNow, styleOf, thrownBy } from '../rules.js';
import { outcome, ranked, totalAt } from '../standings.js';
import { type FrameBox, sheetOf } from '../sheet.js';
import { type BowlingState, bowlerAt, MAX_BOWLERS, progressAt } from '../state.js';
import { AIMS } from '../throws.js';
import {
  ARROWS,
  callOf,
  FIRST_BALLS_SHOWN,
  fateOf,
  firstBallsOf,
  hidesThrows,
  isCompany,
} from './commentary.js';
import { placeOf } from './final.js';
import { shownSeats } from './running.js';

function boxesOf(state: BowlingState, seat: Seat): FrameBox[] {
  const { balls } = progressAt(state, seat);
  return state.rollOff ? balls.flatMap((ball) => sheetOf([ball])) : sheetOf(balls);
}

function panelOf(state: BowlingState, seat: Seat, context: ViewContext): BowlerPanel {
  const { plain, account, tag } = nameAt(context.names, seat);
  const { turn, rack } = progressAt(state, seat);
  return {
    // Narrow tiles would cut off the number that tells computers apart.
    name: bowlerAt(state, seat).isComputer && state.bowlers.length > 4 ? tag : plain,
    account,
    score: totalAt(state, seat),
    call: fateOf(state, seat, context.text) ?? callOf(state, seat, context.text) ?? '',
    hasWithdrawn: bowlerAt(state, seat).hasWithdrawn,
    sheet: boxesOf(state, seat),
    rack: turn && !context.over ? rack : null,
    tracks: hidesThrows(context) ? [] : firstBallsOf(state, seat).slice(-FIRST_BALLS_SHOWN),
  };
}

function alleyOf(state: BowlingState, seats: readonly Seat[], context: ViewContext): AlleyScene {
  return {
    frame: context.over ? null : (dueNow(state)?.turn.frame ?? null),
    bowlers: seats.map((seat) => panelOf(state, seat, context)),
  };
}

function flightOf(state: BowlingState, seat: Seat, { text }: ViewContext): Flight | null {
  const { flight } = bowlerAt(state, seat);
  const ball = flight && thrownBy(state, seat).at(-1);
  if (!flight || !ball) return null;
  const { rack, leave, shot } = ball;
  return {
    rack,
    style: styleOf(shot.move, rack),
    delivery: deliveryOf(state, shot.move, rack, flight.missCm),
    seed: flight.seed,
    cheer: leave === 0 ? callOf(state, seat, text) : null,
  };
}

function openingPicture(state: BowlingState, { text }: ViewContext): Picture {
  const scene = { labels: AIMS.map((aim) => ARROWS[aim]), isLow: isCompany(state) };
  return { locale: text.locale, alt: text('bowling-alt-opening'), drawing: drawingOf(scene, openingLayout) };
}

function altOf(panels: readonly BowlerPanel[], { text }: ViewContext): string {
  const descriptions = panels.map(({ name, score, rack }) =>
    rack === null || rack === FULL_RACK
      ? text('bowling-alt-bowler', { name, score })
      : text('bowling-alt-facing', { name, score, pins: pinsOf(rack).join('-') }),
  );
  return [text('bowling-alt-lane'), ...descriptions].join(' ');
}

function endsInStandings({ bowlers }: BowlingState, { over }: ViewContext): boolean {
  return over && bowlers.length > 1;
}

function restingPicture(state: BowlingState, context: ViewContext): Picture {
  if (!endsInStandings(state, context)) {
    const scene = alleyOf(state, shownSeats(state), context);
    return {
      locale: context.text.locale,
      alt: altOf(scene.bowlers, context),
      drawing: drawingOf(scene, alleyLayout),
    };
  }
  const result = outcome(state);
  const rows = ranked(state)
    .slice(0, MAX_BOWLERS)
    .map((seat) => ({
      ...panelOf(state, seat, context),
      place: result && placeOf(state, seat),
      isWinner: result?.winners.includes(seat) ?? false,
    }));
  return {
    locale: context.text.locale,
    alt: altOf(rows, context),
    drawing: drawingOf(rows, standingsLayout),
  };
}

export function pictureOf(state: BowlingState, context: ViewContext): Picture {
  const hasBegun = state.bowlers.some(({ leaves }) => leaves.length > 0);
  if (!hasBegun && !context.over) return openingPicture(state, context);
  const picture = restingPicture(state, context);
  const { drawing } = picture;
  const seats = shownSeats(state);
  const flights = seats.map((seat) => flightOf(state, seat, context));
  const wasStopped = context.over && dueNow(state) !== null;
  if (wasStopped || flights.every((flight) => flight === null)) return picture;
  return {
    ...picture,
    drawing: {
      scene: { rest: drawing.scene, flights },
      still: () => drawing.still(),
      replay: () => replayOf(alleyOf(state, seats, context), flights, endsInStandings(state, context)),
    },
  };
}
