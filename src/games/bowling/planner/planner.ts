import type { Seat } from '../../game.js';
import { type Pattern, PATTERNS } from '../lane.js';
import { countOf, FULL_RACK, type Rack } from '../pins.js';
import { pushAfter, stepsOf, type Thrown } from '../rules.js';
import { FRAMES, PINS } from '../scoring.js';
import type { BowlingState } from '../state.js';
import { BALLS, dryingCm, lineOf, moveOf, type Throw, THROWS, throwsWith, topRowAt } from '../throws.js';
import { type Odds, oddsOf, type Stakes, stakesAfter, TYPICAL_STAKES, worthOf } from './odds.js';

// The planner knows what the manual says, and of a game only what its board has shown.

/** What is believed of the oil's push. */
export interface Reading {
  pattern: Pattern;
  meanCm: number;
  variance: number;
}

export function firstReading(pattern: Pattern): Reading {
  const { leastCm, mostCm } = PATTERNS[pattern];
  return { pattern, meanCm: (leastCm + mostCm) / 2, variance: (mostCm - leastCm) ** 2 / 12 };
}

/** One step of a Kalman filter: the surer the ball and the less sure the reading, the more a miss counts. */
export function afterMiss(reading: Reading, thrown: Throw, rack: Rack, missCm: number): Reading {
  const { oilShare } = BALLS[thrown.style];
  const { meanCm, scatterCm } = lineOf(thrown, rack, reading.meanCm);
  const gain = (reading.variance * oilShare) / (reading.variance * oilShare ** 2 + scatterCm ** 2);
  return {
    ...reading,
    meanCm: reading.meanCm + gain * (missCm - meanCm),
    variance: reading.variance * (1 - gain * oilShare),
  };
}

export function afterDrying(reading: Reading, driedCm: number): Reading {
  return { ...reading, meanCm: reading.meanCm - driedCm };
}

export function inNextFrame(reading: Reading): Reading {
  return { ...reading, variance: reading.variance + PATTERNS[reading.pattern].jumpCm ** 2 };
}

function expectedOdds({ meanCm: pushCm, variance }: Reading, thrown: Throw, rack: Rack): Odds | null {
  const { meanCm, scatterCm } = lineOf(thrown, rack, pushCm);
  const doubtCm = BALLS[thrown.style].oilShare * Math.sqrt(variance);
  return oddsOf(rack, thrown.style, { meanCm, scatterCm: Math.hypot(scatterCm, doubtCm) });
}

/** The pushes that the outlook is worked out for. */
const PUSHES = { leastCm: -24, spacingCm: 0.5, count: 101 };
/** Roughly what is left of the doubt once a few balls have been seen. */
const SETTLED_VARIANCE = 0.4;

function lookUp(byPush: readonly number[], pushCm: number): number {
  const place = Math.max(0, Math.min(PUSHES.count - 1, (pushCm - PUSHES.leastCm) / PUSHES.spacingCm));
  const [below = 0, above = 0] = [byPush[Math.floor(place)], byPush[Math.ceil(place)]];
  return below + (above - below) * (place % 1);
}

/** By the frames still to come and then by the push: what the best first balls in them will bring. */
function workOutOutlook(pattern: Pattern): number[][] {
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
        worth: odds ? worthOf(odds, TYPICAL_STAKES) : 0,
        leftCm: meanCm - dryingCm(thrown.style, pattern),
      };
    }),
  );
  const outlook = [pushesCm.map(() => 0)];
  while (outlook.length <= FRAMES) {
    const later = outlook.at(-1) ?? [];
    const best = choices.map((each) =>
      Math.max(...each.map(({ worth, leftCm }) => worth + lookUp(later, leftCm))),
    );
    outlook.push(
      pushesCm.map((pushCm) => (lookUp(best, pushCm - jumpCm) + lookUp(best, pushCm + jumpCm)) / 2),
    );
  }
  return outlook;
}

const outlooks = new Map<Pattern, number[][]>();

