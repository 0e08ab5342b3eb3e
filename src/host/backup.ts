import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { z } from 'zod';
import { copyLive } from '../db/backups.js';
import { integrity, requireDatabase } from '../db/file.js';
import { codeOf, Problem, reasonOf } from '../problem.js';

const noteSchema = z.object({ file: z.string(), atMs: z.number() });
export type BackupNote = z.infer<typeof noteSchema>;

/** Beside the database and not in it, so that a backup never competes with the bot for the write lock. */
function notePath(databasePath: string): string {
  return `${databasePath}.last-backup`;
}

export function lastBackup(databasePath: string): BackupNote | undefined {
  try {
    return noteSchema.parse(JSON.parse(readFileSync(notePath(databasePath), 'utf8')));
  } catch {
    return undefined;
  }
}

function note(databasePath: string, backup: BackupNote): void {
  try {
    writeFileSync(notePath(databasePath), JSON.stringify(backup));
  } catch {
    // The backup itself is good, and matters most when the database's disk is full.
  }
}

/** Copies the database to a new file, which appears whole and checked or not at all. The check holds the thread. */
export async function makeBackup(databasePath: string, target: string): Promise<void> {
  if (existsSync(target)) throw new Problem(`${target} already exists: name a new file.`);
  requireDatabase(databasePath);
  const damaged = (fault: string): Problem =>
    new Problem(`No backup was made, since ${databasePath} is damaged (${fault}): restore an earlier one.`);
  const partial = `${target}.${process.pid}.partial`;
  try {
    mkdirSync(dirname(target), { recursive: true });
    await copyLive(databasePath, partial);
    const verdict = integrity(partial);
    if (verdict !== 'ok') throw damaged(verdict);
    renameSync(partial, target);
  } catch (error) {
    if (existsSync(partial)) rmSync(partial);
    if (error instanceof Problem) throw error;
    if (codeOf(error)?.startsWith('SQLITE_CORRUPT')) throw damaged(reasonOf(error));
    throw new Problem(
      `Cannot write ${target} (${reasonOf(error)}): choose a writable folder with free space.`,
    );
  }
  note(databasePath, { file: resolve(target), atMs: Date.now() });
}
