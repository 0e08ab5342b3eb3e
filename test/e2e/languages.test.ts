import { describe, expect, test } from 'vitest';
import type { Message } from '../../src/stand-in/index.js';
import { TEXTS } from '../support/languages.js';
import { MAX_BLOCK_WIDTH } from '../../src/text/markdown.js';
import { type Alley, expectPrivate, openAlley } from '../support/alley.js';
import { labelsOf, textOf } from '../support/boards.js';

function serverIn(alley: Alley, locale: string) {
  return alley.discord.addChannel({ guild: alley.discord.addGuild({ locale }) });
}

test.each([
  ['de', 'Mitspielen'],
  ['es-ES', 'Unirse'],
  ['es-419', 'Unirse'],
  ['fr', 'Rejoindre'],
  ['pt-BR', 'Entrar'],
  ['en-GB', 'Join'],
])('a shared board in a Community server set to %s says "%s"', async (locale, button) => {
  const alley = await openAlley();
  expect(labelsOf(await alley.type(alley.ann, 'skunk', {}, serverIn(alley, locale)))).toContain(button);
});

test('in any other server, a shared board takes the language of whoever started it', async () => {
  const alley = await openAlley();
  const board = await alley.type(alley.person('Uta', { locale: 'de' }), 'skunk');
  expect(labelsOf(await alley.tap(alley.ann, board, 'join'))).toContain('Mitspielen');
});

test('a solo board follows its player, until it becomes a lobby', async () => {
  const alley = await openAlley();
  const [luc, channel] = [alley.person('Luc', { locale: 'fr' }), serverIn(alley, 'de')];
  const duel = await alley.type(luc, 'rps', { wins: 5 }, channel);
  expect(labelsOf(duel)).toContain('Pierre');
  luc.locale = 'es-ES';
  expect(labelsOf(await alley.tap(luc, duel, 'move.rock'))).toContain('Piedra');
  expect(labelsOf(await alley.tap(luc, await alley.type(luc, 'bowl', {}, channel), 'friends'))).toContain(
    'Mitspielen',
  );
});

test('a board keeps the server’s language whoever taps it, and a private reply takes its reader’s', async () => {
  const alley = await openAlley();
  const [luc, rui] = [alley.person('Luc', { locale: 'fr' }), alley.person('Rui', { locale: 'pt-BR' })];
  const board = await alley.type(luc, 'rps', { opponent: alley.ann, wins: 1 }, serverIn(alley, 'de'));
  expectPrivate(await alley.tap(rui, board, 'Stein'), 'Você não está nesta partida.');
  expect(textOf(await alley.tap(luc, board, 'Stein'))).toContain('Warten auf Ann');
  const prompt = await alley.tap(luc, board, 'Verlassen');
  expectPrivate(prompt, 'Quitter cette partie');
  expect(labelsOf(prompt)).toEqual(['Quitter', 'Retour']);
  await alley.restart();
  expect(textOf(await alley.tap(alley.ann, board, 'Schere'))).toContain('Luc gewinnt!');
});

test('the daily lane is bowled in its player’s language, and its result posted in the server’s', async () => {
  const alley = await openAlley();
  const channel = serverIn(alley, 'de');
  const eva = alley.person('Eva', { locale: 'es-419' });
  const board = await alley.type(eva, 'bowl', { mode: 'daily' }, channel);
  expectPrivate(await alley.playOut(board, [eva]), 'Pista del día');
  expect(textOf([...channel.messages.values()].at(-1)!)).toContain('Eva hat auf der Tagesbahn');
});

test('outside a server, a board takes the language of whoever started it', async () => {
  const alley = await openAlley();
  const chat = alley.discord.addChannel({ kind: 'botDm' });
  const board = await alley.type(alley.person('Luc', { locale: 'fr' }), 'rps', {}, chat);
  expect(labelsOf(board).slice(0, 3)).toEqual(['Pierre', 'Feuille', 'Ciseaux']);
});

test('a locale that Discord adds later gets English', async () => {
  const alley = await openAlley();
  const [ken, channel] = [alley.person('Ken', { locale: 'ar' }), serverIn(alley, 'he')];
  expect(labelsOf(await alley.type(ken, 'skunk', {}, channel))).toContain('Join');
  expectPrivate(await alley.type(ken, 'privacy', {}, channel), 'Your data');
});

test.each([
  ['en-US', '0 wins, 1 loss', /\d\.\d%/],
  ['de', '0 Siege, 1 Niederlage', /\d,\d\u00a0%/],
  ['fr', '0 victoire, 1 défaite', /\d,\d\s%/],
  ['pt-BR', '0 vitórias, 1 derrota', /\d,\d%/],
])('plurals and numbers follow the rules of %s', async (locale, record, odds) => {
  const alley = await openAlley();
  const { ann, bob } = alley;
  const channel = serverIn(alley, locale);
  const board = await alley.type(ann, 'rps', { opponent: bob, wins: 1 }, channel);
  await alley.tap(ann, board, 'move.rock');
  await alley.tap(bob, board, 'move.paper');
  expect(textOf(await alley.type(ann, 'stats', {}, channel))).toContain(record);
  ann.locale = locale;
  const dice = await alley.type(ann, 'skunk', { computers: 1 }, channel);
  await alley.wait(5000);
  expect(textOf(await alley.tap(ann, dice, 'hint'))).toMatch(odds);
});

