import { type Box, COLOURS, type Layout, type Pen, panel, WIDTH, write } from '../../../pictures/pen.js';
import { FRAMES } from '../scoring.js';
import type { BowlerPanel } from './scenes.js';
import { drawSheet, drawStrip } from './sheet.js';
import { drawnName, HEIGHT } from './tiles.js';

export interface Standing extends BowlerPanel {
  /** From 1. Null for someone who has none. */
  place: number | null;
  isWinner: boolean;
}

const MARGIN = 8;
const WHOLE_GAME = { first: 1, count: FRAMES, current: null };

/** A winner's is gold, with a cup for the place. */
function drawPlate(pen: Pen, box: Box, row: Standing, size: number): void {
  const { x, width } = box;
  const ink = row.hasWithdrawn ? COLOURS.quiet : COLOURS.ink;
  const line = { y: box.y + box.height / 2 + size * 0.36, size, colour: row.isWinner ? COLOURS.night : ink };
  if (row.isWinner) panel(pen, box, COLOURS.gold, 10);
  const indent = size * 1.6;
  if (row.isWinner)
    panel(
      pen,
      { ...box, x: x + 3, y: box.y + 3, width: indent - 9, height: box.height - 6 },
      COLOURS.night,
      8,
    );
  const place = row.isWinner ? '🏆' : String(row.place ?? '–');
  write(pen, place, {
    ...line,
    x: x + indent / 2 - 1,
    size: Math.round(size * 0.9),
    colour: COLOURS.quiet,
    align: 'center',
  });
  write(pen, drawnName(row), { ...line, x: x + indent, maxWidth: width - indent - size * 2.2 - 6 });
  write(pen, String(row.score), { ...line, x: x + width - 8, align: 'right' });
}

function drawRow(pen: Pen, box: Box, row: Standing): void {
  if (box.height < 90) {
    const width = 218;
    drawPlate(pen, { ...box, width }, row, 22);
    drawStrip(pen, { ...box, x: box.x + width + 4, width: box.width - width - 4 }, row.sheet, WHOLE_GAME);
    return;
  }
  const height = Math.min(60, Math.round(box.height * 0.38));
  const rest = { ...box, y: box.y + height + 4, height: box.height - height - 4 };
  drawPlate(pen, { ...box, height }, row, Math.round(height * 0.7));
  if (rest.height > 140) drawSheet(pen, rest, row.sheet, null);
  else drawStrip(pen, rest, row.sheet, WHOLE_GAME);
}

/** The end of a game in company: whole sheets, best first. */
export function standingsLayout(rows: readonly Standing[]): Layout {
  const pitch = Math.floor((HEIGHT - MARGIN) / rows.length);
  return {
    height: HEIGHT,
    draw(pen) {
      for (const [index, row] of rows.entries()) {
        drawRow(
          pen,
          { x: MARGIN, y: MARGIN + index * pitch, width: WIDTH - 2 * MARGIN, height: pitch - MARGIN },
          row,
        );
      }
    },
  };
}
