import { Duration } from 'luxon';
import type { Clock } from '../runtime/system.js';
import { MINUTE_MS, SECOND_MS } from '../time.js';

export type Sleep = (delayMs: number) => Promise<void>;

export interface BackOff {
  firstMs: number;
  longestMs: number;
}

/** The wait after this many failures in a row. It doubles with each. */
export function backOffMs(failures: number, { firstMs, longestMs }: BackOff): number {
  return Math.min(firstMs * 2 ** (failures - 1), longestMs);
}

/** Repeats `attempt` until it succeeds. `waitAfter` gives the wait before the next try, or null to give up. */
export async function retry<Result>(
  attempt: () => Promise<Result>,
  waitAfter: (error: unknown, failures: number) => number | null,
  sleep: Sleep,
): Promise<Result> {
  for (let failures = 1; ; failures += 1) {
    try {
      return await attempt();
    } catch (error) {
      const waitMs = waitAfter(error, failures);
      if (waitMs === null) throw error;
      await sleep(waitMs);
    }
  }
}

/** Rejects as soon as `signal` aborts. */
export function sleepUnlessAborted(clock: Clock, delayMs: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    if (delayMs <= 0) return resolve();
    const cancel = clock.after(delayMs, () => {
      signal.removeEventListener('abort', abort);
      resolve();
    });
    const abort = (): void => {
      cancel();
      reject(signal.reason);
    };
    signal.addEventListener('abort', abort, { once: true });
  });
}

export function waitInWords(waitMs: number): string {
  const unitMs = waitMs > 5 * MINUTE_MS ? MINUTE_MS : SECOND_MS;
  const wait = Duration.fromMillis(Math.round(waitMs / unitMs) * unitMs || SECOND_MS, { locale: 'en' });
  return wait.shiftTo('hours', 'minutes', 'seconds').toHuman({ showZeros: false });
}
