import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { eventually, openHost } from '../process/host.js';
import { sized, LONG_ONLY } from '../support/sweep.js';

async function start(host) {
  const program = host.launch(['playground'], { PLAYGROUND_PORT: '0' });
  const url = await program.printed(/http:\/\/127\.0\.0\.1:\d+/);

  async function look(player = '') {
    const response = await fetch(`${url}/snapshots?player=${player}`);
    let text = '';
    for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) {
      text += chunk;
      if (text.includes('\n\n')) break;
    }
    return JSON.parse(/^data: (.*)/m.exec(text)[1]);
  }

  const act = async (action) =>
    (await fetch(`${url}/actions`, { method: 'POST', body: JSON.stringify(action) })).json();
  return {
    program,
    look,
    act,
    messages: async (player) => (await look(player)).messages,
    type: (name) => act({ type: 'command', name, values: {} }),
    download: async (file) => Buffer.from(await (await fetch(url + file.url)).arrayBuffer()),
  };
}

describe('a playground that is started again', () => {
  it.each(sized(['SIGKILL'], ['SIGTERM', 'SIGKILL']))(
    'has its channel after %s, and its games go on',
    { tags: 'sweep' },
    async (signal) => {
      const host = await openHost();
      const first = await start(host);
      await first.type('bowl');
      await first.act({ type: 'say', content: 'Back soon' });
      await first.type('privacy');
      await first.act({ type: 'dismiss', messageId: (await first.type('help')).postedId });
      const before = await first.messages();
      expect(before.map(({ isPrivate }) => isPrivate)).toEqual([false, false, true]);
      const picture = await first.download(before[0].embeds[0].picture);
      await first.program.kill(signal);

      const second = await start(host);
      const { messages, players } = await second.look();
      expect(messages.map(({ id }) => id)).toEqual(before.map(({ id }) => id));
      expect(messages.slice(1)).toEqual(before.slice(1));
      expect(await second.download(messages[0].embeds[0].picture)).toEqual(picture);
      expect(await second.messages(players[1].id)).toHaveLength(2);

      const [{ id, rows, embeds }] = messages;
      expect(
        await second.act({ type: 'click', messageId: id, customId: rows[1].components[2].custom_id }),
      ).toEqual({});
      await eventually(async () => (await second.messages())[0].embeds[0].description).not.toBe(
        embeds[0].description,
      );
    },
  );

  it('leaves out a damaged message or a stranger’s, and says so', LONG_ONLY, async () => {
    const host = await openHost();
    const first = await start(host);
    for (const content of ['one', 'two', 'three']) await first.act({ type: 'say', content });
    await first.program.kill('SIGTERM');
    const folder = host.path.replace(/db$/, 'playground.messages');
    const [damaged, strangers] = readdirSync(folder)
      .sort()
      .map((name) => join(folder, name));
    writeFileSync(damaged, '{"id":');
    writeFileSync(
      strangers,
      readFileSync(strangers, 'utf8').replace(/"author":"\d+"/, `"author":"${host.ann.id}"`),
    );

    const second = await start(host);
    expect((await second.messages()).map(({ content }) => content)).toEqual(['three']);
    await second.program.printed(/(is left out.*){2}/s);
  });

  it('forgets its boards with its database', LONG_ONLY, async () => {
    const host = await openHost();
    const first = await start(host);
    await first.type('rps');
    await first.program.kill('SIGTERM');
    rmSync(host.path.replace(/db$/, 'playground.db'));
    expect(await (await start(host)).messages()).toEqual([]);
  });
});
