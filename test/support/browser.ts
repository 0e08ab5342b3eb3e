import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { type Browser, chromium, type Locator, type Page } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

/** Without these, Chromium calls home at every start. */
const QUIET = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

export const PHONE = { width: 360, height: 740 };

export const NO_BROWSER = 'Chromium was not found: install it, or set CHROMIUM_PATH';

export const chromiumPath =
  process.env.CHROMIUM_PATH ||
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => NAMES.map((name) => join(folder, name)))
    .find((path) => existsSync(path));

export function launchBrowser() {
  if (!chromiumPath) throw new Error(NO_BROWSER);
  return chromium.launch({ executablePath: chromiumPath, args: QUIET });
}

export function newPhone(browser: Browser) {
  return browser.newPage({ viewport: PHONE, locale: 'en-US', timezoneId: 'UTC' });
}

/** A picture's first frame as a PNG, so that a screenshot does not catch a replay in mid-air. */
export async function atRest(picture: Uint8Array) {
  const image = await loadImage(picture);
  const canvas = createCanvas(image.width, image.height);
  canvas.getContext('2d').drawImage(image, 0, 0);
  return canvas.encode('png');
}

/** The playground's page, used as a person would use it. */
export class Visitor {
  /** Script errors, and whatever the content security policy had to block. */
  readonly errors: string[] = [];
  readonly requested: string[] = [];
  readonly box: Locator;
  readonly messages: Locator;

  private constructor(readonly page: Page) {
    this.box = page.locator('footer').getByRole('combobox');
    this.messages = page.getByRole('article');
    page.on('pageerror', (error) => this.errors.push(error.message));
    page.on(
      'console',
      (line) => /Content.Security.Policy/i.test(line.text()) && this.errors.push(line.text()),
    );
    page.on('request', (request) => this.requested.push(request.url()));
  }

  static async open(browser: Browser, url: string) {
    return Visitor.on(await newPhone(browser), url);
  }

  static async on(page: Page, url: string) {
    const visitor = new Visitor(page);
    await page.goto(url);
    await visitor.box.waitFor();
    return visitor;
  }

  async become(name: string) {
    await this.page.getByRole('radio', { name }).click();
    await this.page.getByPlaceholder(name).waitFor();
  }

  /** Does something that the server hears of, and waits for its answer. */
  async answered(act: () => Promise<unknown>) {
    const answer = this.page.waitForResponse(
      (it) => it.url().includes('/actions') && it.request().postDataJSON().type !== 'autocomplete',
    );
    await Promise.all([answer, act()]);
  }

  /** Does something that posts a message, and gives that message. */
  async posted(act: () => Promise<unknown>) {
    const count = await this.messages.count();
    await this.answered(act);
    return this.message((await this.messages.nth(count).getAttribute('data-id'))!);
  }

  message(id: string) {
    return this.page.locator(`[data-id="${id}"]`);
  }

  send(line: string) {
    return this.posted(async () => {
      await this.box.fill(line);
      await this.page.getByRole('button', { name: 'Send' }).click();
    });
  }

  button(message: Locator, name: string) {
    return message.getByRole('button', { name, exact: true });
  }

  tap(message: Locator, name: string) {
    return this.answered(() => this.button(message, name).click());
  }

  /** Waits for the fonts and pictures. */
  async loaded() {
    await this.page.evaluate('Promise.all([...document.images].map((image) => image.decode()))');
    await this.page.evaluate('document.fonts.ready.then(() => {})');
  }
}
