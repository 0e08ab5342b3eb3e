import { PermissionFlagsBits as Can } from 'discord-api-types/v10';
import { Refusal } from './errors.js';
import { type Draft, draftOf, editMessage, findMessage, postMessage, removeMessage } from './messages.js';
import type { ApiRequest, Channel, NoncedPost } from './model.js';
import { wireMessage } from './wire.js';
import { allows, hasBot, sendPermission, type World } from './world.js';

/** How long a nonce is remembered. Discord says only "a few minutes". */
const NONCE_LIFE_MS = 3 * 60_000;

function openChannel(world: World, channelId: string): Channel {
  const channel = world.channels.get(channelId);
  if (!channel || channel.deleted) throw new Refusal('unknownChannel');
  if (!hasBot(channel) || (channel.guild && !allows(channel.appPermissions, Can.ViewChannel))) {
    throw new Refusal('missingAccess');
  }
  return channel;
}

function demand(channel: Channel, needed: bigint): void {
  if (channel.guild && !allows(channel.appPermissions, needed)) throw new Refusal('missingPermissions');
}

function permissionsFor({ body, uploads }: Draft): bigint {
  return (
    (body.embeds?.length ? Can.EmbedLinks : 0n) |
    (uploads.length ? Can.AttachFiles : 0n) |
    (body.message_reference ? Can.ReadMessageHistory : 0n)
  );
}

/** A nonce belongs to the author, so a repeat is recognised in any channel. */
function recentlyPosted({ nonces, now }: World, nonce: string): NoncedPost | undefined {
  for (const [old, { atMs }] of nonces) {
    if (now() - atMs < NONCE_LIFE_MS) break;
    nonces.delete(old);
  }
  return nonces.get(nonce);
}

export function createMessage(world: World, request: ApiRequest, channelId: string): object {
  const channel = openChannel(world, channelId);
  const draft = draftOf(request);
  demand(channel, sendPermission(channel) | permissionsFor(draft));
  const { message_reference: reference, enforce_nonce, nonce } = draft.body;
  if (reference && reference.fail_if_not_exists !== false && !channel.messages.has(reference.message_id)) {
    throw new Refusal('invalidBody');
  }
  const earlier = enforce_nonce ? recentlyPosted(world, String(nonce)) : undefined;
  if (earlier) return wireMessage(findMessage(earlier.channel, earlier.messageId));
  const message = postMessage(world, channel, draft, null);
  if (message.nonce !== null && !recentlyPosted(world, message.nonce)) {
    world.nonces.set(message.nonce, { channel, messageId: message.id, atMs: world.now() });
  }
  return wireMessage(message);
}

/** Reads, edits or deletes a message with the bot token. */
export function channelMessage(
  world: World,
  request: ApiRequest,
  channelId: string,
  messageId: string,
): object | undefined {
  const channel = openChannel(world, channelId);
  const message = findMessage(channel, messageId);
  if (message.privateTo) throw new Refusal('unknownMessage');
  if (request.method === 'GET') {
    demand(channel, Can.ReadMessageHistory);
    return wireMessage(message);
  }
  if (request.method === 'PATCH') {
    if (message.author !== world.bot) throw new Refusal('notTheAuthor');
    const draft = draftOf(request);
    demand(channel, permissionsFor(draft));
    return wireMessage(editMessage(world, channel, message, draft));
  }
  if (message.author !== world.bot) demand(channel, Can.ManageMessages);
  removeMessage(world, channel, messageId);
  return undefined;
}
