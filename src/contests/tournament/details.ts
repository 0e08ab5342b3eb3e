import type { Control, Message } from '../../sessions/message.js';
import type { PlayerKey } from '../../sessions/session.js';
import { cardButtonId, type CardContext } from '../contest.js';
import { playersOf, roundsOf } from './knockout.js';
import { stillBowling, tableOf, yetToBowl } from './qualifier.js';
import { present, type Tournament, type TournamentState } from './state.js';
import {
  COLOUR,
  formatLine,
  pairingLine,
  podiumLines,
  type Roster,
  rosterOf,
  roundName,
  tableLines,
} from './wording.js';

/** Within an embed's limit. Only a big bracket of long names needs a second page. */
const PAGE_LENGTH = 3900;

function section(heading: string, body: readonly string[]): string[] {
  return body.length > 0 ? ['', `**${heading}**`, ...body] : [];
}

function linesOf(state: TournamentState, { text, name }: Roster): string[] {
  const { stage, verdict, entrants } = state;
  const naming = (player: PlayerKey): string => name(player).markdown;
  const top = [
    formatLine(state.game, text),
    ...section(
      text('tournament-details-podium'),
      verdict?.is === 'won' ? podiumLines(verdict.podium, naming) : [],
    ),
  ];
  switch (stage.is) {
    case 'knockout':
      return roundsOf(entrants, stage.matches).reduce((above, round) => {
        const known = round.filter((pairing) => playersOf(pairing).length > 0);
        const matches = known.map((pairing) => pairingLine(pairing, naming, text));
        return [...above, ...section(roundName(round, text), matches)];
      }, top);
    case 'qualifier':
      return [
        ...top,
        ...section(text('tournament-rounds-qualifier'), tableLines(tableOf(state, stage), naming)),
        ...section(text('tournament-details-bowling'), stillBowling(state, stage).map(naming)),
        ...section(text('tournament-details-yetToBowl'), yetToBowl(state, stage).map(naming)),
      ];
    case 'final':
      return [
        ...top,
        ...section(text('tournament-rounds-final'), tableLines(stage.finalists, naming)),
        ...(stage.board === 'final'
          ? []
          : section(text(`tournament-rounds-${stage.board}`), stage.seated.map(naming))),
        ...section(text('tournament-rounds-qualifier'), tableLines(stage.qualified, naming)),
      ];
    default:
      return [...top, ...section(text('tournament-details-entrants'), present(state).map(naming))];
  }
}

function pagesOf(all: readonly string[]): string[] {
  const pages: string[] = [];
  for (const line of all) {
    const last = pages.at(-1);
    if (last === undefined || last.length + line.length >= PAGE_LENGTH) pages.push(line);
    else pages[pages.length - 1] = `${last}\n${line}`;
  }
  return pages;
}

/** The whole tournament as text, including all that the card leaves out. */
export function detailsOf(
  contest: Tournament,
  wanted: number,
  context: Pick<CardContext, 'text' | 'store'>,
): Message {
  const roster = rosterOf(contest.state, context);
  const pages = pagesOf(linesOf(contest.state, roster));
  const page = wanted in pages ? wanted : 0;
  const turn = (to: number, label: string): Control => ({
    id: cardButtonId(contest, 'page', String(to)),
    label,
    disabled: !(to in pages),
  });
  return {
    embed: { title: `🏆 ${roster.title.markdown}`, body: pages[page] ?? '', colour: COLOUR },
    rows:
      pages.length > 1
        ? [[turn(page - 1, context.text('buttons-previous')), turn(page + 1, context.text('buttons-next'))]]
        : [],
  };
}
