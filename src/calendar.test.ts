import { expect, test } from 'vitest';
import { addDays, Calendar, dayOf, endOfDayMs, lastDayOf, monthBefore } from './calendar.js';
import { seeded } from './games/seeded.js';
import { HOUR_MS } from './time.js';

const ZONES = [
  'UTC',
  'Etc/GMT+12',
  'Pacific/Kiritimati',
  'America/Santiago',
  'Asia/Kathmandu',
  'Europe/Berlin',
];

test('months end on their last day, and follow each other across a year', () => {
  expect(['2030-02', '2032-02', '2030-12'].map(lastDayOf)).toEqual([
    '2030-02-28',
    '2032-02-29',
    '2030-12-31',
  ]);
  expect(monthBefore('2030-01')).toBe('2029-12');
});

test.each([
  ['America/Havana', '2030-11-02', '2030-11-03T04:00Z'],
  ['Atlantic/Azores', '2030-10-26', '2030-10-27T00:00Z'],
  ['America/Havana', '2030-03-09', '2030-03-10T05:00Z'],
  ['America/Santiago', '2030-04-06', '2030-04-07T04:00Z'],
])('in %s, where the clocks change at midnight, %s ends when the date does', (zone, day, end) => {
  const endMs = endOfDayMs(day, zone);
  expect([endMs, dayOf(endMs - 1, zone), dayOf(endMs, zone)]).toEqual([
    Date.parse(end),
    day,
    addDays(day, 1),
  ]);
});

test('however the zone is changed, no day starts by it, comes twice, or is skipped without excuse', () => {
  const random = seeded(1);
  let calendar = new Calendar();
  let nowMs = Date.parse('2030-03-01T00:00Z');
  for (let step = 0; step < 3000; step++) {
    const day = calendar.dayAt(nowMs);
    if (random() < 0.15) {
      const zone = ZONES[Math.floor(random() * ZONES.length)]!;
      calendar = new Calendar(zone, calendar.changesAfter(zone, nowMs));
    }
    expect(calendar.dayAt(nowMs)).toBe(day);
    const endMs = calendar.endOfMs(day);
    const next = calendar.dayAt(endMs);
    expect([endMs > nowMs, calendar.dayAt(endMs - 1), next > day]).toEqual([true, day, true]);
    expect([next, calendar.dayBefore(next)]).toEqual([dayOf(endMs, calendar.zone), day]);
    expect(next === addDays(day, 1) || calendar.isExcused(addDays(next, -1))).toBe(true);
    nowMs += Math.floor(random() * 8 * HOUR_MS);
  }
});
