import type { Gap } from '../sessions/fair-time.js';
import type { Sql } from './sql.js';

export interface StoredOutage extends Gap {
  /** Null if it affected all shards. */
  shard: number | null;
}

/** The periods in which the bot could not receive clicks. */
export class OutageTable {
  constructor(private readonly sql: Sql) {}

  add({ fromMs, toMs, shard }: StoredOutage): void {
    this.sql.run(
      'INSERT INTO outages (from_ms, to_ms, shard) VALUES (?, ?, ?)',
      Math.floor(fromMs),
      Math.ceil(toMs),
      shard,
    );
  }

  since(timeMs: number): StoredOutage[] {
    return this.sql.rows(
      'SELECT from_ms AS fromMs, to_ms AS toMs, shard FROM outages WHERE to_ms > ?',
      timeMs,
    );
  }

  /** Shifts outages when the clock has been set back, so that none lies in the future. */
  moveBack(byMs: number, afterMs: number): void {
    const wholeMs = Math.ceil(byMs);
    this.sql.run(
      'UPDATE outages SET from_ms = from_ms - ?, to_ms = to_ms - ? WHERE to_ms > ?',
      wholeMs,
      wholeMs,
      afterMs,
    );
  }

  /** Returns the number of rows deleted. */
  deleteBefore(timeMs: number, limit: number): number {
    const source = 'DELETE FROM outages WHERE rowid IN (SELECT rowid FROM outages WHERE to_ms < ? LIMIT ?)';
    return this.sql.run(source, timeMs, limit);
  }
}
