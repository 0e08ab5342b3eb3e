import type { Text } from '../../text/index.js';
import { lines, paragraphs } from '../../text/markdown.js';
import { shortNames } from '../../text/short-names.js';
import type { Button, GameView, LobbyView, ViewContext } from '../view.js';
import { MAX_ROUNDS, outcome, type RpsOptions, type RpsState, roundsOf, scoresOf } from './state.js';
import { beatenBy, COLOUR, howItWent, levelLine, reading } from './story.js';
import { EMOJI, resultOf, spokenOrder, type WeaponCount, weaponAt } from './weapons.js';

/** Rock, paper and scissors share the first row in every set. A phone has no room for a fourth word. */
const ROW_LENGTH = 3;

/** The score, between the weapons of the last round. */
function showdown({ log, weapons }: RpsState, names: readonly string[], text: Text): string {
  const round = roundsOf(log, 0).at(-1);
  const versus = text('rps-versus', { one: names[0] ?? '', other: names[1] ?? '' });
  // A challenge with seven weapons is so tall that a 0–0 is left out.
  if (!round) return lines(versus, weapons < 7 && '# 🤜 0–0 🤛');
  const [left, right] = [round.own, round.other].map((place) => EMOJI[weaponAt(place, weapons)]);
  return lines(versus, `# ${left} ${scoresOf(log, weapons).join('–')} ${right}`);
}

/**
 * Always two lines during a match, so that the buttons do not move. A final card names the winner elsewhere.
 */
function lastRound(
  { log, weapons }: RpsState,
  names: readonly string[],
  { text, over }: ViewContext,
): string | false {
  const round = roundsOf(log, 0).at(-1);
  if (!round) return false;
  const result = resultOf(round.own, round.other, weapons);
  const point =
    result === 0 ? text('rps-draw') : text('rps-point', { name: names[result > 0 ? 0 : 1] ?? '' });
  return lines(howItWent(round, weapons, text), !over && point);
}

function expertAdvert({ computers, level }: RpsState, text: Text): string | false {
  return computers.length === 1 && level !== 'expert' && text('rps-tryExpert');
}

function greeting(state: RpsState, text: Text): string | false {
  const { level, studied } = state;
  if (studied)
    return studied.log
      ? text('rps-greeting-remembers', { rounds: roundsOf(studied.log, 0).length })
      : text('rps-greeting-expert');
  return level === 'easy' ? text('rps-greeting-easy') : expertAdvert(state, text);
}

function whatBeatsWhat(count: WeaponCount, text: Text): string {
  const key = spokenOrder(count).map((weapon) => {
    const beaten = beatenBy(weapon, count).map((other) => EMOJI[other]);
    return `-# ${EMOJI[weapon]} ${text(`rps-beats-${weapon}`)} ${beaten.join(' ')}`;
  });
  return lines(...key);
}

function verdict(state: RpsState, names: readonly string[], text: Text): string | undefined {
  const result = outcome(state);
  if (!result) return undefined;
  const [winner] = result.winners;
  if (winner === undefined)
    return result.reason === 'limit'
      ? text('rps-verdict-level', { rounds: MAX_ROUNDS })
      : text('rps-verdict-abandoned');
  if (result.reason === 'forfeit') return text('rps-verdict-forfeit', { name: names[1 - winner] ?? '' });
  if (result.reason !== 'limit') return text('rps-verdict-wins', { rounds: state.wins });
  return text('rps-verdict-limit', { rounds: MAX_ROUNDS });
}

/**
 * Buttons have words or, with seven weapons, emoji: a narrow phone has no room for both, nor for four words
 * in a row.
 */
function buttons(count: WeaponCount, text: Text): Button[][] {
  const hasWords = count <= 2 * ROW_LENGTH;
  const all = spokenOrder(count).map(
    (weapon): Button => ({
      action: weapon,
      label: hasWords ? text(`rps-weapons-${weapon}`) : EMOJI[weapon],
      style: 'primary',
    }),
  );
  return [all.slice(0, ROW_LENGTH), all.slice(ROW_LENGTH)].filter((row) => row.length > 0);
}

export function view(state: RpsState, context: ViewContext): GameView {
  const { text, over } = context;
  const names = shortNames(context.names);
  const level = levelLine(state, text);
  const match = lines(
    !over && `-# ${text('rps-progress', { round: state.log.length / 2 + 1, wins: state.wins })}`,
    level && `-# ${level}`,
    showdown(state, names, text),
    lastRound(state, names, context) || (!over && greeting(state, text)),
  );
  const foot = over
    ? reading(state, names, text) || expertAdvert(state, text)
    : whatBeatsWhat(state.weapons, text);
  return {
    title: text('rps-title'),
    // The opening board has the most rows of buttons, and no height to spare.
    body: state.log ? paragraphs(match, foot) : lines(match, foot),
    colour: COLOUR,
    buttons: buttons(state.weapons, text),
    verdict: verdict(state, names, text),
  };
}

export function lobby({ wins, weapons }: RpsOptions, _seats: number, text: Text): LobbyView {
  return {
    title: text('rps-title'),
    body: paragraphs(text('rps-rules', { wins }), whatBeatsWhat(weapons, text)),
    colour: COLOUR,
  };
}
