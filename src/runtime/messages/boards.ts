import { rulesOf } from '../../contests/index.js';
import type { SourceId } from '../../db/message-columns.js';
import type { Stored } from '../../db/sessions.js';
import type { Store } from '../../db/store.js';
import { restartClock } from '../../sessions/clocks.js';
import { end } from '../../sessions/ending.js';
import { needsAudience } from '../../sessions/session.js';
import { SECOND_MS } from '../../time.js';
import type { Committer } from '../committer.js';
import type { Click, Interaction, Log, Receipt } from '../ports.js';
import { sleep } from '../system.js';
import type { Transaction } from '../transaction.js';
import type { Attachment } from './attachment.js';
import type { Send, Token } from './edit-route.js';
import {
  hasChannelRoute,
  isNewer,
  isOver,
  isPrivate,
  isWorthPosting,
  sourceIdOf,
  placeOf,
  type MessageSource,
  tableOf,
  textOf,
} from './source.js';
import { type Loss, Writer, type WriterDeps } from './writer.js';

const LOOKS_FOR_A_LOST_ANSWER = 6;

type Deps = Omit<WriterDeps, 'onLost' | 'onDone'> & { store: Store; committer: Committer; log: Log };

/** Updates a game or contest whose message or channel was deleted, or whose thread was archived. */
function afterLoss(
  transaction: Transaction,
  source: MessageSource,
  messageId: string | null,
  loss: Loss,
): void {
  const { store, moment } = transaction;
  const sourceId = sourceIdOf(source);
  if (tableOf(store, sourceId).postedOf(sourceId)?.messageId !== messageId) return;
  if (loss === 'archived') {
    // An archived thread takes no edits and may pass on no clicks, but a new message reopens it.
    if (hasChannelRoute(source) && isWorthPosting(source))
      transaction.post({ sourceId, place: placeOf(source), news: null });
    return;
  }
  tableOf(store, sourceId).setMessage(sourceId, null);
  if (typeof sourceId === 'number') {
    // A private game can be resumed in any channel.
    if (isPrivate(source)) return;
    transaction.changeLive(sourceId, (session) => {
      if (loss === 'channelGone') return end(session, 'stopped', moment);
      // Nobody asked for a contest's game, so nobody can be expected to bring its board back.
      if (session.contestKey !== null) transaction.post({ sourceId, place: session.place, news: null });
      return session.alarm.kind === 'deadline' ? restartClock(session, moment) : session;
    });
    return;
  }
  const contest = store.contests.get(sourceId)?.contest;
  if (!contest || contest.isOver) return;
  const lost = loss === 'channelGone' ? 'channel' : 'message';
  const step = rulesOf(contest).onCardLost?.(contest, lost, transaction.contestMoment);
  if (step) transaction.apply(step);
}

/** Keeps each session's board and each contest's card equal to its row, through one writer for each message. */
export class Boards {
  private readonly writers = new Map<string, Writer>();
  private readonly writerDeps: WriterDeps;

  constructor(private readonly deps: Deps) {
    this.writerDeps = {
      ...deps,
      onLost: (source, messageId, loss) => deps.tasks.run(this.lose(source, messageId, loss)),
      onDone: (messageId) => this.writers.delete(messageId),
    };
  }

  /** Whether a click's answer must go to its message: that is out of date, or only the click's token can edit it. */
  needsClick(source: MessageSource, messageId: string): boolean {
    const writer = this.writers.get(messageId);
    if (writer?.isWriting) return false;
    if (messageId !== source.messageId || this.deps.confirmations.deliveryOf(source) !== 'shown') return true;
    return !isOver(source) && !hasChannelRoute(source) && !writer?.hasToken;
  }

  refresh(source: MessageSource): void {
    if (source.messageId) this.writer(sourceIdOf(source), source.messageId).refresh(source.version);
  }

  /** For a message whose content is unknown, and which an edit from before a crash may still reach. */
  rewrite(source: MessageSource): void {
    if (!source.messageId) return;
    const writer = this.writer(sourceIdOf(source), source.messageId);
    writer.doubt();
    writer.refresh();
  }

  /** At start-up, the writers of messages whose last edit was not confirmed. That edit may still arrive. */
  unconfirmedWriters(): Writer[] {
    const { sessions, contests } = this.deps.store;
    const writers = [...sessions.owed(), ...contests.owed()].map(({ id, messageId }) =>
      this.writer(id, messageId),
    );
    for (const writer of writers) writer.doubt();
    return writers;
  }

  update(click: Click, source: MessageSource): Promise<Receipt> {
    return this.writer(sourceIdOf(source), click.messageId).answer(click, source);
  }

