import { z } from 'zod';
import type { Format, Game, Seat } from '../games/game.js';
import { GAME_NAMES, GAMES, type GameName } from '../games/index.js';
import type { Random } from '../games/random.js';
import { termsSchema } from './terms.js';

/** Stored in every session. The store upgrades older ones as it reads them. */
export const SESSION_VERSION = 3;

/** A row of the players table. Sessions hold no names and no user ids. */
export type PlayerKey = number;

export interface Person {
  userId: string;
  name: string;
  account: string;
  /** A moderator has taken this name off the server's boards. */
  isHidden?: boolean;
}

/** Someone who had their data deleted is missing from it. */
export type People = ReadonlyMap<PlayerKey, Person>;

const seatingSchema = z.object({
  kind: z.enum(['human', 'computer']),
  /** Null for a computer, and for a seat that is open to anyone. */
  player: z.number().nullable(),
  /** `finished` has left with no move to make, and keeps their result. */
  status: z.enum(['invited', 'in', 'finished', 'left', 'timedOut']),
  /** Gets no result: they went before anyone had moved, were removed, or an outage cut their game short. */
  isExcused: z.boolean(),
  /** Sealed until every seat that may act has chosen. */
  choice: z.string().nullable(),
  /** The last move that this person made themselves. */
  lastTap: z.object({ turn: z.number(), move: z.string() }).nullable(),
  activeAtMs: z.number(),
  /** On a challenge, until when their tap on Together holds. */
  readyUntilMs: z.number().nullable().default(null),
  /** Has been @-mentioned since their last move. */
  isCalled: z.boolean(),
  /** Last tapped while a move could take a day, and so may not know that the clock has become shorter. */
  expectsLongClock: z.boolean().default(false),
  /** Timeouts in a row. */
  misses: z.number(),
  /** Games won in this run of rematches. */
  wins: z.number(),
  best: z.object({ kind: z.enum(['score', 'milestone', 'streak']), value: z.number() }).nullable(),
  /** Won, but against people whom they have already beaten for the ranking enough times that day. */
  hasWonTooOften: z.boolean(),
});

export const placeSchema = z.object({
  channelId: z.string(),
  guildId: z.string().nullable(),
  /** False where only interaction tokens can write, as under a user install. */
  botCanWrite: z.boolean(),
});

const alarmSchema = z.object({
  kind: z.enum(['deadline', 'computer', 'expiry', 'prune']),
  /** The time that the board shows. An outage moves it, and leaves the span as it was. */
  atMs: z.number(),
  span: z.object({ sinceMs: z.number(), lengthMs: z.number() }).nullable(),
  /** Counts alarms, so that it is known which of them a delivered board has shown. */
  serial: z.number(),
  remindAtMs: z.number().nullable(),
});

const sessionSchema = z.object({
  version: z.literal(SESSION_VERSION),
  id: z.number(),
  game: z.enum(GAME_NAMES),
  options: z.unknown(),
  /** Null in a lobby, and once a game has closed without starting. */
  state: z.unknown(),
  place: placeSchema,
  terms: termsSchema,
  /** The key of the contest that opened it. */
  contestKey: z.string().nullable(),
  host: z.number(),
  seats: z.array(seatingSchema),
  phase: z.enum(['lobby', 'challenge', 'playing', 'over']),
  phaseSinceMs: z.number(),
  /** Counts calls of `play`, so that a button belongs to one move. */
  turn: z.number(),
  /** Whether a person has made a move. */
  touched: z.boolean(),
  /** When play began, which decides the day and the month that it is ranked in. */
  begunAtMs: z.number().nullable().default(null),
  /** Games that the same people played before this one in a run of rematches; null if this is no rematch. */
  earlierGames: z.number().nullable(),
  /** The next thing that happens if nobody clicks. */
  alarm: alarmSchema,
  ending: z
    .enum([
      'played',
      'abandoned',
      'stopped',
      'expired',
      'declined',
      'cancelled',
      'replaced',
      'hidden',
      'undelivered',
      'erased',
    ])
    .nullable(),
  /** The moderator who ended it. */
  stoppedBy: z.number().nullable(),
  /** Those who were removed from its lobby, and may not come back. */
  barred: z.array(z.number()),
});

export type Seating = z.infer<typeof seatingSchema>;
export type Session = z.infer<typeof sessionSchema>;
export type Place = z.infer<typeof placeSchema>;
export type Alarm = z.infer<typeof alarmSchema>;
export type Ending = NonNullable<Session['ending']>;

