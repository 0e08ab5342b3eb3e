import type { Stored } from '../db/sessions.js';
import type { Store } from '../db/store.js';
import { offerLiveGame } from '../sessions/board/prompts.js';
import { Refusal } from '../sessions/message.js';
import { isUntouched, needsAudience, type PlayerKey, type Session } from '../sessions/session.js';
import type { Text } from '../text/index.js';
import { relativeTime } from '../text/markdown.js';
import { HOUR_MS, MINUTE_MS } from '../time.js';
import type { Clock } from './system.js';

/** Only games with other people count towards the first two, so that idle solo games block nobody. */
export const LIMITS = {
  livePerChannel: 200,
  livePerPlayer: 50,
  startsPerMinute: 30,
  cardMovesPerMinute: 1,
  pingsPerPair: 3,
  exportsPerHour: 3,
  erasuresPerHour: 3,
};
const PING_WINDOW_MS = 10 * MINUTE_MS;

/**
 * Allows a player one live game of each kind in a channel. Returns an untouched game for the new one to
 * replace, and refuses if the old one has begun. A contest's games are exempt, except a duel's, which the
 * player asked for.
 */
export function makeRoom(
  { sessions, contests }: Store,
  player: PlayerKey,
  session: Session,
): Stored | undefined {
  const isInDuel = session.contestKey !== null && session.terms.offersCopies;
  if (session.contestKey !== null && !isInDuel) return undefined;
  const others = sessions
    .liveOf(player)
    .filter(({ id, contestKey }) => id !== session.id && contestKey === null);
  const otherDuels = contests.duelCountOf(player) - Number(isInDuel);
  const isAtLimit = others.filter(({ isShared }) => isShared).length + otherDuels >= LIMITS.livePerPlayer;
  const overLimit = (): Refusal =>
    new Refusal((text) => text('refusal-playerLimit', { most: LIMITS.livePerPlayer }));
  if (isInDuel && isAtLimit) throw overLimit();
  if (isInDuel) return undefined;
  const rival = others.find(
    ({ kind, channelId }) => kind === session.terms.kind && channelId === session.place.channelId,
  );
  const stored = rival && sessions.get(rival.id);
  if (stored && !isUntouched(stored.session)) throw new Refusal(offerLiveGame(stored.session, player));
  if (stored) return stored;
  if (needsAudience(session) && isAtLimit) throw overLimit();
  // Someone who starts games everywhere and plays none leaves no more than this many behind.
  const oldest = sessions.get(others[LIMITS.livePerPlayer - 1]?.id ?? 0);
  return oldest && isUntouched(oldest.session) ? oldest : undefined;
}

export function requireChannelRoom({ sessions, contests }: Store, session: Session): void {
  if (session.contestKey !== null || !needsAudience(session)) return;
  const { channelId } = session.place;
  if (sessions.sharedCountIn(channelId) + contests.liveIn(channelId, 'duel').length < LIMITS.livePerChannel)
    return;
  throw new Refusal((text) => text('refusal-channelLimit', { most: LIMITS.livePerChannel }));
}

/** Allows each key so many uses in any stretch of a given length. */
export class Allowance {
  /** By key, with the key that was used longest ago first. */
  private readonly uses = new Map<string, number[]>();

  constructor(
    private readonly clock: Clock,
    private readonly most: number,
    private readonly windowMs: number,
  ) {}

  /** Takes one use and returns 0. If none is left, returns the wait for the next. */
  take(key: string): number {
    const nowMs = this.clock.steady();
    const isRecent = (atMs: number): boolean => atMs > nowMs - this.windowMs;
    for (const [other, times] of this.uses) {
      if (times.some(isRecent)) break;
      this.uses.delete(other);
    }
    const times = this.uses.get(key)?.filter(isRecent) ?? [];
    if (times.length >= this.most) return (times[0] ?? nowMs) + this.windowMs - nowMs;
    this.uses.delete(key);
    this.uses.set(key, [...times, nowMs]);
    return 0;
  }
}

/** How often one person may do things, over all servers. It is kept in memory only. */
export class Pace {
  private readonly starts: Allowance;
  private readonly cardMoves: Allowance;
  private readonly pings: Allowance;
  private readonly exports: Allowance;
  private readonly erasures: Allowance;

  constructor(private readonly clock: Clock) {
    this.starts = new Allowance(clock, LIMITS.startsPerMinute, MINUTE_MS);
    this.cardMoves = new Allowance(clock, LIMITS.cardMovesPerMinute, MINUTE_MS);
    this.pings = new Allowance(clock, LIMITS.pingsPerPair, PING_WINDOW_MS);
    this.exports = new Allowance(clock, LIMITS.exportsPerHour, HOUR_MS);
    this.erasures = new Allowance(clock, LIMITS.erasuresPerHour, HOUR_MS);
  }

  countStart(userId: string): void {
    this.count(this.starts, userId, (text, again) => text('refusal-startLimit', { time: again }));
  }

  /** Counted for the card and not for the person, since anyone may move it. */
  countCardMove(contestKey: string): void {
    this.count(this.cardMoves, contestKey, (text, again) => text('refusal-justMoved', { time: again }));
  }

  countExport(userId: string): void {
    this.count(this.exports, userId, (text, again) =>
      text('privacy-exportLimit', { most: LIMITS.exportsPerHour, time: again }),
    );
  }

  countErasure(userId: string): void {
    this.count(this.erasures, userId, (text, again) =>
      text('privacy-deleteLimit', { most: LIMITS.erasuresPerHour, time: again }),
    );
  }

  mayPing(userId: string, targetId: string): boolean {
    return this.pings.take(`${userId} ${targetId}`) === 0;
  }

  private count(allowance: Allowance, key: string, refusal: (text: Text, again: string) => string): void {
    const waitMs = allowance.take(key);
    const again = relativeTime(this.clock.now() + waitMs);
    if (waitMs > 0) throw new Refusal((text) => refusal(text, again));
  }
}
