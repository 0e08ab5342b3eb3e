import { randomInt } from 'node:crypto';
import type { Random } from '../games/random.js';
import type { Gap } from '../sessions/fair-time.js';

export type Cancel = () => void;

export interface Timers {
  /** Monotonic time, which never jumps. Only differences between two values mean anything. */
  steady(): number;
  after(delayMs: number, action: () => void): Cancel;
}

/** What the machine knows of the time. */
export interface HostClock extends Timers {
  /** The system's time, which may be wrong, and may be set forward or back. */
  now(): number;
  /** The periods since the last call in which the process was stopped or blocked, in `steady` time. */
  takeStalls(): Gap[];
}

/** The time that games run on. `DiscordClock` implements it. */
export interface Clock extends Timers {
  /** Discord's time, as far as it is known. It jumps when it is corrected. */
  now(): number;
  /** Tells the clock of a time that Discord gave, and of the `steady` time at which that arrived. */
  noteReading(discordMs: number, arrivedAtSteadyMs: number): void;
  /**
   * The periods since the last call that `now` skipped, because the process stalled or the clock was
   * corrected. A correction backwards is a gap that ends before it begins.
   */
  takeGaps(): Gap[];
}

const TICK_MS = 250;
/** A shorter stall is covered by a deadline's grace period. */
const SHORTEST_STALL_MS = 1500;

/** Runs a timer several times a second. When one tick comes late, the process was stalled. */
class StallDetector {
  private lastTickMs = performance.now();
  private stalls: Gap[] = [];

  constructor() {
    setInterval(() => this.tick(), TICK_MS).unref();
  }

  take(): Gap[] {
    // Just after a stall, the caller may run before the timer does.
    this.tick();
    return this.stalls.splice(0);
  }

  private tick(): void {
    const gap = { fromMs: this.lastTickMs, toMs: performance.now() };
    if (gap.toMs - gap.fromMs > SHORTEST_STALL_MS) this.stalls.push(gap);
    this.lastTickMs = gap.toMs;
  }
}

let stallDetector: StallDetector | undefined;

export const systemClock: HostClock = {
  now: () => Date.now(),
  steady: () => performance.now(),
  after(delayMs, action) {
    const timer = setTimeout(action, delayMs);
    return () => clearTimeout(timer);
  },
  takeStalls() {
    stallDetector ??= new StallDetector();
    return stallDetector.take();
  },
};

export function sleep(clock: Timers, delayMs: number): Promise<void> {
  return new Promise((resolve) => clock.after(delayMs, resolve));
}

export function every(clock: Timers, intervalMs: number, action: () => void): Cancel {
  const arm = (): Cancel =>
    clock.after(intervalMs, () => {
      cancel = arm();
      action();
    });
  let cancel = arm();
  return () => cancel();
}

/** The largest power of two that `randomInt` takes. */
const STEPS = 2 ** 47;

/** Cryptographic randomness, so that earlier rolls tell a player nothing about the next. */
export const secureRandom: Random = () => randomInt(STEPS) / STEPS;
