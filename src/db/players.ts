import type { GameName } from '../games/index.js';
import type { People, Person, PlayerKey } from '../sessions/session.js';
import { HIDDEN, TABLES_BY_PLAYER } from './personal.js';
import { guildKey, type Sql } from './sql.js';
import type { Traces } from './traces.js';

type PlayerRow = Person & { key: PlayerKey };

/** A subquery that takes one player key, and gives the same person's keys in all servers. */
export const SAME_PERSON =
  'SELECT key FROM players WHERE user_id = (SELECT user_id FROM players WHERE key = ?)';

/** A condition that leaves out hidden players, for a table with a `player` column. It takes the server's id. */
export const IS_SHOWN = 'player NOT IN (SELECT key FROM players WHERE guild_id = ? AND is_hidden = 1)';

const IS_UNUSED = Object.keys(TABLES_BY_PLAYER)
  .map((table) => `NOT EXISTS (SELECT 1 FROM ${table} WHERE player = key)`)
  .join(' AND ');

/** People's ids and names, and what the computer opponents have learned about them. */
export class Players {
  constructor(
    private readonly sql: Sql,
    private readonly traces: Traces,
  ) {}

  find(person: Pick<Person, 'userId'>, guildId: string | null): PlayerKey | undefined {
    return this.row(person, guildId)?.key;
  }

  /** Adds a person to a server, or updates their names. */
  enrol(person: Person, guildId: string | null): PlayerKey {
    const { userId, name, account } = person;
    const known = this.row(person, guildId);
    if (known) {
      const source = 'UPDATE players SET name = ?, account = ? WHERE key = ?';
      if (known.name !== name || known.account !== account) this.sql.run(source, name, account, known.key);
      return known.key;
    }
    const source = 'INSERT INTO players (user_id, guild_id, name, account) VALUES (?, ?, ?, ?) RETURNING key';
    const [key] = this.sql.column<PlayerKey>(source, userId, guildKey(guildId), name, account);
    if (key === undefined) throw new Error('SQLite returned no key for a player');
    if (this.traces.delete(key, HIDDEN)) this.setHidden(key, true);
    return key;
  }

  keysOf(userId: string): PlayerKey[] {
    return this.sql.column('SELECT key FROM players WHERE user_id = ? ORDER BY key', userId);
  }

  /** Erased players are left out. */
  people(keys: readonly PlayerKey[]): People {
    const source =
      'SELECT user_id AS userId, name, account, is_hidden AS isHidden FROM players WHERE key = ?';
    const people = new Map<PlayerKey, Person>();
    for (const key of keys) {
      const row = this.sql.row<Omit<Person, 'isHidden'> & { isHidden: number }>(source, key);
      if (row) people.set(key, { ...row, isHidden: row.isHidden === 1 });
    }
    return people;
  }

  /** A server's hidden players, or its visible ones, newest first. */
  inServer(guildId: string, isHidden: boolean, limit: number): Person[] {
    const source = `SELECT user_id AS userId, name, account FROM players
                    WHERE guild_id = ? AND is_hidden = ? ORDER BY key DESC LIMIT ?`;
    return this.sql.rows(source, guildId, Number(isHidden), limit);
  }

  setHidden(player: PlayerKey, isHidden: boolean): void {
    this.sql.run('UPDATE players SET is_hidden = ? WHERE key = ?', Number(isHidden), player);
  }

  /** What a game's computer has learned about this person, in any server. Unreadable data counts as none. */
  recall(player: PlayerKey, game: GameName): unknown {
    const source = `SELECT data FROM memories WHERE player IN (${SAME_PERSON}) AND game = ? AND json_valid(data)`;
    const row = this.sql.row<{ data: string }>(source, player, game);
    return row && JSON.parse(row.data);
  }

  remember(player: PlayerKey, game: GameName, memory: unknown): void {
    this.sql.run(`DELETE FROM memories WHERE player IN (${SAME_PERSON}) AND game = ?`, player, game);
    this.sql.run(
      'INSERT INTO memories (player, game, data) VALUES (?, ?, ?)',
      player,
      game,
      JSON.stringify(memory),
    );
  }

  /**
   * Looks at the next `count` players after a key, and deletes those whom no game or record mentions, such as
   * someone who joined a lobby and left it. Returns the key to go on from, which is 0 after the last player.
   */
  forgetUnused(afterKey: PlayerKey, count: number): PlayerKey {
    const last = 'SELECT key FROM players WHERE key > ? ORDER BY key LIMIT 1 OFFSET ?';
    const [lastKey] = this.sql.column<PlayerKey>(last, afterKey, count - 1);
    const source = `DELETE FROM players WHERE key > ? AND key <= ? AND NOT is_hidden AND ${IS_UNUSED}`;
    this.sql.run(source, afterKey, lastKey ?? Number.MAX_SAFE_INTEGER);
    return lastKey ?? 0;
  }

  forgetIfUnused(player: PlayerKey): void {
    this.sql.run(`DELETE FROM players WHERE key = ? AND NOT is_hidden AND ${IS_UNUSED}`, player);
  }

  private row({ userId }: Pick<Person, 'userId'>, guildId: string | null): PlayerRow | undefined {
    const source = 'SELECT key, name, account FROM players WHERE user_id = ? AND guild_id = ?';
    return this.sql.row<PlayerRow>(source, userId, guildKey(guildId));
  }
}
