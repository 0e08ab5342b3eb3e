import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { textOf } from '../support/boards.js';
import { READY } from '../support/process.js';
import { LONG_ONLY } from '../support/sweep.js';
import { build, eventually, freePort, hasTerminals, MAIN, metric, openHost } from './host.js';

const DROPPED = 'skunk_alley_dropped_log_lines_total';
const LINES = 2000;
/** Hours of play would fill the pipe too. This logs as much in a moment, through the bot's own output. */
const CHATTER = `
  import { createLog, standardOutput } from '${pathToFileURL(join(build, 'dist/host/log.js')).href}';
  const log = createLog('info', await standardOutput());
  process.on('SIGUSR2', () => {
    for (let line = 0; line < ${LINES}; line++) log.info('Chatter ' + '.'.repeat(1000));
  });
  log.info('Process ' + process.pid);`;
const NODE = [process.execPath, '--import', `data:text/javascript;base64,${btoa(CHATTER)}`, MAIN];

async function startUnread(command: string[]) {
  const host = await openHost();
  const port = await freePort();
  const bot = host.spawn(command, { HEALTH_PORT: port });
  const pid = Number(await bot.printed(/(?<=Process )\d+/));
  await bot.printed(READY);
  const ended = bot.pauseReading();
  expect(await metric(port, DROPPED)).toBe(0);
  process.kill(pid, 'SIGUSR2');
  await eventually(() => metric(port, DROPPED)).toBeGreaterThan(0);
  return { host, bot, pid, port, ended };
}

test('when nothing reads its log, the bot plays on, counts the lost lines and obeys SIGTERM', async () => {
  const { host, bot, ended } = await startUnread(NODE);
  expect(textOf(await host.tap(host.bob, await host.halfDuel(), 'Paper'))).toContain('Bob wins');
  void bot.kill('SIGTERM');
  await ended;
  bot.resumeReading();
  expect(await bot.exited).toMatchObject({ code: 0, stderr: '' });
});

test('a reader that comes back gets whole lines, and the number that it missed', LONG_ONLY, async () => {
  const { bot, port } = await startUnread(NODE);
  bot.resumeReading();
  await bot.printed(/Log lines were dropped.*\n/);
  const lines = bot.stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  const missed = LINES - lines.filter(({ msg }) => msg.startsWith('Chatter')).length;
  expect(lines.at(-1)).toMatchObject({ level: 'warn', dropped: missed });
  expect(await metric(port, DROPPED)).toBe(missed);
});

test.runIf(hasTerminals)(
  'a terminal that takes no output does not stop the bot either',
  LONG_ONLY,
  async () => {
    const line = `exec ${NODE.map((word) => `'${word}'`).join(' ')}`;
    const { host, bot, pid, port } = await startUnread(['script', '-qec', line, '/dev/null']);
    expect(textOf(await host.tap(host.bob, await host.halfDuel(), 'Paper'))).toContain('Bob wins');
    process.kill(pid, 'SIGTERM');
    await eventually(() => metric(port, DROPPED).catch(() => 'closed')).toBe('closed');
    bot.resumeReading();
    expect(await bot.exited).toMatchObject({ code: 0 });
  },
);
