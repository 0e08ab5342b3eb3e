import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { join, parse, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { addDays, dayOf, endOfDayMs } from '../calendar.js';
import { reasonOf } from '../problem.js';
import type { Log } from '../runtime/ports.js';
import type { Cancel, HostClock } from '../runtime/system.js';
import { DAY_MS, HOUR_MS } from '../time.js';

const BACKUP_PROCESS = fileURLToPath(new URL('backup-process.js', import.meta.url));
/** The database's name, the day, and what marks a copy that was interrupted. */
const DAILY_FILE = /^(.*)\.daily-(\d{4}-\d\d-\d\d)\.db(\.\d+\.partial(?:-\w+)?)?$/;

export interface BackupPlan {
  databasePath: string;
  folder: string;
  keep: number;
  isDatabaseNew: boolean;
}

function copyInChildProcess(databasePath: string, target: string, signal: AbortSignal): Promise<void> {
  return new Promise((done, reject) => {
    execFile(process.execPath, [BACKUP_PROCESS, databasePath, target], { signal }, (error, _, stderr) => {
      if (error) reject(new Error(stderr.trim() || error.message));
      else done();
    });
  });
}

/**
 * Deletes this database's unfinished copies, and its backups that `isKept` turns down. The newest backup always
 * stays: while new ones fail, it may be the only good copy that is left.
 */
async function prune(
  { databasePath, folder }: BackupPlan,
  today: string,
  isKept: (day: string, newerCount: number) => boolean,
): Promise<void> {
  if (!existsSync(folder)) return;
  const newerDays: string[] = [];
  for (const name of (await readdir(folder)).sort().reverse()) {
    const [, owner, day = '', partial] = DAILY_FILE.exec(name) ?? [];
    if (owner !== parse(databasePath).name) continue;
    // A date in the future comes from a wrong clock, and does not make a backup newer.
    const isNewest = newerDays.every((newer) => newer > today);
    if (!partial && (isNewest || isKept(day, newerDays.length))) newerDays.push(day);
    else await rm(join(folder, name), { force: true });
  }
}

/** One backup for each UTC day on which the bot runs. One that fails is tried again every hour. */
export function keepDailyBackups(plan: BackupPlan, clock: HostClock, log: Log): Cancel {
  const { databasePath, folder, keep } = plan;
  const stopping = new AbortController();
  // A new database may mean that the old one was lost, and its operator needs time to restore it.
  const spareUntilMs = plan.isDatabaseNew ? clock.now() + DAY_MS : 0;
  let cancel: Cancel = () => {};

  const backUp = async (today: string): Promise<void> => {
    const target = resolve(folder, `${parse(databasePath).name}.daily-${today}.db`);
    if (existsSync(target)) return;
    await copyInChildProcess(databasePath, target, stopping.signal);
    log.info({}, `Backed up to ${target}`);
  };
  /** Also after a failed backup, since players are promised how long deleted data lasts. */
  const expire = (today: string): Promise<void> =>
    prune(plan, today, (day, newerCount) =>
      clock.now() < spareUntilMs ? newerCount <= keep : day > addDays(today, -keep),
    );
  const report = (what: string) => (error: unknown) => {
    if (!stopping.signal.aborted) log.error({}, `${what}: ${reasonOf(error)}`);
  };
  const round = async (): Promise<void> => {
    const today = dayOf(clock.now());
    await backUp(today).catch(report('The daily backup failed, and is tried again within an hour'));
    if (stopping.signal.aborted) return;
    await expire(today).catch(report('Old backups could not be deleted'));
    if (stopping.signal.aborted) return;
    cancel = clock.after(Math.min(HOUR_MS, endOfDayMs(today) - clock.now()), () => void round());
  };

  void round();
  return () => {
    stopping.abort();
    cancel();
  };
}
