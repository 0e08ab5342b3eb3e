// Has the real bot leave a database full of games in test/fixtures, for every later release to open.
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { startBot } from '../src/app.js';
import { reading } from '../src/db/file.js';
import { FORMAT } from '../src/db/upgrades.js';
import { pick } from '../src/games/random.js';
import { seeded } from '../src/games/seeded.js';
import { settingsFrom } from '../src/host/config.js';
import { createLog } from '../src/host/log.js';
import {
  type Channel,
  type ChannelKind,
  type Handle,
  type Message,
  type OptionValues,
  startStandIn,
  type User,
} from '../src/stand-in/index.js';
import { DOUBLE_TAP_MS } from '../src/runtime/double-taps.js';
import { controlsOf, idOf, movesOf } from '../test/support/boards.js';
import { ManualClock } from '../test/support/clock.js';

/** A message that the bot left in Discord, without its wording. */
export interface SavedBoard {
  /** The test finds it by this, in fixtures of every format. */
  name: string;
  isLive: boolean;
  /** User ids. */
  players: string[];
  channel: Pick<Channel, 'id' | 'kind'>;
  message: Pick<Message, 'id' | 'flags' | 'privateTo'>;
  /** The ids of its enabled controls. */
  buttons: string[];
}

/** The content of discord.json. Released fixtures never change, so a new field must be optional. */
export interface Saved {
  atMs: number;
  guildId: string;
  users: Pick<User, 'id' | 'username' | 'displayName'>[];
  /** Ann's finished games, oldest first. */
  scores: { bowling: number[]; daily: number[] };
  boards: SavedBoard[];
}

interface Table {
  name: string;
  players: User[];
  channel: Channel;
  board: Message;
}

const MAX_ROUNDS = 500;
const COMPUTER_PAUSE_MS = 2000;

const target = fileURLToPath(new URL(`../test/fixtures/format-${FORMAT}`, import.meta.url));
if (existsSync(target)) {
  console.error(`${target} already exists, and must stay as it was written: add a migration first.`);
  process.exit(1);
}

