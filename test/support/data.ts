import { join } from 'node:path';
import { makeBackup } from '../../src/host/backup.js';
import { restoreBackup } from '../../src/host/restore.js';
import type { User } from '../../src/stand-in/index.js';
import { type Alley, scratchFolder } from './alley.js';

export async function erase(alley: Alley, user: User) {
  const prompt = await alley.tap(user, await alley.type(user, 'privacy'), 'Delete my data');
  return alley.tap(user, prompt, 'Delete everything');
}

export async function exported(alley: Alley, user: User) {
  const { files } = await alley.tap(user, await alley.type(user, 'privacy'), 'Export my data');
  return JSON.parse(Buffer.from(files[0]!.data).toString());
}

export async function backUp(alley: Alley) {
  const file = join(scratchFolder(), 'backup.db');
  await makeBackup(alley.path, file);
  return file;
}

/** Stops the bot, restores, and starts it again. */
export async function restore(alley: Alley, backup: string) {
  await alley.stop();
  const restoration = restoreBackup(backup, alley.path, alley.clock.now());
  await alley.start();
  await alley.wait(1000);
  return restoration;
}
