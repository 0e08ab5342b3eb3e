import { lastDayOf, monthBefore, monthOf } from '../../calendar.js';
import type { PlayerKey } from '../../sessions/session.js';
import { lines } from '../../text/markdown.js';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../time.js';
import { type ContestMoment, type Step, withState } from '../contest.js';
import { dailyChannelOf, type DailyContest, guildOf } from '../daily/state.js';
import type { ContestRules, Sender, SettingsChange } from '../rules.js';
import { cardOf } from './card.js';
import { handicapRanking, leagueRanking, TABLES } from './ranking.js';
import { type LeagueContest, leagueContest, leagueKey, type LeagueState, stateSchema } from './state.js';

type LeagueStep = Step<LeagueState>;

const MOST_ON_A_PODIUM = 50;
const MONTHS_NAMED_IN_STATS = 3;
/** The month's games belong to the daily contests, so the league has to poll for the end of the last one. */
const RECHECK_MS = MINUTE_MS;
/** A podium that is still not posted after this long has no way into its channel. */
const STUCK_MS = HOUR_MS;
/** How long a podium that could not be posted is still worth posting. */
const PODIUM_LIFE_MS = 7 * DAY_MS;

function withAlarm(contest: LeagueContest, atMs: number): LeagueContest {
  return { ...contest, alarm: { atMs, span: null } };
}

function finished(contest: LeagueContest): LeagueContest {
  return { ...contest, alarm: null, isOver: true };
}

/** The podium will go to the daily channel, or else to the latest bowler's channel in which the bot can post. */
function openMonth(today: DailyContest, sender: Sender, { store }: ContestMoment): LeagueStep[] {
  const guildId = guildOf(today);
  const month = monthOf(today.state.day);
  const place = today.state.hasCard ? today.place : sender.place;
  const known = store.contests.get<LeagueState>(leagueKey(guildId, month))?.contest;
  if (!known)
    return [{ contest: leagueContest(month, place, today.rules, store.settings.calendar(guildId)) }];
  const isBetter =
    known.place.channelId !== place.channelId && (place.botCanWrite || !known.place.botCanWrite);
  return isBetter && !known.state.crowning ? [{ contest: { ...known, place } }] : [];
}

/** If last month's podium could not be posted, it is tried in this bowler's channel. */
function retryPodium(today: DailyContest, { place }: Sender, moment: ContestMoment): LeagueStep[] {
  const key = leagueKey(guildOf(today), monthBefore(monthOf(today.state.day)));
  const stored = moment.store.contests.get<LeagueState>(key);
  const crowning = stored?.contest.state.crowning;
  if (!stored || !crowning || stored.contest.isOver || stored.messageId !== null) return [];
  const isStuck = crowning.atMs > moment.restoredAtMs && moment.nowMs - crowning.atMs > STUCK_MS;
  return isStuck ? [{ contest: { ...stored.contest, place }, postsCard: true }] : [];
}

/** What the league does when someone is about to bowl the daily lane. */
export function enterLeague(today: DailyContest, sender: Sender, moment: ContestMoment): LeagueStep[] {
  return [...openMonth(today, sender, moment), ...retryPodium(today, sender, moment)];
}

/** The running month takes the new time zone, and its podium follows the daily channel. */
function followSettings(change: SettingsChange, { store, nowMs }: ContestMoment): LeagueStep[] {
  const guildId = guildOf(change);
  const calendar = store.settings.calendar(guildId);
  const month = monthOf(calendar.dayAt(nowMs));
  const before = store.contests.get<LeagueState>(leagueKey(guildId, month))?.contest;
  if (!before || before.state.crowning) return [];
  const newPlace = change.changed.includes('dailyChannel') ? dailyChannelOf(guildId, store) : undefined;
  const { locales } = newPlace || change.changed.includes('language') ? change.rules : before.rules;
  return [
    { contest: leagueContest(month, newPlace ?? before.place, { ...change.rules, locales }, calendar) },
  ];
}

