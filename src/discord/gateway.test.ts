import type { APIGatewayBotInfo } from 'discord-api-types/v10';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ManualClock } from '../../test/support/clock.js';
import type { Outage } from '../runtime/ports.js';
import { type Channel, type StandInOptions, startStandIn } from '../stand-in/index.js';
import { HOUR_MS } from '../time.js';
import { Gateway } from './gateway.js';
import { IdentifyBudget } from './identify-budget.js';

const START_MS = Date.parse('2030-03-14T12:00:00Z');
const eventually = (check: () => unknown) => vi.waitFor(check, 25_000);

/** Times are counted from the gateway's creation. */
async function openGateway(options: StandInOptions = {}) {
  const time = { ms: 0 };
  const now = () => START_MS + time.ms;
  const discord = await startStandIn({ now, ...options });
  const call = (method: string, path: string, body?: unknown) =>
    discord.request({ method, path, body, auth: `Bot ${discord.token}` }).body;
  call('PUT', `/applications/${discord.bot.id}/commands`, [{ name: 'help', description: 'Help' }]);
  const quiet = () => {};
  const events: string[] = [];
  const shardCount = options.shards ?? 1;
  const { session_start_limit: limit } = call('GET', '/gateway/bot') as APIGatewayBotInfo;
  const budgetDeps = { shardCount, clock: new ManualClock(), fetchLimit: async () => limit, announce: quiet };
  const gateway: Gateway = new Gateway({
    token: discord.token,
    botId: discord.bot.id,
    rest: { api: discord.apiUrl },
    shardCount,
    budget: new IdentifyBudget(limit, budgetDeps),
    clock: { now },
    log: { debug: quiet, info: quiet, warn: quiet, error: quiet },
    onFatal: quiet,
    onInput: () => events.push('input'),
    onOutage({ fromMs, toMs, shard }: Outage) {
      const isInTime = gateway.heardAtMs() <= fromMs;
      events.push(`shard ${shard}: ${fromMs - START_MS} to ${toMs - START_MS}${isInTime ? '' : ', late'}`);
    },
  });
  onTestFinished(async () => {
    await Promise.all([gateway.close(), discord.close()]);
  });
  const heard = (channel?: Channel) => gateway.heardAtMs(channel && placeOf(channel)) - START_MS;
  time.ms = 700;
  await gateway.connect();
  const [user, channel] = [discord.addUser(), discord.addChannel()];
  const type = () => discord.command(user, channel, 'help');
  return { discord, gateway, time, heard, type, channel, opening: events.splice(0), events };
}

function placeOf({ id, guild }: Channel) {
  return { channelId: id, guildId: guild?.id ?? null, locale: 'en-US', botCanWrite: guild?.hasBot ?? true };
}

test('the time until each shard is first ready is an outage', async () => {
  const { opening, heard } = await openGateway({ shards: 2 });
  expect(opening.sort()).toEqual(['shard 0: 0 to 700', 'shard 1: 0 to 700']);
  expect(heard()).toBe(700);
});

test('asking moves what was heard, and questions at the same time share a heartbeat', async () => {
  const { gateway, discord, time, heard } = await openGateway({ heartbeatIntervalMs: 1e9 });
  const answers = [];
  for (time.ms of [10_000, 12_000]) {
    await Promise.all([gateway.ask(), gateway.ask()]);
    answers.push(heard());
  }
  expect(answers).toEqual([10_000, 12_000]);
  expect(discord.gateway.heartbeats).toBe(2);
});

test('a click that was made before a question arrives before its answer', async () => {
  const { gateway, type, events } = await openGateway();
  type();
  await gateway.ask();
  expect(events).toEqual(['input']);
});

test('a resume after an idle day is as short as it was, and is reported before the clicks that it replays', async () => {
  const { discord, gateway, time, type, events, heard } = await openGateway();
  const dayMs = 24 * HOUR_MS;
  time.ms = dayMs;
  await gateway.ask();
  discord.gateway.refusesConnections = true;
  discord.gateway.drop();
  await eventually(() => expect(gateway.isUp).toBe(false));
  type();
  time.ms += 400;
  await gateway.ask();
  expect(heard()).toBeLessThanOrEqual(dayMs);
  discord.gateway.refusesConnections = false;
  await eventually(() => expect(events).toEqual([`shard 0: ${dayMs} to ${dayMs + 400}`, 'input']));
  expect([heard(), discord.gateway.identifies.length]).toEqual([dayMs + 400, 1]);
});

test('a short silence is an outage from the last thing heard, on the same socket', async () => {
  const { discord, gateway, time, type, events, heard } = await openGateway();
  discord.gateway.isSilent = true;
  time.ms = 5000;
  type();
  await gateway.ask();
  expect(heard()).toBe(700);
  time.ms = 8000;
  discord.gateway.isSilent = false;
  await eventually(() => expect(events).toEqual(['shard 0: 700 to 8000', 'input']));
  expect(discord.gateway.resumes).toBe(0);
});

test('a silent socket is noticed and replaced by the library’s own heartbeats', async () => {
  const { discord, gateway, time, type, events } = await openGateway({ heartbeatIntervalMs: 500 });
  discord.gateway.isSilent = true;
  type();
  await eventually(() => expect(gateway.isUp).toBe(false));
  time.ms = 30_000;
  discord.gateway.isSilent = false;
  await eventually(() => expect(events).toEqual(['shard 0: 700 to 30000', 'input']));
  expect([gateway.isUp, discord.gateway.resumes, discord.gateway.identifies.length]).toEqual([true, 1, 1]);
});

test('a shard that is down holds back only its own places, and servers that lack the bot', async () => {
  const { discord, gateway, time, heard, channel } = await openGateway({ shards: 2 });
  const onSecondShard = discord.addChannel();
  const withoutBot = discord.addChannel({ guild: discord.addGuild({ hasBot: false }) });
  discord.gateway.refusesConnections = true;
  discord.gateway.drop({ shard: 1 });
  await eventually(() => expect(gateway.isUp).toBe(false));
  time.ms = 9000;
  await gateway.ask();
  const places = [channel, discord.addChannel({ kind: 'botDm' }), onSecondShard, withoutBot, undefined];
  expect(places.map(heard)).toEqual([9000, 9000, 700, 700, 700]);
});

test('an idle gateway sends no heartbeat of its own', async () => {
  const { discord, gateway, time, type, events } = await openGateway({ heartbeatIntervalMs: 1e9 });
  time.ms = HOUR_MS;
  type();
  await eventually(() => expect(events).toEqual(['input']));
  expect([gateway.isUp, discord.gateway.heartbeats, discord.gateway.identifies]).toEqual([
    true,
    0,
    [{ intents: 0, shard: [0, 1] }],
  ]);
});
