import {
  InteractionResponseType as Callback,
  PermissionFlagsBits as Can,
  InteractionType,
  MessageFlags,
} from 'discord-api-types/v10';
import { z } from 'zod';
import { attachmentLinks } from './attachments.js';
import { modal } from './component-rules.js';
import { illegal, parseBody, Refusal } from './errors.js';
import { suggestions } from './message-rules.js';
import {
  blankMessage,
  checkUnlocked,
  type Draft,
  draftOf,
  editMessage,
  findMessage,
  postMessage,
  removeMessage,
  store,
} from './messages.js';
import type { ApiRequest, Interaction, Message } from './model.js';
import { wireMessage } from './wire.js';
import { allows, type World } from './world.js';

export const TOKEN_LIFE_MS = 15 * 60_000;
const USER_INSTALL_FOLLOW_UPS = 5;
const { Ephemeral, Loading } = MessageFlags;

const NEW_MESSAGE = [Callback.ChannelMessageWithSource, Callback.DeferredChannelMessageWithSource];
const LEGAL_CALLBACKS: Partial<Record<InteractionType, Callback[]>> = {
  [InteractionType.ApplicationCommand]: [...NEW_MESSAGE, Callback.Modal],
  [InteractionType.MessageComponent]: [
    ...NEW_MESSAGE,
    Callback.DeferredMessageUpdate,
    Callback.UpdateMessage,
    Callback.Modal,
  ],
  [InteractionType.ApplicationCommandAutocomplete]: [Callback.ApplicationCommandAutocompleteResult],
};

const callbackBody = z.strictObject({ type: z.enum(Callback), data: z.unknown().optional() });
const deferral = z.strictObject({ flags: z.literal([0, Ephemeral]).nullish() }).nullish();

function post(world: World, { channel, origin, forcedPrivate }: Interaction, draft: Draft): Message {
  const flags = (draft.body.flags ?? 0) | (forcedPrivate ? Ephemeral : 0);
  return postMessage(world, channel, { ...draft, body: { ...draft.body, flags } }, origin);
}

/** Discord promises to keep unlisted files only on PATCH, and has been seen to drop them on a click's answer. */
function update(world: World, { channel, clickedId }: Interaction, draft: Draft): Message {
  const old = findMessage(channel, clickedId);
  if (draft.body.attachments !== undefined) return editMessage(world, channel, old, draft);
  const embeds = old.embeds.map((embed) =>
    attachmentLinks([embed]).length > 0 ? { ...embed, image: undefined, thumbnail: undefined } : embed,
  );
  return editMessage(world, channel, { ...old, embeds, files: [] }, draft);
}

function applyCallback(
  world: World,
  interaction: Interaction,
  type: Callback,
  data: ApiRequest,
): Message | undefined {
  const { channel, origin, clickedId, forcedPrivate } = interaction;
  switch (type) {
    case Callback.ChannelMessageWithSource:
      return post(world, interaction, draftOf(data));
    case Callback.DeferredChannelMessageWithSource: {
      const flags = (parseBody(deferral, data.body)?.flags ?? 0) | (forcedPrivate ? Ephemeral : 0);
      return store(world, channel, blankMessage(world, channel, origin, flags | Loading));
    }
    case Callback.UpdateMessage:
      return update(world, interaction, draftOf(data));
    case Callback.DeferredMessageUpdate:
      return channel.messages.get(clickedId ?? '');
    default:
      parseBody<unknown>(type === Callback.Modal ? modal : suggestions, data.body);
      return undefined;
  }
}

/** Gives a body only when the request asks for one. */
export function answerInteraction(world: World, request: ApiRequest, id: string, token: string): unknown {
  const interaction = world.interactions.get(token);
  if (interaction?.origin.id !== id) throw new Refusal('unknownInteraction');
  const { onAnswer, origin, channel } = interaction;
  if (!onAnswer) throw new Refusal('alreadyAcknowledged');
  if (world.now() - interaction.createdAtMs > world.options.answerWithinMs)
    throw new Refusal('unknownInteraction');
  const { type, data } = parseBody(callbackBody, request.body);
  if (!LEGAL_CALLBACKS[origin.type]?.includes(type)) {
    throw illegal(`type: callback ${type} cannot answer an interaction of type ${origin.type}`);
  }
  if (channel.deleted) throw new Refusal('unknownChannel');
  checkUnlocked(channel, 'threadArchived');

  const message = applyCallback(world, interaction, type, { ...request, body: data });
  interaction.originalId = message?.id ?? null;
  interaction.onAnswer = null;
  onAnswer({ type, data, message });

  if (request.query?.with_response !== 'true') return undefined;
  const showsMessage = type === Callback.ChannelMessageWithSource || type === Callback.UpdateMessage;
  return {
    interaction: {
      id,
      type: origin.type,
      ...(message && {
        response_message_id: message.id,
        response_message_loading: Boolean(message.flags & Loading),
        response_message_ephemeral: message.privateTo !== null,
      }),
    },
    resource: { type, ...(message && showsMessage && { message: wireMessage(message) }) },
  };
}

function openWebhook(world: World, { files }: ApiRequest, applicationId: string, token: string): Interaction {
  const interaction = world.interactions.get(token);
  if (!interaction || world.now() - interaction.createdAtMs > TOKEN_LIFE_MS) {
    throw new Refusal('invalidWebhookToken');
  }
  if (interaction.onAnswer || applicationId !== world.bot.id) throw new Refusal('unknownWebhook');
  if (interaction.channel.deleted) throw new Refusal('unknownChannel');
  // Discord's docs disagree here. The stricter reading is that only first answers need no permissions.
  if (files?.length && !allows(interaction.channel.appPermissions, Can.AttachFiles)) {
    throw new Refusal('missingPermissions');
  }
  return interaction;
}

export function followUp(world: World, request: ApiRequest, applicationId: string, token: string): object {
  const interaction = openWebhook(world, request, applicationId, token);
  const { channel, originalId, followUpIds } = interaction;
  const draft = draftOf(request);
  const original = channel.messages.get(originalId ?? '');
  if (original && original.flags & Loading) {
    const filling = { ...draft, body: { ...draft.body, flags: null } };
    return wireMessage(editMessage(world, channel, original, filling));
  }
  if (interaction.userInstallOnly && followUpIds.length >= USER_INSTALL_FOLLOW_UPS) {
    throw new Refusal('tooManyFollowUps');
  }
  const message = post(world, interaction, draft);
  followUpIds.push(message.id);
  return wireMessage(message);
}

/** Reads, edits or deletes a message. A token reaches only `@original` and its own follow-ups. */
export function webhookMessage(
  world: World,
  request: ApiRequest,
  applicationId: string,
  token: string,
  target = '@original',
): object | undefined {
  const { channel, originalId, followUpIds } = openWebhook(world, request, applicationId, token);
  const isOriginal = target === '@original' || target === originalId;
  if (!isOriginal && !followUpIds.includes(target)) throw new Refusal('unknownMessage');
  const message = findMessage(channel, isOriginal ? originalId : target);
  if (request.method === 'GET') return wireMessage(message);
  if (request.method === 'PATCH') return wireMessage(editMessage(world, channel, message, draftOf(request)));
  removeMessage(world, channel, message.id);
  return undefined;
}
