import { pinsGivenLine } from '../../games/bowling/board/pins-given.js';
import { COLOUR } from '../../games/bowling/board/view.js';
import { patternLine, patternOf, sheetsOf } from '../../games/bowling/copies.js';
import { rawNameOf } from '../../sessions/board/cast.js';
import { boardLink } from '../../sessions/board/index.js';
import { bestsLine, rivalryLine, seriesLine } from '../../sessions/board/records.js';
import type { Control, Message } from '../../sessions/message.js';
import type { People } from '../../sessions/session.js';
import type { Text } from '../../text/index.js';
import { lines, mentions, paragraphs, relativeTime, spaced } from '../../text/markdown.js';
import { type Name, nameAt, namesOf } from '../../text/names.js';
import { shortNames } from '../../text/short-names.js';
import { cardButtonId, type CardContext, type StoreReader } from '../contest.js';
import type { DuelNews } from './progress.js';
import {
  type Duel,
  type Entry,
  gamesOf,
  levelledGame,
  playersOf,
  seriesWinsOf,
  totalOf,
  winnersOf,
} from './state.js';

/** A duel with its players' names, ready to be worded. */
export interface Pair {
  duel: Duel;
  store: StoreReader;
  people: People;
  text: Text;
  nameOf(this: void, entry: Entry): Name;
  /** In markdown, shortened to fit on one line with other text. */
  shortNameOf(this: void, entry: Entry): string;
}

export function pairOf(duel: Duel, { store, text }: Pick<CardContext, 'store' | 'text'>): Pair {
  const people = store.players.people(playersOf(duel.state));
  const { entries } = duel.state;
  const names = namesOf(entries.map(({ player }) => rawNameOf(people, player, text)));
  return {
    duel,
    store,
    people,
    text,
    nameOf: (entry) => nameAt(names, entries.indexOf(entry)),
    shortNameOf: (entry) => shortNames(names)[entries.indexOf(entry)] ?? '',
  };
}

function userIdsOf({ people }: Pair, entries: readonly Entry[]): string[] {
  return entries.flatMap(({ player }) => people.get(player)?.userId ?? []);
}

/** A mention shows a name, so a card has none for a player whom a moderator has hidden. */
function mentionsOn(pair: Pair, entries: readonly Entry[]): string {
  return mentions(
    userIdsOf(
      pair,
      entries.filter(({ player }) => !pair.people.get(player)?.isHidden),
    ),
  );
}

function button(duel: Duel, verb: string, label: string, style?: 'primary' | 'success'): Control {
  return { id: cardButtonId(duel, verb), label, style };
}

function statusOf({ text, shortNameOf }: Pair, entry: Entry): string {
  return text(`duel-status-${entry.is === 'done' && entry.score === null ? 'unfinished' : entry.is}`, {
    name: shortNameOf(entry),
  });
}

function rivalry({ duel, store, text, shortNameOf }: Pair): string {
  const [one = 0, other = 0] = playersOf(duel.state);
  return rivalryLine(
    store.rivalries.between(one, other, 'bowling'),
    duel.state.entries.map(shortNameOf),
    text,
  );
}

function pinsGiven({ duel: { state }, text, nameOf }: Pair): string | false {
  const bowlers = state.entries.map((_, at) => ({ given: state.given?.[at], isComputer: false }));
  return pinsGivenLine({ bowlers }, { text, names: state.entries.map(nameOf) });
}

/** A private board is gone by the time that the first finisher's result is recorded, so the card names the bests. */
function recordLines(pair: Pair): string {
  const { duel, store, text } = pair;
  const players = gamesOf(duel).map((entry) => ({
    name: pair.shortNameOf(entry),
    best: store.sessions.get(entry.sessionId)?.session.seats[0]?.best ?? null,
    wins: seriesWinsOf(duel, entry.player),
  }));
  return lines(
    bestsLine(players, text),
    seriesLine(duel.state.series.earlierGames, players, text),
    rivalry(pair),
  );
}

