// Photographs boards in the playground at a phone's width.
//   npm run screenshots             the manual's, into docs/images; a board with a replay is a GIF
//   npm run screenshots -- --all    every kind of board, into a temporary folder
//   … -- --all --locale de          the same in another of Discord's locales
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { GifReader } from 'omggif';
import type { Locator } from 'playwright-core';
import type { Message } from '../src/stand-in/index.js';
import { atRest, launchBrowser, PHONE, Visitor } from '../test/support/browser.js';
import { animated } from './screenshots/animation.js';
import { everyBoard, manualBoards } from './screenshots/boards.js';
import { openStage } from './screenshots/stage.js';

const SEED = 1;
/** Tall enough for the longest board. */
const VIEWPORT = { width: PHONE.width, height: 1600 };

const { all, locale } = parseArgs({
  options: { all: { type: 'boolean' }, locale: { type: 'string', default: 'en-US' } },
}).values;
const folder = all
  ? mkdtempSync(join(tmpdir(), 'skunk-alley-boards-'))
  : fileURLToPath(new URL('../docs/images', import.meta.url));

await import('./build-page.js');
const browser = await launchBrowser();
const stage = await openStage(SEED, locale);

/** A fresh page, which cannot be showing an older edit, with every replay at rest. */
async function onPage<Result>(
  { id }: Message,
  deviceScaleFactor: number,
  look: (message: Locator) => Promise<Result>,
): Promise<Result> {
  const page = await browser.newPage({ viewport: VIEWPORT, locale, timezoneId: 'UTC', deviceScaleFactor });
  await page.route('**/file?*', async (route) => {
    await route.fulfill({ body: await atRest(await (await route.fetch()).body()) });
  });
  const visitor = await Visitor.on(page, stage.url);
  await visitor.message(id).waitFor();
  await visitor.loaded();
  const result = await look(visitor.message(id));
  await page.close();
  if (visitor.errors.length > 0) throw new Error(visitor.errors.join('\n'));
  return result;
}

async function pictureBox(message: Locator): Promise<{ x: number; y: number; width: number }> {
  const [outer, inner] = [
    await message.boundingBox(),
    await message.locator('discord-embed > img').boundingBox(),
  ];
  if (!outer || !inner) throw new Error('The picture is not shown.');
  // A screenshot starts on a whole pixel of the page.
  return { x: inner.x - Math.floor(outer.x), y: inner.y - Math.floor(outer.y), width: inner.width };
}

/** Taken at the scale that gives each of the replay's pixels one of the screenshot's. */
async function filmOf(board: Message, replay: Uint8Array): Promise<Buffer> {
  const { x, y, width } = await onPage(board, 1, pictureBox);
  const scale = new GifReader(replay).width / width;
  const screenshot = await onPage(board, scale, (message) => message.screenshot());
  return animated(screenshot, replay, { x: Math.round(x * scale), y: Math.round(y * scale) });
}

try {
  for await (const [name, board] of (all ? everyBoard : manualBoards)(stage)) {
    const replay = board.files.find((file) => file.name.endsWith('.gif'));
    if (replay && !all) writeFileSync(join(folder, `${name}.gif`), await filmOf(board, replay.data));
    else await onPage(board, all ? 1 : 1.5, (it) => it.screenshot({ path: join(folder, `${name}.png`) }));
  }
  console.log(`The screenshots are in ${folder}`);
} finally {
  await browser.close();
  await stage.close();
}
