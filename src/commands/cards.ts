import { keyOf } from '../contests/contest.js';
import { rulesOf } from '../contests/index.js';
import type { ContestButton, TapResult } from '../contests/rules.js';
import type { StoredContest } from '../db/contests.js';
import type { Stored } from '../db/sessions.js';
import { thaw } from '../runtime/erasure.js';
import { type MessageSource, sourceIdOf } from '../runtime/messages/source.js';
import type { Click } from '../runtime/ports.js';
import { post, replace, type Reply, say, update, whisper } from '../runtime/reply.js';
import type { Transaction } from '../runtime/transaction.js';
import { Refusal, unknownButton } from '../sessions/message.js';
import { playDaily } from './daily.js';
import { leaderboardPage } from './leaderboard-page.js';
import { senderOf } from './starts.js';

/**
 * Runs a button's handler so that a refusal undoes only the handler. A private answer also carries the message
 * that was clicked, so that it can be repaired if it is out of date.
 */
export function withRepair(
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

/** Applies what a contest's button has decided, and turns its answer into a reply. */
export function carryOut(
  transaction: Transaction,
  click: Click,
  tapped: StoredContest | null,
  { step, answer, isRateLimited }: TapResult,
): Reply {
  if (isRateLimited) transaction.pace.countStart(click.user.userId);
  const card = step ? transaction.apply(step) : tapped;
  if (!card) throw new Error('A tap that makes a new contest returned no step');
  const board = (sessionId: number): Stored => {
    const stored = transaction.store.sessions.get(sessionId);
    if (!stored) throw new Refusal((text) => text('refusal-gone'));
    return stored;
  };
  switch (answer.kind) {
    case 'updateCard':
      return update(card, answer.sessionId === undefined ? undefined : board(answer.sessionId));
    case 'postCard':
      if (!step) transaction.pace.countCardMove(keyOf(card.contest));
      return post(card);
    case 'postBoard':
      return post(board(answer.sessionId));
    case 'startGame':
      return post(transaction.create(answer.session));
    case 'whisper':
      return whisper(answer.notice);
    case 'say':
      return say(answer.notice);
    case 'replace':
      return replace(answer.notice);
    case 'leaderboard':
      return whisper(leaderboardPage(transaction, click, answer.leaderboard));
    case 'dailyLane':
      return playDaily(transaction, click);
  }
}

/** A contest's button has the id `kind:id:verb`, and then any details. */
function parse(buttonId: string): { key: string; verb: string; details: string[] } {
  const [kind = '', id = '', verb = '', ...details] = buttonId.split(':');
  return { key: keyOf({ kind, id }), verb, details };
}

function buttonOf({ contest }: StoredContest, verb: string): ContestButton | undefined {
  const { buttons } = rulesOf(contest);
  return Object.hasOwn(buttons, verb) ? buttons[verb] : undefined;
}

/** Checks that a button is where it could have been put, and returns the contest as it then stands. */
function locate(
  transaction: Transaction,
  click: Click,
  stored: StoredContest,
  { on }: ContestButton,
): StoredContest {
  const { place } = stored.contest;
  const isHere =
    place.guildId === null
      ? place.channelId === click.place.channelId
      : place.guildId === click.place.guildId;
  // A prompt's buttons rewrite the message that they are on, which must never be a public one.
  if (!isHere || (on === 'prompt' && !click.isOnPrivateMessage)) throw unknownButton();
  if (on !== 'card' || click.messageId === stored.messageId) return stored;

  const key = keyOf(stored.contest);
  const first = parse(click.firstButtonId);
  const isCard =
    first.key === key && buttonOf(stored, first.verb)?.on === 'card' && !click.isOnPrivateMessage;
  if (!isCard) throw unknownButton();
  return transaction.adopt(stored, click.messageId);
}

/** Hands a tap to the rules of the contest that its button names. */
export function onContestButton(transaction: Transaction, click: Click): Reply {
  const { contests, players } = transaction.store;
  const { key, verb, details } = parse(click.buttonId);
  const found = contests.get(key);
  if (!found) throw new Refusal((text) => text('refusal-gone'));
  const button = buttonOf(found, verb);
  if (!button) throw unknownButton();
  const stored = locate(transaction, click, found, button);
  // Restoring a backup freezes every contest until someone taps it.
  const card = thaw(transaction, stored);

  return withRepair(transaction, button.on === 'card' ? card : undefined, () => {
    const sender = senderOf(transaction, click);
    const picked = click.picked && {
      ...click.picked,
      player: players.find(click.picked, click.place.guildId),
    };
    const result = button.onTap(
      card.contest,
      { ...sender, details, values: click.values, picked },
      transaction.contestMoment,
    );
    const reply = carryOut(transaction, click, card, result);
    // Spectators are never stored.
    players.forgetIfUnused(sender.player);
    return reply;
  });
}
