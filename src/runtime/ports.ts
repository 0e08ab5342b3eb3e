import type { Message } from '../sessions/message.js';
import type { Permission } from '../sessions/permissions.js';
import type { Person, Place } from '../sessions/session.js';

export interface User extends Person {
  is: 'person' | 'thisBot' | 'otherBot';
}

export interface Interaction {
  id: string;
  token: string;
  /** By Discord's clock. */
  madeAtMs: number;
  /** By `performance.now()`, for measuring only. */
  arrivedAtMs: number;
  user: User;
  place: Place;
  /** The sender's own language. */
  locale: string;
  /** The server's language. Only a Community server can choose one. */
  communityLocale: string | null;
  canManageMessages: boolean;
  canManageServer: boolean;
  /** Of those that this channel needs. If `member` comes with others, Discord has not shown which is the cause. */
  botLacks: readonly Permission[];
}

export interface Click extends Interaction {
  buttonId: string;
  messageId: string;
  isOnPrivateMessage: boolean;
  /** The id of the message's first button, which says whose message it is. */
  firstButtonId: string;
  picked: User | null;
  /** What was chosen from a menu. */
  values: readonly string[];
}

export interface ChosenChannel {
  channelId: string;
  /** Null if Discord did not say. */
  botLacks: readonly Permission[] | null;
}

export type OptionValue = string | number | boolean | User | ChosenChannel;

export interface CommandCall extends Interaction {
  name: string;
  subcommand: string | null;
  options: Readonly<Record<string, OptionValue | undefined>>;
  /** The option being typed, in an autocomplete. */
  focused: string | null;
}

export type Input =
  | ({ kind: 'click' } & Click)
  | ({ kind: 'command' } & CommandCall)
  | ({ kind: 'autocomplete' } & CommandCall);

export interface Suggestion {
  name: string;
  value: string;
}

/** A message ready to send. */
export type Outgoing = Omit<Message, 'picture'> & {
  picture?: { alt: string; bytes: Buffer; type: 'png' | 'gif' };
};

export type Failure =
  /** It may have landed, or may yet. */
  | 'uncertain'
  /** The token is too old, used up, or never had a first answer. */
  | 'expired'
  /** Too soon, by a rate limit. */
  | 'limited'
  | 'messageGone'
  | 'channelGone'
  | 'archived'
  | 'forbidden'
  /** Discord does not take this content. */
  | 'rejected';

export type Receipt =
  | { failure: null; message: { id: string; isPrivate: boolean } | null }
  | { failure: Failure; retryAfterMs?: number };

export type Audience = 'everyone' | 'sender';

/** The calls that the runtime makes to Discord. None rejects, and no post or edit waits out a rate limit. */
export interface Discord {
  /** Answers with a new message. */
  reply(to: Interaction, message: Outgoing, audience: Audience): Promise<Receipt>;
  /** Answers by changing the message that was clicked. */
  update(to: Interaction, message: Outgoing): Promise<Receipt>;
  acknowledge(to: Interaction): Promise<Receipt>;
  suggest(to: Interaction, suggestions: readonly Suggestion[]): Promise<Receipt>;
  fetchAnswer(token: string): Promise<Receipt>;
  /** `messageId` names a follow-up, in place of the answer itself. */
  editAnswer(token: string, message: Outgoing, messageId?: string): Promise<Receipt>;
  followUp(token: string, message: Outgoing, audience: Audience): Promise<Receipt>;
  /**
   * For a few minutes, a repeat with the same `nonce`, in any channel, gives the first message instead of a
   * second, or `messageGone` if that was deleted. A nonce has at most 25 characters.
   */
  post(channelId: string, message: Outgoing, nonce?: string): Promise<Receipt>;
  edit(channelId: string, messageId: string, message: Outgoing): Promise<Receipt>;
}

/** A time in which clicks could not arrive or could not count. */
export interface Outage {
  fromMs: number;
  toMs: number;
  /** Null when it touched every place. */
  shard: number | null;
}

/** Whether clicks are reaching us. A socket can look open for 90 seconds after it has died. */
export interface Liveness {
  /**
   * Every click that was made in this place before this time has arrived, or lies in an outage that has been
   * reported. With no place, the same holds for all of them.
   */
  heardAtMs(place?: Place): number;
  /** Sends a heartbeat and an API call, at most once in two seconds. Resolves when they are answered or overdue. */
  ask(): Promise<void>;
  carries(shard: number, place: Place): boolean;
}

/** Counts what an operator would want to watch. */
export interface Meter {
  input(kind: Input['kind']): void;
  /** The time from an input's arrival until Discord confirms its answer. */
  answered(spanMs: number, isLate: boolean): void;
  discordError(code: string): void;
  pictureFallback(to: 'still' | 'text'): void;
}

export interface Log {
  debug(details: object, message: string): void;
  info(details: object, message: string): void;
  warn(details: object, message: string): void;
  error(details: object, message: string): void;
}
