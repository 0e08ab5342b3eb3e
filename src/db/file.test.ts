import { copyFileSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../../test/support/alley.js';
import { formatVersion, integrity, openExclusive, openBeside, reading } from './file.js';
import { MIGRATIONS } from './migrations.js';

const ADDITION = 'CREATE TABLE trophies (name TEXT)';
const NEXT_RELEASE = [...MIGRATIONS, ADDITION];
const NOTE = "INSERT INTO settings VALUES ('note', 'kept')";

function scratchPath() {
  return join(scratchFolder(), 'alley.db');
}

function created(migrations = MIGRATIONS) {
  const path = scratchPath();
  const { database, close } = openExclusive(path, migrations);
  database.exec(NOTE);
  close();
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
  const { close } = openExclusive(live, NEXT_RELEASE);
  for (const suffix of ['', '-wal']) copyFileSync(live + suffix, path + suffix);
  close();
  return path;
}

test('a new database gets its folder, and the settings that the promises rest on', () => {
  const { database, close } = openExclusive(join(scratchFolder(), 'new', 'folder', 'alley.db'));
  const names = ['journal_mode', 'synchronous', 'secure_delete', 'foreign_keys', 'user_version'];
  expect(names.map((name) => database.pragma(name, { simple: true }))).toEqual([
    'wal',
    2,
    1,
    1,
    MIGRATIONS.length,
  ]);
  close();
});

test('an empty file counts as new', () => {
  const path = written('');
  openExclusive(path).close();
  expect(formatVersion(path)).toBe(MIGRATIONS.length);
});

test.each([
  ['a newer release', () => created(NEXT_RELEASE), /newer Skunk Alley \(format \d+\): upgrade this one/],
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
  for (const open of [openExclusive, openBeside, integrity]) expect(() => open(path)).toThrow(words);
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

describe('a migration', () => {
  const backupOf = (path: string) => `${path}.format-${MIGRATIONS.length}.bak`;

  test('keeps the data, after a backup that the old release can open', () => {
    const path = created();
    openExclusive(path, NEXT_RELEASE).close();
    expect(column(path, 'SELECT value FROM settings LEFT JOIN trophies')).toEqual(['kept']);
    const notes = reading(backupOf(path), (old) => old.prepare('SELECT value FROM settings').pluck().all());
    expect(notes).toEqual(['kept']);
  });

  test('is not needed, and takes no backup, for a new or current database', () => {
    const path = created(NEXT_RELEASE);
    openExclusive(path, NEXT_RELEASE).close();
    expect(readdirSync(dirname(path)).sort()).toEqual(['alley.db', 'alley.db.lock']);
  });

  test('that fails is undone along with the steps before it, and frees the lock', () => {
    const path = created();
    const steps = [...NEXT_RELEASE, 'DELETE FROM settings; DROP TABLE missing'];
    expect(() => openExclusive(path, steps)).toThrow(/could not be upgraded \(no such table: missing\)/);
    expect(column(path, 'SELECT value FROM settings')).toEqual(['kept']);
    expect(column(path, 'SELECT name FROM sqlite_schema')).not.toContain('trophies');
    expect(formatVersion(backupOf(path))).toBe(MIGRATIONS.length);
    openExclusive(path).close();
  });

  describe('with rows that refer to others', () => {
    const linked = [
      ...MIGRATIONS,
      `CREATE TABLE teams (id INTEGER PRIMARY KEY);
       CREATE TABLE shirts (team REFERENCES teams ON DELETE CASCADE);
       INSERT INTO teams VALUES (1); INSERT INTO shirts VALUES (1)`,
    ];

    test('keeps them when it rebuilds the table that they refer to', () => {
      const path = created(linked);
      const rebuild = `CREATE TABLE wider (id INTEGER PRIMARY KEY, name); INSERT INTO wider SELECT id, '' FROM teams;
                       DROP TABLE teams; ALTER TABLE wider RENAME TO teams`;
      openExclusive(path, [...linked, rebuild]).close();
      expect(column(path, 'SELECT team FROM shirts')).toEqual([1]);
    });

    test('is undone if it leaves one referring to nothing', () => {
      const path = created(linked);
      expect(() => openExclusive(path, [...linked, 'DELETE FROM teams'])).toThrow('a row of shirts');
      expect(column(path, 'SELECT id FROM teams')).toEqual([1]);
    });
  });

  test('does not start without its backup', () => {
    const path = created();
    mkdirSync(backupOf(path));
    expect(() => openExclusive(path, NEXT_RELEASE)).toThrow('Cannot use the database');
    expect(formatVersion(path)).toBe(MIGRATIONS.length);
  });

  test('waits for the old release to stop', () => {
    const path = created();
    const old = openExclusive(path);
    expect(() => openExclusive(path, NEXT_RELEASE)).toThrow('Another Skunk Alley');
    expect(formatVersion(path)).toBe(MIGRATIONS.length);
    old.close();
  });
});
