import type { Choice, Outcome, Seat, Table } from '../game.js';
import { below, normal, type Random } from '../random.js';
import type { Tally } from '../records.js';
import { seeded } from '../seeded.js';
import { type Delivery, isGutter, knockDown } from './deck.js';
import { drawLane, freshPushCm } from './lane.js';
import { rollsOf } from './notation.js';
import { countOf, FULL_RACK, type Rack } from './pins.js';
import { scoreSoFar, type Turn } from './scoring.js';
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

/** Two perfect computers would tie for ever. At this ball, the nearer to the pocket wins, then the earlier seat. */
export const LAST_ROLL_OFF_BALL = 10;

export interface Cut {
  through: Seat[];
  /** Level at the cut, and so still bowling. Empty once it is settled. */
  tied: Seat[];
  /** The ball that they are on, from 1. */
  ball: number;
}

/** Worked out afresh without those who withdrew, so that a place which they give up is filled. */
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

// What follows from a state: whose ball it is, what the buttons throw, and what has dried the lane.

function byTurn(a: Turn, b: Turn): number {
  return a.frame - b.frame || a.ball - b.ball;
}

/** The ball that the table is on and who has to bowl it, or null when nobody has a ball left. */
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
 * What the top row throws for the people on this ball: two styles if some face a full rack and some a leave.
 * Those who withdrew during the ball count, or their going would change the others' buttons.
 */
export function topRowsAt(state: BowlingState, due: Turn | undefined): Style[] {
  const racks = state.bowlers.flatMap(({ isComputer }, seat) => {
    const { turn, rack } = progressAt(state, seat);
    return !isComputer && turn && due && byTurn(turn, due) === 0 ? [rack] : [];
  });
  const styles = (racks.length > 0 ? racks : [FULL_RACK]).map(topRowAt);
  return [...new Set(styles)];
}

/** The buttons are shared, so they say Straight whenever anyone needs that. */
export function topRowOf(styles: readonly Style[]): Style {
  return styles.includes('straight') ? 'straight' : 'power';
}

export function styleOf(move: BowlingMove, rack: Rack): Style {
  if (move !== 'computer') return THROWS[move].style;
  return rack === FULL_RACK ? 'hook' : 'straight';
}

export interface Thrown extends BowledBall {
  seat: Seat;
  shot: Shot;
}

/** A seat's balls, as far as the state tells how they were thrown. */
export function thrownBy(state: BowlingState, seat: Seat): Thrown[] {
  const { shots } = bowlerAt(state, seat);
  return progressAt(state, seat)
    .balls.map((ball, index) => ({ seat, shot: shots[index], ...ball }))
    .filter((ball): ball is Thrown => Boolean(ball.shot));
}

/** The balls that were thrown together. */
export interface Step {
  turn: Turn;
  balls: Thrown[];
  /** How many began this frame. Each ball's drying is divided by it, so a crowd dries a lane as one bowler does. */
  crowd: number;
  driedCm: number;
}

export function stepsOf(state: BowlingState): Step[] {
  const all = state.bowlers
    .flatMap((_, seat) => thrownBy(state, seat))
    .sort((a, b) => byTurn(a.turn, b.turn));
  const groups: Pick<Step, 'turn' | 'balls'>[] = [];
  for (const ball of all) {
    const last = groups.at(-1);
    if (last && byTurn(last.turn, ball.turn) === 0) last.balls.push(ball);
    else groups.push({ turn: ball.turn, balls: [ball] });
  }
  return groups.map(({ turn, balls }) => {
    const crowd = groups.find((group) => group.turn.frame === turn.frame)?.balls.length ?? 1;
    const totalCm = balls.reduce(
      (sum, { shot, rack }) => sum + dryingCm(styleOf(shot.move, rack), state.oil.pattern),
      0,
    );
    return { turn, balls, crowd, driedCm: totalCm / crowd };
  });
}

/** The oil's push in a frame, once these steps have dried it. */
export function pushAfter(state: BowlingState, steps: readonly Step[], frame: number): number {
  return steps.reduce((pushCm, { driedCm }) => pushCm - driedCm, freshPushCm(state.oil, frame));
}

const SEEDS = 2 ** 31;

