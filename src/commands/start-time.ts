// Reads a typed start time as a clock time, a part of the day, a day and a zone. Each may have several
// meanings. The time is sure only if they come to one moment and no word is left over.
import { createRequire } from 'node:module';
import type { Chrono } from 'chrono-node';
import { DateTime, Info } from 'luxon';
import { zonesMeant } from './time-zones.js';

/** With no doubt there is one time. With one, the times are what may have been meant. */
export type Reading = { times: DateTime[]; doubt?: 'unreadable' | 'past' | 'unsure' };

/** Until this hour, people may count the night as part of the day before. */
const DAWN = 6;
const SPAN = /^(in |\+)?(?:(\d+(?:[.,]\d+)?) ?(?:h|hours?|stunden?) ?)?(?:(\d+) ?(?:m|(?<=h ?\d+)))?$/;
/** As in "20:30" or "20 h 30"; "8 pm", "830 pm" or "20 h"; "20.30"; "at 8". */
const CLOCK =
  /(?<![\d:/+]|(?:\d|utc|gmt)[-.])(\d\d?)(?:(?::| h )(\d\d)(?::00)?(?![\d/])|\.?(\d\d)?(?= (?:[ap]m|h|today night|in the)\b)|\.(\d\d)(?= \D*$|$)|(?<=at \d+)(?!\S))/;
const PART_OF_DAY = /\b(am|pm|afternoon|night)\b/g;
const FILLER = /[,.!?]|(?<!\S)(at|on|the|this|in|h|m|le|el|este|d[aeu]|n[ao]|-?feira|[-のに])(?![^\s,.!?])/g;
/** Spellings that neither Intl nor chrono supplies, each under the plain form that replaces it. */
const SPELLINGS = Object.entries({
  in: '^(dans|en|em|dentro de|daqui a)(?= \\d)',
  '30 m': 'half an hour',
  '$2$3:30': 'half past (\\d+)|(\\d+) ?(?:[時点點]半|y media|e meia)',
  '1 h': '(an|one) hour',
  pm: 'p\\.? ?m\\.?|(?<=\\d)p|après.midi|nachmittag|午後',
  am: 'a\\.? ?m\\.?|(?<=\\d)a|morning|früh|午前',
  '12:00 night': '(at )?(12 ?)?(midnight|mitternacht|minuit|medianoche|meia.noite)',
  '12:00 pm': '(12 ?)?(noon|midday|mittag|midi|mediodía|meio.dia)',
  'today night': 'tonight|ce soir|esta noche|stasera|vanavond|今夜|今晚',
  night: 'evening|abend|nachts?|soir|(por la )?noche|noite',
  at: '@|um|[aà]s?( las?)?|om|kl[.o]?|alle|ore|saat|pukul|jam|lúc|we?|[oвоу]|(?<=\\d)t(?=\\d)',
  h: '(?<=\\d ?)(hr?s?|horas?|heures?|std|uhr|uur|u|o.?clock|giờ|बजे|น|[時时点點시])',
  m: '(?<=\\d ?)(mn|mins?|minut\\w+|[分분])',
  utc: '(?<=:\\d\\d)(z| ?(?=\\+\\d))',
});

/** Turkish has an i with a dot and one without, which other languages' capitals confuse. */
const lower = (text: string): string => text.replace(/[İı]/g, 'i').toLowerCase();

/** A language's words for "in 30 minutes", parts of the day and days, in one order for all languages. */
function wordsOf(locale: string, count: number): string[] {
  const relative = new Intl.RelativeTimeFormat(locale, { numeric: 'auto' });
  const periods = new Intl.DateTimeFormat(locale, { dayPeriod: 'long', timeZone: 'UTC' });
  return [
    ...(['minute', 'hour'] as const).map((unit) => relative.format(count, unit)),
    ...[8, 15, 20].map((hour) => periods.format(Date.UTC(2024, 0, 1, hour))),
    ...[2, 1, 0].map((days) => relative.format(days, 'day')),
    ...(['long', 'short'] as const).flatMap((length) => Info.weekdays(length, { locale })),
  ].map((word) => lower(word).replace('-feira', ''));
}

function inPlainEnglish(typed: string, locale: string): string {
  const count = Number(/\d+/.exec(typed)?.[0]) || 1;
  const english = wordsOf('en', count);
  // Accents and punctuation are optional. Weekdays as short as 日 or "min" usually mean something else.
  const loosely = (it: string): string =>
    /[ .’ʼ-]/.test(it) ? "[ .'’ʼ-]?" : `[${it.normalize('NFD')[0]}${it}]`;
  const own = wordsOf(locale, count).flatMap((word, nth) =>
    /^([a-z月火水木金土日]|min)$/.test(word) ? [] : [[english[nth], word.replace(/./g, loosely)]],
  );
  let text = locale === 'de' ? typed.replace(/\bam /g, '') : typed; // In German it means "on".
  for (const [plain, pattern] of [...own, ...SPELLINGS])
    text = text.replace(new RegExp(` ?(?<!\\p{LC})(${pattern})(?!\\p{LC}) ?`, 'gu'), ` ${plain} `).trim();
  return text;
}

