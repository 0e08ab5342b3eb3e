import { BrokenSession } from '../db/sessions.js';
import { storageFault } from '../db/sql.js';
import type { Store } from '../db/store.js';
import type { Random } from '../games/random.js';
import { Refusal } from '../sessions/message.js';
import type { Moment } from '../sessions/session.js';
import type { Pace } from './limits.js';
import type { Log } from './ports.js';
import { type Clock, sleep } from './system.js';
import { type Changes, Transaction } from './transaction.js';

/** Retries while an operator's command holds the write lock, and still leaves time to answer. */
const BUSY_WAITS_MS = [50, 150, 300, 500];

export type Job<Result> = (transaction: Transaction) => Result;

interface Waiting {
  /** Runs the job, and returns the callback to call once it is on disk. */
  write: () => () => void;
  reject: (error: unknown) => void;
}

export interface CommitterDeps {
  store: Store;
  clock: Clock;
  random: Random;
  turnMs: number;
  log: Log;
}

/**
 * Runs every transaction, and publishes each once it is on disk. They are synchronous, so nothing can come
 * between a read and its write. Jobs that arrive in one turn of the event loop share one sync to disk,
 * which makes a backlog cheaper.
 */
export class Committer {
  private waiting: Waiting[] = [];

  constructor(
    private readonly deps: CommitterDeps & { pace: Pace },
    private readonly publish: (changes: Changes) => void,
  ) {}

  /** `first` gets the result before it is published, so that a click's answer can itself be the edit of its board. */
  async commit<Result>(job: Job<Result>, first?: (result: Result) => void): Promise<Result> {
    for (const waitMs of BUSY_WAITS_MS) {
      try {
        return await this.enqueue(job, first);
      } catch (error) {
        if (storageFault(error) !== 'busy') throw error;
        await sleep(this.deps.clock, waitMs);
      }
    }
    return await this.enqueue(job, first);
  }

  private enqueue<Result>(job: Job<Result>, first?: (result: Result) => void): Promise<Result> {
    return new Promise((resolve, reject) => {
      const write = (): (() => void) => {
        const { result, changes } = this.run(job);
        return () => {
          first?.(result);
          this.publish(changes);
          resolve(result);
        };
      };
      if (this.waiting.push({ write, reject }) === 1) setImmediate(() => this.flush());
    });
  }

  private run<Result>(job: Job<Result>): { result: Result; changes: Changes } {
    const { store, clock, random, turnMs, pace, log } = this.deps;
    const recall: Moment['recall'] = (player, game) => store.players.recall(player, game);
    const handicapOf: Moment['handicapOf'] = (player) => store.handicaps.of(player);
    const transaction = new Transaction(
      store,
      { nowMs: clock.now(), turnMs, random, recall, handicapOf },
      pace,
    );
    try {
      return { result: store.transaction(() => job(transaction)), changes: transaction.changes };
    } catch (error) {
      if (!(error instanceof BrokenSession)) throw error;
      store.transaction(() => {
        store.endings.owe(error.sessionId);
        store.sessions.setAside(error.sessionId);
      });
      log.error({ session: error.sessionId, error: error.cause }, 'A game was moved to the set_aside table');
      const { result, changes } = this.run(job);
      return { result, changes: { ...changes, hasEndings: true } };
    }
  }

  private flush(): void {
    const batch = this.waiting;
    this.waiting = [];
    const callAll = (callbacks: readonly (() => void)[]): void => {
      for (const callback of callbacks) callback();
    };
    const together = batch.length > 1 && this.together(batch);
    if (together) this.deps.store.snapshot(() => callAll(together));
    else callAll(batch.map((one) => attempt(one, () => true)));
  }

  /** Runs a batch in one transaction. On any error but a refusal it writes nothing and returns null. */
  private together(batch: readonly Waiting[]): (() => void)[] | null {
    try {
      return this.deps.store.transaction(() =>
        batch.map((one) => attempt(one, (error) => error instanceof Refusal)),
      );
    } catch {
      return null;
    }
  }
}

function attempt({ write, reject }: Waiting, isExpected: (error: unknown) => boolean): () => void {
  try {
    return write();
  } catch (error) {
    if (!isExpected(error)) throw error;
    return () => reject(error);
  }
}
