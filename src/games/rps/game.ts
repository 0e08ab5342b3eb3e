// Rock-paper-scissors, for two.
//
// Each round, both players pick a weapon in secret. The 3, 5 or 7 weapons form a circle, in which each beats
// the half of the others that come just before it. A drawn round scores nothing. The first to `wins` rounds
// takes the match. After 100 rounds the leader wins, or nobody if the score is level. Leaving forfeits.

import { z } from 'zod';
import type { Choice, Game, Seat, Table } from '../game.js';
import { pick, type Random } from '../random.js';
import { details } from './details.js';
import { expertReply } from './expert.js';
import {
  isLog,
  optionsSchema,
  outcome,
  type RpsOptions,
  type RpsState,
  recordOf,
  roundsOf,
  SEATS,
  stateSchema,
} from './state.js';
import { lobby, view } from './view.js';
import { CIRCLES, placeOf, spokenOrder, type Weapon, weaponAt } from './weapons.js';

export type { RpsOptions, RpsState };
export type RpsMove = Weapon;

const ROUND_PAUSE_MS = 2000;
/** Below 1, or two easy computers that drew once would draw for ever. */
const EASY_HABIT_CHANCE = 0.8;

const ROUNDS_REMEMBERED = 200;

/**
 * What the expert remembers of a player: a log for each size of weapon set. An unreadable one counts as
 * empty.
 */
const memorySchema = z.partialRecord(z.enum(['3', '5', '7']), z.string()).catch({});

function recall(memory: unknown, weapons: RpsState['weapons']): string {
  const log = memorySchema.parse(memory)[weapons] ?? '';
  return isLog(log, weapons) ? log.slice(-2 * ROUNDS_REMEMBERED) : '';
}

function remember({ studied, log, weapons }: RpsState, memory: unknown): unknown {
  if (!studied || !log) return undefined;
  const played = roundsOf(log, studied.seat).map(({ own, other }) => `${own}${other}`);
  const latest = (recall(memory, weapons) + played.join('')).slice(-2 * ROUNDS_REMEMBERED);
  return { ...memorySchema.parse(memory), [weapons]: latest };
}

function start({ seats, options, memory }: Table<RpsOptions>): RpsState {
  const [human, ...others] = SEATS.filter((seat) => seats[seat] === 'human');
  const isStudied = options.level === 'expert' && human !== undefined && others.length === 0;
  const studied = isStudied ? { seat: human, log: recall(memory, options.weapons) } : null;
  const computers = SEATS.filter((seat) => seats[seat] === 'computer');
  // A board that began against the computer can turn into a challenge, where a level means nothing.
  const level = computers.length > 0 ? options.level : 'normal';
  return { ...options, level, log: '', studied, withdrawn: [], computers };
}

function play(state: RpsState, choices: readonly Choice<RpsMove>[]): RpsState {
  const places = choices
    .toSorted((one, other) => one.seat - other.seat)
    .map(({ move }) => placeOf(move, state.weapons));
  return { ...state, log: state.log + places.join('') };
}

/** Easy tends to work along the buttons from left to right. */
function easyPick({ log, weapons }: RpsState, seat: Seat, random: Random): Weapon {
  const order = spokenOrder(weapons);
  const last = roundsOf(log, seat).at(-1);
  const next = last && order[(order.indexOf(weaponAt(last.own, weapons)) + 1) % weapons];
  return next && random() < EASY_HABIT_CHANCE ? next : pick(order, random);
}

/** Two experts with the same record make the same pick, so after a draw they could draw for ever. */
function isDeadlocked({ studied, log }: RpsState): boolean {
  return !studied && log.at(-1) === log.at(-2);
}

function computer(state: RpsState, seat: Seat, random: Random): Weapon {
  if (state.level === 'easy') return easyPick(state, seat, random);
  if (state.level === 'normal' || isDeadlocked(state)) return pick(CIRCLES[state.weapons], random);
  return weaponAt(expertReply(recordOf(state, 1 - seat), state.weapons, random), state.weapons);
}

export const rps: Game<RpsState, RpsMove, RpsOptions> = {
  stateVersion: 2,
  restoreOptions: (saved) => optionsSchema.parse(saved),
  restore: (saved) => stateSchema.parse(saved),
  format: () => ({ minSeats: 2, maxSeats: 2, remindsOfChoice: true, invitations: ['challenge'] }),
  start,
  moves: (state) => (outcome(state) ? [] : spokenOrder(state.weapons)),
  play,
  computer,
  pauseMs: () => ROUND_PAUSE_MS,
  onTimeout: () => [],
  withdraw: (state, seat) => ({ ...state, withdrawn: [...new Set([...state.withdrawn, seat])] }),
  outcome,
  remember,
  view,
  lobby,
  details,
  movesMade: ({ log, weapons }, seat) => roundsOf(log, seat).map(({ own }) => weaponAt(own, weapons)),
  levels: { of: ({ level }) => level, with: (options, level) => ({ ...options, level }) },
};
