import { createHash } from 'node:crypto';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { GifReader } from 'omggif';
import { expect, test } from 'vitest';
import { contextFor, randomGame } from '../../../../test/support/bowling-games.js';
import { draw, drawReplay, loadFonts } from '../../../pictures/draw.js';
import { type Drawing, drawingOf } from '../../../pictures/drawing.js';
import { canDraw } from '../../../pictures/fonts.js';
import { WIDTH } from '../../../pictures/pen.js';
import { TEXTS, wordsOf } from '../../../../test/support/languages.js';
import { pictureOf } from '../board/picture.js';
import { bowling } from '../game.js';
import { pinsOf, rackOf } from '../pins.js';
import type { BowlingState } from '../state.js';
import { alleyLayout, type BowlerPanel, standingsLayout } from './alley.js';
import { type Flight, posesOf } from './replay.js';
import { scoresLayout } from './scores.js';

loadFonts();

const BOWLER: BowlerPanel = {
  name: 'Ann',
  account: 'ann',
  score: 28,
  call: 'Withdrew',
  hasWithdrawn: false,
  sheet: [
    { marks: [{ symbol: 'X', isSplit: false }], total: null },
    { marks: [{ symbol: '8', isSplit: true }], total: null },
  ],
  rack: rackOf([7, 10]),
  tracks: [{ style: 'hook', aim: 0, missCm: -5 }],
};

/** The last bowler differs from the others by `change`. */
function alley(count: number, change: Partial<BowlerPanel> = {}): Drawing {
  const bowlers = Array(count)
    .fill(BOWLER)
    .with(-1, { ...BOWLER, ...change });
  return drawingOf({ frame: 2, bowlers }, alleyLayout);
}

const digest = (bytes: Uint8Array) => createHash('sha1').update(bytes).digest('hex');
const look = async (drawing: Drawing) => digest(await draw(drawing));
const drawingAt = (state: BowlingState) => pictureOf(state, contextFor(state)).drawing;

/** Each frame as it is seen. */
function watch(gif: Buffer) {
  const reader = new GifReader(gif);
  const screen = Buffer.alloc(reader.width * reader.height * 4);
  return Array.from({ length: reader.numFrames() }, (_, frame) => {
    reader.decodeAndBlitFrameRGBA(frame, screen);
    return Buffer.from(screen);
  });
}

test.each([1, 2, 4, 8])('with %i bowling, every part of a bowler shows', async (count) => {
  const changes: Partial<BowlerPanel>[] = [
    {},
    { name: 'Bob' },
    { score: 29 },
    { hasWithdrawn: true },
    { sheet: BOWLER.sheet.with(1, { marks: [{ symbol: '8', isSplit: false }], total: null }) },
    { rack: rackOf([7]) },
    { rack: null },
    { tracks: [{ style: 'power', aim: 0, missCm: -5 }] },
    { tracks: [{ style: 'hook', aim: 1, missCm: -5 }] },
    { tracks: [{ style: 'hook', aim: 0, missCm: -4 }] },
  ];
  const looks = await Promise.all(changes.map((change) => look(alley(count, change))));
  expect(new Set(looks).size).toBe(changes.length);
});

test.each([2, 4, 8])('the standings of %i mark the winner', async (count) => {
  const standings = (isWinner: boolean) =>
    drawingOf(Array(count).fill({ ...BOWLER, place: 1, isWinner }), standingsLayout);
  expect(await look(standings(true))).not.toBe(await look(standings(false)));
});

test.each([[[0]], [Array.from({ length: 20 }, (_, game) => 300 - 9 * game)]])(
  'the scores %j make a small chart',
  async (scores) => {
    const labels = { title: 'Games', average: 'Average', oldest: 'Oldest', latest: 'Latest' };
    const png = await draw(drawingOf({ scores, average: scores[0]!, labels }, scoresLayout));
    expect((await loadImage(png)).width).toBe(WIDTH);
    expect(png.length).toBeLessThan(30_000);
  },
);

