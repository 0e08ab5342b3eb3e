import type { Text } from '../../../text/index.js';
import type { Name } from '../../../text/names.js';
import { shortNames } from '../../../text/short-names.js';
import type { Seat } from '../../game.js';
import type { ViewContext } from '../../view.js';
import { rollsOf } from '../dice.js';
import { historyOf, isPlayoffRound, longest, type Turn } from '../history.js';
import { dueSeats, outcome, roundInPlay, type SkunkOutcome } from '../rules.js';
import { ranked } from '../standings.js';
import { roundOf, type SkunkState } from '../state.js';

export const COLOUR = 0x9b59b6;

/** What all parts of a board need, computed once. */
export interface Scene {
  state: SkunkState;
  text: Text;
  /** By seat: short, and safe in markdown. */
  names: readonly string[];
  fullNames: readonly Name[];
  history: readonly Turn[];
  /** The round being played, from 0. */
  round: number;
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
    fullNames: names,
    history: historyOf(state, isOver),
    round: roundInPlay(state),
    due,
    result,
    isOver,
  };
}

/** The arguments of a message that names one player, or counts several so that it stays one line. */
export function whoIs(seats: readonly Seat[], { names }: Scene): { name: string; players: number } {
  return { name: names[seats[0] ?? 0] ?? '', players: seats.length };
}

/**
 * The finished turns that a party's board reports: this round's or, at its opening roll, the previous
 * round's.
 */
export function partyNews({ state, history }: Scene): Turn[] {
  const round = roundOf(state) - (rollsOf(state.rolling).length === 1 ? 1 : 0);
  return history.filter((turn) => turn.round === round && turn.end !== 'rolling');
}

/**
 * The turn whose dice a board shows: the latest. In a party that is the round's longest, and in a play-off
 * that of the best-placed player who has won or is still rolling.
 */
export function featuredTurn({ state, history, due, result }: Scene): Turn | undefined {
  const last = history.at(-1);
  if (!last || state.mode !== 'party') return last;
  const turns = history.filter(({ round }) => round === last.round);
  const [front] = isPlayoffRound(state, last.round) ? ranked(state, result?.winners ?? due) : [];
  return (
    turns.find(({ seat }) => seat === front) ?? turns.find(({ end }) => end === 'rolling') ?? longest(turns)
  );
}

/** Everyone who had the same turn, as a party's players do. `points` is 0 if snake eyes cost them different scores. */
export function sharedTurn(turn: Turn, { state, history }: Scene): { seats: Seat[]; points: number } {
  const alike =
    state.mode === 'party'
      ? history.filter(
          ({ round, end, dice }) => round === turn.round && end === turn.end && dice === turn.dice,
        )
      : [turn];
  return {
    seats: alike.map(({ seat }) => seat),
    points: alike.every(({ points }) => points === turn.points) ? turn.points : 0,
  };
}
