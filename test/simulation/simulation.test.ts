import { expect, test } from 'vitest';
import { sized } from '../support/sweep.js';
import { simulate } from './simulation.js';

const SEEDS = sized(10, 300);

test(`boards and results converge after faults, over ${SEEDS} seeds`, { tags: 'sweep' }, async () => {
  const reports = [];
  for (let seed = 1; seed <= SEEDS; seed++) reports.push(await simulate(seed));

  // The run proves little unless it met trouble and got games to their ends.
  expect(reports.filter(({ faults, crashes }) => faults > 0 && crashes > 0).length).toBeGreaterThan(
    SEEDS / 4,
  );
  for (const count of ['outages', 'timeouts', 'announcements'] as const)
    expect(reports.filter((report) => report[count] > 0).length).toBeGreaterThan(SEEDS / 4);
  const common = ['rps played', 'skunk played'];
  const rare = ['bowling played', 'daily played', 'rps expired', 'bowling won', 'rps won', 'skunk won'];
  expect(reports.flatMap(({ endings, tournaments }) => [...endings, ...tournaments])).toEqual(
    expect.arrayContaining(sized(common, [...common, ...rare])),
  );
});

// Seeds that reach a rare case. `simulate` throws if any of its checks fails.
test.each([
  ['a challenge that is still shown after it became a duel has lost nothing', 351],
  ['an old board that becomes the board again is redrawn, though the tap’s answer was lost', 6086],
  ['an old board that becomes the board again outlasts an edit from before a crash', 8127],
  ['a double tap is recognised when a much later tap arrives between its halves', 8172],
])('%s', async (_, seed) => {
  expect((await simulate(seed)).boardsCompared).toBeGreaterThan(0);
});

test('a seed does the same every time', { tags: 'sweep' }, async () => {
  for (const seed of sized([5], [2, 3, 5])) expect(await simulate(seed)).toEqual(await simulate(seed));
});
