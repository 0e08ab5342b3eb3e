import type { Seat } from '../game.js';
import { type Dice, fateOf, pointsOf, TARGET, totalOf } from './dice.js';
import { historyOf, type Turn } from './history.js';
import { outcome } from './rules.js';
import { classicChances, raceChances, rollOrHoldChances } from './solver.js';
import { type SkunkMove, type SkunkState, turnsOf } from './state.js';

/** A Roll or Hold where both were allowed, with the mover's chance of winning after each. */
export interface Decision {
  move: SkunkMove;
  isByClock: boolean;
  atRisk: number;
  score: number;
  rivalScore: number;
  roll: number;
  hold: number;
}

/** A point between two moves, from one player's side. */
export interface Step {
  /** From 0. */
  round: number;
  /** The chance of winning, if both play their best from here. */
  chance: number;
  /** What that player chose next. */
  decision?: Decision;
}

/** The dice rolled so far, at each point of a turn where its player had a move. */
function handsOf(dice: Dice, score: number): Dice[] {
  const hands = Array.from({ length: dice.length / 2 + 1 }, (_, rolls) => dice.slice(0, 2 * rolls));
  return hands.filter((hand) => fateOf(hand) === 'safe' && score + pointsOf(hand) < TARGET);
}

function stepsOf(state: SkunkState, turn: Omit<Turn, 'points'>, viewer: Seat): Step[] {
  const { seat, round, dice, end } = turn;
  const score = totalOf(turnsOf(state, seat).slice(0, round));
  const rivalScore = totalOf(turnsOf(state, 1 - seat).slice(0, round + seat));
  const chances = state.mode === 'race' ? raceChances(rivalScore) : classicChances(round, seat, rivalScore);
  return handsOf(dice, score).map((hand) => {
    const atRisk = pointsOf(hand);
    const { roll, hold } = rollOrHoldChances(chances, score, atRisk);
    const best = Math.max(roll, hold ?? 0);
    if (seat !== viewer) return { round, chance: 1 - best };
    const move = hand === dice ? 'hold' : 'roll';
    if (hold === null || (move === 'hold' && end === 'cutShort')) return { round, chance: best };
    const isByClock = move === 'hold' && end === 'clock';
    return { round, chance: best, decision: { move, isByClock, atRisk, score, rivalScore, roll, hold } };
  });
}

/**
 * One player's chance of winning at every point of a two-player game, up to where it ended or was stopped.
 */
export function chancesThrough(state: SkunkState, viewer: Seat): Step[] {
  const turns = historyOf(state, true);
  const steps = turns.flatMap((turn) => stepsOf(state, turn, viewer));
  const last = turns.at(-1);
  const result = state.withdrawn.length === 0 && outcome(state);
  if (last && result)
    return [...steps, { round: last.round, chance: result.winners.includes(viewer) ? 1 : 0 }];
  if (last?.end === 'cutShort') return steps;
  const next = { seat: turns.length % 2, round: Math.floor(turns.length / 2) };
  return [...steps, ...stepsOf(state, { ...next, dice: '', end: 'cutShort' }, viewer)];
}

/** The chance of winning that a decision gave away. */
export function costOf(decision: Decision): number {
  return Math.max(decision.roll, decision.hold) - decision[decision.move];
}
