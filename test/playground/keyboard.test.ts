import { describe, expect, it } from 'vitest';
import { chromiumPath } from '../support/browser.js';
import { expectSoon, useBrowser } from './visit.js';
import { sized, LONG_ONLY } from '../support/sweep.js';

const MOST_PRESSES = 60;

/** Presses Tab, or Shift+Tab, until this control has the focus. */
async function tabTo(control) {
  for (let presses = 0; presses < MOST_PRESSES; presses++) {
    const key = await control.evaluate((it) => {
      if (it === document.activeElement) return null;
      const isAhead = it.compareDocumentPosition(document.activeElement) & Node.DOCUMENT_POSITION_PRECEDING;
      return isAhead ? 'Tab' : 'Shift+Tab';
    });
    if (!key) return;
    await control.page().keyboard.press(key);
  }
  throw new Error(`Tab does not reach ${await control.innerText()}`);
}

describe.skipIf(!chromiumPath)('the playground by keyboard alone', () => {
  const visit = useBrowser();

  async function sitDown(settings) {
    const visited = await visit(settings);
    const { visitor, page } = visited;
    return {
      ...visited,
      type: (line) => visitor.posted(() => page.keyboard.type(`${line}\n`)),
      press: async (control, key = 'Enter') => {
        await tabTo(control);
        await visitor.answered(() => page.keyboard.press(key));
      },
    };
  }

  it.each(sized(['/rps'], ['/bowl', '/rps', '/skunk computers:1']))(
    'plays %s to its end, and starts a rematch',
    { tags: 'sweep' },
    async (line) => {
      const { alley, visitor, playOut, type, press } = await sitDown({ PICTURES: 'on' });
      const board = await type(line);
      let turn = 0;
      await playOut(
        board,
        (count) => turn++ % count,
        (button) => press(button, turn % 2 ? 'Enter' : 'Space'),
      );
      expect(alley.results()).toEqual([expect.stringMatching(/^Otter /)]);
      const rematch = await visitor.posted(() => press(visitor.button(board, 'Rematch')));
      await visitor.button(rematch, 'Leave').waitFor();
    },
  );

  it('reaches every control of every message in order', async () => {
    const { page, type } = await sitDown();
    for (const line of ['/bowl', '/skunk', '/privacy']) await type(line);
    const controls = await page.getByRole('log').locator(':is(button, summary):not(.options *)').all();
    expect(controls.length).toBeGreaterThan(20);
    for (const control of controls.reverse()) {
      await page.keyboard.press('Shift+Tab');
      expect(await control.evaluate((it) => it === document.activeElement), await control.innerText()).toBe(
        true,
      );
    }
  });

  it('challenges someone from the user picker, and answers as them', async () => {
    const { alley, visitor, page, type, press } = await sitDown();
    const first = await type('/rps wins:1');
    await tabTo(first.locator('summary'));
    await page.keyboard.press('Enter');
    await press(visitor.button(first, 'Badger'));
    const duel = visitor.messages.filter({ has: page.locator('discord-mention') }).last();
    const id = await duel.getAttribute('data-id');
    await alley.wait(1000);
    await press(visitor.message(id).getByRole('button').nth(0));
    await tabTo(page.getByRole('radio', { checked: true }));
    await page.keyboard.press('ArrowRight');
    await page.getByPlaceholder('Badger').waitFor();
    await press(visitor.message(id).getByRole('button').nth(1));
    await expectSoon(() => alley.results()).toEqual(['Badger win', 'Otter loss']);
  });

  it(
    'keeps its place among the throws from ball to ball, and then moves to the final card',
    LONG_ONLY,
    async () => {
      const { alley, visitor, page, focused, playOut, type } = await sitDown();
      const board = await type('/bowl');
      await tabTo(board.getByRole('button').nth(1));
      await playOut(
        board,
        () => 1,
        async (button) => {
          expect(await button.evaluate((it) => it === document.activeElement)).toBe(true);
          await visitor.answered(() => page.keyboard.press('Enter'));
        },
      );
      expect(alley.results()).toHaveLength(1);
      await expectSoon(focused).toContain('Rematch');
    },
  );

  it('stays on a button that moves to another row', async () => {
    const { alley, visitor, players, stored, focused, type } = await sitDown();
    const board = await type('/skunk');
    await tabTo(visitor.button(board, 'Leave'));
    await alley.tap(players[0], stored(), 'start');
    await visitor.button(board, 'Start').waitFor({ state: 'detached' });
    expect(await focused()).toBe('Leave');
  });
});
