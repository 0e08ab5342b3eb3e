import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import type { Message, User } from '../../src/stand-in/index.js';
import { DAY_MS, MINUTE_MS, SECOND_MS } from '../../src/time.js';
import { type Alley, openAlley } from '../support/alley.js';
import { controlsOf, movesOf, textOf } from '../support/boards.js';

const DUE_GAMES = 5000;

function dueGames(alley: Alley) {
  return Number(alley.sql('SELECT count(*) AS count FROM sessions WHERE id <= ?', DUE_GAMES)[0]!.count);
}

test('a backlog of old games goes in batches, while computers move on time and clicks are answered', async () => {
  const alley = await openAlley();
  alley.sql(
    `WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ?)
     INSERT INTO sessions (id, channel_id, guild_id, kind, live, wake_at_ms, version, delivery, state_version, data)
     SELECT n, '1', '1', 'rps', 0, n, 1, 'shown', 1, '{}' FROM numbers`,
    DUE_GAMES,
  );
  await alley.wait(MINUTE_MS);
  expect(DUE_GAMES - dueGames(alley)).toBe(25);

  const show = await alley.type(alley.ann, 'rps', { mode: 'watch', wins: 10 });
  await alley.wait(2 * SECOND_MS);
  expect(alley.text(show)).not.toBe(textOf(show));
  expect(alley.text(await alley.rpsDuel(alley.bob, alley.cat))).toContain('Bob wins');
  expect(dueGames(alley)).toBeGreaterThan(DUE_GAMES / 2);
  await alley.wait(10 * SECOND_MS);
  expect(dueGames(alley)).toBe(0);
});

/** Reading all of these is harmless, for the reason given. */
const HARMLESS_SCANS = {
  'nothing stored': /^SCAN (CONSTANT ROW|\(subquery|\w+ VIRTUAL TABLE)/,
  'a row for each table': /^SCAN sqlite_(sequence|schema)$/,
  'only what is owed just now':
    /^SCAN (erasures|outbox|\w+ USING (COVERING )?INDEX owed_(sessions|contests))\b/,
  'only the wins of one day': /^SCAN ranked_wins$/,
  'only games that a fault set aside': /^SCAN set_aside$/,
};

/** Has SQLite explain each statement as it is prepared. */
function watchPlans() {
  const plans = new Map<string, string[]>();
  // oxlint-disable-next-line typescript/unbound-method
  const { prepare } = Sqlite.prototype;
  const spy = vi.spyOn(Sqlite.prototype, 'prepare').mockImplementation(function (
    this: Sqlite.Database,
    source,
  ) {
    if (/^\s*(SELECT|INSERT|UPDATE|DELETE|WITH)/.test(source)) {
      const values = (source.match(/\?/g) ?? []).map(() => 1);
      const steps = prepare.call(this, `EXPLAIN QUERY PLAN ${source}`).all(values) as { detail: string }[];
      plans.set(
        source.replace(/\s+/g, ' '),
        steps.map(({ detail }) => detail),
      );
    }
    return prepare.call(this, source);
  });
  onTestFinished(() => spy.mockRestore());
  return plans;
}

function scansIn(plans: Map<string, string[]>) {
  return [...plans].flatMap(([source, steps]) => {
    // The rewrite after an erasure reads the whole table on purpose.
    if (source.includes('kept_players')) return [];
    // The first row of an index that is read in its own order.
    if (/ORDER BY \w+ LIMIT 1$/.test(source) && steps.length === 1 && steps[0]!.includes('INDEX')) return [];
    return steps
      .filter((step) => /^SCAN |AUTOMATIC|ANY\(/.test(step))
      .filter((step) => !Object.values(HARMLESS_SCANS).some((harmless) => harmless.test(step)))
      .map((step) => `${step} in: ${source}`);
  });
}

async function tapEverything(alley: Alley, user: User, message: Message) {
  for (const { custom_id, label } of controlsOf(message))
    if (label && !custom_id.includes(':move.')) await alley.press(user, message, custom_id);
}

/** Every command with each of its choices and suggestions, and the buttons of its answer. */
async function tryEveryCommand(alley: Alley, user: User) {
  const { discord } = alley;
  for (const command of discord.commands()) {
    const subcommands = (command.options ?? []).filter(({ type }) => type === 1);
    const forms = subcommands.map((it) => ({ ...it, name: `${command.name} ${it.name}` }));
    for (const { name, options = [] } of (forms.length > 0 ? forms : [command]) as Form[]) {
      const chosen = options.flatMap((it) => it.choices?.map(({ value }) => ({ [it.name]: value })) ?? []);
      for (const values of [{}, ...chosen]) {
        await alley.skip(5 * SECOND_MS);
        await tapEverything(alley, user, await alley.type(user, name, values, alley.room()));
      }
      for (const option of options.filter(({ autocomplete }) => autocomplete))
        await discord.autocomplete(user, alley.channel, name, option.name, { [option.name]: '' }).answered();
    }
  }
}

interface Form {
  name: string;
  options?: { name: string; autocomplete?: boolean; choices?: { value: string | number }[] }[];
}

test('no query of the running bot scans a table that grows', { timeout: 120_000 }, async () => {
  const plans = watchPlans();
  const alley = await openAlley();
  const { ann, bob, discord, channel } = alley;
  const boss = alley.person('Boss', { permissions: (1n << 51n) - 1n });
  await alley.type(boss, 'settings', { daily_channel: channel });
  await alley.type(boss, 'settings', { hide_player: bob });
  const signUp = await alley.type(boss, 'tournament', { game: 'rps' }, alley.room());
  for (const user of [ann, bob, boss]) await alley.tap(user, signUp, 'Join');
  await alley.tap(boss, signUp, 'Start');
  await tapEverything(alley, ann, await alley.rpsDuel(ann, bob));
  await alley.playOut(await alley.type(boss, 'rps', { level: 'expert' }, alley.room()), [boss]);
  await alley.playOut(await alley.type(boss, 'bowl', { mode: 'daily' }), [boss]);
  const card = await alley.type(boss, 'bowl', { opponent: ann });
  for (const user of [boss, ann]) {
    await alley.tap(user, card, 'Bowl now');
    await alley.playOut(discord.messages(channel, user).findLast((it) => movesOf(it).length > 0)!, [user]);
  }
  await tryEveryCommand(alley, boss);
  await alley.table('skunk', {}, [ann, bob], alley.room());
  await alley.restart(MINUTE_MS);
  await alley.wait(5 * MINUTE_MS);
  await alley.press(ann, await alley.type(ann, 'privacy'), 'privacy:confirm');
  for (const days of [1, 20, 20, 40]) {
    await alley.skip(days * DAY_MS);
    await alley.wait(MINUTE_MS);
  }

  expect(plans.size).toBeGreaterThan(100);
  expect(scansIn(plans)).toEqual([]);
  alley.sql('SELECT score FROM results WHERE session = ?', 1);
  expect(scansIn(plans)).toEqual([expect.stringContaining('SCAN results')]);
});
