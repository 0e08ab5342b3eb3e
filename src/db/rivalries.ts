import type { Kind } from '../games/index.js';
import type { Rivalry } from '../sessions/results.js';
import type { PlayerKey } from '../sessions/session.js';
import type { Sql } from './sql.js';

/** The lifetime score between each two people who have played one against one. */
export class Rivalries {
  constructor(private readonly sql: Sql) {}

  add(winner: PlayerKey, loser: PlayerKey, kind: Kind): void {
    const source = `INSERT INTO rivalries VALUES (?, ?, ?, ?, ?)
      ON CONFLICT DO UPDATE SET wins = wins + excluded.wins, losses = losses + excluded.losses`;
    this.sql.run(source, winner, loser, kind, 1, 0);
    this.sql.run(source, loser, winner, kind, 0, 1);
  }

  /** From the side of `player`. Undefined until one has beaten the other. */
  between(player: PlayerKey, rival: PlayerKey, kind: Kind): Rivalry | undefined {
    const source = 'SELECT wins, losses FROM rivalries WHERE player = ? AND rival = ? AND kind = ?';
    return this.sql.row(source, player, rival, kind);
  }

  /** Over all games: the visible rival with whom wins have most often gone both ways. */
  closestTo(player: PlayerKey): (Rivalry & { rival: PlayerKey }) | undefined {
    return this.sql.row(
      `SELECT rival, sum(wins) AS wins, sum(losses) AS losses FROM rivalries CROSS JOIN players ON key = rival
       WHERE player = ? AND NOT is_hidden GROUP BY rival
       ORDER BY min(sum(wins), sum(losses)) DESC, abs(sum(wins) - sum(losses)), rival LIMIT 1`,
      player,
    );
  }
}
