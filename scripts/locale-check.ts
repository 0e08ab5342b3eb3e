// Compares a translation with the English file.
import { Identifier } from '@fluent/syntax';
import { canDraw } from '../src/pictures/fonts.js';
import { ENGLISH, readText, type Text, textFor } from '../src/text/index.js';
import { type Entry, readMessages } from './fluent.js';

export interface Report {
  /** The ids that will be shown in English. */
  missing: string[];
  /** Each starts with a message's id, or a line's number. */
  mistakes: string[];
}

/** Between them, these reach every plural form of every language. */
const COUNTS = [1, 2, 5, 11, 21];
const SAMPLE_WORD = 'Ann';
/** What players type, and the markdown: a translation must keep all of it. */
const MARKUP = /`.+?`|\*\*|^-#? /gm;

function worded(text: Text, { id, variables }: Entry, valueOf: (name: string) => string | number): string {
  const values = Object.fromEntries([...variables.keys()].map((name) => [name, valueOf(name)]));
  return (text as (id: string, values: object) => string)(id, values);
}

/** The message with a different number for each argument, so that each can be found in the result. */
function withMarkers(text: Text, english: Entry): string {
  const names = [...english.variables.keys()];
  return worded(text, english, (name) => 7 * (101 + names.indexOf(name)));
}

function shownArguments(text: Text, english: Entry): string[] {
  const digits = withMarkers(text, english).replace(/(?<=\d)\D(?=\d)/g, '');
  return [...english.variables.keys()].filter((_, at) => digits.includes(String(7 * (101 + at))));
}

function missingPlurals({ selects }: Entry, forms: readonly string[]): string[] {
  return selects.flatMap(({ variants }) => {
    const keys = variants.flatMap(({ key }) => (key instanceof Identifier ? key.name : []));
    return keys.some((key) => key !== 'other') ? forms.filter((form) => !keys.includes(form)) : [];
  });
}

function mistakesIn(own: Entry, english: Entry, text: Text, forms: readonly string[]): string[] {
  const unknown = [...own.variables.keys()].filter((name) => !english.variables.has(name));
  if (unknown.length > 0) return unknown.map((name) => `$${name} is not an argument of this message`);
  const shown = shownArguments(text, english);
  const dropped = shownArguments(textFor(ENGLISH), english).filter((name) => !shown.includes(name));
  const [markup, wanted] = [text, textFor(ENGLISH)].map((it) =>
    (withMarkers(it, english).match(MARKUP) ?? []).toSorted().join(' '),
  );
  const samples = COUNTS.map((count) =>
    worded(text, english, (name) => (english.variables.get(name) === 'number' ? count : SAMPLE_WORD)),
  );
  const longest = Math.max(...samples.map((sample) => sample.replace(/\p{M}/gu, '').length));
  const limit = Number(/@max (\d+)/.exec(english.comment)?.[1] ?? Number.POSITIVE_INFINITY);
  const letters = samples.join('').replace(/[^\p{L}\p{M}]|\p{Variation_Selector}|\p{Emoji}/gu, '');
  return [
    ...dropped.map((name) => `$${name} is left out`),
    ...missingPlurals(own, forms).map((form) => `the plural form [${form}] is missing`),
    markup !== wanted &&
      `the markdown and what is to be typed should be ${wanted || 'absent'}, not ${markup}`,
    longest > limit && `it has ${longest} characters, and may have ${limit}`,
    english.id.includes('-command') &&
      samples.some(({ length }) => length > 100) &&
      'Discord allows 100 characters',
    !canDraw(letters) && 'the fonts lack one of its letters',
  ].filter((mistake) => mistake !== false);
}

export function checkLocale(locale: string): Report {
  const english = readMessages(ENGLISH).entries;
  const { entries, errors } = readMessages(locale);
  const text = readText(locale);
  const plurals = new Intl.PluralRules(locale);
  const forms = [...new Set(Array.from({ length: 200 }, (_, count) => plurals.select(count)))];
  const byId = new Map(english.map((entry) => [entry.id, entry]));
  const ids = entries.map(({ id }) => id);
  const mistakes = entries.flatMap((own, at) => {
    const original = byId.get(own.id);
    const found = original ? mistakesIn(own, original, text, forms) : ['English has no such message'];
    return [...found, ...(ids.indexOf(own.id) < at ? ['it is there twice'] : [])].map(
      (it) => `${own.id}: ${it}`,
    );
  });
  return { missing: [...byId.keys()].filter((id) => !ids.includes(id)), mistakes: [...errors, ...mistakes] };
}
