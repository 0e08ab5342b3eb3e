import type { Choice, Outcome, Seat, Table } from '../game.js';
import type { Random } from '../random.js';
import { type Dice, fateOf, pointsOf, ROUNDS, rollPair, rollSafePair, TARGET, totalOf } from './dice.js';
import { leaders } from './standings.js';
import {
  isPlayedOut,
  reachedTarget,
  remaining,
  rollers,
  roundOf,
  type SkunkMove,
  type SkunkOptions,
  type SkunkState,
  scoreOf,
  turnsOf,
} from './state.js';

type PlayoffTurn = SkunkState['playoffs'][number][number];

/** Whether the five rounds are over in a party that must have one winner. */
export function isPlayingOff(state: SkunkState): boolean {
  return state.playoff === true && state.mode === 'party' && isPlayedOut(state);
}

function openTurns({ playoffs, withdrawn }: SkunkState): PlayoffTurn[] {
  return (playoffs.at(-1) ?? []).filter(({ seat, isOver }) => !isOver && !withdrawn.includes(seat));
}

/** From 0. A round is stored only from its first roll. */
function playoffRound(state: SkunkState): number {
  return state.playoffs.length - (openTurns(state).length > 0 ? 1 : 0);
}

export function playoffDice(state: SkunkState, seat: Seat): Dice {
  return openTurns(state).find((turn) => turn.seat === seat)?.dice ?? '';
}

/**
 * Who may still roll in the play-off. Nobody, once one player leads and no rival can roll. It is recomputed
 * from the leaders, so anyone may leave.
 */
function playoffRollers(state: SkunkState): Seat[] {
  const rolling = openTurns(state).map(({ seat }) => seat);
  const top = leaders(state);
  if (top.length < 2 && rolling.every((seat) => top.includes(seat))) return [];
  return rolling.length > 0 ? rolling : top;
}

function playOff(state: SkunkState, choices: readonly Choice<SkunkMove>[], random: Random): SkunkState {
  const round = playoffRound(state);
  const turns = state.playoffs[round] ?? choices.map(({ seat }) => ({ seat, dice: '', isOver: false }));
  const played = turns.map((turn) => {
    const move = choices.find(({ seat }) => seat === turn.seat)?.move;
    if (move !== 'roll') return move ? { ...turn, isOver: true } : turn;
    const dice = turn.dice + rollPair(random);
    return { ...turn, dice, isOver: fateOf(dice) !== 'safe' };
  });
  return { ...state, playoffs: [...state.playoffs.slice(0, round), played] };
}

export interface SkunkOutcome extends Outcome {
  reason: 'target' | 'highest' | 'tie' | 'playoff' | 'forfeit' | 'abandoned';
}

export function start({ seats, options }: Table<SkunkOptions>, random: Random): SkunkState {
  return withFreshDice({
    ...options,
    turns: seats.map(() => []),
    rolling: '',
    openings: options.mode === 'party' ? Array.from({ length: ROUNDS }, () => rollSafePair(random)) : [],
    withdrawn: [],
    computers: seats.flatMap((kind, seat) => (kind === 'computer' ? [seat] : [])),
    unfinished: [],
    heldByClock: {},
    playoffs: [],
  });
}

export function dueSeats(state: SkunkState): Seat[] {
  return isPlayingOff(state) ? playoffRollers(state) : rollers(state);
}

/** What a seat that is due has rolled so far in its turn. */
export function diceInHand(state: SkunkState, seat: Seat): Dice {
  return isPlayingOff(state) ? playoffDice(state, seat) : state.rolling;
}

/** The round being played, from 0. A play-off's rounds follow the fifth. */
export function roundInPlay(state: SkunkState): number {
  return isPlayingOff(state) ? ROUNDS + playoffRound(state) : roundOf(state);
}

export function moves(state: SkunkState, seat: Seat): readonly SkunkMove[] {
  // The cheap test comes first, because this runs for every seat at every click.
  if (turnsOf(state, seat).length !== roundOf(state) || !dueSeats(state).includes(seat)) return [];
  return diceInHand(state, seat) ? ['roll', 'hold'] : ['roll'];
}

function withFreshDice(state: SkunkState): SkunkState {
  return { ...state, rolling: state.openings[roundOf(state)] ?? '' };
}

function endTurns(state: SkunkState, seats: readonly Seat[], dice: Dice): SkunkState {
  return {
    ...state,
    turns: state.turns.map((turns, seat) => (seats.includes(seat) ? [...turns, dice] : turns)),
  };
}

function noteClock(state: SkunkState, choices: readonly Choice<SkunkMove>[]): SkunkState {
  const held = choices
    .filter(({ move, isByClock }) => isByClock && move === 'hold')
    .map(({ seat }): [Seat, number[]] => [seat, [...(state.heldByClock[seat] ?? []), roundInPlay(state)]]);
  return { ...state, heldByClock: { ...state.heldByClock, ...Object.fromEntries(held) } };
}

export function play(before: SkunkState, choices: readonly Choice<SkunkMove>[], random: Random): SkunkState {
  const state = noteClock(before, choices);
  if (isPlayingOff(state)) return playOff(state, choices, random);
  const choosing = (move: SkunkMove): Seat[] =>
    choices.filter((choice) => choice.move === move).map(({ seat }) => seat);
  const held = endTurns(state, choosing('hold'), state.rolling);
  const standing = choosing('roll');
  if (standing.length === 0) return withFreshDice(held);

  const rolling = state.rolling + rollPair(random);
  const wins =
    state.mode !== 'party' && standing.some((seat) => scoreOf(state, seat) + pointsOf(rolling) >= TARGET);
  return wins || fateOf(rolling) !== 'safe'
    ? withFreshDice(endTurns(held, standing, rolling))
    : { ...held, rolling };
}

export function withdraw(state: SkunkState, seat: Seat): SkunkState {
  if (state.withdrawn.includes(seat)) return state;
  const without = { ...state, withdrawn: [...state.withdrawn, seat] };
  const hadDice = rollers(state);
  const endsGame = remaining(without).length < 2;
  const cutShort = state.rolling ? hadDice.filter((roller) => endsGame || roller === seat) : [];
  const unfinished = [
    ...state.unfinished,
    ...cutShort.map((roller) => ({ seat: roller, dice: state.rolling })),
  ];
  if (endsGame) return { ...without, unfinished, rolling: '' };
  const othersHaveTheDice = hadDice.some((roller) => roller !== seat);
  return { ...(othersHaveTheDice ? without : withFreshDice(without)), unfinished };
}

export function outcome(state: SkunkState): SkunkOutcome | null {
  const seats = remaining(state);
  if (seats.length > 1 && (!isPlayedOut(state) || dueSeats(state).length > 0)) return null;
  const scores = state.turns.map(totalOf);
  if (seats.length < 2)
    return { reason: seats.length === 1 ? 'forfeit' : 'abandoned', winners: seats, scores };
  const top = leaders(state);
  const winners = state.mode === 'party' ? top : top.slice(-1);
  if (reachedTarget(state)) return { reason: 'target', winners, scores };
  if (state.playoffs.flat().some(({ seat }) => top.includes(seat)))
    return { reason: 'playoff', winners, scores };
  return { reason: top.length > 1 ? 'tie' : 'highest', winners, scores };
}
