import { RequestMethod } from '@discordjs/rest';
import { Routes } from 'discord-api-types/v10';
import { createRest, type RestOptions } from './rest.js';

/** Discord's time, rounded down to a second, from a response's Date header. Any uncached route would do. */
export async function fetchDiscordTime(token: string, options: RestOptions): Promise<number> {
  const response = await createRest({ ...options, hashSweepInterval: 0, handlerSweepInterval: 0 })
    .setToken(token)
    .queueRequest({ method: RequestMethod.Get, fullRoute: Routes.oauth2CurrentApplication() });
  // Reading the body frees the connection.
  response.arrayBuffer().catch(() => {});
  const timeMs = Date.parse(response.headers.get('date') ?? '');
  if (Number.isNaN(timeMs)) throw new Error('Discord’s answer did not say what time it is.');
  return timeMs;
}
