import { createServer, type Server } from 'node:http';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { PermissionFlagsBits as Can } from 'discord-api-types/v10';
import { expect, onTestFinished, test, vi } from 'vitest';
import {
  errorResponse,
  rateLimited,
  sharedLimit,
  type StandInOptions,
  startStandIn,
} from '../stand-in/index.js';
import { LOOPBACK, listen, shutDown } from '../stand-in/loopback.js';
import { MINUTE_MS } from '../time.js';
import { createApi } from './api.js';
import { inputOf } from './inputs.js';
import { ApiLiveness } from './liveness.js';
import { type RestOptions, restOptions } from './rest.js';

const HELLO = { content: 'Hello' };
const REPLAY = {
  embed: { title: 'Lane', body: 'Strike', colour: 0 },
  picture: { alt: 'Pins', bytes: Buffer.from('GIF89a'), type: 'gif' },
} as const;

async function openApi(rest: RestOptions = {}, options: StandInOptions = {}) {
  const time = { ms: Date.parse('2030-03-14T12:00:00Z') };
  const now = () => time.ms;
  const discord = await startStandIn({ now, requestsPerSecond: Infinity, ...options });
  onTestFinished(async () => {
    await discord.close();
    expect(discord.violations).toEqual([]);
  });
  const quiet = () => {};
  const metered: string[] = [];
  const waits: number[] = [];
  const api = createApi({
    token: discord.token,
    applicationId: discord.bot.id,
    rest: { api: discord.apiUrl, globalRequestsPerSecond: Infinity, ...rest },
    log: { debug: quiet, info: quiet, warn: quiet, error: quiet },
    clock: { now, steady: now },
    sleep: async (delayMs) => void waits.push(delayMs),
    apiLiveness: new ApiLiveness({ now }, quiet),
    meter: {
      input: quiet,
      pictureFallback: quiet,
      answered: (_, isLate) => metered.push(isLate ? 'late' : 'in time'),
      discordError: (code) => metered.push(code),
    },
  });
  const [channel, user] = [discord.addChannel(), discord.addUser()];
  const message = discord.say(discord.bot, discord.addChannel(), 'Board');
  const click = (on = message) => inputOf(discord.click(user, on, 'button').payload, discord.bot.id)!;
  return { discord, api, channel, time, click, metered, waits };
}

async function serve(server: Server) {
  const port = await listen(server, 0);
  onTestFinished(() => shutDown(server));
  return `http://${LOOPBACK}:${port}`;
}

test('a call that is never answered times out as uncertain', async () => {
  const { discord, api, channel } = await openApi({ timeout: 50 });
  discord.faults.intercept = () => ({ after: new Promise(() => {}) });
  expect(await api.post(channel.id, HELLO)).toEqual({ failure: 'uncertain' });
});

test('the timeout covers a body that never ends', async () => {
  const server = createServer((_, response) =>
    response.writeHead(200, { 'content-type': 'application/json' }).write('{'),
  );
  const { api, channel } = await openApi({ api: await serve(server), timeout: 300 });
  expect(await api.post(channel.id, HELLO)).toEqual({ failure: 'uncertain' });
});

test('posts and token edits share a connection, which is kept for an idle minute', async () => {
  let connections = 0;
  const server = createServer({ keepAliveTimeout: 0 }, (_, response) =>
    response.writeHead(200, { 'content-type': 'application/json' }).end('{"id":"1"}'),
  ).on('connection', () => connections++);
  const { api, channel } = await openApi(restOptions({ DISCORD_API_URL: await serve(server) }));
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const idle = async (spanMs: number) => {
    await nextTurn();
    vi.advanceTimersByTime(spanMs);
  };

  await api.post(channel.id, HELLO);
  await idle(MINUTE_MS - 1);
  await api.editAnswer('t', HELLO);
  expect(connections).toBe(1);
  await idle(MINUTE_MS);
  await api.post(channel.id, HELLO);
  expect(connections).toBe(2);
});

test('a redirect is not a delivery', async () => {
  const { discord, api, channel, click } = await openApi();
  discord.faults.intercept = () => ({ respond: { status: 302, headers: { Location: '/elsewhere' } } });
  const deliveries = [await api.post(channel.id, HELLO), await api.update(click(), HELLO)];
  expect(deliveries).toEqual([{ failure: 'uncertain' }, { failure: 'uncertain' }]);
});

test('a nonce gives the first message again for a few minutes, unless that was deleted', async () => {
  const { discord, api, channel, time } = await openApi();
  const first = await api.post(channel.id, HELLO, 'once');
  expect(await api.post(channel.id, HELLO, 'once')).toEqual(first);
  discord.deleteMessage(discord.messages(channel)[0]!);
  expect(await api.post(channel.id, HELLO, 'once')).toEqual({ failure: 'messageGone' });
  time.ms += 5 * MINUTE_MS;
  await api.post(channel.id, HELLO, 'once');
  expect(channel.messages.size).toBe(1);
});

test('a follow-up is edited by its id, and takes a GIF', async () => {
  const { discord, api, channel, click } = await openApi();
  const input = click(discord.say(discord.bot, channel, 'Board'));
  await api.acknowledge(input);
  await api.followUp(input.token, HELLO, 'everyone');
  await api.editAnswer(input.token, REPLAY, discord.messages(channel)[1]!.id);
  expect(discord.messages(channel)).toMatchObject([
    { content: 'Board' },
    { files: [{ name: 'board.gif', description: 'Pins', data: REPLAY.picture.bytes }] },
  ]);
});

