import { block, COLOURS, disc, type Layout, type Pen, WIDTH, write } from '../../../pictures/pen.js';

/** One player's chance of winning, move by move. */
export interface Chart {
  title: string;
  /** What the numbers along the bottom count. */
  axis: string;
  /** The labels for 0%, 50% and 100%. */
  scale: readonly string[];
  steps: readonly { round: number; chance: number }[];
  costliest: { at: number; label: string } | null;
}

const HEIGHT = 400;
const PLOT = { x: 96, y: 72, width: WIDTH - 120, height: 240 };
const LABEL_SIZE = 24;
const FOOT_Y = HEIGHT - 18;
/** The narrowest round that has room for its number. */
const MIN_LABELLED_WIDTH = 34;
const WASH_OPACITY = 0.4;

function xOf(at: number, { steps }: Chart): number {
  return PLOT.x + (PLOT.width * at) / Math.max(1, steps.length - 1);
}

function yOf(chance: number): number {
  return PLOT.y + PLOT.height * (1 - chance);
}

function rounds(pen: Pen, chart: Chart): void {
  const starts = chart.steps.flatMap(({ round }, at) => (round === chart.steps[at - 1]?.round ? [] : [at]));
  let labelledX = Number.NEGATIVE_INFINITY;
  starts.forEach((at, round) => {
    const x = xOf(at, chart);
    const width = xOf(starts[round + 1] ?? chart.steps.length - 1, chart) - x;
    block(pen, { ...PLOT, x, width }, round % 2 === 0 ? COLOURS.card : COLOURS.night);
    const middle = x + width / 2;
    if (width === 0 || middle - labelledX < MIN_LABELLED_WIDTH * `${round + 1}`.length) return;
    labelledX = middle;
    write(pen, `${round + 1}`, {
      x: middle,
      y: yOf(0) + 32,
      size: LABEL_SIZE,
      colour: COLOURS.quiet,
      align: 'center',
    });
  });
}

function trace(pen: Pen, chart: Chart): void {
  pen.beginPath();
  chart.steps.forEach(({ chance }, at) => pen.lineTo(xOf(at, chart), yOf(chance)));
}

/** Draws the part of the curve between two heights, and shades the area between it and the 50% line. */
function band(pen: Pen, chart: Chart, top: number, bottom: number, colour: string): void {
  pen.save();
  pen.beginPath();
  pen.rect(0, top, WIDTH, bottom - top);
  pen.clip();
  trace(pen, chart);
  pen.strokeStyle = colour;
  pen.lineWidth = 5;
  pen.lineJoin = 'round';
  pen.stroke();
  pen.lineTo(PLOT.x + PLOT.width, yOf(0.5));
  pen.lineTo(PLOT.x, yOf(0.5));
  pen.fillStyle = colour;
  pen.globalAlpha = WASH_OPACITY;
  pen.fill();
  pen.restore();
}

function marker(pen: Pen, x: number, y: number): void {
  disc(pen, x, y, 14, COLOURS.night);
  disc(pen, x, y, 10, COLOURS.gold);
}

export function drawChart(chart: Chart): Layout {
  const { title, axis, scale, steps, costliest } = chart;
  const label = { size: LABEL_SIZE, colour: COLOURS.quiet };
  return {
    height: HEIGHT,
    draw(pen) {
      write(pen, title, { x: 20, y: 44, size: 30, maxWidth: WIDTH - 40 });
      rounds(pen, chart);
      scale.forEach((text, at) =>
        write(pen, text, { ...label, x: PLOT.x - 10, y: yOf(at / 2) + 8, align: 'right' }),
      );
      block(pen, { ...PLOT, y: yOf(0.5) - 1, height: 2 }, COLOURS.quiet);
      band(pen, chart, 0, yOf(0.5), COLOURS.mint);
      band(pen, chart, yOf(0.5), HEIGHT, COLOURS.red);
      write(pen, axis, { ...label, x: PLOT.x + PLOT.width, y: FOOT_Y, align: 'right' });
      if (!costliest) return;
      marker(pen, xOf(costliest.at, chart), yOf(steps[costliest.at]?.chance ?? 0));
      marker(pen, 32, FOOT_Y - 8);
      write(pen, costliest.label, { ...label, x: 54, y: FOOT_Y, colour: COLOURS.gold, maxWidth: 380 });
    },
  };
}
