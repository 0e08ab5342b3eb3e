import { end } from './ending.js';
import { proceed, withdraw } from './flow.js';
import { leaveLobby } from './lobby.js';
import { Refusal } from './message.js';
import { requireSeat } from './moves.js';
import { partingOf } from './results.js';
import {
  awaitedSeats,
  humanSeats,
  type Moment,
  members,
  type PlayerKey,
  type Session,
  seatingOf,
  seatOf,
  withSeating,
} from './session.js';
import { isCopy } from './terms.js';

/** What leaving can cost: a loss, a score in the average, the one try at a copy, or a place in a contest. */
export type Cost = 'loss' | 'score' | 'try' | 'place';

function isWatching(session: Session, player: PlayerKey): boolean {
  return session.phase === 'playing' && humanSeats(session).length === 0 && player === session.host;
}

export function requireCanLeave(session: Session, player: PlayerKey): void {
  if (!isWatching(session, player)) requireSeat(session, player);
}

export function canLeave(session: Session, player: PlayerKey): boolean {
  const isInvited = seatingOf(session, player)?.status === 'invited';
  return session.phase !== 'over' && (isInvited || members(session).includes(player));
}

export function hasFinished(session: Session, player: PlayerKey): boolean {
  return partingOf(session, seatOf(session, player))?.hasFinished ?? false;
}

export function costsOfLeaving(session: Session, player: PlayerKey): Cost[] {
  if (session.phase !== 'playing' || isWatching(session, player) || hasFinished(session, player)) return [];
  const { touched, seats, contestKey, terms } = session;
  const costs: (Cost | false)[] = [
    touched && (seats.length > 1 || terms.offersCopies) && terms.isRecorded && 'loss',
    partingOf(session, seatOf(session, player)) !== null && 'score',
    touched && isCopy(session) && 'try',
    contestKey !== null && (!isCopy(session) || (touched && terms.isQualifier)) && 'place',
  ];
  return costs.filter((cost) => cost !== false);
}

export function leave(session: Session, player: PlayerKey, moment: Moment): Session {
  if (isWatching(session, player)) return end(session, 'stopped', moment);
  const seat = requireSeat(session, player);
  if (session.phase === 'lobby') return leaveLobby(session, player, moment);
  if (session.phase === 'challenge')
    return end(session, player === session.host ? 'cancelled' : 'declined', moment);
  if (hasFinished(session, player)) return withSeating(session, seat, { status: 'finished' });

  const after = proceed(withdraw(session, seat, 'left'), moment);
  if (after.alarm.kind !== 'deadline' || session.alarm.kind !== 'deadline' || after.turn > session.turn)
    return after;
  // Those who were on the clock stay on it; someone who inherits the turn gets a whole one.
  const wereAwaited = awaitedSeats(session);
  return awaitedSeats(after).every((other) => wereAwaited.includes(other))
    ? { ...after, alarm: session.alarm }
    : after;
}

/** Takes out a player who did not choose to go, so an unfinished game goes on no record of theirs. */
export function excuse(session: Session, player: PlayerKey, moment: Moment): Session {
  if (hasFinished(session, player)) return leave(session, player, moment);
  return leave(withSeating(session, seatOf(session, player), { isExcused: true }), player, moment);
}

export function decline(session: Session, player: PlayerKey, moment: Moment): Session {
  requireSeat(session, player);
  if (session.phase !== 'challenge') throw new Refusal((text) => text('refusal-started'));
  if (player === session.host) throw new Refusal((text) => text('refusal-ownChallenge'));
  return end(session, 'declined', moment);
}

/** Ending a game in which one has something to lose is leaving it, or it would dodge the loss. */
export function endsByLeaving(session: Session, player: PlayerKey, isModerator: boolean): boolean {
  const [first, ...others] = members(session);
  if (first === player && others.length === 0) return true;
  if (!isModerator) throw new Refusal((text) => text('refusal-mayNotEnd'));
  if (hasFinished(session, player)) throw new Refusal((text) => text('prompts-finished'));
  return canLeave(session, player) && costsOfLeaving(session, player).length > 0;
}

/** Counts for nobody who was still playing. */
export function stop(session: Session, moderator: PlayerKey | null, moment: Moment): Session {
  return { ...end(session, 'stopped', moment), stoppedBy: moderator };
}
