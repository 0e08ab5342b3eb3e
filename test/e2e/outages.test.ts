import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test, vi } from 'vitest';
import { openExclusive } from '../../src/db/file.js';
import { markRestored } from '../../src/db/restore.js';
import { rateLimited, shardOf } from '../../src/stand-in/index.js';
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../../src/time.js';
import { type Alley, openAlley } from '../support/alley.js';
import { idOf, labelsOf, textOf } from '../support/boards.js';
import { sized } from '../support/sweep.js';

const SERVER_ERROR = { status: 502, body: { message: 'Bad gateway' } };

/** The time left by the board, to the nearest second. */
function secondsLeft(alley: Alley, board: Parameters<Alley['text']>[0]) {
  return Math.round(Number(/<t:(\d+):R>/.exec(alley.text(board))![1]) - alley.clock.now() / 1000);
}

/** Ann has picked in round two, and Bob's whole clock is ahead of him. */
async function duel(turnSeconds = 60) {
  const alley = await openAlley({ settings: { TURN_SECONDS: String(turnSeconds) } });
  const board = await alley.type(alley.ann, 'rps', { opponent: alley.bob, wins: 1 });
  await alley.tap(alley.ann, board, 'Rock');
  await alley.wait(SECOND_MS);
  await alley.tap(alley.bob, board, 'Rock');
  await alley.tap(alley.ann, board, 'Scissors');
  return { alley, board };
}

async function reconnect(alley: Alley, downMs: number) {
  const { gateway } = alley.discord;
  const { resumes } = gateway;
  const disconnections = () => alley.logs.filter((line) => line.includes('Disconnected')).length;
  const connections = () => alley.logs.filter((line) => line.includes('ready to play')).length;
  const [down, up] = [disconnections(), connections()];
  // The library's heartbeats keep real time, so under this clock it takes a command to be heard.
  await alley.type(alley.cat, 'help');
  gateway.refusesConnections = true;
  gateway.drop();
  await vi.waitFor(() => expect(disconnections()).toBe(down + 1), 20_000);
  await alley.wait(downMs);
  gateway.refusesConnections = false;
  await vi.waitFor(() => expect([gateway.resumes, connections()]).toEqual([resumes + 1, up + 1]), 30_000);
  await alley.wait(0);
}

describe.each<[string, (alley: Alley, lengthMs: number) => unknown]>([
  ['a stopped process', ({ clock }, lengthMs) => clock.stall(lengthMs)],
  ['a restart', (alley, lengthMs) => alley.type(alley.cat, 'help').then(() => alley.restart(lengthMs))],
  ['a dropped gateway', reconnect],
])('%s', (_, suffer) => {
  test('costs no move, and no hidden pick', async () => {
    const { alley, board } = await duel(8);
    await alley.wait(3 * SECOND_MS);
    await suffer(alley, 15 * SECOND_MS);
    await alley.wait(7 * SECOND_MS);
    expect(alley.text(await alley.tap(alley.bob, board, 'Rock'))).toContain('Bob wins');
  });

  test('extends a deadline by its own length, after which an honest timeout rings', async () => {
    const { alley, board } = await duel(600);
    await alley.wait(100 * SECOND_MS);
    await suffer(alley, 10 * MINUTE_MS);
    await alley.wait(30 * SECOND_MS);
    expect(secondsLeft(alley, board)).toBe(470);
    await alley.wait(470 * SECOND_MS);
    expect(alley.results()).toEqual([]);
    await alley.wait(4 * SECOND_MS);
    expect(alley.results()).toEqual(['Ann win', 'Bob loss']);
  });

  test('extends a lobby’s life', async () => {
    const alley = await openAlley();
    const lobby = await alley.type(alley.ann, 'skunk');
    await alley.wait(8 * MINUTE_MS);
    await suffer(alley, 5 * MINUTE_MS);
    await alley.wait(2 * MINUTE_MS - SECOND_MS);
    expect(labelsOf(alley.now(lobby))).toContain('Join');
    await alley.wait(5 * SECOND_MS);
    expect(alley.text(lobby)).toContain('expired');
  });
});

test('an outage at the last moment leaves time to act', async () => {
  const { alley, board } = await duel();
  await alley.wait(59 * SECOND_MS);
  alley.clock.stall(5 * SECOND_MS);
  await alley.wait(0);
  expect(secondsLeft(alley, board)).toBe(30);
});

test('a blip far from a deadline moves it by nothing that shows, and causes no edit', async () => {
  const { alley, board } = await duel(DAY_MS / SECOND_MS);
  await alley.skip(11 * HOUR_MS);
  const [before, requests] = [alley.now(board), alley.discord.requestCount()];
  await reconnect(alley, 600);
  await reconnect(alley, 5 * SECOND_MS);
  await alley.wait(MINUTE_MS);
  expect(alley.now(board)).toBe(before);
  expect(alley.discord.requests.slice(requests).filter(({ method }) => method === 'PATCH')).toEqual([]);
});

