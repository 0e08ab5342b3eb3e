import { canDraw } from '../../../pictures/glyphs.js';
import { type Box, COLOURS, type Layout, type Pen, panel, WIDTH, write } from '../../../pictures/pen.js';
import { FRAMES } from '../scoring.js';
import { type Camera, cameraFor } from './camera.js';
import { drawFloor, drawRack, drawTracks, within } from './lane.js';
import type { AlleyScene, BowlerPanel } from './scenes.js';
import { drawStrip } from './sheet.js';

/** The same for every table, so that a board never jumps. A phone shows it 190 pixels high. */
export const HEIGHT = 456;
const MARGIN = 8;
const WIDEST_BANNER_CM = 134;

/** One bowler's part of the picture. */
export interface Tile {
  heading: Box;
  camera: Camera;
  strip: Box;
  /** How many frames the strip has room for. */
  frames: number;
}

const LAYOUTS = [
  { most: 1, columns: 1, heading: 58, strip: 84, frames: FRAMES },
  { most: 2, columns: 2, heading: 56, strip: 84, frames: 5 },
  { most: 4, columns: 2, heading: 38, strip: 40, frames: 5 },
  { most: 6, columns: 3, heading: 36, strip: 40, frames: 4 },
  { most: 8, columns: 4, heading: 34, strip: 40, frames: 3 },
] as const;

export function tilesFor(count: number): Tile[] {
  const layout = LAYOUTS.find(({ most }) => count <= most);
  if (!layout) throw new RangeError(`There is no room for ${count} lanes`);
  const { columns, heading, strip, frames } = layout;
  const [width, height] = [WIDTH / columns, HEIGHT / Math.ceil(count / columns)];
  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    const empty = Math.max(0, (row + 1) * columns - count);
    const [x, y] = [((index % columns) + empty / 2) * width, row * height];
    const inset = { x: x + MARGIN, width: width - 2 * MARGIN };
    return {
      heading: { ...inset, y, height: heading },
      camera: cameraFor({ x: x + 3, y: y + heading, width: width - 6, height: height - heading - strip }),
      strip: { ...inset, y: y + height - strip + 4, height: strip - 8 },
      frames,
    };
  });
}

export function drawnName({ name, account }: BowlerPanel): string {
  return [name, account].find(canDraw) ?? '?';
}

/** In company each heading has a plate, so that a score is not read with the next bowler's name. */
function drawHeading(pen: Pen, box: Box, bowler: BowlerPanel): void {
  const hasPlate = box.width < WIDTH / 2;
  const { y, height } = box;
  if (hasPlate)
    panel(pen, { x: box.x - 3, y: y + 3, width: box.width + 6, height: height - 6 }, COLOURS.card);
  const [x, width] = [box.x + 3, box.width - 6];
  const score = String(bowler.score);
  const size = Math.round(height * (hasPlate ? 0.68 : 0.78));
  const line = { y: y + height / 2 + size * 0.35, colour: bowler.hasWithdrawn ? COLOURS.quiet : COLOURS.ink };
  const maxWidth = width - score.length * size * 0.66 - 4;
  write(pen, drawnName(bowler), { ...line, x, size: Math.max(20, Math.round(height * 0.54)), maxWidth });
  write(pen, score, { ...line, x: x + width, size, align: 'right' });
}

export function drawScores(
  pen: Pen,
  { heading, strip, frames }: Tile,
  bowler: BowlerPanel,
  frame: number | null,
): void {
  drawHeading(pen, heading, bowler);
  const last = Math.max(frames, frame ?? bowler.sheet.length);
  drawStrip(pen, strip, bowler.sheet, { first: last - frames + 1, count: frames, current: frame });
}

interface Banner {
  /** Its middle. */
  y: number;
  size: number;
  colour: string;
}

/** Words on a plate across the lane. */
export function drawBanner(pen: Pen, { box, at }: Camera, words: string, { y, size, colour }: Banner): void {
  const { x, scale } = at({ x: 0, y: 0 });
  const width = Math.min(box.width - 4, WIDEST_BANNER_CM * scale, size * (0.62 * words.length + 1.2));
  panel(pen, { x: x - width / 2, y: y - size * 0.72, width, height: size * 1.44 }, colour, size * 0.4);
  const ink = colour === COLOURS.gold ? COLOURS.night : COLOURS.quiet;
  write(pen, words, { x, y: y + size * 0.36, size, maxWidth: width - 12, colour: ink, align: 'center' });
}

export function drawRestingLane(
  pen: Pen,
  camera: Camera,
  bowler: BowlerPanel,
  { stepsCm }: AlleyScene,
): void {
  within(pen, camera, () => {
    drawFloor(pen, camera);
    drawTracks(pen, camera, bowler.hasWithdrawn ? [] : bowler.tracks, stepsCm);
    const rack = bowler.hasWithdrawn ? null : bowler.rack;
    drawRack(pen, camera, rack ?? 0, stepsCm);
    if (rack !== null) return;
    const { y, scale } = camera.at({ x: 0, y: 70 });
    if (bowler.hasWithdrawn) drawBanner(pen, camera, bowler.call, { y, size: 24, colour: COLOURS.night });
    else
      drawBanner(pen, camera, String(bowler.score), {
        y,
        size: Math.round(32 * scale),
        colour: COLOURS.gold,
      });
  });
}

/** Every bowler's lane as it waits for their next ball. */
export function alleyLayout(scene: AlleyScene): Layout {
  const tiles = tilesFor(scene.bowlers.length);
  return {
    height: HEIGHT,
    draw(pen) {
      for (const [index, bowler] of scene.bowlers.entries()) {
        const tile = tiles[index];
        if (!tile) continue;
        drawRestingLane(pen, tile.camera, bowler, scene);
        drawScores(pen, tile, bowler, scene.frame);
      }
    },
  };
}
