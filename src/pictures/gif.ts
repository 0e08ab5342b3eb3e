import { GifWriter } from 'omggif';
import { type Box, COLOURS } from './pen.js';

type Rgb = readonly number[];

/** The colours drawn on each background. Their anti-aliased edges need blends of the two in the palette. */
const EDGES: Partial<Record<keyof typeof COLOURS, (keyof typeof COLOURS)[]>> = {
  night: ['ink', 'gold', 'mint', 'quiet'],
  card: ['ink', 'gold', 'wood', 'red', 'ball'],
  deck: ['ink'],
  wood: ['ink', 'power', 'ball', 'night'],
  red: ['ink', 'pit'],
  felt: ['ink', 'gold', 'stink'],
};
/** A coarse grid over all colours, for the emoji in names. */
const LEVELS = [48, 144, 240];
const HUES = LEVELS.flatMap((red) => LEVELS.flatMap((green) => LEVELS.map((blue) => [red, green, blue])));
/** Multiplies the distance to a colour of that grid. Without it, they would speckle anti-aliased edges. */
const HUE_PENALTY = 6;

function rgbOf(colour: string): Rgb {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
}

function between(from: Rgb, to: Rgb): Rgb[] {
  return [1 / 3, 2 / 3].map((share) => from.map((level, at) => level + share * ((to[at] ?? 0) - level)));
}

const ENTRIES: Rgb[] = [
  ...Object.values(COLOURS).map(rgbOf),
  ...Object.entries(EDGES).flatMap(([background, inks]) =>
    inks.flatMap((ink) => between(rgbOf(COLOURS[background as keyof typeof COLOURS]), rgbOf(COLOURS[ink]))),
  ),
  ...HUES,
];

/** Entry 0 is no colour: where a frame has it, the previous frame shows through. */
const TRANSPARENT = 0;
/** A GIF's palette must have a power of two of entries. */
const PALETTE_SIZE = 128;

/** As 0xRRGGBB numbers. The colours start at entry 1, and black fills the rest. */
const PALETTE = Array.from({ length: PALETTE_SIZE }, (_, index) =>
  (ENTRIES[index - 1] ?? []).reduce((rgb, level) => (rgb << 8) | level, 0),
);

function nearestIndex(rgb: Rgb): number {
  const distances = ENTRIES.map((entry, at) => {
    const squared = entry.reduce((sum, level, channel) => sum + (level - (rgb[channel] ?? 0)) ** 2, 0);
    return at < ENTRIES.length - HUES.length ? squared : squared * HUE_PENALTY;
  });
  return 1 + distances.indexOf(Math.min(...distances));
}

/** Caches `nearestIndex` by the top six bits of each channel. 0 means not yet looked up. */
const nearest = new Uint8Array(1 << 18);

/** `pixel` is four RGBA bytes read as one little-endian number. */
function paletteIndexOf(pixel: number): number {
  const key = ((pixel >> 2) & 0x3f) | ((pixel >> 4) & 0xfc0) | ((pixel >> 6) & 0x3f000);
  return (nearest[key] ||= nearestIndex([key & 63, (key >> 6) & 63, key >> 12].map((top) => 4 * top + 1.5)));
}

/** GIF's disposal method 1: the next frame is drawn over this one, which shows through transparent pixels. */
const KEEP_FRAME = 1;

/** The RGBA pixels of one box of a canvas, row by row. */
export interface Patch {
  box: Box;
  rgba: Uint8ClampedArray;
}

/** A GIF that plays once. To keep it small, each frame holds only the pixels that changed. */
export class Gif {
  private readonly bytes: number[] = [];
  private readonly writer: GifWriter;
  /** The palette index of every pixel, as the frames so far have left it. */
  private readonly shown: Uint8Array;
  /** What the frame that is being added writes at each pixel. */
  private readonly changes: Uint8Array;

  constructor(
    private readonly width: number,
    height: number,
  ) {
    this.writer = new GifWriter(this.bytes, width, height, { palette: PALETTE });
    this.shown = new Uint8Array(width * height);
    this.changes = new Uint8Array(width * height);
  }

  /** Adds a frame that shows the `area` of a patch, by default all of it. */
  add(patch: Patch, durationMs: number, area = patch.box): void {
    const { x, y, width, height } = this.compare(patch, area);
    const indexes = new Uint8Array(width * height);
    for (let row = 0; row < height; row += 1) {
      const start = (y + row) * this.width + x;
      indexes.set(this.changes.subarray(start, start + width), row * width);
    }
    // omggif takes any array of indexes, although its types name only a plain one.
    this.writer.addFrame(x, y, width, height, indexes as unknown as number[], {
      delay: Math.round(durationMs / 10),
      disposal: KEEP_FRAME,
      transparent: TRANSPARENT,
    });
  }

  /** Fills the area of `changes`, and returns the box round what changed. Only that need be compressed. */
  private compare({ box, rgba }: Patch, { x, y, width, height }: Box): Box {
    const { shown, changes } = this;
    const pixels = new Int32Array(rgba.buffer, rgba.byteOffset, box.width * box.height);
    let [left, right, top, bottom, run] = [x + width - 1, x, y + height - 1, y, TRANSPARENT];
    for (let row = y; row < y + height; row += 1) {
      const [inPatch, inPicture] = [(row - box.y) * box.width - box.x, row * this.width];
      for (let column = x; column < x + width; column += 1) {
        const index = paletteIndexOf(pixels[inPatch + column] ?? 0);
        if (index !== shown[inPicture + column]) {
          shown[inPicture + column] = index;
          run = index;
          left = Math.min(left, column);
          right = Math.max(right, column);
          top = Math.min(top, row);
          bottom = row;
        } else if (index !== run) run = TRANSPARENT;
        // An unchanged pixel that continues a run of its colour is written again, which compresses better.
        changes[inPicture + column] = run;
      }
    }
    return { x: left, y: top, width: Math.max(1, right - left + 1), height: Math.max(1, bottom - top + 1) };
  }

  end(): Buffer {
    this.writer.end();
    return Buffer.from(this.bytes);
  }
}
