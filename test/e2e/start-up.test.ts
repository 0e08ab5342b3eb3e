import { PermissionFlagsBits as Can } from 'discord-api-types/v10';
import { expect, test, vi } from 'vitest';
import { COMMANDS } from '../../src/commands/index.js';
import { errorResponse, type Fault, rateLimited } from '../../src/stand-in/index.js';
import { HOUR_MS } from '../../src/time.js';
import { type Alley, openAlley } from '../support/alley.js';
import { LONG_ONLY } from '../support/sweep.js';

const overwrites = ({ discord }: Alley) => discord.requests.filter(({ method }) => method === 'PUT').length;
const namesOf = (commands: { name: string }[]) => commands.map(({ name }) => name).sort();
const ALL = namesOf([...COMMANDS]);
const RELEASED = ['bowl', 'game', 'help', 'leaderboard', 'privacy', 'rps', 'scorecard', 'skunk', 'stats'];

const eventually = (check: () => unknown) => vi.waitFor(check, 30_000);
const callsTo = ({ discord }: Alley, name: string) =>
  discord.requests.filter(({ operation }) => operation === name);

function fail({ discord }: Alley, name: string, fault: Fault, times = Infinity) {
  discord.faults.intercept = (_, operation) => (operation === name && times-- > 0 ? fault : undefined);
}

test('a token is enough: an invite link, no intents, and the commands', async () => {
  const { discord, announcements } = await openAlley();
  expect(namesOf(discord.commands())).toEqual(expect.arrayContaining(RELEASED));
  const link = new URL(announcements[0]!.match(/https:\S+/)![0]);
  expect(Object.fromEntries(link.searchParams)).toEqual({
    client_id: discord.bot.id,
    scope: 'bot applications.commands',
    permissions: String(
      Can.ViewChannel | Can.SendMessages | Can.EmbedLinks | Can.AttachFiles | Can.SendMessagesInThreads,
    ),
  });
  expect(discord.gateway.identifies).toEqual([{ intents: 0, shard: [0, 1] }]);
  expect(namesOf(discord.commands())).toEqual(ALL);
  expect(discord.commands()[0]).toMatchObject({ integration_types: [0, 1], contexts: [0, 1, 2] });
});

test('commands are registered only when Discord has different ones', async () => {
  const alley = await openAlley();
  await alley.restart();
  expect(overwrites(alley)).toBe(1);

  Object.assign(alley.discord.commands()[0]!, { description: 'From an older release' });
  await alley.restart();
  expect(overwrites(alley)).toBe(2);
});

test('an application without user installs still registers, once, and plays', async () => {
  const alley = await openAlley({ userInstall: false });
  await alley.restart();
  expect(overwrites(alley)).toBe(1);
  expect(alley.discord.commands()[0]).toMatchObject({ integration_types: [0] });
  expect(alley.text(await alley.rpsDuel(alley.ann, alley.bob))).toContain('Ann wins');
});

test('changing the scope leaves no command listed twice', async () => {
  const alley = await openAlley();
  const { discord } = alley;
  const [first, second] = [alley.channel.guild!, discord.addGuild()];
  const counts = () => [undefined, first, second].map((guild) => discord.commands(guild).length);

  alley.settings.DISCORD_GUILD_ID = first.id;
  await alley.restart();
  expect(counts()).toEqual([0, ALL.length, 0]);
  const before = overwrites(alley);
  await alley.restart();
  expect(overwrites(alley)).toBe(before);

  alley.settings.DISCORD_GUILD_ID = second.id;
  await alley.restart();
  expect(counts()).toEqual([0, 0, ALL.length]);

  delete alley.settings.DISCORD_GUILD_ID;
  await alley.restart();
  expect(counts()).toEqual([ALL.length, 0, 0]);
});

test('a server that the bot has not joined is named beside the invite link, and tried again', async () => {
  const id = '222222222222222222';
  let guild!: ReturnType<Alley['discord']['addGuild']>;
  const alley = await openAlley({
    settings: { DISCORD_GUILD_ID: id },
    prepare: ({ discord }) => (guild = discord.addGuild({ id, hasBot: false })),
  });
  expect(alley.announcements.at(-1)).toMatch(/has not joined server 222222222222222222.*oauth2\/authorize/);
  guild.hasBot = true;
  await alley.wait(15_000);
  await vi.waitFor(() => expect(namesOf(alley.discord.commands(guild))).toEqual(ALL), 10_000);
});