const scratch = mkdtempSync(join(tmpdir(), 'skunk-alley-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));
const path = join(scratch, 'alley.db');
const clock = new ManualClock();
const random = seeded(1);
const discord = await startStandIn({ now: clock.now, requestsPerSecond: Infinity });
const bot = startBot({
  token: discord.token,
  settings: settingsFrom({ DATABASE_PATH: path, DISCORD_API_URL: discord.apiUrl, PICTURES: 'off' }),
  log: createLog('warn', process.stderr),
  announce: () => {},
  clock,
  random,
  onFatal: (problem) => console.error(problem.message),
});
const runtime = await bot.started;
const guild = discord.addGuild({ id: '300000000000000000' });
const person = (displayName: string): User =>
  discord.addUser({ displayName, username: displayName.toLowerCase() });
const [ann, bob, cat] = [person('Ann'), person('Bob'), person('Cat')];
const tables: Table[] = [];

const settle = (): Promise<unknown> => runtime.tasks.finished();
const latest = ({ board }: Table): Message => discord.current(board) ?? board;
const isLive = (table: Table): boolean =>
  controlsOf(latest(table)).some(({ custom_id }) => custom_id.endsWith(':leave'));

async function answerTo(handle: Handle): Promise<Message> {
  const { message } = await handle.answered();
  if (!message) throw new Error('The answer has no message.');
  await settle();
  return message;
}

/** The first player types the command, in a channel of its own. */
async function open(
  name: string,
  players: [User, ...User[]],
  command: string,
  options: OptionValues = {},
  kind: ChannelKind = 'text',
): Promise<Table> {
  const channel = discord.addChannel({ kind, guild });
  const board = await answerTo(discord.command(players[0], channel, command, options));
  const table = { name, players, channel, board };
  tables.push(table);
  return table;
}

async function tap(table: Table, player: User, action: string): Promise<Table> {
  clock.jump(DOUBLE_TAP_MS);
  await answerTo(discord.click(player, latest(table), idOf(latest(table), action)));
  return table;
}

/** Fills and starts a lobby that Ann opened. */
async function gather(table: Table): Promise<Table> {
  for (const guest of table.players.slice(1)) await tap(table, guest, 'join');
  return tap(table, ann, 'start');
}

/** Everyone moves at random. Time passes only for a lone player, who has no deadline. */
async function play(table: Table, rounds = MAX_ROUNDS): Promise<void> {
  for (let round = 0; round < rounds && isLive(table); round += 1) {
    for (const player of table.players) {
      const moves = movesOf(latest(table));
      clock.jump(DOUBLE_TAP_MS);
      if (moves.length > 0)
        await answerTo(discord.click(player, latest(table), pick(moves, random).custom_id));
    }
    if (table.players.length === 1) await clock.advance(COMPUTER_PAUSE_MS, settle);
  }
}

async function finishGames(): Promise<void> {
  // Three, because an average is ranked from the third game.
  for (const game of [1, 2, 3]) await play(await open(`finished bowling ${game}`, [ann], 'bowl'));
  await play(await open('finished daily bowling', [ann], 'bowl', { mode: 'daily' }));
  await play(await gather(await open('finished Skunk', [ann, bob], 'skunk')));
  const duel = await open('finished RPS', [ann, bob], 'rps', { opponent: bob, wins: 1 });
  await tap(await tap(duel, ann, 'move.rock'), bob, 'move.scissors');
  const lesson = await open('finished RPS of nothing but rock', [cat], 'rps', { level: 'expert', wins: 10 });
  while (isLive(lesson)) await tap(lesson, cat, 'move.rock');
}

async function beginGamesAlone(): Promise<void> {
  await open('untouched bowling', [ann], 'bowl');
  await play(await open('solo bowling', [ann], 'bowl'), 5);
  await play(await open('bowling against the computer', [bob], 'bowl', { skill: 0.8 }), 5);
  await play(await open('daily bowling', [bob], 'bowl', { mode: 'daily' }), 5);
  await play(await open('RPS against easy', [bob], 'rps', { level: 'easy', weapons: 7, wins: 3 }), 2);
  await play(await open('RPS against normal', [bob], 'rps', { weapons: 5, wins: 3 }), 2);
  const match = await open('RPS against the expert', [cat], 'rps', { level: 'expert', wins: 3 });
  await tap(match, cat, 'move.rock');
  await play(await open('Skunk race', [bob], 'skunk', { mode: 'race', computers: 2, level: 'expert' }), 6);
  await open('RPS between computers', [cat], 'rps', { mode: 'watch', wins: 5 });
  await clock.advance(COMPUTER_PAUSE_MS, settle);
}

async function beginGamesTogether(): Promise<void> {
  const challenge = await open('bowling duel', [ann, bob], 'bowl', { opponent: bob });
  await play(await tap(await tap(challenge, ann, 'together'), bob, 'together'), 5);
  await play(await gather(await open('group bowling', [ann, bob, cat], 'bowl', { mode: 'group' })), 5);
  await play(await open('RPS in a DM', [ann, bob], 'rps', { opponent: bob, wins: 3 }, 'dm'), 2);
  const duel = await open('RPS with a hidden rock', [ann, bob], 'rps', { opponent: bob, wins: 1 });
  await tap(await tap(duel, ann, 'move.paper'), bob, 'move.paper');
  await tap(duel, ann, 'move.rock');
  await play(await gather(await open('classic Skunk', [ann, bob], 'skunk')), 4);
  const party = await open('Skunk party', [ann, bob, cat], 'skunk', { mode: 'party' });
  await play(await gather(party), 3);
  await tap(party, ann, 'move.hold');
  await tap(await tap(await open('lobby', [ann, bob], 'skunk'), bob, 'join'), ann, 'add.0');
  await open('unaccepted challenge', [ann, cat], 'rps', { opponent: cat });
  await tap(await open('open RPS challenge', [ann, cat], 'rps', { mode: 'open' }), ann, 'move.paper');
}

function savedBoard(table: Table): SavedBoard {
  const { id, flags, privateTo } = latest(table);
  return {
    name: table.name,
    isLive: isLive(table),
    players: table.players.map((player) => player.id),
    channel: { id: table.channel.id, kind: table.channel.kind },
    message: { id, flags, privateTo },
    buttons: controlsOf(latest(table)).flatMap(({ custom_id, disabled }) => (disabled ? [] : custom_id)),
  };
}

function scoresIn(kind: keyof Saved['scores']): number[] {
  const query = 'SELECT score FROM results WHERE kind = ? ORDER BY session';
  return reading(path, (database) => database.prepare(query).pluck().all(kind).map(Number));
}

await finishGames();
await beginGamesAlone();
await beginGamesTogether();
await bot.stop();
await discord.close();

const saved: Saved = {
  atMs: clock.now(),
  guildId: guild.id,
  users: [ann, bob, cat].map(({ id, username, displayName }) => ({ id, username, displayName })),
  scores: { bowling: scoresIn('bowling'), daily: scoresIn('daily') },
  boards: tables.map(savedBoard),
};
const ended = saved.boards.find(({ name, isLive }) => !isLive && !name.startsWith('finished'));
if (ended) throw new Error(`"${ended.name}" is not live: change the seed, or play fewer rounds of it.`);

mkdirSync(target, { recursive: true });
copyFileSync(path, join(target, 'alley.db'));
writeFileSync(join(target, 'discord.json'), `${JSON.stringify(saved, null, 2)}\n`);
console.log(`Wrote ${target}`);
