import { type Database, sqlOn } from './sql.js';

const DAYS_SHOWN = 30;
const DAY = "date(ended_at_ms / 1000, 'unixepoch')";
const PLAYED = 'results JOIN players ON key = player';
/** Counts distinct values, because a person has a row for each server. A `guild_id` of '' is no server. */
const HEAD_COUNT = "count(DISTINCT nullif(guild_id, '')) AS servers, count(DISTINCT user_id) AS players";

export interface Tally {
  total: number;
  byKind: Record<string, number>;
}

export interface DayOfUse {
  /** In UTC. */
  day: string;
  servers: number;
  players: number;
  games: Tally;
}

export interface Usage {
  servers: number;
  players: number;
  /** Those with a result on more than one day. */
  returningPlayers: number;
  games: Tally;
  liveGames: Tally;
  /** The latest days on which a game ended, newest first. */
  days: DayOfUse[];
}

interface Count {
  kind: string;
  games: number;
}

function tally(counts: readonly Count[]): Tally {
  const byKind: Tally['byKind'] = {};
  for (const { kind, games } of counts) byKind[kind] = (byKind[kind] ?? 0) + games;
  return { total: counts.reduce((sum, { games }) => sum + games, 0), byKind };
}

/** Reads whole tables, so it is for an operator's command and never for the bot. It works on every format. */
export function usageOf(database: Database): Usage {
  const sql = sqlOn(database);
  const read = (): Usage => {
    const ended = sql.rows<Count & { day: string }>(
      `SELECT ${DAY} AS day, kind, count(DISTINCT session) AS games FROM results GROUP BY day, kind ORDER BY kind`,
    );
    const days = sql.rows<Omit<DayOfUse, 'games'>>(
      `SELECT ${DAY} AS day, ${HEAD_COUNT} FROM ${PLAYED} GROUP BY day ORDER BY day DESC LIMIT ?`,
      DAYS_SHOWN,
    );
    const known = sql.row<{ servers: number; players: number }>(`SELECT ${HEAD_COUNT} FROM players`);
    const returning = sql.row<{ people: number }>(
      `SELECT count(*) AS people FROM (SELECT 1 FROM ${PLAYED} GROUP BY user_id HAVING min(${DAY}) < max(${DAY}))`,
    );
    return {
      servers: known?.servers ?? 0,
      players: known?.players ?? 0,
      returningPlayers: returning?.people ?? 0,
      games: tally(ended),
      liveGames: tally(sql.rows('SELECT kind, count(*) AS games FROM sessions WHERE live GROUP BY kind')),
      days: days.map((use) => ({ ...use, games: tally(ended.filter(({ day }) => day === use.day)) })),
    };
  };
  // One transaction, so that the figures agree while the bot goes on writing.
  return database.transaction(read)();
}
