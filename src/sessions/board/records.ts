import type { Text } from '../../text/index.js';
import type { Rivalry } from '../results.js';
import type { Seating } from '../session.js';
import { listed } from './cast.js';

// Lines that boards and contests' cards have in common, about how the players have done before.

/** `names` has the player first whose wins these are. */
export function rivalryLine(
  rivalry: Rivalry | undefined,
  [name = '', rival = '']: readonly string[],
  text: Text,
): string {
  if (!rivalry) return '';
  const { wins, losses } = rivalry;
  const score = `${Math.max(wins, losses)}–${Math.min(wins, losses)}`;
  return wins === losses
    ? text('rivalry-level', { score })
    : text('rivalry-leads', { name: wins > losses ? name : rival, score });
}

export function bestsLine(players: readonly { name: string; best: Seating['best'] }[], text: Text): string {
  const bests = players.flatMap(({ name, best }) =>
    best ? text(`final-bests-${best.kind}`, { name, score: best.value, wins: best.value }) : [],
  );
  return bests.length > 0 ? text('final-personalBest', { bests: listed(text, bests) }) : '';
}

/** The score in a run of rematches, from its second game on. */
export function seriesLine(
  earlierGames: number | null,
  players: readonly { name: string; wins: number }[],
  text: Text,
): string {
  if (!earlierGames || players.length < 2) return '';
  const scores = players
    .toSorted((a, b) => b.wins - a.wins)
    .map(({ wins, name }) => `${name} ${text.grammar.number(wins)}`);
  return text('final-series', { games: earlierGames + 1, scores: listed(text, scores, 50) });
}
