import assert from 'node:assert/strict';
import { awaitedSeats, type Session } from '../../src/sessions/session.js';
import type { Core } from '../../src/stand-in/index.js';
import { DAY_MS, SECOND_MS } from '../../src/time.js';
import { textOf } from '../support/boards.js';
import type { Life } from './bot.js';
import { shownOn } from './checks.js';
import { letters, overdueChanges } from './journal.js';

/** News that is dropped if it is out of date by the time that it can be sent. */
const PERISHABLE = [
  'awaited',
  'ready',
  'started',
  'lastCall',
  'forPlaces',
  'final',
  'forTitle',
  'lead',
  'seed',
  'claim',
];

/** Those for whom the clock moved, or whom it withdrew. */
function timedOut(before: Session, after: Session) {
  return awaitedSeats(before).filter((seat) => {
    const { status, lastTap } = after.seats[seat]!;
    const hasMoved = lastTap !== null && lastTap.turn >= before.turn;
    return status === 'timedOut' || (status === 'in' && !hasMoved && after.turn > before.turn);
  });
}

/** Keeps its own account, by the true time, of what players could see and when the bot could hear them. */
export class Witness {
  /** By "session:turn". */
  private readonly firstShownMs = new Map<string, number>();
  /** The time that each board offered for its move when it was last shown, by the same key. */
  private readonly clocksShownMs = new Map<string, number>();
  private readonly deafSpells: { fromMs: number; toMs: number }[] = [];

  constructor(private readonly discord: Core) {}

  watch(messageOf: (channelId: string, messageId: string) => Parameters<typeof shownOn>[0] | undefined) {
    this.discord.events.on('change', (channelId, messageId) => {
      const message = messageOf(channelId, messageId);
      const shown = message && shownOn(message);
      const key = shown && `${shown.sessionId}:${shown.turn}`;
      const deadline = message && /Time is up <t:(\d+)/.exec(textOf(message))?.[1];
      if (key && deadline) this.clocksShownMs.set(key, Number(deadline) * SECOND_MS - this.discord.now());
      if (key && !this.firstShownMs.has(key)) this.firstShownMs.set(key, this.discord.now());
    });
  }

  /** The bot heard nothing from `fromMs` until now. */
  noteDeafSince(fromMs: number) {
    this.deafSpells.push({ fromMs, toMs: this.discord.now() });
  }

  /** Nobody is timed out unless their board was delivered and the bot listened for their whole time. */
  expectFairTimeouts({ file }: Life) {
    const timeouts = overdueChanges(file.database).filter(
      ({ before, after }) => timedOut(before, after).length > 0,
    );
    for (const { atMs, before, after } of timeouts) {
      for (const seat of timedOut(before, after)) {
        const { lastTap } = before.seats[seat]!;
        const promisedMs = this.clocksShownMs.get(`${before.id}:${lastTap?.turn}`) ?? 0;
        assert.ok(
          promisedMs < DAY_MS / 2 || before.terms.clock === 'patient',
          `a player of game ${before.id} last tapped under a day's clock, and lost on a short one`,
        );
      }
      const shownAtMs = this.firstShownMs.get(`${before.id}:${before.turn}`) ?? Infinity;
      const hadMs = this.listeningMs(shownAtMs, atMs);
      assert.ok(
        hadMs >= before.alarm.span!.lengthMs,
        `game ${before.id} timed out turn ${before.turn} after ${hadMs} ms`,
      );
    }
    return timeouts.length;
  }

  /** Wherever the bot can post, every letter became a message, and everyone who was withdrawn was told. */
  expectNoAnnouncementLost({ file, store }: Life, nonces: ReadonlySet<string | null>) {
    const owed = letters(file.database).filter(
      ({ botCanWrite, news }) => botCanWrite && news !== null && !PERISHABLE.includes(news.kind ?? ''),
    );
    assert.deepEqual(
      owed.filter(({ id }) => !nonces.has(String(id))),
      [],
      'an announcement was lost',
    );
    for (const { before, after } of overdueChanges(file.database).filter(
      ({ after }) => after.place.botCanWrite,
    )) {
      for (const seat of timedOut(before, after).filter((it) => after.seats[it]!.status === 'timedOut')) {
        const player = after.seats[seat]!.player!;
        const { userId } = store.players.people([player]).get(player)!;
        const isTold = this.discord.notifications.some(
          ({ target, message }) => target === userId && message.content.includes('you are out of this game'),
        );
        assert.ok(isTold, `a player of game ${after.id} was withdrawn without being told`);
      }
    }
    return owed.length;
  }

  private listeningMs(fromMs: number, toMs: number) {
    let [totalMs, atMs] = [0, fromMs];
    for (const spell of this.deafSpells.toSorted((one, other) => one.fromMs - other.fromMs)) {
      totalMs += Math.max(0, Math.min(spell.fromMs, toMs) - atMs);
      atMs = Math.max(atMs, spell.toMs);
    }
    return totalMs + Math.max(0, toMs - atMs);
  }
}
