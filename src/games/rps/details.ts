import type { Text } from '../../text/index.js';
import { lines, paragraphs } from '../../text/markdown.js';
import { nameAt } from '../../text/names.js';
import type { Seat } from '../game.js';
import type { Page, ViewContext } from '../view.js';
import { type RpsState, roundsOf, SEATS, scoresOf } from './state.js';
import { beatenBy, COLOUR, levelLine, reading } from './story.js';
import { spokenOrder, weaponAt } from './weapons.js';

/** Short enough that a page holds the hundred rounds of the longest match. */
function roundList({ log, weapons }: RpsState, text: Text): string[] {
  return roundsOf(log, 0).map(({ own, other }, index) => {
    const picks = [own, other].map((place) => text(`rps-weapons-${weaponAt(place, weapons)}`));
    return `${index + 1}: ${picks.join(' – ')}, ${scoresOf(log.slice(0, 2 * (index + 1)), weapons).join('–')}`;
  });
}

function whatBeatsWhat({ weapons }: RpsState, text: Text): string[] {
  return spokenOrder(weapons).map(
    (weapon) =>
      `${text(`rps-beats-${weapon}`)} ${text.grammar.list(beatenBy(weapon, weapons).map((other) => text(`rps-weapons-${other}`)))}`,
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
