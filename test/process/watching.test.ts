import { copyFileSync, mkdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { errorResponse } from '../../src/stand-in/index.js';
import { DAY_MS } from '../../src/time.js';
import { ROOT } from '../support/process.js';
import { eventually, expectProblem, freePort, metric, openHost } from './host.js';
import { LONG_ONLY } from '../support/sweep.js';

const NO_TOKEN = { DISCORD_TOKEN: undefined };

test('status counts servers, people and games beside a running bot, and names nobody', async () => {
  const host = await openHost();
  const { ann, bob, discord } = host;
  expectProblem(await host.run(['status'], NO_TOKEN), /There is no database at/);
  await host.start();
  await host.tap(bob, await host.halfDuel(), 'Paper');
  await host.tap(bob, await host.halfDuel(), 'Scissors');
  const cat = discord.addUser({ displayName: 'Cat' });
  const elsewhere = await host.type(cat, 'rps', { opponent: ann, wins: 1 }, discord.addChannel());
  await host.tap(ann, await host.tap(cat, elsewhere, 'Rock'), 'Paper');
  await host.type(bob, 'bowl', { mode: 'solo' });
  // The first server's two games on one day, and the other's on the next: only Ann came back.
  const database = new Sqlite(host.path);
  database
    .prepare('UPDATE results SET ended_at_ms = ? + ? * (session = (SELECT max(session) FROM results))')
    .run(Date.parse('2030-03-01T23:59Z'), DAY_MS);
  database.close();
  await host.run(['backup', 'monday.db']);

  const [json, text] = await Promise.all([
    host.run(['status', '--json'], NO_TOKEN),
    host.run(['status'], NO_TOKEN),
  ]);
  expect(JSON.parse(json.stdout)).toEqual({
    database: {
      path: host.path,
      bytes: statSync(host.path).size + statSync(`${host.path}-wal`).size,
      format: host.column('PRAGMA user_version')[0],
    },
    lastBackup: { file: join(host.folder, 'monday.db'), at: expect.stringMatching(/^\d{4}-.*Z$/) },
    servers: 2,
    players: 3,
    returningPlayers: 1,
    games: { total: 3, byKind: { rps: 3 } },
    liveGames: { total: 1, byKind: { bowling: 1 } },
    days: [
      { day: '2030-03-02', servers: 1, players: 2, games: { total: 1, byKind: { rps: 1 } } },
      { day: '2030-03-01', servers: 1, players: 2, games: { total: 2, byKind: { rps: 2 } } },
    ],
  });
  expect(text.stdout.split('\n').slice(2)).toEqual([
    'Servers      2',
    'Players      3, of whom 1 came back another day',
    'Games        3 (rps 3)',
    'Live games   1 (bowling 1)',
    '',
    'Day (UTC)   Servers  Players  Games  rps',
    '2030-03-02        1        2      1    1',
    '2030-03-01        1        2      2    2',
    '',
  ]);
  for (const secret of ['Ann', 'Bob', 'Cat', ann.id, host.channel.guild!.id])
    expect((json.stdout + text.stdout).replaceAll(host.folder, '')).not.toContain(secret);
});

test('status reads a database of the first release, and leaves it as it is', async () => {
  const host = await openHost();
  const fixture = join(ROOT, 'test/fixtures/format-1/alley.db');
  mkdirSync(dirname(host.path));
  copyFileSync(fixture, host.path);
  const status = JSON.parse((await host.run(['status', '--json'], NO_TOKEN)).stdout);
  expect(readFileSync(host.path).equals(readFileSync(fixture))).toBe(true);
  expect(status).toMatchObject({
    database: { format: 1 },
    lastBackup: null,
    games: { total: host.column('SELECT DISTINCT session FROM results').length },
    liveGames: { total: host.column('SELECT id FROM sessions WHERE live').length },
  });
  expect(status.liveGames.total).toBeGreaterThan(0);
});

test('/metrics follows the play, and names nobody', async () => {
  const host = await openHost();
  const { ann, bob, discord } = host;
  const port = await freePort();
  const read = (series: string) => metric(port, `skunk_alley_${series}`);
  await host.start({ HEALTH_PORT: port });
  await host.tap(bob, await host.halfDuel(), 'Paper');
  await eventually(() => read('answer_seconds_count')).toBe(3);
  expect(await read('inputs_total{kind="command"}')).toBe(1);
  expect(await read('inputs_total{kind="click"}')).toBe(2);
  expect([await read('up'), await read('late_answers_total')]).toEqual([1, 0]);

  discord.faults.intercept = () => ({ respond: errorResponse('unknownInteraction') });
  discord.command(ann, host.channel, 'help');
  await eventually(() => read('discord_errors_total{code="10062"}')).toBe(1);
  await eventually(() => read('late_answers_total')).toBe(1);

  expect(await metric(port, 'nodejs_eventloop_lag_p99_seconds')).toBeGreaterThan(0);
  const page = await fetch(`http://127.0.0.1:${port}/metrics`);
  expect(page.headers.get('content-type')).toContain('version=0.0.4');
  expect(await page.text()).not.toMatch(new RegExp(`Ann|${ann.id}|${host.channel.id}`));
});

test('/metrics shows a board and a call to a late player that Discord is not taking', LONG_ONLY, async () => {
  const host = await openHost();
  const { ann, bob, discord } = host;
  const port = await freePort();
  const read = (series: string) => metric(port, `skunk_alley_${series}`);
  const backlog = async () => [await read('owed_boards'), await read('outbox_messages')];
  await host.start({ HEALTH_PORT: port, TURN_SECONDS: '5' });
  const duel = await host.type(ann, 'rps', { opponent: bob, wins: 2 });
  await host.tap(bob, await host.tap(ann, duel, 'Rock'), 'Scissors');
  await eventually(backlog).toEqual([0, 0]);

  discord.faults.intercept = ({ method }) =>
    method === 'GET' ? undefined : { respond: { status: 502, body: {} } };
  await eventually(backlog).toEqual([1, expect.toSatisfy((messages) => messages > 0)]);
  discord.faults.intercept = undefined;
  await eventually(backlog).toEqual([0, 0]);
});

test('/metrics counts the boards that go without their picture while uploads hang', LONG_ONLY, async () => {
  const host = await openHost();
  const { discord } = host;
  const port = await freePort();
  const fallbacks = () => metric(port, 'skunk_alley_picture_fallbacks_total{to="text"}');
  await host.start({ HEALTH_PORT: port });
  expect(await fallbacks()).toBe(0);
  discord.faults.intercept = () => ({ before: new Promise(() => {}) });
  for (let bowler = 0; bowler < 50; bowler++)
    discord.command(discord.addUser(), discord.addChannel(), 'bowl', { mode: 'solo' });
  await eventually(fallbacks).toBeGreaterThan(0);
});
