import type {
  APIEmbed,
  APIInteraction,
  InteractionResponseType,
  InteractionType,
} from 'discord-api-types/v10';
import type { Row } from './component-rules.js';

// Fields that are not readonly are switches: set one, and the next request sees the change.

export interface User {
  readonly id: string;
  username: string;
  displayName: string;
  readonly bot: boolean;
  locale: string;
  /** The user's permissions, which are the same in every server. */
  permissions: bigint;
  /** Has installed the app on their own account. */
  hasApp: boolean;
}

export interface Guild {
  readonly id: string;
  /** Discord reports the language only of a Community server. */
  locale: string;
  isCommunity: boolean;
  hasBot: boolean;
  /** Has installed the app's commands even if it lacks the bot, as the default install link does. */
  hasCommands: boolean;
  readonly channels: Channel[];
}

export type ChannelKind = 'text' | 'announcement' | 'voice' | 'thread' | 'botDm' | 'dm' | 'groupDm';

export interface Channel {
  readonly id: string;
  readonly name: string;
  readonly kind: ChannelKind;
  readonly guild: Guild | null;
  appPermissions: bigint;
  archived: boolean;
  locked: boolean;
  deleted: boolean;
  readonly messages: Map<string, Message>;
}

export interface StoredFile {
  readonly id: string;
  readonly name: string;
  readonly description: string | null;
  readonly data: Uint8Array;
}

/** A snapshot: an edit stores a new object under the same id. */
export interface Message {
  readonly id: string;
  readonly channelId: string;
  readonly author: User;
  readonly content: string;
  /** As they were sent, so pictures are still `attachment://` links into `files`. */
  readonly embeds: readonly APIEmbed[];
  readonly components: readonly Row[];
  readonly files: readonly StoredFile[];
  readonly flags: number;
  /** The id of the only user who can see it. */
  readonly privateTo: string | null;
  /** User ids, `&` and a role's id, `everyone` or `here`. */
  readonly notified: readonly string[];
  readonly origin: Origin | null;
  readonly replyTo: string | null;
  readonly nonce: string | null;
  readonly createdAtMs: number;
  readonly editedAtMs: number | null;
}

export interface NoncedPost {
  readonly channel: Channel;
  readonly messageId: string;
  readonly atMs: number;
}

/** The interaction that a message answers. */
export interface Origin {
  readonly id: string;
  readonly type: InteractionType;
  readonly user: User;
  readonly commandName: string | null;
}

export interface Interaction {
  readonly origin: Origin;
  readonly token: string;
  readonly channel: Channel;
  readonly clickedId: string | null;
  readonly createdAtMs: number;
  readonly userInstallOnly: boolean;
  readonly forcedPrivate: boolean;
  /** Set to null once answered, so that the answer and its files can be garbage-collected. */
  onAnswer: ((answer: Answer) => void) | null;
  originalId: string | null;
  readonly followUpIds: string[];
}

export interface Answer {
  readonly type: InteractionResponseType;
  readonly data: unknown;
  /** The message as this answer left it: the new one, or else the clicked one. */
  readonly message: Message | undefined;
}

export interface Handle {
  readonly id: string;
  readonly token: string;
  /** What the gateway delivers. */
  readonly payload: APIInteraction;
  readonly answer: Answer | undefined;
  /** Rejects once the stand-in's clock has passed the deadline with no answer. */
  answered(): Promise<Answer>;
}

export interface Upload {
  readonly name: string;
  readonly data: Uint8Array;
  /** The n of `files[n]`; by default, its place in the list. */
  readonly id?: string;
}

export interface ApiRequest {
  readonly method: string;
  /** After `/api/v10`, without the query. */
  readonly path: string;
  readonly query?: Readonly<Record<string, string>>;
  /** The Authorization header. */
  readonly auth?: string;
  readonly body?: unknown;
  readonly files?: readonly Upload[];
}

export interface ApiResponse {
  readonly status: number;
  readonly headers?: Readonly<Record<string, string>>;
  readonly body?: unknown;
}

export interface LoggedRequest {
  readonly method: string;
  readonly path: string;
  /** The operation's name in Discord's OpenAPI file, or `unknown`. */
  readonly operation: string;
  readonly body: unknown;
  readonly fileNames: readonly string[];
  readonly status: number;
  /** Discord's error code. */
  readonly code: number | null;
  readonly atMs: number;
}

export interface Notification {
  /** As in `Message.notified`. */
  readonly target: string;
  readonly message: Pick<Message, 'id' | 'channelId' | 'content'>;
}

export interface Violation {
  readonly operation: string;
  readonly problems: readonly string[];
}

/** Lists what is wrong with the body of a request to the named operation. */
export type PayloadCheck = (operation: string, body: unknown) => string[];
