import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { PersonalData, TABLES_BY_GUILD, TABLES_BY_PLAYER } from '../../src/db/personal.js';
import { below } from '../../src/games/random.js';
import { seeded } from '../../src/games/seeded.js';
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../../src/time.js';
import type { User } from '../../src/stand-in/index.js';
import { type Alley, expectPrivate, openAlley } from '../support/alley.js';
import { labelsOf, textOf } from '../support/boards.js';
import { erase } from '../support/data.js';

/** The disk is wiped a moment after a deletion. */
const WIPED_WITHIN_MS = 2 * SECOND_MS;

async function exportOf(alley: Alley, user: User) {
  return alley.tap(user, await alley.type(user, 'privacy'), 'Export my data');
}

/** Repeats the one game that has been played, and its result. */
function lengthenHistory(alley: Alley, games: number, results: number) {
  const numbers = (count: number) =>
    `WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ${count - 1})`;
  alley.sql(`${numbers(games)} INSERT INTO sessions
    (id, channel_id, guild_id, kind, live, wake_at_ms, version, delivery, state_version, data)
    SELECT n, channel_id, guild_id, kind, live, wake_at_ms, version, delivery, state_version, json_set(data, '$.id', n)
    FROM numbers, sessions`);
  alley.sql(`${numbers(games)} INSERT INTO seatings SELECT n, player, live FROM numbers, seatings`);
  alley.sql(`${numbers(results)} INSERT INTO results
    SELECT player, kind, n, ended_at_ms, company, outcome, reason, score, n FROM numbers, results`);
}

async function regular(games: number, results: number) {
  const alley = await openAlley();
  const zed = alley.person('Zed the Regular', { id: '987654321098765432' });
  await alley.playOut(await alley.type(zed, 'bowl'), [zed]);
  lengthenHistory(alley, games, results);
  alley.sql('UPDATE sessions SET message_id = NULL');
  return { alley, zed };
}

/** Which of these are in the bytes of the database, its WAL or any other file beside it. */
function onDisk({ path }: Alley, ...needles: string[]) {
  const bytes = Buffer.concat(
    readdirSync(dirname(path)).map((name) => readFileSync(join(dirname(path), name))),
  );
  return needles.filter((needle) => bytes.includes(needle));
}

test('/privacy says what is kept, for how long, what remains and whom to ask', async () => {
  const alley = await openAlley({ settings: { OPERATOR_CONTACT: 'host@example.org' } });
  const page = await alley.type(alley.ann, 'privacy');
  expectPrivate(page, /Discord id[^]*30 days[^]*7 days[^]*own backups remain[^]*host@example.org/);
  expect(labelsOf(page)).toEqual(['Export my data', 'Delete my data']);
});

test('the export has the caller’s data from every server, and no one else’s, nor any secret', async () => {
  const alley = await openAlley();
  const { ann, bob } = alley;
  await alley.rpsDuel(ann, bob);
  const lesson = await alley.type(ann, 'rps', { level: 'expert' }, alley.discord.addChannel());
  while (labelsOf(alley.now(lesson)).includes('Rock')) await alley.tap(ann, lesson, 'Rock');
  await alley.type(ann, 'bowl', { mode: 'daily' });
  await alley.tap(bob, await alley.type(bob, 'rps', { opponent: ann }), 'Paper');

  const reply = await alley.tap(ann, await alley.type(ann, 'privacy'), 'Export my data');
  const json = Buffer.from(reply.files[0]!.data).toString();
  expect(reply.privateTo).toBe(ann.id);
  expect(JSON.parse(json)).toMatchObject({
    user_id: ann.id,
    servers: [
      {
        name: 'Ann',
        results: [{ kind: 'rps', outcome: 'win' }],
        games: expect.arrayContaining([expect.objectContaining({ kind: 'daily' })]),
      },
      { memories: [{ game: 'rps' }] },
    ],
  });
  const [here] = JSON.parse(json).servers;
  expect(JSON.stringify(here)).not.toMatch(new RegExp(`Bob|${bob.id}|oil|paper`, 'i'));
  expect(here.rankings).toContainEqual({ kind: 'rps', period: 'all', games: 1, points: 1, value: 1 });
  expect(here.results[0].ended_at).toMatch(/^2030-03-14T12:00:0\d\.\d{3}Z$/);
  expect(JSON.stringify(here.games[0].moves)).toMatch(/rock/i);
  expect(json).toContain('\n  "servers": [\n');
});

