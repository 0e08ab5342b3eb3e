import { GifReader } from 'omggif';
import { expect, test } from 'vitest';
import { pick } from '../games/random.js';
import { seeded } from '../games/seeded.js';
import { draw, drawReplay } from './draw.js';
import type { Drawing } from './drawing.js';
import { Gif } from './gif.js';
import { block, COLOURS, type Pen, WIDTH } from './pen.js';

const HEIGHT = 42;

/** A square that crosses from the left and comes to rest at 300. */
function slide(colour: string): Drawing {
  const at = (x: number) => (pen: Pen) => block(pen, { x, y: 10, width: 20, height: 20 }, colour);
  const area = { x: 0, y: 5, width: 250, height: 30 };
  return {
    scene: colour,
    still: () => ({ height: HEIGHT, draw: at(300) }),
    replay: () => [
      { durationMs: 60, draw: at(0) },
      ...[100, 100, 200].map((x) => ({ durationMs: 60, area, draw: at(x) })),
    ],
  };
}

/** For each frame as it is seen, the colours at four places along the square's way. */
function watch(gif: Buffer) {
  const reader = new GifReader(gif);
  const screen = Buffer.alloc(reader.width * reader.height * 4);
  return Array.from({ length: reader.numFrames() }, (_, frame) => {
    reader.decodeAndBlitFrameRGBA(frame, screen);
    const starts = [10, 110, 210, 310].map(
      (x) => 4 * Math.round(reader.width * (reader.height / 2 + x / WIDTH)),
    );
    return starts.map((start) => `#${screen.toString('hex', start, start + 3)}`);
  });
}

test.each(Object.entries(COLOURS))('a replay in %s begins and ends with its still', async (_name, colour) => {
  const only = (place: number) => Array(4).fill(COLOURS.night).with(place, colour);
  expect(watch(await drawReplay(slide(colour)))).toEqual([3, 0, 1, 1, 2, 3].map(only));
});

test('a replay plays once, and holds its last frame for minutes', async () => {
  const reader = new GifReader(await drawReplay(slide(COLOURS.red)));
  expect(reader.loopCount()).toBeNull();
  expect([0, 1, 5].map((frame) => reader.frameInfo(frame).delay)).toEqual([2, 6, 60_000]);
});

test('replays and stills that overlap do not spoil each other', async () => {
  const jobs = [COLOURS.red, COLOURS.mint].flatMap((colour) =>
    [drawReplay, draw].map((make) => () => make(slide(colour))),
  );
  const alone = [];
  for (const job of jobs) alone.push(await job());
  expect(await Promise.all(jobs.map((job) => job()))).toEqual(alone);
});

test('every colour of the palette comes back from a GIF as it was', () => {
  const colours = Object.values(COLOURS).map((colour) => Buffer.from(`${colour.slice(1)}ff`, 'hex'));
  const random = seeded(1);
  const [width, height] = [300, 200];
  const pixels = Buffer.concat(Array.from({ length: width * height }, () => pick(colours, random)));
  const gif = new Gif(width, height);
  gif.add({ box: { x: 0, y: 0, width, height }, rgba: new Uint8ClampedArray(pixels) }, 100);
  const screen = Buffer.alloc(pixels.length);
  new GifReader(gif.end()).decodeAndBlitFrameRGBA(0, screen);
  expect(screen.equals(pixels)).toBe(true);
});
