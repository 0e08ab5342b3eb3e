import type { Seat } from '../games/game.js';
import { mentionAbsent, regainPatience } from './clocks.js';
import { end } from './ending.js';
import { playTurn, proceed, withdraw } from './flow.js';
import {
  awaitedSeats,
  formatOf,
  gameOf,
  hasMoved,
  type Moment,
  type Seating,
  type Session,
  withSeating,
} from './session.js';

const MISSES_TO_WITHDRAW = 2;

function playSafeMoves(from: Session, plans: Map<Seat, readonly string[]>, moment: Moment): Session {
  const game = gameOf(from);
  let session = from;
  for (const [seat, [move, ...rest]] of plans) {
    const isLegal = move !== undefined && game.moves(session.state, seat).includes(move);
    if (isLegal) session = withSeating(session, seat, { choice: move });
    plans.set(seat, isLegal ? rest : []);
  }
  const next = proceed(session, moment);
  const hasMore = next.alarm.kind === 'deadline' && [...plans.values()].some((moves) => moves.length > 0);
  return hasMore && next.terms.clock !== 'strict' ? playSafeMoves(next, plans, moment) : next;
}

function afterSilence(session: Session, seating: Seating): { misses: number; isOut: boolean } {
  if (session.terms.clock === 'strict') return { misses: 1, isOut: !hasMoved(seating) };
  const misses = formatOf(session).silenceIsAMove ? 0 : seating.misses + 1;
  return { misses, isOut: misses >= MISSES_TO_WITHDRAW };
}

function timeOut(from: Session, moment: Moment): Session {
  const plans = new Map<Seat, readonly string[]>();
  const awaited = awaitedSeats(from);
  let session = from;
  for (const [seat, seating] of from.seats.entries()) {
    if (!awaited.includes(seat)) continue;
    const { misses, isOut } = afterSilence(from, seating);
    const moves = gameOf(from).onTimeout(from.state, seat);
    // The message about the timeout mentions them, so they need no second mention.
    session = withSeating(session, seat, { misses, isCalled: seating.isCalled || misses > 0 });
    if (isOut || moves.length === 0) session = withdraw(session, seat, 'timedOut');
    else plans.set(seat, moves);
  }
  return playSafeMoves(session, plans, moment);
}

/** What happens to a live session when its time has come. */
export function fireAlarm(session: Session, moment: Moment): Session {
  if (session.alarm.kind === 'deadline')
    return regainPatience(session, moment) ?? mentionAbsent(session, timeOut(session, moment), moment);
  if (session.alarm.kind === 'computer') return proceed(playTurn(session, moment), moment);
  return end(session, 'expired', moment);
}
