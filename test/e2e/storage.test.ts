import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { expect, test, vi } from 'vitest';
import { MINUTE_MS } from '../../src/time.js';
import { expectPrivate, openAlley } from '../support/alley.js';
import { idOf, labelsOf, movesOf } from '../support/boards.js';

/** With the bot's own connection, on which SQLite can be told to run out of room or to refuse writes. */
async function openWithConnection() {
  const pragma = vi.spyOn(Sqlite.prototype, 'pragma');
  const alley = await openAlley();
  const connection = pragma.mock.contexts.at(-1) as Sqlite.Database;
  pragma.mockRestore();
  return { alley, connection };
}

test('every commit is synced to disk, and deleted rows are overwritten', async () => {
  const { connection } = await openWithConnection();
  const settings = ['journal_mode', 'synchronous', 'secure_delete'];
  expect(settings.map((name) => connection.pragma(name, { simple: true }))).toEqual(['wal', 2, 1]);
});

test('a full disk is explained, and loses nothing', async () => {
  const { alley, connection } = await openWithConnection();
  const board = await alley.tap(alley.ann, await alley.type(alley.ann, 'bowl'), 'move.hook0');
  connection.pragma('max_page_count = 1');
  const replies = [];
  for (let count = 0; count < 20; count++) replies.push(await alley.type(alley.person(`P${count}`), 'bowl'));
  expectPrivate(replies.at(-1)!, 'disk is full');
  expect(alley.takeErrors()).not.toEqual([]);
  expect(alley.sql('SELECT id FROM sessions')).toHaveLength(1 + replies.filter((it) => !it.privateTo).length);

  connection.pragma('max_page_count = 1000000');
  expect(labelsOf(await alley.playOut(board, [alley.ann]))).toContain('Rematch');
});

test('a read-only database is explained, and times nobody out', async () => {
  const { alley, connection } = await openWithConnection();
  const board = await alley.table('bowl', { mode: 'group' }, [alley.ann, alley.bob]);
  await alley.tap(alley.ann, board, 'move.hook0');
  connection.pragma('query_only = ON');
  expectPrivate(await alley.tap(alley.bob, board, 'move.hook0'), 'read-only');
  expectPrivate(await alley.type(alley.cat, 'help'), 'Bowling');
  await alley.wait(5 * MINUTE_MS);
  expect(alley.takeErrors()).not.toEqual([]);

  connection.pragma('query_only = OFF');
  await alley.wait(MINUTE_MS / 4);
  expect(alley.text(board)).toContain('Waiting for Bob');
  expect(alley.discord.notifications).toEqual([]);
});

test.each([
  ['briefly, a move waits for it', 1, /Waiting for Bob/],
  ['for long, the player is told', Infinity, /locked by another program/],
])('when the database is locked %s', async (_, heldTicks, words) => {
  const alley = await openAlley();
  const board = await alley.type(alley.ann, 'rps', { opponent: alley.bob });
  const other = new Sqlite(alley.path).exec('BEGIN IMMEDIATE');
  const click = alley.click(alley.ann, board, idOf(board, 'Rock'));
  for (let tick = 0; !click.answer; tick++) {
    await sleep(50);
    if (tick === heldTicks) other.exec('ROLLBACK');
    await alley.clock.advance(50);
  }
  other.close();
  expect(alley.text(await alley.outcome(click))).toMatch(words);
  alley.takeErrors();
  await alley.tap(alley.ann, board, 'Rock');
  expect(alley.text(await alley.tap(alley.bob, board, 'Scissors'))).toContain('1–0');
});

test.each([
  ['is not JSON', "'{'"],
  ['has an impossible state', "json_set(data, '$.state', 7)"],
  ['is of an unknown game', "json_set(data, '$.game', 'chess')"],
])('a row that %s is set aside and logged, and the others carry on', async (_, damage) => {
  const alley = await openAlley();
  const { ann, bob, cat } = alley;
  const clicked = await alley.tap(cat, await alley.type(cat, 'bowl'), 'move.hook0');
  await alley.table('skunk', {}, [ann, bob]);
  alley.sql(`UPDATE sessions SET data = ${damage}`);
  const healthy = await alley.table('bowl', { mode: 'group' }, [ann, bob]);

  expectPrivate(await alley.tap(cat, clicked, 'move.hook0'), 'no longer stored');
  await alley.wait(1.5 * MINUTE_MS);
  expect(alley.text(healthy)).toContain('Ran out of time');
  expect(alley.sql('SELECT id FROM set_aside')).toHaveLength(2);
  expect(alley.takeErrors()).toEqual([
    expect.stringContaining('set_aside'),
    expect.stringContaining('set_aside'),
  ]);
  expect(movesOf(await alley.type(cat, 'bowl'))).toHaveLength(10);
});

test('a game whose end cannot be recorded does not stop the other games’ clocks', async () => {
  const alley = await openAlley();
  const { ann, bob } = alley;
  const duel = await alley.type(ann, 'rps', { opponent: bob });
  for (const player of [ann, bob, ann, bob]) await alley.tap(player, duel, 'Rock');
  const healthy = await alley.table('bowl', { mode: 'group' }, [ann, bob]);
  alley.sql("CREATE TRIGGER no BEFORE INSERT ON results BEGIN SELECT raise(ABORT, 'no'); END");
  await alley.wait(1.5 * MINUTE_MS);
  expect(alley.text(healthy)).toContain('Ran out of time');
  expect(alley.takeErrors()).toEqual([expect.stringContaining('set_aside')]);
});

test('a lock that comes while a board is being posted does not orphan it', async () => {
  const alley = await openAlley();
  const other = new Sqlite(alley.path);
  alley.discord.faults.intercept = () => void other.exec('BEGIN IMMEDIATE');
  const command = alley.discord.command(alley.ann, alley.channel, 'rps', { mode: 'watch', wins: 1 });
  const { message } = await command.answered();
  alley.discord.faults.intercept = undefined;
  await sleep(200);
  other.close();
  await alley.wait(5 * MINUTE_MS);
  expect(labelsOf(alley.now(message!))).toContain('Rematch');
});
