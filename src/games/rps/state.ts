import { z } from 'zod';
import { LEVELS, type Outcome, type Seat } from '../game.js';
import { type Round, resultOf, type Weapon, weaponAt } from './weapons.js';

export const MAX_ROUNDS = 100;

export const optionsSchema = z.object({
  wins: z.int().min(1).max(10),
  weapons: z.literal([3, 5, 7]),
  level: z.enum(LEVELS),
});
export type RpsOptions = z.infer<typeof optionsSchema>;

/** Whether this is a log of rounds: two digits to a round, each a weapon's place in the circle. */
export function isLog(log: string, weapons: number): boolean {
  return /^(\d\d)*$/.test(log) && log.split('').every((place) => Number(place) < weapons);
}

const seatSchema = z.literal([0, 1]);

export const stateSchema = optionsSchema
  .extend({
    /** This match's rounds, the first seat's pick first. */
    log: z.string(),
    /** Where one human faces the expert: their seat, and a log of earlier matches with their pick first. */
    studied: z.object({ seat: seatSchema, log: z.string() }).nullable(),
    withdrawn: z.array(z.int().min(0).max(1)),
    /** State version 1 lacks this. */
    computers: z.array(seatSchema).default([]),
  })
  .refine(({ log, studied, weapons }) => isLog(log, weapons) && isLog(studied?.log ?? '', weapons), {
    error: 'A log has two picks to a round, from the weapons of the match',
  });
export type RpsState = z.infer<typeof stateSchema>;

export interface RpsOutcome extends Outcome {
  reason: 'wins' | 'limit' | 'forfeit' | 'abandoned';
}

export const SEATS = [0, 1] as const;

export function roundsOf(log: string, seat: Seat): Round[] {
  const rounds: Round[] = [];
  for (let at = 0; at < log.length; at += 2)
    rounds.push({ own: Number(log[at + seat]), other: Number(log[at + 1 - seat]) });
  return rounds;
}

/** Something of each seat's. */
export type Pair<Item> = readonly [Item, Item];

/** A round as the boards tell it. */
export interface PlayedRound {
  /** From 1. */
  number: number;
  picks: Pair<Weapon>;
  /** Null for a draw. */
  winner: Seat | null;
  /** After this round. */
  scores: Pair<number>;
}

export function playedRounds({ log, weapons }: RpsState): PlayedRound[] {
  const scores: [number, number] = [0, 0];
  return roundsOf(log, 0).map(({ own, other }, index) => {
    const result = resultOf(own, other, weapons);
    const winner = result === 0 ? null : result > 0 ? 0 : 1;
    if (winner !== null) scores[winner] += 1;
    const picks = [weaponAt(own, weapons), weaponAt(other, weapons)] as const;
    return { number: index + 1, picks, winner, scores: [...scores] };
  });
}

/** All that the expert knows of this seat's play, oldest round first. */
export function recordOf(state: RpsState, seat: Seat): Round[] {
  const earlier = state.studied?.seat === seat ? roundsOf(state.studied.log, 0) : [];
  return [...earlier, ...roundsOf(state.log, seat)];
}

export function scoresOf(log: string, weapons: number): [number, number] {
  const scores: [number, number] = [0, 0];
  for (let at = 0; at < log.length; at += 2) {
    const result = resultOf(Number(log[at]), Number(log[at + 1]), weapons);
    if (result !== 0) scores[result > 0 ? 0 : 1] += 1;
  }
  return scores;
}

export function outcome(state: RpsState): RpsOutcome | null {
  const scores = scoresOf(state.log, state.weapons);
  const left = SEATS.filter((seat) => !state.withdrawn.includes(seat));
  if (left.length < 2) return { reason: left.length === 1 ? 'forfeit' : 'abandoned', winners: left, scores };
  const winners = SEATS.filter((seat) => scores[seat] > Math.min(...scores));
  if (Math.max(...scores) >= state.wins) return { reason: 'wins', winners, scores };
  return state.log.length >= 2 * MAX_ROUNDS ? { reason: 'limit', winners, scores } : null;
}
