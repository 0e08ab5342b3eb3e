import { DEFAULT_SKILL } from '../../games/bowling/game.js';
import { outcomeOf, winnersOf } from '../../sessions/ending.js';
import { hasWithdrawn, type PlayerKey, type Session } from '../../sessions/session.js';
import { type ContestMoment, withState } from '../contest.js';
import { crown, openBoard, playersAt, podiumOf } from './stages.js';
import { mayWin, type Score, type StageOf, type Tournament, type TournamentStep } from './state.js';

type Final = StageOf<'final'>;

export const FINALISTS = 4;

function playersIn(scores: readonly Score[]): PlayerKey[] {
  return scores.map(({ player }) => player);
}

function unscored(players: readonly PlayerKey[]): Score[] {
  return players.map((player) => ({ player, score: null }));
}

/** Opens the final or a roll-off. A roll-off is only a few balls, so it is kept off the records. */
function openStage(
  tournament: Tournament,
  next: Omit<Final, 'is' | 'sessionId'>,
  moment: ContestMoment,
): TournamentStep {
  const { board, seated, finalists } = next;
  const rollOff = { places: board === 'forPlaces' ? FINALISTS - finalists.length : 1 };
  const how =
    board === 'final'
      ? { options: { skill: DEFAULT_SKILL } }
      : { options: { skill: DEFAULT_SKILL, rollOff }, terms: { isRecorded: false } };
  const session = openBoard(tournament, { game: 'bowling', ...how }, seated, moment);
  const { stage: before, gone } = tournament.state;
  const hopefuls = before.is === 'final' ? before.seated : playersIn(next.qualified);
  const missed = hopefuls.filter((player) => ![...seated, ...playersIn(finalists), ...gone].includes(player));
  const stage: Final = { ...next, is: 'final', sessionId: session.id };
  return {
    contest: { ...withState(tournament, { stage }), alarm: null },
    announces: [{ news: { kind: board, players: seated, missed: board === 'forTitle' ? [] : missed } }],
    opens: [session],
  };
}

/** If only one finalist is left, they win with their qualifying score. */
function openFinal(
  tournament: Tournament,
  qualified: Score[],
  through: readonly PlayerKey[],
  moment: ContestMoment,
): TournamentStep {
  const field = qualified.filter(
    ({ player }) => through.includes(player) && mayWin(tournament.state, player),
  );
  if (field.length < 2) return crown(tournament, podiumOf(field), moment);
  const seated = playersIn(field);
  return openStage(tournament, { board: 'final', seated, qualified, finalists: unscored(seated) }, moment);
}

/** The best four go to the final. A tie for the last of those places goes to a roll-off first. */
export function makeCut(tournament: Tournament, qualified: Score[], moment: ContestMoment): TournamentStep {
  const cut = qualified[FINALISTS - 1]?.score ?? 0;
  const inReach = qualified.filter(({ score }) => (score ?? 0) >= cut);
  if (inReach.length <= FINALISTS) return openFinal(tournament, qualified, playersIn(inReach), moment);
  const seated = playersIn(inReach.filter(({ score }) => score === cut));
  const finalists = unscored(playersIn(inReach.filter(({ score }) => score !== cut)));
  return openStage(tournament, { board: 'forPlaces', seated, qualified, finalists }, moment);
}

/** Best first. Players who did not finish follow without a score, in their qualifying order. */
function scoresIn(session: Session): Score[] {
  const scores = outcomeOf(session)?.scores ?? [];
  return session.seats
    .flatMap((seating, at) =>
      playersAt(session, [at]).map((player) => ({
        player,
        score: hasWithdrawn(seating) ? null : (scores[at] ?? null),
      })),
    )
    .sort((one, other) => (other.score ?? -1) - (one.score ?? -1));
}

export function afterBoard(
  from: Tournament,
  stage: Final,
  session: Session,
  moment: ContestMoment,
): TournamentStep {
  const { board, qualified } = stage;
  const winners = playersAt(session, winnersOf(session));
  if (board === 'forPlaces') {
    // If nobody came to the roll-off, the higher seeds go on.
    const seeds = from.state.entrants.filter((it) => stage.seated.includes(it) && mayWin(from.state, it));
    const through = [...playersIn(stage.finalists), ...(winners.length > 0 ? winners : seeds)];
    return openFinal(from, qualified, through.slice(0, FINALISTS), moment);
  }

  const won = ({ player }: Score): number => Number(winners.includes(player));
  const finalists =
    board === 'final' ? scoresIn(session) : stage.finalists.toSorted((one, other) => won(other) - won(one));
  const tournament = withState(from, { stage: { ...stage, finalists } });
  const field = finalists.filter(({ player }) => mayWin(from.state, player));
  const seated = playersIn(field.filter(({ score }) => score !== null && score === field[0]?.score));
  if (board === 'final' && seated.length > 1)
    return openStage(tournament, { board: 'forTitle', seated, qualified, finalists }, moment);
  return crown(
    tournament,
    podiumOf(field.filter(({ score }, index) => index === 0 || score !== null)),
    moment,
  );
}
