import { monthOf } from '../../calendar.js';
import { offersReview, reviewPage } from '../../sessions/board/pages.js';
import { Refusal } from '../../sessions/message.js';
import type { ContestButton, OnTap } from '../rules.js';
import type { DailyResult } from './result.js';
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
  own: { on: 'news', onTap: review },
};
