// The animation of the latest balls: up the lane, through the pins, and a cheer for a strike or spare.

import type { ReplayFrame } from '../../../pictures/drawing.js';
import { type Box, boundingBox, COLOURS, intersection, overlaps, type Pen } from '../../../pictures/pen.js';
import { seeded } from '../../seeded.js';
import { type Delivery, type Disc, isGutter, knockDown, PIT_Y, START_Y } from '../deck.js';
import { type Rack, type Spot, SPOTS, stands } from '../pins.js';
import type { Style } from '../throws.js';
import {
  type AlleyScene,
  type BowlerPanel,
  drawBanner,
  drawRestingLane,
  drawScores,
  type Tile,
  tilesFor,
} from './alley.js';
import {
  BALL_COLOURS,
  ballBox,
  type Camera,
  clipToCamera,
  drawBall,
  drawFloor,
  drawPin,
  drawTracks,
  EDGE_CM,
  GUTTER_CM,
  laneBox,
  pinBox,
} from './lane.js';

/** A ball as it was bowled. */
export interface Flight {
  rack: Rack;
  style: Style;
  delivery: Delivery;
  seed: number;
  /** The words of the cheer, if the ball felled every pin. */
  cheer: string | null;
}

/** A replay is a series of moments. This many show the ball on its way up the lane. */
const APPROACH_MOMENTS = 4;
/** The steps of the pin simulation that the next moments show. */
const DECK_STEPS = [0, 13, 27, 43, 63, 88, 125];
/** The last moment shows the pins at rest. */
const MOMENTS = APPROACH_MOMENTS + DECK_STEPS.length + 1;

/** How far a ball swings out to the right on its way. */
const SWING_CM: Record<Style, number> = { power: 15, hook: 24, straight: 0 };
const GUTTER_CM_A_STEP = 1.5;
const TUMBLE_RADIANS_A_CM = 0.045;

export interface PinPose extends Spot {
  pin: number;
  tiltRadians: number;
}

/** Where the ball and the pins are at one moment. What has dropped into the pit is left out. */
export interface Pose {
  ball: Spot | null;
  /** The ball's path so far, up to the pin deck. */
  trail: Spot[];
  pins: PinPose[];
}

function tiltOf({ pin, x, y, isDown }: Readonly<Disc>): number {
  const home = SPOTS[pin - 1];
  if (!isDown || !home) return 0;
  const travelledCm = Math.hypot(x - home.x, y - home.y);
  return (x < home.x ? -1 : 1) * (0.7 + travelledCm * TUMBLE_RADIANS_A_CM);
}

/** Fallen pins come to rest at differing angles, so that they do not line up. */
function atRest(pose: PinPose): PinPose {
  return { ...pose, tiltRadians: Math.sign(pose.tiltRadians) * (1.3 + (pose.pin % 4) / 6) };
}

function posesAt(pins: readonly Readonly<Disc>[]): PinPose[] {
  return pins.map((disc) => ({ pin: disc.pin, x: disc.x, y: disc.y, tiltRadians: tiltOf(disc) }));
}

/** Reruns the simulation that decided the ball, from the same seed. It may settle before the last step. */
function deckPoses({ rack, delivery, seed }: Flight): Omit<Pose, 'trail'>[] {
  const poses: Omit<Pose, 'trail'>[] = [];
  let discs: readonly Readonly<Disc>[] = [];
  knockDown(rack, delivery, seeded(seed), ({ x, y }, pins, step) => {
    discs = pins;
    if (DECK_STEPS.includes(step)) poses.push({ ball: { x, y }, pins: posesAt(pins) });
  });
  const settled = { ball: null, pins: posesAt(discs).map(atRest) };
  return [...DECK_STEPS.map((_, index) => poses[index] ?? settled), settled];
}

function gutterPoses({ rack, delivery }: Flight): Omit<Pose, 'trail'>[] {
  const x = Math.sign(delivery.through.x) * (EDGE_CM + GUTTER_CM / 2);
  const pins = SPOTS.filter(({ pin }) => stands(rack, pin)).map((spot) => ({ ...spot, tiltRadians: 0 }));
  const rolling = DECK_STEPS.map((step) => ({ ball: { x, y: START_Y + step * GUTTER_CM_A_STEP }, pins }));
  return [...rolling, { ball: null, pins }];
}

