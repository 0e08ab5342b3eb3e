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

/** Each month has a table and a title of both kinds: scratch, and with handicap. */
export const TABLES = ['league', 'handicap'] as const;

/** A player's rows in a month's tables, from their best scores on the daily lane. */
export function leagueRowsOf(
  player: PlayerKey,
  guildId: string,
  month: string,
  store: StoreReader,
): RankingRow[] {
  const all = store.attempts.scoresOf(player, `${month}-01`, lastDayOf(month));
  return TABLES.flatMap((kind) => {
    const games = all
      .flatMap(({ score, handicap }) => {
        const given = kind === 'league' ? 0 : handicap;
        return given === null ? [] : { score, total: score + given };
      })
      .sort((one, other) => other.total - one.total)
      .slice(0, COUNTED_GAMES);
    const [best] = games;
    if (!best) return [];
    return {
      leaderboard: { guildId, kind, period: month },
      player,
      games: games.length,
      points: games.reduce((sum, { score }) => sum + score, 0),
      value: games.reduce((sum, { total }) => sum + total, 0) + best.total / TIE_BREAK_SCALE,
    };
  });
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

const MOST_LEADERS_NAMED = 3;

function levelled(measure: Measure, rule: Measure['rule']): Measure {
  return {
    ...measure,
    figures: ({ value, points }, text) =>
      `**${text.grammar.number(Math.floor(value))}** (${text.grammar.number(points)} + ${text.grammar.number(Math.floor(value) - points)})`,
    rule,
  };
}

const LEVELLED_DAY = levelled({ ...SCORE_OF_THE_DAY, from: 'attempts', withHandicap: true }, (text) =>
  text('leaderboard-rules-handicapDay'),
);
const LEVELLED_MONTH = levelled(BEST_GAMES, (text) =>
  text('leaderboard-rules-handicapMonth', { games: COUNTED_GAMES }),
);

export const handicapRanking: Ranking = {
  ...dailyRanking,
  name: (text) => text('handicap-name'),
  measureFor(period) {
    if (isDay(period)) return LEVELLED_DAY;
    return period === 'all' ? MONTHS_WON : LEVELLED_MONTH;
  },
  footnotes(leaderboard, { rankings }) {
    if (leaderboard.period === 'all') return [];
    const leaders = rankings
      .placings({ ...leaderboard, kind: 'league' }, 0, MOST_LEADERS_NAMED)
      .filter(({ place }) => place === 1);
    const total = leaders[0]?.points ?? 0;
    return [
      {
        players: leaders.map(({ player }) => player),
        line: (names, text) => text('handicap-scratchLeader', { names: text.grammar.list(names), total }),
      },
    ];
  },
};
