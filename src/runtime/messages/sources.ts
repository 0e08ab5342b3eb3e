import type { CardContext } from '../../contests/contest.js';
import { rulesOf } from '../../contests/index.js';
import type { StoredContest } from '../../db/contests.js';
import type { Owner } from '../../db/message-columns.js';
import { BrokenSession } from '../../db/sessions.js';
import type { Store } from '../../db/store.js';
import type { Emojis } from '../../games/view.js';
import { castOf } from '../../sessions/board/cast.js';
import { boardLink, boardOf, boardText } from '../../sessions/board/index.js';
import type { Message } from '../../sessions/message.js';
import { announce } from '../../sessions/news.js';
import { mentioned } from '../../sessions/session.js';
import type { Committer } from '../committer.js';
import type { Draft, PictureWish } from './attachment.js';
import { isPrivate, placeOf, type Subject, textOf } from './subject.js';

/** Loads sessions and contests, and words their messages. */
export class Subjects {
  constructor(private readonly needs: { store: Store; committer: Committer; emojis: Emojis }) {}

  /** A session that cannot be read is as good as gone, and a transaction that meets it sets it aside. */
  load(owner: Owner): Subject | undefined {
    const { store, committer } = this.needs;
    if (typeof owner === 'string') return store.contests.get(owner);
    try {
      return store.sessions.get(owner);
    } catch (error) {
      if (!(error instanceof BrokenSession)) throw error;
      committer.commit(() => store.sessions.get(owner)).catch(() => {});
      return undefined;
    }
  }

  /** The most that the subject's own style allows of what is wished for. */
  pictureFor(subject: Subject, wish: PictureWish): PictureWish {
    const { boards } = 'session' in subject ? subject.session.terms : subject.contest.rules;
    if (boards === 'text') return 'none';
    return boards === 'still' && wish === 'replay' ? 'still' : wish;
  }

  draft(subject: Subject): Draft {
    const { store, emojis } = this.needs;
    if ('contest' in subject)
      return (hasPicture) =>
        rulesOf(subject.contest).view(subject.contest, this.cardContext(subject, hasPicture));
    const people = store.players.people(mentioned(subject.session));
    return (hasPicture) => boardOf(subject.session, people, { hasPicture, emojis });
  }

  /** For a message that is no longer the subject's newest. */
  signpost(subject: Subject): Message {
    const { board } = textOf(subject);
    const { messageId } = subject;
    const link =
      messageId && !isPrivate(subject) ? ` ${boardLink({ place: placeOf(subject) }, messageId)}` : '';
    return { content: ('session' in subject ? board.moved : board.cardMoved) + link };
  }

  announcement(subject: Subject, news: unknown): Draft | null {
    const worded = (hasPicture: boolean): Message | null => {
      if ('contest' in subject)
        return rulesOf(subject.contest).announce(
          subject.contest,
          news,
          this.cardContext(subject, hasPicture),
        );
      const { session, messageId } = subject;
      const people = this.needs.store.players.people(mentioned(session));
      return announce(castOf(session, people, boardText(session)), news, messageId);
    };
    const plain = worded(false);
    return plain && ((hasPicture) => (hasPicture && worded(true)) || plain);
  }

  private cardContext(subject: StoredContest, hasPicture: boolean): CardContext {
    const { store, emojis } = this.needs;
    const people: CardContext['people'] = (keys) => store.players.people(keys);
    return {
      text: textOf(subject),
      people,
      archive: store,
      messageId: subject.messageId,
      hasPicture,
      emojis,
    };
  }
}
