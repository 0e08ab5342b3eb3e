import { dayOf, endOfDayMs, monthOf } from '../calendar.js';
import type { HeldResult } from '../contests/contest.js';
import { type Result, ranksWins, resultsOf, rivalsOf } from '../sessions/results.js';
import {
  formatOf,
  gameOf,
  humanSeats,
  type People,
  type PlayerKey,
  type Seating,
  type Session,
  withSeating,
} from '../sessions/session.js';
import { ERASED_RIVAL } from './ranked-wins.js';
import type { Store } from './store.js';

/** A high score where scores are comparable from game to game, and otherwise a run of wins. */
function personalBest({ totals }: Store, session: Session, result: Result): Seating['best'] {
  const { player, score, isAbandoned, company, outcome } = result;
  const { kind } = session.terms;
  const { measure, milestone = Infinity } = gameOf(session).scorekeeping ?? {};
  if (measure === 'average') {
    const high = totals.high(player, session.game);
    if (score === null || isAbandoned) return null;
    if (score >= milestone && (high ?? 0) < milestone) return { kind: 'milestone', value: score };
    return high !== null && score > high ? { kind: 'score', value: score } : null;
  }
  if (outcome !== 'win') return null;
  const own = totals.standings(player, kind).find((standing) => standing.company === company);
  return own && own.streak > 0 && own.streak === own.bestStreak
    ? { kind: 'streak', value: own.streak + 1 }
    : null;
}

function rememberPlayer({ players }: Store, session: Session): void {
  const game = gameOf(session);
  if (!game.remember || session.state === null || humanSeats(session).length !== 1) return;
  const memory = game.remember(session.state, players.recall(session.host, session.game));
  if (memory !== undefined) players.remember(session.host, session.game, memory);
}

/** The day that it began, or a bad game could be left unfinished until the month was over. */
function dayRankedOn({ terms, begunAtMs, phaseSinceMs }: Session): string {
  return terms.day ?? dayOf(begunAtMs ?? phaseSinceMs, terms.zone);
}

/** A win goes on the leaderboard only if it was contested, and not against the same people all day long. */
function claimWin(
  store: Store,
  session: Session,
  { player, seat }: Result,
  known: People,
): 'ranked' | 'uncontested' | 'tooOften' {
  const rivals = rivalsOf(session, seat).flatMap((rival) => session.seats[rival]?.player ?? []);
  if (rivals.length === 0) return 'uncontested';
  const { phaseSinceMs: nowMs, terms } = session;
  const isRanked = store.rankedWins.claim({
    player,
    kind: terms.kind,
    rivals: [...new Set(rivals.map((rival) => (known.has(rival) ? rival : ERASED_RIVAL)))],
    nowMs,
    endOfDayMs: endOfDayMs(dayOf(nowMs, terms.zone), terms.zone),
  });
  return isRanked ? 'ranked' : 'tooOften';
}

function countForHandicap(store: Store, session: Session, { player, score }: Result): void {
  if (score === null || gameOf(session).scorekeeping?.measure !== 'average' || formatOf(session).isPractice)
    return;
  store.handicaps.count(player, score, dayRankedOn(session), session.phaseSinceMs);
}

/** Only a game between two people, which one of them won, counts towards their rivalry. */
function countForRivalry(
  store: Store,
  session: Session,
  results: readonly Result[],
  held?: HeldResult,
): void {
  const playerWho = (outcome: Result['outcome']): PlayerKey | undefined =>
    results.find((it) => it.outcome === outcome)?.player;
  const winner = playerWho('win');
  const loser = session.seats.length === 2 ? playerWho('loss') : held?.beat;
  if (winner !== undefined && loser !== undefined && store.players.people([loser]).has(loser))
    store.rivalries.add(winner, loser, session.terms.kind);
}

function rank(store: Store, session: Session, results: readonly Result[]): void {
  const { guildId } = session.place;
  if (guildId === null || formatOf(session).isPractice) return;
  const day = dayRankedOn(session);
  for (const period of ['all', monthOf(day), day]) {
    for (const result of results) store.rankings.add({ guildId, kind: session.terms.kind, period }, result);
  }
}

/**
 * Writes all that a session's end means for the records, and returns it with what its card says of them.
 * `held` is for a private game, whose outcome only its contest knows.
 */
export function recordEnd(store: Store, ended: Session, held?: HeldResult): Session {
  const all = resultsOf(ended).map((result) => ({ ...result, ...held?.overrides }));
  const known = store.players.people(all.map(({ player }) => player));
  // Someone who had their data deleted in mid-game must not get any back.
  const results = all.filter(({ player }) => known.has(player));
  const unranked = new Set<Result>();
  let session = ended;
  for (const result of results) {
    const claim =
      result.outcome === 'win' && ranksWins(ended) ? claimWin(store, ended, result, known) : 'ranked';
    if (claim !== 'ranked') unranked.add(result);
    const best = personalBest(store, ended, result);
    session = withSeating(session, result.seat, { best, hasWonTooOften: claim === 'tooOften' });
    store.totals.add(ended, result, held?.matchId);
    countForHandicap(store, ended, result);
  }
  countForRivalry(store, ended, results, held);
  const hasRankedWin = results.some((result) => result.outcome === 'win' && !unranked.has(result));
  if (unranked.size === 0 || hasRankedWin)
    rank(
      store,
      ended,
      results.filter((result) => !unranked.has(result)),
    );
  store.attempts.settle(ended, results[0]);
  rememberPlayer(store, ended);
  return session;
}
