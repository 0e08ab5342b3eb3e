import { DateTime } from 'luxon';
import { addDays, dayOf, endOfDayMs } from '../../calendar.js';
import { DAY_MS, HOUR_MS } from '../../time.js';
import { type ContestMoment, withState } from '../contest.js';
import type { SettingsChange } from '../rules.js';
import {
  type Tournament,
  TOURNAMENT_GAMES,
  type TournamentState,
  type TournamentStep,
  type Verdict,
} from './state.js';

// When a sign-up starts, and how a weekly game night opens the next one.

/** A sign-up that nobody starts is called off after this long, which frees its channel. */
const UNSTARTED_LIFE_MS = DAY_MS;
/** On its day, a weekly card comes to the bottom of the channel this long before the start. */
const NOTICE_MS = 4 * HOUR_MS;
/** After downtime, a weekly night that is later than this is left out. */
const LATEST_START_MS = HOUR_MS;
export const MOST_EMPTY_WEEKS = 3;

type Weekly = NonNullable<TournamentState['weekly']>;

/** Sets or moves a sign-up's start. With null it waits for Start. */
export function withStart(tournament: Tournament, startsAtMs: number | null, nowMs: number): Tournament {
  let atMs = startsAtMs ?? nowMs + UNSTARTED_LIFE_MS;
  if (tournament.state.weekly) {
    const { zone } = tournament.rules;
    const noticeMs = Math.max(atMs - NOTICE_MS, endOfDayMs(addDays(dayOf(atMs, zone), -1), zone));
    if (noticeMs > nowMs) atMs = noticeMs;
  }
  return { ...withState(tournament, { stage: { is: 'signUp', startsAtMs } }), alarm: { atMs, span: null } };
}

/** A tournament that nobody has joined yet. */
export function openSignUp(
  { place, rules }: Pick<Tournament, 'place' | 'rules'>,
  setup: Pick<TournamentState, 'game' | 'name' | 'organiser' | 'weekly'>,
  startsAtMs: number | null,
  moment: ContestMoment,
): Tournament {
  const nobody = { entrants: [], gone: [], barred: [], referees: [], movers: [] };
  const state = {
    ...setup,
    ...nobody,
    stage: { is: 'signUp' as const, startsAtMs },
    unclaimed: null,
    verdict: null,
  };
  const fresh = {
    kind: 'tournament',
    id: String(moment.nextId()),
    place,
    rules,
    state,
    alarm: null,
    isOver: false,
  };
  return withStart(fresh, startsAtMs, moment.nowMs);
}

/** Weeks are counted from the first night, so that an hour which the clocks skip shifts only that one night. */
function nextStartMs({ firstMs, usualMs }: Weekly, zone: string, nowMs: number): number {
  const first = DateTime.fromMillis(firstMs, { zone });
  const afterMs = Math.max(nowMs, usualMs + DAY_MS);
  const weeks = Math.floor((afterMs - firstMs) / (7 * DAY_MS));
  const startMs = (later: number): number => first.plus({ weeks: weeks + later }).toMillis();
  return [0, 1].map(startMs).find((timeMs) => timeMs > afterMs) ?? startMs(2);
}

function emptyWeeksAfter({ emptyWeeks }: Weekly, verdict: Verdict): number {
  const isEmpty =
    verdict.is === 'calledOff' && ['tooFew', 'nobodyPlayed', 'unreachable'].includes(verdict.reason);
  return isEmpty ? emptyWeeks + 1 : 0;
}

export function hasPeteredOut({ weekly }: TournamentState, verdict: Verdict): boolean {
  return weekly !== null && emptyWeeksAfter(weekly, verdict) >= MOST_EMPTY_WEEKS;
}

/** The next week's sign-up, unless this was no weekly night or its last. */
export function nextWeek(ended: Tournament, verdict: Verdict, moment: ContestMoment): TournamentStep[] {
  const { weekly, game, name, organiser } = ended.state;
  const isCancelled = verdict.is === 'calledOff' && verdict.reason === 'cancelled';
  if (!weekly || isCancelled || hasPeteredOut(ended.state, verdict)) return [];
  const usualMs = nextStartMs(weekly, ended.rules.zone, moment.nowMs);
  const following = TOURNAMENT_GAMES[TOURNAMENT_GAMES.indexOf(game) + 1] ?? TOURNAMENT_GAMES[0];
  const setup = {
    game: weekly.isMixed ? following : game,
    name,
    organiser,
    weekly: { ...weekly, usualMs, emptyWeeks: emptyWeeksAfter(weekly, verdict) },
  };
  return [{ contest: openSignUp(ended, setup, usualMs, moment), postsCard: true }];
}

/** For a weekly sign-up's alarm. Null if it is time to start. */
export function beforeStart(
  tournament: Tournament,
  startsAtMs: number,
  { nowMs, restoredAtMs }: ContestMoment,
): TournamentStep | null {
  const { weekly } = tournament.state;
  if (!weekly) return null;
  if (nowMs < startsAtMs) return { contest: withStart(tournament, startsAtMs, nowMs), postsCard: true };
  // A night from before a restore may have been played already.
  if (nowMs - startsAtMs < LATEST_START_MS && restoredAtMs < startsAtMs) return null;
  const usualMs = nextStartMs(weekly, tournament.rules.zone, nowMs);
  const postponed = withState(tournament, { weekly: { ...weekly, usualMs }, entrants: [], barred: [] });
  return { contest: withStart(postponed, usualMs, nowMs), postsCard: true };
}

/** A weekly night outlives a change of settings, so it takes the new ones. */
export function followSettings(
  { place, rules, changed }: SettingsChange,
  { store }: ContestMoment,
): TournamentStep[] {
  return store.contests.liveInServer(place.guildId ?? '', 'tournament').flatMap((key) => {
    const stored = store.contests.get<TournamentState>(key);
    if (!stored?.contest.state.weekly || stored.delivery === 'unknown') return [];
    const { locales } = changed.includes('language') ? rules : stored.contest.rules;
    return { contest: { ...stored.contest, rules: { ...rules, locales } } };
  });
}
