// Which font files a text needs. The host may have no fonts of its own, so all of them are packaged.
import { createRequire } from 'node:module';

export interface Font {
  family: string;
  file: string;
}

/** Always loaded: Latin, Greek, Cyrillic and emoji. */
export const BASE_FONTS: readonly Font[] = [
  { family: 'Alley Text', file: '@expo-google-fonts/inter/700Bold/Inter_700Bold.ttf' },
  { family: 'Alley Emoji', file: 'twemoji-colr-font/twemoji.woff2' },
];

/** The Latin, Greek and Cyrillic letters and the punctuation that the text font has. */
const LETTERS =
  /[ -~\u00a0-\u00ac\u00ae-\u0148\u014a-\u017fƠơƯưȘ-țΆΈ-ΊΌΎ-ΡΣ-ώЀ-џҐґẠ-ỹʼ–—‘’‚“”„•…‹›€★\u202f]/gu;
/**
 * The emoji that the emoji font has. Node may know newer ones, so the newest block is listed only up to
 * Unicode 15.
 */
const EMOJI =
  /(?:(?![\u{1fa70}-\u{1faff}\u{1f6d8}])\p{Emoji}|[\u{1fa70}-\u{1fa7c}\u{1fa80}-\u{1fa88}\u{1fa90}-\u{1fabd}\u{1fabf}-\u{1fac5}\u{1face}-\u{1fadb}\u{1fae0}-\u{1fae8}\u{1faf0}-\u{1faf8}])\ufe0f?\u200d?/gu;

const CJK = /[\p{sc=Han}ぁ-ゖァ-ー、-〕〜！-～]/u;

/** Each is used only for its own scripts, since its list of characters names others that it lacks. */
const NOTO_FONTS = [
  { name: 'jp', locale: 'ja', scripts: CJK },
  { name: 'sc', locale: 'zh-CN', scripts: CJK },
  { name: 'tc', locale: 'zh-TW', scripts: CJK },
  { name: 'kr', locale: 'ko', scripts: /\p{sc=Hangul}/u },
  { name: 'thai', locale: 'th', scripts: /\p{sc=Thai}/u },
  { name: 'devanagari', locale: 'hi', scripts: /[\u0900-\u097f]/u },
];

/** One file of a Noto font. A font is cut into about a hundred, so that only those in use take up memory. */
interface Slice extends Font {
  characters: RegExp;
}

function readSlices(name: string): Slice[] {
  const folder = `@fontsource-variable/noto-sans-${name}`;
  const ranges: Record<string, string> = createRequire(import.meta.url)(`${folder}/unicode.json`);
  return Object.entries(ranges).map(([key, range]) => {
    const slice = `noto-sans-${name}-${key.replace(/\W/g, '')}`;
    const characters = range.replace(/U\+|,/g, ' ').replace(/ *([\da-f]+)/gi, '\\u{$1}');
    return {
      family: slice,
      file: `${folder}/files/${slice}-wght-normal.woff2`,
      characters: new RegExp(`[${characters}]`, 'u'),
    };
  });
}

const slicesByFont = new Map<string, Slice[]>();

function sliceFor(character: string, { name, scripts }: (typeof NOTO_FONTS)[number]): Slice | undefined {
  if (!scripts.test(character)) return undefined;
  if (!slicesByFont.has(name)) slicesByFont.set(name, readSlices(name));
  return slicesByFont.get(name)?.find(({ characters }) => characters.test(character));
}

function beyondBase(text: string): string[] {
  return [...new Set(text.replace(LETTERS, '').replace(EMOJI, ''))];
}

/** Whether the packaged fonts have every character of `text`. */
export function canDraw(text: string): boolean {
  return beyondBase(text).every((character) => NOTO_FONTS.some((font) => sliceFor(character, font)));
}

/**
 * Japanese and the two kinds of Chinese share characters but shape them differently. So the reader's own font
 * comes first, and then the one that has most of the text.
 */
export function fontsFor(text: string, locale: string): Font[] {
  const characters = beyondBase(text);
  const ranked = NOTO_FONTS.map((font) => {
    const slices = characters.map((character) => sliceFor(character, font));
    return { slices, merit: font.locale === locale ? characters.length + 1 : slices.filter(Boolean).length };
  }).sort((one, other) => other.merit - one.merit);
  const needed = characters.flatMap(
    (_, index) => ranked.find(({ slices }) => slices[index])?.slices[index] ?? [],
  );
  return [...BASE_FONTS, ...new Set(needed)];
}
