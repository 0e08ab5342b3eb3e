import { realpathSync } from 'node:fs';
import { deleteOldSafetyCopies } from '../db/backups.js';
import { hasDatabase, openExclusive, requireUndamaged } from '../db/file.js';
import { type Store, storeOn } from '../db/store.js';
import type { Log, Meter } from '../runtime/ports.js';
import { type Cancel, every, type HostClock } from '../runtime/system.js';
import { HOUR_MS } from '../time.js';
import { lastBackup } from './backup.js';
import type { Settings } from './config.js';
import { keepDailyBackups } from './daily-backups.js';
import { serveHealth } from './health.js';
import type { Metrics } from './metrics.js';

export interface OperationsDeps {
  settings: Settings;
  log: Log;
  clock: HostClock;
  /** Whether clicks can arrive. */
  isUp(): boolean;
}

export interface Operations {
  store: Store;
  meter?: Meter;
}

function keepTidy({ settings, clock, log }: OperationsDeps): Cancel {
  const tidy = (): void => {
    try {
      // If the database is a link, a restore keeps its copy beside the file itself.
      for (const path of [settings.DATABASE_PATH, realpathSync(settings.DATABASE_PATH)])
        deleteOldSafetyCopies(path, clock.now());
    } catch (error) {
      log.warn({ error }, 'Old copies of the database could not be deleted');
    }
  };
  tidy();
  return every(clock, HOUR_MS, tidy);
}

/** Never on PORT, which platforms open to the internet. Without them, nothing is loaded or counted. */
async function metricsFor(deps: OperationsDeps, store: Store): Promise<Metrics | undefined> {
  if (!deps.settings.HEALTH_PORT) return undefined;
  return (await import('./metrics.js')).createMetrics({
    isUp: () => deps.isUp(),
    owedBoards: () => store.sessions.owedCount(),
    outboxMessages: () => store.outbox.count(),
    lastBackupAtMs: () => lastBackup(deps.settings.DATABASE_PATH)?.atMs,
  });
}

/** The operator's side of a running bot: its database file, its backups, and the port that reports on it. */
export async function startOperations(
  deps: OperationsDeps,
  onStop: (cleanUp: () => unknown) => void,
): Promise<Operations> {
  const { settings, clock, log } = deps;
  const { DATABASE_PATH: databasePath, BACKUP_DIR: folder, BACKUP_KEEP: keep } = settings;
  const isDatabaseNew = !hasDatabase(databasePath);
  if (!isDatabaseNew) requireUndamaged(databasePath);
  const file = openExclusive(databasePath);
  onStop(file.close);
  const store = storeOn(file.database);
  onStop(keepTidy(deps));
  const metrics = await metricsFor(deps, store);
  onStop(await serveHealth(settings, () => deps.isUp(), metrics));
  if (folder) onStop(keepDailyBackups({ databasePath, folder, keep, isDatabaseNew }, clock, log));
  return { store, meter: metrics?.meter };
}
