import { keyOf } from '../../contests/contest.js';
import type { StoredContest } from '../../db/contests.js';
import type { MessageColumns, Owner } from '../../db/message-columns.js';
import type { Stored } from '../../db/sessions.js';
import type { Store } from '../../db/store.js';
import { boardText } from '../../sessions/board/index.js';
import type { Place } from '../../sessions/session.js';
import { isCopy } from '../../sessions/terms.js';
import { type Text, textFor } from '../../text/index.js';

/** Whatever has a message that follows it: a session with its board, or a contest with its card. */
export type Subject = Stored | StoredContest;

export function ownerOf(subject: Subject): Owner {
  return 'session' in subject ? subject.session.id : keyOf(subject.contest);
}

export function tableOf(store: Store, owner: Owner): MessageColumns<Owner> {
  return typeof owner === 'number' ? store.sessions : store.contests;
}

export function placeOf(subject: Subject): Place {
  return 'session' in subject ? subject.session.place : subject.contest.place;
}

export function isPrivate(subject: Subject): boolean {
  return 'session' in subject && isCopy(subject.session);
}

/** Whether its message can be edited without an interaction's token. */
export function hasChannelRoute(subject: Subject): boolean {
  return placeOf(subject).botCanWrite && !isPrivate(subject);
}

export function isOver(subject: Subject): boolean {
  return 'session' in subject ? subject.session.phase === 'over' : subject.contest.isOver;
}

export function isWorthPosting(subject: Subject): boolean {
  return !isOver(subject) || ('session' in subject && subject.session.ending === 'played');
}

export function textOf(subject: Subject): Text {
  return 'session' in subject ? boardText(subject.session) : textFor(subject.contest.rules.locales.shared);
}

/** Message ids grow with time. */
export function isNewer(messageId: string, than: string | null): boolean {
  return than === null || BigInt(messageId) > BigInt(than);
}
