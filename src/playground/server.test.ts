import { once } from 'node:events';
import { request } from 'node:http';
import { describe, expect, it, onTestFinished } from 'vitest';
import { openAlley } from '../../test/support/alley.js';
import { servePlayground } from './server.js';

async function serve() {
  const alley = await openAlley();
  const playground = await servePlayground({ standIn: alley.discord, port: 0 });
  onTestFinished(() => playground.close());
  const { url, room } = playground;
  const post = (player, body) => fetch(`${url}/actions?player=${player.id}`, { method: 'POST', body });
  const act = async (player, action) => (await post(player, JSON.stringify(action))).json();
  return { alley, url, room, post, act, messages: (viewer) => alley.discord.messages(room.channel, viewer) };
}

describe('the playground’s server', () => {
  it.each([
    [{}, 200],
    [{ host: 'localhost:8000', origin: 'http://localhost:8000' }, 200],
    [{ host: 'example.invalid' }, 403],
    [{ host: 'localhost.example.invalid', origin: 'http://localhost.example.invalid' }, 403],
    [{ origin: 'https://example.invalid' }, 403],
    [{ origin: 'http://127.0.0.1:1' }, 403],
    [{ origin: 'null' }, 403],
  ])('answers the headers %j with %i', async (headers, status) => {
    const { url, messages } = await serve();
    const sent = request(`${url}/actions`, { method: 'POST', headers });
    const [response] = await once(sent.end(JSON.stringify({ type: 'say', content: 'hi' })), 'response');
    expect(response.resume().statusCode).toBe(status);
    expect(messages()).toHaveLength(status === 200 ? 1 : 0);
  });

  it('refuses what is not an action, and addresses that it does not have', async () => {
    const { url, room, post } = await serve();
    const tooLong = JSON.stringify({ type: 'say', content: 'hi', padding: 'x'.repeat(70_000) });
    for (const body of ['', '{', '{"type":"click"}', '{"type":"say","content":" "}', tooLong]) {
      expect((await post(room.players[0], body)).status).toBe(400);
    }
    for (const path of ['/actions', '/package.json', '/file', '/fonts/noto-sans-jp/files/none.woff2']) {
      expect((await fetch(url + path)).status).toBe(404);
    }
  });

  it('keeps a private reply’s buttons and files from other players', async () => {
    const { url, room, act, messages } = await serve();
    const [owner, other] = room.players;
    await act(owner, { type: 'command', name: 'privacy', values: {} });
    const click = { type: 'click', messageId: messages(owner)[0].id, customId: 'privacy:export' };
    expect(await act(other, click)).toEqual({ problem: 'That message is gone.' });
    expect(await act(owner, click)).toEqual({ postedId: messages(owner)[1].id });
    const address = `${url}/file?id=${messages(owner)[1].files[0].id}&player=`;
    expect((await fetch(address + owner.id)).status).toBe(200);
    expect((await fetch(address + other.id)).status).toBe(404);
  });

  it('does not dismiss a public message', async () => {
    const { room, act, messages } = await serve();
    await act(room.players[0], { type: 'say', content: 'hi' });
    const { problem } = await act(room.players[0], { type: 'dismiss', messageId: messages()[0].id });
    expect(problem).toContain('Only a private reply');
    expect(messages()).toHaveLength(1);
  });

  it('says when the bot does not answer in time', async () => {
    const { alley, room, act } = await serve();
    await alley.stop();
    alley.discord.events.once('interaction', () => alley.clock.jump(3001));
    expect(await act(room.players[0], { type: 'command', name: 'help', values: {} })).toEqual({
      problem: 'The application did not respond.',
    });
  });
});
