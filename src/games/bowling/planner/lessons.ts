// What the game teaches: the hints on a running board, and the lessons that Review draws from a whole game.
// `npm run balance` checks that a player who takes them scores more.

import { FULL_RACK, pinsOf, type Rack } from '../pins.js';
import { type Aim, AIMS, moveOf, RACK_STEP_CM, type Throw } from '../throws.js';
import type { Decision, Rating } from './planner.js';

/** A ball at a full rack, and how far to the right of the pocket it arrived. */
export interface FirstBall extends Throw {
  missCm: number;
}

/** About how much further left a Power ball arrives than the one before, which dried the lane. */
export const POWER_DRIFT_CM = 5;

/** Where the same button would arrive next time. */
export function nextMissCm({ style, missCm }: FirstBall): number {
  return missCm - (style === 'power' ? POWER_DRIFT_CM : 0);
}

/** Another button would have been nearer. */
export function isMiss(missCm: number): boolean {
  return Math.abs(missCm) > RACK_STEP_CM / 2;
}

/** The board's hint at a full rack: one step against the miss, if there is a button for it. */
export function aimAfter(last: FirstBall): Aim {
  const missCm = nextMissCm(last);
  const wanted = isMiss(missCm) ? last.aim - Math.sign(missCm) : last.aim;
  return AIMS.find((aim) => aim === wanted) ?? last.aim;
}

/** The lane slopes to its gutters, so the corner pins need a step inside. */
const CORNER_AIMS: Partial<Record<number, Aim>> = { 7: 1, 10: -1 };

/** The board's hint at a leave. */
export function spareThrow(rack: Rack): Throw {
  const [front = 1] = pinsOf(rack);
  return { style: 'straight', aim: CORNER_AIMS[front] ?? 0 };
}

/**
 * `power`: start with Power. `drift`: move right as Power dries the lane. `hook`: change to Hook when Power
 * cannot reach the pocket. `aim`: aim against the last miss. `spare` and `corner`: throw `spareThrow`.
 */
export type Lesson = 'power' | 'drift' | 'hook' | 'aim' | 'spare' | 'corner';

/** A ball at which a lesson would have helped. */
export interface Tip {
  lesson: Lesson;
  decision: Decision;
  better: Rating;
  /** In expected points. */
  gain: number;
}

/** More would not fit a phone's screen. */
const MOST_TIPS = 2;
/** Below these, the planner's figures are not exact enough to find fault. */
const LEAST_GAIN = { points: 0.5, chance: 0.05 };

function lessonOf(rack: Rack, chosen: Throw, better: Throw): Lesson {
  if (rack !== FULL_RACK) return better.aim === 0 ? 'spare' : 'corner';
  if (chosen.style !== better.style) return better.style === 'power' ? 'power' : 'hook';
  return chosen.style === 'power' && better.aim > chosen.aim ? 'drift' : 'aim';
}

/** Only a button with a plainly better chance is a tip: one that pays off frames later looks like bad advice. */
function tipFor(decision: Decision, last: FirstBall | undefined): Tip[] {
  const { ball, chosen, ratings } = decision;
  const isAtRack = ball.rack === FULL_RACK;
  const better = isAtRack
    ? ratings[0]
    : ratings.find(({ thrown }) => moveOf(thrown) === moveOf(spareThrow(ball.rack)));
  // Before the first ball, the board has told nothing of the oil.
  if (!better || !last || ball.shot.isByClock) return [];
  const gain = better.value - chosen.value;
  if (gain < LEAST_GAIN.points || better.odds.clears - chosen.odds.clears < LEAST_GAIN.chance) return [];
  // The board hints at the aim and not at the ball, so whoever took its hint is not told to aim elsewhere.
  const tookHint = isAtRack && chosen.thrown.style === last.style && chosen.thrown.aim === aimAfter(last);
  if (tookHint && better.thrown.style === chosen.thrown.style) return [];
  return [{ lesson: lessonOf(ball.rack, chosen.thrown, better.thrown), decision, better, gain }];
}

/** The best example of each lesson that a game called for, starting with the lesson that was worth most. */
export function tipsFrom(decisions: readonly Decision[]): Tip[] {
  const tips: Tip[] = [];
  let last: FirstBall | undefined;
  for (const decision of decisions) {
    tips.push(...tipFor(decision, last));
    const { ball, chosen } = decision;
    if (ball.rack === FULL_RACK) last = { ...chosen.thrown, missCm: ball.shot.missCm };
  }
  const worth = ({ lesson }: Tip): number =>
    tips.reduce((sum, tip) => sum + (tip.lesson === lesson ? tip.gain : 0), 0);
  return tips
    .toSorted((a, b) => worth(b) - worth(a) || b.gain - a.gain)
    .filter(({ lesson }, index, sorted) => sorted.findIndex((tip) => tip.lesson === lesson) === index)
    .slice(0, MOST_TIPS);
}
