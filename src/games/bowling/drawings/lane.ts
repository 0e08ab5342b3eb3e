import { type Box, block, COLOURS, disc, type Pen } from '../../../pictures/pen.js';
import { LANE_WIDTH_CM, PIT_Y } from '../deck.js';
import { FULL_RACK, type Rack, SPOTS, type Spot, stands } from '../pins.js';
import { AIMS, POCKET, targetOf } from '../throws.js';
import type { Camera } from './camera.js';
import { BALL_COLOURS, drawPin } from './props.js';
import type { StepsCm, Track } from './scenes.js';

export const EDGE_CM = LANE_WIDTH_CM / 2;
export const GUTTER_CM = 17;
const DECK_FRONT_Y = -14;
const BOARDS = 9;
/** A miss of a few centimetres would not show, so the arrows and marks spread one step this wide. */
const DRAWN_STEP_CM = 19;
const POCKET_WIDTH_CM = 12;
/** To either side of the head pin: as far as a near mark, or a ball in the gutter, can seem to be. */
const REACH_CM = 70;

function drawStretch(pen: Pen, camera: Camera, near: Spot, far: Spot, colour: string): void {
  pen.fillStyle = colour;
  pen.beginPath();
  for (const corner of [near, { x: far.x, y: near.y }, far, { x: near.x, y: far.y }]) {
    const { x, y } = camera.at(corner);
    pen.lineTo(x, y);
  }
  pen.fill();
}

/** Pale boards lead up to a dark deck, on which white pins stand out. */
export function drawFloor(pen: Pen, camera: Camera): void {
  const across = (fromCm: number, toCm: number, farY: number, colour: string): void =>
    drawStretch(pen, camera, { x: fromCm, y: camera.nearY }, { x: toCm, y: farY }, colour);
  const wall = EDGE_CM + GUTTER_CM;
  const [left, right] = [camera.at({ x: -wall - 3, y: PIT_Y }), camera.at({ x: wall + 3, y: PIT_Y })];
  block(
    pen,
    { x: left.x, y: camera.box.y, width: right.x - left.x, height: left.y - camera.box.y + 1 },
    COLOURS.pit,
  );
  for (const side of [-1, 1]) {
    across(side * wall, side * (wall + 3), PIT_Y, COLOURS.bar);
    across(side * (EDGE_CM - 1), side * wall, PIT_Y, COLOURS.gutter);
  }
  drawStretch(pen, camera, { x: -EDGE_CM, y: DECK_FRONT_Y - 2 }, { x: EDGE_CM, y: PIT_Y }, COLOURS.deck);
  across(-EDGE_CM, EDGE_CM, DECK_FRONT_Y, COLOURS.wood);
  const boardCm = LANE_WIDTH_CM / BOARDS;
  for (let board = 1; board < BOARDS; board += 2) {
    across(board * boardCm - EDGE_CM, (board + 1) * boardCm - EDGE_CM, DECK_FRONT_Y, COLOURS.grain);
  }
}

/** A spot on the boards: so many steps right of the pocket, and this share of the way to the bowler. */
function onBoards({ nearY }: Camera, steps: number, share: number): Spot {
  const x = Math.max(4 - EDGE_CM, Math.min(EDGE_CM - 4, POCKET.x + steps * DRAWN_STEP_CM));
  return { x, y: DECK_FRONT_Y + share * (nearY - DECK_FRONT_Y) };
}

function drawArrow(pen: Pen, camera: Camera, spot: Spot, colour: string): void {
  const { x, y, scale } = camera.at(spot);
  pen.fillStyle = colour;
  pen.beginPath();
  pen.moveTo(x, y - 3.5 * scale);
  pen.lineTo(x + 3.6 * scale, y + 3.5 * scale);
  pen.lineTo(x - 3.6 * scale, y + 3.5 * scale);
  pen.fill();
}

/**
 * The evidence of the oil. There is an arrow for each button and a green stripe for the pocket; each track runs
 * from its arrow to where the ball arrived, and the latest reaches furthest.
 */
export function drawTracks(pen: Pen, camera: Camera, tracks: readonly Track[], stepsCm: StepsCm): void {
  const near = { x: POCKET.x - POCKET_WIDTH_CM / 2, y: camera.nearY };
  drawStretch(pen, camera, near, { x: near.x + POCKET_WIDTH_CM, y: DECK_FRONT_Y }, COLOURS.pocket);
  for (const aim of AIMS) drawArrow(pen, camera, onBoards(camera, aim, 0.91), COLOURS.inlay);
  for (const [index, { style, aim, missCm }] of tracks.entries()) {
    const age = tracks.length - 1 - index;
    const from = camera.at(onBoards(camera, aim, 0.9));
    const to = camera.at(onBoards(camera, missCm / stepsCm.rack, 0.22 + 0.24 * age));
    const radius = to.scale * (age === 0 ? 5.2 : 3.2);
    pen.strokeStyle = BALL_COLOURS[style];
    pen.lineWidth = to.scale * (age === 0 ? 2 : 0.9);
    pen.beginPath();
    pen.moveTo(from.x, from.y);
    pen.quadraticCurveTo(from.x, (from.y + to.y) / 2, to.x, to.y);
    pen.stroke();
    if (age === 0) drawArrow(pen, camera, onBoards(camera, aim, 0.91), BALL_COLOURS[style]);
    disc(pen, to.x, to.y, radius + 0.9 * to.scale, COLOURS.ink);
    disc(pen, to.x, to.y, radius, BALL_COLOURS[style]);
  }
}

/** The pins that wait for a ball. In front of a leave, five dots show where the buttons aim. */
export function drawRack(pen: Pen, camera: Camera, rack: Rack, stepsCm: StepsCm): void {
  for (const spot of SPOTS.toReversed()) {
    const point = camera.at(spot);
    if (stands(rack, spot.pin)) drawPin(pen, camera, spot);
    else disc(pen, point.x, point.y, 1.4 * point.scale, COLOURS.spot);
  }
  if (rack === FULL_RACK || rack === 0) return;
  const target = targetOf(rack);
  for (const aim of AIMS) {
    const spot = { x: target.x + aim * stepsCm.leave, y: target.y - 11 };
    const { x, y, scale } = camera.at(spot);
    disc(pen, x, y, (aim === 0 ? 2.8 : 2) * scale, aim === 0 ? COLOURS.pocket : COLOURS.gold);
  }
}

/** Round all that stands on a resting lane or is marked on it. */
export function laneBox({ box, at }: Camera): Box {
  const [left, right] = [at({ x: -REACH_CM, y: 0 }).x, at({ x: REACH_CM, y: 0 }).x];
  return { ...box, x: left, width: right - left };
}

/** Keeps what `draw` draws inside the camera's box. */
export function within(pen: Pen, { box }: Camera, draw: () => void): void {
  pen.save();
  pen.beginPath();
  pen.rect(box.x, box.y, box.width, box.height);
  pen.clip();
  draw();
  pen.restore();
}
