import { z } from 'zod';
import type { Seat } from '../games/game.js';
import { lines, mentions, relativeTime } from '../text/markdown.js';
import { type Cast, namesIn, userIdsIn } from './board/cast.js';
import { boardLink, boardText } from './board/index.js';
import type { Message } from './message.js';
import { awaitedSeats, gameOf, type Seating, type Session, seatsWhere } from './session.js';

/** Edits notify nobody, so these are new messages. They are stored until sent, and so hold no names. */
const newsSchema = z.object({
  kind: z.enum(['accepted', 'ready', 'awaited', 'over', 'late', 'out', 'rematch']),
  seats: z.array(z.number()),
  /** For `late`: what the clock's moves came to, for each of the seats. */
  stories: z.array(z.string()).optional(),
});

export type News = z.infer<typeof newsSchema>;

/** Keeps the stories of a big table within one message. */
const MAX_STORIES = 8;

function storiesOf(before: Session, after: Session, seats: readonly Seat[]): string[] {
  const text = boardText(after);
  return seats.map(
    (seat) => gameOf(after).timeoutStory?.(before.state, after.state, seat, text) ?? text('news-safeMove'),
  );
}

function reasonForCall(before: Session, after: Session): News['kind'] {
  if (after.phase === 'challenge') return 'ready';
  if (before.phase === 'challenge' && after.seats.every(({ readyUntilMs }) => readyUntilMs === null))
    return 'accepted';
  return after.phase === 'over' ? 'over' : 'awaited';
}

/** What a change has to tell the players, apart from its board. */
export function newsOf(before: Session, after: Session): News[] {
  if (before.phase !== 'playing' && before.phase !== 'challenge') return [];
  const newly = (test: (seating: Seating) => boolean): Seat[] =>
    seatsWhere(after, (seating, seat) => test(seating) && !test(before.seats[seat] ?? seating));
  const out = newly(({ status }) => status === 'timedOut');
  const late = newly(({ status, misses }) => status === 'in' && misses > 0);
  // An earlier mention named the short clock's time, so the return of the long clock is told in any case.
  const hasSlowed = before.terms.clock === 'usual' && after.terms.clock === 'patient';
  const called = hasSlowed
    ? awaitedSeats(after)
    : newly(({ isCalled }) => isCalled).filter((it) => !out.includes(it) && !late.includes(it));
  const news: News[] = [
    { kind: 'late', seats: late, stories: late.length > 0 ? storiesOf(before, after, late) : [] },
    { kind: 'out', seats: out },
    { kind: reasonForCall(before, after), seats: called },
  ];
  return news.filter(({ seats }) => seats.length > 0);
}

function lateWords(cast: Cast, { seats, stories = [] }: News): string {
  const { session, text } = cast;
  const to = (some: readonly Seat[]): string => mentions(userIdsIn(cast, some));
  const told =
    seats.length > MAX_STORIES
      ? [text('news-late', { mentions: to(seats), story: text('news-safeMove') })]
      : seats.map((seat, index) => text('news-late', { mentions: to([seat]), story: stories[index] ?? '' }));
  const warning = session.terms.clock === 'strict' ? text('news-notAwaited') : text('news-oneMoreMiss');
  return lines(...told, session.phase !== 'over' && warning);
}

function wordsOf(cast: Cast, news: News, seats: readonly Seat[]): string {
  const { session, text } = cast;
  const to = mentions(userIdsIn(cast, seats));
  switch (news.kind) {
    case 'accepted': {
      const takers = seatsWhere(session, (seating) => seating.player !== session.host);
      return text('news-accepted', { mentions: to, name: namesIn(cast, takers) });
    }
    case 'ready': {
      const others = seatsWhere(session, (_, seat) => !seats.includes(seat));
      return text('news-ready', { mentions: to, name: namesIn(cast, others) });
    }
    case 'awaited':
      return text('news-awaited', { mentions: to, time: relativeTime(session.alarm.atMs) });
    case 'over':
      return text('news-over', { mentions: to });
    case 'rematch':
      return text('lobby-rematchCall', { mentions: to });
    case 'late':
      return lateWords(cast, news);
    case 'out':
      return text('news-forfeited', { mentions: to });
  }
}

/** Worded as things stand when it is sent. Null once there is nobody left to tell. */
export function announce(cast: Cast, saved: unknown, messageId: string | null): Message | null {
  const { session, text } = cast;
  const news = newsSchema.parse(saved);
  const isOver = session.phase === 'over';
  const awaited = session.phase === 'playing' ? awaitedSeats(session) : [];
  const seats = news.seats.filter((seat) => news.kind !== 'awaited' || awaited.includes(seat));
  const notify = userIdsIn(cast, seats);
  if (notify.length === 0 || (news.kind === 'ready' && session.phase !== 'challenge')) return null;
  const pointer = messageId
    ? boardLink(session, messageId)
    : !isOver && news.kind !== 'rematch' && text('news-boardGone');
  return { content: [wordsOf(cast, news, seats), pointer].filter(Boolean).join(' '), notify };
}