interface Described {
  name: string;
  description: string;
  name_localizations?: unknown;
  description_localizations?: Record<string, string> | null;
  options?: Described[];
}

test('every command and option is registered with an English name and translated descriptions', async () => {
  const alley = await openAlley();
  const withOptions = (it: Described): Described[] => [it, ...(it.options ?? []).flatMap(withOptions)];
  const all = alley.discord.commands().flatMap(withOptions);
  expect(all.find(({ name }) => name === 'help')?.description_localizations?.de).toBe(
    'So funktionieren die Spiele',
  );
  for (const { name, description, name_localizations, description_localizations } of all) {
    const translations = description_localizations ?? {};
    expect(Object.keys(translations), name).toEqual(
      expect.arrayContaining(['de', 'es-ES', 'es-419', 'fr', 'pt-BR']),
    );
    expect(Object.values(translations), name).not.toContain(description);
    expect(name_localizations ?? null).toBeNull();
  }
});

/** The stand-in itself fails a test on any payload beyond Discord's limits. */
function expectReply(message: Message, words: string) {
  const shown = textOf(message);
  expect(shown).toContain(words);
  expect(shown).not.toMatch(/undefined|NaN|\[object/);
  const blocks = shown.split('```').filter((_, index) => index % 2 === 1);
  expect(blocks.flatMap((it) => it.split('\n')).filter(({ length }) => length > MAX_BLOCK_WIDTH)).toEqual([]);
}

describe.each(TEXTS)('in $locale', (text) => {
  async function speaker(settings: Record<string, string> = {}) {
    const alley = await openAlley({ settings });
    const locale = text.locale;
    const [user, channel] = [alley.person('Zoë', { locale }), serverIn(alley, locale)];
    const type = (name: string, options = {}) => alley.type(user, name, options, channel);
    return { alley, user, type };
  }

  test('/help names the same commands and options as in English', async () => {
    const { alley, type } = await speaker();
    const help = await type('help');
    expectReply(help, text('help-more'));
    const quoted = (message: Message) => textOf(message).match(/`.+?`/g);
    expect(quoted(help)).toEqual(quoted(await alley.type(alley.ann, 'help')));
  });

  test('/privacy explains, exports and deletes', async () => {
    const { alley, user, type } = await speaker();
    const notice = await type('privacy');
    expectReply(notice, text('privacy-stored'));
    expectReply(await alley.tap(user, notice, text('privacy-export')), text('privacy-exported'));
    const prompt = await alley.tap(user, notice, text('privacy-delete'));
    expectReply(prompt, text('privacy-reallyDelete'));
    expectReply(await alley.tap(user, prompt, text('privacy-confirm')), text('privacy-deleted'));
  });

  test('/stats and /leaderboard answer before and after some games', async () => {
    const { alley, user, type } = await speaker();
    expectReply(await type('stats'), text('stats-none'));
    expectReply(await type('leaderboard'), text('leaderboard-unranked', { name: 'Zoë' }));
    await alley.playOut(await type('bowl'), [user]);
    await alley.playOut(await type('bowl', { mode: 'daily' }), [user]);
    await alley.playOut(await type('rps', { opponent: alley.bob }), [user, alley.bob]);
    expectReply(await type('stats'), text('stats-people', { record: '' }));
    expectReply(await type('leaderboard'), text('league-name'));
    expectReply(
      await type('leaderboard', { game: 'bowling' }),
      text('leaderboard-needsGames', { name: 'Zoë', games: 2 }),
    );
    expectReply(await type('leaderboard', { game: 'daily', period: 'all' }), text('leaderboard-allTime'));
    expectReply(await type('leaderboard', { game: 'rps' }), text('leaderboard-rules-wins'));
    expectReply(await type('leaderboard', { game: 'skunk' }), text('leaderboard-empty'));
  });

  test('/scorecard scores a game with its picture, and explains mistakes', async () => {
    const { type } = await speaker({ PICTURES: 'on' });
    const card = await type('scorecard', { rolls: 'X s8/' });
    expectReply(card, text('scorecard-title'));
    expect(textOf(card)).not.toContain('```');
    expect(card.files.map(({ description }) => description)).toEqual([
      text('scorecard-alt', { line: 'X s8/', score: 30 }),
    ]);
    expectReply(await type('scorecard', { skill: 1 }), text('scorecard-final', { score: 300 }));
    expectReply(await type('scorecard'), text('options-rollsOrSkill'));
    expectReply(await type('scorecard', { rolls: ' ' }), text('scorecard-errors-empty'));
  });
});
