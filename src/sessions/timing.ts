import { SECOND_MS } from '../time.js';
import { fireAlarm } from './alarms.js';
import { cutOffMs, restartClock, remind, showsAlarm, spanOf, wakeAtMs } from './clocks.js';
import { GRACE_MS, UNDELIVERED_LIFE_MS } from './durations.js';
import { end } from './ending.js';
import { fairEndMs, type Gap } from './fair-time.js';
import type { Moment, Session } from './session.js';

/** What is known of the time since a session's alarm was set. */
export interface Evidence {
  /** When the bot was not listening. */
  gaps: readonly Gap[];
  /** Every tap made before this has arrived. */
  heardAtMs: number;
  /** When a board with this alarm first reached Discord. */
  shownAtMs: number | null;
}

export type Ruling =
  | { do: 'change'; session: Session }
  | { do: 'wait'; untilMs: number }
  /** The time is up, but first check that no tap is stuck on the way. */
  | { do: 'listen' };

/** Delivery times below this are covered by the grace period, so the deadline is not moved. */
export const USUAL_DELIVERY_MS = GRACE_MS / 2;
/** A smaller extension is granted without editing the board. */
export const SHOWN_EXTENSION_MS = 2 * SECOND_MS;

function ruleOnceDue(
  dueMs: number,
  { heardAtMs }: Evidence,
  { nowMs }: Moment,
  ruling: () => Ruling,
): Ruling {
  if (nowMs < dueMs) return { do: 'wait', untilMs: dueMs };
  return heardAtMs < dueMs ? { do: 'listen' } : ruling();
}

/** A clock does not run until its board has been delivered, but the others cannot wait for ever. */
function whileUndelivered(session: Session, evidence: Evidence, moment: Moment): Ruling {
  const { sinceMs } = spanOf(session.alarm, moment);
  const giveUpAtMs = fairEndMs({ sinceMs, lengthMs: UNDELIVERED_LIFE_MS }, evidence.gaps);
  return ruleOnceDue(giveUpAtMs, evidence, moment, () => ({
    do: 'change',
    session: end(session, 'undelivered', moment),
  }));
}

/** An outage took the time that its players were owed, so the unfinished game goes on nobody's record. */
function cutShort(session: Session, moment: Moment): Session {
  const seats = session.seats.map((seating) => ({ ...seating, isExcused: true }));
  return end({ ...session, seats }, 'expired', moment);
}

/** Decides what a live session's alarm means now. Nobody loses time in which they could not have moved. */
export function ruleOn(session: Session, evidence: Evidence, moment: Moment): Ruling {
  const { alarm } = session;
  const { gaps, shownAtMs } = evidence;
  const span = spanOf(alarm, moment);
  const hasSteppedBack = alarm.span !== null && span.sinceMs > moment.nowMs;
  if (hasSteppedBack) return { do: 'change', session: restartClock(session, moment) };
  const fire = (): Ruling => ({ do: 'change', session: fireAlarm(session, moment) });
  if (alarm.kind === 'computer')
    return ruleOnceDue(alarm.atMs, { ...evidence, heardAtMs: alarm.atMs }, moment, fire);
  const isDeadline = alarm.kind === 'deadline';
  const sinceMs = Math.max(span.sinceMs, isDeadline ? (shownAtMs ?? 0) - USUAL_DELIVERY_MS : 0);
  const fairMs = fairEndMs({ sinceMs, lengthMs: span.lengthMs }, gaps);
  const latestMs = cutOffMs(session);
  if (moment.nowMs >= latestMs) {
    const cutOff = (): Ruling => ({ do: 'change', session: cutShort(session, moment) });
    return ruleOnceDue(latestMs, evidence, moment, fairMs > latestMs ? cutOff : fire);
  }
  const extraMs = Math.max(0, Math.min(fairMs, latestMs) - alarm.atMs);
  if (extraMs > SHOWN_EXTENSION_MS && showsAlarm(session)) {
    const remindAtMs = alarm.remindAtMs && alarm.remindAtMs + extraMs;
    return {
      do: 'change',
      session: { ...session, alarm: { ...alarm, atMs: alarm.atMs + extraMs, span, remindAtMs } },
    };
  }
  if (isDeadline && shownAtMs === null) return whileUndelivered(session, evidence, moment);
  if (alarm.remindAtMs === null) return ruleOnceDue(wakeAtMs(session) + extraMs, evidence, moment, fire);
  // The edit that follows a reminder also finds out if the board has been deleted.
  return ruleOnceDue(alarm.remindAtMs, evidence, moment, () => ({ do: 'change', session: remind(session) }));
}
