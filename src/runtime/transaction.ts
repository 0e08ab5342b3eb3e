import { type ContestMoment, type HeldResult, keyOf, kindOf, type Step } from '../contests/contest.js';
import { rulesOf } from '../contests/index.js';
import type { StoredContest } from '../db/contests.js';
import type { SourceId } from '../db/message-columns.js';
import type { Letter } from '../db/outbox.js';
import { recordEnd } from '../db/records.js';
import type { Stored } from '../db/sessions.js';
import type { Store } from '../db/store.js';
import { restartClock } from '../sessions/clocks.js';
import { end } from '../sessions/ending.js';
import { canLeave, excuse, leave } from '../sessions/leaving.js';
import { newsOf } from '../sessions/news.js';
import { type Moment, members, type Session } from '../sessions/session.js';
import { isCopy } from '../sessions/terms.js';
import { makeRoom, type Pace, requireChannelRoom } from './limits.js';
import { isNewer, type MessageSource, sourceIdOf, tableOf } from './messages/source.js';

/** What is left to do once a transaction is on disk. */
export interface Changes {
  /** The boards and cards to bring up to date. */
  saved: Map<SourceId, MessageSource>;
  /** The boards and cards that have taken a tapped message as theirs. */
  adopted: MessageSource[];
  /** The channels that have something new in the outbox. */
  channels: Set<string>;
  /** A contest has an ending to hear of. */
  hasEndings: boolean;
  /** Personal data was deleted, so the write-ahead log has to be emptied too. */
  hasErased: boolean;
}

function isHeld({ contestKey }: Session): boolean {
  return contestKey !== null && rulesOf({ kind: kindOf(contestKey) }).holdsResults === true;
}

/** Every change to a session or a contest goes through this, so its rules hold however the change came. */
export class Transaction {
  changes: Changes = {
    saved: new Map(),
    adopted: [],
    channels: new Set(),
    hasEndings: false,
    hasErased: false,
  };

  constructor(
    readonly store: Store,
    readonly moment: Moment,
    readonly pace: Pace,
  ) {}

  get contestMoment(): ContestMoment {
    const restoredAtMs = Number(this.store.notes.get('restored_at_ms'));
    return { ...this.moment, nextId: () => this.nextId(), store: this.store, restoredAtMs };
  }

  /** Runs `step` so that if it throws, all that came before it still stands. */
  savepoint<Result>(step: () => Result): Result {
    const before = this.changes;
    this.changes = {
      ...before,
      saved: new Map(before.saved),
      adopted: [...before.adopted],
      channels: new Set(before.channels),
    };
    try {
      return this.store.transaction(step);
    } catch (error) {
      this.changes = before;
      throw error;
    }
  }

  nextId(): number {
    return this.store.sessions.nextId(this.moment.nowMs);
  }

  create(session: Session): Stored {
    this.admitNewcomers(null, session);
    requireChannelRoom(this.store, session);
    const stored = this.store.sessions.insert(session);
    this.changes.saved.set(session.id, stored);
    return stored;
  }

  save(before: Stored, changed: Session): Stored {
    if (changed === before.session) return before;
    this.admitNewcomers(before.session, changed);
    // After a restore, nothing is known of the time that has passed.
    let session = before.delivery === 'unknown' ? restartClock(changed, this.moment) : changed;
    if (session.phase === 'over' && before.session.phase !== 'over') {
      this.oweEnding(session);
      if (!isHeld(session)) session = recordEnd(this.store, session);
    }
    const stored = this.store.sessions.update(before, session);
    this.changes.saved.set(session.id, stored);
    for (const news of newsOf(before.session, session))
      this.post({ sourceId: session.id, place: session.place, news });
    return stored;
  }

  /** Saves a session as it is, so that its board is delivered again. */
  touch(stored: Stored): Stored {
    return this.save(stored, { ...stored.session });
  }

  /** Changes a session if it is still there and live. */
  changeLive(id: number, change: (session: Session) => Session): void {
    const stored = this.store.sessions.get(id);
    if (stored && stored.session.phase !== 'over') this.save(stored, change(stored.session));
  }

