import type { Place } from '../sessions/session.js';
import type { SourceId } from './message-columns.js';
import { guildKey, type Sql } from './sql.js';

/** A new message that has yet to be sent. It is worded when it is sent, so it holds no names. */
export interface Letter {
  id: number;
  sourceId: SourceId;
  place: Place;
  /** What its source has to announce, or null for the source's own board or card. */
  news: unknown;
}

type Row = Omit<Letter, 'place' | 'news'> & { guildId: string; botCanWrite: number; news: string };

export class OutboxTable {
  constructor(private readonly sql: Sql) {}

  /** Ids are timestamps, so they stay unique after a restore: Discord uses them as nonces to drop duplicates. */
  add({ sourceId, place, news }: Omit<Letter, 'id'>, nowMs: number): void {
    const isOwed = "SELECT 1 FROM outbox WHERE channel_id = ? AND source_id = ? AND news = 'null'";
    if (news === null && this.sql.row(isOwed, place.channelId, sourceId)) return;
    this.sql.run(
      `INSERT INTO outbox (id, channel_id, guild_id, bot_can_write, source_id, news) VALUES
         (max(?, coalesce((SELECT seq + 1 FROM sqlite_sequence WHERE name = 'outbox'), 0)), ?, ?, ?, ?, ?)`,
      Math.floor(nowMs),
      place.channelId,
      guildKey(place.guildId),
      Number(place.botCanWrite),
      sourceId,
      JSON.stringify(news),
    );
  }

  /** The oldest message that is waiting for this channel. */
  next(channelId: string): Letter | undefined {
    const row = this.sql.row<Row>(
      `SELECT id, source_id AS sourceId, guild_id AS guildId, bot_can_write AS botCanWrite, news
       FROM outbox WHERE channel_id = ? ORDER BY id LIMIT 1`,
      channelId,
    );
    if (!row) return undefined;
    const place = { channelId, guildId: row.guildId || null, botCanWrite: row.botCanWrite === 1 };
    return { id: row.id, sourceId: row.sourceId, place, news: JSON.parse(row.news) };
  }

  channels(): string[] {
    return this.sql.column('SELECT DISTINCT channel_id FROM outbox');
  }

  count(): number {
    return this.sql.column<number>('SELECT count(*) FROM outbox')[0] ?? 0;
  }

  delete(id: number): void {
    this.sql.run('DELETE FROM outbox WHERE id = ?', id);
  }

  /** Returns the number of rows deleted. */
  deleteOlderThan(timeMs: number, limit: number): number {
    return this.sql.run(
      'DELETE FROM outbox WHERE id IN (SELECT id FROM outbox WHERE id < ? LIMIT ?)',
      timeMs,
      limit,
    );
  }
}
