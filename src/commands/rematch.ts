import type { Stored } from '../db/sessions.js';
import { post, type Reply, update, whisper } from '../runtime/reply.js';
import { MAX_CALLED_ON_A_BOARD } from '../sessions/board/cast.js';
import { offerLiveGame } from '../sessions/board/prompts.js';
import { join } from '../sessions/lobby.js';
import { Refusal, unknownButton } from '../sessions/message.js';
import type { News } from '../sessions/news.js';
import { nextLevelOf, openRematch } from '../sessions/opening.js';
import { everyone, gameOf, members, type Session, seatsWhere } from '../sessions/session.js';
import { SECOND_MS } from '../time.js';
import { planFor } from './starts.js';
import type { Handler, Tapped } from './tapped.js';

/** A first message that has not appeared after this has missed its answer's time. */
const POSTING_MS = 3 * SECOND_MS;

/** The latest in a run of rematches: a lobby that is open, or a game among the same people. */
function latestInSeries(tapped: Tapped, stored: Stored): Stored {
  const next =
    stored.rematchId === null ? undefined : tapped.transaction.store.sessions.get(stored.rematchId);
  if (!next) return stored;
  const { phase, state, earlierGames } = next.session;
  return phase === 'lobby' || (state !== null && earlierGames !== 0) ? latestInSeries(tapped, next) : stored;
}

/** There is only ever one rematch, so a second tap goes to the first one's game. */
function joinRematch({ transaction, stored, player, moment }: Tapped, next: Stored): Reply {
  const { session } = next;
  const joined = session.phase === 'lobby' ? transaction.save(next, join(session, player, moment)) : next;
  if (!members(joined.session).includes(player)) throw new Refusal((text) => text('refusal-started'));
  if (next.messageId === null)
    return moment.nowMs - session.phaseSinceMs < POSTING_MS ? update(stored) : post(joined);
  return whisper(joined === next ? offerLiveGame(session, player) : (text) => text('prompts-joinedRematch'));
}

function callBigTable({ transaction, click }: Tapped, session: Session): void {
  const invited = seatsWhere(session, ({ status }) => status === 'invited');
  if (invited.length <= MAX_CALLED_ON_A_BOARD) return;
  const people = transaction.store.players.people(everyone(session));
  const seats = invited.filter((seat) =>
    transaction.pace.mayPing(click.user.userId, people.get(session.seats[seat]?.player ?? 0)?.userId ?? ''),
  );
  transaction.post({
    sourceId: session.id,
    place: session.place,
    news: { kind: 'rematch', seats } satisfies News,
  });
}

/** With a level as its detail, it is the step up that a win has earned. */
export const rematch: Handler = (tapped) => {
  const { transaction, click, tap, stored, session, player, moment } = tapped;
  const { sessions, players } = transaction.store;
  const level = tap.detail ? nextLevelOf(session) : undefined;
  const isOffered = session.phase === 'over' && session.state !== null && session.terms.offersRematch;
  if (!isOffered || (level ?? '') !== tap.detail) throw unknownButton();
  const latest = latestInSeries(tapped, stored);
  if (latest.session.phase !== 'over' && everyone(session).includes(player))
    return joinRematch(tapped, latest);
  if (!everyone(latest.session).includes(player))
    throw new Refusal((text) => text('refusal-rematchForPlayers'));

  const { game, options } = latest.session;
  const plan = planFor(transaction, click, {
    game,
    options: level ? gameOf(session).levels?.with(options, level) : options,
  });
  const created = transaction.create(
    openRematch(latest.session, plan, players.people(everyone(latest.session)), moment),
  );
  sessions.setRematch(latest.session.id, created.session.id);
  callBigTable(tapped, created.session);
  return post(created);
};
