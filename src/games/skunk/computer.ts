// The computer's three levels. The expert is exact against one rival, and estimates against more.

import type { Seat } from '../game.js';
import type { Random } from '../random.js';
import { pointsOf, ROUNDS, SKUNK_CHANCE, SNAKE_EYES_CHANCE } from './dice.js';
import { isPlayingOff, playoffDice } from './rules.js';
import { classicChances, raceChances, rollOrHoldChances, type WinChances } from './solver.js';
import { leaders } from './standings.js';
import { remaining, roundOf, type SkunkMove, type SkunkState, scoreOf, turnsOf } from './state.js';

/**
 * The table as the player to move sees it. Scores are banked points, or -Infinity if there is no such rival.
 */
export interface Standings {
  score: number;
  atRisk: number;
  /** The best score among rivals who have finished this round. */
  bestHeld: number;
  /** The best score among rivals who have not. */
  bestStanding: number;
  /** Not counting this round. */
  roundsLeft: number;
  /** The points at which a normal computer would hold. */
  goal: number;
}

const SAFE_ROLLS = [4, 5, 6, 7, 8, 9, 10, 11, 12].map((points) => ({
  points,
  chance: (5 - Math.abs(points - 8)) / 36,
}));
/** The lead that gives odds of e to 1, with one round left. */
const LEAD_SCALE = 9;
/** How many points above or below the goal make the rivals' choice fairly certain. */
const GOAL_SCALE = 4;
/** How many points past the leader the calculation follows a player who rolls on alone. */
const HORIZON = 40;

function logistic(value: number): number {
  return 1 / (1 + Math.exp(-value));
}

/** The expected value of one roll, given the value of each result. */
function afterRoll(safe: (points: number) => number, skunk: number, snakeEyes: number): number {
  const bust = SKUNK_CHANCE * skunk + SNAKE_EYES_CHANCE * snakeEyes;
  return SAFE_ROLLS.reduce((sum, { points, chance }) => sum + chance * safe(points), bust);
}

/**
 * Shared dice move everyone together, so only the lead over the best rival counts. Roll and Hold are each
 * valued twice: for rivals who hold now, and for rivals who roll once more.
 */
function partyExpertMove({ score, atRisk, bestHeld, bestStanding, roundsLeft, goal }: Standings): SkunkMove {
  const chanceOfWinning = (own: number, standing: number): number => {
    const lead = own - Math.max(bestHeld, standing);
    return roundsLeft === 0
      ? (1 + Math.sign(lead)) / 2
      : logistic(lead / (LEAD_SCALE * Math.sqrt(roundsLeft)));
  };
  const mine = score + atRisk;
  const theirs = bestStanding + atRisk;

  const alone: number[] = [];
  let rollAlone = 0;
  for (let gained = Math.max(0, bestHeld - mine, theirs - mine) + HORIZON; gained >= 0; gained -= 1) {
    const onward = (points: number): number =>
      alone[gained + points] ?? chanceOfWinning(mine + gained + points, theirs);
    rollAlone = afterRoll(onward, chanceOfWinning(score, theirs), chanceOfWinning(0, theirs));
    alone[gained] = Math.max(rollAlone, chanceOfWinning(mine + gained, theirs));
  }

  const wiped = Math.min(0, bestStanding);
  const holdWhileTheyRoll = afterRoll(
    (points) => chanceOfWinning(mine, theirs + points),
    chanceOfWinning(mine, bestStanding),
    chanceOfWinning(mine, wiped),
  );
  const rollTogether = afterRoll(
    (points) => chanceOfWinning(mine + points, theirs + points),
    chanceOfWinning(score, bestStanding),
    chanceOfWinning(0, wiped),
  );
  const theyHold = bestStanding < 0 ? 1 : logistic((atRisk - goal) / GOAL_SCALE);
  const advantage =
    theyHold * (rollAlone - chanceOfWinning(mine, theirs)) +
    (1 - theyHold) * (rollTogether - holdWhileTheyRoll);
  // If the choices are equal, a player who is behind has nothing to lose by rolling.
  return advantage > 0 || (advantage === 0 && chanceOfWinning(mine, theirs) < 0.5) ? 'roll' : 'hold';
}

