import { addDays } from '../calendar.js';
import { measureOf } from '../contests/index.js';
import {
  GAMES_FOR_AN_AVERAGE,
  isDay,
  type Leaderboard,
  type Placing,
  type PlayerRow,
  type RankingRow,
} from '../contests/rankings.js';
import type { Result } from '../sessions/results.js';
import type { PlayerKey } from '../sessions/session.js';
import { IS_SHOWN } from './players.js';
import type { Sql } from './sql.js';

/** Days are stored under a prefix, so that the old ones are one range. */
const DAY = 'day:';

function keyOf({ guildId, kind, period }: Leaderboard): string[] {
  return [guildId, kind, isDay(period) ? DAY + period : period];
}

/** The query for a leaderboard's rows, and its values. */
function sourceOf(leaderboard: Leaderboard): [string, ...string[]] {
  const { guildId, kind, period } = leaderboard;
  const measure = measureOf(leaderboard);
  switch (measure.from) {
    case 'attempts':
      return [
        `SELECT player, 1 AS games, score AS points, score${measure.withHandicap ? ' + handicap' : ''} AS value
         FROM daily_attempts WHERE guild_id = ? AND day = ? AND value IS NOT NULL`,
        guildId,
        period,
      ];
    case 'titles':
      return [
        `SELECT player, count(*) AS games, count(*) AS points, count(*) AS value FROM titles INDEXED BY titles_by_contest
         WHERE contest > ? AND contest < ? GROUP BY player`,
        // All keys with this prefix, as a range: the full stop is the character after the dash.
        `${kind}:${guildId}-`,
        `${kind}:${guildId}.`,
      ];
    default:
      return [
        'SELECT player, games, points, value FROM rankings WHERE guild_id = ? AND kind = ? AND period = ?',
        ...keyOf(leaderboard),
      ];
  }
}

/** Hidden people are on no leaderboard, and take up no place. */
export class Rankings {
  constructor(private readonly sql: Sql) {}

  add(leaderboard: Leaderboard, result: Result): void {
    const measure = measureOf(leaderboard);
    if (measure.from !== 'results') return;
    const points = measure.pointsOf(result);
    if (points === null) return;
    if (isDay(leaderboard.period)) this.forgetDaysBefore(leaderboard);
    const { isAverage } = measure;
    this.sql.run(
      `INSERT INTO rankings VALUES (?, ?, ?, ?, 1, ?, ?) ON CONFLICT DO UPDATE SET
         games = games + 1,
         points = points + excluded.points,
         value = CASE WHEN NOT ? THEN points + excluded.points
                      WHEN games + 1 >= ? THEN (points + excluded.points) / (games + 1.0) END`,
      ...keyOf(leaderboard),
      result.player,
      points,
      isAverage ? null : points,
      Number(isAverage),
      GAMES_FOR_AN_AVERAGE,
    );
  }

  /** Replaces a player's row. Someone who has been erased meanwhile gets none. */
  set({ leaderboard, player, games, points, value }: RankingRow): void {
    if (isDay(leaderboard.period)) this.forgetDaysBefore(leaderboard);
    const source = 'INSERT OR REPLACE INTO rankings SELECT ?, ?, ?, key, ?, ?, ? FROM players WHERE key = ?';
    this.sql.run(source, ...keyOf(leaderboard), games, points, value, player);
  }

  /** Fixes the places for good. Whoever is hidden now gets none, even if they are shown again later. */
  close(leaderboard: Leaderboard): void {
    const key = keyOf(leaderboard);
    const rows = 'guild_id = ? AND kind = ? AND period = ?';
    this.sql.run(
      `UPDATE rankings SET value = NULL WHERE ${rows} AND NOT ${IS_SHOWN}`,
      ...key,
      leaderboard.guildId,
    );
    this.sql.run(
      `INSERT OR IGNORE INTO final_places
       SELECT guild_id, kind, period, value, rank() OVER (ORDER BY value DESC) FROM rankings
       WHERE ${rows} AND value IS NOT NULL`,
      ...key,
    );
  }

  rowOf(leaderboard: Leaderboard, player: PlayerKey): PlayerRow | undefined {
    return this.select<PlayerRow>('*', leaderboard, 'player = ?', player)[0];
  }

  /** The row that `set` wrote, even if its player is hidden. */
  storedRowOf(leaderboard: Leaderboard, player: PlayerKey): PlayerRow | undefined {
    const [rows, ...key] = sourceOf(leaderboard);
    return this.sql.row(`SELECT * FROM (${rows}) WHERE player = ?`, ...key, player);
  }

  /** The nearest player who is ahead of this value. */
  nextAbove(leaderboard: Leaderboard, value: number): PlayerRow | undefined {
    return this.select<PlayerRow>('*', leaderboard, 'value > ? ORDER BY value LIMIT 1', value)[0];
  }

  /** Equal values share a place. */
  placeOf(leaderboard: Leaderboard, value: number): number {
    return this.finalPlaceOf(leaderboard, value) ?? this.countAbove(leaderboard, value) + 1;
  }

  size(leaderboard: Leaderboard): number {
    return this.countAbove(leaderboard, -1);
  }

  /** A page of those who are ranked, each with their place. */
  placings(leaderboard: Leaderboard, offset: number, limit: number): Placing[] {
    const order = 'value IS NOT NULL ORDER BY value DESC, games, player LIMIT ? OFFSET ?';
    let place = 0;
    return this.select<Omit<Placing, 'place'>>('*', leaderboard, order, limit, offset).map(
      (row, index, rows) => {
        if (index === 0) place = this.placeOf(leaderboard, row.value);
        else if (row.value !== rows[index - 1]?.value)
          place = this.finalPlaceOf(leaderboard, row.value) ?? offset + index + 1;
        return { ...row, place };
      },
    );
  }

  private finalPlaceOf(leaderboard: Leaderboard, value: number): number | undefined {
    const source =
      'SELECT place FROM final_places WHERE guild_id = ? AND kind = ? AND period = ? AND value = ?';
    return this.sql.column<number>(source, ...keyOf(leaderboard), value)[0];
  }

  private countAbove(leaderboard: Leaderboard, value: number): number {
    return (
      this.select<{ count: number }>('count(*) AS count', leaderboard, 'value > ?', value)[0]?.count ?? 0
    );
  }

  private select<Row>(
    columns: string,
    leaderboard: Leaderboard,
    condition: string,
    ...values: number[]
  ): Row[] {
    const [rows, ...key] = sourceOf(leaderboard);
    const source = `SELECT ${columns} FROM (${rows}) WHERE ${IS_SHOWN} AND ${condition}`;
    return this.sql.rows(source, ...key, leaderboard.guildId, ...values);
  }

  /** The day before stays, since it is still today for a game that began in another time zone. */
  private forgetDaysBefore({ guildId, kind, period }: Leaderboard): void {
    const source = 'DELETE FROM rankings WHERE guild_id = ? AND kind = ? AND period > ? AND period < ?';
    this.sql.run(source, guildId, kind, DAY, DAY + addDays(period, -1));
  }
}
