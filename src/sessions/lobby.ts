import { HOST_ONLY_MS } from './durations.js';
import { relativeTime } from '../text/markdown.js';
import { end } from './ending.js';
import { Refusal, unknownButton } from './message.js';
import { seatAndBegin } from './opening.js';
import {
  computer,
  formatOf,
  gameOf,
  human,
  type Moment,
  members,
  type PlayerKey,
  type Seating,
  type Session,
  seatingOf,
  seatOf,
  seatsWhere,
  withSeating,
} from './session.js';

export function computerCount(session: Session): number {
  return seatsWhere(session, ({ kind }) => kind === 'computer').length;
}

function requireRoom(session: Session): void {
  const { maxSeats } = formatOf(session);
  if (session.seats.length >= maxSeats) throw new Refusal((text) => text('refusal-full', { most: maxSeats }));
}

function requireSay(session: Session, player: PlayerKey, { nowMs }: Moment): void {
  if (!members(session).includes(player)) throw new Refusal((text) => text('refusal-joinFirst'));
  const freeAtMs = session.phaseSinceMs + HOST_ONLY_MS;
  if (player !== session.host && nowMs < freeAtMs) {
    throw new Refusal((text) => text('refusal-hostFirst', { time: relativeTime(freeAtMs) }));
  }
}

/** A series is between the same people, so a rematch with others starts a new one. */
function withPeople(session: Session, seats: Seating[]): Session {
  if (session.earlierGames === null) return { ...session, seats };
  return { ...session, seats: seats.map((seating) => ({ ...seating, wins: 0 })), earlierGames: 0 };
}

function startIfAllIn(session: Session, moment: Moment): Session {
  const areAllIn = session.seats.every(({ status }) => status === 'in') && members(session).length > 1;
  return areAllIn ? seatAndBegin(session, moment) : session;
}

export function join(session: Session, player: PlayerKey, moment: Moment): Session {
  const status = seatingOf(session, player)?.status;
  if (status === 'in') return session;
  if (status === 'invited') {
    return startIfAllIn(withSeating(session, seatOf(session, player), { status: 'in' }), moment);
  }
  if (session.barred.includes(player)) throw new Refusal((text) => text('refusal-removed'));
  requireRoom(session);
  return withPeople(session, [...session.seats, human(player)]);
}

export function leaveLobby(session: Session, player: PlayerKey, moment: Moment): Session {
  const seats = session.seats.filter((seating) => seating.player !== player);
  const heir = seats.find((seating) => seating.status === 'in' && seating.player !== null)?.player;
  if (heir === undefined || heir === null) return end(session, 'cancelled', moment);
  const without = { ...withPeople(session, seats), host: session.host === player ? heir : session.host };
  return seatingOf(session, player)?.status === 'invited' ? startIfAllIn(without, moment) : without;
}

/** The host, or a moderator, takes someone out for good. */
export function removePlayer(
  session: Session,
  by: { player: PlayerKey; isModerator: boolean },
  target: PlayerKey,
  moment: Moment,
): Session {
  if (by.player !== session.host && !by.isModerator)
    throw new Refusal((text) => text('refusal-mayNotRemove'));
  if (!seatingOf(session, target)) return session;
  const barred = target === by.player ? session.barred : [...session.barred, target];
  return leaveLobby({ ...session, barred }, target, moment);
}

export interface ComputerTap {
  player: PlayerKey;
  button: 'add' | 'remove';
  /** The number of computers on the board that was tapped, so that two people at once add one. */
  seen: number;
}

export function changeComputers(
  session: Session,
  { player, button, seen }: ComputerTap,
  moment: Moment,
): Session {
  requireSay(session, player, moment);
  if (seen !== computerCount(session)) return session;
  if (button === 'add') {
    requireRoom(session);
    return { ...session, seats: [...session.seats, computer()] };
  }
  const last = session.seats.findLastIndex(({ kind }) => kind === 'computer');
  return last < 0 ? session : { ...session, seats: session.seats.toSpliced(last, 1) };
}

export function switchMode(session: Session, player: PlayerKey, mode: string): Session {
  if (player !== session.host) throw new Refusal((text) => text('refusal-hostOnly'));
  const options = gameOf(session).withMode?.(session.options, mode);
  if (!options) throw unknownButton();
  const { maxSeats } = formatOf({ ...session, options });
  if (session.seats.length > maxSeats)
    throw new Refusal((text) => text('refusal-tooManyForMode', { most: maxSeats }));
  return { ...session, options };
}

/** Starts with those who are in. A lone player gets a computer. */
export function start(session: Session, player: PlayerKey, moment: Moment): Session {
  requireSay(session, player, moment);
  const seats = session.seats.filter(({ status }) => status === 'in');
  const present = seats.length < session.seats.length ? withPeople(session, seats) : session;
  const computers = Array.from({ length: Math.max(2, formatOf(session).minSeats) - seats.length }, computer);
  return seatAndBegin({ ...present, seats: [...present.seats, ...computers] }, moment);
}
