import { bowling } from '../../games/bowling/game.js';
import { boardLink } from '../../sessions/board/index.js';
import { messageOfPage } from '../../sessions/board/pages.js';
import { type Notice, Refusal, unknownButton } from '../../sessions/message.js';
import { requireSeat } from '../../sessions/moves.js';
import { openChallenge } from '../../sessions/opening.js';
import type { PlayerKey, Session } from '../../sessions/session.js';
import { usualTerms } from '../../sessions/terms.js';
import { type ContestMoment, keyOf, type StoreReader, withState } from '../contest.js';
import type { ContestButton, OnTap, Sender, TapResult } from '../rules.js';
import { pairOf } from './card.js';
import { duelFrom, type DuelNews, startCopy, withoutWaiting } from './progress.js';
import {
  type Done,
  type Duel,
  duelOf,
  type DuelState,
  type Entry,
  entryOf,
  gamesOf,
  levelledGame,
  rivalOf,
  seriesWinsOf,
} from './state.js';

type Handler = OnTap<DuelState, DuelNews>;

function requireEntry(duel: Duel, player: PlayerKey): Entry {
  const entry = entryOf(duel, player);
  if (!entry) throw new Refusal((text) => text('refusal-spectator'));
  return entry;
}

/** Starts the sender's game, or sends its board again, since a private message is lost when Discord reloads. */
const bowl: Handler = (duel, tap, moment) => {
  if (duel.isOver) return { answer: { kind: 'updateCard' } };
  const entry = requireEntry(duel, tap.player);
  if (entry.is === 'bowling') return { answer: { kind: 'updateCard', sessionId: entry.sessionId } };
  if (entry.is === 'done') throw new Refusal((text) => text('duel-alreadyBowled'));
  if (entry.is !== 'waiting') throw new Refusal((text) => text('refusal-withdrawn'));
  const step = startCopy(duel, tap, moment);
  return { step, answer: { kind: 'updateCard', sessionId: step.opens?.[0]?.id } };
};

/** Bowl now on a challenge: it becomes a duel, and its message becomes the card. */
export function bowlNow(
  challenge: Session,
  sender: Sender,
  moment: ContestMoment,
): TapResult<DuelState, DuelNews> {
  if (!challenge.terms.offersCopies) throw unknownButton();
  requireSeat(challenge, sender.player);
  if (challenge.phase !== 'challenge') throw new Refusal((text) => text('refusal-started'));
  const step = { ...startCopy(duelFrom(challenge, moment), sender, moment), takesMessageOf: challenge.id };
  return { step, answer: { kind: 'updateCard', sessionId: step.opens?.[0]?.id } };
}

const decline: Handler = (duel, { player }) => {
  if (duel.isOver) return { answer: { kind: 'updateCard' } };
  const { is } = requireEntry(duel, player);
  if (is === 'bowling') throw new Refusal((text) => text('duel-alreadyStarted'));
  if (is === 'done') throw new Refusal((text) => text('duel-alreadyBowled'));
  return { step: withoutWaiting(duel, [player], 'declined'), answer: { kind: 'updateCard' } };
};

/** The rematch if it is not over. It is a session, or a duel if it too is bowled apart. */
function openRematchOf(
  { state: { rematchId } }: Duel,
  store: StoreReader,
): { messageId: string | null } | null {
  if (rematchId === null) return null;
  const together = store.sessions.get(rematchId);
  if (together) return together.session.phase === 'over' ? null : together;
  const apart = store.contests.get(keyOf(duelOf(rematchId)));
  return apart && !apart.contest.isOver ? apart : null;
}

/** Posts an ordinary challenge, unless an earlier tap's is still open. */
const rematch: Handler = (duel, { player, place, rules }, moment) => {
  if (!duel.isOver) throw unknownButton();
  if (!entryOf(duel, player)) throw new Refusal((text) => text('refusal-rematchForPlayers'));
  const open = openRematchOf(duel, moment.store);
  if (open) {
    const link = open.messageId && boardLink(duel, open.messageId);
    return {
      answer: {
        kind: 'whisper',
        notice: (text) => text('duel-rematchIsOpen', { where: link ?? text('news-boardGone') }),
      },
    };
  }
  const rival = rivalOf(duel, player)?.player;
  if (rival === undefined || moment.store.players.people([rival]).size === 0)
    throw new Refusal((text) => text('duel-rivalGone'));
  const plan = {
    id: moment.nextId(),
    game: 'bowling' as const,
    options: duel.state.options,
    place,
    host: player,
    terms: { ...usualTerms('bowling', rules), offersCopies: true },
    contestKey: null,
  };
  const challenge = openChallenge(plan, rival, moment);
  const seats = challenge.seats.map((seating) => ({ ...seating, wins: seriesWinsOf(duel, seating.player) }));
  const earlierGames = duel.state.series.earlierGames + Number(gamesOf(duel).length > 1);
  return {
    step: { contest: withState(duel, { rematchId: plan.id }) },
    answer: { kind: 'startGame', session: { ...challenge, seats, earlierGames } },
    isRateLimited: true,
  };
};

/** Details and Review appear only on the final card, because until then the scores are secret. */
function revealedGames(duel: Duel): [Done, ...Done[]] {
  const [first, ...rest] = gamesOf(duel);
  if (!duel.isOver || !first) throw unknownButton();
  return [first, ...rest];
}

/** Both score sheets as text, and the reader's own balls. */
const details: Handler = (duel, tap, { store }) => {
  const games = revealedGames(duel);
  const seat = games.findIndex(({ player }) => player === tap.player);
  const table = {
    ...games[0].game.state,
    bowlers: games.flatMap((entry) => levelledGame(duel, entry).bowlers),
  };
  const notice: Notice = (text) => {
    const names = games.map(pairOf(duel, { store, text }).nameOf);
    const page = bowling.details?.(table, seat < 0 ? null : seat, { text, names, over: true });
    return page ? messageOfPage(page) : text('refusal-unknownButton');
  };
  return { answer: { kind: 'whisper', notice } };
};

const review: Handler = (duel, tap, { store }) => {
  const { review: ofGame } = bowling;
  const own = revealedGames(duel).find(({ player }) => player === tap.player);
  if (!own || !ofGame?.isOffered(own.game.state))
    throw new Refusal((text) => text('refusal-reviewForPlayers'));
  const notice: Notice = (text, hasPicture) => {
    const names = [pairOf(duel, { store, text }).nameOf(own)];
    return messageOfPage(ofGame.page(own.game.state, 0, { text, names, over: true, hasPicture }));
  };
  return { answer: { kind: 'whisper', notice } };
};

/** The answer to a button of the challenge, such as a throw, that arrives after it has become a duel. */
export function outdatedNotice({ isOver }: Duel): Notice {
  return (text) => (isOver ? text('refusal-over') : text('duel-isApart'));
}

export const buttons: Record<string, ContestButton<DuelState, DuelNews>> = {
  bowl: { on: 'card', onTap: bowl },
  decline: { on: 'card', onTap: decline },
  rematch: { on: 'card', onTap: rematch },
  details: { on: 'card', onTap: details },
  review: { on: 'card', onTap: review },
  outdated: { on: 'card', onTap: (duel) => ({ answer: { kind: 'whisper', notice: outdatedNotice(duel) } }) },
};
