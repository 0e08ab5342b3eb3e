// Draws one lane in perspective: its floor, pins, balls and the marks of earlier throws.

import { type Box, block, boundingBox, COLOURS, disc, type Pen } from '../../../pictures/pen.js';
import { BALL_RADIUS_CM, LANE_WIDTH_CM, PIT_Y } from '../deck.js';
import { FULL_RACK, type Rack, type Spot, SPOTS, stands } from '../pins.js';
import { AIMS, LEAVE_STEP_CM, POCKET, RACK_STEP_CM, type Style, type Throw, targetOf } from '../throws.js';

/** How far behind the head pin things would look half their size. */
const DISTANCE_CM = 520;
/** The view is from above and in front, which shortens the lane. */
const FORESHORTENING = 0.46;
/** The smallest area that the camera shows, and the room above the foot of the head pin. */
const FIELD_CM = { width: 142, height: 122, above: 64 };

/** A point in the picture. `scale` is the pixels per centimetre at its distance. */
export interface Point {
  x: number;
  y: number;
  scale: number;
}

/** A view down the lane. `at` turns a spot on the lane into a point in the picture. */
export interface Camera {
  box: Box;
  /** The `y` of the lane at the bottom edge of the box. */
  nearY: number;
  at: (spot: Spot) => Point;
}

export function cameraFor(box: Box): Camera {
  const headScale = Math.min(box.width / FIELD_CM.width, box.height / FIELD_CM.height);
  const headY = box.y + FIELD_CM.above * headScale;
  const seenCm = (box.y + box.height - headY) / headScale / FORESHORTENING;
  return {
    box,
    nearY: -seenCm / (1 + seenCm / DISTANCE_CM),
    at({ x, y }) {
      const scale = headScale / (1 + y / DISTANCE_CM);
      return { x: box.x + box.width / 2 + x * scale, y: headY - FORESHORTENING * y * scale, scale };
    },
  };
}

/** Each ball has the colour of its buttons. */
export const BALL_COLOURS: Record<Style, string> = {
  power: COLOURS.power,
  straight: COLOURS.straight,
  hook: COLOURS.ball,
};

/** Pins further back are darker. That sets them off from those in front, and is cheaper than an outline. */
const PIN_TONES = [COLOURS.ink, COLOURS.pearl, COLOURS.shade];
const TONE_CM = 24;
/** The Bézier curves of a pin's outline, with its foot at the origin. */
const PIN = [
  [-5, -4, -6.2, -7, -6.2, -11],
  [-6.2, -16, -2.3, -19, -2.3, -23],
  [-2.3, -25, -3.4, -26, -3.4, -28],
  [-3.4, -32.4, 3.4, -32.4, 3.4, -28],
  [3.4, -26, 2.3, -25, 2.3, -23],
  [2.3, -19, 6.2, -16, 6.2, -11],
  [6.2, -7, 5, -4, 3, 0],
] as const;
/** A falling pin rotates about this height. */
const BELLY_CM = 11;

/**
 * For a pin's bounding box: the radius around its belly, the distance to its head, and the radius around
 * that.
 */
const PIN_BOUNDS_CM = { belly: 12.5, neck: 17, head: 5.5 };

