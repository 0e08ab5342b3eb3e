import { type Box, COLOURS, type Pen } from '../../../pictures/pen.js';
import type { Camera } from './camera.js';
import { drawBanner } from './tiles.js';

export const CHEER_BEATS = 2;
const CONFETTI = { count: 26, colours: [COLOURS.gold, COLOURS.mint, COLOURS.red, COLOURS.ink, COLOURS.ball] };
/** Half the sides of the part of the deck that a celebration takes, and its middle's distance from the top. */
const CHEER_CM = { across: 68, up: 27, middle: 32 };

export function cheerBox({ box, at }: Camera): Box {
  const { scale } = at({ x: 0, y: 0 });
  const [across, up] = [CHEER_CM.across * scale, CHEER_CM.up * scale];
  return {
    x: box.x + box.width / 2 - across,
    y: box.y + CHEER_CM.middle * scale - up,
    width: 2 * across,
    height: 2 * up,
  };
}

/** A banner that pops out of confetti. */
export function drawCheer(pen: Pen, camera: Camera, words: string, beat: number): void {
  const { x, y, width, height } = cheerBox(camera);
  const side = Math.round(height / 16);
  const spread = beat === 0 ? 0.28 : 0.43;
  for (let piece = 0; piece < CONFETTI.count; piece += 1) {
    // The golden angle scatters them evenly, with no chance needed.
    const [angle, far] = [piece * 2.4, spread * (0.8 + (piece % 3) / 8)];
    const [across, down] = [0.49 + far * Math.cos(angle), 0.47 + far * Math.sin(angle)];
    pen.fillStyle = CONFETTI.colours[piece % CONFETTI.colours.length] ?? COLOURS.gold;
    pen.fillRect(Math.round(x + width * across), Math.round(y + height * down), side, side);
  }
  const size = Math.max(20, Math.round(height * (beat === 0 ? 0.2 : 0.3)));
  drawBanner(pen, camera, words, { y: y + height / 2, size, colour: COLOURS.gold });
}
