// The weapons as cartoon figures. Each fills a square of 100 round the origin, and faces right.

import { COLOURS, disc, type Pen, panel } from '../../../pictures/pen.js';
import type { Weapon } from '../weapons.js';
import { blob, clipped, curve, line, type Placement, placed, polygon, ring, star } from './shapes.js';

const { ball, card, dusk, flame, gold, ink, inlay, leaf, night, pocket, quiet, red, shade, sky, straight } =
  COLOURS;

export type Mood = 'ready' | 'fierce' | 'happy' | 'beaten';

interface Figure {
  drawBody: (pen: Pen, mood?: Mood) => void;
  face: Placement;
  /** Its face is eyes alone. */
  lacksMouth?: boolean;
  /** Draws a figure that this one has beaten, with the damage. The blow came from the right. */
  drawVictim(pen: Pen, drawLoser: () => void): void;
}

function drawFlame(pen: Pen): void {
  blob(
    pen,
    red,
    '0,48 -40,48 -46,8 -28,-24 -28,-24 -18,-8 -18,-8 -18,-34 6,-52 6,-52 6,-28 22,-12 22,-12 32,-28 32,-28 48,10 38,48 0,48',
  );
  blob(pen, flame, '0,46 -32,46 -34,14 -24,0 -14,6 -8,-14 0,-26 0,-26 6,-8 20,4 29,-4 36,20 28,46 0,46');
  blob(pen, gold, '0,45 -24,45 -24,18 0,-2 0,-2 24,18 24,45 0,45');
}

function drawDrop(pen: Pen): void {
  blob(pen, sky, '0,-52 10,-32 40,2 38,48 -38,48 -40,2 -10,-32 0,-52');
}

/** Draws a small figure at each of these places. */
function scatter(pen: Pen, places: readonly Placement[], draw: (pen: Pen) => void): void {
  for (const place of places) placed(pen, place, () => draw(pen));
}

