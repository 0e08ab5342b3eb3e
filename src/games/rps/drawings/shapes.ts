// Cartoon shapes. Their points are written as in an SVG polygon: "x,y x,y …".

import type { Pen } from '../../../pictures/pen.js';

function pointsOf(points: string): [x: number, y: number][] {
  return points.split(' ').map((point) => {
    const [x, y] = point.split(',');
    return [Number(x), Number(y)];
  });
}

function stroke(pen: Pen, colour: string, width: number): void {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  pen.stroke();
}

function trace(pen: Pen, points: string): void {
  pen.beginPath();
  for (const [x, y] of pointsOf(points)) pen.lineTo(x, y);
}

/** Bends round each point in place of touching it. Give a point twice to make a corner. */
function traceSmoothly(pen: Pen, points: string): void {
  const all = pointsOf(points);
  pen.beginPath();
  for (const [index, [x, y]] of all.entries()) {
    const [nextX, nextY] = all[index + 1] ?? [x, y];
    if (index === 0) pen.moveTo(x, y);
    else pen.quadraticCurveTo(x, y, (x + nextX) / 2, (y + nextY) / 2);
  }
}

export function polygon(pen: Pen, colour: string, points: string): void {
  trace(pen, points);
  pen.fillStyle = colour;
  pen.fill();
}

export function blob(pen: Pen, colour: string, points: string): void {
  traceSmoothly(pen, points);
  pen.fillStyle = colour;
  pen.fill();
}

export function line(pen: Pen, colour: string, width: number, points: string): void {
  trace(pen, points);
  stroke(pen, colour, width);
}

export function curve(pen: Pen, colour: string, width: number, points: string): void {
  traceSmoothly(pen, points);
  stroke(pen, colour, width);
}

export function ring(pen: Pen, x: number, y: number, radius: number, colour: string, width: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  stroke(pen, colour, width);
}

/** A star round the origin. Its notches are `inner` from the middle, and its tips `outer`. */
export function star(pen: Pen, colour: string, tips: number, inner: number, outer: number): void {
  pen.beginPath();
  for (let corner = 0; corner < 2 * tips; corner += 1) {
    const [angle, radius] = [(Math.PI * corner) / tips, corner % 2 ? inner : outer];
    pen.lineTo(radius * Math.sin(angle), -radius * Math.cos(angle));
  }
  pen.fillStyle = colour;
  pen.fill();
}

export interface Placement {
  x?: number;
  y?: number;
  /** Clockwise, in radians. */
  turn?: number;
  scale?: number;
  /** Multiplies the width. -1 mirrors. */
  stretch?: number;
}

/** Draws with the origin moved, turned and scaled. */
export function placed(pen: Pen, placement: Placement, draw: () => void): void {
  const { x = 0, y = 0, turn = 0, scale = 1, stretch = 1 } = placement;
  pen.save();
  pen.translate(x, y);
  pen.rotate(turn);
  pen.scale(scale * stretch, scale);
  draw();
  pen.restore();
}

export function clipped(pen: Pen, points: string, draw: () => void): void {
  pen.save();
  trace(pen, points);
  pen.clip();
  draw();
  pen.restore();
}
