import { monthBefore, monthOf } from '../calendar.js';
import { keyOf } from '../contests/contest.js';
import { mayPostCard } from '../contests/daily/contest.js';
import {
  type DailyContest,
  type DailyState,
  dailyContest,
  dailyKey,
  withState,
} from '../contests/daily/state.js';
import { leagueContest } from '../contests/league/contest.js';
import { type LeagueState, leagueKey } from '../contests/league/state.js';
import type { StoredContest } from '../db/contests.js';
import type { Interaction } from '../runtime/ports.js';
import type { Transaction } from '../runtime/transaction.js';
import type { Place } from '../sessions/session.js';
import { HOUR_MS } from '../time.js';
import { houseRules } from './starts.js';

/** A podium that has not been posted by then is stuck, and not just waiting its turn. */
const STUCK_MS = HOUR_MS;

/** A server, and the input that concerns it. */
export interface Visit {
  transaction: Transaction;
  from: Interaction;
  guildId: string;
}

function channelPlace({ transaction, guildId }: Visit): Place | undefined {
  const channelId = transaction.store.settings.of(guildId).dailyChannel;
  return channelId === undefined ? undefined : { channelId, guildId, botCanWrite: true };
}

function storedToday({
  transaction: { store, moment },
  guildId,
}: Visit): StoredContest<DailyState> | undefined {
  return store.contests.get(dailyKey(guildId, store.settings.calendar(guildId).dayAt(moment.nowMs)));
}

/** Today as the settings have it. */
function freshToday(visit: Visit): DailyContest {
  const { transaction, from, guildId } = visit;
  const calendar = transaction.store.settings.calendar(guildId);
  const day = calendar.dayAt(transaction.moment.nowMs);
  const place = channelPlace(visit);
  const contest = dailyContest(
    day,
    place ?? from.place,
    houseRules(transaction, from),
    calendar.endOfMs(day),
  );
  return withState(contest, {
    hasCard: place !== undefined,
    players: transaction.store.daily.bowlers(guildId, day),
  });
}

/** The podium goes to the daily channel, or else to where the lane was last bowled and the bot can post. */
function enterLeague(visit: Visit, { place: home, rules, state }: DailyContest): void {
  const { transaction, from, guildId } = visit;
  const { contests, settings } = transaction.store;
  const month = monthOf(state.day);
  const place = state.hasCard ? home : from.place;
  const league = contests.get<LeagueState>(leagueKey(guildId, month))?.contest;
  const isBetter =
    league?.place.channelId !== place.channelId && (place.botCanWrite || !league?.place.botCanWrite);
  if (!league) transaction.apply({ contest: leagueContest(month, place, rules, settings.calendar(guildId)) });
  else if (isBetter && !league.state.crowning) transaction.apply({ contest: { ...league, place } });
}

/** Last month's podium, if it has found no way into its channel, follows the next bowler. */
function rescuePodium({ transaction, from, guildId }: Visit, day: string): void {
  const { store, moment, contestMoment } = transaction;
  const stored = store.contests.get<LeagueState>(leagueKey(guildId, monthBefore(monthOf(day))));
  const crowning = stored?.contest.state.crowning;
  if (!stored || !crowning || stored.contest.isOver || stored.messageId !== null) return;
  if (crowning.atMs > contestMoment.restoredAtMs && moment.nowMs - crowning.atMs > STUCK_MS)
    transaction.apply({ contest: { ...stored.contest, place: from.place }, postsCard: true });
}

/** Someone is about to bowl: makes sure of today's contest, its card and the month's league. */
export function openToday(visit: Visit): DailyContest {
  const { transaction } = visit;
  const stored = storedToday(visit);
  const contest = stored?.contest ?? freshToday(visit);
  const postsCard = !stored?.messageId && mayPostCard(contest, transaction.contestMoment);
  // A refused card is tried again, so that it is known by the game's end whether it can show the result.
  if (!stored || postsCard || stored.delivery === 'refused') transaction.apply({ contest, postsCard });
  enterLeague(visit, contest);
  rescuePodium(visit, contest.state.day);
  return contest;
}

/** A message can only be edited through its own channel, so the old card gets a contest of its own there. */
function leaveCardBehind(
  { transaction }: Visit,
  { contest, messageId }: StoredContest<DailyState>,
  to: string,
): void {
  if (messageId === null) return;
  const { contests } = transaction.store;
  const left = withState(
    { ...contest, id: `${contest.id}-${messageId}` },
    { movedTo: to, players: [], late: [] },
  );
  contests.setMessage(keyOf(contest), null);
  contests.save(left, transaction.moment.nowMs);
  contests.setMessage(keyOf(left), messageId);
  transaction.apply({ contest: { ...left, alarm: null, isOver: true } });
}

/** Brings today's contest and the month's league into line with settings that have just changed. */
export function followSettings(visit: Visit, changed: { channel: boolean; language: boolean }): void {
  const { transaction, guildId } = visit;
  const { contests, settings, daily } = transaction.store;
  const stored = storedToday(visit);
  const fresh = freshToday(visit);
  const { hasCard, day } = fresh.state;
  const isNewCard = changed.channel && hasCard;
  const keptLocales = !changed.language && !isNewCard && stored?.contest.rules.locales;
  const rules = { ...fresh.rules, locales: keptLocales || fresh.rules.locales };

  if (stored || isNewCard || daily.drawnLane(guildId, day) !== undefined) {
    const before = stored?.contest ?? fresh;
    const place = isNewCard ? fresh.place : before.place;
    const hasMoved = place.channelId !== before.place.channelId;
    if (stored && hasMoved) leaveCardBehind(visit, stored, place.channelId);
    const today = { ...before, place, rules, alarm: fresh.alarm, isOver: false };
    transaction.apply({
      contest: changed.channel ? withState(today, { hasCard, idleDays: 0 }) : today,
      postsCard: isNewCard && (hasMoved || !stored?.messageId),
    });
  }

  const month = monthOf(day);
  const league = contests.get<LeagueState>(leagueKey(guildId, month))?.contest;
  if (!league || league.state.crowning) return;
  const place = isNewCard ? fresh.place : league.place;
  const locales = changed.language || isNewCard ? rules.locales : league.rules.locales;
  transaction.apply({
    contest: leagueContest(month, place, { ...rules, locales }, settings.calendar(guildId)),
  });
}