test('every table with a person’s or a server’s rows is listed for export and erasure', async () => {
  const alley = await openAlley();
  const having = (column: string) =>
    alley
      .sql(
        `SELECT tables.name FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns
         WHERE tables.type = 'table' AND columns.name = ?`,
        column,
      )
      .map(({ name }) => name as string);
  expect(new Set(having('player'))).toEqual(new Set(Object.keys(TABLES_BY_PLAYER)));
  const byGuildAlone = having('guild_id').filter((name) => name !== 'players' && !(name in TABLES_BY_PLAYER));
  expect(new Set(byGuildAlone)).toEqual(new Set(TABLES_BY_GUILD));
});

test('deleting retires solo boards, challenges and lobbies, and takes the name off them', async () => {
  const alley = await openAlley();
  const { ann, bob } = alley;
  const boards = [
    await alley.tap(ann, await alley.type(ann, 'bowl'), 'move.hook0'),
    await alley.type(ann, 'rps', { mode: 'open' }),
    await alley.type(ann, 'skunk'),
    await alley.type(ann, 'rps', { opponent: bob }, alley.room()),
    await alley.type(bob, 'rps', { opponent: ann }, alley.room()),
    await alley.type(ann, 'bowl', { mode: 'daily' }),
  ];
  await erase(alley, ann);
  for (const board of boards) {
    expect(alley.now(board).components).toEqual([]);
    expect(alley.text(board)).not.toMatch(new RegExp(`Ann|${ann.id}`));
  }
  await alley.skip(2 * DAY_MS);
  expect(alley.sql('SELECT id FROM sessions')).toHaveLength(2);
});

test('a second tap on Delete my data lands on Cancel, which keeps everything', async () => {
  const alley = await openAlley();
  await alley.rpsDuel(alley.ann, alley.bob);
  const prompt = await alley.tap(alley.ann, await alley.type(alley.ann, 'privacy'), 'Delete my data');
  expect(prompt.components.at(-1)!.components).toMatchObject([{ label: 'Cancel' }]);
  expect((await alley.tap(alley.ann, prompt, 'Cancel')).components).toEqual([]);
  expect(alley.results()).toEqual(['Ann win', 'Bob loss']);
});

test('deleting leaves neither id nor name on disk, and other people’s records whole', async () => {
  const alley = await openAlley();
  const { bob, cat } = alley;
  const zed = alley.person('Zed Formerly', { username: 'zed_account', id: '987654321098765432' });
  await alley.rpsDuel(bob, zed);
  zed.displayName = 'Zed Nowadays';
  await alley.playOut(await alley.type(zed, 'rps', { level: 'expert' }, alley.discord.addChannel()), [zed]);
  await alley.playOut(await alley.type(zed, 'bowl', { mode: 'daily' }), [zed]);
  const solo = await alley.tap(zed, await alley.type(zed, 'bowl'), 'move.hook0');
  const table = await alley.table('skunk', {}, [zed, bob, cat]);
  const traces = [zed.id, 'Zed Formerly', 'Zed Nowadays', 'zed_account'];

  await alley.tap(zed, await alley.type(zed, 'privacy'), 'Delete my data');
  expect(onDisk(alley, ...traces)).toEqual(expect.arrayContaining([zed.id, 'Zed Nowadays']));
  expectPrivate(await erase(alley, zed), /deleted[^]*stay on Discord/);
  await alley.wait(WIPED_WITHIN_MS);
  expect(onDisk(alley, ...traces)).toEqual([]);
  for (const name of ['memories', 'daily_attempts']) expect(alley.sql(`SELECT * FROM ${name}`)).toEqual([]);

  expect(alley.text(table)).not.toContain('Zed');
  expect(alley.now(solo).components).toEqual([]);
  await alley.playOut(table, [bob, cat]);
  expect(alley.sql('SELECT * FROM results WHERE player NOT IN (SELECT key FROM players)')).toEqual([]);
  expect(textOf(await alley.type(bob, 'stats'))).toMatch(
    /Rock-paper-scissors\*\*\nAgainst people: 1 win, 0 losses/,
  );
  expect(textOf(await alley.type(bob, 'leaderboard', { game: 'rps' }))).not.toMatch(/Zed|Deleted/);
  expect(onDisk(alley, ...traces)).toEqual([]);
});

