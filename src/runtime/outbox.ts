import type { Letter } from '../db/outbox.js';
import { storageFault } from '../db/sql.js';
import type { Store } from '../db/store.js';
import { MINUTE_MS, SECOND_MS } from '../time.js';
import type { Committer } from './committer.js';
import { Allowance } from './limits.js';
import type { Attachments } from './messages/attachment.js';
import type { Boards } from './messages/boards.js';
import { type ChannelQueue, TOKEN_LIFE_MS } from './messages/edit-route.js';
import { isWorthPosting, placeOf } from './messages/source.js';
import type { MessageSources } from './messages/sources.js';
import type { Discord, Log, Outgoing, Receipt } from './ports.js';
import type { Cancel, Clock } from './system.js';
import type { Tasks } from './tasks.js';

/** Discord allows five posts to a channel in five seconds; the rest is margin. */
const POSTS = { most: 5, windowMs: 5.5 * SECOND_MS };
const LONGEST_RETRY_MS = MINUTE_MS;
const SENT: Receipt = { failure: null, message: null };

interface Deps {
  store: Store;
  committer: Committer;
  sources: MessageSources;
  boards: Boards;
  attachments: Attachments;
  channels: ChannelQueue;
  discord: Discord;
  clock: Clock;
  tasks: Tasks;
  log: Log;
}

/** The state of a channel's queue. It is `stuck` when we may not post there, until a click or a new letter retries. */
type Queue = { is: 'sending'; hasNews: boolean } | { is: 'waiting'; cancel: Cancel } | { is: 'stuck' };

/** Sends the stored new messages of each channel in order, and deletes each once Discord has it. */
export class Outbox {
  private readonly queues = new Map<string, Queue>();
  /** The newest answered input of each channel, whose token can post where the bot cannot. */
  private readonly tokens = new Map<string, { token: string; expiresAtMs: number }>();
  /** Sent, but not deleted yet because the database could not be written. */
  private readonly sent = new Set<number>();
  private readonly posts: Allowance;
  private readonly startedAtMs: number;
  private isStopped = false;

  constructor(private readonly deps: Deps) {
    this.posts = new Allowance(deps.clock, POSTS.most, POSTS.windowMs);
    this.startedAtMs = deps.clock.now();
  }

  start(): void {
    for (const channelId of this.deps.store.outbox.channels()) this.wake(channelId);
  }

  stop(): void {
    this.isStopped = true;
    for (const queue of this.queues.values()) if (queue.is === 'waiting') queue.cancel();
  }

  wake(channelId: string): void {
    const queue = this.queues.get(channelId);
    if (queue?.is === 'sending') queue.hasNews = true;
    else if (queue?.is !== 'waiting') this.deps.tasks.run(this.drain(channelId));
  }

  /** Offers an interaction's token, with which letters can be sent where the bot itself may not post. */
  offerToken(channelId: string, token: string): void {
    this.tokens.set(channelId, { token, expiresAtMs: this.deps.clock.steady() + TOKEN_LIFE_MS });
    if (this.queues.has(channelId)) this.wake(channelId);
  }

  sweep(): void {
    for (const channelId of this.tokens.keys()) if (!this.tokenFor(channelId)) this.tokens.delete(channelId);
    for (const [channelId, queue] of this.queues) {
      if (queue.is === 'stuck' && !this.deps.store.outbox.next(channelId)) this.queues.delete(channelId);
    }
  }

  private tokenFor(channelId: string): string | null {
    const held = this.tokens.get(channelId);
    return held && held.expiresAtMs > this.deps.clock.steady() ? held.token : null;
  }

  private async drain(channelId: string, earlierFailures = 0, isBooked = false): Promise<void> {
    const { store, committer, channels, log } = this.deps;
    const queue: Queue = { is: 'sending', hasNews: false };
    this.queues.set(channelId, queue);
    let failures = earlierFailures;
    const retry = (): void =>
      this.wait(channelId, Math.min(LONGEST_RETRY_MS, SECOND_MS * 2 ** failures), failures + 1);
    try {
      const letter = this.isStopped ? undefined : store.outbox.next(channelId);
      if (!letter) return void this.queues.delete(channelId);
      if (letter.place.botCanWrite) {
        const turnMs = isBooked ? 0 : channels.book();
        const waitMs = turnMs || this.posts.take(channelId);
        if (waitMs > 0) return this.wait(channelId, waitMs, failures, turnMs > 0);
      }
      const receipt = this.sent.has(letter.id)
        ? SENT
        : await this.send(letter, failures).catch((error: unknown) => this.giveUp(error));
      if (receipt.failure === 'limited')
        return this.wait(channelId, receipt.retryAfterMs ?? SECOND_MS, failures);
      if (receipt.failure === 'uncertain') return retry();
      if (receipt.failure === 'forbidden' || receipt.failure === 'archived') {
        if (!queue.hasNews) return void this.queues.set(channelId, { is: 'stuck' });
      } else {
        this.sent.add(letter.id);
        await committer.commit(() => store.outbox.delete(letter.id));
        this.sent.delete(letter.id);
        failures = 0;
      }
    } catch (error) {
      log.warn({ error }, 'A new message could not be sent; trying again');
      return retry();
    }
    return this.drain(channelId, failures);
  }

  /** Drops a letter that cannot be worded, so that it does not block its channel's queue. */
  private giveUp(error: unknown): Receipt {
    if (storageFault(error)) throw error;
    this.deps.log.error({ error }, 'A new message could not be made, and was dropped');
    return { failure: 'rejected' };
  }

  private wait(channelId: string, delayMs: number, failures: number, isBooked = false): void {
    const { clock, tasks } = this.deps;
    if (this.isStopped) return;
    const cancel = clock.after(delayMs, () => tasks.run(this.drain(channelId, failures, isBooked)));
    this.queues.set(channelId, { is: 'waiting', cancel });
  }

  private async send(letter: Letter, failures: number): Promise<Receipt> {
    const { sources, boards, attachments } = this.deps;
    const source = sources.load(letter.sourceId);
    if (!source) return SENT;
    const send = (message: Outgoing): Promise<Receipt> => this.post(letter, message);
    if (letter.news === null) {
      const mayBeRepeat = failures > 0 || letter.id < this.startedAtMs;
      const isWanted = isWorthPosting(source) && placeOf(source).channelId === letter.place.channelId;
      return isWanted ? boards.postUnasked(source, send, mayBeRepeat) : SENT;
    }
    const draft = sources.announcement(source, letter.news);
    return draft ? attachments.forNewMessage().send(draft, send, sources.pictureFor(source, 'still')) : SENT;
  }

  /** Posts as the bot, with a nonce so that Discord drops a duplicate. Where that is forbidden, follows up a click. */
  private async post({ id, place: { channelId, botCanWrite } }: Letter, message: Outgoing): Promise<Receipt> {
    const { discord } = this.deps;
    const refused: Receipt = { failure: 'forbidden' };
    const posted = botCanWrite ? await discord.post(channelId, message, String(id)) : refused;
    const token = posted.failure === 'forbidden' && this.tokenFor(channelId);
    if (!token) return posted;
    const followed = await discord.followUp(token, message, 'everyone');
    if (followed.failure !== 'expired') return followed;
    if (this.tokenFor(channelId) === token) this.tokens.delete(channelId);
    return refused;
  }
}
