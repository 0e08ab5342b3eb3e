import { dayOf, monthBefore, monthOf } from '../calendar.js';
import { namesFor } from '../contests/contest.js';
import { measureOf, RANKING_KINDS, rankingOf } from '../contests/index.js';
import { GAMES_FOR_AN_AVERAGE, isDay, type Leaderboard } from '../contests/rankings.js';
import type { Store } from '../db/store.js';
import type { Interaction } from '../runtime/ports.js';
import type { Transaction } from '../runtime/transaction.js';
import { rawNameOf } from '../sessions/board/cast.js';
import { type Control, type Notice, Refusal } from '../sessions/message.js';
import type { PlayerKey } from '../sessions/session.js';
import type { Text } from '../text/index.js';
import { lines, paragraphs } from '../text/markdown.js';
import { nameAt, nameOf, namesOf } from '../text/names.js';
import { HOUSE_COLOUR } from './colours.js';

export const PERIODS = ['today', 'month', 'last_month', 'all'] as const;
export type Period = (typeof PERIODS)[number];

const PAGE_SIZE = 10;

/** Its period is a date and not a word, so that the buttons of December's board still page December. */
export type Query = Pick<Leaderboard, 'kind' | 'period'> & { page?: number };

export function periodsNow(
  { store, moment }: Transaction,
  guildId: string | null,
  kind: string,
): Record<Period, string> {
  const calendar = store.settings.calendar(guildId);
  const today = rankingOf(kind).dayAt?.(calendar, moment.nowMs) ?? dayOf(moment.nowMs, calendar.zone);
  return { today, month: monthOf(today), last_month: monthBefore(monthOf(today)), all: 'all' };
}

function nameOfPeriod(period: string, text: Text): string {
  if (period === 'all') return text('leaderboard-allTime');
  return isDay(period) ? text.grammar.day(period) : text.grammar.month(period);
}

/** For a caller who is not on the page. A hidden one gets no line, since it would name them. */
function ownLine(
  store: Store,
  leaderboard: Leaderboard,
  { user }: Interaction,
  player: PlayerKey | undefined,
): (text: Text) => string {
  if (player !== undefined && store.players.people([player]).get(player)?.isHidden) return () => '';
  const name = nameOf(user).markdown;
  const row = player === undefined ? undefined : store.rankings.rowOf(leaderboard, player);
  if (!row) return (text) => text('leaderboard-unranked', { name });
  const { value, games, points } = row;
  if (value === null)
    return (text) => text('leaderboard-needsGames', { name, games: GAMES_FOR_AN_AVERAGE - games });
  const place = store.rankings.placeOf(leaderboard, value);
  return (text) =>
    text('leaderboard-own', {
      name,
      place,
      figures: measureOf(leaderboard).figures({ value, games, points }, text),
    });
}

function pager({ kind, period }: Leaderboard, page: number, pages: number, text: Text): Control[][] {
  const to = (target: number, label: string): Control => ({
    id: `leaderboard:${kind}:${period}:${target}`,
    label,
    disabled: target < 0 || target >= pages,
  });
  return pages > 1 ? [[to(page - 1, text('buttons-previous')), to(page + 1, text('buttons-next'))]] : [];
}

function menus({ kind, period }: Leaderboard, now: Record<Period, string>, text: Text): Control[][] {
  const games = RANKING_KINDS.map((value) => ({
    value,
    label: rankingOf(value).name(text),
    isChosen: value === kind,
  }));
  const periods = PERIODS.map((value) => ({
    value,
    label: value === 'all' ? text('leaderboard-allTime') : text(`leaderboard-periods-${value}`),
    isChosen: now[value] === period,
  }));
  return [
    [{ id: `leaderboard:game:${period}`, placeholder: rankingOf(kind).name(text), options: games }],
    [{ id: `leaderboard:period:${kind}`, placeholder: nameOfPeriod(period, text), options: periods }],
  ];
}

/** Whoever turns the page becomes the caller whose place is shown. */
export function leaderboardPage(transaction: Transaction, from: Interaction, query: Query): Notice {
  const { store } = transaction;
  const { guildId } = from.place;
  if (guildId === null) throw new Refusal((text) => text('leaderboard-needsServer'));
  const now = periodsNow(transaction, guildId, query.kind);
  // Only the daily lane keeps its past days.
  const isForgotten = isDay(query.period) && measureOf(query).from !== 'attempts';
  const leaderboard = { guildId, kind: query.kind, period: isForgotten ? now.today : query.period };
  const measure = measureOf(leaderboard);
  const pages = Math.max(1, Math.ceil(store.rankings.size(leaderboard) / PAGE_SIZE));
  const page = Math.min(Math.max(0, query.page ?? 0), pages - 1);
  const placings = store.rankings.placings(leaderboard, page * PAGE_SIZE, PAGE_SIZE);
  const people = store.players.people(placings.map(({ player }) => player));
  const footnotes =
    rankingOf(query.kind)
      .footnotes?.(leaderboard, store)
      .filter(({ players }) => players.length > 0) ?? [];
  const caller = store.players.find(from.user, guildId);
  const own = placings.some(({ player }) => player === caller)
    ? null
    : ownLine(store, leaderboard, from, caller);

  return (text) => {
    const names = namesOf(placings.map(({ player }) => rawNameOf(people, player, text)));
    const rows = placings.map((placing, index) => {
      const line = `**${text.grammar.number(placing.place)}.** ${nameAt(names, index).markdown} · ${measure.figures(placing, text)}`;
      return placing.player === caller ? `👉 ${line}` : line;
    });
    const body = paragraphs(
      lines(...rows) || text('leaderboard-empty'),
      lines(
        ...footnotes.map((note) =>
          note.line(
            namesFor(
              note.players.map((player) => ({ player })),
              { store, text },
            ),
            text,
          ),
        ),
      ),
      lines(
        own?.(text),
        `-# ${measure.rule(text)}`,
        pages > 1 && `-# ${text('leaderboard-page', { page: page + 1, pages })}`,
      ),
    );
    const title = `🏆 ${rankingOf(leaderboard.kind).name(text)} · ${nameOfPeriod(leaderboard.period, text)}`;
    return {
      embed: { title, body, colour: HOUSE_COLOUR },
      rows: [...pager(leaderboard, page, pages, text), ...menus(leaderboard, now, text)],
    };
  };
}
