import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import type { Saved, SavedBoard } from '../../scripts/fixture.js';
import { FORMAT, SCHEMA } from '../../src/db/upgrades.js';
import type { Channel, Message, User } from '../../src/stand-in/index.js';
import { parseButtonId } from '../../src/sessions/buttons.js';
import { MINUTE_MS } from '../../src/time.js';
import { type Alley, openAlley } from '../support/alley.js';
import { controlsOf, movesOf, textOf } from '../support/boards.js';
import { sized } from '../support/sweep.js';

const FIXTURES = new URL('../fixtures/', import.meta.url);
const FORMATS = readdirSync(FIXTURES).filter((name) => name.startsWith('format-'));
/** Longer than a turn, and shorter than a lobby's life. */
const DOWNTIME_MS = 5 * MINUTE_MS;

/** Puts a board back in the stand-in, with the buttons that it had. */
function repost({ discord }: Alley, channel: Channel, { message, buttons }: SavedBoard) {
  const blank = discord.say(discord.bot, channel, 'A board of an earlier release');
  discord.deleteMessage(blank);
  const components = buttons.map((custom_id) => ({
    type: 1,
    components: [{ type: 2, style: 2, custom_id }],
  }));
  const board = { ...blank, ...message, components } as Message;
  channel.messages.set(board.id, board);
  return board;
}

/** Starts the bot on a copy of the database, in the Discord that it left and by the clock of that day. */
async function reopen(format: string, saved: Saved) {
  const users: User[] = [];
  const tables = new Map<string, { board: Message; channel: Channel; players: User[] }>();
  const alley = await openAlley({
    startAt: new Date(saved.atMs + DOWNTIME_MS).toISOString(),
    prepare(alley) {
      copyFileSync(new URL(`${format}/alley.db`, FIXTURES), alley.path);
      const guild = alley.discord.addGuild({ id: saved.guildId });
      users.push(...saved.users.map((user) => alley.discord.addUser(user)));
      for (const it of saved.boards) {
        const channel = alley.discord.addChannel({ ...it.channel, guild });
        const players = it.players.map((id) => users.find((user) => user.id === id)!);
        tables.set(it.name, { board: repost(alley, channel, it), channel, players });
      }
    },
  });
  return { alley, users, table: (name: string) => tables.get(name)! };
}

function firstTapOf(board: Message) {
  return parseButtonId(controlsOf(board)[0]!.custom_id)!;
}

function sessionOf(alley: Alley, board: Message) {
  const query = "SELECT data ->> '$.turn' AS turn, data ->> '$.ending' AS ending FROM sessions WHERE id = ?";
  return alley.sql(query, firstTapOf(board).sessionId)[0]!;
}

function resultsOf(alley: Alley, board: Message) {
  const query = 'SELECT name, outcome FROM results JOIN players ON key = player WHERE session = ? ORDER BY 1';
  return alley.sql(query, firstTapOf(board).sessionId);
}

/** Every table, index, view and trigger, without comments or layout. */
function schemaOf(path: string, setUp = '') {
  const database = new Sqlite(path).exec(setUp);
  const statements = database
    .prepare('SELECT sql FROM sqlite_schema WHERE sql NOT NULL ORDER BY name')
    .pluck()
    .all();
  database.close();
  return statements.map((sql) => String(sql).replace(/(--.*|\s)+/g, ' '));
}

test('every format of the database has a fixture', () => {
  expect(new Set(FORMATS)).toEqual(
    new Set(Array.from({ length: FORMAT }, (_, index) => `format-${index + 1}`)),
  );
});

