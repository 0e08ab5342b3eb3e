import type { EventEmitter } from 'node:events';
import { ComponentType, InteractionType } from 'discord-api-types/v10';
import { Api } from './api.js';
import { type CommandInput, commandData, type OptionValues, resolveUsers } from './command-input.js';
import { addEntryPoint, offeredCommands, registeredCommands } from './command-routes.js';
import type { RegisteredCommand } from './command-rules.js';
import { ImpossibleAction } from './errors.js';
import { interact } from './interactions.js';
import { blankMessage, removeMessage, store } from './messages.js';
import type {
  ApiRequest,
  ApiResponse,
  Channel,
  Guild,
  Handle,
  LoggedRequest,
  Message,
  Notification,
  User,
  Violation,
} from './model.js';
import {
  type ChannelOptions,
  type CoreOptions,
  type GuildOptions,
  type UserOptions,
  World,
  type WorldEvents,
} from './world.js';

/**
 * The imitation of Discord, without sockets. The bot uses `request` and the `interaction` event. Tests and the
 * playground use the other methods to act as people.
 */
export interface Core {
  readonly token: string;
  /** The bot's user id is also the application's id. */
  readonly bot: User;
  readonly owner: User;
  readonly events: EventEmitter<WorldEvents>;
  request(request: ApiRequest): ApiResponse;
  now(): number;

  addUser(options?: UserOptions): User;
  addGuild(options?: GuildOptions): Guild;
  addChannel(options?: ChannelOptions): Channel;
  /** Gives the application the Entry Point command that Activities bring. */
  addEntryPoint(): void;

  /** `name` includes any subcommand, as in `game board`. */
  command(user: User, channel: Channel, name: string, options?: OptionValues): Handle;
  autocomplete(user: User, channel: Channel, name: string, focused: string, options?: OptionValues): Handle;
  /** Takes any id and any snapshot, as a stale or altered client could send. */
  click(user: User, message: Message, customId: string): Handle;
  pickUsers(user: User, message: Message, customId: string, picked: readonly User[]): Handle;
  /** Chooses from a menu. Like `click`, it takes any values. */
  pickValues(user: User, message: Message, customId: string, values: readonly string[]): Handle;
  /** Ordinary chat, which also reopens an archived thread. */
  say(user: User, channel: Channel, content: string): Message;
  deleteMessage(message: Message): void;

  /** Oldest first. Without a viewer, only the public ones. */
  messages(channel: Channel, viewer?: User): Message[];
  /** The newest snapshot, unless it has been deleted. */
  current(message: Message): Message | undefined;
  /** The global list, or one server's. */
  commands(guild?: Guild): RegisteredCommand[];
  offeredCommands(user: User, channel: Channel): RegisteredCommand[];
  readonly notifications: Notification[];
  readonly requests: LoggedRequest[];
  /** Counts every request, even when `requests` is trimmed or switched off. */
  requestCount(): number;
  /** Requests that broke one of Discord's rules. Late ones and injected faults are not among them. */
  readonly violations: Violation[];
}

export function createCore(options: CoreOptions = {}): Core {
  const world = new World(options);
  return coreOf(world, new Api(world));
}

export function coreOf(world: World, api: Api): Core {
  function channelOf({ channelId }: Message): Channel {
    const channel = world.channels.get(channelId);
    if (!channel) throw new ImpossibleAction('That message belongs to another stand-in.');
    return channel;
  }

  function sendCommand(type: InteractionType, input: CommandInput): Handle {
    const { user, channel, name } = input;
    if (channel.deleted || channel.archived || channel.locked) {
      throw new ImpossibleAction('Commands cannot be used in a deleted, archived or locked channel.');
    }
    return interact(world, { type, user, channel, data: commandData(world, input), commandName: name });
  }

  function useComponent(user: User, clicked: Message, data: object): Handle {
    if ((clicked.privateTo ?? user.id) !== user.id) {
      throw new ImpossibleAction(`${user.displayName} cannot see that private message.`);
    }
    return interact(world, {
      type: InteractionType.MessageComponent,
      user,
      channel: channelOf(clicked),
      data,
      clicked,
    });
  }

  return {
    token: world.token,
    bot: world.bot,
    owner: world.owner,
    events: world.events,
    request: (request) => api.request(request),
    now: world.now,

    addUser: (options) => world.addUser(options),
    addGuild: (options) => world.addGuild(options),
    addChannel: (options) => world.addChannel(options),
    addEntryPoint: () => addEntryPoint(world),

    command: (user, channel, name, values = {}) =>
      sendCommand(InteractionType.ApplicationCommand, { user, channel, name, values }),
    autocomplete: (user, channel, name, focused, values = {}) =>
      sendCommand(InteractionType.ApplicationCommandAutocomplete, { user, channel, name, values, focused }),
    click: (user, message, custom_id) =>
      useComponent(user, message, { custom_id, component_type: ComponentType.Button }),
    pickUsers(user, message, custom_id, picked) {
      const values = picked.map(({ id }) => id);
      const resolved = resolveUsers(world, channelOf(message), values);
      return useComponent(user, message, {
        custom_id,
        component_type: ComponentType.UserSelect,
        values,
        resolved,
      });
    },
    pickValues: (user, message, custom_id, values) =>
      useComponent(user, message, { custom_id, component_type: ComponentType.StringSelect, values }),
    say: (author, channel, content) =>
      store(world, channel, { ...blankMessage(world, channel, null, 0), author, content }),
    deleteMessage: (message) => removeMessage(world, channelOf(message), message.id),

    messages: (channel, viewer) =>
      [...channel.messages.values()].filter(({ privateTo }) => !privateTo || privateTo === viewer?.id),
    current: (message) => channelOf(message).messages.get(message.id),
    commands: (guild) => registeredCommands(world, guild?.id),
    offeredCommands: (user, channel) => offeredCommands(world, user, channel),
    notifications: world.notifications,
    requests: api.requests,
    requestCount: () => api.requestCount,
    violations: api.violations,
  };
}
