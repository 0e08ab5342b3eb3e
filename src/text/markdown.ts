import { SECOND_MS } from '../time.js';

/** What a narrow phone shows of a monospace block before it wraps. */
export const MAX_BLOCK_WIDTH = 27;

/** Parts that are absent are left out. */
type Part = string | false | null | undefined;

export function lines(...parts: Part[]): string {
  return parts.filter(Boolean).join('\n');
}

export function paragraphs(...parts: Part[]): string {
  return parts.filter(Boolean).join('\n\n');
}

/** Like `paragraphs`, but code blocks and headings bring their own margin, which a blank line would double. */
export function spaced(...parts: string[]): string {
  return parts.filter(Boolean).reduce((above, part) => {
    if (!above) return part;
    return above + (above.endsWith('```') || part.startsWith('# ') ? '\n' : '\n\n') + part;
  }, '');
}

export function codeBlock(rows: readonly string[]): string {
  return ['```', ...rows.map((row) => row.trimEnd()), '```'].join('\n');
}

export function mentions(userIds: readonly string[]): string {
  return userIds.map((userId) => `<@${userId}>`).join(' ');
}

/** Discord's own escaper misses quotes, subtext, mentions, timestamps and bare links. */
export function escapeMarkdown(text: string): string {
  return text.replace(/[\\*_~`|<>#[\]:@/-]|(?<=^\d+)\./g, '\\$&');
}

/** Discord shows this as "in 30 seconds", counting down, in each reader's language. */
export function relativeTime(timeMs: number): string {
  return `<t:${Math.ceil(timeMs / SECOND_MS)}:R>`;
}

/** The time of day, in each reader's own zone. */
export function clockTime(timeMs: number): string {
  return `<t:${Math.floor(timeMs / SECOND_MS)}:t>`;
}
