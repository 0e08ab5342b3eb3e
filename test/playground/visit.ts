import { InteractionType } from 'discord-api-types/v10';
import type { Browser, Locator, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { servePlayground } from '../../src/playground/server.js';
import { DOUBLE_TAP_MS } from '../../src/runtime/double-taps.js';
import { openAlley } from '../support/alley.js';
import { controlsOf, movesOf } from '../support/boards.js';
import { launchBrowser, newPhone, Visitor } from '../support/browser.js';

const BLANK = 'about:blank';

export function expectSoon<Value>(read: () => Value) {
  // oxlint-disable-next-line vitest/valid-expect -- the caller adds the matcher
  return expect.poll(read, { timeout: 30_000 });
}

async function visit(page: Page, settings: Record<string, string>) {
  const alley = await openAlley({ botName: 'Skunk Alley', settings });
  // The clock stands still, so without this every tap after the first would be taken for a double tap.
  alley.discord.events.on('interaction', ({ type }) => {
    if (type === InteractionType.MessageComponent) alley.clock.jump(DOUBLE_TAP_MS);
  });
  const playground = await servePlayground({ standIn: alley.discord, port: 0 });
  const visitor = await Visitor.on(page, playground.url);
  onTestFinished(async () => {
    await page.unrouteAll({ behavior: 'ignoreErrors' });
    await page.goto(BLANK);
    await playground.close();
    expect(visitor.errors).toEqual([]);
    expect(visitor.requested.filter((url) => !url.startsWith(`${playground.url}/`))).toEqual([]);
  });
  const { channel, players } = playground.room;
  const stored = () => alley.discord.messages(channel)[0]!;

  /** Waits until the page shows the buttons that a message has now, by default the channel's first. */
  async function caughtUp(board: Locator, message = stored()) {
    const buttons = controlsOf(message).filter((it) => 'style' in it);
    const shown = () =>
      board
        .locator('button.control')
        .evaluateAll((all) => all.map((it) => [it.querySelector('.label')?.textContent, it.ariaDisabled]));
    await expectSoon(shown).toEqual(buttons.map(({ label, disabled }) => [label, String(Boolean(disabled))]));
  }

  /** Plays the channel's first game to its end. `choose` picks one of so many open moves by its place. */
  async function playOut(
    board: Locator,
    choose: (count: number) => number,
    press = (button: Locator) => visitor.answered(() => button.click()),
  ) {
    for (let turn = 0; turn < 200; turn++) {
      await alley.wait(2000);
      if (!JSON.stringify(stored().components).includes(':move.')) return;
      const { length } = movesOf(stored());
      await caughtUp(board);
      if (length > 0) await press(board.getByRole('button', { disabled: false }).nth(choose(length)));
      await alley.settle();
    }
    throw new Error(`The game did not end:\n${alley.text(stored())}`);
  }

  return {
    alley,
    playground,
    visitor,
    page,
    channel,
    players,
    stored,
    caughtUp,
    playOut,
    firstGame: (name: string) => visitor.posted(() => visitor.button(page.locator('.welcome'), name).click()),
    options: () => page.getByRole('option').locator('b').allTextContents(),
    focused: () => page.locator(':focus').innerText(),
  };
}

/** Opens one tab for a suite, because a new one costs more than most tests. Each visit has a bot and a playground of its own. */
export function useBrowser() {
  let browser: Browser;
  let page: Page;
  beforeAll(async () => {
    browser = await launchBrowser();
    page = await newPhone(browser);
  });
  afterAll(() => browser.close());
  return (settings: Record<string, string> = {}) => visit(page, settings);
}