test('a solo replay has at least 12 frames, begins as it ends, and is small', async () => {
  const sizes = [];
  for (const state of randomGame(1, 1).slice(1)) {
    const gif = await drawReplay(drawingAt(state));
    const frames = watch(gif).map(digest);
    expect(frames.length).toBeGreaterThanOrEqual(12);
    expect(new Set(frames).size).toBeGreaterThan(8);
    expect(frames.at(-1)).toBe(frames[0]);
    sizes.push(gif.length);
  }
  expect(Math.max(...sizes)).toBeLessThan(50_000);
});

test.each([1, 2, 8])('with %i bowling, layout only what moved leaves nothing behind', async (count) => {
  const states = randomGame(count, 2).slice(1);
  for (const state of count === 1 ? states : [states[0]!, states.at(-1)!]) {
    const drawing = drawingAt(state);
    const wholly = {
      ...drawing,
      replay: () => [...drawing.replay!()].map((replayFrame) => ({ ...replayFrame, area: undefined })),
    };
    const [thrifty, whole] = [watch(await drawReplay(drawing)), watch(await drawReplay(wholly))];
    // An edge that a clip cuts through is smoothed a little differently.
    const strays = thrifty.map((frame, index) => {
      let count = 0;
      for (let at = 1; at < frame.length; at += 4)
        if (Math.abs(frame[at]! - whole[index]![at]!) > 90) count++;
      return count;
    });
    expect(Math.max(...strays)).toBeLessThan(12);
  }
});

test('a replay is the ball that was bowled: the pins that it leaves standing are the leave', () => {
  for (const state of [1, 2, 3, 4].flatMap((seed) => randomGame(3, seed, 1).slice(1))) {
    const { flights } = drawingAt(state).scene as { flights: (Flight | null)[] };
    for (const [seat, flight] of flights.entries()) {
      if (!flight) continue;
      const standing = posesOf(flight, -100)
        .at(-1)!
        .pins.filter(({ tiltRadians }) => tiltRadians === 0);
      expect(standing.map(({ pin }) => pin)).toEqual(pinsOf(state.bowlers[seat]!.leaves.at(-1)!));
      expect(flight.cheer !== null).toBe(standing.length === 0);
    }
  }
});

test('a withdrawal does not replay the last balls', () => {
  const state = randomGame(3, 1)[1]!;
  expect(drawingAt(state)).toHaveProperty('replay');
  expect(drawingAt(bowling.withdraw(state, 0))).not.toHaveProperty('replay');
});

test('the account stands in for a name that the fonts cannot draw', async () => {
  expect(await look(alley(1, { name: 'علي' }))).toBe(await look(alley(1, { name: 'ann' })));
});

test.each(TEXTS)('the fonts have every letter that is drawn in $locale', (text) => {
  const drawn = [
    ...['calls', 'styles', 'rows', 'review-labels'].flatMap((group) => wordsOf(text, `bowling-${group}-`)),
    text('bowling-withdrawn'),
    text('scorecard-finalLabel'),
    text('scorecard-bestLabel', { best: 300 }),
    text('names-computer'),
    text('names-anyone'),
    text('names-deleted'),
    text('bowling-stats-recent', { games: 20 }),
    text('bowling-stats-chartAverage', { average: 160 }),
    text('bowling-stats-oldest'),
    text('bowling-stats-newest'),
  ];
  expect(drawn.filter((each) => !canDraw(each))).toEqual([]);
});

test.each(TEXTS)('no cheer in $locale is cut short among six bowlers', (text) => {
  // The room on the banner, and the smallest type that is used to fit it.
  const [room, size] = [168, 20];
  const pen = createCanvas(1, 1).getContext('2d');
  pen.font = loadFonts(wordsOf(text, 'bowling-').join()).replace('20px', `${size}px`);
  expect(
    [...wordsOf(text, 'bowling-calls-'), text('bowling-withdrawn')].filter(
      (call) => pen.measureText(call).width > room,
    ),
  ).toEqual([]);
});
