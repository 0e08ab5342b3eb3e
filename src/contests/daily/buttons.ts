import { monthOf } from '../../calendar.js';
import { offersReview, reviewPage } from '../../sessions/board/pages.js';
import { Refusal } from '../../sessions/message.js';
import { withState } from '../contest.js';
import type { ContestButton, OnTap } from '../rules.js';
import { type DailyResult, resultOf, sharedMessage } from './result.js';
import type { DailyState } from './state.js';

type Handler = OnTap<DailyState, DailyResult>;

/** Bowl always plays today's lane, however old the message that it is on. */
const bowl: Handler = () => ({ answer: { kind: 'dailyLane' } });

/** The game's own Review button is on a private message, which is gone by the time that the lane closes. */
const review: Handler = ({ state, isOver }, { player }, { store }) => {
  const attempt = store.attempts.of(player, state.day);
  if (!attempt) throw new Refusal((text) => text('daily-nothingToReview'));
  if (!isOver) throw new Refusal((text) => text('refusal-reviewLater'));
  const session = store.sessions.get(attempt.session)?.session;
  if (!session) throw new Refusal((text) => text('refusal-gone'));
  if (!offersReview(session)) throw new Refusal((text) => text('daily-nothingToReview'));
  return { answer: { kind: 'whisper', notice: reviewPage(session, store.players.people([player]), player) } };
};

const share: Handler = (contest, { player }, { store }) => {
  const { day, shared } = contest.state;
  if (shared.includes(player)) throw new Refusal((text) => text('daily-alreadyShared'));
  const attempt = store.attempts.of(player, day);
  const session = attempt && store.sessions.get(attempt.session)?.session;
  const isShown = store.players.people([player]).get(player)?.isHidden === false;
  if (!session || !resultOf(session) || !isShown) throw new Refusal((text) => text('daily-nothingToShare'));
  return {
    step: { contest: withState(contest, { shared: [...shared, player] }) },
    answer: {
      kind: 'say',
      notice: (text) => sharedMessage(contest, session, { store, text }) ?? text('daily-nothingToShare'),
    },
  };
};

const details: Handler = ({ state }) => ({
  answer: { kind: 'leaderboard', leaderboard: { kind: 'daily', period: state.day } },
});

const league: Handler = ({ state }) => ({
  answer: { kind: 'leaderboard', leaderboard: { kind: 'league', period: monthOf(state.day) } },
});

export const buttons: Record<string, ContestButton<DailyState, DailyResult>> = {
  bowl: { on: 'card', onTap: bowl },
  review: { on: 'card', onTap: review },
  details: { on: 'card', onTap: details },
  league: { on: 'card', onTap: league },
  play: { on: 'news', onTap: bowl },
  share: { on: 'prompt', onTap: share },
  own: { on: 'news', onTap: review },
};
