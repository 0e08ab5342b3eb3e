import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { replacedPath, syncToDisk } from '../db/backups.js';
import { checkpoint, formatVersion, integrity, lock, openExclusive, withFile } from '../db/file.js';
import { FORMAT } from '../db/upgrades.js';
import { repeatErasures } from '../db/repeat-erasures.js';
import { markRestored } from '../db/restore.js';
import { codeOf, Problem, reasonOf } from '../problem.js';

/** The suffixes of a database's files. One that was copied by hand has its newest moves in the WAL. */
const PARTS = ['', '-wal'];

function partsOf(path: string): string[] {
  return PARTS.filter((suffix) => existsSync(path + suffix));
}

/** What is wrong with a backup and what to do about it, if anything is. */
function faultOf(copy: string): string | undefined {
  const damaged = (how: string): string => `is damaged (${how}): choose another backup`;
  const foreign = 'is not a Skunk Alley database: name a backup, unpacked if it was compressed';
  try {
    const version = formatVersion(copy, Infinity);
    if (version === 0) return foreign;
    if (version > FORMAT) return `was written by a newer Skunk Alley (format ${version}): upgrade this one`;
  } catch (error) {
    if (error instanceof Problem) return foreign;
    if (codeOf(error)?.startsWith('SQLITE_CORRUPT')) return damaged(reasonOf(error));
    throw error;
  }
  const verdict = integrity(copy);
  return verdict === 'ok' ? undefined : damaged(verdict);
}

/** Works on a copy, so that the backup itself stays as it is. Returns whether all erasures were repeated. */
function prepare(backup: string, copy: string, replaced: string, nowMs: number): boolean {
  for (const suffix of partsOf(backup)) {
    copyFileSync(backup + suffix, copy + suffix);
    // The backup may be read-only, and the copy inherits that.
    chmodSync(copy + suffix, statSync(copy + suffix).mode | 0o600);
  }
  const fault = faultOf(copy);
  if (fault) throw new Problem(`${backup} ${fault}.`);
  const { database, close } = openExclusive(copy);
  try {
    markRestored(database, nowMs);
    return repeatErasures(database, replaced);
  } finally {
    close();
  }
}

/** Moves the database out of the way, however damaged it is. Returns where it went, if there was one. */
function setAside(path: string, nowMs: number): string | undefined {
  const kept = existsSync(path) ? replacedPath(path, nowMs) : undefined;
  if (kept) {
    checkpoint(path);
    for (const suffix of partsOf(path)) {
      renameSync(path + suffix, kept + suffix);
      // The copy expires by its modification time, which must count from now.
      utimesSync(kept + suffix, new Date(nowMs), new Date(nowMs));
    }
  }
  // SQLite would apply these to the restored file, and ruin it.
  for (const suffix of ['-wal', '-shm', '-journal']) rmSync(path + suffix, { force: true });
  return kept;
}

export interface Restoration {
  /** Where the replaced database is kept, if there was one. */
  kept: string | undefined;
  hasRepeatedErasures: boolean;
}

/** Puts a backup in the database's place. */
export function restoreBackup(backup: string, databasePath: string, nowMs: number): Restoration {
  if (!statSync(backup, { throwIfNoEntry: false })?.isFile())
    throw new Problem(`There is no file ${backup}: name the backup to restore.`);
  return withFile(databasePath, () => {
    mkdirSync(dirname(databasePath), { recursive: true });
    const path = existsSync(databasePath) ? realpathSync(databasePath) : databasePath;
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw new Error('it is a folder');
    const held = lock(path, 'stop the bot, and then restore');
    // On the same disk as the database, so that the last step is an atomic rename.
    const stagingFolder = `${path}.restoring`;
    try {
      rmSync(stagingFolder, { recursive: true, force: true });
      mkdirSync(stagingFolder);
      const copy = join(stagingFolder, 'copy.db');
      const hasRepeatedErasures = prepare(backup, copy, path, nowMs);
      syncToDisk(copy);
      const kept = setAside(path, nowMs);
      renameSync(copy, path);
      return { kept, hasRepeatedErasures };
    } finally {
      rmSync(stagingFolder, { recursive: true, force: true });
      held.close();
    }
  });
}