/** The days that chrono finds, with the words that named them. A date such as 3/4 is tried both ways round. */
function daysIn(text: string, today: DateTime, locale: string): { day: DateTime; words: string }[] {
  const load = (name: string): Record<'casual' | 'GB', Chrono> =>
    createRequire(import.meta.url)(`chrono-node/${name}`);
  const own = /^(de|es|fi|fr|id|it|ja|nl|pt|ru|sv|uk|vi|zh)/.exec(locale)?.[0] ?? 'en';
  const parsers: Chrono[] = [load('en').casual, load('en').GB, load(own).casual];
  const noon = new Date(today.year, today.month - 1, today.day, 12);
  const found = parsers.flatMap((it) =>
    it.parse(
      text.replace(/\b(next|last|utc|gmt)\b|(?<=day|mon|tue|wed|thu|fri|sat|sun) (?=\d+$)/g, '|'),
      noon,
    ),
  );
  return found.flatMap(({ start, text: words }) => {
    if (!start.isCertain('day') && !start.isCertain('weekday')) return [];
    const date = DateTime.fromJSDate(start.date());
    const from = start.isCertain('day') ? date : today;
    const weekday = from.plus({ days: ((start.get('weekday') ?? from.weekday) + 7 - from.weekday) % 7 });
    return [date, weekday].map((day) => ({ day, words }));
  });
}

/** The hours since midnight that an hour may mean. A night belongs to the evening before, and runs past 24. */
function hoursMeant(hour: number, parts: string[]): number[] {
  const all = hour >= 1 && hour <= 12 ? [0, 12, 24].map((it) => it + (hour % 12)) : [hour, hour + 24];
  const fits = (it: number, part: string): boolean =>
    ({ am: it % 24 < 12, pm: it >= 12 && it < 24, afternoon: it >= 12 && it < 22 })[part] ?? it >= 16;
  return all.filter((it) => it < 24 + DAWN && parts.every((part) => fits(it, part)));
}

function readClock(text: string, now: DateTime, locale: string): Reading {
  const parts = text.match(PART_OF_DAY) ?? [];
  const undone = text.replace(CLOCK, ' ').replace(PART_OF_DAY, ' ');
  const dates = undone.replace(/(?<!\S)(\d\d?)\.(\d\d?)\.?(?!\S)/, '$1/$2');
  // Before dawn, "tomorrow" may be counted from last evening.
  const named = [now, now.minus({ hours: DAWN })].flatMap((today) => daysIn(dates, today, locale));
  const left = named.reduce((rest, { words }) => rest.replace(words, ' '), dates).replace(FILLER, '');
  const clock = CLOCK.exec(text) ?? /(?<!\S)(\d\d?)(\d\d)?(?!\S)/.exec(left) ?? [''];
  const [hour, minute = 0] = clock.slice(1).filter(Boolean).map(Number);
  if (hour === undefined || hour > 24 || minute > 59) return { times: [], doubt: 'unreadable' };

  const { zones, isUnderstood } = zonesMeant(
    left.replace(CLOCK.test(text) ? '' : clock[0], '').trim(),
    now,
    locale,
  );
  const days = named.length > 0 ? named.map(({ day }) => day) : [now.minus({ days: 1 }), now];
  const timesAfter = (shifts: number[]): DateTime[] => {
    const starts = days.flatMap((day) => zones.map((it) => day.setZone(it, { keepLocalTime: true })));
    const times = starts
      .flatMap((day) => shifts.map((shift) => day.plus({ days: shift })))
      .flatMap((day) => hoursMeant(hour, parts).map((it) => day.startOf('day').set({ hour: it, minute })))
      .flatMap((time): DateTime[] => time.getPossibleOffsets());
    return [...new Map(times.filter((it) => it > now).map((it) => [it.toMillis(), it])).values()];
  };
  const isMarked = parts.length > 0 || hour === 0 || hour > 12;
  // With no day it is the next such time, unless that has only just passed.
  const isNext = (it: DateTime): boolean =>
    it.day === now.day || it < now.plus({ hours: isMarked ? 18 : 24 });
  const meant = named.length > 0 ? timesAfter([0]) : timesAfter([0, 1]).filter(isNext);
  const later = timesAfter(named.length > 0 ? [0, isUnderstood ? 0 : 1, 7] : [0, 1, 2, 3, 4, 5, 6]);
  if (!isUnderstood || meant.length === 0) return { times: later, doubt: isUnderstood ? 'past' : 'unsure' };
  // The hour differs from the typed one where the clocks go forward over it, or in another zone that may be meant.
  const isTyped = (it: DateTime): boolean => zones.every((zone) => it.setZone(zone).hour % 12 === hour % 12);
  const isSure = isMarked && meant.length === 1 && meant.every(isTyped);
  return isSure ? { times: meant } : { times: meant, doubt: 'unsure' };
}

/** Reads a time in English or the language of `locale`. `now` is in the server's zone. */
export function readStart(typed: string, now: DateTime, locale: string): Reading {
  const text = inPlainEnglish(lower(typed.normalize('NFKC')).replace(/\s+/g, ' ').trim(), locale);
  const [span, prefix, hours = '0', minutes = '0'] = SPAN.exec(text) ?? [];
  const after = now.plus({ hours: Number(hours.replace(',', '.')), minutes: Number(minutes) });
  if (span && (prefix || !CLOCK.test(text))) return { times: [after] };
  const reading = readClock(text, now, locale);
  // "2h" may also be in two hours, but "20h" is how many languages write 20:00.
  const mayBeSpan = span && !/^(1[3-9]|2[0-3]|\d{3,})$/.test(hours);
  return mayBeSpan ? { times: [after, ...reading.times], doubt: 'unsure' } : reading;
}
