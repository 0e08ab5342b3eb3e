// The dice, the skunk, the snake and the crown. Each is drawn about the origin, and `place` moves it.

import { COLOURS, disc, type Pen, panel } from '../../../pictures/pen.js';

export interface Pose {
  x: number;
  y: number;
  scale?: number;
  radians?: number;
}

export function place(pen: Pen, { x, y, scale = 1, radians = 0 }: Pose, draw: (pen: Pen) => void): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(scale, scale);
  pen.rotate(radians);
  draw(pen);
  pen.restore();
}

type Point = readonly [x: number, y: number];
/** Two control points and an end point. */
type Curve = readonly [number, number, number, number, number, number];

function trace(pen: Pen, start: Point, steps: readonly (Point | Curve)[]): void {
  pen.beginPath();
  pen.moveTo(...start);
  for (const step of steps) {
    if (step.length === 2) pen.lineTo(...step);
    else pen.bezierCurveTo(...step);
  }
}

function shape(pen: Pen, colour: string, start: Point, ...steps: (Point | Curve)[]): void {
  trace(pen, start, steps);
  pen.fillStyle = colour;
  pen.fill();
}

function line(pen: Pen, colour: string, width: number, start: Point, ...steps: (Point | Curve)[]): void {
  trace(pen, start, steps);
  Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineCap: 'round', lineJoin: 'round' });
  pen.stroke();
}

/** Draws a right half, and then its mirror image. */
function mirrored(pen: Pen, half: () => void): void {
  half();
  pen.scale(-1, 1);
  half();
  pen.scale(-1, 1);
}

/** By face: the places of its pips, on a grid of three by three that is numbered like a phone's keys. */
const PIPS: Record<string, number[]> = {
  2: [3, 7],
  3: [3, 5, 7],
  4: [1, 3, 7, 9],
  5: [1, 3, 5, 7, 9],
  6: [1, 3, 4, 6, 7, 9],
};

/** 100 wide. The 1 is red, so that it is seen first. */
export function drawDie(pen: Pen, face: string, pose: Pose): void {
  const pips = PIPS[face];
  place(pen, pose, () => {
    panel(pen, { x: -50, y: -50, width: 100, height: 104 }, pips ? COLOURS.dusk : COLOURS.power, 20);
    panel(pen, { x: -50, y: -50, width: 100, height: 97 }, pips ? COLOURS.ink : COLOURS.red, 20);
    if (!pips) disc(pen, 0, -1, 18, COLOURS.ink);
    for (const key of pips ?? [])
      disc(pen, 25 * ((key - 1) % 3) - 25, 26 * Math.floor((key - 1) / 3) - 27, 10.5, COLOURS.night);
  });
}

/** 92 wide, seen from the front. */
export function skunkHead(pen: Pen): void {
  mirrored(pen, () => {
    disc(pen, 29, -28, 14, COLOURS.pit);
    disc(pen, 30, -29, 7, COLOURS.pink);
    shape(pen, COLOURS.pit, [-1, -38], [26, -38, 40, -16, 46, 12], [34, 24, 18, 43, -1, 43]);
  });
  mirrored(pen, () => {
    shape(pen, COLOURS.ink, [-1, -47], [20, -46, 16, -28, 8, -12], [5, -4, 4, 8, 4, 22], [-1, 22]);
    disc(pen, 21, 2, 9, COLOURS.ink);
    disc(pen, 19, 3, 5, COLOURS.pit);
  });
  disc(pen, 0, 27, 8, COLOURS.pink);
}

