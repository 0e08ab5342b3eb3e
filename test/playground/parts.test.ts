import { once } from 'node:events';
import { GifWriter } from 'omggif';
import { describe, expect, it } from 'vitest';
import { chromiumPath } from '../support/browser.js';
import { expectSoon, useBrowser } from './visit.js';

/** Black and white by turns, 4 by 2 pixels. */
function blinkingGif() {
  const bytes = Buffer.alloc(256);
  const gif = new GifWriter(bytes, 4, 2, { loop: 0, palette: [0x000000, 0xffffff] });
  for (const colour of [0, 1]) gif.addFrame(0, 0, 4, 2, Array(8).fill(colour), { delay: 23 });
  return bytes.subarray(0, gif.end());
}

describe.skipIf(!chromiumPath)('what the playground draws', () => {
  const visit = useBrowser();

  /** The test takes the bot's part, so that it needs no particular game. */
  async function actAsBot() {
    const visited = await visit();
    const { alley, visitor, channel } = visited;
    const { discord } = alley;
    await alley.stop();
    const call = (method, path, body, files) =>
      discord.request({ method, path, body, files, auth: `Bot ${discord.token}` }).body;
    return {
      ...visited,
      call,
      application: `/applications/${discord.bot.id}`,
      post: (body, files) =>
        visitor.message(call('POST', `/channels/${channel.id}/messages`, body, files).id),
      heard: async (act) => (await Promise.all([once(discord.events, 'interaction'), act()]))[0][0].data,
    };
  }

  it('plays a GIF', async () => {
    const { post } = await actAsBot();
    const message = post({ embeds: [{ image: { url: 'attachment://board.gif' } }] }, [
      { name: 'board.gif', data: blinkingGif() },
    ]);
    const picture = message.getByRole('img', { name: 'board.gif' });
    await expectSoon(() => picture.evaluate((it) => it.naturalWidth)).toBe(4);
    expect(await picture.boundingBox()).toMatchObject({ width: 250, height: 125 });
    const first = await picture.screenshot();
    await expectSoon(async () => first.equals(await picture.screenshot())).toBe(false);
  });

  it('shows a keycap as one', async () => {
    const { post } = await actAsBot();
    const message = post({ content: 'then 6\ufe0f\u20e3 16' });
    await expectSoon(() => message.textContent()).toContain('then 6 16');
    expect(await message.locator('.keycap').allTextContents()).toEqual(['6']);
  });

  it('shows a menu’s chosen option, and sends the one that is picked', async () => {
    const { visitor, post, heard } = await actAsBot();
    const options = [
      { label: 'Today', value: 'day', default: true },
      { label: 'Last month', value: 'month' },
    ];
    const message = post({
      components: [{ type: 1, components: [{ type: 3, custom_id: 'period', options }] }],
    });
    await message.locator('summary', { hasText: 'Today' }).click();
    const data = await heard(() => visitor.button(message, 'Last month').click());
    expect(data).toMatchObject({ custom_id: 'period', component_type: 3, values: ['month'] });
  });

  it('offers a manager’s command to Otter alone, with the channel as an option', async () => {
    const { visitor, page, channel, options, call, application, heard } = await actAsBot();
    const where = { type: 7, name: 'where', description: 'Where', channel_types: [0] };
    call('PUT', `${application}/commands`, [
      { name: 'manage', description: 'Manage', default_member_permissions: '32', options: [where] },
      { name: 'play', description: 'Play' },
    ]);
    await visitor.become('Fox');
    await visitor.box.fill('/');
    await expectSoon(options).toEqual(['/play']);
    await visitor.become('Otter');
    await page.keyboard.type('/man\nwh\n\n');
    expect(await visitor.box.inputValue()).toBe('/manage where:#playground ');
    const data = await heard(() => page.keyboard.press('Enter'));
    expect(data.options).toEqual([{ name: 'where', type: 7, value: channel.id }]);
  });

  it('asks the bot about text with spaces, and sends the value of the suggestion taken', async () => {
    const { alley, visitor, page, options, call, application, heard } = await actAsBot();
    const starts = { type: 3, name: 'starts', description: 'When', autocomplete: true };
    call('PUT', `${application}/commands`, [{ name: 'plan', description: 'Plan', options: [starts] }]);
    alley.discord.events.on('interaction', ({ id, token, type, data }) => {
      if (type !== 4) return;
      const choices = [{ name: `Read as "${data.options[0].value}"`, value: 'instant' }];
      call('POST', `/interactions/${id}/${token}/callback`, { type: 8, data: { choices } });
    });
    await visitor.box.fill('/');
    await expectSoon(options).toEqual(['/plan']);
    await page.keyboard.type('plan starts:Fri 8pm');
    await expectSoon(options).toEqual(['Read as "Fri 8pm"']);
    await page.keyboard.press('Enter');
    const data = await heard(() => page.keyboard.press('Enter'));
    expect(data.options).toEqual([{ name: 'starts', type: 3, value: 'instant' }]);
  });
});
