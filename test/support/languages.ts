import { readMessages } from '../../scripts/fluent.js';
import { LANGUAGES, type Text, textFor } from '../../src/text/index.js';
import { sized } from './sweep.js';

export const en = textFor('en-US');

/** Every language in `npm run test:long`. Otherwise English, and the ones with the longest words. */
export const TEXTS = sized(['en-US', 'de', 'fr'], LANGUAGES).map(textFor);

const { entries } = readMessages('en-US');

export function idsOf(prefix: string) {
  return entries.map(({ id }) => id).filter((id) => id.startsWith(prefix));
}

/** The messages whose ids start like this, with `value` for every argument. */
export function wordsOf(text: Text, prefix: string, value = 11) {
  const say = text as (id: string, values: object) => string;
  return entries
    .filter(({ id }) => id.startsWith(prefix))
    .map(({ id, variables }) =>
      say(id, Object.fromEntries([...variables.keys()].map((name) => [name, value]))),
    );
}
