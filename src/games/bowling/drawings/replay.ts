import type { ReplayFrame } from '../../../pictures/drawing.js';
import { boundingBox, type Box, overlaps, type Pen, intersection } from '../../../pictures/pen.js';
import type { Spot } from '../pins.js';
import type { Camera } from './camera.js';
import { CHEER_BEATS, cheerBox, drawCheer } from './cheer.js';
import { MOMENTS, type Pose, posesOf } from './flight.js';
import { laneBox, drawFloor, drawTracks, within } from './lane.js';
import { BALL_COLOURS, ballBox, drawBall, drawPin, pinBox } from './props.js';
import type { AlleyScene, BowlerPanel, Flight } from './scenes.js';
import { drawRestingLane, drawScores, type Tile, tilesFor } from './tiles.js';

const DURATIONS_MS = { ready: 160, moving: 80, settled: 600, burst: 110, cheer: 750 };
const ROLL_RADIANS = -1.3;

/** One bowler's part in a replay. Whoever did not throw has no flight and no poses. */
interface Part {
  tile: Tile;
  bowler: BowlerPanel;
  flight: Flight | null;
  poses: Pose[];
}

/** Which part of the picture is drawn, at which moment, and at which beat of the celebration if any. */
interface Instant {
  area?: Box;
  moment: number;
  beat?: number;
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

function drawPart(
  pen: Pen,
  { tile, bowler, flight, poses }: Part,
  scene: AlleyScene,
  instant: Instant,
): void {
  const { camera } = tile;
  if (isSeen(instant, tile.heading) || isSeen(instant, tile.strip))
    drawScores(pen, tile, bowler, scene.frame);
  if (!isSeen(instant, camera.box)) return;
  const pose = poses[instant.moment];
  if (!flight || !pose) return drawRestingLane(pen, camera, bowler, scene);
  within(pen, camera, () => {
    drawFloor(pen, camera);
    drawTracks(pen, camera, [], scene.stepsCm);
    drawPose(pen, camera, pose, flight, instant);
    if (instant.beat !== undefined && flight.cheer) drawCheer(pen, camera, flight.cheer, instant.beat);
  });
}

/** Round everything that has moved since the moment before, so that the rest need not be drawn again. */
function movedBoxes({ tile: { camera }, poses }: Part, moment: number): Box[] {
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
 * The balls of one step, played together. `flights` go by the scene's bowlers. Only the lanes are drawn,
 * unless the replay `coversAll` of a still that shows something else.
 */
export function* replayOf(
  scene: AlleyScene,
  flights: readonly (Flight | null)[],
  coversAll: boolean,
): Generator<ReplayFrame> {
  const parts = tilesFor(scene.bowlers.length).flatMap((tile, index): Part[] => {
    const [bowler, flight] = [scene.bowlers[index], flights[index] ?? null];
    return bowler ? [{ tile, bowler, flight, poses: flight ? posesOf(flight, tile.camera.nearY) : [] }] : [];
  });
  const replayFrame = (durationMs: number, instant: Instant): ReplayFrame => ({
    durationMs,
    area: instant.area,
    draw(pen, area) {
      for (const part of parts) drawPart(pen, part, scene, { ...instant, area });
    },
  });
  const areaOf = (boxesOf: (part: Part) => Box[]): Box => {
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
  for (let beat = 0; hasCheer && beat < CHEER_BEATS; beat += 1) {
    const area = areaOf(({ tile, flight }) => (flight?.cheer ? [cheerBox(tile.camera)] : []));
    yield replayFrame(DURATIONS_MS[beat === 0 ? 'burst' : 'cheer'], { moment: last, area, beat });
  }
}
