import { type Contest, keyOf } from '../contests/contest.js';
import { rulesOf } from '../contests/index.js';
import type { OwedEnding } from '../db/endings.js';
import { BrokenSession, type Stored } from '../db/sessions.js';
import { storageFault } from '../db/sql.js';
import { spanOf, wakeAtMs } from '../sessions/clocks.js';
import { fairEndMs } from '../sessions/fair-time.js';
import type { Place, Session } from '../sessions/session.js';
import { type Ruling, ruleOn, SHOWN_EXTENSION_MS } from '../sessions/timing.js';
import { SECOND_MS } from '../time.js';
import { thaw } from './erasure.js';
import type { Confirmations } from './messages/confirmations.js';
import type { Outages } from './outages.js';
import type { Liveness } from './ports.js';
import type { Transaction } from './transaction.js';

const QUICK_RECHECK_MS = SECOND_MS / 2;
/** After this much silence the connection is down. Its return triggers a check, so polling can be slow. */
const SLOW_RECHECK_MS = 10 * SECOND_MS;

interface Deps {
  outages: Outages;
  liveness: Liveness;
  confirmations: Confirmations;
}

/** A session that throws is set aside, or it would be due again at once and block every other alarm. */
function orSetAside<Result>(sessionId: number, advance: () => Result): Result {
  try {
    return advance();
  } catch (error) {
    throw storageFault(error) ? error : new BrokenSession(sessionId, error);
  }
}

/** Silently deletes a restored game that nobody has tapped: it may really have ended after the backup was made. */
function giveUpSession({ store, moment }: Transaction, { id }: Session): null {
  if (!store.sessions.isDue(id, moment.nowMs)) return null;
  store.endings.owe(id);
  store.sessions.delete(id);
  return null;
}

/** The same for a contest, which may first have results to record. */
function giveUpContest(transaction: Transaction, contest: Contest): null {
  const { store, moment } = transaction;
  const key = keyOf(contest);
  if (!store.contests.isDue(key, moment.nowMs)) return null;
  const step = rulesOf(contest).onGivenUp?.(contest, transaction.contestMoment);
  if (step) transaction.apply(step);
  transaction.changes.saved.delete(key);
  store.contests.delete(key);
  return null;
}

/** Handles one alarm, allowing for outages. A method returns a place if the connection to it must be checked first. */
export class Timekeeper {
  constructor(private readonly deps: Deps) {}

  attendSession(transaction: Transaction, id: number): Place | null {
    const { store, moment } = transaction;
    const stored = store.sessions.get(id);
    if (!stored || stored.session.phase === 'over') return null;
    if (stored.delivery === 'unknown') return giveUpSession(transaction, stored.session);
    const { place } = stored.session;
    const ruling = orSetAside(id, () => {
      const found = this.rule(transaction, stored, this.deps.liveness.heardAtMs(place));
      if (found.do === 'change') transaction.save(stored, found.session);
      return found;
    });
    if (ruling.do === 'wait') store.sessions.snooze(id, ruling.untilMs);
    if (ruling.do === 'listen') store.sessions.snooze(id, this.recheckAtMs(place, moment.nowMs));
    return ruling.do === 'listen' ? place : null;
  }

  /** A tap is judged by when it was made: only one that was made too late finds its turn gone. */
  catchUp(transaction: Transaction, found: Stored, madeAtMs: number): Stored {
    if (found.session.phase === 'over') return found;
    const stored = found.delivery === 'unknown' ? transaction.touch(found) : found;
    const { session } = stored;
    if (session.alarm.remindAtMs !== null || madeAtMs < wakeAtMs(session)) return stored;
    const ruling = this.rule(transaction, stored, madeAtMs);
    return ruling.do === 'change' ? transaction.save(stored, ruling.session) : stored;
  }

  attendContest(transaction: Transaction, key: string): Place | null {
    const { outages, liveness } = this.deps;
    const { store, moment } = transaction;
    const stored = store.contests.get(key);
    if (stored?.delivery === 'unknown') return giveUpContest(transaction, stored.contest);
    if (!stored?.contest.alarm || stored.contest.isOver) return null;
    const { contest } = stored;
    const { atMs, span } = stored.contest.alarm;
    const endMs = span ? Math.max(atMs, fairEndMs(span, outages.since(span.sinceMs, contest.place))) : atMs;
    const isUnheard = span !== null && endMs <= moment.nowMs && liveness.heardAtMs(contest.place) < endMs;
    if (endMs - atMs > SHOWN_EXTENSION_MS)
      transaction.apply({ contest: { ...contest, alarm: { atMs: endMs, span } } });
    else if (isUnheard) store.contests.snooze(key, this.recheckAtMs(contest.place, moment.nowMs));
    else if (endMs > moment.nowMs) store.contests.snooze(key, endMs);
    else transaction.apply(rulesOf(contest).onAlarm(contest, transaction.contestMoment));
    return isUnheard ? contest.place : null;
  }

  /** In a transaction of its own, so that a failure to open the next round cannot undo the winning move. */
  reportEnding(transaction: Transaction, { sessionId, contestKey }: OwedEnding): void {
    const { store } = transaction;
    if (!store.endings.settle(sessionId)) return;
    const found = store.sessions.get(sessionId)?.session;
    const session = found && found.ending !== 'erased' ? found : null;
    const stored = store.contests.get(contestKey);
    if (!stored) return;
    const { contest } = thaw(transaction, stored);
    transaction.apply(
      rulesOf(contest).onSessionEnded(contest, { sessionId, session }, transaction.contestMoment),
    );
  }

  private rule({ moment }: Transaction, stored: Stored, heardAtMs: number): Ruling {
    const { outages, confirmations } = this.deps;
    const { session } = stored;
    const gaps = outages.since(spanOf(session.alarm, moment).sinceMs, session.place);
    return ruleOn(session, { gaps, heardAtMs, shownAtMs: confirmations.shownAtMs(stored) }, moment);
  }

  private recheckAtMs(place: Place, nowMs: number): number {
    const isDown = nowMs - this.deps.liveness.heardAtMs(place) > SLOW_RECHECK_MS;
    return nowMs + (isDown ? SLOW_RECHECK_MS : QUICK_RECHECK_MS);
  }
}
