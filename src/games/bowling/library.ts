// The public entry point `skunk-alley/bowling`. Its games use the same rules as the bot.

import type { Random } from '../random.js';
import { BowlingError } from './error.js';
import { drawLane, type Pattern, PATTERN_NAMES } from './lane.js';
import { pinsOf } from './pins.js';
import { dueNow, moves, play, start, thrownBy } from './rules.js';
import { FRAMES } from './scoring.js';
import { type BowlingState, progressAt } from './state.js';
import { DEFAULT_SKILL, type ThrowMove } from './throws.js';

export type { Random } from '../random.js';
export { BowlingError, type Fault } from './error.js';
export { parse } from './notation.js';
export type { Pattern } from './lane.js';
export { type Frame, frames, score } from './scoring.js';
export type { ThrowMove } from './throws.js';

function checkedRandom(random: Random): Random {
  return () => {
    const draw = typeof random === 'function' ? random() : null;
    if (typeof draw === 'number' && draw >= 0 && draw < 1) return draw;
    throw new BowlingError({ code: 'notRandom' });
  };
}

function rollsIn(state: BowlingState): number[] {
  return progressAt(state, 0).balls.map(({ pins }) => pins);
}

/** The rolls of a whole game that the computer bowls: skill 0 scores 0, and skill 1 scores 300. */
export function simulate(skill: number, random: Random): number[] {
  if (typeof skill !== 'number' || !(skill >= 0 && skill <= 1)) throw new BowlingError({ code: 'notSkill' });
  const draw = checkedRandom(random);
  let state = start({ seats: ['computer'], options: { skill } }, draw);
  while (dueNow(state)) state = play(state, [{ seat: 0, move: 'computer' }], draw);
  return rollsIn(state);
}

export interface BallResult {
  pins: number;
  /** Whole centimetres to the right of the target: the pocket, or a leave's front pin. */
  missCm: number;
  /** The numbers of the pins that this ball left. */
  standing: number[];
}

/** One solo game. It shows what a board shows, and no more. */
export interface OpenLane {
  readonly pattern: Pattern;
  readonly rolls: number[];
  readonly isOver: boolean;
  throws(): ThrowMove[];
  bowl(move: ThrowMove): BallResult;
}

export function openLane(random: Random, pattern?: Pattern): OpenLane {
  if (pattern !== undefined && !PATTERN_NAMES.includes(pattern)) {
    throw new RangeError(`The pattern must be one of ${PATTERN_NAMES.join(', ')}`);
  }
  const draw = checkedRandom(random);
  const lane = drawLane(draw, pattern);
  let state = start({ seats: ['human'], options: { skill: DEFAULT_SKILL, lane } }, draw);
  const throws = (): ThrowMove[] => moves(state, 0).filter((move) => move !== 'computer');
  return {
    pattern: lane.pattern,
    get rolls() {
      return rollsIn(state);
    },
    get isOver() {
      return dueNow(state) === null;
    },
    throws,
    bowl(move) {
      const legal = throws();
      if (legal.length === 0) throw new BowlingError({ code: 'gameOver', frame: FRAMES });
      if (!legal.includes(move)) throw new RangeError(`The move must be one of ${legal.join(', ')}`);
      state = play(state, [{ seat: 0, move }], draw);
      const { pins = 0, shot, leave = 0 } = thrownBy(state, 0).at(-1) ?? {};
      return { pins, missCm: shot?.missCm ?? 0, standing: pinsOf(leave) };
    },
  };
}
