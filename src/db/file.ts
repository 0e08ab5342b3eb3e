import { accessSync, constants, existsSync, mkdirSync, realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import Sqlite from 'better-sqlite3';
import { codeOf, Problem, reasonOf } from '../problem.js';
import { backUpBeforeUpgrade } from './backups.js';
import { type Database, storageFault } from './sql.js';
import { FORMAT, SCHEMA, upgrade } from './upgrades.js';

/** "SKNK" in the file's header tells our databases from anyone else's. */
const APPLICATION_ID = 0x534b4e4b;

export interface DatabaseFile {
  database: Database;
  close: () => void;
}

/** Reads a file's format version without changing it: 0 if it is new. Throws for a foreign or newer file. */
export function formatVersion(path: string, newest = FORMAT): number {
  if (!existsSync(path)) return 0;
  const notOurs = new Problem(`${path} is not a Skunk Alley database: point DATABASE_PATH at another file.`);
  // On closing, a read-write connection would checkpoint an existing WAL, and a read-only one would leave a new one.
  const database = new Sqlite(path, { readonly: existsSync(`${path}-wal`) });
  try {
    const version = Number(database.pragma('user_version', { simple: true }));
    const applicationId = database.pragma('application_id', { simple: true });
    const isBlank =
      applicationId === 0 && version === 0 && !database.prepare('SELECT 1 FROM sqlite_schema').get();
    if (applicationId !== APPLICATION_ID && !isBlank) throw notOurs;
    if (version > newest) {
      throw new Problem(`${path} was written by a newer Skunk Alley (format ${version}): upgrade this one.`);
    }
    return version;
  } catch (error) {
    throw codeOf(error) === 'SQLITE_NOTADB' ? notOurs : error;
  } finally {
    database.close();
  }
}

/**
 * Keeps a second bot off this database, by holding a transaction on a separate lock file. The operating system
 * releases it however the process ends, and backups and checks can still open the database itself.
 */
export function lock(path: string, remedy = 'stop it, or set another DATABASE_PATH'): Database {
  const lockFile = new Sqlite(`${existsSync(path) ? realpathSync(path) : path}.lock`, { timeout: 0 });
  try {
    lockFile.pragma('journal_mode = MEMORY');
    return lockFile.exec('BEGIN EXCLUSIVE');
  } catch (error) {
    lockFile.close();
    if (codeOf(error) !== 'SQLITE_BUSY') throw error;
    throw new Problem(`Another Skunk Alley is already using ${path}: ${remedy}.`);
  }
}

function createOrUpgrade(database: Database): void {
  const version = Number(database.pragma('user_version', { simple: true }));
  if (version === FORMAT) return;
  if (version > 0) backUpBeforeUpgrade(database, version);
  // SQLite ignores this setting inside a transaction.
  database.pragma('foreign_keys = OFF');
  try {
    database.transaction(() => {
      if (version === 0) database.exec(SCHEMA);
      else upgrade(database, version);
      database.pragma(`application_id = ${APPLICATION_ID}`);
      database.pragma(`user_version = ${FORMAT}`);
    })();
  } catch (error) {
    if (storageFault(error)) throw error;
    throw new Problem(
      `${database.name} could not be upgraded (${reasonOf(error)}) and is as it was: go back to the release before, and report this.`,
    );
  }
  database.pragma('foreign_keys = ON');
}

function connect(path: string): Database {
  const database = new Sqlite(path);
  for (const setting of [
    'secure_delete = ON',
    'synchronous = FULL',
    'foreign_keys = ON',
    'temp_store = MEMORY',
    // 8 MB holds some thousands of games in play, and the system caches the rest.
    'cache_size = -8000',
  ]) {
    database.pragma(setting);
  }
  return database;
}

/** SQLite's native module is built at install for one version of Node.js. Opening any database loads it. */
function requireBinary(): void {
  try {
    new Sqlite(':memory:').close();
  } catch (error) {
    const trouble =
      codeOf(error) === 'ERR_DLOPEN_FAILED' ? 'was built for another Node.js or system' : 'is missing';
    const folder = fileURLToPath(new URL('../..', import.meta.url));
    throw new Problem(
      `SQLite's binary ${trouble}: run "npm rebuild better-sqlite3" in ${folder} to make it.`,
    );
  }
}

/** Runs `use`, and turns any failure into a message that tells the operator what to do. */
export function withFile<Result>(path: string, use: () => Result): Result {
  requireBinary();
  try {
    return use();
  } catch (error) {
    if (error instanceof Problem) throw error;
    const fix = codeOf(error)?.startsWith('SQLITE_CORRUPT')
      ? 'restore a backup'
      : 'check that DATABASE_PATH names a file in a writable folder with free space';
    throw new Problem(`Cannot use the database ${path} (${reasonOf(error)}): ${fix}.`);
  }
}

/** Opens the database with the lock held, and creates or upgrades it as needed. */
export function openExclusive(path: string): DatabaseFile {
  return withFile(path, () => {
    mkdirSync(dirname(path), { recursive: true });
    formatVersion(path);
    const database = connect(path);
    let held: Database | undefined;
    const close = (): void => {
      database.close();
      held?.close();
    };
    try {
      accessSync(path, constants.W_OK);
      held = lock(path);
      createOrUpgrade(database);
      database.pragma('journal_mode = WAL');
      // Waiting for a lock here would stall every game; the Committer retries without blocking.
      database.pragma('busy_timeout = 0');
      return { database, close };
    } catch (error) {
      close();
      throw error;
    }
  });
}

/** Opens the database for an operator's command, whether or not the bot is running on it. */
export function openShared(path: string): DatabaseFile {
  if (withFile(path, () => formatVersion(path)) < FORMAT) return openExclusive(path);
  const database = withFile(path, () => connect(path));
  return { database, close: () => database.close() };
}

export function hasDatabase(path: string): boolean {
  return withFile(path, () => formatVersion(path)) > 0;
}

/** For commands that only make sense with a database, so that a mistyped path does not create one. */
export function requireDatabase(path: string): void {
  if (hasDatabase(path)) return;
  throw new Problem(
    `There is no database at ${resolve(path)}: set DATABASE_PATH to the one that the bot uses.`,
  );
}

/** Runs `read` on a database without upgrading it, so it may be of an older format. */
export function reading<Result>(path: string, read: (database: Database) => Result): Result {
  requireDatabase(path);
  return withFile(path, () => {
    const database = connect(path);
    try {
      return read(database);
    } finally {
      database.close();
    }
  });
}

/** 'ok', or the first fault that SQLite finds. The quick check reads every page, but does not compare indexes with tables. */
export function integrity(
  path: string,
  check: 'integrity_check' | 'quick_check' = 'integrity_check',
): string {
  return reading(path, (database) => {
    try {
      return String(database.pragma(`${check}(1)`, { simple: true })).replace(/\s+/g, ' ');
    } catch (error) {
      if (codeOf(error)?.startsWith('SQLITE_CORRUPT')) return reasonOf(error);
      throw error;
    }
  });
}

/** A bot that played on a damaged file would fail at random, and could make the damage worse. */
export function requireUndamaged(path: string): void {
  const verdict = integrity(path, 'quick_check');
  if (verdict === 'ok') return;
  throw new Problem(`${path} is damaged (${verdict}): restore a backup with "skunk-alley restore FILE".`);
}

/** Moves what a killed bot left in the WAL into the main file. A database that cannot be read stays as it is. */
export function checkpoint(path: string): void {
  try {
    reading(path, (database) => database.pragma('wal_checkpoint(TRUNCATE)'));
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
  }
}
