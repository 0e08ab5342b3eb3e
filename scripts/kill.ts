// `npm run kills [COUNT]`: kills the real process under load, and checks that no shown move is lost.
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { storeOn } from '../src/db/store.js';
import {
  type Channel,
  type Handle,
  type Message,
  type OptionValues,
  startStandIn,
  type User,
} from '../src/stand-in/index.js';
import { parseButtonId } from '../src/sessions/buttons.js';
import { humanSeats, type Session, seatsWhere } from '../src/sessions/session.js';
import { ENGLISH, textFor } from '../src/text/index.js';
import { controlsOf, movesOf, textOf } from '../test/support/boards.js';
import { compileInto, Program, READY } from '../test/support/process.js';
import { auditTournaments, Cup } from './kill-tournaments.js';

const KILLS = Number(process.argv[2] ?? 200);
const TABLES = 25;
/** A life is counted in moves, so that a slow machine is tested as hard as a fast one. */
const MOST_MOVES_A_LIFE = 100;
const PATIENCE_MS = 60_000;
const TICK_MS = 5;
/** For requests that were on the wire at the kill. */
const LAST_WORDS_MS = 50;

const GAMES: ((friend: User) => [name: string, options: OptionValues])[] = [
  () => ['bowl', { mode: 'solo' }],
  () => ['skunk', { computers: 1 }],
  () => ['rps', { wins: 5 }],
  (opponent) => ['rps', { opponent, wins: 5 }],
  () => ['bowl', { mode: 'computer' }],
];

interface Table {
  channel: Channel;
  players: User[];
  /** The command that started its game, and the input that it sent last. */
  opening?: Handle;
  pending?: Handle;
}

function pick<Item>(items: readonly Item[]): Item | undefined {
  return items[Math.floor(Math.random() * items.length)];
}

function isWaiting({ pending }: Pick<Table, 'pending'>): boolean {
  return pending !== undefined && !pending.answer;
}

/** Taps a move on the board as it stands, or else starts a game with two new people. */
function act(table: Table): Handle {
  const posted = table.opening?.answer?.message;
  const board = posted && discord.current(posted);
  const [move, player] = [board && pick(movesOf(board)), pick(table.players)];
  if (board && move && player) return discord.click(player, board, move.custom_id);

  const [host, friend] = [discord.addUser(), discord.addUser()];
  const [name = '', options = {}] = pick(GAMES)?.(friend) ?? [];
  table.players = options.opponent ? [host, friend] : [host];
  table.opening = discord.command(host, table.channel, name, options);
  return table.opening;
}

const turnsForTwo = new Set<string>();

/** How far a game has got, in half turns: in a duel, one sealed choice is the odd half. */
function shownBy(board: Message): { id: number; progress: number; isOver: boolean } | undefined {
  const tap = parseButtonId(controlsOf(board)[0]?.custom_id ?? '');
  if (!tap || board.privateTo) return undefined;
  const awaited = textOf(board)
    .split(textFor(ENGLISH)('board-waitingFor', { names: '' }))[1]
    ?.split('\n')[0];
  // Only a sealed choice makes a board that awaited two people await one, on the same turn.
  const isAwaitingBoth = awaited?.includes(' and ') ?? false;
  if (isAwaitingBoth) turnsForTwo.add(`${tap.sessionId}:${tap.turn}`);
  const hasChoice =
    awaited !== undefined && !isAwaitingBoth && turnsForTwo.has(`${tap.sessionId}:${tap.turn}`);
  return { id: tap.sessionId, progress: 2 * tap.turn + Number(hasChoice), isOver: tap.verb === 'rematch' };
}

function progressOf(session: Session): number {
  return 2 * session.turn + seatsWhere(session, ({ choice }) => choice !== null).length;
}

