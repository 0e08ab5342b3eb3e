import type { OptionsOf } from '../../games/index.js';
import { openMatch } from '../../sessions/opening.js';
import { hasMoved, type PlayerKey, type Seating, type Session } from '../../sessions/session.js';
import { type Terms, usualTerms } from '../../sessions/terms.js';
import { type ContestMoment, keyOf } from '../contest.js';
import { changed, type Reason, type Tournament, type TournamentGame } from './state.js';

/** A public game among some of the entrants. */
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
    finalCard: 'line',
    ...wanted.terms,
  };
  const host = players[0] ?? state.organiser;
  const plan = { id: moment.nextId(), game, options, place, host, terms, contestKey: keyOf(tournament) };
  return openMatch(plan, players, moment);
}

export function playersAt({ seats }: Session, wanted: readonly number[]): PlayerKey[] {
  return wanted.flatMap((seat) => seats[seat]?.player ?? []);
}

/** Copies who moved in a game that has ended, and who left it, which is leaving the tournament. */
export function noteConduct(tournament: Tournament, { seats }: Session): Tournament {
  const adding = (known: PlayerKey[], test: (seating: Seating) => boolean): PlayerKey[] => [
    ...new Set([...known, ...seats.filter(test).flatMap(({ player }) => player ?? [])]),
  ];
  const { movers, gone } = tournament.state;
  return changed(tournament, {
    movers: adding(movers, hasMoved),
    gone: adding(gone, ({ status }) => status === 'left'),
  });
}

/** Why a public game was cut short, if it was. A stop by nobody is a deleted channel. */
export function interruptionOf({ ending, stoppedBy }: Session): Reason | null {
  if (ending === 'played' || ending === 'abandoned') return null;
  return stoppedBy === null ? 'unreachable' : 'stopped';
}
