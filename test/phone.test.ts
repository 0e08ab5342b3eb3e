import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { seeded } from '../src/games/seeded.js';
import { servePlayground } from '../src/playground/server.js';
import { createCore } from '../src/stand-in/index.js';
import { textFor } from '../src/text/index.js';
import { en, TEXTS, wordsOf } from './support/languages.js';
import { CASTS, Evening, nameFor } from './phone/evening.js';
import { findingsOf, problemsOf, report } from './phone/findings.js';
import { glance, record } from './phone/recording.js';
import { Ruler } from './phone/ruler.js';
import { TABLES } from './phone/tables.js';
import { openAlley } from './support/alley.js';
import { controlsOf, labelsOf } from './support/boards.js';
import { chromiumPath, launchBrowser } from './support/browser.js';

// scripts/phone.ts sets these.
const { PHONE_SEED = '1', PHONE_FOLDER } = process.env;

const LOCALES = TEXTS.map((text) => text.locale);
const ENGLISH_LABELS = wordsOf(en, 'buttons-');

const CASES = TABLES.flatMap((table, row) =>
  LOCALES.map((locale, column) => {
    const seed = (Number(PHONE_SEED) * 1000 + row) * 10 + column;
    const cast = CASTS[(Number(PHONE_SEED) + row + column) % CASTS.length];
    return [`${table.name}, ${locale}, ${cast}`, { table, locale, cast, seed }];
  }),
);

describe.skipIf(!chromiumPath)('on a phone', () => {
  const rulers = new Map();
  const entries = [];
  let browser;
  let playground;

  beforeAll(async () => {
    browser = await launchBrowser();
    playground = await servePlayground({ standIn: createCore(), port: 0 });
  });
  afterAll(async () => {
    if (PHONE_FOLDER) process.stdout.write(`${await report(entries, PHONE_FOLDER)}\n`);
    await browser.close();
    await playground.close();
  });

  async function rulerFor(locale) {
    if (!rulers.has(locale)) rulers.set(locale, await Ruler.open(browser, playground.url, locale));
    return rulers.get(locale);
  }

  function expectToFit(name, ruler, boards) {
    const findings = findingsOf(boards);
    entries.push({ name, ruler, ...findings });
    const problems = problemsOf(findings);
    expect(problems, problems.join('; ')).toEqual([]);
  }

  it.each(CASES)('%s', async (name, { table, locale, cast, seed }) => {
    const alley = await openAlley({ botName: 'Skunk Alley', settings: { PICTURES: 'on' }, seed, history: 0 });
    Object.assign(alley.channel.guild, { locale, isCommunity: true });
    const people = Array.from({ length: table.people }, (_, place) =>
      alley.person(nameFor(place, cast), { username: `player${place}`, locale }),
    );
    const recorded = record(alley, people);
    await table.play(new Evening(alley, people, seeded(-seed)));

    const ruler = await rulerFor(locale);
    const boards = await ruler.measure(recorded());
    expect(
      boards.some(({ isUnderWay }) => isUnderWay),
      'no move was played',
    ).toBe(true);
    const labels = boards.flatMap(({ message }) => labelsOf(message));
    const own = wordsOf(textFor(locale), 'buttons-');
    const strays = ENGLISH_LABELS.filter((label) => labels.includes(label) && !own.includes(label));
    expect(strays, 'the boards are in English').toEqual([]);
    expectToFit(name, ruler, boards);
  });

  it.each(LOCALES)('help and its rules, %s', async (locale) => {
    const alley = await openAlley({ botName: 'Skunk Alley' });
    const reader = alley.person('Ann', { locale });
    const help = await alley.type(reader, 'help');
    expect(alley.text(help)).toContain(textFor(locale)('help-title'));
    const pages = [glance(alley, help, reader)];
    for (const { custom_id } of controlsOf(help).filter((it) => it.custom_id.startsWith('help:rules:'))) {
      await alley.press(reader, help, custom_id);
      pages.push(glance(alley, alley.now(help), reader));
      await alley.press(reader, help, 'help:back');
    }
    expect(new Set(pages.map(({ message }) => message.embeds[0].title)).size).toBeGreaterThan(3);

    const ruler = await rulerFor(locale);
    expectToFit(`help, ${locale}`, ruler, await ruler.measure(pages));
  });
});
