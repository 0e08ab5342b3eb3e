import { lines, spaced } from '../../text/markdown.js';
import { nameOf } from '../../text/names.js';
import { buttonId } from '../buttons.js';
import { winnersOf } from '../ending.js';
import type { Control, Message } from '../message.js';
import { nextLevelOf } from '../opening.js';
import { ranksWins, resultsOf, rivalsOf } from '../results.js';
import { type Ending, gameOf, humanSeats, seatsWhere } from '../session.js';
import { type Cast, type Look, nameIn, namesIn, rawNameOf, viewContext } from './cast.js';
import { offersReview } from './pages.js';
import { bestsLine, rivalryLine, seriesLine } from './records.js';

function headline(cast: Cast): string {
  const { session, text } = cast;
  const winners = winnersOf(session);
  if (winners.length === 0) return text('final-noWinner');
  if (session.seats.length === 1) return text('final-finished', { name: namesIn(cast, [0]) });
  return text('final-winners', {
    names: winners.length === 1 ? nameIn(cast, winners[0] ?? 0) : namesIn(cast, winners),
    winners: winners.length,
  });
}

/** Why a game ended, unless its own verdict says so. */
function reasonFor({ session, people, text }: Cast, ending: Ending): string | false {
  if (session.stoppedBy !== null)
    return text('final-stoppedBy', { name: nameOf(rawNameOf(people, session.stoppedBy, text)).markdown });
  return ending !== 'played' && text(`endings-${ending}`);
}

function departures(cast: Cast): string[] {
  return (['left', 'timedOut'] as const).flatMap((how) => {
    const seats = seatsWhere(cast.session, ({ status }) => status === how);
    return seats.length > 0 ? cast.text(`final-${how}`, { names: namesIn(cast, seats) }) : [];
  });
}

/** A game that was cut short has no result, except for those whom it counts for all the same. */
function stillCounts(cast: Cast): string | false {
  const { session, text } = cast;
  if (session.ending === 'played' || session.ending === 'abandoned') return false;
  const results = resultsOf(session);
  const score = session.seats.length === 1 ? results[0]?.score : null;
  if (typeof score === 'number') return text('final-countsAs', { score });
  const seats = results.map(({ seat }) => seat);
  return seats.length > 0
    ? text('final-countsFor', { names: namesIn(cast, seats) })
    : text('final-countsForNobody');
}

function unranked({ session, text }: Cast): string | false {
  const winners = winnersOf(session).filter((seat) => humanSeats(session).includes(seat));
  if (!ranksWins(session)) return false;
  if (winners.some((seat) => rivalsOf(session, seat).length === 0)) return text('final-uncontested');
  return winners.some((seat) => session.seats[seat]?.hasWonTooOften) && text('final-tooOften');
}

function recordLines(cast: Cast, { rivalry, postscript }: Look): string {
  const { session, text } = cast;
  const players = session.seats.map(({ best, wins }, seat) => ({ best, wins, name: namesIn(cast, [seat]) }));
  return lines(
    bestsLine(players, text),
    seriesLine(session.earlierGames, players, text),
    rivalryLine(
      rivalry,
      players.map(({ name }) => name),
      text,
    ),
    postscript?.body,
  );
}

function buttons({ session, text }: Cast, { postscript }: Look): Control[][] {
  const { offersRematch } = session.terms;
  const level = offersRematch && nextLevelOf(session);
  const row: (Control | false)[] = [
    offersRematch && { id: buttonId(session, 'rematch'), label: text('buttons-rematch'), style: 'primary' },
    gameOf(session).details !== undefined && {
      id: buttonId(session, 'details'),
      label: text('buttons-details'),
    },
    offersReview(session) && { id: buttonId(session, 'review'), label: text('buttons-review') },
  ];
  const stepUp: Control[] = level
    ? [{ id: buttonId(session, 'rematch', level), label: text(`stepUp-${level}`), style: 'success' }]
    : [];
  return [[...row.filter((button) => button !== false), ...(postscript?.buttons ?? [])], stepUp].filter(
    ({ length }) => length > 0,
  );
}

export function finalBoard(cast: Cast, ending: Ending, look: Look): Message {
  const { session, text } = cast;
  const reason = reasonFor(cast, ending);
  if (session.state === null) return { content: `**${text(`kinds-${session.terms.kind}`)}** · ${reason}` };
  const view = gameOf(session).view(session.state, viewContext(cast, look));
  if (session.terms.finalCard === 'line' && view.summary)
    return { content: lines(`${headline(cast)} · ${reason || view.verdict}`, view.summary) };
  const notes = [departures(cast).join(' · '), stillCounts(cast), unranked(cast)];
  const body = spaced(
    lines(`**${headline(cast)}**`, reason || view.verdict, ...notes.map((note) => note && `-# ${note}`)),
    view.body,
    recordLines(cast, look),
  );
  return {
    embed: { title: view.title, body, colour: view.colour },
    picture: view.picture,
    rows: buttons(cast, look),
  };
}
