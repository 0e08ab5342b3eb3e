// The lane's hidden oil. Its strength is given as a "push": how many centimetres to the right it carries a
// hook. Every ball dries the lane a little, which lowers the push.

import { z } from 'zod';
import { normal, pick, type Random } from '../random.js';
import { FRAMES } from './scoring.js';

export const PATTERN_NAMES = ['house', 'long', 'short', 'patchy'] as const;
export type Pattern = (typeof PATTERN_NAMES)[number];

/** An oil pattern, from which each lane's oil is drawn. */
interface PatternSpec {
  /** The push at the first ball is drawn from this range. */
  leastCm: number;
  mostCm: number;
  /** Multiplies how much each ball dries the lane. */
  drying: number;
  /** The push changes by chance between frames, with this standard deviation. */
  jumpCm: number;
}

export const PATTERNS: Record<Pattern, PatternSpec> = {
  house: { leastCm: 0, mostCm: 6, drying: 0.8, jumpCm: 0.3 },
  long: { leastCm: 14, mostCm: 19, drying: 1.15, jumpCm: 0.3 },
  short: { leastCm: -3, mostCm: 3, drying: 1.15, jumpCm: 0.3 },
  patchy: { leastCm: 1, mostCm: 8, drying: 1.1, jumpCm: 1.3 },
};

export const patternSchema = z.enum(PATTERN_NAMES);

/**
 * `pushesCm` has each frame's push before any drying. It is drawn in advance, so that all copies are alike.
 */
const currentLaneSchema = z.object({
  pattern: patternSchema,
  pushesCm: z.array(z.number()).length(FRAMES),
});
export type Lane = z.infer<typeof currentLaneSchema>;

/** Format 1 stored only the push in the first and last frames, with an even drift between them. */
const format1LaneSchema = z.object({ firstCm: z.number(), lastCm: z.number() }).transform(
  ({ firstCm, lastCm }): Lane => ({
    pattern: patternNearest(firstCm),
    pushesCm: Array.from(
      { length: FRAMES },
      (_, frame) => firstCm + ((lastCm - firstCm) * frame) / (FRAMES - 1),
    ),
  }),
);

/** The pattern that usually starts closest to this push, so that the board's advice fits the lane. */
function patternNearest(pushCm: number): Pattern {
  const gapCm = (name: Pattern): number =>
    Math.abs((PATTERNS[name].leastCm + PATTERNS[name].mostCm) / 2 - pushCm);
  return PATTERN_NAMES.reduce((nearest, name) => (gapCm(name) < gapCm(nearest) ? name : nearest));
}

export const laneSchema = z.union([currentLaneSchema, format1LaneSchema]);

/** A new lane with random oil. */
export function drawLane(random: Random, pattern: Pattern = pick(PATTERN_NAMES, random)): Lane {
  const { leastCm, mostCm, jumpCm } = PATTERNS[pattern];
  let pushCm = leastCm + (mostCm - leastCm) * random();
  const pushesCm = Array.from({ length: FRAMES }, (_, frame) => {
    if (frame > 0) pushCm += jumpCm * normal(random);
    // `|| 0`, because JSON cannot hold the -0 that rounding gives.
    return Math.round(10 * pushCm) / 10 || 0;
  });
  return { pattern, pushesCm };
}

/** The push in a frame, before any drying. A roll-off can go past the tenth. */
export function freshPushCm({ pushesCm }: Lane, frame: number): number {
  return pushesCm[Math.min(frame, FRAMES) - 1] ?? 0;
}

export function patternOf({ pattern }: Lane): Pattern {
  return pattern;
}
