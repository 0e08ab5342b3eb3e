import { expect, test } from 'vitest';
import type { User } from '../../src/stand-in/index.js';
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../../src/time.js';
import { expectPrivate, openAlley } from '../support/alley.js';
import { controlsOf, labelsOf, textOf } from '../support/boards.js';
import { goTo, managerOf } from '../support/daily.js';
import { Night } from '../support/night.js';

/** Thursday 14 March. New York changed its clocks on the 10th, and Berlin does on the 31st. */
async function weekly(options = {}) {
  const alley = await openAlley();
  const mod = managerOf(alley);
  await alley.type(mod, 'settings', { timezone: 'Berlin' });
  await alley.type(mod, 'tournament', { game: 'rps', starts: 'Fri 20:00', repeat: 'weekly', ...options });
  const signUps = () => alley.discord.messages(alley.channel).filter((it) => labelsOf(it).includes('Start'));
  const starts = () =>
    signUps().map((card) =>
      new Date(1000 * Number(/<t:(\d+):f>/.exec(textOf(card))![1])).toISOString().slice(5, 16),
    );
  const join = async (...people: User[]) => {
    for (const person of people) await alley.tap(person, signUps()[0]!, 'Join');
  };
  /** Stops at the notice on the way, as a running bot would. */
  const reach = async (time: string) => {
    await goTo(alley, Date.parse(time) - HOUR_MS);
    await goTo(alley, time);
    await alley.wait(10 * SECOND_MS);
  };
  return { alley, mod, signUps, starts, join, reach };
}

test('it is for moderators, and says what is missing', async () => {
  const alley = await openAlley();
  const tried = (options: object) => alley.type(alley.ann, 'tournament', { ...options });
  await alley.type(managerOf(alley), 'settings', { timezone: 'Berlin' });
  expectPrivate(await tried({ repeat: 'weekly', starts: 'Fri 8pm' }), 'Manage Messages');
  expectPrivate(await tried({ repeat: 'weekly' }), 'needs a day and a time');
  expectPrivate(await tried({ game: 'mixed' }), 'needs `repeat:weekly`');
});

test('a server without a time zone is told so before its night is set', async () => {
  const alley = await openAlley();
  const mod = managerOf(alley);
  const question = await alley.type(mod, 'tournament', { repeat: 'weekly', starts: 'Fri 8pm' });
  expectPrivate(question, 'time zone, UTC');
  expect(textOf(await alley.tap(mod, question, 'Fri, Mar 15 20:00'))).toContain('Every week');
});

test('/game board brings a buried card back for its organiser and entrants', async () => {
  const { alley, mod, signUps, join } = await weekly();
  await join(alley.ann);
  expectPrivate(await alley.type(alley.bob, 'game board'), 'no live game');
  for (const person of [mod, alley.ann]) {
    await alley.wait(MINUTE_MS);
    const card = await alley.type(person, 'game board');
    expect(signUps().map(({ id }) => id)).toEqual([card.id]);
  }
});

test('the card comes down on the day, pings only those who joined, and next week’s follows the podium', async () => {
  const { alley, mod, signUps, starts, join, reach } = await weekly();
  await join(alley.ann, alley.bob);
  const [first] = signUps();
  await goTo(alley, '2030-03-15T15:00Z');
  expect([alley.text(first!), alley.discord.notifications]).toEqual([
    expect.stringContaining('moved down'),
    [],
  ]);
  await reach('2030-03-15T19:00Z');
  await new Night(alley, mod, [alley.ann, alley.bob], first!).playKnockout();
  await alley.wait(10 * SECOND_MS);
  expect(new Set(alley.discord.notifications.map(({ target }) => target))).toEqual(
    new Set([alley.ann.id, alley.bob.id]),
  );
  expect([starts(), textOf(signUps()[0]!)]).toEqual([['03-22T19:00'], expect.stringContaining('Players: 0')]);
});

