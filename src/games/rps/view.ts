import type { Text } from '../../text/index.js';
import { lines, paragraphs } from '../../text/markdown.js';
import { shortNames } from '../../text/short-names.js';
import type { Button, GameView, LobbyView, ViewContext } from '../view.js';
import { pictureOf } from './picture.js';
import {
  MAX_ROUNDS,
  outcome,
  type PlayedRound,
  playedRounds,
  type RpsOptions,
  type RpsState,
  roundsOf,
} from './state.js';
import { COLOUR, howItWent, keyTo, levelLine, reading } from './story.js';
import { EMOJI, spokenOrder, type WeaponCount } from './weapons.js';

/** How many rounds a text board has room for on a phone, above what beats what or at the end. */
const ROUNDS_LISTED = { 3: 8, 5: 4, 7: 3, final: 10 };

/** The text board's scorecard: a line for each round, with the score between the picks. */
function scorecard(state: RpsState, names: readonly string[], { text, over }: ViewContext): string {
  const rounds = playedRounds(state).slice(-ROUNDS_LISTED[over ? 'final' : state.weapons]);
  // Seven weapons leave no room for a heading.
  const large = over || state.weapons < 7 ? rounds.at(-1) : undefined;
  const rows = rounds.map((round) => {
    const { number, picks, scores } = round;
    const row = `${EMOJI[picks[0]]} ${scores.join('–')} ${EMOJI[picks[1]]}`;
    return round === large ? `# ${row}` : `\`${number}\` ${row}`;
  });
  return lines(text('rps-versus', { one: names[0] ?? '', other: names[1] ?? '' }), ...rows);
}

/** Always two lines during a match, so that the buttons do not move. A final card names the winner elsewhere. */
function lastRound(round: PlayedRound, names: readonly string[], { text, over }: ViewContext): string {
  const { winner } = round;
  const point = winner === null ? text('rps-draw') : text('rps-point', { name: names[winner] ?? '' });
  return lines(howItWent(round, text), !over && point);
}

function expertAdvert({ computers, level }: RpsState, text: Text): string | false {
  return computers.length === 1 && level !== 'expert' && text('rps-tryExpert');
}

function levelNote(state: RpsState, text: Text): string | false {
  const { level, studied } = state;
  if (studied)
    return studied.log
      ? text('rps-greeting-remembers', { rounds: roundsOf(studied.log, 0).length })
      : text('rps-greeting-expert');
  return level === 'easy' ? text('rps-greeting-easy') : expertAdvert(state, text);
}

function greeting(state: RpsState, text: Text): string {
  const note = levelNote(state, text);
  return lines(state.computers.length < 2 && text('rps-prompt'), note && `-# ${note}`);
}

function whatBeatsWhat(count: WeaponCount, text: Text): string {
  const key = keyTo(count).map(({ weapon, beats }) => {
    const beaten = beats.map((other) => EMOJI[other]);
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

function summary(state: RpsState, [one = '', other = '']: readonly string[], text: Text): string {
  const last = playedRounds(state).at(-1);
  if (!last) return text('rps-versus', { one, other });
  const { picks, scores } = last;
  return `${one} ${EMOJI[picks[0]]} **${scores.join('–')}** ${EMOJI[picks[1]]} ${other} · ${howItWent(last, text)}`;
}

/** Rock, paper and scissors share the first row in every set. */
const FIRST_ROW = 3;
/** The most letters that a row of four buttons can hold on a narrow phone. */
const MAX_LETTERS_IN_FOUR = 18;

/** Buttons have words, unless a row of them would break. Then they have emoji, which the board names. */
function buttons(count: WeaponCount, text: Text): Button[][] {
  const all = spokenOrder(count);
  const rows = [all.slice(0, FIRST_ROW), all.slice(FIRST_ROW)].filter((row) => row.length > 0);
  const hasWords = rows.every(
    (row) =>
      row.length < 4 ||
      row.map((weapon) => text(`rps-weapons-${weapon}`)).join('').length <= MAX_LETTERS_IN_FOUR,
  );
  return rows.map((row) =>
    row.map((weapon) => ({
      action: weapon,
      label: hasWords ? text(`rps-weapons-${weapon}`) : EMOJI[weapon],
      style: 'primary',
    })),
  );
}

function body(state: RpsState, context: ViewContext, hasPicture: boolean): string {
  const { text, over } = context;
  const names = shortNames(context.names);
  const rounds = playedRounds(state);
  const last = rounds.at(-1);
  const level = levelLine(state, text);
  // The picture shows the progress too, and with seven weapons it needs the room.
  const hasProgress = !over && !(hasPicture && last && state.weapons === 7);
  const match = lines(
    level && `-# ${level}`,
    !hasPicture && scorecard(state, names, context),
    last ? lastRound(last, names, context) : !over && greeting(state, text),
    hasProgress && `-# ${text('rps-progress', { round: rounds.length + 1, wins: state.wins })}`,
  );
  if (over) return paragraphs(match, reading(state, names, text) || expertAdvert(state, text));
  return lines(match, !hasPicture && whatBeatsWhat(state.weapons, text));
}

export function view(state: RpsState, context: ViewContext): GameView {
  const { text, names, hasPicture } = context;
  const picture = hasPicture === false ? undefined : pictureOf(state, context);
  return {
    title: text('rps-title'),
    body: body(state, context, Boolean(hasPicture && picture)),
    colour: COLOUR,
    buttons: buttons(state.weapons, text),
    summary: context.over ? summary(state, shortNames(names), text) : undefined,
    verdict: verdict(state, shortNames(names), text),
    picture,
  };
}

export function lobby({ wins, weapons }: RpsOptions, _seats: number, text: Text): LobbyView {
  return {
    title: text('rps-title'),
    body: paragraphs(text('rps-rules', { wins }), whatBeatsWhat(weapons, text)),
    colour: COLOUR,
  };
}
