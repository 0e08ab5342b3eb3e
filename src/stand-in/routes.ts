import { channelMessage, createMessage } from './channel-routes.js';
import { integrationTypes, listCommands, overwriteCommands } from './command-routes.js';
import { answerInteraction, followUp, webhookMessage } from './interaction-routes.js';
import type { ApiRequest } from './model.js';
import { wireUser } from './wire.js';
import type { World } from './world.js';

/** Returns the response's body, or nothing for a 204. */
type Handler = (world: World, request: ApiRequest, ...parameters: string[]) => unknown;

export interface Route {
  method: string;
  pattern: RegExp;
  /** As Discord's OpenAPI file names it. */
  operation: string;
  needsBotToken: boolean;
  handle: Handler;
}

function route(method: string, template: string, operation: string, handle: Handler): Route {
  const pattern = new RegExp(`^${template.replaceAll(/:\w+/g, '([^/]+)')}$`);
  return { method, pattern, operation, needsBotToken: !template.includes(':token'), handle };
}

function gatewayInfo({ gateway: { url, shards, identifiesLeft } }: World): object {
  const limit = { total: 1000, remaining: identifiesLeft, reset_after: 86_400_000, max_concurrency: 16 };
  return { url, shards, session_start_limit: limit };
}

function application(world: World): object {
  return {
    id: world.bot.id,
    name: world.bot.displayName,
    description: '',
    icon: null,
    flags: 0,
    bot_public: true,
    bot_require_code_grant: false,
    bot: wireUser(world.bot),
    owner: wireUser(world.owner),
    team: null,
    interactions_endpoint_url: null,
    approximate_guild_count: [...world.guilds.values()].filter(({ hasBot }) => hasBot).length,
    integration_types_config: Object.fromEntries(integrationTypes(world).map((type) => [type, {}])),
  };
}

const WEBHOOK = '/webhooks/:application/:token';
const COMMANDS = '/applications/:application/commands';
const GUILD_COMMANDS = '/applications/:application/guilds/:guild/commands';

const ROUTES = [
  route('POST', '/interactions/:id/:token/callback', 'create_interaction_response', answerInteraction),
  route('PATCH', `${WEBHOOK}/messages/@original`, 'update_original_webhook_message', webhookMessage),
  route('GET', `${WEBHOOK}/messages/@original`, 'get_original_webhook_message', webhookMessage),
  route('DELETE', `${WEBHOOK}/messages/@original`, 'delete_original_webhook_message', webhookMessage),
  route('PATCH', `${WEBHOOK}/messages/:id`, 'update_webhook_message', webhookMessage),
  route('GET', `${WEBHOOK}/messages/:id`, 'get_webhook_message', webhookMessage),
  route('DELETE', `${WEBHOOK}/messages/:id`, 'delete_webhook_message', webhookMessage),
  route('POST', WEBHOOK, 'execute_webhook', followUp),
  route('POST', '/channels/:channel/messages', 'create_message', createMessage),
  route('PATCH', '/channels/:channel/messages/:id', 'update_message', channelMessage),
  route('GET', '/channels/:channel/messages/:id', 'get_message', channelMessage),
  route('DELETE', '/channels/:channel/messages/:id', 'delete_message', channelMessage),
  route('GET', COMMANDS, 'list_application_commands', listCommands),
  route('PUT', COMMANDS, 'bulk_set_application_commands', overwriteCommands),
  route('GET', GUILD_COMMANDS, 'list_guild_application_commands', listCommands),
  route('PUT', GUILD_COMMANDS, 'bulk_set_guild_application_commands', overwriteCommands),
  route('GET', '/applications/@me', 'get_my_application', application),
  route('GET', '/oauth2/applications/@me', 'get_my_oauth2_application', application),
  route('GET', '/users/@me', 'get_my_user', (world) => wireUser(world.bot)),
  route('GET', '/gateway/bot', 'get_bot_gateway', gatewayInfo),
];

export function findRoute({ method, path }: ApiRequest): { route: Route; parameters: string[] } | undefined {
  const decoded = path.replaceAll('%40', '@');
  for (const route of ROUTES) {
    const match = route.method === method && route.pattern.exec(decoded);
    if (match) return { route, parameters: match.slice(1) };
  }
  return undefined;
}

export function operationOf(request: ApiRequest): string {
  return findRoute(request)?.route.operation ?? 'unknown';
}