test('resumes every six seconds do not keep an eight-second clock from ringing', async () => {
  const { alley } = await duel(8);
  for (let blip = 0; blip < 2; blip++) {
    await alley.wait(5400);
    await reconnect(alley, 600);
  }
  await alley.wait(2 * SECOND_MS);
  expect(alley.results()).toEqual(['Ann win', 'Bob loss']);
});

test('on a silent socket no deadline rings, and a tap counts by when it was made', async () => {
  const { alley, board } = await duel(8);
  const { discord } = alley;
  await alley.wait(7 * SECOND_MS);
  discord.gateway.isSilent = true;
  alley.click(alley.bob, board, idOf(alley.now(board), 'Rock'));
  alley.clock.jump(MINUTE_MS);
  await alley.wait(0);
  expect(alley.results()).toEqual([]);

  discord.gateway.isSilent = false;
  await vi.waitFor(() => expect(alley.text(board)).toContain('Bob wins'), 20_000);
});

test('one shard’s outage stops only its own servers’ deadlines', async () => {
  const alley = await openAlley({ shards: 2 });
  const { ann, bob, discord } = alley;
  const channels = Array.from({ length: 8 }, () => discord.addChannel());
  const [spared, cutOff] = await Promise.all(
    [0, 1].map((shard) => {
      const channel = channels.find(({ guild }) => shardOf(guild!.id, 2) === shard);
      return alley.table('bowl', { mode: 'group' }, [ann, bob], channel);
    }),
  );
  await alley.wait(20 * SECOND_MS);
  discord.gateway.refusesConnections = true;
  discord.gateway.drop({ shard: 1 });
  await vi.waitFor(() => expect(alley.logs.join()).toContain('Disconnected'), 10_000);
  await alley.wait(44 * SECOND_MS);
  expect(alley.text(spared!)).toContain('Ran out of time');

  discord.gateway.refusesConnections = false;
  await vi.waitFor(() => expect(secondsLeft(alley, cutOff!)).toBe(40), 30_000);
  expect(alley.text(cutOff!)).not.toContain('Ran out of time');
  expect(secondsLeft(alley, spared!)).toBe(58);
});

describe.each([
  ['502', SERVER_ERROR],
  ['429', rateLimited(20_000)],
])('while Discord answers every write with %s', (_, respond) => {
  /** Bob's pick ends round two, and the board of round three does not arrive. */
  async function unseenRound() {
    const alley = await openAlley({ settings: { TURN_SECONDS: '8' } });
    const board = await alley.type(alley.ann, 'rps', { opponent: alley.bob });
    for (const player of [alley.ann, alley.bob, alley.ann]) await alley.tap(player, board, 'Rock');
    const scissors = idOf(alley.now(board), 'Scissors');
    await alley.wait(SECOND_MS);
    let calls = 0;
    alley.discord.faults.intercept = ({ method }) => (method !== 'GET' && ++calls ? { respond } : undefined);
    alley.click(alley.bob, board, scissors);
    await vi.waitFor(() => expect(calls).toBeGreaterThan(1), 10_000);
    await alley.settle();
    // The REST client keeps its own account of a rate limit, by the system's time.
    vi.spyOn(Date, 'now').mockImplementation(alley.clock.now);
    return { alley, board };
  }

  test('the clock starts only when the board arrives', async ({ onTestFinished }) => {
    onTestFinished(() => void vi.restoreAllMocks());
    const { alley, board } = await unseenRound();
    await alley.wait(3 * MINUTE_MS);
    alley.discord.faults.intercept = undefined;
    for (let second = 0; second < 120 && !alley.text(board).includes('Round 3'); second++)
      await alley.wait(SECOND_MS);
    await alley.wait(7 * SECOND_MS);
    expect(alley.results()).toEqual([]);
    await alley.wait(5 * SECOND_MS);
    expect(alley.text(board)).toContain('Timed out');
  });

  test('after ten minutes the game ends with no loss', async ({ onTestFinished }) => {
    onTestFinished(() => void vi.restoreAllMocks());
    const { alley, board } = await unseenRound();
    // Spells of 502s count as outages, which the game is given back.
    await alley.wait((respond.status === 502 ? 40 : 10) * MINUTE_MS + 5 * SECOND_MS);
    expect([alley.sql('SELECT id FROM sessions WHERE live'), alley.results()]).toEqual([[], []]);
    alley.discord.faults.intercept = undefined;
    await alley.wait(MINUTE_MS);
    expect(alley.text(board)).toMatch(/could not show the board[^]*counts for nobody/);
  });
});

test('after a restore, a game that nobody taps is dropped in the end, with no result and no edit', async () => {
  const { alley } = await duel();
  await alley.tap(alley.cat, await alley.type(alley.cat, 'bowl', { mode: 'daily' }), 'move.hook0');
  await alley.stop();
  const file = openExclusive(alley.path);
  markRestored(file.database, alley.clock.now());
  file.close();
  await alley.start();
  const requests = alley.discord.requestCount();
  await alley.skip(2 * DAY_MS);
  expect(alley.sql('SELECT kind FROM sessions')).toEqual([{ kind: 'rps' }]);
  await alley.skip(30 * DAY_MS);
  expect([alley.sql('SELECT kind FROM sessions'), alley.results()]).toEqual([[], []]);
  expect(alley.discord.requestCount()).toBe(requests);
});

