import { keyOf } from '../../contests/contest.js';
import type { StoredContest } from '../../db/contests.js';
import type { MessageColumns, SourceId } from '../../db/message-columns.js';
import type { Stored } from '../../db/sessions.js';
import type { Store } from '../../db/store.js';
import { boardText } from '../../sessions/board/index.js';
import type { Place } from '../../sessions/session.js';
import { isCopy } from '../../sessions/terms.js';
import { type Text, textFor } from '../../text/index.js';

/** Whatever has a message that follows it: a session with its board, or a contest with its card. */
export type MessageSource = Stored | StoredContest;

export function sourceIdOf(source: MessageSource): SourceId {
  return 'session' in source ? source.session.id : keyOf(source.contest);
}

export function tableOf(store: Store, sourceId: SourceId): MessageColumns<SourceId> {
  return typeof sourceId === 'number' ? store.sessions : store.contests;
}

export function placeOf(source: MessageSource): Place {
  return 'session' in source ? source.session.place : source.contest.place;
}

export function isPrivate(source: MessageSource): boolean {
  return 'session' in source && isCopy(source.session);
}

/** Whether its message can be edited without an interaction's token. */
export function hasChannelRoute(source: MessageSource): boolean {
  return placeOf(source).botCanWrite && !isPrivate(source);
}

export function isOver(source: MessageSource): boolean {
  return 'session' in source ? source.session.phase === 'over' : source.contest.isOver;
}

export function isWorthPosting(source: MessageSource): boolean {
  return !isOver(source) || ('session' in source && source.session.ending === 'played');
}

export function textOf(source: MessageSource): Text {
  return 'session' in source ? boardText(source.session) : textFor(source.contest.rules.locales.shared);
}

/** Message ids grow with time. */
export function isNewer(messageId: string, than: string | null): boolean {
  return than === null || BigInt(messageId) > BigInt(than);
}
