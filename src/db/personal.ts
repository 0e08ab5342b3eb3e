import type { PlayerKey } from '../sessions/session.js';
import { DAY_MS } from '../time.js';
import type { Notes } from './notes.js';
import { ERASED_RIVAL } from './ranked-wins.js';
import type { Sql } from './sql.js';
import type { Traces } from './traces.js';

/**
 * Every table with a `player` column, and the columns to export from it. All of them are erased. Those with
 * null only link players to games, which the export describes separately. A test checks this against the schema.
 */
export const TABLES_BY_PLAYER: Record<string, string | null> = {
  results: 'kind, session, ended_at_ms, company, outcome, reason, score, match_id',
  totals: `kind, company, wins, losses, streak, best_streak, finished, abandoned, points, high,
           racks, strikes, leaves, spares`,
  handicaps: 'data, ceiling, raised_on',
  rivalries: 'kind, wins, losses',
  rankings: 'kind, period, games, points, value',
  ranked_wins: 'kind, wins, until_ms',
  titles: 'kind, detail, won_at_ms, is_minor',
  daily_attempts: 'day, session, score, handicap',
  memories: 'game, data',
  seatings: null,
  entrants: null,
};

/** Every table with a `guild_id` column but no `player`. */
export const TABLES_BY_GUILD = [
  'sessions',
  'set_aside',
  'contests',
  'owed_endings',
  'outbox',
  'daily_lanes',
  'final_places',
  'server_settings',
  'traces',
];

/** The topic of the trace that keeps a hidden player hidden if they delete their data and come back. */
export const HIDDEN = 'hidden';
/** The topic of the trace that says when a person or a server was last erased, so that a restore can repeat it. */
export const ERASED = 'erased';
/** The longest that daily backups can be kept. */
export const ERASURE_MEMORY_DAYS = 365;

type Row = Record<string, unknown>;

/** Times become ISO dates, and stored JSON is unpacked. */
function readable(row: Row): Row {
  return Object.fromEntries(
    Object.entries(row).map(([column, value]) => {
      if (column.endsWith('_ms'))
        return [column.slice(0, -3), value === null ? null : new Date(Number(value)).toISOString()];
      return [column, column === 'data' ? JSON.parse(String(value)) : value];
    }),
  );
}

type Cursor = { kind: string; session: number };

const RESULTS_PER_READ = 200;

/** A player can have any number of rows in these, so they are erased in batches. */
const BATCHED_TABLES = ['results', 'seatings', 'entrants'];

/** Exports and erases what is stored about a person or a server. */
export class PersonalData {
  constructor(
    private readonly sql: Sql,
    private readonly notes: Notes,
    private readonly traces: Traces,
  ) {}

  /** Everything stored under one player key. The results are read lazily, because there can be very many. */
  export(player: PlayerKey): Record<string, unknown> {
    const tables = Object.entries(TABLES_BY_PLAYER).flatMap(([table, columns]): [string, Iterable<Row>][] => {
      if (columns === null) return [];
      if (table === 'results') return [[table, this.resultsOf(player)]];
      const rows = this.sql.rows<Row>(`SELECT ${columns} FROM ${table} WHERE player = ?`, player);
      return [[table, rows.map(readable)]];
    });
    return {
      ...this.sql.row<object>('SELECT guild_id, name, account, is_hidden FROM players WHERE key = ?', player),
      ...Object.fromEntries(tables),
    };
  }

  /** What is left of a person's earlier erasures. */
  exportTraces(userId: string): Row[] {
    return this.traces.rowsOf(userId).map(readable);
  }

  beginErasures(players: readonly PlayerKey[]): void {
    for (const player of players) this.sql.run('INSERT INTO erasures (key) VALUES (?)', player);
  }

  get hasErasures(): boolean {
    return this.sql.row('SELECT 1 FROM erasures') !== undefined;
  }

  /** The games that still mention an erased player, live games first. */
  erasedSeatings(limit: number): { player: PlayerKey; session: number }[] {
    const source =
      'SELECT player, session FROM erasures CROSS JOIN seatings ON player = key AND live = ? LIMIT ?';
    const live = this.sql.rows<{ player: PlayerKey; session: number }>(source, 1, limit);
    return [...live, ...this.sql.rows<(typeof live)[number]>(source, 0, limit - live.length)];
  }

  erasedEntrants(limit: number): { player: PlayerKey; contest: string }[] {
    return this.sql.rows(
      'SELECT player, contest FROM erasures CROSS JOIN entrants ON player = key LIMIT ?',
      limit,
    );
  }

  unseat(player: PlayerKey, session: number): void {
    this.sql.run('DELETE FROM seatings WHERE session = ? AND player = ?', session, player);
  }

  withdraw(player: PlayerKey, contest: string): void {
    this.sql.run('DELETE FROM entrants WHERE contest = ? AND player = ?', contest, player);
  }

