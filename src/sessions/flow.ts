import type { Choice, Seat } from '../games/game.js';
import type { Random } from '../games/random.js';
import { newAlarm, startWaiting } from './clocks.js';
import { end } from './ending.js';
import {
  awaitedSeats,
  dueSeats,
  gameOf,
  humanSeats,
  type Moment,
  members,
  type Session,
  withSeating,
} from './session.js';

/** Sets up the game's state for the seats as they are. */
export function deal(session: Session, moment: Moment): Session {
  const isAlone = humanSeats(session).length === 1;
  const table = {
    seats: session.seats.map(({ kind }) => kind),
    options: session.options,
    memory: isAlone ? moment.recall(session.host, session.game) : undefined,
    handicaps: session.seats.map(({ player }) => (player === null ? null : moment.handicapOf(player))),
  };
  return { ...session, state: gameOf(session).start(table, moment.random) };
}

export function begin(session: Session, moment: Moment): Session {
  return proceed({ ...deal(session, moment), phase: 'playing', phaseSinceMs: moment.nowMs }, moment);
}

function choiceOf(session: Session, seat: Seat, random: Random): Choice<string> {
  const game = gameOf(session);
  const { kind, choice, lastTap } = session.seats[seat] ?? {};
  if (choice && lastTap?.turn === session.turn) return { seat, move: choice };
  if (kind === 'computer') return { seat, move: game.computer(session.state, seat, random) };
  const move = choice ?? game.onTimeout(session.state, seat)[0];
  if (move === undefined) throw new RangeError('A seat that has no safe move was not waited for');
  return { seat, move, isByClock: true };
}

/** Opens the sealed choices, adds the computers' and plays them all at once. */
export function playTurn(session: Session, { random }: Moment): Session {
  const choices = dueSeats(session).map((seat) => choiceOf(session, seat, random));
  return {
    ...session,
    state: gameOf(session).play(session.state, choices, random),
    turn: session.turn + 1,
    seats: session.seats.map((seating) => ({ ...seating, choice: null })),
  };
}

/** Plays on until the game ends, needs a person, or pauses so that people can read. */
export function proceed(from: Session, moment: Moment): Session {
  const game = gameOf(from);
  for (let session = from; ; session = playTurn(session, moment)) {
    if (game.outcome(session.state)) return end(session, 'played', moment);
    if (members(session).length === 0) return end(session, 'abandoned', moment);
    if (awaitedSeats(session).length > 0) return startWaiting(session, moment);
    const hasChoices = session.seats.some(({ choice }) => choice !== null);
    const pauseMs = hasChoices ? 0 : (game.pauseMs?.(session.state) ?? 0);
    if (pauseMs > 0) return { ...session, alarm: newAlarm(session.alarm, 'computer', pauseMs, moment.nowMs) };
  }
}

export function withdraw(session: Session, seat: Seat, status: 'left' | 'timedOut'): Session {
  const state = gameOf(session).withdraw(session.state, seat);
  const isExcused = !session.touched || session.seats[seat]?.isExcused === true;
  return { ...withSeating(session, seat, { status, choice: null, isExcused }), state };
}
