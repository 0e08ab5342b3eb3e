import type { Stored } from '../db/sessions.js';
import type { Runtime } from '../runtime/index.js';
import type { Click } from '../runtime/ports.js';
import { post, type Reply, replace, whisper } from '../runtime/reply.js';
import type { Transaction } from '../runtime/transaction.js';
import { accept } from '../sessions/acceptance.js';
import { detailsPage, reviewPage } from '../sessions/board/pages.js';
import { isOnBoard, parseButtonId, type Tap, type Verb } from '../sessions/buttons.js';
import { decline, requireCanLeave } from '../sessions/leaving.js';
import { changeComputers, join, removePlayer, start, switchMode } from '../sessions/lobby.js';
import { Refusal, unknownButton } from '../sessions/message.js';
import { choose, hint } from '../sessions/moves.js';
import { addCompany, changeLevel, requireInvitation } from '../sessions/opening.js';
import { members, playersNamedIn, needsAudience, type Session } from '../sessions/session.js';
import { isCopy } from '../sessions/terms.js';
import { withRepair } from './cards.js';
import { getReady } from '../sessions/together.js';
import { onFormerChallenge, playApart } from './duel.js';
import { askToLeave, quit } from './leaving.js';
import { rematch } from './rematch.js';
import { enrolSender, openPlan, planFor } from './starts.js';
import { changing, type Handler, type Tapped } from './tapped.js';

/** Checks that a session's button is where it could have been put. */
function locate(transaction: Transaction, stored: Stored, click: Click, tap: Tap): Stored {
  const { session } = stored;
  const { place, id } = session;
  const isHere = isCopy(session)
    ? place.guildId === click.place.guildId
    : place.channelId === click.place.channelId;
  if (!isHere) throw unknownButton();
  if (!isOnBoard(tap) || click.messageId === stored.messageId) return stored;

  const first = parseButtonId(click.firstButtonId);
  if (first?.sessionId !== id || !isOnBoard(first)) throw unknownButton();
  return transaction.adopt(stored, click.messageId);
}

/** After the start, ignore a seated player's lobby button (a double tap), and refuse anyone else's. */
function inLobby(change: (tapped: Tapped) => Session): Handler {
  return changing((tapped) => {
    const { session, player } = tapped;
    if (session.phase === 'lobby') return change(tapped);
    if (session.phase === 'over') throw new Refusal((text) => text('refusal-over'));
    if (members(session).includes(player)) return session;
    throw new Refusal((text) => text('refusal-started'));
  });
}

function computers(button: 'add' | 'remove'): Handler {
  return inLobby(({ session, player, tap, moment }) =>
    changeComputers(session, { player, button, seen: Number(tap.detail) }, moment),
  );
}

const repost: Handler = ({ stored, session, player }) => {
  requireCanLeave(session, player);
  return post(stored);
};

/** A board for one follows that player's language. */
function inLanguageOf({ locale }: Click, session: Session): Session {
  const { terms } = session;
  if (locale === terms.locales.own || needsAudience(session)) return session;
  return { ...session, terms: { ...terms, locales: { ...terms.locales, own: locale } } };
}

/** Whether others can still play a copy of this game. */
function isSecret({ transaction, session, moment }: Tapped): boolean {
  if (session.contestKey === null || session.terms.closesAtMs === null) return false;
  const contest = transaction.store.contests.get(session.contestKey)?.contest;
  return contest ? !contest.isOver : moment.nowMs < session.terms.closesAtMs;
}

const HANDLERS: Record<Verb, Handler> = {
  move: changing(({ session, player, click, tap: { turn, detail: move }, moment }) => {
    const chosen = choose(session, { player, turn, move }, moment);
    return chosen === session ? session : inLanguageOf(click, chosen);
  }),
  hint: ({ session, player }) => whisper(hint(session, player)),
  details: ({ transaction, session, player }) =>
    whisper(detailsPage(session, transaction.store.players.people(playersNamedIn(session)), player)),
  review: (tapped) => {
    const { transaction, session, player } = tapped;
    if (isSecret(tapped)) throw new Refusal((text) => text('refusal-reviewLater'));
    return whisper(reviewPage(session, transaction.store.players.people(playersNamedIn(session)), player));
  },
  bottom: repost,
  back: repost,
  rematch,

  decline: changing(({ session, player, moment }) => decline(session, player, moment)),
  together: changing(({ session, player, moment }) => getReady(session, player, moment)),
  leave: askToLeave,
  quit,
  stay: () => replace((text) => text('prompts-cancelled')),

  accept: changing(({ session, player, moment }) => accept(session, player, moment)),
  join: inLobby(({ session, player, moment }) => join(session, player, moment)),
  start: inLobby(({ session, player, moment }) => start(session, player, moment)),
  add: computers('add'),
  remove: computers('remove'),
  mode: inLobby(({ session, player, tap }) => switchMode(session, player, tap.detail)),
  kick: inLobby(({ transaction, session, player, click, moment }) => {
    const target = click.picked
      ? transaction.store.players.find(click.picked, click.place.guildId)
      : Number(click.values[0]);
    return removePlayer(
      session,
      { player, isModerator: click.canManageMessages },
      target ?? Number.NaN,
      moment,
    );
  }),

  level: changing(({ session, player, tap, moment }) => changeLevel(session, player, tap.detail, moment)),
  computer: changing(({ session, player, moment }) => addCompany(session, player, 'computer', moment)),
  friends: changing(({ click, session, player, moment }) => {
    if (click.isOnPrivateMessage) throw new Refusal((text) => text('endings-hidden'));
    return addCompany(session, player, 'friends', moment);
  }),
  // Only a new message can ping the friend, so this one replaces the board.
  challenge: ({ transaction, click, session, player }) => {
    requireInvitation(session, player, 'challenge');
    if (!click.picked) throw unknownButton();
    return post(
      openPlan(transaction, click, planFor(transaction, click, session), {
        with: 'opponent',
        user: click.picked,
      }),
    );
  },
  apart: playApart,
};

/** Handles a session's button. An overdue alarm fires first, and stays fired even if the tap is then refused. */
export function onSessionButton(runtime: Runtime, transaction: Transaction, click: Click, tap: Tap): Reply {
  const found = transaction.store.sessions.get(tap.sessionId);
  if (!found) return onFormerChallenge(transaction, click, tap) ?? whisper((text) => text('refusal-gone'));
  const stored = runtime.catchUp(transaction, locate(transaction, found, click, tap), click.madeAtMs);
  const { session } = stored;
  return withRepair(transaction, isOnBoard(tap) ? stored : undefined, () => {
    const player = enrolSender(transaction, click);
    const reply = HANDLERS[tap.verb]({
      transaction,
      moment: transaction.moment,
      click,
      tap,
      stored,
      session,
      player,
    });
    // Spectators are never stored.
    if (!playersNamedIn(session).includes(player)) transaction.store.players.forgetIfUnused(player);
    return reply;
  });
}
