import { Locale } from 'discord-api-types/v10';
import { expect, test } from 'vitest';
import { checkLocale } from '../scripts/locale-check.js';
import { ENGLISH, LANGUAGES, textFor } from '../src/text/index.js';
import { sized } from './support/sweep.js';

test('each of Discord’s locales has its own language', () => {
  const inEnglish = Object.values(Locale).filter((locale) => textFor(locale).locale === ENGLISH);
  expect(inEnglish.sort()).toEqual(['en-GB', 'en-US']);
});

// New wording is written in English first, so only `npm run test:long` fails on a missing message.
test.each(LANGUAGES)('%s has no mistakes', { tags: 'sweep' }, (locale) => {
  const { mistakes, missing } = checkLocale(locale);
  expect([...mistakes, ...sized([], missing)]).toEqual([]);
});
