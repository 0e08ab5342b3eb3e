import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import {
  GatewayCloseCodes as Close,
  GatewayIntentBits as Intent,
  GatewayOpcodes as Op,
} from 'discord-api-types/v10';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import type { Channel, Guild } from './model.js';
import { wireChannel, wireGuild, wireUser } from './wire.js';
import type { World } from './world.js';

export interface GatewayOptions {
  /** The count that `GET /gateway/bot` recommends. */
  shards?: number;
  /** Extra servers that READY lists and that never become available. */
  unavailableGuilds?: number;
  heartbeatIntervalMs?: number;
}

export interface Identify {
  intents: number;
  /** Its id, then the count. */
  shard: [number, number];
}

interface Session extends Identify {
  id: string;
  socket: WebSocket | null;
  sequence: number;
  /** The newest frames, kept for a resume; the last has `sequence`. */
  recent: string[];
}

const REPLAYABLE_FRAMES = 2000;
const GUILDS_PER_SHARD = 2500;
const FIRST_UNAVAILABLE_ID = 300_000_000_000_000_000n;
const PRIVILEGED_INTENTS = Intent.GuildMembers | Intent.GuildPresences | Intent.MessageContent;
const INTENT_BITS = 26;
/** After these a client has to identify again. */
const SESSION_ENDING_CODES = [1000, 1001, Close.InvalidSeq, Close.SessionTimedOut];

const clientFrame = z.discriminatedUnion('op', [
  z.object({ op: z.literal([Op.Heartbeat, Op.PresenceUpdate]) }),
  z.object({
    op: z.literal(Op.Identify),
    d: z.object({ token: z.string(), intents: z.int(), shard: z.tuple([z.int(), z.int()]).default([0, 1]) }),
  }),
  z.object({
    op: z.literal(Op.Resume),
    d: z.object({ token: z.string(), session_id: z.string(), seq: z.int() }),
  }),
]);

