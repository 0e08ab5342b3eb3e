// Together, on a challenge that can also be played apart. One board starts only when both players are there
// for it, since a game of twenty moves would otherwise take days.

import { mentionAbsent } from './clocks.js';
import { READY_MS, WATCHING_MS } from './durations.js';
import { proceed } from './flow.js';
import { unknownButton } from './message.js';
import { requireSeat } from './moves.js';
import { type Moment, type PlayerKey, type Seating, type Session, withSeating } from './session.js';

/** Marks the player as ready for a few minutes, and starts the game if the other one is ready too. */
export function getReady(before: Session, player: PlayerKey, moment: Moment): Session {
  const { nowMs } = moment;
  if (!before.terms.offersCopies) throw unknownButton();
  const seat = requireSeat(before, player);
  if (before.phase !== 'challenge') return before;
  const session = withSeating(before, seat, {
    status: 'in',
    readyUntilMs: nowMs + READY_MS,
    activeAtMs: nowMs,
    isCalled: false,
  });
  if (session.seats.every(({ readyUntilMs }) => readyUntilMs !== null && readyUntilMs >= nowMs)) {
    const terms = { ...session.terms, clock: 'usual' as const };
    const started = proceed({ ...session, terms, phase: 'playing', phaseSinceMs: nowMs }, moment);
    return mentionAbsent(before, started, moment);
  }
  // Someone who has not answered yet was mentioned by the challenge itself.
  const isAway = ({ status, activeAtMs }: Seating): boolean =>
    status === 'in' && nowMs - activeAtMs >= WATCHING_MS;
  return {
    ...session,
    seats: session.seats.map((each) => (isAway(each) ? { ...each, isCalled: true } : each)),
  };
}
