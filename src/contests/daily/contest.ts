import type { Archive } from '../archive.js';
import { type ContestMoment, type ContestRules, keyOf, type Step } from '../contest.js';
import { cardOf } from './card.js';
import { type DailyResult, resultMessage, resultOf } from './result.js';
import {
  type DailyContest,
  type DailyState,
  dailyContest,
  dailyKey,
  guildOf,
  stateSchema,
  withState,
} from './state.js';

/** After so many cards in a row without a player, there is none until someone bowls. */
export const MOST_IDLE_DAYS = 7;

type DailyStep = Step<DailyState, DailyResult>;

export function isShowing(key: string, archive: Archive): boolean {
  const posted = archive.contests.postedOf(key);
  return Boolean(posted?.messageId) && posted?.delivery !== 'refused';
}

/** The day on which a backup was restored may have a card that the backup knows nothing of. */
export function mayPostCard(contest: DailyContest, { archive, restoredAtMs }: ContestMoment): boolean {
  const calendar = archive.settings.calendar(guildOf(contest));
  return contest.state.hasCard && restoredAtMs < calendar.endOfMs(calendar.dayBefore(contest.state.day));
}

/** Today's card names yesterday's winner. */
function laterCards(contest: DailyContest, { archive, nowMs }: ContestMoment): string[] {
  const calendar = archive.settings.calendar(guildOf(contest));
  const today = calendar.dayAt(nowMs);
  return calendar.dayBefore(today) === contest.state.day ? [dailyKey(guildOf(contest), today)] : [];
}

/** The day is over once its lane has closed and its last game has ended. */
function settled(contest: DailyContest, { archive: { daily } }: ContestMoment): DailyContest {
  const { day } = contest.state;
  const isOver = contest.alarm === null && !daily.isBeingBowled(guildOf(contest), day, day);
  return { ...withState(contest, { players: daily.bowlers(guildOf(contest), day) }), isOver };
}

/** Whatever the date is by now, so that downtime leaves no backlog. */
function nextDay(closed: DailyContest, moment: ContestMoment): DailyStep[] {
  const { hasCard, players } = closed.state;
  const idleDays = players.length > 0 ? 0 : closed.state.idleDays + 1;
  if (!hasCard || idleDays >= MOST_IDLE_DAYS) return [];
  const calendar = moment.archive.settings.calendar(guildOf(closed));
  const today = calendar.dayAt(moment.nowMs);
  const fresh = dailyContest(today, closed.place, closed.rules, calendar.endOfMs(today));
  const contest = withState(fresh, { hasCard, idleDays });
  return [{ contest, postsCard: mayPostCard(contest, moment) }];
}

/** One day on one server's daily lane. */
export const daily: ContestRules<DailyState, DailyResult> = {
  restore: (saved) => stateSchema.parse(saved),
  players: ({ players }) => players,
  describe: ({ state }, player) => ({ day: state.day, finished_after_midnight: state.late.includes(player) }),

  onSessionEnded(contest, { session }, moment): DailyStep {
    const { archive } = moment;
    const { day, late, hasCard } = contest.state;
    const news = resultOf(session);
    if (!session || !news) return { contest: settled(contest, moment) };
    const isLate = archive.settings.calendar(guildOf(contest)).dayAt(session.phaseSinceMs) > day;
    const isOnCard = hasCard && isShowing(keyOf(contest), archive);
    const mayBeKnown = session.phaseSinceMs < moment.restoredAtMs;
    return {
      contest: settled(withState(contest, { late: isLate ? [...late, news.player] : late }), moment),
      announces: isOnCard || mayBeKnown ? [] : [{ news, place: session.place }],
      refreshes: laterCards(contest, moment),
    };
  },

  onAlarm(contest, moment): DailyStep {
    const closed = settled({ ...contest, alarm: null }, moment);
    return { contest: closed, founds: nextDay(closed, moment) };
  },

  onErased(contest, player, moment): DailyStep {
    const without = (players: number[]): number[] => players.filter((other) => other !== player);
    const { players, late } = contest.state;
    return {
      contest: withState(contest, { players: without(players), late: without(late) }),
      refreshes: laterCards(contest, moment),
    };
  },

  onCardLost(contest, lost): DailyStep {
    if (lost === 'channel') return { contest: withState(contest, { hasCard: false }) };
    return { contest, postsCard: contest.state.hasCard && contest.alarm !== null };
  },

  around: ({ terms, place }) => dailyContest(terms.day ?? '', place, terms),
  view: cardOf,
  announce: resultMessage,
};
