import { type Text, textFor } from '../../text/index.js';
import type { Message } from '../message.js';
import { awaitsAcceptance, needsAudience, type People, type Place, type Session } from '../session.js';
import { castOf, type Look } from './cast.js';
import { challengeCard } from './challenge.js';
import { finalBoard } from './final.js';
import { lobbyBoard } from './lobby.js';
import { runningBoard } from './running.js';

export function boardText(session: Session): Text {
  const { shared, own } = session.terms.locales;
  return textFor(needsAudience(session) ? shared : own);
}

/** The message that stands for a session. Games never see sealed choices, so no board can leak one. */
export function boardOf(session: Session, people: People, look: Look = {}): Message {
  const cast = castOf(session, people, boardText(session));
  if (session.ending) return finalBoard(cast, session.ending, look);
  const hasNoMoves =
    awaitsAcceptance(session) || (session.phase === 'challenge' && session.terms.offersCopies);
  if (hasNoMoves) return challengeCard(cast, look);
  return session.phase === 'lobby' ? lobbyBoard(cast) : runningBoard(cast, look);
}

export function boardLink({ place }: { place: Place }, messageId: string): string {
  return `https://discord.com/channels/${place.guildId ?? '@me'}/${place.channelId}/${messageId}`;
}
