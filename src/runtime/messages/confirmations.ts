import type { SourceId, Delivery, Posted } from '../../db/message-columns.js';
import type { Stored } from '../../db/sessions.js';
import type { Store } from '../../db/store.js';
import { USUAL_DELIVERY_MS } from '../../sessions/timing.js';
import { SECOND_MS } from '../../time.js';
import type { Log } from '../ports.js';
import type { Cancel, Clock } from '../system.js';
import { sourceIdOf, type MessageSource, tableOf } from './source.js';

const BATCH_MS = 5 * SECOND_MS;

/** Records which messages Discord has confirmed. They are stored in batches, since losing one only costs an edit. */
export class Confirmations {
  private readonly deliveries = new Map<SourceId, Posted>();
  /** By session: the latest alarm that its board has shown, and when it first did. */
  private readonly alarms = new Map<number, { serial: number; atMs: number }>();
  private cancel: Cancel | null = null;

  /** `onLate` is called when a board arrived so late that its deadline has to be moved. */
  constructor(
    private readonly deps: { store: Store; clock: Clock; log: Log },
    private readonly onLate: (sessionId: number) => void,
  ) {}

  noteDelivery(source: MessageSource, delivery: Delivery): void {
    this.deliveries.set(sourceIdOf(source), {
      version: source.version,
      messageId: source.messageId,
      delivery,
    });
    this.flushSoon();
  }

  /** The players can see the board from `atMs`, so their clock runs from then. */
  noteShown(stored: Stored, atMs: number): void {
    const { id, alarm } = stored.session;
    if (alarm.kind !== 'deadline' || stored.shownAtMs !== null) return;
    if ((this.alarms.get(id)?.serial ?? -1) >= alarm.serial) return;
    this.alarms.set(id, { serial: alarm.serial, atMs });
    this.flushSoon();
    if (atMs - (alarm.span?.sinceMs ?? 0) > USUAL_DELIVERY_MS) this.onLate(id);
  }

  deliveryOf(source: MessageSource): Delivery {
    const noted = this.deliveries.get(sourceIdOf(source));
    return noted?.version === source.version && noted.messageId === source.messageId
      ? noted.delivery
      : source.delivery;
  }

  shownAtMs({ session, shownAtMs }: Stored): number | null {
    const noted = this.alarms.get(session.id);
    return shownAtMs ?? (noted?.serial === session.alarm.serial ? noted.atMs : null);
  }

  /** Changes no session or contest, so there is nothing to publish. `also` shares its sync. */
  flush(also?: () => void): void {
    const { store, log } = this.deps;
    this.cancel?.();
    this.cancel = null;
    try {
      store.transaction(() => {
        for (const [sourceId, posted] of this.deliveries)
          tableOf(store, sourceId).setDelivery(sourceId, posted);
        for (const [id, { serial, atMs }] of this.alarms) store.sessions.setShown(id, serial, atMs);
        also?.();
      });
      this.deliveries.clear();
      this.alarms.clear();
    } catch (error) {
      log.debug({ error }, 'Confirmations are kept for the next batch');
    }
  }

  private flushSoon(): void {
    this.cancel ??= this.deps.clock.after(BATCH_MS, () => this.flush());
  }
}
