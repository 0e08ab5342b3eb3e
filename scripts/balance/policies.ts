import { FULL_RACK } from '../../src/games/bowling/pins.js';
import { stakesAfter } from '../../src/games/bowling/planner/odds.js';
import {
  afterDrying,
  afterMiss,
  firstEstimate,
  inNextFrame,
  rate,
} from '../../src/games/bowling/planner/planner.js';
import { type Aim, AIMS, dryingCm, moveOf, RACK_STEP_CM, THROWS } from '../../src/games/bowling/throws.js';
import { pick } from '../../src/games/random.js';
import type { Policy } from './games.js';

export const randomButtons: Policy = (_pattern, random) => ({
  choose: (_rack, _rolls, throws) => pick(throws, random),
});

export const planner: Policy = (pattern) => {
  let estimate = firstEstimate(pattern);
  return {
    choose(rack, rolls) {
      const stakes = stakesAfter(rolls);
      if (rolls.length > 0 && stakes.turn.ball === 1) estimate = inNextFrame(estimate);
      const [best] = rate(estimate, rack, stakes);
      return best ? moveOf(best.thrown) : 'straight0';
    },
    see(move, rack, { missCm }) {
      const thrown = THROWS[move];
      estimate = afterDrying(afterMiss(estimate, thrown, rack, missCm), dryingCm(thrown.style, pattern));
    },
  };
};

export function withCentreAtSpares(policy: Policy): Policy {
  return (pattern, random) => {
    const player = policy(pattern, random);
    return {
      ...player,
      choose: (rack, rolls, throws) =>
        rack === FULL_RACK ? player.choose(rack, rolls, throws) : 'straight0',
    };
  };
}

/** One ball, a fixed way of correcting it, and a centre button at spares. It keeps a guess of the ball's drift. */
export interface Rule {
  style: 'power' | 'hook';
  atSpares: 'straight0' | 'hook0';
  /** The first guess. */
  startCm: number;
  /** The share of each surprise that is added to the guess: 1 steps right against the last miss. */
  gain: number;
  /** The gain is at least this divided by the balls seen, so that 1 averages all the misses. */
  earlyGain: number;
  /** Smaller surprises are ignored. */
  deadZoneCm: number;
  /** Taken off the guess after each ball, to get ahead of the drying. */
  leadCm: number;
  /** Added to the guess when aiming, for a ball that misses better on one side. */
  biasCm: number;
}

function nearestAim(steps: number): Aim {
  return AIMS.reduce((best, aim) => (Math.abs(aim - steps) < Math.abs(best - steps) ? aim : best));
}

export function following(rule: Rule): Policy {
  return () => {
    let [guessCm, seen] = [rule.startCm, 0];
    return {
      choose: (rack) =>
        rack === FULL_RACK
          ? moveOf({ style: rule.style, aim: nearestAim(-(guessCm + rule.biasCm) / RACK_STEP_CM) })
          : rule.atSpares,
      see(move, rack, { missCm }) {
        if (rack !== FULL_RACK) return;
        seen += 1;
        const surpriseCm = missCm - THROWS[move].aim * RACK_STEP_CM - guessCm;
        if (Math.abs(surpriseCm) > rule.deadZoneCm)
          guessCm += Math.max(rule.gain, rule.earlyGain / seen) * surpriseCm;
        guessCm -= rule.leadCm;
      },
    };
  };
}
