import type { Session } from './session.js';

const BOARD_VERBS = [
  'move',
  'hint',
  'details',
  'review',
  'level',
  'apart',
  'together',
  'kick',
  'leave',
  'bottom',
  'decline',
  'rematch',
  'accept',
  'join',
  'start',
  'add',
  'remove',
  'mode',
  'friends',
  'computer',
  'challenge',
] as const;
/** These sit on private prompts, so the message that they come from is not the board. */
const PROMPT_VERBS = ['quit', 'back', 'stay'] as const;
const VERBS = [...BOARD_VERBS, ...PROMPT_VERBS];

export type Verb = (typeof VERBS)[number];

export interface Tap {
  sessionId: number;
  turn: number;
  verb: Verb;
  detail: string;
}

/** `session:turn:verb.detail`. Old messages carry these for ever, so the form never changes. */
export function buttonId(session: Pick<Session, 'id' | 'turn'>, verb: Verb, detail = ''): string {
  return `${session.id}:${session.turn}:${verb}${detail && `.${detail}`}`;
}

const BUTTON_ID = /^([1-9]\d{0,14}):(0|[1-9]\d{0,8}):([a-z]+)(?:\.([^:]{1,40}))?$/;

export function parseButtonId(id: string): Tap | null {
  const [, sessionId, turn, word, detail = ''] = BUTTON_ID.exec(id) ?? [];
  const verb = VERBS.find((known) => known === word);
  return verb ? { sessionId: Number(sessionId), turn: Number(turn), verb, detail } : null;
}

export function isOnBoard(tap: Tap): boolean {
  return BOARD_VERBS.some((verb) => verb === tap.verb);
}
