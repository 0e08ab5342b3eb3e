// What a stranger does with an installed package.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { DOUBLE_TAP_MS } from '../../src/runtime/double-taps.js';
import { type Channel, type Message, type StandIn, startStandIn } from '../../src/stand-in/index.js';
import { labelsOf, movesOf, textOf } from '../../test/support/boards.js';
import { Program, READY, type Variables } from '../../test/support/process.js';
import { ROOT } from '../compile.js';
import type { Install } from './installs.js';

const PATIENCE_MS = 60_000;
const PNG_OR_GIF = /^(89504e47|47494638)$/;
const NOT_FOR_THE_LIBRARY = ['@discordjs', 'discord-api-types', 'better-sqlite3'];

const CONSUMER = `
import { frames, parse, score, simulate } from 'skunk-alley/bowling';
import { expertPick } from 'skunk-alley/rps';
import { winChances } from 'skunk-alley/skunk';

const total: number = score(parse('X 7/ 9- X -8 8/ -6 X X X81'));
const perfect: number[] = simulate(1, Math.random);
const pick: 'rock' | 'paper' | 'scissors' = expertPick([{ human: 'rock', computer: 'paper' }], Math.random);
const { roll, hold } = winChances({ round: 5, seat: 1, scores: [10, 10], turnTotal: 20 });
console.log(total, score(perfect), frames(perfect).length, typeof pick, hold !== null && hold > roll);

export function misuses(): void {
  // @ts-expect-error
  score('X');
  // @ts-expect-error
  expertPick([{ human: 'lizard', computer: 'rock' }], Math.random);
  // @ts-expect-error
  winChances({ round: 1 });
}
`;

async function whileRunning(
  { folder, command }: Install,
  variables: Variables,
  use: (program: Program) => Promise<void>,
): Promise<void> {
  const program = new Program(command, folder, variables);
  try {
    await use(program);
  } finally {
    await program.kill('SIGTERM');
  }
  assert.equal((await program.exited).code, 0, program.stderr);
  assert.doesNotMatch(program.stdout, /"level":"(warn|error)"/);
}

/** Waits for a board that is newer than `before` and has its picture, either of which may follow the answer. */
async function nextBoard(discord: StandIn, channel: Channel, before?: Message): Promise<Message> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  for (;;) {
    const [board] = discord.messages(channel);
    const start = Buffer.from(board?.files[0]?.data ?? []).toString('hex', 0, 4);
    if (board && board !== before && PNG_OR_GIF.test(start)) return board;
    await once(discord.events, 'change', { signal });
  }
}

/** Starts the bot, waits for its daily backup, and bowls with pictures. */
export async function bowl(install: Install, length: 'one ball' | 'a game'): Promise<void> {
  // The wait is long, so that a busy machine misses no answer.
  const discord = await startStandIn({ answerWithinMs: 60_000 });
  const variables = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, BACKUP_DIR: 'backups' };
  await whileRunning(install, variables, async (bot) => {
    await bot.printed(READY);
    assert.equal(await bot.printed(/Backed up|backup failed/), 'Backed up', bot.stdout);
    const [player, channel] = [discord.addUser(), discord.addChannel()];
    discord.command(player, channel, 'bowl', { mode: 'solo' });
    let board = await nextBoard(discord, channel);
    for (let [move] = movesOf(board); move; [move] = movesOf(board)) {
      discord.click(player, board, move.custom_id);
      board = await nextBoard(discord, channel, board);
      if (length === 'one ball') return;
      await sleep(DOUBLE_TAP_MS);
    }
    assert.ok(labelsOf(board).includes('Rematch'), textOf(board));
  });
  await discord.close();
  assert.deepEqual(discord.violations, []);
}

export function openPlayground(install: Install): Promise<void> {
  return whileRunning(install, { PLAYGROUND_PORT: '0' }, async (playground) => {
    const url = await playground.printed(/http:\/\/127\.0\.0\.1:\d+/);
    for (const path of ['/', '/main.js', '/style.css'])
      assert.equal((await fetch(url + path)).status, 200, path);
  });
}

/** Discord and SQLite are deleted first, so neither the code nor its types can be using them. */
export async function useLibrary({ folder }: Install): Promise<void> {
  for (const name of NOT_FOR_THE_LIBRARY) rmSync(join(folder, 'node_modules', name), { recursive: true });
  writeFileSync(join(folder, 'consumer.ts'), CONSUMER);
  const flags = ['--strict', '--module', 'nodenext', 'consumer.ts'];
  execFileSync(join(ROOT, 'node_modules/.bin/tsc'), flags, { cwd: folder, stdio: 'inherit' });
  const exit = await new Program([process.execPath, 'consumer.js'], folder, {}).exited;
  assert.deepEqual(exit, { code: 0, stdout: '167 300 10 string true\n', stderr: '' });
}

/** Deletes SQLite's binary, and expects to be told how to get it back. */
export async function loseBinary({ folder, command }: Install): Promise<void> {
  rmSync(join(folder, 'node_modules/better-sqlite3/build'), { recursive: true });
  const { stderr } = await new Program([...command, 'status'], folder, {}).exited;
  assert.match(stderr, /^SQLite's binary is missing: run "npm rebuild better-sqlite3" in .*\.\n$/);
}

export function expectOnlyTheProduct({ folder }: Install): void {
  const installed = join(folder, 'node_modules/skunk-alley');
  const shipped = ['LICENSE', 'README.md', 'dist', 'index.js', 'locales', 'node_modules', 'package.json'];
  assert.deepEqual(readdirSync(installed).sort(), shipped);
  const files = readdirSync(join(installed, 'dist'), { recursive: true, encoding: 'utf8' });
  assert.deepEqual(
    files.filter((file) => /\.test\.|(?<!\.d)\.ts$|^playground.page/.test(file)),
    [],
  );
}

export function expectNoDevelopmentTools({ folder }: Install): void {
  for (const name of ['typescript', 'vitest', 'discord-gamecord'])
    assert.ok(!existsSync(join(folder, 'node_modules', name)), `${name} was installed`);
}
