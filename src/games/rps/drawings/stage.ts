// The stage, where the hands throw and the weapons fight.

import { block, type Box, COLOURS, disc, type Pen, WIDTH, write } from '../../../pictures/pen.js';
import type { Seat } from '../../game.js';
import { type PlayedRound, SEATS } from '../state.js';
import { drawBeaten, drawCrown, drawFigure, type Mood } from './figures.js';
import { drawHand } from './hands.js';
import { SEAT_COLOURS } from './scene.js';
import { line, type Placement, placed, star } from './shapes.js';

export const STAGE: Box = { x: 0, y: 84, width: WIDTH, height: 204 };
const MIDDLE = { x: WIDTH / 2, y: STAGE.y + STAGE.height / 2 };
/** Where a hand and a weapon stand, from the middle. */
const WRIST = { x: -270, y: 14, scale: 0.84 };
const FIGURE = { x: -86, y: 14, scale: 1.35 };

/** Each side is drawn as if it were the left one, with the origin in the middle of the stage. */
function onSide(pen: Pen, seat: number, draw: () => void): void {
  placed(pen, { ...MIDDLE, stretch: seat === 0 ? 1 : -1 }, draw);
}

function drawBackdrop(pen: Pen): void {
  block(pen, STAGE, COLOURS.card);
}

/** The fists pump beside a number. */
export function drawCountdown(pen: Pen, count: number, isRaised: boolean): void {
  drawBackdrop(pen);
  const pose = { ...WRIST, ...(isRaised && { y: -12, turn: -0.5 }) };
  for (const seat of SEATS)
    onSide(pen, seat, () => placed(pen, pose, () => drawHand(pen, 'rock', SEAT_COLOURS[seat])));
  write(pen, String(count), { ...MIDDLE, y: MIDDLE.y + 28, size: 84, colour: COLOURS.gold, align: 'center' });
}

/** Before the first round, the three classic weapons wait between the fists. */
export function drawLineUp(pen: Pen): void {
  drawBackdrop(pen);
  for (const seat of SEATS)
    onSide(pen, seat, () =>
      placed(pen, { ...WRIST, turn: -0.2, scale: 1 }, () => drawHand(pen, 'rock', SEAT_COLOURS[seat])),
    );
  for (const [index, weapon] of (['rock', 'paper', 'scissors'] as const).entries()) {
    const place = { x: MIDDLE.x + 118 * (index - 1), y: MIDDLE.y + (index === 1 ? -8 : 8), scale: 1.12 };
    placed(pen, place, () => drawFigure(pen, weapon, 'happy'));
  }
}

/** A moment after the hands have opened. Placements are relative to where a weapon stands. */
export interface Moment {
  /** Of the winner, or of both in a draw. */
  attacker: Placement;
  mood: Mood;
  /** Of the loser, until it is hit. */
  defender?: Placement;
  hasImpact?: boolean;
}

function drawHands(pen: Pen, { picks }: PlayedRound): void {
  for (const seat of SEATS)
    onSide(pen, seat, () => placed(pen, WRIST, () => drawHand(pen, picks[seat], SEAT_COLOURS[seat])));
}

function drawFighters(pen: Pen, { picks, winner }: PlayedRound, { attacker, mood, defender }: Moment): void {
  const stand = (seat: number, placement: Placement, draw: () => void): void =>
    onSide(pen, seat, () => placed(pen, FIGURE, () => placed(pen, placement, draw)));
  const [left, right] = picks;
  if (winner === null) {
    for (const seat of SEATS) stand(seat, attacker, () => drawFigure(pen, left, mood));
    return;
  }
  const [won, lost] = winner === 0 ? [left, right] : [right, left];
  stand(1 - winner, defender ?? {}, () =>
    defender ? drawFigure(pen, lost, 'ready') : drawBeaten(pen, lost, won),
  );
  stand(winner, attacker, () => drawFigure(pen, won, mood));
}

export function drawMoment(pen: Pen, round: PlayedRound, moment: Moment): void {
  drawBackdrop(pen);
  drawHands(pen, round);
  if (moment.hasImpact) {
    onSide(pen, round.winner ?? 0, () =>
      placed(pen, { x: round.winner === null ? 0 : 50 }, () => star(pen, COLOURS.flame, 9, 60, 100)),
    );
  }
  drawFighters(pen, round, moment);
}

/** How the round ended: the winner beams beside its point, or wears the crown if that won the match. */
export function drawResult(pen: Pen, round: PlayedRound, champion: Seat | null): void {
  const { winner } = round;
  const isCrowned = winner === champion;
  drawBackdrop(pen);
  if (winner === null) {
    drawHands(pen, round);
    drawFighters(pen, round, { attacker: { x: -8, scale: 0.92 }, mood: 'ready' });
    for (const y of [4, 24]) placed(pen, MIDDLE, () => line(pen, COLOURS.gold, 9, `-15,${y} 15,${y}`));
    return;
  }
  onSide(pen, winner, () => disc(pen, FIGURE.x, 0, 96, COLOURS.current));
  drawHands(pen, round);
  drawFighters(pen, round, { attacker: { y: isCrowned ? 2 : -8, scale: 1.1 }, mood: 'happy' });
  if (isCrowned) {
    onSide(pen, winner, () =>
      placed(pen, { x: FIGURE.x - 14, y: -70, turn: -0.2, scale: 1.5 }, () => drawCrown(pen)),
    );
    return;
  }
  const [x, y] = [MIDDLE.x + (winner === 0 ? -180 : 180), STAGE.y + 36];
  disc(pen, x, y, 30, COLOURS.gold);
  write(pen, '+1', { x, y: y + 12, size: 34, colour: COLOURS.night, align: 'center' });
}
