import { isNewer, sourceIdOf, type MessageSource } from '../runtime/messages/source.js';
import type { Click } from '../runtime/ports.js';
import { type Reply, whisper } from '../runtime/reply.js';
import type { Transaction } from '../runtime/transaction.js';
import { Refusal, unknownButton } from '../sessions/message.js';
import type { CardButtons } from './command.js';

/**
 * Runs a button's handler so that a refusal undoes only the handler, and any private answer can also mend the
 * message that was clicked.
 */
export function withMending(
  transaction: Transaction,
  clicked: MessageSource | undefined,
  handle: () => Reply,
): Reply {
  let reply: Reply;
  try {
    reply = transaction.savepoint(handle);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    reply = whisper(error.notice);
  }
  if (reply.kind !== 'whisper' || !clicked) return reply;
  return { ...reply, clicked: transaction.changes.saved.get(sourceIdOf(clicked)) ?? clicked };
}

/** Loads the contest behind a button, `kind:id:verb`, and checks that the button is where it could have been put. */
export function onCard({ cardVerbs, handle }: CardButtons, transaction: Transaction, click: Click): Reply {
  const { contests } = transaction.store;
  const [kind, id, verb = '', ...details] = click.buttonId.split(':');
  const key = `${kind}:${id}`;
  let stored = contests.get(key);
  if (!stored) throw new Refusal((text) => text('refusal-gone'));
  const { place } = stored.contest;
  const isHere =
    place.guildId === null
      ? place.channelId === click.place.channelId
      : place.guildId === click.place.guildId;
  if (!isHere) throw unknownButton();

  const isOnCard = cardVerbs.includes(verb);
  if (isOnCard && click.messageId !== stored.messageId) {
    const [firstKind, firstId, firstVerb = ''] = click.firstButtonId.split(':');
    const isCard =
      `${firstKind}:${firstId}` === key && cardVerbs.includes(firstVerb) && !click.isOnPrivateMessage;
    if (!isCard) throw unknownButton();
    // A card whose id never reached us, because of a crash or a lost response.
    if (isNewer(click.messageId, stored.messageId)) contests.setMessage(key, click.messageId);
    stored = contests.get(key) ?? stored;
  }
  // After a restore, a contest stands still until someone taps it.
  const card = stored.delivery === 'unknown' ? transaction.apply({ contest: stored.contest }) : stored;
  return withMending(transaction, isOnCard ? card : undefined, () =>
    handle({ transaction, click, card, verb, details }),
  );
}
