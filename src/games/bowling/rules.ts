// How a game is played: who is due, and what a ball does to the pins and the oil. A roll-off is a
// tournament's tie-break: one ball each at a full rack, repeated by those who are still tied.

import type { Choice, Seat, Table } from '../game.js';
import { below, normal, type Random } from '../random.js';
import { seeded } from '../seeded.js';
import { type Delivery, isGutter, knockDown } from './deck.js';
import { pinsGiven } from './handicap.js';
import { drawLane, freshPushCm } from './lane.js';
import { countOf, FULL_RACK, type Rack } from './pins.js';
import type { Turn } from './scoring.js';
import {
  type BowledBall,
  type Bowler,
  type BowlingMove,
  type BowlingOptions,
  type BowlingState,
  bowlerAt,
  progressAt,
  type Shot,
} from './state.js';
import {
  BALLS,
  computerMissCm,
  dryingCm,
  lineOf,
  moveOf,
  type Style,
  THROWS,
  targetOf,
  throwsWith,
  topRowAt,
} from './throws.js';

/**
 * Perfect computers would tie for ever. On this ball, ties go to the ball nearer the pocket, then the earlier
 * seat.
 */
const LAST_ROLL_OFF_BALL = 10;

/** Where a roll-off stands. */
export interface Cut {
  through: Seat[];
  /** Tied for the last places, and so still bowling. Empty once the roll-off is decided. */
  tied: Seat[];
  /** The ball that those seats are on, from 1. */
  ball: number;
}

/**
 * Recomputed from the first ball without those who withdrew, so that a place which they give up is filled.
 */
export function cutOf({ bowlers }: BowlingState, places: number): Cut {
  const through: Seat[] = [];
  let tied = [...bowlers.keys()].filter((seat) => !bowlers[seat]?.hasWithdrawn);
  for (let ball = 1; ; ball += 1) {
    const open = places - through.length;
    if (tied.length <= open) return { through: [...through, ...tied], tied: [], ball };
    if (tied.some((seat) => (bowlers[seat]?.leaves.length ?? 0) < ball)) return { through, tied, ball };

    const standing = (seat: Seat): number => countOf(bowlers[seat]?.leaves[ball - 1] ?? FULL_RACK);
    const missCm = (seat: Seat): number => Math.abs(bowlers[seat]?.shots[ball - 1]?.missCm ?? 0);
    const best = tied.toSorted((a, b) => standing(a) - standing(b) || missCm(a) - missCm(b)).slice(0, open);
    const cut = Math.max(...best.map(standing));
    through.push(...tied.filter((seat) => standing(seat) < cut));
    const stillIn = ball === LAST_ROLL_OFF_BALL ? best : tied;
    tied = stillIn.filter((seat) => standing(seat) === cut);
  }
}

function byTurn(a: Turn, b: Turn): number {
  return a.frame - b.frame || a.ball - b.ball;
}

/** The frame and ball that are being bowled and the seats that must bowl, or null if the game is over. */
export function dueNow(state: BowlingState): { turn: Turn; seats: Seat[] } | null {
  const { bowlers, rollOff } = state;
  const playing = rollOff
    ? cutOf(state, rollOff.places).tied
    : [...bowlers.keys()].filter((seat) => !bowlers[seat]?.hasWithdrawn);
  const waiting = playing.flatMap((seat) => {
    const { turn } = progressAt(state, seat);
    return turn ? [{ seat, turn }] : [];
  });
  const [turn] = waiting.map((each) => each.turn).sort(byTurn);
  if (!turn) return null;
  return { turn, seats: waiting.filter((each) => byTurn(each.turn, turn) === 0).map(({ seat }) => seat) };
}

/**
 * The styles that the top row of buttons throws on this ball: two if some people face a full rack and some a
 * leave. Those who withdrew during the ball still count, so that leaving cannot change the others' buttons.
 */
export function topRowStyles(state: BowlingState, due: Turn | undefined): Style[] {
  const racks = state.bowlers.flatMap(({ isComputer }, seat) => {
    const { turn, rack } = progressAt(state, seat);
    return !isComputer && turn && due && byTurn(turn, due) === 0 ? [rack] : [];
  });
  const styles = (racks.length > 0 ? racks : [FULL_RACK]).map(topRowAt);
  return [...new Set(styles)];
}

/** Everyone shares one set of buttons, which says Straight if anyone faces a leave. */
export function topRowOf(styles: readonly Style[]): Style {
  return styles.includes('straight') ? 'straight' : 'power';
}

export function styleOf(move: BowlingMove, rack: Rack): Style {
  if (move !== 'computer') return THROWS[move].style;
  return rack === FULL_RACK ? 'hook' : 'straight';
}

export interface ThrownBall extends BowledBall {
  seat: Seat;
  shot: Shot;
}

/** A seat's balls, leaving out any whose throw was not stored. */
export function thrownBy(state: BowlingState, seat: Seat): ThrownBall[] {
  const { shots } = bowlerAt(state, seat);
  return progressAt(state, seat)
    .balls.map((ball, index) => ({ seat, shot: shots[index], ...ball }))
    .filter((ball): ball is ThrownBall => Boolean(ball.shot));
}

/** The balls that everyone threw at the same turn. */
export interface BallGroup {
  turn: Turn;
  balls: ThrownBall[];
  /** How many began this frame. Drying is divided by it, so that eight bowlers dry a lane as fast as one. */
  bowlerCount: number;
  driedCm: number;
}

