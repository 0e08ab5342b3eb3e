import { HTTPError, type InternalRequest, parseResponse, REST, type RESTOptions } from '@discordjs/rest';
import { Agent, EnvHttpProxyAgent } from 'undici';
import { MINUTE_MS, SECOND_MS } from '../time.js';

/** By default undici closes a connection after four idle seconds, so most answers would wait for a handshake. */
const CONNECTIONS = { keepAliveTimeout: MINUTE_MS };

/** The base URL and the connections, which every REST client of one bot shares. */
export type RestOptions = Partial<RESTOptions>;

export interface RestSettings {
  DISCORD_API_URL?: string;
  HTTPS_PROXY?: string;
  HTTP_PROXY?: string;
  NO_PROXY?: string;
}

export function restOptions(settings: RestSettings): RestOptions {
  // Empty, not undefined, or undici would read the process's environment instead.
  const {
    DISCORD_API_URL: api,
    HTTPS_PROXY: httpsProxy = '',
    HTTP_PROXY: httpProxy = '',
    NO_PROXY: noProxy = '',
  } = settings;
  const agent =
    httpsProxy || httpProxy
      ? new EnvHttpProxyAgent({ ...CONNECTIONS, httpsProxy, httpProxy, noProxy })
      : new Agent(CONNECTIONS);
  return { agent, ...(api && { api }) };
}

export function usesProxy({ agent }: RestOptions): boolean {
  return agent instanceof EnvHttpProxyAgent;
}

/**
 * The library's own retries would hide that a write may have arrived, and it would wait out a rate limit of any
 * length.
 */
export const NO_RETRIES: RestOptions = { retries: 0, rejectOnRateLimit: () => true, timeout: 10 * SECOND_MS };

export function createRest(options: RestOptions): REST {
  return new REST({ ...NO_RETRIES, handlerSweepInterval: MINUTE_MS, ...options });
}

/** Node loads FormData on first use, which would otherwise block the bot during its first upload. */
export function warmUpUploads(): void {
  new FormData().append('file', new Blob([]));
}

async function bodyOf(rest: REST, request: InternalRequest): Promise<unknown> {
  const response = await rest.queueRequest(request);
  const body = await parseResponse(response);
  // The library treats a redirect as a success.
  if (response.ok) return body;
  throw new HTTPError(response.status, response.statusText, request.method, request.fullRoute, {});
}

/** Resolves to the response's body. The library's own timeout covers neither its queue nor that body. */
export function send(rest: REST, request: InternalRequest): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const timeout = new AbortController();
    const timer = setTimeout(() => {
      timeout.abort();
      reject(timeout.signal.reason);
    }, rest.options.timeout);
    bodyOf(rest, { ...request, signal: timeout.signal })
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}
