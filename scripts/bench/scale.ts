import { setTimeout as sleep } from 'node:timers/promises';
import { shuffled } from '../../src/games/random.js';
import { seeded } from '../../src/games/seeded.js';
import type { OptionValues } from '../../src/stand-in/index.js';
import { type Arena, withArenas } from './arena.js';
import { atMost, type Figure, inTurn, median, times } from './figures.js';
import { type History, type Size, writeHistory } from './history.js';
import { sized } from './sized.js';
import { click } from './tables.js';

function sizeOf(scale: number): Size {
  return {
    servers: 10 * scale,
    liveGames: 1000 * scale,
    duels: 100 * scale,
    results: 10_000 * scale,
    largest: 500 * scale,
  };
}

const LARGE = sizeOf(sized(100, 10));
const SMALL = sizeOf(sized(10, 1));
const SAMPLE = sized(10_000, 500);
const CLICKS_A_ROUND = sized(400, 20);

/** Each game is clicked once, so none is warm. */
async function medianClickMs({ discord }: Arena, { tables }: History): Promise<number> {
  const waits: number[] = [];
  for (const table of tables.splice(0, CLICKS_A_ROUND)) waits.push((await click(discord, table)).waitMs);
  return median(waits);
}

async function longestHold(
  arena: Arena,
  { regular }: History,
  name: string,
  options: OptionValues,
): Promise<Figure> {
  const ask = async (times: number): Promise<void> => {
    for (let count = 0; count < times; count += 1) {
      await arena.discord.command(regular.user, regular.channel, name, options).answered();
      await sleep(20);
    }
  };
  await arena.read('watch');
  await ask(50);
  const { heldMs } = await arena.read('unwatch');
  return {
    measure: `Longest hold by /${name}`,
    result: `${heldMs.toFixed(1)} ms in 50 calls`,
  };
}

export function measureScale(): Promise<Figure[]> {
  return withArenas(['ours', 'ours'], {}, async (largeArena, smallArena) => {
    const prepare = async (arena: Arena, size: Size): Promise<[Arena, History]> => {
      const history = writeHistory(arena, size, SAMPLE);
      await arena.start();
      return [arena, { ...history, tables: shuffled(history.tables, seeded(1)) }];
    };
    const both = [await prepare(largeArena, LARGE), await prepare(smallArena, SMALL)] as const;
    await inTurn(both, 4, (each) => medianClickMs(...each));
    const [large = 0, small = 0] = (await inTurn(both, 11, (each) => medianClickMs(...each))).map(median);

    await largeArena.stop();
    await largeArena.start({ PICTURES: 'on' });
    return [
      {
        measure: 'Click time at ten times the data',
        result: `${large.toFixed(2)} ms against ${small.toFixed(2)} ms (${times(large, small)})`,
        target: atMost(1.2, large / small),
      },
      await longestHold(...both[0], 'stats', {}),
      await longestHold(...both[0], 'leaderboard', { period: 'all' }),
    ];
  });
}
