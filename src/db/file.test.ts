import { copyFileSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../../test/support/alley.js';
import { formatVersion, integrity, lock, openShared, openExclusive } from './file.js';
import { storeOn } from './store.js';
import { FORMAT } from './upgrades.js';

const NOTE = "INSERT INTO settings VALUES ('note', 'kept')";
const NEXT_FORMAT = `PRAGMA user_version = ${FORMAT + 1}`;

function scratchPath() {
  return join(scratchFolder(), 'alley.db');
}

function created(change = '') {
  const path = scratchPath();
  const { database, close } = openExclusive(path);
  database.exec(change);
  close();
  return path;
}

/** A copy of a released format's fixture. */
function released(format: number, change = NOTE) {
  const path = scratchPath();
  copyFileSync(new URL(`../../test/fixtures/format-${format}/alley.db`, import.meta.url), path);
  new Sqlite(path).exec(change).close();
  return path;
}

function foreign(source: string) {
  const path = scratchPath();
  new Sqlite(path).exec(source).close();
  return path;
}

function written(content: string) {
  const path = scratchPath();
  writeFileSync(path, content);
  return path;
}

function column(path: string, source: string) {
  const database = new Sqlite(path, { fileMustExist: true });
  const values = database.prepare(source).pluck().all();
  database.close();
  return values;
}

/** Every file in its folder, but for SQLite's shared memory, which holds no data. */
function filesAround(path: string) {
  const names = readdirSync(dirname(path)).filter((name) => !name.endsWith('-shm'));
  return names.map((name) => [name, readFileSync(join(dirname(path), name), 'base64')]);
}

/** As a newer release leaves its database when it is killed: the upgrade is only in the log. */
function killedAfterUpgrade() {
  const [live, path] = [created(), scratchPath()];
  const { database, close } = openExclusive(live);
  database.exec(NEXT_FORMAT);
  for (const suffix of ['', '-wal']) copyFileSync(live + suffix, path + suffix);
  close();
  return path;
}

test('a new database gets its folder, and the settings that the promises rest on', () => {
  const { database, close } = openExclusive(join(scratchFolder(), 'new', 'folder', 'alley.db'));
  const names = ['journal_mode', 'synchronous', 'secure_delete', 'foreign_keys', 'user_version'];
  expect(names.map((name) => database.pragma(name, { simple: true }))).toEqual(['wal', 2, 1, 1, FORMAT]);
  close();
});

test('an empty file counts as new', () => {
  const path = written('');
  openExclusive(path).close();
  expect(formatVersion(path)).toBe(FORMAT);
});

test.each([
  ['a newer release', () => created(NEXT_FORMAT), /newer Skunk Alley \(format \d+\): upgrade this one/],
  ['a newer release that was killed', killedAfterUpgrade, /newer Skunk Alley/],
  ['another program', () => foreign('CREATE TABLE recipes (name)'), /not a Skunk Alley database/],
  [
    'another program in WAL mode',
    () => foreign('PRAGMA journal_mode = WAL; CREATE TABLE t (a)'),
    /not a Skunk/,
  ],
  ['another program with no tables yet', () => foreign('PRAGMA application_id = 7'), /not a Skunk/],
  ['a text editor', () => written('DISCORD_TOKEN=\n'), /not a Skunk/],
])('a file from %s is refused, byte for byte as it was', (_, make, words) => {
  const path = make();
  const before = filesAround(path);
  for (const open of [openExclusive, openShared, integrity]) expect(() => open(path)).toThrow(words);
  expect(filesAround(path)).toEqual(before);
});

test('a truncated database is reported with its fix', () => {
  const path = created();
  writeFileSync(path, readFileSync(path).subarray(0, 8192));
  expect(() => openExclusive(path)).toThrow(/malformed.*restore a backup/);
});

test('there is one owner at a time, under whatever name, and readers beside it', () => {
  const [path, alias] = [created(), scratchPath()];
  symlinkSync(path, alias);
  const owner = openExclusive(path);
  for (const name of [path, alias]) expect(() => openExclusive(name)).toThrow('Another Skunk Alley');
  expect(integrity(path)).toBe('ok');
  owner.close();
  openExclusive(alias).close();
});

describe.each([1, 2])('an upgrade from format %i', (format) => {
  const backupOf = (path: string) => `${path}.format-${format}.bak`;

  test('keeps every row and value, after a backup in the old format', () => {
    const path = released(format);
    openExclusive(path).close();
    expect([formatVersion(backupOf(path)), formatVersion(path)]).toEqual([format, FORMAT]);

    const columnsOf = (file: string, table: string) =>
      column(file, `SELECT name FROM pragma_table_info('${table}')`);
    const tables = column(backupOf(path), "SELECT name FROM sqlite_schema WHERE type IN ('table', 'view')");
    for (const table of tables.map(String).filter((name) => !/^(sqlite_|names_|player_keys)/.test(name))) {
      const oldColumns = columnsOf(backupOf(path), table).filter((name) => name !== 'person');
      const renamed = { paint: 'delivery', owner: table === 'outbox' ? 'source_id' : 'contest_key' };
      const newColumns = oldColumns.map((name) => renamed[name as 'paint'] ?? name);
      expect(column(path, `SELECT json_array(${newColumns.join()}) FROM ${table}`), table).toEqual(
        expect.arrayContaining(
          column(backupOf(path), `SELECT json_array(${oldColumns.join()}) FROM ${table}`),
        ),
      );
    }
  });

  test('never hands out the key of a deleted player again', () => {
    const path = released(format, 'DELETE FROM players WHERE key = 5');
    const { database, close } = openExclusive(path);
    expect(storeOn(database).players.enrol({ userId: '9', name: 'New', account: 'new' }, '1')).toBe(6);
    close();
  });

  test('leaves the operator’s own tables alone', () => {
    const path = released(format, "CREATE TABLE recipes AS SELECT 'soup'");
    openExclusive(path).close();
    expect(column(path, 'SELECT * FROM recipes')).toEqual(['soup']);
  });

  test.each([
    ['drop a column', 'ALTER TABLE results ADD COLUMN remark TEXT', 'no column named remark'],
    [
      'leave a row referring to nothing',
      'PRAGMA foreign_keys = OFF; DELETE FROM sessions',
      'a row of seatings',
    ],
  ])('that would %s is undone, and frees the lock', (_, change, reason) => {
    const path = released(format, change);
    const schema = column(path, 'SELECT sql FROM sqlite_schema');
    for (const _ of ['first', 'again'])
      expect(() => openExclusive(path)).toThrow(new RegExp(`could not be upgraded .*${reason}`));
    expect(column(path, 'SELECT sql FROM sqlite_schema')).toEqual(schema);
    expect(formatVersion(path)).toBe(format);
  });

  test('does not start without its backup', () => {
    const path = released(format);
    mkdirSync(backupOf(path));
    expect(() => openExclusive(path)).toThrow('Cannot use the database');
    expect(formatVersion(path)).toBe(format);
  });

  test('waits for the old release to stop', () => {
    const path = released(format);
    const held = lock(path);
    expect(() => openExclusive(path)).toThrow('Another Skunk Alley');
    expect(formatVersion(path)).toBe(format);
    held.close();
  });
});

test('an upgrade keeps hidden players hidden, and tells a session’s id from a contest’s key', () => {
  const path = released(
    2,
    `UPDATE players SET is_hidden = 1 WHERE key = 2;
     INSERT INTO outbox VALUES (1, '1', '1', 1, 7, 'null'), (2, '1', '1', 1, 'duel:7', 'null')`,
  );
  openExclusive(path).close();
  expect(column(path, 'SELECT key FROM players WHERE is_hidden')).toEqual([2]);
  expect(column(path, 'SELECT source_id FROM outbox')).toEqual([7, 'duel:7']);
});

test('a new or current database needs no upgrade, and gets no backup', () => {
  const path = created();
  openExclusive(path).close();
  expect(readdirSync(dirname(path)).sort()).toEqual(['alley.db', 'alley.db.lock']);
});
