import {
  type APIApplicationCommandInteractionDataOption,
  type APIInteraction,
  type APIInteractionDataResolved,
  type APIUser,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ComponentType,
  GuildFeature,
  InteractionType,
  MessageFlags,
  PermissionFlagsBits,
} from 'discord-api-types/v10';
import type {
  ChosenChannel,
  Click,
  CommandCall,
  Input,
  Interaction,
  OptionValue,
  User,
} from '../runtime/ports.js';
import { botLacks, canWrite, has, lacking } from './permissions.js';

type Sent = Exclude<APIInteraction, { type: InteractionType.Ping }>;
type Given = APIApplicationCommandInteractionDataOption;
type Resolved = Pick<APIInteractionDataResolved, 'users' | 'members' | 'channels'> | undefined;

const DISCORD_EPOCH_MS = 1_420_070_400_000;

export function madeAtMs(snowflake: string): number {
  return Number(BigInt(snowflake) >> 22n) + DISCORD_EPOCH_MS;
}

function userOf(user: APIUser, nick: string | null | undefined, botId: string): User {
  const bot = user.id === botId ? 'thisBot' : 'otherBot';
  return {
    userId: user.id,
    name: nick ?? user.global_name ?? user.username,
    account: user.username,
    is: user.bot ? bot : 'person',
  };
}

function resolve(resolved: Resolved, userId: string | undefined, botId: string): User | undefined {
  const user = userId === undefined ? undefined : resolved?.users?.[userId];
  return user && userOf(user, resolved?.members?.[user.id]?.nick, botId);
}

function channelOf(resolved: Resolved, channelId: string, { botLacks: here }: Interaction): ChosenChannel {
  const channel = resolved?.channels?.[channelId];
  const lacks = channel?.app_permissions ? lacking(BigInt(channel.app_permissions), channel.type) : null;
  // Discord gives a chosen channel's permissions only where the bot is a member.
  return { channelId, botLacks: lacks ?? (here.includes('member') ? here : null) };
}

function interactionOf(sent: Sent, botId: string): Interaction | null {
  const user = sent.member?.user ?? sent.user;
  const { channel } = sent;
  if (!user || !channel) return null;
  const lacks = botLacks(sent, channel.type);
  const permissions = BigInt(sent.member?.permissions ?? 0);
  const isCommunity = sent.guild?.features.includes(GuildFeature.Community);
  return {
    id: sent.id,
    token: sent.token,
    madeAtMs: madeAtMs(sent.id),
    arrivedAtMs: performance.now(),
    user: userOf(user, sent.member?.nick, botId),
    place: {
      channelId: channel.id,
      guildId: sent.guild_id ?? null,
      botCanWrite: canWrite(lacks),
    },
    locale: sent.locale,
    communityLocale: (isCommunity && sent.guild_locale) || null,
    canManageMessages: has(permissions, PermissionFlagsBits.ManageMessages),
    canManageServer: has(permissions, PermissionFlagsBits.ManageGuild),
    botLacks: lacks,
  };
}

function optionsOf(
  given: readonly Given[],
  valueOf: (option: Extract<Given, { value: unknown }>) => OptionValue,
): Pick<CommandCall, 'subcommand' | 'options' | 'focused'> {
  const options: Record<string, OptionValue | undefined> = {};
  let focused: string | null = null;
  for (const option of given) {
    if (option.type === ApplicationCommandOptionType.Subcommand) {
      return { ...optionsOf(option.options ?? [], valueOf), subcommand: option.name };
    }
    if ('value' in option) options[option.name] = valueOf(option);
    if ('focused' in option && option.focused) focused = option.name;
  }
  return { subcommand: null, options, focused };
}

function clickOf(
  { data, message }: Extract<Sent, { type: InteractionType.MessageComponent }>,
  botId: string,
): Omit<Click, keyof Interaction> {
  const [row] = message.components ?? [];
  const first = row?.type === ComponentType.ActionRow ? row.components[0] : undefined;
  const isPick = data.component_type === ComponentType.UserSelect;
  return {
    buttonId: data.custom_id,
    messageId: message.id,
    isOnPrivateMessage: ((message.flags ?? 0) & MessageFlags.Ephemeral) !== 0,
    firstButtonId: first && 'custom_id' in first ? first.custom_id : '',
    picked: (isPick && resolve(data.resolved, data.values[0], botId)) || null,
    values: data.component_type === ComponentType.StringSelect ? data.values : [],
  };
}

/** Null for the kinds of interaction that this bot never asks for. */
export function inputOf(sent: APIInteraction, botId: string): Input | null {
  if (sent.type === InteractionType.Ping || sent.type === InteractionType.ModalSubmit) return null;
  const interaction = interactionOf(sent, botId);
  if (!interaction) return null;
  if (sent.type === InteractionType.MessageComponent)
    return { kind: 'click', ...interaction, ...clickOf(sent, botId) };

  const { data } = sent;
  const given = data.type === ApplicationCommandType.ChatInput ? data : undefined;
  return {
    kind: sent.type === InteractionType.ApplicationCommand ? 'command' : 'autocomplete',
    ...interaction,
    name: data.name,
    ...optionsOf(given?.options ?? [], ({ type, value }) => {
      if (type === ApplicationCommandOptionType.User) return resolve(given?.resolved, value, botId) ?? value;
      return type === ApplicationCommandOptionType.Channel
        ? channelOf(given?.resolved, value, interaction)
        : value;
    }),
  };
}
