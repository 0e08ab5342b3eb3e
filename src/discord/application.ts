import { setTimeout as sleep } from 'node:timers/promises';
import {
  DefaultRestOptions,
  DiscordAPIError,
  type InternalRequest,
  RateLimitError,
  RequestMethod,
} from '@discordjs/rest';
import {
  type APIApplication,
  type APIGatewayBotInfo,
  ApplicationIntegrationType,
  Routes,
} from 'discord-api-types/v10';
import { Problem } from '../problem.js';
import { escapeMarkdown } from '../text/markdown.js';
import { SECOND_MS } from '../time.js';
import { isTimeout, rateLimitMs, summaryOf } from './failures.js';
import { WANTED_PERMISSIONS } from './permissions.js';
import { createRest, type RestOptions, send, usesProxy } from './rest.js';
import { backOffMs, retry, waitInWords } from './retry.js';

const QUICK_RETRIES = { most: 3, firstMs: 500, longestMs: 3 * SECOND_MS };
/** Unlike a refused connection or an unknown host, these network errors do not suggest a wrong setting. */
const TRANSIENT_CODES = [
  'EAI_AGAIN',
  'ECONNRESET',
  'EHOSTUNREACH',
  'ENETUNREACH',
  'EPIPE',
  'ETIMEDOUT',
  'UND_ERR_CONNECT_TIMEOUT',
  'UND_ERR_SOCKET',
];

export const ENDPOINT_WARNING =
  'Discord sends every command to the Interactions Endpoint URL instead of here: clear it under General Information in the Developer Portal.';

export interface Application {
  id: string;
  /** The same as `id`, except in the oldest applications. */
  botId: string;
  name: string;
  /** Who owns it, as markdown. Empty if Discord does not say. */
  owner: string;
  allowsUserInstall: boolean;
  hasInteractionsEndpoint: boolean;
  rest: RestOptions;
  /** Sends a set-up request with the bot's token, and retries it for a few seconds. */
  call: (request: InternalRequest) => Promise<unknown>;
}

/** A problem that should go away by itself, so that a starting bot waits instead of exiting. */
export class TransientProblem extends Problem {
  constructor(
    readonly reason: string,
    advice: string,
    readonly retryAfterMs = 0,
  ) {
    super(`${reason}: ${advice}.`);
  }
}

export function refusedToken(): Problem {
  return new Problem(
    'Discord refused DISCORD_TOKEN: use Reset Token on the Bot page of the Developer Portal, and paste the new one.',
  );
}

/** Explains a failed set-up request to the operator. */
export function setupProblem(error: unknown, options: RestOptions): Problem {
  const { api = DefaultRestOptions.api } = options;
  const { status = 0, code = '' } = summaryOf(error);
  if (status === 401) return refusedToken();
  if (error instanceof RateLimitError) {
    const waitMs = rateLimitMs(error);
    const reason =
      'Discord is limiting requests from this address, which a shared host’s other bots can cause';
    return new TransientProblem(reason, `try again in ${waitInWords(waitMs)}`, waitMs);
  }
  if (error instanceof DiscordAPIError && typeof error.code === 'number' && error.code !== 0)
    return new Problem(
      `Discord refused a request (code ${error.code}): upgrade Skunk Alley, or try again later.`,
    );
  const reason = `Cannot reach Discord at ${new URL(api).host} (${status ? `HTTP ${status}` : code})`;
  const direct = api === DefaultRestOptions.api ? 'the internet connection' : 'DISCORD_API_URL';
  const advice = `check ${usesProxy(options) ? 'the proxy' : direct} and try again`;
  const isTransient = status >= 500 || TRANSIENT_CODES.includes(code);
  return isTransient ? new TransientProblem(reason, advice) : new Problem(`${reason}: ${advice}.`);
}

function quickRetryMs(error: unknown, failures: number): number | null {
  if (failures > QUICK_RETRIES.most || isTimeout(error) || error instanceof DiscordAPIError) return null;
  const limitMs = error instanceof RateLimitError ? rateLimitMs(error) : 0;
  return limitMs > QUICK_RETRIES.longestMs ? null : Math.max(limitMs, backOffMs(failures, QUICK_RETRIES));
}

function ownerOf({ team, owner }: APIApplication): string {
  const user = team ? team.members.find((member) => member.user.id === team.owner_user_id)?.user : owner;
  return user ? `<@${user.id}> (${escapeMarkdown(user.username)})` : '';
}

/** Asks Discord whose token this is, which is why no other setting is needed. */
export async function fetchApplication(token: string, rest: RestOptions): Promise<Application> {
  const client = createRest(rest);
  const call: Application['call'] = (request) =>
    retry(() => send(client.setToken(token), request), quickRetryMs, sleep);
  const found = (await call({ method: RequestMethod.Get, fullRoute: Routes.currentApplication() }).catch(
    (error: unknown) => {
      throw setupProblem(error, rest);
    },
  )) as APIApplication;
  if (typeof found.id !== 'string') throw setupProblem(new TypeError('Not an application'), rest);
  return {
    id: found.id,
    botId: found.bot?.id ?? found.id,
    name: found.name,
    owner: ownerOf(found),
    allowsUserInstall: ApplicationIntegrationType.UserInstall in (found.integration_types_config ?? {}),
    hasInteractionsEndpoint: Boolean(found.interactions_endpoint_url),
    rest,
    call,
  };
}

/** The recommended number of shards, and how many new sessions Discord still allows today. */
export async function fetchGatewayInfo({ call, rest }: Application): Promise<APIGatewayBotInfo> {
  try {
    return (await call({ method: RequestMethod.Get, fullRoute: Routes.gatewayBot() })) as APIGatewayBotInfo;
  } catch (error) {
    throw setupProblem(error, rest);
  }
}

export function inviteLink({ id }: Application): string {
  return `https://discord.com/oauth2/authorize?client_id=${id}&scope=bot+applications.commands&permissions=${WANTED_PERMISSIONS}`;
}

export function userInstallLink({ id }: Application): string {
  return `https://discord.com/oauth2/authorize?client_id=${id}&scope=applications.commands&integration_type=1`;
}
