import type { Text } from '../../../text/index.js';
import { lines } from '../../../text/markdown.js';
import type { Button, GameView, LobbyView, ViewContext } from '../../view.js';
import { dueNow, topRowOf, topRowStyles } from '../rules.js';
import { outcome } from '../standings.js';
import type { BowlingOptions, BowlingState } from '../state.js';
import { AIMS, DEFAULT_SKILL, moveOf, type Style } from '../throws.js';
import { labelOf, patternLine } from './commentary.js';
import { finalBody, verdict } from './final.js';
import { footnote, opening, skillNote } from './notes.js';
import { pictureOf } from './picture.js';
import { pinsGivenLine } from './pins-given.js';
import { runningBody } from './running.js';

export const COLOUR = 0xe8a33d;

/** The colours of the balls in the picture. */
const BUTTON_STYLES: Record<Style, Button['style']> = {
  power: 'danger',
  straight: 'success',
  hook: 'primary',
};

function buttons(state: BowlingState): Button[][] {
  const topRow = topRowOf(topRowStyles(state, dueNow(state)?.turn));
  return [topRow, 'hook' as const].map((style) =>
    AIMS.map((aim) => ({
      action: moveOf({ style, aim }),
      label: labelOf({ style, aim }),
      style: BUTTON_STYLES[style],
    })),
  );
}

export function gameTitle({ day, rollOff }: BowlingState, text: Text): string {
  if (rollOff) return `🎳 ${text('bowling-rollOff-title')}`;
  return `🎳 ${day ? text('kinds-daily') : text('bowling-title')}`;
}

function title(state: BowlingState, { text, over }: ViewContext): string {
  const game = gameTitle(state, text);
  const turn = over ? null : dueNow(state)?.turn;
  if (!turn) return game;
  return `${game} · ${state.rollOff ? text('bowling-rollOff-ball', { ball: turn.frame }) : text('bowling-turn', { frame: turn.frame, ball: turn.ball })}`;
}

function body(state: BowlingState, context: ViewContext): string {
  if (context.over) return finalBody(state, context);
  const hasBegun = state.bowlers.some(({ leaves }) => leaves.length > 0);
  const given = pinsGivenLine(state, context, hasBegun);
  return lines(given, hasBegun ? runningBody(state, context) : opening(state, context));
}

function terms(state: BowlingState, context: ViewContext): string {
  const { text } = context;
  return lines(
    state.isPractice && patternLine(state.oil.pattern, text),
    pinsGivenLine(state, context),
    footnote(state, text),
  );
}

export function view(state: BowlingState, given: ViewContext): GameView {
  const result = outcome(state);
  const context = { ...given, over: given.over || result !== null };
  return {
    title: title(state, context),
    body: body(state, context),
    colour: COLOUR,
    buttons: buttons(state),
    terms: state.bowlers[0]?.leaves.length ? undefined : terms(state, context),
    verdict: result ? verdict(state, result, context.text) : undefined,
    picture: context.hasPicture === false ? undefined : pictureOf(state, context),
  };
}

export function lobby({ pattern, skill, handicap }: BowlingOptions, _seats: number, text: Text): LobbyView {
  const notes = [
    handicap && text('handicap-lobby'),
    pattern && text('bowling-practice'),
    skill !== DEFAULT_SKILL && skillNote(skill, text),
  ]
    .filter(Boolean)
    .join(' · ');
  return {
    title: `🎳 ${text('bowling-title')}`,
    body: lines(text('bowling-lobby'), pattern && patternLine(pattern, text), notes && `-# ${notes}`),
    colour: COLOUR,
  };
}
