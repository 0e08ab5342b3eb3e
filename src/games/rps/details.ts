import type { Text } from '../../text/index.js';
import { lines, paragraphs } from '../../text/markdown.js';
import { nameAt } from '../../text/names.js';
import type { Seat } from '../game.js';
import type { Page, ViewContext } from '../view.js';
import { playedRounds, type RpsState, SEATS, scoresOf } from './state.js';
import { COLOUR, keyTo, levelLine, reading } from './story.js';
import type { Weapon } from './weapons.js';

function namesOf(weapons: readonly Weapon[], text: Text): string[] {
  return weapons.map((weapon) => text(`rps-weapons-${weapon}`));
}

/** Short enough that a page holds the hundred rounds of the longest match. */
function roundList(state: RpsState, text: Text): string[] {
  return playedRounds(state).map(
    ({ number, picks, scores }) => `${number}: ${namesOf(picks, text).join(' – ')}, ${scores.join('–')}`,
  );
}

function whatBeatsWhat({ weapons }: RpsState, text: Text): string[] {
  return keyTo(weapons).map(
    ({ weapon, beats }) => `${text(`rps-beats-${weapon}`)} ${text.grammar.list(namesOf(beats, text))}`,
  );
}

/** The whole match in words, so that a screen reader can read it. */
export function details(state: RpsState, _seat: Seat | null, { text, names, over }: ViewContext): Page {
  const [first = '', second = ''] = SEATS.map((seat) => nameAt(names, seat).markdown);
  const [firstWins, secondWins] = scoresOf(state.log, state.weapons);
  const body = paragraphs(
    lines(`**${first}**: ${firstWins}`, `**${second}**: ${secondWins}`, levelLine(state, text)),
    state.log && lines(text('rps-roundsKey', { name: first }), ...roundList(state, text)),
    over && reading(state, [first, second], text),
    text('rps-rules', { wins: state.wins }),
    lines(...whatBeatsWhat(state, text)),
  );
  return { title: text('rps-title'), body, colour: COLOUR };
}
