// Skunk, a dice game.
//
// A turn is any number of rolls of two dice. Each roll adds its pips to the turn, and Hold banks them. One 1
// (a skunk) ends the turn and loses its points. Two 1s (snake eyes) lose the player's whole score.
//
// - Classic: five rounds, taking turns. The highest score wins, or at once whoever reaches 100. A tie goes to
//   the later seat.
// - Race: taking turns until someone reaches 100.
// - Party: five rounds in which everyone shares the dice and chooses at once. A player is "standing" until
//   they hold or go bust. The highest score wins, and a tie is shared.
//
// A tournament's party ends in a play-off instead of a tie: the leaders each play one turn with their own
// dice, until one has the most points.

import type { Format, Game } from '../game.js';
import { computer } from './computer.js';
import { details } from './board/details.js';
import { rollsOf } from './dice.js';
import { historyOf, isBust, movesMade } from './history.js';
import { hint, timeoutStory, whyNotDue } from './notices.js';
import { isOffered, page } from './review.js';
import { diceInHand, moves, outcome, play, start, withdraw } from './rules.js';
import { warmUp } from './solver.js';
import {
  optionsSchema,
  SKUNK_MODES,
  type SkunkMove,
  type SkunkOptions,
  type SkunkState,
  stateSchema,
} from './state.js';
import { challenge, lobby, view } from './board/view.js';

export { SKUNK_MODES, type SkunkOptions, type SkunkState };

const TAKING_TURNS: Format = { minSeats: 2, maxSeats: 10, drawsSeats: true };
const PARTY: Format = { ...TAKING_TURNS, maxSeats: 50, maxTurnSeconds: 20, silenceIsAMove: true };
const READING_MS = 1500;
/** Long enough for the replay of a skunk, or of a computer's whole turn. */
const WATCHING_MS = 2600;

function pauseMs(state: SkunkState): number {
  if (state.mode === 'party') return rollsOf(state.rolling).length === 1 ? WATCHING_MS : READING_MS;
  // With no pause between its rolls, a computer's whole turn arrives in one edit.
  if (state.rolling) return 0;
  const last = historyOf(state).at(-1);
  return last && (isBust(last) || state.computers.includes(last.seat)) ? WATCHING_MS : READING_MS;
}

export const skunk: Game<SkunkState, SkunkMove, SkunkOptions> = {
  stateVersion: 2,
  restoreOptions: (saved) => optionsSchema.parse(saved),
  restore: (saved) => stateSchema.parse(saved),
  format: ({ mode }) => (mode === 'party' ? PARTY : TAKING_TURNS),
  start,
  moves,
  play,
  computer,
  pauseMs,
  // A turn starts with a roll even for the silent, or a leader could keep a score safe by stalling.
  onTimeout: (state, seat) => (diceInHand(state, seat) ? ['hold'] : ['roll', 'hold']),
  withdraw,
  outcome,
  view,
  lobby,
  challenge,
  withMode: (options, mode) => optionsSchema.safeParse({ ...options, mode }).data ?? null,
  warmUp,
  hint,
  details,
  review: { isOffered, page },
  levels: { of: ({ level }) => level, with: (options, level) => ({ ...options, level }) },
  timeoutStory,
  whyNotDue,
  movesMade,
};
