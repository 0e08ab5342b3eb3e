import type { SourceId } from '../../db/message-columns.js';
import { MINUTE_MS, SECOND_MS } from '../../time.js';
import type { Click, Discord, Receipt } from '../ports.js';
import type { Cancel, Clock } from '../system.js';
import type { Tasks } from '../tasks.js';
import type { Attachment, Attachments, PictureWish } from './attachment.js';
import type { Confirmations } from './confirmations.js';
import { type ChannelQueue, EditRoute, type Send, type Token } from './edit-route.js';
import { hasChannelRoute, isOver, placeOf, type MessageSource } from './source.js';
import type { MessageSources } from './sources.js';

/** A write that got no response may still arrive, and overwrite a newer one. We allow this long for that. */
export const DOUBT_MS = 30 * SECOND_MS;
/** With waits that double up to half a minute, about an hour of trying. A click or a restart resumes it. */
const RETRIES = { most: 120, longestMs: MINUTE_MS / 2 };
const PICTURE_RETRY_MS = 5 * SECOND_MS;
/** Discord is reported to revert edits that follow each other quickly. */
export const EDIT_GAP_MS = SECOND_MS;

export type Loss = 'messageGone' | 'channelGone' | 'archived';

export interface WriterDeps {
  discord: Discord;
  sources: MessageSources;
  attachments: Attachments;
  confirmations: Confirmations;
  channels: ChannelQueue;
  clock: Clock;
  tasks: Tasks;
  /** The message or its channel was deleted, or its thread archived. */
  onLost(source: MessageSource, messageId: string, loss: Loss): void;
  /** The message will not change again. */
  onDone(messageId: string): void;
}

/** The version on the message, 'retired' once it points to a newer message, or null if that is not known. */
type Shown = number | 'retired' | null;

type State =
  | { is: 'idle'; shown: Shown }
  /** `isWanted`: there may be something newer to write when this is done. */
  | { is: 'writing'; version: number; failures: number; isWanted: boolean }
  /** For a retry, a rate limit, the end of a doubt, or room for a picture. Anything new is tried at once. */
  | { is: 'waiting'; shown: Shown; failures: number; cancel: Cancel }
  | { is: 'stopped' };

/** The one writer of one message. Nothing orders edits at Discord, so it never has two in flight. */
export class Writer {
  private state: State = { is: 'idle', shown: null };
  private doubtUntilMs = Number.NEGATIVE_INFINITY;
  private nextEditAtMs = Number.NEGATIVE_INFINITY;
  /** A click was answered without its board, so the next edit goes at once. */
  private isClickWaiting = false;
  private attachment: Attachment;
  private readonly route: EditRoute;

  constructor(
    private readonly deps: WriterDeps,
    private sourceId: SourceId,
    private readonly messageId: string,
  ) {
    this.route = new EditRoute(deps, messageId);
    this.attachment = deps.attachments.forNewMessage();
  }

  get isWriting(): boolean {
    return this.state.is === 'writing';
  }

  get hasToken(): boolean {
    return this.route.hasToken;
  }

  /** Whether it can be forgotten. */
  get isSpent(): boolean {
    return this.state.is === 'idle' && !this.hasToken && this.doubtMs <= 0;
  }

  /** A message can change hands, as when a challenge becomes a contest's card. */
  serve(sourceId: SourceId): void {
    if (sourceId === this.sourceId) return;
    this.sourceId = sourceId;
    if (this.state.is === 'writing') this.state.version = 0;
    else if (this.state.is !== 'stopped') this.state.shown = null;
  }

  /** Takes over a message that was just posted, unless a click on it got here first. */
  inherit(source: MessageSource | null, attachment: Attachment, token: Token | null): void {
    if (token && !this.hasToken) this.route.keep(token);
    if (!source || this.state.is !== 'idle' || this.state.shown !== null || this.doubtMs > 0) return;
    this.attachment = attachment;
    this.nextEditAtMs = this.deps.clock.steady() + EDIT_GAP_MS;
    this.landed(source);
  }

  doubt(): void {
    this.doubtUntilMs = this.deps.clock.steady() + DOUBT_MS;
  }

  /** Answers a click with the message, or at once and silently if a write is in flight. */
  async answer(click: Click, source: MessageSource): Promise<Receipt> {
    const { discord } = this.deps;
    const keepToken = (receipt: Receipt): Receipt => {
      const isUsable = receipt.failure === null || (receipt.failure === 'uncertain' && !this.hasToken);
      if (isUsable) this.route.keep({ value: click.token });
      return receipt;
    };
    if (!this.isWriting) {
      const send: Send = (message) => discord.update(click, message).then(keepToken);
      return this.write(source, send, 'replay', () => {
        this.isClickWaiting = true;
        this.editNow();
      });
    }
    const receipt = keepToken(await discord.acknowledge(click));
    this.isClickWaiting = true;
    this.refresh();
    return receipt;
  }

  /** Brings the message up to the newest row, unless the version that is asked for is on its way. */
  refresh(version = Number.POSITIVE_INFINITY): void {
    if (this.state.is === 'writing') this.state.isWanted ||= version > this.state.version;
    else this.editNow(version === Number.POSITIVE_INFINITY ? 'still' : 'replay');
  }

  stop(): void {
    this.enter({ is: 'stopped' });
  }

  private get doubtMs(): number {
    return this.doubtUntilMs - this.deps.clock.steady();
  }

