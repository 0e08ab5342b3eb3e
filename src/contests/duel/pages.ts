import { bowling } from '../../games/bowling/game.js';
import { messageOfPage } from '../../sessions/board/pages.js';
import { type Notice, Refusal, unknownButton } from '../../sessions/message.js';
import type { People, PlayerKey } from '../../sessions/session.js';
import { pairOf } from './card.js';
import { type Done, type Duel, gamesOf } from './state.js';

/** Neither page exists while a score is secret. */
function shownGames(duel: Duel): [Done, ...Done[]] {
  const [first, ...rest] = gamesOf(duel);
  if (!duel.isOver || !first) throw unknownButton();
  return [first, ...rest];
}

/** Both sheets as text, and the reader's own balls. */
export function detailsOf(duel: Duel, people: People, reader: PlayerKey | undefined): Notice {
  const games = shownGames(duel);
  const seat = games.findIndex(({ player }) => player === reader);
  const table = { ...games[0].game.state, bowlers: games.flatMap(({ game }) => game.state.bowlers) };
  return (text) => {
    const names = games.map(pairOf(duel, people, text).nameOf);
    const page = bowling.details?.(table, seat < 0 ? null : seat, { text, names, over: true });
    return page ? messageOfPage(page) : text('refusal-unknownButton');
  };
}

export function reviewOf(duel: Duel, people: People, reader: PlayerKey | undefined): Notice {
  const { review } = bowling;
  const own = shownGames(duel).find(({ player }) => player === reader);
  if (!own || !review?.isOffered(own.game.state))
    throw new Refusal((text) => text('refusal-reviewForPlayers'));
  return (text) => {
    const names = [pairOf(duel, people, text).nameOf(own)];
    return messageOfPage(review.page(own.game.state, 0, { text, names, over: true }));
  };
}
