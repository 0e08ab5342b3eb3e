import { existsSync, rmSync } from 'node:fs';
import { format, parse } from 'node:path';
import { loadEnvironment, type Settings, settingsFrom } from '../host/config.js';
import { portProblem } from '../host/health.js';
import { createLog, standardOutput } from '../host/log.js';
import { servePlayground } from '../playground/server.js';
import { startStandIn } from '../stand-in/index.js';
import { serve } from './serve.js';

/** The real bot, with nothing that could reach the real Discord or the real database. */
function sandboxed(settings: Settings, apiUrl: string): Settings {
  const { dir, name } = parse(settings.DATABASE_PATH);
  return {
    ...settings,
    DATABASE_PATH: format({ dir, base: `${name}.playground.db` }),
    DISCORD_API_URL: apiUrl,
    DISCORD_GUILD_ID: undefined,
    HEALTH_PORT: undefined,
    PORT: undefined,
    BACKUP_DIR: undefined,
    HTTPS_PROXY: undefined,
    HTTP_PROXY: undefined,
    SHARD_COUNT: undefined,
  };
}

/** Where the channel's messages are saved. They are deleted with the database, as their buttons would be dead. */
function messagesFolder(databasePath: string): string {
  const folder = databasePath.replace(/db$/, 'messages');
  if (!existsSync(databasePath) && existsSync(folder)) rmSync(folder, { recursive: true });
  return folder;
}

export async function playground(): Promise<void> {
  const settings = settingsFrom(loadEnvironment(process.env));
  const log = createLog(settings.LOG_LEVEL === 'info' ? 'warn' : settings.LOG_LEVEL, await standardOutput());
  const standIn = await startStandIn({ botName: 'Skunk Alley', history: 0, messagesPerChannel: 200 });
  const own = sandboxed(settings, standIn.apiUrl);
  const archive = { folder: messagesFolder(own.DATABASE_PATH), warn: (line: string) => log.warn(line) };
  const port = settings.PLAYGROUND_PORT;
  const { url } = await servePlayground({ standIn, port, archive }).catch((error: unknown) => {
    throw portProblem(error, 'PLAYGROUND_PORT', port);
  });
  const deps = {
    token: standIn.token,
    settings: own,
    log,
    announce: () => {},
    ignoresProxy: true,
  };
  await serve(deps, () => console.log(`The playground is at ${url} (Ctrl+C stops it)`));
}