export function start({ seats, options }: Table<BowlingOptions>, random: Random): BowlingState {
  const { skill, pattern, daily, lane, rollOff } = options;
  return {
    ...(daily ?? { oil: lane ?? drawLane(random, pattern) }),
    skill,
    ...(pattern && { isPractice: true }),
    ...(rollOff && { rollOff }),
    bowlers: seats.map((kind) => ({
      isComputer: kind === 'computer',
      hasWithdrawn: false,
      leaves: [],
      shots: [],
      flight: null,
    })),
  };
}

export function moves(state: BowlingState, seat: Seat): BowlingMove[] {
  const due = dueNow(state);
  if (!due?.seats.includes(seat)) return [];
  if (bowlerAt(state, seat).isComputer) return ['computer'];
  return throwsWith(topRowOf(topRowsAt(state, due.turn))).map(moveOf);
}

/** What the deck is given. With the ball's seed, it decides the ball and later replays it. */
export function deliveryOf(state: BowlingState, move: BowlingMove, rack: Rack, missCm: number): Delivery {
  const { x, y } = targetOf(rack);
  return {
    through: { x: x + missCm, y },
    physics: BALLS[styleOf(move, rack)].physics,
    noise: move === 'computer' ? 1 - state.skill : 1,
  };
}

function aimed(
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
  const { move, missCm } = aimed(state, choice.move, { rack, pushCm }, random);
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
  const pushCm = pushAfter(state, stepsOf(state), due.turn.frame);
  // Computers go on at once when no person is due, and must not push a person's strike off the board unseen.
  const isAfterthought = choices.every(({ move }) => move === 'computer');
  const bowlers = state.bowlers.map((bowler, seat) => {
    const choice = choices.find((each) => each.seat === seat);
    if (choice) return afterBall(state, choice, pushCm, random);
    return isAfterthought ? bowler : { ...bowler, flight: null };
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

/** The points that are safe; in a roll-off, the pins of the last ball. */
export function scoreAt(state: BowlingState, seat: Seat): number {
  const { balls } = progressAt(state, seat);
  return state.rollOff ? (balls.at(-1)?.pins ?? 0) : scoreSoFar(rollsOf(balls));
}

/** Full racks, strikes, leaves and spares. The store's totals keep this order. */
export function tallyOf(balls: readonly BowledBall[]): Tally {
  const atRacks = balls.filter(({ turn }) => turn.isNewRack);
  const atLeaves = balls.filter(({ turn }) => !turn.isNewRack);
  const cleared = (some: BowledBall[]): number => some.filter(({ leave }) => leave === 0).length;
  return [atRacks.length, cleared(atRacks), atLeaves.length, cleared(atLeaves)];
}

export function outcome(state: BowlingState): Outcome | null {
  if (dueNow(state)) return null;
  const seats = [...state.bowlers.keys()];
  const scores = seats.map((seat) => scoreAt(state, seat));
  const finishers = seats.filter((seat) => !bowlerAt(state, seat).hasWithdrawn);
  if (finishers.length === 0 && state.rollOff) return { reason: 'nobodyLeft', winners: [], scores };
  if (state.rollOff)
    return { reason: 'rollOff', winners: cutOf(state, state.rollOff.places).through, scores };
  const top = Math.max(...scores.filter((_, seat) => finishers.includes(seat)));
  const winners = finishers.filter((seat) => scores[seat] === top);
  return {
    reason: winners.length > 0 ? 'tenFrames' : 'nobodyLeft',
    winners,
    scores,
    tallies: seats.map((seat) => tallyOf(progressAt(state, seat).balls)),
  };
}

/** Best first, with those who withdrew last. A roll-off lists those still bowling, and then those through. */
export function ranked(state: BowlingState): Seat[] {
  const cut = state.rollOff && cutOf(state, state.rollOff.places);
  const merits = state.bowlers.map(({ hasWithdrawn }, seat) => {
    if (hasWithdrawn) return -1;
    if (!cut) return scoreAt(state, seat);
    return 2 * Number(cut.tied.includes(seat)) + Number(cut.through.includes(seat));
  });
  return [...merits.keys()].sort((one, other) => (merits[other] ?? 0) - (merits[one] ?? 0));
}
