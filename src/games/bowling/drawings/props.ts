import { boundingBox, type Box, COLOURS, disc, type Pen } from '../../../pictures/pen.js';
import { BALL_RADIUS_CM } from '../deck.js';
import type { Spot } from '../pins.js';
import type { Style } from '../throws.js';
import type { Camera, Point } from './camera.js';

/** The colours of their buttons. */
export const BALL_COLOURS: Record<Style, string> = {
  power: COLOURS.power,
  straight: COLOURS.straight,
  hook: COLOURS.ball,
};

/** Further pins are darker, which parts them from those in front at half the cost of an outline. */
const PIN_TONES = [COLOURS.ink, COLOURS.pearl, COLOURS.shade];
const TONE_CM = 24;
/** The curves of a pin's outline, standing on the origin. */
const PIN = [
  [-5, -4, -6.2, -7, -6.2, -11],
  [-6.2, -16, -2.3, -19, -2.3, -23],
  [-2.3, -25, -3.4, -26, -3.4, -28],
  [-3.4, -32.4, 3.4, -32.4, 3.4, -28],
  [3.4, -26, 2.3, -25, 2.3, -23],
  [2.3, -19, 6.2, -16, 6.2, -11],
  [6.2, -7, 5, -4, 3, 0],
] as const;
/** A pin tumbles round its belly. */
const BELLY_CM = 11;

/** Round a pin's belly and its head, with a little to spare. */
const PIN_BOUNDS_CM = { belly: 12.5, neck: 17, head: 5.5 };

function square(x: number, y: number, radius: number): Box {
  return { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
}

function bellyOf(camera: Camera, spot: Spot, tiltRadians: number): Point {
  const { x, y, scale } = camera.at(spot);
  return { x, y: y - (tiltRadians === 0 ? BELLY_CM : BELLY_CM / 2) * scale, scale };
}

export function pinBox(camera: Camera, spot: Spot, tiltRadians: number): Box {
  const { x, y, scale } = bellyOf(camera, spot, tiltRadians);
  const { belly, neck, head } = PIN_BOUNDS_CM;
  const [dx, dy] = [Math.sin(tiltRadians) * neck * scale, -Math.cos(tiltRadians) * neck * scale];
  return boundingBox([square(x, y, belly * scale), square(x + dx, y + dy, head * scale)]);
}

export function drawPin(pen: Pen, camera: Camera, spot: Spot, tiltRadians = 0): void {
  const { x, y, scale } = bellyOf(camera, spot, tiltRadians);
  pen.save();
  pen.translate(x, y);
  pen.rotate(tiltRadians);
  pen.scale(scale, scale);
  pen.translate(0, BELLY_CM);
  pen.beginPath();
  pen.moveTo(-3, 0);
  for (const [a, b, c, d, e, f] of PIN) pen.bezierCurveTo(a, b, c, d, e, f);
  pen.fillStyle = PIN_TONES[Math.floor(Math.max(0, spot.y) / TONE_CM)] ?? COLOURS.dusk;
  pen.fill();
  pen.fillStyle = COLOURS.red;
  pen.fillRect(-2.4, -24.4, 4.8, 3.6);
  pen.restore();
}

/** Seen from above, a ball's middle is less than its radius over its spot. */
const BALL_RISE = 0.8;

/** With room below it for the end of its trail. */
export function ballBox({ x, y, scale }: Point): Box {
  const radius = BALL_RADIUS_CM * scale;
  return square(x, y - BALL_RISE * radius, radius * 1.1);
}

/** `turn` moves the finger holes, so that the ball is seen to roll. */
export function drawBall(pen: Pen, { x, y, scale }: Point, style: Style, turn = 0): void {
  const radius = BALL_RADIUS_CM * scale;
  const middle = y - BALL_RISE * radius;
  disc(pen, x, middle, radius, BALL_COLOURS[style]);
  for (const [angle, distance] of [
    [0, 0.55],
    [0.75, 0.55],
    [0.4, 0.1],
  ] as const) {
    const [dx, dy] = [Math.cos(turn + angle), Math.sin(turn + angle)];
    disc(pen, x + dx * distance * radius, middle + dy * distance * radius, radius * 0.13, COLOURS.ink);
  }
}
