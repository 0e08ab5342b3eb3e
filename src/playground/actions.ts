import { InteractionResponseType as Answer } from 'discord-api-types/v10';
import { z } from 'zod';
import type { Action, Choice, Outcome } from './protocol.js';
import type { Room } from './room.js';
import { type Handle, ImpossibleAction, type Message, type User } from '../stand-in/index.js';
import { LANGUAGES } from '../text/index.js';

const command = {
  name: z.string(),
  values: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
};
const control = { messageId: z.string(), customId: z.string() };

export const action: z.ZodType<Action> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('command'), ...command }),
  z.object({ type: z.literal('autocomplete'), ...command, focused: z.string() }),
  z.object({ type: z.literal('click'), ...control }),
  z.object({ type: z.literal('pickUser'), ...control, userId: z.string() }),
  z.object({ type: z.literal('pickValue'), ...control, value: z.string() }),
  z.object({ type: z.literal('dismiss'), messageId: z.string() }),
  z.object({ type: z.literal('language'), locale: z.enum(LANGUAGES) }),
  z.object({ type: z.literal('say'), content: z.string().trim().min(1).max(2000) }),
]);

function visibleMessage({ standIn, channel }: Room, player: User, messageId: string): Message {
  const message = standIn.messages(channel, player).find(({ id }) => id === messageId);
  if (!message) throw new ImpossibleAction('That message is gone.');
  return message;
}

/** Returns the interaction that was sent to the bot. Some actions, such as chatting, send none. */
function carryOut(room: Room, player: User, act: Action): Handle | undefined {
  const { standIn, channel, players } = room;
  switch (act.type) {
    case 'command':
      return standIn.command(player, channel, act.name, act.values);
    case 'autocomplete':
      return standIn.autocomplete(player, channel, act.name, act.focused, act.values);
    case 'click':
      return standIn.click(player, visibleMessage(room, player, act.messageId), act.customId);
    case 'pickUser': {
      const picked = [...players, standIn.bot].find(({ id }) => id === act.userId);
      if (!picked) throw new ImpossibleAction('That person is not in this channel.');
      return standIn.pickUsers(player, visibleMessage(room, player, act.messageId), act.customId, [picked]);
    }
    case 'pickValue':
      return standIn.pickValues(player, visibleMessage(room, player, act.messageId), act.customId, [
        act.value,
      ]);
    case 'dismiss': {
      const message = visibleMessage(room, player, act.messageId);
      if (!message.privateTo) throw new ImpossibleAction('Only a private reply can be dismissed.');
      standIn.deleteMessage(message);
      return undefined;
    }
    case 'language':
      player.locale = act.locale;
      // The commands' descriptions follow the language.
      standIn.events.emit('commands');
      return undefined;
    case 'say':
      standIn.say(player, channel, act.content);
      return undefined;
  }
}

async function outcomeOf(handle: Handle): Promise<Outcome> {
  const answer = await handle.answered().catch(() => undefined);
  if (!answer) return { problem: 'The application did not respond.' };
  const isPost = [Answer.ChannelMessageWithSource, Answer.DeferredChannelMessageWithSource].includes(
    answer.type,
  );
  if (isPost) return { postedId: answer.message?.id };
  return { choices: (answer.data as { choices?: Choice[] } | null | undefined)?.choices };
}

/** Does what the player did on the page, and waits for the bot's first answer. */
export async function perform(room: Room, player: User, act: Action): Promise<Outcome> {
  try {
    const handle = carryOut(room, player, act);
    return handle ? await outcomeOf(handle) : {};
  } catch (error) {
    if (error instanceof ImpossibleAction) return { problem: error.message };
    throw error;
  }
}
