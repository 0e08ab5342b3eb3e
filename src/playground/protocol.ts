import type { APIEmbed } from 'discord-api-types/v10';
import type { CommandOption } from '../stand-in/command-rules.js';
import type { Row } from '../stand-in/component-rules.js';

// All that passes between the playground's server and its page.

export interface Person {
  id: string;
  name: string;
  isBot: boolean;
}

/** A subcommand counts as a command of its own, as in `game board`. */
export interface Command {
  name: string;
  description: string;
  options: CommandOption[];
}

export interface ShownFile {
  name: string;
  url: string;
  description: string | null;
  bytes: number;
}

export interface ShownPicture extends ShownFile {
  width: number;
  height: number;
}

/** The parts of an embed that the bot uses. */
export interface ShownEmbed extends Pick<APIEmbed, 'title' | 'description' | 'color'> {
  picture?: ShownPicture;
}

export interface ShownMessage {
  id: string;
  author: Person;
  content: string;
  embeds: ShownEmbed[];
  rows: readonly Row[];
  /** The files that no embed shows. */
  files: ShownFile[];
  command?: { user: Person; name: string };
  replyTo?: { id: string; author: Person; summary: string };
  createdAtMs: number;
  isPrivate: boolean;
  isLoading: boolean;
  isEdited: boolean;
  mentionsViewer: boolean;
}

/** The channel as one player sees it. */
export interface Snapshot {
  channel: { id: string; name: string };
  viewer: Person;
  players: Person[];
  bot: Person;
  /** The application's owner, who is not in the channel but whom the bot may mention. */
  owner: Person;
  /** The viewer's Discord language, and those that they can switch to. */
  locale: string;
  languages: Choice[];
  commands: Command[];
  messages: ShownMessage[];
  nowMs: number;
}

export type Values = Record<string, string | number | boolean>;

export type Action =
  | { type: 'command'; name: string; values: Values }
  | { type: 'autocomplete'; name: string; values: Values; focused: string }
  | { type: 'click'; messageId: string; customId: string }
  | { type: 'pickUser'; messageId: string; customId: string; userId: string }
  | { type: 'pickValue'; messageId: string; customId: string; value: string }
  | { type: 'dismiss'; messageId: string }
  | { type: 'language'; locale: string }
  | { type: 'say'; content: string };

export interface Choice {
  name: string;
  value: string | number;
}

export interface Outcome {
  problem?: string;
  choices?: Choice[];
  /** The message that the bot posted in answer. */
  postedId?: string;
}
