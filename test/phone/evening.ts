import type { Random } from '../../src/games/random.js';
import type { Message, OptionValues, User } from '../../src/stand-in/index.js';
import type { Alley } from '../support/alley.js';
import { controlsOf, movesOf } from '../support/boards.js';
import { turnOf } from './recording.js';

/** Longer than a double tap. */
const BEAT_MS = 1000;
const MAX_ROUNDS = 3000;

// Eight by seven, so that no two of fifty start alike and get shown by their shorter account names.
const STARTS = ['Max', 'Wol', 'Bar', 'Gui', 'Мир', 'Em', 'WOM', 'Ham'];
const ENDS = [
  'imiliane Wolkenstein',
  'tholomew Montgomery',
  'FGANG MOUNTBATTEN',
  'mond Womack',
  'arães Moreau',
  'anuelle Ng',
  'ослава Шевченко',
];
const SHORT_NAMES = ['Al', 'Bo', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Io'];
const LONGEST_NAME = 32;

/** Long names make the tallest boards, and a mixture makes the biggest jumps. */
export const CASTS = ['long names', 'mixed names'] as const;

export function nameFor(place: number, cast: (typeof CASTS)[number]) {
  const of = (names: string[]) => names[place % names.length];
  if (cast === 'mixed names' && place % 2 === 1) return `${of(SHORT_NAMES)}${place > 8 ? place : ''}`;
  return `${of(STARTS)}${of(ENDS)} von Hohenmeer-Wemding`.slice(0, LONGEST_NAME).trim();
}

/** Some people in one channel, and the things that they do at any table. */
export class Evening {
  readonly host: User;

  constructor(
    readonly alley: Alley,
    readonly people: User[],
    private readonly random: Random,
  ) {
    this.host = people[0]!;
  }

  type(command: string, options: OptionValues = {}) {
    return this.alley.type(this.host, command, options);
  }

  /** Taps the button with this action, such as `join`, whatever its label and detail. */
  async tap(person: User, board: Message, action: string) {
    const { alley } = this;
    const control = controlsOf(alley.now(board)).find(({ custom_id }) => custom_id.includes(`:${action}`));
    if (!control) throw new Error(`No "${action}" on:\n${alley.text(board)}`);
    await alley.wait(BEAT_MS);
    return alley.press(person, alley.now(board), control.custom_id);
  }

  /** Everyone joins a lobby, and its host adds computers and starts. */
  async gather(command: string, options: OptionValues, computers = 0) {
    const board = await this.type(command, options);
    for (const guest of this.people.slice(1)) await this.tap(guest, board, 'join');
    for (let added = 0; added < computers; added++) await this.tap(this.host, board, 'add');
    await this.tap(this.host, board, 'start');
    return board;
  }

  async leave(person: User, board: Message) {
    const prompt = await this.tap(person, board, 'leave');
    if (prompt.privateTo && controlsOf(prompt).length > 0) await this.tap(person, prompt, 'quit');
  }

  /** The movers choose at random for so many rounds, or to the game's end. Anyone else lets the clock run. */
  async play(board: Message, movers = this.people, rounds = MAX_ROUNDS) {
    const { alley } = this;
    let pauseMs = BEAT_MS;
    // Whoever played a turn tries first at the next, which spares many taps out of turn.
    let first = 0;
    for (let round = 0; round < rounds; round++) {
      const turn = turnOf(alley.now(board));
      if (turn === undefined) return;
      for (const person of [...movers.slice(first), ...movers.slice(0, first)]) {
        const moves = movesOf(alley.now(board));
        const move = moves[Math.floor(this.random() * moves.length)];
        if (move) await alley.press(person, alley.now(board), move.custom_id);
        if (turnOf(alley.now(board)) === turn) continue;
        first = movers.indexOf(person);
        break;
      }
      pauseMs = turnOf(alley.now(board)) === turn ? 2 * pauseMs : BEAT_MS;
      await alley.wait(pauseMs);
    }
    if (rounds === MAX_ROUNDS) throw new Error(`The game did not end:\n${alley.text(board)}`);
  }
}
