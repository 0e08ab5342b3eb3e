import { expect, test } from 'vitest';
import { LIMITS } from '../../src/runtime/limits.js';
import { MINUTE_MS } from '../../src/time.js';
import { expectPrivate, openAlley } from '../support/alley.js';
import { LONG_ONLY } from '../support/sweep.js';

test('starts a minute are limited', async () => {
  const alley = await openAlley();
  for (let count = 0; count < LIMITS.startsPerMinute; count++) await alley.type(alley.ann, 'rps');
  expectPrivate(await alley.type(alley.ann, 'rps'), 'a lot of new games');
  await alley.wait(MINUTE_MS);
  expect((await alley.type(alley.ann, 'rps')).privateTo).toBeNull();
});

test('idle solo games block neither a channel nor their own player', LONG_ONLY, async () => {
  const alley = await openAlley();
  for (let count = 0; count <= LIMITS.livePerChannel; count++)
    await alley.type(alley.person(`P${count}`), 'rps');
  for (let count = 0; count <= LIMITS.livePerPlayer; count++) {
    await alley.wait(3000);
    expect((await alley.type(alley.ann, 'rps', {}, alley.room())).privateTo).toBeNull();
  }
  expect(alley.sql('SELECT id FROM sessions WHERE live')).toHaveLength(
    LIMITS.livePerChannel + 1 + LIMITS.livePerPlayer,
  );
  expect((await alley.type(alley.ann, 'skunk')).privateTo).toBeNull();
});

test('games with other people are limited, for a channel and for a player', async () => {
  const alley = await openAlley();
  for (let count = 0; count < LIMITS.livePerChannel; count++)
    await alley.type(alley.person(`P${count}`), 'skunk');
  expectPrivate(await alley.type(alley.ann, 'skunk'), `${LIMITS.livePerChannel} live games`);
  expect((await alley.type(alley.ann, 'rps')).privateTo).toBeNull();

  for (let count = 0; count < LIMITS.livePerPlayer; count++) {
    await alley.wait(3000);
    await alley.type(alley.bob, 'skunk', {}, alley.room());
  }
  expectPrivate(await alley.type(alley.bob, 'skunk', {}, alley.room()), `${LIMITS.livePerPlayer} live games`);
});

test('one person pings another only a few times in ten minutes; further challenges are silent', async () => {
  const alley = await openAlley();
  const { ann, bob, cat } = alley;
  const pings = async (opponent = bob) =>
    (await alley.type(ann, 'rps', { opponent }, alley.room())).notified.length;
  const counts = [];
  for (let count = 0; count < 5; count++) counts.push(await pings());
  expect([...counts, await pings(cat)]).toEqual([1, 1, 1, 0, 0, 1]);
  await alley.wait(10 * MINUTE_MS);
  expect(await pings()).toBe(1);
});

test('duels bowled apart count towards both limits, but not against a friend who has not accepted', async () => {
  const alley = await openAlley();
  const { ann, bob, cat } = alley;
  for (let count = 0; count < LIMITS.livePerPlayer; count++) {
    await alley.wait(3000);
    await alley.tap(ann, await alley.type(ann, 'bowl', { opponent: bob }), 'Bowl now');
  }
  const full = `${LIMITS.livePerPlayer} live games`;
  expectPrivate(await alley.type(ann, 'bowl', { opponent: bob }), full);
  const card = await alley.type(bob, 'bowl', { opponent: ann });
  expectPrivate(await alley.tap(ann, card, 'Bowl now'), full);
  expect(alley.text(await alley.tap(bob, card, 'Bowl now'))).toContain('Bob is bowling');

  for (let count = LIMITS.livePerPlayer + 1; count < LIMITS.livePerChannel; count++)
    await alley.type(alley.person(`P${count}`), 'skunk');
  expectPrivate(await alley.type(cat, 'skunk'), `${LIMITS.livePerChannel} live games`);
});
