import type { Liveness } from '../../src/runtime/ports.js';
import type { Clock } from '../../src/runtime/system.js';

/** Stands for the gateway's socket, which the virtual clock cannot drive. */
export class Line implements Liveness {
  silentSinceMs: number | null = null;

  constructor(private readonly clock: Clock) {}

  heardAtMs() {
    return this.silentSinceMs ?? this.clock.now();
  }

  async ask() {}

  carries() {
    return true;
  }
}
