import { addDays } from '../calendar.js';
import { type Lane, laneSchema } from '../games/bowling/copies.js';
import type { Result } from '../sessions/results.js';
import type { PlayerKey, Session } from '../sessions/session.js';
import type { Sql } from './sql.js';

export interface Attempt {
  session: number;
  /** Null while it is being played, and for ever if it was given up. */
  score: number | null;
  /** As it was when the game began. */
  handicap: number | null;
}

/** Each server's latest daily lane. */
export class Lanes {
  constructor(private readonly sql: Sql) {}

  of(guildId: string, day: string): Lane | undefined {
    const source = 'SELECT oil FROM daily_lanes WHERE guild_id = ? AND day = ? AND json_valid(oil)';
    const [oil] = this.sql.column<string>(source, guildId, day);
    return oil === undefined ? undefined : laneSchema.safeParse(JSON.parse(oil)).data;
  }

  set(guildId: string, day: string, lane: Lane): void {
    this.sql.run('INSERT OR REPLACE INTO daily_lanes VALUES (?, ?, ?)', guildId, day, JSON.stringify(lane));
  }

  hasAny(guildId: string): boolean {
    return this.sql.row('SELECT 1 FROM daily_lanes WHERE guild_id = ?', guildId) !== undefined;
  }
}

/** Each player's one try at each day's lane. */
export class Attempts {
  constructor(private readonly sql: Sql) {}

  of(player: PlayerKey, day: string): Attempt | undefined {
    const source = 'SELECT session, score, handicap FROM daily_attempts WHERE player = ? AND day = ?';
    return this.sql.row(source, player, day);
  }

  begin(
    player: PlayerKey,
    day: string,
    guildId: string,
    { session, handicap }: Omit<Attempt, 'score'>,
  ): void {
    this.sql.run(
      'INSERT INTO daily_attempts VALUES (?, ?, ?, ?, NULL, ?)',
      player,
      day,
      guildId,
      session,
      handicap,
    );
  }

  /** Scores the attempt that a session was, if it was one. An untouched game gives the try back. */
  settle({ id, host, terms: { day }, touched }: Session, result: Result | undefined): void {
    if (day === null) return;
    const attempt = 'WHERE player = ? AND day = ? AND session = ?';
    const score = result && !result.isAbandoned ? result.score : null;
    if (touched) this.sql.run(`UPDATE daily_attempts SET score = ? ${attempt}`, score, host, day, id);
    else this.sql.run(`DELETE FROM daily_attempts ${attempt}`, host, day, id);
  }

  /** Everyone who began a game that day, including hidden players. */
  playersOn(guildId: string, day: string): PlayerKey[] {
    return this.sql.column('SELECT player FROM daily_attempts WHERE guild_id = ? AND day = ?', guildId, day);
  }

  scoresOf(
    player: PlayerKey,
    firstDay: string,
    lastDay: string,
  ): { score: number; handicap: number | null }[] {
    const source =
      'SELECT score, handicap FROM daily_attempts WHERE player = ? AND day BETWEEN ? AND ? AND score IS NOT NULL';
    return this.sql.rows(source, player, firstDay, lastDay);
  }

  /**
   * Whether a game of these days is still running, or has ended without its contest hearing of it yet. A restored
   * game that nobody has tapped has no clock, so it is not waited for.
   */
  hasUnfinished(guildId: string, firstDay: string, lastDay: string): boolean {
    const source = `SELECT 1 FROM daily_attempts AS attempts CROSS JOIN sessions ON id = attempts.session
                    WHERE attempts.guild_id = ? AND day BETWEEN ? AND ?
                      AND (live AND delivery != 'unknown' OR id IN (SELECT session FROM owed_endings))`;
    return this.sql.row(source, guildId, firstDay, lastDay) !== undefined;
  }

  /** The days with a score up to `day`, latest first. They are read lazily. */
  daysOfPlayer(player: PlayerKey, day: string): Iterable<string> {
    return this.daysScored('player', player, day);
  }

  daysOfServer(guildId: string, day: string): Iterable<string> {
    return this.daysScored('guild_id', guildId, day);
  }

  private *daysScored(
    column: 'player' | 'guild_id',
    value: number | string,
    upTo: string,
  ): Generator<string> {
    const source = `SELECT day FROM daily_attempts WHERE ${column} = ? AND day < ? AND score IS NOT NULL
                    ORDER BY day DESC LIMIT 1`;
    const before = (day: string): string | undefined => this.sql.column<string>(source, value, day)[0];
    for (let day = before(addDays(upTo, 1)); day !== undefined; day = before(day)) yield day;
  }
}
