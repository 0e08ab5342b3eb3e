import { rulesOf } from '../contests/index.js';
import { erased } from '../sessions/ending.js';
import { canLeave, leave } from '../sessions/leaving.js';
import type { PlayerKey } from '../sessions/session.js';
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
    if (isTheirs) store.sessions.delete(id);
  } else if (isTheirs) transaction.save(stored, erased(session, moment));
  else if (canLeave(session, player)) transaction.save(stored, leave(session, player, moment));
  else transaction.touch(stored);
}

function removeFromContest(transaction: Transaction, player: PlayerKey, key: string): void {
  const contest = transaction.store.contests.get(key)?.contest;
  if (contest) transaction.apply(rulesOf(contest).onErased(contest, player, transaction.contestMoment));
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
  personal.beginErasures(keys);
  continueErasures(transaction);
  personal.eraseUser(userId, keys, transaction.moment.nowMs);
  transaction.changes.hasErased = true;
}
