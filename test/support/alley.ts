import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished } from 'vitest';
import { type Bot, startBot } from '../../src/app.js';
import { seeded } from '../../src/games/seeded.js';
import { settingsFrom } from '../../src/host/config.js';
import { createLog } from '../../src/host/log.js';
import {
  type Channel,
  type Handle,
  type Message,
  type OptionValues,
  type StandIn,
  type StandInOptions,
  startStandIn,
  type User,
} from '../../src/stand-in/index.js';
import type { Runtime } from '../../src/runtime/index.js';
import { EDIT_GAP_MS } from '../../src/runtime/messages/writer.js';
import { DOUBLE_TAP_MS } from '../../src/runtime/double-taps.js';
import { idOf, movesOf, textOf } from './boards.js';
import { ManualClock } from './clock.js';
import { schemaCheck } from './openapi.js';

export interface AlleyOptions extends StandInOptions {
  settings?: Record<string, string>;
  seed?: number;
  startAt?: string;
  /** Runs before the bot first starts. */
  prepare?: (alley: Alley) => void;
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'skunk-alley-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The real bot on a real SQLite file, connected to the stand-in, under a clock that the test moves. */
export class Alley {
  readonly logs: string[] = [];
  readonly announcements: string[] = [];
  readonly fatals: string[] = [];
  readonly path = join(scratchFolder(), 'alley.db');
  readonly channel: Channel;
  readonly ann: User;
  readonly bob: User;
  readonly cat: User;
  /** Draws to be made before the seeded ones. */
  readonly draws: number[] = [];
  settings: Record<string, string>;
  private readonly random;
  private readonly pressedAtMs = new Map<string, number>();
  private bot?: Bot;
  private runtime?: Runtime;

  constructor(
    readonly discord: StandIn,
    readonly clock: ManualClock,
    options: AlleyOptions,
  ) {
    this.settings = { PICTURES: 'off', ...options.settings };
    this.random = seeded(options.seed ?? 1);
    this.channel = discord.addChannel();
    [this.ann, this.bob, this.cat] = [this.person('Ann'), this.person('Bob'), this.person('Cat')];
  }

  person(displayName: string, options: Partial<User> = {}) {
    return this.discord.addUser({ displayName, username: displayName.toLowerCase(), ...options });
  }

  /** Another channel of the same server. */
  room(kind: 'text' | 'thread' = 'text') {
    return this.discord.addChannel({ kind, guild: this.channel.guild! });
  }

  async start() {
    this.bot = startBot({
      token: this.discord.token,
      settings: settingsFrom({
        DATABASE_PATH: this.path,
        DISCORD_API_URL: this.discord.apiUrl,
        ...this.settings,
      }),
      log: createLog('debug', { write: (line) => this.logs.push(line) }),
      announce: (line) => this.announcements.push(line),
      clock: this.clock.asHost(),
      random: () => this.draws.shift() ?? this.random(),
      onFatal: (problem) => this.fatals.push(problem.message),
    });
    this.runtime = await this.bot.started;
    await this.settle();
  }

  async stop() {
    await this.bot?.stop();
  }

  async restart(downMs = 0) {
    await this.stop();
    this.clock.jump(downMs);
    await this.start();
  }

  /** Waits until the bot has nothing in flight. */
  settle = async () => {
    const [logged, requests] = [this.logs.length, this.discord.requestCount()];
    await this.runtime?.tasks.finished();
    // The REST client counts its own calls in real time, which must pass too, or hours would go by on its refusals.
    const isLimited = this.logs.slice(logged).some((line) => line.includes('"failure":"limited"'));
    if (isLimited && this.discord.requestCount() === requests) await sleep(250);
  };

  wait(spanMs: number) {
    return this.clock.advance(spanMs, this.settle);
  }

  /** Skips a long idle stretch, then lets what has fallen due happen. */
  async skip(spanMs: number) {
    this.clock.jump(spanMs);
    await this.wait(0);
  }

  /** Scripts the next dice, face by face. */
  dice(...faces: number[]) {
    this.draws.push(...faces.map((face) => (face - 0.5) / 6));
  }

  /** The message that the answer made or changed, once all that followed from it is done. */
  async outcome(handle: Handle) {
    const untilNewTimerMs = this.clock.watchNewTimers();
    const { message } = await handle.answered();
    await this.settle();
    // An edit to another message may be waiting for its turn.
    if (untilNewTimerMs() <= EDIT_GAP_MS) await this.wait(EDIT_GAP_MS);
    return this.discord.current(message!) ?? message!;
  }

