import type { Calendar } from '../calendar.js';
import { GAME_OF_KIND, GAMES, type Kind } from '../games/index.js';
import type { Result } from '../sessions/results.js';
import type { PlayerKey } from '../sessions/session.js';
import type { Text } from '../text/index.js';

export const GAMES_FOR_AN_AVERAGE = 3;

/** One ranking in one server, over one period. */
export interface Leaderboard {
  guildId: string;
  /** The name of its `Ranking`, which is also the `game` option of `/leaderboard`. */
  kind: string;
  /** 'all', a month as YYYY-MM, or a day as YYYY-MM-DD. */
  period: string;
}

export interface Placing {
  player: PlayerKey;
  place: number;
  games: number;
  /** What the games scored, before any average, handicap or tie-break. */
  points: number;
  /** What the leaderboard is sorted by. */
  value: number;
}

/** The value is null until there are enough games to rank. */
export type PlayerRow = Omit<Placing, 'place' | 'value'> & { value: number | null };

/** A player's row on a leaderboard, as a contest has worked it out. */
export interface RankingRow extends Omit<Placing, 'place'> {
  leaderboard: Leaderboard;
}

/** Where a leaderboard's values come from. */
type Source =
  /** The results of the sessions of its kind, as they end. A result with null points is not counted. */
  | { from: 'results'; isAverage: boolean; pointsOf(result: Result): number | null }
  /** The rows that a contest writes with `Step.ranks`. */
  | { from: 'steps' }
  /** The scores of one day's attempts. */
  | { from: 'attempts'; withHandicap: boolean }
  /** The number of titles from contests of its kind, whose ids must start with the server's id and a dash. */
  | { from: 'titles' };

/** What a leaderboard goes by, and how that is worded. */
export type Measure = Source & {
  /** What follows a player's name. */
  figures(row: Pick<Placing, 'value' | 'games' | 'points'>, text: Text): string;
  /** One sentence that explains the order. */
  rule(text: Text): string;
};

/** What contests may read of the leaderboards and titles. */
export interface RankingReader {
  rankings: {
    placings(leaderboard: Leaderboard, offset: number, limit: number): Placing[];
    rowOf(leaderboard: Leaderboard, player: PlayerKey): PlayerRow | undefined;
    storedRowOf(leaderboard: Leaderboard, player: PlayerKey): PlayerRow | undefined;
    nextAbove(leaderboard: Leaderboard, value: number): PlayerRow | undefined;
    placeOf(leaderboard: Leaderboard, value: number): number;
    size(leaderboard: Leaderboard): number;
  };
  titles: {
    of(player: PlayerKey, kind: string): string[];
    latest(guildId: string, kind: string, limit: number): { player: PlayerKey; detail: string }[];
  };
}

export interface Footnote {
  players: PlayerKey[];
  line(names: string[], text: Text): string;
}

/** One choice of game in `/leaderboard`. */
export interface Ranking {
  name(text: Text): string;
  measureFor(period: string): Measure;
  /** Players to name below the table, such as past champions. */
  footnotes?(leaderboard: Leaderboard, store: RankingReader): Footnote[];
  /** Which day it is for this ranking, if that can differ from the date in the server's time zone. */
  dayAt?(calendar: Calendar, timeMs: number): string;
}

const GAME_MEASURES: Record<'average' | 'wins', Measure> = {
  average: {
    from: 'results',
    isAverage: true,
    pointsOf: ({ score }) => score,
    figures: ({ value, games }, text) => text('leaderboard-figures-average', { average: value, games }),
    rule: (text) => text('leaderboard-rules-average', { games: GAMES_FOR_AN_AVERAGE }),
  },
  wins: {
    from: 'results',
    isAverage: false,
    pointsOf: ({ company, outcome }) =>
      company === 'people' && outcome !== 'none' ? Number(outcome === 'win') : null,
    figures: ({ value, games }, text) => text('leaderboard-figures-wins', { wins: value, games }),
    rule: (text) => text('leaderboard-rules-wins'),
  },
};

/** The ranking that every game has without asking. */
export function gameRanking(kind: Kind): Ranking {
  const measure = GAME_MEASURES[GAMES[GAME_OF_KIND[kind]].scorekeeping?.measure ?? 'wins'];
  return { name: (text) => text(`kinds-${kind}`), measureFor: () => measure };
}

export function isDay(period: string): boolean {
  return period.length === 'YYYY-MM-DD'.length;
}

export function medalFor(place: number): string | undefined {
  return ['🥇', '🥈', '🥉'][place - 1];
}
