import { describe, expect, test, vi } from 'vitest';
import type { Message } from '../../src/stand-in/index.js';
import { HOUR_MS, MINUTE_MS, SECOND_MS } from '../../src/time.js';
import { type Alley, type AlleyOptions, openAlley } from '../support/alley.js';
import { idOf } from '../support/boards.js';

const TIME_REQUEST = 'get_my_oauth2_application';

/** What a player's device counts down, in seconds. */
function secondsLeft(alley: Alley, board: Message) {
  return Math.round(Number(/<t:(\d+):R>/.exec(alley.text(board))![1]) - alley.discord.now() / SECOND_MS);
}

const warningsOf = (alley: Alley) => alley.logs.flatMap((line) => /\d+ seconds \w+/.exec(line) ?? []);

/** Ann has picked in round two, and Bob has a minute. */
async function duel(options?: AlleyOptions) {
  const alley = await openAlley(options);
  const board = await alley.type(alley.ann, 'rps', { opponent: alley.bob, wins: 1 });
  await alley.tap(alley.ann, board, 'Rock');
  await alley.tap(alley.bob, board, 'Rock');
  await alley.wait(0);
  await alley.tap(alley.ann, board, 'Scissors');
  return { alley, board };
}

async function expectForfeitAtTheTimeShown(alley: Alley, board: Message) {
  await alley.wait(secondsLeft(alley, board) * SECOND_MS);
  expect(alley.results()).toEqual([]);
  await alley.wait(4 * SECOND_MS);
  expect(alley.results()).toEqual(['Ann win', 'Bob loss']);
}

describe.each([
  [20 * SECOND_MS, '20 seconds ahead'],
  [-20 * SECOND_MS, '20 seconds behind'],
  [HOUR_MS, '3600 seconds ahead'],
  [-HOUR_MS, '3600 seconds behind'],
])('with the host’s clock off by %i ms', (errorMs, warning) => {
  test('boards follow Discord’s clock from the start, and the log says so once', async () => {
    const { alley, board } = await duel({ prepare: ({ clock }) => clock.step(errorMs) });
    expect([secondsLeft(alley, board), warningsOf(alley)]).toEqual([60, [warning]]);
    await expectForfeitAtTheTimeShown(alley, board);
  });

  test('interactions put the time right if Discord would not say it at the start', async () => {
    const prepare = ({ clock, discord }: Alley) => {
      clock.step(errorMs);
      discord.faults.intercept = (_, name) =>
        name === TIME_REQUEST ? { respond: { status: 503 } } : undefined;
    };
    const { alley, board } = await duel({ prepare });
    expect([secondsLeft(alley, board), warningsOf(alley)]).toEqual([60, [warning]]);
    await expectForfeitAtTheTimeShown(alley, board);
  });

  test('after a restart, the time is right before any interaction has come', async () => {
    const { alley, board } = await duel();
    await alley.stop();
    alley.clock.step(errorMs);
    await alley.restart(2 * MINUTE_MS);
    await alley.wait(2 * SECOND_MS);
    expect(secondsLeft(alley, board)).toBeOneOf([58, 59]);
    await expectForfeitAtTheTimeShown(alley, board);
  });

  test('a game that was running when the clock was set does not notice', async () => {
    const { alley, board } = await duel();
    alley.clock.step(errorMs);
    await alley.wait(5 * SECOND_MS);
    await vi.waitFor(() => expect(warningsOf(alley)).toHaveLength(1), 10_000);
    expect(secondsLeft(alley, board)).toBe(55);
    await expectForfeitAtTheTimeShown(alley, board);
  });
});

test('the time that the host slept is an outage', async () => {
  let sleptMs = 0;
  // While a machine sleeps its monotonic clock stands still, and both its own time and Discord's go on.
  const time = { now: () => Date.parse('2030-03-14T12:00:00Z') };
  const { alley, board } = await duel({ now: () => time.now() + sleptMs });
  time.now = alley.clock.steady;
  sleptMs = HOUR_MS;
  alley.clock.step(HOUR_MS);
  await vi.waitFor(
    async () => {
      await alley.wait(SECOND_MS);
      expect(secondsLeft(alley, board)).toBeGreaterThan(30);
    },
    { timeout: 10_000, interval: 20 },
  );
  expect(warningsOf(alley)).toEqual([]);
});

test.each([
  ['five taps that are replayed 20 s late', 5, 20 * SECOND_MS],
  ['two taps that are delayed but still answered', 2, 2.5 * SECOND_MS],
])('%s do not move the clock', async (_, count, delayMs) => {
  const alley = await openAlley();
  const { discord, ann, bob } = alley;
  const help = await alley.type(ann, 'help');
  discord.gateway.isSilent = true;
  for (let tap = 0; tap < count; tap++) discord.click(ann, help, idOf(help, 'rules:rps'));
  const requests = discord.requestCount();
  alley.clock.jump(delayMs);
  discord.gateway.isSilent = false;
  await vi.waitFor(() => expect(discord.requestCount()).toBeGreaterThanOrEqual(requests + count), 10_000);
  await alley.settle();
  const lobby = await alley.type(bob, 'skunk');
  expect(secondsLeft(alley, lobby)).toBeOneOf([599, 600, 601]);
});
