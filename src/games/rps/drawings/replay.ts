// The reveal of a round: the fists pump three times and open, and the winner's weapon attacks.

import type { ReplayFrame } from '../../../pictures/drawing.js';
import type { Box } from '../../../pictures/pen.js';
import type { PlayedRound } from '../state.js';
import { drawScore, drawScorecard, hasStage, SCORE, SCORECARD } from './match.js';
import type { MatchScene } from './scene.js';
import { drawCountdown, drawMoment, drawResult, type Moment, STAGE } from './stage.js';

const DURATIONS_MS = { reset: 20, pump: 130, result: 200, longFinal: 1200 };
/** The part of the stage between the open hands. */
const RING: Box = { ...STAGE, x: 110, width: 380 };

type Step = Moment & { durationMs: number };

const STARE: Step = { durationMs: 420, mood: 'ready', attacker: {}, defender: {} };
const WIND_UP: Step = {
  durationMs: 180,
  mood: 'fierce',
  attacker: { x: -10, y: 4, turn: -0.25 },
  defender: {},
};
const STRIKE: Step = {
  durationMs: 320,
  mood: 'fierce',
  attacker: { x: 62, y: -12, turn: 0.3 },
  hasImpact: true,
};
const CLASH: Step = { durationMs: 320, mood: 'fierce', attacker: { x: 22, turn: 0.2 }, hasImpact: true };

/** The score, the stage and the scorecard change in frames of their own, which keeps each frame small. */
export function* replayOf(scene: MatchScene, round: PlayedRound): Generator<ReplayFrame> {
  const { reset, pump, result, longFinal } = DURATIONS_MS;
  const before = { ...scene, rounds: scene.rounds.slice(0, -1), champion: null };
  yield { durationMs: reset, area: STAGE, draw: (pen) => drawCountdown(pen, 3, true) };
  yield { durationMs: reset, area: SCORE, draw: (pen) => drawScore(pen, before) };
  yield { durationMs: pump, area: SCORECARD, draw: (pen) => drawScorecard(pen, scene, round) };
  for (const count of [3, 2]) {
    yield { durationMs: pump, area: STAGE, draw: (pen) => drawCountdown(pen, count, false) };
    yield { durationMs: pump, area: STAGE, draw: (pen) => drawCountdown(pen, count - 1, true) };
  }
  for (const step of [STARE, WIND_UP, round.winner === null ? CLASH : STRIKE]) {
    const area = step === STARE ? STAGE : RING;
    yield { durationMs: step.durationMs, area, draw: (pen) => drawMoment(pen, round, step) };
  }
  const durationMs = hasStage(scene) ? result : longFinal;
  yield { durationMs, area: STAGE, draw: (pen) => drawResult(pen, round, scene.champion) };
  yield { durationMs: result, area: SCORE, draw: (pen) => drawScore(pen, scene) };
}
