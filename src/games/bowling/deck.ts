import type { Random } from '../random.js';
import { type Rack, rackOf, type Spot, SPOTS, stands } from './pins.js';

// The pin deck, simulated in two dimensions: the ball and the pins are discs that slide and collide. Lengths
// are centimetres and times are seconds. Sizes are those of a real lane, and the rest is tuned until the
// leaves resemble real ones (scripts/balance.ts).

export const LANE_WIDTH_CM = 105.4;
export const BALL_RADIUS_CM = 10.85;
export const START_Y = -20;
export const PIT_Y = 100;
/** The kickbacks are the side walls of the pin deck, which pins bounce off. */
const KICKBACK_X = 76.5;

const PIN = { radius: 6.05, kg: 1.55, fallsAtSpeed: 25, friction: 150 };
const SPEED_NOISE = 50;

const STEP_SECONDS = 0.002;
const MAX_STEPS = 400;

/** How a ball and the pins collide. Each `…Noise` is the largest random change to that quantity. */
export interface Physics {
  kg: number;
  speed: number;
  /** Centimetres to the right for each one forward. */
  slope: number;
  slopeNoise: number;
  /** Spin keeps pulling a ball to the left once it is among the pins. */
  pull: number;
  /** The largest random turn of a collision, in radians, since a tumbling pin is not round. */
  twistNoise: { ballOnPin: number; pinOnPin: number };
  placingNoise: number;
  bounce: { ballOnPin: number; pinOnPin: number; kickback: number };
  /** A pin that lies down reaches further than its radius. */
  fallenReach: number;
}

export interface Delivery {
  /** A point that the ball would pass through if it met no pin. */
  through: Spot;
  physics: Physics;
  /** From 0, where the same ball always fells the same pins, to 1 for a real deck. */
  noise: number;
}

export interface Disc extends Spot {
  /** The pin's number, or 0 for the ball. */
  pin: number;
  vx: number;
  vy: number;
  kg: number;
  isDown: boolean;
}

/** Called before each step of the simulation. The discs are changed in place, so copy what you keep. */
export type Observer = (ball: Readonly<Disc>, pins: readonly Readonly<Disc>[], step: number) => void;

function isHitting(a: Disc, b: Disc, reach: number): boolean {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  return dx * dx + dy * dy < reach * reach && (a.vx - b.vx) * dx + (a.vy - b.vy) * dy > 0;
}

function collide(a: Disc, b: Disc, bounce: number, twistRadians: number): void {
  const angle = Math.atan2(b.y - a.y, b.x - a.x) + twistRadians;
  const nx = Math.cos(angle);
  const ny = Math.sin(angle);
  const closing = Math.max(0, (a.vx - b.vx) * nx + (a.vy - b.vy) * ny);
  const impulse = ((1 + bounce) * closing) / (1 / a.kg + 1 / b.kg);
  a.vx -= (impulse * nx) / a.kg;
  a.vy -= (impulse * ny) / a.kg;
  b.vx += (impulse * nx) / b.kg;
  b.vy += (impulse * ny) / b.kg;
}

function advance(disc: Disc): void {
  disc.x += disc.vx * STEP_SECONDS;
  disc.y += disc.vy * STEP_SECONDS;
}

function isSliding(pin: Disc): boolean {
  return (pin.vx !== 0 || pin.vy !== 0) && pin.y < PIT_Y;
}

function slide(pin: Disc, { bounce }: Physics): void {
  const speed = Math.sqrt(pin.vx * pin.vx + pin.vy * pin.vy);
  if (speed > PIN.fallsAtSpeed) pin.isDown = true;
  const kept = Math.max(0, 1 - (PIN.friction * STEP_SECONDS) / speed);
  pin.vx *= kept;
  pin.vy *= kept;
  advance(pin);
  if (Math.abs(pin.x) > KICKBACK_X - PIN.radius && pin.x * pin.vx > 0) pin.vx *= -bounce.kickback;
}

function hitOthers(
  pin: Disc,
  pins: readonly Disc[],
  physics: Physics,
  jitter: (most: number) => number,
): void {
  const { x, y } = pin;
  const longestReach = PIN.radius + physics.fallenReach;
  for (const other of pins) {
    // Most pairs are far apart, and this loop is most of the cost of a ball.
    if (Math.abs(other.x - x) > longestReach || Math.abs(other.y - y) > longestReach) continue;
    const reach = pin.isDown && !other.isDown ? longestReach : 2 * PIN.radius;
    if (other.y < PIT_Y && isHitting(pin, other, reach)) {
      collide(pin, other, physics.bounce.pinOnPin, jitter(physics.twistNoise.pinOnPin));
    }
  }
}

export function isGutter(x: number): boolean {
  return Math.abs(x) > LANE_WIDTH_CM / 2;
}

/** Simulates one ball, and returns the pins that still stand. `watch` has no effect on the result. */
export function knockDown(rack: Rack, delivery: Delivery, random: Random, watch?: Observer): Rack {
  const { through, physics, noise } = delivery;
  if (isGutter(through.x)) return rack;
  const jitter = (most: number): number => noise * most * (2 * random() - 1);
  const slope = physics.slope + jitter(physics.slopeNoise);
  const vy = physics.speed + jitter(SPEED_NOISE);
  const startX = through.x + slope * (START_Y - through.y);
  const ball: Disc = { pin: 0, x: startX, y: START_Y, vx: slope * vy, vy, kg: physics.kg, isDown: false };
  const pins = SPOTS.filter(({ pin }) => stands(rack, pin)).map(({ pin, x, y }): Disc => {
    const [dx, dy] = [jitter(physics.placingNoise), jitter(physics.placingNoise)];
    return { pin, x: x + dx, y: y + dy, vx: 0, vy: 0, kg: PIN.kg, isDown: false };
  });

  const isDecided = (): boolean => !watch && pins.every(({ isDown }) => isDown);
  const isSettled = (): boolean => ball.y > PIT_Y && !pins.some(isSliding);
  let pull = 0;
  for (let step = 0; step < MAX_STEPS && !isDecided() && !isSettled(); step += 1) {
    watch?.(ball, pins, step);
    ball.vx -= pull * STEP_SECONDS;
    advance(ball);
    for (const pin of pins) {
      if (isHitting(ball, pin, BALL_RADIUS_CM + PIN.radius)) {
        collide(ball, pin, physics.bounce.ballOnPin, jitter(physics.twistNoise.ballOnPin));
        pull = physics.pull;
      }
      if (!isSliding(pin)) continue;
      slide(pin, physics);
      hitOthers(pin, pins, physics, jitter);
    }
  }
  return rackOf(pins.filter(({ isDown }) => !isDown).map(({ pin }) => pin));
}
