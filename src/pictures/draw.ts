import { setImmediate } from 'node:timers/promises';
import { type Canvas, createCanvas, PngFilter } from '@napi-rs/canvas';
import type { Drawing } from './drawing.js';
import { loadFonts } from './fonts.js';
import { Gif, type Patch } from './gif.js';
import { around, type Box, block, COLOURS, type Layout, WIDTH } from './pen.js';

export { loadFonts };

/** Flat colours pack well with no filter and little effort, at a fraction of the default's cost. */
const ENCODING = { compressionLevel: 3, filters: PngFilter.None };
/** The shortest that browsers honour. Only people with auto-play off are meant to see the first frame. */
const FIRST_FRAME_MS = 20;
/** Near the longest that a GIF can say, because phones may loop it regardless. */
const LAST_FRAME_MS = 600_000;

/** A replay's cost and size go by its pixels. This leaves the 400 that Discord gives an embed's picture at most. */
const REPLAY_SCALE = 2 / 3;

/** One for each of the few sizes: the garbage collector is slow to free a canvas's pixels. */
const canvases = new Map<string, Canvas>();

function wholeOf({ width = WIDTH, height }: Layout): Box {
  return { x: 0, y: 0, width, height };
}

function scaled({ x, y, width, height }: Box, scale: number): Box {
  return around([{ x: x * scale, y: y * scale, width: width * scale, height: height * scale }]);
}

/** Draws `area`, which is in the canvas's own pixels. It is shared, so it has to be read before any `await`. */
function drawn(layout: Layout, scale: number, area: Box): Canvas {
  loadFonts();
  const { width, height } = scaled(wholeOf(layout), scale);
  const size = `${width}x${height}`;
  const canvas = canvases.get(size) ?? createCanvas(width, height);
  canvases.set(size, canvas);
  const pen = canvas.getContext('2d');
  pen.reset();
  pen.rect(area.x, area.y, area.width, area.height);
  pen.clip();
  pen.beginPath();
  if (!layout.isClear) block(pen, area, COLOURS.night);
  pen.scale(scale, scale);
  layout.draw(pen);
  return canvas;
}

/** A PNG. Calls may overlap, because `encode` takes its snapshot before it returns. */
export async function draw(drawing: Drawing): Promise<Buffer> {
  const layout = drawing.still();
  return drawn(layout, 1, wholeOf(layout)).encode('png', ENCODING);
}

/** A GIF that begins and ends with the still. It gives way to other work between its steps. */
export async function drawReplay(drawing: Drawing): Promise<Buffer> {
  const layout = drawing.still();
  const whole = scaled(wholeOf(layout), REPLAY_SCALE);
  const patchOf = async (box: Box, draw: Layout['draw']): Promise<Patch> => {
    await setImmediate();
    const pen = drawn({ ...layout, draw }, REPLAY_SCALE, box).getContext('2d');
    const rgba = pen.getImageData(box.x, box.y, box.width, box.height).data;
    await setImmediate();
    return { box, rgba };
  };

  const gif = new Gif(whole.width, whole.height);
  const still = await patchOf(whole, layout.draw);
  gif.add(still, FIRST_FRAME_MS);
  await setImmediate();
  const touched: Box[] = [];
  for (const { area, draw, durationMs } of drawing.replay?.() ?? []) {
    const patch = await patchOf(area ? scaled(area, REPLAY_SCALE) : whole, (pen) => draw(pen, area));
    touched.push(patch.box);
    gif.add(patch, durationMs);
  }
  gif.add(still, LAST_FRAME_MS, touched.length > 0 ? around(touched) : whole);
  return gif.end();
}
