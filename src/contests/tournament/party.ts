import { skunk } from '../../games/skunk/game.js';
import { ranked } from '../../games/skunk/standings.js';
import { remaining, scoreOf } from '../../games/skunk/state.js';
import type { Session } from '../../sessions/session.js';
import { type ContestMoment, withState } from '../contest.js';
import { crown, offerTitle, openBoard, playersAt, podiumOf } from './stages.js';
import { mayWin, type Tournament, type TournamentStep } from './state.js';

/** A Skunk tournament is one party game for all entrants, which settles its own ties with a play-off. */
export function openParty(tournament: Tournament, moment: ContestMoment): TournamentStep {
  const options = { mode: 'party', level: 'normal', playoff: true } as const;
  const session = openBoard(tournament, { game: 'skunk', options }, tournament.state.entrants, moment);
  return {
    contest: withState(tournament, { stage: { is: 'party', sessionId: session.id } }),
    opens: [session],
  };
}

export function afterParty(tournament: Tournament, session: Session, moment: ContestMoment): TournamentStep {
  const game = skunk.restore(session.state, skunk.stateVersion);
  const scores = ranked(game, remaining(game)).flatMap((seat) =>
    playersAt(session, [seat]).map((player) => ({ player, score: scoreOf(game, seat) })),
  );
  const movers = scores.filter(({ player }) => mayWin(tournament.state, player));
  if (movers.length === 0 && scores.length > 0) return offerTitle(tournament, podiumOf(scores), moment);
  return crown(tournament, podiumOf(movers), moment);
}