function parseFrame(text: string): z.infer<typeof clientFrame> | undefined {
  try {
    return clientFrame.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

export function shardOf(guildId: string | undefined, shardCount: number): number {
  return guildId ? Number((BigInt(guildId) >> 22n) % BigInt(shardCount)) : 0;
}

export class Gateway {
  readonly identifies: Identify[] = [];
  resumes = 0;
  heartbeats = 0;
  /** While true, new connections are cut at once: with `drop`, an outage. */
  refusesConnections = false;
  /** While true, a connection is reset before it becomes a WebSocket, as when the host's network is down. */
  isUnreachable = false;
  /** While true, heartbeats go unanswered, as on a dead link. */
  ignoresHeartbeats = false;
  /** What was sent either way on a silent link, in order. Null while the link is sound. */
  #heldBack: (() => void)[] | null = null;
  readonly #sessions = new Set<Session>();
  readonly #arrivals = new EventEmitter();

  constructor(
    private readonly world: World,
    private readonly options: GatewayOptions,
  ) {
    world.gateway.shards = options.shards ?? 1;
    world.events.on('interaction', (payload) => {
      for (const session of this.#serving(payload.guild_id))
        this.#dispatch(session, 'INTERACTION_CREATE', payload);
    });
    world.events.on('channel', (channel) => this.#announce(channel));
  }

  /** While true, nothing passes either way, on old or new connections, and none of them closes. */
  get isSilent(): boolean {
    return this.#heldBack !== null;
  }

  set isSilent(isSilent: boolean) {
    const heldBack = this.#heldBack ?? [];
    this.#heldBack = isSilent ? heldBack : null;
    if (!isSilent) for (const pass of heldBack) pass();
  }

  get connectedShards(): number {
    return this.#sockets().length;
  }

  /** Resolves once this many shards have identified or resumed and are still connected. */
  async connected(shards = 1): Promise<void> {
    while (this.connectedShards < shards) await once(this.#arrivals, 'session');
  }

  /** Cuts the connections of one shard or all, with a close code or else abruptly. */
  drop({ code, shard }: { code?: number; shard?: number } = {}): void {
    for (const socket of this.#sockets(shard)) {
      this.#detach(socket, code);
      if (code === undefined) socket.terminate();
      else socket.close(code);
    }
  }

  requestReconnect(shard?: number): void {
    for (const socket of this.#sockets(shard))
      this.#send(socket, JSON.stringify({ op: Op.Reconnect, d: null }));
  }

  /** Ends the sessions of one shard or all, so that their clients have to identify again. */
  invalidate(shard?: number): void {
    for (const socket of this.#sockets(shard)) {
      this.#detach(socket, Close.SessionTimedOut);
      this.#send(socket, JSON.stringify({ op: Op.InvalidSession, d: false }));
    }
  }

  accept(socket: WebSocket, url: string): void {
    socket.on('error', () => socket.terminate());
    if (this.refusesConnections) return socket.terminate();
    if (!/[?&]v=10(&|$)/.test(url)) return socket.close(Close.InvalidAPIVersion);
    socket.on('message', (data: Buffer) => this.#carry(socket, () => this.#receive(socket, data.toString())));
    socket.on('close', (code) => this.#detach(socket, code));
    const heartbeat_interval = this.options.heartbeatIntervalMs ?? 41_250;
    this.#send(socket, JSON.stringify({ op: Op.Hello, d: { heartbeat_interval } }));
  }

  #carry(socket: WebSocket, pass: () => void): void {
    if (!this.#heldBack) return pass();
    // As TCP would, a link that comes back delivers late, unless the client has given it up.
    this.#heldBack.push(() => socket.readyState === socket.OPEN && pass());
  }

  #send(socket: WebSocket, frame: string): void {
    this.#carry(socket, () => socket.send(frame));
  }

  #receive(socket: WebSocket, text: string): void {
    const frame = parseFrame(text);
    if (!frame) return socket.close(Close.DecodeError);
    if ('d' in frame && frame.d.token !== this.world.token) return socket.close(Close.AuthenticationFailed);
    if (frame.op === Op.Identify) this.#identify(socket, { intents: frame.d.intents, shard: frame.d.shard });
    if (frame.op === Op.Resume) this.#resume(socket, frame.d.session_id, frame.d.seq);
    if (frame.op === Op.Heartbeat) {
      this.heartbeats++;
      if (!this.ignoresHeartbeats) this.#send(socket, JSON.stringify({ op: Op.HeartbeatAck }));
    }
  }

  #identify(socket: WebSocket, identify: Identify): void {
    this.identifies.push(identify);
    this.world.gateway.identifiesLeft--;
    const { intents, shard } = identify;
    const [shardId, shardCount] = shard;
    if (shardId < 0 || shardId >= shardCount) return socket.close(Close.InvalidShard);
    if (intents >> INTENT_BITS) return socket.close(Close.InvalidIntents);
    if (intents & PRIVILEGED_INTENTS) return socket.close(Close.DisallowedIntents);

    const isHere = ({ id }: Pick<Guild, 'id'>): boolean => shardOf(id, shardCount) === shardId;
    const joined = [...this.world.guilds.values()].filter((guild) => guild.hasBot && isHere(guild));
    const unavailable = Array.from({ length: this.options.unavailableGuilds ?? 0 }, (_, index) => ({
      id: String(FIRST_UNAVAILABLE_ID + (BigInt(index) << 22n)),
    }));
    const guilds = [...joined, ...unavailable.filter(isHere)].map(({ id }) => ({ id, unavailable: true }));
    if (guilds.length > GUILDS_PER_SHARD) return socket.close(Close.ShardingRequired);

    for (const old of this.#sessions) {
      if (!old.socket && (old.shard[0] === shardId || old.shard[1] !== shardCount))
        this.#sessions.delete(old);
    }
    const session: Session = { ...identify, id: randomUUID(), socket, sequence: 0, recent: [] };
    this.#sessions.add(session);
    const { bot, gateway } = this.world;
    this.#dispatch(session, 'READY', {
      v: 10,
      user: wireUser(bot),
      guilds,
      shard,
      session_id: session.id,
      resume_gateway_url: gateway.url,
      application: { id: bot.id, flags: 0 },
    });
    if (intents & Intent.Guilds) {
      for (const guild of joined) this.#dispatch(session, 'GUILD_CREATE', wireGuild(guild, bot));
    }
    this.#arrivals.emit('session');
  }

  #resume(socket: WebSocket, sessionId: string, lastSeen: number): void {
    const session = [...this.#sessions].find(({ id }) => id === sessionId);
    if (!session || session.sequence - lastSeen > session.recent.length) {
      return this.#send(socket, JSON.stringify({ op: Op.InvalidSession, d: false }));
    }
    if (lastSeen > session.sequence) return socket.close(Close.InvalidSeq);
    this.resumes++;
    session.socket = socket;
    const missed = session.recent.slice(session.recent.length - (session.sequence - lastSeen));
    for (const frame of missed) this.#send(socket, frame);
    this.#dispatch(session, 'RESUMED', {});
    this.#arrivals.emit('session');
  }

  #detach(socket: WebSocket, code: number | undefined): void {
    for (const session of this.#sessions) {
      if (session.socket !== socket) continue;
      session.socket = null;
      if (code && SESSION_ENDING_CODES.includes(code)) this.#sessions.delete(session);
    }
  }

  /** Keeps the caches of a bot with the Guilds intent up to date. */
  #announce(channel: Channel): void {
    const { guild, kind } = channel;
    if (!guild?.hasBot) return;
    for (const session of this.#serving(guild.id).filter(({ intents }) => intents & Intent.Guilds)) {
      if (guild.channels.length === 1)
        this.#dispatch(session, 'GUILD_CREATE', wireGuild(guild, this.world.bot));
      this.#dispatch(session, kind === 'thread' ? 'THREAD_CREATE' : 'CHANNEL_CREATE', wireChannel(channel));
    }
  }

  #dispatch(session: Session, t: string, d: object): void {
    const frame = JSON.stringify({ op: Op.Dispatch, s: ++session.sequence, t, d });
    if (session.recent.push(frame) > 2 * REPLAYABLE_FRAMES) session.recent.splice(0, REPLAYABLE_FRAMES);
    if (session.socket) this.#send(session.socket, frame);
  }

  #serving(guildId: string | undefined): Session[] {
    return [...this.#sessions].filter(({ shard: [id, count] }) => shardOf(guildId, count) === id);
  }

  #sockets(shardId?: number): WebSocket[] {
    return [...this.#sessions].flatMap(({ socket, shard: [id] }) =>
      socket && (shardId ?? id) === id ? [socket] : [],
    );
  }
}
