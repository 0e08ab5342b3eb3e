import { setTimeout as sleep } from 'node:timers/promises';
import { type Arena, withArenas } from './arena.js';
import { type Figure, highestRates, percentile } from './figures.js';
import { sized } from './sized.js';
import { clickAtRate, MIXED, openTables, type Table } from './tables.js';

const GAMES = sized(1500, 90);
const EASY_RATE = sized(500, 100);
const UNCONTENDED_RATE = 100;
const TRIAL_SECONDS = sized(4, 1);
const P99_LIMIT_MS = 250;

interface Contender {
  arena: Arena;
  tables: Table[];
}

async function keepsUp({ arena: { discord }, tables }: Contender, perSecond: number): Promise<boolean> {
  const waits = (await clickAtRate(discord, tables, perSecond, perSecond * TRIAL_SECONDS)).map(
    ({ waitMs }) => waitMs,
  );
  await sleep(1000);
  return percentile(waits, 0.99) < P99_LIMIT_MS && waits.every(Number.isFinite);
}

async function warmedUp(arena: Arena): Promise<Contender> {
  await arena.start({ TURN_SECONDS: '600' });
  const tables = await openTables(arena, GAMES, MIXED);
  await clickAtRate(arena.discord, tables, EASY_RATE, 10 * EASY_RATE);
  return { arena, tables };
}

async function callsInAMove({ arena: { discord }, tables }: Contender): Promise<number> {
  const before = discord.requestCount();
  const { length } = await clickAtRate(discord, tables, UNCONTENDED_RATE, 5 * UNCONTENDED_RATE);
  return (discord.requestCount() - before) / length;
}

export function measureThroughput(): Promise<Figure[]> {
  return withArenas(['ours', 'floor'], {}, async (ourArena, floorArena) => {
    const contenders = [await warmedUp(ourArena), await warmedUp(floorArena)] as const;
    const calls = await callsInAMove(contenders[0]);
    const [ours = 0, floor = 0] = await highestRates(
      contenders,
      { from: sized(1000, 100), rounds: sized(9, 1) },
      keepsUp,
    );
    return [
      { measure: 'Calls for a move', result: calls.toFixed(3) },
      {
        measure: 'Clicks a second',
        result: `ours ${ours} (${Math.round((100 * ours) / floor)}%), floor ${floor}`,
      },
    ];
  });
}
