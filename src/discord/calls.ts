import { type InternalRequest, RateLimitError, type REST } from '@discordjs/rest';
import {
  type APIMessage,
  MessageFlags,
  type RESTPostAPIInteractionCallbackWithResponseResult as Callback,
} from 'discord-api-types/v10';
import type { Interaction, Log, Meter, Receipt } from '../runtime/ports.js';
import type { Clock } from '../runtime/system.js';
import { SECOND_MS } from '../time.js';
import { failureOf, isTimeout, isUnavailable, labelOf, rateLimitMs, summaryOf } from './failures.js';
import { InvalidRequests, RateLimits } from './limits.js';
import type { ApiLiveness } from './liveness.js';
import { createRest, type RestOptions, send } from './rest.js';
import { retry, type Sleep } from './retry.js';

const TRIES = 3;
export const ANSWER_WITHIN_MS = 3 * SECOND_MS;
const WAIT_AFTER_FAULT_MS = 100;
/** A longer rate limit is returned to the caller instead of being waited out here. */
const LONGEST_WAIT_MS = 1500;
/** Discord allows 50. The rest is left for set-up requests, which use another client. */
const BOT_CALLS_A_SECOND = 44;

export interface CallDeps {
  token: string;
  rest: RestOptions;
  log: Log;
  clock: Pick<Clock, 'now' | 'steady'>;
  /** Waits between two tries of one call. */
  sleep: Sleep;
  apiLiveness: ApiLiveness;
  meter?: Meter;
}

function delivered(message?: Pick<APIMessage, 'id' | 'flags'>): Receipt {
  const isPrivate = ((message?.flags ?? 0) & MessageFlags.Ephemeral) !== 0;
  return { failure: null, message: message?.id ? { id: message.id, isPrivate } : null };
}

function limited(waitMs: number): Receipt {
  return { failure: 'limited', retryAfterMs: Math.ceil(waitMs) };
}

/** Sends requests, retries those that are safe to repeat, and turns every outcome into a `Receipt`. */
export class Calls {
  private readonly invalid: InvalidRequests;
  private readonly rateLimits = new RateLimits();
  private readonly asBot: REST;
  /** Separate, because Discord exempts interaction tokens from the global rate limit and the library does not. */
  private readonly byToken: REST;

  constructor(private readonly deps: CallDeps) {
    const { rest, clock } = deps;
    this.invalid = new InvalidRequests(clock);
    this.asBot = this.invalid.watch(createRest({ globalRequestsPerSecond: BOT_CALLS_A_SECOND, ...rest }));
    this.byToken = this.invalid.watch(
      createRest({ ...rest, globalRequestsPerSecond: Number.POSITIVE_INFINITY }),
    );
  }

  /** One try. The caller waits out any rate limit. */
  once(name: string, request: InternalRequest): Promise<Receipt> {
    return this.withRetries(name, request, 1);
  }

  /** Waits out short rate limits, for a call that its caller will not repeat. */
  async withRetries(name: string, request: InternalRequest, tries = TRIES): Promise<Receipt> {
    const heldMs = this.invalid.waitMs('other');
    if (heldMs > 0) return limited(heldMs);
    try {
      const message = await retry(
        () => this.send(name, request),
        (error, failures) => (failures < tries ? this.shortLimitMs(error, request) : null),
        this.deps.sleep,
      );
      return delivered(message as APIMessage);
    } catch (error) {
      return this.failed(error, request);
    }
  }

  /** Retries while the interaction's three seconds last. That is safe, since Discord takes only one answer. */
  async answer(to: Interaction, request: InternalRequest): Promise<Receipt> {
    const { clock, sleep } = this.deps;
    const heldMs = this.invalid.waitMs('answer');
    if (heldMs > 0) return limited(heldMs);
    const startedAtMs = clock.now();
    let mayHaveArrived = false;
    const waitAfter = (error: unknown, failures: number): number | null => {
      mayHaveArrived ||= failureOf(error) === 'uncertain';
      const isFault = isUnavailable(error) && !isTimeout(error);
      const waitMs = isFault ? WAIT_AFTER_FAULT_MS : this.shortLimitMs(error, request);
      // After a 429 go by the stricter of the two times, since another one would count as an invalid request.
      const expiresAtMs = (isFault ? startedAtMs : Math.min(to.madeAtMs, startedAtMs)) + ANSWER_WITHIN_MS;
      return waitMs !== null && failures < TRIES && clock.now() + waitMs < expiresAtMs ? waitMs : null;
    };
    try {
      const callback = await retry(() => this.send('answer', request), waitAfter, sleep);
      return delivered((callback as Callback | null)?.resource?.message);
    } catch (error) {
      return mayHaveArrived ? { failure: 'uncertain' } : this.failed(error, request);
    }
  }

  /** Null unless the error is a rate limit that is short enough to wait out. */
  private shortLimitMs(error: unknown, { fullRoute }: InternalRequest): number | null {
    if (!(error instanceof RateLimitError) || this.invalid.waitMs('other') > 0) return null;
    const waitMs = this.rateLimits.waitMs(fullRoute, rateLimitMs(error));
    return waitMs <= LONGEST_WAIT_MS ? waitMs : null;
  }

  private failed(error: unknown, { fullRoute }: InternalRequest): Receipt {
    if (error instanceof RateLimitError)
      return limited(this.rateLimits.waitMs(fullRoute, rateLimitMs(error)));
    return { failure: failureOf(error) };
  }

  private async send(name: string, request: InternalRequest): Promise<unknown> {
    const { token, clock, apiLiveness, log, meter } = this.deps;
    const sentAtMs = clock.now();
    try {
      // The token is set each time, because the library forgets it after any 401.
      const body = await send(request.auth === false ? this.byToken : this.asBot.setToken(token), request);
      this.rateLimits.note(request.fullRoute, false);
      apiLiveness.noteResponse();
      return body;
    } catch (error) {
      this.rateLimits.note(request.fullRoute, error instanceof RateLimitError);
      if (isUnavailable(error)) apiLiveness.noteFailure(request.fullRoute, sentAtMs);
      else apiLiveness.noteResponse();
      meter?.discordError(labelOf(error));
      log.warn({ call: name, failure: failureOf(error), ...summaryOf(error) }, 'Discord did not take a call');
      throw error;
    }
  }
}
