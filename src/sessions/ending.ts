import type { Outcome, Seat } from '../games/game.js';
import { DAY_MS } from '../time.js';
import { newAlarm } from './clocks.js';
import { FINISHED_LIFE_DAYS } from './durations.js';
import {
  type Ending,
  gameOf,
  hasWithdrawn,
  human,
  type Moment,
  type Session,
  seatsWhere,
} from './session.js';

export function outcomeOf(session: Session): Outcome | null {
  return session.ending === 'played' ? gameOf(session).outcome(session.state) : null;
}

export function winnersOf(session: Session): readonly Seat[] {
  if (session.ending !== 'abandoned') return outcomeOf(session)?.winners ?? [];
  const remaining = seatsWhere(session, (seating) => !hasWithdrawn(seating));
  return remaining.length === 1 ? remaining : [];
}

export function end(session: Session, ending: Ending, { nowMs }: Moment): Session {
  const keepsCard = session.phase === 'playing' && ending !== 'replaced';
  const ended: Session = {
    ...session,
    phase: 'over',
    phaseSinceMs: nowMs,
    begunAtMs: session.begunAtMs ?? session.phaseSinceMs,
    ending,
    state: keepsCard ? session.state : null,
    alarm: newAlarm(session.alarm, 'prune', FINISHED_LIFE_DAYS * DAY_MS, nowMs),
  };
  const winners = winnersOf(ended);
  const seats = ended.seats.map((seating, seat) => ({
    ...seating,
    choice: null,
    wins: seating.wins + Number(winners.includes(seat)),
  }));
  return { ...ended, seats };
}

/** Empties an erased player's own game. The shell is kept for a day, so that its board can still be closed. */
export function erased(session: Session, moment: Moment): Session {
  const alarm = newAlarm(session.alarm, 'prune', DAY_MS, moment.nowMs);
  return { ...end(session, 'erased', moment), state: null, seats: [human(null)], touched: false, alarm };
}
