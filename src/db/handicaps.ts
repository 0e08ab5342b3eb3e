import { afterGame, DAYS_AFTER_ERASURE, type Form, handicapOf } from '../games/bowling/handicap.js';
import type { PlayerKey } from '../sessions/session.js';
import { DAY_MS } from '../time.js';
import { ERASED } from './personal.js';
import type { Sql } from './sql.js';
import type { Traces } from './traces.js';

/** Each bowler's recent form, and the handicap that follows from it. */
export class Handicaps {
  constructor(
    private readonly sql: Sql,
    private readonly traces: Traces,
  ) {}

  /** Null until enough games have counted. */
  of(player: PlayerKey): number | null {
    return handicapOf(this.formOf(player));
  }

  formOf(player: PlayerKey): Form | undefined {
    const source = 'SELECT data, ceiling, raised_on AS raisedOn FROM handicaps WHERE player = ?';
    const row = this.sql.row<Omit<Form, 'scores'> & { data: string }>(source, player);
    return row && { scores: JSON.parse(row.data) as number[], ceiling: row.ceiling, raisedOn: row.raisedOn };
  }

  /** When this player's games count again after they deleted their data. 0 if they never did. */
  countsFromMs(player: PlayerKey): number {
    const [id] = this.sql.column<string>('SELECT user_id FROM players WHERE key = ?', player);
    const erasedAtMs = id && this.traces.find({ id, guildId: '' }, ERASED);
    return typeof erasedAtMs === 'number' ? erasedAtMs + DAYS_AFTER_ERASURE * DAY_MS : 0;
  }

  count(player: PlayerKey, score: number, day: string, endedAtMs: number): void {
    if (endedAtMs < this.countsFromMs(player)) return;
    const { scores, ceiling, raisedOn } = afterGame(this.formOf(player), score, day);
    const source = 'INSERT OR REPLACE INTO handicaps VALUES (?, ?, ?, ?)';
    this.sql.run(source, player, JSON.stringify(scores), ceiling, raisedOn);
  }
}
