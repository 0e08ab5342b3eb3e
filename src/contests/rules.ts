import type { Postscript } from '../sessions/board/cast.js';
import type { Message, Notice } from '../sessions/message.js';
import type { Permission } from '../sessions/permissions.js';
import type { Person, Place, PlayerKey, Session } from '../sessions/session.js';
import type { HouseRules } from '../sessions/terms.js';
import type { Text } from '../text/index.js';
import type { CardContext, Contest, ContestMoment, Ended, Step } from './contest.js';
import type { Leaderboard, Ranking } from './rankings.js';

/** The person who tapped a button or typed a command. */
export interface Sender {
  player: PlayerKey;
  place: Place;
  /** The server's settings as they are now. `rules.locales.own` is the sender's language. */
  rules: HouseRules;
  canManageMessages: boolean;
  canManageServer: boolean;
  /** The permissions that the bot lacks in the sender's channel. */
  botLacks: readonly Permission[];
}

export interface CardTap extends Sender {
  /** The parts of the button's id after its verb. */
  details: readonly string[];
  /** What was chosen, if the control is a menu. */
  values: readonly string[];
  /** Who was chosen, if the control is a user picker. `player` is undefined for someone who never played. */
  picked: (Person & { player: PlayerKey | undefined }) | null;
}

/** How a tap is answered. "The card" is that of the step's contest, or without a step, the tapped one's. */
export type Answer =
  /** Redraws the tapped card. With `sessionId`, that private game's board follows for the sender. */
  | { kind: 'updateCard'; sessionId?: number }
  /** Posts the card as a new message. */
  | { kind: 'postCard' }
  /** Posts a session's board, privately if the game is private. */
  | { kind: 'postBoard'; sessionId: number }
  /** Starts a game that belongs to no contest, and posts its board. */
  | { kind: 'startGame'; session: Session }
  /** A new message for the sender alone, or new content for the private message that was tapped. */
  | { kind: 'whisper' | 'replace'; notice: Notice }
  /** A new message for the channel, in the language of shared boards. */
  | { kind: 'say'; notice: Notice }
  /** Shows a leaderboard of this server to the sender alone. */
  | { kind: 'leaderboard'; leaderboard: Omit<Leaderboard, 'guildId'> }
  /** Starts or resumes the sender's game on today's daily lane. */
  | { kind: 'dailyLane' };

export interface TapResult<State = unknown, News = unknown> {
  /** Absent if nothing changes. */
  step?: Step<State, News>;
  answer: Answer;
  /** Counts towards the sender's limit of starts, so that a button which posts cannot flood a channel. */
  isRateLimited?: boolean;
}

/** To turn the tap down, throw a `Refusal`. */
export type OnTap<State, News = unknown> = (
  contest: Contest<State>,
  tap: CardTap,
  moment: ContestMoment,
) => TapResult<State, News>;

export interface ContestButton<State = unknown, News = unknown> {
  /** The message that carries it: the card, an announcement, or a private prompt. */
  on: 'card' | 'news' | 'prompt';
  onTap(contest: Contest<State>, tap: CardTap, moment: ContestMoment): TapResult<State, News>;
}

/** A use of `/settings`. The new values are already in the store, and in `rules`. */
export interface SettingsChange extends Pick<Sender, 'place' | 'rules'> {
  /** The names of the stored settings that were set or reset, such as `language`. */
  changed: readonly string[];
}

/** The rules of one kind of contest. They are pure like a game's, and the state is plain JSON without names. */
export interface ContestRules<State = unknown, News = unknown> {
  /** Stored with the state. Raise it when the state's shape changes, and upgrade older states in `restore`. */
  stateVersion: number;
  /** Validates a state that was stored under `version` and brings it up to date, or throws. */
  restore(saved: unknown, version: number): State;
  /** Everyone whom the state mentions, so that their export and their erasure find the contest. */
  players(state: State): PlayerKey[];
  /** One player's part in the contest, as readable JSON for their export. */
  describe(contest: Contest<State>, player: PlayerKey): object;

  /** The card. */
  view(contest: Contest<State>, context: CardContext): Message;
  /** What it adds to the final card of one of its games that was played to the end. */
  postscript?(session: Session, context: Pick<CardContext, 'text' | 'store'>): Postscript | undefined;
  /** Words an item of `Step.announces`. Null if it is out of date by the time that it is sent. */
  announce(contest: Contest<State>, news: News, context: CardContext): Message | null;
  /** By verb, which is the third part of a button's id. Old messages keep their ids, so never rename one. */
  buttons: Record<string, ContestButton<State, News>>;

  /** Called once for each of its sessions, however that ended, in a transaction of its own. */
  onSessionEnded(contest: Contest<State>, ended: Ended, moment: ContestMoment): Step<State, News>;
  /** Must move or clear the alarm. */
  onAlarm(contest: Contest<State>, moment: ContestMoment): Step<State, News>;
  /** A player has deleted their data. They have left its sessions, and `onSessionEnded` may still follow. */
  onErased(contest: Contest<State>, player: PlayerKey, moment: ContestMoment): Step<State, News>;
  /** Whether this player can still win it. If so they may stop none of its games, even as a moderator. */
  hasStake?(contest: Contest<State>, player: PlayerKey): boolean;
  /** Whether a player who deletes their data now must be kept from entering afresh. See `traces.isBarred`. */
  barsAfterErasure?(contest: Contest<State>, player: PlayerKey, moment: ContestMoment): boolean;
  /** The state without the text that a player typed. It is applied before `onErased`, and even to a frozen contest. */
  withoutTextOf?(state: State, player: PlayerKey): State;
  /** The card, or its whole channel, turns out to have been deleted. */
  onCardLost?(contest: Contest<State>, lost: 'message' | 'channel', moment: ContestMoment): Step<State, News>;
  /** Called once for the kind, since a setting can also start a contest. The steps are applied in order. */
  onSettingsChanged?(change: SettingsChange, moment: ContestMoment): Step<State, News>[];

  /** Its sessions' results are not recorded until `Step.records` says so, lest `/stats` reveal a secret score. */
  holdsResults?: boolean;
  /** Its alarms go on after a restore, where others wait for a tap. It uses `restoredAtMs` to avoid repeats. */
  followsCalendar?: boolean;
  /** A restore freezes a contest until someone taps it, unless this says that it is safe to go on. */
  runsAfterRestore?(contest: Contest<State>, nowMs: number): boolean;
  /** Nobody has tapped a frozen contest for weeks. It is deleted after this step, and its card is left as it is. */
  onGivenUp?(contest: Contest<State>, moment: ContestMoment): Step<State, News>;
  /** What it adds to `/leaderboard`, by the value of the `game` option. */
  rankings?: Record<string, Ranking>;
  /** Its line at the top of a player's `/stats`, or null if they have earned none. */
  honours?(player: PlayerKey, guildId: string | null, moment: ContestMoment): ((text: Text) => string) | null;
}
