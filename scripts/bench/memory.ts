import { MINUTE_MS, SECOND_MS } from '../../src/time.js';
import { withArenas } from './arena.js';
import { type Figure, median, percentile } from './figures.js';
import { sized } from './sized.js';
import { clickAtRate, MIXED, openTables, shareOfTurns } from './tables.js';

const GAMES = sized(1000, 60);
const RUN_MS = sized(30 * MINUTE_MS, 30 * SECOND_MS);
const SAMPLES = sized(120, 12);
/** About a hundred people who each move every three seconds. */
const RATE = 30;
const MOST_MB = 350;
const LOCALES = ['en-US', 'de', 'es-ES', 'pt-BR', 'ru', 'tr', 'ja', 'ko', 'zh-CN', 'hi'];

export function measureMemory(): Promise<Figure[]> {
  return withArenas(['ours'], { messagesPerChannel: 2 }, async (arena) => {
    await arena.start({ PICTURES: 'on', TURN_SECONDS: '600' });
    const tables = await openTables(arena, GAMES, MIXED, LOCALES);
    const samples: number[] = [];
    const shares: number[] = [];
    while (samples.length < SAMPLES) {
      const outcomes = await clickAtRate(arena.discord, tables, RATE, (RATE * RUN_MS) / SECOND_MS / SAMPLES);
      shares.push(shareOfTurns(outcomes, 'gif'));
      samples.push((await arena.read()).residentMb);
    }
    // Medians, since memory rises and falls with garbage collection. Tokens pile up for the first three.
    const sixths = [0, 1, 2, 3, 4, 5].map((n) =>
      median(samples.slice((n * SAMPLES) / 6, ((n + 1) * SAMPLES) / 6)),
    );
    const [, , , fourth = 0, , last = 0] = sixths;
    const mostMb = percentile(samples, 1);
    return [
      {
        measure: 'Most resident memory under steady load',
        result: `${Math.round(mostMb)} MB, with replays for ${Math.round(100 * median(shares))}% of turns`,
        target: { words: `at most ${MOST_MB} MB`, isMet: mostMb <= MOST_MB && median(shares) > 0.9 },
      },
      {
        measure: 'Memory in each sixth of the run',
        result: `${sixths.map(Math.round).join(', ')} MB`,
        target: { words: 'flat: the last within 5% of the fourth', isMet: last <= 1.05 * fourth },
      },
    ];
  });
}