const FIGURES: Record<Weapon, Figure> = {
  rock: {
    drawBody(pen) {
      polygon(pen, quiet, '-48,18 -38,-18 -14,-40 20,-37 42,-12 49,24 32,45 -32,45');
      polygon(pen, shade, '-38,-18 -14,-40 20,-37 4,-24 -20,-20 -42,-4');
      polygon(pen, straight, '20,-37 42,-12 49,24 32,45 -32,45 -42,29 -22,37 24,34 35,18 31,-10');
    },
    face: { x: -2, y: 0 },
    drawVictim(pen, drawLoser) {
      placed(pen, { y: 21, scale: 0.58, stretch: 1.9 }, drawLoser);
      const places = [-30, 0, 30].map((x) => ({ x, y: x ? -20 : -30, turn: x }));
      scatter(pen, places, () => star(pen, gold, 5, 4, 10));
    },
  },
  paper: {
    drawBody(pen, mood) {
      polygon(pen, ink, '-36,-48 16,-48 37,-27 37,48 -36,48');
      polygon(pen, dusk, '16,-48 16,-27 37,-27');
      for (const y of mood ? [24, 36] : [-12, 4, 20, 36]) line(pen, sky, 4.5, `-24,${y} 25,${y}`);
    },
    face: { y: -12 },
    drawVictim(pen, drawLoser) {
      polygon(pen, dusk, '-58,8 -40,-30 44,-30 60,4 40,-4 -38,-2');
      placed(pen, { y: 5, scale: 0.95 }, drawLoser);
      polygon(pen, ink, '-58,8 -44,-34 -12,-54 24,-50 48,-28 60,4 30,-16 -28,-14');
      line(pen, sky, 3.5, '-24,-36 -8,-43 22,-40');
      line(pen, sky, 3.5, '-32,-23 -8,-30 30,-27');
    },
  },
  scissors: {
    drawBody(pen, mood) {
      const gape = mood === 'fierce' ? 0.62 : 0.46;
      for (const side of [1, -1]) {
        placed(pen, { x: -4, y: 4, turn: side * gape }, () => {
          const edge = `-14,${-5 * side} 58,${-3 * side} 58,${-3 * side}`;
          blob(
            pen,
            side > 0 ? dusk : ink,
            `-14,${5 * side} ${edge} 40,${13 * side} 0,${11 * side} -14,${5 * side}`,
          );
          line(pen, red, 10, '-10,0 -20,0');
          ring(pen, -35, -3 * side, 13, red, 8);
        });
      }
      disc(pen, -3, 4, 4, straight);
    },
    face: { x: 4, y: -17, scale: 0.8, turn: -0.3 },
    lacksMouth: true,
    drawVictim(pen, drawLoser) {
      placed(pen, { x: -5, y: -7, turn: -0.2 }, () => clipped(pen, '-60,-60 60,-60 60,20 -60,14', drawLoser));
      placed(pen, { x: 4, y: 5, turn: 0.06 }, () => clipped(pen, '-60,60 60,60 60,20 -60,14', drawLoser));
    },
  },
  lizard: {
    drawBody(pen) {
      for (const leg of ['8,12 2,32 10,44', '-14,14 -26,30 -20,44']) line(pen, leaf, 8, leg);
      curve(pen, pocket, 10, '-18,16 -46,14 -50,-14 -36,-26');
      curve(pen, pocket, 6, '-42,-21 -30,-32 -20,-20 -30,-12');
      polygon(pen, flame, '-26,8 -24,-6 -14,0 -10,-14 -2,-7 0,-24 10,-14 10,10');
      blob(pen, pocket, '-34,16 -24,0 0,-4 8,-30 34,-32 56,-14 50,2 26,4 16,30 -20,32 -34,16');
      for (const leg of ['12,18 24,30 22,44 33,44', '-14,22 -4,33 -10,44 1,44']) line(pen, pocket, 8, leg);
      curve(pen, leaf, 3, '28,-8 38,-3 50,-8');
      curve(pen, red, 3, '48,-6 56,0 52,8 58,12');
      for (const x of [-18, -6, 6]) disc(pen, x, 11 - x / 4, 3.5, leaf);
    },
    face: { x: 27, y: -25, scale: 0.75 },
    lacksMouth: true,
    drawVictim(pen, drawLoser) {
      drawLoser();
      for (const step of [0, 1, 2]) disc(pen, 20 + 10 * step - (step % 2) * 4, -44 + 15 * step, 14, card);
      disc(pen, 38, -36, 18, card);
    },
  },
  spock: {
    drawBody(pen) {
      for (const finger of ['-18,6 -33,-32', '-7,0 -23,-42', '7,0 22,-43', '18,6 32,-34', '18,27 42,13']) {
        line(pen, inlay, 15, finger);
        line(pen, gold, 12.5, finger);
      }
      panel(pen, { x: -25, y: -6, width: 50, height: 48 }, gold, 14);
      panel(pen, { x: -23, y: 37, width: 46, height: 13 }, sky, 3);
    },
    face: { y: 11, scale: 0.8 },
    drawVictim(pen, drawLoser) {
      for (let top = -54; top < 54; top += 18) {
        const band = `-60,${top} 60,${top} 60,${top + 15} -60,${top + 15}`;
        placed(pen, { x: top % 36 ? 4 : -4 }, () => clipped(pen, band, drawLoser));
      }
      const places = [
        { x: -42, y: -36 },
        { x: 38, y: -44 },
        { x: 46, y: 26 },
      ];
      scatter(pen, places, () => star(pen, sky, 4, 3, 11));
    },
  },
  fire: {
    drawBody: drawFlame,
    face: { y: 14, scale: 0.9 },
    drawVictim(pen, drawLoser) {
      drawLoser();
      const places = [
        { x: -34, y: 32, scale: 0.36 },
        { x: 32, y: 28, scale: 0.44 },
        { x: 16, y: -42, scale: 0.36 },
      ];
      scatter(pen, places, drawFlame);
    },
  },
  water: {
    drawBody(pen) {
      drawDrop(pen);
      blob(pen, ball, '36,8 36,48 -24,49 -33,32 -33,32 -10,44 28,38 36,8');
      curve(pen, ink, 4, '-6,-26 -12,-16 -19,-8');
    },
    face: { y: 10, scale: 0.9 },
    drawVictim(pen, drawLoser) {
      placed(pen, { y: 4, turn: -0.2, scale: 0.92 }, drawLoser);
      blob(pen, ball, '-54,52 -52,28 -34,42 -18,26 0,42 18,26 34,42 52,28 54,52 54,52');
      const places = [-34, 6, 38].map((x) => ({ x, y: -50 + Math.abs(x) / 3, scale: 0.17 }));
      scatter(pen, places, drawDrop);
    },
  },
  air: {
    drawBody(pen) {
      for (const gust of ['-48,-16 -20,-16', '-52,4 -20,4', '-44,24 -16,24']) line(pen, sky, 7, gust);
      disc(pen, 8, -18, 23, ink);
      disc(pen, 31, -2, 20, ink);
      disc(pen, -10, 4, 20, ink);
      disc(pen, 4, 22, 18, ink);
      disc(pen, 26, 18, 18, ink);
      disc(pen, 10, 4, 20, ink);
    },
    face: { x: 12, y: -3, scale: 0.9 },
    drawVictim(pen, drawLoser) {
      placed(pen, { x: -6, y: -6, turn: -0.6, scale: 0.85 }, drawLoser);
      curve(pen, sky, 4, '52,-30 20,-34 10,-46 22,-52 26,-44');
      curve(pen, sky, 4, '54,40 -24,44 -44,38 -38,26 -28,32');
    },
  },
  sponge: {
    drawBody(pen, mood) {
      panel(pen, { x: -47, y: -34, width: 94, height: 76 }, gold, 12);
      panel(pen, { x: -47, y: -36, width: 94, height: 20 }, leaf, 7);
      const holes = [
        [-35, -4, 5],
        [-31, 28, 7],
        [35, 0, 6],
        [28, 30, 5],
        [-2, 35, 3.5],
      ] as const;
      for (const [x, y, radius] of holes) disc(pen, x, y, radius, flame);
      if (!mood) disc(pen, -4, 8, 8, flame);
    },
    face: { y: 2, scale: 0.9 },
    drawVictim(pen, drawLoser) {
      placed(pen, { y: 14, scale: 0.7, turn: 0.25 }, drawLoser);
      const bubbles = [
        [-34, -14, 9],
        [-12, -38, 7],
        [30, -26, 12],
        [40, 30, 6],
      ] as const;
      for (const [x, y, radius] of bubbles) ring(pen, x, y, radius, sky, 3);
    },
  },
};

