import { shareLine } from '../../games/bowling/copies.js';
import { bowling } from '../../games/bowling/game.js';
import type { Message, Notice } from '../../sessions/message.js';
import { resultsOf } from '../../sessions/results.js';
import type { PlayerKey, Session } from '../../sessions/session.js';
import { type Text, textFor } from '../../text/index.js';
import { lines, relativeTime } from '../../text/markdown.js';
import { nameOf } from '../../text/names.js';
import { cardButtonId, type CardContext, type StoreReader } from '../contest.js';
import type { Leaderboard } from '../rankings.js';
import { type DailyContest, guildOf } from './state.js';
import { streakOn } from './streak.js';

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

/** The score with its place and streak. Null for a player who is hidden or erased. */
function resultLines(
  guildId: string,
  day: string,
  { player, score, frames }: DailyResult,
  store: StoreReader,
): ((text: Text) => string) | null {
  const person = store.players.people([player]).get(player);
  if (!person || person.isHidden) return null;
  const leaderboard: Leaderboard = { guildId, kind: 'daily', period: day };
  const [place, field] = [store.rankings.placeOf(leaderboard, score), store.rankings.size(leaderboard)];
  const streak = streakOn(day, store.attempts.daysOfPlayer(player, day), store.settings.calendar(guildId));
  return (text) =>
    lines(
      text('daily-result', { name: nameOf(person).markdown, score }),
      text('daily-standing', { place, field, days: streak }),
      text('daily-share', { day, score, frames }),
    );
}

/** The answer to someone who has used their attempt, which was the session `sessionId` unless they erased it. */
export function alreadyPlayed(
  guildId: string,
  day: string,
  sessionId: number | undefined,
  store: StoreReader,
): Notice {
  const result = sessionId === undefined ? null : resultOf(store.sessions.get(sessionId)?.session);
  const summary = result && resultLines(guildId, day, result, store);
  const next = relativeTime(store.settings.calendar(guildId).endOfMs(day));
  return (text) => lines(text('daily-alreadyPlayed', { time: next }), summary?.(text));
}

/** The message that announces a result where there is no card to show it. */
export function resultMessage(
  contest: DailyContest,
  result: DailyResult,
  context: CardContext,
): Message | null {
  const { day, late } = contest.state;
  const text = textFor(result.locale);
  const words = resultLines(guildOf(contest), day, result, context.store)?.(text);
  if (!words) return null;
  return {
    content: lines(
      words,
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
