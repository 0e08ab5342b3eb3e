// A challenge that starts when its guest taps Accept. Seats are drawn only then, so that nobody can call off a
// game because of their seat or their first roll.

import { mentionAbsent } from './clocks.js';
import { Refusal } from './message.js';
import { requireSeat } from './moves.js';
import { seatAndBegin } from './opening.js';
import { awaitsAcceptance, type Moment, type PlayerKey, type Session, withSeating } from './session.js';

export function accept(session: Session, player: PlayerKey, moment: Moment): Session {
  const seat = requireSeat(session, player);
  if (!awaitsAcceptance(session)) return session;
  if (player === session.host) throw new Refusal((text) => text('refusal-ownChallenge'));
  const accepted = withSeating(session, seat, { status: 'in', activeAtMs: moment.nowMs });
  return mentionAbsent(session, seatAndBegin(accepted, moment), moment);
}
