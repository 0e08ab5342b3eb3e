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

export function hint(state: SkunkState, seat: Seat, { skunk: { hint: words } }: Text): string {
  const advice = words[expertMove(state, seat)];
  if (state.mode === 'party' || remaining(state).length > 2) return advice;
  const { roll, hold } = duelChances(state, seat);
  return `${advice}\n${hold === null ? words.firstRoll(roll) : words.chances(roll, hold)}`;
}

export function timeoutStory(before: SkunkState, after: SkunkState, seat: Seat, text: Text): string {
  const words = text.skunk.timeout;
  const turn = turnIn(after, seat, roundInPlay(before));
  if (!turn || turn.end === 'cutShort') return words.nothing;
  if (diceInHand(before, seat)) return words.held(turn.points);
  const roll = formatRoll(turn.dice);
  if (!isBust(turn)) return words.rolled(roll, turn.points);
  return turn.points > 0 ? words.wiped(turn.points) : words.bust(roll);
}

/** Only a party needs explaining: whoever is not due has finished the round, or is not in the play-off. */
export function whyNotDue(state: SkunkState, seat: Seat, text: Text): string | undefined {
  if (state.mode !== 'party') return undefined;
  const words = text.skunk.notDue;
  const round = roundInPlay(state);
  const turn = turnIn(state, seat, round);
  if (!turn) return isPlayingOff(state) ? words.notInPlayoff : undefined;
  const why = isBust(turn) ? words.bust : words[turn.end === 'clock' ? 'clock' : 'held'](turn.points);
  return `${why} ${round + 1 < ROUNDS ? words.nextRound : words.othersFinish}`;
}