/** The simulation starts at the pin deck, so the path up the lane is a made-up curve that ends there. */
function approach({ style, delivery }: Flight, entry: Spot, nearY: number): (share: number) => Spot {
  const edgeCm = EDGE_CM - 4;
  return (share) => {
    const y = nearY + share * (START_Y - nearY);
    const swung = entry.x * (0.6 + 0.4 * share) + SWING_CM[style] * Math.sin(Math.PI * (0.15 + 0.85 * share));
    const limitCm = isGutter(delivery.through.x)
      ? EDGE_CM + GUTTER_CM / 2
      : Math.max(edgeCm, Math.abs(entry.x));
    return { x: Math.max(-limitCm, Math.min(limitCm, swung)), y };
  };
}

export function posesOf(flight: Flight, nearY: number): Pose[] {
  const onDeck = isGutter(flight.delivery.through.x) ? gutterPoses(flight) : deckPoses(flight);
  const [first] = onDeck;
  if (!first?.ball) throw new RangeError('The deck was not simulated');
  const way = approach(flight, first.ball, nearY);
  const trailTo = (moment: number): Spot[] =>
    Array.from({ length: 3 * moment + 1 }, (_, point) => way(point / (3 * APPROACH_MOMENTS)));
  const onBoards = Array.from({ length: APPROACH_MOMENTS }, (_, moment) => ({
    ball: way(moment / APPROACH_MOMENTS),
    trail: trailTo(moment),
    pins: first.pins,
  }));
  const trail = trailTo(APPROACH_MOMENTS);
  return [
    ...onBoards,
    ...onDeck.map(({ ball, pins }) => ({
      ball: ball && ball.y < PIT_Y ? ball : null,
      trail,
      pins: pins.filter(({ y }) => y < PIT_Y),
    })),
  ];
}

const CHEER_FRAMES = 2;
const CONFETTI = { count: 26, colours: [COLOURS.gold, COLOURS.mint, COLOURS.red, COLOURS.ink, COLOURS.ball] };
/** The box of a cheer: half its width, half its height, and the distance of its middle from the top. */
const CHEER_CM = { across: 68, up: 27, middle: 32 };

function cheerBox({ box, at }: Camera): Box {
  const { scale } = at({ x: 0, y: 0 });
  const [across, up] = [CHEER_CM.across * scale, CHEER_CM.up * scale];
  return {
    x: box.x + box.width / 2 - across,
    y: box.y + CHEER_CM.middle * scale - up,
    width: 2 * across,
    height: 2 * up,
  };
}

/** A banner that pops out of confetti. */
function drawCheer(pen: Pen, camera: Camera, words: string, cheerFrame: number): void {
  const { x, y, width, height } = cheerBox(camera);
  const side = Math.round(height / 16);
  const spread = cheerFrame === 0 ? 0.28 : 0.43;
  for (let piece = 0; piece < CONFETTI.count; piece += 1) {
    // Steps of the golden angle spread the pieces evenly, without random numbers.
    const [angle, far] = [piece * 2.4, spread * (0.8 + (piece % 3) / 8)];
    const [across, down] = [0.49 + far * Math.cos(angle), 0.47 + far * Math.sin(angle)];
    pen.fillStyle = CONFETTI.colours[piece % CONFETTI.colours.length] ?? COLOURS.gold;
    pen.fillRect(Math.round(x + width * across), Math.round(y + height * down), side, side);
  }
  const size = Math.max(20, Math.round(height * (cheerFrame === 0 ? 0.2 : 0.3)));
  drawBanner(pen, camera, words, { y: y + height / 2, size, colour: COLOURS.gold });
}

const DURATIONS_MS = { ready: 160, moving: 80, settled: 600, burst: 110, cheer: 750 };
const ROLL_RADIANS = -1.3;

/** One bowler's part in a replay. Whoever did not throw has no flight and no poses. */
interface BowlerReplay {
  tile: Tile;
  bowler: BowlerPanel;
  flight: Flight | null;
  poses: Pose[];
}

/** What one frame of the replay shows: its area, the moment, and the frame of the cheer if there is one. */
interface Instant {
  area?: Box;
  moment: number;
  cheerFrame?: number;
}

function isSeen({ area }: Instant, box: Box): boolean {
  return !area || overlaps(area, box);
}

