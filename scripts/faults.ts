import { parseArgs } from 'node:util';
import { z } from 'zod';
import { simulate } from '../test/simulation/simulation.js';

const { values } = parseArgs({ options: { from: { type: 'string' }, seeds: { type: 'string' } } });
const count = z.coerce.number().int().positive();
const { from, seeds } = z.object({ from: count.default(1), seeds: count.default(10_000) }).parse(values);

const COUNTS = [
  'inputs',
  'batched',
  'faults',
  'crashes',
  'outages',
  'timeouts',
  'announcements',
  'boardsCompared',
] as const;
const totals: Record<string, number> = { seeds: 0, failed: 0 };
const add = (key: string, amount: number): number => (totals[key] = (totals[key] ?? 0) + amount);

for (let seed = from; seed < from + seeds; seed += 1) {
  try {
    const report = await simulate(seed);
    for (const key of COUNTS) add(key, report[key]);
    add('games', report.endings.length);
    add('tournaments', report.tournaments.length);
    add('champions', report.tournaments.filter((verdict) => verdict.endsWith('won')).length);
    add('played', report.endings.filter((ending) => ending.endsWith('played')).length);
  } catch (error) {
    add('failed', 1);
    console.error(error);
  }
  if (add('seeds', 1) % 1000 === 0)
    console.error(`${totals.seeds} of ${seeds} seeds, ${totals.failed} failed`);
}
console.table(totals);
// The requests of killed bots still have their timers.
process.exit(totals.failed ? 1 : 0);
