import { type Contest, keyOf, type Title } from '../contests/contest.js';
import type { PlayerKey } from '../sessions/session.js';
import type { Sql } from './sql.js';

/** The contests that each player has won. */
export class Titles {
  constructor(private readonly sql: Sql) {}

  /** Someone who has been erased meanwhile gets none. */
  add(
    contest: Contest,
    { player, detail, kind = contest.kind, isMinor = false }: Title,
    nowMs: number,
  ): void {
    const source = 'INSERT OR IGNORE INTO titles SELECT key, ?, ?, ?, ?, ? FROM players WHERE key = ?';
    this.sql.run(
      source,
      keyOf({ kind, id: contest.id }),
      kind,
      detail,
      Math.floor(nowMs),
      Number(isMinor),
      player,
    );
  }

  /** A server's latest champions, newest first, without hidden players and minor titles. */
  latest(guildId: string, kind: string, limit: number): Title[] {
    const source = `SELECT player, detail FROM players CROSS JOIN titles ON player = key
      WHERE guild_id = ? AND is_hidden = 0 AND kind = ? AND NOT is_minor ORDER BY won_at_ms DESC LIMIT ?`;
    return this.sql.rows(source, guildId, kind, limit);
  }

  /** The details of one kind of title, newest first. */
  of(player: PlayerKey, kind: string): string[] {
    return this.sql.column(
      'SELECT detail FROM titles WHERE player = ? AND kind = ? ORDER BY won_at_ms DESC',
      player,
      kind,
    );
  }
}
