import { setTimeout as sleep } from 'node:timers/promises';
import { type Arena, withArenas } from './arena.js';
import { bystanderWaits } from './bystander.js';
import { type Figure, percentile } from './figures.js';
import { sized } from './sized.js';
import {
  click,
  clickAtRate,
  type Outcome,
  openTables,
  SOLO_BOWLING,
  shareOfTurns,
  type Table,
} from './tables.js';

const BOWLERS = 45;
const PACE_MS = 3000;
const BALLS_EACH = sized(8, 2);
const BITS_A_SECOND = 2_000_000;
const SLOW_UPLOAD_MS = 3200;

function evenly({ discord }: Arena, tables: readonly Table[]): Promise<Outcome[]> {
  return clickAtRate(discord, tables, (1000 * BOWLERS) / PACE_MS, BOWLERS * BALLS_EACH);
}

async function allAtOnce({ discord }: Arena, tables: readonly Table[]): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  for (let ball = 0; ball < BALLS_EACH / 2; ball += 1) {
    const pause = sleep(PACE_MS);
    outcomes.push(...(await Promise.all(tables.map((table) => click(discord, table)))));
    await pause;
  }
  return outcomes;
}

async function onAThinLine(arena: Arena, how: string, bowling: Promise<Outcome[]>): Promise<Figure> {
  const helps = await bystanderWaits(arena.discord, 500, bowling);
  const outcomes = await bowling;
  const waits = outcomes.map(({ waitMs }) => waitMs);
  const late = waits.filter((waitMs) => waitMs > PACE_MS).length;
  const parts = [
    `${late} of ${waits.length} late`,
    `slowest ${Math.round(percentile(waits, 1))} ms`,
    `${Math.round(100 * shareOfTurns(outcomes, 'gif'))}% with replays`,
    `${Math.round(100 * shareOfTurns(outcomes, 'png'))}% with stills`,
    `slowest /help ${Math.round(percentile(helps, 1))} ms`,
  ];
  return {
    measure: `${BOWLERS} bowlers on 2 Mbit/s, throwing ${how} every 3 s`,
    result: parts.join(', '),
    target: {
      words: 'under 1% late, and no /help',
      isMet: late < 0.01 * waits.length && helps.every(Number.isFinite),
    },
  };
}

async function thinLine(arena: Arena): Promise<Figure[]> {
  const { uplink } = arena.discord.faults;
  await arena.start({ PICTURES: 'on' });
  const tables = await openTables(arena, BOWLERS, [SOLO_BOWLING]);
  const before = uplink.bytes;
  for (const table of tables) await click(arena.discord, table);
  const bytes = (uplink.bytes - before) / BOWLERS;
  uplink.bitsPerSecond = BITS_A_SECOND;
  return [
    {
      measure: 'Sent for a ball with its replay',
      result: `${Math.round(bytes / 1000)} KB, or ${Math.round((8 * bytes) / PACE_MS)} kbit/s for a bowler`,
    },
    await onAThinLine(arena, 'in turn', evenly(arena, tables)),
    await onAThinLine(arena, 'all at once', allAtOnce(arena, tables)),
  ];
}

async function slowUploads(arena: Arena): Promise<Figure> {
  const { discord } = arena;
  await arena.start({ PICTURES: 'on' });
  discord.faults.uplink.uploadDelayMs = SLOW_UPLOAD_MS;
  const [user, channel] = [discord.addUser(), discord.addChannel()];
  const works = (): Promise<boolean> =>
    discord
      .command(user, channel, 'bowl')
      .answered()
      .then(
        () => true,
        () => false,
      );
  let tries = 1;
  while (tries < 5 && !(await works())) tries += 1;
  return {
    measure: 'Tries at /bowl when uploads take 3.2 s',
    result: String(tries),
  };
}

export async function measureUplink(): Promise<Figure[]> {
  return [...(await withArenas(['ours'], {}, thinLine)), await withArenas(['ours'], {}, slowUploads)];
}
