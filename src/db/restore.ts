import { CONTESTS, rulesOf } from '../contests/index.js';
import { FINISHED_LIFE_DAYS } from '../sessions/durations.js';
import { DAY_MS } from '../time.js';
import { Contests } from './contests.js';
import { Notes } from './notes.js';
import { type Database, type Sql, sqlOn, storageFault } from './sql.js';

/** Their cards are delivered again, so that whoever joined after the backup can see that they have to rejoin. */
function resumeSafeContests(sql: Sql, nowMs: number): void {
  const contests = new Contests(sql);
  for (const key of sql.column<string>("SELECT id FROM contests WHERE live AND delivery = 'unknown'")) {
    try {
      const contest = contests.get(key)?.contest;
      if (contest && rulesOf(contest).runsAfterRestore?.(contest, nowMs)) contests.save(contest, nowMs);
    } catch (error) {
      // One unreadable contest stays frozen, and is no reason to refuse the backup.
      if (storageFault(error)) throw error;
    }
  }
}

/**
 * Marks a restored database as older than the messages on Discord: any game in it may have gone on, or ended,
 * since the backup. A game's clock and message are frozen until someone taps it, and it expires if nobody does.
 */
export function markRestored(database: Database, nowMs: number): void {
  const sql = sqlOn(database);
  const giveUpAtMs = Math.ceil(nowMs + FINISHED_LIFE_DAYS * DAY_MS);
  const hold = "delivery = 'unknown', wake_at_ms = iif(live, ?, wake_at_ms)";
  const kinds = Object.keys(CONTESTS).filter((kind) => CONTESTS[kind]?.followsCalendar);
  const byCalendar = `IN (${kinds.map((kind) => `'${kind}'`).join()})`;
  const contestKind = "coalesce(substr(contest_key, 1, instr(contest_key, ':') - 1), '')";
  database.transaction(() => {
    sql.run(`UPDATE sessions SET ${hold} WHERE ${contestKind} NOT ${byCalendar}`, giveUpAtMs);
    sql.run(`UPDATE contests SET ${hold} WHERE kind NOT ${byCalendar}`, giveUpAtMs);
    resumeSafeContests(sql, nowMs);
    // A frozen contest may hold the results of finished games, which have to outlast it.
    sql.run(
      `UPDATE sessions SET wake_at_ms = ?
       WHERE NOT live AND contest_key IN (SELECT id FROM contests WHERE live AND delivery = 'unknown')`,
      giveUpAtMs + DAY_MS,
    );
    // Games of contests that follow the calendar keep their alarms, so that they still expire with their day.
    sql.run("UPDATE sessions SET delivery = 'unknown'");
    // Forget the message of a card that has closed since the backup, or stale scores would replace its final ones.
    sql.run(
      `UPDATE contests SET delivery = 'shown', message_id = iif(wake_at_ms <= ?, NULL, message_id)
       WHERE kind ${byCalendar}`,
      nowMs,
    );
    sql.run('DELETE FROM outbox');
    new Notes(sql).set('restored_at_ms', nowMs);
  })();
}
