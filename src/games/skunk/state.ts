import { z } from 'zod';
import { LEVELS, type Seat } from '../game.js';
import { ROUNDS, TARGET, totalOf } from './dice.js';

export const SKUNK_MODES = ['classic', 'race', 'party'] as const;
export type SkunkMode = (typeof SKUNK_MODES)[number];
export type SkunkMove = 'roll' | 'hold';

export const optionsSchema = z.object({
  mode: z.enum(SKUNK_MODES),
  level: z.enum(LEVELS),
  /** A party that must have one winner: those tied at the top play off. No command offers it. */
  playoff: z.boolean().optional(),
});
export type SkunkOptions = z.infer<typeof optionsSchema>;

const seatSchema = z.int().nonnegative();
const turnSchema = z.string().regex(/^([2-6]{2})*[1-6]{2}$/);
const safeDiceSchema = z.string().regex(/^([2-6]{2})*$/);

/** The fields with a default are those that state version 1 lacks. */
export const stateSchema = optionsSchema
  .extend({
    /** By seat, then by round: the dice of every finished turn. */
    turns: z.array(z.array(turnSchema)).min(2),
    /** The dice of the turn in progress, which in a party everyone standing shares. */
    rolling: safeDiceSchema,
    /**
     * A party's opening rolls. They are made in advance, since `withdraw` can start a round but gets no
     * `random`.
     */
    openings: z.array(z.string().regex(/^[2-6]{2}$/)),
    withdrawn: z.array(seatSchema),
    computers: z.array(seatSchema).default([]),
    /** Last turns that a withdrawal cut short. They score nothing. */
    unfinished: z.array(z.object({ seat: seatSchema, dice: safeDiceSchema })).default([]),
    /** By seat: the rounds in which the clock held. A play-off's rounds count on from the fifth. */
    heldByClock: z.record(z.string(), z.array(z.int().nonnegative())).default({}),
    /** By play-off round: each contender's own turn, from its first roll. */
    playoffs: z
      .array(z.array(z.object({ seat: seatSchema, dice: turnSchema, isOver: z.boolean() })))
      .default([]),
  })
  .refine(({ mode, openings }) => openings.length === (mode === 'party' ? ROUNDS : 0), {
    error: 'Only a party has opening rolls, one for each round',
  });
export type SkunkState = z.infer<typeof stateSchema>;

export function turnsOf(state: SkunkState, seat: Seat): readonly string[] {
  return state.turns[seat] ?? [];
}

/** Banked points. */
export function scoreOf(state: SkunkState, seat: Seat): number {
  return totalOf(turnsOf(state, seat));
}

export function remaining(state: SkunkState): Seat[] {
  return state.turns.map((_, seat) => seat).filter((seat) => !state.withdrawn.includes(seat));
}

/** Counted from 0, so also the number of rounds that are complete. */
export function roundOf(state: SkunkState): number {
  const played = remaining(state).map((seat) => turnsOf(state, seat).length);
  return played.length > 0 ? Math.min(...played) : 0;
}

export function reachedTarget(state: SkunkState): boolean {
  return state.mode !== 'party' && state.turns.some((turns) => totalOf(turns) >= TARGET);
}

export function isPlayedOut(state: SkunkState): boolean {
  return reachedTarget(state) || (state.mode !== 'race' && roundOf(state) >= ROUNDS);
}

/** Whose turn it is, or would be if the game went on: one seat, or everyone still standing in a party. */
export function nextUp(state: SkunkState): Seat[] {
  const round = roundOf(state);
  const due = remaining(state).filter((seat) => turnsOf(state, seat).length === round);
  return state.mode === 'party' ? due : due.slice(0, 1);
}

/** Who may roll or hold, outside a play-off. Nobody once the rounds are over. */
export function rollers(state: SkunkState): Seat[] {
  return remaining(state).length < 2 || isPlayedOut(state) ? [] : nextUp(state);
}
