// The stored state of a game, and one bowler's progress through it. Only the pins that each ball left are
// stored: marks, scores and whose turn it is are derived from them.

import { z } from 'zod';
import type { Seat } from '../game.js';
import { laneSchema, patternSchema } from './lane.js';
import { countOf, FULL_RACK, isSplit, type Rack } from './pins.js';
import { FIRST_TURN, type Turn, turnAfter } from './scoring.js';
import { type ThrowMove, THROWS } from './throws.js';

export interface BowledBall {
  turn: Turn;
  rack: Rack;
  leave: Rack;
  pins: number;
  isSplit: boolean;
}

export interface Progress {
  balls: BowledBall[];
  /** Null once all ten frames are bowled. */
  turn: Turn | null;
  /** The pins that stand for the next ball. */
  rack: Rack;
}

function bowled(turn: Turn, rack: Rack, leave: Rack): BowledBall {
  return { turn, rack, leave, pins: countOf(rack & ~leave), isSplit: turn.isNewRack && isSplit(leave) };
}

/** One bowler's game so far, given the pins that each ball left. */
function progressOf(leaves: readonly Rack[]): Progress {
  const balls: BowledBall[] = [];
  let turn: Turn | null = FIRST_TURN;
  let rack = FULL_RACK;
  for (const leave of leaves) {
    if (!turn) break;
    const ball = bowled(turn, rack, leave);
    balls.push(ball);
    turn = turnAfter(turn, ball.pins);
    rack = turn?.isNewRack ? FULL_RACK : rack & leave;
  }
  return { balls, turn, rack };
}

/** In a roll-off every ball is a frame of its own. */
function rollOffProgressOf(leaves: readonly Rack[]): Progress {
  const turnAt = (ball: number): Turn => ({ ...FIRST_TURN, frame: ball + 1 });
  return {
    balls: leaves.map((leave, ball) => bowled(turnAt(ball), FULL_RACK, leave)),
    turn: turnAt(leaves.length),
    rack: FULL_RACK,
  };
}

function isLegal(leaves: readonly Rack[]): boolean {
  const { balls } = progressOf(leaves);
  return balls.length === leaves.length && balls.every(({ rack, leave }) => (rack & leave) === leave);
}

export const MAX_BOWLERS = 8;
/** Everyone in a tournament could tie. */
export const MAX_IN_ROLL_OFF = 64;

/** A computer does not use the buttons: its aim is drawn from its skill as it throws. */
export type BowlingMove = ThrowMove | 'computer';

const skill = z.number().min(0).max(1);
const day = z.iso.date();
const rollOff = z.object({ places: z.int().min(1) });

export const optionsSchema = z.object({
  skill,
  /** A pattern that the player chose, which makes the game practice. By default it is random. */
  pattern: patternSchema.optional(),
  /** With `daily` or `lane`, the game is bowled on a copy of a lane that others bowl too. */
  daily: z.object({ day, oil: laneSchema }).optional(),
  lane: laneSchema.optional(),
  /** Makes the game a roll-off for this many places. */
  rollOff: rollOff.optional(),
  /** Levels a game of several bowlers by their handicaps. */
  handicap: z.literal(true).optional(),
});

const shotSchema = z.object({
  move: z.enum([...(Object.keys(THROWS) as ThrowMove[]), 'computer']),
  /** How far to the right of its target the ball arrived. */
  missCm: z.int(),
  isGutter: z.boolean(),
  isByClock: z.literal(true).optional(),
});

const seatSchema = z.object({
  isComputer: z.boolean(),
  hasWithdrawn: z.boolean(),
  /** The pins that stood after each ball. */
  leaves: z.array(z.int().min(0).max(FULL_RACK)),
});

const bowlerSchema = seatSchema.extend({
  /** How each ball was thrown. Null where a game of state version 1 did not keep that. */
  shots: z.array(shotSchema.nullable()),
  /** What is needed to replay the last ball. Null once the board has moved on from it. */
  flight: z.object({ missCm: z.number(), seed: z.int() }).nullable(),
  /** Only in a handicap game: the pins added to this bowler's score, or null if they have no handicap. */
  given: z.int().min(0).nullable().optional(),
});

const stateSchema = z
  .object({
    oil: laneSchema,
    skill,
    /** Only on the daily lane. */
    day: day.optional(),
    isPractice: z.literal(true).optional(),
    rollOff: rollOff.optional(),
    bowlers: z.array(bowlerSchema).min(1).max(MAX_IN_ROLL_OFF),
  })
  .refine(
    (state) =>
      state.bowlers.every(
        ({ leaves, shots }) => shots.length === leaves.length && (state.rollOff || isLegal(leaves)),
      ),
    'not the balls of a game',
  );

export type BowlingOptions = z.infer<typeof optionsSchema>;
export type BowlingState = z.infer<typeof stateSchema>;
export type Bowler = z.infer<typeof bowlerSchema>;
export type Shot = z.infer<typeof shotSchema>;

const version1BowlerSchema = seatSchema.extend({
  last: shotSchema.nullable(),
  /** The latest balls at a new rack, oldest first. */
  firstBalls: z.array(shotSchema),
});

function upgradeBowler({ last, firstBalls, ...seat }: z.infer<typeof version1BowlerSchema>): Bowler {
  const atNewRacks = progressOf(seat.leaves).balls.flatMap(({ turn }, ball) =>
    turn.isNewRack ? [ball] : [],
  );
  const shots = seat.leaves.map((_, ball) => {
    if (ball === seat.leaves.length - 1) return last;
    return atNewRacks.includes(ball)
      ? (firstBalls.at(atNewRacks.indexOf(ball) - atNewRacks.length) ?? null)
      : null;
  });
  return { ...seat, shots, flight: null };
}

const version1StateSchema = z.looseObject({
  bowlers: z.array(version1BowlerSchema.transform(upgradeBowler)),
});

export const STATE_VERSION = 2;

export function restore(saved: unknown, version: number): BowlingState {
  return stateSchema.parse(version === 1 ? version1StateSchema.parse(saved) : saved);
}

export function bowlerAt({ bowlers }: BowlingState, seat: Seat): Bowler {
  const bowler = bowlers[seat];
  if (!bowler) throw new RangeError(`No bowler at seat ${seat}`);
  return bowler;
}

/** One move asks for a bowler's progress about forty times. States never change, so caching is safe. */
const progressCache = new WeakMap<Bowler, Progress>();

export function progressAt(state: BowlingState, seat: Seat): Progress {
  const bowler = bowlerAt(state, seat);
  const progress =
    progressCache.get(bowler) ?? (state.rollOff ? rollOffProgressOf : progressOf)(bowler.leaves);
  progressCache.set(bowler, progress);
  return progress;
}
