/*
 * An upgrade has two parts. The steps below rename and fill in what a format has changed. Then every table is
 * rebuilt from schema.sql, so a new table, index or column with a default needs no step, and the steps need no
 * types or constraints.
 */
import { readFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { type Database, sqlOn } from './sql.js';

export const SCHEMA = readFileSync(new URL('schema.sql', import.meta.url), 'utf8');

const FROM_FORMAT_1 = `
  ALTER TABLE players RENAME TO player_keys;
  CREATE VIEW players AS SELECT *, 0 AS is_hidden FROM player_keys;

  ALTER TABLE sessions ADD COLUMN owner TEXT;
  ALTER TABLE sessions ADD COLUMN is_shared INTEGER DEFAULT 0;
  ALTER TABLE sessions ADD COLUMN shown_serial INTEGER;
  ALTER TABLE sessions ADD COLUMN shown_at_ms INTEGER;
  UPDATE sessions SET shown_serial = 0, shown_at_ms = 0 WHERE live AND paint = 'shown';
  UPDATE sessions SET is_shared = 1 WHERE live AND (SELECT total(live) FROM seatings WHERE session = id) > 1;
  UPDATE sessions SET owner = 'daily:' || guild_id || '-' || (data ->> '$.daily.day')
    WHERE live AND kind = 'daily' AND json_valid(data);

  CREATE TABLE contests (id, kind, channel_id, guild_id, live, wake_at_ms, version, message_id, paint, data);
  CREATE TABLE owed_endings (session, owner, guild_id, due_at_ms);
  CREATE TABLE outbox (id, channel_id, guild_id, bot_can_write, owner, news);

  -- Rank the past months of the league, by each player's best 12 daily games.
  INSERT INTO rankings
    SELECT guild_id, 'league', month, player, count(*), sum(score), sum(score) + max(score) / 1000.0
    FROM (SELECT guild_id, player, substr(day, 1, 7) AS month, score,
            row_number() OVER (PARTITION BY player, substr(day, 1, 7) ORDER BY score DESC) AS nth
          FROM daily_attempts WHERE score IS NOT NULL)
    WHERE nth <= 12 GROUP BY player, month;

  -- Start a league for each server's latest month, to announce its champion where the last daily game was.
  INSERT INTO contests
    SELECT 'league:' || guild_id || '-' || month, 'league', channel_id, guild_id, 1, ends_at_ms, 1, NULL, 'owed',
      json_object(
        'kind', 'league', 'id', guild_id || '-' || month, 'place', json_remove(place, '$.locale'),
        'rules', json_object('zone', 'UTC', 'turnMs', NULL, 'boards', 'animated',
          'locales', json_object('shared', place ->> '$.locale', 'own', place ->> '$.locale')),
        'state', json_object('month', month, 'crowning', NULL),
        'alarm', json_object('atMs', ends_at_ms, 'span', NULL), 'isOver', json('false'))
    FROM (SELECT *, unixepoch(month || '-01', '+1 month') * 1000 AS ends_at_ms
          FROM (SELECT max(id), guild_id, channel_id, data -> '$.place' AS place,
                  substr(data ->> '$.daily.day', 1, 7) AS month
                FROM sessions WHERE kind = 'daily' AND json_valid(data) GROUP BY guild_id))
    WHERE ends_at_ms IS NOT NULL AND place ->> '$.locale' IS NOT NULL;
`;

const FROM_FORMAT_2 = `
  -- In format 2, players is a view over player_keys and 61 tables of names.
  CREATE TABLE merged AS SELECT key, user_id, guild_id, name, account, is_hidden FROM players;
  DROP VIEW players;
  ALTER TABLE merged RENAME TO players;
  UPDATE sqlite_sequence SET name = 'players' WHERE name = 'player_keys';
  DROP TABLE player_keys;
  ${Array.from({ length: 61 }, (_, n) => `DROP TABLE IF EXISTS names_${n};`).join('')}

  ALTER TABLE sessions RENAME COLUMN paint TO delivery;
  ALTER TABLE sessions RENAME COLUMN owner TO contest_key;
  ALTER TABLE contests RENAME COLUMN paint TO delivery;
  ALTER TABLE owed_endings RENAME COLUMN owner TO contest_key;
  ALTER TABLE outbox RENAME COLUMN owner TO source_id;

  -- A result's match is its session, except in the duels that are still stored.
  ALTER TABLE results ADD COLUMN match_id INTEGER;
  UPDATE results SET match_id = session;
  UPDATE results SET match_id = CAST(substr(contest_key, length('duel:') + 1) AS INTEGER)
    FROM sessions WHERE sessions.id = results.session AND contest_key LIKE 'duel:%';

  -- Daily games that began in format 1 have no contest for their day. Their days are in UTC.
  INSERT INTO contests
    SELECT contest_key, 'daily', channel_id, guild_id, 1, ends_at_ms, 1, NULL, 'owed',
      json_object(
        'kind', 'daily', 'id', guild_id || '-' || day, 'place', json_remove(data -> '$.place', '$.locale'),
        'rules', json_object('zone', 'UTC', 'turnMs', NULL, 'boards', 'animated',
          'locales', json_object('shared', locale, 'own', locale)),
        'state', json_object('day', day),
        'alarm', json_object('atMs', ends_at_ms, 'span', NULL), 'isOver', json('false'))
    FROM (SELECT *, substr(contest_key, -10) AS day, unixepoch(substr(contest_key, -10), '+1 day') * 1000 AS ends_at_ms,
            coalesce(data ->> '$.place.locale', data ->> '$.terms.locales.shared') AS locale
          FROM sessions WHERE kind = 'daily' AND json_valid(data) AND contest_key NOT IN (SELECT id FROM contests)
            AND (live OR id IN (SELECT session FROM owed_endings)))
    WHERE ends_at_ms IS NOT NULL AND locale IS NOT NULL GROUP BY contest_key;

  -- A month that has been crowned keeps the places of its podium, and the other players follow those.
  CREATE TABLE final_places AS
    SELECT DISTINCT guild_id, kind, data ->> '$.state.month' AS period, step.value ->> 'value' AS value,
      step.value ->> 'place' AS place
    FROM contests, json_each(data, '$.state.crowning.podium') AS step WHERE kind = 'league' AND json_valid(data);
  INSERT INTO final_places
    SELECT DISTINCT guild_id, kind, period, value, last + rank() OVER (PARTITION BY guild_id, period ORDER BY value DESC)
    FROM rankings JOIN (SELECT guild_id, kind, period, min(value) AS lowest, max(place) AS last FROM final_places
      GROUP BY guild_id, period) USING (guild_id, kind, period)
    WHERE value < lowest;

  -- A match with one winner, one loser and nobody else counts towards their rivalry.
  CREATE TEMP TABLE pairs AS
    SELECT kind, max(iif(outcome = 'win', player, NULL)) AS winner, max(iif(outcome = 'loss', player, NULL)) AS loser
    FROM results WHERE company = 'people' GROUP BY match_id, kind
    HAVING count(*) = 2 AND winner IN (SELECT key FROM players) AND loser IN (SELECT key FROM players);
  CREATE TABLE rivalries AS
    SELECT player, rival, kind, sum(won) AS wins, sum(1 - won) AS losses
    FROM (SELECT winner AS player, loser AS rival, kind, 1 AS won FROM pairs UNION ALL SELECT loser, winner, kind, 0 FROM pairs)
    GROUP BY player, rival, kind;
  DROP TABLE pairs;

  -- Each bowler's last 20 games give them a handicap from the start.
  CREATE TABLE handicaps AS
    SELECT player, json_group_array(score ORDER BY session) AS data, 80 AS ceiling,
      date(max(ended_at_ms) / 1000, 'unixepoch') AS raised_on
    FROM (SELECT *, row_number() OVER (PARTITION BY player ORDER BY session DESC) AS nth
          FROM results WHERE kind IN ('bowling', 'daily') AND score IS NOT NULL)
    WHERE nth <= 20 GROUP BY player;
`;

/** A new format adds a step here, even an empty one. */
const STEPS = [FROM_FORMAT_1, FROM_FORMAT_2];

/** The format that schema.sql describes. A database keeps its own in `user_version`. */
export const FORMAT = STEPS.length + 1;

function tablesIn(database: Database): string[] {
  return sqlOn(database).column(
    "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'",
  );
}

/**
 * Replaces each table by the one in schema.sql, and copies its rows by column name. A column that the schema
 * lacks is an error, so that no data is dropped by accident. Tables that are not in the schema are left alone.
 */
function rebuild(database: Database): void {
  const sql = sqlOn(database);
  const model = new Sqlite(':memory:').exec(SCHEMA);
  const existing = tablesIn(database);
  const tables = tablesIn(model).filter((table) => existing.includes(table));
  model.close();

  // Dropping a table resets its AUTOINCREMENT counter, and ids must never be reused.
  database.exec('CREATE TEMP TABLE counters AS SELECT * FROM sqlite_sequence');
  for (const table of tables)
    database.exec(`CREATE TABLE old_${table} AS SELECT * FROM ${table}; DROP TABLE ${table}`);
  database.exec(SCHEMA);
  database.exec('DELETE FROM sqlite_sequence; INSERT INTO sqlite_sequence SELECT * FROM counters');
  database.exec('DROP TABLE counters');
  for (const table of tables) {
    const columns = sql.column<string>(`SELECT '"' || name || '"' FROM pragma_table_info(?)`, `old_${table}`);
    database.exec(`INSERT INTO ${table} (${columns.join()}) SELECT * FROM old_${table}`);
    database.exec(`DROP TABLE old_${table}`);
  }
}

/** Call it in a transaction, with foreign keys off: otherwise dropping a table deletes the rows that refer to it. */
export function upgrade(database: Database, fromFormat: number): void {
  for (const step of STEPS.slice(fromFormat - 1)) database.exec(step);
  rebuild(database);
  const [orphaned] = sqlOn(database).column<string>('PRAGMA foreign_key_check');
  if (orphaned) throw new Error(`a row of ${orphaned} would refer to nothing`);
}
