import { createHash } from 'node:crypto';
import { createCanvas } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { loadFonts } from './draw.js';
import { canDraw } from './glyphs.js';
import { WIDTH, write } from './pen.js';

loadFonts();

test('names in the packaged scripts can be drawn, and others cannot', () => {
  expect(['Zoë 🎳', 'Дмитрий', 'Nguyễn', '👩‍👩‍👧', '🇧🇷', '❤️'].filter((name) => !canDraw(name))).toEqual([]);
  expect(['山田', 'علي', 'Ann 한'].filter(canDraw)).toEqual([]);
});

test('a long name stays within its width', () => {
  const pen = createCanvas(WIDTH, 40).getContext('2d');
  write(pen, 'W🎳'.repeat(16), { x: 0, y: 30, size: 30, maxWidth: 200 });
  expect(pen.getImageData(150, 0, 50, 40).data.some(Boolean)).toBe(true);
  expect(pen.getImageData(201, 0, WIDTH - 201, 40).data.some(Boolean)).toBe(false);
});

test('no character that is thought drawable comes out as a box', () => {
  const canvas = createCanvas(32, 32);
  const pen = canvas.getContext('2d');
  const glyph = (character: string) => {
    pen.reset();
    write(pen, character, { x: 2, y: 24, size: 20 });
    return createHash('sha1').update(canvas.data()).digest('hex');
  };
  // A code point that Unicode will never assign, since the host may have a font for any real script.
  const box = glyph('\u{10ffff}');
  expect(glyph(' ')).not.toBe(box);
  const drawable = Array.from({ length: 0x20000 }, (_, code) => String.fromCodePoint(code)).filter(canDraw);
  expect(drawable.length).toBeGreaterThan(2000);
  expect(drawable.filter((character) => glyph(character) === box)).toEqual([]);
});
