import { z } from 'zod';
import { endOfDayMs } from '../../calendar.js';
import { OVERTIME_MS } from '../../sessions/durations.js';
import type { Place } from '../../sessions/session.js';
import type { HouseRules } from '../../sessions/terms.js';
import type { Contest, StoreReader } from '../contest.js';

export const stateSchema = z.object({
  day: z.string(),
  /** Whether the day has a card in the daily channel. If so, the next day gets one too. */
  hasCard: z.boolean().default(false),
  /** How many days in a row before this one had a card and no bowler. */
  idleDays: z.number().default(0),
  /** Everyone who has bowled. Their scores are in the store's attempts. */
  players: z.array(z.number()).default([]),
  /** The players who finished after midnight. */
  late: z.array(z.number()).default([]),
  /** The players who have shared their result. */
  shared: z.array(z.number()).default([]),
  /** Set on a placeholder contest whose only job is to say that the card has moved to this channel. */
  movedTo: z.string().optional(),
});

export type DailyState = z.infer<typeof stateSchema>;
export type DailyContest = Contest<DailyState>;

export function dailyKey(guildId: string | null, day: string): string {
  return `daily:${guildId}-${day}`;
}

export function closingMs(day: string, zone: string): number {
  return endOfDayMs(day, zone) + OVERTIME_MS;
}

/** The alarm is the end of the day. Once it is null, the lane has closed. */
export function dailyContest(
  day: string,
  place: Place,
  { zone, turnMs, locales, boards }: HouseRules,
  endsAtMs = endOfDayMs(day, zone),
): DailyContest {
  return {
    kind: 'daily',
    id: `${place.guildId}-${day}`,
    place,
    rules: { zone, turnMs, locales, boards },
    state: stateSchema.parse({ day }),
    alarm: { atMs: endsAtMs, span: null },
    isOver: false,
  };
}

/** The daily lane exists only in servers, so the id is never missing. */
export function guildOf({ place }: Pick<Contest, 'place'>): string {
  return place.guildId ?? '';
}

/** The server's `daily_channel`, if it has set one. */
export function dailyChannelOf(guildId: string, { settings }: StoreReader): Place | undefined {
  const channelId = settings.of(guildId).dailyChannel;
  return channelId === undefined ? undefined : { channelId, guildId, botCanWrite: true };
}
