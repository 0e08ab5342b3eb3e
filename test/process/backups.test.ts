import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { openExclusive, reading } from '../../src/db/file.js';
import type { BackupPlan } from '../../src/host/daily-backups.js';
import { createLog } from '../../src/host/log.js';
import { HOUR_MS } from '../../src/time.js';
import { scratchFolder } from '../support/alley.js';
import { textOf } from '../support/boards.js';
import { ManualClock } from '../support/clock.js';
import { build, eventually, expectProblem, openHost } from './host.js';

// The compiled file, since it starts another as a process.
const { keepDailyBackups } = await import(pathToFileURL(join(build, 'dist/host/daily-backups.js')).href);

const daily = (day: string) => `skunk-alley.daily-2030-03-${day}.db`;

/** Daily backups from noon on 10 March, beside `files`, under a clock that the test moves. */
async function scheduled(files: string[], plan: Partial<BackupPlan> = {}) {
  const host = await openHost();
  const folder = join(host.folder, 'backups');
  openExclusive(host.path).close();
  mkdirSync(folder);
  for (const file of files) writeFileSync(join(folder, file), '');
  const clock = new ManualClock(Date.parse('2030-03-10T12:00Z'));
  const logs: string[] = [];
  let isWaiting = false;
  const after = (delayMs: number, action: () => void) => {
    isWaiting = true;
    return clock.after(delayMs, () => {
      isWaiting = false;
      action();
    });
  };
  const settle = async () => await eventually(() => isWaiting).toBe(true);
  onTestFinished(
    keepDailyBackups(
      { databasePath: host.path, folder, keep: 2, isDatabaseNew: false, ...plan },
      { now: () => clock.now(), after },
      createLog('info', { write: (line) => logs.push(line) }),
    ),
  );
  await settle();
  const wait = (hours: number) => clock.advance(hours * HOUR_MS, settle);
  return { host, logs, wait, files: () => readdirSync(folder).sort() };
}

test('with BACKUP_DIR, the bot makes a backup that status reports and restore takes', async () => {
  const host = await openHost();
  const first = await host.start();
  const board = await host.halfDuel();
  await first.kill('SIGTERM');
  const second = await host.start({ BACKUP_DIR: 'far/away' });
  const file = await second.printed(/(?<=Backed up to ).*daily-[\d-]+\.db/);
  await second.kill('SIGTERM');
  expect(JSON.parse((await host.run(['status', '--json'])).stdout).lastBackup.file).toBe(file);

  rmSync(dirname(host.path), { recursive: true });
  expect(await host.run(['restore', file])).toMatchObject({ code: 0, stderr: '' });
  await host.start();
  await host.tap(host.bob, board, 'Paper');
  await eventually(() => textOf(host.discord.current(board)!)).toContain('Bob wins');
});

test('a BACKUP_DIR that cannot be written is logged, and the bot plays on', async () => {
  const host = await openHost();
  writeFileSync(join(host.folder, 'notes'), '');
  const bot = await host.start({ BACKUP_DIR: 'notes/backups' });
  await bot.printed(/"error".*The daily backup failed.*choose a writable folder/);
  expect(textOf(await host.tap(host.bob, await host.halfDuel(), 'Paper'))).toContain('Bob wins');
});

test('there is one for each day, and the newest BACKUP_KEEP stay', async () => {
  const { files, logs, wait } = await scheduled([]);
  await wait(11.9);
  expect(files()).toEqual([daily('10')]);
  await wait(24);
  expect(files()).toEqual([daily('10'), daily('11')]);
  await wait(0.2);
  expect(files()).toEqual([daily('11'), daily('12')]);
  expect(logs).toHaveLength(3);
});

test('after downtime, backups expire by their age, and no other file is touched', async () => {
  const others = ['monday.db', 'other.daily-2030-03-01.db', `${daily('01')}.keep`];
  const { files } = await scheduled([daily('08'), `${daily('09')}.77.partial`, ...others]);
  expect(files()).toEqual([...others, daily('10')]);
});

test('a new database leaves its operator a day to restore the backups of a lost one', async () => {
  const { files, wait } = await scheduled([daily('01')], { isDatabaseNew: true });
  await wait(23);
  expect(files()).toContain(daily('01'));
  await wait(1);
  expect(files()).toEqual([daily('10'), daily('11')]);
});

test('a damaged database gives no backup, and is tried again within the hour', async () => {
  const { host, files, logs, wait } = await scheduled([]);
  const sound = readFileSync(host.path);
  writeFileSync(host.path, Buffer.from(sound).fill(0xff, sound.length / 2));
  await wait(12);
  expect(logs.at(-1)).toMatch(/"error".*No backup was made, since .* is damaged/);
  expect(files()).toEqual([daily('10')]);
  writeFileSync(host.path, sound);
  await wait(1);
  expect(files()).toEqual([daily('10'), daily('11')]);
});

test('the newest backup outlives its days while newer ones fail', async () => {
  const databasePath = join(scratchFolder(), 'skunk-alley.db');
  writeFileSync(databasePath, 'Ruined');
  const { files } = await scheduled([daily('01'), daily('02'), `${daily('03')}.7.partial`, daily('31')], {
    databasePath,
  });
  expect(files()).toEqual([daily('02'), daily('31')]);
});

test('a copy that fails its check is not kept', async () => {
  const host = await openHost();
  const { database, close } = openExclusive(host.path);
  database
    .unsafeMode()
    .exec(`CREATE TABLE notes (text); INSERT INTO notes VALUES (NULL); PRAGMA writable_schema = ON;
    UPDATE sqlite_schema SET sql = 'CREATE TABLE notes (text NOT NULL)' WHERE name = 'notes'`);
  close();
  expectProblem(await host.run(['backup', 'copy.db']), /is damaged \(NULL value in notes.text\)/);
  expect(readdirSync(host.folder)).toEqual(['data']);
});

test('a backup of many steps ends, and is of one moment, while the database is written to', async () => {
  const host = await openHost();
  const { database, close } = openExclusive(host.path);
  database.exec(`CREATE TABLE early (count); CREATE TABLE filler (bytes); INSERT INTO filler VALUES (zeroblob(20000000));
    CREATE TABLE late (count); INSERT INTO early VALUES (0); INSERT INTO late VALUES (0)`);
  const writer = setInterval(() => {
    database.exec('BEGIN; UPDATE early SET count = count + 1; UPDATE late SET count = count + 1; COMMIT');
  }, 1);
  const exit = await host.run(['backup', 'copy.db']);
  clearInterval(writer);
  close();
  expect(exit).toMatchObject({ code: 0 });
  const counts = reading(join(host.folder, 'copy.db'), (copy) =>
    copy.prepare('SELECT count FROM early UNION SELECT count FROM late').pluck().all(),
  );
  expect(counts).toHaveLength(1);
  expect(counts[0]).toBeGreaterThan(0);
  expect(readdirSync(host.folder).sort()).toEqual(['copy.db', 'data']);
});