const CARELESS_HOLD_CHANCE = 0.25;
const USUAL_GOAL = 20;
/** With shared dice, computers that had the same goal would tie every game. */
const PARTY_GOALS = [20, 16, 23, 18, 25, 21, 15];

function rivalsOf(state: SkunkState, seat: Seat): Seat[] {
  return remaining(state).filter((rival) => rival !== seat);
}

/** Exact against one rival. Against more, it is the product of the chances against each alone. */
export function duelChances(state: SkunkState, seat: Seat): WinChances {
  const round = roundOf(state);
  const chances = rivalsOf(state, seat)
    .map((rival) =>
      state.mode === 'race'
        ? raceChances(scoreOf(state, rival))
        : classicChances(round, seat < rival ? 0 : 1, scoreOf(state, rival)),
    )
    .reduce((product, duel) => product.map((chance, score) => chance * (duel[score] ?? 0)));
  return rollOrHoldChances(chances, scoreOf(state, seat), pointsOf(state.rolling));
}

function goalOf(state: SkunkState, seat: Seat): number {
  if (state.mode !== 'party') return USUAL_GOAL;
  return PARTY_GOALS[(seat + 3 * roundOf(state)) % PARTY_GOALS.length] ?? USUAL_GOAL;
}

function standingsOf(state: SkunkState, seat: Seat): Standings {
  const round = roundOf(state);
  const rivals = rivalsOf(state, seat);
  const best = (turns: number): number =>
    Math.max(
      ...rivals
        .filter((rival) => turnsOf(state, rival).length === turns)
        .map((rival) => scoreOf(state, rival)),
    );
  return {
    score: scoreOf(state, seat),
    atRisk: pointsOf(state.rolling),
    bestHeld: best(round + 1),
    bestStanding: best(round),
    roundsLeft: ROUNDS - 1 - round,
    goal: goalOf(state, seat),
  };
}

/**
 * Experts tied for the lead would make the same choices and stay tied, so each leans towards its own goal.
 */
function partyMove(state: SkunkState, seat: Seat): SkunkMove {
  const standings = standingsOf(state, seat);
  const { score, atRisk, bestStanding, roundsLeft, goal } = standings;
  const isInPack = score === bestStanding && remaining(state).length > 2;
  const lean = isInPack && roundsLeft > 0 ? USUAL_GOAL - goal : 0;
  return partyExpertMove({ ...standings, atRisk: atRisk + lean });
}

function playoffMove(state: SkunkState, seat: Seat): SkunkMove {
  const [leader, ...level] = leaders(state);
  const leadsAlone = leader === seat && level.length === 0;
  return leadsAlone && pointsOf(playoffDice(state, seat)) >= USUAL_GOAL ? 'hold' : 'roll';
}

export function expertMove(state: SkunkState, seat: Seat): SkunkMove {
  if (isPlayingOff(state)) return playoffMove(state, seat);
  if (state.mode === 'party') return partyMove(state, seat);
  const { roll, hold } = duelChances(state, seat);
  return hold !== null && hold >= roll ? 'hold' : 'roll';
}

/**
 * Holds at its goal. In the last round it never settles for a losing score, and stops once nobody can pass
 * it.
 */
function normalMove(state: SkunkState, seat: Seat): SkunkMove {
  const { score, atRisk, bestHeld, bestStanding, roundsLeft, goal } = standingsOf(state, seat);
  if (state.mode !== 'race' && roundsLeft === 0) {
    // Rivals yet to finish gain the same points in a party. In other modes they are later seats, and win a
    // tie.
    const toMatch = Math.max(bestHeld, bestStanding + (state.mode === 'party' ? atRisk : 1));
    if (score + atRisk < toMatch) return 'roll';
    if (bestStanding < 0) return 'hold';
  }
  return atRisk >= goal ? 'hold' : 'roll';
}

export function computer(state: SkunkState, seat: Seat, random: Random): SkunkMove {
  if (isPlayingOff(state)) return playoffMove(state, seat);
  if (!state.rolling) return 'roll';
  if (state.level === 'easy') return random() < CARELESS_HOLD_CHANCE ? 'hold' : 'roll';
  return state.level === 'expert' ? expertMove(state, seat) : normalMove(state, seat);
}
