import { cardButtonId, keyOf } from '../contests/contest.js';
import { detailsOf, reviewOf } from '../contests/duel/pages.js';
import { duelFrom, startCopy, withoutWaiting } from '../contests/duel/rules.js';
import { type Duel, type DuelState, duelOf, type Entry, entryOf, playersOf } from '../contests/duel/state.js';
import type { Store } from '../db/store.js';
import { isOver } from '../runtime/messages/source.js';
import type { Click } from '../runtime/ports.js';
import { post, type Reply, update, whisper } from '../runtime/reply.js';
import type { Transaction } from '../runtime/transaction.js';
import { boardLink } from '../sessions/board/index.js';
import { isOnBoard, parseButtonId, type Tap, type Verb } from '../sessions/buttons.js';
import { Refusal, unknownButton } from '../sessions/message.js';
import { requireSeat } from '../sessions/moves.js';
import type { PlayerKey } from '../sessions/session.js';
import { onCard } from './cards.js';
import type { CardButtons, CardTap } from './command.js';
import { challengePlayer, enrolSender, planFor } from './starts.js';
import type { Handler } from './tapped.js';

type DuelTap = Pick<CardTap<DuelState>, 'transaction' | 'click' | 'card'>;

function senderOf({ transaction, click }: DuelTap): PlayerKey | undefined {
  return transaction.store.players.find(click.user, click.place.guildId);
}

function requireEntry(tap: DuelTap): Entry {
  const entry = entryOf(tap.card.contest, senderOf(tap));
  if (!entry) throw new Refusal((text) => text('refusal-spectator'));
  return entry;
}

function rivalOf({ state }: Duel, player: PlayerKey | undefined): Entry | undefined {
  return state.entries.find((entry) => entry.player !== player);
}

function lastTapMs({ sessions }: Store, entry: Entry | undefined): number {
  const copy = entry && 'sessionId' in entry ? sessions.get(entry.sessionId) : undefined;
  return Math.max(entry?.activeAtMs ?? 0, copy?.session.seats[0]?.activeAtMs ?? 0);
}

/** Starts the sender's copy, or brings its board back: a private message is lost when Discord is reloaded. */
function bowl(tap: DuelTap): Reply {
  const { transaction, click, card } = tap;
  const { store, contestMoment } = transaction;
  const { contest } = card;
  if (contest.isOver) return update(card);
  const entry = requireEntry(tap);
  if (entry.is === 'bowling') return update(card, store.sessions.get(entry.sessionId));
  if (entry.is === 'done') throw new Refusal((text) => text('duel-alreadyBowled'));
  if (entry.is !== 'waiting') throw new Refusal((text) => text('refusal-withdrawn'));

  const player = enrolSender(transaction, click);
  const rivalActiveAtMs = lastTapMs(store, rivalOf(contest, player));
  const step = startCopy(contest, { player, locale: click.locale, rivalActiveAtMs }, contestMoment);
  return update(transaction.apply(step), store.sessions.get(step.opens?.[0]?.id ?? 0));
}

function decline(tap: DuelTap): Reply {
  const { transaction, card } = tap;
  if (card.contest.isOver) return update(card);
  const { is, player } = requireEntry(tap);
  if (is === 'bowling') throw new Refusal((text) => text('duel-alreadyStarted'));
  if (is === 'done') throw new Refusal((text) => text('duel-alreadyBowled'));
  return update(transaction.apply(withoutWaiting(card.contest, [player], 'declined')));
}

/** A challenge like any other, which can be bowled together or apart. There is only ever one open. */
function rematch(tap: DuelTap): Reply {
  const { transaction, click } = tap;
  const { sessions, contests, players } = transaction.store;
  const { contest } = tap.card;
  const { options, rematchId } = contest.state;
  const own = entryOf(contest, senderOf(tap));
  if (!contest.isOver) throw unknownButton();
  if (!own) throw new Refusal((text) => text('refusal-rematchForPlayers'));

  const open = rematchId !== null && (sessions.get(rematchId) ?? contests.get(keyOf(duelOf(rematchId))));
  if (open && !isOver(open)) {
    const link = open.messageId && boardLink(contest, open.messageId);
    return whisper((text) => text('duel-rematchIsOpen', { where: link ?? text('news-boardGone') }));
  }
  const rival = rivalOf(contest, own.player)?.player;
  if (rival === undefined || players.people([rival]).size === 0)
    throw new Refusal((text) => text('duel-rivalGone'));
  const plan = planFor(transaction, click, { game: 'bowling', options });
  const created = transaction.create(challengePlayer(plan, rival, transaction.moment));
  transaction.apply({ contest: { ...contest, state: { ...contest.state, rematchId: plan.id } } });
  return post(created);
}

function page(pageOf: typeof detailsOf): (tap: DuelTap) => Reply {
  return (tap) => {
    const { contest } = tap.card;
    return whisper(
      pageOf(contest, tap.transaction.store.players.people(playersOf(contest.state)), senderOf(tap)),
    );
  };
}

function outdated({ card }: DuelTap): Reply {
  return whisper((text) => (card.contest.isOver ? text('refusal-over') : text('duel-isApart')));
}

const HANDLERS = new Map(
  Object.entries({ bowl, decline, rematch, details: page(detailsOf), review: page(reviewOf), outdated }),
);

export const duelButtons: CardButtons<DuelState> = {
  cardVerbs: [...HANDLERS.keys()],
  handle(tap) {
    const handler = HANDLERS.get(tap.verb);
    if (!handler) throw unknownButton();
    return handler(tap);
  },
};

/** Bowl now on a challenge, whose message becomes the duel's card. */
export const playApart: Handler = ({ transaction, click, stored, session, player, moment }) => {
  if (!session.terms.offersCopies) throw unknownButton();
  requireSeat(session, player);
  if (session.phase !== 'challenge') throw new Refusal((text) => text('refusal-started'));
  return bowl({ transaction, click, card: transaction.supersede(stored, duelFrom(session, moment)) });
};

/** The buttons of a challenge that mean the same on its card. */
const CARD_VERBS: Partial<Record<Verb, string>> = { apart: 'bowl', decline: 'decline' };

/** For a button of a challenge that has since become a duel, as when both tap at once. Null if it has not. */
export function onFormerChallenge(transaction: Transaction, click: Click, tap: Tap): Reply | null {
  const duel = duelOf(tap.sessionId);
  const card = transaction.store.contests.get<DuelState>(keyOf(duel));
  if (!card) return null;
  if (!isOnBoard(tap)) return outdated({ transaction, click, card });
  const buttonId = cardButtonId(duel, CARD_VERBS[tap.verb] ?? 'outdated');
  const isOnChallenge = parseButtonId(click.firstButtonId)?.sessionId === tap.sessionId;
  const firstButtonId = isOnChallenge ? buttonId : click.firstButtonId;
  return onCard(duelButtons, transaction, { ...click, buttonId, firstButtonId });
}
