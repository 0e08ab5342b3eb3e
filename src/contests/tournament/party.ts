import { skunk } from '../../games/skunk/game.js';
import { ranked } from '../../games/skunk/standings.js';
import { remaining, scoreOf } from '../../games/skunk/state.js';
import type { Session } from '../../sessions/session.js';
import { type ContestMoment, withState } from '../contest.js';
import { crown, openBoard, playersAt, podiumOf } from './stages.js';
import { mayWin, type Tournament, type TournamentStep } from './state.js';

/** A Skunk tournament is one party game for all entrants, which settles its own ties with a play-off. */
export function openParty(tournament: Tournament, moment: ContestMoment): TournamentStep {
  const options = { mode: 'party', level: 'normal', playoff: true } as const;
  const wanted = { game: 'skunk', options, terms: { finalCard: 'full' } } as const;
  const session = openBoard(tournament, wanted, tournament.state.entrants, moment);
  return {
    contest: withState(tournament, { stage: { is: 'party', sessionId: session.id } }),
    opens: [session],
  };
}

export function afterParty(tournament: Tournament, session: Session): TournamentStep {
  const game = skunk.restore(session.state, skunk.stateVersion);
  const scores = ranked(game, remaining(game)).flatMap((seat) =>
    playersAt(session, [seat]).map((player) => ({ player, score: scoreOf(game, seat) })),
  );
  return crown(tournament, podiumOf(scores.filter(({ player }) => mayWin(tournament.state, player))));
}
