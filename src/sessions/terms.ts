import { z } from 'zod';
import { UTC } from '../calendar.js';
import { KINDS, type Kind } from '../games/index.js';

export const BOARD_STYLES = ['animated', 'still', 'text'] as const;
export type BoardStyle = (typeof BOARD_STYLES)[number];

/** How one table is run. They are fixed at its start, so a change of settings never disturbs a game. */
export const termsSchema = z.object({
  /** The records that it feeds. */
  kind: z.enum(KINDS),
  /** False for a tie-break, which is not a whole game. */
  isRecorded: z.boolean().default(true),
  /** The day that it is ranked on; null for the day of its first move. */
  day: z.string().nullable(),
  zone: z.string(),
  /** Null for the operator's. */
  turnMs: z.number().nullable(),
  /**
   * `patient` gives a move a day until all players are present, and then turns into `usual`. It comes back
   * if time runs out for someone who has not tapped since.
   * `strict` waits only once: who never came is out, and who went quiet gets safe moves until they are back.
   */
  clock: z.enum(['usual', 'patient', 'strict']),
  /**
   * Set for a copy: one private try at something that others play too. It can be resumed in any channel of
   * its server, keeps its secrets, and expires at this time.
   */
  closesAtMs: z.number().nullable(),
  /** A challenge that can also be played apart, or one of its two copies. */
  offersCopies: z.boolean(),
  /** A copy that is the way into a contest, so that leaving it leaves the contest. */
  isQualifier: z.boolean().default(false),
  offersRematch: z.boolean(),
  finalCard: z.enum(['full', 'line']),
  /** The board's language in company, and with one player. */
  locales: z.object({ shared: z.string(), own: z.string() }),
  boards: z.enum(BOARD_STYLES),
});

export type Terms = z.infer<typeof termsSchema>;

/** What a server's settings and the starter's language decide. */
export const houseRulesSchema = termsSchema.pick({ zone: true, turnMs: true, locales: true, boards: true });
export type HouseRules = z.infer<typeof houseRulesSchema>;

export function defaultRules(locale: string): HouseRules {
  return { zone: UTC, turnMs: null, locales: { shared: locale, own: locale }, boards: 'animated' };
}

export function usualTerms(kind: Kind, { zone, turnMs, locales, boards }: HouseRules): Terms {
  return {
    kind,
    isRecorded: true,
    day: null,
    zone,
    turnMs,
    clock: 'usual',
    closesAtMs: null,
    offersCopies: false,
    isQualifier: false,
    offersRematch: true,
    finalCard: 'full',
    locales,
    boards,
  };
}

export function copyTerms(kind: Kind, rules: HouseRules, closesAtMs: number): Terms {
  return { ...usualTerms(kind, rules), closesAtMs, offersRematch: false };
}

/** A copy is one person’s private try at a game that others play too, each in their own time. */
export function isCopy({ terms }: { terms: Terms }): boolean {
  return terms.closesAtMs !== null;
}
