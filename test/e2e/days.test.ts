import { describe, expect, test } from 'vitest';
import { DAY_MS, HOUR_MS, SECOND_MS } from '../../src/time.js';
import { type Alley, expectPrivate, openAlley } from '../support/alley.js';
import { movesOf, textOf } from '../support/boards.js';
import { beginDaily, bowlDaily, finish, goTo, managerOf, openWithCard, titled } from '../support/daily.js';

const liveGames = (alley: Alley) => alley.sql('SELECT id FROM sessions WHERE live').length;

/** From now on, Discord tells the time only through the ids of interactions. */
function refuseTimeRequests({ discord }: Alley) {
  discord.faults.intercept = (_, name) =>
    name === 'get_my_oauth2_application' ? { respond: { status: 503 } } : undefined;
}

describe('a daily game', () => {
  test('that is untouched closes at midnight, whatever downtime there was, and costs nothing', async () => {
    const { alley, room } = await openWithCard();
    await bowlDaily(alley, alley.bob);
    const board = await beginDaily(alley, alley.ann);
    expect(textOf(board)).toContain(`<t:${Date.parse('2030-03-15T00:00Z') / SECOND_MS}:R>`);
    await alley.restart(5 * HOUR_MS);
    await goTo(alley, '2030-03-15T00:00Z');
    await alley.wait(5 * SECOND_MS);
    expect([liveGames(alley), alley.results()]).toEqual([0, ['Bob none']]);
    expect(textOf(titled(alley, room, 'March 14')[0]!)).toContain('Final table');
  });

  test('that is begun can be finished after hours of downtime across midnight', async () => {
    const alley = await openAlley({ startAt: '2030-03-14T23:00Z' });
    await alley.tap(alley.ann, await beginDaily(alley, alley.ann), 'move.hook0');
    await alley.restart(10 * HOUR_MS);
    await finish(alley, alley.ann, await beginDaily(alley, alley.ann));
    expect(alley.sql('SELECT day FROM daily_attempts WHERE score IS NOT NULL')).toEqual([
      { day: '2030-03-14' },
    ]);
  });

  test.each([20 * HOUR_MS, 5 * DAY_MS])(
    'that is begun closes a day after midnight at the latest, off the record, after %i ms down',
    async (downMs) => {
      const alley = await openAlley();
      await alley.tap(alley.ann, await beginDaily(alley, alley.ann), 'move.hook0');
      await alley.restart(downMs);
      await alley.restart(10 * HOUR_MS);
      await goTo(alley, Math.max(alley.clock.now(), Date.parse('2030-03-16T00:00Z')));
      await alley.wait(5 * SECOND_MS);
      expect([liveGames(alley), alley.results()]).toEqual([0, []]);
    },
  );
});

test('a game is ranked in the month of its first move, however long it is left', async () => {
  const alley = await openAlley({ startAt: '2030-03-31T20:00Z' });
  const { ann, bob } = alley;
  const parked = await alley.tap(ann, await alley.type(ann, 'bowl'), 'move.hook0');
  const untouched = await alley.type(bob, 'bowl');
  await goTo(alley, '2030-04-02T12:00Z');
  await alley.playOut(parked, [ann]);
  await alley.playOut(untouched, [bob]);
  const source =
    "SELECT name, period FROM rankings JOIN players ON key = player WHERE kind = 'bowling' AND period LIKE '2030%'";
  expect(alley.sql(`${source} ORDER BY name`)).toEqual([
    { name: 'Ann', period: '2030-03' },
    { name: 'Bob', period: '2030-04' },
  ]);
});

describe('a closed day does not reopen', () => {
  test('when a clock that was fast is put right', async () => {
    const alley = await openAlley();
    await bowlDaily(alley, alley.ann);
    await alley.stop();
    refuseTimeRequests(alley);
    alley.clock.step(DAY_MS);
    await alley.start();
    await alley.wait(5 * SECOND_MS);
    await alley.stop();
    alley.clock.step(-DAY_MS);
    await alley.start();
    await alley.type(managerOf(alley), 'settings', { boards: 'text' });
    expectPrivate(await beginDaily(alley, alley.bob), 'has closed');
  });

  test('when the bot starts with the host’s clock put back', async () => {
    const alley = await openAlley();
    await bowlDaily(alley, alley.ann);
    await goTo(alley, '2030-03-15T02:00Z');
    await alley.stop();
    refuseTimeRequests(alley);
    alley.clock.step(-5 * HOUR_MS);
    await alley.start();
    expect(movesOf(await beginDaily(alley, alley.bob))).not.toEqual([]);
    expect(alley.sql('SELECT day FROM daily_attempts WHERE score IS NULL')).toEqual([{ day: '2030-03-15' }]);
  });
});
