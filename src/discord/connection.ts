import { setTimeout as realSleep } from 'node:timers/promises';
import type { Store } from '../db/store.js';
import { type Problem, reasonOf } from '../problem.js';
import type { Discord, Liveness, Log, Meter } from '../runtime/ports.js';
import type { Clock } from '../runtime/system.js';
import { HOUR_MS, MINUTE_MS, SECOND_MS } from '../time.js';
import { createApi } from './api.js';
import {
  type Application,
  ENDPOINT_WARNING,
  fetchApplication,
  fetchGatewayInfo,
  inviteLink,
  TransientProblem,
  userInstallLink,
} from './application.js';
import { Gateway, type GatewayDeps } from './gateway.js';
import { IdentifyBudget } from './identify-budget.js';
import { ApiLiveness, combineLiveness } from './liveness.js';
import { describeChange, NotInServer, register } from './registration.js';
import { restOptions, type RestSettings, usesProxy } from './rest.js';
import { fetchDiscordTime } from './time.js';
import { backOffMs, retry, type Sleep, sleepUnlessAborted, waitInWords } from './retry.js';

const START_BACK_OFF = { firstMs: 2 * SECOND_MS, longestMs: MINUTE_MS };
const BACKGROUND_BACK_OFF = { firstMs: 15 * SECOND_MS, longestMs: HOUR_MS };
const PROXY_WARNING =
  'Requests to Discord follow the proxy settings, but the gateway’s WebSocket cannot use a proxy: it connects directly, so the network has to allow that.';

export interface ConnectionDeps {
  token: string;
  settings: RestSettings & { DISCORD_GUILD_ID?: string; SHARD_COUNT?: number };
  store: Store;
  clock: Clock;
  log: Log;
  meter?: Meter;
  /** For the playground, whose stand-in runs on this machine. */
  ignoresProxy?: boolean;
  /** Logs a line at every log level: the invite links, and what a start is waiting for. */
  announce(line: string): void;
  onFatal(problem: Problem): void;
}

type SetupDeps = ConnectionDeps & { sleep: Sleep; stopping: AbortSignal };
type Listener = Pick<GatewayDeps, 'onInput' | 'onOutage'>;

/** The rest of the bot reaches Discord only through this. */
export interface Connection {
  api: Discord;
  liveness: Liveness;
  /** Who owns the application, as markdown. */
  owner: string;
  /** Asks Discord what time it is. */
  fetchTime: () => Promise<number>;
  /** Whether every shard is connected. */
  isUp(): boolean;
  /** Resolves once every shard is connected. */
  connect(listener: Listener): Promise<void>;
  /** Stops inputs. Calls through `api` can still finish. */
  disconnect: () => Promise<void>;
}

/** For a step that the bot cannot start without: retries for as long as the problem is transient. */
function retryAtStart<Result>(step: () => Promise<Result>, deps: SetupDeps): Promise<Result> {
  const waitAfter = (error: unknown, failures: number): number | null => {
    if (!(error instanceof TransientProblem) || deps.stopping.aborted) return null;
    const waitMs = Math.max(error.retryAfterMs, backOffMs(failures, START_BACK_OFF));
    deps.announce(`${error.reason}: waiting ${waitInWords(waitMs)} to try again`);
    return waitMs;
  };
  return retry(step, waitAfter, deps.sleep);
}

/** For a step that the bot can play without. Resolves after the first try, and reports each new cause of failure. */
function retryInBackground(
  step: () => Promise<void>,
  report: (reason: string) => void,
  deps: SetupDeps,
): Promise<void> {
  return new Promise((resolve) => {
    let lastReason = '';
    const waitAfter = (error: unknown, failures: number): number | null => {
      resolve();
      if (deps.stopping.aborted) return null;
      const { reason, retryAfterMs } =
        error instanceof TransientProblem ? error : { reason: reasonOf(error), retryAfterMs: 0 };
      // Do not back off while someone is probably opening the invite link.
      const pauseMs = backOffMs(error instanceof NotInServer ? 1 : failures, BACKGROUND_BACK_OFF);
      const waitMs = Math.max(pauseMs, retryAfterMs);
      if (reason === lastReason) deps.log.debug({ waitMs }, reason);
      else report(`${reason} (trying again in ${waitInWords(waitMs)})`);
      lastReason = reason;
      return waitMs;
    };
    // It rejects only when the bot stops.
    retry(step, waitAfter, deps.sleep).then(resolve, () => {});
  });
}

function announceLinks(application: Application, deps: SetupDeps): void {
  deps.announce(`Invite ${application.name} to a server: ${inviteLink(application)}`);
  if (application.allowsUserInstall)
    deps.announce(`Or add it to your account: ${userInstallLink(application)}`);
  if (application.hasInteractionsEndpoint) deps.log.warn({}, ENDPOINT_WARNING);
}

function registerCommands(application: Application, deps: SetupDeps): Promise<void> {
  return retryInBackground(
    async () => {
      const changes = await register(application, deps.settings.DISCORD_GUILD_ID ?? null, deps.store);
      deps.log.info({}, `Commands: ${changes.map(describeChange).join(', ') || 'already up to date'}`);
    },
    (reason) => deps.announce(`The commands are waiting to be registered. ${reason}`),
    deps,
  );
}

/** Looks up the application, registers the commands, and waits until the daily budget allows a connection. */
export async function openConnection(
  given: ConnectionDeps,
  onStop: (cleanUp: () => unknown) => void,
): Promise<Connection> {
  const { token, settings, clock, log, ignoresProxy } = given;
  const rest = restOptions(ignoresProxy ? { DISCORD_API_URL: settings.DISCORD_API_URL } : settings);
  const stop = new AbortController();
  const sleep: Sleep = (delayMs) => sleepUnlessAborted(clock, delayMs, stop.signal);
  const deps = { ...given, rest, sleep, stopping: stop.signal };
  onStop(() => {
    stop.abort();
    void rest.agent?.close();
  });
  if (usesProxy(rest)) log.warn({}, PROXY_WARNING);

  const application = await retryAtStart(() => fetchApplication(token, rest), deps);
  announceLinks(application, deps);
  await registerCommands(application, deps);
  const info = await retryAtStart(() => fetchGatewayInfo(application), deps);
  const shardCount = settings.SHARD_COUNT ?? info.shards;
  const budget = new IdentifyBudget(info.session_start_limit, {
    ...deps,
    shardCount,
    fetchLimit: async () => (await fetchGatewayInfo(application)).session_start_limit,
  });
  await budget.waitToStart(stop.signal);

  let listener: Listener | undefined;
  const onOutage: Listener['onOutage'] = (outage) => listener?.onOutage(outage);
  const apiLiveness = new ApiLiveness(clock, onOutage);
  const onInput: Listener['onInput'] = (input) => {
    apiLiveness.reportSoFar();
    listener?.onInput(input);
  };
  const gateway = new Gateway({ ...deps, botId: application.botId, shardCount, budget, onInput, onOutage });
  // Calls in flight finish during a shutdown, so their short waits are not aborted.
  const api = createApi({ ...deps, applicationId: application.id, apiLiveness, sleep: realSleep });
  return {
    api,
    liveness: combineLiveness(gateway, apiLiveness, api.ping, clock),
    owner: application.owner,
    fetchTime: () => fetchDiscordTime(token, rest),
    isUp: () => gateway.isUp,
    connect(to) {
      listener = to;
      return retryAtStart(() => gateway.connect(), deps);
    },
    disconnect() {
      stop.abort();
      return gateway.close();
    },
  };
}
