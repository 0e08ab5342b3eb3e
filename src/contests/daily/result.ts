import { monthOf } from '../../calendar.js';
import { shareLine, splitMade } from '../../games/bowling/copies.js';
import { bowling } from '../../games/bowling/game.js';
import type { Postscript } from '../../sessions/board/cast.js';
import { bestsLine } from '../../sessions/board/records.js';
import type { Control, Message, Notice } from '../../sessions/message.js';
import { resultsOf } from '../../sessions/results.js';
import type { PlayerKey, Session } from '../../sessions/session.js';
import { type Text, textFor } from '../../text/index.js';
import { lines, relativeTime } from '../../text/markdown.js';
import { nameOf } from '../../text/names.js';
import { cardButtonId, type CardContext, namesFor, type StoreReader } from '../contest.js';
import { leagueRowsOf } from '../league/ranking.js';
import type { Leaderboard } from '../rankings.js';
import { type DailyContest, dailyKey, guildOf } from './state.js';
import { streakOn } from './streak.js';

type Context = Pick<CardContext, 'text' | 'store'>;

/** A finished game as others may see it. It gives away nothing about the oil. */
export interface DailyResult {
  player: PlayerKey;
  score: number;
  frames: string;
  locale: string;
}

export function resultOf(session: Session | null | undefined): DailyResult | null {
  const [result] = session?.ending === 'played' ? resultsOf(session) : [];
  if (!session || !result || result.score === null || result.isAbandoned) return null;
  const frames = shareLine(bowling.restore(session.state, bowling.stateVersion));
  return { player: result.player, score: result.score, frames, locale: session.terms.locales.shared };
}

/** The rank so far and the streak. A hidden player has no rank. */
function standing(
  guildId: string,
  day: string,
  { player, score }: DailyResult,
  { store, text }: Context,
): string {
  const table: Leaderboard = { guildId, kind: 'daily', period: day };
  const levelled = { ...table, kind: 'handicap' };
  const rankOn = (leaderboard: Leaderboard, value: number): { place: number; field: number } => ({
    place: store.rankings.placeOf(leaderboard, value),
    field: store.rankings.size(leaderboard),
  });
  if (!store.rankings.rowOf(table, player)) return '';
  const days = streakOn(day, store.attempts.daysOfPlayer(player, day), store.settings.calendar(guildId));
  const total = store.rankings.rowOf(levelled, player)?.value;
  return lines(
    text('daily-standing', { ...rankOn(table, score), days }),
    typeof total === 'number' && `-# ${text('handicap-standing', { total, ...rankOn(levelled, total) })}`,
  );
}

/** Against the average of the player's other games. */
function againstAverage({ player, score }: DailyResult, { store, text }: Context): string {
  const career = store.totals.career(player, 'bowling');
  if (!career || career.games < 2) return '';
  const average = Math.round((career.points - score) / (career.games - 1));
  if (score === average) return text('daily-onAverage', { average });
  return text(score > average ? 'daily-overAverage' : 'daily-underAverage', {
    pins: Math.abs(score - average),
    average,
  });
}

/** In the month's league, where there is still time to catch them. */
function nextToCatch(
  guildId: string,
  day: string,
  { player }: DailyResult,
  { store, text }: Context,
): string {
  const league: Leaderboard = { guildId, kind: 'league', period: monthOf(day) };
  // The league has not been told of this game yet when its board is first shown.
  const [own] = leagueRowsOf(player, guildId, league.period, store);
  if (!own || !store.rankings.rowOf({ ...league, kind: 'daily', period: day }, player)) return '';
  const ahead = store.rankings.nextAbove(league, own.value);
  if (!ahead) return text('daily-leadsLeague');
  const [name = ''] = namesFor([ahead], { store, text });
  return text('daily-nextToCatch', { name, pins: ahead.points - own.points });
}

function splitLine(session: Session, text: Text): string {
  const pins = splitMade(bowling.restore(session.state, bowling.stateVersion));
  return pins ? text('daily-splitMade', { pins }) : '';
}

function shareButton(guildId: string, day: string, text: Text): Control {
  return { id: `${dailyKey(guildId, day)}:share`, label: text('daily-shareButton'), style: 'success' };
}

/** What a bowler privately sees below their finished game. */
export function ownResult(session: Session, context: Context): Postscript | undefined {
  const [guildId, { day }, result] = [guildOf(session), session.terms, resultOf(session)];
  if (!result || day === null) return undefined;
  const body = lines(
    splitLine(session, context.text),
    againstAverage(result, context),
    standing(guildId, day, result, context),
    nextToCatch(guildId, day, result, context),
  );
  return { body, buttons: [shareButton(guildId, day, context.text)] };
}

/** The answer to someone who has used their attempt, which was the session `sessionId` unless they erased it. */
export function alreadyPlayed(
  guildId: string,
  day: string,
  sessionId: number | undefined,
  store: StoreReader,
): Notice {
  const session = sessionId === undefined ? undefined : store.sessions.get(sessionId)?.session;
  const result = resultOf(session);
  const time = relativeTime(store.settings.calendar(guildId).endOfMs(day));
  return (text) => {
    const summary = result && publicLines(guildId, day, result, { store, text });
    return {
      content: lines(text('daily-alreadyPlayed', { time }), summary),
      rows: summary ? [[shareButton(guildId, day, text)]] : [],
    };
  };
}

/** Empty for a player who is hidden or erased. */
function publicLines(guildId: string, day: string, result: DailyResult, context: Context): string {
  const { player, score, frames } = result;
  const { store, text } = context;
  const person = store.players.people([player]).get(player);
  if (!person || person.isHidden) return '';
  return lines(
    text('daily-result', { name: nameOf(person).markdown, score }),
    standing(guildId, day, result, context),
    text('daily-share', { day, score, frames }),
  );
}

function publicMessage(
  contest: DailyContest,
  result: DailyResult,
  context: Context,
  extras = '',
): Message | null {
  const { day, late } = contest.state;
  const { text } = context;
  const words = publicLines(guildOf(contest), day, result, context);
  if (!words) return null;
  return {
    content: lines(
      words,
      extras,
      late.includes(result.player) && text('daily-crossedMidnight', { day: text.grammar.day(day) }),
    ),
    rows: [
      [
        { id: cardButtonId(contest, 'play'), label: text('daily-bowl'), emoji: '🎳', style: 'primary' },
        { id: cardButtonId(contest, 'own'), label: text('buttons-review') },
      ],
    ],
  };
}

/** The message that announces a result where there is no card to show it. */
export function resultMessage(
  contest: DailyContest,
  result: DailyResult,
  { store }: CardContext,
): Message | null {
  return publicMessage(contest, result, { store, text: textFor(result.locale) });
}

/** What Share posts: the result, and whatever was special about it. */
export function sharedMessage(contest: DailyContest, session: Session, context: Context): Message | null {
  const result = resultOf(session);
  if (!result) return null;
  const [name = ''] = namesFor([result], context);
  const best = bestsLine([{ name, best: session.seats[0]?.best ?? null }], context.text);
  return publicMessage(
    contest,
    result,
    context,
    lines(best, splitLine(session, context.text), againstAverage(result, context)),
  );
}
