// The top of the picture: a felt with the rules, the latest turn or the winner on it.

import {
  type Box,
  COLOURS,
  disc,
  type Layout,
  type Pen,
  panel,
  WIDTH,
  write,
} from '../../../pictures/pen.js';
import { seeded } from '../../seeded.js';
import { type Dice, pointsOf, rollsOf } from '../dice.js';
import type { TurnEnd } from '../history.js';
import {
  cloud,
  crown,
  drawDie,
  drawSkunk,
  place,
  type Pose,
  rearingSnake,
  skunkHead,
  snakeIcon,
} from './figures.js';

export interface TurnFelt {
  shows: 'turn';
  who: string;
  dice: Dice;
  end: TurnEnd;
  /** The points at risk, banked or lost, with their sign. */
  figure: string;
  /** Says what the figure is. */
  label: string;
}

export interface WinnerFelt {
  shows: 'winner';
  who: string;
  label: string;
}

export interface RulesFelt {
  shows: 'rules';
  /** What a safe roll, a skunk and snake eyes do. */
  rules: string[];
}

export type Felt = RulesFelt | TurnFelt | WinnerFelt;

export const FELT: Box = { x: 8, y: 8, width: WIDTH - 16, height: 208 };
export const DICE_AT = [
  { x: 78, y: 92, radians: -0.09 },
  { x: 194, y: 96, radians: 0.12 },
] as const;
export const FIGURE_AT = { x: 354, y: 112 };
export const ANIMAL_AT = { x: 520, y: 202 };
/** The most earlier rolls that fit under the dice. Details has them all. */
const MAX_EARLIER_ROLLS = 3;

/** Draws the cloth, and keeps what `draw` puts on it within its edges. */
export function onFelt(pen: Pen, draw: () => void): void {
  panel(pen, FELT, COLOURS.felt, 18);
  pen.save();
  pen.beginPath();
  pen.rect(FELT.x, FELT.y, FELT.width, FELT.height);
  pen.clip();
  draw();
  pen.restore();
}

function drawPair(pen: Pen, roll: Dice, { x, y, scale }: Required<Omit<Pose, 'radians'>>): void {
  for (const at of [0, 1]) drawDie(pen, roll.charAt(at), { x: x + at * 110 * scale, y, scale });
}

export function drawEarlierRolls(pen: Pen, dice: Dice): void {
  const rolls = rollsOf(dice.slice(0, -2));
  for (const [index, roll] of rolls.slice(-MAX_EARLIER_ROLLS).entries())
    drawPair(pen, roll, { x: 46 + 76 * index, y: 186, scale: 0.3 });
  if (rolls.length > MAX_EARLIER_ROLLS) for (const x of [13, 19, 25]) disc(pen, x, 186, 2, COLOURS.ink);
}

export function drawDice(pen: Pen, dice: Dice): void {
  drawEarlierRolls(pen, dice);
  for (const [index, pose] of DICE_AT.entries()) {
    place(pen, { ...pose, x: pose.x + 4, y: pose.y + 10 }, () =>
      panel(pen, { x: -50, y: -50, width: 100, height: 104 }, COLOURS.feltShadow, 22),
    );
    drawDie(pen, dice.slice(-2).charAt(index), pose);
  }
}

export function drawWho(pen: Pen, who: string): void {
  write(pen, who, { x: FIGURE_AT.x, y: 46, size: 32, align: 'center', maxWidth: 200 });
}

const FIGURE_COLOURS: Record<TurnEnd, string> = {
  rolling: COLOURS.gold,
  held: COLOURS.mint,
  clock: COLOURS.mint,
  skunk: COLOURS.stink,
  snakeEyes: COLOURS.pink,
  cutShort: COLOURS.shade,
};

export function drawFigure(pen: Pen, { figure, label, end }: TurnFelt): void {
  const { x, y } = FIGURE_AT;
  const text = { x, colour: FIGURE_COLOURS[end], align: 'center' } as const;
  if (end === 'skunk') place(pen, FIGURE_AT, cloud);
  const colour = end === 'skunk' ? COLOURS.night : text.colour;
  write(pen, figure, { ...text, y: y + 30, size: 84, colour, maxWidth: 164 });
  write(pen, label, { ...text, y: y + 86, size: 32, maxWidth: 180 });
}

