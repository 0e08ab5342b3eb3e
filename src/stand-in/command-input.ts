import { ApplicationCommandOptionType as OptionType } from 'discord-api-types/v10';
import { offeredCommands } from './command-routes.js';
import { type CommandOption, isSubcommand } from './command-rules.js';
import { ImpossibleAction } from './errors.js';
import type { Channel, User } from './model.js';
import { CHANNEL_TYPES, wireChannel, wireMember, wireUser } from './wire.js';
import type { World } from './world.js';

/** A user or channel option takes the object or its id. */
export type OptionValues = Readonly<Record<string, string | number | boolean | User | Channel | undefined>>;

export interface CommandInput {
  user: User;
  channel: Channel;
  /** The command with its subcommand, as in `game board`. */
  name: string;
  values: OptionValues;
  /** The option being autocompleted. */
  focused?: string;
}

export function resolveUsers(world: World, channel: Channel, ids: readonly string[]): object {
  const users = ids.map((id) => {
    const user = world.users.get(id);
    if (!user) throw new ImpossibleAction(`There is no user with the id ${id}.`);
    return user;
  });
  const byId = (wire: (user: User) => object): object =>
    Object.fromEntries(users.map((it) => [it.id, wire(it)]));
  return { users: byId(wireUser), ...(channel.guild && { members: byId(wireMember) }) };
}

function resolveChannel({ user, channel: here }: CommandInput, option: CommandOption, id: unknown): object {
  const channel = here.guild?.channels.find((it) => it.id === id && !it.deleted);
  if (!channel || !(option.channel_types?.includes(CHANNEL_TYPES[channel.kind]) ?? true)) {
    throw new ImpossibleAction(`The option ${option.name} does not offer that channel.`);
  }
  const permissions = {
    permissions: String(user.permissions),
    ...(channel.guild?.hasBot && { app_permissions: String(channel.appPermissions) }),
  };
  return { ...wireChannel(channel), ...permissions };
}

/** Why the option does not accept this value, if it does not. */
function unmetNeed(option: CommandOption, value: string | number | boolean): string | undefined {
  const {
    type,
    choices,
    min_value = -Infinity,
    max_value = Infinity,
    min_length = 1,
    max_length = 6000,
  } = option;
  if (choices && !choices.some((choice) => choice.value === value)) {
    return `one of ${choices.map((choice) => choice.value).join(', ')}`;
  }
  if (type === OptionType.Boolean) return typeof value === 'boolean' ? undefined : 'true or false';
  if (type === OptionType.Integer || type === OptionType.Number) {
    if (typeof value !== 'number' || !Number.isFinite(value)) return 'a number';
    if (type === OptionType.Integer && !Number.isInteger(value)) return 'a whole number';
    if (value < min_value) return `at least ${min_value}`;
    return value > max_value ? `at most ${max_value}` : undefined;
  }
  const fits = typeof value === 'string' && value.length >= min_length && value.length <= max_length;
  return fits ? undefined : `text of ${min_length} to ${max_length} characters`;
}

interface GivenOption {
  name: string;
  type: OptionType;
  value?: string | number | boolean;
  focused?: boolean;
  options?: GivenOption[];
}

function givenOptions(
  defined: readonly CommandOption[],
  { name, values, focused }: CommandInput,
): GivenOption[] {
  const missing = defined.find((it) => it.required && values[it.name] === undefined);
  if (missing && !focused) throw new ImpossibleAction(`/${name} needs the option ${missing.name}.`);
  if (focused && !defined.some((it) => it.name === focused && it.autocomplete)) {
    throw new ImpossibleAction(`/${name} does not autocomplete ${focused}.`);
  }
  return Object.entries(focused ? { ...values, [focused]: values[focused] ?? '' } : values).flatMap(
    ([key, given]): GivenOption[] => {
      if (given === undefined) return [];
      const option = defined.find((it) => it.name === key);
      if (!option) throw new ImpossibleAction(`/${name} has no option ${key}.`);
      const value = typeof given === 'object' ? given.id : given;
      if (key === focused) return [{ name: key, type: option.type, value: String(value), focused: true }];
      const need = unmetNeed(option, value);
      if (need) throw new ImpossibleAction(`The option ${key} must be ${need}.`);
      return [{ name: key, type: option.type, value }];
    },
  );
}

/** Builds a command interaction's `data`, refusing what Discord's app would not send. */
export function commandData(world: World, input: CommandInput): object {
  const [commandName, ...subcommandNames] = input.name.split(' ');
  const command = offeredCommands(world, input.user, input.channel).find((it) => it.name === commandName);
  if (!command) throw new ImpossibleAction(`There is no command /${commandName} here.`);

  let defined = command.options ?? [];
  const path = subcommandNames.map((name) => {
    const subcommand = defined.find((it) => it.name === name && isSubcommand(it));
    if (!subcommand) throw new ImpossibleAction(`There is no command /${input.name} here.`);
    defined = subcommand.options ?? [];
    return { name, type: subcommand.type };
  });
  if (defined.some(isSubcommand)) throw new ImpossibleAction(`/${input.name} needs a subcommand.`);

  const given = givenOptions(defined, input);
  const options = path.reduceRight<GivenOption[]>((inner, step) => [{ ...step, options: inner }], given);
  const userIds = given.filter(({ type }) => type === OptionType.User).map(({ value }) => String(value));
  const channels = given.flatMap(({ name, value }) => {
    const option = defined.find((it) => it.name === name && it.type === OptionType.Channel);
    return option ? [[String(value), resolveChannel(input, option, value)] as const] : [];
  });
  const resolved = {
    ...(userIds.length > 0 && resolveUsers(world, input.channel, userIds)),
    ...(channels.length > 0 && { channels: Object.fromEntries(channels) }),
  };
  return {
    id: command.id,
    name: command.name,
    type: command.type,
    ...(command.guild_id && { guild_id: command.guild_id }),
    ...(options.length > 0 && { options }),
    ...(Object.keys(resolved).length > 0 && { resolved }),
  };
}
