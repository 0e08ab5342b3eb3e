import type { APIGatewaySessionStartLimit as StartLimit } from 'discord-api-types/v10';
import { type IIdentifyThrottler, SimpleIdentifyThrottler } from 'discord.js';
import type { Clock } from '../runtime/system.js';
import { MINUTE_MS, SECOND_MS } from '../time.js';
import { backOffMs, sleepUnlessAborted, waitInWords } from './retry.js';

const BACK_OFF = { firstMs: 5 * SECOND_MS, longestMs: 5 * MINUTE_MS };
/** A session that lasts this long resets the back-off. */
const STABLE_SESSION_MS = 10 * MINUTE_MS;
/** The share of the daily limit that is never used, in case Discord's count lags. */
const RESERVE = 0.1;

/** Half of the day's sessions need no wait. The rest are spread over the time until Discord resets the limit. */
export function budgetWaitMs(limit: StartLimit, shardCount: number): number {
  const { total, remaining, reset_after: resetAfterMs } = limit;
  if (remaining - shardCount >= total / 2) return 0;
  const startsLeft = Math.max(0, Math.floor((remaining - total * RESERVE) / shardCount));
  return Math.ceil(resetAfterMs / (startsLeft + 1));
}

interface Deps {
  shardCount: number;
  clock: Clock;
  fetchLimit(): Promise<StartLimit>;
  announce(line: string): void;
}

/** A shard's latest session. Times are by `Clock.steady`. */
interface Session {
  openedAtMs: number;
  /** How many sessions before this one Discord ended early, in a row. */
  endedEarly: number;
  wasCut: boolean;
  /** Kept across sockets, because Discord may close one that waits long to identify. */
  replaceAtMs?: number;
}

/**
 * Decides when a shard may identify, which opens a new session. Discord resets the token of a bot that does so
 * 1,000 times in a day, as a crash loop or a gateway that keeps ending sessions could.
 */
export class IdentifyBudget implements IIdentifyThrottler {
  private readonly sessions = new Map<number, Session>();
  private readonly throttler: IIdentifyThrottler;

  constructor(
    private limit: StartLimit,
    private readonly deps: Deps,
  ) {
    this.throttler = new SimpleIdentifyThrottler(limit.max_concurrency);
  }

  /** Covers every shard's first session. */
  waitToStart(stopping: AbortSignal): Promise<void> {
    const waitMs = budgetWaitMs(this.limit, this.deps.shardCount);
    if (waitMs > 0)
      this.deps.announce(
        `${this.shortage()}, so this start waits ${Math.ceil(waitMs / SECOND_MS)} seconds: look for what keeps restarting the bot`,
      );
    return sleepUnlessAborted(this.deps.clock, waitMs, stopping);
  }

  /** A session that is lost after a network failure is not Discord's doing, so it causes no back-off. */
  noteNetworkCut(shardId: number): void {
    const session = this.sessions.get(shardId);
    if (session) session.wasCut = true;
  }

  /** Must reject only once `socketClosed` has aborted: after any other error discord.js identifies anyway. */
  async waitForIdentify(shardId: number, socketClosed: AbortSignal): Promise<void> {
    const { clock } = this.deps;
    const lost = this.sessions.get(shardId);
    if (lost) {
      lost.replaceAtMs ??= await this.planReplacement(lost);
      await sleepUnlessAborted(clock, lost.replaceAtMs - clock.steady(), socketClosed);
    }
    await this.throttler.waitForIdentify(shardId, socketClosed);
    socketClosed.throwIfAborted();
    this.limit = { ...this.limit, remaining: this.limit.remaining - 1 };
    const endedEarly = lost ? lost.endedEarly + 1 : 0;
    this.sessions.set(shardId, { openedAtMs: clock.steady(), endedEarly, wasCut: false });
  }

  private async planReplacement(lost: Session): Promise<number> {
    const { clock, shardCount } = this.deps;
    if (lost.wasCut || clock.steady() - lost.openedAtMs >= STABLE_SESSION_MS) lost.endedEarly = 0;
    const pauseMs = lost.endedEarly === 0 ? 0 : backOffMs(lost.endedEarly, BACK_OFF);
    // Our own count misses Discord's daily reset, and anything else that uses the token.
    this.limit = await this.deps.fetchLimit().catch(() => this.limit);
    const waitMs = budgetWaitMs(this.limit, shardCount);
    if (waitMs > pauseMs)
      this.deps.announce(`${this.shortage()}: waiting ${waitInWords(waitMs)} to reconnect`);
    else if (pauseMs > 0)
      this.deps.announce(
        `Discord keeps ending the bot’s session: waiting ${waitInWords(pauseMs)} to open another`,
      );
    return clock.steady() + Math.max(waitMs, pauseMs);
  }

  private shortage(): string {
    return `Only ${this.limit.remaining} of today's ${this.limit.total} connections to Discord are left`;
  }
}
