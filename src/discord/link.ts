import { setMaxListeners } from 'node:events';
import type { Store } from '../db/store.js';
import type { Emojis } from '../games/view.js';
import type { Problem } from '../problem.js';
import type { Discord, Liveness, Log, Meter } from '../runtime/ports.js';
import type { Clock } from '../runtime/system.js';
import { createApi } from './api.js';
import {
  type Application,
  ENDPOINT_WARNING,
  fetchApplication,
  inviteLink,
  userInstallLink,
} from './application.js';
import { type Chore, keepTrying } from './chores.js';
import { ConnectionBudget, fetchGateway } from './connection-budget.js';
import { gameEmojis, provideEmojis } from './emojis.js';
import { Gateway, type Listener } from './gateway.js';
import { describeChange, register } from './registration.js';
import { restOptions, type RestSettings, usesProxy } from './rest.js';
import { outwait } from './setup-calls.js';
import { fetchDiscordTime } from './time.js';

const PROXY_WARNING =
  'Requests to Discord follow the proxy settings, but the gateway’s WebSocket cannot use a proxy: it connects directly, so the network has to allow that.';

export interface LinkNeeds {
  token: string;
  settings: RestSettings & { DISCORD_GUILD_ID?: string; SHARD_COUNT?: number; PICTURES: boolean };
  store: Store;
  clock: Clock;
  log: Log;
  meter?: Meter;
  /** The playground's stand-in is on this machine, so it is never reached through a proxy. */
  ignoresProxy?: boolean;
  /** Shows what is wanted at any log level: the invite links, and what a start is waiting for. */
  announce(line: string): void;
  onFatal(problem: Problem): void;
}

/** All that the rest of the bot has of Discord. */
export interface Link {
  api: Discord;
  liveness: Liveness;
  /** Empty until `uploadEmojis` fills it. */
  emojis: Emojis;
  /** Who owns the application, as markdown. */
  owner: string;
  /** Asks Discord what time it is. */
  fetchTime: () => Promise<number>;
  /** Whether clicks can arrive from everywhere. */
  isUp(): boolean;
  /** Resolves once they can. */
  connect(listener: Listener): Promise<void>;
  /** Never rejects. Resolves after the first try, and goes on trying by itself. */
  uploadEmojis(): Promise<void>;
  /** Stops inputs. Calls through `api` can still finish. */
  disconnect: () => Promise<void>;
}

function introduce(application: Application, needs: LinkNeeds): void {
  needs.announce(`Invite ${application.name} to a server: ${inviteLink(application)}`);
  if (application.allowsUserInstall)
    needs.announce(`Or add it to your account: ${userInstallLink(application)}`);
  if (application.hasInteractionsEndpoint) needs.log.warn({}, ENDPOINT_WARNING);
}

function registering(application: Application, needs: LinkNeeds): Chore {
  return {
    async attempt() {
      const changes = await register(application, needs.settings.DISCORD_GUILD_ID ?? null, needs.store);
      needs.log.info({}, `Commands: ${changes.map(describeChange).join(', ') || 'already up to date'}`);
    },
    report: (trouble) => needs.announce(`The commands are waiting to be registered. ${trouble}`),
  };
}

function uploading(
  application: Application,
  emojis: Map<string, string>,
  { settings, log }: LinkNeeds,
): Chore {
  return {
    attempt: () => provideEmojis(application, settings.PICTURES ? gameEmojis() : [], emojis),
    report: (trouble) => log.warn({}, `Boards will do without the bot’s own emojis for now. ${trouble}`),
  };
}

/** Learns whose token this is, registers the commands, and waits until the bot may connect. */
export async function openLink(given: LinkNeeds, onStop: (undo: () => unknown) => void): Promise<Link> {
  const { token, settings, log, ignoresProxy } = given;
  const rest = restOptions(ignoresProxy ? { DISCORD_API_URL: settings.DISCORD_API_URL } : settings);
  const stopping = new AbortController();
  // Every shard may be waiting on it.
  setMaxListeners(0, stopping.signal);
  const needs = { ...given, rest, signal: stopping.signal };
  onStop(() => {
    stopping.abort();
    void rest.agent?.close();
  });
  if (usesProxy(rest)) log.warn({}, PROXY_WARNING);

  const application = await outwait(() => fetchApplication(token, rest, needs.signal), needs);
  introduce(application, needs);
  await keepTrying(registering(application, needs), needs);
  const info = await outwait(() => fetchGateway(application), needs);
  const shardCount = settings.SHARD_COUNT ?? info.shards;
  const budget = new ConnectionBudget(info.session_start_limit, { ...needs, application, shardCount });
  await budget.waitToStart();

  const { id: applicationId, botId, owner } = application;
  const waitToReconnect = (lostInARow: number): Promise<void> => budget.waitToReconnect(lostInARow);
  const gateway = new Gateway({ ...needs, botId, gateway: info, shardCount, waitToReconnect });
  const emojis = new Map<string, string>();
  return {
    api: createApi({ ...needs, applicationId }),
    liveness: gateway,
    emojis,
    owner,
    fetchTime: () => fetchDiscordTime(token, rest),
    isUp: () => gateway.isUp,
    connect: (listener) => gateway.connect(listener),
    uploadEmojis: () => keepTrying(uploading(application, emojis, needs), needs),
    disconnect() {
      stopping.abort();
      return gateway.close();
    },
  };
}
