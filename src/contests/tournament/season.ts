import { dayOf, monthOf } from '../../calendar.js';
import type { PlayerKey } from '../../sessions/session.js';
import type { ContestMoment } from '../contest.js';
import type { Leaderboard, Measure, Ranking, RankingRow } from '../rankings.js';
import type { Podium, Tournament, TournamentState } from './state.js';

// The season: points for tournaments, by the month and for all time. A second account cannot farm it, because two
// players earn nothing, a place is worth no more than the players behind it, and only one result a day counts.

const LEAST_PLAYERS = 3;
const FOR_TAKING_PART = 1;
const FOR_PLACES = [5, 3, 2] as const;
const CHAMPIONS_NAMED = 3;

function fieldOf({ movers, barred }: TournamentState): PlayerKey[] {
  return movers.filter((player) => !barred.includes(player));
}

export function countsForSeason(state: TournamentState): boolean {
  return fieldOf(state).length >= LEAST_PLAYERS;
}

/** The new rows of those who played and stayed. */
export function seasonRows(
  { state, place, rules }: Tournament,
  podium: Podium,
  { store, nowMs }: ContestMoment,
): RankingRow[] {
  if (!countsForSeason(state)) return [];
  const field = fieldOf(state);
  const day = dayOf(nowMs, rules.zone);
  const table = (period: string): Leaderboard => ({
    guildId: place.guildId ?? '',
    kind: 'tournaments',
    period,
  });
  return field
    .filter((player) => !state.gone.includes(player))
    .flatMap((player) => {
      const rank = podium.find((step) => step.player === player)?.place ?? field.length;
      const earned = FOR_TAKING_PART + Math.min(FOR_PLACES[rank - 1] ?? 0, field.length - rank);
      const today = store.rankings.storedRowOf(table(day), player);
      const gain = Math.max(0, earned - (today?.points ?? 0));
      return [day, monthOf(day), 'all'].map((period) => {
        const { games = 0, points = 0 } = store.rankings.storedRowOf(table(period), player) ?? {};
        return {
          leaderboard: table(period),
          player,
          games: games + Number(!today),
          points: points + gain,
          value: points + gain,
        };
      });
    });
}

const POINTS: Measure = {
  from: 'steps',
  figures: ({ points }, text) => text('leaderboard-figures-season', { points }),
  rule(text) {
    const [first, second, third] = FOR_PLACES;
    return text('leaderboard-rules-season', { players: LEAST_PLAYERS, first, second, third });
  },
};

export const seasonRanking: Ranking = {
  name: (text) => text('leaderboard-tournaments'),
  measureFor: () => POINTS,
  footnotes({ guildId }, { titles }) {
    const players = [
      ...new Set(titles.latest(guildId, 'tournament', CHAMPIONS_NAMED).map(({ player }) => player)),
    ];
    return [{ players, line: (names, text) => text('leaderboard-champions', { names: names.join(', ') }) }];
  },
};
