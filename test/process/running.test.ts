import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { errorResponse, type Fault, rateLimited } from '../../src/stand-in/index.js';
import { idOf, textOf } from '../support/boards.js';
import { READY } from '../support/process.js';
import { eventually, expectProblem, freePort, MAIN, openHost } from './host.js';
import { sized, LONG_ONLY } from '../support/sweep.js';

test('the health check follows the gateway', async () => {
  const host = await openHost();
  const { gateway } = host.discord;
  const port = await freePort();
  const health = async () => {
    const response = await fetch(`http://127.0.0.1:${port}/`);
    return `${response.status} ${await response.text()}`;
  };
  await host.start({ HEALTH_PORT: port });
  expect(await health()).toBe('200 {"gateway":"up"}');

  gateway.refusesConnections = true;
  gateway.drop();
  await eventually(health).toBe('503 {"gateway":"down"}');
  gateway.refusesConnections = false;
  await eventually(health).toBe('200 {"gateway":"up"}');
});

test.each(
  [
    [4004, /Discord refused DISCORD_TOKEN/],
    [4011, /closed the connection for good \(code 4011\): raise or remove SHARD_COUNT/],
  ].slice(0, sized(1, 2)),
)('gateway close %i ends the process with one sentence', { tags: 'sweep' }, async (code, words) => {
  const host = await openHost();
  const bot = await host.start();
  host.discord.gateway.drop({ code });
  expectProblem(await bot.exited, words);
  expect(host.discord.gateway.identifies).toHaveLength(1);
});

test('after kill -9 the old buttons work, and a hidden pick is kept', async () => {
  const host = await openHost();
  const bot = await host.start();
  const board = await host.halfDuel();
  await bot.kill('SIGKILL');

  await host.start();
  await host.tap(host.bob, board, 'Scissors');
  await eventually(() => textOf(host.discord.current(board)!)).toContain('Ann wins');
  expect(host.column('SELECT outcome FROM results ORDER BY 1')).toEqual(['loss', 'win']);
});

/** Bob's winning tap, with its answer held on the way to Discord until `release`. */
async function stopWithAnswerInFlight() {
  const host = await openHost();
  const bot = await host.start();
  const board = await host.halfDuel();
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await new Promise<void>((arrived) => {
    host.discord.faults.intercept = () => {
      arrived();
      return { before: held };
    };
    host.discord.click(host.bob, board, idOf(board, 'Paper'));
  });
  const signalledAtMs = performance.now();
  void bot.kill('SIGTERM');
  await bot.printed('Stopping');
  return { host, bot, board, release, signalledAtMs };
}

test('SIGTERM, even twice, lets an answer finish and closes the database', async () => {
  const { host, bot, board, release } = await stopWithAnswerInFlight();
  void bot.kill('SIGTERM');
  const first = await Promise.race([bot.exited, new Promise((resolve) => setTimeout(resolve, 500, 'waits'))]);
  expect(first).toBe('waits');
  release();
  expect(await bot.exited).toMatchObject({ code: 0, stderr: '' });
  expect(textOf(host.discord.current(board)!)).toContain('Bob wins');
  expect(existsSync(`${host.path}-wal`)).toBe(false);
  expect(host.column('SELECT delivery FROM sessions')).toEqual(['shown']);
});

test(
  'SIGTERM exits within 5 seconds if Discord hangs, and the next start delivers the move',
  LONG_ONLY,
  async () => {
    const { host, bot, board, signalledAtMs } = await stopWithAnswerInFlight();
    expect(await bot.exited).toMatchObject({ code: 0, stderr: '' });
    expect(performance.now() - signalledAtMs).toBeLessThan(5000);

    host.discord.faults.intercept = undefined;
    await host.start();
    await eventually(() => textOf(host.discord.current(board)!)).toContain('Bob wins');
  },
);

test('the bot plays on when the reader of its log has gone', LONG_ONLY, async () => {
  const host = await openHost();
  const bot = await host.start();
  bot.stopReading();
  host.discord.gateway.drop();
  await host.discord.gateway.connected();
  expect(textOf(await host.tap(host.bob, await host.halfDuel(), 'Paper'))).toContain('Bob wins');
  expect(await bot.kill('SIGTERM')).toMatchObject({ code: 0, stderr: '' });
});

test('no token and no player reaches the most verbose log, whatever fails', async () => {
  const host = await openHost();
  const { discord } = host;
  const bot = await host.start({ LOG_LEVEL: 'trace' });
  const faults: Fault[] = [
    { respond: { status: 500, body: {} } },
    { respond: errorResponse('unknownInteraction') },
    { respond: errorResponse('invalidBody') },
    { respond: errorResponse('unauthorized') },
    { respond: rateLimited(60_000, false) },
    { loseResponse: true },
  ];
  const secrets = [discord.token, host.ann.id, host.ann.displayName];
  for (const fault of faults) {
    const warnings = () => bot.stdout.split('Discord did not take a call').length;
    const before = warnings();
    discord.faults.intercept = ({ path }) => (path.includes(secrets.at(-1)!) ? fault : undefined);
    secrets.push(discord.command(host.ann, host.channel, 'rps').token);
    await eventually(warnings).toBeGreaterThan(before);
  }
  discord.gateway.drop({ code: 4004 });
  const { stdout, stderr } = await bot.exited;
  for (const secret of secrets) expect(stdout + stderr).not.toContain(secret);
});

test('a crash prints its stack without tokens or the error’s other fields', async () => {
  const host = await openHost();
  const crash = `process.on('SIGUSR2', () => Promise.reject(Object.assign(
    new Error('Bot ' + process.env.DISCORD_TOKEN), { url: process.env.DISCORD_API_URL })))`;
  const preload = `data:text/javascript,${encodeURIComponent(crash)}`;
  const bot = host.spawn([process.execPath, '--import', preload, MAIN]);
  await bot.printed(READY);
  const { code, stderr } = await bot.kill('SIGUSR2');
  expect(stderr).toMatch(/^Error: Bot \[secret\]\n +at /);
  expect(stderr).not.toContain(host.discord.apiUrl);
  expect(code).toBe(1);
});
