import { expect, test } from 'vitest';
import { sized } from '../support/sweep.js';
import { simulate } from './simulation.js';

const SEEDS = sized(40, 300);

test(`boards and results converge after faults, over ${SEEDS} seeds`, { tags: 'sweep' }, async () => {
  const reports = [];
  for (let seed = 1; seed <= SEEDS; seed++) reports.push(await simulate(seed));

  // The run proves little unless it met trouble and got games to their ends.
  expect(reports.filter(({ faults, crashes }) => faults > 0 && crashes > 0).length).toBeGreaterThan(
    SEEDS / 4,
  );
  for (const count of ['outages', 'timeouts', 'announcements'] as const)
    expect(reports.filter((report) => report[count] > 0).length).toBeGreaterThan(SEEDS / 4);
  expect([...new Set(reports.flatMap(({ endings }) => endings))]).toEqual(
    expect.arrayContaining(['bowling played', 'daily played', 'rps played', 'skunk played', 'rps expired']),
  );
  expect(reports.flatMap(({ tournaments }) => tournaments)).toEqual(
    expect.arrayContaining(['bowling won', 'rps won', 'skunk won']),
  );
});

test('a challenge that is still shown after it became a duel has lost nothing', async () => {
  expect((await simulate(351)).boardsCompared).toBeGreaterThan(0);
});

test('a seed does the same every time', async () => {
  for (const seed of [2, 3, 5]) expect(await simulate(seed)).toEqual(await simulate(seed));
});
