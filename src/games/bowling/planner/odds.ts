// The chances of a ball, from the table that scripts/odds.ts simulates, and what they are worth in points.

import { pinsOf, type Rack } from '../pins.js';
import { FIRST_TURN, FRAMES, PINS, type Turn, turnAfter } from '../scoring.js';
import type { Line, Style } from '../throws.js';
import { ODDS_TABLE } from './odds-table.js';

/** What a ball can be expected to do, each as a share from 0 to 1. */
export interface Odds {
  clears: number;
  /** Of the pins that stand. */
  fells: number;
  /** Only at a full rack: the chance of a spare, and the share of the ten pins that a second ball fells. */
  spares: number;
  secondFells: number;
}

/**
 * A curve of the table has one base-36 digit for each miss, evenly spaced from this far left to this far
 * right.
 */
export const REACH_CM = 30;
export const RADIX = 36;

/** For each miss, the members of `Odds` in their order. */
type Curves = number[][];

const parsed = new Map<string, Curves | null>();

/** What a row of the table begins with, such as "3-10 hook". */
export function keyOf(rack: Rack, style: Style): string {
  return `${pinsOf(rack).join('-')} ${style}`;
}

function parse(key: string): Curves | null {
  const row = ODDS_TABLE.split('\n').find((each) => each.startsWith(`${key}:`));
  const curves = row?.slice(key.length + 2).split(' ');
  if (!curves?.[0]) return null;
  return Array.from(curves[0], (_, at) =>
    curves.map((curve) => Number.parseInt(curve.charAt(at), RADIX) / (RADIX - 1)),
  );
}

function curvesOf(rack: Rack, style: Style): Curves | null {
  const id = style + rack;
  if (!parsed.has(id)) parsed.set(id, parse(keyOf(rack, style)));
  return parsed.get(id) ?? null;
}

/** The odds of a throw, averaged over its scatter. Null for a leave too rare to be in the table. */
export function oddsOf(rack: Rack, style: Style, { meanCm, scatterCm }: Line): Odds | null {
  const curves = curvesOf(rack, style);
  if (!curves) return null;
  const last = curves.length - 1;
  const spacingCm = (2 * REACH_CM) / last;
  const [middle, spread] = [(meanCm + REACH_CM) / spacingCm, scatterCm / spacingCm];
  const sums = { clears: 0, fells: 0, spares: 0, secondFells: 0 };
  let total = 0;
  for (let at = Math.round(middle - 3 * spread); at <= Math.round(middle + 3 * spread); at += 1) {
    const weight = Math.exp(-(((at - middle) / spread) ** 2) / 2);
    const shares = curves[Math.max(0, Math.min(last, at))] ?? [];
    sums.clears += weight * (shares[0] ?? 0);
    sums.fells += weight * (shares[1] ?? 0);
    sums.spares += weight * (shares[2] ?? 0);
    sums.secondFells += weight * (shares[3] ?? 0);
    total += weight;
  }
  const { clears, fells, spares, secondFells } = sums;
  return {
    clears: clears / total,
    fells: fells / total,
    spares: spares / total,
    secondFells: secondFells / total,
  };
}

/** The pins that a good bowler fells with the next ball at a full rack, and with the next two. */
const NEXT_BALL = 9.2;
const NEXT_TWO_BALLS = 15.2;

/** How many times a ball's pins will count: for its own frame, and as the bonus of earlier ones. */
export interface Stakes {
  turn: Turn;
  /** 1, or 0 for the tenth frame's extra balls, which count only as a bonus. */
  own: number;
  /** How many strikes and spares count this ball as a bonus, and how many of them count the next one too. */
  bonuses: number;
  laterBonuses: number;
}

/** A first ball in the middle of a good game. */
export const TYPICAL_STAKES: Stakes = { turn: FIRST_TURN, own: 1, bonuses: 1.2, laterBonuses: 0.6 };

/** The stakes of the ball that follows these rolls. */
export function stakesAfter(rolls: readonly number[]): Stakes {
  let stakes: Stakes = { turn: FIRST_TURN, own: 1, bonuses: 0, laterBonuses: 0 };
  for (const pins of rolls) {
    const { turn, own, laterBonuses } = stakes;
    const mark = pins === turn.standing ? own : 0;
    stakes = {
      turn: turnAfter(turn, pins) ?? turn,
      own: turn.frame === FRAMES ? own - mark : 1,
      bonuses: laterBonuses + mark,
      laterBonuses: turn.isNewRack ? mark : 0,
    };
  }
  return stakes;
}

/** A ball's expected points, including those of the second ball if it leaves pins. */
export function expectedPoints(odds: Odds, { turn, own, bonuses, laterBonuses }: Stakes): number {
  const felled = odds.fells * turn.standing * (own + bonuses);
  if (!turn.isNewRack) return felled + odds.clears * own * NEXT_BALL;
  const strike = odds.clears * (own * NEXT_TWO_BALLS + laterBonuses * NEXT_BALL);
  return felled + strike + odds.secondFells * PINS * (own + laterBonuses) + odds.spares * own * NEXT_BALL;
}
