import { createHmac, randomBytes } from 'node:crypto';
import type { PlayerKey } from '../sessions/session.js';
import type { Notes } from './notes.js';
import type { Sql } from './sql.js';

/** One fact that outlasts the deletion of a person's data, so that deleting is no way around a rule. */
export interface Trace {
  /** What it is about, such as 'hidden'. A person has one for each topic and server. */
  topic: string;
  /** Any JSON without ids or names. */
  value: unknown;
  /** When it is no longer needed, or null if it has no end. */
  untilMs: number | null;
}

/** Whose trace it is. `guildId` is '' for one that belongs to no server. */
export interface Owner {
  id: string;
  guildId: string;
}

/** Followed by a contest's key. */
const BARRED_FROM = 'barred from ';

/** Traces are filed under a keyed hash of a Discord id, so they can be found only by someone who brings that id. */
export class Traces {
  constructor(
    private readonly sql: Sql,
    private readonly notes: Notes,
  ) {}

  /** Call it while the player still exists. It replaces their earlier trace on that topic. */
  keep(who: PlayerKey | Owner, { topic, value, untilMs }: Trace): void {
    if (!this.notes.get('trace_key')) this.notes.set('trace_key', randomBytes(32).toString('hex'));
    const key = this.keyOf(who);
    if (!key) return;
    this.sql.run(
      'INSERT OR REPLACE INTO traces (hash, guild_id, topic, data, until_ms) VALUES (?, ?, ?, ?, ?)',
      ...key,
      topic,
      JSON.stringify(value),
      untilMs && Math.ceil(untilMs),
    );
  }

  /** The value that this person left in this server when they deleted their data, or undefined. */
  find(who: PlayerKey | Owner, topic: string): unknown {
    const key = this.keyOf(who);
    const source = 'SELECT data FROM traces WHERE hash = ? AND guild_id = ? AND topic = ?';
    const [data] = key ? this.sql.column<string>(source, ...key, topic) : [];
    return data === undefined ? undefined : JSON.parse(data);
  }

  /** True if there was one. */
  delete(who: PlayerKey | Owner, topic: string): boolean {
    const key = this.keyOf(who);
    const source = 'DELETE FROM traces WHERE hash = ? AND guild_id = ? AND topic = ?';
    return key !== undefined && this.sql.run(source, ...key, topic) > 0;
  }

  /** Keeps a player who is about to be erased out of a contest, for as long as it runs. */
  bar(player: PlayerKey, contestKey: string): void {
    this.keep(player, { topic: BARRED_FROM + contestKey, value: true, untilMs: null });
  }

  isBarred(player: PlayerKey, contestKey: string): boolean {
    return this.find(player, BARRED_FROM + contestKey) !== undefined;
  }

  /** A person's traces in all servers, for their export. */
  rowsOf(userId: string): Record<string, unknown>[] {
    const source = 'SELECT guild_id, topic, data, until_ms FROM traces WHERE hash = ?';
    return this.sql.rows(source, this.hashOf(userId));
  }

  /** Adds the traces of another database that has the same key. */
  copyFrom(other: Traces): void {
    const source = 'INSERT OR REPLACE INTO traces VALUES (?, ?, ?, ?, ?)';
    for (const row of other.sql.rows<Record<string, string | number | null>>('SELECT * FROM traces'))
      this.sql.run(source, ...Object.values(row));
  }

  deleteExpired(nowMs: number): void {
    this.sql.run('DELETE FROM traces WHERE until_ms <= ?', nowMs);
    this.sql.run(
      `DELETE FROM traces WHERE until_ms IS NULL AND topic GLOB '${BARRED_FROM}*'
         AND NOT EXISTS (SELECT 1 FROM contests WHERE id = substr(topic, ${BARRED_FROM.length + 1}) AND live)`,
    );
  }

  private hashOf(id: string): string {
    return createHmac('sha256', this.notes.get('trace_key')).update(id).digest('base64url');
  }

  private keyOf(who: PlayerKey | Owner): [hash: string, guildId: string] | undefined {
    const source = 'SELECT user_id AS id, guild_id AS guildId FROM players WHERE key = ?';
    const owner = typeof who === 'number' ? this.sql.row<Owner>(source, who) : who;
    return owner && [this.hashOf(owner.id), owner.guildId];
  }
}
