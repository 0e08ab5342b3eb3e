import { DAY_MS, MINUTE_MS, SECOND_MS } from '../time.js';
import {
  GRACE_MS,
  IDLE_LIFE_DAYS,
  LONGEST_OVERTIME_MS,
  OVERTIME_MS,
  PATIENCE_MS,
  PRESENT_MS,
  WATCHING_MS,
} from './durations.js';
import type { Span } from './fair-time.js';
import {
  type Alarm,
  awaitedSeats,
  formatOf,
  gameOf,
  hasMoved,
  hasWithdrawn,
  type Moment,
  type Seating,
  type Session,
  seatsWhere,
} from './session.js';
import { isCopy } from './terms.js';

/** On a day's clock, someone who was watching when their wait began is mentioned after this. */
const PATIENT_REMINDER_MS = MINUTE_MS;

export function newAlarm(after: Alarm | null, kind: Alarm['kind'], lengthMs: number, nowMs: number): Alarm {
  const serial = (after?.serial ?? 0) + 1;
  return { kind, atMs: nowMs + lengthMs, span: { sinceMs: nowMs, lengthMs }, serial, remindAtMs: null };
}

/** An alarm that was stored without its span is taken to have run for one turn. */
export function spanOf({ span, atMs }: Alarm, { turnMs }: Moment): Span {
  return span ?? { sinceMs: atMs - turnMs, lengthMs: turnMs };
}

export function wakeAtMs({ alarm }: Session): number {
  return alarm.remindAtMs ?? (alarm.kind === 'deadline' ? alarm.atMs + GRACE_MS : alarm.atMs);
}

/** Whether the board tells the time of its alarm, and so has to be edited when that moves. */
export function showsAlarm(session: Session): boolean {
  return session.phase !== 'playing' || session.alarm.kind === 'deadline' || isCopy(session);
}

/** A day's results wait for its games, so not even an outage keeps one of them open beyond this. */
export function cutOffMs({ terms: { day, closesAtMs }, touched }: Session): number {
  if (day === null || closesAtMs === null) return Number.POSITIVE_INFINITY;
  const midnightMs = closesAtMs - OVERTIME_MS;
  return touched ? midnightMs + LONGEST_OVERTIME_MS : midnightMs;
}

function peopleIn({ seats }: Session): Seating[] {
  return seats.filter((seating) => seating.kind === 'human' && !hasWithdrawn(seating));
}

function turnMsOf(session: Session, moment: Moment): number {
  const turnMs = session.terms.turnMs ?? moment.turnMs;
  // People who were called to a game get the whole clock to arrive.
  if (session.terms.clock === 'strict' && !session.seats.every((it) => hasMoved(it) || hasWithdrawn(it)))
    return turnMs;
  return Math.min(turnMs, (formatOf(session).maxTurnSeconds ?? Number.POSITIVE_INFINITY) * SECOND_MS);
}

function deadline(session: Session, moment: Moment): Alarm {
  const { nowMs } = moment;
  if (session.terms.clock === 'patient') {
    const alarm = newAlarm(session.alarm, 'deadline', PATIENCE_MS, nowMs);
    return { ...alarm, remindAtMs: nowMs + PATIENT_REMINDER_MS };
  }
  const turnMs = turnMsOf(session, moment);
  const canForfeit = awaitedSeats(session).some((seat) => !gameOf(session).onTimeout(session.state, seat)[0]);
  const alarm = newAlarm(session.alarm, 'deadline', turnMs, nowMs);
  return canForfeit ? { ...alarm, remindAtMs: nowMs + Math.round(turnMs / 2) } : alarm;
}

function losePatience(session: Session, { nowMs }: Moment): Session {
  if (session.terms.clock !== 'patient') return session;
  const arePresent = peopleIn(session).every((it) => hasMoved(it) && nowMs - it.activeAtMs <= PRESENT_MS);
  if (!arePresent) return session;
  const seats = session.seats.map((seating) => ({ ...seating, expectsLongClock: true }));
  return { ...session, seats, terms: { ...session.terms, clock: 'usual' } };
}

