// What hosting panels, platforms and supervisors do to a bot.
import {
  copyFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { networkInterfaces } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { textOf } from '../support/boards.js';
import { READY, ROOT } from '../support/process.js';
import { build, busyPort, expectProblem, freePort, MAIN, openHost } from './host.js';
import { sized, LONG_ONLY } from '../support/sweep.js';

const INDEX = join(build, 'index.js');
const SUPERVISOR = 'require(process.argv[2])';

test.each<[string, string[]]>(
  [
    ['node .', [build]],
    ['a supervisor’s require() of the folder', ['supervisor.cjs', build, '--watch']],
    ['node index.js', [INDEX]],
    ['a supervisor’s require() of the file', ['supervisor.cjs', INDEX]],
    ['node -e', ['-e', `require(${JSON.stringify(INDEX)})`]],
  ].slice(0, sized(2, 5)),
)('%s starts the bot', { tags: 'sweep' }, async (_, args) => {
  const host = await openHost();
  writeFileSync(join(host.folder, 'supervisor.cjs'), SUPERVISOR);
  const bot = host.spawn([process.execPath, ...args]);
  await bot.printed(READY);
  expect(await bot.kill('SIGTERM')).toMatchObject({ code: 0 });
});

test.each([build, INDEX])('node %s takes commands', async (entry) => {
  const host = await openHost();
  const { stdout } = await host.spawn([process.execPath, entry, 'simulate', '1']).exited;
  expect(stdout).toContain('300');
});

test('a checkout that was never built says so', async () => {
  const host = await openHost();
  for (const file of ['index.js', 'package.json']) copyFileSync(join(ROOT, file), join(host.folder, file));
  expectProblem(await host.spawn([process.execPath, '.']).exited, /has not been built: run "npm install"/);
});

test.each(['18.20.5', '20.9.0'])('Node.js %s is told the version needed', async (version) => {
  const host = await openHost();
  const pretend = `Object.defineProperty(process.versions, 'node', { value: '${version}' })`;
  const exit = await host.spawn([process.execPath, '--import', `data:text/javascript,${pretend}`, INDEX])
    .exited;
  expectProblem(exit, new RegExp(`needs Node.js 20.19 or later, and this is ${version}`));
});

/** The program in `folder`, with the installed packages except those whose names start like this. */
function installWithout(folder: string, omitted: string) {
  cpSync(dirname(MAIN), join(folder, 'dist'), { recursive: true });
  copyFileSync(join(ROOT, 'package.json'), join(folder, 'package.json'));
  symlinkSync(join(ROOT, 'locales'), join(folder, 'locales'), 'junction');
  const [theirs, ours] = [join(ROOT, 'node_modules'), join(folder, 'node_modules')];
  mkdirSync(ours);
  for (const name of readdirSync(theirs).filter((name) => name !== omitted))
    symlinkSync(join(theirs, name), join(ours, name), 'junction');
  return { theirs: join(theirs, omitted), ours: join(ours, omitted), main: join(folder, 'dist/main.js') };
}

/** With a better-sqlite3 of its own that has this binary, or none. */
function installWithBinary(folder: string, binary?: string) {
  const { theirs, ours, main } = installWithout(folder, 'better-sqlite3');
  for (const part of ['lib', 'package.json'])
    cpSync(join(theirs, part), join(ours, part), { recursive: true });
  mkdirSync(join(ours, 'build'));
  if (binary) writeFileSync(join(ours, 'build/better_sqlite3.node'), binary);
  return main;
}

test('without the picture library’s binary, the bot says so and plays on in text', async () => {
  const host = await openHost();
  const { theirs, ours, main } = installWithout(host.folder, '@napi-rs');
  cpSync(join(theirs, 'canvas'), join(ours, 'canvas'), { recursive: true });
  const bot = host.spawn([process.execPath, main, 'start']);
  await bot.printed(READY);
  expect(bot.stdout).toContain('Boards will have no pictures');
  const board = await host.tap(host.ann, await host.type(host.ann, 'bowl'), 'move.hook0');
  expect([board.files, textOf(board)]).toEqual([[], expect.stringContaining('```')]);
  expect(await bot.kill('SIGTERM')).toMatchObject({ code: 0, stderr: '' });
});

test.each([
  ['is missing', undefined],
  ['was built for another Node.js', 'Not for this machine'],
])('a SQLite binary that %s is one sentence', async (words, binary) => {
  const host = await openHost();
  const main = installWithBinary(host.folder, binary);
  const sentence = new RegExp(`SQLite's binary ${words}.*: run "npm rebuild better-sqlite3" in`);
  for (const command of ['start', 'status'])
    expectProblem(await host.spawn([process.execPath, main, command]).exited, sentence);
  expect((await host.spawn([process.execPath, main, 'doctor']).exited).stdout).toMatch(sentence);
  expect(existsSync(host.path)).toBe(false);
});

test('start-up names its files at any log level, and says when the database is new', async () => {
  const host = await openHost();
  const firstLines = async () => {
    const bot = host.launch([], { LOG_LEVEL: 'silent' });
    await bot.printed('Invite');
    const { stdout } = await bot.kill('SIGTERM');
    return stdout.split('\n', 2).map((line) => JSON.parse(line).msg);
  };
  const settings = join(host.folder, '.env');
  expect(await firstLines()).toEqual([
    expect.stringContaining(`Settings file: ${settings} (not found`),
    expect.stringContaining(`Database: ${host.path} (new:`),
  ]);
  writeFileSync(settings, '');
  expect(await firstLines()).toEqual([`Settings file: ${settings}`, `Database: ${host.path}`]);
});

/** Linux gives the whole of 127.0.0.0/8 to this machine, and a server on 127.0.0.1 does not answer on the rest. */
const OTHER_ADDRESS = networkInterfaces().lo ? '127.0.0.2' : undefined;

test('with only PORT, the health check answers there, without metrics', async () => {
  const host = await openHost();
  const port = await freePort();
  await host.start({ PORT: port });
  for (const path of ['/', '/healthz', '/metrics']) {
    const response = await fetch(`http://${OTHER_ADDRESS ?? '127.0.0.1'}:${port}${path}`);
    expect([response.status, await response.text()]).toEqual([200, '{"gateway":"up"}']);
  }
});

test.runIf(OTHER_ADDRESS)('HEALTH_PORT wins over PORT, and stays on this machine', LONG_ONLY, async () => {
  const host = await openHost();
  const port = await freePort();
  await host.start({ HEALTH_PORT: port, PORT: await busyPort() });
  expect((await fetch(`http://127.0.0.1:${port}`)).status).toBe(200);
  await expect(fetch(`http://${OTHER_ADDRESS}:${port}`)).rejects.toThrow('fetch failed');
});

test('the playground takes neither the platform’s port nor a proxy', LONG_ONLY, async () => {
  const host = await openHost();
  const program = host.launch(['playground'], {
    PLAYGROUND_PORT: '0',
    PORT: await busyPort(),
    HTTP_PROXY: `http://127.0.0.1:${await freePort()}`,
  });
  await program.printed(/http:\/\/127\.0\.0\.1:\d+/);
  expect(await program.kill('SIGTERM')).toMatchObject({ code: 0, stderr: '' });
});
