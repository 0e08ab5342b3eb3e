import type { Seat } from '../games/game.js';
import type { Text } from '../text/index.js';
import { namesOf } from '../text/names.js';
import { mentionAbsent } from './clocks.js';
import { REPEATED_MOVE_MS } from './durations.js';
import { proceed } from './flow.js';
import { type Notice, Refusal } from './message.js';
import {
  awaitedSeats,
  awaitsAcceptance,
  formatOf,
  gameOf,
  hasWithdrawn,
  type Moment,
  type PlayerKey,
  type Session,
  seatingOf,
  seatOf,
  withSeating,
} from './session.js';

export interface Attempt {
  player: PlayerKey;
  turn: number;
  move: string;
}

/** Says why someone has no say in this session, unless they have. */
export function requireSeat(session: Session, player: PlayerKey): Seat {
  if (session.phase === 'over') throw new Refusal((text) => text('refusal-over'));
  const seating = seatingOf(session, player);
  if (!seating) throw new Refusal((text) => text('refusal-spectator'));
  if (hasWithdrawn(seating)) throw new Refusal((text) => text('refusal-withdrawn'));
  return seatOf(session, player);
}

function requireDue(session: Session, seat: Seat): readonly string[] {
  const game = gameOf(session);
  const legal = game.moves(session.state, seat);
  if (legal.length > 0) return legal;
  throw new Refusal((text) => game.whyNotDue?.(session.state, seat, text) ?? text('refusal-notYourTurn'));
}

function labelOf(session: Session, move: string, text: Text): string {
  const names = namesOf(session.seats.map(() => ({ name: '', account: '' })));
  const { buttons } = gameOf(session).view(session.state, { text, names, over: false });
  const button = buttons.flat().find(({ action }) => action === move);
  return [button?.emoji, button?.label ?? move].filter(Boolean).join(' ');
}

/** The move that this person has already made, from a board that had not caught up. */
function isRepeat(session: Session, { player, turn, move }: Attempt, { nowMs }: Moment): boolean {
  const seating = seatingOf(session, player);
  if (seating?.lastTap?.turn !== turn || seating.lastTap.move !== move) return false;
  if (session.phase === 'over') return session.turn > turn && nowMs - session.phaseSinceMs < REPEATED_MOVE_MS;
  return !hasWithdrawn(seating) && (session.turn > turn || !formatOf(session).remindsOfChoice);
}

/** The first other person to move takes an open challenge. */
function takeOpenSeat(session: Session, player: PlayerKey): Session {
  if (session.phase !== 'challenge' || seatingOf(session, player)) return session;
  const open = session.seats.findIndex((seating) => seating.kind === 'human' && seating.player === null);
  return open < 0 ? session : withSeating(session, open, { player });
}

function afterChoice(session: Session, seat: Seat, moment: Moment): Session {
  const isAccepted = session.phase === 'challenge' && session.seats.every(({ status }) => status === 'in');
  if (isAccepted) {
    const begun = proceed({ ...session, phase: 'playing', phaseSinceMs: moment.nowMs }, moment);
    // The first clock that this player sees is the one in the answer to their tap.
    return withSeating(begun, seat, { expectsLongClock: false });
  }
  return awaitedSeats(session).length > 0 ? session : proceed(session, moment);
}

/** Seals a choice, and plays the turn if it was the last. Returns the same session if nothing counts. */
export function choose(before: Session, attempt: Attempt, moment: Moment): Session {
  const { player, turn, move } = attempt;
  const buttonOf = (each: string): string => gameOf(before).buttonOf?.(each) ?? each;
  if (isRepeat(before, attempt, moment)) return before;
  const session = takeOpenSeat(before, player);
  const seat = requireSeat(session, player);
  if (session.phase === 'lobby') return before;
  if (awaitsAcceptance(session)) return before;
  const legal = requireDue(session, seat);
  if (turn !== session.turn) return before;
  const sealed = session.seats[seat]?.choice;
  if (sealed)
    throw new Refusal((text) => text('refusal-alreadyChosen', { choice: labelOf(session, sealed, text) }));
  // A board that was sent before an upgrade can have another name for the same button.
  const choice = legal.find((each) => buttonOf(each) === buttonOf(move));
  if (!choice) throw new Refusal((text) => text('refusal-illegalMove'));

  const chosen = withSeating(session, seat, {
    status: 'in',
    choice,
    lastTap: { turn, move },
    activeAtMs: moment.nowMs,
    isCalled: false,
    expectsLongClock: false,
    misses: 0,
  });
  // A challenge begins with the move that accepts it.
  const begunAtMs = session.touched && session.phase === 'playing' ? session.begunAtMs : moment.nowMs;
  return mentionAbsent(before, afterChoice({ ...chosen, touched: true, begunAtMs }, seat, moment), moment);
}

export function offersHint(session: Session): boolean {
  const people = session.seats.filter((seating) => seating.kind === 'human' && !hasWithdrawn(seating));
  return session.phase === 'playing' && people.length === 1 && gameOf(session).hint !== undefined;
}

export function hint(session: Session, player: PlayerKey): Notice {
  const seat = requireSeat(session, player);
  if (!offersHint(session)) throw new Refusal((text) => text('refusal-noHint'));
  requireDue(session, seat);
  return (text) => gameOf(session).hint?.(session.state, seat, text) ?? text('refusal-noHint');
}
