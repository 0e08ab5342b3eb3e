import { type Locale, MessageFlags } from 'discord-api-types/v10';
import { pictureIn } from './picture.js';
import type { Command, Person, ShownFile, ShownMessage, Snapshot } from './protocol.js';
import type { Room } from './room.js';
import { linkedFile, looseFiles } from '../stand-in/attachments.js';
import { type CommandOption, isSubcommand } from '../stand-in/command-rules.js';
import type { Message, StoredFile, User } from '../stand-in/index.js';
import { LANGUAGES } from '../text/index.js';
import { languageName } from '../text/language-names.js';

function personOf({ id, displayName, bot }: User): Person {
  return { id, name: displayName, isBot: bot };
}

const LANGUAGE_CHOICES = LANGUAGES.map((value) => ({ name: languageName(value), value }));

type Described = Pick<CommandOption, 'name' | 'description' | 'description_localizations' | 'options'>;

function commandsOf(name: string, command: Described, locale: string): Command[] {
  const describe = (it: Described): string =>
    it.description_localizations?.[locale as Locale] ?? it.description;
  const { options = [] } = command;
  if (options.some(isSubcommand))
    return options.flatMap((inner) => commandsOf(`${name} ${inner.name}`, inner, locale));
  const localised = options.map((it) => ({
    ...it,
    description: describe(it),
    description_localizations: undefined,
  }));
  return [{ name, description: describe(command), options: localised }];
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
    locale: viewer.locale,
    languages: LANGUAGE_CHOICES,
    commands: standIn
      .offeredCommands(viewer, channel)
      .flatMap((command) => commandsOf(command.name, command, viewer.locale)),
    messages: visible.map((message) => messageOf(message, viewer, visible)),
    nowMs: standIn.now(),
  };
}
