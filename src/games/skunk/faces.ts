// The six faces of a die, drawn as emojis. The 1 is a skunk's head.

import { type Drawing, drawingOf } from '../../pictures/drawing.js';
import { disc, type Layout, type Pen, panel } from '../../pictures/pen.js';
import type { Emojis } from '../view.js';
import type { Dice } from './dice.js';

const SIZE = 128;
const CENTRE = { x: 64, y: 61 };
const PIP_SPACING = 29;
const PIP_RADIUS = 12.5;
const IVORY = { edge: '#8f93a8', side: '#c9cbd9', face: '#fbfaf5', pip: '#1b1d2e' };
/** Red, so that a 1 is told from the rest at the size of a letter. */
const ALARM = { edge: '#8c1f2b', side: '#c2323f', face: '#ff6b6b', pip: '#15161f' };
const STRIPE = '#ffffff';
const NOSE = '#ffb3c1';

/** Pips as steps across and down from the centre. Each is mirrored, and odd faces add one in the middle. */
const PIP_PAIRS: Record<number, readonly (readonly [number, number])[]> = {
  2: [[1, -1]],
  3: [[1, -1]],
  4: [
    [1, -1],
    [1, 1],
  ],
  5: [
    [1, -1],
    [1, 1],
  ],
  6: [
    [1, -1],
    [1, 1],
    [1, 0],
  ],
};

function pips(pen: Pen, face: number): void {
  const pip = (across: number, down: number): void =>
    disc(pen, CENTRE.x + across * PIP_SPACING, CENTRE.y + down * (PIP_SPACING + 1), PIP_RADIUS, IVORY.pip);
  if (face % 2 === 1) pip(0, 0);
  for (const [across, down] of PIP_PAIRS[face] ?? []) {
    pip(across, down);
    pip(-across, -down);
  }
}

/** The right half of a skunk's head, about the origin. */
function halfSkunk(pen: Pen): void {
  disc(pen, 29, -28, 14, ALARM.pip);
  disc(pen, 30, -29, 7, NOSE);
  pen.fillStyle = ALARM.pip;
  pen.beginPath();
  pen.moveTo(-1, -38);
  pen.bezierCurveTo(26, -38, 40, -16, 46, 12);
  pen.bezierCurveTo(34, 24, 18, 43, -1, 43);
  pen.fill();
  pen.fillStyle = STRIPE;
  pen.beginPath();
  pen.moveTo(-1, -47);
  pen.bezierCurveTo(20, -46, 16, -28, 8, -12);
  pen.quadraticCurveTo(4, 0, 4, 22);
  pen.lineTo(-1, 22);
  pen.fill();
  disc(pen, 21, 2, 8, STRIPE);
  disc(pen, 20, 3, 4.5, ALARM.pip);
  disc(pen, 0, 27, 8, NOSE);
}

function skunkHead(pen: Pen): void {
  for (const side of [1, -1]) {
    pen.setTransform(side, 0, 0, 1, CENTRE.x, CENTRE.y + 2);
    halfSkunk(pen);
  }
}

function drawFace(face: number): Layout {
  const colours = face === 1 ? ALARM : IVORY;
  return {
    width: SIZE,
    height: SIZE,
    isTransparent: true,
    draw(pen) {
      // The edge keeps a white die from vanishing on a light theme.
      panel(pen, { x: 3, y: 2, width: 122, height: 124 }, colours.edge, 27);
      panel(pen, { x: 6, y: 5, width: 116, height: 118 }, colours.side, 24);
      panel(pen, { x: 6, y: 5, width: 116, height: 111 }, colours.face, 24);
      if (face === 1) skunkHead(pen);
      else pips(pen, face);
    },
  };
}

export const FACES: Readonly<Record<string, Drawing>> = Object.fromEntries(
  [1, 2, 3, 4, 5, 6].map((face) => [`die_${face}`, drawingOf(face, drawFace)]),
);

/**
 * An emoji for each die: ours if all six are uploaded, or else keycaps. Unicode's dice are too small on a
 * phone.
 */
export function facesOf(dice: Dice, emojis: Emojis | undefined): string[] {
  const hasAll = Object.keys(FACES).every((name) => emojis?.has(name));
  return Array.from(dice, (face) => (hasAll && emojis?.get(`die_${face}`)) || `${face}\ufe0f\u20e3`);
}