/** The skunk looks over the edge, further as more is at risk. */
export function drawLurker(pen: Pen, atRisk: number): void {
  const y = 212 - Math.min(atRisk, 30) * 1.2;
  place(pen, { x: ANIMAL_AT.x + 4, y }, () => {
    panel(pen, { x: -28, y: 0, width: 56, height: 80 }, COLOURS.pit);
    skunkHead(pen);
  });
}

export function drawCoins(pen: Pen, points: number): void {
  const coins = Math.min(14, Math.ceil(points / 3));
  for (let coin = 0; coin < coins; coin += 1) {
    const isLeft = coin % 3 === 2;
    const level = isLeft ? Math.floor(coin / 3) : coin - Math.floor(coin / 3);
    const box = { x: isLeft ? 462 : 520, y: 180 - 16 * level, width: 54, height: 18 };
    panel(pen, { ...box, x: box.x + 3 * (level % 2) }, COLOURS.inlay, 7);
    panel(pen, { ...box, x: box.x + 3 * (level % 2), height: 13 }, COLOURS.gold, 6);
  }
}

function drawTurn(pen: Pen, felt: TurnFelt): void {
  const { who, dice, end } = felt;
  drawDice(pen, dice);
  drawWho(pen, who);
  drawFigure(pen, felt);
  if (end === 'rolling') drawLurker(pen, pointsOf(dice));
  if (end === 'held' || end === 'clock') drawCoins(pen, pointsOf(dice));
  if (end === 'skunk') drawSkunk(pen, ANIMAL_AT, 0.1);
  if (end === 'snakeEyes') place(pen, ANIMAL_AT, rearingSnake);
}

const EXAMPLES = [
  {
    roll: '43',
    colour: COLOURS.ink,
    icon: (pen: Pen) => write(pen, '+7', { x: 0, y: 24, size: 66, colour: COLOURS.gold, align: 'center' }),
  },
  { roll: '15', colour: COLOURS.stink, icon: skunkHead },
  { roll: '11', colour: COLOURS.pink, icon: snakeIcon },
];

function drawRules(pen: Pen, rules: readonly string[]): void {
  for (const [index, { roll, colour, icon }] of EXAMPLES.entries()) {
    const y = 46 + 65 * index;
    drawPair(pen, roll, { x: 48, y, scale: 0.48 });
    place(pen, { x: 166, y, scale: 0.56 }, icon);
    write(pen, rules[index] ?? '', { x: 204, y: y + 10, size: 28, colour, maxWidth: 378 });
  }
}

const CONFETTI = [COLOURS.gold, COLOURS.mint, COLOURS.red, COLOURS.ink, COLOURS.sky];
const CONFETTI_PIECES = 44;
export const CROWN_AT = { x: WIDTH / 2, y: 66 };

/** `spread` is 1 when the confetti has reached the ends of the felt. */
export function drawConfetti(pen: Pen, spread: number): void {
  const random = seeded(7);
  for (let piece = 0; piece < CONFETTI_PIECES; piece += 1) {
    const [across, down] = [piece / CONFETTI_PIECES, random()];
    const x = CROWN_AT.x + (piece % 2 === 0 ? 1 : -1) * spread * (76 + 204 * across);
    const y = CROWN_AT.y + spread * ((across > 0.65 ? 176 : 84) * down - 46);
    pen.fillStyle = CONFETTI[piece % CONFETTI.length] ?? COLOURS.gold;
    pen.fillRect(
      3 * Math.round(x / 3),
      3 * Math.round(y / 3),
      piece % 3 === 0 ? 6 : 12,
      piece % 3 === 1 ? 6 : 12,
    );
  }
}

export function drawWinnerWords(pen: Pen, { who, label }: WinnerFelt): void {
  const text = { x: CROWN_AT.x, align: 'center', maxWidth: 400 } as const;
  write(pen, who, { ...text, y: 158, size: 54 });
  write(pen, label, { ...text, y: 199, size: 30, colour: COLOURS.gold });
}

export function drawFelt(pen: Pen, felt: Felt): void {
  onFelt(pen, () => {
    if (felt.shows === 'rules') return drawRules(pen, felt.rules);
    if (felt.shows === 'turn') return drawTurn(pen, felt);
    drawConfetti(pen, 1);
    place(pen, CROWN_AT, crown);
    drawWinnerWords(pen, felt);
  });
}

/** The felt with no scorecard under it. */
export function feltLayout(felt: Felt): Layout {
  return { height: FELT.height + 2 * FELT.y, draw: (pen) => drawFelt(pen, felt) };
}
