import type { Text } from '../../text/index.js';
import { shortNames } from '../../text/short-names.js';
import type { Seat } from '../game.js';
import type { ViewContext } from '../view.js';
import { rollsOf } from './dice.js';
import { historyOf, type Turn, type TurnEnd } from './history.js';
import { dueSeats, outcome, type SkunkOutcome } from './rules.js';
import { roundOf, type SkunkState } from './state.js';

export const COLOUR = 0x9b59b6;

/** The skunk's own emoji is nearly black, and vanishes on a dark theme. */
export const MARKS: Record<TurnEnd, string> = {
  rolling: '🎲',
  held: '✋',
  clock: '⏰',
  skunk: '💨',
  snakeEyes: '🐍',
  cutShort: '🛑',
};

/** What all parts of a board need, computed once. */
export interface Scene {
  state: SkunkState;
  text: Text;
  /** By seat: short, and safe in markdown. */
  names: readonly string[];
  history: readonly Turn[];
  due: readonly Seat[];
  result: SkunkOutcome | null;
  isOver: boolean;
}

export function sceneOf(state: SkunkState, { text, names, over }: ViewContext): Scene {
  const result = outcome(state);
  const isOver = over || result !== null;
  const due = isOver ? [] : dueSeats(state);
  return {
    state,
    text,
    names: shortNames(names),
    history: historyOf(state, isOver),
    due,
    result,
    isOver,
  };
}

/** One player by name, and more by their number, so that the line stays one line. */
export function whoIs(seats: readonly Seat[], { text, names }: Scene): string {
  const [seat = 0] = seats;
  return seats.length === 1 ? `**${names[seat]}**` : text('skunk-players', { players: seats.length });
}

/**
 * The finished turns that a party's board reports: this round's or, at its opening roll, the previous
 * round's.
 */
export function partyNews({ state, history }: Scene): Turn[] {
  const round = roundOf(state) - (rollsOf(state.rolling).length === 1 ? 1 : 0);
  return history.filter((turn) => turn.round === round && turn.end !== 'rolling');
}
