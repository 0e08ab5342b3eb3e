import type { Logger } from 'pino';
import { route } from './commands/router.js';
import { type Connection, openConnection } from './discord/connection.js';
import { warmUpUploads } from './discord/rest.js';
import { GAMES } from './games/index.js';
import type { Random } from './games/random.js';
import type { Settings } from './host/config.js';
import { startOperations } from './host/operations.js';
import { drawingOf } from './pictures/drawing.js';
import { write } from './pictures/pen.js';
import { type Problem, reasonOf } from './problem.js';
import { DiscordClock } from './runtime/discord-clock.js';
import type { HostClock } from './runtime/system.js';
import { createRuntime, type Runtime } from './runtime/index.js';
import type { Renderer } from './runtime/messages/picture-queue.js';
import { SECOND_MS } from './time.js';
import { warmUpIntl } from './text/grammar.js';
import { textFor } from './text/index.js';

/** Leaves time to close the database within five seconds of a signal. */
const DRAIN_MS = 3.5 * SECOND_MS;

export interface BotDeps {
  token: string;
  settings: Settings;
  log: Logger;
  /** Prints a line whatever the log level, such as an invite link. */
  announce(line: string): void;
  /** The playground's stand-in is on this machine, so it is never reached through a proxy. */
  ignoresProxy?: boolean;
  clock: HostClock;
  random: Random;
  onFatal(problem: Problem): void;
}

export interface Bot {
  /** Settles once the bot is connected, or cannot be. Either way `stop` releases what it holds. */
  started: Promise<Runtime>;
  stop(): Promise<void>;
}

/** Imported on demand, so that the bot plays on in text if the canvas library cannot load. */
async function loadPictures(log: Logger): Promise<Renderer | null> {
  try {
    const { draw, drawReplay } = await import('./pictures/draw.js');
    // The first picture loads the fonts, and the first replay compiles the encoder's loops.
    const sample = drawingOf('🎳', (text) => ({
      height: 456,
      draw: (pen) => write(pen, text, { x: 0, y: 30, size: 24 }),
    }));
    await draw(sample);
    await drawReplay(sample);
    return { draw, drawReplay };
  } catch (error) {
    log.error(`Boards will have no pictures: ${reasonOf(error)}`);
    return null;
  }
}

function atMost(limitMs: number, work: Promise<unknown>): Promise<unknown> {
  return Promise.race([work, new Promise((resolve) => setTimeout(resolve, limitMs).unref())]);
}

/** Wires the bot together. Each part registers its clean-up with `onStop`, and `stop` runs those in reverse. */
async function assemble(deps: BotDeps, onStop: (cleanUp: () => unknown) => void): Promise<Runtime> {
  const { settings, log, random } = deps;
  const clock = new DiscordClock(deps.clock, log);
  let connection: Connection | undefined;
  const { store, meter } = await startOperations(
    { ...deps, isUp: () => connection?.isUp() ?? false },
    onStop,
  );
  warmUpIntl(textFor('en-US').grammar);
  warmUpUploads();
  for (const game of Object.values(GAMES)) game.warmUp?.();
  const renderer = settings.PICTURES ? await loadPictures(log) : null;
  connection = await openConnection({ ...deps, clock, store, meter }, onStop);
  await clock.follow(connection.fetchTime);

  const { api: discord, liveness, disconnect } = connection;
  const turnMs = settings.TURN_SECONDS * SECOND_MS;
  const runtime = createRuntime({
    store,
    clock,
    random,
    log,
    turnMs,
    discord,
    renderer,
    liveness,
    meter,
  });
  onStop(() => runtime.stop());
  onStop(() => {
    runtime.pause();
    return atMost(DRAIN_MS, Promise.allSettled([disconnect(), runtime.tasks.finished()]));
  });

  const operator = {
    contact: settings.OPERATOR_CONTACT ?? connection.owner,
    backupDays: settings.BACKUP_DIR ? settings.BACKUP_KEEP : null,
  };
  await connection.connect({
    onInput: (input) => runtime.tasks.run(route(runtime, operator, input)),
    onOutage: (outage) => runtime.noteOutage(outage),
  });
  runtime.start();
  return runtime;
}

export function startBot(deps: BotDeps): Bot {
  const cleanUps: (() => unknown)[] = [];
  return {
    started: assemble(deps, (cleanUp) => cleanUps.push(cleanUp)),
    async stop() {
      for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
    },
  };
}
