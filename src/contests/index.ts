import { KINDS } from '../games/index.js';
import type { Contest } from './contest.js';
import { daily } from './daily/contest.js';
import { duel } from './duel/contest.js';
import { league } from './league/contest.js';
import { gameRanking, type Leaderboard, type Measure, type Ranking } from './rankings.js';
import type { ContestRules } from './rules.js';
import { tournament } from './tournament/contest.js';

/** Every kind of contest, in the order of their lines in `/stats`. */
export const CONTESTS: Record<string, ContestRules> = { league, tournament, daily, duel };

/** A contest's ranking replaces a game's of the same name. */
const RANKINGS = new Map<string, Ranking>([
  ...KINDS.map((kind) => [kind, gameRanking(kind)] as const),
  ...Object.values(CONTESTS).flatMap(({ rankings = {} }) => Object.entries(rankings)),
]);

export const RANKING_KINDS = [...RANKINGS.keys()].sort();

export function rulesOf({ kind }: Pick<Contest, 'kind'>): ContestRules {
  const rules = CONTESTS[kind];
  if (!rules) throw new RangeError(`There is no kind of contest called ${kind}`);
  return rules;
}

export function rankingOf(kind: string): Ranking {
  const ranking = RANKINGS.get(kind);
  if (!ranking) throw new RangeError(`There is no ranking called ${kind}`);
  return ranking;
}

export function measureOf({ kind, period }: Omit<Leaderboard, 'guildId'>): Measure {
  return rankingOf(kind).measureFor(period);
}
