import { type APIEmbed, type APIUser, ChannelType, MessageType } from 'discord-api-types/v10';
import { linkedFile, looseFiles } from './attachments.js';
import type { Channel, ChannelKind, Guild, Message, StoredFile, User } from './model.js';
import { MEMBER_PERMISSIONS } from './world.js';

// The stand-in's own objects, in the shapes that Discord sends.

const JOINED_AT = '2020-01-01T00:00:00.000Z';

export const CHANNEL_TYPES: Record<ChannelKind, ChannelType> = {
  text: ChannelType.GuildText,
  announcement: ChannelType.GuildAnnouncement,
  voice: ChannelType.GuildVoice,
  thread: ChannelType.PublicThread,
  botDm: ChannelType.DM,
  dm: ChannelType.DM,
  groupDm: ChannelType.GroupDM,
};

export function wireUser({ id, username, displayName, bot }: User): APIUser {
  const user = { id, username, global_name: displayName, discriminator: '0', avatar: null };
  return bot ? { ...user, bot } : user;
}

export function wireMember(user: User): object {
  return { roles: [], nick: null, joined_at: JOINED_AT, flags: 0, permissions: String(user.permissions) };
}

export function wireChannel({ id, kind, name, guild, archived, locked }: Channel): object {
  return {
    id,
    type: CHANNEL_TYPES[kind],
    ...(guild && { name, guild_id: guild.id }),
    ...(kind === 'thread' && { thread_metadata: { archived, locked } }),
  };
}

export function wireGuild({ id, locale, channels }: Guild, bot: User): object {
  return {
    id,
    name: 'Stand-in server',
    unavailable: false,
    preferred_locale: locale,
    joined_at: JOINED_AT,
    roles: [{ id, name: '@everyone', permissions: String(MEMBER_PERMISSIONS), position: 0 }],
    members: [{ ...wireMember(bot), user: wireUser(bot) }],
    channels: channels.filter(({ kind }) => kind !== 'thread').map(wireChannel),
    threads: channels.filter(({ kind }) => kind === 'thread').map(wireChannel),
  };
}

/** The host name never resolves, so the bot cannot come to rely on these links, which expire at Discord. */
function cdnLink({ id, name }: StoredFile): string {
  return `https://cdn.invalid/attachments/${id}/${name}`;
}

function wireEmbed(embed: APIEmbed, files: readonly StoredFile[]): object {
  const echoed: APIEmbed = { ...embed };
  for (const place of ['image', 'thumbnail'] as const) {
    const file = linkedFile(files, embed[place]?.url ?? '');
    if (file) echoed[place] = { url: cdnLink(file) };
  }
  return { type: 'rich', ...echoed };
}

export function wireMessage(message: Message): object {
  const { origin, author, editedAtMs } = message;
  return {
    id: message.id,
    channel_id: message.channelId,
    type: origin?.commandName ? MessageType.ChatInputCommand : MessageType.Default,
    author: wireUser(author),
    content: message.content,
    embeds: message.embeds.map((embed) => wireEmbed(embed, message.files)),
    components: message.components,
    attachments: looseFiles(message).map((file) => ({
      id: file.id,
      filename: file.name,
      description: file.description ?? undefined,
      size: file.data.byteLength,
      url: cdnLink(file),
      proxy_url: cdnLink(file),
    })),
    flags: message.flags,
    timestamp: new Date(message.createdAtMs).toISOString(),
    edited_timestamp: editedAtMs === null ? null : new Date(editedAtMs).toISOString(),
    tts: false,
    pinned: false,
    mention_everyone: false,
    mentions: [],
    mention_roles: [],
    ...(origin && {
      application_id: author.id,
      webhook_id: author.id,
      interaction_metadata: {
        id: origin.id,
        type: origin.type,
        user: wireUser(origin.user),
        authorizing_integration_owners: {},
      },
    }),
  };
}
