import { Arena, withArenas } from './arena.js';
import { atMost, type Figure, inTurn, median, percentile, times } from './figures.js';
import { sized } from './sized.js';
import {
  click,
  clickAtRate,
  DUEL,
  MIXED,
  openTables,
  type Outcome,
  shareOfTurns,
  SKUNK,
  SOLO_BOWLING,
  type Table,
} from './tables.js';

const LATENCY_MS = 100;
const MOVES = sized(60, 6);
const GAMES = { bowling: SOLO_BOWLING, 'rock-paper-scissors': DUEL, Skunk: SKUNK };
const CROWD = { people: 50, paceMs: 3000, movesEach: sized(40, 3) };

/** Taps until a turn is played, and gives that tap. Every tap on the floor counts as one. */
async function nextTurn({ discord }: Arena, table: Table): Promise<Outcome> {
  for (;;) {
    const outcome = await click(discord, table);
    if (outcome.isTurn) return outcome;
  }
}

/** How long a player waits for a move with its replay, against the floor's text. */
export function measureReplays(): Promise<Figure[]> {
  return withArenas(['ours', 'floor'], { messagesPerChannel: 2 }, async (ours, floor) => {
    const figures: Figure[] = [];
    for (const arena of [ours, floor]) {
      await arena.start({ PICTURES: 'on', TURN_SECONDS: '600' });
      arena.discord.faults.latencyMs = LATENCY_MS;
    }
    for (const [game, opening] of Object.entries(GAMES)) {
      const seats: [Arena, Table][] = [];
      for (const arena of [ours, floor])
        for (const table of await openTables(arena, 1, [opening])) seats.push([arena, table]);
      const [ourMs = 0, floorMs = 0] = (
        await inTurn(seats, MOVES, async ([arena, table]) => {
          const { waitMs, picture } = await nextTurn(arena, table);
          // As in a duel, the wait ends when the board has had time to reach the player.
          return arena === floor || picture === 'gif' ? waitMs + LATENCY_MS / 2 : Number.POSITIVE_INFINITY;
        })
      ).map(median);
      figures.push({
        measure: `A move with its replay in ${game}`,
        result: `${Math.round(ourMs)} ms against the floor's ${Math.round(floorMs)} ms (${times(ourMs, floorMs)})`,
        target: atMost(1.5, ourMs / floorMs),
      });
    }
    return figures;
  });
}

export function measureCrowd(): Promise<Figure[]> {
  return withArenas(['ours'], { messagesPerChannel: 2 }, async (arena) => {
    const { people, paceMs, movesEach } = CROWD;
    await arena.start({ PICTURES: 'on', TURN_SECONDS: '600' });
    const tables = await openTables(arena, people, MIXED);
    arena.discord.faults.latencyMs = LATENCY_MS;
    const outcomes = await clickAtRate(arena.discord, tables, (1000 * people) / paceMs, people * movesEach);
    const waits = outcomes.map(({ waitMs }) => waitMs);
    const late = waits.filter((waitMs) => !Number.isFinite(waitMs)).length;
    const share = shareOfTurns(outcomes, 'gif');
    return [
      {
        measure: `${people} people in all three games, a move every 3 s`,
        result: `${late} of ${waits.length} late, slowest ${Math.round(percentile(waits, 1))} ms, ${(100 * share).toFixed(1)}% of turns with their replay`,
        target: {
          words: 'none late, and at least 95% with their replay',
          isMet: late === 0 && share >= 0.95,
        },
      },
    ];
  });
}
