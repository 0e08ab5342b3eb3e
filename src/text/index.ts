import { readdirSync, readFileSync } from 'node:fs';
import { FluentBundle, type FluentFunction, FluentNumber, FluentResource } from '@fluent/bundle';
import { type Grammar, grammar } from './grammar.js';
import type { Messages } from './messages.generated.js';

export type MessageId = keyof Messages;

/** The arguments of a message. For an id that may be one of several, the arguments of them all. */
type ArgumentsOf<Id extends MessageId> = (Id extends unknown ? (all: Messages[Id]) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;

/** Everything that the bot says, in one language: `text('refusal-full', { most: 8 })`. */
export interface Text {
  <Id extends MessageId>(
    id: Id,
    ...values: object extends ArgumentsOf<Id> ? [object?] : [ArgumentsOf<Id>]
  ): string;
  /** The name of its file in locales/. */
  locale: string;
  grammar: Grammar;
}

export const LOCALES_FOLDER = new URL('../../locales/', import.meta.url);
export const ENGLISH = 'en-US';

/** The languages that have a file, each by its first Discord locale. */
export const LANGUAGES = readdirSync(LOCALES_FOLDER).flatMap((name) => /^(.+)\.ftl$/.exec(name)?.[1] ?? []);

/** The Discord locales that share another one's file. */
export const SHARED_FILES: Record<string, string> = { 'en-GB': ENGLISH, 'es-419': 'es-ES' };

/** Fluent's own NUMBER cannot write a percentage. */
const PERCENT: FluentFunction = ([share], { digits = 0 }) =>
  new FluentNumber(Number(share), {
    style: 'percent',
    minimumFractionDigits: Number(digits),
    maximumFractionDigits: Number(digits),
  });

/** Numbers are rounded, unless the message asks NUMBER for decimals. */
function variablesOf(values: object): Record<string, FluentNumber | string> {
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [
      name,
      typeof value === 'number' ? new FluentNumber(value, { maximumFractionDigits: 0 }) : String(value),
    ]),
  );
}

/** Reads a language's file. A message that it lacks, or that has a mistake in it, is given in English. */
export function readText(locale: string): Text {
  // Isolating would put invisible marks around every argument, which break mentions and markdown.
  const bundle = new FluentBundle(locale, { useIsolating: false, functions: { PERCENT } });
  bundle.addResource(new FluentResource(readFileSync(new URL(`${locale}.ftl`, LOCALES_FOLDER), 'utf8')));
  const text = (id: string, values: object = {}): string => {
    const errors: Error[] = [];
    const pattern = bundle.getMessage(id)?.value;
    const words = pattern && bundle.formatPattern(pattern, variablesOf(values), errors);
    if (words && errors.length === 0) return words;
    if (locale === ENGLISH) throw new Error(`The message ${id} cannot be worded`, { cause: errors[0] });
    return (textFor(ENGLISH) as typeof text)(id, values);
  };
  return Object.assign(text, { locale, grammar: grammar(locale) }) as Text;
}

const loaded = new Map<string, Text>();

/** The language for a Discord locale, which is loaded when it is first needed. */
export function textFor(wanted: string): Text {
  const locale = LANGUAGES.includes(wanted) ? wanted : (SHARED_FILES[wanted] ?? ENGLISH);
  const text = loaded.get(locale) ?? readText(locale);
  loaded.set(locale, text);
  return text;
}
