import { createServer } from 'node:http';
import { WebSocketServer } from 'ws';
import { LOOPBACK, listen, shutDown } from './loopback.js';
import { Api } from './api.js';
import { type Core, coreOf } from './core.js';
import { Gateway, type GatewayOptions } from './gateway.js';
import { type Faults, serveRequest } from './http.js';
import { Uplink } from './uplink.js';
import { type CoreOptions, World } from './world.js';

export type { OptionValues } from './command-input.js';
export { type Core, createCore } from './core.js';
export { errorResponse, ImpossibleAction, rateLimited, sharedLimit } from './errors.js';
export { shardOf } from './gateway.js';
export type { Fault } from './http.js';
export type * from './model.js';
export { MEMBER_PERMISSIONS } from './world.js';

export interface StandInOptions extends CoreOptions, GatewayOptions {
  latencyMs?: number;
}

export interface StandIn extends Core {
  /** For DISCORD_API_URL. */
  readonly apiUrl: string;
  readonly gateway: Gateway;
  readonly faults: Faults;
  close(): Promise<void>;
}

/** Serves an imitation of Discord's REST API and gateway on a free loopback port. */
export async function startStandIn(options: StandInOptions = {}): Promise<StandIn> {
  const world = new World(options);
  const api = new Api(world);
  const gateway = new Gateway(world, options);
  const faults: Faults = { latencyMs: options.latencyMs ?? 0, uplink: new Uplink() };

  const server = createServer((incoming, outgoing) => {
    outgoing.setHeader('Date', new Date(world.now()).toUTCString());
    serveRequest(api, faults, incoming, outgoing).catch((error: unknown) => {
      // A client may die in mid-request. Any other error is a bug here, and must fail the test.
      if (incoming.complete) api.violations.push({ operation: 'stand-in', problems: [String(error)] });
      outgoing.writeHead(500).end();
    });
  });
  // Never close an idle connection: a client reusing it at that moment would see a fault nobody asked for.
  server.keepAliveTimeout = 0;
  const port = await listen(server, 0);
  const sockets = new WebSocketServer({ noServer: true });
  server.on('upgrade', (request, stream, head) => {
    if (gateway.isUnreachable) request.socket.resetAndDestroy();
    else sockets.handleUpgrade(request, stream, head, (socket) => gateway.accept(socket, request.url ?? ''));
  });
  world.gateway.url = `ws://${LOOPBACK}:${port}`;

  return {
    ...coreOf(world, api),
    apiUrl: `http://${LOOPBACK}:${port}/api`,
    gateway,
    faults,
    async close() {
      sockets.close();
      for (const socket of sockets.clients) socket.terminate();
      await shutDown(server);
    },
  };
}
