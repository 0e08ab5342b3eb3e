import type { Text } from '../../text/index.js';
import type { Format, Game, Seat } from '../game.js';
import { fateOf } from './board/commentary.js';
import { details } from './board/details.js';
import { review } from './board/review.js';
import { lobby, view } from './board/view.js';
import { FULL_RACK } from './pins.js';
import { movesMade, scorekeeping } from './records.js';
import { moves, outcome, play, start, withdraw } from './rules.js';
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

/** The middle button of the row that is safest with no reading of the oil. */
function safeMove(state: BowlingState, seat: Seat): BowlingMove {
  if (bowlerAt(state, seat).isComputer) return 'computer';
  return progressAt(state, seat).rack === FULL_RACK ? 'hook0' : 'straight0';
}

function timeoutStory(
  before: BowlingState,
  after: BowlingState,
  seat: Seat,
  { bowling: words }: Text,
): string {
  const ball = progressAt(after, seat).balls[bowlerAt(before, seat).leaves.length];
  if (!ball) return words.timeout.waiting;
  if (ball.leave !== 0) return words.timeout.felled(ball.pins, ball.turn.standing);
  return ball.turn.isNewRack ? words.timeout.strike : words.timeout.spare;
}

function whyNotDue(state: BowlingState, seat: Seat, { bowling: words }: Text): string {
  if (state.rollOff)
    return fateOf(state, seat, words) === words.rollOff.through ? words.notDue.through : words.notDue.out;
  return progressAt(state, seat).turn ? words.notDue.sitsOut : words.notDue.finished;
}

/** Ten frames on one lane. Everyone bowls the same ball of the same frame at once. */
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
  buttonOf: (move) => move.replace('power', 'straight'),
  scorekeeping,
  movesMade,
};