/** What the coming frames gain or lose when this much more of the oil is gone. */
function worthOfDrying({ pattern, meanCm }: Reading, driedCm: number, framesLeft: number): number {
  const outlook = outlooks.get(pattern) ?? workOutOutlook(pattern);
  outlooks.set(pattern, outlook);
  const byPush = outlook[framesLeft] ?? [];
  return lookUp(byPush, meanCm - driedCm) - lookUp(byPush, meanCm);
}

export interface Rating {
  thrown: Throw;
  odds: Odds;
  /** In points: what the ball brings, and what its drying does to the frames after. */
  worth: number;
}

/** Every button, best first; none at a leave that has no odds. In a crowd, one ball dries the lane less. */
export function rate(reading: Reading, rack: Rack, stakes: Stakes, crowd = 1): Rating[] {
  const ratings = throwsWith(topRowAt(rack)).flatMap((thrown) => {
    const odds = expectedOdds(reading, thrown, rack);
    if (!odds) return [];
    const drying = worthOfDrying(
      reading,
      dryingCm(thrown.style, reading.pattern),
      FRAMES - stakes.turn.frame,
    );
    return [{ thrown, odds, worth: worthOf(odds, stakes) + drying / crowd }];
  });
  return ratings.sort((a, b) => b.worth - a.worth);
}

/** One ball, judged by what could be known before it was thrown. */
export interface Decision {
  ball: Thrown;
  chosen: Rating;
  best: Rating;
  /** In points, as is `luck`: what the ball brought beyond what that button could be expected to. */
  cost: number;
  luck: number;
}

export interface Hindsight {
  decisions: Decision[];
  /** The true push at each step of the game. */
  oil: { turn: Thrown['turn']; pushCm: number }[];
}

/** What a ball did bring. A leave is worth what the best second ball would make of it. */
function brought(
  { rack, leave, pins, turn }: Thrown,
  reading: Reading,
  stakes: Stakes,
  rolls: number[],
): number {
  const [next] =
    turn.isNewRack && leave !== 0 && turn.ball < 3 ? rate(reading, leave, stakesAfter([...rolls, pins])) : [];
  const odds = {
    clears: Number(leave === 0),
    fells: pins / countOf(rack),
    spares: next?.odds.clears ?? 0,
    secondFells: ((next?.odds.fells ?? 0) * countOf(leave)) / PINS,
  };
  return worthOf(odds, stakes);
}

function judged(ball: Thrown, reading: Reading, rolls: number[], crowd: number): Decision[] {
  const stakes = stakesAfter(rolls);
  const ratings = rate(reading, ball.rack, stakes, crowd);
  const [best] = ratings;
  const chosen = ratings.find(({ thrown }) => moveOf(thrown) === ball.shot.move);
  if (!best || !chosen) return [];
  const luck = brought(ball, reading, stakes, rolls) - worthOf(chosen.odds, stakes);
  return [{ ball, chosen, best, cost: best.worth - chosen.worth, luck }];
}

/** Goes through the game as one seat saw it, learning from everyone's balls but the computers'. */
export function hindsightOf(state: BowlingState, seat: Seat): Hindsight {
  const steps = stepsOf(state);
  const decisions: Decision[] = [];
  const rolls: number[] = [];
  let reading = firstReading(state.oil.pattern);
  for (const { turn, balls, crowd, driedCm } of steps) {
    if (turn.frame > 1 && turn.ball === 1) reading = inNextFrame(reading);
    const own = balls.find((ball) => ball.seat === seat);
    if (own) {
      decisions.push(...judged(own, reading, rolls, crowd));
      rolls.push(own.pins);
    }
    for (const ball of balls) {
      const { move, missCm } = ball.shot;
      // Of other people's balls, the board marks only those at a full rack.
      const wasShown = ball === own || ball.rack === FULL_RACK;
      if (move !== 'computer' && wasShown) reading = afterMiss(reading, THROWS[move], ball.rack, missCm);
    }
    reading = afterDrying(reading, driedCm);
  }
  const oil = steps.map(({ turn }, step) => ({
    turn,
    pushCm: pushAfter(state, steps.slice(0, step), turn.frame),
  }));
  return { decisions, oil };
}
