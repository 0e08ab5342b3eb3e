-- The whole schema. A new database is made from this file, and an old one is rebuilt to match it (upgrades.ts).
--
-- Discord's ids are text, and a guild_id of '' means "outside any server". Columns that end in _ms are Unix
-- times in milliseconds, and flags are 0 or 1. A column named player holds a players.key.

-- PEOPLE --------------------------------------------------------------------------------------------------------

-- The only table with user ids and names, so that an erasure has just this one to rewrite. A person has one row
-- for each server, because names and records are per server. Keys are never reused: old games still hold them.
-- No foreign key may refer to this table, since the rewrite empties it for a moment.
CREATE TABLE players (
  key INTEGER PRIMARY KEY AUTOINCREMENT,
  user_id TEXT NOT NULL,
  guild_id TEXT NOT NULL,
  name TEXT NOT NULL,                  -- display name
  account TEXT NOT NULL,               -- username, to tell equal display names apart
  is_hidden INTEGER NOT NULL DEFAULT 0 -- a moderator has taken them off the leaderboards
) STRICT;
CREATE UNIQUE INDEX players_by_user ON players (user_id, guild_id);
CREATE INDEX players_by_guild ON players (guild_id, is_hidden);

-- Keys of erased players whose old games and results are still being deleted in batches.
CREATE TABLE erasures (key INTEGER PRIMARY KEY) STRICT;

-- The few facts that outlast an erasure, such as that today's try is used. See traces.ts.
CREATE TABLE traces (
  hash TEXT NOT NULL, -- a keyed hash of a Discord id
  guild_id TEXT NOT NULL,
  topic TEXT NOT NULL,
  data TEXT NOT NULL,
  until_ms INTEGER,   -- when to delete it, or null to keep it
  UNIQUE (hash, guild_id, topic)
) STRICT;
CREATE INDEX traces_by_end ON traces (until_ms);

-- What a game's computer opponent has learned about a person, as JSON.
CREATE TABLE memories (
  player INTEGER NOT NULL,
  game TEXT NOT NULL,
  data TEXT NOT NULL,
  PRIMARY KEY (player, game)
) STRICT;

-- GAMES ---------------------------------------------------------------------------------------------------------

-- One game, running or lately finished. The game itself is the JSON in data; the other columns are for finding
-- it, and for keeping its Discord message (the board) up to date.
CREATE TABLE sessions (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  channel_id TEXT NOT NULL,
  guild_id TEXT NOT NULL,
  kind TEXT NOT NULL,                   -- the records that it counts in: a game's name, or 'daily'
  contest_key TEXT,                     -- the contests.id that it belongs to, if any
  live INTEGER NOT NULL,                -- it is not over
  is_shared INTEGER NOT NULL DEFAULT 0, -- several people are in it, or can join
  wake_at_ms INTEGER NOT NULL,          -- its next alarm or, once it is over, when to delete it
  version INTEGER NOT NULL,             -- counts saves
  message_id TEXT,
  delivery TEXT NOT NULL,               -- whether the message shows this version: shown, owed, refused or unknown
  shown_serial INTEGER,                 -- the latest alarm that a delivered board has shown
  shown_at_ms INTEGER,                  -- when a board first showed that alarm
  rematch_id INTEGER,                   -- the session that its Rematch button started
  state_version INTEGER NOT NULL,       -- the version of the game's own state within data
  data TEXT NOT NULL
) STRICT;
CREATE INDEX live_sessions_by_wake ON sessions (wake_at_ms) WHERE live;
CREATE INDEX finished_sessions_by_wake ON sessions (wake_at_ms) WHERE NOT live;
CREATE INDEX live_sessions_by_channel ON sessions (channel_id, is_shared) WHERE live;
CREATE INDEX owed_sessions ON sessions (id) WHERE delivery = 'owed';

