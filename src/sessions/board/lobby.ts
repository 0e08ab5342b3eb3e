import { lines, mentions, paragraphs, relativeTime } from '../../text/markdown.js';
import { nameAt } from '../../text/names.js';
import { buttonId } from '../buttons.js';
import { computerCount } from '../lobby.js';
import type { Control, Message } from '../message.js';
import { formatOf, gameOf, seatOf, seatsWhere } from '../session.js';
import { type Cast, listed, MAX_CALLED_ON_A_BOARD, namesIn, shortNamesIn, userIdsIn } from './cast.js';

/** About three lines of a phone. */
const MAX_ROSTER_LENGTH = 80;
const MAX_MENU_OPTIONS = 25;

function roster(cast: Cast, seats: readonly number[]): string {
  const { session, text } = cast;
  const host = seatOf(session, session.host);
  // The newest first, so that whoever taps Join sees their name.
  const guests = seats.filter((seat) => seat !== host).reverse();
  const [hostName = '', ...guestNames] = shortNamesIn(cast, [host, ...guests]);
  return listed(text, [text('lobby-host', { name: hostName }), ...guestNames], MAX_ROSTER_LENGTH);
}

function computerRow({ session, text }: Cast): Control[] {
  const computers = computerCount(session);
  const isFull = session.seats.length >= formatOf(session).maxSeats;
  if (isFull && computers === 0) return [];
  const seen = String(computers);
  return [
    { id: buttonId(session, 'add', seen), label: text('buttons-addComputer'), disabled: isFull },
    {
      id: buttonId(session, 'remove', seen),
      label: text('buttons-removeComputer'),
      disabled: computers === 0,
    },
  ];
}

/** A table too big for a menu gets Discord's own search of the server's members. */
function removalRow({ session, text, names }: Cast): Control[] {
  const id = buttonId(session, 'kick');
  const options = session.seats.flatMap(({ player }, seat) =>
    player === null ? [] : { value: String(player), label: nameAt(names, seat).plain },
  );
  if (options.length < 2) return [];
  const placeholder = text('buttons-kick');
  return [options.length > MAX_MENU_OPTIONS ? { id, userPicker: placeholder } : { id, placeholder, options }];
}

export function lobbyBoard(cast: Cast): Message {
  const { session, text } = cast;
  const view = gameOf(session).lobby(session.options, session.seats.length, text);
  const seated = seatsWhere(session, ({ status }) => status === 'in');
  const invited = seatsWhere(session, ({ status }) => status === 'invited');
  const notify = invited.length > MAX_CALLED_ON_A_BOARD ? [] : userIdsIn(cast, invited);
  // A rematch waits for the same people, however many the table could seat.
  const expected = invited.length > 0 ? session.seats.length : formatOf(session).maxSeats;
  const body = paragraphs(
    view.body,
    lines(`**${text('lobby-seated', { seated: seated.length, most: expected })}**`, roster(cast, seated)),
    lines(
      invited.length > 0 && text('board-waitingFor', { names: namesIn(cast, invited) }),
      session.seats.length === 1 && text('lobby-alone'),
      text('board-closes', { time: relativeTime(session.alarm.atMs) }),
    ),
  );
  const modes = (view.modes ?? []).map(
    ({ mode, label, chosen }): Control => ({
      id: buttonId(session, 'mode', mode),
      label: chosen ? `✓ ${label}` : label,
      style: chosen ? 'primary' : 'secondary',
    }),
  );
  const rows: Control[][] = [
    [
      { id: buttonId(session, 'join'), label: text('buttons-join'), style: 'primary' },
      { id: buttonId(session, 'leave'), label: text('buttons-leave') },
      { id: buttonId(session, 'start'), label: text('buttons-start'), style: 'success' },
    ],
    computerRow(cast),
    modes,
    removalRow(cast),
  ];
  return {
    content: notify.length > 0 ? text('lobby-rematchCall', { mentions: mentions(notify) }) : undefined,
    notify,
    embed: { title: view.title, body, colour: view.colour },
    rows: rows.filter((row) => row.length > 0),
  };
}
