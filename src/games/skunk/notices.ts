import type { Text } from '../../text/index.js';
import type { Seat } from '../game.js';
import { duelChances, expertMove } from './computer.js';
import { formatRoll, ROUNDS } from './dice.js';
import { historyOf, isBust, type Turn } from './history.js';
import { diceInHand, isPlayingOff, roundInPlay } from './rules.js';
import { remaining, type SkunkState } from './state.js';

function turnIn(state: SkunkState, seat: Seat, round: number): Turn | undefined {
  return historyOf(state).find((turn) => turn.seat === seat && turn.round === round);
}

export function hint(state: SkunkState, seat: Seat, text: Text): string {
  const advice = text(`skunk-hint-${expertMove(state, seat)}`);
  if (state.mode === 'party' || remaining(state).length > 2) return advice;
  const { roll, hold } = duelChances(state, seat);
  return `${advice}\n${hold === null ? text('skunk-hint-firstRoll', { roll }) : text('skunk-hint-chances', { roll, hold })}`;
}

export function timeoutStory(before: SkunkState, after: SkunkState, seat: Seat, text: Text): string {
  const turn = turnIn(after, seat, roundInPlay(before));
  if (!turn || turn.end === 'cutShort') return text('skunk-timeout-nothing');
  if (diceInHand(before, seat)) return text('skunk-timeout-held', { points: turn.points });
  const roll = formatRoll(turn.dice);
  if (!isBust(turn)) return text('skunk-timeout-rolled', { roll, points: turn.points });
  return turn.points > 0
    ? text('skunk-timeout-wiped', { points: turn.points })
    : text('skunk-timeout-bust', { roll });
}

/** Only a party needs explaining: whoever is not due has finished the round, or is not in the play-off. */
export function whyNotDue(state: SkunkState, seat: Seat, text: Text): string | undefined {
  if (state.mode !== 'party') return undefined;
  const round = roundInPlay(state);
  const turn = turnIn(state, seat, round);
  if (!turn) return isPlayingOff(state) ? text('skunk-notDue-notInPlayoff') : undefined;
  const why = isBust(turn)
    ? text('skunk-notDue-bust')
    : text(turn.end === 'clock' ? 'skunk-notDue-clock' : 'skunk-notDue-held', { points: turn.points });
  return `${why} ${round + 1 < ROUNDS ? text('skunk-notDue-nextRound') : text('skunk-notDue-othersFinish')}`;
}
