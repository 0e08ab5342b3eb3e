import { type CardContext, kindOf } from '../../contests/contest.js';
import { rulesOf } from '../../contests/index.js';
import type { StoredContest } from '../../db/contests.js';
import type { SourceId } from '../../db/message-columns.js';
import { BrokenSession } from '../../db/sessions.js';
import type { Store } from '../../db/store.js';
import { castOf, type Postscript } from '../../sessions/board/cast.js';
import { boardLink, boardOf, boardText } from '../../sessions/board/index.js';
import type { Message } from '../../sessions/message.js';
import { announce } from '../../sessions/news.js';
import type { Rivalry } from '../../sessions/results.js';
import { playersNamedIn, type Session } from '../../sessions/session.js';
import type { Committer } from '../committer.js';
import type { Draft, PictureWish } from './attachment.js';
import { isPrivate, placeOf, type MessageSource, textOf } from './source.js';

function rivalryOf({ rivalries }: Store, { phase, seats, terms }: Session): Rivalry | undefined {
  const [one, other, ...rest] = seats.map(({ player }) => player);
  const isShown = (phase === 'challenge' || phase === 'over') && rest.length === 0;
  return isShown && one && other ? rivalries.between(one, other, terms.kind) : undefined;
}

function postscriptOf(store: Store, session: Session): Postscript | undefined {
  const { ending, contestKey } = session;
  if (ending !== 'played' || contestKey === null) return undefined;
  return rulesOf({ kind: kindOf(contestKey) }).postscript?.(session, { store, text: boardText(session) });
}

/** A session's board, with what the records and its contest add to it. */
export function boardDraft(store: Store, session: Session): Draft {
  const people = store.players.people(playersNamedIn(session));
  const extras = { rivalry: rivalryOf(store, session), postscript: postscriptOf(store, session) };
  return (hasPicture) => boardOf(session, people, { hasPicture, ...extras });
}

/** Loads sessions and contests, and words their messages. */
export class MessageSources {
  constructor(private readonly deps: { store: Store; committer: Committer }) {}

  /** A session that cannot be read counts as missing. Reading it again in a transaction sets it aside. */
  load(sourceId: SourceId): MessageSource | undefined {
    const { store, committer } = this.deps;
    if (typeof sourceId === 'string') return store.contests.get(sourceId);
    try {
      return store.sessions.get(sourceId);
    } catch (error) {
      if (!(error instanceof BrokenSession)) throw error;
      committer.commit(() => store.sessions.get(sourceId)).catch(() => {});
      return undefined;
    }
  }

  /** Lowers a wish to what the server's `boards` setting allows. */
  pictureFor(source: MessageSource, wish: PictureWish): PictureWish {
    const { boards } = 'session' in source ? source.session.terms : source.contest.rules;
    if (boards === 'text') return 'none';
    return boards === 'still' && wish === 'replay' ? 'still' : wish;
  }

  draft(source: MessageSource): Draft {
    const { store } = this.deps;
    if ('contest' in source)
      return (hasPicture) =>
        rulesOf(source.contest).view(source.contest, this.cardContext(source, hasPicture));
    return boardDraft(store, source.session);
  }

  /** The link that replaces a board or card after it has been posted again further down. */
  signpost(source: MessageSource): Message {
    const { messageId } = source;
    const link =
      messageId && !isPrivate(source) ? ` ${boardLink({ place: placeOf(source) }, messageId)}` : '';
    return {
      content:
        ('session' in source ? textOf(source)('board-moved') : textOf(source)('board-cardMoved')) + link,
    };
  }

  announcement(source: MessageSource, news: unknown): Draft | null {
    const worded = (hasPicture: boolean): Message | null => {
      if ('contest' in source)
        return rulesOf(source.contest).announce(source.contest, news, this.cardContext(source, hasPicture));
      const { session, messageId } = source;
      const people = this.deps.store.players.people(playersNamedIn(session));
      return announce(castOf(session, people, boardText(session)), news, messageId);
    };
    const plain = worded(false);
    return plain && ((hasPicture) => (hasPicture && worded(true)) || plain);
  }

  private cardContext(source: StoredContest, hasPicture: boolean): CardContext {
    return { text: textOf(source), store: this.deps.store, messageId: source.messageId, hasPicture };
  }
}
