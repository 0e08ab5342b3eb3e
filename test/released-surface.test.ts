// What people and programs rely on. Anything may be added; a line here may never be changed or removed.
import { describe, expect, test } from 'vitest';
import * as bowling from '../src/games/bowling/library.js';
import * as rps from '../src/games/rps/library.js';
import * as skunk from '../src/games/skunk/library.js';
import { SETTING_NAMES, settingsFrom } from '../src/host/config.js';
import { openHost } from './process/host.js';
import { expectPrivate, openAlley } from './support/alley.js';
import { controlsOf, movesOf, textOf } from './support/boards.js';

const [SUBCOMMAND, TEXT, INTEGER, USER, NUMBER] = [1, 3, 4, 6, 10];
const LEVEL = `level ${TEXT}: easy normal expert`;
const SKILL = `skill ${NUMBER}: 0..1`;
const COMMANDS = {
  bowl: [`opponent ${USER}:`, `mode ${TEXT}: solo group computer daily`, SKILL],
  rps: [
    `opponent ${USER}:`,
    `mode ${TEXT}: computer open watch`,
    `wins ${INTEGER}: 1..10`,
    `weapons ${INTEGER}: 3 5 7`,
    LEVEL,
  ],
  skunk: [`mode ${TEXT}: classic race party`, `computers ${INTEGER}: 1..49`, LEVEL],
  scorecard: [`rolls ${TEXT}:`, SKILL],
  game: ['board', 'leave', 'end'].flatMap((name) => [`${name} ${SUBCOMMAND}:`, `${name}.game ${TEXT}:`]),
  stats: [`player ${USER}:`],
  leaderboard: [`game ${TEXT}: bowling daily rps skunk`, `period ${TEXT}: month all`],
  help: [],
  privacy: [],
};

interface Registered {
  name: string;
  type: number;
  required?: boolean;
  choices?: { value: unknown }[];
  min_value?: number;
  max_value?: number;
  options?: Registered[];
}

function optionsOf({ options = [] }: Registered, prefix = ''): [string, string[]][] {
  return options.flatMap((option): [string, string[]][] => {
    const { name, type, required, choices = [], min_value: min, max_value: max } = option;
    const values = min === undefined ? choices.map(({ value }) => String(value)) : [`${min}..${max}`];
    return [[`${prefix}${name} ${type}${required ? '!' : ''}:`, values], ...optionsOf(option, `${name}.`)];
  });
}

test('every command, option and choice is still registered, and none has become required', async () => {
  const registered = (await openAlley()).discord.commands() as unknown as Registered[];
  for (const [command, lines] of Object.entries(COMMANDS)) {
    const options = new Map(optionsOf(registered.find(({ name }) => name === command)!));
    expect([...options.keys()].filter((head) => head.includes('!'))).toEqual([]);
    for (const line of lines) {
      const [name, type, ...values] = line.split(' ');
      expect(options.get(`${name} ${type}`), `/${command} ${line}`).toEqual(expect.arrayContaining(values));
    }
  }
});

test('every setting is still read, with its default', () => {
  const given = {
    DATABASE_PATH: 'games.db',
    DISCORD_API_URL: 'http://127.0.0.1:1/api',
    DISCORD_GUILD_ID: '200000000000000000',
    TURN_SECONDS: '30',
    PICTURES: 'off',
    LOG_LEVEL: 'warn',
    HEALTH_PORT: '8080',
    HEALTH_HOST: '0.0.0.0',
    PLAYGROUND_PORT: '7000',
    SHARD_COUNT: '2',
    OPERATOR_CONTACT: 'the front desk',
  };
  expect(SETTING_NAMES).toEqual(expect.arrayContaining(['DISCORD_TOKEN', ...Object.keys(given)]));
  expect(settingsFrom(given)).toMatchObject({
    ...given,
    TURN_SECONDS: 30,
    PICTURES: false,
    HEALTH_PORT: 8080,
    PLAYGROUND_PORT: 7000,
    SHARD_COUNT: 2,
  });
  expect(settingsFrom({})).toMatchObject({
    DATABASE_PATH: 'data/skunk-alley.db',
    TURN_SECONDS: 60,
    PICTURES: true,
    LOG_LEVEL: 'info',
    PLAYGROUND_PORT: 7310,
  });
});