test('a button forged onto a board neither deletes nor rewrites anything', async () => {
  const alley = await openAlley();
  const board = await alley.type(alley.ann, 'rps');
  const [session] = (board.components[0]!.components[0] as { custom_id: string }).custom_id.split(':');
  for (const id of ['privacy:confirm', 'leaderboard:rps:all:0', `${session}:0:quit`]) {
    expectPrivate(await alley.press(alley.ann, board, id), 'does not belong');
  }
  expect(alley.now(board)).toBe(board);
});

/** Adds a crowd of players, and returns those whose ids a page split has left a stray copy of. */
function addCrowd(alley: Alley) {
  const random = seeded(1);
  const ids = Array.from({ length: 4000 }, () => `${1e8 + below(9e8, random)}098765432`);
  const database = new Sqlite(alley.path);
  database.pragma('secure_delete = ON');
  database
    .prepare(
      "INSERT INTO players (user_id, guild_id, name, account) SELECT value, '', '', '' FROM json_each(?)",
    )
    .run(JSON.stringify(ids));
  database.exec('PRAGMA wal_checkpoint(TRUNCATE)').close();
  const counts = new Map<string, number>();
  for (const [id] of readFileSync(alley.path, 'latin1').matchAll(/\d{9}098765432/g))
    counts.set(id, (counts.get(id) ?? 0) + 1);
  // Each id is once in the table and once in its index.
  const copied = ids.filter((id) => counts.get(id)! > 2);
  expect(copied.length).toBeGreaterThan(1);
  return copied.map((id) => alley.person('Copied', { id }));
}

test('several deletions share one rewrite, which removes the copies that page splits left', async () => {
  const alley = await openAlley();
  const people = addCrowd(alley);
  const ids = people.map(({ id }) => id);
  const others = alley.sql('SELECT * FROM players').filter(({ user_id }) => !ids.includes(user_id as string));
  const rewrite = vi.spyOn(PersonalData.prototype, 'rewritePlayers');
  onTestFinished(() => rewrite.mockRestore());
  for (const person of people) await erase(alley, person);
  alley.sql('PRAGMA wal_checkpoint(TRUNCATE)');
  expect(onDisk(alley, ...ids)).not.toEqual([]);

  await alley.wait(WIPED_WITHIN_MS);
  expect(onDisk(alley, ...ids)).toEqual([]);
  expect(alley.sql('SELECT * FROM players')).toEqual(others);
  await alley.wait(2 * MINUTE_MS);
  expect(rewrite).toHaveBeenCalledOnce();
});

test('a bot that is stopped straight after a deletion wipes the disk first', async () => {
  const alley = await openAlley();
  const people = addCrowd(alley);
  for (const person of people) await erase(alley, person);
  await alley.stop();
  expect(onDisk(alley, ...people.map(({ id }) => id))).toEqual([]);
});

test('a wipe that a reader or a writer holds up is tried again', async () => {
  const alley = await openAlley();
  const people = addCrowd(alley);
  const ids = people.map(({ id }) => id);
  for (const person of people) await erase(alley, person);
  const other = new Sqlite(alley.path).exec('BEGIN IMMEDIATE');
  await alley.wait(WIPED_WITHIN_MS);
  other.exec('ROLLBACK; BEGIN; SELECT 1 FROM players');
  await alley.wait(MINUTE_MS);
  other.close();
  expect(onDisk(alley, ...ids)).not.toEqual([]);
  await alley.wait(MINUTE_MS);
  expect(onDisk(alley, ...ids)).toEqual([]);
});

