// What the scorecard holds, for both the picture and the table of a text board.

import type { Seat } from '../../game.js';
import { ROUNDS, totalOf } from '../dice.js';
import { isBanked, isPlayoffRound, type Turn, type TurnEnd } from '../history.js';
import { ranked } from '../standings.js';
import { remaining } from '../state.js';
import type { Scene } from './scene.js';

export interface Cell {
  end: TurnEnd;
  points: number;
  /** The points do not count: snake eyes wiped them, or the turn was never finished. */
  isLost: boolean;
}

export interface Row {
  /** One for each column, or null for a turn not played. A race has only the latest turn. */
  cells: (Cell | null)[];
  total: number;
  isDue: boolean;
  /** Has won or, while the game runs, leads. */
  isAhead: boolean;
  hasLeft: boolean;
}

export interface Scorecard {
  /** The headings of the rounds. Null in a race, which has a track instead. */
  columns: string[] | null;
  /** The column that is being played. */
  current: number | null;
  rows: Row[];
}

const LETTERS = ['S', 'K', 'U', 'N', 'K'];
const PLAYOFF_HEADING = '★';
/** The most that fit a phone. At a larger table the last row counts those who are left out. */
const MAX_ROWS = 6;

/** The winners, then the rest by score, then those who have left. */
export function byStanding({ state, result }: Scene): Seat[] {
  const seats = [
    ...(result?.winners ?? []),
    ...ranked(state, remaining(state)),
    ...ranked(state, state.withdrawn),
  ];
  return [...new Set(seats)];
}

/** Those whom a large table shows even if they are far behind: a lone human, and the last and next to roll. */
function pinnedSeats({ state, due, history, isOver }: Scene): Seat[] {
  const humans = remaining(state).filter((seat) => !state.computers.includes(seat));
  const rollers =
    state.mode === 'party' || isOver ? [] : [...due, ...history.slice(-1).map(({ seat }) => seat)];
  return [...(humans.length === 1 ? humans : []), ...rollers];
}

/** A small table stays in seat order until the end. A large one shows its leaders. */
export function shownSeats(scene: Scene): Seat[] {
  const { state, isOver } = scene;
  const standings = byStanding(scene);
  if (standings.length <= MAX_ROWS) return isOver ? standings : [...remaining(state), ...state.withdrawn];
  const shown = [...new Set([...pinnedSeats(scene), ...standings])].slice(0, MAX_ROWS - 1);
  return standings.filter((seat) => shown.includes(seat));
}

function totalsOf({ state, history }: Scene): number[] {
  const turns = state.turns.map((): string[] => []);
  for (const { seat, round, dice, end } of history)
    if (end !== 'rolling' && end !== 'cutShort' && !isPlayoffRound(state, round)) turns[seat]?.push(dice);
  return turns.map(totalOf);
}

/** While everyone is level, nobody is ahead. */
function seatsAhead({ state, result, isOver }: Scene, totals: readonly number[]): readonly Seat[] {
  if (isOver) return result?.winners ?? [];
  const seats = remaining(state);
  const best = Math.max(...seats.map((seat) => totals[seat] ?? 0));
  const top = seats.filter((seat) => totals[seat] === best);
  return top.length < seats.length ? top : [];
}

function cellOf(turn: Turn | undefined, wipedRound: number): Cell | null {
  if (!turn?.dice) return null;
  const { end, points, round } = turn;
  return { end, points, isLost: end === 'cutShort' || (isBanked(turn) && round < wipedRound) };
}

/** A play-off adds one column, for its latest round. */
export function scorecardOf(scene: Scene, seats: readonly Seat[]): Scorecard {
  const { state, history, due, round, isOver } = scene;
  const isRace = state.mode === 'race';
  const lastRound = history.at(-1)?.round ?? 0;
  const hasPlayoff = isPlayoffRound(state, isOver ? lastRound : round);
  const rounds = [...LETTERS.keys(), ...(hasPlayoff ? [Math.max(ROUNDS, lastRound)] : [])];
  const totals = totalsOf(scene);
  const ahead = seatsAhead(scene, totals);
  const rows = seats.map((seat): Row => {
    const turns = history.filter((turn) => turn.seat === seat);
    const wipe = turns.findLast((turn) => turn.end === 'snakeEyes' && !isPlayoffRound(state, turn.round));
    const shown = isRace ? [turns.at(-1)] : rounds.map((each) => turns.find((turn) => turn.round === each));
    return {
      cells: shown.map((turn) => cellOf(turn, wipe?.round ?? 0)),
      total: totals[seat] ?? 0,
      isDue: due.includes(seat),
      isAhead: ahead.includes(seat),
      hasLeft: state.withdrawn.includes(seat),
    };
  });
  const columns = hasPlayoff ? [...LETTERS, PLAYOFF_HEADING] : LETTERS;
  return {
    columns: isRace ? null : columns,
    current: isOver || isRace ? null : Math.min(round, ROUNDS),
    rows,
  };
}
