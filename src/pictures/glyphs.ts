import type { Name } from '../text/names.js';
import { canDraw } from './fonts.js';

const GRAPHEMES = new Intl.Segmenter('en', { granularity: 'grapheme' });

/** A letter with its accents, a joined emoji and a flag are each one character. */
export function charactersOf(text: string): string[] {
  return Array.from(GRAPHEMES.segment(text), ({ segment }) => segment);
}

/** What is left of `text` without the characters that cannot be drawn, or null if that is not worth reading. */
export function drawable(text: string): string | null {
  if (canDraw(text)) return text;
  const kept = charactersOf(text)
    .map((it) => (canDraw(it) ? it : ' '))
    .join('')
    .replace(/ +/g, ' ')
    .trim();
  return /[\p{L}\p{N}]/u.test(kept) ? kept : null;
}

/** A player's name as every picture shows it. */
export function drawnName({ plain, account }: Pick<Name, 'plain' | 'account'>): string {
  return drawable(plain) ?? drawable(account) ?? '?';
}
