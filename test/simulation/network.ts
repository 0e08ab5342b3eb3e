import { setImmediate as nextTurn } from 'node:timers/promises';
import type { RESTOptions, ResponseLike } from '@discordjs/rest';
import { below, type Random } from '../../src/games/random.js';
import { type ApiRequest, type ApiResponse, type Core, rateLimited } from '../../src/stand-in/index.js';
import { DOUBT_MS } from '../../src/runtime/messages/writer.js';
import type { ManualClock } from '../support/clock.js';

type Init = Parameters<RESTOptions['makeRequest']>[1];

const FAULTS = [
  'slow',
  'lateAfterTimeout',
  'lostRequest',
  'lostResponse',
  '500',
  '502AfterLanding',
  '429',
] as const;
const TIMEOUT_MS = 10_000;

function requestOf(url: string, { method = 'GET', headers, body }: Init): ApiRequest {
  const { pathname, searchParams } = new URL(url);
  const head = {
    method,
    path: decodeURIComponent(pathname).replace('/api/v10', ''),
    query: Object.fromEntries(searchParams),
    auth: (headers as Record<string, string>).Authorization,
  };
  if (!(body instanceof FormData))
    return { ...head, body: typeof body === 'string' ? JSON.parse(body) : undefined };
  // Reading a blob takes turns of the event loop, which the virtual clock cannot wait for. The simulation's
  // pictures are all zeros, and differ in length.
  const files = [...body.values()].flatMap((part) =>
    typeof part === 'string' ? [] : [{ name: part.name, data: Buffer.alloc(part.size) }],
  );
  return { ...head, body: JSON.parse(body.get('payload_json') as string), files };
}

function responseOf({ status, headers, body }: ApiResponse): ResponseLike {
  const response = {
    status,
    statusText: '',
    ok: status < 300,
    headers: new Headers({ ...headers, ...(body !== undefined && { 'Content-Type': 'application/json' }) }),
    json: async () => body,
    arrayBuffer: async () => new ArrayBuffer(0),
  };
  return response as unknown as ResponseLike;
}

/** Carries the real REST client's requests to the stand-in under the virtual clock, and mistreats some. */
export class Network {
  faultRate = 0;
  /** The paths of the requests that met a fault. */
  readonly troubled: string[] = [];

  constructor(
    private readonly discord: Core,
    private readonly clock: ManualClock,
    private readonly random: Random,
  ) {}

  /** A dead process sends and hears nothing, but what it has already sent may still land. */
  transport(isAlive: () => boolean): RESTOptions['makeRequest'] {
    return (url, init) =>
      new Promise((resolve, reject) => {
        if (!isAlive()) return;
        this.carry(requestOf(url, init), (response) => {
          if (!isAlive()) return;
          if (response) resolve(responseOf(response));
          else reject(Object.assign(new Error('The connection was cut'), { code: 'ECONNRESET' }));
        });
      });
  }

  /** Lets the bot do all that it can at this instant. */
  settle = async () => {
    // The bot commits at the end of a turn, and what it heard in this one may be a turn away from that.
    await nextTurn();
    await nextTurn();
  };

  private carry(request: ApiRequest, respond: (response?: ApiResponse) => void) {
    const { clock, random } = this;
    const fault = random() < this.faultRate ? FAULTS[below(FAULTS.length, random)] : undefined;
    const tripMs = () => 5 + below(fault === 'slow' ? 4000 : 150, random);
    const land = () => this.discord.request(request);
    if (fault) this.troubled.push(request.path);

    if (fault === 'lateAfterTimeout') {
      clock.after(TIMEOUT_MS, respond);
      clock.after(TIMEOUT_MS + below(DOUBT_MS - TIMEOUT_MS, random), land);
    } else if (fault === 'lostRequest') {
      clock.after(tripMs(), respond);
    } else if (fault === '500') {
      clock.after(tripMs(), () => respond({ status: 500 }));
    } else if (fault === '429') {
      // The wait passes on the virtual clock, before the refusal arrives.
      clock.after(tripMs() + below(2000, random), () => respond(rateLimited(0)));
    } else {
      clock.after(tripMs(), () => {
        const landed = land();
        const response = fault === '502AfterLanding' ? { status: 502 } : landed;
        clock.after(tripMs(), () => respond(fault === 'lostResponse' ? undefined : response));
      });
    }
  }
}
