// The three styles of ball and five aims, and where a throw arrives. The figures are balanced against each
// other: after a change, run scripts/odds.ts and `npm run balance`.

import { normal, type Random } from '../random.js';
import { LANE_WIDTH_CM, type Physics } from './deck.js';
import { type Pattern, PATTERNS } from './lane.js';
import { FULL_RACK, type Rack, type Spot, SPOTS, stands } from './pins.js';

export const STYLES = ['power', 'straight', 'hook'] as const;
export type Style = (typeof STYLES)[number];

/** In steps to the right of the target. A step is `RACK_STEP_CM` or `LEAVE_STEP_CM`. */
export const AIMS = [-2, -1, 0, 1, 2] as const;
export type Aim = (typeof AIMS)[number];

export interface Throw {
  style: Style;
  aim: Aim;
}

export type ThrowMove = `${Style}${Aim}`;

export function moveOf({ style, aim }: Throw): ThrowMove {
  return `${style}${aim}`;
}

/** The ten throws on the two rows of buttons. */
export function throwsWith(topRow: Style): Throw[] {
  return [topRow, 'hook' as const].flatMap((style) => AIMS.map((aim) => ({ style, aim })));
}

export const THROWS = Object.fromEntries(
  STYLES.flatMap((style) => AIMS.map((aim) => [moveOf({ style, aim }), { style, aim }])),
) as Record<ThrowMove, Throw>;

export const POCKET: Spot = { x: 6.5, y: 0 };

/** The pocket of a full rack, or else the front pin: the leftmost, where several are level. */
export function targetOf(rack: Rack): Spot {
  if (rack === FULL_RACK) return POCKET;
  return SPOTS.find(({ pin }) => stands(rack, pin)) ?? POCKET;
}

/** Where a throw arrives, to the right of its target: the mean and standard deviation of a normal draw. */
export interface Line {
  meanCm: number;
  scatterCm: number;
}

interface Ball {
  /** Multiplies the oil's push on this ball. */
  oilShare: number;
  scatterCm: number;
  /** How much one throw lowers the push. */
  dryingCm: number;
  /** Tuned so that the chance of a strike falls smoothly on both sides of the pocket. */
  physics: Physics;
}

const DECK = {
  placingNoise: 0.6,
  bounce: { ballOnPin: 0.71, pinOnPin: 0.49, kickback: 0.59 },
  fallenReach: 7.5,
};

export const BALLS: Record<Style, Ball> = {
  power: {
    oilShare: 1.6,
    scatterCm: 0.8,
    dryingCm: 3,
    physics: {
      ...DECK,
      kg: 5.7,
      speed: 800,
      slope: -0.127,
      slopeNoise: 0.02,
      pull: 50,
      twistNoise: { ballOnPin: 0.177, pinOnPin: 0.1 },
    },
  },
  hook: {
    oilShare: 1,
    scatterCm: 3.4,
    dryingCm: 0.5,
    physics: {
      ...DECK,
      kg: 5.6,
      speed: 730,
      slope: -0.117,
      slopeNoise: 0.036,
      pull: 200,
      twistNoise: { ballOnPin: 0.23, pinOnPin: 0.26 },
    },
  },
  straight: {
    oilShare: 0,
    scatterCm: 6,
    dryingCm: 0,
    physics: {
      ...DECK,
      kg: 5.7,
      speed: 800,
      slope: 0,
      slopeNoise: 0,
      pull: 0,
      twistNoise: { ballOnPin: 0.1, pinOnPin: 0.13 },
    },
  },
};

export const RACK_STEP_CM = 7;
export const LEAVE_STEP_CM = 10;
/** The lane slopes to its gutters: a ball at a leave drifts outwards by this share of its target's offset. */
const CROWN = 0.12;
/** A hook is less exact away from the pocket: this share of the distance is added to its scatter. */
const HOOK_SCATTER_GROWTH = { left: 0.03, right: 0.1 };

/** The style of the first row of buttons. The second row is always Hook. */
export function topRowAt(rack: Rack): Style {
  return rack === FULL_RACK ? 'power' : 'straight';
}

export function lineOf({ style, aim }: Throw, rack: Rack, pushCm: number): Line {
  const { oilShare, scatterCm } = BALLS[style];
  if (rack === FULL_RACK) return { meanCm: aim * RACK_STEP_CM + oilShare * pushCm, scatterCm };
  const { x } = targetOf(rack);
  const growth = style === 'hook' ? HOOK_SCATTER_GROWTH[x < POCKET.x ? 'left' : 'right'] : 0;
  return {
    meanCm: aim * LEAVE_STEP_CM + oilShare * pushCm + CROWN * x,
    scatterCm: scatterCm + growth * Math.abs(x - POCKET.x),
  };
}

export function dryingCm(style: Style, pattern: Pattern): number {
  return BALLS[style].dryingCm * PATTERNS[pattern].drying;
}

/** A computer of this skill averages about 160. */
export const DEFAULT_SKILL = 0.5;

/** The computer's scatter at a skill of 0.5. */
const COMPUTER_SCATTER_CM = 11.7;
/** Chosen so that each tenth of skill is worth about as many pins as the next. */
const SCATTER_CURVE = 1.25;

/** How far to the right of its target the computer's ball arrives, if the oil would push it by `pushCm`. */
export function computerMissCm(skill: number, pushCm: number, random: Random): number {
  const noise = 1 - skill;
  const draw = normal(random);
  // At skill 0 the scatter is infinite. A miss by the lane's width is in the gutter from any target.
  const errorCm =
    noise * pushCm + (draw || Number.EPSILON) * COMPUTER_SCATTER_CM * (noise / skill) ** SCATTER_CURVE;
  return Math.max(-LANE_WIDTH_CM, Math.min(LANE_WIDTH_CM, errorCm));
}
