import { createHash } from 'node:crypto';
import { createCanvas } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { sized } from '../../test/support/sweep.js';
import { loadFonts } from './draw.js';
import { BASE_FONTS, canDraw, fontsFor } from './fonts.js';
import { drawnName } from './glyphs.js';
import { WIDTH, write } from './pen.js';

test('names in the packaged scripts can be drawn, and others cannot', () => {
  expect(
    [
      'Zoë 🎳',
      'Дмитрий',
      'Nguyễn',
      '👩‍👩‍👧',
      '🇧🇷',
      '❤️',
      'さくら',
      '山田',
      'Ann 한',
      '简體',
      'น้ำ',
      'अर्जुन',
    ].filter((name) => !canDraw(name)),
  ).toEqual([]);
  expect(['علي', 'Zoe ♡'].filter(canDraw)).toEqual([]);
});

test('a long name stays within its width', () => {
  const pen = createCanvas(WIDTH, 40).getContext('2d');
  pen.font = loadFonts();
  write(pen, 'W🎳'.repeat(16), { x: 0, y: 30, size: 30, maxWidth: 200 });
  expect(pen.getImageData(150, 0, 50, 40).data.some(Boolean)).toBe(true);
  expect(pen.getImageData(201, 0, WIDTH - 201, 40).data.some(Boolean)).toBe(false);
});

test.each(['en-US', 'zh-CN', 'zh-TW'])(
  'in %s, no character that is thought drawable comes out as a box',
  { tags: 'sweep' },
  (locale) => {
    const canvas = createCanvas(32, 32);
    const pen = canvas.getContext('2d');
    const glyph = (character: string) => {
      pen.reset();
      pen.font = loadFonts(character, locale);
      write(pen, character, { x: 2, y: 24, size: 20 });
      return createHash('sha1').update(canvas.data()).digest('hex');
    };
    // A code point that Unicode will never assign, since the host may have a font for any real script.
    const box = glyph('\u{10ffff}');
    expect(glyph(' ')).not.toBe(box);
    const drawable = Array.from({ length: 0x20000 }, (_, code) => String.fromCodePoint(code))
      .filter((_, code) => code % sized(locale === 'en-US' && code < 0x3100 ? 7 : 97, 1) === 0)
      .filter(canDraw);
    expect(drawable.length).toBeGreaterThan(sized(200, 2000));
    expect(drawable.filter((character) => glyph(character) === box)).toEqual([]);
  },
);

test.each([
  ['Zoe ♡', 'Zoe'],
  ['꧁Tom꧂', 'Tom'],
  ['【GG】Tom', '【GG】Tom'],
  ['さくら', 'さくら'],
  ['علي', 'bb_0042'],
])('%s is drawn as %s', (plain, drawn) => {
  expect(drawnName({ plain, account: 'bb_0042' })).toBe(drawn);
});

test.each([
  ['得点 ストライク', 'ja', 'jp'],
  ['得分', 'zh-CN', 'sc'],
  ['张伟', 'en-US', 'sc'],
  ['스트라이크', 'ja', 'kr'],
])('%s on a board in %s is drawn in one font, %s', (text, locale, font) => {
  const slices = fontsFor(text, locale).slice(BASE_FONTS.length);
  expect(new Set(slices.map(({ family }) => family.split('-')[2]))).toEqual(new Set([font]));
});

test('Traditional Chinese has its own font first, and the others for a simplified name', () => {
  const families = fontsFor('得分 为严', 'zh-TW').map(({ family }) => family.split('-')[2]);
  expect([...new Set(families.slice(BASE_FONTS.length))]).toEqual(['tc', 'sc']);
});
