import { setTimeout as sleep } from 'node:timers/promises';
import type { Channel, Handle, Message } from '../../src/stand-in/index.js';
import { type Arena, withArenas } from './arena.js';
import { atMost, type Figure, inTurn, mean, median, times } from './figures.js';
import { sized } from './sized.js';
import { buttonsOf, messageOf, showing } from './tables.js';

const LATENCY_MS = 100;
const DUELS_AT_ONCE = 10;
const DUELS_A_ROUND = 50;
/** The first 500 duels of a process, 1,500 that warm its compiler up, and 1,000 more. */
const ROUNDS = { cold: sized(10, 1), warming: sized(30, 1), warm: sized(20, 1) };

function idOf(message: Message, label: string): string {
  return buttonsOf(message).find((button) => button.label === label)?.id ?? '';
}

/** Each step ends when the next player can act, or the result shows, and that has had time to reach them. */
async function duel({ bot, discord }: Arena, channel: Channel): Promise<void> {
  const [host, guest] = [discord.addUser(), discord.addUser()];
  const step = async (handle: Handle, isReady: (message: Message) => boolean): Promise<Message> => {
    const answer = await messageOf(handle).catch((cause: unknown) => {
      throw new Error(`${bot} did not answer ${JSON.stringify(handle.payload.data)}`, { cause });
    });
    const message = await showing(discord, answer, isReady);
    await sleep(LATENCY_MS / 2);
    return message;
  };
  const hasWeapons = (message: Message): boolean => idOf(message, 'Rock') !== '';
  const command = discord.command(host, channel, 'rps', { opponent: guest, wins: 1 });
  let board = await step(command, (message) => buttonsOf(message).length > 0);
  if (bot === 'gamecord') board = await step(discord.click(guest, board, idOf(board, 'Accept')), hasWeapons);
  board = await step(discord.click(host, board, idOf(board, 'Rock')), hasWeapons);
  await step(
    discord.click(guest, board, idOf(board, 'Paper')),
    (message) => bot === 'floor' || !hasWeapons(message),
  );
}

async function callsInADuel(arena: Arena): Promise<number> {
  const before = arena.discord.requestCount();
  await duel(arena, arena.discord.addChannel());
  await sleep(1000);
  return arena.discord.requestCount() - before;
}

async function waitMsInADuel(arena: Arena): Promise<number> {
  const channel = arena.discord.addChannel();
  arena.discord.faults.latencyMs = LATENCY_MS;
  const startMs = performance.now();
  await duel(arena, channel);
  arena.discord.faults.latencyMs = 0;
  return performance.now() - startMs;
}

async function cpuMsInADuel(arena: Arena, channels: readonly Channel[]): Promise<number> {
  const playIn = async (channel: Channel): Promise<void> => {
    for (let count = 0; count < DUELS_A_ROUND / DUELS_AT_ONCE; count += 1) await duel(arena, channel);
  };
  return (await arena.cpuMsOf(() => Promise.all(channels.map(playIn)))) / DUELS_A_ROUND;
}

export function measureDuel(): Promise<Figure[]> {
  return withArenas(['ours', 'gamecord', 'floor'], {}, async (...arenas) => {
    const channels = new Map<Arena, Channel[]>();
    for (const arena of arenas) {
      channels.set(
        arena,
        Array.from({ length: DUELS_AT_ONCE }, () => arena.discord.addChannel()),
      );
      await arena.start();
    }
    const cpu = (arena: Arena): Promise<number> => cpuMsInADuel(arena, channels.get(arena) ?? []);
    // The mean, so that garbage collections and checkpoints count.
    const cold = (await inTurn(arenas, ROUNDS.cold, cpu)).map(mean);
    await Promise.all(arenas.map((arena) => inTurn([arena], ROUNDS.warming, cpu)));
    const warm = (await inTurn(arenas, ROUNDS.warm, cpu)).map(mean);

    const compare = (
      values: number[],
      unit: string,
    ): { ours: number; gamecord: number; floor: number; result: string } => {
      const [ours = 0, gamecord = 0, floor = 0] = values;
      const each = (value: number): string => `${Number(value.toPrecision(3))}${unit}`;
      const result = `ours ${each(ours)} (${times(ours, floor)}), Gamecord ${each(gamecord)} (${times(gamecord, floor)}), floor ${each(floor)}`;
      return { ours, gamecord, floor, result };
    };
    const calls = compare((await inTurn(arenas, 1, callsInADuel)).map(median), '');
    const wait = compare((await inTurn(arenas, sized(9, 1), waitMsInADuel)).map(median), ' ms');
    const [coldCpu, warmCpu] = [compare(cold, ' ms'), compare(warm, ' ms')];
    return [
      { measure: 'Calls in a duel', result: calls.result, target: { words: '3', isMet: calls.ours === 3 } },
      { measure: 'Waiting in a duel', result: wait.result, target: atMost(1.05, wait.ours / wait.floor) },
      {
        measure: 'CPU for a duel, over the first 500',
        result: `${coldCpu.result}: ${times(coldCpu.ours, coldCpu.gamecord)} Gamecord's`,
        target: atMost(1.2, coldCpu.ours / coldCpu.gamecord),
      },
      { measure: 'CPU for a duel, when warm', result: warmCpu.result },
    ];
  });
}
