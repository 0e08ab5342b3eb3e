import type { Liveness, Outage } from '../runtime/ports.js';
import type { Clock } from '../runtime/system.js';
import type { Gap } from '../sessions/fair-time.js';
import { MINUTE_MS, SECOND_MS } from '../time.js';

/** Far below the 120 events a minute that Discord allows on a socket. */
const ASK_INTERVAL_MS = 2 * SECOND_MS;
/** A heartbeat that goes unanswered for this long shows an outage. */
const ACK_WITHIN_MS = 2 * SECOND_MS;
/** discord.js sends a heartbeat about every 41 seconds, so a working socket is never silent for this long. */
const LONGEST_SILENCE_MS = MINUTE_MS;
/** With no call to show otherwise, an outage is assumed to reach this far beyond the failures that were seen. */
const UNSEEN_MS = 30 * SECOND_MS;

/** Tracks up to when one shard has received every click, and reports the times in which it could not. */
export class ShardLiveness {
  /** Every click made before this has arrived, or falls in a reported outage. */
  heardAtMs: number;
  private downSinceMs: number | null;
  /** Our own heartbeat, until it is acknowledged. */
  private ping: { sentAtMs: number; finished: Promise<void>; finish(): void } | null = null;

  constructor(
    private readonly clock: Pick<Clock, 'now'>,
    private readonly onOutage: (gap: Gap) => void,
  ) {
    this.heardAtMs = this.downSinceMs = clock.now();
  }

  get isUp(): boolean {
    return this.downSinceMs === null;
  }

  /** Sends a heartbeat, unless one is unanswered. Resolves when it is acknowledged or overdue. */
  async ask(sendHeartbeat: () => void): Promise<void> {
    if (this.isUp && !this.ping) {
      let finish = (): void => {};
      const finished = new Promise<void>((resolve) => (finish = resolve));
      const timer = setTimeout(finish, ACK_WITHIN_MS);
      this.ping = { sentAtMs: this.clock.now(), finished: finished.then(() => clearTimeout(timer)), finish };
      sendHeartbeat();
    }
    await this.ping?.finished;
  }

  /** An acknowledgement proves that the socket worked when its heartbeat was sent, and no later. */
  noteAck(latencyMs: number): void {
    if (!this.isUp) return;
    this.noteEvent(this.ping?.sentAtMs ?? this.clock.now() - latencyMs);
    this.endPing();
  }

  /** Events arrive in order, so everything that Discord sent before `sentAtMs` has arrived too. */
  noteEvent(sentAtMs: number): void {
    const nowMs = this.clock.now();
    if (this.ping && nowMs - this.ping.sentAtMs >= ACK_WITHIN_MS) this.endOutage(this.heardAtMs);
    else this.heardAtMs = Math.min(Math.max(this.heardAtMs, sentAtMs), nowMs);
  }

  noteDown(): void {
    const nowMs = this.clock.now();
    const wasSilent = this.ping !== null || nowMs - this.heardAtMs > LONGEST_SILENCE_MS;
    this.downSinceMs ??= wasSilent ? this.heardAtMs : nowMs;
    this.endPing();
  }

  /** A resume replays the clicks that were missed. A new session may have lost any since the last event. */
  noteUp(session: 'resumed' | 'new'): void {
    this.endOutage(session === 'resumed' ? (this.downSinceMs ?? this.heardAtMs) : this.heardAtMs);
  }

  private endOutage(fromMs: number): void {
    const toMs = this.clock.now();
    this.onOutage({ fromMs: Math.min(fromMs, toMs), toMs });
    this.heardAtMs = toMs;
    this.downSinceMs = null;
    this.endPing();
  }

  private endPing(): void {
    this.ping?.finish();
    this.ping = null;
  }
}

/**
 * Detects outages of Discord's HTTP API. Players' clicks go through that API too, so they can be lost while our
 * socket still works. Any response but a 5xx shows that the API is up.
 */
export class ApiLiveness {
  private respondedAtMs = 0;
  /** The calls that have failed since the last response. */
  private failing: { fromMs: number; lastAtMs: number; route: string; isOutage: boolean } | null = null;
  private checkingFromMs = Number.POSITIVE_INFINITY;

  constructor(
    private readonly clock: Pick<Clock, 'now'>,
    private readonly onOutage: (outage: Outage) => void,
  ) {}

  /** A deadline after this time must wait, because it may turn out to fall in an outage. */
  get heardAtMs(): number {
    return Math.min(this.checkingFromMs, this.failing?.fromMs ?? Number.POSITIVE_INFINITY);
  }

  noteResponse(): void {
    this.reportSoFar();
    this.failing = null;
    this.checkingFromMs = Number.POSITIVE_INFINITY;
    this.respondedAtMs = this.clock.now();
  }

  /** One route that keeps failing is a fault of that message. Two in a row are an outage. */
  noteFailure(route: string, sentAtMs: number): void {
    const lastAtMs = this.clock.now();
    const isRecent = this.failing && sentAtMs - this.failing.lastAtMs <= 2 * UNSEEN_MS;
    if (!isRecent) this.reportSoFar();
    const earlier = isRecent ? this.failing : null;
    const fromMs = Math.min(earlier?.fromMs ?? Math.max(sentAtMs, this.respondedAtMs), this.checkingFromMs);
    const isOutage = earlier !== null && (earlier.isOutage || earlier.route !== route);
    this.failing = { fromMs, lastAtMs, route, isOutage };
  }

  /** Makes a call of its own, since a bot that is only waiting for a move would not notice an outage. */
  async check(call: () => Promise<unknown>): Promise<void> {
    this.checkingFromMs = Math.max(this.respondedAtMs, this.clock.now() - UNSEEN_MS);
    await call();
    if (this.failing) this.failing.isOutage = true;
    this.checkingFromMs = Number.POSITIVE_INFINITY;
  }

  /** Call it before a click is judged: the click may be the first thing to get through again. */
  reportSoFar(): void {
    if (!this.failing?.isOutage) return;
    const { fromMs, lastAtMs } = this.failing;
    const toMs = Math.min(this.clock.now(), lastAtMs + UNSEEN_MS);
    if (fromMs < toMs) this.onOutage({ fromMs, toMs, shard: null });
  }
}

/** A click needs both the gateway and the API, so a deadline waits for both. */
export function combineLiveness(
  gateway: Liveness,
  api: ApiLiveness,
  pingApi: () => Promise<unknown>,
  clock: Pick<Clock, 'steady'>,
): Liveness {
  let asking: Promise<unknown> | null = null;
  let askedAtMs = Number.NEGATIVE_INFINITY;
  return {
    heardAtMs: (place) => (place ? Math.min(gateway.heardAtMs(place), api.heardAtMs) : gateway.heardAtMs()),
    carries: (shard, place) => gateway.carries(shard, place),
    async ask() {
      if (!asking && clock.steady() - askedAtMs >= ASK_INTERVAL_MS) {
        askedAtMs = clock.steady();
        asking = Promise.all([gateway.ask(), api.check(pingApi)]).finally(() => (asking = null));
      }
      await asking;
    },
  };
}
