import { LEVELS } from '../../games/game.js';
import type { GameView } from '../../games/view.js';
import { lines, mentions, relativeTime, spaced } from '../../text/markdown.js';
import { buttonId } from '../buttons.js';
import type { Control, Message } from '../message.js';
import { offersHint } from '../moves.js';
import { invitationsOf, offersLevels } from '../opening.js';
import { awaitedSeats, dueSeats, gameOf, hasWithdrawn, humanSeats, seatOf, seatsWhere } from '../session.js';
import { isCopy } from '../terms.js';
import {
  type Cast,
  type Look,
  MAX_CALLED_ON_A_BOARD,
  nameIn,
  namesIn,
  shortNamesIn,
  userIdsIn,
  viewContext,
} from './cast.js';
import { rivalryLine } from './records.js';

function absences(cast: Cast): string | false {
  const { session, text } = cast;
  const late = seatsWhere(session, ({ status, misses }) => status === 'in' && misses > 0);
  const gone = seatsWhere(session, hasWithdrawn);
  const parts = [
    late.length > 0 && text('board-late', { names: namesIn(cast, late) }),
    gone.length > 0 && text('board-gone', { names: namesIn(cast, gone) }),
  ].filter(Boolean);
  return parts.length > 0 && `-# ${parts.join(' · ')}`;
}

function status(cast: Cast, { rivalry }: Look): string {
  const { session, text } = cast;
  const time = relativeTime(session.alarm.atMs);
  if (isCopy(session)) return text('board-closes', { time });
  if (humanSeats(session).length < 2) return '';
  const awaited = awaitedSeats(session);
  return lines(
    text('board-waitingFor', { names: namesIn(cast, awaited.length > 0 ? awaited : dueSeats(session)) }),
    absences(cast),
    rivalry && rivalryLine(rivalry, shortNamesIn(cast, [0, 1]), text),
    session.phase === 'challenge' && text('board-closes', { time }),
    session.alarm.kind === 'deadline' && text('board-deadline', { time }),
    session.alarm.kind === 'computer' && text('board-thinking'),
  );
}

/** Mentions notify only from a message's content, never from its embed. */
function call(cast: Cast): Pick<Message, 'content' | 'notify'> {
  const { session, text } = cast;
  if (session.contestKey !== null && !isCopy(session) && !session.touched) {
    const notify = userIdsIn(cast, humanSeats(session));
    return notify.length > MAX_CALLED_ON_A_BOARD
      ? {}
      : { content: text('board-summons', { mentions: mentions(notify) }), notify };
  }
  const invited = seatsWhere(session, ({ status }) => status === 'invited');
  if (invited.length === 0) return {};
  const challenger = nameIn(cast, seatOf(session, session.host));
  const notify = userIdsIn(cast, invited);
  if (notify.length === 0) return { content: text('board-openChallenge', { name: challenger }) };
  return { content: text('board-challenge', { mention: mentions(notify), name: challenger }), notify };
}

function moveRows({ session }: Cast, view: GameView): Control[][] {
  if (humanSeats(session).length === 0) return [];
  // Spelt out, because spreading costs more than the rest of the board.
  return view.buttons.map((row) =>
    row.map(({ action, label, emoji, style, disabled }) => ({
      id: buttonId(session, 'move', action),
      label,
      emoji,
      style,
      disabled,
    })),
  );
}

function controls({ session, text }: Cast): Control[] {
  const isChallenge = session.phase === 'challenge';
  const canDecline = isChallenge && session.seats.some((it) => it.status === 'invited' && it.player !== null);
  const verbs = [
    'bottom',
    'leave',
    canDecline && 'decline',
    !isChallenge && gameOf(session).details !== undefined && 'details',
    offersHint(session) && 'hint',
  ] as const;
  return verbs.flatMap((verb) =>
    verb ? { id: buttonId(session, verb), label: text(`buttons-${verb}`) } : [],
  );
}

function levelRow({ session, text }: Cast): Control[] {
  const chosen = offersLevels(session) && gameOf(session).levels?.of(session.options);
  if (!chosen) return [];
  return LEVELS.map((level) => ({
    id: buttonId(session, 'level', level),
    label: level === chosen ? `✓ ${text(`levels-${level}`)}` : text(`levels-${level}`),
    style: level === chosen ? 'primary' : 'secondary',
  }));
}

/** These come last, so that nothing shifts when they go. */
function offers(cast: Cast): Control[][] {
  const { session, text } = cast;
  const invitations = invitationsOf(session);
  const buttons: Control[] = invitations.flatMap((verb) =>
    verb === 'challenge' ? [] : [{ id: buttonId(session, verb), label: text(`buttons-${verb}`) }],
  );
  const picker = { id: buttonId(session, 'challenge'), userPicker: text('buttons-challenge') };
  return [levelRow(cast), buttons, invitations.includes('challenge') ? [picker] : []];
}

export function runningBoard(cast: Cast, look: Look): Message {
  const view = gameOf(cast.session).view(cast.session.state, viewContext(cast, look));
  return {
    embed: { title: view.title, body: spaced(view.body, status(cast, look)), colour: view.colour },
    picture: view.picture,
    rows: [...moveRows(cast, view), controls(cast), ...offers(cast)].filter((row) => row.length > 0),
    ...call(cast),
  };
}
