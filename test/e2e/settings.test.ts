import { PermissionFlagsBits as Can } from 'discord-api-types/v10';
import { describe, expect, test } from 'vitest';
import type { OptionValues, User } from '../../src/stand-in/index.js';
import { DAY_MS, HOUR_MS } from '../../src/time.js';
import { LANGUAGES } from '../../src/text/index.js';
import { languageName } from '../../src/text/language-names.js';
import { type Alley, expectPrivate, openAlley } from '../support/alley.js';
import { labelsOf, movesOf, textOf } from '../support/boards.js';
import { beginDaily, bowlDaily, goTo, managerOf, openWithCard, titled } from '../support/daily.js';

async function openSettings(options = {}) {
  const alley = await openAlley(options);
  const mod = managerOf(alley);
  return {
    alley,
    mod,
    set: async (values: OptionValues = {}) => textOf(await alley.type(mod, 'settings', values)),
  };
}

async function suggestions(alley: Alley, user: User, option: string, typed: string) {
  await alley.discord.autocomplete(user, alley.channel, 'settings', option, { [option]: typed }).answered();
  const { body } = alley.discord.requests.at(-1)!;
  return (body as { data: { choices: { name: string; value: string }[] } }).data.choices;
}

test('it shows the values, keeps changes through a restart, and puts one back', async () => {
  const { alley, mod, set } = await openSettings();
  expectPrivate(await alley.type(mod, 'settings'), /automatic[^]*UTC[^]*60 seconds[^]*animated[^]*off/);
  await set({ language: 'de', timezone: 'tokyo', turn_seconds: 30, boards: 'text' });
  await alley.restart();
  expect(await set()).toMatch(/Deutsch[^]*Asia\/Tokyo \(21:00\)[^]*30 seconds[^]*text only/);
  expect(await set({ default: 'timezone', language: 'auto' })).toMatch(/automatic[^]*UTC[^]*30 seconds/);
  expect(await set({ default: 'boards', boards: 'still' })).toContain('default:boards');
  expect(textOf(await alley.type(mod, 'settings', {}, alley.discord.addChannel()))).toContain('60 seconds');
});

test('the bot checks for Manage Server itself, also for suggestions', async () => {
  const { alley, mod } = await openSettings();
  await alley.rpsDuel(alley.ann, alley.bob);
  const command = alley.discord.commands().find(({ name }) => name === 'settings')!;
  expect(command.default_member_permissions).toBe(String(Can.ManageGuild));
  // As a server's Integrations page can.
  Object.assign(command, { default_member_permissions: null });
  expectPrivate(await alley.type(alley.ann, 'settings', { language: 'fr' }), 'Manage Server');
  expect(await suggestions(alley, alley.ann, 'hide_player', '')).toEqual([]);
  expect(textOf(await alley.type(mod, 'settings'))).toContain('automatic');
});

test('a language is suggested by its own name, and can be typed by any of its names or codes', async () => {
  const alley = await openAlley();
  const mod = managerOf(alley);
  const suggested = async (language: string) => {
    const { data } = await alley.discord
      .autocomplete(mod, alley.channel, 'settings', 'language', { language })
      .answered();
    return (data as { choices: { name: string; value: string }[] }).choices;
  };
  expect((await suggested('germ'))[0]).toEqual({ name: 'Deutsch', value: 'de' });
  for (const value of LANGUAGES)
    expect((await suggested(languageName(value))).map((it) => it.value)).toContain(value);
  const typed = {
    'en-US': 'English',
    'es-ES': 'Español',
    'es-419': 'Español',
    'pt-BR': 'Português',
    francais: 'Français',
    German: 'Deutsch',
  };
  for (const [language, name] of Object.entries(typed))
    expectPrivate(await alley.type(mod, 'settings', { language }), `**Language:** ${name}`);
  expectPrivate(await alley.type(mod, 'settings', { language: 'Klingon' }), 'not one of my languages');
});

test('a shared board takes the setting’s language, clock and style, and a solo board its player’s language', async () => {
  const { alley, set } = await openSettings({ settings: { PICTURES: 'on' } });
  const before = await alley.table('skunk', {}, [alley.ann, alley.bob], alley.room());
  await set({ language: 'de', turn_seconds: 20, boards: 'text' });
  const lobby = await alley.type(alley.ann, 'bowl', { mode: 'group' });
  await alley.tap(alley.bob, lobby, 'Mitspielen');
  const shared = await alley.tap(alley.ann, lobby, 'Start');
  expect(labelsOf(shared)).toContain('Verlassen');
  expect(textOf(shared)).toContain(`<t:${Math.ceil(alley.clock.now() / 1000) + 20}:R>`);
  expect(shared.files).toEqual([]);
  expect(labelsOf(await alley.type(alley.cat, 'rps'))).toContain('Rock');
  expect(labelsOf(await alley.tap(alley.ann, before, 'To bottom'))).toContain('Leave');
});

