import { dayOf, monthBefore, monthOf } from '../calendar.js';
import type { Ladder, Placing } from '../contests/archive.js';
import { COUNTED_GAMES, figuresOf } from '../contests/league/state.js';
import { GAMES_FOR_AN_AVERAGE, isDay, type Measure, measureOf } from '../db/rankings.js';
import type { Store } from '../db/store.js';
import { KINDS } from '../games/index.js';
import type { Interaction } from '../runtime/ports.js';
import type { Transaction } from '../runtime/transaction.js';
import { rawNameOf } from '../sessions/board/cast.js';
import { type Control, type Notice, Refusal } from '../sessions/message.js';
import type { PlayerKey } from '../sessions/session.js';
import type { Text } from '../text/index.js';
import { lines, paragraphs } from '../text/markdown.js';
import { nameAt, nameOf, namesOf } from '../text/names.js';
import { HOUSE_COLOUR } from './colours.js';

export const LADDER_KINDS = [...KINDS, 'league' as const].toSorted();
export const PERIODS = ['today', 'month', 'last_month', 'all'] as const;
export type Period = (typeof PERIODS)[number];

const PAGE_SIZE = 10;

/** Its period is a date and not a word, so that the buttons of December's board still page December. */
export type Query = Pick<Ladder, 'kind' | 'period'> & { page?: number };

/** The daily lane's day can outlast its date, after a change of time zone. */
export function periodsNow(
  { store, moment }: Transaction,
  guildId: string | null,
  kind: Ladder['kind'],
): Record<Period, string> {
  const calendar = store.settings.calendar(guildId);
  const isDaily = kind === 'daily' || kind === 'league';
  const today = isDaily ? calendar.dayAt(moment.nowMs) : dayOf(moment.nowMs, calendar.zone);
  return { today, month: monthOf(today), last_month: monthBefore(monthOf(today)), all: 'all' };
}

function nameOfKind(kind: Ladder['kind'], text: Text): string {
  return kind === 'league' ? text('league-name') : text(`kinds-${kind}`);
}

function nameOfPeriod(period: string, text: Text): string {
  if (period === 'all') return text('leaderboard-allTime');
  return isDay(period) ? text.grammar.day(period) : text.grammar.month(period);
}

function figures(measure: Measure, { value, games }: Pick<Placing, 'value' | 'games'>, text: Text): string {
  if (measure !== 'league')
    return text(`leaderboard-figures-${measure}`, {
      average: value,
      pins: value,
      wins: value,
      score: value,
      titles: value,
      games,
      days: games,
    });
  const { total, best } = figuresOf(value);
  return text('leaderboard-figures-league', { pins: total, games, best });
}

/** For a caller who is not on the page. A hidden one gets no line, since it would name them. */
function ownLine(
  store: Store,
  ladder: Ladder,
  { user }: Interaction,
  player: PlayerKey | undefined,
): (text: Text) => string {
  if (player !== undefined && store.players.people([player]).get(player)?.isHidden) return () => '';
  const name = nameOf(user).markdown;
  const rung = player === undefined ? undefined : store.rankings.rungOf(ladder, player);
  if (!rung) return (text) => text('leaderboard-unranked', { name });
  const { value, games } = rung;
  if (value === null)
    return (text) => text('leaderboard-needsGames', { name, games: GAMES_FOR_AN_AVERAGE - games });
  const place = store.rankings.placeOf(ladder, value);
  return (text) =>
    text('leaderboard-own', { name, place, figures: figures(measureOf(ladder), { value, games }, text) });
}

function pager({ kind, period }: Ladder, page: number, pages: number, text: Text): Control[][] {
  const to = (target: number, label: string): Control => ({
    id: `leaderboard:${kind}:${period}:${target}`,
    label,
    disabled: target < 0 || target >= pages,
  });
  return pages > 1 ? [[to(page - 1, text('buttons-previous')), to(page + 1, text('buttons-next'))]] : [];
}

function menus({ kind, period }: Ladder, now: Record<Period, string>, text: Text): Control[][] {
  const games = LADDER_KINDS.map((value) => ({
    value,
    label: nameOfKind(value, text),
    isChosen: value === kind,
  }));
  const periods = PERIODS.map((value) => ({
    value,
    label: value === 'all' ? text('leaderboard-allTime') : text(`leaderboard-periods-${value}`),
    isChosen: now[value] === period,
  }));
  return [
    [{ id: `leaderboard:game:${period}`, placeholder: nameOfKind(kind, text), options: games }],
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
  const isForgotten = isDay(query.period) && measureOf(query) !== 'score';
  const ladder = { guildId, kind: query.kind, period: isForgotten ? now.today : query.period };
  const measure = measureOf(ladder);
  const pages = Math.max(1, Math.ceil(store.rankings.size(ladder) / PAGE_SIZE));
  const page = Math.min(Math.max(0, query.page ?? 0), pages - 1);
  const placings = store.rankings.placings(ladder, page * PAGE_SIZE, PAGE_SIZE);
  const people = store.players.people(placings.map(({ player }) => player));
  const caller = store.players.find(from.user, guildId);
  const own = placings.some(({ player }) => player === caller) ? null : ownLine(store, ladder, from, caller);

  return (text) => {
    const names = namesOf(placings.map(({ player }) => rawNameOf(people, player, text)));
    const rows = placings.map((placing, index) => {
      const line = `**${text.grammar.number(placing.place)}.** ${nameAt(names, index).markdown} · ${figures(measure, placing, text)}`;
      return placing.player === caller ? `👉 ${line}` : line;
    });
    const rule = text(`leaderboard-rules-${measure}`, {
      games: measure === 'league' ? COUNTED_GAMES : GAMES_FOR_AN_AVERAGE,
    });
    const body = paragraphs(
      lines(...rows) || text('leaderboard-empty'),
      lines(
        own?.(text),
        `-# ${rule}`,
        pages > 1 && `-# ${text('leaderboard-page', { page: page + 1, pages })}`,
      ),
    );
    const title = `🏆 ${nameOfKind(ladder.kind, text)} · ${nameOfPeriod(ladder.period, text)}`;
    return {
      embed: { title, body, colour: HOUSE_COLOUR },
      rows: [...pager(ladder, page, pages, text), ...menus(ladder, now, text)],
    };
  };
}
