import { z } from 'zod';
import type { Look } from '../sessions/board/cast.js';
import type { Message } from '../sessions/message.js';
import type { Result } from '../sessions/results.js';
import {
  type Moment,
  type People,
  type Place,
  type PlayerKey,
  placeSchema,
  type Session,
} from '../sessions/session.js';
import { houseRulesSchema } from '../sessions/terms.js';
import type { Text } from '../text/index.js';
import type { Archive } from './archive.js';

export const contestSchema = z.object({
  /** The name of its rules, and the first word of its buttons' ids. */
  kind: z.string(),
  /** Unique within its kind, and without a colon. */
  id: z.string(),
  /** Where its card and its news go. */
  place: placeSchema,
  /** Handed on to the sessions that it opens. */
  rules: houseRulesSchema,
  state: z.unknown(),
  /** With a span it is time that players were promised, and an outage moves `atMs`. Without, it is a date. */
  alarm: z
    .object({ atMs: z.number(), span: z.object({ sinceMs: z.number(), lengthMs: z.number() }).nullable() })
    .nullable(),
  /** Its copies then keep no more secrets, and it is deleted some weeks later. */
  isOver: z.boolean(),
});

/** Owns several sessions and at most one card. */
export type Contest<State = unknown> = Omit<z.infer<typeof contestSchema>, 'state'> & { state: State };

export interface ContestMoment extends Moment {
  /** An id for a new session. Each call gives another. */
  nextId(): number;
  archive: Archive;
  /** When a backup was last restored. Whatever fell due before then may have been announced already. */
  restoredAtMs: number;
}

export interface Title {
  player: PlayerKey;
  /** Tells the titles of one kind of contest apart: a game, or a month. */
  detail: string;
}

/** A copy's result that was kept off the records, and what its rivals' results have made of it. */
export interface HeldResult {
  sessionId: number;
  verdict: Partial<Pick<Result, 'outcome' | 'company'>>;
}

/** A contest as it is next, and what has to happen with that in the same transaction. */
export interface Step<State = unknown, News = unknown> {
  contest: Contest<State>;
  /** Its own new sessions. A public one's board is posted; a copy's is for the caller to answer with. */
  opens?: readonly Session[];
  /** Its own sessions, ended at once with no result. */
  stops?: readonly number[];
  /** Players who leave one of its sessions. */
  withdraws?: readonly { sessionId: number; player: PlayerKey }[];
  /** New messages, in order. Each is plain JSON without names, and is worded by `announce` as it is sent. */
  announces?: readonly { news: News; place?: Place }[];
  /** Posts its card as a new message, before any news. An older card comes to point at it. */
  postsCard?: boolean;
  /** The keys of other contests, whose cards show something that this step has changed. */
  refreshes?: readonly string[];
  titles?: readonly Title[];
  /** For rules with `holdsResults`: the ended sessions that go on record now, each only once. */
  records?: readonly HeldResult[];
  /** Other contests that begin with this step, unless they exist. */
  founds?: readonly Step[];
}

export interface CardContext extends Look {
  text: Text;
  /** Loads names. Someone who was erased is missing, and `rawNameOf` has a stand-in for them. */
  people(keys: readonly PlayerKey[]): People;
  archive: Archive;
  /** The card's message, for links to it. */
  messageId: string | null;
}

/** A session that has ended. Its row is gone, and `session` null, if it was erased or could not be read. */
export interface Ended {
  sessionId: number;
  session: Session | null;
}

/** The rules of one kind of contest. Like a game's they are pure, and the state is plain JSON without names. */
export interface ContestRules<State = unknown, News = unknown> {
  /** Checks a stored state, or throws. */
  restore(saved: unknown): State;
  /** All whom the state mentions, so that it is found for their export and erasure. */
  players(state: State): PlayerKey[];
  /** One player's part in it, as readable JSON for the export. */
  describe(contest: Contest<State>, player: PlayerKey): object;
  /** Its sessions' results wait for a step's `records`, so that `/stats` gives no secret score away. */
  holdsResults?: boolean;

  /** Called once for each of its sessions, however that ended, in a transaction of its own. */
  onSessionEnded(contest: Contest<State>, ended: Ended, moment: ContestMoment): Step<State, News>;
  /** Must move or clear the alarm. */
  onAlarm(contest: Contest<State>, moment: ContestMoment): Step<State, News>;
  /** The player has already left its sessions, whose endings are still to come. */
  onErased(contest: Contest<State>, player: PlayerKey, moment: ContestMoment): Step<State, News>;
  /** A write has found that its card, or the whole channel, was deleted. */
  onCardLost?(contest: Contest<State>, lost: 'message' | 'channel', moment: ContestMoment): Step<State, News>;
  /** The contest for a session that was stored before contests were. */
  around?(session: Session): Contest<State>;

  view(contest: Contest<State>, context: CardContext): Message;
  /** Null if there is no longer anything to say. */
  announce(contest: Contest<State>, news: News, context: CardContext): Message | null;
}

/** Names a contest in its sessions' `contestKey`, in the store, and at the start of its buttons' ids. */
export function keyOf({ kind, id }: Pick<Contest, 'kind' | 'id'>): string {
  return `${kind}:${id}`;
}

export function cardButtonId(contest: Pick<Contest, 'kind' | 'id'>, ...action: string[]): string {
  return [keyOf(contest), ...action].join(':');
}
