import { clockTime, lines, mentions, paragraphs, relativeTime } from '../../text/markdown.js';
import { buttonId } from '../buttons.js';
import { READY_MINUTES } from '../durations.js';
import type { Message } from '../message.js';
import { gameOf, seatOf, seatsWhere } from '../session.js';
import { type Cast, nameIn, namesIn, userIdsIn } from './cast.js';

/** Only the latest to tap Together can still be ready. The time is given, because no edit comes when it passes. */
function readiness(cast: Cast): string | false {
  const untilMs = Math.max(...cast.session.seats.map(({ readyUntilMs }) => readyUntilMs ?? 0));
  const ready = seatsWhere(cast.session, ({ readyUntilMs }) => readyUntilMs === untilMs);
  return (
    ready.length > 0 && cast.text('challenge-ready', { name: namesIn(cast, ready), time: clockTime(untilMs) })
  );
}

/** A challenge that can be played apart or together. It has no moves, only that choice. */
export function challengeCard(cast: Cast): Message {
  const { session, text } = cast;
  const { title, colour, terms } = gameOf(session).lobby(session.options, session.seats.length, text);
  const notify = userIdsIn(
    cast,
    seatsWhere(session, ({ player }) => player !== session.host),
  );
  const name = nameIn(cast, seatOf(session, session.host));
  const body = paragraphs(
    text('challenge-apart'),
    text('challenge-together', { minutes: READY_MINUTES }),
    lines(readiness(cast), terms, text('board-closes', { time: relativeTime(session.alarm.atMs) })),
  );
  return {
    content: text('challenge-call', { mention: mentions(notify), name }),
    notify,
    embed: { title, body, colour },
    rows: [
      [
        { id: buttonId(session, 'apart'), label: text('buttons-apart'), style: 'success' },
        { id: buttonId(session, 'together'), label: text('buttons-together'), style: 'primary' },
      ],
      [
        { id: buttonId(session, 'decline'), label: text('buttons-decline') },
        { id: buttonId(session, 'leave'), label: text('buttons-leave') },
      ],
    ],
  };
}