  /** Saves a contest, and does all that its step asks for. */
  apply<State>(step: Step<State>): StoredContest<State> {
    const { store, moment } = this;
    const { contest } = step;
    const sourceId = keyOf(contest);
    let stored = store.contests.save(contest, moment.nowMs);
    if (step.takesMessageOf !== undefined) {
      const messageId = this.takeMessage(step.takesMessageOf);
      store.contests.setMessage(sourceId, messageId);
      stored = { ...stored, messageId };
    }
    this.changes.saved.set(sourceId, stored);
    for (const id of step.stops ?? []) this.changeLive(id, (session) => end(session, 'stopped', moment));
    for (const id of step.expires ?? []) this.changeLive(id, (session) => end(session, 'expired', moment));
    for (const { sessionId, player, isExcused } of step.withdraws ?? []) {
      const takeOut = isExcused ? excuse : leave;
      this.changeLive(sessionId, (session) =>
        canLeave(session, player) ? takeOut(session, player, moment) : session,
      );
    }
    if (step.postsCard) this.post({ sourceId, place: contest.place, news: null });
    for (const { news, place = contest.place } of step.announces ?? []) this.post({ sourceId, place, news });
    for (const session of step.opens ?? []) {
      this.create(session);
      if (!isCopy(session)) this.post({ sourceId: session.id, place: session.place, news: null });
    }
    for (const held of step.records ?? []) this.recordHeld(held);
    for (const title of step.titles ?? []) store.titles.add(contest, title, moment.nowMs);
    for (const row of step.ranks ?? []) store.rankings.set(row);
    for (const leaderboard of step.closes ?? []) store.rankings.close(leaderboard);
    for (const first of step.creates ?? []) {
      if (!store.contests.postedOf(keyOf(first.contest))) this.apply(first);
    }
    for (const other of (step.refreshes ?? []).flatMap((key) => store.contests.get(key) ?? []))
      this.apply({ contest: other.contest });
    return stored;
  }

  /**
   * Makes a tapped message the board or card, unless a newer one is known. Either its id never reached us,
   * because of a crash or a lost response, or the message that replaced it was deleted.
   */
  adopt<Source extends MessageSource>(source: Source, messageId: string): Source {
    if (!isNewer(messageId, source.messageId)) return source;
    const sourceId = sourceIdOf(source);
    const table = tableOf(this.store, sourceId);
    table.setMessage(sourceId, messageId);
    const adopted = { ...source, ...table.postedOf(sourceId) };
    this.changes.adopted.push(adopted);
    return adopted;
  }

  post(letter: Omit<Letter, 'id'>): void {
    this.store.outbox.add(letter, this.moment.nowMs);
    this.changes.channels.add(letter.place.channelId);
  }

  /** Returns the id of the message. A contest goes on without it, and a session is deleted. */
  private takeMessage(from: SourceId): string | null {
    const { sessions, contests } = this.store;
    const messageId = tableOf(this.store, from).postedOf(from)?.messageId ?? null;
    if (typeof from === 'string') contests.setMessage(from, null);
    else sessions.delete(from);
    this.changes.saved.delete(from);
    return messageId;
  }

  private recordHeld(held: HeldResult): void {
    const stored = this.store.sessions.get(held.sessionId);
    if (!stored) return;
    const recorded = recordEnd(this.store, stored.session, held);
    // A personal best is all that its board has still to show.
    if (recorded.seats.some(({ best }) => best)) this.save(stored, recorded);
  }

  private oweEnding({ id, contestKey }: Session): void {
    if (contestKey === null) return;
    this.store.endings.owe(id);
    this.changes.hasEndings = true;
  }

  private admitNewcomers(before: Session | null, after: Session): void {
    if (after.phase === 'over') return;
    const known = before ? members(before) : [];
    for (const player of members(after).filter((member) => !known.includes(member))) {
      const replaced = makeRoom(this.store, player, after);
      if (replaced) this.save(replaced, end(replaced.session, 'replaced', this.moment));
    }
  }
}
