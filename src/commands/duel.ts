import { cardButtonId, keyOf } from '../contests/contest.js';
import { bowlNow, outdatedNotice } from '../contests/duel/buttons.js';
import { type DuelState, duelOf } from '../contests/duel/state.js';
import type { Click } from '../runtime/ports.js';
import { type Reply, whisper } from '../runtime/reply.js';
import type { Transaction } from '../runtime/transaction.js';
import { isOnBoard, parseButtonId, type Tap, type Verb } from '../sessions/buttons.js';
import { carryOut, onContestButton } from './cards.js';
import { senderOf } from './starts.js';
import type { Handler } from './tapped.js';

// The buttons of a challenge, which is a session, that lead to a duel, which is a contest.

export const playApart: Handler = ({ transaction, click, session }) =>
  carryOut(
    transaction,
    click,
    null,
    bowlNow(session, senderOf(transaction, click), transaction.contestMoment),
  );

/** The buttons of a challenge that mean the same on its card. */
const CARD_VERBS: Partial<Record<Verb, string>> = { apart: 'bowl', decline: 'decline' };

/** For a button of a challenge that has since become a duel, as when both tap at once. Null if it has not. */
export function onFormerChallenge(transaction: Transaction, click: Click, tap: Tap): Reply | null {
  const duel = transaction.store.contests.get<DuelState>(keyOf(duelOf(tap.sessionId)))?.contest;
  if (!duel) return null;
  if (!isOnBoard(tap)) return whisper(outdatedNotice(duel));
  const buttonId = cardButtonId(duel, CARD_VERBS[tap.verb] ?? 'outdated');
  const isOnChallenge = parseButtonId(click.firstButtonId)?.sessionId === tap.sessionId;
  const firstButtonId = isOnChallenge ? buttonId : click.firstButtonId;
  return onContestButton(transaction, { ...click, buttonId, firstButtonId });
}
