import type { PlayerKey } from '../../sessions/session.js';
import type { Text } from '../../text/index.js';
import { medalFor } from '../medals.js';
import { type Pairing, playersOf, type Slot } from './bracket.js';
import { FINALISTS } from './final.js';
import { WINS } from './knockout.js';
import { QUALIFIER_MINUTES } from './qualifier.js';
import type { Mark, Podium, TournamentGame } from './state.js';

// The lines that the card, Details and the news have in common.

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
  if (!match.scores) return text('tournament-bracket-walkover', { winner, loser });
  return text('tournament-bracket-beat', {
    winner,
    loser,
    score: (isFirst ? match.scores : match.scores.toReversed()).join('–'),
  });
}

/** Equal scores share a place. The dot is escaped, or Discord would number the lines itself. */
export function tableLines(marks: readonly Mark[], naming: Naming): string[] {
  return marks.map(({ player, score }) => {
    const place = marks.findIndex((other) => other.score === score) + 1;
    return score === null ? `– ${naming(player)}` : `${place}\\. ${naming(player)} · **${score}**`;
  });
}

export function podiumLines(podium: Podium, naming: Naming): string[] {
  return podium.map(
    ({ player, place, score }) =>
      `${medalFor(place)} ${naming(player)}${score === null ? '' : ` · ${score}`}`,
  );
}

/** At most this many lines, of which the last says how many were left out. */
export function firstLines(all: readonly string[], most: number, text: Text): readonly string[] {
  if (all.length <= most) return all;
  return [...all.slice(0, most - 1), `-# ${text('tournament-card-more', { others: all.length - most + 1 })}`];
}
