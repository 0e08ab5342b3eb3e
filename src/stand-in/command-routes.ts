import { ApplicationIntegrationType, InteractionContextType } from 'discord-api-types/v10';
import {
  type CommandDefinition,
  type CommandOption,
  commandList,
  type RegisteredCommand,
} from './command-rules.js';
import { parseBody, Refusal } from './errors.js';
import type { ApiRequest, Channel, User } from './model.js';
import { allows, isInstalledIn, type World } from './world.js';

const GLOBAL = 'global';
const ENTRY_POINT = 4;
const DAY_MS = 86_400_000;
const CREATIONS_PER_DAY = 200;
const { GuildInstall, UserInstall } = ApplicationIntegrationType;

function isEntryPoint({ type }: CommandDefinition): boolean {
  return type === ENTRY_POINT;
}

function scopeOf(world: World, applicationId: string, guildId: string | undefined): string {
  if (applicationId !== world.bot.id) throw new Refusal('unknownApplication');
  if (guildId && !world.guilds.get(guildId)?.hasBot) throw new Refusal('missingAccess');
  return guildId ?? GLOBAL;
}

export function integrationTypes(world: World): (0 | 1)[] {
  return world.options.userInstall ? [GuildInstall, UserInstall] : [GuildInstall];
}

/** Discord leaves out false flags and empty lists, so the bot must not compare commands field by field. */
function echoOptions(all: CommandOption[] = []): { options?: CommandOption[] } {
  if (all.length === 0) return {};
  return {
    options: all.map(({ required, autocomplete, choices, options, ...rest }) => ({
      name_localizations: null,
      description_localizations: null,
      ...rest,
      ...(required && { required }),
      ...(autocomplete && { autocomplete }),
      ...(choices?.length && { choices: choices.map((it) => ({ name_localizations: null, ...it })) }),
      ...echoOptions(options),
    })),
  };
}

function echo(world: World, definition: CommandDefinition, id: string, guildId?: string): RegisteredCommand {
  const { options, contexts = null, integration_types = integrationTypes(world), ...rest } = definition;
  return {
    application_id: world.bot.id,
    version: world.nextId(),
    type: 1,
    default_member_permissions: null,
    nsfw: false,
    ...rest,
    id,
    name_localizations: rest.name_localizations ?? null,
    description_localizations: rest.description_localizations ?? null,
    ...echoOptions(options),
    ...(guildId ? { guild_id: guildId } : { dm_permission: true, contexts, integration_types }),
  };
}

function countCreations(world: World, scope: string, count: number): void {
  const nowMs = world.now();
  const today = (world.commandCreationsAtMs.get(scope) ?? []).filter((atMs) => nowMs - atMs < DAY_MS);
  if (today.length + count > CREATIONS_PER_DAY) throw new Refusal('tooManyCommands');
  world.commandCreationsAtMs.set(scope, [...today, ...Array<number>(count).fill(nowMs)]);
}

export function overwriteCommands(
  world: World,
  { body }: ApiRequest,
  applicationId: string,
  guildId?: string,
): RegisteredCommand[] {
  const scope = scopeOf(world, applicationId, guildId);
  const definitions = parseBody(commandList, body);
  if (!world.options.userInstall && definitions.some((it) => it.integration_types?.includes(UserInstall))) {
    throw new Refusal('invalidBody');
  }
  if (world.commands.get(scope)?.some(isEntryPoint) && !definitions.some(isEntryPoint)) {
    throw new Refusal('entryPointRemoved');
  }
  const ids = new Map(world.commands.get(scope)?.map(({ name, id }) => [name, id]));
  countCreations(world, scope, definitions.filter(({ name }) => !ids.has(name)).length);
  const commands = definitions.map((it) => echo(world, it, ids.get(it.name) ?? world.nextId(), guildId));
  world.commands.set(scope, commands);
  world.events.emit('commands');
  return commands;
}

/** What switching on Activities in the Developer Portal does. */
export function addEntryPoint(world: World): void {
  const launch = { type: ENTRY_POINT, name: 'launch', description: 'Launch an activity', handler: 2 };
  const added = parseBody(commandList, [launch]).map((it) => echo(world, it, world.nextId()));
  world.commands.set(GLOBAL, [...registeredCommands(world), ...added]);
}

export function listCommands(
  world: World,
  { query }: ApiRequest,
  applicationId: string,
  guildId?: string,
): unknown {
  const commands = world.commands.get(scopeOf(world, applicationId, guildId)) ?? [];
  if (query?.with_localizations === 'true') return commands;
  return JSON.parse(
    JSON.stringify(commands, (key, value: unknown) => (key.endsWith('_localizations') ? undefined : value)),
  );
}

export function registeredCommands(world: World, guildId = GLOBAL): RegisteredCommand[] {
  return world.commands.get(guildId) ?? [];
}

export function contextOf({ guild, kind }: Channel): InteractionContextType {
  if (guild) return InteractionContextType.Guild;
  return kind === 'botDm' ? InteractionContextType.BotDM : InteractionContextType.PrivateChannel;
}

/** The commands that this user's app would offer in this channel. */
export function offeredCommands(world: World, user: User, channel: Channel): RegisteredCommand[] {
  const isInstalled = (type: ApplicationIntegrationType): boolean =>
    type === GuildInstall ? isInstalledIn(channel) : user.hasApp;
  const global = registeredCommands(world).filter(
    (it) =>
      !isEntryPoint(it) &&
      (it.contexts?.includes(contextOf(channel)) ?? true) &&
      it.integration_types?.some(isInstalled),
  );
  if (!channel.guild) return global;
  const local = isInstalledIn(channel) ? registeredCommands(world, channel.guild.id) : [];
  return [...local, ...global].filter((it) =>
    allows(user.permissions, BigInt(it.default_member_permissions ?? 0)),
  );
}
