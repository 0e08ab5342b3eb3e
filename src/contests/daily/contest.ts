import { monthOf } from '../../calendar.js';
import { type ContestMoment, keyOf, type StoreReader, withState } from '../contest.js';
import { leagueRowsOf } from '../league/ranking.js';
import type { ContestRules } from '../rules.js';
import { buttons } from './buttons.js';
import { cardOf } from './card.js';
import { dailyRanking } from './ranking.js';
import { type DailyResult, ownResult, resultMessage, resultOf } from './result.js';
import { type DailyContest, dailyContest, dailyKey, type DailyState, guildOf, stateSchema } from './state.js';
import { streakOn } from './streak.js';
import { type DailyStep, followSettings, mayPostCard } from './today.js';

/** After this many days in a row without a bowler, no card is posted until someone bowls again. */
const MOST_IDLE_DAYS = 7;

function isCardShowing(contest: DailyContest, store: StoreReader): boolean {
  const posted = store.contests.postedOf(keyOf(contest));
  return contest.state.hasCard && Boolean(posted?.messageId) && posted?.delivery !== 'refused';
}

/** Today's card names yesterday's winner, so it has to follow a change to yesterday's table. */
function laterCards(contest: DailyContest, { store, nowMs }: ContestMoment): string[] {
  const calendar = store.settings.calendar(guildOf(contest));
  const today = calendar.dayAt(nowMs);
  return calendar.dayBefore(today) === contest.state.day ? [dailyKey(guildOf(contest), today)] : [];
}

/** Updates the list of players. The day is over once its lane has closed and its last game has ended. */
function refreshed(contest: DailyContest, { store: { attempts } }: ContestMoment): DailyContest {
  const { day } = contest.state;
  const isOver = contest.alarm === null && !attempts.hasUnfinished(guildOf(contest), day, day);
  return { ...withState(contest, { players: attempts.playersOn(guildOf(contest), day) }), isOver };
}

/** Opens the current day, and not the one after `closed`, so that downtime leaves no backlog of cards. */
function nextDay(closed: DailyContest, moment: ContestMoment): DailyStep[] {
  const { hasCard, players } = closed.state;
  const idleDays = players.length > 0 ? 0 : closed.state.idleDays + 1;
  if (!hasCard || idleDays >= MOST_IDLE_DAYS) return [];
  const calendar = moment.store.settings.calendar(guildOf(closed));
  const today = calendar.dayAt(moment.nowMs);
  const fresh = dailyContest(today, closed.place, closed.rules, calendar.endOfMs(today));
  const contest = withState(fresh, { hasCard, idleDays });
  return [{ contest, postsCard: mayPostCard(contest, moment) }];
}

/** One day on one server's daily lane. */
export const daily: ContestRules<DailyState, DailyResult> = {
  stateVersion: 1,
  restore: (saved) => stateSchema.parse(saved),
  players: ({ players }) => players,
  describe: ({ state }, player) => ({
    day: state.day,
    finished_after_midnight: state.late.includes(player),
    shared: state.shared.includes(player),
  }),

  view: cardOf,
  postscript: ownResult,
  announce: resultMessage,
  buttons,

  onSessionEnded(contest, { session }, moment): DailyStep {
    const { store } = moment;
    const { day, late } = contest.state;
    const news = resultOf(session);
    if (!session || !news) return { contest: refreshed(contest, moment) };
    const isLate = store.settings.calendar(guildOf(contest)).dayAt(session.phaseSinceMs) > day;
    const mayBeAnnounced = session.phaseSinceMs < moment.restoredAtMs;
    return {
      contest: refreshed(withState(contest, { late: isLate ? [...late, news.player] : late }), moment),
      announces: isCardShowing(contest, store) || mayBeAnnounced ? [] : [{ news, place: session.place }],
      ranks: leagueRowsOf(news.player, guildOf(contest), monthOf(day), store),
      refreshes: laterCards(contest, moment),
    };
  },

  onAlarm(contest, moment): DailyStep {
    const closed = refreshed({ ...contest, alarm: null }, moment);
    return { contest: closed, creates: nextDay(closed, moment) };
  },

  onErased(contest, player, moment): DailyStep {
    const without = (players: number[]): number[] => players.filter((other) => other !== player);
    const { players, late, shared } = contest.state;
    return {
      contest: withState(contest, {
        players: without(players),
        late: without(late),
        shared: without(shared),
      }),
      refreshes: laterCards(contest, moment),
    };
  },

  barsAfterErasure({ state }, player, { store }) {
    const attempt = store.attempts.of(player, state.day);
    // An untouched game gives the try back.
    return attempt !== undefined && store.sessions.get(attempt.session)?.session.touched !== false;
  },

  onCardLost(contest, lost): DailyStep {
    if (lost === 'channel') return { contest: withState(contest, { hasCard: false }) };
    return { contest, postsCard: contest.state.hasCard && contest.alarm !== null };
  },

  onSettingsChanged: followSettings,

  followsCalendar: true,
  rankings: { daily: dailyRanking },

  honours(player, guildId, { store: { attempts, settings }, nowMs }) {
    const calendar = settings.calendar(guildId);
    const today = calendar.dayAt(nowMs);
    // Today does not break a streak while it can still be bowled.
    const day = typeof attempts.of(player, today)?.score === 'number' ? today : calendar.dayBefore(today);
    const streak = streakOn(day, attempts.daysOfPlayer(player, day), calendar);
    return streak > 1 ? (text) => text('stats-dailyStreak', { days: streak }) : null;
  },
};