function square(x: number, y: number, radius: number): Box {
  return { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
}

function bellyOf(camera: Camera, spot: Spot, tiltRadians: number): Point {
  const { x, y, scale } = camera.at(spot);
  return { x, y: y - (tiltRadians === 0 ? BELLY_CM : BELLY_CM / 2) * scale, scale };
}

export function pinBox(camera: Camera, spot: Spot, tiltRadians: number): Box {
  const { x, y, scale } = bellyOf(camera, spot, tiltRadians);
  const { belly, neck, head } = PIN_BOUNDS_CM;
  const [dx, dy] = [Math.sin(tiltRadians) * neck * scale, -Math.cos(tiltRadians) * neck * scale];
  return boundingBox([square(x, y, belly * scale), square(x + dx, y + dy, head * scale)]);
}

export function drawPin(pen: Pen, camera: Camera, spot: Spot, tiltRadians = 0): void {
  const { x, y, scale } = bellyOf(camera, spot, tiltRadians);
  pen.save();
  pen.translate(x, y);
  pen.rotate(tiltRadians);
  pen.scale(scale, scale);
  pen.translate(0, BELLY_CM);
  pen.beginPath();
  pen.moveTo(-3, 0);
  for (const [a, b, c, d, e, f] of PIN) pen.bezierCurveTo(a, b, c, d, e, f);
  pen.fillStyle = PIN_TONES[Math.floor(Math.max(0, spot.y) / TONE_CM)] ?? COLOURS.dusk;
  pen.fill();
  pen.fillStyle = COLOURS.red;
  pen.fillRect(-2.4, -24.4, 4.8, 3.6);
  pen.restore();
}

/**
 * How high a ball's centre is drawn over its spot, in radii. It is below 1 because the view is from above.
 */
const BALL_RISE = 0.8;

/** The box around a ball, with room for the end of its trail. */
export function ballBox({ x, y, scale }: Point): Box {
  const radius = BALL_RADIUS_CM * scale;
  return square(x, y - BALL_RISE * radius, radius * 1.1);
}

/** `turn` moves the finger holes, so that the ball is seen to roll. */
export function drawBall(pen: Pen, { x, y, scale }: Point, style: Style, turn = 0): void {
  const radius = BALL_RADIUS_CM * scale;
  const middle = y - BALL_RISE * radius;
  disc(pen, x, middle, radius, BALL_COLOURS[style]);
  for (const [angle, distance] of [
    [0, 0.55],
    [0.75, 0.55],
    [0.4, 0.1],
  ] as const) {
    const [dx, dy] = [Math.cos(turn + angle), Math.sin(turn + angle)];
    disc(pen, x + dx * distance * radius, middle + dy * distance * radius, radius * 0.13, COLOURS.ink);
  }
}

export const EDGE_CM = LANE_WIDTH_CM / 2;
export const GUTTER_CM = 17;
const DECK_FRONT_Y = -14;
const BOARDS = 9;
/** A miss of a few centimetres would not show, so one step of aim is drawn this wide. */
const DRAWN_STEP_CM = 19;
const POCKET_WIDTH_CM = 12;
/** How far to either side of the head pin anything is drawn, such as a near mark or a gutter ball. */
const REACH_CM = 70;

function fillLaneRect(pen: Pen, camera: Camera, near: Spot, far: Spot, colour: string): void {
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
    fillLaneRect(pen, camera, { x: fromCm, y: camera.nearY }, { x: toCm, y: farY }, colour);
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
  fillLaneRect(pen, camera, { x: -EDGE_CM, y: DECK_FRONT_Y - 2 }, { x: EDGE_CM, y: PIT_Y }, COLOURS.deck);
  across(-EDGE_CM, EDGE_CM, DECK_FRONT_Y, COLOURS.wood);
  const boardCm = LANE_WIDTH_CM / BOARDS;
  for (let board = 1; board < BOARDS; board += 2) {
    across(board * boardCm - EDGE_CM, (board + 1) * boardCm - EDGE_CM, DECK_FRONT_Y, COLOURS.grain);
  }
}

/**
 * The spot that is `steps` of aim right of the pocket, and `share` of the way from the pins to the bowler.
 */
export function onBoards({ nearY }: Camera, steps: number, share: number): Spot {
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

/** A ball at a full rack: its button, and how far to the right of the pocket it arrived. */
export interface Track extends Throw {
  missCm: number;
}

/**
 * Draws what players read the oil from: an arrow for each aim, a green stripe for the pocket, and a track for
 * each recent ball from its arrow to where it arrived. The latest track is the longest.
 */
export function drawTracks(pen: Pen, camera: Camera, tracks: readonly Track[]): void {
  const near = { x: POCKET.x - POCKET_WIDTH_CM / 2, y: camera.nearY };
  fillLaneRect(pen, camera, near, { x: near.x + POCKET_WIDTH_CM, y: DECK_FRONT_Y }, COLOURS.pocket);
  for (const aim of AIMS) drawArrow(pen, camera, onBoards(camera, aim, 0.91), COLOURS.inlay);
  for (const [index, { style, aim, missCm }] of tracks.entries()) {
    const age = tracks.length - 1 - index;
    const from = camera.at(onBoards(camera, aim, 0.9));
    const to = camera.at(onBoards(camera, missCm / RACK_STEP_CM, 0.22 + 0.24 * age));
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

/** Draws the standing pins. In front of a leave, five dots show where the buttons aim. */
export function drawRack(pen: Pen, camera: Camera, rack: Rack): void {
  for (const spot of SPOTS.toReversed()) {
    const point = camera.at(spot);
    if (stands(rack, spot.pin)) drawPin(pen, camera, spot);
    else disc(pen, point.x, point.y, 1.4 * point.scale, COLOURS.spot);
  }
  if (rack === FULL_RACK || rack === 0) return;
  const target = targetOf(rack);
  for (const aim of AIMS) {
    const spot = { x: target.x + aim * LEAVE_STEP_CM, y: target.y - 11 };
    const { x, y, scale } = camera.at(spot);
    disc(pen, x, y, (aim === 0 ? 2.8 : 2) * scale, aim === 0 ? COLOURS.pocket : COLOURS.gold);
  }
}

/** The box around everything that stands on the lane or is marked on it. */
export function laneBox({ box, at }: Camera): Box {
  const [left, right] = [at({ x: -REACH_CM, y: 0 }).x, at({ x: REACH_CM, y: 0 }).x];
  return { ...box, x: left, width: right - left };
}

/** Keeps what `draw` draws inside the camera's box. */
export function clipToCamera(pen: Pen, { box }: Camera, draw: () => void): void {
  pen.save();
  pen.beginPath();
  pen.rect(box.x, box.y, box.width, box.height);
  pen.clip();
  draw();
  pen.restore();
}
