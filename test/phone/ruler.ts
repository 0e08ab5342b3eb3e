import { fileURLToPath } from 'node:url';
import type { Browser, Page } from 'playwright-core';
import { draw } from '../../src/pictures/draw.js';
import { pictureIn } from '../../src/playground/picture.js';
import type { ShownMessage, Snapshot } from '../../src/playground/protocol.js';
import { PHONE } from '../support/browser.js';
import type { Board } from './recording.js';

export const NARROW_PX = 320;
const BATCH = 40;
const BLANK = 'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg"/>';

export interface Measured extends Board {
  /** Of the whole message on a phone, with the line above its author that names the command. */
  heightPx: number;
  /** What goes wrong on the narrowest phone. */
  flaws: string[];
}

/** The page's clock stands at 0, so each countdown is moved to read as it did when its board was sent. */
function staged({ shown, atMs }: Board, place: number, url = BLANK): ShownMessage {
  const moved = JSON.stringify(shown).replace(
    /<t:(\d+):R>/g,
    (_, seconds) => `<t:${Math.max(0, seconds - Math.floor(atMs / 1000))}:R>`,
  );
  const message: ShownMessage = { ...JSON.parse(moved), id: String(place) };
  for (const { picture } of message.embeds) if (picture) picture.url = url;
  return message;
}

function snapshotWith(board: Board, messages: ShownMessage[]): Snapshot {
  return { ...board.scene, messages, nowMs: 0 };
}

/** The playground's own page, showing recorded boards in place of a channel. */
export class Ruler {
  private constructor(private readonly page: Page) {}

  static async open(browser: Browser, url: string) {
    const page = await browser.newPage({
      viewport: { ...PHONE, height: 2000 },
      locale: 'en-US',
      timezoneId: 'UTC',
    });
    await page.addInitScript({ path: fileURLToPath(new URL('in-page.js', import.meta.url)) });
    await page.addInitScript('Date.now = () => 0');
    await page.goto(url);
    return new Ruler(page);
  }

  /** Arguments go as source text, which is far quicker than Playwright's own serialising. */
  private call<Result>(name: string, ...values: unknown[]) {
    return this.page.evaluate<Result>(`${name}(...${JSON.stringify(values)})`);
  }

  async measure(boards: Board[]) {
    const measured: Measured[] = [];
    for (let start = 0; start < boards.length; start += BATCH) {
      const batch = boards.slice(start, start + BATCH);
      const messages = batch.map((board, place) => staged(board, place));
      const snapshot = snapshotWith(batch.at(-1)!, messages);
      const sizes = await this.call<Measured[]>('measure', snapshot, PHONE.width, NARROW_PX);
      measured.push(...batch.map((board, place) => ({ ...board, ...sizes[place]! })));
    }
    return measured;
  }

  async photograph(board: Board, path: string, widthPx = PHONE.width) {
    const url = board.drawing && dataUrlOf(await draw(board.drawing));
    await this.call('show', snapshotWith(board, [staged(board, 0, url)]), widthPx);
    await this.page.evaluate('Promise.all([...document.images].map((image) => image.decode()))');
    await this.page.getByRole('article').screenshot({ path });
  }
}

function dataUrlOf(data: Uint8Array) {
  return `data:${pictureIn(data)?.type ?? ''};base64,${Buffer.from(data).toString('base64')}`;
}
