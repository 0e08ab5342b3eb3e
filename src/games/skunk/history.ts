// The game as a list of turns, derived from the stored dice, for the boards and the data export.

import type { Seat } from '../game.js';
import { type Dice, fateOf, formatRoll, pointsOf, ROUNDS, rollsOf, totalOf } from './dice.js';
import { isPlayingOff, outcome } from './rules.js';
import { isPlayedOut, nextUp, type SkunkState, turnsOf } from './state.js';

/** How a turn stands. It is `cutShort` when its player left, or the game ended around it. */
export type TurnEnd = 'rolling' | 'held' | 'clock' | 'skunk' | 'snakeEyes' | 'cutShort';

export interface Turn {
  seat: Seat;
  /** From 0. A play-off's rounds follow the fifth. */
  round: number;
  dice: Dice;
  end: TurnEnd;
  /** At risk, banked or lost, according to `end`. */
  points: number;
}

export function isBust({ end }: Pick<Turn, 'end'>): boolean {
  return end === 'skunk' || end === 'snakeEyes';
}

export function isBanked({ end }: Turn): boolean {
  return end === 'held' || end === 'clock';
}

export function isPlayoffRound(state: SkunkState, round: number): boolean {
  return isPlayingOff(state) && round >= ROUNDS;
}

/** `banked` is the score that snake eyes would lose on top of the turn's own points. */
function finished(state: SkunkState, seat: Seat, round: number, dice: Dice, banked: number): Turn {
  const fate = fateOf(dice);
  if (fate === 'safe') {
    const end = state.heldByClock[seat]?.includes(round) ? 'clock' : 'held';
    return { seat, round, dice, end, points: pointsOf(dice) };
  }
  const points = pointsOf(dice.slice(0, -2)) + (fate === 'snakeEyes' ? banked : 0);
  return { seat, round, dice, end: fate, points };
}

function open(seat: Seat, round: number, dice: Dice, end: TurnEnd): Turn {
  return { seat, round, dice, end, points: pointsOf(dice) };
}

function playoffTurns(state: SkunkState, isStopped: boolean): Turn[] {
  const winners = state.playoffs.length > 0 ? outcome(state)?.winners : undefined;
  return state.playoffs.flatMap((turns, index) =>
    turns.map(({ seat, dice, isOver }) => {
      if (isOver || winners?.includes(seat)) return finished(state, seat, ROUNDS + index, dice, 0);
      return open(
        seat,
        ROUNDS + index,
        dice,
        isStopped || state.withdrawn.includes(seat) ? 'cutShort' : 'rolling',
      );
    }),
  );
}

/** Every turn that has had a roll, in the order of play. `isStopped` says that no more will be played. */
export function historyOf(state: SkunkState, isStopped = false): Turn[] {
  const last = (seat: Seat, dice: Dice, end: TurnEnd): Turn =>
    open(seat, turnsOf(state, seat).length, dice, end);
  const inHand = state.rolling && !isPlayedOut(state) ? nextUp(state) : [];
  return [
    ...state.turns.flatMap((turns, seat) =>
      turns.map((dice, round) =>
        finished(state, seat, round, dice, fateOf(dice) === 'snakeEyes' ? totalOf(turns.slice(0, round)) : 0),
      ),
    ),
    ...state.unfinished.map(({ seat, dice }) => last(seat, dice, 'cutShort')),
    ...inHand.map((seat) => last(seat, state.rolling, isStopped ? 'cutShort' : 'rolling')),
    ...playoffTurns(state, isStopped),
  ].sort((one, other) => one.round - other.round || one.seat - other.seat);
}

/** The turn with the most rolls. In a party round, it has all of the round's dice. */
export function longest(turns: readonly Turn[]): Turn | undefined {
  return turns.toSorted((one, other) => other.dice.length - one.dice.length)[0];
}

export function movesMade(state: SkunkState, seat: Seat): unknown {
  return historyOf(state)
    .filter((turn) => turn.seat === seat)
    .map(({ round, dice, end, points }) => ({
      round: round + 1,
      rolls: rollsOf(dice).map(formatRoll),
      end: end === 'clock' ? 'heldByClock' : end,
      points,
    }));
}
