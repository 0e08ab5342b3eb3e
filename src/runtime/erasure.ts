import { rulesOf } from '../contests/index.js';
import { erased } from '../sessions/ending.js';
import { canLeave, leave } from '../sessions/leaving.js';
import type { PlayerKey } from '../sessions/session.js';
import type { Transaction } from './transaction.js';

/** What one transaction takes on: all that most people have, and some 20 ms of work. */
const SLICE = { games: 30, results: 3000 };

/** Games with other people go on without this player, under no name. Their own go, and their boards are retired. */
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

/** Deletes one slice of what erased players have left behind, live games first. True if there is more. */
export function continueErasures(transaction: Transaction): boolean {
  const { personal } = transaction.store;
  const seatings = personal.erasedSeatings(SLICE.games);
  for (const { player, session } of seatings) {
    removeFromGame(transaction, player, session);
    personal.unseat(player, session);
  }
  const entrants = personal.erasedEntrants(SLICE.games - seatings.length);
  for (const { player, contest } of entrants) {
    removeFromContest(transaction, player, contest);
    personal.withdraw(player, contest);
  }
  const results = personal.deleteErasedResults(SLICE.results);
  const hasMore = seatings.length + entrants.length === SLICE.games || results === SLICE.results;
  const finished = hasMore ? 0 : personal.finishErasures();
  transaction.changes.hasErased ||= hasMore || finished > 0;
  return hasMore;
}

/** The id, names and records go at once. Housekeeping sees to the rest of a long history, also after a crash. */
export function eraseUser(transaction: Transaction, userId: string): void {
  const { players, personal } = transaction.store;
  const keys = players.keysOf(userId);
  personal.beginErasures(keys);
  continueErasures(transaction);
  personal.eraseUser(keys);
  transaction.changes.hasErased = true;
}
