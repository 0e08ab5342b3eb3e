// The lines of a board that say what just happened, and what the buttons will do.

import { type Dice, pointsOf, rollsOf, SKUNK_CHANCE, SNAKE_EYES_CHANCE } from '../dice.js';
import { isBust, isPlayoffRound, longest, type Turn, type TurnEnd } from '../history.js';
import { diceInHand } from '../rules.js';
import { scoreOf } from '../state.js';
import { featuredTurn, partyNews, type Scene, sharedTurn, whoIs } from './scene.js';

/** The skunk's own emoji is nearly black, and vanishes on a dark theme. */
const MARKS: Record<TurnEnd, string> = {
  rolling: '🎲',
  held: '✋',
  clock: '⏰',
  skunk: '💨',
  snakeEyes: '🐍',
  cutShort: '🛑',
};

/** The most rolls that fit one line of a phone. Details has them all. */
const MAX_ROLLS = 4;

/** Dice as keycap emojis, since Unicode's dice are too small on a phone. */
function keycaps(dice: Dice): string {
  const rolls = rollsOf(dice).map((roll) => roll.replace(/\d/g, '$&\ufe0f\u20e3'));
  return (rolls.length > MAX_ROLLS ? ['…', ...rolls.slice(-MAX_ROLLS)] : rolls).join('\u2002');
}

function caption(turn: Turn, scene: Scene): string {
  const { seats, points } = sharedTurn(turn, scene);
  const words = { ...whoIs(seats, scene), points };
  return `${MARKS[turn.end]} ${scene.text(`skunk-news-${turn.end}`, words)}`;
}

/** Everyone whom the clock held, on whichever roll. */
function clockLine(turns: readonly Turn[], scene: Scene): string[] {
  const seats = turns.filter(({ end }) => end === 'clock').map(({ seat }) => seat);
  if (seats.length === 0) return [];
  return [`${MARKS.clock} ${scene.text('skunk-news-heldByClock', whoIs(seats, scene))}`];
}

/** Always two lines: how a party's round went for those who have finished it, or else its rules. */
function roundNews(scene: Scene): string[] {
  const { text, round } = scene;
  const turns = partyNews(scene);
  const last = longest(turns);
  const isLost = last && last.round < round && (isBust(last) || last.end === 'cutShort');
  const held = longest(turns.filter(({ end }) => end === 'held'));
  return [
    ...(isLost ? [caption(last, scene)] : []),
    ...clockLine(turns, scene),
    ...(held ? [caption(held, scene)] : []),
    `-# ${text('skunk-sharedDice')}`,
    `-# ${text('skunk-odds', { skunk: SKUNK_CHANCE, snakeEyes: SNAKE_EYES_CHANCE })}`,
  ].slice(0, 2);
}

/** What a party's board says above the latest turn. */
function partyLines(turn: Turn, scene: Scene): string[] {
  const { state, history, round, due, isOver, text } = scene;
  const clock = clockLine(
    history.filter((other) => other.round === turn.round),
    scene,
  );
  if (isOver) return turn.end === 'clock' ? [] : clock;
  if (!isPlayoffRound(state, round)) return roundNews(scene);
  const tie = isPlayoffRound(state, round - 1)
    ? text('skunk-playoff-tiedAgain')
    : text('skunk-playoff-tied', { score: scoreOf(state, due[0] ?? 0) });
  return [clock[0] ?? `⚔️ ${tie}`, `-# ${text('skunk-playoff-rule')}`];
}

function advice(scene: Scene): string {
  const { state, due, text } = scene;
  const hands = new Set(due.map((seat) => pointsOf(diceInHand(state, seat))));
  const [points = 0] = hands;
  if (points === 0) return text('skunk-advice-first', whoIs(due, scene));
  return hands.size === 1 ? text('skunk-advice-choose', { points }) : text('skunk-advice-own');
}

/** As many lines at every move after the first, so that the buttons stay put. */
export function commentary(scene: Scene, hasPicture: boolean): string[] {
  const { state, isOver, text } = scene;
  const turn = featuredTurn(scene);
  const next = isOver ? [] : [`-# ${advice(scene)}`];
  if (!turn) {
    const rules = text(hasPicture ? 'skunk-opening' : 'skunk-rules');
    return isOver ? [] : [rules, text(`skunk-modes-${state.mode}-rule`), ...next];
  }
  return [
    ...(state.mode === 'party' ? partyLines(turn, scene) : []),
    caption(turn, scene),
    ...(hasPicture ? [] : [keycaps(turn.dice)]),
    ...next,
  ];
}
