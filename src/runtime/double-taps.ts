import type { Click } from './ports.js';

/** Nobody reads a changed message and chooses a button in less time than this. */
export const DOUBLE_TAP_MS = 400;
/** Taps are forgotten by count and not by age, because after an outage they arrive late and in any order. */
const REMEMBERED_TAPS = 2000;

/**
 * Recognises the second half of a double tap: any tap that closely follows the same person's tap on the same
 * message. Which button it hit does not matter, because the first tap may have moved another under the thumb.
 */
export class DoubleTaps {
  /** The latest taps that counted, with their times by Discord's clock. */
  private readonly taps: { key: string; madeAtMs: number }[] = [];

  /** Notes a click, and says whether it should count. */
  admit({ user, messageId, madeAtMs, picked, values }: Click): boolean {
    // A choice from a menu cannot be made by accident.
    if (picked || values.length > 0) return true;
    const key = `${user.userId} ${messageId}`;
    if (this.taps.some((tap) => Math.abs(tap.madeAtMs - madeAtMs) < DOUBLE_TAP_MS && tap.key === key))
      return false;
    if (this.taps.push({ key, madeAtMs }) > REMEMBERED_TAPS) this.taps.shift();
    return true;
  }
}
