// What a board says about the lane and the buttons. What has just happened is in commentary.ts.

import type { Text } from '../../../text/index.js';
import { lines } from '../../../text/markdown.js';
import { shortNames } from '../../../text/short-names.js';
import type { Seat } from '../../game.js';
import type { ViewContext } from '../../view.js';
import { FULL_RACK, pinsOf } from '../pins.js';
import { aimAfter, isMiss, spareThrow } from '../planner/lessons.js';
import { dueNow, topRowOf, topRowStyles } from '../rules.js';
import { type BowlingState, progressAt } from '../state.js';
import type { Style } from '../throws.js';
import { ballName, firstBallsOf, isCompany, labelOf, phrases } from './commentary.js';

/** What a phone shows of small print before it wraps. */
const SMALL_LINE_LENGTH = 36;

export function skillNote(skill: number, text: Text): string {
  return text('bowling-computerSkill', {
    skill: text.grammar.number(skill, Number.isInteger(skill * 10) ? 1 : 2),
  });
}

function skillOf({ bowlers, skill }: BowlingState, text: Text): string | false {
  return bowlers.some(({ isComputer }) => isComputer) && skillNote(skill, text);
}

/** The small print: `first`, and whatever makes this game unlike others. */
export function footnote(state: BowlingState, text: Text, ...first: (string | null)[]): string {
  const notes = [...first, state.isPractice && text('bowling-practice'), skillOf(state, text)].filter(
    Boolean,
  );
  return notes.length > 0 ? `-# ${notes.join(' · ')}` : '';
}

export function patternName({ oil }: BowlingState, text: Text): string {
  return text(`bowling-patterns-${oil.pattern}-name`);
}

/** The seat of the only person at the table, or null in company. */
export function loneSeat(state: BowlingState): Seat | null {
  const seat = state.bowlers.findIndex(({ isComputer }) => !isComputer);
  return seat < 0 || isCompany(state) ? null : seat;
}

/** The oil is not mentioned until a miss has given a reason to care. */
function hasAnyoneMissed(state: BowlingState): boolean {
  return state.bowlers.some((_, seat) => firstBallsOf(state, seat).some(({ missCm }) => isMiss(missCm)));
}

/** Where to aim next, and why. At a full rack it leaves the choice of ball to the player. */
function hint(state: BowlingState, seat: Seat, text: Text): string {
  const { rack } = progressAt(state, seat);
  const last = firstBallsOf(state, seat).at(-1);
  if (!last) return '';
  const oil = isMiss(last.missCm) && text('bowling-hints-oil');
  if (rack !== FULL_RACK) {
    const thrown = spareThrow(rack);
    const [pin = 1] = pinsOf(rack);
    const button = labelOf(thrown);
    if (thrown.aim !== 0) return text('bowling-hints-corner', { button, pin });
    return phrases(oil, text('bowling-hints-pin', { button, pin }));
  }
  const step = aimAfter(last) - last.aim;
  if (step === 0)
    return oil ? text(`bowling-patterns-${state.oil.pattern}-note`) : text('bowling-hints-again');
  const reason = last.style === 'power' && step > 0 ? text('bowling-hints-drift') : oil;
  return phrases(reason, text(step < 0 ? 'bowling-hints-left' : 'bowling-hints-right'));
}

/** As many notes as fit one line, so that a cramped board keeps its height. */
function oneLine(notes: readonly (string | false | null | undefined)[]): string {
  const line = notes.reduce<string>((shown, note) => {
    const longer = [shown, note].filter(Boolean).join(' · ');
    return shown === '' || longer.length <= SMALL_LINE_LENGTH ? longer : shown;
  }, '');
  return line && `-# ${line}`;
}

/** A key to the two rows of buttons, with a hint above it for a lone person. */
export function runningNote(state: BowlingState, { text }: ViewContext): string {
  const topRow = topRowStyles(state, dueNow(state)?.turn);
  const key =
    topRow.length > 1
      ? text('bowling-tips-mixed')
      : `${ballName(topRowOf(topRow), text)} · ${ballName('hook', text)}`;
  const oil = hasAnyoneMissed(state) ? patternName(state, text) : null;
  const seat = loneSeat(state);
  if (seat === null) return oneLine([key, oil, skillOf(state, text)]);
  const advice = hint(state, seat, text);
  return lines(advice && `-# ${advice}`, footnote(state, text, key, oil));
}

export function rowLine(style: Style, text: Text): string {
  return text(`bowling-balls-${style}`, { ball: `**${ballName(style, text)}**` });
}

/** It suggests no button, since nothing is known of the oil yet. */
export function opening(state: BowlingState, { text, names }: ViewContext): string {
  const seat = loneSeat(state);
  const name = seat !== null && shortNames(names)[seat];
  return lines(
    state.day && text('bowling-dailyRules'),
    state.rollOff && text('bowling-rollOff-rules', { places: state.rollOff.places }),
    name ? text('bowling-opening-alone', { name }) : text('bowling-opening-company'),
    rowLine('power', text),
    rowLine('hook', text),
    footnote(state, text, state.isPractice ? patternName(state, text) : null),
  );
}
