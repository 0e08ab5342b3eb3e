import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { reading } from '../../src/db/file.js';
import { storeOn } from '../../src/db/store.js';
import type { Channel, User } from '../../src/stand-in/index.js';
import { type Arena, until, withArenas } from './arena.js';
import { bystanderWaits } from './bystander.js';
import { type Figure, median, percentile } from './figures.js';
import { addCrowd, addRegular, withStore } from './history.js';
import { sized } from './sized.js';
import { messageOf } from './tables.js';

const PLAYERS = sized(50_000, 4000);
const REGULAR = { results: sized(50_000, 2000), games: sized(3000, 100) };
const LONGEST_DELAY_MS = 150;
const GROUP = 10;
const GAP_MS = 10;

async function tap({ discord }: Arena, user: User, channel: Channel, id: string): Promise<void> {
  const page = await messageOf(discord.command(user, channel, 'privacy'));
  await discord.click(user, page, id).answered();
}

function isErasing({ databasePath }: Arena): boolean {
  return reading(databasePath, (database) => {
    const { personal } = storeOn(database);
    return personal.hasErasures || personal.owesRewrite;
  });
}

export function measurePrivacy(): Promise<Figure[]> {
  return withArenas(['ours'], {}, async (arena) => {
    const { discord, databasePath } = arena;
    const channel = discord.addChannel();
    const casual = discord.addUser({ displayName: 'Casual Carla' });
    const regular = discord.addUser({ displayName: 'Regular Reginald' });
    const group = Array.from({ length: GROUP }, (_, n) => discord.addUser({ displayName: `Leaver ${n}` }));
    withStore(arena, (store) => {
      for (const user of [casual, ...group]) addRegular(store, user, channel, { results: 10, games: 10 });
      addRegular(store, regular, channel, REGULAR);
      addCrowd(store, PLAYERS);
    });
    await arena.start();
    const usualMs = median(await bystanderWaits(discord, GAP_MS, sleep(2000)));

    const delayBy = async (measure: string, work: () => Promise<unknown>): Promise<Figure> => {
      const sinceMs = performance.now();
      await arena.read('watch');
      const waits = await bystanderWaits(discord, GAP_MS, work());
      const { heldMs } = await arena.read('unwatch');
      const delayMs = percentile(waits, 1) - usualMs;
      const seconds = ((performance.now() - sinceMs) / 1000).toFixed(1);
      return {
        measure: `A bystander's longest delay by ${measure}`,
        result: `${Math.round(delayMs)} ms (event loop held for ${Math.round(heldMs)} ms; done in ${seconds} s)`,
        target: { words: `at most ${LONGEST_DELAY_MS} ms`, isMet: delayMs <= LONGEST_DELAY_MS },
      };
    };
    const erase = async (...users: User[]): Promise<void> => {
      for (const user of users) await tap(arena, user, channel, 'privacy:confirm');
      await until(() => !isErasing(arena), 120_000);
      await sleep(200);
    };
    const history = `${REGULAR.results} results and ${REGULAR.games} games`;
    const figures = [
      await delayBy(`an export of ${history}`, async () => {
        await tap(arena, regular, channel, 'privacy:export');
        await until(() => discord.messages(channel, regular).some(({ files }) => files.length > 0), 120_000);
      }),
      await delayBy(`a deletion among ${PLAYERS} players`, () => erase(casual)),
      await delayBy(`${GROUP} deletions in a row`, () => erase(...group)),
      await delayBy(`a deletion of ${history}`, () => erase(regular)),
    ];
    const files = [readFileSync(databasePath), readFileSync(`${databasePath}-wal`)];
    const traces = [casual, regular, ...group]
      .flatMap(({ id, displayName }) => [id, displayName])
      .filter((trace) => files.some((file) => file.includes(trace)));
    const target = { words: 'none', isMet: traces.length === 0 };
    return [...figures, { measure: 'Deleted ids and names on disk', result: String(traces.length), target }];
  });
}
