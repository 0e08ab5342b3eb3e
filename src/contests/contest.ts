import { z } from 'zod';
import type { Calendar } from '../calendar.js';
import type { Lane } from '../games/bowling/copies.js';
import type { GameName, Kind } from '../games/index.js';
import type { Career } from '../games/records.js';
import { type Look, rawNameOf } from '../sessions/board/cast.js';
import type { Result, Rivalry } from '../sessions/results.js';
import {
  type Moment,
  type People,
  type Place,
  placeSchema,
  type PlayerKey,
  type Session,
} from '../sessions/session.js';
import { houseRulesSchema } from '../sessions/terms.js';
import type { Text } from '../text/index.js';
import { namesOf } from '../text/names.js';
import { shortNames } from '../text/short-names.js';
import type { Leaderboard, RankingReader, RankingRow } from './rankings.js';

export const contestSchema = z.object({
  /** The name under which its rules are registered, and the first part of its buttons' ids. */
  kind: z.string(),
  /** Unique within its kind, and without a colon. */
  id: z.string(),
  /** Where its card and its news are posted. */
  place: placeSchema,
  /** The clock, language and board style for the sessions that it opens. */
  rules: houseRulesSchema,
  state: z.unknown(),
  /**
   * When `onAlarm` is called. With a `span` it ends a time limit given to players, so an outage postpones it.
   * Without one it is a fixed date.
   */
  alarm: z
    .object({ atMs: z.number(), span: z.object({ sinceMs: z.number(), lengthMs: z.number() }).nullable() })
    .nullable(),
  /** Once it is over, its private games can be reviewed, and it is deleted some weeks later. */
  isOver: z.boolean(),
});

/** A competition made of several sessions, with at most one message of its own: its card. */
export type Contest<State = unknown> = Omit<z.infer<typeof contestSchema>, 'state'> & { state: State };

interface MessageStatus {
  messageId: string | null;
  delivery: string;
}

/** The part of the store that contests may read. They write only by returning a `Step`. */
export interface StoreReader extends RankingReader {
  settings: {
    of(guildId: string | null): { dailyChannel?: string };
    calendar(guildId: string | null): Calendar;
  };
  players: { people(keys: readonly PlayerKey[]): People };
  sessions: { get(id: number): (MessageStatus & { session: Session }) | undefined };
  contests: {
    get<State>(key: string): (MessageStatus & { contest: Contest<State> }) | undefined;
    postedOf(key: string): MessageStatus | undefined;
    liveIn(channelId: string, kind: string): string[];
    liveInServer(guildId: string, kind: string): string[];
    liveMentioning(player: PlayerKey): string[];
  };
  totals: { career(player: PlayerKey, game: GameName): Career | null };
  rivalries: { between(player: PlayerKey, rival: PlayerKey, kind: Kind): Rivalry | undefined };
  traces: { isBarred(player: PlayerKey, contestKey: string): boolean };
  lanes: { of(guildId: string, day: string): Lane | undefined };
  attempts: {
    of(
      player: PlayerKey,
      day: string,
    ): { session: number; score: number | null; handicap: number | null } | undefined;
    playersOn(guildId: string, day: string): PlayerKey[];
    scoresOf(
      player: PlayerKey,
      firstDay: string,
      lastDay: string,
    ): { score: number; handicap: number | null }[];
    hasUnfinished(guildId: string, firstDay: string, lastDay: string): boolean;
    daysOfPlayer(player: PlayerKey, day: string): Iterable<string>;
    daysOfServer(guildId: string, day: string): Iterable<string>;
  };
}

/** All that a contest's rules may know of the world. */
export interface ContestMoment extends Moment {
  /** A new id for a session or a contest. */
  nextId(): number;
  store: StoreReader;
  /** When a backup was last restored. Whatever fell due before then may have been announced already. */
  restoredAtMs: number;
}

/** All that the wording of a card or of news may use. */
export interface CardContext extends Pick<Look, 'hasPicture'> {
  text: Text;
  store: StoreReader;
  /** The card's message, for links to it. */
  messageId: string | null;
}

export interface Title {
  player: PlayerKey;
  /** Tells the titles of one kind of contest apart: a game, or a month. */
  detail: string;
  /** For a contest that gives a second kind of title. By default it is the contest's own kind. */
  kind?: string;
  /** Too few played for it to be listed among the server's champions. */
  isMinor?: boolean;
}

/** A result that was held back (see `holdsResults`), with what the contest now knows about it. */
export interface HeldResult {
  sessionId: number;
  /** Shared by the results of all who played against each other, each in a session of their own. */
  matchId: number;
  /** The one opponent, if this result is a win and theirs a loss. */
  beat?: PlayerKey;
  overrides: Partial<Pick<Result, 'outcome' | 'company'>>;
}

/** A contest's next state, and the effects that `Transaction.apply` carries out along with saving it. */
export interface Step<State = unknown, News = unknown> {
  contest: Contest<State>;
  /** New sessions. A public one's board is posted; a private one's has to be the answer to a tap. */
  opens?: readonly Session[];
  /** Ids of sessions to end at once, with no result. */
  stops?: readonly number[];
  /** Ids of sessions whose time is up now. What their players have scored so far counts. */
  expires?: readonly number[];
  /** Players to take out of a session, as if they had left it. One who is excused gets no result from it. */
  withdraws?: readonly { sessionId: number; player: PlayerKey; isExcused: boolean }[];
  /** New messages, in order. Each is plain JSON without names, and is worded by `announce` when it is sent. */
  announces?: readonly { news: News; place?: Place }[];
  /** Posts the card as a new message, before any news. An older card becomes a link to it. */
  postsCard?: boolean;
  /** Makes the message of another contest (by key) or of a session (by id) its card. The session is deleted. */
  takesMessageOf?: string | number;
  /** The keys of other contests whose cards show something that this step has changed. */
  refreshes?: readonly string[];
  titles?: readonly Title[];
  /** Rows to put on leaderboards, each in place of that player's earlier row. */
  ranks?: readonly RankingRow[];
  /** Leaderboards whose places are now final: nobody moves up if a player is later hidden or erased. */
  closes?: readonly Leaderboard[];
  /** Held results to record now. Each may be given only once. */
  records?: readonly HeldResult[];
  /** The first steps of other contests. One whose contest exists already is skipped. */
  creates?: readonly Step[];
}

/** A session that has ended. `session` is null if it was erased or could not be read. */
export interface Ended {
  sessionId: number;
  session: Session | null;
}

/** Names a contest in its sessions' `contestKey`, in the store, and at the start of its buttons' ids. */
export function keyOf({ kind, id }: Pick<Contest, 'kind' | 'id'>): string {
  return `${kind}:${id}`;
}

export function kindOf(key: string): string {
  return key.split(':')[0] ?? '';
}

export function cardButtonId(
  contest: Pick<Contest, 'kind' | 'id'>,
  verb: string,
  ...details: string[]
): string {
  return [keyOf(contest), verb, ...details].join(':');
}

export function withState<State>(contest: Contest<State>, change: Partial<State>): Contest<State> {
  return { ...contest, state: { ...contest.state, ...change } };
}

/** Names that are short enough to fit on one line of a phone with a score. */
export function namesFor(
  placed: readonly { player: PlayerKey }[],
  { store, text }: Pick<CardContext, 'text' | 'store'>,
): string[] {
  const known = store.players.people(placed.map(({ player }) => player));
  return shortNames(namesOf(placed.map(({ player }) => rawNameOf(known, player, text))));
}
