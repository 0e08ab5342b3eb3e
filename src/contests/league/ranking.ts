import { lastDayOf } from '../../calendar.js';
import type { PlayerKey } from '../../sessions/session.js';
import type { StoreReader } from '../contest.js';
import { dailyRanking, SCORE_OF_THE_DAY } from '../daily/ranking.js';
import { isDay, type Measure, type Ranking, type RankingRow } from '../rankings.js';

/** Few enough that skill counts for more than attendance, and that a latecomer can still win. */
export const COUNTED_GAMES = 12;

/** A player's value is `total + best / TIE_BREAK_SCALE`, so that the best single game breaks a tie. */
const TIE_BREAK_SCALE = 1000;

export function figuresOf(value: number): { total: number; best: number } {
  return { total: Math.floor(value), best: Math.round((value % 1) * TIE_BREAK_SCALE) };
}

/** A player's row in a month's table, from their best scores on the daily lane. */
export function leagueRowOf(
  player: PlayerKey,
  guildId: string,
  month: string,
  store: StoreReader,
): RankingRow {
  const scores = store.attempts.scoresOf(player, `${month}-01`, lastDayOf(month)).slice(0, COUNTED_GAMES);
  const points = scores.reduce((sum, score) => sum + score, 0);
  const value = points + (scores[0] ?? 0) / TIE_BREAK_SCALE;
  return {
    leaderboard: { guildId, kind: 'league', period: month },
    player,
    games: scores.length,
    points,
    value,
  };
}

const BEST_GAMES: Measure = {
  from: 'steps',
  figures({ value, games }, text) {
    const { total, best } = figuresOf(value);
    return text('leaderboard-figures-league', { pins: total, games, best });
  },
  rule: (text) => text('leaderboard-rules-league', { games: COUNTED_GAMES }),
};

const MONTHS_WON: Measure = {
  from: 'titles',
  figures: ({ value }, text) => text('leaderboard-figures-titles', { titles: value }),
  rule: (text) => text('leaderboard-rules-titles'),
};

export const leagueRanking: Ranking = {
  ...dailyRanking,
  name: (text) => text('league-name'),
  measureFor(period) {
    if (isDay(period)) return SCORE_OF_THE_DAY;
    return period === 'all' ? MONTHS_WON : BEST_GAMES;
  },
};
