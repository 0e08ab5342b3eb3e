import { copyOptions, drawLane } from '../../games/bowling/copies.js';
import { openAlone } from '../../sessions/opening.js';
import { resultsOf } from '../../sessions/results.js';
import type { PlayerKey } from '../../sessions/session.js';
import { copyTerms } from '../../sessions/terms.js';
import { MINUTE_MS } from '../../time.js';
import { type ContestMoment, type Ended, keyOf } from '../contest.js';
import { makeCut } from './final.js';
import { rollCall } from './roll-call.js';
import {
  changed,
  liveSessions,
  type Mark,
  present,
  type StageOf,
  type Tournament,
  type TournamentState,
  type TournamentStep,
} from './state.js';

type Qualifier = StageOf<'qualifier'>;

export const QUALIFIER_MINUTES = 10;
const QUALIFIER_MS = QUALIFIER_MINUTES * MINUTE_MS;

function alarmFor(sinceMs: number, lengthMs: number): Tournament['alarm'] {
  return { atMs: sinceMs + lengthMs, span: { sinceMs, lengthMs } };
}

/** Keeps the alarm that is set for the same time, since an outage may have moved it. */
function closing({ alarm }: Tournament, { sinceMs }: Qualifier): Tournament['alarm'] {
  return alarm?.span?.sinceMs === sinceMs ? alarm : alarmFor(sinceMs, QUALIFIER_MS);
}

/** The scores of those who are still there, best first. */
export function tableOf({ gone }: TournamentState, { tries }: Qualifier): Mark[] {
  return tries
    .filter(({ player, score }) => score !== null && !gone.includes(player))
    .map(({ player, score }) => ({ player, score }))
    .sort((one, other) => (other.score ?? 0) - (one.score ?? 0));
}

export function stillBowling({ gone }: TournamentState, { tries }: Qualifier): PlayerKey[] {
  return tries.filter((it) => it.sessionId !== null && !gone.includes(it.player)).map(({ player }) => player);
}

export function yetToBowl(state: TournamentState, { tries }: Qualifier): PlayerKey[] {
  return present(state).filter((player) => !tries.some((it) => it.player === player));
}

export function openQualifier(tournament: Tournament, { nowMs, random }: ContestMoment): TournamentStep {
  const lane = drawLane(random);
  const stage: Qualifier = {
    is: 'qualifier',
    lane,
    sinceMs: nowMs,
    tries: [],
    lastCallMs: null,
    isClosed: false,
  };
  return { contest: { ...changed(tournament, { stage }), alarm: closing(tournament, stage) } };
}

/** Opens an entrant's private game. Whoever has begun has until the qualifier's time is up. */
export function beginTry(
  tournament: Tournament,
  stage: Qualifier,
  { player, locale }: { player: PlayerKey; locale: string },
  moment: ContestMoment,
): TournamentStep {
  const { place } = tournament;
  const rules = { ...tournament.rules, locales: { ...tournament.rules.locales, own: locale } };
  const alarm = closing(tournament, stage);
  const plan = {
    id: moment.nextId(),
    game: 'bowling' as const,
    options: copyOptions(stage.lane),
    place,
    host: player,
    terms: copyTerms('bowling', rules, Math.max(alarm?.atMs ?? 0, moment.nowMs)),
    contestKey: keyOf(tournament),
  };
  const tries = [...stage.tries, { player, sessionId: plan.id, score: null }];
  return {
    contest: { ...changed(tournament, { stage: { ...stage, tries } }), alarm },
    opens: [openAlone(plan, 0, moment)],
  };
}

/** Makes the cut as soon as nobody is worth waiting for. Those who never came get one mention and one clock. */
export function review(from: Tournament, stage: Qualifier, moment: ContestMoment): TournamentStep {
  const contest = changed(from, { stage });
  const { state, rules } = contest;
  if (liveSessions(state).length > 0) return { contest };
  const absent = yetToBowl(state, stage);
  const table = tableOf(state, stage);
  if (stage.isClosed || absent.length === 0) return makeCut(contest, table, moment);
  if (table.length === 0) return { contest };

  const lastCallMs = stage.lastCallMs ?? moment.nowMs;
  const turnMs = rules.turnMs ?? moment.turnMs;
  const isSooner = lastCallMs + turnMs < stage.sinceMs + QUALIFIER_MS;
  const alarm = isSooner ? alarmFor(lastCallMs, turnMs) : closing(contest, stage);
  return {
    contest: { ...changed(contest, { stage: { ...stage, lastCallMs } }), alarm },
    announces: stage.lastCallMs === null ? rollCall({ kind: 'lastCall', players: absent }) : [],
  };
}

/** A game that ran out of time stands as it does in the records. One without a ball can be begun again. */
export function afterTry(
  tournament: Tournament,
  stage: Qualifier,
  { sessionId, session }: Ended,
  moment: ContestMoment,
): TournamentStep {
  const score = (session && resultsOf(session)[0]?.score) ?? null;
  const tries = stage.tries.flatMap((it) => {
    if (it.sessionId !== sessionId) return it;
    return score === null ? [] : { ...it, sessionId: null, score };
  });
  return review(tournament, { ...stage, tries }, moment);
}

/** Running games expire by their own alarms, and so count. Any that has not after one more clock is stopped. */
export function close(tournament: Tournament, stage: Qualifier, moment: ContestMoment): TournamentStep {
  const alarm = alarmFor(moment.nowMs, tournament.rules.turnMs ?? moment.turnMs);
  const step = review({ ...tournament, alarm }, { ...stage, isClosed: true }, moment);
  return stage.isClosed ? { ...step, stops: liveSessions(tournament.state) } : step;
}