/** Reads a copy, so that recovering from the kill is left to the bot. Throws at the first fault. */
function audit(): { isAhead: boolean } {
  const copy = join(folder, 'copy');
  cpSync(join(folder, 'data'), copy, { recursive: true });
  const database = new Sqlite(join(copy, 'skunk-alley.db'));
  const verdict = database.pragma('integrity_check', { simple: true });
  if (verdict !== 'ok') throw new Error(`integrity_check: ${String(verdict)}`);

  const { sessions } = storeOn(database);
  const results = database.prepare('SELECT session, count(*) FROM results GROUP BY session').raw().all();
  const resultCounts = new Map(results as [number, number][]);
  let isAhead = false;
  for (const [id, { progress, isOver }] of furthest) {
    const session = sessions.get(id)?.session;
    const stored = session ? progressOf(session) : -1;
    if (!session || stored < progress) throw new Error(`Game ${id} showed ${progress}, but holds ${stored}`);
    if (isOver && resultCounts.get(id) !== humanSeats(session).length) {
      throw new Error(`Game ${id} showed its end, but has not one result for each player`);
    }
    isAhead ||= stored > progress && tables.some((table) => isWaiting(table) && gameAt(table) === id);
  }
  auditTournaments(database, cups);
  database.close();
  rmSync(copy, { recursive: true });
  return { isAhead };
}

function gameAt({ opening }: Table): number | undefined {
  const posted = opening?.answer?.message;
  return posted && shownBy(posted)?.id;
}

async function liveAndDie(): Promise<void> {
  const bot = new Program([process.execPath, main], folder, {
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
  });
  await bot.printed(READY);
  for (const table of tables) table.pending = undefined;
  for (const cup of cups) cup.pending = undefined;
  const load = setInterval(() => {
    for (const cup of cups) if (!isWaiting(cup)) cup.pending = cup.act();
    for (const table of tables) if (!isWaiting(table)) table.pending = act(table);
  }, TICK_MS);
  const lastMove = movesShown + Math.random() * MOST_MOVES_A_LIFE;
  const giveUpAtMs = Date.now() + PATIENCE_MS;
  while (movesShown < lastMove && Date.now() < giveUpAtMs) await sleep(Math.random() * TICK_MS);
  clearInterval(load);
  const isStuck = movesShown < lastMove;
  const { code, stdout, stderr } = await bot.kill('SIGKILL');
  if (isStuck || code !== null || stdout.includes('"level":"error"'))
    throw new Error(`The bot failed or stopped playing:\n${stdout}${stderr}`);
  await sleep(LAST_WORDS_MS);
}

if (!Number.isInteger(KILLS) || KILLS < 1) throw new Error('Usage: npm run kills [COUNT]');
const folder = mkdtempSync(join(tmpdir(), 'skunk-alley-kills-'));
const main = compileInto(folder);
const discord = await startStandIn({
  // Long, so that a busy machine misses no answer.
  answerWithinMs: 60_000,
  requestsPerSecond: Infinity,
  history: 0,
  messagesPerChannel: 100,
});
const tables = Array.from({ length: TABLES }, (): Table => ({ channel: discord.addChannel(), players: [] }));
const cups = ['bowling', 'rps', 'rps', 'skunk'].map((game) => new Cup(discord, game));

/** By game, the most that any version of its board has shown. */
const furthest = new Map<number, { progress: number; isOver: boolean }>();
let movesShown = 0;
discord.events.on('change', (channelId, messageId) => {
  const board = [...tables, ...cups]
    .find(({ channel }) => channel.id === channelId)
    ?.channel.messages.get(messageId);
  const shown = board && shownBy(board);
  const before = shown && furthest.get(shown.id);
  if (!shown || (before && before.progress >= shown.progress)) return;
  furthest.set(shown.id, shown);
  if (before) movesShown += 1;
});

console.log(
  `Killing the bot ${KILLS} times under ${TABLES} tables and ${cups.length} tournaments. A failure leaves its files in ${folder}`,
);
const kills = { withInputWaiting: 0, afterCommit: 0 };
for (let kill = 1; kill <= KILLS; kill += 1) {
  await liveAndDie();
  kills.withInputWaiting += Number(tables.some(isWaiting));
  kills.afterCommit += Number(audit().isAhead);
  if (kill % 20 === 0) console.log(`${kill} kills, ${movesShown} moves shown`);
}
await discord.close();
if (discord.violations.length > 0) throw new Error(JSON.stringify(discord.violations));
rmSync(folder, { recursive: true });

const finished = [...furthest.values()].filter(({ isOver }) => isOver).length;
console.log(`${KILLS} kills: integrity_check passed after each, and no shown move or result is missing.
${kills.withInputWaiting} came while an input awaited its answer, ${kills.afterCommit} between a move's commit and its board.
Boards showed ${movesShown} moves in ${furthest.size} games, of which ${finished} were finished.
No tournament was stranded, and ${cups.flatMap((cup) => cup.podiums()).length} showed a podium.`);
