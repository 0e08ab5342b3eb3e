// A backup still holds what was erased after it was made. The database that it replaces knows what that was.
import { Problem } from '../problem.js';
import type { PlayerKey } from '../sessions/session.js';
import { reading } from './file.js';
import { Notes } from './notes.js';
import { ERASED, TABLES_BY_GUILD } from './personal.js';
import { type Database, type Sql, sqlOn } from './sql.js';
import { type Store, storeOn } from './store.js';
import { Traces } from './traces.js';

interface Restored {
  sql: Sql;
  store: Store;
}

/** Erases each person and server that has a later erasure in the replaced database, and takes over its traces. */
function repeatFromTraces({ sql, store }: Restored, replaced: Sql): void {
  const notes = new Notes(replaced);
  const key = notes.get('trace_key');
  if (!key) return;
  if (!store.notes.get('trace_key')) store.notes.set('trace_key', key);
  const later = new Traces(replaced, notes);
  const erasedAtMs = (traces: Traces, id: string): number =>
    Number(traces.find({ id, guildId: '' }, ERASED) ?? 0);
  const erasedSince = (query: string): string[] =>
    sql.column<string>(query).filter((id) => erasedAtMs(later, id) > erasedAtMs(store.traces, id));

  const servers = ['players', ...TABLES_BY_GUILD].map((table) => `SELECT guild_id FROM ${table}`);
  for (const id of erasedSince(servers.join(' UNION ')))
    store.personal.eraseServer(id, erasedAtMs(later, id));
  for (const id of erasedSince('SELECT DISTINCT user_id FROM players')) {
    const players = store.players.keysOf(id);
    store.personal.beginErasures(players);
    store.personal.eraseUser(id, players, erasedAtMs(later, id));
  }

  // Hashes that were made with another key would never be found.
  if (store.notes.get('trace_key') === key) store.traces.copyFrom(later);
}

/**
 * Erases the players whose rows the replaced database no longer has. This finds what the traces cannot: erasures
 * under format 1 or 2, those of over a year ago, and those whose traces are on a damaged page.
 */
function repeatFromGaps({ sql, store }: Restored, replaced: Sql): void {
  const lastKey = (from: Sql): number =>
    from.column<number>("SELECT seq FROM sqlite_sequence WHERE name IN ('players', 'player_keys')")[0] ?? 0;
  const people = (from: Sql): Map<PlayerKey, string> =>
    new Map(
      from
        .rows<{ key: PlayerKey; id: string }>('SELECT key, user_id AS id FROM players')
        .map(({ key, id }) => [key, id]),
    );
  const [before, after] = [people(sql), people(replaced)];
  // A missing row means nothing in a database that did not grow out of this backup, such as a new one.
  const isDescendant =
    lastKey(replaced) >= lastKey(sql) && [...before].every(([key, id]) => (after.get(key) ?? id) === id);
  if (!isDescendant) return;
  const missing = [...before.keys()].filter((key) => !after.has(key));
  store.personal.beginErasures(missing);
  store.personal.erasePlayers(missing);
}

/**
 * Ids, names and records go now, and the bot removes those players from their games when it next starts. Returns
 * false if the replaced database is missing or could not all be read, so that some erasures may be undone.
 */
export function repeatErasures(database: Database, replacedPath: string): boolean {
  const restored = { sql: sqlOn(database), store: storeOn(database) };
  return restored.store.transaction(() => {
    const wereRead = [repeatFromTraces, repeatFromGaps].map((repeat) => {
      try {
        reading(replacedPath, (replaced) => repeat(restored, sqlOn(replaced)));
        return true;
      } catch (error) {
        if (error instanceof Problem) return false;
        throw error;
      }
    });
    if (restored.store.personal.owesRewrite) restored.store.personal.rewritePlayers();
    return wereRead.every(Boolean);
  });
}
