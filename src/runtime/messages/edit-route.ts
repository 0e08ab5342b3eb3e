import { MINUTE_MS, SECOND_MS } from '../../time.js';
import type { Discord, Outgoing, Receipt } from '../ports.js';
import type { Clock } from '../system.js';

/** Tokens last 15 minutes; the rest is margin. */
export const TOKEN_LIFE_MS = 14.5 * MINUTE_MS;
/** Together with the burst, this stays under the REST client's limit of 44 calls a second. */
const CHANNEL_GAP_MS = SECOND_MS / 36;
const CHANNEL_BURST = 8;

export type Send = (message: Outgoing) => Promise<Receipt>;

/** Hands out turns for posts and edits through channels, which share Discord's global limit. */
export class ChannelQueue {
  private freeAtMs = 0;

  constructor(private readonly clock: Clock) {}

  /** Reserves the next turn, and returns the wait for it. */
  book(): number {
    const nowMs = this.clock.steady();
    this.freeAtMs = Math.max(this.freeAtMs, nowMs) + CHANNEL_GAP_MS;
    return Math.max(0, Math.floor(this.freeAtMs - CHANNEL_BURST * CHANNEL_GAP_MS - nowMs));
  }
}

export interface Token {
  value: string;
  /** The message is a follow-up of this token, and not its answer. */
  isFollowUp?: boolean;
}

/**
 * How and when one message can be edited without a click: by the newest token, and failing that by the
 * channel. The waiting is done here and not in the REST client, where it would hold up the board that the
 * next click is answered with.
 */
export class EditRoute {
  private held: (Token & { expiresAtMs: number }) | null = null;
  private notBeforeMs = 0;
  private isBooked = false;

  constructor(
    private readonly deps: { discord: Discord; clock: Clock; channels: ChannelQueue },
    private readonly messageId: string,
  ) {}

  get hasToken(): boolean {
    return this.held !== null && this.held.expiresAtMs > this.deps.clock.steady();
  }

  /** A new token has rate limits of its own, so any wait is over. */
  keep({ value, isFollowUp }: Token): void {
    this.held = { value, isFollowUp, expiresAtMs: this.deps.clock.steady() + TOKEN_LIFE_MS };
    this.notBeforeMs = 0;
    this.isBooked = false;
  }

  /** How long until the next edit may be sent. Once this gives 0, that turn is used up. */
  waitMs(): number {
    const nowMs = this.deps.clock.steady();
    if (!this.hasToken && !this.isBooked && this.notBeforeMs <= nowMs) {
      this.notBeforeMs = nowMs + this.deps.channels.book();
      this.isBooked = true;
    }
    if (this.notBeforeMs <= nowMs) this.isBooked = false;
    return Math.max(0, this.notBeforeMs - nowMs);
  }

  /** A token that has stopped working is dropped, and reported as `expired`. */
  async edit(channelId: string, message: Outgoing): Promise<Receipt> {
    const { discord, clock } = this.deps;
    const token = this.hasToken ? this.held : null;
    const receipt = await (token
      ? discord.editAnswer(token.value, message, token.isFollowUp ? this.messageId : undefined)
      : discord.edit(channelId, this.messageId, message));
    if (receipt.failure === 'limited')
      this.notBeforeMs = clock.steady() + (receipt.retryAfterMs ?? SECOND_MS);
    // A refused upload is tried again without its picture before the token is blamed.
    const isSpent = receipt.failure === 'expired' || (receipt.failure === 'forbidden' && !message.picture);
    if (!token || !isSpent) return receipt.failure === 'expired' ? { failure: 'forbidden' } : receipt;
    if (this.held === token) this.held = null;
    return { failure: 'expired' };
  }
}