function drawPose(
  pen: Pen,
  camera: Camera,
  { ball, trail, pins }: Pose,
  { style }: Flight,
  instant: Instant,
): void {
  pen.strokeStyle = BALL_COLOURS[style];
  pen.lineWidth = 2.4 * camera.at({ x: 0, y: 0 }).scale;
  pen.beginPath();
  for (const { x, y } of trail.map(camera.at)) pen.lineTo(x, y);
  pen.stroke();
  const seen = pins
    .filter((pin) => isSeen(instant, pinBox(camera, pin, pin.tiltRadians)))
    .sort((a, b) => b.y - a.y);
  const isBehindBall = (pin: Spot): boolean => !ball || pin.y > ball.y;
  for (const pin of seen.filter(isBehindBall)) drawPin(pen, camera, pin, pin.tiltRadians);
  if (ball) drawBall(pen, camera.at(ball), style, ROLL_RADIANS * instant.moment);
  for (const pin of seen.filter((each) => !isBehindBall(each))) drawPin(pen, camera, pin, pin.tiltRadians);
}

function drawBowler(
  pen: Pen,
  { tile, bowler, flight, poses }: BowlerReplay,
  scene: AlleyScene,
  instant: Instant,
): void {
  const { camera } = tile;
  if (isSeen(instant, tile.heading) || isSeen(instant, tile.strip))
    drawScores(pen, tile, bowler, scene.frame);
  if (!isSeen(instant, camera.box)) return;
  const pose = poses[instant.moment];
  if (!flight || !pose) return drawRestingLane(pen, camera, bowler);
  clipToCamera(pen, camera, () => {
    drawFloor(pen, camera);
    drawTracks(pen, camera, []);
    drawPose(pen, camera, pose, flight, instant);
    if (instant.cheerFrame !== undefined && flight.cheer)
      drawCheer(pen, camera, flight.cheer, instant.cheerFrame);
  });
}

/** The boxes around whatever has moved since the previous moment. Only they have to be redrawn. */
function movedBoxes({ tile: { camera }, poses }: BowlerReplay, moment: number): Box[] {
  const [from, to] = [poses[moment - 1], poses[moment]];
  if (!from || !to) return [];
  const onlyIn = ({ ball, pins }: Pose, other: Pose): Box[] => [
    ...(ball ? [ballBox(camera.at(ball))] : []),
    ...pins
      .filter(
        (pin) => !other.pins.some(({ x, tiltRadians }) => x === pin.x && tiltRadians === pin.tiltRadians),
      )
      .map((pin) => pinBox(camera, pin, pin.tiltRadians)),
  ];
  return [...onlyIn(from, to), ...onlyIn(to, from)];
}

/**
 * Plays the latest balls of all bowlers together. `flights` is in the order of the scene's bowlers. Only the
 * lanes are redrawn, unless `coversAll` says that the still shows something else, such as the standings.
 */
export function* replayOf(
  scene: AlleyScene,
  flights: readonly (Flight | null)[],
  coversAll: boolean,
): Generator<ReplayFrame> {
  const parts = tilesFor(scene.bowlers.length).flatMap((tile, index): BowlerReplay[] => {
    const [bowler, flight] = [scene.bowlers[index], flights[index] ?? null];
    return bowler ? [{ tile, bowler, flight, poses: flight ? posesOf(flight, tile.camera.nearY) : [] }] : [];
  });
  const replayFrame = (durationMs: number, instant: Instant): ReplayFrame => ({
    durationMs,
    area: instant.area,
    draw(pen, area) {
      for (const part of parts) drawBowler(pen, part, scene, { ...instant, area });
    },
  });
  const areaOf = (boxesOf: (part: BowlerReplay) => Box[]): Box => {
    const boxes = parts.flatMap((part) =>
      boxesOf(part).flatMap((box) => intersection(box, part.tile.camera.box) ?? []),
    );
    return boundingBox(boxes.length > 0 ? boxes : [{ x: 0, y: 0, width: 1, height: 1 }]);
  };

  const lanes = areaOf(({ tile, flight }) => (flight ? [laneBox(tile.camera)] : []));
  yield replayFrame(DURATIONS_MS.ready, { moment: 0, area: coversAll ? undefined : lanes });
  const hasCheer = flights.some((flight) => flight?.cheer);
  const last = MOMENTS - 1;
  for (let moment = 1; moment <= last; moment += 1) {
    const area = areaOf((part) => movedBoxes(part, moment));
    yield replayFrame(DURATIONS_MS[moment === last && !hasCheer ? 'settled' : 'moving'], { moment, area });
  }
  for (let cheerFrame = 0; hasCheer && cheerFrame < CHEER_FRAMES; cheerFrame += 1) {
    const area = areaOf(({ tile, flight }) => (flight?.cheer ? [cheerBox(tile.camera)] : []));
    yield replayFrame(DURATIONS_MS[cheerFrame === 0 ? 'burst' : 'cheer'], { moment: last, area, cheerFrame });
  }
}
