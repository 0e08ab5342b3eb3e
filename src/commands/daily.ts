import { monthOf } from '../calendar.js';
import { keyOf } from '../contests/contest.js';
import { resultLines, resultOf } from '../contests/daily/result.js';
import { type DailyContest, type DailyState, guildOf, OVERTIME_MS } from '../contests/daily/state.js';
import type { LeagueState } from '../contests/league/state.js';
import { copyOptions, drawLane, patternOfDay } from '../games/bowling/copies.js';
import type { Interaction } from '../runtime/ports.js';
import { post, type Reply, whisper } from '../runtime/reply.js';
import type { Transaction } from '../runtime/transaction.js';
import { offersReview, reviewPage } from '../sessions/board/pages.js';
import { type Notice, Refusal, unknownButton } from '../sessions/message.js';
import { openAlone } from '../sessions/opening.js';
import { copyTerms } from '../sessions/terms.js';
import { lines, relativeTime } from '../text/markdown.js';
import type { CardButtons } from './command.js';
import { openToday } from './daily-cards.js';
import { leaderboardPage } from './leaderboard-page.js';
import { enrolSender, houseRules, planFor } from './starts.js';

function alreadyPlayed({ store }: Transaction, guildId: string, sessionId: number, day: string): Reply {
  const result = resultOf(store.sessions.get(sessionId)?.session);
  const summary =
    result &&
    resultLines(guildId, day, result, { archive: store, people: (keys) => store.players.people(keys) });
  const next = relativeTime(store.settings.calendar(guildId).endOfMs(day));
  return whisper((text) => lines(text('daily-alreadyPlayed', { time: next }), summary?.(text)));
}

/** Resumes the sender's daily game, from any channel of the server, or starts today's one attempt. */
export function playDaily(transaction: Transaction, from: Interaction): Reply {
  const { store, moment } = transaction;
  const { guildId } = from.place;
  if (guildId === null) throw new Refusal((text) => text('daily-needsServer'));
  const player = enrolSender(transaction, from);

  const live = store.sessions
    .liveOf(player)
    .find((game) => game.kind === 'daily' && game.guildId === guildId);
  const stored = live && store.sessions.get(live.id);
  if (stored) {
    const hasMoved = stored.session.place.channelId !== from.place.channelId;
    return post(hasMoved ? transaction.save(stored, { ...stored.session, place: from.place }) : stored);
  }

  const calendar = store.settings.calendar(guildId);
  const day = calendar.dayAt(moment.nowMs);
  const attempt = store.daily.attempt(player, day);
  if (attempt) return alreadyPlayed(transaction, guildId, attempt.session, day);

  const contestKey = keyOf(openToday({ transaction, from, guildId }));
  const lane = store.daily.lane(guildId, day, () => drawLane(moment.random, patternOfDay(day)));
  const terms = {
    ...copyTerms('daily', houseRules(transaction, from), calendar.endOfMs(day) + OVERTIME_MS),
    day,
  };
  const plan = planFor(transaction, from, { game: 'bowling', options: copyOptions(lane, day) });
  store.daily.begin(player, day, guildId, plan.id);
  return post(transaction.create(openAlone({ ...plan, terms, contestKey }, 0, moment)));
}

/** The private message of a daily game is gone by the time that its lane closes, so the reader's game is looked up. */
function ownReview({ store }: Transaction, { user }: Interaction, contest: DailyContest): Notice {
  const player = store.players.find(user, guildOf(contest));
  const attempt = player === undefined ? undefined : store.daily.attempt(player, contest.state.day);
  if (!attempt) throw new Refusal((text) => text('daily-nothingToReview'));
  if (!contest.isOver) throw new Refusal((text) => text('refusal-reviewLater'));
  const session = store.sessions.get(attempt.session)?.session;
  if (!session) throw new Refusal((text) => text('refusal-gone'));
  if (!offersReview(session)) throw new Refusal((text) => text('daily-nothingToReview'));
  return reviewPage(session, store.players.people([session.host]), player);
}

/** `play` and `own` are a result's Bowl and Review. Any day's Bowl plays today's lane. */
export const dailyButtons: CardButtons<DailyState> = {
  cardVerbs: ['bowl', 'review', 'details', 'league'],
  handle({ transaction, click, card: { contest }, verb }) {
    const { day } = contest.state;
    switch (verb) {
      case 'bowl':
      case 'play':
        return playDaily(transaction, click);
      case 'review':
      case 'own':
        return whisper(ownReview(transaction, click, contest));
      case 'details':
        return whisper(leaderboardPage(transaction, click, { kind: 'daily', period: day }));
      case 'league':
        return whisper(leaderboardPage(transaction, click, { kind: 'league', period: monthOf(day) }));
      default:
        throw unknownButton();
    }
  },
};

export const leagueButtons: CardButtons<LeagueState> = {
  cardVerbs: ['bowl', 'details'],
  handle({ transaction, click, card, verb }) {
    if (verb === 'bowl') return playDaily(transaction, click);
    if (verb !== 'details') throw unknownButton();
    return whisper(leaderboardPage(transaction, click, { kind: 'league', period: card.contest.state.month }));
  },
};
