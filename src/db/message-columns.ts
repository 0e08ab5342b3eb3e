import type { Sql } from './sql.js';

/** What a message belongs to: a session's id, or a contest's key. */
export type SourceId = number | string;

/**
 * Whether Discord has confirmed this version of a message (`shown`), has yet to (`owed`), or refuses it. After
 * a restore it is `unknown`: the message may be newer than its row, so it is left alone until someone taps it.
 */
export type Delivery = 'shown' | 'owed' | 'refused' | 'unknown';

/** What sessions and contests both keep about their message. */
export interface Posted {
  /** Counts saves. */
  version: number;
  messageId: string | null;
  delivery: Delivery;
}

/** Queries on the columns that the `sessions` and `contests` tables have in common. */
export class MessageColumns<Id extends SourceId> {
  constructor(
    protected readonly sql: Sql,
    private readonly table: 'sessions' | 'contests',
  ) {}

  postedOf(id: Id): Posted | undefined {
    return this.sql.row(
      `SELECT version, message_id AS messageId, delivery FROM ${this.table} WHERE id = ?`,
      id,
    );
  }

  setMessage(id: Id, messageId: string | null): void {
    const delivery = "iif(delivery = 'unknown', delivery, 'owed')";
    this.sql.run(
      `UPDATE ${this.table} SET message_id = ?, delivery = ${delivery} WHERE id = ?`,
      messageId,
      id,
    );
  }

  /** Has no effect if the row has been saved again, or has another message, since that version was sent. */
  setDelivery(id: Id, { version, messageId, delivery }: Posted): void {
    const source = `UPDATE ${this.table} SET delivery = ? WHERE id = ? AND version = ? AND message_id = ?`;
    this.sql.run(source, delivery, id, version, messageId);
  }

  owed(): { id: Id; messageId: string }[] {
    return this.sql.rows(`SELECT id, message_id AS messageId ${this.owing}`);
  }

  owedCount(): number {
    return this.sql.row<{ count: number }>(`SELECT count(*) AS count ${this.owing}`)?.count ?? 0;
  }

  /** The live rows whose alarm is due by `timeMs`, soonest first. */
  dueBy(timeMs: number, limit = -1): Id[] {
    const source = `SELECT id FROM ${this.table} WHERE live AND wake_at_ms <= ? ORDER BY wake_at_ms LIMIT ?`;
    return this.sql.column(source, timeMs, limit);
  }

  isDue(id: Id, timeMs: number): boolean {
    return (
      this.sql.row(`SELECT 1 FROM ${this.table} WHERE id = ? AND live AND wake_at_ms <= ?`, id, timeMs) !==
      undefined
    );
  }

  nextWakeAtMs(): number {
    const source = `SELECT wake_at_ms FROM ${this.table} WHERE live ORDER BY wake_at_ms LIMIT 1`;
    return this.sql.column<number>(source)[0] ?? Number.POSITIVE_INFINITY;
  }

  /** Postpones the timer's next check of this row. The game and its message stay as they are. */
  snooze(id: Id, untilMs: number): void {
    this.sql.run(`UPDATE ${this.table} SET wake_at_ms = ? WHERE id = ?`, Math.ceil(untilMs), id);
  }

  /** The finished rows that are due for deletion. */
  prunableBy(timeMs: number, limit: number): Id[] {
    return this.sql.column(
      `SELECT id FROM ${this.table} WHERE NOT live AND wake_at_ms <= ? LIMIT ?`,
      timeMs,
      limit,
    );
  }

  delete(id: Id): void {
    this.sql.run(`DELETE FROM ${this.table} WHERE id = ?`, id);
  }

  private get owing(): string {
    return `FROM ${this.table} WHERE delivery = 'owed' AND message_id IS NOT NULL`;
  }
}
