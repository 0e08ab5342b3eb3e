import { COLOURS, type Layout, WIDTH, write } from '../../../pictures/pen.js';
import type { FrameBox } from './scenes.js';
import { drawSheet } from './sheet.js';

export interface SheetCard {
  /** The bowler's name, or a title in its place. */
  heading: string;
  /** Under the heading; may be empty. */
  note: string;
  score: number;
  /** Says what the big number is. */
  label: string;
  sheet: FrameBox[];
}

const MARGIN = 20;

/** The picture of /scorecard. */
export function sheetCardLayout({ heading, note, score, label, sheet }: SheetCard): Layout {
  return {
    height: 380,
    draw(pen) {
      const left = { x: MARGIN, maxWidth: 340 };
      const right = { x: WIDTH - MARGIN, align: 'right', maxWidth: 210 } as const;
      write(pen, heading, { ...left, y: note ? 56 : 78, size: 40 });
      write(pen, note, { ...left, y: 100, size: 26, colour: COLOURS.gold });
      write(pen, label, { ...right, y: 36, size: 24, colour: COLOURS.quiet });
      write(pen, String(score), { ...right, y: 102, size: 68 });
      drawSheet(pen, { x: 14, y: 120, width: WIDTH - 28, height: 246 }, sheet, null);
    },
  };
}
