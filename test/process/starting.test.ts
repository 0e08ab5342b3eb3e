import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { textOf } from '../support/boards.js';
import { READY } from '../support/process.js';
import { busyPort, eventually, expectProblem, freePort, hasTerminals, MAIN, openHost } from './host.js';
import { sized, LONG_ONLY } from '../support/sweep.js';

test('a token in .env is enough: an invite link, JSON logs and a game with a picture', async () => {
  const host = await openHost();
  writeFileSync(
    join(host.folder, '.env'),
    `\ufeffDISCORD_TOKEN = "Bot ${host.discord.token}"\r\n`,
    'utf16le',
  );
  const bot = host.launch([], { DISCORD_TOKEN: undefined });
  await bot.printed(READY);
  const board = await host.type(host.ann, 'bowl', { mode: 'solo' });
  expect(textOf(board)).toContain('Bowling');
  await eventually(() => host.discord.current(board)?.files.length).toBe(1);

  const { code, stdout, stderr } = await bot.kill('SIGINT');
  const lines = stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines.find(({ msg }) => msg.startsWith('Invite'))).toEqual({
    level: 'info',
    time: expect.stringMatching(/^\d{4}-.*Z$/),
    msg: expect.stringContaining(`https://discord.com/oauth2/authorize?client_id=${host.discord.bot.id}&`),
  });
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  expect(existsSync(host.path)).toBe(true);
});

test.runIf(hasTerminals)('on a terminal, logs are for people and Ctrl+C is a clean stop', async () => {
  const host = await openHost();
  const bot = host.spawn(['script', '-qec', `exec '${process.execPath}' '${MAIN}'`, '/dev/null']);
  await bot.printed(READY);
  expect(stripVTControlCharacters(bot.stdout)).toMatch(/^\[\d\d:\d\d:\d\d\] INFO: Invite Stand-in Bot/m);
  bot.type('\x03');
  expect(await bot.exited).toMatchObject({ code: 0, stdout: expect.stringContaining('Stopping') });
});

test('the invite link is shown even when logs are off', LONG_ONLY, async () => {
  const host = await openHost();
  const bot = host.launch([], { LOG_LEVEL: 'silent' });
  await host.discord.gateway.connected();
  const { stdout } = await bot.kill('SIGTERM');
  expect(stdout).toContain('oauth2/authorize');
  expect(stdout).not.toContain('Commands:');
});

test.each([
  ['no token', [], { DISCORD_TOKEN: undefined }],
  ['the playground command', ['playground'], {}],
])('%s serves the playground, away from the real Discord and database', async (_, args, variables) => {
  const host = await openHost();
  const program = host.launch(args, { ...variables, PLAYGROUND_PORT: '0' });
  const url = await program.printed(/http:\/\/127\.0\.0\.1:\d+/);
  expect(program.stdout.includes('DISCORD_TOKEN is not set')).toBe(args.length === 0);
  const snapshots = (await fetch(`${url}/snapshots`)).body!.pipeThrough(new TextDecoderStream()).getReader();
  await eventually(async () => (await snapshots.read()).value).toContain('"leaderboard"');
  await snapshots.cancel();
  expect(host.discord.requests).toEqual([]);
  expect(existsSync(host.path)).toBe(false);
  expect(existsSync(host.path.replace(/db$/, 'playground.db'))).toBe(true);
  expect(await program.kill('SIGTERM')).toMatchObject({ code: 0, stderr: '' });
});

test.each([
  [{ DISCORD_TOKEN: undefined, NODE_ENV: 'production' }, /DISCORD_TOKEN is not set: use Reset Token/],
  [{ TURN_SECONDS: 'soon' }, /TURN_SECONDS cannot be "soon": set it to a whole number/],
  [{ DISCORD_TOKEN: 'an.old.token' }, /Discord refused DISCORD_TOKEN: use Reset Token/],
  [
    { DISCORD_TOKEN: undefined, BOT_TOKEN: 'a.b.c' },
    /Found BOT_TOKEN in the environment, but .* DISCORD_TOKEN/,
  ],
  [{ DISCORD_TOKEN: undefined, TOKEN: 'a.b.c' }, /Found TOKEN in the environment/],
  [
    { HTTPS_PROXY: 'socks5://ann:hush@127.0.0.1:1' },
    /^HTTPS_PROXY is not the address of an HTTP proxy(?!.*hush)/,
  ],
  [{ DATABASE_PATH: './' }, /Cannot use the database .*: check that DATABASE_PATH names a file/],
])('%j is one sentence', async (variables, words) => {
  expectProblem(await (await openHost()).run([], variables), words);
});

test('an unreachable Discord is one sentence', LONG_ONLY, async () => {
  const host = await openHost();
  const exit = await host.run([], { DISCORD_API_URL: `http://127.0.0.1:${await freePort()}/api` });
  expectProblem(exit, /Cannot reach Discord at 127\.0\.0\.1:\d+ \(ECONNREFUSED\): check DISCORD_API_URL/);
});

test.each(
  [
    ['start', 'HEALTH_PORT'],
    ['start', 'PORT'],
    ['playground', 'PLAYGROUND_PORT'],
  ].slice(0, sized(1, 3)),
)('%s on a busy %s is one sentence', { tags: 'sweep' }, async (command, setting) => {
  const host = await openHost();
  const exit = await host.run([command], { [setting]: await busyPort() });
  expectProblem(exit, new RegExp(`Port \\d+ is already in use: set ${setting} to another port`));
  expect(host.discord.gateway.identifies).toEqual([]);
});

test('a start waits when few of the day’s connections are left, counting every shard', async () => {
  const host = await openHost();
  const session_start_limit = { total: 1000, remaining: 106, reset_after: 86_400_000, max_concurrency: 1 };
  host.discord.faults.intercept = (_, operation) =>
    operation === 'get_bot_gateway'
      ? { respond: { status: 200, body: { shards: 2, session_start_limit } } }
      : undefined;
  const bot = host.launch();
  expect(await bot.printed(/Only .* seconds/)).toMatch(/Only 106 of today's 1000 .* waits 21600 seconds/);
  expect(await bot.kill('SIGTERM')).toMatchObject({ code: 0, stderr: '' });
  expect(host.discord.gateway.identifies).toEqual([]);
});
