import { type Contest, contestSchema, keyOf } from '../contests/contest.js';
import { rulesOf } from '../contests/index.js';
import { FINISHED_LIFE_DAYS } from '../sessions/durations.js';
import type { PlayerKey } from '../sessions/session.js';
import { DAY_MS } from '../time.js';
import { MessageColumns, type Posted } from './message-columns.js';
import { SAME_PERSON } from './players.js';
import { guildKey, type Sql } from './sql.js';

export interface StoredContest<State = unknown> extends Posted {
  contest: Contest<State>;
}

function wakeAtMs({ isOver, alarm }: Contest, nowMs: number): number {
  return isOver ? nowMs + FINISHED_LIFE_DAYS * DAY_MS : Math.ceil(alarm?.atMs ?? Number.MAX_SAFE_INTEGER);
}

export class Contests extends MessageColumns<string> {
  constructor(sql: Sql) {
    super(sql, 'contests');
  }

  /** The key says which kind it is, and so which state the caller may expect. */
  get<State = unknown>(key: string): StoredContest<State> | undefined {
    const source = `SELECT version, message_id AS messageId, delivery, state_version AS stateVersion, data
                    FROM contests WHERE id = ?`;
    const row = this.sql.row<Posted & { stateVersion: number; data: string }>(source, key);
    if (!row) return undefined;
    const { stateVersion, data, ...posted } = row;
    const contest = contestSchema.parse(JSON.parse(data));
    const state = rulesOf(contest).restore(contest.state, stateVersion) as State;
    return { ...posted, contest: { ...contest, state } };
  }

  save<State>(contest: Contest<State>, nowMs: number): StoredContest<State> {
    const key = keyOf(contest);
    const [posted] = this.sql.rows<Posted>(
      `INSERT INTO contests (id, kind, channel_id, guild_id, live, wake_at_ms, version, delivery, state_version, data)
       VALUES (?, ?, ?, ?, ?, ?, 1, 'owed', ?, ?)
       ON CONFLICT DO UPDATE SET channel_id = excluded.channel_id, live = excluded.live, delivery = 'owed',
         wake_at_ms = excluded.wake_at_ms, version = version + 1, state_version = excluded.state_version,
         data = excluded.data
       RETURNING version, message_id AS messageId, delivery`,
      key,
      contest.kind,
      contest.place.channelId,
      guildKey(contest.place.guildId),
      Number(!contest.isOver),
      wakeAtMs(contest, nowMs),
      rulesOf(contest).stateVersion,
      JSON.stringify(contest),
    );
    if (!posted) throw new Error('SQLite returned no row for a contest');
    const players = JSON.stringify(rulesOf(contest).players(contest.state));
    this.sql.run(
      'DELETE FROM entrants WHERE contest = ? AND player NOT IN (SELECT value FROM json_each(?))',
      key,
      players,
    );
    this.sql.run(
      `INSERT OR IGNORE INTO entrants
       SELECT ?, players.key FROM json_each(?) AS listed CROSS JOIN players ON players.key = listed.value`,
      key,
      players,
    );
    return { ...posted, contest };
  }

  /** Changes only the data, so that a contest which a restore has frozen stays frozen. */
  saveFrozen(contest: Contest): void {
    const source = 'UPDATE contests SET data = ?, state_version = ? WHERE id = ?';
    this.sql.run(source, JSON.stringify(contest), rulesOf(contest).stateVersion, keyOf(contest));
  }

  liveMentioning(player: PlayerKey): string[] {
    return this.sql.column(
      'SELECT id FROM entrants CROSS JOIN contests ON id = contest WHERE player = ? AND live',
      player,
    );
  }

  liveInServer(guildId: string, kind: string): string[] {
    return this.sql.column('SELECT id FROM contests WHERE guild_id = ? AND kind = ? AND live', guildId, kind);
  }

  liveIn(channelId: string, kind: string): string[] {
    return this.sql.column(
      'SELECT id FROM contests WHERE channel_id = ? AND kind = ? AND live',
      channelId,
      kind,
    );
  }

  /** The live duels that this person has issued or accepted, in every server. Being challenged does not count. */
  duelCountOf(player: PlayerKey): number {
    const source = `SELECT count(*) FROM entrants CROSS JOIN contests ON contests.id = contest
                    CROSS JOIN json_each(data, '$.state.entries') AS entry
                    WHERE player IN (${SAME_PERSON}) AND live AND kind = 'duel' AND entry.value ->> 'player' = player
                      AND (entry.key = 0 OR entry.value ->> 'is' IN ('bowling', 'done'))`;
    return this.sql.column<number>(source, player)[0] ?? 0;
  }

  mentioning(player: PlayerKey): string[] {
    return this.sql.column('SELECT contest FROM entrants WHERE player = ?', player);
  }
}
