import fc from 'fast-check';
import { expect, test } from 'vitest';
import { below } from '../random.js';
import { seeded } from '../seeded.js';
import { cuesThrough } from './cues.js';
import { bestReplies, expertReply, forecast, WEIGHTS } from './expert.js';
import { type Round, resultOf } from './weapons.js';

type Player = (record: Round[]) => number;

const COUNTS = [3, 5, 7];

/** The expert's result in each round. */
function match(player: Player, rounds: number, count: number, seed = 1) {
  const random = seeded(seed);
  const record: Round[] = [];
  while (record.length < rounds)
    record.push({ own: player(record) % count, other: expertReply(record, count, random) });
  return record.map(({ own, other }) => resultOf(other, own, count));
}

function mean(results: number[]) {
  return results.reduce((sum, result) => sum + result) / results.length;
}

function forecasts(record: Round[], count: number) {
  return Array.from(cuesThrough(record, count, WEIGHTS), (cues) => forecast(cues, count));
}

test.each<[string, Player]>([
  ['never changes', () => 1],
  ['goes round in a circle', (record) => record.length],
  ['repeats a sequence', (record) => [0, 0, 2, 1][record.length % 4]!],
  ['copies its last pick', (record) => record.at(-1)?.other ?? 0],
  ['counters its last pick', (record) => (record.at(-1)?.other ?? 0) + 1],
])('it soon beats a player who %s, with every weapon set', (_, player) => {
  for (const count of COUNTS)
    expect(mean(match(player, 50, count).slice(25)), `${count}`).toBeGreaterThan(0.7);
});

test('it notices a change of habit', () => {
  const results = match((record) => (record.length < 60 ? 0 : record.length), 100, 3);
  expect(mean(results.slice(75))).toBeGreaterThan(0.8);
});

test('a forecast is a distribution that depends on earlier rounds alone', () => {
  const place = fc.nat(104);
  const rounds = fc.array(fc.record({ own: place, other: place }), { maxLength: 40, size: 'max' });
  fc.assert(
    fc.property(fc.constantFrom(...COUNTS), rounds, fc.nat(40), (count, raw, cut) => {
      const record = raw.map(({ own, other }) => ({ own: own % count, other: other % count }));
      const all = forecasts(record, count);
      expect(forecasts(record.slice(0, cut), count)).toEqual(all.slice(0, cut + 1));
      for (const chances of all) expect(mean(chances) * count).toBeCloseTo(1, 9);
    }),
    { seed: 1, numRuns: 50 },
  );
});

test.each(COUNTS)('its first pick ever is any of %i weapons', (count) => {
  const picks = [...Array(count).keys()].map((draw) => expertReply([], count, () => (draw + 0.5) / count));
  expect(new Set(picks).size).toBe(count);
});

test('it takes the best reply, which need not beat the likeliest pick', () => {
  expect(bestReplies([0.4, 0.21, 0.39])).toEqual([0]);
});

test('it loses little to an opponent who runs its code', () => {
  const results = [1, 2, 3].flatMap((seed) => {
    const random = seeded(100 + seed);
    return match((record) => expertReply(record, 3, random) + 1, 300, 3, seed);
  });
  expect(mean(results)).toBeGreaterThan(-0.1);
});

test('an opponent who feeds its forecasts to make it bet again cannot make it bet often', () => {
  const random = seeded(2);
  let bets = 0;
  const feeder: Player = (record) => {
    const isBetting = expertReply(record, 3, () => 0) === expertReply(record, 3, () => 0.99);
    const replies = bestReplies(forecasts(record, 3).at(-1)!);
    bets += Number(isBetting);
    return replies[below(replies.length, random)]! + (isBetting ? 1 : 2);
  };
  match(feeder, 300, 3);
  // It loses every bet and breaks even otherwise.
  expect(bets).toBeGreaterThan(10);
  expect(bets).toBeLessThanOrEqual(30);
});