  private get failures(): number {
    return 'failures' in this.state ? this.state.failures : 0;
  }

  private enter(state: State): void {
    if (this.state.is === 'waiting') this.state.cancel();
    if (this.state.is !== 'stopped') this.state = state;
    else if (state.is === 'waiting') state.cancel();
  }

  private editNow(wish: PictureWish = 'replay'): void {
    if (this.state.is !== 'stopped') this.deps.tasks.run(this.edit(wish));
  }

  private async edit(wish: PictureWish): Promise<void> {
    const gapMs = this.isClickWaiting ? 0 : this.nextEditAtMs - this.deps.clock.steady();
    this.isClickWaiting = false;
    const source = this.load();
    if (!source || ('shown' in this.state && this.state.shown === this.targetOf(source))) return;
    if (!this.hasToken && !hasChannelRoute(source)) return this.failed(source, 'forbidden');
    const waitMs = gapMs > 0 ? gapMs : this.route.waitMs();
    if (waitMs > 0) return this.wait(waitMs, null, this.failures, wish);
    const send: Send = (message) => this.route.edit(placeOf(source).channelId, message);
    await this.write(source, send, wish, (failure) => this.failed(source, failure));
  }

  /** Undefined when there is nothing to write, for now or for good. */
  private load(): MessageSource | undefined {
    try {
      const source = this.deps.sources.load(this.sourceId);
      if (!source) this.rest(null, true);
      return source;
    } catch (error) {
      this.retry();
      throw error;
    }
  }

  private async write(
    source: MessageSource,
    send: Send,
    wish: PictureWish,
    onFailure: (failure: NonNullable<Receipt['failure']>) => void,
  ): Promise<Receipt> {
    const { sources, clock } = this.deps;
    const { sourceId } = this;
    const writing: State = {
      is: 'writing',
      version: source.version,
      failures: this.failures,
      isWanted: false,
    };
    this.enter(writing);
    try {
      const draft =
        this.targetOf(source) === 'retired' ? () => sources.signpost(source) : sources.draft(source);
      const receipt = await this.attachment.send(draft, send, sources.pictureFor(source, wish));
      if (receipt.failure === 'uncertain') this.doubt();
      if (receipt.failure === null) this.nextEditAtMs = clock.steady() + EDIT_GAP_MS;
      if (receipt.failure !== null) onFailure(receipt.failure);
      else if (sourceId === this.sourceId) this.landed(source, writing.isWanted);
      else this.rest(null, false);
      if (writing.isWanted && !this.isWriting) this.editNow();
      return receipt;
    } catch (error) {
      this.retry();
      throw error;
    }
  }

  private landed(source: MessageSource, hasMore = false): void {
    const { confirmations, attachments, clock } = this.deps;
    const shown = this.targetOf(source);
    // An older write may still overwrite this one. So it is repeated after the doubt, and clocks run from then.
    const doubtMs = Math.max(0, this.doubtMs);
    if (shown !== 'retired' && 'session' in source) confirmations.noteShown(source, clock.now() + doubtMs);
    if (doubtMs > 0) return this.wait(doubtMs, shown, 0, 'still');
    if (!this.attachment.isOwed) {
      if (shown !== 'retired') confirmations.noteDelivery(source, 'shown');
      return this.rest(shown, !hasMore && (shown === 'retired' || isOver(source)));
    }
    // The picture was left out. Each message retries at its own time, or all would find the renderer busy again.
    const spreadMs = (Number(this.messageId.slice(-6)) + Math.floor(clock.now())) % PICTURE_RETRY_MS;
    this.wait(PICTURE_RETRY_MS + spreadMs, shown, 0, 'still', () => attachments.hasSpareRoom);
  }

  private failed(source: MessageSource, failure: NonNullable<Receipt['failure']>): void {
    if (failure === 'uncertain') return this.retry();
    // The route has learnt how long to wait, or that the token is spent.
    if (failure === 'limited' || failure === 'expired') return this.editNow();
    // An older write may still arrive, so try again after that instead of giving up now.
    if (failure === 'forbidden' && this.doubtMs > 0) return this.wait(this.doubtMs, null, 0, 'still');
    this.rest(null, isOver(source) && !this.hasToken);
    if (this.targetOf(source) === 'retired') return;
    this.deps.confirmations.noteDelivery(source, 'refused');
    if (failure !== 'forbidden' && failure !== 'rejected') this.deps.onLost(source, this.messageId, failure);
  }

  private rest(shown: Shown, isDone: boolean): void {
    this.enter({ is: 'idle', shown });
    if (isDone) this.deps.onDone(this.messageId);
  }

  private retry(): void {
    const { failures } = this;
    if (failures >= RETRIES.most) return this.rest(null, false);
    this.wait(Math.min(RETRIES.longestMs, SECOND_MS * 2 ** failures), null, failures + 1, 'still');
  }

  private wait(
    delayMs: number,
    shown: Shown,
    failures: number,
    wish: PictureWish,
    isReady = () => true,
  ): void {
    const cancel = this.deps.clock.after(delayMs, () => {
      if (!isReady()) return this.wait(delayMs, shown, failures, wish, isReady);
      this.enter({ is: 'waiting', shown: null, failures, cancel });
      this.editNow(wish);
    });
    this.enter({ is: 'waiting', shown, failures, cancel });
  }

  private targetOf(source: MessageSource): number | 'retired' {
    return source.messageId === this.messageId ? source.version : 'retired';
  }
}