  /** Returns the number of rows deleted. */
  deleteErasedResults(limit: number): number {
    return this.sql.run(
      `DELETE FROM results WHERE (player, kind, session) IN
         (SELECT player, kind, session FROM erasures CROSS JOIN results ON player = key LIMIT ?)`,
      limit,
    );
  }

  /** Call it once no batch is left. Returns the number of erasures that it completed. */
  finishErasures(): number {
    if (!this.hasErasures) return 0;
    this.sql.run(
      'DELETE FROM set_aside WHERE EXISTS (SELECT 1 FROM json_each(players) WHERE value IN erasures)',
    );
    return this.sql.run('DELETE FROM erasures');
  }

  /** Notes the erasure for a restore to repeat, and erases the person's `players`. */
  eraseUser(userId: string, players: readonly PlayerKey[], nowMs: number): void {
    this.noteErased(userId, nowMs);
    for (const player of this.sql.column<PlayerKey>(
      'SELECT key FROM players WHERE user_id = ? AND is_hidden',
      userId,
    ))
      this.traces.keep(player, { topic: HIDDEN, value: true, untilMs: null });
    this.erasePlayers(players);
  }

  /** Deletes all but the batched tables. Even with no keys, a row that was pruned earlier may have left bytes. */
  erasePlayers(players: readonly PlayerKey[]): void {
    const tables = Object.keys(TABLES_BY_PLAYER).filter((table) => !BATCHED_TABLES.includes(table));
    for (const player of players) this.erase(player, tables);
    this.notes.set('owes_rewrite', 1);
  }

  /** Returns the number of people whose data was there. */
  eraseServer(guildId: string, nowMs: number): number {
    this.noteErased(guildId, nowMs);
    for (const table of TABLES_BY_GUILD) this.sql.run(`DELETE FROM ${table} WHERE guild_id = ?`, guildId);
    const players = this.sql.column<PlayerKey>('SELECT key FROM players WHERE guild_id = ?', guildId);
    for (const player of players) this.erase(player, Object.keys(TABLES_BY_PLAYER));
    this.rewritePlayers();
    return players.length;
  }

  get owesRewrite(): boolean {
    return this.notes.get('owes_rewrite') === '1';
  }

  /**
   * Removes the last traces of deleted players. `secure_delete` zeroes a deleted row, but not the copies of it
   * that page splits have left in unused space. Emptying the table frees all of its pages, which zeroes them.
   * Call it in a transaction.
   */
  rewritePlayers(): void {
    // The copy gets the same indexes, because SQLite can then transfer them in order, in half the time.
    const definitions = "SELECT sql FROM sqlite_schema WHERE tbl_name = 'players' ORDER BY type = 'index'";
    for (const definition of this.sql.column<string>(definitions)) {
      const copy = definition.replaceAll('players', 'kept_players').replace('TABLE', 'TEMP TABLE');
      // AUTOINCREMENT would create a temporary sqlite_sequence, which hides the real one.
      this.sql.run(copy.replace('AUTOINCREMENT', ''));
    }
    this.sql.run('INSERT INTO kept_players SELECT * FROM players');
    this.sql.run('DELETE FROM players');
    this.sql.run('INSERT INTO players SELECT * FROM kept_players');
    this.sql.run('DROP TABLE kept_players');
    this.notes.set('owes_rewrite', 0);
  }

  private noteErased(id: string, nowMs: number): void {
    const untilMs = nowMs + ERASURE_MEMORY_DAYS * DAY_MS;
    this.traces.keep({ id, guildId: '' }, { topic: ERASED, value: nowMs, untilMs });
  }

  private *resultsOf(player: PlayerKey): Generator<Row> {
    const source = `SELECT ${TABLES_BY_PLAYER.results} FROM results WHERE player = ? AND (kind, session) > (?, ?)
                    ORDER BY kind, session LIMIT ${RESULTS_PER_READ}`;
    let last: Cursor | undefined = { kind: '', session: 0 };
    while (last) {
      const rows: (Row & Cursor)[] = this.sql.rows(source, player, last.kind, last.session);
      yield* rows.map(readable);
      last = rows[RESULTS_PER_READ - 1];
    }
  }

  private erase(player: PlayerKey, tables: readonly string[]): void {
    const asRival =
      'DELETE FROM rivalries WHERE player IN (SELECT rival FROM rivalries WHERE player = ?) AND rival = ?';
    this.sql.run(asRival, player, player);
    for (const table of tables) this.sql.run(`DELETE FROM ${table} WHERE player = ?`, player);
    this.sql.run(
      `INSERT INTO ranked_wins (player, kind, rival, wins, until_ms)
       SELECT player, kind, ?, wins, until_ms FROM ranked_wins WHERE rival = ?
       ON CONFLICT DO UPDATE SET wins = wins + excluded.wins`,
      ERASED_RIVAL,
      player,
    );
    this.sql.run('DELETE FROM ranked_wins WHERE rival = ?', player);
    this.sql.run('DELETE FROM players WHERE key = ?', player);
  }
}
