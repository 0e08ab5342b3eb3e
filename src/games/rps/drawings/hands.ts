import { COLOURS, type Pen, panel } from '../../../pictures/pen.js';
import type { Weapon } from '../weapons.js';
import { line, placed } from './shapes.js';

/** The angle of each finger in radians, from the index finger down. A curled one is null. */
type Sign = readonly (number | null)[];

const SIGNS: Partial<Record<Weapon, Sign>> = {
  rock: [null, null, null, null],
  paper: [0, 0, 0, 0],
  scissors: [-0.36, 0.14, null, null],
  spock: [-0.26, -0.26, 0.26, 0.26],
};
/** For the weapons that have no well-known sign. */
const SPREAD: Sign = [-0.5, -0.17, 0.17, 0.5];

const FINGER = { width: 17, lengths: [44, 50, 46, 36], curled: 14 };

function drawFinger(pen: Pen, points: string): void {
  line(pen, COLOURS.inlay, FINGER.width + 3, points);
  line(pen, COLOURS.wood, FINGER.width - 2, points);
}

/** A hand that points right, with its wrist at the origin. */
export function drawHand(pen: Pen, weapon: Weapon, sleeve: string): void {
  const sign = SIGNS[weapon] ?? SPREAD;
  const isOpen = !sign.includes(null);
  for (const [finger, angle] of sign.entries()) {
    const length = angle === null ? FINGER.curled : FINGER.lengths[finger];
    placed(pen, { x: 48, y: FINGER.width * (finger - 1.5), turn: angle ?? 0 }, () =>
      drawFinger(pen, `-8,0 ${length},0`),
    );
  }
  if (isOpen) drawFinger(pen, '18,-22 36,-50');
  panel(pen, { x: -6, y: -33, width: 54, height: 66 }, COLOURS.wood, 16);
  if (!isOpen) {
    drawFinger(pen, '20,-27 42,-26 50,-6');
    line(pen, COLOURS.wood, FINGER.width + 4, '12,-21 22,-22');
  }
  panel(pen, { x: -150, y: -31, width: 140, height: 62 }, sleeve, 0);
  panel(pen, { x: -14, y: -35, width: 14, height: 70 }, COLOURS.ink, 5);
}
