import { RequestMethod } from '@discordjs/rest';
import { type APIEmoji, type RESTGetAPIApplicationEmojisResult, Routes } from 'discord-api-types/v10';
import { GAMES } from '../games/index.js';
import type { Drawing } from '../pictures/drawing.js';
import { type Application, setupProblem } from './application.js';

export function gameEmojis(): [name: string, drawing: Drawing][] {
  return Object.values(GAMES).flatMap((game) => Object.entries(game.emojis ?? {}));
}

async function imageOf(drawing: Drawing): Promise<string> {
  // Imported on demand, so that the bot still runs if the canvas library cannot load.
  const { draw } = await import('../pictures/draw.js');
  return `data:image/png;base64,${(await draw(drawing)).toString('base64')}`;
}

/** Uploads the emojis that the application lacks, and puts the markup of each into `markups` by name. */
export async function provideEmojis(
  application: Application,
  wanted: readonly [name: string, drawing: Drawing][],
  markups: Map<string, string>,
): Promise<void> {
  if (wanted.length === 0) return;
  const call = (method: RequestMethod, body?: object): Promise<unknown> =>
    application
      .call({ method, fullRoute: Routes.applicationEmojis(application.id), body })
      .catch((error: unknown) => {
        throw setupProblem(error, application.rest);
      });
  const keep = (name: string, { id }: APIEmoji): void => void markups.set(name, `<:${name}:${id}>`);

  const { items } = (await call(RequestMethod.Get)) as RESTGetAPIApplicationEmojisResult;
  for (const [name] of wanted) {
    const existing = items.find((emoji) => emoji.name === name);
    if (existing) keep(name, existing);
  }
  for (const [name, drawing] of wanted) {
    if (markups.has(name)) continue;
    keep(name, (await call(RequestMethod.Post, { name, image: await imageOf(drawing) })) as APIEmoji);
  }
}
