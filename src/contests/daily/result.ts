import { shareLine } from '../../games/bowling/copies.js';
import { bowling } from '../../games/bowling/game.js';
import type { Message } from '../../sessions/message.js';
import { resultsOf } from '../../sessions/results.js';
import type { PlayerKey, Session } from '../../sessions/session.js';
import { type Text, textFor } from '../../text/index.js';
import { lines } from '../../text/markdown.js';
import { nameOf } from '../../text/names.js';
import type { Ladder } from '../archive.js';
import { type CardContext, cardButtonId } from '../contest.js';
import { type DailyContest, guildOf } from './state.js';
import { streakOn } from './streak.js';

/** A finished game as others may see it: nothing in it helps to read the lane. */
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

/** Looks everything up at once, and leaves only the wording for later. Null for someone hidden or erased. */
export function resultLines(
  guildId: string,
  day: string,
  { player, score, frames }: DailyResult,
  { archive, people }: Pick<CardContext, 'archive' | 'people'>,
): ((text: Text) => string) | null {
  const person = people([player]).get(player);
  if (!person || person.isHidden) return null;
  const ladder: Ladder = { guildId, kind: 'daily', period: day };
  const [place, field] = [archive.rankings.placeOf(ladder, score), archive.rankings.size(ladder)];
  const streak = streakOn(day, archive.daily.daysOfPlayer(player, day), archive.settings.calendar(guildId));
  return (text) =>
    lines(
      text('daily-result', { name: nameOf(person).markdown, score }),
      text('daily-standing', { place, field, days: streak }),
      text('daily-share', { day, score, frames }),
    );
}

/** What is posted for a result that no card shows. */
export function resultMessage(
  contest: DailyContest,
  result: DailyResult,
  context: CardContext,
): Message | null {
  const { day, late } = contest.state;
  const text = textFor(result.locale);
  const words = resultLines(guildOf(contest), day, result, context)?.(text);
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
