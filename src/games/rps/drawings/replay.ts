// The reveal of a round: the fists pump three times and open, and the winner's weapon attacks.

import type { ReplayFrame } from '../../../pictures/drawing.js';
import type { Box, Pen } from '../../../pictures/pen.js';
import type { PlayedRound } from '../state.js';
import { drawSurround, hasStage, PLAY_AREA } from './match.js';
import type { MatchScene } from './scene.js';
import { drawCount, drawFists, drawMoment, drawResult, type Moment, STAGE } from './stage.js';

const PUMP_MS = 120;
const LONG_FINAL_MS = 1200;
/** The part of the stage between the open hands. */
const RING: Box = { ...STAGE, x: 110, width: 380 };

type Step = Moment & { durationMs: number };

const STARE: Step = { durationMs: 320, mood: 'ready', attacker: {}, defender: {} };
const POP: Step = { durationMs: 70, mood: 'ready', attacker: { x: -30, scale: 0.5 }, defender: { x: -30, scale: 0.5 } };

const WIN: Step[] = [
  { durationMs: 130, mood: 'fierce', attacker: { x: -14, y: 4, turn: -0.25 }, defender: {} },
  { durationMs: 70, mood: 'fierce', attacker: { x: 36, y: -24, turn: 0.15 }, defender: { x: -6, turn: -0.15 } },
  { durationMs: 220, mood: 'fierce', attacker: { x: 68, y: -14, turn: 0.35 }, hasImpact: true },
  { durationMs: 80, mood: 'happy', attacker: { x: 26, y: -22, turn: -0.15 } },
];

const DRAW: Step[] = [
  { durationMs: 130, mood: 'fierce', attacker: { x: -14, y: 4, turn: -0.25 } },
  { durationMs: 220, mood: 'fierce', attacker: { x: 22, turn: 0.2 }, hasImpact: true },
  { durationMs: 240, mood: 'beaten', attacker: { x: -10, y: -8, turn: -0.35 } },
];

export function* replayOf(scene: MatchScene, round: PlayedRound): Generator<ReplayFrame> {
  // The score and the scorecard wait for the result.
  const before = { ...scene, rounds: scene.rounds.slice(0, -1), champion: null, isOver: false };
  for (const count of [3, 2, 1]) {
    for (const isRaised of [true, false]) {
      const isFirst = count === 3 && isRaised;
      const draw = (pen: Pen, area?: Box): void => {
        if (area !== STAGE) drawSurround(pen, before);
        drawFists(pen, isRaised);
        drawCount(pen, count);
      };
      yield { durationMs: PUMP_MS, area: isFirst ? PLAY_AREA : STAGE, draw };
    }
  }
  for (const step of [POP, STARE, ...(round.winner === null ? DRAW : WIN)]) {
    const area = step === POP ? STAGE : RING;
    yield { durationMs: step.durationMs, area, draw: (pen) => drawMoment(pen, round, step) };
  }
  if (hasStage(scene)) return;
  const draw = (pen: Pen): void => drawResult(pen, round, round.winner === scene.champion);
  yield { durationMs: LONG_FINAL_MS, area: STAGE, draw };
}
