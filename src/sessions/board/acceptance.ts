import type { Page } from '../../games/view.js';
import { mentions, paragraphs, relativeTime } from '../../text/markdown.js';
import { buttonId } from '../buttons.js';
import type { Message } from '../message.js';
import { seatOf, seatsWhere } from '../session.js';
import { type Cast, nameIn, userIdsIn } from './cast.js';

/** A challenge that waits for Accept, around the game's own page about it. */
export function acceptanceCard(cast: Cast, { title, body, colour, picture }: Page): Message {
  const { session, text } = cast;
  const notify = userIdsIn(
    cast,
    seatsWhere(session, ({ status }) => status === 'invited'),
  );
  const name = nameIn(cast, seatOf(session, session.host));
  const closes = text('board-closes', { time: relativeTime(session.alarm.atMs) });
  return {
    content: text('board-challengeToAccept', { mention: mentions(notify), name }),
    notify,
    embed: { title, body: paragraphs(body, closes), colour },
    picture,
    rows: [
      [
        { id: buttonId(session, 'accept'), label: text('buttons-accept'), style: 'success' },
        { id: buttonId(session, 'decline'), label: text('buttons-decline') },
        { id: buttonId(session, 'leave'), label: text('buttons-leave') },
      ],
    ],
  };
}
