import { listed } from '../../sessions/board/cast.js';
import type { Message } from '../../sessions/message.js';
import { lines, paragraphs } from '../../text/markdown.js';
import { cardButtonId, type CardContext } from '../contest.js';
import { CARD_COLOUR, namesFor } from '../daily/card.js';
import { medalFor } from '../rankings.js';
import { COUNTED_GAMES, figuresOf } from './ranking.js';
import type { LeagueContest } from './state.js';

/** Only ties make a podium longer than three. */
const ROWS = 6;

/** The month's podium. A player who has been hidden since is left out, and the others keep their places. */
export function cardOf(contest: LeagueContest, context: CardContext): Message {
  const { text } = context;
  const { month, crowning } = contest.state;
  const all = crowning?.podium ?? [];
  const people = context.store.players.people(all.map(({ player }) => player));
  const podium = all.filter(({ player }) => people.get(player)?.isHidden === false);
  const names = namesFor(podium, context);
  const champions = names.filter((_, index) => podium[index]?.place === 1);
  const rows = podium.slice(0, ROWS).map(({ place, games, value }, index) => {
    const { total, best } = figuresOf(value);
    return lines(
      `${medalFor(place)} ${names[index]} · **${text.grammar.number(total)}**`,
      text('league-games', { games, best }),
    );
  });
  const body = paragraphs(
    champions.length > 0 &&
      text('league-champions', { names: listed(text, champions), champions: champions.length }),
    lines(...rows, podium.length > ROWS && `-# ${text('daily-more', { players: podium.length - ROWS })}`),
    text('league-again', { games: COUNTED_GAMES }),
  );
  return {
    embed: { title: `🏆 ${text('league-name')} · ${text.grammar.month(month)}`, body, colour: CARD_COLOUR },
    rows: [
      [
        { id: cardButtonId(contest, 'bowl'), label: text('daily-bowl'), emoji: '🎳', style: 'primary' },
        { id: cardButtonId(contest, 'details'), label: text('buttons-details') },
      ],
    ],
  };
}
