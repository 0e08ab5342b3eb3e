import { listed } from '../../sessions/board/cast.js';
import type { Message } from '../../sessions/message.js';
import type { PlayerKey } from '../../sessions/session.js';
import { lines, paragraphs } from '../../text/markdown.js';
import { cardButtonId, type CardContext, namesFor } from '../contest.js';
import { CARD_COLOUR } from '../daily/card.js';
import { medalFor } from '../rankings.js';
import { COUNTED_GAMES, figuresOf } from './ranking.js';
import type { LeagueContest } from './state.js';

/** Only ties make a podium longer than three. */
const ROWS = 6;

/** The month's podium. A player who has been hidden since is left out, and the others keep their places. */
export function cardOf(contest: LeagueContest, context: CardContext): Message {
  const { text } = context;
  const { month, crowning } = contest.state;
  const isShown = ({ player }: { player: PlayerKey }): boolean =>
    context.store.players.people([player]).get(player)?.isHidden === false;
  const podium = crowning?.podium.filter(isShown) ?? [];
  const levelled = crowning?.handicapChampions.filter(isShown) ?? [];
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
    levelled[0] &&
      text('handicap-leader', {
        names: listed(text, namesFor(levelled, context)),
        total: figuresOf(levelled[0].value).total,
      }),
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
