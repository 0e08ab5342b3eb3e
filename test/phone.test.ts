import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { seeded } from '../src/games/seeded.js';
import { servePlayground } from '../src/playground/server.js';
import { createCore } from '../src/stand-in/index.js';
import { LANGUAGES, textFor } from '../src/text/index.js';
import { CASTS, Evening, nameFor } from './phone/evening.js';
import { findingsOf, problemsOf, report } from './phone/findings.js';
import { glance, record, STYLES } from './phone/recording.js';
import { Ruler } from './phone/ruler.js';
import { SAMPLE, TABLES } from './phone/tables.js';
import { openAlley } from './support/alley.js';
import { controlsOf } from './support/boards.js';
import { chromiumPath, launchBrowser } from './support/browser.js';
import { sized } from './support/sweep.js';

// scripts/phone.ts sets these.
const { PHONE_SEED = '1', PHONE_FOLDER, PHONE_LOCALES } = process.env;

const LOCALES = PHONE_LOCALES?.split(',') ?? sized(['en-US', 'de'], LANGUAGES);
const CASES = TABLES.map((table, row) => {
  const seed = (Number(PHONE_SEED) * 1000 + row) * 10;
  const cast = CASTS[(Number(PHONE_SEED) + row) % CASTS.length];
  return [`${table.name}, ${cast}`, { table, cast, seed }] as const;
}).filter(([, { table }]) => PHONE_FOLDER || sized(SAMPLE.test(table.name), true));

describe.skipIf(!chromiumPath)('on a phone', { tags: 'sweep' }, () => {
  let ruler;
  const entries = [];
  let browser;
  let playground;

  beforeAll(async () => {
    browser = await launchBrowser();
    playground = await servePlayground({ standIn: createCore(), port: 0 });
    ruler = await Ruler.open(browser, playground.url);
  });
  afterAll(async () => {
    if (PHONE_FOLDER) process.stdout.write(`${await report(entries, PHONE_FOLDER)}\n`);
    await browser.close();
    await playground.close();
  });

  async function problemsWith(name, boards) {
    const findings = findingsOf(await ruler.measure(boards));
    entries.push({ name, ruler, ...findings });
    return problemsOf(findings).map((problem) => `${name}: ${problem}`);
  }

  it.each(CASES)('%s', async (name, { table, cast, seed }) => {
    const alley = await openAlley({ botName: 'Skunk Alley', seed, history: 0, schemaCheck: undefined });
    const people = Array.from({ length: table.people }, (_, place) =>
      alley.person(nameFor(place, cast), { username: `player${place}` }),
    );
    const boards = record(
      alley,
      people,
      LOCALES.filter((locale) => locale !== 'en-US'),
    );
    await table.play(new Evening(alley, people, seeded(-seed)));
    expect(boards.some(({ isUnderWay }) => isUnderWay) || name.includes('watch'), 'no move was played').toBe(
      true,
    );

    const problems = [];
    for (const locale of LOCALES) {
      for (const style of STYLES) {
        const own = boards.filter((board) => board.locale === locale && board.style === style);
        problems.push(...(await problemsWith(`${name}, ${locale}, ${style}`, own)));
      }
    }
    expect(problems, problems.join('\n    ')).toEqual([]);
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

    expect(await problemsWith(`help, ${locale}`, pages)).toEqual([]);
  });
});
