import { expect, test } from 'vitest';
import { DAY_MS } from '../time.js';
import { budgetWaitMs } from './identify-budget.js';

const limit = (remaining: number, resetAfterMs = DAY_MS) => ({
  total: 1000,
  remaining,
  reset_after: resetAfterMs,
  max_concurrency: 1,
});

test('an ordinary start does not wait', () => {
  expect(budgetWaitMs(limit(1000), 16)).toBe(0);
  expect(budgetWaitMs(limit(501), 1)).toBe(0);
});

test('with nothing to spare, a start waits until Discord renews the limit', () => {
  expect(budgetWaitMs(limit(0, 5000), 1)).toBe(5000);
  expect(budgetWaitMs(limit(103, 5000), 4)).toBe(5000);
});

test.each([1, 2, 7, 16, 100])(
  'a crash loop with no delay and %i shards keeps trying all day, and leaves 100',
  (shards) => {
    let remaining = 1000;
    let lastStartMs = 0;
    for (let nowMs = 0; remaining > 0; remaining -= shards) {
      lastStartMs = nowMs;
      nowMs += budgetWaitMs(limit(remaining, DAY_MS - nowMs), shards);
      if (nowMs >= DAY_MS) break;
    }
    expect(remaining).toBeGreaterThanOrEqual(100);
    expect(lastStartMs).toBeGreaterThan(0.75 * DAY_MS);
  },
);
