import type { APIInteraction } from 'discord-api-types/v10';
import {
  Client,
  DiscordjsErrorCodes,
  Events,
  GatewayCloseCodes as Close,
  GatewayDispatchEvents as Dispatch,
  GatewayOpcodes,
  Options,
  SimpleShardingStrategy,
  type WebSocketOptions,
} from 'discord.js';
import { codeOf, Problem } from '../problem.js';
import type { Input, Liveness, Log, Meter, Outage } from '../runtime/ports.js';
import type { Clock } from '../runtime/system.js';
import type { Place } from '../sessions/session.js';
import { SECOND_MS } from '../time.js';
import { refusedToken, TransientProblem } from './application.js';
import type { IdentifyBudget } from './identify-budget.js';
import { inputOf, madeAtMs } from './inputs.js';
import { ShardLiveness } from './liveness.js';
import { NO_RETRIES, type RestOptions } from './rest.js';

/** discord.js would try for ever to reach a gateway that a firewall blocks. */
const SHARD_START_TIMEOUT_MS = 30 * SECOND_MS;
/** The WebSocket code for a connection that broke, as opposed to one that either side closed. */
const ABNORMAL_CLOSURE = 1006;

type Manager = Parameters<NonNullable<WebSocketOptions['buildStrategy']>>[0];

export interface GatewayDeps {
  token: string;
  botId: string;
  rest: RestOptions;
  shardCount: number;
  budget: IdentifyBudget;
  clock: Pick<Clock, 'now'>;
  log: Log;
  meter?: Meter;
  onInput(input: Input): void;
  /** Called before `heardAtMs` passes the outage, and before any click that was made during or after it. */
  onOutage(outage: Outage): void;
  onFatal(problem: Problem): void;
}

function fatalClose(code: Close): Problem {
  if (code === Close.AuthenticationFailed) return refusedToken();
  const isSharding = code === Close.InvalidShard || code === Close.ShardingRequired;
  const fix = isSharding ? 'raise or remove SHARD_COUNT and restart' : 'upgrade Skunk Alley';
  return new Problem(`Discord closed the connection for good (code ${code}): ${fix}.`);
}

function loginProblem(error: unknown): Problem {
  if (codeOf(error) === DiscordjsErrorCodes.TokenInvalid) return refusedToken();
  return new TransientProblem('Discord did not give the address of its gateway', 'try again');
}

/** By default one failed connection fails the login, although the shard itself goes on trying. */
class PatientStrategy extends SimpleShardingStrategy {
  override connect(): Promise<void> {
    return super.connect().catch(() => {});
  }
}

/** Receives inputs through discord.js's `Client`, which opens, resumes and replaces the sockets. */
export class Gateway implements Liveness {
  private readonly shards: { liveness: ShardLiveness; replayed: APIInteraction[] }[];
  private client?: Client;
  private manager?: Manager;
  private starting?: { timer: NodeJS.Timeout; resolve(): void; reject(problem: Problem): void };
  private isClosed = false;

  constructor(private readonly deps: GatewayDeps) {
    this.shards = Array.from({ length: deps.shardCount }, (_, shard) => ({
      liveness: new ShardLiveness(deps.clock, (gap) => deps.onOutage({ ...gap, shard })),
      replayed: [],
    }));
  }

  get isUp(): boolean {
    return this.shards.every(({ liveness }) => liveness.isUp);
  }

  /** Resolves once every shard is up. After a `TransientProblem` it can be called again. */
  connect(): Promise<void> {
    const client = (this.client = this.createClient());
    return new Promise<void>((resolve, reject) => {
      const blocked =
        'Discord’s gateway does not answer: check that the network allows WebSocket connections without a proxy.';
      const timer = setTimeout(() => reject(new Problem(blocked)), SHARD_START_TIMEOUT_MS).unref();
      this.starting = { timer, resolve, reject };
      client.login(this.deps.token).catch((error: unknown) => reject(loginProblem(error)));
    }).finally(() => {
      clearTimeout(this.starting?.timer);
      this.starting = undefined;
    });
  }

  async close(): Promise<void> {
    this.isClosed = true;
    for (const { liveness } of this.shards) liveness.noteDown();
    await this.client?.destroy();
  }

  heardAtMs(place?: Place): number {
    const carriers = this.shards.filter((_, id) => !place || this.carries(id, place));
    return Math.min(...carriers.map(({ liveness }) => liveness.heardAtMs));
  }