test('every library export is still there', () => {
  const { simulate, BowlingError, parse, frames, score } = bowling;
  for (const name of [simulate, BowlingError, parse, frames, score]) expect(name).toBeTypeOf('function');
  expect(rps.expertPick).toBeTypeOf('function');
  expect(skunk.winChances).toBeTypeOf('function');
});

describe('the command line', () => {
  test.each([
    ['--help', /erase-server/],
    ['-h', /erase-server/],
    ['help', /erase-server/],
    ['--version', /^\d+\.\d+\.\d+\n$/],
    ['-v', /^\d+\.\d+\.\d+\n$/],
    ['score X X 72', /55/],
    ['score -8 9- -- X', /27/],
    ['score -- 9-', /Score so far: 9\n/],
    ['simulate', /Final score/],
    ['simulate 1', /300/],
    ['simulate --seed 7 0.5', /Final score/],
    ['simulate 0.5 --seed=7', /Final score/],
    ['register --dry-run', /bowl|ommand/],
    ['--dry-run register', /bowl|ommand/],
    ['register', /bowl|ommand/],
  ])('skunk-alley %s', async (line, words) => {
    const exit = await (await openHost()).run(line.split(' '));
    expect(exit).toMatchObject({ code: 0, stdout: expect.stringMatching(words) });
  });

  test('start is the default, and doctor, backup and erase-server work beside it', async () => {
    const host = await openHost();
    await host.launch([]).printed(/ready to play/);
    for (const line of ['doctor', 'backup copy.db', 'erase-server 200000000000000000'])
      expect((await host.run(line.split(' '))).code, line).toBe(0);
  });

  test('playground needs no token', async () => {
    const host = await openHost();
    const program = host.launch(['playground'], { DISCORD_TOKEN: '', PLAYGROUND_PORT: '0' });
    await expect(program.printed(/http:\/\/(127\.0\.0\.1|localhost):\d+/)).resolves.toBeDefined();
  });
});

describe('button ids that no fixture holds', () => {
  const idOn = (board: Parameters<typeof controlsOf>[0], verb: string) =>
    controlsOf(board)[0]!.custom_id.replace(/[^:]+$/, verb);

  test('`back` reposts a game, and `quit` gives it up', async () => {
    const alley = await openAlley();
    const { ann } = alley;
    const board = await alley.tap(ann, await alley.type(ann, 'rps', { wins: 5 }), 'Rock');
    const prompt = await alley.type(ann, 'rps');
    const again = await alley.press(ann, prompt, idOn(board, 'back'));
    expect(again.id).not.toBe(board.id);
    expect(movesOf(again)).not.toEqual([]);
    const question = await alley.tap(ann, again, 'leave');
    await alley.press(ann, question, idOn(board, 'quit'));
    expect(alley.results()).toEqual(['Ann loss']);
  });

  test('`challenge` turns a solo board into a duel', async () => {
    const alley = await openAlley();
    const { ann, bob, discord } = alley;
    const board = await alley.type(ann, 'rps');
    const duel = await alley.outcome(discord.pickUsers(ann, board, idOn(board, 'challenge'), [bob]));
    expect(duel.notified).toEqual([bob.id]);
  });

  test('`privacy:` exports, asks and deletes', async () => {
    const alley = await openAlley();
    const { ann, bob } = alley;
    await alley.rpsDuel(ann, bob);
    const page = await alley.type(ann, 'privacy');
    const exported = await alley.press(ann, page, 'privacy:export');
    expect(JSON.parse(Buffer.from(exported.files[0]!.data).toString()).user_id).toBe(ann.id);
    const question = await alley.press(ann, page, 'privacy:delete');
    await alley.wait(2000);
    expectPrivate(await alley.press(ann, question, 'privacy:confirm'), 'has been deleted');
    expect(alley.results()).toEqual(['Bob loss']);
  });

  test('`leaderboard:` pages a ranking', async () => {
    const alley = await openAlley();
    const { ann } = alley;
    for (let rival = 0; rival < 11; rival++) await alley.rpsDuel(ann, alley.person(`Rival ${rival}`));
    const first = await alley.type(ann, 'leaderboard', { game: 'rps' });
    for (const period of ['all', '2030-03']) {
      const second = await alley.press(ann, first, `leaderboard:rps:${period}:1`);
      expect(textOf(second)).toContain('Page 2 of 2');
    }
  });
});
