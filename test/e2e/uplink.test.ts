import { expect, test } from 'vitest';
import type { Message, User } from '../../src/stand-in/index.js';
import { MINUTE_MS, SECOND_MS } from '../../src/time.js';
import { type Alley, openAlley } from '../support/alley.js';
import { idOf, movesOf, textOf } from '../support/boards.js';

const openWithPictures = () => openAlley({ settings: { PICTURES: 'on' } });
const pictureOf = (alley: Alley, board: Message) => alley.now(board).files[0]?.name;
const bowlOne = (alley: Alley, user: User, board: Message) => alley.tap(user, board, 'move.hook0');

/** Each upload takes this long on the test's clock. Gives a count of them. */
function uploadsTake({ discord, clock }: Alley, tookMs: number) {
  const uploads = { count: 0 };
  discord.faults.intercept = ({ files }) => {
    if (!files?.length) return undefined;
    uploads.count += 1;
    clock.jump(tookMs);
    return undefined;
  };
  return uploads;
}

/** No upload gets through until it is released. */
function holdUploads({ discord }: Alley) {
  let release = () => {};
  const before = new Promise<void>((resolve) => (release = resolve));
  const sizes: number[] = [];
  discord.faults.intercept = ({ files: [file] = [] }) => {
    if (file) sizes.push(file.data.length);
    return file && { before };
  };
  return { sizes, release };
}

/** Two tries at /bowl are lost to their uploads, and the third is answered. */
async function afterALostAnswer() {
  const alley = await openWithPictures();
  const uploads = uploadsTake(alley, 3.2 * SECOND_MS);
  for (let tries = 0; tries < 2; tries++) {
    await expect(alley.type(alley.ann, 'bowl')).rejects.toThrow('not answered');
    await alley.settle();
  }
  return { alley, uploads, board: await alley.type(alley.ann, 'bowl') };
}

test('on a good line every ball of a game has its replay', async () => {
  const alley = await openWithPictures();
  const board = await alley.type(alley.ann, 'bowl');
  const pictures = new Set();
  while (movesOf(alley.now(board)).length > 0)
    pictures.add(pictureOf(alley, await bowlOne(alley, alley.ann, board)));
  expect([...pictures]).toEqual(['board.gif']);
});

test('with uploads that take 3.2 s, the third /bowl works, and so does the whole game', async () => {
  const { alley, board } = await afterALostAnswer();
  expect([pictureOf(alley, board), movesOf(board).length]).toEqual([undefined, 10]);
  while (movesOf(alley.now(board)).length > 0) {
    await bowlOne(alley, alley.ann, board);
    await alley.wait(3 * SECOND_MS);
  }
  expect(alley.text(board)).toContain('Ann has finished');
});

test('one slow upload changes nothing', async () => {
  const alley = await openWithPictures();
  const board = await alley.type(alley.ann, 'bowl');
  const pictures = [];
  for (const tookMs of [750, 1300, 750, 2500, 750, 750]) {
    uploadsTake(alley, tookMs);
    pictures.push(pictureOf(alley, await bowlOne(alley, alley.ann, board)));
  }
  expect(pictures).toEqual(Array(6).fill('board.gif'));
});

test('a line that stays slow is tried once in two minutes', async () => {
  const { alley, uploads } = await afterALostAnswer();
  await alley.wait(3 * MINUTE_MS);
  expect(uploads.count).toBe(3);
});

test('once uploads are quick again, a board gets its picture back, and a ball its replay', async () => {
  const { alley, board } = await afterALostAnswer();
  uploadsTake(alley, SECOND_MS);
  await alley.wait(3 * MINUTE_MS);
  expect(pictureOf(alley, board)).toBe('board.png');
  expect(pictureOf(alley, await bowlOne(alley, alley.ann, board))).toBe('board.gif');
});

test('a crowd gets as many pictures as the line has room for, the rest text, and pictures later', async () => {
  const alley = await openWithPictures();
  const { discord } = alley;
  const bowlers = [];
  for (let count = 0; count < 24; count++) {
    const user = alley.person(`Bowler ${count}`);
    bowlers.push({ user, board: await alley.type(user, 'bowl', {}, alley.room()) });
  }
  const { sizes, release } = holdUploads(alley);
  const taps = bowlers.map(({ user, board }) => alley.click(user, board, idOf(board, 'move.hook0')));
  await expect
    .poll(() => sizes.length + taps.filter(({ answer }) => answer).length, { timeout: 25_000 })
    .toBe(24);
  expect(sizes.length).toBeGreaterThan(0);
  expect(sizes.length).toBeLessThan(24);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(320_000);
  expect(textOf((await discord.command(alley.cat, alley.channel, 'help').answered()).message!)).toContain(
    '/bowl',
  );

  release();
  await alley.settle();
  expect(bowlers.filter(({ board }) => pictureOf(alley, board))).toHaveLength(sizes.length);
  await alley.wait(MINUTE_MS);
  expect(bowlers.filter(({ board }) => pictureOf(alley, board))).toHaveLength(24);
});