  /** Answers with a new message, which takes over from the old one once it is known to exist. */
  async post(to: Interaction, source: MessageSource, mayPing: (userId: string) => boolean): Promise<Receipt> {
    const { discord, committer } = this.deps;
    const isFirst = source.version === 1 && source.messageId === null;
    const audience = isPrivate(source) ? 'sender' : 'everyone';
    const send: Send = (message) => discord.reply(to, message, audience);
    const { sent, attachment } = await this.sendNew(source, send, isFirst ? mayPing : () => false);
    const receipt = sent.failure === 'uncertain' ? await this.findAnswer(to.token) : sent;
    if (receipt.failure || !receipt.message) return receipt;

    if (receipt.message.isPrivate && ('contest' in source || needsAudience(source.session))) {
      if (!isFirst || 'contest' in source)
        return discord.editAnswer(to.token, { content: textOf(source)('endings-hidden') });
      const { id } = source.session;
      await committer.commit((it) => it.changeLive(id, (session) => end(session, 'hidden', it.moment)));
    }
    await this.adopt(source, receipt.message.id, { attachment, token: { value: to.token }, isKnown: true });
    return receipt;
  }

  /** A private board, after the click has been answered with something else. */
  async followUp(click: Click, stored: Stored): Promise<void> {
    const send: Send = (message) => this.deps.discord.followUp(click.token, message, 'sender');
    const { sent, attachment } = await this.sendNew(stored, send, () => false);
    if (sent.failure || !sent.message) return;
    const token = { value: click.token, isFollowUp: true };
    await this.adopt(stored, sent.message.id, { attachment, token, isKnown: true });
  }

  /** For the outbox. On a retry Discord may return the earlier try's message, whose content may be out of date. */
  async postUnasked(source: MessageSource, send: Send, mayBeRepeat: boolean): Promise<Receipt> {
    const { sent, attachment } = await this.sendNew(source, send, () => source.messageId === null);
    if (sent.failure === 'channelGone') await this.lose(source, source.messageId, sent.failure);
    if (sent.failure === null && sent.message)
      await this.adopt(source, sent.message.id, { attachment, token: null, isKnown: !mayBeRepeat });
    return sent;
  }

  sweep(): void {
    for (const [messageId, writer] of this.writers) if (writer.isSpent) this.writers.delete(messageId);
  }

  stop(): void {
    for (const writer of this.writers.values()) if (!writer.isWriting) writer.stop();
  }

  private lose(source: MessageSource, messageId: string | null, loss: Loss): Promise<void> {
    return this.deps.committer.commit((transaction) => afterLoss(transaction, source, messageId, loss));
  }

  private async sendNew(
    source: MessageSource,
    send: Send,
    mayPing: (userId: string) => boolean,
  ): Promise<{ sent: Receipt; attachment: Attachment }> {
    const { sources, attachments } = this.deps;
    const attachment = attachments.forNewMessage();
    let notify: string[] | undefined;
    const sent = await attachment.send(
      sources.draft(source),
      (message) => send({ ...message, notify: (notify ??= message.notify?.filter(mayPing)) }),
      sources.pictureFor(source, 'still'),
    );
    return { sent, attachment };
  }

  private async findAnswer(token: string): Promise<Receipt> {
    for (let look = 0; ; look += 1) {
      const receipt = await this.deps.discord.fetchAnswer(token);
      const isOpen = receipt.failure === 'uncertain' || receipt.failure === 'limited';
      if (!isOpen || look === LOOKS_FOR_A_LOST_ANSWER) return receipt;
      await sleep(this.deps.clock, SECOND_MS * 2 ** look);
    }
  }

  /** Records a new message as its source's board or card. An older one is replaced by a link to it. */
  private async adopt(
    posted: MessageSource,
    messageId: string,
    { attachment, token, isKnown }: { attachment: Attachment; token: Token | null; isKnown: boolean },
  ): Promise<void> {
    const sourceId = sourceIdOf(posted);
    const table = tableOf(this.deps.store, sourceId);
    try {
      const before = await this.deps.committer.commit(() => {
        const row = table.postedOf(sourceId);
        if (row && isNewer(messageId, row.messageId)) table.setMessage(sourceId, messageId);
        return row;
      });
      if (!before) return;
      const writer = this.writer(sourceId, messageId);
      writer.inherit(isKnown ? { ...posted, messageId } : null, attachment, token);
      if (!isKnown || before.version !== posted.version || before.messageId)
        this.writer(sourceId, messageId).refresh();
      if (before.messageId) this.writer(sourceId, before.messageId).refresh();
    } catch (error) {
      this.deps.log.error({ error }, 'A message’s id could not be stored; its first click will bring it');
    }
  }

  private writer(sourceId: SourceId, messageId: string): Writer {
    const writer = this.writers.get(messageId) ?? new Writer(this.writerDeps, sourceId, messageId);
    this.writers.set(messageId, writer);
    writer.serve(sourceId);
    return writer;
  }
}