-- Every player whom a session mentions.
CREATE TABLE seatings (
  session INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
  player INTEGER NOT NULL,
  live INTEGER NOT NULL, -- the game is running, and they are still in it
  PRIMARY KEY (session, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX seatings_by_player ON seatings (player, live);

-- Sessions that could not be read or advanced, kept for the operator to look at.
CREATE TABLE set_aside (
  id INTEGER PRIMARY KEY,
  guild_id TEXT NOT NULL,
  players TEXT NOT NULL, -- a JSON array of keys, so that an erasure can find the row
  state_version INTEGER NOT NULL,
  data TEXT NOT NULL
) STRICT;

-- CONTESTS ------------------------------------------------------------------------------------------------------

-- Something made of several games, such as a tournament. The columns mean the same as in sessions.
CREATE TABLE contests (
  id TEXT PRIMARY KEY, -- the contest's key, 'kind:id'
  kind TEXT NOT NULL,
  channel_id TEXT NOT NULL,
  guild_id TEXT NOT NULL,
  live INTEGER NOT NULL,
  wake_at_ms INTEGER NOT NULL,
  version INTEGER NOT NULL,
  message_id TEXT,
  delivery TEXT NOT NULL,
  state_version INTEGER NOT NULL DEFAULT 1,
  data TEXT NOT NULL
) STRICT;
CREATE INDEX live_contests_by_wake ON contests (wake_at_ms) WHERE live;
CREATE INDEX finished_contests_by_wake ON contests (wake_at_ms) WHERE NOT live;
CREATE INDEX live_contests_by_channel ON contests (channel_id, kind) WHERE live;
CREATE INDEX live_contests_by_guild ON contests (guild_id, kind) WHERE live;
CREATE INDEX owed_contests ON contests (id) WHERE delivery = 'owed' AND message_id IS NOT NULL;

-- Every player whom a contest mentions.
CREATE TABLE entrants (
  contest TEXT NOT NULL REFERENCES contests ON DELETE CASCADE,
  player INTEGER NOT NULL,
  PRIMARY KEY (contest, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX entrants_by_player ON entrants (player);

-- A queue of sessions that have ended, and whose contest has not been told yet.
CREATE TABLE owed_endings (
  session INTEGER PRIMARY KEY,
  contest_key TEXT NOT NULL,
  guild_id TEXT NOT NULL,
  due_at_ms INTEGER NOT NULL -- 0, or when to retry after a failure
) STRICT;
CREATE INDEX owed_endings_in_order ON owed_endings (due_at_ms);

-- Each server's latest daily lane.
CREATE TABLE daily_lanes (
  guild_id TEXT PRIMARY KEY,
  day TEXT NOT NULL, -- YYYY-MM-DD
  oil TEXT NOT NULL  -- the lane, as JSON
) STRICT;

-- A player's one try at a day's lane.
CREATE TABLE daily_attempts (
  player INTEGER NOT NULL,
  day TEXT NOT NULL,
  guild_id TEXT NOT NULL,
  session INTEGER NOT NULL,
  score INTEGER,    -- null while it is being bowled, or if it was abandoned
  handicap INTEGER, -- as it was when the game began; null if they had none
  PRIMARY KEY (player, day)
) STRICT, WITHOUT ROWID;
CREATE INDEX daily_attempts_by_day ON daily_attempts (guild_id, day, score);

-- RECORDS -------------------------------------------------------------------------------------------------------

-- How each game ended for each person in it. These outlive their sessions.
CREATE TABLE results (
  player INTEGER NOT NULL,
  kind TEXT NOT NULL,
  session INTEGER NOT NULL,
  ended_at_ms INTEGER NOT NULL,
  company TEXT NOT NULL, -- whom they played: solo, people or computers
  outcome TEXT NOT NULL,
  reason TEXT NOT NULL,  -- why the game ended for them
  score INTEGER,
  match_id INTEGER NOT NULL, -- shared by all who played each other: the session, or a duel's challenge
  PRIMARY KEY (player, kind, session)
) STRICT, WITHOUT ROWID;

-- Running totals of results, so that /stats never has to add up a history.
CREATE TABLE totals (
  player INTEGER NOT NULL,
  kind TEXT NOT NULL,
  company TEXT NOT NULL,
  wins INTEGER NOT NULL,
  losses INTEGER NOT NULL,
  streak INTEGER NOT NULL,
  best_streak INTEGER NOT NULL,
  finished INTEGER NOT NULL,            -- games with a final score
  points INTEGER NOT NULL,              -- the sum of all scores
  high INTEGER NOT NULL,
  -- Four counters that a game may use as it likes. Bowling's are chances of a strike, strikes, chances of a
  -- spare, and spares.
  racks INTEGER NOT NULL,
  strikes INTEGER NOT NULL,
  leaves INTEGER NOT NULL,
  spares INTEGER NOT NULL,
  abandoned INTEGER NOT NULL DEFAULT 0, -- unfinished games whose scores count in points
  PRIMARY KEY (player, kind, company)
) STRICT, WITHOUT ROWID;

-- What a bowler's handicap is worked out from.
CREATE TABLE handicaps (
  player INTEGER PRIMARY KEY,
  data TEXT NOT NULL,       -- their latest counted scores as a JSON array, oldest first
  ceiling INTEGER NOT NULL, -- the highest that the handicap may be for now
  raised_on TEXT NOT NULL   -- the day on which the ceiling was last raised
) STRICT;

-- How often a player has beaten one other in games between the two. A pair has a row for each side.
CREATE TABLE rivalries (
  player INTEGER NOT NULL,
  rival INTEGER NOT NULL, -- a players.key
  kind TEXT NOT NULL,
  wins INTEGER NOT NULL,
  losses INTEGER NOT NULL,
  PRIMARY KEY (player, rival, kind)
) STRICT, WITHOUT ROWID;

-- A player's line on a leaderboard, updated with each result.
CREATE TABLE rankings (
  guild_id TEXT NOT NULL,
  kind TEXT NOT NULL,
  period TEXT NOT NULL, -- 'all', 'YYYY-MM' or 'day:YYYY-MM-DD'
  player INTEGER NOT NULL,
  games INTEGER NOT NULL,
  points INTEGER NOT NULL,
  value REAL,           -- what the leaderboard sorts by; null until they have played enough games
  PRIMARY KEY (guild_id, kind, period, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX rankings_in_order ON rankings (guild_id, kind, period, value DESC, games);
CREATE INDEX rankings_by_player ON rankings (player);

-- The place that each value had on a leaderboard when it closed. These no longer change.
CREATE TABLE final_places (
  guild_id TEXT NOT NULL,
  kind TEXT NOT NULL,
  period TEXT NOT NULL,
  value REAL NOT NULL,
  place INTEGER NOT NULL,
  PRIMARY KEY (guild_id, kind, period, value)
) STRICT, WITHOUT ROWID;

-- How often a player has beaten a rival today. Only the first few wins are ranked. Rows go when their day ends,
-- so the table stays small and needs no index.
CREATE TABLE ranked_wins (
  player INTEGER NOT NULL,
  kind TEXT NOT NULL,
  rival INTEGER NOT NULL, -- a players.key, or 0 for all erased rivals together
  wins INTEGER NOT NULL,
  until_ms INTEGER NOT NULL,
  PRIMARY KEY (player, kind, rival)
) STRICT, WITHOUT ROWID;

-- The contests that a player has won.
CREATE TABLE titles (
  player INTEGER NOT NULL,
  contest TEXT NOT NULL,
  kind TEXT NOT NULL,
  detail TEXT NOT NULL, -- a tournament's game, or a league's month
  won_at_ms INTEGER NOT NULL,
  is_minor INTEGER NOT NULL DEFAULT 0, -- too few played for it to be listed among a server's champions
  PRIMARY KEY (player, contest)
) STRICT, WITHOUT ROWID;
CREATE INDEX titles_by_contest ON titles (contest);

-- THE BOT -------------------------------------------------------------------------------------------------------

-- New messages that are waiting to be posted. They are worded when they are sent, so they hold no names.
CREATE TABLE outbox (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  channel_id TEXT NOT NULL,
  guild_id TEXT NOT NULL,
  bot_can_write INTEGER NOT NULL, -- if not, the message waits for a click to follow up on
  source_id ANY NOT NULL,         -- a sessions.id or a contests.id
  news TEXT NOT NULL              -- JSON: what to announce, or null to post the source's own board or card
) STRICT;
CREATE INDEX outbox_by_channel ON outbox (channel_id);

-- Periods in which the bot could not receive clicks. Players get this time back on their clocks.
CREATE TABLE outages (
  from_ms INTEGER NOT NULL,
  to_ms INTEGER NOT NULL,
  shard INTEGER -- null for all shards
) STRICT;
CREATE INDEX outages_by_end ON outages (to_ms);

-- What moderators have chosen with /settings, as JSON.
CREATE TABLE server_settings (guild_id TEXT PRIMARY KEY, data TEXT NOT NULL) STRICT;

-- Single values that the bot keeps for itself. notes.ts lists them.
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
