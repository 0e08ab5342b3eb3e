import { setTimeout as sleep } from 'node:timers/promises';
import { reading } from '../../src/db/file.js';
import { type Arena, until, withArenas } from './arena.js';
import { bystanderWaits } from './bystander.js';
import { type Figure, median, percentile } from './figures.js';
import { addOldGames, withStore } from './history.js';
import { sized } from './sized.js';
import { messageOf, showing } from './tables.js';

const OLD_GAMES = sized(300_000, 30_000);
const MOVES = 4;
const RESUMES = 3;
const LONGEST_DELAY_MS = 100;

/** Old games have the lowest ids, and go in their order. */
function deleted({ databasePath }: Arena): number {
  const first = reading(databasePath, (database) =>
    database.prepare('SELECT min(id) FROM sessions').pluck().get(),
  );
  return Math.min(Number(first) - 1, OLD_GAMES);
}

/** The longest time from one move to the next in a game between computers. */
async function slowestMoveMs({ discord }: Arena): Promise<number> {
  const command = discord.command(discord.addUser(), discord.addChannel(), 'rps', {
    mode: 'watch',
    wins: 10,
  });
  let board = await messageOf(command);
  const waits: number[] = [];
  while (waits.length < MOVES) {
    const [before, sinceMs] = [board, performance.now()];
    board = await showing(discord, board, (now) => now !== before);
    waits.push(performance.now() - sinceMs);
  }
  return percentile(waits, 1);
}

/** The longest that an answer takes in the second after a resume, as the median of a few. */
async function slowestAfterResumeMs({ discord }: Arena): Promise<number> {
  const slowest: number[] = [];
  while (slowest.length < RESUMES) {
    discord.gateway.requestReconnect();
    await until(() => discord.gateway.connectedShards === 0, 30_000, 1);
    await until(() => discord.gateway.connectedShards === 1, 30_000, 1);
    slowest.push(percentile(await bystanderWaits(discord, 10, sleep(1000)), 1));
  }
  return median(slowest);
}

function compared(measure: string, busyMs: number, idleMs: number): Figure {
  return {
    measure: `${measure} while ${OLD_GAMES} games are pruned`,
    result: `${Math.round(busyMs)} ms, against ${Math.round(idleMs)} ms with none`,
    target: { words: `at most ${LONGEST_DELAY_MS} ms more`, isMet: busyMs - idleMs <= LONGEST_DELAY_MS },
  };
}

export function measurePruning(): Promise<Figure[]> {
  return withArenas(['ours', 'ours'], {}, async (busy, idle) => {
    withStore(busy, (store) => addOldGames(store, busy.discord, OLD_GAMES));
    await Promise.all([busy.start(), idle.start()]);
    const [idleMoveMs, idleResumeMs] = [await slowestMoveMs(idle), await slowestAfterResumeMs(idle)];
    // Housekeeping begins a minute after the start.
    await until(() => deleted(busy) > 0, 120_000);
    const sinceMs = performance.now();
    const figures = [
      compared('A computer’s move', await slowestMoveMs(busy), idleMoveMs),
      compared('An answer after a resume', await slowestAfterResumeMs(busy), idleResumeMs),
    ];
    if (deleted(busy) === OLD_GAMES) throw new Error('The pruning was over before the measuring');
    const perSecond = Math.round((1000 * deleted(busy)) / (performance.now() - sinceMs));
    return [...figures, { measure: 'Games pruned a second', result: String(perSecond) }];
  });
}
