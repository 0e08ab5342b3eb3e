import { copyFileSync, readFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { storeOn } from '../../src/db/store.js';
import type { User } from '../../src/stand-in/index.js';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../src/time.js';
import { type Alley, expectPrivate, openAlley } from '../support/alley.js';
import { controlsOf, textOf } from '../support/boards.js';
import { beginDaily, bowlDaily, bowlOneBall, finish, goTo, openWithCard, titled } from '../support/daily.js';
import { erase } from '../support/data.js';

const league = async (alley: Alley, period = 'month', channel = alley.channel) =>
  textOf(await alley.type(alley.person('Visitor'), 'leaderboard', { game: 'league', period }, channel));

/** A released database in which these people, and nobody else, bowled these scores in the fixture's month. */
async function upgradeWith(scores: Record<string, number[]>) {
  const folder = new URL('../fixtures/format-1/', import.meta.url);
  const saved = JSON.parse(readFileSync(new URL('discord.json', folder), 'utf8'));
  const month = new Date(saved.atMs).toISOString().slice(0, 7);
  const users: Record<string, User> = {};
  const alley = await openAlley({
    startAt: new Date(saved.atMs + DAY_MS).toISOString(),
    prepare(alley) {
      copyFileSync(new URL('alley.db', folder), alley.path);
      alley.channel.guild = alley.discord.addGuild({ id: saved.guildId });
      const { guild } = alley.channel;
      alley.sql('DELETE FROM daily_attempts');
      for (const [index, [name, games]] of Object.entries(scores).entries()) {
        users[name] = alley.person(name);
        alley.sql(
          'INSERT INTO players VALUES (?, ?, ?, ?, ?)',
          100 + index,
          users[name].id,
          guild.id,
          name,
          name,
        );
        for (const [day, score] of games.entries())
          alley.sql(
            'INSERT INTO daily_attempts VALUES (?, ?, ?, 0, ?)',
            100 + index,
            `${month}-${String(day + 1).padStart(2, '0')}`,
            guild.id,
            score,
          );
      }
    },
  });
  const { channelId } = alley.sql("SELECT channel_id AS channelId FROM contests WHERE kind = 'league'")[0]!;
  const channel = alley.discord.addChannel({ id: String(channelId), guild: alley.channel.guild! });
  return { alley, users, channel };
}

test('a month that began under the release ranks the 12 best, then the higher game, then shares; and it is crowned', async () => {
  const twelve = (score: number) => Array<number>(12).fill(score);
  const { alley, users, channel } = await upgradeWith({
    Keen: [100, ...twelve(199)],
    Steady: twelve(200),
    Peak: [250, 150, ...twelve(200).slice(2)],
    Twin: [150, 250, ...twelve(200).slice(2)],
  });
  expect(await league(alley)).toContain(
    [
      '**1.** Peak · **2,400** in 12 games, best 250',
      '**1.** Twin · **2,400** in 12 games, best 250',
      '**3.** Steady · **2,400** in 12 games, best 200',
      '**4.** Keen · **2,388** in 12 games, best 199',
    ].join('\n'),
  );
  await goTo(alley, alley.clock.now() + 31 * DAY_MS);
  await alley.wait(MINUTE_MS);
  expect(titled(alley, channel, 'League').map(textOf)).toEqual([
    expect.stringMatching(/Peak and Twin share the title[^]*🥇 Peak[^]*🥇 Twin[^]*🥉 Steady[^K]*$/),
  ]);
  expect(textOf(await alley.type(users.Twin!, 'stats'))).toContain('1 league title');
  expect(textOf(await alley.type(users.Steady!, 'stats'))).not.toContain('title');
  expect(await league(alley, 'all')).toMatch(/Peak · 1 title\n\*\*1\.\*\* Twin · 1 title\n\n/);
});

test('the champion waits for the month’s last game, also through an outage, and is announced once without a daily channel', async () => {
  const alley = await openAlley({ startAt: '2030-03-31T23:50Z' });
  await bowlOneBall(alley, alley.ann);
  await goTo(alley, '2030-04-01T00:10Z');
  await alley.restart(3 * HOUR_MS);
  await alley.wait(10 * MINUTE_MS);
  expect(titled(alley, alley.channel, 'League')).toEqual([]);
  const score = await finish(alley, alley.ann, await beginDaily(alley, alley.ann));
  await alley.wait(MINUTE_MS);
  for (const downMs of [0, DAY_MS, 7 * DAY_MS]) {
    await alley.restart(downMs);
    await bowlDaily(alley, alley.person(`P${downMs}`), alley.room());
  }
  const podiums = alley.channel.guild!.channels.flatMap((channel) => titled(alley, channel, 'League'));
  expect(podiums.map(textOf)).toEqual([expect.stringContaining(`🥇 Ann · **${score}**`)]);
  expect(await league(alley, 'last_month')).toContain(`**1.** Ann · **${score}**`);
  expect(await league(alley)).not.toContain('Ann');
  expectPrivate(await alley.tap(alley.bob, podiums[0]!, 'Details'), 'League · March 2030');
});

test('the leaderboard switches game and period on its message', async () => {
  const alley = await openAlley({ startAt: '2030-03-31T12:00Z' });
  const { ann, bob } = alley;
  await alley.rpsDuel(ann, bob);
  await goTo(alley, '2030-04-01T12:00Z');
  await alley.rpsDuel(bob, ann);
  await goTo(alley, '2030-04-04T12:00Z');
  await alley.rpsDuel(alley.cat, ann);
  const board = await alley.type(ann, 'leaderboard');
  const pick = async (menu: number, value: string) => {
    const { custom_id } = controlsOf(alley.now(board))[menu]!;
    return textOf(await alley.outcome(alley.discord.pickValues(ann, alley.now(board), custom_id, [value])));
  };
  expect(await pick(0, 'rps')).toMatch(/scissors · April 2030\n.*Bob · 1 win.*\n.*Cat · 1 win/);
  expect(await pick(1, 'last_month')).toMatch(/March 2030\n.*Ann · 1 win/);
  expect(await pick(1, 'today')).toMatch(/April 4\n.*Cat · 1 win.*\n.*Ann · 0 wins in 1 game/);
  expect(await pick(0, 'league')).toContain('League · April 4\nNobody');
  for (const menu of [0, 1]) expect(await pick(menu, 'chess')).not.toContain('🏆');
  expect(alley.text(board)).toContain('League · April 4');
  expect(alley.sql("SELECT DISTINCT period FROM rankings WHERE period LIKE 'day:%'")).toEqual([
    { period: 'day:2030-04-04' },
  ]);
});

test('export, erasure and erase-server cover the league, the cards and the settings', async () => {
  const { alley, mod } = await openWithCard({ startAt: '2030-03-31T23:55Z' });
  const { ann, bob } = alley;
  const board = await bowlOneBall(alley, ann);
  await goTo(alley, '2030-04-01T00:00Z');
  const score = await finish(alley, ann, board);
  await alley.wait(MINUTE_MS);
  await bowlDaily(alley, bob);
  await alley.type(mod, 'settings', { hide_player: ann.id });

  const { files } = await alley.tap(ann, await alley.type(ann, 'privacy'), 'Export my data');
  expect(JSON.parse(Buffer.from(files[0]!.data).toString()).servers).toMatchObject([
    {
      is_hidden: 1,
      titles: [{ kind: 'league', detail: '2030-03' }],
      rankings: expect.arrayContaining([expect.objectContaining({ kind: 'league', points: score })]),
      contests: [
        { kind: 'daily', day: '2030-03-31', finished_after_midnight: true },
        { kind: 'league', month: '2030-03', place: 1 },
      ],
    },
  ]);

  const [{ key }] = alley.sql("SELECT key FROM players WHERE name = 'Ann'") as [{ key: number }];
  await erase(alley, ann);
  for (const table of ['titles', 'rankings', 'daily_attempts', 'entrants'])
    expect(alley.sql(`SELECT * FROM ${table} WHERE player = ?`, key)).toEqual([]);
  const inStates =
    "SELECT fullkey FROM contests, json_tree(data, '$.state') WHERE atom = ? AND fullkey GLOB '*[[]*'";
  expect(alley.sql(inStates, key)).toEqual([]);

  await alley.stop();
  const database = new Sqlite(alley.path);
  storeOn(database).personal.eraseServer(alley.channel.guild!.id, alley.clock.now());
  database.close();
  for (const table of [
    'contests',
    'entrants',
    'server_settings',
    'rankings',
    'daily_lanes',
    'daily_attempts',
  ])
    expect(alley.sql(`SELECT * FROM ${table}`)).toEqual([]);
});
