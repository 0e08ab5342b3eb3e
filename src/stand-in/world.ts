import { randomBytes } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { type APIInteraction, PermissionFlagsBits as Can } from 'discord-api-types/v10';
import type { RegisteredCommand } from './command-rules.js';
import type {
  Channel,
  ChannelKind,
  Guild,
  Interaction,
  NoncedPost,
  Notification,
  PayloadCheck,
  User,
} from './model.js';

export interface CoreOptions {
  now?: () => number;
  /** How long an interaction waits for its answer. Discord allows 3 seconds. */
  answerWithinMs?: number;
  /** Roughly how many requests and notifications to remember; 0 records none. */
  history?: number;
  /** The oldest messages beyond this are forgotten. */
  messagesPerChannel?: number;
  /** Whether the application has enabled user installs. */
  userInstall?: boolean;
  /** The global limit on routes that use the bot token. */
  requestsPerSecond?: number;
  /** Whether each channel takes only 5 posts in 5 seconds. */
  limitsPosts?: boolean;
  schemaCheck?: PayloadCheck;
  botName?: string;
}

export interface WorldEvents {
  interaction: [payload: APIInteraction];
  /** A message was posted, edited or deleted. */
  change: [channelId: string, messageId: string];
  /** A list of commands was overwritten. */
  commands: [];
  channel: [channel: Channel];
}

export type UserOptions = Partial<User>;
export type GuildOptions = Partial<Omit<Guild, 'channels'>>;
export type ChannelOptions = Partial<Pick<Channel, 'id' | 'name' | 'kind' | 'appPermissions'>> & {
  /** For a server's channel or thread; by default a new server that has the bot. */
  guild?: Guild;
};

const DISCORD_EPOCH_MS = 1_420_070_400_000;
const APPLICATION_ID = '100000000000000001';
const OWNER_ID = '100000000000000002';
const FIRST_GUILD_ID = 200_000_000_000_000_000n;

const PRIVATE_KINDS: ChannelKind[] = ['botDm', 'dm', 'groupDm'];
/** What an app has where it is not a member. */
const DM_PERMISSIONS = Can.EmbedLinks | Can.AttachFiles | Can.MentionEveryone | Can.SendPolls;
const CHAT_PERMISSIONS =
  Can.ViewChannel |
  Can.SendMessages |
  Can.SendMessagesInThreads |
  Can.EmbedLinks |
  Can.AttachFiles |
  Can.ReadMessageHistory;
export const MEMBER_PERMISSIONS = CHAT_PERMISSIONS | Can.UseApplicationCommands | Can.UseExternalApps;

function defaultAppPermissions(kind: ChannelKind, guild: Guild | null): bigint {
  if (kind === 'botDm') return DM_PERMISSIONS | Can.UseExternalEmojis;
  return guild?.hasBot ? CHAT_PERMISSIONS : DM_PERMISSIONS;
}

export function allows(permissions: bigint, needed: bigint): boolean {
  return (permissions & Can.Administrator) !== 0n || (permissions & needed) === needed;
}

export function sendPermission(channel: Channel): bigint {
  return channel.kind === 'thread' ? Can.SendMessagesInThreads : Can.SendMessages;
}

/** False where the app is present only through somebody's user install. */
export function hasBot(channel: Channel): boolean {
  return channel.guild ? channel.guild.hasBot : channel.kind === 'botDm';
}

export function isInstalledIn(channel: Channel): boolean {
  return hasBot(channel) || (channel.guild?.hasCommands ?? false);
}

/** Everything that exists in one imitation of Discord. */
export class World {
  readonly options: Required<Omit<CoreOptions, 'schemaCheck'>> & CoreOptions;
  readonly now: () => number;
  readonly events = new EventEmitter<WorldEvents>();
  readonly users = new Map<string, User>();
  readonly guilds = new Map<string, Guild>();
  readonly channels = new Map<string, Channel>();
  /** By token, oldest first. */
  readonly interactions = new Map<string, Interaction>();
  /** By nonce, oldest first. */
  readonly nonces = new Map<string, NoncedPost>();
  /** By server id, or `global`. */
  readonly commands = new Map<string, RegisteredCommand[]>();
  readonly commandCreationsAtMs = new Map<string, number[]>();
  readonly notifications: Notification[] = [];
  /** What `GET /gateway/bot` reports. */
  readonly gateway = { url: 'ws://127.0.0.1', shards: 1, identifiesLeft: 1000 };
  /** The bot's user id is also the application's id. */
  readonly bot: User;
  readonly owner: User;
  readonly token: string;
  readonly tokenSalt = randomBytes(24).toString('base64url');
  #lastId = FIRST_GUILD_ID;

  constructor(options: CoreOptions) {
    this.options = {
      answerWithinMs: 3000,
      history: 10_000,
      messagesPerChannel: Number.POSITIVE_INFINITY,
      userInstall: true,
      requestsPerSecond: 50,
      limitsPosts: false,
      botName: 'Stand-in Bot',
      ...options,
      now: options.now ?? (() => Date.now()),
    };
    this.now = this.options.now;
    this.bot = this.addUser({ id: APPLICATION_ID, displayName: this.options.botName, bot: true });
    this.owner = this.addUser({ id: OWNER_ID, displayName: 'Owner', username: 'owner' });
    this.token = [Buffer.from(APPLICATION_ID), randomBytes(4), randomBytes(28)]
      .map((part) => part.toString('base64url'))
      .join('.');
  }

  /** A new Discord id (a snowflake). It holds the current time, and is higher than every earlier one. */
  nextId(): string {
    const fromClock = BigInt(Math.floor(this.now()) - DISCORD_EPOCH_MS) << 22n;
    this.#lastId = fromClock > this.#lastId ? fromClock : this.#lastId + 1n;
    return String(this.#lastId);
  }

  /** Appends to a log, and trims it only now and then, which is cheaper. */
  remember<T>(log: T[], entry: T): void {
    const { history } = this.options;
    if (log.push(entry) > 2 * history) log.splice(0, log.length - history);
  }

  addUser(options: UserOptions = {}): User {
    const user: User = {
      username: `user${this.users.size}`,
      displayName: options.username ?? `User ${this.users.size}`,
      bot: false,
      locale: 'en-US',
      permissions: MEMBER_PERMISSIONS,
      hasApp: true,
      ...options,
      id: options.id ?? this.nextId(),
    };
    this.users.set(user.id, user);
    return user;
  }

  /** Successive servers fall on successive shards. One that is given a language is a Community by default. */
  addGuild(options: GuildOptions = {}): Guild {
    const id = options.id ?? String(FIRST_GUILD_ID + (BigInt(this.guilds.size) << 22n));
    const defaults = { locale: 'en-US', isCommunity: 'locale' in options, hasBot: true, hasCommands: false };
    const guild: Guild = { ...defaults, ...options, id, channels: [] };
    this.guilds.set(id, guild);
    return guild;
  }

  addChannel({ kind = 'text', ...options }: ChannelOptions = {}): Channel {
    const guild = PRIVATE_KINDS.includes(kind) ? null : (options.guild ?? this.addGuild());
    const channel: Channel = {
      id: options.id ?? this.nextId(),
      name: options.name ?? 'general',
      kind,
      guild,
      appPermissions: options.appPermissions ?? defaultAppPermissions(kind, guild),
      archived: false,
      locked: false,
      deleted: false,
      messages: new Map(),
    };
    this.channels.set(channel.id, channel);
    guild?.channels.push(channel);
    this.events.emit('channel', channel);
    return channel;
  }
}
