import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { hasDatabase } from '../db/file.js';
import {
  loadEnvironment,
  refuseUnusableProxy,
  requireToken,
  type Settings,
  settingsFrom,
  settingsPath,
} from '../host/config.js';
import { createLog, standardOutput } from '../host/log.js';

const NO_TOKEN = `DISCORD_TOKEN is not set, so this is the playground, not Discord. To connect to Discord:
  1. Make an application at https://discord.com/developers/applications
  2. On its Bot page, use Reset Token and copy the token.
  3. Put DISCORD_TOKEN=your-token in the file ${settingsPath()}, and start again.
`;

/** Printed at every start, so that a host notices when a wrong folder or a wiped disk gave the bot a new database. */
function pathsInUse({ DATABASE_PATH: path }: Settings): string[] {
  const absent = existsSync(settingsPath()) ? '' : ' (not found, so only the environment is used)';
  const fresh = hasDatabase(path)
    ? ''
    : ' (new: if you expected earlier games, check DATABASE_PATH and that this disk outlasts a deploy)';
  return [`Settings file: ${settingsPath()}${absent}`, `Database: ${resolve(path)}${fresh}`];
}

export async function start(): Promise<void> {
  const environment = loadEnvironment(process.env);
  const settings = settingsFrom(environment);
  if (!environment.DISCORD_TOKEN && !environment.TOKEN_HINT && environment.NODE_ENV !== 'production') {
    console.log(NO_TOKEN);
    return (await import('./playground.js')).playground();
  }
  const token = requireToken(environment);
  refuseUnusableProxy(settings);
  const log = createLog(settings.LOG_LEVEL, await standardOutput());
  const always = log.child({}, { level: 'info' });
  const announce = (line: string): void => always.info(line);
  pathsInUse(settings).forEach(announce);
  // Loaded last, so that a mistake in the settings is reported without waiting for discord.js.
  const { serve } = await import('./serve.js');
  await serve({ token, settings, log, announce });
}
