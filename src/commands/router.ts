import { CONTESTS } from '../contests/index.js';
import type { Runtime } from '../runtime/index.js';
import type { Click, Input } from '../runtime/ports.js';
import type { Reply } from '../runtime/reply.js';
import type { Transaction } from '../runtime/transaction.js';
import { isOnBoard, parseButtonId, type Tap } from '../sessions/buttons.js';
import { unknownButton, Refusal } from '../sessions/message.js';
import { onContestButton } from './cards.js';
import type { ClickRequest, Command, Operator } from './command.js';
import { COMMANDS } from './index.js';
import { houseRules } from './starts.js';
import { onSessionButton } from './taps.js';

function named(name: string | undefined): Command | undefined {
  return COMMANDS.find((command) => command.name === name);
}

/** A message's buttons are all of one group, so its first button tells what kind of message it is. */
function buttonGroupOf(buttonId: string, tap = parseButtonId(buttonId)): string | undefined {
  if (!tap) return buttonId.split(':')[0];
  return isOnBoard(tap) ? 'board' : 'prompt';
}

/** Many buttons rewrite their own message, so one with a forged id could wipe a board. This refuses those. */
function isInPlace({ buttonId, firstButtonId, isOnPrivateMessage }: Click, tap: Tap | null): boolean {
  const group = buttonGroupOf(buttonId, tap);
  // A prompt loses its buttons once it is answered.
  const isUsedPrompt = isOnPrivateMessage && firstButtonId === '';
  // A contest can add a button to the private board of one of its games.
  const isAddedByContest =
    isOnPrivateMessage && buttonGroupOf(firstButtonId) === 'board' && Object.hasOwn(CONTESTS, group ?? '');
  return isAddedByContest || group === 'board' || group === buttonGroupOf(firstButtonId) || isUsedPrompt;
}

/** A button belongs to a session, a contest or a command. */
function onClick(runtime: Runtime, request: ClickRequest, tap: Tap | null): Reply {
  const { transaction, click } = request;
  if (!isInPlace(click, tap)) throw unknownButton();
  if (tap) return onSessionButton(runtime, transaction, click, tap);
  const [word = '', ...parts] = click.buttonId.split(':');
  if (Object.hasOwn(CONTESTS, word)) return onContestButton(transaction, click);
  const reply = COMMANDS.find(({ name, buttonName = name }) => buttonName === word)?.click?.(request, parts);
  if (!reply) throw unknownButton();
  return reply;
}

function inSharedLanguage(transaction: Transaction, input: Input, reply: Reply): Reply {
  if (reply.kind !== 'say' && reply.kind !== 'replace') return reply;
  const isPrivate = reply.kind === 'replace' && input.kind === 'click' && input.isOnPrivateMessage;
  return isPrivate ? reply : { ...reply, sharedLocale: houseRules(transaction, input).locales.shared };
}

/** Sends an input to whatever handles it, in one transaction. One that nothing handles is answered too. */
export async function route(runtime: Runtime, operator: Operator, input: Input): Promise<void> {
  const tap = input.kind === 'click' ? parseButtonId(input.buttonId) : null;
  const replyTo = (transaction: Transaction): Reply => {
    if (input.kind === 'click') return onClick(runtime, { transaction, click: input, operator }, tap);
    const command = named(input.name);
    const request = { transaction, call: input, operator };
    if (input.kind === 'autocomplete')
      return { kind: 'suggest', suggestions: command?.suggest?.(request) ?? [] };
    if (!command) throw new Refusal((text) => text('refusal-unknownCommand'));
    return command.run(request);
  };
  await runtime.respond(input, (transaction) => inSharedLanguage(transaction, input, replyTo(transaction)));
}
