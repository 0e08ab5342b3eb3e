import type { Picture } from '../../games/view.js';
import type { Drawing } from '../../pictures/drawing.js';
import type { Log } from '../ports.js';
import { type Clock, sleep } from '../system.js';

export interface Renderer {
  /** A PNG. */
  draw(drawing: Drawing, locale: string): Promise<Buffer>;
  /** A GIF. */
  drawReplay(drawing: Drawing, locale: string): Promise<Buffer>;
}

export interface Image {
  bytes: Buffer;
  type: 'png' | 'gif';
}

/** An answer has three seconds in all, and its upload needs some of them. */
const LONGEST_WAIT_MS = 400;
/** A replay costs several stills, so it is the first thing to go. */
const LONGEST_WAIT_FOR_A_REPLAY_MS = 200;
const LONGEST_QUEUE = 32;

/** Draws pictures one at a time, and makes them plainer or turns them away rather than make an answer late. */
export class PictureQueue {
  private queued = 0;
  private last: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly renderer: Renderer,
    private readonly deps: { clock: Clock; log: Log },
  ) {}

  get isIdle(): boolean {
    return this.queued === 0;
  }

  draw(picture: Picture, wantsReplay: boolean): Promise<Image | 'busy' | 'failed'> {
    const { clock, log } = this.deps;
    if (this.queued >= LONGEST_QUEUE) return Promise.resolve('busy');
    const queuedAtMs = clock.steady();
    // The pause lets waiting clicks be read, which a chain of promises would not.
    const turn = this.isIdle ? this.last : this.last.then(() => sleep(clock, 0));
    this.queued += 1;
    const result = turn
      .then(() => this.render(picture, wantsReplay, clock.steady() - queuedAtMs))
      .catch((error: unknown) => {
        log.error({ error }, 'A picture could not be drawn');
        return 'failed' as const;
      })
      .finally(() => {
        this.queued -= 1;
      });
    this.last = result;
    return result;
  }

  private async render(
    { drawing, locale }: Picture,
    wantsReplay: boolean,
    waitedMs: number,
  ): Promise<Image | 'busy'> {
    if (waitedMs > LONGEST_WAIT_MS) return 'busy';
    if (wantsReplay && waitedMs <= LONGEST_WAIT_FOR_A_REPLAY_MS)
      return { bytes: await this.renderer.drawReplay(drawing, locale), type: 'gif' };
    return { bytes: await this.renderer.draw(drawing, locale), type: 'png' };
  }
}
