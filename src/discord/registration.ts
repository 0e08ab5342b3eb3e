import { DiscordAPIError, RequestMethod, type RouteLike } from '@discordjs/rest';
import {
  type APIApplicationCommand,
  ApplicationCommandType,
  RESTJSONErrorCodes,
  Routes,
} from 'discord-api-types/v10';
import { COMMANDS } from '../commands/index.js';
import type { Store } from '../db/store.js';
import { Problem } from '../problem.js';
import { type Application, inviteLink, setupProblem } from './application.js';
import { areAlike, type Definition, definitionsOf, type Reach } from './definitions.js';
import { isCode } from './failures.js';

const ENTRY_POINT_FIELDS = [
  'id',
  'type',
  'handler',
  'name',
  'name_localizations',
  'description',
  'description_localizations',
  'default_member_permissions',
  'contexts',
  'integration_types',
  'nsfw',
] as const;

/** The bot has not been invited to the server that DISCORD_GUILD_ID names. */
export class NotInServer extends Problem {}

/** One list of commands at Discord that differs from what it should be. */
export interface Change {
  /** Null for the global list. */
  guildId: string | null;
  /** Null empties the list. */
  reach: Reach | null;
  /** Discord adds one to an application with Activities, and refuses a list that leaves it out. */
  entryPoints: object[];
}

type Wanted = Omit<Change, 'entryPoints'>;

function routeOf({ id }: Application, guildId: string | null): RouteLike {
  return guildId ? Routes.applicationGuildCommands(id, guildId) : Routes.applicationCommands(id);
}

const definitions: Partial<Record<Reach, Definition[]>> = {};

/** Made once, since it reads every language. */
export function definitionsFor(reach: Reach | null): Definition[] {
  return reach ? (definitions[reach] ??= definitionsOf(COMMANDS, reach)) : [];
}

function problemOf(error: unknown, application: Application, guildId: string | null): Problem {
  if (guildId && isCode(error, RESTJSONErrorCodes.MissingAccess, RESTJSONErrorCodes.UnknownGuild)) {
    return new NotInServer(
      `The bot has not joined server ${guildId}, which DISCORD_GUILD_ID names: invite it with ${inviteLink(application)}`,
    );
  }
  if (error instanceof DiscordAPIError && error.status !== 401) {
    return new Problem(
      `Discord refused the commands (code ${error.code}): upgrade Skunk Alley, or try again tomorrow.`,
    );
  }
  return setupProblem(error, application.rest);
}

function isEntryPoint({ type }: APIApplicationCommand): boolean {
  return type === ApplicationCommandType.PrimaryEntryPoint;
}

function resendable(command: APIApplicationCommand): object {
  return Object.fromEntries(ENTRY_POINT_FIELDS.map((field) => [field, command[field]]));
}

/** Null if the list is as it should be. */
async function changeFor(application: Application, { guildId, reach }: Wanted): Promise<Change | null> {
  try {
    const listed = (await application.call({
      method: RequestMethod.Get,
      fullRoute: routeOf(application, guildId),
      query: new URLSearchParams('with_localizations=true'),
    })) as APIApplicationCommand[];
    const theirs = listed.filter((command) => !isEntryPoint(command)) as Definition[];
    if (areAlike(definitionsFor(reach), theirs, reach ?? 'oneServer')) return null;
    return { guildId, reach, entryPoints: listed.filter(isEntryPoint).map(resendable) };
  } catch (error) {
    const problem = problemOf(error, application, guildId);
    // A server that the bot has left has no commands to remove.
    if (problem instanceof NotInServer && reach === null) return null;
    throw problem;
  }
}

/** What has to change for the commands to be listed in `guildId`, or globally, and nowhere else. */
export async function pendingChanges(
  application: Application,
  guildId: string | null,
  formerGuildId: string | null,
): Promise<Change[]> {
  const globalReach = application.allowsUserInstall ? 'anywhere' : 'servers';
  const others = [...new Set([null, formerGuildId])].filter((other) => other !== guildId);
  const wanted: Wanted[] = [
    { guildId, reach: guildId ? 'oneServer' : globalReach },
    ...others.map((other) => ({ guildId: other, reach: null })),
  ];
  const changes: Change[] = [];
  for (const list of wanted) {
    const change = await changeFor(application, list);
    if (change) changes.push(change);
  }
  return changes;
}

async function apply(application: Application, change: Change): Promise<void> {
  try {
    const body = [...definitionsFor(change.reach), ...change.entryPoints];
    await application.call({
      method: RequestMethod.Put,
      fullRoute: routeOf(application, change.guildId),
      body,
    });
  } catch (error) {
    const refusesUserInstall =
      change.reach === 'anywhere' && isCode(error, RESTJSONErrorCodes.InvalidFormBodyOrContentType);
    if (!refusesUserInstall) throw problemOf(error, application, change.guildId);
    await apply(application, { ...change, reach: 'servers' });
  }
}

export async function register(
  application: Application,
  guildId: string | null,
  store: Store,
): Promise<Change[]> {
  const changes = await pendingChanges(application, guildId, store.commandGuild());
  // Empty the old lists, store the new scope, then fill its list: a crash in between leaves no list untracked.
  for (const change of changes) if (!change.reach) await apply(application, change);
  if (store.commandGuild() !== guildId) store.setCommandGuild(guildId);
  for (const change of changes) if (change.reach) await apply(application, change);
  return changes;
}

export function describeChange({ guildId, reach }: Change): string {
  const where = guildId ? `in server ${guildId}` : 'globally';
  return reach ? `register ${COMMANDS.length} commands ${where}` : `remove the commands listed ${where}`;
}
