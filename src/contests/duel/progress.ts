import { copyOptions } from '../../games/bowling/copies.js';
import { bowling } from '../../games/bowling/game.js';
import { WATCHING_MS } from '../../sessions/durations.js';
import { openAlone } from '../../sessions/opening.js';
import { resultsOf } from '../../sessions/results.js';
import type { Moment, PlayerKey, Session } from '../../sessions/session.js';
import { copyTerms, houseRulesSchema } from '../../sessions/terms.js';
import { HOUR_MS, MINUTE_MS } from '../../time.js';
import {
  type ContestMoment,
  type Ended,
  type HeldResult,
  keyOf,
  type Step,
  type StoreReader,
} from '../contest.js';
import type { Sender } from '../rules.js';
import {
  type Duel,
  duelOf,
  type DuelState,
  type Entry,
  gamesOf,
  playersOf,
  rivalOf,
  winnersOf,
  withEntries,
} from './state.js';

const DUEL_LIFE_MS = 48 * HOUR_MS;
/** A game that is begun just before the duel closes still gets this long. */
const SHORTEST_GAME_MS = 5 * MINUTE_MS;

export type DuelNews = 'accepted' | 'over';
export type DuelStep = Step<DuelState, DuelNews>;

/** The duel keeps the challenge's lane. A throw that was chosen on the challenge but not yet bowled is dropped. */
export function duelFrom(challenge: Session, { nowMs }: Moment): Duel {
  const entries = challenge.seats.flatMap(({ player, activeAtMs }): Entry[] =>
    player === null ? [] : [{ is: 'waiting', player, activeAtMs }],
  );
  const { oil, bowlers } = bowling.restore(challenge.state, bowling.stateVersion);
  const isLevelled = bowlers.some(({ given }) => given !== undefined);
  return {
    ...duelOf(challenge.id),
    place: challenge.place,
    rules: houseRulesSchema.parse(challenge.terms),
    state: {
      options: bowling.restoreOptions(challenge.options),
      lane: oil,
      given: isLevelled ? bowlers.map(({ given }) => given ?? null) : undefined,
      series: { earlierGames: challenge.earlierGames ?? 0, wins: challenge.seats.map(({ wins }) => wins) },
      entries,
      rematchId: null,
    },
    alarm: { atMs: nowMs + DUEL_LIFE_MS, span: { sinceMs: nowMs, lengthMs: DUEL_LIFE_MS } },
    isOver: false,
  };
}

/** When a player last tapped anything in this duel, including their own game. */
function lastTapMs(entry: Entry | undefined, { sessions }: StoreReader): number {
  const copy = entry && 'sessionId' in entry ? sessions.get(entry.sessionId) : undefined;
  return Math.max(entry?.activeAtMs ?? 0, copy?.session.seats[0]?.activeAtMs ?? 0);
}

/** Opens the sender's private game. If that accepts the challenge and the challenger is away, they are told. */
export function startCopy(duel: Duel, sender: Sender, moment: ContestMoment): DuelStep {
  const { player } = sender;
  const { nowMs } = moment;
  const { place, rules, state } = duel;
  const closesAtMs = Math.max(duel.alarm?.atMs ?? 0, nowMs + SHORTEST_GAME_MS);
  const plan = {
    id: moment.nextId(),
    game: 'bowling' as const,
    options: { ...state.options, ...copyOptions(state.lane) },
    place,
    host: player,
    // `offersCopies` marks the game as half of a duel, so that its Leave prompt warns of losing.
    terms: {
      ...copyTerms(
        'bowling',
        { ...rules, locales: { ...rules.locales, own: sender.rules.locales.own } },
        closesAtMs,
      ),
      offersCopies: true,
    },
    contestKey: keyOf(duel),
  };
  const isRivalAway = nowMs - lastTapMs(rivalOf(duel, player), moment.store) >= WATCHING_MS;
  const isNews = player !== state.entries[0]?.player && isRivalAway;
  return {
    contest: withEntries(duel, (entry) =>
      entry.player === player ? { is: 'bowling', player, activeAtMs: nowMs, sessionId: plan.id } : entry,
    ),
    opens: [openAlone(plan, 0, moment)],
    announces: isNews ? [{ news: 'accepted' }] : [],
  };
}

function takenOut({ player, activeAtMs }: Entry, is: 'declined' | 'absent'): Entry {
  return { is, player, activeAtMs };
}

/** Both games are one match, under the challenge's id. If only one player bowled, theirs is a solo game. */
function heldResults(duel: Duel): HeldResult[] {
  const games = gamesOf(duel);
  const winners = winnersOf(duel);
  return games.map((game): HeldResult => {
    const held = { sessionId: game.sessionId, matchId: Number(duel.id) };
    if (games.length < 2) return { ...held, overrides: {} };
    if (winners.length === 0) return { ...held, overrides: { company: 'people' } };
    const beat = winners.length === 1 && winners[0] === game ? rivalOf(duel, game.player)?.player : undefined;
    return {
      ...held,
      beat,
      overrides: { company: 'people', outcome: winners.includes(game) ? 'win' : 'loss' },
    };
  });
}

/** Ends the duel, unless someone is bowling, or has yet to start against a rival who is still in it. */
function endIfDone(duel: Duel): DuelStep {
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
  return endIfDone(
    withEntries(duel, (entry) =>
      entry.is === 'waiting' && players.includes(entry.player) ? takenOut(entry, how) : entry,
    ),
  );
}

/** Records the games that were finished, and announces nothing. */
export function closeQuietly(duel: Duel): DuelStep {
  return { contest: { ...duel, alarm: null, isOver: true }, records: heldResults(duel) };
}

/** Ends it at once. A game that is finished already stands. */
export function stopDuel(duel: Duel): DuelStep {
  const stops = duel.state.entries.flatMap((entry) => (entry.is === 'bowling' ? entry.sessionId : []));
  return { ...withoutWaiting(duel, playersOf(duel.state), 'absent'), stops };
}

export function afterCopy(duel: Duel, { sessionId, session }: Ended): DuelStep {
  const [result] = session ? resultsOf(session) : [];
  return endIfDone(
    withEntries(duel, (entry) => {
      if (entry.is !== 'bowling' || entry.sessionId !== sessionId) return entry;
      if (!session || !result) return takenOut(entry, 'absent');
      const { stateVersion } = bowling;
      const game = { state: bowling.restore(session.state, stateVersion), stateVersion };
      return { ...entry, is: 'done', score: result.isAbandoned ? null : result.score, game };
    }),
  );
}
