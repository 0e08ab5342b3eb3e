import type { Drawing } from '../pictures/drawing.js';
import type { Text } from '../text/index.js';
import type { Name } from '../text/names.js';

export interface ViewContext {
  text: Text;
  /** By seat: `nameAt(names, seat).markdown` is safe in a body. */
  names: readonly Name[];
  /** True on the final card, also when the game was stopped before it had an outcome. */
  over: boolean;
  /** The view's picture will be shown, so its body need not repeat it. */
  hasPicture?: boolean;
  /** Others have yet to play on a copy of this game, so nothing hidden may be given away. */
  keepsSecret?: boolean;
}

export interface Button {
  /** On a game's own buttons, the move: at most 20 characters, without a colon. */
  action: string;
  label: string;
  emoji?: string;
  style?: 'primary' | 'secondary' | 'success' | 'danger';
  disabled?: boolean;
}

export interface Picture {
  alt: string;
  /** The language of its words. */
  locale: string;
  drawing: Drawing;
}

/**
 * A game's part of its board, which includes who plays and the last move, since a board can be skipped.
 * The session adds who is awaited, the clock, the winner and the controls.
 */
export interface GameView {
  title: string;
  /** Markdown, playable alone unless `hasPicture`. At most 3,200 characters, to leave room for the shared lines. */
  body: string;
  colour: number;
  /** One or two rows that keep their places all game. Some button is always enabled. */
  buttons: readonly (readonly Button[])[];
  /** Before the first move: whatever sets this game apart from the usual one, for a challenge's card. */
  terms?: string;
  /** One sentence on why the game ended, once it has an outcome. */
  verdict?: string;
  /** The score and the last move in one line, for a contest that shrinks a finished game's board. */
  summary?: string;
  picture?: Picture;
}

/** A private answer that says more than a board has room for. */
export interface Page {
  title: string;
  /** Markdown, of at most 4,000 characters. */
  body: string;
  colour: number;
  picture?: Picture;
}

export interface LobbyView {
  title: string;
  /** The rules in two lines, then anything that helps to choose a mode. */
  body: string;
  colour: number;
  /** Modes that the host may switch between. */
  modes?: readonly { mode: string; label: string; chosen: boolean }[];
}
