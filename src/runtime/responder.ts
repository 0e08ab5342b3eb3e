import { storageFault } from '../db/sql.js';
import { messageOf, type Notice, Refusal } from '../sessions/message.js';
import { textFor } from '../text/index.js';
import type { Committer, Job } from './committer.js';
import { DoubleTaps } from './double-taps.js';
import type { Pace } from './limits.js';
import type { Attachments, Draft } from './messages/attachment.js';
import type { Boards } from './messages/boards.js';
import type { MessageSource } from './messages/source.js';
import type { Outages } from './outages.js';
import type { Outbox } from './outbox.js';
import type { Click, Discord, Failure, Input, Log, Outgoing, Receipt } from './ports.js';
import { type Reply, whisper } from './reply.js';
import type { Clock } from './system.js';

const notShown: Notice = (text) => text('trouble-notShown');
/** After these failures the input is still unanswered, and a plainer answer may get through. */
const FALLBACKS: Partial<Record<Failure, Notice>> = {
  rejected: notShown,
  forbidden: notShown,
  archived: notShown,
  messageGone: (text) => text('trouble-messageGone'),
};

interface Deps {
  committer: Committer;
  boards: Boards;
  outbox: Outbox;
  outages: Outages;
  attachments: Attachments;
  pace: Pace;
  discord: Discord;
  clock: Clock;
  log: Log;
}

function mayHaveLanded({ failure }: Receipt): boolean {
  return failure === null || failure === 'uncertain';
}

/** Commits, then answers. A failed answer never undoes or repeats a move. */
export class Responder {
  private readonly doubleTaps = new DoubleTaps();

  constructor(private readonly deps: Deps) {}

  /** Whatever goes wrong before the answer, the sender is privately told. */
  async respond(input: Input, job: Job<Reply>): Promise<void> {
    const { committer, outbox, outages, discord, clock, log } = this.deps;
    if (input.kind === 'click' && !this.doubleTaps.admit(input)) {
      // The answer to the first tap is already refreshing the message.
      await discord.acknowledge(input);
      return;
    }
    const arrivedAtMs = clock.steady();
    // An input cannot come from the future, so the clock is slow, and must be right before it names a day.
    if (input.madeAtMs > clock.now()) clock.noteReading(input.madeAtMs, arrivedAtMs);
    const receipt = await new Promise<Receipt>((resolve) => {
      committer
        .commit(job, (reply) => resolve(this.answer(input, reply)))
        .catch((error: unknown) => resolve(this.answer(input, whisper(this.noticeFor(error)))));
    }).catch((error: unknown): Receipt => {
      log.error({ error }, 'An answer could not be made');
      return { failure: 'rejected' };
    });
    // Discord refuses a late answer, so this input was not delayed or replayed, and its id tells the time.
    if (receipt.failure === null) {
      clock.noteReading(input.madeAtMs, arrivedAtMs);
      outages.noteClockGaps();
    }
    if (input.kind === 'autocomplete') return;
    if (mayHaveLanded(receipt)) outbox.offerToken(input.place.channelId, input.token);
    const fallback = receipt.failure && FALLBACKS[receipt.failure];
    if (fallback) await this.answer(input, whisper(fallback));
  }

  private noticeFor(error: unknown): Notice {
    if (error instanceof Refusal) return error.notice;
    const fault = storageFault(error);
    if (fault) this.deps.outages.noteStorageFault();
    const cause = fault === 'damaged' ? 'is damaged: restore a backup' : 'cannot be written';
    this.deps.log.error({ error }, fault ? `The database ${cause}` : 'An input failed');
    return (text) => text(`trouble-${fault ?? 'unexpected'}`);
  }

  private async answer(input: Input, reply: Reply): Promise<Receipt> {
    const { boards, discord, pace } = this.deps;
    if (input.kind === 'autocomplete' || reply.kind === 'suggest')
      return discord.suggest(input, reply.kind === 'suggest' ? reply.suggestions : []);
    switch (reply.kind) {
      case 'post':
        return boards.post(input, reply.source, (target) => pace.mayPing(input.user.userId, target));
      case 'update': {
        if (input.kind !== 'click') return boards.post(input, reply.source, () => false);
        const receipt = await boards.update(input, reply.source);
        if (reply.copy && mayHaveLanded(receipt)) await boards.followUp(input, reply.copy);
        return receipt;
      }
      case 'whisper':
        return input.kind === 'click' && reply.clicked && boards.needsClick(reply.clicked, input.messageId)
          ? this.repairAndWhisper(input, reply.clicked, reply.notice)
          : this.word(reply.notice, input.locale, (message) => discord.reply(input, message, 'sender'));
      case 'whisperLater': {
        const receipt = await this.answer(input, whisper(reply.notice));
        if (mayHaveLanded(receipt)) await this.followUpLater(input, reply.later);
        return receipt;
      }
      case 'say':
        return this.word(reply.notice, reply.sharedLocale ?? input.locale, (message) =>
          discord.reply(input, message, 'everyone'),
        );
      case 'replace':
        return this.word(reply.notice, reply.sharedLocale ?? input.locale, (message) =>
          discord.update(input, message),
        );
    }
  }

  /** Uses the click's answer to repair its board, which cannot be edited otherwise, and sends the notice as a follow-up. */
  private async repairAndWhisper(
    click: Click & Input,
    clicked: MessageSource,
    notice: Notice,
  ): Promise<Receipt> {
    const { boards, discord } = this.deps;
    const receipt = await boards.update(click, clicked);
    if (!mayHaveLanded(receipt)) return this.answer(click, whisper(notice));
    await this.word(notice, click.locale, (message) => discord.followUp(click.token, message, 'sender'));
    return receipt;
  }

  private async followUpLater({ token, locale }: Input, later: () => Promise<Notice>): Promise<void> {
    const followUp = (notice: Notice): Promise<Receipt> =>
      this.word(notice, locale, (message) => this.deps.discord.followUp(token, message, 'sender'));
    const { failure } = await followUp(await later().catch((error: unknown) => this.noticeFor(error)));
    if (failure) await followUp((text) => text('trouble-unexpected'));
  }

  private word(
    notice: Notice,
    locale: string,
    send: (message: Outgoing) => Promise<Receipt>,
  ): Promise<Receipt> {
    const draft: Draft = (hasPicture) => messageOf(notice, textFor(locale), hasPicture);
    return this.deps.attachments.forNewMessage().send(draft, send, 'still');
  }
}
