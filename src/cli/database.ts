import { resolve } from 'node:path';
import { SAFETY_COPY_DAYS } from '../db/backups.js';
import { openShared, requireDatabase, withFile } from '../db/file.js';
import { storeOn } from '../db/store.js';
import { makeBackup } from '../host/backup.js';
import { loadEnvironment, SNOWFLAKE, settingsFrom } from '../host/config.js';
import { restoreBackup } from '../host/restore.js';
import { Problem } from '../problem.js';

export function databasePath(): string {
  return settingsFrom(loadEnvironment(process.env)).DATABASE_PATH;
}

export async function backup(target: string): Promise<void> {
  await makeBackup(databasePath(), target);
  console.log(`Backed up to ${target}`);
}

export function restore(file: string): void {
  const path = databasePath();
  const { kept, hasRepeatedErasures } = restoreBackup(file, path, Date.now());
  console.log(`Restored ${file} to ${resolve(path)}`);
  if (kept) console.log(`The database that was there is kept for ${SAFETY_COPY_DAYS} days as ${kept}`);
  console.log(
    hasRepeatedErasures
      ? 'Data that was deleted after the backup has been deleted again.'
      : 'The old database could not be read in full, so data that was deleted after the backup may be back: repeat any erase-server, and tell your players.',
  );
}

export function eraseServer(guildId: string): void {
  if (!SNOWFLAKE.test(guildId))
    throw new Problem(`"${guildId}" is not a server id: use Copy Server ID in Discord.`);
  const path = databasePath();
  requireDatabase(path);
  const file = openShared(path);
  try {
    const store = storeOn(file.database);
    const players = withFile(path, () =>
      store.transaction(() => store.personal.eraseServer(guildId, Date.now())),
    );
    if (!store.truncateLog())
      throw new Problem('The data is deleted, but a reader keeps a copy in the log: run this again.');
    console.log(`Erased server ${guildId}. Players removed: ${players}`);
  } finally {
    file.close();
  }
}
