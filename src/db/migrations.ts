import { SHELVE_PLAYERS } from './shelves.js';

/**
 * The format version of a database is the number of these that it has had. A released migration never
 * changes: add one, and a fixture beside the others in test/fixtures.
 */
export const MIGRATIONS: readonly string[] = [
  `
  -- The only place for user ids and names. A person has one row for each server, since names and records
  -- are per server; '' stands for everywhere else.
  CREATE TABLE players (
    key INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id TEXT NOT NULL,
    guild_id TEXT NOT NULL,
    name TEXT NOT NULL,
    account TEXT NOT NULL,
    UNIQUE (user_id, guild_id)
  ) STRICT;

  -- The game is in data, as JSON. The other columns find it, or follow its message.
  CREATE TABLE sessions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    channel_id TEXT NOT NULL,
    guild_id TEXT NOT NULL,
    kind TEXT NOT NULL,
    live INTEGER NOT NULL,
    wake_at_ms INTEGER NOT NULL,
    version INTEGER NOT NULL,
    message_id TEXT,
    paint TEXT NOT NULL,
    rematch_id INTEGER,
    state_version INTEGER NOT NULL,
    data TEXT NOT NULL
  ) STRICT;
  CREATE INDEX sessions_by_wake ON sessions (wake_at_ms);
  CREATE INDEX live_sessions_by_channel ON sessions (channel_id) WHERE live;

  CREATE TABLE seatings (
    session INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    player INTEGER NOT NULL,
    live INTEGER NOT NULL,
    PRIMARY KEY (session, player)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX seatings_by_player ON seatings (player, live);

  -- Sessions that could not be read, kept for the operator to look at.
  CREATE TABLE set_aside (
    id INTEGER PRIMARY KEY,
    guild_id TEXT NOT NULL,
    players TEXT NOT NULL,
    state_version INTEGER NOT NULL,
    data TEXT NOT NULL
  ) STRICT;

  CREATE TABLE results (
    player INTEGER NOT NULL,
    kind TEXT NOT NULL,
    session INTEGER NOT NULL,
    ended_at_ms INTEGER NOT NULL,
    company TEXT NOT NULL,
    outcome TEXT NOT NULL,
    reason TEXT NOT NULL,
    score INTEGER,
    PRIMARY KEY (player, kind, session)
  ) STRICT, WITHOUT ROWID;

  -- Totals and rankings are kept up as results arrive, so that no command has to add up a history.
  CREATE TABLE totals (
    player INTEGER NOT NULL,
    kind TEXT NOT NULL,
    company TEXT NOT NULL,
    wins INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    finished INTEGER NOT NULL,
    points INTEGER NOT NULL,
    high INTEGER NOT NULL,
    racks INTEGER NOT NULL,
    strikes INTEGER NOT NULL,
    leaves INTEGER NOT NULL,
    spares INTEGER NOT NULL,
    PRIMARY KEY (player, kind, company)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE rankings (
    guild_id TEXT NOT NULL,
    kind TEXT NOT NULL,
    period TEXT NOT NULL,
    player INTEGER NOT NULL,
    games INTEGER NOT NULL,
    points INTEGER NOT NULL,
    -- Null until the player has enough games to be ranked.
    value REAL,
    PRIMARY KEY (guild_id, kind, period, player)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX rankings_in_order ON rankings (guild_id, kind, period, value DESC, games);

  CREATE TABLE memories (
    player INTEGER NOT NULL,
    game TEXT NOT NULL,
    data TEXT NOT NULL,
    PRIMARY KEY (player, game)
  ) STRICT;

  CREATE TABLE daily_lanes (
    guild_id TEXT PRIMARY KEY,
    day TEXT NOT NULL,
    oil TEXT NOT NULL
  ) STRICT;

  CREATE TABLE daily_attempts (
    player INTEGER NOT NULL,
    day TEXT NOT NULL,
    guild_id TEXT NOT NULL,
    session INTEGER NOT NULL,
    score INTEGER,
    PRIMARY KEY (player, day)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX daily_attempts_by_day ON daily_attempts (guild_id, day, score);

  CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
  `,
  `
  ${SHELVE_PLAYERS}

  ALTER TABLE sessions ADD COLUMN owner TEXT;
  ALTER TABLE sessions ADD COLUMN is_shared INTEGER NOT NULL DEFAULT 0;
  -- The latest alarm that a delivered board has shown, and when it first did.
  ALTER TABLE sessions ADD COLUMN shown_serial INTEGER;
  ALTER TABLE sessions ADD COLUMN shown_at_ms INTEGER;
  UPDATE sessions SET shown_serial = 0, shown_at_ms = 0 WHERE live AND paint = 'shown';
  UPDATE sessions SET is_shared = 1 WHERE live AND (SELECT total(live) FROM seatings WHERE session = id) > 1;
  UPDATE sessions SET owner = 'daily:' || guild_id || '-' || (data ->> '$.daily.day')
    WHERE live AND kind = 'daily' AND json_valid(data);
  DROP INDEX sessions_by_wake;
  DROP INDEX live_sessions_by_channel;
  CREATE INDEX live_sessions_by_wake ON sessions (wake_at_ms) WHERE live;
  CREATE INDEX finished_sessions_by_wake ON sessions (wake_at_ms) WHERE NOT live;
  CREATE INDEX live_sessions_by_channel ON sessions (channel_id, is_shared) WHERE live;
  CREATE INDEX owed_sessions ON sessions (id) WHERE paint = 'owed';

  -- Like sessions: the contest is in data, and its card has the same columns as a board.
  CREATE TABLE contests (
    id TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    channel_id TEXT NOT NULL,
    guild_id TEXT NOT NULL,
    live INTEGER NOT NULL,
    wake_at_ms INTEGER NOT NULL,
    version INTEGER NOT NULL,
    message_id TEXT,
    paint TEXT NOT NULL,
    data TEXT NOT NULL
  ) STRICT;
  CREATE INDEX live_contests_by_wake ON contests (wake_at_ms) WHERE live;
  CREATE INDEX finished_contests_by_wake ON contests (wake_at_ms) WHERE NOT live;
  CREATE INDEX live_contests_by_channel ON contests (channel_id, kind) WHERE live;
  CREATE INDEX owed_contests ON contests (id) WHERE paint = 'owed' AND message_id IS NOT NULL;

  CREATE TABLE entrants (
    contest TEXT NOT NULL REFERENCES contests ON DELETE CASCADE,
    player INTEGER NOT NULL,
    PRIMARY KEY (contest, player)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX entrants_by_player ON entrants (player);

  CREATE TABLE owed_endings (
    session INTEGER PRIMARY KEY,
    owner TEXT NOT NULL,
    guild_id TEXT NOT NULL,
    due_at_ms INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX owed_endings_in_order ON owed_endings (due_at_ms);

  CREATE TABLE outbox (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    channel_id TEXT NOT NULL,
    guild_id TEXT NOT NULL,
    bot_can_write INTEGER NOT NULL,
    -- A session's id, or a contest's key.
    owner ANY NOT NULL,
    news TEXT NOT NULL
  ) STRICT;
  CREATE INDEX outbox_by_channel ON outbox (channel_id);

  CREATE TABLE outages (from_ms INTEGER NOT NULL, to_ms INTEGER NOT NULL, shard INTEGER) STRICT;
  CREATE INDEX outages_by_end ON outages (to_ms);

  -- Games that count in points without having been finished.
  ALTER TABLE totals ADD COLUMN abandoned INTEGER NOT NULL DEFAULT 0;
  CREATE INDEX rankings_by_player ON rankings (player);

  CREATE TABLE ranked_wins (
    player INTEGER NOT NULL,
    kind TEXT NOT NULL,
    rival INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    until_ms INTEGER NOT NULL,
    PRIMARY KEY (player, kind, rival)
  ) STRICT, WITHOUT ROWID;
  CREATE INDEX ranked_wins_by_rival ON ranked_wins (rival);
  CREATE INDEX ranked_wins_by_end ON ranked_wins (until_ms);

  CREATE TABLE titles (
    player INTEGER NOT NULL,
    contest TEXT NOT NULL,
    kind TEXT NOT NULL,
    detail TEXT NOT NULL,
    won_at_ms INTEGER NOT NULL,
    PRIMARY KEY (player, contest)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE server_settings (guild_id TEXT PRIMARY KEY, data TEXT NOT NULL) STRICT;

  CREATE INDEX titles_by_contest ON titles (contest);

  -- The leagues of the months that have been bowled so far.
  INSERT INTO rankings
    SELECT guild_id, 'league', month, player, count(*), sum(score), sum(score) + max(score) / 1000.0
    FROM (SELECT guild_id, player, substr(day, 1, 7) AS month, score,
            row_number() OVER (PARTITION BY player, substr(day, 1, 7) ORDER BY score DESC) AS nth
          FROM daily_attempts WHERE score IS NOT NULL)
    WHERE nth <= 12 GROUP BY player, month;

  -- Each server's latest month gets its champion, in the channel of its last daily game.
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
  `,
  `
  ALTER TABLE sessions RENAME COLUMN paint TO delivery;
  ALTER TABLE sessions RENAME COLUMN owner TO contest_key;
  ALTER TABLE contests RENAME COLUMN paint TO delivery;
  ALTER TABLE owed_endings RENAME COLUMN owner TO contest_key;
  ALTER TABLE outbox RENAME COLUMN owner TO source_id;
  `,
];
