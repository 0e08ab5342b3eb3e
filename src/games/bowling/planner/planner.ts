// The planner rates each button by the points that it can expect, and Review compares a game with its
// choices. It knows the figures in throws.ts and lane.ts, but of the hidden oil only what the board showed.

import type { Seat } from '../../game.js';
import { type Pattern, PATTERNS } from '../lane.js';
import { countOf, FULL_RACK, type Rack } from '../pins.js';
import { ballGroupsOf, pushAfter, type ThrownBall } from '../rules.js';
import { FRAMES, PINS } from '../scoring.js';
import type { BowlingState } from '../state.js';
import { BALLS, dryingCm, lineOf, moveOf, type Throw, THROWS, throwsWith, topRowAt } from '../throws.js';
import { expectedPoints, type Odds, oddsOf, type Stakes, stakesAfter, TYPICAL_STAKES } from './odds.js';

/** An estimate of the oil's push, as a normal distribution. */
export interface OilEstimate {
  pattern: Pattern;
  meanCm: number;
  variance: number;
}

export function firstEstimate(pattern: Pattern): OilEstimate {
  const { leastCm, mostCm } = PATTERNS[pattern];
  return { pattern, meanCm: (leastCm + mostCm) / 2, variance: (mostCm - leastCm) ** 2 / 12 };
}

/** One step of a Kalman filter: a miss counts for more if the ball is exact and the estimate uncertain. */
export function afterMiss(estimate: OilEstimate, thrown: Throw, rack: Rack, missCm: number): OilEstimate {
  const { oilShare } = BALLS[thrown.style];
  const { meanCm, scatterCm } = lineOf(thrown, rack, estimate.meanCm);
  const gain = (estimate.variance * oilShare) / (estimate.variance * oilShare ** 2 + scatterCm ** 2);
  return {
    ...estimate,
    meanCm: estimate.meanCm + gain * (missCm - meanCm),
    variance: estimate.variance * (1 - gain * oilShare),
  };
}

export function afterDrying(estimate: OilEstimate, driedCm: number): OilEstimate {
  return { ...estimate, meanCm: estimate.meanCm - driedCm };
}

export function inNextFrame(estimate: OilEstimate): OilEstimate {
  return { ...estimate, variance: estimate.variance + PATTERNS[estimate.pattern].jumpCm ** 2 };
}

function expectedOdds({ meanCm: pushCm, variance }: OilEstimate, thrown: Throw, rack: Rack): Odds | null {
  const { meanCm, scatterCm } = lineOf(thrown, rack, pushCm);
  const uncertaintyCm = BALLS[thrown.style].oilShare * Math.sqrt(variance);
  return oddsOf(rack, thrown.style, { meanCm, scatterCm: Math.hypot(scatterCm, uncertaintyCm) });
}

/** The grid of pushes for which future values are computed. */
const PUSHES = { leastCm: -24, spacingCm: 0.5, count: 101 };
/** Roughly the estimate's variance once a few balls have been seen. */
const SETTLED_VARIANCE = 0.4;

function interpolate(byPush: readonly number[], pushCm: number): number {
  const place = Math.max(0, Math.min(PUSHES.count - 1, (pushCm - PUSHES.leastCm) / PUSHES.spacingCm));
  const [below = 0, above = 0] = [byPush[Math.floor(place)], byPush[Math.ceil(place)]];
  return below + (above - below) * (place % 1);
}

/** The expected points of the best first balls from here on, by the frames left and then by the push. */
function futureValuesOf(pattern: Pattern): number[][] {
  const { jumpCm } = PATTERNS[pattern];
  const pushesCm = Array.from({ length: PUSHES.count }, (_, at) => PUSHES.leastCm + at * PUSHES.spacingCm);
  const choices = pushesCm.map((meanCm) =>
    throwsWith('power').map((thrown) => {
      const odds = expectedOdds(
        { pattern, meanCm, variance: SETTLED_VARIANCE + jumpCm ** 2 },
        thrown,
        FULL_RACK,
      );
      return {
        value: odds ? expectedPoints(odds, TYPICAL_STAKES) : 0,
        leftCm: meanCm - dryingCm(thrown.style, pattern),
      };
    }),
  );
  const futureValues = [pushesCm.map(() => 0)];
  while (futureValues.length <= FRAMES) {
    const later = futureValues.at(-1) ?? [];
    const best = choices.map((each) =>
      Math.max(...each.map(({ value, leftCm }) => value + interpolate(later, leftCm))),
    );
    futureValues.push(
      pushesCm.map((pushCm) => (interpolate(best, pushCm - jumpCm) + interpolate(best, pushCm + jumpCm)) / 2),
    );
  }
  return futureValues;
}

