import type { Random } from '../../src/games/random.js';
import { computer } from '../../src/games/skunk/computer.js';
import { type SkunkOptions, type SkunkState, skunk } from '../../src/games/skunk/game.js';
import { dueSeats } from '../../src/games/skunk/rules.js';
import type { SkunkMove } from '../../src/games/skunk/state.js';
import type { ViewContext } from '../../src/games/view.js';
import { en } from './languages.js';
import { namesOf } from '../../src/text/names.js';

export const PARTY = {
  mode: 'party',
  openings: ['22', '23', '24', '25', '26'],
} satisfies Partial<SkunkState>;

export const times = (count: number, turn: string) => `${turn} `.repeat(count);

/** From a state of version 1. Each seat's finished turns are written as their dice, such as '6655 13'. */
export function position(seats: string[], more: Partial<SkunkState> = {}) {
  const turns = seats.map((seat) => seat.split(' ').filter(Boolean));
  return skunk.restore(
    { mode: 'classic', level: 'normal', turns, rolling: '', openings: [], withdrawn: [], ...more },
    1,
  );
}

/** One move for each seat that is due. The clock's moves end in `!`. */
export function play(state: SkunkState, moves: string, dice = '') {
  const draws = Array.from(dice, (face) => (Number(face) - 0.5) / 6);
  const choices = dueSeats(state).map((seat, index) => {
    const word = moves.split(' ')[index]!;
    return { seat, move: word.replace('!', '') as SkunkMove, isByClock: word.endsWith('!') };
  });
  return skunk.play(state, choices, () => {
    if (draws.length === 0) throw new Error('No more dice should be rolled');
    return draws.shift()!;
  });
}

export function playOut(options: SkunkOptions, seats: number, random: Random, choose = computer) {
  let state = skunk.start({ seats: Array(seats).fill('computer'), options }, random);
  while (!skunk.outcome(state)) {
    const choices = dueSeats(state).map((seat) => ({ seat, move: choose(state, seat, random) }));
    state = skunk.play(state, choices, random);
  }
  return state;
}

export function contextOf(state: SkunkState, more: Partial<ViewContext> = {}): ViewContext {
  const names = state.turns.map((_, seat) => ['Ann', 'Bob', 'Cat', 'Dan'][seat] ?? `P${seat}`);
  return { text: en, names: namesOf(names.map((name) => ({ name, account: name }))), over: false, ...more };
}

export function shown(state: SkunkState, more: Partial<ViewContext> = {}) {
  return skunk.view(state, contextOf(state, more));
}

/** The faces that a text shows as keycaps. */
export function diceOn(text: string) {
  return (text.match(/\d(?=\ufe0f\u20e3)/g) ?? []).join('');
}
