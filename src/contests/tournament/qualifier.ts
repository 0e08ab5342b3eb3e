import { copyOptions, drawLane } from '../../games/bowling/copies.js';
import { openAlone } from '../../sessions/opening.js';
import { resultsOf } from '../../sessions/results.js';
import type { PlayerKey } from '../../sessions/session.js';
import { copyTerms } from '../../sessions/terms.js';
import { MINUTE_MS } from '../../time.js';
import { type ContestMoment, type Ended, keyOf, type StoreReader, withState } from '../contest.js';
import type { Sender } from '../rules.js';
import { makeCut } from './final.js';
import { alarmFor, callMsOf } from './stages.js';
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

/** A game that is begun just before the qualifier closes still gets this long. */
const SHORTEST_GAME_MS = 3 * MINUTE_MS;
/** More mentions than this can fill a phone's screen. */
const MOST_CALLED_BESIDE_A_BUTTON = 12;

export function isCrowded({ players }: News): boolean {
  return players.length > MOST_CALLED_BESIDE_A_BUTTON;
}

/** After a long list of mentions, the Bowl button and its explanation get a message of their own. */
export function mentionAll(news: News): { news: News }[] {
  return isCrowded(news) ? [{ news }, { news: { kind: 'button', players: [] } }] : [{ news }];
}

/** An alarm that is set already is kept, since an outage may have postponed it. */
function withAlarm(tournament: Tournament, sinceMs: number, lengthMs: number): Tournament {
  const span = tournament.alarm?.span;
  const isSet = span?.sinceMs === sinceMs && span.lengthMs === lengthMs;
  return isSet ? tournament : { ...tournament, alarm: alarmFor(sinceMs, lengthMs) };
}

/** When it closes to those who have not begun: at the end of its minutes, or of a last call. */
export function closingMs({ alarm }: Tournament, { sinceMs, lastCallMs }: Qualifier): number {
  const isClosing = alarm?.span?.sinceMs === lastCallMs || alarm?.span?.lengthMs === QUALIFIER_MS;
  return alarm && isClosing ? alarm.atMs : sinceMs + QUALIFIER_MS;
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
  return { contest: withAlarm(withState(tournament, { stage }), nowMs, QUALIFIER_MS) };
}

/** Opens an entrant's private game. That answers a last call. */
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
  const closesAtMs = Math.max(
    closingMs(tournament, stage),
    stage.sinceMs + QUALIFIER_MS,
    moment.nowMs + SHORTEST_GAME_MS,
  );
  const plan = {
    id: moment.nextId(),
    game: 'bowling' as const,
    options: copyOptions(stage.lane),
    place,
    host: player,
    terms: { ...copyTerms('bowling', rules, closesAtMs), isQualifier: true },
    contestKey: keyOf(tournament),
  };
  const tries = [...stage.tries, { player, sessionId: plan.id, score: null }];
  const begun = withState(tournament, { stage: { ...stage, tries } });
  const contest =
    stage.lastCallMs === null ? begun : withAlarm(begun, moment.nowMs, callMsOf(begun, moment) / 2);
  return { step: { contest, opens: [openAlone(plan, 0, moment)] }, sessionId: plan.id };
}

/** When a game that is still running was last begun or bowled in. 0 if there is none. */
function lastBallMs(state: TournamentState, { sessions }: StoreReader): number {
  const running = liveSessions(state).flatMap((id) => sessions.get(id)?.session ?? []);
  return Math.max(
    0,
    ...running.flatMap(({ phaseSinceMs, seats }) => [phaseSinceMs, seats[0]?.activeAtMs ?? 0]),
  );
}

/**
 * Picks the finalists once everyone has bowled. While someone who has finished is waiting and nobody is bowling,
 * the rest get a last call: a mention, and one clock in which to bowl a ball.
 */
export function advanceQualifier(
  from: Tournament,
  current: Qualifier,
  moment: ContestMoment,
): TournamentStep {
  const { nowMs } = moment;
  const { sinceMs, lastCallMs } = current;
  const table = tableOf(from.state, current);
  const absent = yetToBowl(from.state, current);
  const isOverdue = table.length > 0 && nowMs >= sinceMs + QUALIFIER_MS && absent.length === 0;
  const stage = { ...current, isClosed: current.isClosed || isOverdue };
  const contest = withState(from, { stage });
  const { state } = contest;
  if (liveSessions(state).length === 0 && (stage.isClosed || absent.length === 0))
    return makeCut(contest, table, moment);
  if (table.length === 0 && !stage.isClosed) return { contest: withAlarm(contest, sinceMs, QUALIFIER_MS) };

  const callMs = callMsOf(contest, moment);
  const ballMs = lastBallMs(state, moment.store);
  if (lastCallMs !== null && ballMs <= lastCallMs) return { contest: withAlarm(contest, lastCallMs, callMs) };
  // A contest is not told of each ball, so it looks again in half a clock.
  if (nowMs < ballMs + callMs / 2) return { contest: withAlarm(contest, ballMs, callMs / 2) };
  const players = [...(lastCallMs === null && !stage.isClosed ? absent : []), ...stillBowling(state, stage)];
  return {
    contest: withAlarm(withState(contest, { stage: { ...stage, lastCallMs: nowMs } }), nowMs, callMs),
    announces: mentionAll({ kind: 'lastCall', players }),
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

/** A last call that nobody answered closes the qualifier, and the unfinished games count as they stand. */
export function onQualifierAlarm(
  tournament: Tournament,
  stage: Qualifier,
  moment: ContestMoment,
): TournamentStep {
  const { state } = tournament;
  const span = tournament.alarm?.span;
  const isUnanswered = span?.sinceMs === stage.lastCallMs && lastBallMs(state, moment.store) <= span.sinceMs;
  const isClosed = stage.isClosed || isUnanswered || span?.lengthMs === QUALIFIER_MS;
  const step = advanceQualifier({ ...tournament, alarm: null }, { ...stage, isClosed }, moment);
  const expires = isUnanswered ? liveSessions(state) : [];
  return expires.length > 0 ? { contest: { ...step.contest, alarm: null }, expires } : step;
}