function drawEye(pen: Pen, x: number, mood: Mood): void {
  disc(pen, x, 0, 10.5, night);
  disc(pen, x, 0, 9, ink);
  if (mood === 'beaten') {
    line(pen, night, 3, `${x - 4},-4 ${x + 4},4`);
    line(pen, night, 3, `${x - 4},4 ${x + 4},-4`);
  } else disc(pen, x + 3, mood === 'happy' ? -1 : 0, 4.6, night);
  if (mood === 'fierce') line(pen, night, 5, `${x * 1.8},-13 ${x * 0.2},-6`);
}

const MOUTHS: Record<Mood, (pen: Pen) => void> = {
  ready: (pen) => line(pen, night, 3.5, '-5,18 6,18'),
  fierce: (pen) => disc(pen, 1, 20, 6, night),
  happy(pen) {
    blob(pen, night, '-13,14 13,14 13,14 10,29 -10,29 -13,14');
    blob(pen, red, '-6,26 -4,21 4,21 6,26 0,29 -6,26');
  },
  beaten: (pen) => curve(pen, night, 3.5, '-8,21 0,13 8,21 8,21'),
};

/** Without a mood it has no face, which suits an icon. */
export function drawFigure(pen: Pen, weapon: Weapon, mood?: Mood): void {
  const { drawBody, face, lacksMouth } = FIGURES[weapon];
  drawBody(pen, mood);
  if (!mood) return;
  placed(pen, face, () => {
    for (const x of [-11, 11]) drawEye(pen, x, mood);
    if (!lacksMouth) MOUTHS[mood](pen);
  });
}

export function drawBeaten(pen: Pen, loser: Weapon, winner: Weapon): void {
  FIGURES[winner].drawVictim(pen, () => drawFigure(pen, loser, 'beaten'));
}

export function drawIcon(pen: Pen, weapon: Weapon, x: number, y: number, size: number): void {
  placed(pen, { x, y, scale: size / 100 }, () => drawFigure(pen, weapon));
}

export function drawCrown(pen: Pen): void {
  polygon(pen, gold, '-20,12 -25,-12 -11,-1 0,-17 11,-1 25,-12 20,12');
  line(pen, flame, 5, '-18,12 18,12');
  disc(pen, 0, 2, 3.5, red);
}
