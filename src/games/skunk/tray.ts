import { type Dice, facesOf, rollsOf, SKUNK_CHANCE, SNAKE_EYES_CHANCE } from './dice.js';
import { isBust, isPlayoffRound, longest, type Turn } from './history.js';
import { roundInPlay } from './rules.js';
import { MARKS, partyNews, type Scene, whoIs } from './scene.js';
import { showsEveryone } from './scoreboard.js';
import { ranked } from './standings.js';
import { scoreOf } from './state.js';

/** The most earlier rolls that fit one line of a phone. Details has them all. */
const MAX_EARLIER_ROLLS = 4;

function odds({ text }: Scene): string {
  return `-# ${text('skunk-odds', { skunk: SKUNK_CHANCE, snakeEyes: SNAKE_EYES_CHANCE })}`;
}

function lastRoll(dice: Dice): string {
  return `# ${facesOf(dice.slice(-2)).join(' ')}`;
}

function earlierRolls(dice: Dice): string[] {
  const rolls = rollsOf(dice.slice(0, -2)).map((roll) => facesOf(roll).join(''));
  const shown = rolls.length > MAX_EARLIER_ROLLS ? ['…', ...rolls.slice(-MAX_EARLIER_ROLLS)] : rolls;
  return shown.length > 0 ? [shown.join('\u2002')] : [];
}

/** One line on how a turn ended, which also covers everyone in `turns` whose turn was the same. */
function caption(turn: Turn, turns: readonly Turn[], scene: Scene, mark = MARKS[turn.end]): string {
  const alike = turns.filter(({ end, dice }) => end === turn.end && dice === turn.dice);
  const seats = alike.map(({ seat }) => seat);
  // Snake eyes take a different score from each, and then no figure is given.
  const points = alike.every((other) => other.points === turn.points) ? turn.points : 0;
  return `${mark} ${scene.text(`skunk-turn-${turn.end}`, { who: whoIs(seats, scene), players: seats.length, points, lost: points })}`;
}

function turnTray(turn: Turn, turns: readonly Turn[], scene: Scene): string[] {
  const [earlier = scene.isOver ? '' : odds(scene)] = earlierRolls(turn.dice);
  return [caption(turn, turns, scene), earlier, lastRoll(turn.dice)];
}

/** Everyone whom the clock held, on whichever roll. */
function clockLine(turns: readonly Turn[], scene: Scene): string[] {
  const seats = turns.filter(({ end }) => end === 'clock').map(({ seat }) => seat);
  return seats.length > 0
    ? [`${MARKS.clock} ${scene.text('skunk-heldByClock', { who: whoIs(seats, scene) })}`]
    : [];
}

/** How a party's round went for those who have finished it, most important first. */
function roundNews(turns: readonly Turn[], scene: Scene): string[] {
  const last = longest(turns);
  if (!last) return [];
  const isPast = last.round < roundInPlay(scene.state);
  const isLost = isPast && (isBust(last) || last.end === 'cutShort');
  // The scoreboard gives what each of its players banked in the last round.
  const held = !(isPast && showsEveryone(scene)) && longest(turns.filter(({ end }) => end === 'held'));
  return [
    ...(isLost ? [caption(last, turns, scene, facesOf(last.dice.slice(-2)).join(''))] : []),
    ...clockLine(turns, scene),
    ...(held ? [caption(held, turns, scene)] : []),
  ];
}

function partyTray(scene: Scene): string[] {
  const { state, history, text } = scene;
  const news = roundNews(partyNews(scene), scene);
  const earlier = earlierRolls(state.rolling);
  const above = [...news, `-# ${text('skunk-sharedDice')}`, odds(scene)].slice(0, 2 - earlier.length);
  const standing = history.filter(({ end }) => end === 'rolling');
  const [turn] = standing;
  return [...above, turn ? caption(turn, standing, scene) : '', ...earlier, lastRoll(state.rolling)];
}

/** Follows the best-placed contender who is still rolling. The scoreboard has each one's dice. */
function playoffTray(scene: Scene): string[] {
  const { state, history, due, text } = scene;
  const turns = history.filter(({ round }) => round === roundInPlay(state));
  const [front = 0] = ranked(state, due);
  const turn = turns.find(({ seat }) => seat === front);
  const rule = `-# ${text('skunk-playoff-rule')}`;
  if (turn) return [clockLine(turns, scene)[0] ?? rule, ...turnTray(turn, [turn], scene)];
  const tie =
    state.playoffs.length > 0
      ? text('skunk-playoff-tiedAgain')
      : text('skunk-playoff-tied', { score: scoreOf(state, front) });
  return [`⚔️ ${tie}`, rule, odds(scene), '# 🎲 🎲'];
}

/** The turn that ended a party: its winner's in a play-off, and otherwise the one that lasted longest. */
function lastPartyTray(scene: Scene): string[] {
  const { state, history, result } = scene;
  const turns = history.filter(({ round }) => round === history.at(-1)?.round);
  const winning = turns.find(
    ({ seat, round }) => isPlayoffRound(state, round) && result?.winners.includes(seat),
  );
  const turn = winning ?? longest(turns);
  if (!turn) return [];
  return [
    ...(turn.end === 'clock' ? [] : clockLine(turns, scene)),
    ...turnTray(turn, winning ? [turn] : turns, scene),
  ];
}

/**
 * The foot of a board: what just happened, and the dice. Always the same number of lines while the game runs.
 */
export function tray(scene: Scene): string[] {
  const { state, history, isOver, text } = scene;
  if (state.mode === 'party') {
    if (isOver) return lastPartyTray(scene);
    return isPlayoffRound(state, roundInPlay(state)) ? playoffTray(scene) : partyTray(scene);
  }
  const turn = history.at(-1);
  if (turn) return turnTray(turn, [turn], scene);
  return isOver ? [] : [text('skunk-rules')];
}
