import type { OptionsOf } from '../../games/index.js';
import { openMatch } from '../../sessions/opening.js';
import { hasMoved, type PlayerKey, type Seating, type Session } from '../../sessions/session.js';
import { type Terms, usualTerms } from '../../sessions/terms.js';
import { MINUTE_MS } from '../../time.js';
import { type ContestMoment, keyOf, withState } from '../contest.js';
import { nextWeek } from './schedule.js';
import { countsForSeason, seasonRows } from './season.js';
import {
  liveSessions,
  type Podium,
  type Reason,
  type Score,
  type Tournament,
  type TournamentGame,
  type TournamentStep,
  type Verdict,
} from './state.js';

// What the stages of all three games share: opening a board, reading how it ended, and ending the tournament.

const PODIUM_PLACES = 3;

/** However long a server's clock is, a whole tournament waits no longer than this for one player. */
const LONGEST_CALL_MS = 2 * MINUTE_MS;

/** The time in which someone has to answer a mention. */
export function callMsOf({ rules }: Tournament, moment: ContestMoment): number {
  return Math.min(rules.turnMs ?? moment.turnMs, LONGEST_CALL_MS);
}

export function alarmFor(sinceMs: number, lengthMs: number): Tournament['alarm'] {
  return { atMs: sinceMs + lengthMs, span: { sinceMs, lengthMs } };
}

/** Opens a public game among some of the entrants. */
export function openBoard<Game extends TournamentGame>(
  tournament: Tournament,
  wanted: { game: Game; options: OptionsOf<Game>; terms?: Partial<Terms> },
  players: readonly PlayerKey[],
  moment: ContestMoment,
): Session {
  const { game, options } = wanted;
  const { place, rules, state } = tournament;
  const terms: Terms = {
    ...usualTerms(game, rules),
    clock: 'strict',
    offersRematch: false,
    ...wanted.terms,
  };
  const host = players[0] ?? state.organiser;
  const plan = { id: moment.nextId(), game, options, place, host, terms, contestKey: keyOf(tournament) };
  return openMatch(plan, players, moment);
}

export function playersAt({ seats }: Session, wanted: readonly number[]): PlayerKey[] {
  return wanted.flatMap((seat) => seats[seat]?.player ?? []);
}

/** Notes who made a move in a game that has ended, and who left it. Leaving a game leaves the tournament. */
export function noteMovesAndLeavers(tournament: Tournament, { seats }: Session): Tournament {
  const adding = (known: PlayerKey[], test: (seating: Seating) => boolean): PlayerKey[] => [
    ...new Set([...known, ...seats.filter(test).flatMap(({ player }) => player ?? [])]),
  ];
  const { movers, gone } = tournament.state;
  return withState(tournament, {
    movers: adding(movers, hasMoved),
    gone: adding(gone, ({ status }) => status === 'left'),
  });
}

/** Why a public game was cut short, if it was. When no moderator stopped it, its channel is gone. */
export function interruptionOf({ ending, stoppedBy }: Session): Reason | null {
  if (ending === 'played' || ending === 'abandoned') return null;
  return stoppedBy === null ? 'unreachable' : 'stopped';
}

function conclude(
  tournament: Tournament,
  verdict: Verdict,
  players: PlayerKey[],
  moment: ContestMoment,
): TournamentStep {
  return {
    contest: { ...withState(tournament, { verdict }), alarm: null, isOver: true },
    stops: liveSessions(tournament.state),
    announces: [{ news: { kind: 'verdict', players } }],
    creates: nextWeek(tournament, verdict, moment),
  };
}

/** If too few signed up, those who did are mentioned, so that they stop waiting. */
export function callOff(tournament: Tournament, reason: Reason, moment: ContestMoment): TournamentStep {
  const { stage, entrants } = tournament.state;
  const told = stage.is === 'signUp' && reason === 'tooFew' ? entrants : [];
  return conclude(tournament, { is: 'calledOff', reason }, told, moment);
}

/** Ends the tournament with a champion, or calls it off if the podium is empty. */
export function crown(tournament: Tournament, podium: Podium, moment: ContestMoment): TournamentStep {
  const player = podium[0]?.player;
  if (player === undefined) return callOff(tournament, 'nobodyPlayed', moment);
  const titles = [{ player, detail: tournament.state.game, isMinor: !countsForSeason(tournament.state) }];
  return {
    ...conclude(tournament, { is: 'won', podium }, [player], moment),
    titles,
    ranks: seasonRows(tournament, podium, moment),
  };
}

/** A champion has to have made a move. One whose rivals left before they could gets one clock to claim the title. */
export function offerTitle(tournament: Tournament, podium: Podium, moment: ContestMoment): TournamentStep {
  const players = podium.slice(0, 1).map(({ player }) => player);
  return {
    contest: {
      ...withState(tournament, { unclaimed: podium }),
      alarm: alarmFor(moment.nowMs, callMsOf(tournament, moment)),
    },
    announces: [{ news: { kind: 'claim', players } }],
  };
}

/** Takes scores from best to worst. The first is sole champion, and after that equal scores share a place. */
export function podiumOf(scores: readonly Score[]): Podium {
  const placeOf = ({ score }: Score, index: number): number =>
    index === 0 || score === null
      ? index + 1
      : scores.findIndex((it, at) => at > 0 && it.score === score) + 1;
  return scores
    .map((entry, index) => ({ ...entry, place: placeOf(entry, index) }))
    .filter(({ place }) => place <= PODIUM_PLACES);
}
