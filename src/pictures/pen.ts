import type { SKRSContext2D } from '@napi-rs/canvas';
import { charactersOf } from './glyphs.js';

export type Pen = SKRSContext2D;

/** A phone shows a picture at half this width, so text that matters must be at least 22 pixels high. */
export const WIDTH = 600;

/** Flat colours, because they encode fastest and smallest. */
export const COLOURS = {
  night: '#161826',
  card: '#2d314c',
  current: '#484e7a',
  bar: '#5f68ad',
  ink: '#ffffff',
  quiet: '#a3a9c9',
  gold: '#ffc14d',
  mint: '#6fe3c1',
  red: '#f2545b',
  wood: '#dba560',
  grain: '#d09853',
  inlay: '#8a5a28',
  deck: '#4a3020',
  pit: '#090a12',
  pocket: '#7fd99a',
  pearl: '#eceef8',
  shade: '#cfd3e6',
  dusk: '#bcc1da',
  spot: '#80603f',
  gutter: '#34384f',
  ball: '#3d7bff',
  power: '#e0282f',
  straight: '#248046',
  leaf: '#3fae5a',
  flame: '#ff8a2b',
  sky: '#7cc8ff',
  felt: '#17614d',
  feltShadow: '#0f4639',
  stink: '#b9e04a',
  pink: '#ffb3c1',
};

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A picture's size, and how to draw it on an empty background. */
export interface Layout {
  height: number;
  draw: (pen: Pen) => void;
}

export interface TextStyle {
  x: number;
  /** The baseline. */
  y: number;
  size: number;
  colour?: string;
  align?: 'left' | 'center' | 'right';
  /** Wider text is drawn smaller and, if that is not enough, cut short with an ellipsis. */
  maxWidth?: number;
}

const SMALLEST_FITTED_SIZE = 20;

/** The families stay as draw.ts has set them for this picture. */
function setSize(pen: Pen, size: number): void {
  pen.font = pen.font.replace(/[\d.]+px/, `${size}px`);
}

function fitText(pen: Pen, text: string, size: number, maxWidth: number): string {
  const excess = pen.measureText(text).width / maxWidth;
  if (excess <= 1) return text;
  setSize(pen, Math.max(SMALLEST_FITTED_SIZE, Math.floor(size / excess)));
  const characters = charactersOf(text);
  let shown = text;
  while (characters.pop() && pen.measureText(shown).width > maxWidth)
    shown = `${characters.join('').trimEnd()}…`;
  return shown;
}

export function write(pen: Pen, text: string, style: TextStyle): void {
  const { x, y, size, colour = COLOURS.ink, align = 'left', maxWidth } = style;
  setSize(pen, size);
  pen.fillStyle = colour;
  pen.textAlign = align;
  pen.fillText(maxWidth ? fitText(pen, text, size, maxWidth) : text, x, y);
}

export function widthOf(pen: Pen, text: string, size: number): number {
  setSize(pen, size);
  return pen.measureText(text).width;
}

const WORDS = new Intl.Segmenter('en', { granularity: 'word' });

/** Breaks text into lines between words, also in scripts that put no spaces there. */
export function wrap(pen: Pen, text: string, size: number, maxWidth: number): string[] {
  const lines: string[] = [];
  let line = '';
  let word = '';
  const endWord = (): void => {
    if (line && widthOf(pen, (line + word).trimEnd(), size) > maxWidth) {
      lines.push(line.trimEnd());
      line = '';
    }
    line += word;
    word = '';
  };
  for (const { segment, isWordLike } of WORDS.segment(text)) {
    // Punctuation stays with the word that it touches.
    if (word.endsWith(' ') || (isWordLike && /[\p{L}\p{M}、。，！？]$/u.test(word))) endWord();
    word += segment;
  }
  endWord();
  return [...lines, line];
}

/** A filled rectangle with rounded corners. */
export function panel(pen: Pen, { x, y, width, height }: Box, colour: string, radius = 8): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.fill();
}

export function disc(pen: Pen, x: number, y: number, radius: number, colour: string): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

/** A filled rectangle, snapped to whole pixels so that its edges are sharp. */
export function block(pen: Pen, { x, y, width, height }: Box, colour: string): void {
  pen.fillStyle = colour;
  pen.fillRect(Math.round(x), Math.round(y), Math.round(width), Math.round(height));
}

export function overlaps(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** The part that two boxes have in common, if any. */
export function intersection(a: Box, b: Box): Box | null {
  if (!overlaps(a, b)) return null;
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  return {
    x,
    y,
    width: Math.min(a.x + a.width, b.x + b.width) - x,
    height: Math.min(a.y + a.height, b.y + b.height) - y,
  };
}

/** The smallest box of whole pixels that holds all of these. */
export function boundingBox(boxes: readonly Box[]): Box {
  const x = Math.floor(Math.min(...boxes.map((box) => box.x)));
  const y = Math.floor(Math.min(...boxes.map((box) => box.y)));
  return {
    x,
    y,
    width: Math.ceil(Math.max(...boxes.map((box) => box.x + box.width))) - x,
    height: Math.ceil(Math.max(...boxes.map((box) => box.y + box.height))) - y,
  };
}
