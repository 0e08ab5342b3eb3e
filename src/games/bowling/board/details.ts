import type { Text } from '../../../text/index.js';
import { lines, paragraphs } from '../../../text/markdown.js';
import { nameAt } from '../../../text/names.js';
import type { Seat } from '../../game.js';
import type { Page, ViewContext } from '../../view.js';
import { thrownBy } from '../rules.js';
import { ranked, totalAt } from '../standings.js';
import { type BowlingState, MAX_BOWLERS } from '../state.js';
import { LEAVE_STEP_CM, RACK_STEP_CM, type Style, THROWS } from '../throws.js';
import { fateOf, hidesThrows, offsetOf, patternLine, phrases, shortNames, throwName } from './commentary.js';
import { finalSheet } from './final.js';
import { footnote, rowLine } from './notes.js';
import { pinsGivenLine } from './pins-given.js';
import { COLOUR, gameTitle } from './view.js';

/** Every ball in words, which a screen reader can say where it cannot say the sheet. */
function history(state: BowlingState, seat: Seat, showsThrows: boolean, text: Text): string[] {
  return thrownBy(state, seat).map(({ turn, pins, shot: { move, missCm } }) => {
    const thrown = move === 'computer' ? [] : [throwName(THROWS[move], text)];
    const how = showsThrows ? [...thrown, offsetOf(missCm, text)] : [];
    return `**${turn.frame}.${turn.ball}** ${[...how, text('bowling-pins', { pins })].join(' · ')}`;
  });
}

/** Those whom a roll-off's board has no room for. */
function theRest(state: BowlingState, { names, text }: ViewContext): string {
  const short = shortNames(names);
  return ranked(state)
    .slice(MAX_BOWLERS)
    .map((seat) =>
      phrases(nameAt(short, seat).markdown, `(${totalAt(state, seat)})`, fateOf(state, seat, text)),
    )
    .join(', ');
}

function howToBowl({ oil }: BowlingState, { text }: ViewContext): string {
  const styles: Style[] = ['power', 'hook', 'straight'];
  return lines(
    patternLine(oil.pattern, text),
    ...styles.map((style) => rowLine(style, text)),
    text('bowling-details-aiming', { rackCm: RACK_STEP_CM, leaveCm: LEAVE_STEP_CM }),
    text('bowling-details-drying'),
    text('bowling-details-marks'),
  );
}

export function details(state: BowlingState, reader: Seat | null, context: ViewContext): Page {
  // Someone who watches a lone bowler has no balls of their own to ask about.
  const seat = reader ?? (state.bowlers.length === 1 ? 0 : null);
  const balls = seat === null ? [] : history(state, seat, !hidesThrows(context), context.text);
  const hasBegun = state.bowlers.some(({ leaves }) => leaves.length > 0);
  return {
    title: gameTitle(state, context.text),
    body:
      paragraphs(
        lines(
          hasBegun && finalSheet(state, context, 'page'),
          pinsGivenLine(state, context),
          theRest(state, context),
          balls.length > 0 && context.text('bowling-details-history'),
          ...balls,
        ),
        lines(!context.over && howToBowl(state, context), footnote(state, context.text)),
      ) || context.text('bowling-details-nothing'),
    colour: COLOUR,
  };
}
