import type { PlayerKey } from '../../sessions/session.js';
import { isCopy } from '../../sessions/terms.js';
import { type ContestMoment, type Ended, withState } from '../contest.js';
import type { ContestRules } from '../rules.js';
import { buttons } from './buttons.js';
import { cardOf } from './card.js';
import { hasStake, start, withdraw } from './entries.js';
import { afterBoard } from './final.js';
import { afterMatch } from './knockout.js';
import { announce } from './news.js';
import { afterParty } from './party.js';
import { afterTry, onQualifierAlarm } from './qualifier.js';
import { beforeStart, followSettings, nextWeek } from './schedule.js';
import { seasonRanking } from './season.js';
import { callOff, interruptionOf, noteMovesAndLeavers } from './stages.js';
import {
  liveSessions,
  type News,
  stateSchema,
  type Tournament,
  TOURNAMENT_GAMES,
  type TournamentState,
  type TournamentStep,
} from './state.js';

function onSessionEnded(from: Tournament, ended: Ended, moment: ContestMoment): TournamentStep {
  const { sessionId, session } = ended;
  const { stage } = from.state;
  if (from.isOver || !liveSessions(from.state).includes(sessionId)) return { contest: from };
  // Leaving a qualifier game before its first ball does not leave the tournament.
  const contest =
    session && (session.touched || !isCopy(session)) ? noteMovesAndLeavers(from, session) : from;
  if (stage.is === 'qualifier') return afterTry(contest, stage, ended, moment);
  if (stage.is === 'knockout') return afterMatch(contest, stage.matches, ended, moment);
  const interruption = session && interruptionOf(session);
  if (!session || interruption) return callOff(contest, interruption ?? 'stopped', moment);
  return stage.is === 'final'
    ? afterBoard(contest, stage, session, moment)
    : afterParty(contest, session, moment);
}

function onAlarm(contest: Tournament, moment: ContestMoment): TournamentStep {
  const { stage } = contest.state;
  if (contest.state.unclaimed) return callOff(contest, 'nobodyPlayed', moment);
  if (stage.is === 'qualifier') return onQualifierAlarm(contest, stage, moment);
  if (stage.is !== 'signUp') return { contest: { ...contest, alarm: null } };
  if (stage.startsAtMs === null) return callOff(contest, 'neverStarted', moment);
  const waiting = beforeStart(contest, stage.startsAtMs, moment);
  if (waiting) return waiting;
  // The card may have scrolled far up since the sign-up opened, so it is posted again.
  const step = start(contest, moment);
  return { ...step, postsCard: !step.contest.isOver };
}

function describe({ state }: Tournament, player: PlayerKey): object {
  const { game, name, stage, verdict } = state;
  const own = <Item extends { player: PlayerKey }>(items: readonly Item[]): Item | undefined =>
    items.find((item) => item.player === player);
  const qualified = stage.is === 'final' ? stage.qualified : stage.is === 'qualifier' ? stage.tries : [];
  return {
    game,
    name: name?.author === player ? name.text : undefined,
    stage: verdict?.is ?? stage.is,
    organised: state.organiser === player,
    entered: state.entrants.includes(player),
    moved: state.movers.includes(player),
    left: state.gone.includes(player),
    removed: state.barred.includes(player),
    removed_another: state.referees.includes(player),
    matches_won:
      stage.is === 'knockout' ? stage.matches.filter((it) => it.winner === player).length : undefined,
    qualifier_score: own(qualified)?.score,
    final_score: stage.is === 'final' ? own(stage.finalists)?.score : undefined,
    place: verdict?.is === 'won' ? own(verdict.podium)?.place : undefined,
  };
}

/** A sign-up, and then a qualifier and final (bowling), a knockout (rock-paper-scissors) or one party game (Skunk). */
export const tournament: ContestRules<TournamentState, News> = {
  stateVersion: 1,
  restore: (saved) => stateSchema.parse(saved),
  players: ({ organiser, name, entrants, barred, referees }) => [
    ...new Set([organiser, name?.author ?? organiser, ...entrants, ...barred, ...referees]),
  ],
  describe,
  onSessionEnded,
  onAlarm,
  onErased(contest, player, moment) {
    const step = withdraw(contest, player, moment);
    const { stage, organiser, entrants, weekly } = step.contest.state;
    // Or deleting one's data would be a way round the limit on booked channels.
    const isOrphan =
      !contest.isOver && !weekly && stage.is === 'signUp' && organiser === player && entrants.length === 0;
    return isOrphan ? callOff(step.contest, 'cancelled', moment) : step;
  },
  hasStake: ({ state }, player) => hasStake(state, player),
  withoutTextOf: (state, player) => (state.name?.author === player ? { ...state, name: null } : state),
  barsAfterErasure: ({ state: { stage, entrants, barred, referees } }, player) =>
    [...barred, ...referees, ...(stage.is === 'signUp' ? [] : entrants)].includes(player),
  runsAfterRestore: ({ state: { stage, weekly } }, nowMs) =>
    stage.is === 'signUp' && (weekly !== null || (stage.startsAtMs ?? 0) > nowMs),
  onGivenUp: (contest, moment) => ({
    contest,
    creates: nextWeek(contest, { is: 'calledOff', reason: 'stopped' }, moment),
  }),
  onCardLost: (contest, lost, moment) =>
    lost === 'channel'
      ? callOff(withState(contest, { weekly: null }), 'unreachable', moment)
      : { contest, postsCard: true },
  onSettingsChanged: followSettings,
  rankings: { tournaments: seasonRanking },
  view: cardOf,
  announce,
  buttons,
  honours(player, _, { store }) {
    const titles = store.titles.of(player, 'tournament');
    if (titles.length === 0) return null;
    return (text) => {
      const won = TOURNAMENT_GAMES.flatMap((game) => {
        const times = titles.filter((title) => title === game).length;
        return times > 0 ? `${text(`kinds-${game}`)} ×${text.grammar.number(times)}` : [];
      });
      return text('stats-tournaments', { titles: titles.length, games: won.join(', ') });
    };
  },
};
