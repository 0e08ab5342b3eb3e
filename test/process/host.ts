import { spawnSync } from 'node:child_process';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, inject, onTestFinished } from 'vitest';
import { listen, shutDown } from '../../src/stand-in/loopback.js';
import {
  type Message,
  type OptionValues,
  type StandIn,
  type StandInOptions,
  startStandIn,
  type User,
} from '../../src/stand-in/index.js';
import { idOf } from '../support/boards.js';
import { type Exit, Program, READY, type Variables } from '../support/process.js';

const DOUBLE_TAP_MS = 500;

export const build = inject('build');
export const MAIN = join(build, 'dist', 'main.js');

/** An operator's folder, in which the real program runs against the stand-in. */
export class Host {
  readonly folder = realpathSync(mkdtempSync(join(tmpdir(), 'skunk-alley-')));
  readonly path = join(this.folder, 'data', 'skunk-alley.db');
  readonly programs: Program[] = [];
  readonly channel;
  readonly ann;
  readonly bob;

  constructor(
    readonly discord: StandIn,
    private readonly time: { aheadMs: number },
  ) {
    this.channel = discord.addChannel();
    this.ann = discord.addUser({ displayName: 'Ann' });
    this.bob = discord.addUser({ displayName: 'Bob' });
  }

  spawn(command: string[], variables: Variables = {}) {
    const { token, apiUrl } = this.discord;
    const program = new Program(command, this.folder, {
      DISCORD_TOKEN: token,
      DISCORD_API_URL: apiUrl,
      ...variables,
    });
    this.programs.push(program);
    return program;
  }

  launch(args: string[] = [], variables?: Variables) {
    return this.spawn([process.execPath, MAIN, ...args], variables);
  }

  run(args: string[], variables?: Variables) {
    return this.launch(args, variables).exited;
  }

  async start(variables?: Variables) {
    const bot = this.launch(['start'], variables);
    await bot.printed(READY);
    return bot;
  }

  async type(user: User, name: string, options: OptionValues = {}, channel = this.channel) {
    return (await this.discord.command(user, channel, name, options).answered()).message!;
  }

  /** Taps a button on this very snapshot, and waits until the board has changed. */
  async tap(user: User, board: Message, label: string) {
    // A tap that comes sooner by Discord's clock is taken for a double tap.
    this.time.aheadMs += DOUBLE_TAP_MS;
    const before = this.discord.current(board);
    await this.discord.click(user, board, idOf(board, label)).answered();
    await eventually(() => this.discord.current(board)).not.toBe(before);
    return this.discord.current(board)!;
  }

  /** A one-round duel in which Ann has picked Rock and Bob has yet to pick. */
  async halfDuel(channel = this.channel) {
    const board = await this.type(this.ann, 'rps', { opponent: this.bob, wins: 1 }, channel);
    return this.tap(this.ann, board, 'Rock');
  }

  column(source: string) {
    const database = new Sqlite(this.path, { fileMustExist: true });
    try {
      return database.prepare(source).pluck().all();
    } finally {
      database.close();
    }
  }
}

export async function openHost(options: StandInOptions = {}) {
  const time = { aheadMs: 0 };
  const host = new Host(
    await startStandIn({
      now: () => Date.now() + time.aheadMs,
      // Long, so that a busy machine misses no answer.
      answerWithinMs: 60_000,
      requestsPerSecond: Infinity,
      ...options,
    }),
    time,
  );
  onTestFinished(async () => {
    const exits = await Promise.all(host.programs.map((program) => program.kill('SIGKILL')));
    await host.discord.close();
    rmSync(host.folder, { recursive: true });
    expect(host.discord.violations).toEqual([]);
    expect(JSON.stringify(exits)).not.toContain(host.discord.token);
    // Every interaction token starts like this.
    expect(JSON.stringify(exits)).not.toContain('aW50ZXJhY3Rpb246');
  });
  return host;
}

export const hasTerminals = process.platform === 'linux' && spawnSync('script', ['--version']).status === 0;

/** The value of one series at /metrics. */
export async function metric(port: string, series: string) {
  const lines = (await (await fetch(`http://127.0.0.1:${port}/metrics`)).text()).split('\n');
  return Number(lines.find((line) => line.startsWith(`${series} `))?.slice(series.length));
}

export function eventually<Value>(read: () => Value) {
  // oxlint-disable-next-line vitest/valid-expect -- the caller adds the matcher
  return expect.poll(read, { timeout: 60_000, interval: 20 });
}

/** One sentence, with no stack trace, and a failing exit. */
export function expectProblem({ code, stderr }: Exit, words: RegExp) {
  expect(stderr).toMatch(words);
  expect(stderr).toMatch(/^(?:(?!\. ).)+\.\n$/);
  expect(code).toBe(1);
}

export async function busyPort() {
  const server = createServer();
  onTestFinished(() => shutDown(server));
  return String(await listen(server, 0));
}

export async function freePort() {
  const server = createServer();
  const port = await listen(server, 0);
  await shutDown(server);
  return String(port);
}
