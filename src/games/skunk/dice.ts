import { below, type Random } from '../random.js';

/** Reaching this score wins at once, except in a party. */
export const TARGET = 100;

/** The rounds in a game. A race has no limit. */
export const ROUNDS = 5;

/** The faces of some rolls, two digits to a roll, oldest first: `'3516'` is 3 and 5, then 1 and 6. */
export type Dice = string;

/** What the last roll did. A turn that ended on a safe roll was banked. */
export type Fate = 'safe' | 'skunk' | 'snakeEyes';

export const SKUNK_CHANCE = 10 / 36;
export const SNAKE_EYES_CHANCE = 1 / 36;

export function rollPair(random: Random): Dice {
  return `${1 + below(6, random)}${1 + below(6, random)}`;
}

export function rollSafePair(random: Random): Dice {
  const roll = rollPair(random);
  return fateOf(roll) === 'safe' ? roll : rollSafePair(random);
}

export function rollsOf(dice: Dice): Dice[] {
  return dice.match(/../g) ?? [];
}

/** One roll as people write it, such as 3+4. */
export function formatRoll(roll: Dice): string {
  return `${roll.charAt(0)}+${roll.charAt(1)}`;
}

export function fateOf(dice: Dice): Fate {
  if (!dice.includes('1')) return 'safe';
  return dice.endsWith('11') ? 'snakeEyes' : 'skunk';
}

export function pointsOf(dice: Dice): number {
  if (fateOf(dice) !== 'safe') return 0;
  let points = 0;
  for (let at = 0; at < dice.length; at += 1) points += Number(dice[at]);
  return points;
}

/** A player's score after these turns. */
export function totalOf(turns: readonly Dice[]): number {
  return turns.reduce((total, turn) => (fateOf(turn) === 'snakeEyes' ? 0 : total + pointsOf(turn)), 0);
}