function crown(contest: LeagueContest, { store, nowMs, restoredAtMs }: ContestMoment): LeagueStep {
  const { month } = contest.state;
  const guildId = guildOf(contest);
  const closes = TABLES.map((kind) => ({ guildId, kind, period: month }));
  const [scratch = [], levelled = []] = closes.map((table) =>
    store.rankings.placings(table, 0, MOST_ON_A_PODIUM),
  );
  const podium = scratch.filter(({ place }) => place <= 3);
  const handicapChampions = levelled.filter(({ place }) => place === 1);
  const crowned = withState(contest, { crowning: { atMs: nowMs, podium, handicapChampions } });
  const titles = [
    ...podium.filter(({ place }) => place === 1).map(({ player }) => ({ player, detail: month })),
    ...handicapChampions.map(({ player }) => ({ player, detail: month, kind: 'handicap' })),
  ];
  const mayBeAnnounced = store.settings.calendar(guildId).endOfMs(lastDayOf(month)) <= restoredAtMs;
  if (podium.length === 0 || mayBeAnnounced) return { contest: finished(crowned), titles, closes };
  return { contest: withAlarm(crowned, nowMs + PODIUM_LIFE_MS), titles, closes, postsCard: true };
}

/**
 * One month of one server's daily lane. The podium is a card and not news, because a card can be edited when a
 * name has to be taken off it.
 */
export const league: ContestRules<LeagueState> = {
  stateVersion: 1,
  restore: (saved) => stateSchema.parse(saved),
  players: ({ crowning }) =>
    [...(crowning?.podium ?? []), ...(crowning?.handicapChampions ?? [])].map(({ player }) => player),
  describe: ({ state: { month, crowning } }, player) => ({
    month,
    place: crowning?.podium.find((placing) => placing.player === player)?.place,
    won_with_handicap: crowning?.handicapChampions.some((placing) => placing.player === player),
  }),

  view: cardOf,
  announce: () => null,
  buttons: {
    bowl: { on: 'card', onTap: () => ({ answer: { kind: 'dailyLane' } }) },
    details: {
      on: 'card',
      onTap: ({ state }) => ({
        answer: { kind: 'leaderboard', leaderboard: { kind: 'league', period: state.month } },
      }),
    },
  },

  onAlarm(contest, moment) {
    const { month, crowning } = contest.state;
    if (crowning) return { contest: finished(contest) };
    const isOpen = moment.store.attempts.hasUnfinished(guildOf(contest), `${month}-01`, lastDayOf(month));
    return isOpen ? { contest: withAlarm(contest, moment.nowMs + RECHECK_MS) } : crown(contest, moment);
  },

  onErased(contest, player) {
    const { crowning } = contest.state;
    if (!crowning) return { contest };
    const isOther = (placing: { player: PlayerKey }): boolean => placing.player !== player;
    const [podium, handicapChampions] = [
      crowning.podium.filter(isOther),
      crowning.handicapChampions.filter(isOther),
    ];
    return { contest: withState(contest, { crowning: { ...crowning, podium, handicapChampions } }) };
  },

  onSessionEnded: (contest) => ({ contest }),
  onCardLost: (contest, lost) => ({ contest: lost === 'message' ? finished(contest) : contest }),
  onSettingsChanged: followSettings,

  followsCalendar: true,
  rankings: { league: leagueRanking, handicap: handicapRanking },

  honours(player, _, { store }) {
    const won = TABLES.map((kind) => ({ kind, months: store.titles.of(player, kind) })).filter(
      ({ months }) => months.length > 0,
    );
    if (won.length === 0) return null;
    return (text) =>
      lines(
        ...won.map(({ kind, months }) => {
          const latest = months.slice(0, MONTHS_NAMED_IN_STATS).map(text.grammar.month);
          const more = months.length > latest.length ? ', …' : '';
          return text(`stats-${kind}s`, { titles: months.length, months: latest.join(', ') + more });
        }),
      );
  },
};
