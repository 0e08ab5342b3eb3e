import type { Stored } from '../db/sessions.js';
import { type Reply, replace, update, whisper } from '../runtime/reply.js';
import type { Transaction } from '../runtime/transaction.js';
import { confirmLeaving, offerTag, costTag } from '../sessions/board/prompts.js';
import { canLeave, costsOfLeaving, hasFinished, leave, requireCanLeave } from '../sessions/leaving.js';
import type { Notice } from '../sessions/message.js';
import type { PlayerKey } from '../sessions/session.js';
import type { Handler } from './tapped.js';

function leaveNow(transaction: Transaction, stored: Stored, player: PlayerKey): Notice {
  const isDone = hasFinished(stored.session, player);
  transaction.save(stored, leave(stored.session, player, transaction.moment));
  return (text) => (isDone ? text('prompts-finished') : text('prompts-left'));
}

/** For a command, which is deliberate enough unless there is something to lose. */
export function leaveOrAsk(transaction: Transaction, stored: Stored, player: PlayerKey): Reply {
  const { session } = stored;
  requireCanLeave(session, player);
  if (costsOfLeaving(session, player).length > 0) return whisper(confirmLeaving(session, player));
  return whisper(leaveNow(transaction, stored, player));
}

export const askToLeave: Handler = ({ transaction, stored, session, player, moment }) => {
  if (session.phase === 'lobby') return update(transaction.save(stored, leave(session, player, moment)));
  requireCanLeave(session, player);
  return whisper(
    hasFinished(session, player) ? leaveNow(transaction, stored, player) : confirmLeaving(session, player),
  );
};

/** Leaves only if the prompt still tells the truth, and otherwise asks again. */
export const quit: Handler = ({ transaction, stored, session, click, tap, player }) => {
  if (!canLeave(session, player)) return replace((text) => text('prompts-alreadyOut'));
  const isFree = costsOfLeaving(session, player).length === 0;
  // The first release's prompts name no price. One from this very move of a game under way has told it.
  const holds = tap.detail
    ? [costTag(session, player), offerTag(session, player)].includes(tap.detail)
    : tap.turn === session.turn && tap.turn > 0;
  if (isFree || holds) return replace(leaveNow(transaction, stored, player));
  return replace(confirmLeaving(session, player, click.buttonId === click.firstButtonId ? 'last' : 'first'));
};
