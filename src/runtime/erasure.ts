import { rulesOf } from '../contests/index.js';
import type { StoredContest } from '../db/contests.js';
import { erased } from '../sessions/ending.js';
import { canLeave, leave } from '../sessions/leaving.js';
import type { PlayerKey } from '../sessions/session.js';
import { isCopy } from '../sessions/terms.js';
import type { Transaction } from './transaction.js';

/** The most that one transaction deletes, in about 20 ms. Most people's whole history fits in one batch. */
const BATCH = { games: 30, results: 3000 };

/** A game with other people goes on without this player, who shows as deleted. A game of their own is closed. */
function removeFromGame(transaction: Transaction, player: PlayerKey, id: number): void {
  const { store, moment } = transaction;
  const stored = store.sessions.get(id);
  if (!stored) return;
  const { session } = stored;
  const isTheirs =
    session.host === player && session.seats.every((it) => it.player === null || it.player === player);
  if (session.phase === 'over') {
    if (!isTheirs) transaction.touch(stored);
    else if (stored.messageId === null || isCopy(session)) store.sessions.delete(id);
    else transaction.save(stored, erased(session, moment));
    return;
  }
  // A game that a restore has frozen may have ended since, so it must not be decided now. If it goes on, they time out.
  if (stored.delivery === 'unknown' && !(isTheirs && session.contestKey === null)) return;
  if (isTheirs) transaction.save(stored, erased(session, moment));
  else if (canLeave(session, player)) transaction.save(stored, leave(session, player, moment));
  else transaction.touch(stored);
}

/** A contest that a restore has frozen loses only what the player typed. `thaw` does the rest. */
function removeFromContest(transaction: Transaction, player: PlayerKey, key: string): void {
  const { contests } = transaction.store;
  const stored = contests.get(key);
  if (!stored) return;
  const rules = rulesOf(stored.contest);
  const { state, isOver } = stored.contest;
  const contest = { ...stored.contest, state: rules.withoutTextOf?.(state, player) ?? state };
  if (stored.delivery === 'unknown' && !isOver) contests.saveFrozen(contest);
  else transaction.apply(rules.onErased(contest, player, transaction.contestMoment));
}

/** Lets a contest go on if a restore had frozen it, without the players who were erased meanwhile. */
export function thaw(transaction: Transaction, stored: StoredContest): StoredContest {
  if (stored.delivery !== 'unknown') return stored;
  const rules = rulesOf(stored.contest);
  const players = rules.players(stored.contest.state);
  const known = transaction.store.players.people(players);
  let thawed = transaction.apply({ contest: stored.contest });
  for (const player of players.filter((it) => !known.has(it)))
    thawed = transaction.apply(rules.onErased(thawed.contest, player, transaction.contestMoment));
  return thawed;
}

/** Deleting one's data must not give a second try at a contest that is still running. */
function barFromContests({ store, contestMoment }: Transaction, player: PlayerKey): void {
  const playing = store.sessions.liveOf(player).flatMap(({ contestKey }) => contestKey ?? []);
  for (const key of new Set([...store.contests.liveMentioning(player), ...playing])) {
    const contest = store.contests.get(key)?.contest;
    if (contest && rulesOf(contest).barsAfterErasure?.(contest, player, contestMoment))
      store.traces.bar(player, key);
  }
}

/** Deletes one batch of what erased players have left behind, live games first. True if there is more. */
export function continueErasures(transaction: Transaction): boolean {
  const { personal } = transaction.store;
  const seatings = personal.erasedSeatings(BATCH.games);
  for (const { player, session } of seatings) {
    removeFromGame(transaction, player, session);
    personal.unseat(player, session);
  }
  const entrants = personal.erasedEntrants(BATCH.games - seatings.length);
  for (const { player, contest } of entrants) {
    removeFromContest(transaction, player, contest);
    personal.withdraw(player, contest);
  }
  const results = personal.deleteErasedResults(BATCH.results);
  const hasMore = seatings.length + entrants.length === BATCH.games || results === BATCH.results;
  const finished = hasMore ? 0 : personal.finishErasures();
  transaction.changes.hasErased ||= hasMore || finished > 0;
  return hasMore;
}

/** Deletes the id, names and records now. Housekeeping then deletes the rest of a long history, and wipes the disk. */
export function eraseUser(transaction: Transaction, userId: string): void {
  const { players, personal } = transaction.store;
  const keys = players.keysOf(userId);
  for (const player of keys) barFromContests(transaction, player);
  personal.beginErasures(keys);
  continueErasures(transaction);
  personal.eraseUser(userId, keys, transaction.moment.nowMs);
  transaction.changes.hasErased = true;
}
