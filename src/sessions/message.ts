import type { Button, Picture } from '../games/view.js';
import type { Text } from '../text/index.js';

export interface Menu {
  id: string;
  placeholder: string;
  /** At most 25. */
  options: readonly { value: string; label: string; isChosen?: boolean }[];
}

/** A picker or a menu fills a row. */
export type Control = (Omit<Button, 'action'> & { id: string }) | { id: string; userPicker: string } | Menu;

/** Anything that the bot shows, as plain data. */
export interface Message {
  content?: string;
  embed?: { title: string; body: string; colour: number };
  rows?: readonly (readonly Control[])[];
  picture?: Picture;
  file?: { name: string; bytes: Buffer; type: string };
  /** The only users whom this message may ping. */
  notify?: readonly string[];
}

/** An answer that is no board or card, worded once its reader's language is known, and whether its picture can be shown. */
export type Notice = (text: Text, hasPicture?: boolean) => string | Message;

export function messageOf(notice: Notice, text: Text, hasPicture = false): Message {
  const worded = notice(text, hasPicture);
  return typeof worded === 'string' ? { content: worded } : worded;
}

/** Thrown to turn an input down: what its handler changed is undone, and its sender is privately told why. */
export class Refusal extends Error {
  readonly notice: Notice;

  constructor(notice: Notice) {
    super('The input was refused');
    this.notice = notice;
  }
}

/** For a button that no message of ours would have carried. */
export function unknownButton(): Refusal {
  return new Refusal((text) => text('refusal-unknownButton'));
}
