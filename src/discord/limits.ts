/**
 * Discord bans an address that makes 10,000 invalid requests (401, 403, 429) in ten minutes. These classes keep
 * the bot from repeating requests that will be refused.
 */
import type { REST } from '@discordjs/rest';
import type { Outgoing, Receipt } from '../runtime/ports.js';
import type { Permission } from '../sessions/permissions.js';
import type { Clock } from '../runtime/system.js';
import { MINUTE_MS } from '../time.js';
import { backOffMs } from './retry.js';

/** Together a fifth of Discord's limit at most. Answers get more, because they cannot be sent later. */
const INVALID_PER_MINUTE = { answer: 200, other: 100 };
const RATE_LIMIT_BACK_OFF = { firstMs: 250, longestMs: MINUTE_MS };
const FORBIDDEN_BACK_OFF = { firstMs: MINUTE_MS, longestMs: 15 * MINUTE_MS };
/** Bounds the maps below. Forgetting an entry costs only an early retry. */
const MAX_ENTRIES = 10_000;

function setBounded<Value>(map: Map<string, Value>, key: string, value: Value): void {
  if (map.size >= MAX_ENTRIES) map.clear();
  map.set(key, value);
}

/** Counts invalid requests, and holds calls back for the rest of a minute that has had too many. */
export class InvalidRequests {
  private minute = { startMs: Number.NEGATIVE_INFINITY, count: 0 };

  constructor(private readonly clock: Pick<Clock, 'steady'>) {}

  watch(rest: REST): REST {
    return rest.on('response', ({ path }, { status, headers }) => {
      const isOwnLimit = status === 429 && headers.get('X-RateLimit-Scope') !== 'shared';
      const isDeadToken = status === 404 && path.startsWith('/webhooks');
      if (status === 401 || status === 403 || isOwnLimit || isDeadToken) this.current().count += 1;
    });
  }

  waitMs(kind: keyof typeof INVALID_PER_MINUTE): number {
    const { startMs, count } = this.current();
    return count < INVALID_PER_MINUTE[kind] ? 0 : startMs + MINUTE_MS - this.clock.steady();
  }

  private current(): { startMs: number; count: number } {
    const nowMs = this.clock.steady();
    if (nowMs >= this.minute.startMs + MINUTE_MS) this.minute = { startMs: nowMs, count: 0 };
    return this.minute;
  }
}

/** Backs off from a route that keeps answering 429, since `Retry-After` can be far shorter than the real limit. */
export class RateLimits {
  private readonly inARow = new Map<string, number>();

  note(route: string, isLimited: boolean): void {
    if (isLimited) setBounded(this.inARow, route, (this.inARow.get(route) ?? 0) + 1);
    else this.inARow.delete(route);
  }

  waitMs(route: string, retryAfterMs: number): number {
    return Math.max(retryAfterMs, backOffMs(this.inARow.get(route) ?? 1, RATE_LIMIT_BACK_OFF));
  }
}

/** Remembers for a while which kinds of write each channel has answered with 403. */
export class ForbiddenWrites {
  /** By channel, then by kind of write. */
  private readonly channels = new Map<string, Map<string, { times: number; untilMs: number }>>();

  constructor(private readonly clock: Pick<Clock, 'steady'>) {}

  /** Makes the call, unless the channel recently forbade one like it. */
  async unlessKnown(
    channelId: string,
    verb: 'post' | 'edit',
    { picture, file, embed }: Outgoing,
    call: () => Promise<Receipt>,
  ): Promise<Receipt> {
    // Files and embeds need permissions of their own, so a channel that forbids a picture may still take text.
    const kind = [verb, Boolean(picture ?? file), Boolean(embed)].join();
    const earlier = this.channels.get(channelId)?.get(kind);
    if (earlier && this.clock.steady() < earlier.untilMs) return { failure: 'forbidden' };
    const receipt = await call();
    if (receipt.failure === null) this.channels.get(channelId)?.delete(kind);
    if (receipt.failure === 'forbidden') {
      const times = (earlier?.times ?? 0) + 1;
      const untilMs = this.clock.steady() + backOffMs(times, FORBIDDEN_BACK_OFF);
      const kinds = new Map(this.channels.get(channelId)).set(kind, { times, untilMs });
      setBounded(this.channels, channelId, kinds);
    }
    return receipt;
  }

  /**
   * Each interaction shows the bot's permissions. If they look sufficient, allow one early retry; allow another
   * only after they have been seen missing again.
   */
  notePermissions(channelId: string, lacks: readonly Permission[]): void {
    for (const forbidden of this.channels.get(channelId)?.values() ?? []) {
      if (lacks.length > 0) forbidden.times = 1;
      else if (forbidden.times === 1) forbidden.untilMs = Number.NEGATIVE_INFINITY;
    }
  }
}
