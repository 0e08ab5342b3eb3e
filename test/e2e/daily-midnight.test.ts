import { setImmediate } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { MINUTE_MS, SECOND_MS } from '../../src/time.js';
import { openAlley } from '../support/alley.js';
import { textOf } from '../support/boards.js';
import { managerOf } from '../support/daily.js';
import { sized } from '../support/sweep.js';

const SERVERS = sized(250, 1000);
const MIDNIGHT_MS = Date.parse('2030-03-15T00:00Z');

test(`${SERVERS} servers share a midnight: clicks do not wait for it, and posts keep to the limit`, {
  tags: 'sweep',
}, async () => {
  const alley = await openAlley({ requestsPerSecond: 50, limitsPosts: true });
  const { discord, ann } = alley;
  // The REST library counts its requests by the system's time.
  const systemTime = vi.spyOn(Date, 'now').mockImplementation(alley.clock.steady);
  onTestFinished(() => systemTime.mockRestore());
  const mod = managerOf(alley);
  const rooms = Array.from({ length: SERVERS }, () => discord.addChannel());
  for (const room of rooms) await alley.type(mod, 'settings', { daily_channel: room }, room);
  await alley.wait(2 * MINUTE_MS);
  await alley.skip(MIDNIGHT_MS - MINUTE_MS - alley.clock.now());
  const board = await alley.type(ann, 'rps', { wins: 10 });
  await alley.wait(MINUTE_MS - 1);

  const closed = () => Number(alley.sql('SELECT count(*) AS days FROM contests WHERE NOT live')[0]!.days);
  const turning = alley.wait(1);
  while (closed() === 0) await setImmediate();
  await discord.command(ann, alley.channel, 'help').answered();
  const closedFirst = closed();
  await turning;
  expect(closedFirst, 'days closed before a command was answered').toBeLessThan(sized(SERVERS, SERVERS / 2));

  for (let round = 0; round < 8; round++) {
    await alley.wait(5 * SECOND_MS);
    const [before, tappedAtMs] = [alley.text(board), alley.clock.now()];
    expect(textOf(await alley.tap(ann, board, 'Rock'))).not.toBe(before);
    expect(alley.now(board).editedAtMs).toBe(tappedAtMs);
  }
  await alley.wait(20 * SECOND_MS);

  const shown = rooms.map((room) =>
    discord
      .messages(room)
      .map((card) => /Final table|March 15/.exec(textOf(card))?.[0])
      .join(),
  );
  expect(new Set(shown)).toEqual(new Set(['Final table,March 15']));
  const calls = discord.requests.filter(
    ({ path, atMs }) => path.startsWith('/channels/') && atMs >= MIDNIGHT_MS,
  );
  expect(calls.map(({ status }) => status)).toEqual(Array(2 * SERVERS).fill(200));
  expect(calls.filter(({ atMs }, index) => (calls[index + 50]?.atMs ?? Infinity) - atMs < SECOND_MS)).toEqual(
    [],
  );
});