  type(user: User, name: string, options: OptionValues = {}, channel = this.channel) {
    return this.outcome(this.discord.command(user, channel, name, options));
  }

  /** Taps a button, by label or action, on the message as it is now. */
  tap(user: User, message: Message, label: string) {
    return this.tapStale(user, this.now(message), label);
  }

  /** Taps a button on this very snapshot, however old. */
  tapStale(user: User, message: Message, label: string) {
    return this.press(user, message, idOf(message, label));
  }

  press(user: User, message: Message, id: string) {
    return this.outcome(this.click(user, message, id));
  }

  /** Sends a click without waiting for its answer. Like a person, it pauses between two on one message. */
  click(user: User, message: Message, id: string) {
    const key = `${user.id} ${message.id}`;
    this.clock.jump(Math.max(0, (this.pressedAtMs.get(key) ?? 0) + DOUBLE_TAP_MS - this.clock.steady()));
    this.pressedAtMs.set(key, this.clock.steady());
    return this.discord.click(user, message, id);
  }

  async leave(user: User, board: Message) {
    await this.tap(user, await this.tap(user, board, 'Leave'), 'Leave');
  }

  now(message: Message) {
    return this.discord.current(message) ?? message;
  }

  text(message: Message) {
    return textOf(this.now(message));
  }

  /** A lobby opened by the first player, joined by the rest, and started. */
  async table(name: string, options: OptionValues, [host, ...guests]: User[], channel = this.channel) {
    const board = await this.type(host!, name, options, channel);
    for (const guest of guests) await this.tap(guest, board, 'Join');
    return this.tap(host!, board, 'Start');
  }

  /** A one-round duel that the first player wins. */
  async rpsDuel(winner: User, loser: User, channel = this.channel) {
    const board = await this.type(winner, 'rps', { opponent: loser, wins: 1 }, channel);
    await this.tap(winner, board, 'Rock');
    return this.tap(loser, board, 'Scissors');
  }

  /** Everyone taps moves at random, and computers get their time, until the board has none left. */
  async playOut(board: Message, players: User[]) {
    for (let round = 0; round < 2000; round++) {
      const before = this.now(board);
      for (const player of players) {
        const moves = movesOf(this.now(board));
        if (moves.length === 0) return this.now(board);
        const { custom_id } = moves[Math.floor(this.random() * moves.length)]!;
        await this.press(player, this.now(board), custom_id);
      }
      if (movesOf(before).length === 0) return before;
      if (this.now(board) === before) await this.wait(1000);
    }
    throw new Error(`The game did not end:\n${this.text(board)}`);
  }

  /** Reads or changes the database as another program would. */
  sql(source: string, ...values: unknown[]) {
    const database = new Sqlite(this.path);
    try {
      const statement = database.prepare(source);
      return (statement.reader ? statement.all(...values) : [statement.run(...values)]) as Record<
        string,
        unknown
      >[];
    } finally {
      database.close();
    }
  }

  /** Each stored result as "name outcome", sorted. */
  results() {
    const rows = this.sql(
      "SELECT name || ' ' || outcome AS line FROM results JOIN players ON key = player ORDER BY 1",
    );
    return rows.map(({ line }) => line);
  }

  /** Takes the errors logged so far. Any that a test leaves behind fail it. */
  takeErrors() {
    const errors = this.logs.filter((line) => line.includes('"level":"error"'));
    for (const line of errors) this.logs[this.logs.indexOf(line)] = line.replace('"error"', '"taken"');
    return errors;
  }
}

export async function openAlley(options: AlleyOptions = {}) {
  const clock = new ManualClock(options.startAt ? Date.parse(options.startAt) : undefined);
  const discord = await startStandIn({
    now: clock.steady,
    requestsPerSecond: Infinity,
    schemaCheck,
    ...options,
  });
  const alley = new Alley(discord, clock, options);
  onTestFinished(async () => {
    await alley.stop();
    await discord.close();
    expect(discord.violations).toEqual([]);
    expect(alley.takeErrors()).toEqual([]);
    // Every interaction token starts like this.
    expect(
      alley.logs.filter((line) => line.includes(discord.token) || line.includes('aW50ZXJhY3Rpb246')),
    ).toEqual([]);
  });
  options.prepare?.(alley);
  await alley.start();
  return alley;
}

/** Matches a reply that only its sender can see. */
export function expectPrivate(message: Message, words: string | RegExp) {
  expect(message.privateTo, `should be private: ${textOf(message)}`).not.toBeNull();
  expect(textOf(message)).toMatch(words);
}
