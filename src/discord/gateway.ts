import { SimpleIdentifyThrottler } from '@discordjs/ws';
import {
  type APIGatewayBotInfo,
  type APIInteraction,
  GatewayCloseCodes as Close,
} from 'discord-api-types/v10';
import { Problem } from '../problem.js';
import type { Liveness, Input, Log, Meter, Outage } from '../runtime/ports.js';
import type { Clock } from '../runtime/system.js';
import type { Place } from '../sessions/session.js';
import { SECOND_MS } from '../time.js';
import { inputOf } from './inputs.js';
import { refusedToken } from './setup-calls.js';
import { Shard } from './shard.js';

/** A gateway that a firewall blocks would otherwise be tried for ever. */
const LONGEST_SHARD_START_MS = 30 * SECOND_MS;
/** With the watchdog's own, that is under half of the 120 events a minute that Discord allows. */
const ASK_EVERY_MS = 2 * SECOND_MS;

const RESHARD = 'raise or remove SHARD_COUNT and restart';
const UPGRADE = 'upgrade Skunk Alley';
const FIXES: Record<number, string> = {
  [Close.InvalidShard]: RESHARD,
  [Close.ShardingRequired]: RESHARD,
  [Close.InvalidAPIVersion]: UPGRADE,
  [Close.InvalidIntents]: UPGRADE,
  [Close.DisallowedIntents]: UPGRADE,
};

export interface GatewayNeeds {
  token: string;
  botId: string;
  gateway: APIGatewayBotInfo;
  shardCount: number;
  clock: Pick<Clock, 'now'>;
  log: Log;
  meter?: Meter;
  waitToReconnect(lostInARow: number): Promise<void>;
  onFatal(problem: Problem): void;
}

export interface Listener {
  onInput(input: Input): void;
  /** Comes before `heardAtMs` passes the outage, and before any click that was made during or after it. */
  onOutage(outage: Outage): void;
}

/** Null where reconnecting can help. */
function closeProblem(code: Close): Problem | null {
  if (code === Close.AuthenticationFailed) return refusedToken();
  const fix = FIXES[code];
  return fix ? new Problem(`Discord closed the connection for good (code ${code}): ${fix}.`) : null;
}

function silentGateway(): Problem {
  return new Problem(
    'Discord’s gateway does not answer: check that the network allows WebSocket connections without a proxy.',
  );
}

/** All the shards, as one source of inputs. */
export class Gateway implements Liveness {
  private readonly createdAtMs: number;
  private shards: Shard[] = [];
  private asked = { atMs: Number.NEGATIVE_INFINITY, answered: Promise.resolve() };
  private wasUp = false;

  constructor(private readonly needs: GatewayNeeds) {
    this.createdAtMs = needs.clock.now();
  }

  get isUp(): boolean {
    return this.shards.length > 0 && this.shards.every((shard) => shard.isUp);
  }

  /** Resolves once every shard is up. */
  connect(listener: Listener): Promise<void> {
    const { needs, createdAtMs } = this;
    const { gateway, shardCount } = needs;
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(silentGateway()), LONGEST_SHARD_START_MS).unref();
      const shardNeeds = {
        ...needs,
        createdAtMs,
        throttler: new SimpleIdentifyThrottler(gateway.session_start_limit.max_concurrency),
        onInteraction: (sent: APIInteraction) => this.receive(sent, listener),
        onOutage: (outage: Outage) => listener.onOutage(outage),
        onChange: () => {
          timer.refresh();
          this.logChange();
          if (this.isUp) resolve();
        },
        onClosed: (code: number) => {
          const problem = closeProblem(code);
          if (!problem) return;
          void this.close();
          reject(problem);
          needs.onFatal(problem);
        },
      };
      this.shards = Array.from({ length: shardCount }, (_, id) => new Shard(id, shardNeeds));
    });
  }

  async close(): Promise<void> {
    await Promise.all(this.shards.map((shard) => shard.close()));
  }

  heardAtMs(place?: Place): number {
    const carriers = this.shards.filter((_, id) => !place || this.carries(id, place));
    return carriers.length > 0 ? Math.min(...carriers.map(({ pulse }) => pulse.heardAtMs)) : this.createdAtMs;
  }

  ask(): Promise<void> {
    const atMs = this.needs.clock.now();
    if (Math.abs(atMs - this.asked.atMs) >= ASK_EVERY_MS) {
      const answers = this.shards.map(({ pulse }) => pulse.ask());
      this.asked = { atMs, answered: Promise.all(answers).then(() => {}) };
    }
    return this.asked.answered;
  }

  /** Discord does not say which shard carries a server that lacks the bot, so any of them may. */
  carries(shard: number, { guildId, botCanWrite }: Place): boolean {
    const { shardCount } = this.needs;
    if (guildId === null || shardCount === 1) return shard === 0;
    return !botCanWrite || Number((BigInt(guildId) >> 22n) % BigInt(shardCount)) === shard;
  }

  private logChange(): void {
    const { log } = this.needs;
    if (this.isUp) log.info({}, 'Connected and ready to play');
    else if (this.wasUp)
      log.info({}, 'Disconnected: nobody who is cut off will be timed out while reconnecting');
    this.wasUp = this.isUp;
  }

  private receive(sent: APIInteraction, listener: Listener): void {
    const { botId, meter, log } = this.needs;
    try {
      const input = inputOf(sent, botId);
      if (!input) return;
      meter?.input(input.kind);
      listener.onInput(input);
    } catch (error) {
      log.error({ error }, 'An interaction could not be read');
    }
  }
}
