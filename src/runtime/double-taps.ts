import { SECOND_MS } from '../time.js';
import type { Click } from './ports.js';

/** Nobody reads a changed message and chooses a button in less time than this. */
export const DOUBLE_TAP_MS = 400;
/** Clicks from different shards can arrive out of order, so taps are remembered for a while longer. */
const REMEMBERED_MS = 10 * SECOND_MS;

/**
 * Recognises the second half of a double tap: any tap that closely follows the same person's tap on the same
 * message. Which button it hit does not matter, because the first tap may have moved another under the thumb.
 */
export class DoubleTaps {
  /** When each person last tapped each message, by Discord's clock, oldest first. */
  private readonly tappedAtMs = new Map<string, number>();

  /** Notes a click, and says whether it should count. */
  admit({ user, messageId, madeAtMs, picked, values }: Click): boolean {
    // A choice from a menu cannot be made by accident.
    if (picked || values.length > 0) return true;
    for (const [key, atMs] of this.tappedAtMs) {
      if (madeAtMs - atMs < REMEMBERED_MS) break;
      this.tappedAtMs.delete(key);
    }
    const key = `${user.userId} ${messageId}`;
    const lastMs = this.tappedAtMs.get(key);
    if (lastMs !== undefined && Math.abs(madeAtMs - lastMs) < DOUBLE_TAP_MS) return false;
    this.tappedAtMs.delete(key);
    this.tappedAtMs.set(key, madeAtMs);
    return true;
  }
}
