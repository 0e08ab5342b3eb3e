import { rulesOf } from '../contests/index.js';
import { BrokenSession } from '../db/sessions.js';
import type { Store } from '../db/store.js';
import { gameOf, type PlayerKey, type Session, seatingOf, seatOf } from '../sessions/session.js';

/** Moves are given only once a game is over, so that the export is no way to cheat. */
function describe(session: Session, player: PlayerKey): object {
  const seat = seatOf(session, player);
  const hasMoves = session.phase === 'over' && session.state !== null && seat >= 0;
  return {
    session: session.id,
    kind: session.terms.kind,
    channel_id: session.place.channelId,
    phase: session.phase,
    since: new Date(session.phaseSinceMs).toISOString(),
    ending: session.ending,
    status: seatingOf(session, player)?.status ?? 'not seated',
    moves: hasMoves ? gameOf(session).movesMade?.(session.state, seat) : undefined,
  };
}

function* gamesOf({ sessions }: Store, player: PlayerKey): Generator<object> {
  for (const id of sessions.mentioning(player)) {
    try {
      const stored = sessions.get(id);
      if (stored) yield describe(stored.session, player);
    } catch (error) {
      if (!(error instanceof BrokenSession)) throw error;
      yield { session: id, phase: 'unreadable' };
    }
  }
}

function* contestsOf({ contests }: Store, player: PlayerKey): Generator<object> {
  for (const key of contests.mentioning(player)) {
    const contest = contests.get(key)?.contest;
    if (!contest) continue;
    const { kind, place } = contest;
    yield { kind, channel_id: place.channelId, ...rulesOf(contest).describe(contest, player) };
  }
}

function* serversOf(store: Store, userId: string): Generator<object> {
  for (const player of store.players.keysOf(userId))
    yield {
      ...store.personal.export(player),
      games: gamesOf(store, player),
      contests: contestsOf(store, player),
    };
}

/** Its long lists are generators, so nothing much is read until they are. */
export function exportUser(store: Store, userId: string): object {
  return {
    user_id: userId,
    servers: serversOf(store, userId),
    kept_after_deleting: store.personal.exportTraces(userId),
  };
}
