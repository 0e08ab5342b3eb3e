import type { Sql } from './sql.js';

export interface OwedEnding {
  sessionId: number;
  contestKey: string;
}

/** A queue of the sessions that have ended, and whose contests have not been told yet. */
export class Endings {
  constructor(private readonly sql: Sql) {}

  /** Queues a session that belongs to a contest. Call it before the row is saved as finished, or deleted. */
  owe(sessionId: number): void {
    const source = `INSERT OR IGNORE INTO owed_endings (session, contest_key, guild_id, due_at_ms)
                    SELECT id, contest_key, guild_id, 0 FROM sessions WHERE id = ? AND live AND contest_key IS NOT NULL`;
    this.sql.run(source, sessionId);
  }

  dueBy(timeMs: number, limit: number): OwedEnding[] {
    const source =
      'SELECT session AS sessionId, contest_key AS contestKey FROM owed_endings WHERE due_at_ms <= ? ORDER BY due_at_ms LIMIT ?';
    return this.sql.rows(source, timeMs, limit);
  }

  nextDueAtMs(): number {
    return (
      this.sql.column<number | null>('SELECT min(due_at_ms) FROM owed_endings')[0] ?? Number.POSITIVE_INFINITY
    );
  }

  postpone(sessionId: number, untilMs: number): void {
    this.sql.run('UPDATE owed_endings SET due_at_ms = ? WHERE session = ?', Math.ceil(untilMs), sessionId);
  }

  /** Takes a session off the queue. False if it was not there. */
  settle(sessionId: number): boolean {
    return this.sql.run('DELETE FROM owed_endings WHERE session = ?', sessionId) > 0;
  }
}
