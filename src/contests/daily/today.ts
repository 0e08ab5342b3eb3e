import { copyOptions, type Lane } from '../../games/bowling/copies.js';
import { OVERTIME_MS } from '../../sessions/durations.js';
import { Refusal } from '../../sessions/message.js';
import { openAlone } from '../../sessions/opening.js';
import type { Session } from '../../sessions/session.js';
import { copyTerms } from '../../sessions/terms.js';
import { relativeTime } from '../../text/markdown.js';
import { type ContestMoment, keyOf, type Step, withState } from '../contest.js';
import type { Sender, SettingsChange } from '../rules.js';
import type { DailyResult } from './result.js';
import {
  dailyChannelOf,
  type DailyContest,
  dailyContest,
  dailyKey,
  type DailyState,
  guildOf,
} from './state.js';

// How today's contest comes to exist: through its first bowler, or through a change of settings.

export type DailyStep = Step<DailyState, DailyResult>;

/** No card is posted on the day of a restore, since Discord may show one that the backup does not know of. */
export function mayPostCard(contest: DailyContest, { store, restoredAtMs }: ContestMoment): boolean {
  const calendar = store.settings.calendar(guildOf(contest));
  return contest.state.hasCard && restoredAtMs < calendar.endOfMs(calendar.dayBefore(contest.state.day));
}

/** What today's contest would be if it were made now, from the current settings. */
function newToday(from: Pick<Sender, 'place' | 'rules'>, { store, nowMs }: ContestMoment): DailyContest {
  const guildId = guildOf(from);
  const calendar = store.settings.calendar(guildId);
  const day = calendar.dayAt(nowMs);
  const channel = dailyChannelOf(guildId, store);
  return withState(dailyContest(day, channel ?? from.place, from.rules, calendar.endOfMs(day)), {
    hasCard: channel !== undefined,
    players: store.attempts.playersOn(guildId, day),
  });
}

/** Today's contest for someone who is about to bowl, with a step if it or its card is still missing. */
export function openToday(
  sender: Sender,
  moment: ContestMoment,
): { today: DailyContest; steps: DailyStep[] } {
  const fresh = newToday(sender, moment);
  const stored = moment.store.contests.get<DailyState>(keyOf(fresh));
  const today = stored?.contest ?? fresh;
  // Only a clock that was put back can name a day that has closed. Its oil is no secret any more.
  if (today.alarm === null) {
    const time = relativeTime(fresh.alarm?.atMs ?? moment.nowMs);
    throw new Refusal((text) => text('daily-closed', { time }));
  }
  const postsCard = !stored?.messageId && mayPostCard(today, moment);
  // A card that Discord refused is tried again, so that we know by the game's end whether it can show the result.
  const isChanged = !stored || postsCard || stored.delivery === 'refused';
  return { today, steps: isChanged ? [{ contest: today, postsCard }] : [] };
}

/** The sender's private game on the day's lane. */
export function openAttempt(day: string, lane: Lane, sender: Sender, moment: ContestMoment): Session {
  const guildId = guildOf(sender);
  const closesAtMs = moment.store.settings.calendar(guildId).endOfMs(day) + OVERTIME_MS;
  const plan = {
    id: moment.nextId(),
    game: 'bowling' as const,
    options: copyOptions(lane, day),
    place: sender.place,
    host: sender.player,
    terms: { ...copyTerms('daily', sender.rules, closesAtMs), day },
    contestKey: dailyKey(guildId, day),
  };
  return openAlone(plan, 0, moment);
}

/** A message can be edited only through its own channel, so a placeholder contest there takes the old card. */
function leaveCardBehind(contest: DailyContest, messageId: string, movedTo: string): DailyStep {
  const placeholder = { ...contest, id: `${contest.id}-${messageId}`, alarm: null, isOver: true };
  return {
    contest: withState(placeholder, { movedTo, players: [], late: [], shared: [] }),
    takesMessageOf: keyOf(contest),
  };
}

/** Today takes the new time zone, clock and board style, and its card follows the daily channel. */
export function followSettings(change: SettingsChange, moment: ContestMoment): DailyStep[] {
  const { store } = moment;
  const fresh = newToday(change, moment);
  const stored = store.contests.get<DailyState>(keyOf(fresh));
  const { hasCard, day } = fresh.state;
  const isChannelChanged = change.changed.includes('dailyChannel');
  const isNewCard = isChannelChanged && hasCard;
  if (!stored && !isNewCard && store.lanes.of(guildOf(fresh), day) === undefined) return [];

  const before = stored?.contest ?? fresh;
  if (before.alarm === null) return [];
  const place = isNewCard ? fresh.place : before.place;
  const hasMoved = place.channelId !== before.place.channelId;
  // With no language set, the new rules carry the moderator's own, which should not replace the card's.
  const { locales } = isNewCard || change.changed.includes('language') ? fresh.rules : before.rules;
  const today = { ...before, place, rules: { ...fresh.rules, locales }, alarm: fresh.alarm, isOver: false };
  const step = {
    contest: isChannelChanged ? withState(today, { hasCard, idleDays: 0 }) : today,
    postsCard: isNewCard && (hasMoved || !stored?.messageId),
  };
  return hasMoved && stored?.messageId
    ? [leaveCardBehind(before, stored.messageId, place.channelId), step]
    : [step];
}
