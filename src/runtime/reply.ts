import type { Stored } from '../db/sessions.js';
import type { Notice } from '../sessions/message.js';
import type { MessageSource } from './messages/source.js';
import type { Suggestion } from './ports.js';

/** How an input is answered, once its transaction is on disk. */
export type Reply =
  | { kind: 'post'; source: MessageSource }
  | { kind: 'update'; source: MessageSource; copy?: Stored }
  | { kind: 'whisper'; notice: Notice; clicked?: MessageSource }
  | { kind: 'whisperLater'; notice: Notice; later: () => Promise<Notice> }
  | { kind: 'say' | 'replace'; notice: Notice; sharedLocale?: string }
  | { kind: 'suggest'; suggestions: readonly Suggestion[] };

/** A board or card, as a new message. */
export function post(source: MessageSource): Reply {
  return { kind: 'post', source };
}

/** A board or card, in place of the one that was clicked. `copy` follows it, as the sender's private board. */
export function update(source: MessageSource, copy?: Stored): Reply {
  return { kind: 'update', source, copy };
}

/** For the sender alone, in their language. */
export function whisper(notice: Notice): Reply {
  return { kind: 'whisper', notice };
}

/** For the sender alone: `notice` at once, and then what takes too long to make within an answer's time. */
export function whisperLater(notice: Notice, later: () => Promise<Notice>): Reply {
  return { kind: 'whisperLater', notice, later };
}

/** For the channel, in the language of shared boards. */
export function say(notice: Notice): Reply {
  return { kind: 'say', notice };
}

/** In place of the message that was clicked, which is no board or card. */
export function replace(notice: Notice): Reply {
  return { kind: 'replace', notice };
}
