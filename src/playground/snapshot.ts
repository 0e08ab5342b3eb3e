import { MessageFlags } from 'discord-api-types/v10';
import { pictureIn } from './picture.js';
import type { Command, Person, ShownFile, ShownMessage, Snapshot } from './protocol.js';
import type { Room } from './room.js';
import { linkedFile, looseFiles } from '../stand-in/attachments.js';
import { type CommandOption, isSubcommand } from '../stand-in/command-rules.js';
import type { Message, StoredFile, User } from '../stand-in/index.js';

function personOf({ id, displayName, bot }: User): Person {
  return { id, name: displayName, isBot: bot };
}

function commandsOf(name: string, description: string, options: CommandOption[] = []): Command[] {
  if (!options.some(isSubcommand)) return [{ name, description, options }];
  return options.flatMap((inner) => commandsOf(`${name} ${inner.name}`, inner.description, inner.options));
}

function quoteOf({ id, author, content, embeds }: Message): ShownMessage['replyTo'] {
  return { id, author: personOf(author), summary: embeds[0]?.title ?? content };
}

export function messageOf(message: Message, viewer: User, visible: readonly Message[]): ShownMessage {
  const { origin } = message;
  const fileOf = ({ id, name, description, data }: StoredFile): ShownFile => ({
    name,
    url: `/file?id=${id}&player=${viewer.id}`,
    description,
    bytes: data.byteLength,
  });
  const repliedTo = visible.find(({ id }) => id === message.replyTo);
  return {
    id: message.id,
    author: personOf(message.author),
    content: message.content,
    embeds: message.embeds.map(({ title, description, color, image }) => {
      const file = image && linkedFile(message.files, image.url);
      const size = file && pictureIn(file.data)?.size;
      return { title, description, color, picture: size && { ...fileOf(file), ...size } };
    }),
    rows: message.components,
    files: looseFiles(message).map(fileOf),
    command: origin?.commandName ? { user: personOf(origin.user), name: origin.commandName } : undefined,
    replyTo: repliedTo && quoteOf(repliedTo),
    createdAtMs: message.createdAtMs,
    isPrivate: message.privateTo !== null,
    isLoading: Boolean(message.flags & MessageFlags.Loading),
    isEdited: message.editedAtMs !== null,
    mentionsViewer: message.notified.includes(viewer.id),
  };
}

export function snapshotOf({ standIn, channel, players }: Room, viewer: User): Snapshot {
  const visible = standIn.messages(channel, viewer);
  return {
    channel: { id: channel.id, name: channel.name },
    viewer: personOf(viewer),
    players: players.map(personOf),
    bot: personOf(standIn.bot),
    owner: personOf(standIn.owner),
    commands: standIn
      .offeredCommands(viewer, channel)
      .flatMap(({ name, description, options }) => commandsOf(name, description, options)),
    messages: visible.map((message) => messageOf(message, viewer, visible)),
    nowMs: standIn.now(),
  };
}