function runningCard(pair: Pair): Message {
  const { duel, text } = pair;
  const { entries, lane } = duel.state;
  const waiting = entries.filter(({ is }) => is === 'waiting');
  const awaited = mentionsOn(pair, waiting);
  const pattern = patternOf(lane);
  const isAlone = entries.some(({ is }) => is === 'declined' || is === 'absent');
  const body = paragraphs(
    lines(...entries.map((entry) => statusOf(pair, entry))),
    isAlone ? text('duel-solo') : text('duel-rules'),
    lines(
      pinsGiven(pair),
      rivalry(pair),
      pattern && patternLine(pattern, text),
      duel.alarm && text('board-closes', { time: relativeTime(duel.alarm.atMs) }),
    ),
  );
  const row = [button(duel, 'bowl', text('buttons-apart'), 'success')];
  if (waiting.length > 0) row.push(button(duel, 'decline', text('buttons-decline')));
  return {
    content: awaited ? text('duel-call', { mentions: awaited }) : undefined,
    embed: { title: text('duel-title'), body, colour: COLOUR },
    rows: [row],
  };
}

function headline({ duel, text, nameOf, shortNameOf }: Pair): string {
  const winners = winnersOf(duel);
  const [first, second] = winners;
  if (first) {
    const names = second ? text.grammar.list(winners.map(shortNameOf)) : nameOf(first).markdown;
    return text('final-winners', { names, winners: winners.length });
  }
  const finisher = gamesOf(duel).find(({ score }) => score !== null);
  return finisher ? text('final-finished', { name: nameOf(finisher).markdown }) : text('final-noWinner');
}

/** Explains each missing score. */
function notesOf(pair: Pair): string[] {
  const { duel, text } = pair;
  const scoreless = duel.state.entries.filter((entry) => entry.is !== 'done' || entry.score === null);
  const notes = scoreless.map((entry) => statusOf(pair, entry));
  return gamesOf(duel).length < 2 ? [...notes, text('duel-solo')] : notes;
}

function calledOff({ duel, text }: Pair): Message {
  const isAll = duel.state.entries.every(({ is }) => is === 'absent');
  const isDeclined = duel.state.entries[1]?.is === 'declined';
  const reason = isDeclined
    ? text('endings-declined')
    : isAll
      ? text('endings-expired')
      : text('endings-cancelled');
  return { content: `**${text('kinds-bowling')}** · ${reason}` };
}

function finalCard(pair: Pair, hasPicture = false): Message {
  const { duel, text, nameOf } = pair;
  const games = gamesOf(duel).map((entry) => ({ name: nameOf(entry), state: levelledGame(duel, entry) }));
  if (games.length === 0) return calledOff(pair);
  const { body, picture } = sheetsOf(games, text, hasPicture);
  return {
    embed: {
      title: text('duel-title'),
      body: spaced(lines(`**${headline(pair)}**`, ...notesOf(pair)), body, recordLines(pair)),
      colour: COLOUR,
    },
    picture,
    rows: [
      [
        button(duel, 'rematch', text('buttons-rematch'), 'primary'),
        button(duel, 'details', text('buttons-details')),
        button(duel, 'review', text('buttons-review')),
      ],
    ],
  };
}

export function cardOf(duel: Duel, context: CardContext): Message {
  const pair = pairOf(duel, context);
  return duel.isOver ? finalCard(pair, context.hasPicture) : runningCard(pair);
}

/** The result's message repeats the scores, because the card cannot be edited where the bot is not a member. */
export function newsOf(duel: Duel, news: DuelNews, context: CardContext): Message | null {
  const { text, messageId } = context;
  const pair = pairOf(duel, context);
  const [challenger, friend] = duel.state.entries;
  const games = gamesOf(duel);
  const notify = userIdsOf(pair, news === 'over' ? games : challenger ? [challenger] : []);
  if (notify.length === 0 || !friend) return null;
  const link = messageId && boardLink(duel, messageId);
  if (news === 'accepted') {
    const accepted = text('news-accepted', { mentions: mentions(notify), name: pair.shortNameOf(friend) });
    return duel.isOver ? null : { content: [accepted, link].filter(Boolean).join(' '), notify };
  }
  if (!link)
    return { ...finalCard(pair, context.hasPicture), content: mentionsOn(pair, games) || undefined, notify };
  const scores = games.flatMap((entry) =>
    entry.score === null
      ? []
      : `${pair.shortNameOf(entry)} **${text.grammar.number((games.length > 1 && totalOf(duel, entry)) || entry.score)}**`,
  );
  return {
    content: lines(
      `${mentions(notify)} ${headline(pair)}`,
      scores.join(' · '),
      ...notesOf(pair),
      recordLines(pair),
      link,
    ),
    notify,
  };
}
