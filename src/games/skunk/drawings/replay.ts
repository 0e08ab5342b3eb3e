// The animation of the latest rolls: the dice tumble and land, a skunk sprays, a snake sweeps a row away.

import type { ReplayFrame } from '../../../pictures/drawing.js';
import {
  block,
  type Box,
  boundingBox,
  COLOURS,
  disc,
  type Layout,
  overlaps,
  type Pen,
  WIDTH,
} from '../../../pictures/pen.js';
import { pointsOf } from '../dice.js';
import { isBust } from '../history.js';
import { bottomOf, type Card, drawCard, drawRow, rowBox } from './card.js';
import {
  ANIMAL_AT,
  CROWN_AT,
  DICE_AT,
  drawCoins,
  drawConfetti,
  drawDice,
  drawEarlierRolls,
  drawFelt,
  drawFigure,
  drawLurker,
  drawWho,
  drawWinnerWords,
  FELT,
  type Felt,
  FIGURE_AT,
  onFelt,
  type TurnFelt,
  type WinnerFelt,
} from './felt.js';
import { cloud, crown, drawDie, drawSkunk, place, rearingSnake, slitheringSnake } from './figures.js';

/** The whole picture at one moment of a game. */
export interface Table {
  felt: Felt;
  card: Card;
}

/** One event of a replay: a roll, a hold or the crowning. */
export interface Beat {
  before: Table;
  after: Table;
  isRoll: boolean;
}

function drawTable(pen: Pen, { felt, card }: Table, area?: Box): void {
  if (!area || overlaps(area, FELT)) drawFelt(pen, felt);
  drawCard(pen, card, area);
}

export function tableLayout(table: Table): Layout {
  return { height: bottomOf(table.card), draw: (pen) => drawTable(pen, table) };
}

const FRAME_MS = 70;
/** How long a result stays up before the next event. */
const RESULT_MS = { midTurn: 330, turnOver: 900 };
/** The parts of the felt that hold the dice, and the rest. Redrawing only one saves CPU time. */
const DICE_AREA: Box = { ...FELT, width: 246 };
const STORY_AREA: Box = { ...FELT, x: FELT.x + DICE_AREA.width, width: FELT.width - DICE_AREA.width };

function feltFrame(area: Box, draw: (pen: Pen) => void, durationMs = FRAME_MS): ReplayFrame {
  return { area, durationMs, draw: (pen) => onFelt(pen, () => draw(pen)) };
}

/** For each frame of a throw: how far the dice are from where they land, and their size, which is their height. */
const THROW = [
  { x: -112, y: 10, scale: 1.1, radians: -2.3 },
  { x: -66, y: -22, scale: 1.02, radians: -1.1 },
  { x: -34, y: 8, scale: 0.86, radians: -0.7 },
  { x: -14, y: -16, scale: 0.94, radians: -1.9 },
  { x: -5, y: 2, scale: 0.9, radians: -0.4 },
];

/** The faces in the air are never a 1, which would be a false alarm. */
function drawThrow(pen: Pen, { dice }: TurnFelt, frame: number): void {
  const { x = 0, y = 0, scale, radians = 0 } = THROW[frame] ?? {};
  drawEarlierRolls(pen, dice);
  for (const [index, home] of DICE_AT.entries()) {
    const face = 2 + ((Number(dice.at(index - 2)) + 2 * frame + index) % 5);
    const bounce = index === 0 ? -y : y;
    drawDie(pen, String(face), {
      x: home.x + x,
      y: home.y - 4 + bounce,
      scale,
      radians: radians * (1 + index / 3),
    });
  }
}

function* tumble(
  { before }: Beat,
  felt: TurnFelt,
  isNewTurn: boolean,
  isQuick: boolean,
): Generator<ReplayFrame> {
  const frames = isQuick ? [1, 3] : [...THROW.keys()];
  for (const frame of frames) {
    if (frame !== frames[0] || !isNewTurn) yield feltFrame(DICE_AREA, (pen) => drawThrow(pen, felt, frame));
    else
      yield {
        durationMs: FRAME_MS,
        draw(pen) {
          drawCard(pen, before.card);
          onFelt(pen, () => {
            drawThrow(pen, felt, frame);
            drawStakes(pen, before.felt, felt.who);
          });
        },
      };
  }
}

/** What stands to be lost while the dice are in the air. */
function drawStakes(pen: Pen, felt: Felt, who: string): void {
  drawWho(pen, who);
  if (felt.shows !== 'turn') return;
  drawFigure(pen, felt);
  drawLurker(pen, pointsOf(felt.dice));
}

