import {
  type APIInteraction,
  ApplicationIntegrationType,
  PermissionFlagsBits as Can,
  ChannelType,
  InteractionContextType,
} from 'discord-api-types/v10';
import type { Permission } from '../sessions/permissions.js';

const BITS = {
  viewChannel: Can.ViewChannel,
  sendMessages: Can.SendMessages,
  sendMessagesInThreads: Can.SendMessagesInThreads,
  embedLinks: Can.EmbedLinks,
  attachFiles: Can.AttachFiles,
};
const IN_CHANNELS = ['viewChannel', 'sendMessages', 'embedLinks', 'attachFiles'] as const;
const IN_THREADS = ['viewChannel', 'sendMessagesInThreads', 'embedLinks', 'attachFiles'] as const;
/** A forum's posts are threads too. */
export const THREADS = [ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread];

/** What the invite link asks for. */
export const WANTED_PERMISSIONS = Object.values(BITS).reduce((all, bit) => all | bit);

export function has(permissions: bigint, bit: bigint): boolean {
  return (permissions & (bit | Can.Administrator)) !== 0n;
}

/** Of the two permissions to send, only the one that this kind of channel needs. */
export function lacking(permissions: bigint, type: ChannelType): Permission[] {
  return (THREADS.includes(type) ? IN_THREADS : IN_CHANNELS).filter((name) => !has(permissions, BITS[name]));
}

/** In the channel that an interaction came from. */
export function botLacks(sent: APIInteraction, type: ChannelType): Permission[] {
  if (sent.guild_id === undefined)
    return sent.context === InteractionContextType.PrivateChannel ? ['member'] : [];
  const permissions = BigInt(sent.app_permissions);
  const isInstalled = ApplicationIntegrationType.GuildInstall in sent.authorizing_integration_owners;
  if (!isInstalled) return ['member'];
  // A server can install the commands without the bot. That looks the same as a channel that the bot may not see.
  const lacks = lacking(permissions, type);
  return lacks.includes('viewChannel') ? ['member', ...lacks] : lacks;
}

/** Pictures can be left out, but a board cannot do without its embed. */
export function canWrite(lacks: readonly Permission[]): boolean {
  return lacks.every((permission) => permission === 'attachFiles');
}
