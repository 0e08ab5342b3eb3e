import { copyOptions, drawLane } from '../../games/bowling/copies.js';
import { openAlone } from '../../sessions/opening.js';
import { resultsOf } from '../../sessions/results.js';
import type { PlayerKey } from '../../sessions/session.js';
import { copyTerms } from '../../sessions/terms.js';
import { MINUTE_MS } from '../../time.js';
import { type ContestMoment, type Ended, keyOf, withState } from '../contest.js';
import type { Sender } from '../rules.js';
import { makeCut } from './final.js';
import {
  liveSessions,
  type News,
  present,
  type Score,
  type StageOf,
  type Tournament,
  type TournamentState,
  type TournamentStep,
} from './state.js';

type Qualifier = StageOf<'qualifier'>;

export const QUALIFIER_MINUTES = 10;
const QUALIFIER_MS = QUALIFIER_MINUTES * MINUTE_MS;

/** More mentions than this can fill a phone's screen. */
const MOST_CALLED_BESIDE_A_BUTTON = 12;

export function isCrowded({ players }: News): boolean {
  return players.length > MOST_CALLED_BESIDE_A_BUTTON;
}

/** After a long list of mentions, the Bowl button and its explanation get a message of their own. */
export function mentionAll(news: News): { news: News }[] {
  return isCrowded(news) ? [{ news }, { news: { kind: 'button', players: [] } }] : [{ news }];
}

function alarmFor(sinceMs: number, lengthMs: number): Tournament['alarm'] {
  return { atMs: sinceMs + lengthMs, span: { sinceMs, lengthMs } };
}

/** The alarm for the qualifier's end. If it is set already it is kept, since an outage may have postponed it. */
function closingAlarm({ alarm }: Tournament, { sinceMs }: Qualifier): Tournament['alarm'] {
  return alarm?.span?.sinceMs === sinceMs ? alarm : alarmFor(sinceMs, QUALIFIER_MS);
}

/** The scores of the entrants who have not left, best first. */
export function tableOf({ gone }: TournamentState, { tries }: Qualifier): Score[] {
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
  return { contest: { ...withState(tournament, { stage }), alarm: closingAlarm(tournament, stage) } };
}

/** Opens an entrant's private game. They have until the qualifier's end, even during a last call. */
export function beginTry(
  tournament: Tournament,
  stage: Qualifier,
  sender: Sender,
  moment: ContestMoment,
): { step: TournamentStep; sessionId: number } {
  const { player } = sender;
  const { place } = tournament;
  const rules = {
    ...tournament.rules,
    locales: { ...tournament.rules.locales, own: sender.rules.locales.own },
  };
  const alarm = closingAlarm(tournament, stage);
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
  const contest = { ...withState(tournament, { stage: { ...stage, tries } }), alarm };
  return { step: { contest, opens: [openAlone(plan, 0, moment)] }, sessionId: plan.id };
}

/**
 * Picks the finalists once everyone has bowled or the time is up. When only entrants who have not begun are
 * missing, they get a last call: one mention, and one turn's time to begin.
 */
export function advanceQualifier(from: Tournament, stage: Qualifier, moment: ContestMoment): TournamentStep {
  const contest = withState(from, { stage });
  const { state, rules } = contest;
  if (liveSessions(state).length > 0) return { contest };
  const absent = yetToBowl(state, stage);
  const table = tableOf(state, stage);
  if (stage.isClosed || absent.length === 0) return makeCut(contest, table, moment);
  if (table.length === 0) return { contest };

  const lastCallMs = stage.lastCallMs ?? moment.nowMs;
  const turnMs = rules.turnMs ?? moment.turnMs;
  const isSooner = lastCallMs + turnMs < stage.sinceMs + QUALIFIER_MS;
  const alarm = isSooner ? alarmFor(lastCallMs, turnMs) : closingAlarm(contest, stage);
  return {
    contest: { ...withState(contest, { stage: { ...stage, lastCallMs } }), alarm },
    announces: stage.lastCallMs === null ? mentionAll({ kind: 'lastCall', players: absent }) : [],
  };
}

/** A game that ran out of time scores what the records give it. One in which no ball was bowled can be begun again. */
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
  return advanceQualifier(tournament, { ...stage, tries }, moment);
}

/**
 * The time is up. Running games are left to expire by their own alarms, so that their scores count. Any that
 * is still running one turn's time later is stopped.
 */
export function closeQualifier(
  tournament: Tournament,
  stage: Qualifier,
  moment: ContestMoment,
): TournamentStep {
  const alarm = alarmFor(moment.nowMs, tournament.rules.turnMs ?? moment.turnMs);
  const step = advanceQualifier({ ...tournament, alarm }, { ...stage, isClosed: true }, moment);
  return stage.isClosed ? { ...step, stops: liveSessions(tournament.state) } : step;
}
