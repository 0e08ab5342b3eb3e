import { describe, expect, it } from 'vitest';
import { chromiumPath } from '../support/browser.js';
import { LONG_ONLY } from '../support/sweep.js';
import { expectSoon, useBrowser } from './visit.js';

async function isInView(message) {
  const { y, height } = await message.boundingBox();
  const main = await message.page().locator('main').boundingBox();
  return y + height > main.y && y + height <= main.y + main.height + 1;
}

describe.skipIf(!chromiumPath)('scrolling in the playground', () => {
  const visit = useBrowser();

  /** A board, and two screens of chat below it. */
  async function buriedBoard() {
    const visited = await visit();
    const { alley, visitor, page, channel, players } = visited;
    const board = await visitor.send('/rps wins:10');
    for (let line = 0; line < 25; line++) alley.discord.say(players[1], channel, `line ${line}`);
    await expectSoon(() => visitor.messages.count()).toBe(26);
    async function scrollUp() {
      await page.mouse.move(180, 300);
      await page.mouse.wheel(0, -5000);
      await expectSoon(async () => (await page.locator('.welcome').boundingBox()).y).toBeGreaterThan(0);
    }
    return { ...visited, board, scrollUp };
  }

  it('follows new messages from the bottom', async () => {
    const { visitor, board } = await buriedBoard();
    expect(await isInView(visitor.messages.last())).toBe(true);
    expect(await isInView(board)).toBe(false);
  });

  it('leaves a reader where they are, and offers the way down', async () => {
    const { alley, visitor, page, channel, players, board, scrollUp } = await buriedBoard();
    await scrollUp();
    await page.mouse.wheel(0, 300);
    await expectSoon(async () => (await page.locator('.welcome').boundingBox()).y).toBeLessThan(-200);
    const { y } = await board.boundingBox();
    await alley.type(players[1], 'bowl', {}, channel);
    await expectSoon(() => visitor.messages.count()).toBe(27);
    expect((await board.boundingBox()).y).toBeCloseTo(y, 0);

    const news = page.getByRole('button', { name: 'New messages' });
    await news.click();
    await news.waitFor({ state: 'detached' });
    expect(await isInView(visitor.messages.last())).toBe(true);
  });

  it('stays on a board that is played, and goes down for the answer to one’s own tap', async () => {
    const { alley, visitor, board, scrollUp } = await buriedBoard();
    await scrollUp();
    const move = board.getByRole('button').first();
    await move.scrollIntoViewIfNeeded();
    const [{ y }, before] = [await board.boundingBox(), await board.textContent()];
    await visitor.answered(() => move.click());
    await expectSoon(() => board.textContent()).not.toBe(before);
    expect((await board.boundingBox()).y).toBeCloseTo(y, 0);
    await alley.wait(1000);
    const prompt = await visitor.posted(() => visitor.button(board, 'Leave').click());
    await expectSoon(() => isInView(prompt)).toBe(true);
  });

  it('leads to a board from the quote above a reply to it', async () => {
    const { alley, visitor, channel, stored, board } = await buriedBoard();
    const { body } = alley.discord.request({
      method: 'POST',
      path: `/channels/${channel.id}/messages`,
      auth: `Bot ${alley.discord.token}`,
      body: { content: 'Your move', message_reference: { message_id: stored().id } },
    });
    await visitor.message(body.id).getByRole('link').click();
    expect(await isInView(board)).toBe(true);
  });

  it.each([
    ['a bare link', (url) => url],
    ['a link with a label', (url) => `[my game](${url})`],
  ])('leads to a board from %s', LONG_ONLY, async (_, write) => {
    const { alley, visitor, page, channel, stored, board } = await buriedBoard();
    const chat = await visitor.send(
      write(`https://discord.com/channels/${channel.guild.id}/${channel.id}/${stored().id}`),
    );
    await chat.getByRole('link').click();
    expect(await isInView(board)).toBe(true);
    await page.keyboard.press('Tab');
    expect(await board.locator('button:focus').count()).toBe(1);
    expect(page.context().pages()).toHaveLength(1);

    alley.discord.deleteMessage(stored());
    await board.waitFor({ state: 'detached' });
    await chat.getByRole('link').click();
    expect(await page.getByRole('alert').innerText()).toBe('That message is gone.');
  });
});
