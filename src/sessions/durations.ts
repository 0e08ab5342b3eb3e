import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../time.js';

/** A deadline fires this long after the time shown, because a tap takes time to arrive. */
export const GRACE_MS = 2 * SECOND_MS;
/** After this, a lobby no longer waits for its host. */
export const HOST_ONLY_MS = MINUTE_MS;
export const UNSTARTED_LIFE_MS = 10 * MINUTE_MS;
/** For a named challenge, and for each move until its players are all present. */
export const PATIENCE_MS = DAY_MS;
/** How long a tap on Together waits for the other player's. */
export const READY_MINUTES = 5;
export const READY_MS = READY_MINUTES * MINUTE_MS;
/** Players who have all tapped within this time are present. */
export const PRESENT_MS = 2 * MINUTE_MS;
/** Someone who acted within this time is still looking at the board, and needs no mention. */
export const WATCHING_MS = 15 * SECOND_MS;
/** How long a clock stays paused for a board that cannot be delivered. */
export const UNDELIVERED_LIFE_MS = 10 * MINUTE_MS;
/** A day's game that was begun before midnight may go on for this long after it. */
export const OVERTIME_MS = HOUR_MS;
/** Outages extend that overtime, but only up to this. */
export const LONGEST_OVERTIME_MS = DAY_MS;
export const IDLE_LIFE_DAYS = 7;
/** How long a final card's buttons work. Results outlive it. */
export const FINISHED_LIFE_DAYS = 30;
/** A repeat of a game's last move within this time is a slip of the thumb, not a question. */
export const REPEATED_MOVE_MS = 10 * SECOND_MS;
