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
  /** What the next ball faces. */
  rack: Rack;
}

function bowled(turn: Turn, rack: Rack, leave: Rack): BowledBall {
  return { turn, rack, leave, pins: countOf(rack & ~leave), isSplit: turn.isNewRack && isSplit(leave) };
}

/** One bowler's game, from what stood after each ball. */
export function progressOf(leaves: readonly Rack[]): Progress {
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
export function rollOffProgressOf(leaves: readonly Rack[]): Progress {
  const turnAt = (ball: number): Turn => ({ ...FIRST_TURN, frame: ball + 1 });
  return {
    balls: leaves.map((leave, ball) => bowled(turnAt(ball), FULL_RACK, leave)),
    turn: turnAt(leaves.length),
    rack: FULL_RACK,
  };
}

export function isLegal(leaves: readonly Rack[]): boolean {
  const { balls } = progressOf(leaves);
  return balls.length === leaves.length && balls.every(({ rack, leave }) => (rack & leave) === leave);
}

export const MAX_BOWLERS = 8;
/** Everyone in a tournament could tie. */
export const MAX_IN_ROLL_OFF = 64;

/** A computer is not bound to the buttons, and works out its line as it throws. */
export type BowlingMove = ThrowMove | 'computer';

const skill = z.number().min(0).max(1);
const day = z.iso.date();
const rollOff = z.object({ places: z.int().min(1) });

export const optionsSchema = z.object({
  skill,
  /** Chosen for practice. Without it or a lane, one is drawn. */
  pattern: patternSchema.optional(),
  /** A copy of a lane that others bowl too: the daily one, or any other. */
  daily: z.object({ day, oil: laneSchema }).optional(),
  lane: laneSchema.optional(),
  /** One ball each, again and again, until this many are through. */
  rollOff: rollOff.optional(),
});

const shotSchema = z.object({
  move: z.enum([...(Object.keys(THROWS) as ThrowMove[]), 'computer']),
  /** To the right of the target. */
  missCm: z.int(),
  isGutter: z.boolean(),
  isByClock: z.literal(true).optional(),
});

const seatSchema = z.object({
  isComputer: z.boolean(),
  hasWithdrawn: z.boolean(),
  /** What stood after each ball. Scores, marks and splits all follow from these. */
  leaves: z.array(z.int().min(0).max(FULL_RACK)),
});

const bowlerSchema = seatSchema.extend({
  /** One for each of `leaves`. Version 1 kept only a few, so the rest of its are null. */
  shots: z.array(shotSchema.nullable()),
  /** Enough to simulate the last ball again, for as long as it is news. */
  flight: z.object({ missCm: z.number(), seed: z.int() }).nullable(),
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

const firstBowlerSchema = seatSchema.extend({
  last: shotSchema.nullable(),
  /** The latest balls at a new rack, oldest first. */
  firstBalls: z.array(shotSchema),
});

function upgraded({ last, firstBalls, ...seat }: z.infer<typeof firstBowlerSchema>): Bowler {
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

const firstStateSchema = z.looseObject({
  bowlers: z.array(firstBowlerSchema.transform(upgraded)),
});

export const STATE_VERSION = 2;

export function restore(saved: unknown, version: number): BowlingState {
  return stateSchema.parse(version === 1 ? firstStateSchema.parse(saved) : saved);
}

export function bowlerAt({ bowlers }: BowlingState, seat: Seat): Bowler {
  const bowler = bowlers[seat];
  if (!bowler) throw new RangeError(`No bowler at seat ${seat}`);
  return bowler;
}

/** One move asks for a bowler's progress some forty times, and a state is never changed. */
const progresses = new WeakMap<Bowler, Progress>();

export function progressAt(state: BowlingState, seat: Seat): Progress {
  const bowler = bowlerAt(state, seat);
  const progress = progresses.get(bowler) ?? (state.rollOff ? rollOffProgressOf : progressOf)(bowler.leaves);
  progresses.set(bowler, progress);
  return progress;
}
