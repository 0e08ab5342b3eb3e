import type { Kind } from '../games/index.js';
import { wakeAtMs } from '../sessions/clocks.js';
import {
  gameOf,
  members,
  playersNamedIn,
  needsAudience,
  type PlayerKey,
  restoreSession,
  type Session,
} from '../sessions/session.js';
import { MessageColumns, type Posted } from './message-columns.js';
import { SAME_PERSON } from './players.js';
import { upgraded } from './session-upgrade.js';
import { guildKey, type Sql } from './sql.js';

export interface Stored extends Posted {
  session: Session;
  rematchId: number | null;
  /** When a board that shows the current alarm first reached Discord. Null if none is recorded yet. */
  shownAtMs: number | null;
}

export interface LiveGame {
  id: number;
  kind: Kind;
  channelId: string;
  guildId: string;
  contestKey: string | null;
  /** 1 if other people are in it or can join. */
  isShared: number;
}

type Row = Omit<Stored, 'session'> & { shownSerial: number | null; stateVersion: number; data: string };

/** A session that cannot be read or advanced. It is moved to `set_aside`, so that other games carry on. */
export class BrokenSession extends Error {
  constructor(
    readonly sessionId: number,
    cause: unknown,
  ) {
    super(`Session ${sessionId} cannot be read or advanced`, { cause });
  }
}

/** Whether it counts towards a channel's limit of shared games. An unanswered challenge does not. */
function isShared(session: Session): boolean {
  return session.phase !== 'challenge' && needsAudience(session);
}

function hasSameRoster(before: Session, after: Session): boolean {
  return (
    before.phase === after.phase &&
    before.place.channelId === after.place.channelId &&
    before.host === after.host &&
    before.seats.length === after.seats.length &&
    before.seats.every(
      ({ player, status }, seat) =>
        player === after.seats[seat]?.player && status === after.seats[seat].status,
    )
  );
}

export class Sessions extends MessageColumns<number> {
  /** Contests take their ids from here too, so the table's own counter can be behind. */
  private lastId = 0;

  constructor(sql: Sql) {
    super(sql, 'sessions');
  }

  /** Ids are timestamps, so that none is used twice even after a backup has been restored. */
  nextId(nowMs: number): number {
    const [last = 0] = this.sql.column<number>("SELECT seq FROM sqlite_sequence WHERE name = 'sessions'");
    this.lastId = Math.max(this.lastId + 1, last + 1, Math.floor(nowMs));
    return this.lastId;
  }

  get(id: number): Stored | undefined {
    const row = this.sql.row<Row>(
      `SELECT version, message_id AS messageId, delivery, rematch_id AS rematchId, shown_serial AS shownSerial,
              shown_at_ms AS shownAtMs, state_version AS stateVersion, data
       FROM sessions WHERE id = ?`,
      id,
    );
    if (!row) return undefined;
    const { version, messageId, delivery, rematchId } = row;
    try {
      const session = restoreSession(upgraded(JSON.parse(row.data)), row.stateVersion);
      const shownAtMs = row.shownSerial === session.alarm.serial ? row.shownAtMs : null;
      return { session, version, messageId, delivery, rematchId, shownAtMs };
    } catch (error) {
      throw new BrokenSession(id, error);
    }
  }

  insert(session: Session): Stored {
    this.sql.run(
      `INSERT INTO sessions
         (id, channel_id, guild_id, kind, contest_key, live, is_shared, wake_at_ms, version, delivery, state_version, data)
       VALUES (?, ?, ?, ?, ?, ?, ?, ?, 1, 'owed', ?, ?)`,
      session.id,
      session.place.channelId,
      guildKey(session.place.guildId),
      session.terms.kind,
      session.contestKey,
      Number(session.phase !== 'over'),
      Number(isShared(session)),
      wakeAtMs(session),
      gameOf(session).stateVersion,
      JSON.stringify(session),
    );
    this.seat(session);
    return { session, version: 1, messageId: null, delivery: 'owed', rematchId: null, shownAtMs: null };
  }

  update(before: Stored, session: Session): Stored {
    const { id } = session;
    const version = before.version + 1;
    const values = [version, gameOf(session).stateVersion, JSON.stringify(session)];
    // Indexed columns are written only when they change, which saves most moves several page writes.
    const delivery = before.delivery === 'owed' ? '' : "delivery = 'owed',";
    const change = `UPDATE sessions SET ${delivery} version = ?, state_version = ?, data = ?`;
    if (session.alarm === before.session.alarm) this.sql.run(`${change} WHERE id = ?`, ...values, id);
    else this.sql.run(`${change}, wake_at_ms = ? WHERE id = ?`, ...values, wakeAtMs(session), id);
    if (!hasSameRoster(before.session, session)) {
      this.sql.run(
        'UPDATE sessions SET live = ?, is_shared = ?, channel_id = ? WHERE id = ?',
        Number(session.phase !== 'over'),
        Number(isShared(session)),
        session.place.channelId,
        id,
      );
      this.sql.run('DELETE FROM seatings WHERE session = ?', id);
      this.seat(session);
    }
    const shownAtMs = session.alarm.serial === before.session.alarm.serial ? before.shownAtMs : null;
    return { ...before, session, version, delivery: 'owed', shownAtMs };
  }

  /** Records when a board first showed this alarm. Later calls for the same alarm change nothing. */
  setShown(id: number, serial: number, atMs: number): void {
    const source = `UPDATE sessions SET shown_serial = ?, shown_at_ms = ?
                    WHERE id = ? AND live AND coalesce(shown_serial, -1) < ?`;
    this.sql.run(source, serial, Math.round(atMs), id, serial);
  }

  setAside(id: number): void {
    this.sql.run(
      `INSERT OR REPLACE INTO set_aside (id, guild_id, players, state_version, data)
       SELECT id, guild_id, (SELECT json_group_array(player) FROM seatings WHERE session = id), state_version, data
       FROM sessions WHERE id = ?`,
      id,
    );
    this.delete(id);
  }

  setRematch(id: number, rematchId: number): void {
    this.sql.run('UPDATE sessions SET rematch_id = ? WHERE id = ?', rematchId, id);
  }

  /** Newest first, and those with several people before the rest. */
  liveIn(channelId: string, limit: number): number[] {
    const source =
      'SELECT id FROM sessions WHERE channel_id = ? AND live ORDER BY is_shared DESC, id DESC LIMIT ?';
    return this.sql.column(source, channelId, limit);
  }

  sharedCountIn(channelId: string): number {
    const source = 'SELECT count(*) FROM sessions WHERE channel_id = ? AND live AND is_shared = 1';
    return this.sql.column<number>(source, channelId)[0] ?? 0;
  }

  /** The live games that this person is in, in every server, newest first. */
  liveOf(player: PlayerKey): LiveGame[] {
    return this.sql.rows(
      `SELECT id, kind, channel_id AS channelId, sessions.guild_id AS guildId, contest_key AS contestKey, is_shared AS isShared
       FROM seatings CROSS JOIN sessions ON id = session
       WHERE player IN (${SAME_PERSON}) AND seatings.live = 1 ORDER BY id DESC`,
      player,
    );
  }

  mentioning(player: PlayerKey): number[] {
    return this.sql.column('SELECT session FROM seatings WHERE player = ?', player);
  }

  private seat(session: Session): void {
    const live = session.phase === 'over' ? [] : members(session);
    for (const player of playersNamedIn(session)) {
      this.sql.run(
        'INSERT INTO seatings (session, player, live) VALUES (?, ?, ?)',
        session.id,
        player,
        Number(live.includes(player)),
      );
    }
  }
}
