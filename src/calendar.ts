import { DateTime } from 'luxon';
import { DAY_MS } from './time.js';

export const UTC = 'UTC';

/** The day in an IANA time zone, as YYYY-MM-DD. */
export function dayOf(timeMs: number, zone = UTC): string {
  const offsetMinutes = zone === UTC ? 0 : DateTime.fromMillis(timeMs, { zone }).offset;
  return new Date(timeMs + offsetMinutes * 60_000).toISOString().slice(0, 10);
}

export function monthOf(day: string): string {
  return day.slice(0, 7);
}

export function addDays(day: string, days: number): string {
  return dayOf(Date.parse(day) + days * DAY_MS);
}

/** Where the clocks go back from 01:00, as in Havana, midnight comes twice. The date changes at the first. */
export function endOfDayMs(day: string, zone = UTC): number {
  const midnights = DateTime.fromISO(addDays(day, 1), { zone }).getPossibleOffsets();
  return Math.min(...midnights.map((midnight) => midnight.toMillis()));
}

export function lastDayOf(month: string): string {
  return dayOf(DateTime.fromISO(month, { zone: UTC }).endOf('month').toMillis());
}

export function monthBefore(month: string): string {
  return monthOf(addDays(`${month}-01`, -1));
}

/** The day that was running when the time zone changed, and the date in the new zone with which it ends. */
export interface ZoneChange {
  day: string;
  lastDate: string;
}

/** Enough for any streak, since a server changes its zone once or twice. */
const CHANGES_KEPT = 30;

/**
 * One server's days. They follow the dates of its time zone, except that a change of zone never starts a day:
 * the running one goes on until a midnight of the new zone. So a day can be skipped, but none comes twice.
 */
export class Calendar {
  constructor(
    readonly zone: string = UTC,
    private readonly changes: readonly ZoneChange[] = [],
  ) {}

  dayAt(timeMs: number): string {
    const date = dayOf(timeMs, this.zone);
    const latest = this.changes.at(-1);
    return latest && date <= latest.lastDate ? latest.day : date;
  }

  endOfMs(day: string): number {
    return endOfDayMs(this.changeOn(day)?.lastDate ?? day, this.zone);
  }

  dayBefore(day: string): string {
    const date = addDays(day, -1);
    return this.changeOn(date)?.day ?? date;
  }

  /** A change may have cut this day short or skipped it, so nobody is to blame for missing it. */
  isExcused(day: string): boolean {
    return this.changeOn(day) !== undefined;
  }

  /** The changes to keep once the zone has become this one. */
  changesAfter(zone: string, nowMs: number): ZoneChange[] {
    const [day, date] = [this.dayAt(nowMs), dayOf(nowMs, zone)];
    const earlier = this.changes.filter((change) => change.day < day).slice(1 - CHANGES_KEPT);
    return [...earlier, { day, lastDate: date > day ? date : day }];
  }

  private changeOn(date: string): ZoneChange | undefined {
    return this.changes.find(({ day, lastDate }) => day <= date && date <= lastDate);
  }
}
