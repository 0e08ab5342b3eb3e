import { chmodSync, copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { FORMAT } from '../../src/db/upgrades.js';
import { makeBackup } from '../../src/host/backup.js';
import { idOf, textOf } from '../support/boards.js';
import { ROOT } from '../support/process.js';
import { eventually, expectProblem, type Host, openHost } from './host.js';
import { LONG_ONLY, sized } from '../support/sweep.js';

const KEPT = /(?<=kept for 7 days as ).*/;

function filesOf(host: Host) {
  return readdirSync(dirname(host.path)).sort();
}

const TURN_SECONDS = 10;

test(
  'a duel that was won after the backup is not forfeited, and goes on from the backup at a tap',
  LONG_ONLY,
  async () => {
    const host = await openHost();
    const { ann, bob, discord } = host;
    const variables = { TURN_SECONDS: String(TURN_SECONDS) };
    const bot = await host.start(variables);
    const duel = await host.type(ann, 'rps', { opponent: bob, wins: 2 });
    const secondRound = await host.tap(bob, await host.tap(ann, duel, 'Rock'), 'Scissors');
    const waitingForAnn = await host.tap(bob, secondRound, 'Scissors');
    await makeBackup(host.path, join(host.folder, 'monday.db'));
    const won = await host.tap(ann, waitingForAnn, 'Rock');
    expect(textOf(won)).toContain('Ann wins');
    await bot.kill('SIGTERM');

    expect(await host.run(['restore', 'monday.db'])).toMatchObject({ code: 0, stderr: '' });
    const shown = discord.messages(host.channel);
    await host.start(variables);
    // An honest timeout rings within five seconds.
    await sleep((TURN_SECONDS + 5) * 1000);
    expect(discord.messages(host.channel).map(textOf)).toEqual(shown.map(textOf));
    expect(host.column('SELECT outcome FROM results')).toEqual([]);

    const rewound = await host.tap(bob, won, 'Rematch');
    expect(idOf(rewound, 'Rock')).toBe(idOf(waitingForAnn, 'Rock'));
    await host.tap(ann, rewound, 'Rock');
    await eventually(() => textOf(discord.current(duel)!)).toContain('Ann wins');
    expect(host.column('SELECT outcome FROM results ORDER BY 1')).toEqual(['loss', 'win']);
  },
);

test('restore waits for the bot to stop, and keeps every move of the database that it replaces', async () => {
  const host = await openHost();
  const bot = await host.start();
  const board = await host.halfDuel();
  await host.run(['backup', 'monday.db']);
  await host.tap(host.bob, board, 'Paper');
  expectProblem(await host.run(['restore', 'monday.db']), /already using .*: stop the bot, and then restore/);
  // The result is only in the write-ahead log.
  await bot.kill('SIGKILL');

  const [kept] = (await host.run(['restore', 'monday.db'])).stdout.match(KEPT)!;
  expect(host.column('SELECT outcome FROM results')).toEqual([]);
  expect(await host.run(['restore', kept])).toMatchObject({ code: 0 });
  expect(host.column('SELECT outcome FROM results ORDER BY 1')).toEqual(['loss', 'win']);
});

test('a file that is no sound backup is refused, and nothing changes', { tags: 'sweep' }, async () => {
  const host = await openHost();
  await host.run(['register']);
  await host.run(['backup', 'good.db']);
  const at = (name: string) => join(host.folder, name);
  const good = readFileSync(at('good.db'));
  writeFileSync(at('empty.db'), '');
  writeFileSync(at('notes.db'), 'A shopping list');
  writeFileSync(at('cut.db'), good.subarray(0, good.length / 2));
  writeFileSync(at('scratched.db'), Buffer.from(good).fill(0xff, good.length - 4096));
  copyFileSync(at('good.db'), at('newer.db'));
  new Sqlite(at('newer.db')).exec('PRAGMA user_version = 99').close();
  new Sqlite(at('recipes.db')).exec('CREATE TABLE recipes (name)').close();
  const [files, bytes] = [filesOf(host), readFileSync(host.path)];

  const refusals = Object.entries({
    'absent.db': /There is no file absent.db/,
    data: /There is no file data/,
    'empty.db': /^empty.db is not a Skunk Alley database/,
    'notes.db': /^notes.db is not a Skunk Alley database/,
    'recipes.db': /^recipes.db is not a Skunk Alley database/,
    'cut.db': /^cut.db is damaged/,
    'scratched.db': /^scratched.db is damaged/,
    'newer.db': /^newer.db was written by a newer Skunk Alley/,
  });
  for (const [name, words] of sized(refusals.slice(-2), refusals))
    expectProblem(await host.run(['restore', name]), words);
  expect(filesOf(host)).toEqual(files);
  expect(readFileSync(host.path).equals(bytes)).toBe(true);
});

test('a read-only backup of the first release replaces a ruined database, and is upgraded', async () => {
  const host = await openHost();
  await host.run(['register']);
  writeFileSync(host.path, 'Ruined');
  const [fixture, backup] = [join(ROOT, 'test/fixtures/format-1/alley.db'), join(host.folder, 'old.db')];
  copyFileSync(fixture, backup);
  chmodSync(backup, 0o444);

  const [kept] = (await host.run(['restore', 'old.db'])).stdout.match(KEPT)!;
  expect(readFileSync(kept, 'utf8')).toBe('Ruined');
  expect(filesOf(host)).toHaveLength(3);
  expect(readFileSync(backup).equals(readFileSync(fixture))).toBe(true);
  expect(host.column('PRAGMA user_version')).toEqual([FORMAT]);
  expect(host.column('SELECT id FROM sessions')).not.toEqual([]);
});
