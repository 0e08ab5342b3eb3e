import type { Page } from '../../games/view.js';
import { type Message, type Notice, Refusal, unknownButton } from '../message.js';
import { gameOf, type People, type PlayerKey, type Session, seatOf } from '../session.js';
import { castOf, viewContext } from './cast.js';

export function messageOfPage({ picture, ...embed }: Page): Message {
  return { embed, picture };
}

export function offersReview(session: Session): boolean {
  const { review } = gameOf(session);
  return session.ending === 'played' && session.touched && (review?.isOffered(session.state) ?? false);
}

export function detailsPage(session: Session, people: People, reader: PlayerKey | undefined): Notice {
  const game = gameOf(session);
  if (session.state === null) throw unknownButton();
  const seat = reader === undefined ? -1 : seatOf(session, reader);
  return (text) => {
    const page = game.details?.(
      session.state,
      seat < 0 ? null : seat,
      viewContext(castOf(session, people, text)),
    );
    return page ? messageOfPage(page) : text('refusal-unknownButton');
  };
}

/** Only call it once nobody can still play a copy of this game. */
export function reviewPage(session: Session, people: People, reader: PlayerKey | undefined): Notice {
  const { review } = gameOf(session);
  if (!review || !offersReview(session)) throw unknownButton();
  const seat = reader === undefined ? -1 : seatOf(session, reader);
  if (seat < 0) throw new Refusal((text) => text('refusal-reviewForPlayers'));
  return (text, hasPicture) => {
    const context = { ...viewContext(castOf(session, people, text), { hasPicture }), keepsSecret: false };
    return messageOfPage(review.page(session.state, seat, context));
  };
}
