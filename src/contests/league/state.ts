import { z } from 'zod';
import { type Calendar, lastDayOf } from '../../calendar.js';
import type { Place } from '../../sessions/session.js';
import type { HouseRules } from '../../sessions/terms.js';
import type { Contest } from '../contest.js';

const placingSchema = z.object({
  player: z.number(),
  place: z.number(),
  games: z.number(),
  value: z.number(),
});

export const stateSchema = z.object({
  month: z.string(),
  /** The final podium, and when it was decided. Null until the month's last game has ended. */
  crowning: z
    .object({
      atMs: z.number(),
      podium: z.array(placingSchema),
      handicapChampions: z.array(placingSchema).default([]),
    })
    .nullable(),
});

export type LeagueState = z.infer<typeof stateSchema>;
export type LeagueContest = Contest<LeagueState>;

export function leagueKey(guildId: string, month: string): string {
  return `league:${guildId}-${month}`;
}

export function leagueContest(
  month: string,
  place: Place,
  rules: HouseRules,
  calendar: Calendar,
): LeagueContest {
  const alarm = { atMs: calendar.endOfMs(lastDayOf(month)), span: null };
  const id = `${place.guildId}-${month}`;
  return { kind: 'league', id, place, rules, state: { month, crowning: null }, alarm, isOver: false };
}
