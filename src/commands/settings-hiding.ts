import { dailyKey } from '../contests/daily/state.js';
import type { Store } from '../db/store.js';
import type { Interaction, Suggestion } from '../runtime/ports.js';
import type { Transaction } from '../runtime/transaction.js';
import { Refusal } from '../sessions/message.js';
import type { Person, PlayerKey } from '../sessions/session.js';
import { isCopy } from '../sessions/terms.js';
import type { Text } from '../text/index.js';
import { nameOf } from '../text/names.js';
import { MAX_SUGGESTIONS } from './command.js';
import { fold, quoted } from './settings-search.js';

// A player is named by text and not by Discord's picker, which no longer offers someone who was banned.

const ID_OR_MENTION = /^(?:<@!?(\d{17,20})>|(\d{17,20}))$/;
/** Names are compared here and not by SQLite, so the search is bounded. An id finds anyone. */
const MAX_SEARCHED = 5000;
/** Of a player's finished games. Older boards have long scrolled away. */
const MAX_REFRESHED = 20;

/** A use of `/settings` in a server. */
export interface Visit {
  transaction: Transaction;
  from: Interaction;
  guildId: string;
}

function idIn(typed: string): string | undefined {
  const [, mentioned, pasted] = ID_OR_MENTION.exec(typed.trim()) ?? [];
  return mentioned ?? pasted;
}

/** Someone who was hidden before they ever played has no name here. */
function labelOf({ userId, name, account }: Person): string {
  const shown = nameOf({ name, account });
  return account ? `${shown.plain} (${shown.account})` : userId;
}

function search(
  store: Store,
  guildId: string,
  areHidden: boolean,
  test: (name: string) => boolean,
): Person[] {
  return store.players
    .inServer(guildId, areHidden, MAX_SEARCHED)
    .filter(({ name, account, userId }) => [name, account, userId].some((one) => test(fold(one))));
}

function wantedIn(typed: string): string {
  return idIn(typed) ?? fold(typed).replace(/^@/, '');
}

export function suggestPlayers(
  store: Store,
  guildId: string,
  areHidden: boolean,
  typed: string,
): Suggestion[] {
  const wanted = wantedIn(typed);
  return search(store, guildId, areHidden, (name) => name.includes(wanted))
    .slice(0, MAX_SUGGESTIONS)
    .map((person) => ({ name: labelOf(person), value: person.userId }));
}

function userIdOf({ transaction: { store }, guildId }: Visit, typed: string): string {
  const userId = idIn(typed);
  if (userId) return userId;
  const wanted = wantedIn(typed);
  const [person, ...others] = [false, true].flatMap((areHidden) =>
    search(store, guildId, areHidden, (name) => name !== '' && name === wanted),
  );
  if (person && others.length === 0) return person.userId;
  throw new Refusal((text) =>
    text(person ? 'settings-severalPlayers' : 'settings-unknownPlayer', { typed: quoted(typed) }),
  );
}

/** After a restore, a message that nobody has tapped is left alone. */
function refresh({ transaction, guildId }: Visit, player: PlayerKey): void {
  const { sessions, contests, settings } = transaction.store;
  const live = sessions.liveOf(player).filter((game) => game.guildId === guildId);
  const recent = sessions
    .mentioning(player)
    .sort((one, other) => other - one)
    .slice(0, MAX_REFRESHED);
  for (const id of new Set([...live.map((game) => game.id), ...recent])) {
    const stored = sessions.get(id);
    if (stored && stored.delivery !== 'unknown' && !isCopy(stored.session)) transaction.touch(stored);
  }
  const today = dailyKey(guildId, settings.calendar(guildId).dayAt(transaction.moment.nowMs));
  for (const key of new Set([today, ...contests.mentioning(player)])) {
    const stored = contests.get(key);
    if (stored?.messageId && stored.delivery !== 'unknown') transaction.apply({ contest: stored.contest });
  }
}

/** Gives the words for what was done. */
export function setHidden(visit: Visit, typed: string, isHidden: boolean): (text: Text) => string {
  const { players } = visit.transaction.store;
  const userId = userIdOf(visit, typed);
  const known = players.find({ userId }, visit.guildId);
  const player = known ?? players.enrol({ userId, name: '', account: '' }, visit.guildId);
  const person = players.people([player]).get(player);
  const name = person?.account ? nameOf(person).markdown : `<@${userId}>`;
  if (!isHidden && !person?.isHidden) throw new Refusal((text) => text('settings-notHidden', { name }));
  players.setHidden(player, isHidden);
  refresh(visit, player);
  players.forgetIfUnused(player);
  return (text) => text(isHidden ? 'settings-hidden' : 'settings-shown', { name });
}
