import type { Seat } from '../games/game.js';
import type { Parting, Tally } from '../games/records.js';
import { outcomeOf } from './ending.js';
import {
  gameOf,
  hasMoved,
  hasWithdrawn,
  humanSeats,
  type PlayerKey,
  type Seating,
  type Session,
  seatsWhere,
} from './session.js';

export type Company = 'solo' | 'people' | 'computers';

export interface Result {
  player: PlayerKey;
  seat: Seat;
  /** `none` is a game with nobody to beat, or without a winner. */
  outcome: 'win' | 'loss' | 'none';
  company: Company;
  /** Null for a player who did not finish, unless the game says what stands for them. */
  score: number | null;
  /** The score stands in for a game that was not finished. */
  isAbandoned: boolean;
  tally: Tally | null;
  reason: string;
}

/** One person's wins and losses against one other. */
export interface Rivalry {
  wins: number;
  losses: number;
}

export function companyOf(session: Session): Company {
  if (session.seats.length === 1) return 'solo';
  return humanSeats(session).length > 1 ? 'people' : 'computers';
}

/** The score that this seat would be given if it left now. Null until its player has made a move themselves. */
export function partingOf(session: Session, seat: Seat): Parting | null {
  const seating = session.seats[seat];
  if (session.state === null || !session.terms.isRecorded || !seating || !hasMoved(seating)) return null;
  return gameOf(session).scorekeeping?.parting(session.state, seat) ?? null;
}

/** The other people who made a move and were not removed, provided that this seat did: without them nothing was contested. */
export function rivalsOf(session: Session, seat: Seat): Seat[] {
  const movers = seatsWhere(session, (seating) => hasMoved(seating) && !seating.isExcused);
  return movers.includes(seat) ? movers.filter((other) => other !== seat) : [];
}

/** In a contest's game, a player whose opponents never moved gets no result. */
function isWalkover(session: Session, seat: Seat): boolean {
  return (
    session.contestKey !== null && companyOf(session) === 'people' && rivalsOf(session, seat).length === 0
  );
}

type Verdict = Omit<Result, 'player' | 'seat' | 'company'>;

function unfinished(outcome: Result['outcome'], reason: string, parting: Parting | null): Verdict {
  const { score = null, tally = null, hasFinished = true } = parting ?? {};
  return { outcome, reason, score, tally, isAbandoned: !hasFinished };
}

function verdictOn(session: Session, seating: Seating, seat: Seat): Verdict | null {
  if (hasWithdrawn(seating)) return unfinished('loss', seating.status, partingOf(session, seat));
  const played = outcomeOf(session);
  if (!played) {
    const parting = partingOf(session, seat);
    const stands = parting && (parting.hasFinished || session.ending === 'expired');
    return stands ? unfinished('none', String(session.ending), parting) : null;
  }
  const isDecided = session.seats.length > 1 && played.winners.length > 0;
  const decision = played.winners.includes(seat) ? 'win' : 'loss';
  const isScored = hasMoved(seating) || !gameOf(session).scorekeeping;
  return {
    outcome: isDecided ? decision : 'none',
    reason: played.reason,
    score: isScored ? (played.scores[seat] ?? null) : null,
    tally: isScored ? (played.tallies?.[seat] ?? null) : null,
    isAbandoned: false,
  };
}

/** Whoever left a game that was under way lost it, however it ended. An untouched game costs nothing. */
export function resultsOf(session: Session): Result[] {
  if (!session.touched || session.state === null || !session.terms.isRecorded) return [];
  const company = companyOf(session);
  return session.seats.flatMap((seating, seat): Result[] => {
    const { player, isExcused } = seating;
    if (player === null || isExcused || isWalkover(session, seat)) return [];
    const verdict = verdictOn(session, seating, seat);
    return verdict ? [{ player, seat, company, ...verdict }] : [];
  });
}

/** Whether this table's wins go on a leaderboard, if they are earned. */
export function ranksWins(session: Session): boolean {
  const { place, terms } = session;
  return (
    place.guildId !== null &&
    terms.isRecorded &&
    companyOf(session) === 'people' &&
    gameOf(session).scorekeeping?.measure !== 'average'
  );
}