  async ask(): Promise<void> {
    await Promise.all(this.shards.map(({ liveness }, id) => liveness.ask(() => void this.sendHeartbeat(id))));
  }

  /** Discord does not document which shard carries a server that lacks the bot, so assume that any may. */
  carries(shard: number, { guildId, botCanWrite }: Place): boolean {
    const { shardCount } = this.deps;
    if (guildId === null || shardCount === 1) return shard === 0;
    return !botCanWrite || Number((BigInt(guildId) >> 22n) % BigInt(shardCount)) === shard;
  }

  private createClient(): Client {
    const { rest, shardCount, budget, log } = this.deps;
    // With one shard discord.js reads this variable itself, and fails on our value "auto".
    delete process.env.SHARD_COUNT;
    const client = new Client({
      intents: [],
      shards: [...this.shards.keys()],
      shardCount,
      rest: { ...NO_RETRIES, ...rest },
      makeCache: Options.cacheWithLimits({ MessageManager: 0, UserManager: 0, GuildMemberManager: 0 }),
      ws: { buildIdentifyThrottler: () => budget, buildStrategy: (manager) => this.watch(manager) },
    });
    client.ws.on(Dispatch.InteractionCreate, (sent: APIInteraction, id) => this.onInteraction(sent, id));
    client.ws.on(Dispatch.Ready, (_, id) => this.onUp(id, 'new'));
    client.ws.on(Dispatch.Resumed, (_, id) => this.onUp(id, 'resumed'));
    client.on(Events.ShardReconnecting, (id) => this.onDown(id));
    client.on(Events.ShardDisconnect, ({ code }, id) => {
      this.shards[id]?.liveness.noteDown();
      this.starting?.reject(fatalClose(code));
      this.deps.onFatal(fatalClose(code));
    });
    client.on(Events.ShardError, (error, shard) =>
      log.debug({ shard, error }, 'A gateway connection failed'),
    );
    client.on(Events.Error, (error) => log.error({ error }, 'discord.js failed to handle an event'));
    return client;
  }

  /** Only the manager reports heartbeats and close codes, and `buildStrategy` is the public way to get it. */
  private watch(manager: Manager): SimpleShardingStrategy {
    this.manager = manager;
    manager.on('heartbeat', ({ shardId, latency }: { shardId: number; latency: number }) => {
      // discord.js emits an acknowledgement ahead of the clicks that arrived just before it.
      setImmediate(() => this.shards[shardId]?.liveness.noteAck(latency));
    });
    manager.on('closed', ({ shardId, code }: { shardId: number; code: number }) => {
      if (code === ABNORMAL_CLOSURE) this.deps.budget.noteNetworkCut(shardId);
    });
    return new PatientStrategy(manager);
  }

  private async sendHeartbeat(shard: number): Promise<void> {
    try {
      const session = await this.manager?.options.retrieveSessionInfo(shard);
      await this.manager?.send(shard, { op: GatewayOpcodes.Heartbeat, d: session?.sequence ?? null });
    } catch (error) {
      this.deps.log.debug({ shard, error }, 'A heartbeat could not be sent');
    }
  }

  private onUp(id: number, session: 'resumed' | 'new'): void {
    const shard = this.shards[id];
    if (!shard || this.isClosed) return;
    shard.liveness.noteUp(session);
    this.starting?.timer.refresh();
    if (this.isUp) {
      this.deps.log.info({}, 'Connected and ready to play');
      this.starting?.resolve();
    }
    for (const sent of shard.replayed.splice(0)) this.onInteraction(sent, id);
  }

  private onDown(id: number): void {
    if (this.isUp)
      this.deps.log.info({}, 'Disconnected: nobody who is cut off will be timed out while reconnecting');
    this.shards[id]?.liveness.noteDown();
  }

  private onInteraction(sent: APIInteraction, id: number): void {
    const { botId, meter, log } = this.deps;
    const shard = this.shards[id];
    if (!shard || this.isClosed) return;
    // Clicks that a resume replays wait for its end, so that the outage is credited before they are judged.
    if (!shard.liveness.isUp) return void shard.replayed.push(sent);
    try {
      shard.liveness.noteEvent(madeAtMs(sent.id));
      const input = inputOf(sent, botId);
      if (!input) return;
      meter?.input(input.kind);
      this.deps.onInput(input);
    } catch (error) {
      log.error({ error }, 'An interaction could not be read');
    }
  }
}
