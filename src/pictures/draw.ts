import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { setImmediate } from 'node:timers/promises';
import type * as Library from '@napi-rs/canvas';
import type { Drawing } from './drawing.js';
import { type Font, fontsFor } from './fonts.js';
import { Gif, type Patch } from './gif.js';
import { boundingBox, type Box, block, COLOURS, type Layout, WIDTH } from './pen.js';

// With `import`, Node 20 would end the process if the library's binary cannot load, even though the error is caught.
const require = createRequire(import.meta.url);
const { createCanvas, GlobalFonts, PngFilter }: typeof Library = require('@napi-rs/canvas');

const loadedFamilies = new Set<string>();

function register({ family, file }: Font): void {
  if (loadedFamilies.has(family)) return;
  try {
    const font = readFileSync(require.resolve(file));
    if (!GlobalFonts.register(font, family)) throw new Error('Not a font');
    loadedFamilies.add(family);
  } catch (cause) {
    throw new Error(`The font ${file} is missing or damaged. Run npm ci again, or set PICTURES=off.`, {
      cause,
    });
  }
}

/** Loads the fonts that `text` needs, and returns them as a pen's `font`. Throws if one cannot be loaded. */
export function loadFonts(text = '', locale = ''): string {
  const fonts = fontsFor(text, locale);
  for (const font of fonts) register(font);
  return `bold 20px ${fonts.map(({ family }) => `"${family}"`).join(', ')}`;
}

/** Flat colours compress well with no filter and a low level, for a third of the default's CPU time. */
const PNG_OPTIONS = { compressionLevel: 3, filters: PngFilter.None };
/** The shortest delay that browsers honour. The first frame is only for people who have auto-play off. */
const FIRST_FRAME_MS = 20;
/** Close to the longest delay that a GIF can store, because some phones loop every GIF. */
const LAST_FRAME_MS = 600_000;

/** Replays are 400 pixels wide, the most that Discord shows in an embed. Fewer pixels save CPU and bytes. */
const REPLAY_SCALE = 2 / 3;

/** One canvas for each size is reused, because the garbage collector is slow to free a canvas's pixels. */
const canvases = new Map<string, Library.Canvas>();

function boxOf({ height }: Layout): Box {
  return { x: 0, y: 0, width: WIDTH, height };
}

function scaled({ x, y, width, height }: Box, scale: number): Box {
  return boundingBox([{ x: x * scale, y: y * scale, width: width * scale, height: height * scale }]);
}

/** Draws only `area`, given in scaled pixels. The canvas is shared, so read it before any `await`. */
function drawArea(layout: Layout, font: string, scale: number, area: Box): Library.Canvas {
  const { width, height } = scaled(boxOf(layout), scale);
  const size = `${width}x${height}`;
  const canvas = canvases.get(size) ?? createCanvas(width, height);
  canvases.set(size, canvas);
  const pen = canvas.getContext('2d');
  pen.reset();
  pen.font = font;
  pen.rect(area.x, area.y, area.width, area.height);
  pen.clip();
  pen.beginPath();
  block(pen, area, COLOURS.night);
  pen.scale(scale, scale);
  layout.draw(pen);
  return canvas;
}

/** Draws the still as a PNG. Calls may overlap, because `encode` copies the pixels before it returns. */
export async function draw(drawing: Drawing, locale?: string): Promise<Buffer> {
  const layout = drawing.still();
  return drawArea(layout, loadFonts(JSON.stringify(drawing.scene), locale), 1, boxOf(layout)).encode(
    'png',
    PNG_OPTIONS,
  );
}

/** Draws the replay as a GIF that begins and ends with the still. Other work can run between its frames. */
export async function drawReplay(drawing: Drawing, locale?: string): Promise<Buffer> {
  const layout = drawing.still();
  const font = loadFonts(JSON.stringify(drawing.scene), locale);
  const whole = scaled(boxOf(layout), REPLAY_SCALE);
  const patchOf = async (box: Box, draw: Layout['draw']): Promise<Patch> => {
    await setImmediate();
    const pen = drawArea({ ...layout, draw }, font, REPLAY_SCALE, box).getContext('2d');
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
  gif.add(still, LAST_FRAME_MS, touched.length > 0 ? boundingBox(touched) : whole);
  return gif.end();
}
