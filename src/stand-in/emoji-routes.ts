import { z } from 'zod';
import { parseBody, Refusal } from './errors.js';
import type { ApiRequest, Emoji } from './model.js';
import type { World } from './world.js';

const MAX_BYTES = 256 * 1024;

const upload = z.strictObject({
  name: z.string().regex(/^\w{2,32}$/, 'is not 2 to 32 letters, digits or underscores'),
  image: z
    .string()
    .regex(/^data:image\/(png|jpeg|gif|webp);base64,[\w+/]+=*$/, 'is not an image as a data URI')
    .transform((uri) => Buffer.from(uri.slice(uri.indexOf(',') + 1), 'base64'))
    .refine((data) => data.length <= MAX_BYTES, 'is over 256 KiB'),
});

function checkOwn(world: World, applicationId: string): void {
  if (applicationId !== world.bot.id) throw new Refusal('unknownApplication');
}

function wireEmoji({ id, name }: Emoji): object {
  return { id, name, roles: [], require_colons: true, managed: false, animated: false, available: true };
}

export function listEmojis(world: World, _: ApiRequest, applicationId: string): object {
  checkOwn(world, applicationId);
  return { items: [...world.emojis.values()].map(wireEmoji) };
}

export function createEmoji(world: World, { body }: ApiRequest, applicationId: string): object {
  checkOwn(world, applicationId);
  const { name, image } = parseBody(upload, body);
  const emoji = { id: world.nextId(), name, data: image };
  // This is not the client's fault: the response to an earlier upload may have been lost.
  if ([...world.emojis.values()].some((other) => other.name === name)) throw new Refusal('invalidBody');
  world.emojis.set(emoji.id, emoji);
  world.events.emit('emoji', emoji);
  return wireEmoji(emoji);
}
