import { FINISHED_LIFE_DAYS } from '../sessions/durations.js';
import { DAY_MS } from '../time.js';
import { Notes } from './notes.js';
import { type Database, sqlOn } from './sql.js';

/**
 * Tells the bot that this file is behind Discord: any game in it may have gone on, or ended, since the backup.
 * So no clock rings and no message is touched until someone taps it, and what nobody taps is dropped in the end.
 */
export function markRestored(database: Database, nowMs: number): void {
  const sql = sqlOn(database);
  const giveUpAtMs = Math.ceil(nowMs + FINISHED_LIFE_DAYS * DAY_MS);
  const hold = "delivery = 'unknown', wake_at_ms = iif(live, ?, wake_at_ms)";
  database.transaction(() => {
    sql.run(`UPDATE sessions SET ${hold} WHERE kind != 'daily'`, giveUpAtMs);
    // These are dropped when their lane closes, or its day could not end.
    sql.run("UPDATE sessions SET delivery = 'unknown' WHERE kind = 'daily'");
    // The daily lane and the league follow the calendar whoever taps, and know what not to say again.
    sql.run(`UPDATE contests SET ${hold} WHERE kind NOT IN ('daily', 'league')`, giveUpAtMs);
    // A card whose day has ended since is forgotten until it is tapped, or an old table would replace its last.
    sql.run(
      `UPDATE contests SET delivery = 'shown', message_id = iif(wake_at_ms <= ?, NULL, message_id)
       WHERE kind IN ('daily', 'league')`,
      nowMs,
    );
    sql.run('DELETE FROM outbox');
    new Notes(sql).set('restored_at_ms', nowMs);
  })();
}
