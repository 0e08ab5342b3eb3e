import type { Suggestion } from '../runtime/ports.js';
import { Refusal } from '../sessions/message.js';
import { ENGLISH, LANGUAGES, SHARED_FILES, textFor } from '../text/index.js';
import { languageName } from '../text/language-names.js';
import { MAX_SUGGESTIONS } from './command.js';
import { fold, quoted } from './settings-search.js';

/** Leaves the choice to the server's Community language, or to whoever starts a game. */
const AUTOMATIC = 'auto';

interface Choice extends Suggestion {
  /** All that someone may type for it, folded. */
  words: string[];
}

/** The reader's own language comes first, because Discord shows only 25 suggestions until something is typed. */
function choicesFor(readerLocale: string): Choice[] {
  const text = textFor(readerLocale);
  const automatic = text('settings-automatic');
  const languages = [...new Set([text.locale, ENGLISH, ...LANGUAGES])].map((value) => {
    const names = [value, text.locale, ENGLISH].map((locale) => languageName(value, locale));
    const codes = [
      value,
      value.slice(0, 2),
      ...Object.keys(SHARED_FILES).filter((it) => SHARED_FILES[it] === value),
    ];
    return { name: languageName(value), value, words: [...names, ...codes].map(fold) };
  });
  return [{ name: automatic, value: AUTOMATIC, words: [AUTOMATIC, fold(automatic)] }, ...languages];
}

export function suggestLanguages(typed: string, readerLocale: string): Suggestion[] {
  const wanted = fold(typed);
  const choices = choicesFor(readerLocale);
  const where = (test: (word: string) => boolean): Choice[] =>
    choices.filter(({ words }) => words.some(test));
  return [
    ...new Set([...where((word) => word.startsWith(wanted)), ...where((word) => word.includes(wanted))]),
  ]
    .slice(0, MAX_SUGGESTIONS)
    .map(({ name, value }) => ({ name, value }));
}

/** The language that a code or a name stands for, or undefined for the automatic choice. */
export function readLanguage(typed: string, readerLocale: string): string | undefined {
  const [choice, ...others] = choicesFor(readerLocale).filter(({ words }) => words.includes(fold(typed)));
  if (!choice || others.length > 0)
    throw new Refusal((text) => text('settings-unknownLanguage', { typed: quoted(typed) }));
  return choice.value === AUTOMATIC ? undefined : choice.value;
}
