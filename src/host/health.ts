import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import { codeOf, Problem } from '../problem.js';
import type { Settings } from './config.js';
import type { Metrics } from './metrics.js';

export function portProblem(error: unknown, setting: string, port: number): Problem {
  const trouble =
    codeOf(error) === 'EADDRINUSE' ? 'is already in use' : `cannot be opened (${codeOf(error)})`;
  return new Problem(`Port ${port} ${trouble}: set ${setting} to another port.`);
}

function reportHealth(response: ServerResponse, isUp: boolean): void {
  response
    .writeHead(isUp ? 200 : 503, { 'content-type': 'application/json' })
    .end(JSON.stringify({ gateway: isUp ? 'up' : 'down' }));
}

function reportMetrics(response: ServerResponse, { registry }: Metrics): void {
  registry.metrics().then(
    (text) => response.writeHead(200, { 'content-type': registry.contentType }).end(text),
    () => response.writeHead(500).end(),
  );
}

/**
 * Answers with 200 while clicks can arrive and 503 otherwise, on every path but that of the metrics.
 * Resolves to a function that closes the server.
 */
export async function serveHealth(
  { HEALTH_PORT, HEALTH_HOST, PORT }: Settings,
  isUp: () => boolean,
  metrics?: Metrics,
): Promise<() => void> {
  const port = HEALTH_PORT ?? PORT;
  if (!port) return () => {};
  // A platform's probe comes from outside, by IPv4 or IPv6. Without a host, Node listens for both.
  const host = HEALTH_HOST ?? (HEALTH_PORT ? '127.0.0.1' : undefined);
  const server = createServer(({ url = '' }, response) => {
    if (metrics && /^\/metrics\/?(\?|$)/.test(url)) reportMetrics(response, metrics);
    else reportHealth(response, isUp());
  });
  await once(server.listen(port, host), 'listening').catch((error: unknown) => {
    if (codeOf(error) !== 'EADDRNOTAVAIL')
      throw portProblem(error, HEALTH_PORT ? 'HEALTH_PORT' : 'PORT', port);
    throw new Problem(`This machine has no address ${host}: correct HEALTH_HOST, or remove it.`);
  });
  return () => server.close().closeAllConnections();
}
