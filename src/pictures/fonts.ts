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

/** Rare characters that the Chinese fonts list but lack. The long tests find them. */
const LACKING =
  /[\u4db6-\u4dbf\u9ff0-\u9fff\uf900-\ufaff㐁㑁㑹㓾㔂㕩㖅㖸㗘㘛㘝㜮㜷㝗㝩㣬㤉㤕㧁㧌㧎㧒㧡㧣㨂㨑㨨㨻㩆㪐㯿㰵㲥㴘㴙㵨㷮㸃㸐㸰㼈㼓㼡㽎㾀㾊㾗㿸䀐䀯䀴䃗䄛䆀䇶䈄䉂䌈䏈䕶䖙䗁䗆䗐䘥䘼䛥䞚䟓䟘䟩䠡䢍䢢䤽䨻䫌䯋伇僫凙刣剾唩啂囇囒圗塠峾崊嵵巄幚廵彚恴慩慭扵捳捾搙搝摖摤撀撆攋敡暏曯朤橂櫣歀歨汬湵灳炐焿熋琽瓍瓹砄硘礊祬竳繏肨肰胋胿膔膭膯裩覻誱諎譤讉賐蹘蹽逰酫鈻閕闗頪餁饄馠鬰鮘鮣鱂鳾鶑黗]/u;
const CHINESE = new RegExp(`(?!${LACKING.source})${CJK.source}`, 'u');

/** Each is used only for its own scripts, since its list of characters names others that it lacks. */
const NOTO_FONTS = [
  { name: 'jp', locale: 'ja', scripts: CJK },
  { name: 'sc', locale: 'zh-CN', scripts: CHINESE },
  // It also lists simplified characters that it lacks, so the other fonts stand behind it.
  { name: 'tc', locale: 'zh-TW', scripts: CHINESE, hasGaps: true },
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
    const merit = font.locale === locale ? characters.length + 1 : slices.filter(Boolean).length;
    return { slices, merit, hasGaps: font.hasGaps };
  }).sort((one, other) => other.merit - one.merit);
  const isCovered = (index: number, rank: number): boolean =>
    ranked.slice(0, rank).some(({ slices, hasGaps }) => slices[index] && !hasGaps);
  const needed = ranked.flatMap(({ slices }, rank) =>
    slices.flatMap((slice, index) => (slice && !isCovered(index, rank) ? slice : [])),
  );
  return [...BASE_FONTS, ...new Set(needed)];
}
