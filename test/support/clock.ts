import type { Clock, HostClock } from '../../src/runtime/system.js';
import type { Gap } from '../../src/sessions/fair-time.js';

interface Timer {
  atMs: number;
  action: () => void;
}

/** Time that moves only when a test moves it. It stands for the host’s clock, or in the simulation for the bot’s. */
export class ManualClock implements HostClock, Clock {
  private timers = new Set<Timer>();
  private errorMs = 0;
  private gaps: Gap[] = [];
  private stalls: Gap[] = [];

  constructor(private trueMs = Date.parse('2030-03-14T12:00:00Z')) {}

  now = () => this.trueMs + this.errorMs;
  /** The true time, which Discord goes by. */
  steady = () => this.trueMs;

  /** The same clock as a real machine gives it, whose monotonic time has fractions of a millisecond. */
  asHost(): HostClock {
    return {
      now: this.now,
      steady: () => this.trueMs + (this.trueMs % 7) / 16,
      after: (delayMs, action) => this.after(delayMs, action),
      takeStalls: () => this.takeStalls(),
    };
  }

  takeGaps() {
    return this.gaps.splice(0);
  }

  takeStalls() {
    return this.stalls.splice(0);
  }

  noteReading() {}

  after(delayMs: number, action: () => void) {
    const timer = { atMs: this.trueMs + Math.ceil(delayMs), action };
    this.timers.add(timer);
    if (delayMs === 0) setImmediate(() => this.timers.delete(timer) && action());
    return () => void this.timers.delete(timer);
  }

  /** Returns a function that gives the wait for the first timer that has been set since this call. */
  watchNewTimers() {
    const old = new Set(this.timers);
    return () =>
      Math.min(...[...this.timers].filter((it) => !old.has(it)).map(({ atMs }) => atMs - this.trueMs));
  }

  /** Fires each timer at its own time, and lets what it started finish before the next. */
  async advance(spanMs: number, settle: () => Promise<unknown> = async () => {}) {
    const endMs = this.trueMs + spanMs;
    for (;;) {
      let next: Timer | undefined;
      for (const timer of this.timers)
        if (timer.atMs <= endMs && (!next || timer.atMs < next.atMs)) next = timer;
      if (!next) break;
      this.timers.delete(next);
      this.trueMs = Math.max(this.trueMs, next.atMs);
      next.action();
      await settle();
    }
    this.trueMs = Math.max(this.trueMs, endMs);
  }

  /** Moves time without firing anything, as a short cut through a stretch in which the bot had nothing to do. */
  jump(spanMs: number) {
    this.trueMs += spanMs;
  }

  /** The process is stopped, or blocked, for this long. */
  stall(spanMs: number) {
    this.gaps.push({ fromMs: this.now(), toMs: this.now() + spanMs });
    this.stalls.push({ fromMs: this.trueMs, toMs: this.trueMs + spanMs });
    this.trueMs += spanMs;
  }

  /** The system's time is set forward or back. */
  step(byMs: number) {
    this.gaps.push({ fromMs: this.now(), toMs: this.now() + byMs });
    this.errorMs += byMs;
  }
}
