import { copyFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { PermissionFlagsBits as Can } from 'discord-api-types/v10';
import { expect, test } from 'vitest';
import { markRestored } from '../../src/db/restore.js';
import { DAY_MS, MINUTE_MS } from '../../src/time.js';
import { expectPrivate } from '../support/alley.js';
import { labelsOf, movesOf, textOf } from '../support/boards.js';
import { bowlDaily, bowlOneBall, finish, goTo, openWithCard, titled } from '../support/daily.js';
import { erase } from '../support/data.js';

test('results edit the day’s one card, which becomes the final table and hands on its winner', async () => {
  const { alley, room } = await openWithCard();
  const { ann, bob } = alley;
  const [card] = alley.discord.messages(room);
  expect(textOf(card!)).toMatch(/March 14\n\*\*Patchy oil[^]*No scores yet/);
  const board = await alley.tap(ann, card!, 'Bowl');
  expect(board.privateTo).toBe(ann.id);
  const scores = { Ann: await finish(alley, ann, board), Bob: await bowlDaily(alley, bob) };
  const [first, second] = Object.entries(scores).sort(([, one], [, other]) => other - one);
  expect(alley.text(card!)).toContain(`**1.** ${first![0]} · **${first![1]}**\n**2.** ${second![0]}`);
  expect([room, alley.channel].map((it) => alley.discord.messages(it).length)).toEqual([1, 0]);
  expectPrivate(await alley.tap(ann, card!, 'Bowl'), 'had today’s attempt');
  expectPrivate(await alley.tap(ann, card!, 'Details'), `Ann · ${scores.Ann} pins`);
  expectPrivate(await alley.tap(ann, card!, 'League'), 'League · March 2030');

  await goTo(alley, '2030-03-15T00:00Z');
  const [final, next, ...rest] = alley.discord.messages(room);
  expect(textOf(final!)).toMatch(new RegExp(`${first![0]} wins[^]*Final table`));
  expect(labelsOf(final!)).toEqual(['Review', 'Details', 'League']);
  expect(textOf(next!)).toContain(
    `Yesterday: ${first![0]} with **${first![1]}**\n📅 This server’s run: 1 day`,
  );
  expect([rest, alley.discord.notifications]).toEqual([[], []]);
  expectPrivate(await alley.tap(bob, final!, 'Review'), /Review/);
  expectPrivate(await alley.tap(alley.cat, final!, 'Review'), 'nothing to review');
});

test('a game that crosses midnight counts on its own day’s card, which says so, and can still win it', async () => {
  const { alley, room } = await openWithCard({ startAt: '2030-03-14T23:55Z' });
  const board = await bowlOneBall(alley, alley.ann);
  await goTo(alley, '2030-03-15T00:00Z');
  const [old, next] = alley.discord.messages(room);
  expect(textOf(old!)).toContain('Games begun before midnight still count');
  const score = await finish(alley, alley.ann, board);
  expect(alley.text(old!)).toMatch(/Ann wins[^]*🌙[^]*ranked on March 14/);
  expect(alley.text(next!)).toMatch(new RegExp(`Yesterday: Ann with \\*\\*${score}[^]*No scores yet`));

  await erase(alley, alley.ann);
  expect(alley.text(old!) + alley.text(next!)).not.toMatch(/Ann|Deleted/);
});

test('after seven days with no player it stops until someone bowls', async () => {
  const { alley, room } = await openWithCard({ startAt: '2030-03-04T12:00Z' });
  await bowlDaily(alley, alley.ann);
  for (let day = 0; day < 12; day++) await goTo(alley, alley.clock.now() + DAY_MS);
  expect(alley.discord.messages(room)).toHaveLength(8);
  await bowlDaily(alley, alley.bob);
  await goTo(alley, alley.clock.now() + DAY_MS);
  expect(alley.discord.messages(room).slice(8).map(textOf)).toEqual([
    expect.stringContaining('Bob wins'),
    expect.stringContaining('Yesterday: Bob'),
  ]);
});

test('after downtime there is one card', async () => {
  const { alley, room } = await openWithCard();
  await bowlDaily(alley, alley.ann);
  await alley.restart(10 * DAY_MS);
  await alley.wait(MINUTE_MS);
  expect(alley.discord.messages(room).map(textOf)).toEqual([
    expect.stringMatching(/March 14[^]*Final table/),
    expect.stringContaining('March 24'),
  ]);
});

test('a deleted card comes back with the next result, but not as a final table', async () => {
  const { alley, room } = await openWithCard();
  alley.discord.deleteMessage(alley.discord.messages(room)[0]!);
  await bowlDaily(alley, alley.ann);
  expect(alley.discord.messages(room).map(textOf)).toEqual([expect.stringContaining('Ann')]);
  alley.discord.deleteMessage(alley.discord.messages(room)[0]!);
  await goTo(alley, '2030-03-15T00:00Z');
  expect(alley.discord.messages(room).map(textOf)).toEqual([expect.stringContaining('March 15')]);
});

test('while the card cannot be posted results are messages, and it returns without a backlog', async () => {
  const { alley, room } = await openWithCard();
  room.appPermissions &= ~Can.ViewChannel;
  for (let day = 0; day < 3; day++) {
    await goTo(alley, alley.clock.now() + DAY_MS);
    await bowlDaily(alley, alley.ann);
  }
  expect(alley.discord.messages(alley.channel)).toHaveLength(3);
  room.appPermissions |= Can.ViewChannel;
  await alley.wait(20 * MINUTE_MS);
  await bowlDaily(alley, alley.bob);
  expect(alley.discord.messages(alley.channel)).toHaveLength(3);
  expect(titled(alley, room, 'Daily').slice(1).map(textOf)).toEqual([
    expect.stringMatching(/March 17[^]*Bob/),
  ]);
});

test('with its channel deleted, results and the podium go where people bowl', async () => {
  const { alley, room } = await openWithCard({ startAt: '2030-03-31T12:00Z' });
  await bowlDaily(alley, alley.ann);
  room.deleted = true;
  await goTo(alley, '2030-04-01T00:00Z');
  await goTo(alley, '2030-04-01T09:00Z');
  await bowlDaily(alley, alley.ann);
  await bowlDaily(alley, alley.bob);
  expect(alley.discord.messages(alley.channel).map(textOf)).toEqual(
    ['Ann is the champion', 'Ann bowled', 'Bob bowled'].map((words) => expect.stringContaining(words)),
  );
});

test('it moves with its setting, follows the language, and stops when put back', async () => {
  const { alley, mod, room } = await openWithCard();
  const other = alley.room();
  await bowlDaily(alley, alley.ann);
  await alley.type(mod, 'settings', { daily_channel: other });
  await alley.type(mod, 'settings', { daily_channel: other, language: 'de' });
  await alley.wait(2000);
  expect(alley.discord.messages(room).map(textOf)).toEqual([
    `-# The daily card has moved to <#${other.id}>.`,
  ]);
  expect(alley.discord.messages(other).map(textOf)).toEqual([expect.stringMatching(/14\. März[^]*Ann/)]);

  await alley.type(mod, 'settings', { default: 'daily_channel' });
  await bowlDaily(alley, alley.bob);
  await goTo(alley, '2030-03-15T00:00Z');
  expect(alley.discord.messages(alley.channel).map(textOf)).toEqual([
    expect.stringContaining('Bisher Platz'),
  ]);
  expect(alley.discord.messages(other).map(textOf)).toEqual([expect.stringContaining('Endstand')]);
});

test('after a restore no card or podium is posted twice or overwritten, and today’s card works on', async () => {
  const { alley, room } = await openWithCard({ startAt: '2030-03-31T12:00Z' });
  await bowlDaily(alley, alley.ann);
  await alley.stop();
  copyFileSync(alley.path, `${alley.path}.backup`);
  await alley.start();
  await bowlDaily(alley, alley.bob);
  await goTo(alley, '2030-04-01T00:00Z');
  await goTo(alley, '2030-04-01T09:00Z');
  const before = alley.discord.messages(room);
  expect(before).toHaveLength(3);

  await alley.stop();
  copyFileSync(`${alley.path}.backup`, alley.path);
  const database = new Sqlite(alley.path);
  markRestored(database, alley.clock.now());
  database.close();
  await alley.start();
  await alley.wait(MINUTE_MS);
  await bowlDaily(alley, alley.ann);
  expect(alley.discord.messages(room)).toEqual(before);

  const [card] = titled(alley, room, 'April 1');
  const board = await alley.tap(alley.cat, card!, 'Bowl');
  expect(movesOf(board)).not.toEqual([]);
  await finish(alley, alley.cat, board);
  expect(alley.text(card!)).toContain('Cat');
  await goTo(alley, '2030-04-02T00:00Z');
  expect(alley.discord.messages(room)).toHaveLength(4);
});
