import { lines, paragraphs } from '../../../text/markdown.js';
import type { Seat } from '../../game.js';
import type { Page, ViewContext } from '../../view.js';
import { type Dice, fateOf, formatRoll, ROUNDS, rollsOf, SKUNK_CHANCE, SNAKE_EYES_CHANCE } from '../dice.js';
import { isBanked, isPlayoffRound, longest, type Turn } from '../history.js';
import { COLOUR, type Scene, sceneOf } from './scene.js';
import { byStanding } from './scorecard.js';
import { remaining, type SkunkState, scoreOf } from '../state.js';
import { title } from './view.js';

const MAX_LENGTH = 4000;

/** How much detail a page has. */
interface Depth {
  /** How many of the reader's latest turns are told roll by roll. */
  own: number;
  /**
   * The same for the other players, or one line each: with their latest banked points, or only their score.
   */
  others: number | 'banked' | 'score';
  hasShortNames?: boolean;
}

/** From most detail to least. The first that fits the page is used. */
const DEPTHS: readonly Depth[] = [
  { own: Number.POSITIVE_INFINITY, others: Number.POSITIVE_INFINITY },
  { own: 2 * ROUNDS, others: ROUNDS },
  { own: 2 * ROUNDS, others: 'banked' },
  { own: 2 * ROUNDS, others: 'banked', hasShortNames: true },
  { own: 2 * ROUNDS, others: 'score', hasShortNames: true },
];

function turnLine({ round, dice, end, points }: Turn, { state, text }: Scene): string {
  const name = isPlayoffRound(state, round)
    ? text('skunk-details-playoffRound', { round: round - ROUNDS + 1 })
    : text('skunk-details-round', { round: round + 1 });
  return `${name} ${text(`skunk-details-turn-${end}`, { points, lost: points })} (${rollsOf(dice).map(formatRoll).join(', ')})`;
}

function standing(seat: Seat, name: string, { state, result, due, text }: Scene): string {
  const note =
    (state.withdrawn.includes(seat) && text('skunk-details-left')) ||
    (result?.winners.includes(seat) && text('skunk-details-won')) ||
    (due.includes(seat) && text('skunk-details-hasDice'));
  return [text('skunk-details-score', { name, score: scoreOf(state, seat) }), note]
    .filter(Boolean)
    .join(', ');
}

function player(seat: Seat, told: Depth['others'], scene: Scene): string {
  const name = scene.names[seat] ?? '';
  if (told === 'score') return standing(seat, name, scene);
  const turns = scene.history.filter((turn) => turn.seat === seat);
  if (told === 'banked') {
    const ended = turns.filter(({ end }) => end !== 'rolling').slice(-ROUNDS);
    const banked = ended.map((turn) => (isBanked(turn) ? turn.points : 0)).join(', ');
    return standing(seat, name, scene) + (banked && ` (${banked})`);
  }
  return lines(
    standing(seat, `**${name}**`, scene),
    turns.length > told && scene.text('skunk-details-earlier', { turns: turns.length - told }),
    ...turns.slice(-told).map((turn) => turnLine(turn, scene)),
  );
}

function place(seat: Seat, { state, isOver, text }: Scene): string | false {
  if (isOver || state.withdrawn.includes(seat)) return false;
  const seats = remaining(state);
  const ahead = seats.filter((other) => scoreOf(state, other) > scoreOf(state, seat));
  return text('skunk-details-place', { place: ahead.length + 1, players: seats.length });
}

/** The dice that the board shows, for a page that has no room for everyone's. */
function latestDice(scene: Scene): string | false {
  const { state, history, text } = scene;
  const last = history.at(-1);
  const turn = state.mode === 'party' ? longest(history.filter(({ round }) => round === last?.round)) : last;
  return turn !== undefined && `${text('skunk-details-latest')} ${turnLine(turn, scene)}`;
}

/**
 * Every roll that could have shown a 1. A party's shared rolls count once, and its safe opening rolls not at
 * all.
 */
function riskyRolls({ state, history }: Scene): Dice[] {
  const own = history.filter(({ round }) => state.mode !== 'party' || isPlayoffRound(state, round));
  const shared = state.openings.map((_, round) => longest(history.filter((turn) => turn.round === round)));
  return [...own.map(({ dice }) => dice), ...shared.map((turn) => turn?.dice.slice(2) ?? '')].flatMap(
    rollsOf,
  );
}

function luck(scene: Scene): string | false {
  const rolls = riskyRolls(scene);
  const skunks = rolls.filter((roll) => fateOf(roll) !== 'safe').length;
  const expected = rolls.length * (SKUNK_CHANCE + SNAKE_EYES_CHANCE);
  return rolls.length > 0 && scene.text('skunk-luck', { skunks, rolls: rolls.length, expected });
}

function bodyAt({ own, others }: Depth, reader: Seat | null, scene: Scene): string {
  const { state, text } = scene;
  const rest = byStanding(scene)
    .filter((seat) => seat !== reader)
    .map((seat) => player(seat, others, scene));
  return paragraphs(
    reader !== null && lines(player(reader, own, scene), place(reader, scene)),
    typeof others === 'number'
      ? paragraphs(...rest)
      : paragraphs(latestDice(scene), lines(others === 'banked' && text('skunk-details-roundsKey'), ...rest)),
    lines(luck(scene), state.computers.length > 0 && text(`skunk-levels-${state.level}`)),
    lines(text('skunk-rules'), text(`skunk-modes-${state.mode}-rule`)),
  );
}

/** The whole game in words, so that a screen reader can read it. */
export function details(state: SkunkState, seat: Seat | null, context: ViewContext): Page {
  const short = sceneOf(state, context);
  const full = { ...short, names: context.names.map(({ markdown }) => markdown) };
  let body = '';
  for (const depth of DEPTHS) {
    body = bodyAt(depth, seat, depth.hasShortNames ? short : full);
    if (body.length <= MAX_LENGTH) break;
  }
  return { title: title(short), body, colour: COLOUR };
}