/** What a step may know of the world. */
export interface Moment {
  nowMs: number;
  /** The operator's clock, for terms that set none. */
  turnMs: number;
  random: Random;
  recall(player: PlayerKey, game: GameName): unknown;
  handicapOf(player: PlayerKey): number | null;
}

/** Checks a stored session, with its game's options and state, or throws. */
export function restoreSession(saved: unknown, stateVersion: number): Session {
  const session = sessionSchema.parse(saved);
  const game = gameOf(session);
  return {
    ...session,
    options: game.restoreOptions(session.options),
    state: session.state === null ? null : game.restore(session.state, stateVersion),
  };
}

export function human(player: PlayerKey | null, status: Seating['status'] = 'in'): Seating {
  return {
    kind: 'human',
    player,
    status,
    isExcused: false,
    choice: null,
    lastTap: null,
    activeAtMs: 0,
    readyUntilMs: null,
    isCalled: false,
    expectsLongClock: false,
    misses: 0,
    wins: 0,
    best: null,
    hasWonTooOften: false,
  };
}

export function computer(): Seating {
  return { ...human(null), kind: 'computer' };
}

export function gameOf(session: Pick<Session, 'game'>): Game {
  return GAMES[session.game];
}

export function formatOf(session: Pick<Session, 'game' | 'options'>): Format {
  return gameOf(session).format(session.options);
}

export function seatsWhere(session: Session, test: (seating: Seating, seat: Seat) => boolean): Seat[] {
  return session.seats.map((seating, seat) => (test(seating, seat) ? seat : -1)).filter((seat) => seat >= 0);
}

export function seatingOf(session: Session, player: PlayerKey): Seating | undefined {
  return session.seats.find((seating) => seating.player === player);
}

export function seatOf(session: Session, player: PlayerKey): Seat {
  return session.seats.findIndex((seating) => seating.player === player);
}

export function withSeating(session: Session, seat: Seat, change: Partial<Seating>): Session {
  const seats = session.seats.map((seating, index) => (index === seat ? { ...seating, ...change } : seating));
  return { ...session, seats };
}

export function hasWithdrawn(seating: Seating): boolean {
  return seating.status === 'left' || seating.status === 'timedOut';
}

export function hasMoved(seating: Seating): boolean {
  return seating.lastTap !== null;
}

export function humanSeats(session: Session): Seat[] {
  return seatsWhere(session, ({ kind }) => kind === 'human');
}

function playersIn(seats: readonly Seating[]): PlayerKey[] {
  return seats.map(({ player }) => player).filter((player) => player !== null);
}

/** The people who are in the game now. Whoever set two computers playing counts as in that game. */
export function members(session: Session): PlayerKey[] {
  if (humanSeats(session).length === 0) return [session.host];
  return playersIn(session.seats.filter(({ status }) => status === 'in'));
}

/** Its host and all who have a seat, also the invited and the departed. */
export function everyone(session: Session): PlayerKey[] {
  return [...new Set([session.host, ...playersIn(session.seats)])];
}

/** Every player whom the session refers to. */
export function playersNamedIn(session: Session): PlayerKey[] {
  const { stoppedBy, barred } = session;
  return [...new Set([...everyone(session), ...barred, ...(stoppedBy === null ? [] : [stoppedBy])])];
}

/** Nothing would be lost by replacing it. */
export function isUntouched(session: Session): boolean {
  const hadCompany = members(session).length > 1 || session.seats.some(hasWithdrawn);
  return !session.touched && !hadCompany && session.contestKey === null;
}

/** Whether the board is pointless unless other people can see it. */
export function needsAudience(session: Session): boolean {
  return session.phase === 'lobby' || humanSeats(session).length > 1;
}

export function dueSeats(session: Session): Seat[] {
  const game = gameOf(session);
  return seatsWhere(session, (_, seat) => game.moves(session.state, seat).length > 0);
}

/** The people who may act, have not chosen, and are waited for. */
export function awaitedSeats(session: Session): Seat[] {
  const game = gameOf(session);
  const waitsOnce = session.terms.clock === 'strict';
  return seatsWhere(
    session,
    ({ kind, choice, misses }, seat) =>
      kind === 'human' &&
      choice === null &&
      !(waitsOnce && misses > 0) &&
      game.moves(session.state, seat).length > 0,
  );
}

/** Whether this is a challenge that waits for its Accept button, and not for a first move. */
export function awaitsAcceptance(session: Session): boolean {
  return session.phase === 'challenge' && gameOf(session).challenge !== undefined;
}
