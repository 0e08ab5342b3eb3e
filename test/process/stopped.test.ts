import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { textOf } from '../support/boards.js';
import { eventually, openHost } from './host.js';
import { LONG_ONLY } from '../support/sweep.js';

test.skipIf(process.platform === 'win32')(
  'a process that is stopped past a deadline gives the time back',
  LONG_ONLY,
  async () => {
    const host = await openHost();
    const bot = await host.start({ TURN_SECONDS: '5' });
    const board = await host.halfDuel();
    const shown = () => textOf(host.discord.current(board)!);
    const deadline = () => Number(/<t:(\d+):R>/.exec(shown())?.[1]);
    // Both have to tap under the short clock before either can lose on it.
    for (const player of [host.bob, host.ann, host.bob])
      await host.tap(player, host.discord.current(board)!, 'Rock');
    const before = deadline();

    void bot.kill('SIGSTOP');
    await sleep(8000);
    void bot.kill('SIGCONT');
    await eventually(deadline).toBeGreaterThanOrEqual(before + 8);
    expect(host.column('SELECT outcome FROM results')).toEqual([]);
    await eventually(shown).toContain('Timed out');
  },
);