test('mixed takes the games in turn, and three empty weeks stop it', async () => {
  const { alley, signUps, reach } = await weekly({ game: 'mixed' });
  for (const [day, title] of [
    [15, 'Bowling'],
    [22, 'Rock-paper-scissors'],
    [29, 'Skunk'],
  ]) {
    expect(signUps().map(textOf)).toEqual([expect.stringContaining(`${title} tournament`)]);
    await reach(`2030-03-${day}T19:00Z`);
  }
  expect(signUps()).toEqual([]);
  expect(textOf(alley.discord.messages(alley.channel).at(-1)!)).toContain('After 3 empty weeks');
});

test('after weeks of downtime there is one card, at the same local time', async () => {
  const { alley, starts, join } = await weekly();
  await join(alley.ann, alley.bob);
  await alley.restart(20 * DAY_MS);
  await alley.wait(MINUTE_MS);
  expect([starts(), alley.discord.notifications]).toEqual([['04-05T18:00'], []]);
});

test('a waiting card blocks no other tournament', async () => {
  const { alley } = await weekly();
  expect((await alley.type(alley.ann, 'tournament')).privateTo).toBeNull();
  expectPrivate(await alley.type(alley.bob, 'tournament'), 'one at a time');
});

test.each(['Stop repeating', 'Call it off'])('%s under Manage ends it', async (label) => {
  const { alley, mod, signUps, reach } = await weekly();
  const answer = await alley.tap(mod, await alley.tap(mod, signUps()[0]!, 'Manage'), label);
  if (label === 'Call it off') await alley.tap(mod, answer, label);
  await reach('2030-03-15T19:00Z');
  expect(alley.sql('SELECT id FROM contests WHERE live')).toEqual([]);
});

test('moving the start keeps the entrants, and later weeks keep their time', async () => {
  const { alley, mod, signUps, starts, join, reach } = await weekly();
  await join(alley.ann);
  const picker = await alley.tap(mod, await alley.tap(mod, signUps()[0]!, 'Manage'), 'Set the start');
  for (const [row, label] of ['Saturday, March 16', '18:00', ':30'].entries()) {
    const { custom_id, options } = controlsOf(alley.now(picker))[row];
    await alley.outcome(
      alley.discord.pickValues(mod, alley.now(picker), custom_id, [
        options.find((it) => it.label === label).value,
      ]),
    );
  }
  await alley.tap(mod, picker, 'Set the start');
  expect([starts(), textOf(signUps()[0]!)]).toEqual([['03-16T17:30'], expect.stringContaining('Players: 1')]);
  await reach('2030-03-16T17:30Z');
  expect(starts()).toEqual(['03-22T19:00']);
});

test('an organiser can give a start to a tournament that had none', async () => {
  const alley = await openAlley();
  const night = await Night.open(alley, [alley.ann, alley.bob], { game: 'rps' });
  const picker = await alley.tap(
    alley.ann,
    await alley.tap(alley.ann, night.card, 'Manage'),
    'Set the start',
  );
  await alley.tap(alley.ann, picker, 'Set the start');
  await goTo(alley, '2030-03-14T13:00Z');
  await alley.wait(10 * SECOND_MS);
  expect(night.boards()).toHaveLength(1);
});

test('two accounts earn nothing for the season, and a day counts once', async () => {
  const alley = await openAlley();
  const { ann, bob, cat } = alley;
  const table = async (people: User[]) => {
    const night = await Night.open(alley, people, { game: 'rps' });
    await night.start();
    await night.playKnockout();
    for (const message of alley.discord.messages(alley.channel)) alley.discord.deleteMessage(message);
    return textOf(await alley.type(ann, 'leaderboard', { game: 'tournaments' }));
  };
  expect(await table([ann, bob])).toMatch(/Nobody is ranked(?![^]*champions)/);
  for (const _ of [1, 2])
    expect(await table([ann, bob, cat])).toMatch(/Ann · 3 points[^]*Latest champions: Ann\n/);
});
