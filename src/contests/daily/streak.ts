import { addDays, type Calendar } from '../../calendar.js';

/** A streak survives one missed day in any stretch of this many days. */
const FORGIVING_DAYS = 7;

/** Whether each day was played, from `day` backwards until `mostMissed` in a row were missed. */
function attendanceUpTo(
  day: string,
  played: Iterable<string>,
  calendar: Calendar,
  mostMissed: number,
): boolean[] {
  const record: boolean[] = [];
  let date = day;
  for (const next of played) {
    for (let missed = 0; date > next; date = addDays(date, -1)) {
      if (calendar.isExcused(date)) continue;
      record.push(false);
      missed += 1;
      if (missed === mostMissed) return record;
    }
    record.push(true);
    date = addDays(date, -1);
  }
  return record;
}

/** The length of a player's streak at the end of `day`, not counting forgiven days. `played` is latest first. */
export function streakOn(day: string, played: Iterable<string>, calendar: Calendar): number {
  let streak = 0;
  let forgivenAt = Number.NEGATIVE_INFINITY;
  for (const [at, wasPlayed] of attendanceUpTo(day, played, calendar, 2).reverse().entries()) {
    if (wasPlayed) streak += 1;
    else if (streak > 0 && at - forgivenAt >= FORGIVING_DAYS) forgivenAt = at;
    else [streak, forgivenAt] = [0, Number.NEGATIVE_INFINITY];
  }
  return streak;
}

/** The days in a row that end with `day`, with no miss forgiven. */
export function runOn(day: string, played: Iterable<string>, calendar: Calendar): number {
  return attendanceUpTo(day, played, calendar, 1).filter(Boolean).length;
}
