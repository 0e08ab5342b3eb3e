import { block, COLOURS, disc, type Layout, type Pen, write } from '../../../pictures/pen.js';
import { FRAMES } from '../scoring.js';
import type { FrameBox } from '../sheet.js';
import type { Style } from '../throws.js';
import { BALL_COLOURS } from './lane.js';

interface When {
  frame: number;
  ball: number;
}

export interface OilScene {
  oil: (When & { pushCm: number })[];
  balls: (When & { style: Style; missCm: number; isAtRack: boolean; isCostly: boolean })[];
  sheet: FrameBox[];
  key: { style: Style; name: string }[];
  labels: { oil: string; left: string; target: string; right: string; costly: string };
}

const PLOT = { x: 48, y: 44, width: 456, rowHeight: 30, reachCm: 24 };
const MIDDLE = PLOT.x + PLOT.width / 2;
/** The tenth frame has room for its third ball. */
const BOTTOM = PLOT.y + (FRAMES + 0.5) * PLOT.rowHeight;
const POCKET_CM = 2.5;

function xOf(cm: number): number {
  return MIDDLE + (Math.max(-1, Math.min(1, cm / PLOT.reachCm)) * (PLOT.width - 24)) / 2;
}

function yOf({ frame, ball }: When): number {
  return PLOT.y + (frame - 1 + 0.42 * ball - 0.08) * PLOT.rowHeight;
}

function drawGrid(pen: Pen, { sheet, labels }: OilScene): void {
  const heading = { y: 30, size: 22, colour: COLOURS.quiet, maxWidth: 150 };
  write(pen, labels.left, { ...heading, x: PLOT.x });
  write(pen, labels.target, { ...heading, x: MIDDLE, colour: COLOURS.pocket, align: 'center' });
  write(pen, labels.right, { ...heading, x: PLOT.x + PLOT.width, align: 'right' });
  for (let frame = 1; frame <= FRAMES; frame += 1) {
    const y = PLOT.y + (frame - 1) * PLOT.rowHeight;
    const height = (frame === FRAMES ? BOTTOM - y : PLOT.rowHeight) - 2;
    block(pen, { x: PLOT.x, y, width: PLOT.width, height }, COLOURS.card);
    block(pen, { x: xOf(-POCKET_CM), y, width: xOf(POCKET_CM) - xOf(-POCKET_CM), height }, COLOURS.current);
    write(pen, String(frame), { x: PLOT.x - 10, y: y + 22, size: 22, colour: COLOURS.quiet, align: 'right' });
    const marks = sheet[frame - 1]?.marks.map(({ symbol }) => symbol).join(' ') ?? '';
    write(pen, marks, { x: PLOT.x + PLOT.width + 12, y: y + 22, size: 24, maxWidth: 80 });
  }
  block(pen, { x: MIDDLE - 1, y: PLOT.y, width: 2, height: BOTTOM - PLOT.y - 2 }, COLOURS.pocket);
}

function drawRing(pen: Pen, x: number, y: number): void {
  pen.strokeStyle = COLOURS.ink;
  pen.lineWidth = 3;
  pen.beginPath();
  pen.arc(x, y, 15, 0, 2 * Math.PI);
  pen.stroke();
}

function drawKey(pen: Pen, { key, labels }: OilScene): void {
  const label = (words: string, x: number, y: number, maxWidth: number): void =>
    write(pen, words, { x: x + 22, y: y + 8, size: 22, maxWidth });
  for (const [index, { style, name }] of key.entries()) {
    disc(pen, 36 + index * 190, BOTTOM + 24, 10, BALL_COLOURS[style]);
    label(name, 36 + index * 190, BOTTOM + 24, 150);
  }
  block(pen, { x: 22, y: BOTTOM + 60, width: 28, height: 5 }, COLOURS.gold);
  label(labels.oil, 36, BOTTOM + 62, 150);
  drawRing(pen, 226, BOTTOM + 62);
  label(labels.costly, 226, BOTTOM + 62, 340);
}

/**
 * Review's chart, a frame to a row: the oil's push and where each ball arrived. Balls at a leave are small.
 */
export function oilLayout(scene: OilScene): Layout {
  return {
    height: BOTTOM + 88,
    draw(pen) {
      drawGrid(pen, scene);
      pen.strokeStyle = COLOURS.gold;
      pen.lineWidth = 5;
      pen.lineJoin = 'round';
      pen.beginPath();
      for (const step of scene.oil) pen.lineTo(xOf(step.pushCm), yOf(step));
      pen.stroke();
      for (const ball of scene.balls) {
        const [x, y] = [xOf(ball.missCm), yOf(ball)];
        disc(pen, x, y, ball.isAtRack ? 11.5 : 7.5, COLOURS.ink);
        disc(pen, x, y, ball.isAtRack ? 10 : 6, BALL_COLOURS[ball.style]);
        if (ball.isCostly) drawRing(pen, x, y);
      }
      drawKey(pen, scene);
    },
  };
}
