import { drawable, drawnName } from '../../pictures/glyphs.js';
import { rawNameOf } from '../../sessions/board/cast.js';
import type { PlayerKey } from '../../sessions/session.js';
import type { Text } from '../../text/index.js';
import { escapeMarkdown, relativeTime } from '../../text/markdown.js';
import { type Name, nameAt, namesOf } from '../../text/names.js';
import { shortNames } from '../../text/short-names.js';
import { SECOND_MS } from '../../time.js';
import type { CardContext } from '../contest.js';
import { medalFor } from '../rankings.js';
import { FINALISTS } from './final.js';
import { type Pairing, playersOf, type Slot, WINS } from './knockout.js';
import { QUALIFIER_MINUTES } from './qualifier.js';
import type { Podium, Score, TournamentGame, TournamentState } from './state.js';

// The names and lines that the card, Details and the news have in common.

/** The names of a tournament and of its players, in each form that is needed. */
export interface Roster {
  text: Text;
  /** Its own name if it has one, in markdown and for a picture. */
  title: { markdown: string; drawn: string };
  name(this: void, player: PlayerKey): Name;
  /** In markdown, shortened to fit on one line of a phone with other text. */
  short(this: void, player: PlayerKey): string;
  /** In letters that the pictures' fonts have. */
  drawn(this: void, player: PlayerKey): string;
  userIds(this: void, players: readonly PlayerKey[]): string[];
  isShown(this: void, player: PlayerKey): boolean;
}

export function rosterOf(state: TournamentState, context: Pick<CardContext, 'text' | 'store'>): Roster {
  const { text } = context;
  const { organiser, entrants, name: given, game } = state;
  const keys = [...new Set([...entrants, organiser])];
  const people = context.store.players.people([...keys, given?.author ?? organiser]);
  const names = namesOf(keys.map((player) => rawNameOf(people, player, text)));
  const shorts = shortNames(names);
  const name = (player: PlayerKey): Name => nameAt(names, keys.indexOf(player));
  const usual = text(`tournament-titles-${game}`);
  // Hiding a player also hides a tournament name that they wrote.
  const title = given && !people.get(given.author)?.isHidden ? given.text : usual;
  return {
    text,
    title: {
      markdown: title === usual ? usual : escapeMarkdown(title),
      drawn: drawable(title) ?? usual,
    },
    name,
    short: (player) => shorts[keys.indexOf(player)] ?? '?',
    drawn: (player) => drawnName(name(player)),
    isShown: (player) => people.get(player)?.isHidden === false,
    userIds: (players) => players.flatMap((player) => people.get(player)?.userId ?? []),
  };
}

export const COLOUR = 0xffc14d;

export type Naming = (player: PlayerKey) => string;

export function formatLine(game: TournamentGame, text: Text): string {
  if (game === 'bowling')
    return text('tournament-formats-bowling', { minutes: QUALIFIER_MINUTES, finalists: FINALISTS });
  return game === 'rps'
    ? text('tournament-formats-rps', { wins: WINS.match, finalWins: WINS.final })
    : text('tournament-formats-skunk');
}

export function roundName(round: readonly Pairing[], text: Text): string {
  const named: Record<number, string> = {
    1: text('tournament-rounds-final'),
    2: text('tournament-rounds-semi'),
    4: text('tournament-rounds-quarter'),
  };
  return named[round.length] ?? text('tournament-rounds-of', { players: 2 * round.length });
}

export function pairingLine(pairing: Pairing, naming: Naming, text: Text): string {
  const { slots, match } = pairing;
  const [one = '', other = ''] = slots.map((slot: Slot) => (typeof slot === 'number' ? naming(slot) : '…'));
  if (slots[1] === 'bye') return text('tournament-bracket-bye', { name: one });
  if (!match || match.winner === null) return text('tournament-bracket-versus', { one, other });
  const isFirst = playersOf(pairing)[0] === match.winner;
  const [winner, loser] = isFirst ? [one, other] : [other, one];
  if (match.by === 'lead' || match.by === 'seed')
    return text(`tournament-bracket-${match.by}`, { winner, loser });
  const [won = 0, lost = 0] = (isFirst ? match.scores : match.scores?.toReversed()) ?? [];
  if (match.by || won <= lost) return text('tournament-bracket-walkover', { winner, loser });
  return text('tournament-bracket-beat', {
    winner,
    loser,
    score: `${won}–${lost}`,
  });
}

/** Equal scores share a place. The dot is escaped, or Discord would number the lines itself. */
export function tableLines(scores: readonly Score[], naming: Naming): string[] {
  return scores.map(({ player, score }) => {
    const place = scores.findIndex((other) => other.score === score) + 1;
    return score === null ? `– ${naming(player)}` : `${place}\\. ${naming(player)} · **${score}**`;
  });
}

export function podiumLines(podium: Podium, naming: Naming): string[] {
  return podium.map(
    ({ player, place, score }) =>
      `${medalFor(place)} ${naming(player)}${score === null ? '' : ` · ${score}`}`,
  );
}

/** Cuts a list to `most` lines, the last of which says how many were left out. */
export function firstLines(all: readonly string[], most: number, text: Text): readonly string[] {
  if (all.length <= most) return all;
  return [...all.slice(0, most - 1), `-# ${text('tournament-card-more', { others: all.length - most + 1 })}`];
}

export function startLine(timeMs: number, text: Text): string {
  return text('tournament-card-startsAt', {
    date: `<t:${Math.ceil(timeMs / SECOND_MS)}:f>`,
    time: relativeTime(timeMs),
  });
}
