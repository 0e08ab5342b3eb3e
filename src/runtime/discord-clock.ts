import type { Gap } from '../sessions/fair-time.js';
import { MINUTE_MS, SECOND_MS } from '../time.js';
import type { Log } from './ports.js';
import type { Cancel, Clock, HostClock } from './system.js';

/** A smaller error is left alone: a reading can be a second old, and a deadline's grace period is longer. */
const TOLERANCE_MS = 1.5 * SECOND_MS;
/** How many readings in a row must say that the clock is fast before it is set back. */
const READINGS_KEPT = 3;
const LARGE_DIFFERENCE_MS = 5 * SECOND_MS;
const ASK_AGAIN_MS = MINUTE_MS;

/** A sentence for the operator if the host's clock is far ahead of Discord's, or far behind. Otherwise null. */
export function clockWarning(hostAheadMs: number): string | null {
  if (Math.abs(hostAheadMs) < LARGE_DIFFERENCE_MS) return null;
  const seconds = Math.round(Math.abs(hostAheadMs) / SECOND_MS);
  const direction = hostAheadMs > 0 ? 'ahead of' : 'behind';
  return `This machine’s clock is ${seconds} seconds ${direction} Discord’s. Games follow Discord’s; turn on time synchronisation to put the machine’s right.`;
}

/**
 * The bot's one clock. It follows Discord's, because players' devices count down to the times on the boards,
 * and the host's clock may be wrong.
 *
 * The time is the host's monotonic clock plus an offset, so setting the host's clock does not move it. The
 * offset comes from readings of Discord's time. A reading is always a little old when it arrives, and never
 * early, so the highest of the latest few is the best estimate.
 */
export class DiscordClock implements Clock {
  private offsetMs: number;
  /** The offset that each of the latest readings implies. */
  private readings: number[] = [];
  private corrections: Gap[] = [];
  private fetchTime: (() => Promise<number>) | null = null;
  /** `hostOffsetMs` when Discord last answered `fetchTime`. */
  private checkedHostOffsetMs = Number.POSITIVE_INFINITY;
  private askAgainAtMs = Number.NEGATIVE_INFINITY;
  private reportedAheadMs = 0;

  constructor(
    private readonly host: HostClock,
    private readonly log: Log,
  ) {
    this.offsetMs = this.hostOffsetMs;
  }

  now(): number {
    return Math.round(this.host.steady() + this.offsetMs);
  }

  /** Whole milliseconds, like `now`, because times that are made from the two are stored as integers. */
  steady(): number {
    return Math.round(this.host.steady());
  }

  after(delayMs: number, action: () => void): Cancel {
    return this.host.after(delayMs, action);
  }

  takeGaps(): Gap[] {
    // The scheduler calls this at least once a minute, which is often enough to notice a jump.
    void this.checkIfHostJumped();
    const stalls = this.host.takeStalls().map(({ fromMs, toMs }) => ({
      fromMs: Math.round(fromMs + this.offsetMs),
      toMs: Math.round(toMs + this.offsetMs),
    }));
    return [...this.corrections.splice(0), ...stalls];
  }

  /** Takes a first reading with `fetchTime`, so that the time is right before any interaction has come. */
  follow(fetchTime: () => Promise<number>): Promise<void> {
    this.fetchTime = fetchTime;
    return this.checkIfHostJumped();
  }

  noteReading(discordMs: number, arrivedAtSteadyMs: number): void {
    this.readings = [...this.readings, discordMs - arrivedAtSteadyMs].slice(-READINGS_KEPT);
    const offsetMs = Math.max(...this.readings);
    if (Math.abs(offsetMs - this.offsetMs) > TOLERANCE_MS) {
      const fromMs = this.now();
      this.offsetMs = offsetMs;
      this.corrections.push({ fromMs, toMs: this.now() });
    }
    this.reportDifference();
  }

  private get hostOffsetMs(): number {
    return this.host.now() - this.host.steady();
  }

  /**
   * When the host's time jumps, either its clock was set, or it slept and its monotonic clock stood still.
   * Only Discord can tell which.
   */
  private async checkIfHostJumped(): Promise<void> {
    const { hostOffsetMs } = this;
    const hasJumped = Math.abs(hostOffsetMs - this.checkedHostOffsetMs) > TOLERANCE_MS;
    if (!hasJumped || !this.fetchTime || this.steady() < this.askAgainAtMs) return;
    this.askAgainAtMs = this.steady() + ASK_AGAIN_MS;
    try {
      this.noteReading(await this.fetchTime(), this.steady());
      this.checkedHostOffsetMs = hostOffsetMs;
      this.askAgainAtMs = this.steady();
    } catch (error) {
      this.log.debug({ error }, 'Discord’s time could not be read; trying again in a minute');
    }
  }

  private reportDifference(): void {
    const aheadMs = this.hostOffsetMs - this.offsetMs;
    if (Math.abs(aheadMs - this.reportedAheadMs) < LARGE_DIFFERENCE_MS) return;
    this.reportedAheadMs = aheadMs;
    const warning = clockWarning(aheadMs);
    if (warning) this.log.warn({}, warning);
  }
}