test('four shards serve their own servers, and games survive a change of count', async () => {
  const alley = await openAlley({ shards: 4 });
  const { discord, ann } = alley;
  await discord.gateway.connected(4);
  const channels = [alley.channel, discord.addChannel(), discord.addChannel(), discord.addChannel()];
  const boards = [];
  for (const channel of [...channels, discord.addChannel({ kind: 'botDm' })]) {
    boards.push(await alley.type(ann, 'rps', {}, channel));
  }

  alley.settings.SHARD_COUNT = '2';
  await alley.restart();
  expect(discord.gateway.identifies.map(({ shard }) => shard.join('/')).sort()).toEqual([
    '0/2',
    '0/4',
    '1/2',
    '1/4',
    '2/4',
    '3/4',
  ]);
  for (const board of boards) expect(alley.text(await alley.playOut(board, [ann]))).toContain('wins!');
});

test('/help explains each game, privately', async () => {
  const alley = await openAlley();
  const help = await alley.type(alley.ann, 'help');
  expect(help.privateTo).toBe(alley.ann.id);
  for (const command of ['/bowl', '/rps', '/skunk']) expect(alley.text(help)).toContain(command);
});

test.each([
  ['get_my_application', { respond: { status: 503 } }],
  ['get_my_application', { loseResponse: true }],
  ['bulk_set_application_commands', { respond: { status: 503 } }],
  ['get_bot_gateway', { respond: rateLimited(0) }],
])('a start gets past one %s that meets %j', async (name, fault) => {
  const alley = await openAlley({ prepare: (alley) => fail(alley, name, fault, 1) });
  // discord.js asks for the gateway's address once more itself.
  expect(callsTo(alley, name)).toHaveLength(name === 'get_bot_gateway' ? 3 : 2);
  expect(namesOf(alley.discord.commands())).toEqual(ALL);
});

test('a start waits out longer trouble, and says so', async () => {
  const alley = await openAlley({
    prepare(alley) {
      fail(alley, 'get_bot_gateway', { respond: { status: 503 } }, 4);
      void eventually(() => expect(alley.announcements.join()).toContain('waiting')).then(() =>
        alley.wait(2000),
      );
    },
  });
  expect(alley.announcements.at(-1)).toMatch(
    /^Cannot reach Discord at .* \(HTTP 503\): waiting 2 seconds to try again$/,
  );
  expect(alley.discord.gateway.connectedShards).toBe(1);
});

test.each([
  [rateLimited(3 * HOUR_MS), /limiting requests.*trying again in 3 hours/, 3 * HOUR_MS, 60_000],
  [errorResponse('tooManyCommands'), /code 30034.*trying again in 15 seconds/, 14_000, 1000],
])('the bot connects while registration waits after %j', async (respond, words, tooSoonMs, restMs) => {
  const alley = await openAlley({
    prepare: (alley) => fail(alley, 'bulk_set_application_commands', { respond }, 1),
  });
  expect(alley.discord.gateway.connectedShards).toBe(1);
  expect(alley.announcements.at(-1)).toMatch(words);
  await alley.skip(tooSoonMs);
  expect(alley.discord.commands()).toEqual([]);
  await alley.skip(restMs);
  await eventually(() => expect(namesOf(alley.discord.commands())).toEqual(ALL));
});

test('an Entry Point command is kept, also when the global list is emptied', async () => {
  const alley = await openAlley({ prepare: ({ discord }) => discord.addEntryPoint() });
  await alley.restart();
  expect(overwrites(alley)).toBe(1);
  expect(namesOf(alley.discord.commands())).toEqual([...ALL, 'launch'].sort());

  alley.settings.DISCORD_GUILD_ID = alley.channel.guild!.id;
  await alley.restart();
  expect(alley.discord.commands()).toMatchObject([{ name: 'launch', type: 4, handler: 2 }]);
});

test('sessions that keep ending are replaced ever more slowly', LONG_ONLY, async () => {
  const alley = await openAlley();
  const { gateway } = alley.discord;
  gateway.invalidate();
  await gateway.connected();
  gateway.invalidate();
  await eventually(() => expect(alley.announcements.at(-1)).toMatch(/keeps ending .* waiting 5 seconds/));
  expect(gateway.identifies).toHaveLength(2);
  await alley.wait(5000);
  await gateway.connected();
  expect(alley.text(await alley.type(alley.ann, 'help'))).toContain('/bowl');
});

test('a lost session is not replaced from the last of the day’s connections', async () => {
  const alley = await openAlley();
  const session_start_limit = { total: 1000, remaining: 100, reset_after: 2 * HOUR_MS, max_concurrency: 1 };
  fail(alley, 'get_bot_gateway', { respond: { status: 200, body: { session_start_limit } } });
  alley.discord.gateway.invalidate();
  await eventually(() =>
    expect(alley.announcements.at(-1)).toMatch(/Only 100 of .* waiting 2 hours to reconnect/),
  );
  expect(alley.discord.gateway.identifies).toHaveLength(1);
});