/**
 * Nobody loses on a shorter clock than the one that they last tapped under. If time is up for such a player,
 * this gives the session back on the long clock, and otherwise null.
 */
export function regainPatience(session: Session, moment: Moment): Session | null {
  const awaited = awaitedSeats(session);
  const isOwed = awaited.some((seat) => session.seats[seat]?.expectsLongClock);
  if (!isOwed || spanOf(session.alarm, moment).lengthMs >= PATIENCE_MS) return null;
  return {
    ...call(session, (_, seat) => awaited.includes(seat)),
    terms: { ...session.terms, clock: 'patient' },
    alarm: newAlarm(session.alarm, 'deadline', PATIENCE_MS, moment.nowMs),
  };
}

/** Starts the wait for a move that people have yet to make: a clock only if somebody else is waiting. */
export function startWaiting(from: Session, moment: Moment): Session {
  const { nowMs } = moment;
  const { closesAtMs, clock } = from.terms;
  if (closesAtMs !== null) {
    const atMs = Math.min(closesAtMs, cutOffMs(from));
    // An alarm that is set already may have been extended for an outage.
    const isSet = from.alarm.kind === 'expiry' && from.turn > 0 && from.alarm.atMs >= atMs;
    return isSet ? from : { ...from, alarm: newAlarm(from.alarm, 'expiry', atMs - nowMs, nowMs) };
  }
  if (peopleIn(from).length < 2 && clock !== 'strict')
    return { ...from, alarm: newAlarm(from.alarm, 'expiry', IDLE_LIFE_DAYS * DAY_MS, nowMs) };
  const session = losePatience(from, moment);
  return { ...session, alarm: deadline(session, moment) };
}

function call(session: Session, isWanted: (seating: Seating, seat: number) => boolean): Session {
  const seats = session.seats.map((seating, seat) =>
    !seating.isCalled && isWanted(seating, seat) ? { ...seating, isCalled: true } : seating,
  );
  return { ...session, seats };
}

/** Marks for a mention those who are not looking: a challenger, and anyone whom a slow game waits for. */
export function mentionAbsent(before: Session, after: Session, { nowMs }: Moment): Session {
  const wasAccepted = before.phase === 'challenge' && after.phase !== 'challenge';
  if (after.phase === 'challenge' || (!wasAccepted && after.terms.clock !== 'patient')) return after;
  const wanted =
    wasAccepted || after.phase === 'over'
      ? seatsWhere(after, ({ status }) => status === 'in')
      : awaitedSeats(after);
  return call(after, ({ activeAtMs }, seat) => wanted.includes(seat) && nowMs - activeAtMs >= WATCHING_MS);
}

export function remind(session: Session): Session {
  const awaited = awaitedSeats(session);
  return {
    ...call(session, (_, seat) => awaited.includes(seat)),
    alarm: { ...session.alarm, remindAtMs: null },
  };
}

/** The same wait from its beginning, for when nothing is known of the time that has passed. */
export function restartClock(session: Session, moment: Moment): Session {
  const { alarm, phaseSinceMs } = session;
  const { nowMs } = moment;
  if (session.phase === 'over') return session;
  const { sinceMs, lengthMs } = spanOf(alarm, moment);
  // A copy's time is everyone's, so it does not begin again.
  const leftMs = isCopy(session)
    ? Math.min(Math.max(alarm.atMs - nowMs, moment.turnMs), cutOffMs(session) - nowMs)
    : lengthMs;
  const remindAtMs = alarm.remindAtMs && alarm.remindAtMs - sinceMs + nowMs;
  return {
    ...session,
    phaseSinceMs: Math.min(phaseSinceMs, nowMs),
    alarm: { ...newAlarm(alarm, alarm.kind, leftMs, nowMs), remindAtMs },
  };
}