export function ballGroupsOf(state: BowlingState): BallGroup[] {
  const all = state.bowlers
    .flatMap((_, seat) => thrownBy(state, seat))
    .sort((a, b) => byTurn(a.turn, b.turn));
  const groups: Pick<BallGroup, 'turn' | 'balls'>[] = [];
  for (const ball of all) {
    const last = groups.at(-1);
    if (last && byTurn(last.turn, ball.turn) === 0) last.balls.push(ball);
    else groups.push({ turn: ball.turn, balls: [ball] });
  }
  return groups.map(({ turn, balls }) => {
    const bowlerCount = groups.find((group) => group.turn.frame === turn.frame)?.balls.length ?? 1;
    const totalCm = balls.reduce(
      (sum, { shot, rack }) => sum + dryingCm(styleOf(shot.move, rack), state.oil.pattern),
      0,
    );
    return { turn, balls, bowlerCount, driedCm: totalCm / bowlerCount };
  });
}

/** The oil's push in a frame, after these balls have dried the lane. */
export function pushAfter(state: BowlingState, groups: readonly BallGroup[], frame: number): number {
  return groups.reduce((pushCm, { driedCm }) => pushCm - driedCm, freshPushCm(state.oil, frame));
}

const SEEDS = 2 ** 31;

export function start(
  { seats, options, handicaps = [] }: Table<BowlingOptions>,
  random: Random,
): BowlingState {
  const { skill, pattern, daily, lane, rollOff } = options;
  const given = options.handicap && seats.length > 1 ? pinsGiven(handicaps) : null;
  return {
    ...(daily ?? { oil: lane ?? drawLane(random, pattern) }),
    skill,
    ...(pattern && { isPractice: true }),
    ...(rollOff && { rollOff }),
    bowlers: seats.map((kind, seat) => ({
      isComputer: kind === 'computer',
      hasWithdrawn: false,
      leaves: [],
      shots: [],
      flight: null,
      ...(given && { given: given[seat] ?? null }),
    })),
  };
}

export function moves(state: BowlingState, seat: Seat): BowlingMove[] {
  const due = dueNow(state);
  if (!due?.seats.includes(seat)) return [];
  if (bowlerAt(state, seat).isComputer) return ['computer'];
  return throwsWith(topRowOf(topRowStyles(state, due.turn))).map(moveOf);
}

/** The input to the pin simulation. With the ball's seed it decides the ball, and later replays it. */
export function deliveryOf(state: BowlingState, move: BowlingMove, rack: Rack, missCm: number): Delivery {
  const { x, y } = targetOf(rack);
  return {
    through: { x: x + missCm, y },
    physics: BALLS[styleOf(move, rack)].physics,
    noise: move === 'computer' ? 1 - state.skill : 1,
  };
}

function throwBall(
  state: BowlingState,
  button: BowlingMove,
  { rack, pushCm }: { rack: Rack; pushCm: number },
  random: Random,
): { move: BowlingMove; missCm: number } {
  if (button === 'computer') {
    const feltCm = styleOf(button, rack) === 'hook' ? pushCm : 0;
    return { move: button, missCm: computerMissCm(state.skill, feltCm, random) };
  }
  const { style, aim } = THROWS[button];
  const thrown = { style: style === 'hook' ? style : topRowAt(rack), aim };
  const { meanCm, scatterCm } = lineOf(thrown, rack, pushCm);
  return { move: moveOf(thrown), missCm: meanCm + scatterCm * normal(random) };
}

function afterBall(state: BowlingState, choice: Choice<BowlingMove>, pushCm: number, random: Random): Bowler {
  const bowler = bowlerAt(state, choice.seat);
  const { rack } = progressAt(state, choice.seat);
  const { move, missCm } = throwBall(state, choice.move, { rack, pushCm }, random);
  const seed = below(SEEDS, random);
  const delivery = deliveryOf(state, move, rack, missCm);
  const shot = {
    move,
    // `|| 0`, because JSON cannot hold -0.
    missCm: Math.round(missCm) || 0,
    isGutter: isGutter(delivery.through.x),
    ...(choice.isByClock && { isByClock: true as const }),
  };
  return {
    ...bowler,
    leaves: [...bowler.leaves, knockDown(rack, delivery, seeded(seed))],
    shots: [...bowler.shots, shot],
    flight: { missCm: missCm || 0, seed },
  };
}

export function play(
  state: BowlingState,
  choices: readonly Choice<BowlingMove>[],
  random: Random,
): BowlingState {
  const due = dueNow(state);
  if (!due) throw new RangeError('Nobody has a ball left');
  const pushCm = pushAfter(state, ballGroupsOf(state), due.turn.frame);
  // When only computers are due they bowl at once. People's last balls then stay in the replay, or nobody
  // would see them.
  const areComputersOnly = choices.every(({ move }) => move === 'computer');
  const bowlers = state.bowlers.map((bowler, seat) => {
    const choice = choices.find((each) => each.seat === seat);
    if (choice) return afterBall(state, choice, pushCm, random);
    return areComputersOnly ? bowler : { ...bowler, flight: null };
  });
  return { ...state, bowlers };
}

export function withdraw(state: BowlingState, leaver: Seat): BowlingState {
  const bowlers = state.bowlers.map((bowler, seat) => ({
    ...bowler,
    hasWithdrawn: bowler.hasWithdrawn || seat === leaver,
    flight: null,
  }));
  return { ...state, bowlers };
}
