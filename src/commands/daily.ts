import { alreadyPlayed } from '../contests/daily/result.js';
import { dailyKey } from '../contests/daily/state.js';
import { openAttempt, openToday } from '../contests/daily/today.js';
import { enterLeague } from '../contests/league/contest.js';
import { drawLane, patternOfDay } from '../games/bowling/copies.js';
import type { Interaction } from '../runtime/ports.js';
import { post, type Reply, whisper } from '../runtime/reply.js';
import type { Transaction } from '../runtime/transaction.js';
import { Refusal } from '../sessions/message.js';
import { senderOf } from './starts.js';

/** Resumes the sender's daily game, from any channel of the server, or starts today's one attempt. */
export function playDaily(transaction: Transaction, from: Interaction): Reply {
  const { store, contestMoment: moment } = transaction;
  const { guildId } = from.place;
  if (guildId === null) throw new Refusal((text) => text('daily-needsServer'));
  const sender = senderOf(transaction, from);

  const live = store.sessions
    .liveOf(sender.player)
    .find((game) => game.kind === 'daily' && game.guildId === guildId);
  const stored = live && store.sessions.get(live.id);
  if (stored) {
    const hasMoved = stored.session.place.channelId !== from.place.channelId;
    return post(hasMoved ? transaction.save(stored, { ...stored.session, place: from.place }) : stored);
  }

  const day = store.settings.calendar(guildId).dayAt(moment.nowMs);
  const attempt = store.attempts.of(sender.player, day);
  if (attempt || store.traces.isBarred(sender.player, dailyKey(guildId, day)))
    return whisper(alreadyPlayed(guildId, day, attempt?.session, store));

  transaction.pace.countStart(from.user.userId);
  const { today, steps } = openToday(sender, moment);
  for (const step of steps) transaction.apply(step);
  for (const step of enterLeague(today, sender, moment)) transaction.apply(step);
  // The day's first bowler draws the oil, so that nobody can work it out from the date.
  const lane = store.lanes.of(guildId, day) ?? drawLane(moment.random, patternOfDay(day));
  store.lanes.set(guildId, day, lane);
  const session = openAttempt(day, lane, sender, moment);
  store.attempts.begin(sender.player, day, guildId, {
    session: session.id,
    handicap: moment.handicapOf(sender.player),
  });
  return post(transaction.create(session));
}
