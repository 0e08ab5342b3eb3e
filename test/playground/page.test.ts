import { readFileSync } from 'node:fs';
import { describe, expect, it, onTestFinished } from 'vitest';
import { servePlayground } from '../../src/playground/server.js';
import { chromiumPath, NO_BROWSER, PHONE } from '../support/browser.js';
import { LONG_ONLY } from '../support/sweep.js';
import { expectSoon, useBrowser } from './visit.js';

// Written past the reporter, which would only count the skipped tests.
if (!chromiumPath) process.stderr.write(`\nSKIPPED the playground's browser suites. ${NO_BROWSER}.\n\n`);

describe.skipIf(!chromiumPath)('the playground in a browser', () => {
  const visit = useBrowser();

  describe('a first visit', () => {
    it('bowls ten frames, with a picture that fits a phone', async () => {
      const { alley, visitor, page, stored, playOut, firstGame } = await visit({ PICTURES: 'on' });
      const board = await firstGame('Bowling');
      await playOut(board, () => 2);
      await visitor.button(board, 'Rematch').waitFor();
      expect(alley.results()).toHaveLength(1);

      const picture = board.getByRole('img', { name: stored().files[0].description });
      await picture.waitFor();
      await visitor.loaded();
      const { x, width } = await picture.boundingBox();
      expect(width).toBeGreaterThan(200);
      expect(x + width).toBeLessThan(PHONE.width);
      expect(await page.locator('main').evaluate((main) => main.scrollWidth)).toBe(PHONE.width);
    });

    it('switches a player’s language', async () => {
      const { visitor, page, firstGame } = await visit();
      const switched = page.waitForResponse(/actions/);
      await page.getByLabel('Language').selectOption({ label: 'Deutsch' });
      await switched;
      await expectSoon(() => page.getByLabel('Language').inputValue()).toBe('de');
      await visitor.button(await firstGame('Rock-paper-scissors'), 'Schere').waitFor();
    });

    it.each([
      ['Rock-paper-scissors', () => 0],
      ['Skunk', (count) => count - 1],
    ])('plays %s against the computer', async (name, choose) => {
      const { alley, visitor, playOut, firstGame } = await visit();
      const board = await firstGame(name);
      await playOut(board, choose);
      await visitor.button(board, 'Rematch').waitFor();
      expect(alley.results()).toEqual([expect.stringMatching(/^Otter /)]);
    });
  });

  describe('several players', () => {
    it('takes both sides of a challenge made with the user picker', async () => {
      const { alley, visitor } = await visit();
      const first = await visitor.send('/rps wins:1');
      await first.locator('summary').click();
      await visitor.tap(first, 'Fox');
      const board = visitor.messages.filter({ hasText: 'challenges you' });
      const duel = visitor.message(await board.getAttribute('data-id'));
      expect(await duel.locator('discord-mention').textContent()).toBe('Fox');
      await visitor.tap(duel, 'Rock');
      await visitor.become('Fox');
      await visitor.tap(duel, 'Paper');
      await visitor.button(duel, 'Rematch').waitFor();
      expect(alley.results()).toEqual(['Fox win', 'Otter loss']);
    });

    it('shows a private reply to its player alone, until it is dismissed', async () => {
      const { visitor } = await visit();
      const help = await visitor.send('/help');
      expect(await help.innerText()).toContain('Only you can see this');
      await visitor.become('Badger');
      expect(await visitor.messages.count()).toBe(0);
      await visitor.become('Otter');
      await visitor.tap(help, 'Dismiss message');
      await expectSoon(() => visitor.messages.count()).toBe(0);
    });

    it('clears the draft and its error on a change of player', LONG_ONLY, async () => {
      const { visitor, page } = await visit();
      await page.keyboard.type('/dance\n');
      await expectSoon(() => page.getByRole('alert').innerText()).toContain('no such command');
      await visitor.become('Badger');
      expect(await visitor.box.inputValue()).toBe('');
      expect(await page.getByRole('alert').innerText()).toBe('');
    });

    it('does not hand a refused line to the next player', LONG_ONLY, async () => {
      const { visitor, page } = await visit();
      const held = new Promise((resolve) => void page.route('**/actions?*', resolve));
      await page.keyboard.type('/rps wins:99\n');
      await visitor.become('Badger');
      await visitor.answered(async () => (await held).continue());
      await page.unrouteAll();
      await page.keyboard.press('/');
      await page.keyboard.type('help');
      expect(await visitor.box.inputValue()).toBe('/help');
      expect(await page.getByRole('alert').innerText()).toBe('');
    });

    it('seats sixteen in one line, with the next player always in view', LONG_ONLY, async () => {
      const { visitor, page, players } = await visit();
      expect(players).toHaveLength(16);
      for (const { displayName } of players) {
        const { x, width } = await page.getByRole('radio', { name: displayName }).boundingBox();
        expect(x + width).toBeLessThanOrEqual(PHONE.width);
        await visitor.become(displayName);
      }
      expect((await page.locator('main').boundingBox()).height).toBeGreaterThanOrEqual(620);
    });

    it('keeps the player and the game through a reload', async () => {
      const { visitor, page } = await visit();
      await visitor.become('Moose');
      const board = await visitor.send('/rps wins:10');
      await page.reload();
      await page.getByPlaceholder('Moose').waitFor();
      const before = await board.textContent();
      await visitor.tap(board, 'Rock');
      await expectSoon(() => board.textContent()).not.toBe(before);
    });
  });

  describe('the command box', () => {
    it('completes a command, its options, a choice and a user from the keyboard', async () => {
      const { alley, visitor, page, options } = await visit();
      const { keyboard } = page;
      await keyboard.type('/');
      expect(await options()).toEqual(expect.arrayContaining(['/bowl', '/game board', '/game end']));
      await keyboard.type('rp\n');
      expect(await options()).toEqual(['opponent:', 'mode:', 'wins:', 'weapons:', 'level:']);
      await keyboard.type('opp\nbad\nwea');
      await keyboard.press('Tab');
      expect(await options()).toEqual(['3', '5', '7']);
      await keyboard.press('ArrowDown');
      await keyboard.press('Enter');
      expect(await visitor.box.inputValue()).toBe('/rps opponent:@Badger weapons:5 ');
      const board = await visitor.posted(() => keyboard.press('Enter'));
      await visitor.button(board, 'Spock').waitFor();
      expect(await board.textContent()).toContain('Badger');
      expect(alley.sql('SELECT 1 FROM sessions')).toHaveLength(1);
    });

    it('asks the bot to autocomplete', async () => {
      const { alley, visitor, page, options } = await visit();
      const bowling = await visitor.send('/bowl');
      const rps = await visitor.send('/rps');
      await visitor.box.fill('/game end game:');
      await expectSoon(options).toHaveLength(2);
      await page.getByRole('option', { name: 'Bowling' }).click();
      await visitor.posted(() => page.keyboard.press('Enter'));
      await alley.wait(2000);
      await expectSoon(() => visitor.button(bowling, 'Leave').count()).toBe(0);
      expect(await visitor.button(rps, 'Leave').count()).toBe(1);
    });

    it.each([
      ['/rps wins:99', 'at most 10'],
      ['/dance', 'no such command'],
    ])('keeps %s and says what is wrong', async (line, words) => {
      const { visitor, page } = await visit();
      await page.keyboard.type(`${line}\n`);
      await expectSoon(() => page.getByRole('alert').innerText()).toContain(words);
      expect(await visitor.box.inputValue()).toBe(line);
      expect(await visitor.messages.count()).toBe(0);
    });
  });

  describe('messages', () => {
    it('renders markdown, and counts a timestamp down', async () => {
      const { alley, visitor } = await visit();
      const soon = Math.floor(alley.clock.now() / 1000) + 50;
      const message = await visitor.send(`- **bold** \`code\` \\*plain\\* <t:${soon}:R> <t:0:D>`);
      expect(await message.locator('.bullet strong, code').allTextContents()).toEqual(['bold', 'code']);
      expect(await message.textContent()).toMatch(/\*plain\* in \d+ seconds January 1, 1970/);
      const seconds = async () => Number(/\d+/.exec(await message.locator('relative-time').textContent()));
      await expectSoon(seconds).toBeLessThan(await seconds());
    });

    it('treats markup in names and messages as text', async () => {
      const { visitor, page, players } = await visit();
      const markup = '<img src=x onerror=alert(1)>';
      // Short, because a board cuts long names.
      players[0].displayName = '<b>x</b>';
      const chat = await visitor.send(`${markup} [link](javascript:alert)`);
      const board = await visitor.send('/skunk');
      expect(await chat.textContent()).toContain(`${markup} link`);
      expect(await board.locator('discord-embed').textContent()).toContain('<b>x</b>');
      expect(await page.locator('img[src=x], [role=log] :is(a, b)').count()).toBe(0);
    });

    it('downloads a data export', async () => {
      const { visitor, page, players } = await visit();
      await visitor.send('/bowl');
      const privacy = await visitor.send('/privacy');
      const reply = await visitor.posted(() => visitor.button(privacy, 'Export my data').click());
      expect(await page.locator('main').evaluate((main) => main.scrollWidth)).toBe(PHONE.width);
      const [download] = await Promise.all([
        page.waitForEvent('download'),
        reply.getByRole('link', { name: '.json' }).click(),
      ]);
      expect(download.suggestedFilename()).toBe('skunk-alley-data.json');
      expect(readFileSync(await download.path(), 'utf8')).toContain(players[0].id);
    });
  });

  it('is kept by its policy from loading anything from another origin', async () => {
    const { alley, visitor, page } = await visit();
    const elsewhere = `${alley.discord.apiUrl}/v10/users/@me`;
    const before = alley.discord.requestCount();
    await expect(page.evaluate((url) => fetch(url, { mode: 'no-cors' }), elsewhere)).rejects.toThrow('fetch');
    expect(alley.discord.requestCount()).toBe(before);
    await expectSoon(() => visitor.errors.join()).toContain('connect-src');
    visitor.errors.length = 0;
  });

  it('says when the server has stopped, and reconnects by itself', async () => {
    const { alley, playground, page } = await visit();
    await playground.close();
    await expectSoon(() => page.getByRole('alert').innerText()).toContain('not running');
    const again = await servePlayground({
      standIn: alley.discord,
      port: Number(new URL(playground.url).port),
    });
    onTestFinished(() => again.close());
    await expectSoon(() => page.getByRole('alert').innerText()).toBe('');
  });
});