test('where only the commands may be installed, both remedies are named', async () => {
  const alley = await openAlley();
  const channel = alley.discord.addChannel({
    guild: alley.discord.addGuild({ hasBot: false, hasCommands: true }),
  });
  const bothRemedies = /add me as a bot[^]*View Channel and Send Messages/;
  expectPrivate(
    await alley.type(managerOf(alley), 'settings', { daily_channel: channel }, channel),
    bothRemedies,
  );
  expectPrivate(await alley.type(alley.ann, 'tournament', {}, channel), bothRemedies);
});

test('a channel where the bot cannot post is refused by the permission’s name, and nothing is saved', async () => {
  const { alley, set } = await openSettings();
  const room = alley.room();
  room.appPermissions &= ~(Can.SendMessages | Can.EmbedLinks);
  expect(await set({ daily_channel: room, language: 'fr' })).toContain('Send Messages and Embed Links');
  expect(await set()).toMatch(/automatic[^]*off/);
});

describe('timezone', () => {
  test('takes what people type', async () => {
    const { set } = await openSettings();
    const zones = {
      ' europe/BERLIN ': 'Europe/Berlin',
      'new york': 'America/New_York',
      'São Paulo': 'America/Sao_Paulo',
      münchen: 'Europe/Berlin',
      Kolkata: 'Asia/Kolkata',
      'Asia/Calcutta': 'Asia/',
      kyiv: 'Europe/Kyiv',
      'US/Pacific': 'America/Los_Angeles',
      est: 'America/New_York',
      'GMT+2': 'UTC+2 (14:00)',
      '-05:00': 'UTC-5 (07:00)',
      'Asia/Tokyo (21:00)': 'Asia/Tokyo',
      utc: 'UTC (12:00)',
    };
    for (const [timezone, zone] of Object.entries(zones))
      expect(await set({ timezone })).toContain(`**Time zone:** \`${zone}`);
  });

  test('never guesses', async () => {
    const { set } = await openSettings();
    expect(await set({ timezone: 'IST' })).toMatch(/Did you mean[^]*Kolkata[^]*Dublin/);
    expect(await set({ timezone: 'Amsterd' })).toMatch(/Did you mean[^]*Amsterdam/);
    for (const timezone of ['Atlantis', 'UTC+30', 'Mars/Olympus', '_', '@everyone'.repeat(600)])
      expect(await set({ timezone })).toContain('no time zone');
    expect(await set()).toContain('`UTC');
  });

  test('suggests zones with their time', async () => {
    const { alley, mod } = await openSettings();
    expect((await suggestions(alley, mod, 'timezone', 'berl'))[0]).toEqual({
      name: 'Europe/Berlin (13:00)',
      value: 'Europe/Berlin',
    });
    expect(await suggestions(alley, mod, 'timezone', '')).toHaveLength(25);
  });

  test('sets the days, at once on a server that has not bowled', async () => {
    const { alley, set } = await openSettings();
    await set({ timezone: 'Auckland' });
    await beginDaily(alley, alley.ann);
    expect(alley.sql('SELECT day FROM daily_lanes')).toEqual([{ day: '2030-03-15' }]);
    await goTo(alley, '2030-03-15T11:00Z');
    await beginDaily(alley, alley.bob);
    expect(alley.sql('SELECT day FROM daily_lanes')).toEqual([{ day: '2030-03-16' }]);
  });

  test.each([
    ['east', 'UTC', 'Kiritimati', '2030-03-15T10:00Z'],
    ['a little east', 'UTC', 'Tokyo', '2030-03-14T15:00Z'],
    ['west', 'Kiritimati', 'Pago Pago', '2030-03-16T11:00Z'],
  ])('a change %s keeps the lane, the one try and the streak', async (_, from, to, midnight) => {
    const { alley, mod, room } = await openWithCard({ startAt: '2030-03-11T12:00Z' }, from);
    const { ann, bob, cat } = alley;
    // Both have used up their one missed day.
    for (const skipMs of [2 * DAY_MS, DAY_MS]) {
      for (const user of [ann, cat]) await bowlDaily(alley, user);
      await goTo(alley, alley.clock.now() + skipMs);
    }
    await bowlDaily(alley, ann);
    const [lane, cards] = [alley.sql('SELECT * FROM daily_lanes'), titled(alley, room, 'Daily').length];

    await alley.type(mod, 'settings', { timezone: to });
    expectPrivate(await beginDaily(alley, ann), 'had today’s attempt');
    await goTo(alley, Date.parse(midnight) - HOUR_MS / 2);
    expectPrivate(await beginDaily(alley, ann), `<t:${Date.parse(midnight) / 1000}:R>`);
    await bowlDaily(alley, bob);
    expect(alley.sql('SELECT * FROM daily_lanes')).toEqual(lane);
    expect(titled(alley, room, 'Daily')).toHaveLength(cards);

    await goTo(alley, midnight);
    expect(titled(alley, room, 'Daily')).toHaveLength(cards + 1);
    expect(textOf(titled(alley, room, 'Daily').at(-1)!)).toContain('Yesterday');
    for (const user of [ann, cat]) await bowlDaily(alley, user);
    expect(textOf(await beginDaily(alley, ann))).toContain('streak: 4 days');
    expect(textOf(await beginDaily(alley, cat))).toContain('streak: 3 days');
  });
});

