import type { Store } from '../db/store.js';
import { type Gap, NOTICED_GAP_MS } from '../sessions/fair-time.js';
import type { Place } from '../sessions/session.js';
import { SECOND_MS } from '../time.js';
import type { Liveness, Outage } from './ports.js';
import type { Clock } from './system.js';

/** One failed write counts as an outage of this length. */
export const STORAGE_RETRY_MS = 5 * SECOND_MS;

interface Deps {
  store: Store;
  clock: Clock;
  liveness: Liveness;
}

/**
 * The times in which a tap could not have counted. No game is touched when one happens: each is credited
 * when its own alarm is looked at, so an outage costs the same however many games there are.
 */
export class Outages {
  private unsaved: Outage[] = [];

  /** `onNoticed` is called for each outage that is long enough to notice, and when the clock is set back. */
  constructor(
    private readonly deps: Deps,
    private readonly onNoticed: (gap: Gap) => void,
  ) {
    deps.clock.takeGaps();
  }

  /** Records the time since the bot last ran. If that is not stored, every running clock starts again. */
  noteDowntime(): void {
    const { store, clock } = this.deps;
    this.note({ fromMs: Number(store.notes.get('heard_at_ms')), toMs: clock.now(), shard: null });
  }

  note(outage: Outage): void {
    const lengthMs = outage.toMs - outage.fromMs;
    if (lengthMs !== 0) this.unsaved.push(outage);
    if (lengthMs < 0 || lengthMs >= NOTICED_GAP_MS) this.onNoticed(outage);
  }

  noteStorageFault(): void {
    const toMs = this.deps.clock.now();
    this.note({ fromMs: toMs - STORAGE_RETRY_MS, toMs, shard: null });
  }

  noteClockGaps(): void {
    for (const gap of this.deps.clock.takeGaps()) this.note({ ...gap, shard: null });
  }

  since(timeMs: number, place: Place): Gap[] {
    const { store, liveness } = this.deps;
    this.noteClockGaps();
    return [...store.outages.since(timeMs), ...this.unsaved].filter(
      ({ fromMs, toMs, shard }) => fromMs < toMs && (shard === null || liveness.carries(shard, place)),
    );
  }

  /**
   * Stores new outages, and the time up to which clicks have arrived, from which the next start measures its
   * downtime. Call it in a transaction, and call its result after the commit.
   */
  write(staleAfterMs: number): () => void {
    const { store, clock, liveness } = this.deps;
    this.noteClockGaps();
    const nowMs = clock.now();
    const written = [...this.unsaved];
    for (const outage of written) {
      const { fromMs, toMs } = outage;
      if (fromMs < toMs) store.outages.add(outage);
      else store.outages.moveBack(fromMs - toMs, toMs);
    }
    const heardAtMs = Math.min(liveness.heardAtMs(), nowMs);
    const isStale = Math.abs(heardAtMs - Number(store.notes.get('heard_at_ms'))) >= staleAfterMs;
    if (heardAtMs > 0 && (isStale || written.length > 0)) store.notes.set('heard_at_ms', heardAtMs);
    return () => {
      this.unsaved = this.unsaved.filter((outage) => !written.includes(outage));
    };
  }
}
