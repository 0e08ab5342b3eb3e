import { addDays, lastDayOf, monthOf } from '../calendar.js';
import { COUNTED_GAMES, TIE_BREAK_SCALE } from '../contests/league/state.js';
import { type Lane, laneSchema } from '../games/bowling/copies.js';
import type { Result } from '../sessions/results.js';
import type { PlayerKey, Session } from '../sessions/session.js';
import type { Sql } from './sql.js';

export interface DailyAttempt {
  session: number;
  /** Null while it is being played, and for ever if it was given up. */
  score: number | null;
}

/** The daily lane's oil and attempts, and the league that is kept up from them. */
export class Daily {
  constructor(private readonly sql: Sql) {}

  /** The day's first bowler draws the oil, so there is no formula to work it out from. */
  lane(guildId: string, day: string, draw: () => Lane): Lane {
    const saved = this.drawnLane(guildId, day);
    if (saved !== undefined) return saved;
    const lane = draw();
    this.sql.run('INSERT OR REPLACE INTO daily_lanes VALUES (?, ?, ?)', guildId, day, JSON.stringify(lane));
    return lane;
  }

  /** Only a server's latest is kept. */
  drawnLane(guildId: string, day: string): Lane | undefined {
    const source = 'SELECT oil FROM daily_lanes WHERE guild_id = ? AND day = ? AND json_valid(oil)';
    const [oil] = this.sql.column<string>(source, guildId, day);
    return oil === undefined ? undefined : laneSchema.safeParse(JSON.parse(oil)).data;
  }

  hasEverOpened(guildId: string): boolean {
    return this.sql.row('SELECT 1 FROM daily_lanes WHERE guild_id = ?', guildId) !== undefined;
  }

  attempt(player: PlayerKey, day: string): DailyAttempt | undefined {
    return this.sql.row(
      'SELECT session, score FROM daily_attempts WHERE player = ? AND day = ?',
      player,
      day,
    );
  }

  begin(player: PlayerKey, day: string, guildId: string, session: number): void {
    this.sql.run('INSERT INTO daily_attempts VALUES (?, ?, ?, ?, NULL)', player, day, guildId, session);
  }

  /** Scores the attempt that a session was, if it was one. An untouched game gives the try back. */
  settle({ id, host, terms: { kind, day }, touched }: Session, result: Result | undefined): void {
    if (kind !== 'daily' || day === null) return;
    const attempt = 'WHERE player = ? AND day = ? AND session = ?';
    const score = result && !result.isAbandoned ? result.score : null;
    if (touched) this.sql.run(`UPDATE daily_attempts SET score = ? ${attempt}`, score, host, day, id);
    else this.sql.run(`DELETE FROM daily_attempts ${attempt}`, host, day, id);
    if (score !== null) this.rankInLeague(host, monthOf(day));
  }

  bowlers(guildId: string, day: string): PlayerKey[] {
    return this.sql.column('SELECT player FROM daily_attempts WHERE guild_id = ? AND day = ?', guildId, day);
  }

  /** A restored game that nobody has tapped has no clock, so it is not waited for. */
  isBeingBowled(guildId: string, firstDay: string, lastDay: string): boolean {
    const source = `SELECT 1 FROM daily_attempts AS attempts CROSS JOIN sessions ON id = session
                    WHERE attempts.guild_id = ? AND day BETWEEN ? AND ? AND score IS NULL
                      AND live AND delivery != 'unknown'`;
    return this.sql.row(source, guildId, firstDay, lastDay) !== undefined;
  }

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

  private rankInLeague(player: PlayerKey, month: string): void {
    this.sql.run(
      `INSERT OR REPLACE INTO rankings
       SELECT guild_id, 'league', ?, player, count(*), sum(score), sum(score) + max(score) / ${TIE_BREAK_SCALE}.0
       FROM (SELECT * FROM daily_attempts WHERE player = ? AND day BETWEEN ? AND ? AND score IS NOT NULL
             ORDER BY score DESC LIMIT ${COUNTED_GAMES})
       GROUP BY player`,
      month,
      player,
      `${month}-01`,
      lastDayOf(month),
    );
  }
}
