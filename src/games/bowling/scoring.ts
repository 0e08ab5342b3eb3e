import { BowlingError } from './error.js';

export const PINS = 10;
export const FRAMES = 10;

/** A ball as a score sheet records it. */
export interface Ball {
  pins: number;
  isSplit?: boolean;
  isFoul?: boolean;
}

export function rollsOf(balls: readonly Ball[]): number[] {
  return balls.map(({ pins }) => pins);
}

export interface Frame {
  /** Pins felled by each ball so far. Only the tenth frame can have three. */
  balls: number[];
  /** The frame's pins and bonus; null until both are known. */
  score: number | null;
  /** The running total; null for as long as `score` is. */
  total: number | null;
}

/** Where a game stands before a ball. Frames and balls count from 1. */
export interface Turn {
  frame: number;
  ball: number;
  standing: number;
  /** The pins have just been set, so that felling them all is a strike. */
  isNewRack: boolean;
}

export const FIRST_TURN: Turn = { frame: 1, ball: 1, standing: PINS, isNewRack: true };

/** The turn that follows a ball, or null if the ball ends the game. */
export function turnAfter(turn: Turn | null, pins: number): Turn | null {
  if (!turn) throw new BowlingError({ code: 'gameOver', frame: FRAMES });
  const { frame, ball, standing, isNewRack } = turn;
  if (!Number.isInteger(pins) || pins < 0 || pins > PINS) {
    const found = typeof pins === 'number' ? String(pins) : `a value of type ${typeof pins}`;
    throw new BowlingError({ code: 'notPins', frame, found });
  }
  if (pins > standing) throw new BowlingError({ code: 'tooManyPins', frame, pins, standing });

  if (ball === 3) return null;
  if (pins < standing && isNewRack) {
    return { frame, ball: ball + 1, standing: standing - pins, isNewRack: false };
  }
  if (frame < FRAMES) return { frame: frame + 1, ball: 1, standing: PINS, isNewRack: true };
  return pins === standing ? { frame, ball: ball + 1, standing: PINS, isNewRack: true } : null;
}

/** Null once the game is finished. */
export function nextTurn(rolls: readonly number[]): Turn | null {
  return rolls.reduce(turnAfter, FIRST_TURN);
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** The score sheet so far: one entry for each frame that has begun. Throws on an illegal ball. */
export function frames(rolls: readonly number[]): Frame[] {
  if (!Array.isArray(rolls)) throw new BowlingError({ code: 'notRolls' });
  // Copied, because `reduce` would skip the holes of a sparse array.
  nextTurn([...rolls]);

  const sheet: Frame[] = [];
  let total = 0;
  for (let first = 0; first < rolls.length; ) {
    const isStrike = rolls[first] === PINS;
    const counted = isStrike || sum(rolls.slice(first, first + 2)) === PINS ? 3 : 2;
    const scoring = rolls.slice(first, first + counted);
    const balls = sheet.length === FRAMES - 1 ? scoring : scoring.slice(0, isStrike ? 1 : 2);
    total += sum(scoring);
    const isKnown = scoring.length === counted;
    sheet.push({ balls, score: isKnown ? sum(scoring) : null, total: isKnown ? total : null });
    first += balls.length;
  }
  return sheet;
}

/** The score of a whole game. Throws on an illegal or unfinished one. */
export function score(rolls: readonly number[]): number {
  const sheet = frames(rolls);
  const turn = nextTurn(rolls);
  if (turn) throw new BowlingError({ code: 'unfinished', frame: turn.frame });
  return sheet.at(-1)?.total ?? 0;
}

/** Adds balls to a game until it is over. */
export function playedOut(rolls: readonly number[], bowl: (turn: Turn) => number): number[] {
  const all = [...rolls];
  for (let turn = nextTurn(rolls); turn; ) {
    const pins = bowl(turn);
    all.push(pins);
    turn = turnAfter(turn, pins);
  }
  return all;
}

/** The points that are already safe, which includes the part of any bonus that has been bowled. */
export function scoreSoFar(rolls: readonly number[]): number {
  return score(playedOut(rolls, () => 0));
}

export function bestPossible(rolls: readonly number[]): number {
  return score(playedOut(rolls, ({ standing }) => standing));
}