/** Stands on the origin with its back to the left, and looks at the player. Its tail leans by `tailRadians`. */
export function drawSkunk(pen: Pen, pose: Pose, tailRadians: number): void {
  place(pen, pose, () => {
    place(pen, { x: -34, y: -48, radians: tailRadians }, () => {
      shape(
        pen,
        COLOURS.pit,
        [-8, 12],
        [-44, -20, -52, -112, 8, -124],
        [48, -130, 72, -100, 62, -76],
        [50, -88, 30, -84, 26, -62],
        [22, -40, 26, -20, 18, 6],
      );
      shape(
        pen,
        COLOURS.ink,
        [2, 0],
        [-26, -40, -26, -102, 14, -109],
        [34, -111, 48, -102, 52, -92],
        [4, -108, -2, -56, 12, 0],
      );
    });
    for (const x of [-38, -20, 14, 32]) line(pen, COLOURS.pit, 14, [x, -28], [x, -7]);
    line(pen, COLOURS.pit, 50, [-24, -38], [18, -36]);
    line(pen, COLOURS.ink, 10, [-28, -50], [-18, -58, 0, -56, 16, -52]);
    place(pen, { x: 30, y: -56, scale: 0.78, radians: 0.15 }, skunkHead);
  });
}

/** Each is a place and a radius. */
const PUFFS = [
  [-62, 4, 36],
  [-30, -18, 36],
  [14, -20, 38],
  [56, -6, 36],
  [44, 20, 32],
  [0, 20, 34],
  [-38, 22, 30],
] as const;

/** 190 wide. */
export function cloud(pen: Pen): void {
  for (const [x, y, radius] of PUFFS) disc(pen, x, y, radius, COLOURS.stink);
}

/** 84 wide, seen from the front. Its eyes are two 1s. */
function snakeHead(pen: Pen): void {
  mirrored(pen, () => line(pen, COLOURS.red, 6, [0, 24], [0, 42], [8, 52]));
  mirrored(pen, () => {
    shape(pen, COLOURS.pocket, [-1, -26], [34, -30, 50, -4, 36, 14], [26, 26, 14, 32, -1, 32]);
    disc(pen, 20, -18, 18, COLOURS.pocket);
    disc(pen, 20, -17, 13, COLOURS.ink);
    line(pen, COLOURS.pit, 7, [19, -22], [19, -11]);
  });
  line(pen, COLOURS.pit, 3.5, [-22, 12], [-10, 22, 10, 22, 22, 12]);
}

function snakeBody(pen: Pen, width: number, start: Point, ...steps: (Point | Curve)[]): void {
  line(pen, COLOURS.pocket, width, start, ...steps);
  pen.setLineDash([0.1, width]);
  line(pen, COLOURS.felt, width * 0.36, start, ...steps);
  pen.setLineDash([]);
}

/** Rears up from the origin. */
export function rearingSnake(pen: Pen): void {
  snakeBody(
    pen,
    24,
    [50, -12],
    [-30, -12],
    [-58, -12, -56, -46, -24, -46],
    [12, -46],
    [50, -46, 44, -84, 0, -120],
  );
  place(pen, { x: -4, y: -132, radians: 0.12 }, snakeHead);
}

/** The whole snake, about as big as `skunkHead`. Its head alone is taken for a frog. */
export function snakeIcon(pen: Pen): void {
  place(pen, { x: 0, y: 47, scale: 0.52 }, rearingSnake);
}

/** Slithers to the right, with its head at the origin. It is 44 high. */
export function slitheringSnake(pen: Pen): void {
  const waves = Array.from({ length: 4 }, (_, wave): Curve => {
    const [x, y] = [-50 * wave, wave % 2 === 0 ? 17 : -17];
    return [x - 18, y, x - 32, y, x - 50, 0];
  });
  snakeBody(pen, 17, [0, 0], ...waves);
  place(pen, { x: 0, y: 0, scale: 0.52, radians: -Math.PI / 2 }, snakeHead);
}

/** 110 wide. */
export function crown(pen: Pen): void {
  mirrored(pen, () => {
    shape(pen, COLOURS.gold, [-1, -34], [22, 2], [48, -22], [40, 36], [-1, 36]);
    disc(pen, 48, -24, 8, COLOURS.gold);
  });
  disc(pen, 0, -36, 9, COLOURS.gold);
  for (const x of [-24, 0, 24]) disc(pen, x, 20, x === 0 ? 8 : 5.5, x === 0 ? COLOURS.red : COLOURS.ball);
}