test('rate-limited posts and edits come back at once, with the wait', async () => {
  const { discord, api, channel } = await openApi();
  discord.faults.intercept = () => ({ respond: rateLimited(300) });
  const calls = [
    api.post(channel.id, HELLO),
    api.edit(channel.id, channel.id, HELLO),
    api.editAnswer('t', HELLO),
  ];
  expect(await Promise.all(calls)).toEqual(Array(3).fill({ failure: 'limited', retryAfterMs: 350 }));
  expect(discord.requests).toHaveLength(3);
});

test('a channel’s sixth post in five seconds is not even sent', async () => {
  const { discord, api, channel } = await openApi({}, { limitsPosts: true });
  for (let posts = 0; posts < 5; posts++) await api.post(channel.id, HELLO);
  expect(await api.post(channel.id, HELLO)).toEqual({ failure: 'limited', retryAfterMs: expect.any(Number) });
  expect(await api.post(discord.addChannel().id, HELLO)).toMatchObject({ failure: null });
  expect(discord.requests.map(({ status }) => status)).toEqual(Array(6).fill(200));
});

test.each([rateLimited(0), { status: 429 }, { status: 429, headers: { 'Retry-After': 'soon' } }])(
  'an answer or follow-up that meets %j is tried three times, with waits between',
  async (respond) => {
    const { discord, api, click, waits } = await openApi();
    discord.faults.intercept = () => ({ respond });
    expect(await api.reply(click(), HELLO, 'sender')).toEqual({ failure: 'limited', retryAfterMs: 1000 });
    expect(await api.followUp('t', HELLO, 'sender')).toEqual({ failure: 'limited', retryAfterMs: 1000 });
    expect([discord.requests.length, waits]).toEqual([6, [250, 500, 250, 500]]);
  },
);

test.each([rateLimited(0), { status: 502 }])(
  'an expired interaction is not answered again after %j',
  async (respond) => {
    const { discord, api, click, time } = await openApi();
    discord.faults.intercept = () => ((time.ms += 3001), { respond });
    await api.acknowledge(click());
    expect(discord.requests).toHaveLength(1);
  },
);

test('invalid requests stop for the rest of the minute, answers last of all', async () => {
  const { discord, api, click, time } = await openApi();
  discord.faults.intercept = () => ({ respond: errorResponse('invalidWebhookToken') });
  for (let calls = 0; calls < 150; calls++) await api.editAnswer('dead', HELLO);
  expect(discord.requests).toHaveLength(100);
  for (let calls = 0; calls < 150; calls++) await api.acknowledge(click());
  expect(discord.requests).toHaveLength(200);
  expect(await api.editAnswer('dead', HELLO)).toEqual({ failure: 'limited', retryAfterMs: MINUTE_MS });
  time.ms += MINUTE_MS;
  discord.faults.intercept = undefined;
  expect(await api.acknowledge(click())).toMatchObject({ failure: null });
});

test('a route that keeps answering 429 is tried ever more rarely, whatever its header says', async () => {
  const { discord, api, channel } = await openApi();
  discord.faults.intercept = () => ({ respond: sharedLimit(1_163_000) });
  let waitedMs = 0;
  while (waitedMs < 1_163_000) {
    const receipt = await api.edit(channel.id, channel.id, HELLO);
    waitedMs += (receipt as { retryAfterMs: number }).retryAfterMs;
  }
  expect(discord.requests.length).toBeLessThan(30);
  expect(waitedMs).toBeGreaterThan(1_163_000);
});

test('429s of the shared scope are not invalid requests', async () => {
  const { discord, api } = await openApi();
  discord.faults.intercept = () => ({ respond: sharedLimit(5000) });
  for (let calls = 0; calls < 150; calls++) await api.editAnswer(`token${calls}`, HELLO);
  expect(discord.requests).toHaveLength(150);
});

test('one 401 does not cost the bot its token', async () => {
  const { discord, api, channel } = await openApi();
  discord.faults.intercept = () => ({ respond: errorResponse('unauthorized') });
  await api.post(discord.addChannel().id, HELLO);
  discord.faults.intercept = undefined;
  expect(await api.post(channel.id, HELLO)).toMatchObject({ failure: null });
});

test('a refusal is remembered for that kind of message, until a click shows the permission', async () => {
  const { discord, api, channel, click } = await openApi();
  channel.appPermissions &= ~Can.AttachFiles;
  for (let posts = 0; posts < 3; posts++)
    expect(await api.post(channel.id, REPLAY)).toEqual({ failure: 'forbidden' });
  await api.post(channel.id, HELLO);
  expect(discord.requests.map(({ status }) => status)).toEqual([403, 200]);
  channel.appPermissions |= Can.AttachFiles;
  await api.acknowledge(click(discord.messages(channel)[0]));
  expect(await api.post(channel.id, REPLAY)).toMatchObject({ failure: null });
});

test('a channel that refuses in spite of its permissions is not tried at every click', async () => {
  const { discord, api, channel, click, time } = await openApi();
  const board = discord.say(discord.bot, channel, 'Board');
  discord.faults.intercept = ({ auth }) => (auth ? { respond: errorResponse('missingAccess') } : undefined);
  for (let clicks = 0; clicks < 10; clicks++) {
    await api.acknowledge(click(board));
    await api.post(channel.id, HELLO);
  }
  expect(discord.requests.filter(({ status }) => status === 403)).toHaveLength(2);
  discord.faults.intercept = undefined;
  time.ms += 2 * MINUTE_MS;
  expect(await api.post(channel.id, HELLO)).toMatchObject({ failure: null });
});

test('answers and errors are metered', async () => {
  const { api, click, time, metered } = await openApi();
  await api.acknowledge(click());
  const stale = click();
  time.ms += 4000;
  await api.acknowledge(stale);
  expect(metered).toEqual(['in time', '10062', 'late']);
});
