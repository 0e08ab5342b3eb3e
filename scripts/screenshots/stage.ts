import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startBot } from '../../src/app.js';
import { seeded } from '../../src/games/seeded.js';
import { settingsFrom } from '../../src/host/config.js';
import { createLog } from '../../src/host/log.js';
import { servePlayground } from '../../src/playground/server.js';
import { DOUBLE_TAP_MS } from '../../src/runtime/double-taps.js';
import {
  type Channel,
  type Handle,
  type Message,
  type OptionValues,
  startStandIn,
  type User,
} from '../../src/stand-in/index.js';
import { idOf, movesOf } from '../../test/support/boards.js';
import { ManualClock } from '../../test/support/clock.js';

const MAX_ROUNDS = 2000;

/** A playground whose dice and clock are the same on every run, with its players moved by script. */
export interface Stage {
  url: string;
  channel: Channel;
  players: Record<'otter' | 'badger' | 'fox' | 'moose', User>;
  /** Everyone in the channel, those four first. */
  members: User[];
  type(player: User, command: string, options?: OptionValues): Promise<Message>;
  tap(player: User, board: Message, action: string): Promise<Message>;
  /** The players move at random for so many rounds, or to the end. */
  play(board: Message, players: User[], rounds?: number): Promise<Message>;
  /** Lets time pass, and gives the channel's public messages. */
  wait(ms: number): Promise<Message[]>;
  /** The members whom a message mentioned. */
  calledBy(message: Message): User[];
  close(): Promise<void>;
}

export async function openStage(
  seed: number,
  locale: string,
  settings: Record<string, string> = {},
): Promise<Stage> {
  const folder = mkdtempSync(join(tmpdir(), 'skunk-alley-'));
  const clock = new ManualClock();
  const random = seeded(seed);
  const standIn = await startStandIn({ botName: 'Skunk Alley', now: clock.now, requestsPerSecond: Infinity });
  const playground = await servePlayground({ standIn, port: 0 });
  const bot = startBot({
    token: standIn.token,
    settings: settingsFrom({
      DATABASE_PATH: join(folder, 'stage.db'),
      DISCORD_API_URL: standIn.apiUrl,
      ...settings,
    }),
    log: createLog('error', process.stderr),
    announce: () => {},
    clock,
    random,
    onFatal: (problem) => console.error(problem.message),
  });
  const runtime = await bot.started;
  const { channel, players } = playground.room;
  const [otter, badger = otter, fox = otter, moose = otter] = players;
  for (const player of players) player.locale = locale;
  if (channel.guild) Object.assign(channel.guild, { locale, isCommunity: true });

  const settle = (): Promise<unknown> => runtime.tasks.finished();
  const latest = (message: Message): Message => standIn.current(message) ?? message;

  async function outcome(handle: Handle): Promise<Message> {
    const { message } = await handle.answered();
    if (!message) throw new Error('The answer has no message.');
    await settle();
    return latest(message);
  }

  function press(player: User, board: Message, id: string): Promise<Message> {
    clock.jump(DOUBLE_TAP_MS);
    return outcome(standIn.click(player, latest(board), id));
  }

  async function play(board: Message, movers: User[], rounds = MAX_ROUNDS): Promise<Message> {
    const isOver = (): boolean => !JSON.stringify(latest(board).components).includes(':move.');
    for (let round = 0; round < rounds && !isOver(); round++) {
      for (const player of movers) {
        const moves = movesOf(latest(board));
        const move = moves[Math.floor(random() * moves.length)];
        if (move) await press(player, board, move.custom_id);
      }
      await clock.advance(2000, settle);
    }
    return latest(board);
  }

  return {
    url: playground.url,
    channel,
    players: { otter, badger, fox, moose },
    members: players,
    type: (player, command, options) => outcome(standIn.command(player, channel, command, options)),
    tap: (player, board, action) => press(player, board, idOf(latest(board), action)),
    play,
    async wait(ms) {
      await clock.advance(ms, settle);
      return standIn.messages(channel);
    },
    calledBy: ({ id }) => players.filter((player) => channel.messages.get(id)?.notified.includes(player.id)),
    async close() {
      await bot.stop();
      await playground.close();
      await standIn.close();
      rmSync(folder, { recursive: true });
    },
  };
}
