import type { Page } from '../../games/view.js';
import { clockTime, lines, mentions, paragraphs, relativeTime } from '../../text/markdown.js';
import { buttonId } from '../buttons.js';
import { READY_MINUTES } from '../durations.js';
import type { Control, Message } from '../message.js';
import { gameOf, seatOf, seatsWhere } from '../session.js';
import { type Cast, type Look, nameIn, namesIn, shortNamesIn, userIdsIn, viewContext } from './cast.js';
import { rivalryLine } from './records.js';

/** Only the latest to tap Together can still be ready. The time is given, because no edit comes when it passes. */
function readiness(cast: Cast): string | false {
  const untilMs = Math.max(...cast.session.seats.map(({ readyUntilMs }) => readyUntilMs ?? 0));
  const ready = seatsWhere(cast.session, ({ readyUntilMs }) => readyUntilMs === untilMs);
  return (
    ready.length > 0 && cast.text('challenge-ready', { name: namesIn(cast, ready), time: clockTime(untilMs) })
  );
}

/** What the card explains, and the buttons that take the challenge up. */
function offerOf(cast: Cast, { hasPicture = false }: Look): { page: Page; choices: Control[] } {
  const { session, text } = cast;
  const game = gameOf(session);
  const button = (verb: 'accept' | 'apart' | 'together'): Control => ({
    id: buttonId(session, verb),
    label: text(`buttons-${verb}`),
    style: verb === 'together' ? 'primary' : 'success',
  });
  if (game.challenge)
    return { page: game.challenge(session.options, text, hasPicture), choices: [button('accept')] };

  const { title, colour } = game.lobby(session.options, session.seats.length, text);
  const { terms } = game.view(session.state, viewContext(cast, { hasPicture: false }));
  const body = paragraphs(
    text('challenge-apart'),
    text('challenge-together', { minutes: READY_MINUTES }),
    lines(readiness(cast), terms),
  );
  return { page: { title, body, colour }, choices: [button('apart'), button('together')] };
}

/** A challenge without moves on it: it is accepted with a button, or played apart or together. */
export function challengeCard(cast: Cast, look: Look): Message {
  const { session, text } = cast;
  const {
    page: { title, body, colour, picture },
    choices,
  } = offerOf(cast, look);
  const notify = userIdsIn(
    cast,
    seatsWhere(session, ({ player }) => player !== session.host),
  );
  const name = nameIn(cast, seatOf(session, session.host));
  const rivalry = rivalryLine(look.rivalry, shortNamesIn(cast, [0, 1]), text);
  const closes = text('board-closes', { time: relativeTime(session.alarm.atMs) });
  return {
    content: text('challenge-call', { mention: mentions(notify), name }),
    notify,
    embed: { title, body: paragraphs(body, lines(rivalry, closes)), colour },
    picture,
    rows: [
      choices,
      [
        { id: buttonId(session, 'decline'), label: text('buttons-decline') },
        { id: buttonId(session, 'leave'), label: text('buttons-leave') },
      ],
    ],
  };
}