test('after a rewrite, no player’s key or game’s id is used again', async () => {
  const alley = await openAlley();
  await alley.rpsDuel(alley.ann, alley.bob);
  await erase(alley, alley.bob);
  await alley.wait(WIPED_WITHIN_MS);
  // Two games in one millisecond get different ids only from the stored counter.
  for (const user of [alley.bob, alley.cat]) await alley.type(user, 'bowl');
  expect(alley.sql('SELECT key FROM players ORDER BY key')).toEqual([{ key: 1 }, { key: 3 }, { key: 4 }]);
  expect(alley.sql('SELECT id FROM sessions WHERE live')).toHaveLength(2);
});

test('a long history is deleted in batches, after the name, and a live game first', async () => {
  const { alley, zed } = await regular(200, 10_000);
  const live = await alley.type(zed, 'rps');
  const prompt = await alley.tap(zed, await alley.type(zed, 'privacy'), 'Delete my data');
  await alley.click(zed, prompt, 'privacy:confirm').answered();
  expect(alley.sql('SELECT key FROM players UNION SELECT id FROM sessions WHERE live')).toEqual([]);
  expect(alley.sql('SELECT id FROM sessions').length).toBeGreaterThan(150);
  expect(alley.sql('SELECT player FROM results').length).toBeGreaterThan(5000);

  await alley.rpsDuel(zed, alley.bob);
  await alley.wait(SECOND_MS);
  expect(alley.now(live).components).toEqual([]);
  expect(alley.sql("SELECT id FROM sessions WHERE kind = 'bowling'")).toEqual([]);
  expect(alley.sql('SELECT kind FROM results')).toEqual([{ kind: 'rps' }, { kind: 'rps' }]);
  expect(alley.sql('SELECT key FROM erasures')).toEqual([]);
});

test('a crash in the middle of a deletion is made good at the next start', async () => {
  const { alley, zed } = await regular(200, 10_000);
  const people = [zed, ...addCrowd(alley)];
  for (const person of people) await erase(alley, person);
  // The files are copied as a kill would leave them.
  const next = await openAlley({
    prepare(next) {
      for (const suffix of ['', '-wal']) cpSync(alley.path + suffix, next.path + suffix);
      expect(onDisk(next, zed.id)).toEqual([zed.id]);
    },
  });
  expect(onDisk(next, zed.displayName, ...people.map(({ id }) => id))).toEqual([]);
  await next.wait(SECOND_MS);
  expect(next.sql('SELECT id FROM sessions UNION SELECT player FROM results')).toEqual([]);
});

test.each([
  [1000, 'skunk-alley-data.json'],
  [50_000, 'skunk-alley-data.json.gz'],
])('an export with %i results is answered at once, and follows whole as %s', async (results, name) => {
  const { alley, zed } = await regular(40, results);
  expectPrivate(await exportOf(alley, zed), 'gathering');
  const { files, privateTo } = alley.discord.messages(alley.channel, zed).at(-1)!;
  const json = (name.endsWith('.gz') ? gunzipSync(files[0]!.data) : Buffer.from(files[0]!.data)).toString();
  const data = JSON.parse(json);
  expect([files[0]!.name, privateTo]).toEqual([name, zed.id]);
  expect(json === JSON.stringify(data, null, 2)).toBe(true);
  expect(new Set(data.servers[0].results.map(({ session }: { session: number }) => session)).size).toBe(
    results,
  );
  expect(data.servers[0].games).toHaveLength(40);
});

test('exports and deletions are each limited to three an hour, and a refused deletion deletes nothing', async () => {
  const alley = await openAlley();
  const { ann, bob } = alley;
  for (let time = 0; time < 3; time++) {
    expect((await exportOf(alley, ann)).files).toHaveLength(1);
    expectPrivate(await erase(alley, ann), 'has been deleted');
  }
  await alley.rpsDuel(ann, bob);
  expectPrivate(await exportOf(alley, ann), /export your data 3 times an hour. Try again <t:/);
  expectPrivate(await erase(alley, ann), /Nothing was deleted.*3 times an hour. Try again <t:/);
  expect(alley.results()).toEqual(['Ann win', 'Bob loss']);
  expect((await exportOf(alley, bob)).files).toHaveLength(1);

  await alley.skip(HOUR_MS);
  expectPrivate(await erase(alley, ann), 'has been deleted');
});
