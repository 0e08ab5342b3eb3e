import { rps } from '../../games/rps/game.js';
import { scoresOf } from '../../games/rps/state.js';
import { winnersOf } from '../../sessions/ending.js';
import { hasWithdrawn, type PlayerKey, type Session } from '../../sessions/session.js';
import { type ContestMoment, type Ended, withState } from '../contest.js';
import { callOff, crown, interruptionOf, offerTitle, openBoard, playersAt } from './stages.js';
import {
  type Match,
  mayWin,
  type Podium,
  type Tournament,
  type TournamentState,
  type TournamentStep,
} from './state.js';

// The rock-paper-scissors knockout. Its bracket is a binary tree: node 1 is the final, and the winners at
// nodes 2n and 2n + 1 meet at node n.

const FINAL = 1;

/** The rounds that it takes to win. */
export const WINS = { match: 2, final: 3 };

/** One side of a pairing: a player, a bye, or `open` while the match before it is undecided. */
export type Slot = PlayerKey | 'bye' | 'open';

export interface Pairing {
  node: number;
  slots: [Slot, Slot];
  /** Undefined until both players are known, and for a bye. */
  match: Match | undefined;
}

/** Standard seeding: the best seed meets the worst, so the top seeds get the byes and meet each other last. */
function seedOrder(size: number): number[] {
  return size === 1 ? [0] : seedOrder(size / 2).flatMap((seed) => [seed, size - 1 - seed]);
}

function winnerOf({ slots: [one, other], match }: Pairing): Slot {
  return other === 'bye' ? one : (match?.winner ?? 'open');
}

/** The first round first. A round of `n` pairings has the nodes from `n` to `2n - 1`. */
export function roundsOf(seeds: readonly PlayerKey[], matches: readonly Match[]): Pairing[][] {
  const rounds: Pairing[][] = [];
  let slots = seedOrder(2 ** Math.ceil(Math.log2(seeds.length))).map((seed): Slot => seeds[seed] ?? 'bye');
  while (slots.length > 1) {
    const width = slots.length / 2;
    const round = Array.from({ length: width }, (_, index): Pairing => {
      const node = width + index;
      const [one = 'bye', other = 'bye'] = slots.slice(2 * index);
      return { node, slots: [one, other], match: matches.find((match) => match.node === node) };
    });
    rounds.push(round);
    slots = round.map(winnerOf);
  }
  return rounds;
}

export function playersOf({ slots }: Pairing): PlayerKey[] {
  return slots.filter((slot) => typeof slot === 'number');
}

export function isDecided(pairing: Pairing): boolean {
  return winnerOf(pairing) !== 'open';
}

export function isLive({ match }: Pairing): boolean {
  return match !== undefined && match.winner === null;
}

export function losersOf(pairing: Pairing): PlayerKey[] {
  return isDecided(pairing) ? playersOf(pairing).filter((player) => player !== winnerOf(pairing)) : [];
}

/** The game's winner goes on. Without one, whoever was ahead, and then the higher seed. */
function decide(state: TournamentState, pairing: Pairing, session: Session | null): Match {
  const { node } = pairing;
  const players = playersOf(pairing);
  const game = session && rps.restore(session.state, rps.stateVersion);
  const scores = game ? scoresOf(game.log, game.weapons) : [];
  const winners = session ? playersAt(session, winnersOf(session)) : [];
  const merits: [Match['by'], (player: PlayerKey) => number][] = [
    ['forfeit', (player) => Number(!state.gone.includes(player))],
    ['forfeit', (player) => Number(node === FINAL && mayWin(state, player))],
    ['forfeit', (player) => Number(winners.includes(player))],
    ['lead', (player) => scores[players.indexOf(player)] ?? 0],
    ['seed', (player) => -state.entrants.indexOf(player)],
  ];
  const [one = 0, other = 0] = players;
  const [by, merit] = merits.find(([, of]) => of(one) !== of(other)) ?? [];
  const winner = merit && merit(other) > merit(one) ? other : one;
  const isPlayedOut = winners.includes(winner) && !session?.seats.some(hasWithdrawn);
  return {
    node,
    sessionId: null,
    winner,
    scores: scores.some((wins) => wins > 0) ? scores : null,
    by: isPlayedOut ? undefined : by,
  };
}

/** Both losers of the semi-finals are third. */
function podiumAfter(state: TournamentState, rounds: Pairing[][], champion: PlayerKey): Podium {
  const losers = (round: Pairing[] = []): PlayerKey[] =>
    round.flatMap(losersOf).filter((it) => mayWin(state, it));
  return [[champion], losers(rounds.at(-1)), losers(rounds.at(-2))].flatMap((players, index) =>
    players.map((player) => ({ player, score: null, place: index + 1 })),
  );
}

/** Opens every match whose players are both known. Someone who has left gives a walkover, with no board. */
export function advanceBracket(
  from: Tournament,
  played: readonly Match[],
  moment: ContestMoment,
): TournamentStep {
  const { state } = from;
  const matches = [...played];
  const opens: Session[] = [];
  const nextPairing = (): Pairing | undefined =>
    roundsOf(state.entrants, matches)
      .flat()
      .find((it) => !it.match && playersOf(it).length === 2);
  for (let pairing = nextPairing(); pairing; pairing = nextPairing()) {
    const { node } = pairing;
    const players = playersOf(pairing);
    if (players.some((player) => state.gone.includes(player))) {
      matches.push(decide(state, pairing, null));
      continue;
    }
    const options = { wins: node === FINAL ? WINS.final : WINS.match, weapons: 3, level: 'normal' } as const;
    const terms = { finalCard: node === FINAL ? 'full' : 'line' } as const;
    const session = openBoard(from, { game: 'rps', options, terms }, players, moment);
    opens.push(session);
    matches.push({ node, sessionId: session.id, winner: null, scores: null });
  }
  const contest = withState(from, { stage: { is: 'knockout', matches } });
  const { winner: champion = null, by } = matches.find(({ node }) => node === FINAL) ?? {};
  if (champion === null) return { contest, opens };
  const podium = podiumAfter(state, roundsOf(state.entrants, matches), champion);
  if (mayWin(state, champion)) return crown(contest, podium, moment);
  return by === 'forfeit' && !state.gone.includes(champion)
    ? offerTitle(contest, podium, moment)
    : callOff(contest, 'nobodyPlayed', moment);
}

export function afterMatch(
  tournament: Tournament,
  matches: readonly Match[],
  { sessionId, session }: Ended,
  moment: ContestMoment,
): TournamentStep {
  const { state } = tournament;
  const pairing = roundsOf(state.entrants, matches)
    .flat()
    .find(({ match }) => match?.sessionId === sessionId);
  if (!pairing) return { contest: tournament };
  // A stopped match is decided as it stands, but a stopped final gives no title.
  const interruption = session ? interruptionOf(session) : 'stopped';
  if (interruption && (interruption === 'unreachable' || pairing.node === FINAL))
    return callOff(tournament, interruption, moment);
  const others = matches.filter((match) => match !== pairing.match);
  const match = decide(state, pairing, session);
  const step = advanceBracket(tournament, [...others, match], moment);
  if (match.winner === null || (match.by !== 'lead' && match.by !== 'seed')) return step;
  return {
    ...step,
    announces: [{ news: { kind: match.by, players: [match.winner] } }, ...(step.announces ?? [])],
  };
}
