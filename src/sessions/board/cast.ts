import type { Seat } from '../../games/game.js';
import type { ViewContext } from '../../games/view.js';
import type { Text } from '../../text/index.js';
import { type Name, nameAt, namesOf, type RawName } from '../../text/names.js';
import { shortNames } from '../../text/short-names.js';
import type { Control } from '../message.js';
import type { Rivalry } from '../results.js';
import { type People, type PlayerKey, type Session, seatsWhere } from '../session.js';
import { isCopy } from '../terms.js';

/** A session, with what it takes to talk about it. */
export interface Cast {
  session: Session;
  people: People;
  text: Text;
  names: readonly Name[];
}

/** What a contest adds to the final card of one of its games. */
export interface Postscript {
  body: string;
  buttons: Control[];
}

/** What a board can show besides its session. */
export interface Look extends Pick<ViewContext, 'hasPicture'> {
  /** Between the two people of a challenge or a finished game, from the first seat's side. */
  rivalry?: Rivalry;
  postscript?: Postscript;
}

/** More mentions would push a board off a phone's screen, so a bigger table is called in a message of its own. */
export const MAX_CALLED_ON_A_BOARD = 3;
/** About a line of a phone, so that a list of fifty names cannot crowd out the game. */
const MAX_LIST_LENGTH = 20;

/** Someone who was erased or hidden goes by a stand-in for their name. */
export function rawNameOf(people: People, player: PlayerKey, text: Text): RawName {
  const person = people.get(player);
  if (person && !person.isHidden) return person;
  const name = person ? text('names-hidden') : text('names-deleted');
  return { name, account: name, tag: '---' };
}

export function castOf(session: Session, people: People, text: Text): Cast {
  const computers = seatsWhere(session, ({ kind }) => kind === 'computer');
  const raw = session.seats.map(({ kind, player }, seat): RawName => {
    if (kind === 'computer') {
      const number = computers.length > 1 ? ` ${computers.indexOf(seat) + 1}` : '';
      const tag = text('names-computerTag') + number;
      return { name: text('names-computer') + number, account: tag, tag };
    }
    const name = text('names-anyone');
    return player === null ? { name, account: name, tag: '---' } : rawNameOf(people, player, text);
  });
  return { session, people, text, names: namesOf(raw) };
}

export function viewContext({ session, text, names }: Cast, { hasPicture }: Look = {}): ViewContext {
  return { text, names, over: session.phase === 'over', keepsSecret: isCopy(session), hasPicture };
}

export function nameIn({ names }: Cast, seat: Seat): string {
  return nameAt(names, seat).markdown;
}

export function listed(text: Text, items: readonly string[], maxLength = MAX_LIST_LENGTH): string {
  let length = 0;
  const shown = items.filter((item, index) => {
    length += item.length + 2;
    return index === 0 || length <= maxLength || items.length === 2;
  });
  const hidden = items.length - shown.length;
  return text.grammar.list(hidden > 0 ? [...shown, text('names-others', { others: hidden })] : shown);
}

/** Cut short enough to share a line. */
export function shortNamesIn({ names }: Cast, seats: readonly Seat[]): string[] {
  return shortNames(seats.map((seat) => nameAt(names, seat)));
}

export function namesIn(cast: Cast, seats: readonly Seat[], maxLength?: number): string {
  return listed(cast.text, shortNamesIn(cast, seats), maxLength);
}

export function userIdsIn({ session, people }: Cast, seats: readonly Seat[]): string[] {
  return seats.flatMap((seat) => people.get(session.seats[seat]?.player ?? Number.NaN)?.userId ?? []);
}
