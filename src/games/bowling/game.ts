// Ten-pin bowling.
//
// A game has ten frames, each of up to two balls at ten pins. A strike (all ten with the first ball) scores
// 10 and the next two balls; a spare (all ten with two) scores 10 and the next ball. Either earns a third
// ball in the tenth frame. The highest score wins, and a tie is shared.
//
// A move is one ball: a style (Power, Hook or Straight) and one of five aims. Hidden oil pushes the ball to
// the right, every ball dries some of it, and a simulation decides which pins fall. Everyone bowls the same
// ball of the same frame at once.
//
// Bowlers' words: the rack is the pins that stand, a leave is what a ball left standing, and the pocket is
// the gap just right of the head pin, where strikes come from.

import type { Text } from '../../text/index.js';
import type { Format, Game, Seat } from '../game.js';
import { fateOf } from './board/commentary.js';
import { details } from './board/details.js';
import { review } from './board/review.js';
import { lobby, view } from './board/view.js';
import { FULL_RACK } from './pins.js';
import { movesMade, scorekeeping } from './records.js';
import { moves, play, start, withdraw } from './rules.js';
import { outcome } from './standings.js';
import {
  type BowlingMove,
  type BowlingOptions,
  type BowlingState,
  bowlerAt,
  MAX_BOWLERS,
  MAX_IN_ROLL_OFF,
  optionsSchema,
  progressAt,
  restore,
  STATE_VERSION,
} from './state.js';

export { DEFAULT_SKILL } from './throws.js';
export type { BowlingMove, BowlingOptions, BowlingState } from './state.js';

function format({ daily, lane, rollOff, pattern }: BowlingOptions): Format {
  if (rollOff) return { minSeats: 2, maxSeats: MAX_IN_ROLL_OFF, isPractice: true };
  if (daily ?? lane) return { minSeats: 1, maxSeats: 1, isPractice: pattern !== undefined };
  return {
    minSeats: 1,
    maxSeats: MAX_BOWLERS,
    invitations: ['friends', 'computer'],
    isPractice: pattern !== undefined,
  };
}

/** The safest throw for someone who has not read the oil. */
function safeMove(state: BowlingState, seat: Seat): BowlingMove {
  if (bowlerAt(state, seat).isComputer) return 'computer';
  return progressAt(state, seat).rack === FULL_RACK ? 'hook0' : 'straight0';
}

function timeoutStory(before: BowlingState, after: BowlingState, seat: Seat, text: Text): string {
  const ball = progressAt(after, seat).balls[bowlerAt(before, seat).leaves.length];
  if (!ball) return text('bowling-timeout-waiting');
  if (ball.leave !== 0)
    return text('bowling-timeout-felled', { pins: ball.pins, standing: ball.turn.standing });
  return ball.turn.isNewRack ? text('bowling-timeout-strike') : text('bowling-timeout-spare');
}

function whyNotDue(state: BowlingState, seat: Seat, text: Text): string {
  if (state.rollOff)
    return fateOf(state, seat, text) === text('bowling-rollOff-through')
      ? text('bowling-notDue-through')
      : text('bowling-notDue-out');
  return progressAt(state, seat).turn ? text('bowling-notDue-sitsOut') : text('bowling-notDue-finished');
}

export const bowling: Game<BowlingState, BowlingMove, BowlingOptions> = {
  stateVersion: STATE_VERSION,
  restoreOptions: (saved) => optionsSchema.parse(saved),
  restore,
  format,
  start,
  moves,
  play,
  computer: safeMove,
  onTimeout: (state, seat) => [safeMove(state, seat)],
  withdraw,
  outcome,
  view,
  lobby,
  details,
  review,
  timeoutStory,
  whyNotDue,
  // Straight takes Power's row when only some pins stand.
  buttonOf: (move) => move.replace('power', 'straight'),
  scorekeeping,
  movesMade,
};
