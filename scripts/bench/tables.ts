import { setTimeout as sleep } from 'node:timers/promises';
import { InteractionResponseType } from 'discord-api-types/v10';
import { pick } from '../../src/games/random.js';
import { seeded } from '../../src/games/seeded.js';
import { DOUBLE_TAP_MS } from '../../src/runtime/double-taps.js';
import { parseButtonId } from '../../src/sessions/buttons.js';
import type { Handle, Message, OptionValues, StandIn, User } from '../../src/stand-in/index.js';
import type { Arena } from './arena.js';

export type Opening = (friend: User) => [command: string, options: OptionValues];

export const SOLO_BOWLING: Opening = () => ['bowl', {}];
export const DUEL: Opening = (opponent) => ['rps', { opponent, wins: 5 }];
export const SKUNK: Opening = () => ['skunk', {}];
export const MIXED: readonly Opening[] = [SOLO_BOWLING, DUEL, SKUNK];

/** A game that never stops, because its players take every rematch. */
export interface Table {
  players: [User, User];
  board: Message;
  isBusy: boolean;
  lastClickAtMs?: number;
}

export interface Outcome {
  /** Infinite for a click that missed Discord's three seconds. */
  waitMs: number;
  /** It played a turn, which has a replay. A sealed pick or a click in a lobby does not. */
  isTurn: boolean;
  /** The type of the answer's picture. */
  picture: string | undefined;
}

const random = seeded(1);

export function buttonsOf({ components }: Message): { id: string; label: string }[] {
  return components
    .flatMap((row) => row.components)
    .flatMap((it) =>
      'label' in it && it.custom_id && !it.disabled ? { id: it.custom_id, label: it.label ?? '' } : [],
    );
}

export async function messageOf(handle: Handle): Promise<Message> {
  const { message } = await handle.answered();
  if (!message) throw new Error('The answer had no message');
  return message;
}

export function showing(
  discord: StandIn,
  message: Message,
  isReady: (message: Message) => boolean,
): Promise<Message> {
  return new Promise((resolve) => {
    const look = (): void => {
      const now = discord.current(message);
      if (!now || !isReady(now)) return;
      discord.events.off('change', look);
      resolve(now);
    };
    discord.events.on('change', look);
    look();
  });
}

/** Ten channels to a server. The floor has one game, which stands for all of ours. */
export async function openTables(
  { bot, discord }: Arena,
  count: number,
  openings: readonly Opening[],
  locales: readonly string[] = ['en-US'],
): Promise<Table[]> {
  const tables: Table[] = [];
  let guild = discord.addGuild();
  for (let index = 0; index < count; index += 1) {
    if (index % 10 === 9) guild = discord.addGuild();
    const locale = locales[index % locales.length];
    const players: Table['players'] = [
      discord.addUser({ displayName: 'Host', locale }),
      discord.addUser({ displayName: 'Guest', locale }),
    ];
    const opening = (bot === 'ours' && openings[index % openings.length]) || DUEL;
    const board = await messageOf(
      discord.command(players[0], discord.addChannel({ guild }), ...opening(players[1])),
    );
    tables.push({ players, board, isBusy: false });
  }
  await sleep(200);
  return tables;
}

function nextClick(discord: StandIn, table: Table): Handle {
  const {
    players: [host, guest],
    board,
  } = table;
  const ids = buttonsOf(board).map(({ id }) => id);
  const words = board.embeds[0]?.description ?? '';
  // In any language, the hourglass line names who is awaited, and a lobby names who has joined.
  const isLobby = ids.some((id) => id.endsWith(':join'));
  const isForGuest = isLobby ? !/Guest/.test(words.replace(/⏳.*/, '')) : /⏳.*Guest/.test(words);
  const player = isForGuest ? guest : host;
  const moves = ids.filter((id) => id.includes(':move.'));
  if (moves.length > 0) return discord.click(player, board, pick(moves, random));
  const step = ids.find((id) => (player === guest ? /:join$/ : /:(rematch|start)$/).test(id));
  if (!step) throw new Error(`A table is stuck at: ${board.content}${words}`);
  return discord.click(player, board, step);
}

/** A click that was only acknowledged is not done until the edit that follows. */
async function boardAfter(discord: StandIn, handle: Handle, clicked: Message): Promise<Message> {
  const message = await messageOf(handle);
  if (handle.answer?.type !== InteractionResponseType.DeferredMessageUpdate) return message;
  const looks = (board: Message): string => JSON.stringify([board.embeds[0]?.description, board.components]);
  return showing(discord, message, (board) => looks(board) !== looks(clicked));
}

/** Makes the table's next legal click. `dueAtMs` is when it should have been sent, so a backlog counts. */
export async function click(discord: StandIn, table: Table, dueAtMs = performance.now()): Promise<Outcome> {
  table.isBusy = true;
  // A click that came sooner would be taken for a double tap. The pause is not the bot's, so it does not count.
  const pauseMs = Math.max(0, (table.lastClickAtMs ?? -Infinity) + DOUBLE_TAP_MS + 10 - performance.now());
  if (pauseMs > 0) await sleep(pauseMs);
  table.lastClickAtMs = performance.now();
  table.board = discord.current(table.board) ?? table.board;
  const before = parseButtonId(buttonsOf(table.board)[0]?.id ?? '');
  const message = await boardAfter(discord, nextClick(discord, table), table.board).catch(() => undefined);
  table.isBusy = false;
  if (!message)
    return { waitMs: Number.POSITIVE_INFINITY, isTurn: before?.verb === 'move', picture: undefined };
  if (message.privateTo) throw new Error(`A click was refused: ${message.content}`);
  table.board = message;
  return {
    waitMs: performance.now() - dueAtMs - pauseMs,
    isTurn: before?.verb === 'move' && parseButtonId(buttonsOf(message)[0]?.id ?? '')?.turn !== before.turn,
    picture: message.files[0]?.name.split('.').at(-1),
  };
}

/** Clicks the tables in turn at a steady rate, whether or not the bot keeps up. */
export async function clickAtRate(
  discord: StandIn,
  tables: readonly Table[],
  perSecond: number,
  count: number,
): Promise<Outcome[]> {
  const outcomes: Promise<Outcome>[] = [];
  const queue = [...tables];
  const startMs = performance.now();
  for (let index = 0; index < count; index += 1) {
    const dueAtMs = startMs + (1000 * index) / perSecond;
    // Also lets the stand-in, which shares this process, answer the bot.
    if (dueAtMs > performance.now() || index % 20 === 0) await sleep(dueAtMs - performance.now());
    while (queue[0]?.isBusy && queue.every(({ isBusy }) => isBusy)) await sleep(1);
    const [table] = queue.splice(
      queue.findIndex(({ isBusy }) => !isBusy),
      1,
    );
    if (!table) throw new Error('There are no tables');
    queue.push(table);
    outcomes.push(click(discord, table, dueAtMs));
  }
  return Promise.all(outcomes);
}

export function shareOfTurns(outcomes: readonly Outcome[], type: 'gif' | 'png'): number {
  const turns = outcomes.filter(({ isTurn }) => isTurn);
  return turns.filter(({ picture }) => picture === type).length / turns.length;
}
