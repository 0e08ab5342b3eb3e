import { type Invitation, LEVELS, type Level } from '../games/game.js';
import { shuffled } from '../games/random.js';
import { newAlarm } from './clocks.js';
import { PATIENCE_MS, UNSTARTED_LIFE_MS } from './durations.js';
import { winnersOf } from './ending.js';
import { begin, deal } from './flow.js';
import { Refusal, unknownButton } from './message.js';
import {
  computer,
  formatOf,
  gameOf,
  human,
  humanSeats,
  isUntouched,
  type Moment,
  members,
  type People,
  type PlayerKey,
  SESSION_VERSION,
  type Seating,
  type Session,
} from './session.js';

/** What every new session needs, however its players are found. */
export type Plan = Pick<Session, 'id' | 'game' | 'options' | 'place' | 'host' | 'terms' | 'contestKey'>;

function unstarted(
  plan: Plan & Partial<Pick<Session, 'alarm'>>,
  seats: Seating[],
  { nowMs }: Moment,
): Session {
  const { id, game, options, place, host, terms, contestKey } = plan;
  return {
    version: SESSION_VERSION,
    id,
    game,
    options,
    place,
    host,
    terms,
    contestKey,
    seats,
    state: null,
    phase: 'lobby',
    phaseSinceMs: nowMs,
    turn: 0,
    touched: false,
    begunAtMs: null,
    earlierGames: null,
    alarm: newAlarm(plan.alarm ?? null, 'expiry', UNSTARTED_LIFE_MS, nowMs),
    ending: null,
    stoppedBy: null,
    barred: [],
  };
}

/** Starts the game. A rematch's seats were rotated when it opened, so they are not drawn again. */
export function seatAndBegin(session: Session, moment: Moment): Session {
  const isDrawn = formatOf(session).drawsSeats && session.earlierGames === null;
  return begin(isDrawn ? { ...session, seats: shuffled(session.seats, moment.random) } : session, moment);
}

export function openLobby(plan: Plan, moment: Moment): Session {
  return unstarted(plan, [human(plan.host)], moment);
}

export function openAlone(plan: Plan, computers: number, moment: Moment): Session {
  const seats = [human(plan.host), ...Array.from({ length: computers }, computer)];
  return seatAndBegin(unstarted(plan, seats, moment), moment);
}

export function openShow(plan: Plan, moment: Moment): Session {
  return begin(unstarted(plan, [computer(), computer()], moment), moment);
}

/** The moves are shown at once, and making one accepts. With no opponent, anyone may. */
export function openChallenge(plan: Plan, opponent: PlayerKey | null, moment: Moment): Session {
  const { nowMs } = moment;
  const session = unstarted(
    plan,
    [{ ...human(plan.host), activeAtMs: nowMs }, human(opponent, 'invited')],
    moment,
  );
  return {
    ...deal(session, moment),
    phase: 'challenge',
    terms: { ...plan.terms, clock: 'patient' },
    alarm: opponent === null ? session.alarm : newAlarm(null, 'expiry', PATIENCE_MS, nowMs),
  };
}

/** A game that a contest seats, in this order. Its board mentions them as it is posted. */
export function openMatch(plan: Plan, players: readonly PlayerKey[], moment: Moment): Session {
  const seats = players.map((player) => ({ ...human(player), isCalled: true }));
  return begin(unstarted(plan, seats, moment), moment);
}

/** The same table again: at once for one person, through the lobby for several. */
export function openRematch(previous: Session, plan: Plan, people: People, moment: Moment): Session {
  const known = previous.seats.filter(({ player }) => player === null || people.has(player));
  const again = known.map(({ kind, player, wins }) => ({
    ...(kind === 'computer' ? computer() : human(player, player === plan.host ? 'in' : 'invited')),
    wins,
  }));
  const seats = formatOf(previous).drawsSeats ? [...again.slice(1), ...again.slice(0, 1)] : again;
  const session = { ...unstarted(plan, seats, moment), earlierGames: (previous.earlierGames ?? 0) + 1 };
  return humanSeats(previous).length > 1 ? session : begin(session, moment);
}

/** What a lone player's board offers until the first move. */
export function invitationsOf(session: Session): readonly Invitation[] {
  const format = formatOf(session);
  const isFresh =
    session.phase === 'playing' && isUntouched(session) && session.seats.length === format.minSeats;
  return isFresh && humanSeats(session).length === 1 ? (format.invitations ?? []) : [];
}

function requireOwnLiveGame(session: Session, player: PlayerKey): void {
  if (session.phase === 'over') throw new Refusal((text) => text('refusal-over'));
  if (!members(session).includes(player)) throw new Refusal((text) => text('refusal-spectator'));
}

export function requireInvitation(session: Session, player: PlayerKey, invitation: Invitation): void {
  requireOwnLiveGame(session, player);
  if (!invitationsOf(session).includes(invitation)) throw new Refusal((text) => text('refusal-started'));
}

function isAgainstComputers(session: Session): boolean {
  return humanSeats(session).length === 1 && session.seats.length > 1;
}

export function offersLevels(session: Session): boolean {
  return session.phase === 'playing' && isUntouched(session) && isAgainstComputers(session);
}

/** Deals again, with the seats as they were drawn. */
export function changeLevel(session: Session, player: PlayerKey, wanted: string, moment: Moment): Session {
  const { levels } = gameOf(session);
  const level = LEVELS.find((known) => known === wanted);
  if (!levels || !level) throw unknownButton();
  requireOwnLiveGame(session, player);
  if (!offersLevels(session)) throw new Refusal((text) => text('refusal-started'));
  if (level === levels.of(session.options)) return session;
  return begin({ ...session, options: levels.with(session.options, level) }, moment);
}

/** The level to offer someone who has beaten the one below it. */
export function nextLevelOf(session: Session): Exclude<Level, 'easy'> | undefined {
  const level = gameOf(session).levels?.of(session.options);
  const hasWon = winnersOf(session).some((seat) => humanSeats(session).includes(seat));
  if (!level || !hasWon || !isAgainstComputers(session) || level === 'expert') return undefined;
  return level === 'easy' ? 'normal' : 'expert';
}

/** Turns a solo game that has not begun into a lobby, or into a game against a computer. */
export function addCompany(
  session: Session,
  player: PlayerKey,
  invitation: 'friends' | 'computer',
  moment: Moment,
): Session {
  const isDoubleTap = session.phase !== 'over' && !session.touched && invitationsOf(session).length === 0;
  if (isDoubleTap && members(session).includes(player)) return session;
  requireInvitation(session, player, invitation);
  return invitation === 'friends' ? openLobby(session, moment) : openAlone(session, 1, moment);
}
