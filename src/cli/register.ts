import { hasDatabase, openShared, reading } from '../db/file.js';
import { commandGuildIn, storeOn } from '../db/store.js';
import { type Application, fetchApplication } from '../discord/application.js';
import { type Change, describeChange, pendingChanges, register } from '../discord/registration.js';
import { restOptions } from '../discord/rest.js';
import {
  loadEnvironment,
  refuseUnusableProxy,
  requireToken,
  type Settings,
  settingsFrom,
} from '../host/config.js';

/** Changes nothing, at Discord or on disk. */
export function plannedChanges(application: Application, settings: Settings): Promise<Change[]> {
  const path = settings.DATABASE_PATH;
  const formerGuildId = hasDatabase(path) ? reading(path, commandGuildIn) : null;
  return pendingChanges(application, settings.DISCORD_GUILD_ID ?? null, formerGuildId);
}

async function madeChanges(application: Application, settings: Settings): Promise<Change[]> {
  const file = openShared(settings.DATABASE_PATH);
  try {
    return await register(application, settings.DISCORD_GUILD_ID ?? null, storeOn(file.database));
  } finally {
    file.close();
  }
}

export async function registerCommands(isDryRun: boolean): Promise<void> {
  const environment = loadEnvironment(process.env);
  const settings = settingsFrom(environment);
  refuseUnusableProxy(settings);
  const application = await fetchApplication(requireToken(environment), restOptions(settings));
  const changes = await (isDryRun ? plannedChanges : madeChanges)(application, settings);
  if (changes.length === 0) console.log('The commands are up to date.');
  for (const change of changes) console.log(`${isDryRun ? 'Would' : 'Done:'} ${describeChange(change)}.`);
}
