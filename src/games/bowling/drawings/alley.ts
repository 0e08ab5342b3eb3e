// The board's picture: a tile with a lane and scores for each bowler, and at the end the standings.

import { drawnName } from '../../../pictures/glyphs.js';
import { type Box, COLOURS, type Layout, type Pen, panel, WIDTH, write } from '../../../pictures/pen.js';
import type { Rack } from '../pins.js';
import { FRAMES } from '../scoring.js';
import type { FrameBox } from '../sheet.js';
import { type Camera, cameraFor, clipToCamera, drawFloor, drawRack, drawTracks, type Track } from './lane.js';
import { drawSheet, drawStrip } from './sheet.js';

export interface BowlerPanel {
  name: string;
  /** Drawn instead of a name that the fonts cannot draw. */
  account: string;
  score: number;
  /** A word or two about the last ball; may be empty. */
  call: string;
  hasWithdrawn: boolean;
  /** The frames that have begun. */
  sheet: FrameBox[];
  /** The pins that stand for the next ball, or null if the bowler has none left. */
  rack: Rack | null;
  /** Oldest first. */
  tracks: Track[];
}

export interface AlleyScene {
  /** The frame being bowled, or null after the game. */
  frame: number | null;
  bowlers: BowlerPanel[];
}

/** The same for any number of bowlers, so that a board never jumps. A phone shows it 190 pixels high. */
const HEIGHT = 456;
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

/** Side by side, each heading gets a background, so that a score is not read with the next bowler's name. */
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
  write(pen, drawnName({ plain: bowler.name, account: bowler.account }), {
    ...line,
    x,
    size: Math.max(20, Math.round(height * 0.54)),
    maxWidth,
  });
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

/** Draws words in a rounded box across the lane. */
export function drawBanner(pen: Pen, { box, at }: Camera, words: string, { y, size, colour }: Banner): void {
  const { x, scale } = at({ x: 0, y: 0 });
  const width = Math.min(box.width - 4, WIDEST_BANNER_CM * scale, size * (0.62 * words.length + 1.2));
  panel(pen, { x: x - width / 2, y: y - size * 0.72, width, height: size * 1.44 }, colour, size * 0.4);
  const ink = colour === COLOURS.gold ? COLOURS.night : COLOURS.quiet;
  write(pen, words, { x, y: y + size * 0.36, size, maxWidth: width - 12, colour: ink, align: 'center' });
}

export function drawRestingLane(pen: Pen, camera: Camera, bowler: BowlerPanel): void {
  clipToCamera(pen, camera, () => {
    drawFloor(pen, camera);
    drawTracks(pen, camera, bowler.hasWithdrawn ? [] : bowler.tracks);
    const rack = bowler.hasWithdrawn ? null : bowler.rack;
    drawRack(pen, camera, rack ?? 0);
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
        drawRestingLane(pen, tile.camera, bowler);
        drawScores(pen, tile, bowler, scene.frame);
      }
    },
  };
}

export interface Standing extends BowlerPanel {
  /** From 1. Null for someone who has none. */
  place: number | null;
  isWinner: boolean;
}

const WHOLE_GAME = { first: 1, count: FRAMES, current: null };

/** A bowler's place, name and score. A winner's is gold, with a trophy for the place. */
function drawPlate(pen: Pen, box: Box, row: Standing, size: number): void {
  const { x, width } = box;
  const ink = row.hasWithdrawn ? COLOURS.quiet : COLOURS.ink;
  const line = { y: box.y + box.height / 2 + size * 0.36, size, colour: row.isWinner ? COLOURS.night : ink };
  if (row.isWinner) panel(pen, box, COLOURS.gold, 10);
  const indent = size * 1.6;
  if (row.isWinner)
    panel(
      pen,
      { ...box, x: x + 3, y: box.y + 3, width: indent - 9, height: box.height - 6 },
      COLOURS.night,
      8,
    );
  const place = row.isWinner ? '🏆' : String(row.place ?? '–');
  write(pen, place, {
    ...line,
    x: x + indent / 2 - 1,
    size: Math.round(size * 0.9),
    colour: COLOURS.quiet,
    align: 'center',
  });
  write(pen, drawnName({ plain: row.name, account: row.account }), {
    ...line,
    x: x + indent,
    maxWidth: width - indent - size * 2.2 - 6,
  });
  write(pen, String(row.score), { ...line, x: x + width - 8, align: 'right' });
}

function drawRow(pen: Pen, box: Box, row: Standing): void {
  if (box.height < 90) {
    const width = 218;
    drawPlate(pen, { ...box, width }, row, 22);
    drawStrip(pen, { ...box, x: box.x + width + 4, width: box.width - width - 4 }, row.sheet, WHOLE_GAME);
    return;
  }
  const height = Math.min(60, Math.round(box.height * 0.38));
  const rest = { ...box, y: box.y + height + 4, height: box.height - height - 4 };
  drawPlate(pen, { ...box, height }, row, Math.round(height * 0.7));
  if (rest.height > 140) drawSheet(pen, rest, row.sheet, null);
  else drawStrip(pen, rest, row.sheet, WHOLE_GAME);
}

/** The final picture of a game of several bowlers: their whole sheets, best first. */
export function standingsLayout(rows: readonly Standing[]): Layout {
  const pitch = Math.floor((HEIGHT - MARGIN) / rows.length);
  return {
    height: HEIGHT,
    draw(pen) {
      for (const [index, row] of rows.entries()) {
        drawRow(
          pen,
          { x: MARGIN, y: MARGIN + index * pitch, width: WIDTH - 2 * MARGIN, height: pitch - MARGIN },
          row,
        );
      }
    },
  };
}
