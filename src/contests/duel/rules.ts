import { copyOptions } from '../../games/bowling/copies.js';
import { bowling } from '../../games/bowling/game.js';
import { WATCHING_MS } from '../../sessions/durations.js';
import { openAlone } from '../../sessions/opening.js';
import { resultsOf } from '../../sessions/results.js';
import type { Moment, PlayerKey, Session } from '../../sessions/session.js';
import { copyTerms, houseRulesSchema } from '../../sessions/terms.js';
import { HOUR_MS, MINUTE_MS } from '../../time.js';
import { type ContestMoment, type Ended, type HeldResult, keyOf, type Step } from '../contest.js';
import { type Duel, type DuelState, duelOf, type Entry, gamesOf, winnersOf, withEntries } from './state.js';

const DUEL_LIFE_MS = 48 * HOUR_MS;
/** Otherwise a game that is begun at the last moment could only be lost. */
const SHORTEST_GAME_MS = 5 * MINUTE_MS;

export type DuelNews = 'accepted' | 'over';
export type DuelStep = Step<DuelState, DuelNews>;

/** It keeps the challenge's lane. A ball that was sealed there was never bowled, and is dropped. */
export function duelFrom(challenge: Session, { nowMs }: Moment): Duel {
  const entries = challenge.seats.flatMap(({ player, activeAtMs }): Entry[] =>
    player === null ? [] : [{ is: 'waiting', player, activeAtMs }],
  );
  return {
    ...duelOf(challenge.id),
    place: challenge.place,
    rules: houseRulesSchema.parse(challenge.terms),
    state: {
      options: bowling.restoreOptions(challenge.options),
      lane: bowling.restore(challenge.state, bowling.stateVersion).oil,
      entries,
      rematchId: null,
    },
    alarm: { atMs: nowMs + DUEL_LIFE_MS, span: { sinceMs: nowMs, lengthMs: DUEL_LIFE_MS } },
    isOver: false,
  };
}

export interface Start {
  player: PlayerKey;
  locale: string;
  /** When the other player last tapped anything in this duel. */
  rivalActiveAtMs: number;
}

/** Opens one player's copy. For the friend, that is accepting. */
export function startCopy(
  duel: Duel,
  { player, locale, rivalActiveAtMs }: Start,
  moment: ContestMoment,
): DuelStep {
  const { nowMs } = moment;
  const { place, rules, state } = duel;
  const closesAtMs = Math.max(duel.alarm?.atMs ?? 0, nowMs + SHORTEST_GAME_MS);
  const plan = {
    id: moment.nextId(),
    game: 'bowling' as const,
    options: { ...state.options, ...copyOptions(state.lane) },
    place,
    host: player,
    // Marks a copy that has one rival, so that its Leave prompt names the loss.
    terms: {
      ...copyTerms('bowling', { ...rules, locales: { ...rules.locales, own: locale } }, closesAtMs),
      offersCopies: true,
    },
    contestKey: keyOf(duel),
  };
  const isNews = player !== state.entries[0]?.player && nowMs - rivalActiveAtMs >= WATCHING_MS;
  return {
    contest: withEntries(duel, (entry) =>
      entry.player === player ? { is: 'bowling', player, activeAtMs: nowMs, sessionId: plan.id } : entry,
    ),
    opens: [openAlone(plan, 0, moment)],
    announces: isNews ? [{ news: 'accepted' }] : [],
  };
}

function out({ player, activeAtMs }: Entry, is: 'declined' | 'absent'): Entry {
  return { is, player, activeAtMs };
}

/** A game that nobody met stays a solo game. */
function heldResults(duel: Duel): HeldResult[] {
  const games = gamesOf(duel);
  const winners = winnersOf(duel);
  return games.map((game): HeldResult => {
    const { sessionId } = game;
    if (games.length < 2) return { sessionId, verdict: {} };
    if (winners.length === 0) return { sessionId, verdict: { company: 'people' } };
    return { sessionId, verdict: { company: 'people', outcome: winners.includes(game) ? 'win' : 'loss' } };
  });
}

/** It goes on while someone is bowling, or has a score to bowl against. */
function settled(duel: Duel): DuelStep {
  const isAny = (...wanted: Entry['is'][]): boolean =>
    duel.state.entries.some(({ is }) => wanted.includes(is));
  if (duel.isOver || isAny('bowling') || (isAny('waiting') && !isAny('declined', 'absent')))
    return { contest: duel };
  return {
    contest: { ...duel, alarm: null, isOver: true },
    records: heldResults(duel),
    announces: isAny('done') ? [{ news: 'over' }] : [],
  };
}

/** Takes out those of these players who have not started. */
export function withoutWaiting(
  duel: Duel,
  players: readonly PlayerKey[],
  how: 'declined' | 'absent',
): DuelStep {
  return settled(
    withEntries(duel, (entry) =>
      entry.is === 'waiting' && players.includes(entry.player) ? out(entry, how) : entry,
    ),
  );
}

export function afterCopy(duel: Duel, { sessionId, session }: Ended): DuelStep {
  const [result] = session ? resultsOf(session) : [];
  return settled(
    withEntries(duel, (entry) => {
      if (entry.is !== 'bowling' || entry.sessionId !== sessionId) return entry;
      if (!session || !result) return out(entry, 'absent');
      const { stateVersion } = bowling;
      const game = { state: bowling.restore(session.state, stateVersion), stateVersion };
      return { ...entry, is: 'done', score: result.isAbandoned ? null : result.score, game };
    }),
  );
}
