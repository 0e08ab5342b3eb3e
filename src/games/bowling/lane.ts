import { z } from 'zod';
import { normal, pick, type Random } from '../random.js';
import { FRAMES } from './scoring.js';

export const PATTERN_NAMES = ['house', 'long', 'short', 'patchy'] as const;
export type Pattern = (typeof PATTERN_NAMES)[number];

/** The oil's push is how far to the right it carries a hook. As the lane dries, the push falls. */
interface Oiling {
  /** The push at the first ball lies anywhere between these. */
  leastCm: number;
  mostCm: number;
  /** Multiplies what each ball dries. */
  drying: number;
  /** The push changes by chance between frames, with this standard deviation. */
  jumpCm: number;
  /** The hook that the opening board suggests. */
  firstAim: -2 | -1 | 0;
}

export const PATTERNS: Record<Pattern, Oiling> = {
  house: { leastCm: 0, mostCm: 6, drying: 0.8, jumpCm: 0.3, firstAim: 0 },
  long: { leastCm: 14, mostCm: 19, drying: 1.15, jumpCm: 0.3, firstAim: -2 },
  short: { leastCm: -3, mostCm: 3, drying: 1.15, jumpCm: 0.3, firstAim: 0 },
  patchy: { leastCm: 1, mostCm: 8, drying: 1.1, jumpCm: 1.3, firstAim: -1 },
};

export const patternSchema = z.enum(PATTERN_NAMES);

/** `pushesCm` has each frame's push before any drying, so that copies of a lane jump alike. */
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