test('a late write that lands over a newer board costs nobody their move', async () => {
  const alley = await openAlley({ settings: { TURN_SECONDS: '20' } });
  const { ann, bob, discord } = alley;
  const board = await alley.type(ann, 'rps', { opponent: bob });
  await alley.tap(ann, board, 'Rock');
  const old = alley.now(board);
  let failures = 3;
  discord.faults.intercept = () => (failures-- > 0 ? { respond: SERVER_ERROR } : undefined);
  alley.click(bob, old, idOf(old, 'Rock'));
  await vi.waitFor(() => expect(alley.text(board)).toContain('Round 2'), 10_000);
  await alley.settle();
  const path = `/channels/${board.channelId}/messages/${board.id}`;
  discord.request({ method: 'PATCH', path, auth: `Bot ${discord.token}`, body: { embeds: old.embeds } });
  await alley.wait(45 * SECOND_MS);
  expect([alley.text(board).includes('Round 2'), alley.results()]).toEqual([true, []]);
});

test('deleting the board wins nobody the match', async () => {
  const { alley, board } = await duel();
  alley.discord.deleteMessage(board);
  await alley.wait(12 * MINUTE_MS);
  expect([alley.sql('SELECT id FROM sessions WHERE live'), alley.results()]).toEqual([[], []]);
});

test('every short network cut is over within seconds, and none is blamed on Discord', {
  tags: 'sweep',
}, async () => {
  const alley = await openAlley();
  const { gateway } = alley.discord;
  // The bot's clock stands still, so any back-off would leave it waiting for ever.
  for (let cut = 1; cut <= sized(2, 6); cut++) {
    gateway.isUnreachable = true;
    gateway.drop();
    await sleep(1000);
    gateway.isUnreachable = false;
    await gateway.connected();
    expect(gateway.identifies).toHaveLength(1 + cut);
  }
  expect(alley.announcements.join()).not.toContain('Discord keeps');
  expect(textOf(await alley.type(alley.ann, 'help'))).toContain('/bowl');
});

describe.each([
  ['503', { respond: { status: 503 } }],
  ['nothing', { loseResponse: true, respond: { status: 503 } }],
])('while the socket stays up and the API answers %s', (_, fault) => {
  test('no deadline rings, and there is time to move afterwards', async () => {
    const { alley, board } = await duel();
    await alley.wait(50 * SECOND_MS);
    alley.discord.faults.intercept = () => fault;
    await alley.wait(20 * SECOND_MS);
    alley.discord.faults.intercept = undefined;
    await alley.wait(12 * SECOND_MS);
    expect(alley.results()).toEqual([]);
    expect(secondsLeft(alley, board)).toBeGreaterThan(15);
    expect(alley.text(await alley.tap(alley.bob, board, 'Rock'))).toContain('Bob wins');
  });
});

test('after a crash, a board shows its new time as soon as it can be edited, and that time holds', async () => {
  const { alley, board } = await duel(20);
  await alley.stop();
  // As a kill leaves it: Discord's confirmation of the last edit was not stored.
  alley.sql("UPDATE sessions SET delivery = 'owed', shown_serial = NULL, shown_at_ms = NULL");
  await alley.restart(5 * MINUTE_MS);
  await alley.wait(2 * SECOND_MS);
  const seconds = secondsLeft(alley, board);
  expect(seconds).toBeGreaterThan(15);
  await alley.wait(seconds * SECOND_MS);
  expect([secondsLeft(alley, board), alley.results()]).toEqual([0, []]);
  await alley.wait(4 * SECOND_MS);
  expect(alley.results()).toEqual(['Ann win', 'Bob loss']);
});

test('a round that begins just after a crash gets a clock, and is played to its end', async () => {
  const { alley, board } = await duel(20);
  await alley.stop();
  alley.sql("UPDATE sessions SET delivery = 'owed', shown_serial = NULL, shown_at_ms = NULL");
  await alley.restart(SECOND_MS);
  await alley.wait(2 * SECOND_MS);
  await alley.tap(alley.bob, board, 'Scissors');
  await alley.wait(5 * SECOND_MS);
  expect(secondsLeft(alley, board)).toBeGreaterThan(15);
  await alley.playOut(board, [alley.ann, alley.bob]);
  expect(alley.results()).toHaveLength(2);
});

test('an edit that no click is waiting for comes a second after the last write', async () => {
  const { alley, board } = await duel();
  const editsMs: number[] = [];
  alley.discord.events.on('change', (_, id) => id === board.id && editsMs.push(alley.discord.now()));
  const prompt = await alley.tap(alley.bob, board, 'Leave');
  await alley.press(alley.bob, alley.now(board), idOf(board, 'Rock').replace(/:\d+:/, ':99:'));
  await alley.press(alley.bob, prompt, idOf(prompt, 'Leave'));
  await alley.wait(5 * SECOND_MS);
  expect(alley.text(board)).toContain('Ann wins');
  expect(editsMs.at(-1)! - editsMs.at(-2)!).toBe(SECOND_MS);
});
