import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { textOf } from '../support/boards.js';
import { expectProblem, openHost } from './host.js';

test('a second bot is refused, while backup and doctor run beside the first', async () => {
  const host = await openHost();
  await host.start();
  const board = await host.halfDuel();

  const [backup, doctor] = await Promise.all([host.run(['backup', 'copy.db']), host.run(['doctor'])]);
  expect(backup).toEqual({ code: 0, stdout: 'Backed up to copy.db\n', stderr: '' });
  expect(doctor).toMatchObject({ code: 0, stdout: expect.stringMatching(/^(ok .*\n){6}$/) });
  expectProblem(await host.run(['start']), /Another Skunk Alley is already using data.skunk-alley\.db/);

  expect(host.discord.gateway.identifies).toHaveLength(1);
  expect(textOf(await host.tap(host.bob, board, 'Paper'))).toContain('Bob wins');
});

test('backup overwrites nothing, invents no database and leaves no scraps', async () => {
  const host = await openHost();
  expectProblem(await host.run(['backup', 'copy.db']), /There is no database at .*: set DATABASE_PATH/);
  expect(readdirSync(host.folder)).toEqual([]);

  await host.run(['register']);
  writeFileSync(join(host.folder, 'notes'), 'Mine');
  expectProblem(await host.run(['backup', 'notes']), /notes already exists: name a new file/);
  expectProblem(await host.run(['backup', 'notes/copy.db']), /Cannot write .*: choose a writable folder/);
  expect(readFileSync(join(host.folder, 'notes'), 'utf8')).toBe('Mine');
  expect(readdirSync(host.folder).sort()).toEqual(['data', 'notes']);
});

test('erase-server leaves no byte of one server, beside a bot that plays on in another', async () => {
  const host = await openHost();
  const { discord } = host;
  await host.start();
  const kept = await host.halfDuel();
  const channel = discord.addChannel();
  const zed = discord.addUser({ displayName: 'Zebedee' });
  const duel = await host.type(zed, 'rps', { opponent: host.ann, wins: 1 }, channel);
  await host.tap(host.ann, await host.tap(zed, duel, 'Rock'), 'Paper');
  await host.type(zed, 'bowl', { mode: 'daily' }, channel);

  const traces = [channel.guild!.id, channel.id, zed.id, zed.displayName];
  const found = () => {
    const folder = dirname(host.path);
    const bytes = Buffer.concat(readdirSync(folder).map((name) => readFileSync(join(folder, name))));
    return traces.filter((trace) => bytes.includes(trace));
  };
  expect(found()).toEqual(traces);
  expect(await host.run(['erase-server', channel.guild!.id])).toEqual({
    code: 0,
    stdout: `Erased server ${channel.guild!.id}. Players removed: 2\n`,
    stderr: '',
  });
  expect(found()).toEqual([]);
  expect(textOf(await host.tap(host.bob, kept, 'Scissors'))).toContain('Ann wins');
});
