import type { Text } from '../../../text/index.js';
import { lines } from '../../../text/markdown.js';
import type { ViewContext } from '../../view.js';
import { PATTERNS } from '../lane.js';
import { FULL_RACK, pinsOf } from '../pins.js';
import { dueNow, topRowStyles } from '../rules.js';
import { type BowlingState, bowlerAt, progressAt } from '../state.js';
import type { Style } from '../throws.js';
import { buttonFor, isCompany, isCramped, labelOf, patternLine } from './commentary.js';

// What a board says of the lane and the buttons, as against what has happened.

const CORNER_PINS = [7, 10];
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

/** What the buttons do, if someone faces a leave. */
function spareTip(state: BowlingState, text: Text): string | null {
  const [rack = FULL_RACK] = (dueNow(state)?.seats ?? [])
    .filter((seat) => !bowlerAt(state, seat).isComputer)
    .map((seat) => progressAt(state, seat).rack);
  if (rack === FULL_RACK) return null;
  const straight = labelOf({ style: 'straight', aim: 0 });
  const [front = 1] = pinsOf(rack);
  if (isCompany(state)) return text('bowling-tips-brief', { straight });
  return text(CORNER_PINS.includes(front) ? 'bowling-tips-corner' : 'bowling-tips-pin', {
    straight,
    pin: front,
  });
}

/** As many notes as fit one line, so that a cramped board keeps its height. */
function oneLine(notes: readonly (string | false | null | undefined)[]): string {
  const line = notes.reduce<string>((shown, note) => {
    const longer = [shown, note].filter(Boolean).join(' · ');
    return shown === '' || longer.length <= SMALL_LINE_LENGTH ? longer : shown;
  }, '');
  return line && `-# ${line}`;
}

export function runningNote(state: BowlingState, context: ViewContext): string {
  const { text } = context;
  const name = patternName(state, text);
  const mixed = topRowStyles(state, dueNow(state)?.turn).length > 1 ? text('bowling-tips-mixed') : null;
  const tip = mixed ?? spareTip(state, text);
  if (isCramped(state, context)) return oneLine([mixed, skillOf(state, text), !mixed && tip, name]);
  return footnote(state, text, name, tip ?? text(`bowling-patterns-${state.oil.pattern}-outlook`));
}

export function rowLine(style: Style, text: Text): string {
  return `${buttonFor({ style, aim: 0 })} **${text(`bowling-styles-${style}`)}** ${text(`bowling-rows-${style}`)}`;
}

/** The picture has a key to the two rows, so the text explains them only without it. */
export function opening(state: BowlingState, context: ViewContext): string {
  const { text, hasPicture } = context;
  const { pattern } = state.oil;
  const first = text('bowling-firstThrow', {
    button: buttonFor({ style: 'hook', aim: PATTERNS[pattern].firstAim }),
  });
  const styles: Style[] = hasPicture ? [] : ['power', 'hook'];
  const isBrief = isCramped(state, context);
  return lines(
    state.day && text('bowling-dailyRules'),
    state.rollOff && text('bowling-rollOff-rules', { places: state.rollOff.places }),
    patternLine(pattern, text),
    ...styles.map((style) => rowLine(style, text)),
    isBrief ? !state.isPractice && first : `${first} ${text('bowling-correcting')}`,
    footnote(state, text),
  );
}
