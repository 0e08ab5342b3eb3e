import { SECOND_MS } from '../time.js';
import { GRACE_MS } from './durations.js';

/** A time limit that a player was given. */
export interface Span {
  sinceMs: number;
  lengthMs: number;
}

export interface Gap {
  fromMs: number;
  toMs: number;
}

/** A click waits three seconds for its answer, so nobody notices a shorter gap. */
export const NOTICED_GAP_MS = 2.5 * SECOND_MS;
/** After a noticeable gap, a player has at least this long to move. */
const TIME_TO_ACT_MS = 30 * SECOND_MS;

function joined(gaps: readonly Gap[]): Gap[] {
  const runs: Gap[] = [];
  for (const { fromMs, toMs } of gaps.toSorted((one, other) => one.fromMs - other.fromMs)) {
    const last = runs.at(-1);
    if (last && fromMs <= last.toMs) last.toMs = Math.max(last.toMs, toMs);
    else runs.push({ fromMs, toMs });
  }
  return runs;
}

/** When a span runs out, if the gaps in which the bot was not listening do not count. */
export function fairEndMs({ sinceMs, lengthMs }: Span, gaps: readonly Gap[]): number {
  let endMs = sinceMs + lengthMs;
  for (const { fromMs, toMs } of joined(gaps)) {
    if (toMs <= sinceMs) continue;
    if (fromMs > endMs + GRACE_MS) break;
    endMs += toMs - Math.max(fromMs, sinceMs);
    if (toMs - fromMs >= NOTICED_GAP_MS) endMs = Math.max(endMs, toMs + Math.min(lengthMs, TIME_TO_ACT_MS));
  }
  return endMs;
}
