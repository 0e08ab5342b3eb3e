import type { Calendar } from '../calendar.js';
import type { Lane } from '../games/bowling/copies.js';
import type { Kind } from '../games/index.js';
import type { PlayerKey } from '../sessions/session.js';

/** One leaderboard. Its period is 'all', a month as YYYY-MM or a day as YYYY-MM-DD. */
export interface Ladder {
  guildId: string;
  kind: Kind | 'league';
  period: string;
}

export interface Placing {
  player: PlayerKey;
  place: number;
  games: number;
  value: number;
}

/** The stored records that a contest may read. They outlive it, so it does not copy them. */
export interface Archive {
  settings: { calendar(guildId: string | null): Calendar };
  contests: { postedOf(key: string): { messageId: string | null; delivery: string } | undefined };
  rankings: {
    placings(ladder: Ladder, offset: number, limit: number): Placing[];
    placeOf(ladder: Ladder, value: number): number;
    size(ladder: Ladder): number;
  };
  daily: {
    drawnLane(guildId: string, day: string): Lane | undefined;
    /** All who began a game that day, also the hidden. */
    bowlers(guildId: string, day: string): PlayerKey[];
    /** Whether a game that began on one of these days is still going. */
    isBeingBowled(guildId: string, firstDay: string, lastDay: string): boolean;
    /** The days with a score up to `day`, latest first. They are read as they are asked for. */
    daysOfPlayer(player: PlayerKey, day: string): Iterable<string>;
    daysOfServer(guildId: string, day: string): Iterable<string>;
  };
}
