import type { Store } from '../db/store.js';
import { FINISHED_LIFE_DAYS, IDLE_LIFE_DAYS } from '../sessions/durations.js';
import { DAY_MS, MINUTE_MS, SECOND_MS } from '../time.js';
import type { Committer } from './committer.js';
import { continueErasures } from './erasure.js';
import type { Log } from './ports.js';
import type { Cancel, Clock } from './system.js';
import type { Tasks } from './tasks.js';
import type { Transaction } from './transaction.js';

/** A batch takes a few milliseconds, and the pause after it lets clicks and alarms through. */
const BATCH_SIZE = 25;
const PAUSE_MS = 25;
const INTERVAL_MS = MINUTE_MS;
/** How many players are checked in each interval for whether anything still mentions them. */
const PLAYERS_PER_SWEEP = 2000;
/** Rewriting the players table blocks the bot for a moment, so the erasures within this time share one rewrite. */
const WIPE_DELAY_MS = 2 * SECOND_MS;

interface Deps {
  store: Store;
  committer: Committer;
  clock: Clock;
  tasks: Tasks;
  log: Log;
}

/** Deletes one batch of expired rows. True if there may be more. */
function prune({ store, moment: { nowMs } }: Transaction): boolean {
  const { sessions, contests } = store;
  const oldSessions = sessions.prunableBy(nowMs, BATCH_SIZE);
  const oldContests = contests.prunableBy(nowMs, BATCH_SIZE);
  for (const id of oldSessions) sessions.delete(id);
  for (const key of oldContests) contests.delete(key);
  store.traces.deleteExpired(nowMs);
  const counts = [
    oldSessions.length,
    oldContests.length,
    store.outbox.deleteOlderThan(nowMs - IDLE_LIFE_DAYS * DAY_MS, BATCH_SIZE),
    store.outages.deleteBefore(nowMs - FINISHED_LIFE_DAYS * DAY_MS, BATCH_SIZE),
    store.rankedWins.deleteBefore(nowMs, BATCH_SIZE),
  ];
  return counts.includes(BATCH_SIZE);
}

/** Background work: deletes expired rows, finishes erasures, and wipes erased data from the disk. */
export class Housekeeping {
  private isStopped = false;
  private cancelTidy?: Cancel;
  private cancelWipe?: Cancel;
  private owesWipe = false;
  private sweptToKey = 0;

  constructor(
    private readonly deps: Deps,
    private readonly sweepMemory: () => void,
  ) {
    // The last run may have been killed in the middle of an erasure.
    this.wipe();
    this.tidyAfter(deps.store.personal.hasErasures ? PAUSE_MS : INTERVAL_MS);
  }

  /** A wipe that is waiting is done now, or the data would stay on disk until the next start. */
  stop(): void {
    this.isStopped = true;
    this.cancelTidy?.();
    if (this.owesWipe) this.wipe();
  }

  /** Call it after each commit that erased personal data. */
  afterErasure(): void {
    this.owesWipe = true;
    if (this.isStopped) return;
    this.cancelWipe ??= this.deps.clock.after(WIPE_DELAY_MS, () => this.wipe());
    if (this.deps.store.personal.hasErasures) this.tidyAfter(PAUSE_MS);
  }

  /** Deleted rows leave copies in the players table's pages and in the write-ahead log. This removes both. */
  private wipe(): void {
    const { store, log } = this.deps;
    this.cancelWipe?.();
    this.cancelWipe = undefined;
    try {
      if (store.personal.owesRewrite) store.transaction(() => store.personal.rewritePlayers());
      this.owesWipe = !store.truncateLog();
    } catch (error) {
      this.owesWipe = true;
      log.warn({ error }, 'Erased data could not be wiped from the disk; trying again in a minute');
    }
  }

  private tidyAfter(delayMs: number): void {
    this.cancelTidy?.();
    this.cancelTidy = this.deps.clock.after(delayMs, () => this.deps.tasks.run(this.tidy()));
  }

  private async tidy(): Promise<void> {
    const batch = (transaction: Transaction): boolean => {
      if (continueErasures(transaction) || prune(transaction)) return true;
      this.sweptToKey = transaction.store.players.forgetUnused(this.sweptToKey, PLAYERS_PER_SWEEP);
      return false;
    };
    const hasMore = await this.deps.committer.commit(batch).catch((error: unknown) => {
      this.deps.log.debug({ error }, 'Old games could not be deleted');
      return false;
    });
    if (this.isStopped) return;
    this.tidyAfter(hasMore ? PAUSE_MS : INTERVAL_MS);
    if (hasMore) return;
    this.sweepMemory();
    // Retry a wipe that failed.
    if (this.owesWipe && !this.cancelWipe) this.wipe();
  }
}
