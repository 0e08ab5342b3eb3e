import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InteractionType } from 'discord-api-types/v10';
import { z } from 'zod';
import { reasonOf } from '../problem.js';
import { rows, snowflake } from '../stand-in/component-rules.js';
import type { Message } from '../stand-in/index.js';
import { messageBody } from '../stand-in/message-rules.js';
import type { Room } from './room.js';

// Discord keeps a channel's messages while a bot is down. The playground saves them as one JSON file each.

export interface Archive {
  folder: string;
  warn(line: string): void;
}

const MESSAGE_FILE = /^\d+\.json$/;

/** People are saved as their ids. */
function savedMessage({ players, standIn }: Room): z.ZodType<Message> {
  const person = z
    .string()
    .transform((id) => [...players, standIn.bot].find((it) => it.id === id))
    .nonoptional('is nobody in the playground');
  const file = z.object({
    id: snowflake,
    name: z.string(),
    description: z.string().nullable(),
    data: z.base64().transform((data) => Buffer.from(data, 'base64')),
  });
  const origin = z.object({
    id: snowflake,
    type: z.enum(InteractionType),
    user: person,
    commandName: z.string().nullable(),
  });
  return z.object({
    id: snowflake,
    channelId: snowflake,
    author: person,
    content: z.string(),
    embeds: messageBody.shape.embeds.transform((embeds) => embeds ?? []),
    components: rows,
    files: z.array(file),
    flags: z.int(),
    privateTo: snowflake.nullable(),
    notified: z.array(z.string()),
    origin: origin.nullable(),
    replyTo: snowflake.nullable(),
    nonce: z.string().nullable(),
    createdAtMs: z.number(),
    editedAtMs: z.number().nullable(),
  });
}

function jsonOf(message: Message): string {
  const { author, origin, files } = message;
  return JSON.stringify({
    ...message,
    author: author.id,
    origin: origin && { ...origin, user: origin.user.id },
    files: files.map((file) => ({ ...file, data: Buffer.from(file.data).toString('base64') })),
  });
}

function restore(room: Room, archive: Archive): void {
  const { folder } = archive;
  const schema = savedMessage(room);
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => MESSAGE_FILE.test(name)) : [];
  // Ids rise with time.
  for (const name of names.sort((a, b) => a.length - b.length || (a < b ? -1 : 1))) {
    const path = join(folder, name);
    try {
      const message = schema.parse(JSON.parse(readFileSync(path, 'utf8')));
      room.channel.messages.set(message.id, message);
    } catch {
      archive.warn(`${path} is not a message of the playground's, and is left out.`);
    }
  }
}

function save(folder: string, id: string, message: Message | undefined): void {
  const path = join(folder, `${id}.json`);
  if (!message) return rmSync(path, { force: true });
  mkdirSync(folder, { recursive: true });
  // Written under another name and then renamed, so that a crash cannot leave half a file.
  const draft = join(folder, 'draft');
  writeFileSync(draft, jsonOf(message));
  renameSync(draft, path);
}

/** Puts the saved messages back in the channel, and saves every change as it happens. */
export function keepMessages(room: Room, archive: Archive): void {
  const { standIn, channel } = room;
  restore(room, archive);
  standIn.events.on('change', (channelId, id) => {
    if (channelId !== channel.id) return;
    try {
      save(archive.folder, id, channel.messages.get(id));
    } catch (error) {
      archive.warn(`A message could not be saved for the next start: ${reasonOf(error)}`);
    }
  });
}
