import { MINUTE_MS, SECOND_MS } from '../../time.js';
import type { Clock } from '../system.js';

/** A line of 2 Mbit/s carries this in 1.25 s. Replays leave some of it free, so that stills still fit. */
const MAX_BYTES_IN_FLIGHT = { png: 320_000, gif: 240_000 };
/** An upload that takes longer than this uses up most of the three seconds that an answer has. */
const SLOW_MS = 2 * SECOND_MS;
const SLOW_UPLOADS_IN_A_ROW = 2;
const TEXT_ONLY_MS = 2 * MINUTE_MS;

/** Keeps pictures from filling a slow line to Discord, where every answer would have to queue behind them. */
export class Uplink {
  private bytesInFlight = 0;
  private slowInARow = 0;
  private textOnlyUntilMs = Number.NEGATIVE_INFINITY;

  constructor(private readonly clock: Clock) {}

  /** An idle line takes one picture of any size. */
  hasRoom(bytes: number, type: keyof typeof MAX_BYTES_IN_FLIGHT): boolean {
    if (this.clock.steady() < this.textOnlyUntilMs) return false;
    return this.bytesInFlight === 0 || this.bytesInFlight + bytes <= MAX_BYTES_IN_FLIGHT[type];
  }

  async carry<Result>(bytes: number, send: () => Promise<Result>): Promise<Result> {
    const startedAtMs = this.clock.steady();
    this.bytesInFlight += bytes;
    try {
      return await send();
    } finally {
      const nowMs = this.clock.steady();
      this.bytesInFlight -= bytes;
      this.slowInARow = nowMs - startedAtMs > SLOW_MS ? this.slowInARow + 1 : 0;
      if (this.slowInARow >= SLOW_UPLOADS_IN_A_ROW) this.textOnlyUntilMs = nowMs + TEXT_ONLY_MS;
    }
  }
}
