import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { COMMANDS } from '../../src/commands/index.js';
import { ROOT } from '../support/process.js';
import { expectProblem, openHost } from './host.js';

test('--help lists every command and --version gives the version, whatever the settings', async () => {
  const host = await openHost();
  const help = await host.run(['--help'], { TURN_SECONDS: 'soon' });
  expect(help).toMatchObject({ code: 0, stderr: '' });
  expect(help.stdout.match(/(?<=^ {2})\w[\w-]+/gm)?.join(' ')).toBe(
    'start playground register doctor status backup restore erase-server score simulate',
  );
  expect(await host.run(['score', '-h'])).toEqual(help);

  const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  expect(await host.run(['--version'])).toEqual({ code: 0, stdout: `${version}\n`, stderr: '' });
  expect(readdirSync(host.folder)).toEqual([]);
});

test.each([
  ['strat', /There is no command "strat": see skunk-alley --help/],
  ['--bogus', /Unknown option '--bogus'/],
  ['backup', /backup needs an argument/],
  ['score', /score needs an argument/],
  ['--json', /start does not take --json/],
  ['simulate --seed', /Option '--seed <number>' argument missing/],
  ['doctor now', /doctor does not take "now"/],
  ['erase-server 200000000000000000 --dry-run', /erase-server does not take --dry-run/],
  ['erase-server general', /"general" is not a server id/],
  ['simulate -1', /from 0 to 1/],
  ['simulate --seed x', /--seed takes a whole number/],
])('skunk-alley %s is refused in a sentence', async (line, words) => {
  expectProblem(await (await openHost()).run(line.split(' ')), words);
});

test('score refuses a line with its cause and how to write it, on one line', async () => {
  expect(await (await openHost()).run(['score', 'X', '7', '8'])).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(/^Frame 2: 8 pins cannot fall.*7\/.*\n$/),
  });
});

test('score takes a line with or without quotes, dashes included', async () => {
  const host = await openHost();
  const line = 'X 7/ 9- X -8 8/ -6 X X X81';
  const quoted = await host.run(['score', line]);
  expect(quoted).toMatchObject({ code: 0, stdout: expect.stringMatching(/^Final score: 167\n/) });
  expect(await host.run(['score', ...line.split(' ')])).toEqual(quoted);
});

test('simulate follows its skill, and repeats with a seed', async () => {
  const host = await openHost();
  expect((await host.run(['simulate', '1'])).stdout).toContain('Final score: 300');
  const seeded = async (seed: string) => (await host.run(['simulate', '0.5', '--seed', seed])).stdout;
  const [first, again, other] = await Promise.all(['7', '7', '8'].map(seeded));
  expect(again).toBe(first);
  expect(other).not.toBe(first);
});

test('output that nobody reads, as under `| head`, is no error', async () => {
  const program = (await openHost()).launch(['simulate']);
  program.stopReading();
  expect(await program.exited).toMatchObject({ code: 0, stderr: '' });
});

test('register makes the changes that its dry run only names', async () => {
  const host = await openHost();
  const { discord } = host;
  expect(await host.run(['register', '--dry-run'])).toEqual({
    code: 0,
    stdout: `Would register ${COMMANDS.length} commands globally.\n`,
    stderr: '',
  });
  expect(discord.commands()).toEqual([]);
  expect(readdirSync(host.folder)).toEqual([]);

  const guild = host.channel.guild!;
  await host.run(['register'], { DISCORD_GUILD_ID: guild.id });
  expect(discord.commands(guild)).toHaveLength(COMMANDS.length);
  expect((await host.run(['register'])).stdout).toBe(
    `Done: register ${COMMANDS.length} commands globally.\nDone: remove the commands listed in server ${guild.id}.\n`,
  );
  expect([discord.commands().length, discord.commands(guild).length]).toEqual([COMMANDS.length, 0]);
  expect((await host.run(['register'])).stdout).toBe('The commands are up to date.\n');
  expect(discord.gateway.identifies).toEqual([]);
});

test('doctor changes nothing on a new install, and says what is left to do', async () => {
  const host = await openHost();
  const { code, stdout } = await host.run(['doctor']);
  expect(stdout.split('\n')).toEqual([
    'ok    token: Discord knows it as Stand-in Bot',
    `FAIL  commands: Not up to date: start the bot or run skunk-alley register, to register ${COMMANDS.length} commands globally.`,
    'ok    clock: agrees with Discord’s',
    'ok    database: data/skunk-alley.db will be created at the first start',
    'ok    fonts: pictures can be drawn',
    expect.stringContaining(
      `ok    invite link: https://discord.com/oauth2/authorize?client_id=${host.discord.bot.id}`,
    ),
    '',
  ]);
  expect(code).toBe(1);
  expect(existsSync(host.path)).toBe(false);
  expect(host.discord.requests.filter(({ method }) => method !== 'GET')).toEqual([]);
});

test('doctor names a clock that is far from Discord’s', async () => {
  const host = await openHost({ now: () => Date.now() - 600_000 });
  expect((await host.run(['doctor'])).stdout).toMatch(/WARN {2}clock: .* 60\d seconds ahead of Discord’s/);
});

test('doctor goes on past a failure, and gives each its fix', async () => {
  const host = await openHost();
  mkdirSync(dirname(host.path));
  writeFileSync(host.path, 'A shopping list');
  const { code, stdout } = await host.run(['doctor'], { DISCORD_TOKEN: 'an.old.token' });
  expect(stdout).toMatch(/FAIL {2}token: Discord refused DISCORD_TOKEN: use Reset Token/);
  expect(stdout).toMatch(/FAIL {2}database: .* is not a Skunk Alley database: point DATABASE_PATH/);
  expect(stdout).toMatch(/ok {4}fonts/);
  expect(code).toBe(1);
});