describe('hide_player', () => {
  test('takes a name off leaderboards, ranks, cards, podiums and live boards, and show_player brings it back', async () => {
    const { alley, mod, room } = await openWithCard({ startAt: '2030-03-31T12:00Z' });
    const { ann, bob } = alley;
    const troll = alley.person('Troll');
    await bowlDaily(alley, troll);
    await bowlDaily(alley, ann);
    await goTo(alley, '2030-04-01T00:00Z');
    await bowlDaily(alley, troll);
    await bowlDaily(alley, ann);
    await alley.rpsDuel(troll, ann);
    const live = await alley.table('skunk', {}, [troll, bob]);
    const naming = () =>
      [room, alley.channel]
        .flatMap((it) => alley.discord.messages(it))
        .filter((it) => textOf(it).includes('Troll'));
    expect(naming()).toHaveLength(5);

    await alley.type(mod, 'settings', { hide_player: `<@${troll.id}>` });
    await alley.wait(2000);
    expect(naming()).toEqual([]);
    expect(movesOf(alley.now(live))).not.toEqual([]);
    expect(textOf(await beginDaily(alley, ann))).toContain('Rank 1 of 1');
    for (const game of ['rps', 'daily', 'league'])
      for (const period of ['today', 'month'])
        expect(textOf(await alley.type(troll, 'leaderboard', { game, period }))).toMatch(
          /^[^\n]*\n\*\*1\.\*\* Ann[^\n]*\n\n-#/,
        );
    expect(textOf(await alley.type(bob, 'stats', { player: troll }))).not.toContain('Troll');

    await alley.type(mod, 'settings', { show_player: 'troll' });
    await alley.wait(2000);
    expect(naming()).toHaveLength(5);
  });

  test('finds someone by a suggestion, a name in any lettering or an id, and says when it cannot', async () => {
    const { alley, mod, set } = await openSettings();
    const [fancy, twin] = [alley.person('𝐑𝐮𝐝𝐞', { username: 'x1' }), alley.person('Ann', { username: 'x2' })];
    await alley.rpsDuel(fancy, twin);
    await alley.rpsDuel(alley.ann, alley.bob);
    expect(await suggestions(alley, mod, 'hide_player', 'rud')).toEqual([
      { name: 'Rude (x1)', value: fancy.id },
    ]);
    expect(await set({ hide_player: 'ann' })).toContain('Several people');
    expect(await set({ hide_player: 'nobody' })).toContain('I know nobody');
    expect(await set({ show_player: 'Bob' })).toContain('Bob is not hidden');
    expect(await set({ hide_player: '@rude' })).toContain('Rude is hidden');
    expect(await suggestions(alley, mod, 'show_player', '')).toEqual([
      { name: 'Rude (x1)', value: fancy.id },
    ]);

    expect(await set({ hide_player: alley.cat.id })).toContain('**Hidden players:** 2');
    await bowlDaily(alley, alley.cat);
    expect(alley.discord.messages(alley.channel).map(textOf).join()).not.toContain('Cat');
  });
});