describe.each(FORMATS)('%s', (format) => {
  const saved: Saved = JSON.parse(readFileSync(new URL(`${format}/discord.json`, FIXTURES), 'utf8'));
  const live = saved.boards.filter(({ isLive }) => isLive).map(({ name }) => name);
  const withMoves = live.filter((name) => !['lobby', 'RPS between computers'].includes(name));

  test('it opens with every game live, and every button known', async () => {
    const { alley } = await reopen(format, saved);
    expect(alley.sql('SELECT id FROM sessions WHERE live')).toHaveLength(live.length);
    expect(alley.sql('PRAGMA user_version')).toEqual([{ user_version: FORMAT }]);
    expect(schemaOf(alley.path)).toEqual(schemaOf(':memory:', SCHEMA));
    expect(
      saved.boards
        .flatMap(({ buttons }) => buttons)
        .filter((id) => !parseButtonId(id) && !id.endsWith(':share')),
    ).toEqual([]);
  });

  // Every game of an older format, and one of the current format, which all other tests use too.
  const games = format === `format-${FORMAT}` ? sized(withMoves.slice(0, 1), withMoves) : withMoves;

  test.each(games)('%s goes on from its old buttons to a result', { tags: 'sweep' }, async (name) => {
    const { alley, table } = await reopen(format, saved);
    const { board, players } = table(name);
    const { turn } = firstTapOf(board);
    expect(sessionOf(alley, board)).toEqual({ turn, ending: null });

    for (const player of players) {
      await alley.press(player, board, movesOf(board)[0]!.custom_id);
    }
    expect(sessionOf(alley, board).turn).toBeGreaterThan(turn);

    await alley.playOut(board, players);
    expect(sessionOf(alley, board).ending).toBe('played');
    expect(resultsOf(alley, board).map(({ name }) => name)).toEqual(players.map((it) => it.displayName));
  });

  test('the lobby takes another player, starts and is played out', async () => {
    const { alley, users, table } = await reopen(format, saved);
    const { board } = table('lobby');
    await alley.tapStale(users[2]!, board, 'join');
    await alley.tapStale(users[0]!, board, 'start');
    await alley.playOut(board, users);
    expect(sessionOf(alley, board).ending).toBe('played');
    expect(resultsOf(alley, board)).toHaveLength(3);
  });

  test('two computers finish their match', async () => {
    const { alley, table } = await reopen(format, saved);
    await alley.wait(4 * MINUTE_MS);
    expect(sessionOf(alley, table('RPS between computers').board).ending).toBe('played');
  });

  test('a hidden pick is kept, and cannot be changed', async () => {
    const { alley, table } = await reopen(format, saved);
    const { board, players } = table('RPS with a hidden rock');
    await alley.tapStale(players[0]!, board, 'move.paper');
    await alley.tapStale(players[1]!, board, 'move.scissors');
    expect(resultsOf(alley, board)).toEqual([
      { name: 'Ann', outcome: 'win' },
      { name: 'Bob', outcome: 'loss' },
    ]);
  });

  test('the expert remembers who played nothing but rock, in a rematch from the old card', async () => {
    const { alley, table } = await reopen(format, saved);
    const { board, players } = table('finished RPS of nothing but rock');
    const rematch = await alley.tapStale(players[0]!, board, 'rematch');
    const query = "SELECT data ->> '$.state.studied.log' AS log FROM sessions WHERE id = ?";
    expect(alley.sql(query, firstTapOf(rematch).sessionId)[0]!.log).toMatch(/^(0\d){10,}$/);

    for (let round = 0; round < 10; round++) await alley.tap(players[0]!, rematch, 'move.rock');
    expect(resultsOf(alley, rematch)).toEqual([{ name: 'Cat', outcome: 'loss' }]);
  });

  test('old records show, and a daily attempt stays used', async () => {
    const { alley, users, table } = await reopen(format, saved);
    const [ann, , cat] = users as [User, User, User];
    const { channel } = table('finished RPS');
    const stats = textOf(await alley.type(ann, 'stats', {}, channel));
    for (const score of [...saved.scores.bowling, ...saved.scores.daily]) expect(stats).toContain(`${score}`);

    for (const game of ['bowling', 'daily', 'rps', 'skunk']) {
      for (const period of ['month', 'all']) {
        const ranking = textOf(await alley.type(cat, 'leaderboard', { game, period }, channel));
        expect(ranking, `${game}, ${period}`).toContain('Ann');
      }
    }
    const again = await alley.type(ann, 'bowl', { mode: 'daily' }, channel);
    expect(movesOf(again)).toEqual([]);
    expect(textOf(again)).toContain(`${saved.scores.daily[0]}`);
  });
});
