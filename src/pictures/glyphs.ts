import type { Name } from '../text/names.js';

export const FONTS = {
  'Alley Text': '@expo-google-fonts/inter/700Bold/Inter_700Bold.ttf',
  'Alley Emoji': 'twemoji-colr-font/twemoji.woff2',
};

const FAMILIES = Object.keys(FONTS)
  .map((family) => `"${family}"`)
  .join(', ');

export function fontOf(size: number): string {
  return `${size}px ${FAMILIES}`;
}

/** The Latin, Greek and Cyrillic letters and the punctuation that the text font has. */
const LETTERS = /[ -~\u00a0-\u00ac\u00ae-\u0148\u014a-\u017fƠơƯưȘ-țΆΈ-ΊΌΎ-ΡΣ-ώЀ-џҐґẠ-ỹ–—‘’“”•…€★]/gu;
/**
 * The emoji that the emoji font has. Node may know newer ones, so the newest block is listed only up to
 * Unicode 15.
 */
const EMOJI =
  /(?:(?![\u{1fa70}-\u{1faff}\u{1f6d8}])\p{Emoji}|[\u{1fa70}-\u{1fa7c}\u{1fa80}-\u{1fa88}\u{1fa90}-\u{1fabd}\u{1fabf}-\u{1fac5}\u{1face}-\u{1fadb}\u{1fae0}-\u{1fae8}\u{1faf0}-\u{1faf8}])\ufe0f?\u200d?/gu;

const GRAPHEMES = new Intl.Segmenter('en', { granularity: 'grapheme' });

/** A letter with its accents, a joined emoji and a flag are each one character. */
export function charactersOf(text: string): string[] {
  return Array.from(GRAPHEMES.segment(text), ({ segment }) => segment);
}

/** Whether the packaged fonts have every character of `text`. The host may have no other fonts. */
export function canDraw(text: string): boolean {
  return text.replace(LETTERS, '').replace(EMOJI, '') === '';
}

/** What is left of `text` without the characters that cannot be drawn, or null if that is not worth reading. */
export function drawable(text: string): string | null {
  if (canDraw(text)) return text;
  const kept = charactersOf(text).filter(canDraw).join('').replace(/ +/g, ' ').trim();
  return /[\p{L}\p{N}]/u.test(kept) ? kept : null;
}

/** A player's name as every picture shows it. */
export function drawnName({ plain, account }: Pick<Name, 'plain' | 'account'>): string {
  return drawable(plain) ?? drawable(account) ?? '?';
}
