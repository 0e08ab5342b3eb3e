import type { Text } from '../text/index.js';
import type { Random } from './random.js';
import type { Scorekeeping, Tally } from './records.js';
import type { GameView, LobbyView, Page, ViewContext } from './view.js';

/** A place at the table, counted from 0. It never changes during a game. */
export type Seat = number;

export const LEVELS = ['easy', 'normal', 'expert'] as const;
export type Level = (typeof LEVELS)[number];

export interface Table<Options> {
  seats: readonly ('human' | 'computer')[];
  options: Options;
  /** What `remember` last returned for this player, where exactly one human plays. */
  memory?: unknown;
  /** By seat, for a game that levels its players. Null for a computer, and for a person who has none yet. */
  handicaps?: readonly (number | null)[];
}

export interface Choice<Move> {
  seat: Seat;
  move: Move;
  /** Made by `onTimeout`, for a player who let the clock run out. */
  isByClock?: boolean;
}

export interface Outcome {
  /** Why the game ended, as a short code that is stored with the result. */
  reason: string;
  /** Several seats share a win. With none, the game had no result. Never a withdrawn seat. */
  winners: readonly Seat[];
  /** By seat, and stored with each result. Zeros will do for a game without points. */
  scores: readonly number[];
  tallies?: readonly Tally[];
}

export type Invitation = 'friends' | 'computer' | 'challenge';

/** How a table is run, which may depend on the mode. */
export interface Format {
  minSeats: number;
  maxSeats: number;
  /** Seats are drawn at random, and a rematch rotates them. */
  drawsSeats?: boolean;
  /** Caps the host's turn clock. */
  maxTurnSeconds?: number;
  /** Running out of time counts as a move, and gets nobody withdrawn. */
  silenceIsAMove?: boolean;
  /** Tapping a sealed choice again privately says what it was. */
  remindsOfChoice?: boolean;
  /** The ways to get opponents that a solo board offers until the first move. */
  invitations?: readonly Invitation[];
  /** Shows in `/stats`, but on no leaderboard. */
  isPractice?: boolean;
}

/**
 * The rules of one game. Every member is pure: no clock, no I/O, no `Math.random`, and no change to its
 * arguments. State and options are plain JSON and hold no names or user ids.
 */
export interface Game<State = unknown, Move extends string = string, Options = unknown> {
  /** Stored beside every state; raise it when `restore` has to upgrade older ones. */
  stateVersion: number;
  /** Checks stored options, or throws. With none, `z.object({}).parse(saved)` will do. */
  restoreOptions(saved: unknown): Options;
  /** Checks a stored state and brings it up to date, or throws. */
  restore(saved: unknown, stateVersion: number): State;

  /** How many may play, and how their table is run. */
  format(options: Options): Format;
  /** The state before the first move. */
  start(table: Table<Options>, random: Random): State;
  /** Empty when this seat may not act now, has withdrawn, or the game is over. */
  moves(state: State, seat: Seat): readonly Move[];
  /** Takes one legal choice from every seat that may act. Taking turns is the one-seat case. */
  play(state: State, choices: readonly Choice<Move>[], random: Random): State;
  /** A legal move for a seat that may act. */
  computer(state: State, seat: Seat, random: Random): Move;
  /** How long the board stays up before computers act with no human due; they act at once by default. */
  pauseMs?(state: State): number;
  /** Safe moves for a silent player, played in order for as long as they are legal. None forfeits. */
  onTimeout(state: State, seat: Seat): readonly Move[];
  /**
   * Takes a seat out for good, and passes on its turn. The other seats' legal moves stay legal, and the game
   * ends itself if too few remain. Seats that go together are withdrawn one after another.
   */
  withdraw(state: State, seat: Seat): State;
  /** Null while the game goes on. */
  outcome(state: State): Outcome | null;
  /** What to hand to this player's next `start`, given what this one was handed. Undefined keeps that. */
  remember?(state: State, memory: unknown): unknown;

  /** The running board and the final card. */
  view(state: State, context: ViewContext): GameView;
  /** Every game needs one, because a rematch among several people goes through the lobby. */
  lobby(options: Options, seats: number, text: Text): LobbyView;
  /**
   * What a challenge shows. With this it waits for an Accept button, and draws its seats then, which a game
   * that takes turns needs. Without it, the first move accepts.
   */
  challenge?(options: Options, text: Text, hasPicture: boolean): Page;
  /** The options after the host chose one of the lobby's modes, or null if there is no such mode. */
  withMode?(options: Options, mode: string): Options | null;
  /** Does slow one-off work, such as solving the game. The bot calls it before it connects. */
  warmUp?(): void;
  /** Private advice for a seat that may act. */
  hint?(state: State, seat: Seat, text: Text): string;
  /**
   * The Details page: all that the board leaves out, complete without a picture. `seat` is null for a
   * spectator.
   */
  details?(state: State, seat: Seat | null, context: ViewContext): Page;
  /** The Review page of a final card: what one seat could have done better. */
  review?: {
    isOffered(state: State): boolean;
    page(state: State, seat: Seat, context: ViewContext): Page;
  };
  /** With this, a lone player can change the computer's level until the first move, and step up after a win. */
  levels?: { of(options: Options): Level; with(options: Options, level: Level): Options };
  /** One sentence on what the moves of `onTimeout` did. `after` may be some moves later. */
  timeoutStory?(before: State, after: State, seat: Seat, text: Text): string;
  /** Why a seat that is still in the game may not act, where "not your turn" would mislead. */
  whyNotDue?(state: State, seat: Seat, text: Text): string | undefined;
  /** The same name for moves that share a button on the board, so that a tap on either means that button. */
  buttonOf?(move: string): string;
  /** One seat's own moves as readable JSON, for the data export. Nothing hidden, and nothing of the others. */
  movesMade?(state: State, seat: Seat): unknown;
  /** Without this the game is ranked by wins, and `/stats` shows only wins and losses. */
  scorekeeping?: Scorekeeping<State>;
}