const futureValuesCache = new Map<Pattern, number[][]>();

/** The points that the remaining frames gain or lose if the lane dries by this much more. */
function pointsFromDrying({ pattern, meanCm }: OilEstimate, driedCm: number, framesLeft: number): number {
  const futureValues = futureValuesCache.get(pattern) ?? futureValuesOf(pattern);
  futureValuesCache.set(pattern, futureValues);
  const byPush = futureValues[framesLeft] ?? [];
  return interpolate(byPush, meanCm - driedCm) - interpolate(byPush, meanCm);
}

export interface Rating {
  thrown: Throw;
  odds: Odds;
  /** The ball's expected points, plus the effect of its drying on later frames. */
  value: number;
}

/** Rates every button, best first. Empty for a leave that the table of odds lacks. */
export function rate(estimate: OilEstimate, rack: Rack, stakes: Stakes, bowlerCount = 1): Rating[] {
  const ratings = throwsWith(topRowAt(rack)).flatMap((thrown) => {
    const odds = expectedOdds(estimate, thrown, rack);
    if (!odds) return [];
    const drying = pointsFromDrying(
      estimate,
      dryingCm(thrown.style, estimate.pattern),
      FRAMES - stakes.turn.frame,
    );
    return [{ thrown, odds, value: expectedPoints(odds, stakes) + drying / bowlerCount }];
  });
  return ratings.sort((a, b) => b.value - a.value);
}

/** One ball, judged by what its bowler could know before throwing it. */
export interface Decision {
  ball: ThrownBall;
  chosen: Rating;
  best: Rating;
  /** Every button, best first. */
  ratings: Rating[];
  /** The expected points that the chosen button gave away, compared with the best. */
  cost: number;
  /** The points that the ball made beyond what was expected of its button. */
  luck: number;
}

export interface Hindsight {
  decisions: Decision[];
  /** The true push at each turn of the game. */
  oil: { turn: ThrownBall['turn']; pushCm: number }[];
}

/** The points that a ball made. A leave counts for what the best second ball would make of it. */
function actualPoints(
  { rack, leave, pins, turn }: ThrownBall,
  estimate: OilEstimate,
  stakes: Stakes,
  rolls: number[],
): number {
  const [next] =
    turn.isNewRack && leave !== 0 && turn.ball < 3
      ? rate(estimate, leave, stakesAfter([...rolls, pins]))
      : [];
  const odds = {
    clears: Number(leave === 0),
    fells: pins / countOf(rack),
    spares: next?.odds.clears ?? 0,
    secondFells: ((next?.odds.fells ?? 0) * countOf(leave)) / PINS,
  };
  return expectedPoints(odds, stakes);
}

function judge(ball: ThrownBall, estimate: OilEstimate, rolls: number[], bowlerCount: number): Decision[] {
  const stakes = stakesAfter(rolls);
  const ratings = rate(estimate, ball.rack, stakes, bowlerCount);
  const [best] = ratings;
  const chosen = ratings.find(({ thrown }) => moveOf(thrown) === ball.shot.move);
  if (!best || !chosen) return [];
  const luck = actualPoints(ball, estimate, stakes, rolls) - expectedPoints(chosen.odds, stakes);
  return [{ ball, chosen, best, ratings, cost: best.value - chosen.value, luck }];
}

/**
 * Judges each of a seat's balls in turn, estimating the oil from the people's balls that the board showed.
 */
export function hindsightOf(state: BowlingState, seat: Seat): Hindsight {
  const groups = ballGroupsOf(state);
  const decisions: Decision[] = [];
  const rolls: number[] = [];
  let estimate = firstEstimate(state.oil.pattern);
  for (const { turn, balls, bowlerCount, driedCm } of groups) {
    if (turn.frame > 1 && turn.ball === 1) estimate = inNextFrame(estimate);
    const own = balls.find((ball) => ball.seat === seat);
    if (own) {
      decisions.push(...judge(own, estimate, rolls, bowlerCount));
      rolls.push(own.pins);
    }
    for (const ball of balls) {
      const { move, missCm } = ball.shot;
      // Of other people's balls, the board marks only those at a full rack.
      const wasShown = ball === own || ball.rack === FULL_RACK;
      if (move !== 'computer' && wasShown) estimate = afterMiss(estimate, THROWS[move], ball.rack, missCm);
    }
    estimate = afterDrying(estimate, driedCm);
  }
  const oil = groups.map(({ turn }, index) => ({
    turn,
    pushCm: pushAfter(state, groups.slice(0, index), turn.frame),
  }));
  return { decisions, oil };
}
