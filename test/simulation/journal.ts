import type { Database } from '../../src/db/sql.js';
import type { Clock } from '../../src/runtime/system.js';
import type { Session } from '../../src/sessions/session.js';

/** Triggers write it, so it holds just what was committed, in whichever life. */
export function keepJournal(database: Database, clock: Clock) {
  database.function('true_ms', () => clock.steady());
  database.exec(`
    CREATE TABLE IF NOT EXISTS journal_of_deadlines (at_ms, before, after);
    CREATE TEMP TRIGGER deadlines AFTER UPDATE OF data ON sessions
      WHEN old.data ->> '$.alarm.kind' = 'deadline' AND old.data ->> '$.alarm.atMs' <= system_ms()
      BEGIN INSERT INTO journal_of_deadlines VALUES (true_ms(), old.data, new.data); END;
    CREATE TABLE IF NOT EXISTS journal_of_letters (at_ms, id, channel_id, bot_can_write, sourceId, news);
    CREATE TEMP TRIGGER letters AFTER INSERT ON outbox
      BEGIN
        INSERT INTO journal_of_letters
        VALUES (true_ms(), new.id, new.channel_id, new.bot_can_write, new.source_id, new.news);
      END;
  `);
  database.function('system_ms', () => clock.now());
}

/** Every change to a session whose deadline, as shown, had passed. */
export function overdueChanges(database: Database) {
  const rows = database.prepare('SELECT * FROM journal_of_deadlines').raw().all() as [
    number,
    string,
    string,
  ][];
  return rows.map(([atMs, before, after]) => ({
    atMs,
    before: JSON.parse(before) as Session,
    after: JSON.parse(after) as Session,
  }));
}

export function letters(database: Database) {
  const rows = database.prepare('SELECT * FROM journal_of_letters').raw().all();
  return (rows as [number, number, string, number, number | string, string][]).map(
    ([atMs, id, channelId, botCanWrite, sourceId, news]) => ({
      atMs,
      id,
      channelId,
      botCanWrite: botCanWrite === 1,
      sourceId,
      news: JSON.parse(news) as { kind?: string } | null,
    }),
  );
}
