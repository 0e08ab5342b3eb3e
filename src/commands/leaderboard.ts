import { z } from 'zod';
import { RANKING_KINDS } from '../contests/index.js';
import { replace, say } from '../runtime/reply.js';
import { unknownButton } from '../sessions/message.js';
import { type ClickRequest, choiceOption, defineCommand } from './command.js';
import { leaderboardPage, PERIODS, periodsNow, type Query } from './leaderboard-page.js';

/** What is not asked for is the first of these whose table has people in it. */
const DEFAULT_KINDS = [...new Set(['bowling', 'league', ...RANKING_KINDS])];
const DEFAULT_PERIODS = ['month', 'all'] as const;

const querySchema = z.object({
  kind: z.enum(RANKING_KINDS),
  period: z.union([z.string().regex(/^(all|\d{4}-(0[1-9]|1[0-2]))$/), z.iso.date()]),
  page: z
    .string()
    .regex(/^-?\d{1,6}$/)
    .transform(Number)
    .optional(),
});

/** A page button holds the whole query. A menu is named for the half that it chooses, and holds the other. */
function queryOf(
  { transaction, click }: ClickRequest,
  [first, second, page = '']: readonly string[],
): Query | undefined {
  const [chosen] = click.values;
  if (first === 'game') return querySchema.safeParse({ kind: chosen, period: second }).data;
  if (first !== 'period') return querySchema.safeParse({ kind: first, period: second, page }).data;
  const kind = RANKING_KINDS.find((known) => known === second);
  const period = PERIODS.find((known) => known === chosen);
  if (!kind || !period) return undefined;
  return { kind, period: periodsNow(transaction, click.place.guildId, kind)[period] };
}

export const leaderboard = defineCommand({
  name: 'leaderboard',
  describe: (text) => text('leaderboard-command-description'),
  options: {
    game: choiceOption(RANKING_KINDS, (text) => text('leaderboard-command-game')),
    period: choiceOption(PERIODS, (text) => text('leaderboard-command-period')),
  },
  run({ game, period }, { transaction, call }) {
    const { guildId } = call.place;
    const queries = (period ? [period] : DEFAULT_PERIODS).flatMap((when) =>
      (game ? [game] : DEFAULT_KINDS).map((kind) => ({
        kind,
        period: periodsNow(transaction, guildId, kind)[when],
      })),
    );
    const hasPeople = (query: Query): boolean =>
      guildId !== null && transaction.store.rankings.size({ guildId, ...query }) > 0;
    const [first = { kind: 'bowling', period: 'all' }] = queries;
    return say(leaderboardPage(transaction, call, queries.find(hasPeople) ?? first));
  },
  click(request, parts) {
    const query = queryOf(request, parts);
    if (!query) throw unknownButton();
    return replace(leaderboardPage(request.transaction, request.click, query));
  },
});
