import { describe, expect, it } from 'vitest';
import { movesOf } from '../support/boards.js';
import { chromiumPath } from '../support/browser.js';
import { useBrowser } from './visit.js';
import { sized } from '../support/sweep.js';

const ENTRANTS = ['Otter', 'Badger', 'Fox'];
const MOST_ROUNDS = 100;

describe.skipIf(!chromiumPath)('a tournament in the playground', { tags: 'sweep' }, () => {
  const visit = useBrowser();

  const games = sized(['rps'], ['bowling', 'rps', 'skunk']);

  it.each(games)('takes three people to a %s podium, by taps', async (game) => {
    const { alley, visitor, channel, players, caughtUp } = await visit({ PICTURES: 'on' });
    const card = await visitor.send(`/tournament game:${game} name:Friday Cup`);
    for (const name of ENTRANTS) {
      await visitor.become(name);
      await visitor.tap(card, 'Join');
    }
    await visitor.become('Otter');
    await visitor.tap(card, 'Start');
    await alley.wait(6000);
    for (const name of game === 'bowling' ? ENTRANTS : []) {
      await visitor.become(name);
      await visitor.tap(card, 'Bowl');
    }

    const podium = visitor.messages.filter({ hasText: 'is the champion!' });
    for (let round = 0; round < MOST_ROUNDS && (await podium.count()) === 0; round++) {
      for (const [seat, name] of ENTRANTS.entries()) {
        const board = alley.discord.messages(channel, players[seat]).findLast((it) => movesOf(it).length > 0);
        if (!board) continue;
        await visitor.become(name);
        const shown = visitor.message(board.id);
        await caughtUp(shown, board);
        const move = shown.getByRole('button', { disabled: false }).nth(seat % movesOf(board).length);
        await visitor.answered(() => move.click());
        await alley.settle();
      }
      await alley.wait(3000);
    }

    await visitor.button(podium, 'Run it again').waitFor();
    await visitor.loaded();
    expect(await podium.locator('discord-embed > img').count()).toBe(1);
    const [{ name: champion }] = alley.sql('SELECT name FROM titles JOIN players ON key = player');
    expect(await podium.locator('discord-mention').innerText()).toContain(champion);
    await visitor.become(champion);
    const stats = await visitor.send('/stats');
    expect(await stats.innerText()).toMatch(/tournament/i);
  });
});
