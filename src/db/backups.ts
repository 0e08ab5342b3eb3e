import { closeSync, fsyncSync, openSync, readdirSync, renameSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { DAY_MS } from '../time.js';
import type { Database } from './sql.js';

/** How long the copy made before an upgrade or a restore is kept. It holds data that people may since have deleted. */
export const SAFETY_COPY_DAYS = 7;
const SAFETY_COPY = /\.(format-\d+|replaced-[\dTZ-]+)\.bak(-wal|\.partial)?$/;
/** 1 MB. */
const PAGES_PER_STEP = 256;

export function syncToDisk(path: string): void {
  const descriptor = openSync(path, 'r+');
  fsyncSync(descriptor);
  closeSync(descriptor);
}

/** Writes to a temporary name first, so that a crash cannot leave half a backup. */
export function backUpBeforeUpgrade(database: Database, version: number): void {
  const target = `${database.name}.format-${version}.bak`;
  const partial = `${target}.partial`;
  rmSync(partial, { force: true });
  try {
    database.prepare('VACUUM INTO ?').run(partial);
    syncToDisk(partial);
    renameSync(partial, target);
  } finally {
    rmSync(partial, { force: true });
  }
}

/** Where a restore keeps the database that it replaces. */
export function replacedPath(path: string, nowMs: number): string {
  return `${path}.replaced-${new Date(nowMs).toISOString().replace(/[:.]/g, '')}.bak`;
}

export function deleteOldSafetyCopies(path: string, nowMs: number): void {
  const folder = dirname(path);
  for (const name of readdirSync(folder)) {
    const isOurs = name !== basename(path) && name.replace(SAFETY_COPY, '') === basename(path);
    const file = join(folder, name);
    if (isOurs && nowMs - statSync(file).mtimeMs > SAFETY_COPY_DAYS * DAY_MS) rmSync(file);
  }
}

/**
 * Copies a database as it is now, while the bot goes on writing. Each step is flushed before the next: one
 * flush of the whole file would block the disk, and so every move, for a good part of a second.
 */
export async function copyLive(path: string, target: string): Promise<void> {
  const database = new Sqlite(path, { fileMustExist: true });
  try {
    // Without one read transaction over all the steps, each of the bot's writes would restart the copy.
    database.exec('BEGIN; SELECT 1 FROM sqlite_schema');
    await database.backup(target, {
      progress() {
        syncToDisk(target);
        return PAGES_PER_STEP;
      },
    });
  } finally {
    database.close();
  }
  const copy = new Sqlite(target);
  try {
    // Without WAL mode, the copy is a single file that can be read on a read-only disk.
    copy.pragma('journal_mode = DELETE');
  } finally {
    copy.close();
  }
}