/** The skunk trots in backwards and lifts its tail, and a cloud swallows the points. */
function* spray({ before }: Beat, { who }: TurnFelt): Generator<ReplayFrame> {
  const steps = [
    { x: 70, y: -10, tail: -0.9, spray: 0, ms: FRAME_MS },
    { x: 24, y: 0, tail: -0.7, spray: 0, ms: FRAME_MS },
    { x: 0, y: -6, tail: 0.3, spray: 0, ms: 200 },
    { x: 5, y: 0, tail: 0.1, spray: 0.3, ms: FRAME_MS },
    { x: 5, y: 0, tail: 0.1, spray: 0.62, ms: FRAME_MS },
    { x: 0, y: 0, tail: 0.1, spray: 1, ms: 2 * FRAME_MS },
  ];
  for (const { x, y, tail, spray: share, ms } of steps) {
    const draw = (pen: Pen): void => {
      drawWho(pen, who);
      if (before.felt.shows === 'turn') drawFigure(pen, before.felt);
      if (share > 0) {
        place(
          pen,
          { x: FIGURE_AT.x + 100 * (1 - share), y: FIGURE_AT.y + 44 * (1 - share), scale: share },
          cloud,
        );
        for (const drop of [0, 1, 2]) disc(pen, 462 - 13 * drop, 166 - 9 * drop, 4 + 3 * drop, COLOURS.stink);
      }
      drawSkunk(pen, { x: ANIMAL_AT.x + x, y: ANIMAL_AT.y + y }, tail);
    };
    yield feltFrame(STORY_AREA, draw, ms);
  }
}

const SWEEP_X = [110, 210, 310, 410, 510, 610, 710];

/** The snake rears up, and then runs along the rows that it wipes. */
function* sweep({ before, after }: Beat, felt: TurnFelt): Generator<ReplayFrame> {
  for (const y of [110, 40])
    yield feltFrame(STORY_AREA, (pen) => {
      drawWho(pen, felt.who);
      place(pen, { ...ANIMAL_AT, y: ANIMAL_AT.y + y }, rearingSnake);
    });
  yield { area: FELT, durationMs: 300, draw: (pen) => drawFelt(pen, felt) };
  const wiped = [...before.card.rows.entries()].flatMap(([index, { isDue }]) => (isDue ? [index] : []));
  if (wiped.length === 0) return;
  const rows = after.card.rows.map((row) => ({ ...row, cells: row.cells.map(() => null) }));
  const emptied = { ...after.card, rows };
  for (const x of SWEEP_X) {
    const draw = (pen: Pen, area?: Box): void => {
      drawCard(pen, before.card, area);
      for (const index of wiped) {
        const box = rowBox(before.card, index);
        pen.save();
        pen.beginPath();
        pen.rect(0, box.y, x, box.height);
        pen.clip();
        block(pen, box, COLOURS.night);
        drawRow(pen, emptied, index);
        pen.restore();
        place(pen, { x, y: box.y + box.height / 2, scale: Math.min(1.2, box.height / 46) }, slitheringSnake);
      }
    };
    const swept = boundingBox(wiped.map((index) => rowBox(before.card, index)));
    yield { area: { ...swept, x: 0, width: WIDTH }, durationMs: 90, draw };
  }
}

/** The coins pile up. */
function* bank({ before }: Beat, felt: TurnFelt, isNewTurn: boolean): Generator<ReplayFrame> {
  if (isNewTurn) yield { durationMs: 2 * FRAME_MS, draw: (pen) => drawTable(pen, before) };
  for (const share of [0.25, 0.5, 0.75])
    yield feltFrame(STORY_AREA, (pen) => {
      drawWho(pen, felt.who);
      drawFigure(pen, felt);
      drawCoins(pen, share * pointsOf(felt.dice));
    });
}

/** The crown drops, bounces, and bursts into confetti. */
function* crowning(felt: WinnerFelt): Generator<ReplayFrame> {
  const steps = [
    { y: -70, radians: -0.4, spread: 0 },
    { y: -30, radians: -0.2, spread: 0 },
    { y: 8, radians: 0.06, spread: 0.25 },
    { y: -12, radians: 0.16, spread: 0.55 },
    { y: -4, radians: 0.06, spread: 0.8 },
  ];
  for (const { y, radians, spread } of steps)
    yield feltFrame(
      FELT,
      (pen) => {
        if (spread > 0) drawConfetti(pen, spread);
        place(pen, { ...CROWN_AT, y: CROWN_AT.y + y, radians }, crown);
        drawWinnerWords(pen, felt);
      },
      90,
    );
}

/** The frames of one beat, up to its result. */
function* framesOf(beat: Beat, isNewTurn: boolean, isQuick: boolean): Generator<ReplayFrame> {
  const { felt } = beat.after;
  if (felt.shows === 'winner') yield* crowning(felt);
  if (felt.shows !== 'turn') return;
  if (!beat.isRoll) return yield* bank(beat, felt, isNewTurn);
  yield* tumble(beat, felt, isNewTurn, isQuick);
  if (!isBust(felt)) return;
  yield feltFrame(DICE_AREA, (pen) => drawDice(pen, felt.dice), 220);
  yield* (felt.end === 'skunk' ? spray : sweep)(beat, felt);
}

/** Plays the beats in order. The result of the last is the still, which follows every replay. */
export function* replayOf(beats: readonly Beat[]): Generator<ReplayFrame> {
  for (const [index, beat] of beats.entries()) {
    const { after } = beat;
    const [previous, next] = [beats[index - 1]?.after.felt, beats[index + 1]];
    const followsSafeRoll = previous?.shows === 'turn' && previous.end === 'rolling';
    const isSafe = after.felt.shows === 'turn' && after.felt.end === 'rolling';
    yield* framesOf(beat, !followsSafeRoll, isSafe && next !== undefined);
    if (next)
      yield {
        durationMs: isSafe ? RESULT_MS.midTurn : RESULT_MS.turnOver,
        draw: (pen) => drawTable(pen, after),
      };
  }
}
