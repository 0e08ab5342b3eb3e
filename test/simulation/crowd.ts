import { below, pick, type Random, shuffled } from '../../src/games/random.js';
import {
  type Channel,
  type Core,
  ImpossibleAction,
  type Message,
  type OptionValues,
  type User,
} from '../../src/stand-in/index.js';
import { controlsOf, movesOf } from '../support/boards.js';

type Start = (friend: User) => [command: string, options: OptionValues];

/** Every game and mode. */
const STARTS: Start[] = [
  () => ['bowl', {}],
  () => ['bowl', { mode: 'group' }],
  () => ['bowl', { mode: 'computer' }],
  () => ['bowl', { mode: 'daily' }],
  (opponent) => ['bowl', { opponent }],
  () => ['rps', {}],
  () => ['rps', { level: 'expert', weapons: 5 }],
  () => ['rps', { mode: 'open', weapons: 7 }],
  () => ['rps', { mode: 'watch' }],
  (opponent) => ['rps', { opponent }],
  (opponent) => ['rps', { opponent, wins: 1 }],
  () => ['skunk', {}],
  (opponent) => ['skunk', { opponent }],
  (opponent) => ['bowl', { opponent, handicap: true }],
  () => ['skunk', { computers: 1, level: 'expert' }],
  () => ['skunk', { mode: 'race' }],
  () => ['skunk', { mode: 'race', computers: 2, level: 'easy' }],
  () => ['skunk', { mode: 'party' }],
  () => ['skunk', { mode: 'party', computers: 3 }],
];
const TOURNAMENTS: Start[] = ['bowling', 'rps', 'rps', 'skunk'].flatMap((game): Start[] => [
  () => ['tournament', { game }],
  () => ['tournament', { game, starts: 'in 20 seconds' }],
]);
/** A tournament costs more than a game, so only this share of the runs has them. */
const TOURNAMENT_SHARE = 1 / 6;
const EAGER = /:(join|start|rematch|apart|together|accept|bowl|again|claim|share)$/;
const FORGED_ACTIONS = [
  'move.',
  'move.roll',
  'move.rock',
  'move.__proto__',
  'start',
  'rematch',
  'mode.x',
  'add.9',
  'quit',
  'back',
  'friends',
  'challenge',
  'decline',
  'join',
  '',
];

const buttonsOf = (message: Message) => controlsOf(message).filter(({ label }) => label !== undefined);

/** People who play eagerly and carelessly. */
export class Crowd {
  readonly channels: Channel[];
  private readonly people: User[];
  private readonly starts: Start[];
  /** Messages as they once were, as on a phone that has fallen behind. */
  private readonly seen: Message[] = [];

  constructor(
    private readonly discord: Core,
    private readonly random: Random,
  ) {
    this.people = Array.from({ length: 2 + below(4, random) }, () => discord.addUser());
    const elsewhere = () =>
      discord.addChannel({ kind: pick(['thread', 'groupDm', 'text'] as const, random) });
    this.channels = [discord.addChannel(), ...(random() < 0.4 ? [elsewhere()] : [])];
    // A few kinds of game in each run, so that they get far.
    const games = shuffled(STARTS, random).slice(0, 1 + below(3, random));
    this.starts = random() < TOURNAMENT_SHARE ? [pick(TOURNAMENTS, random)] : games;
  }

  act() {
    const { discord, random } = this;
    const user = pick(this.people, random);
    const channel = pick(this.channels, random);
    const messages = discord.messages(channel, user).filter(({ components }) => components.length > 0);
    const boards = messages.filter(({ embeds }) => embeds.length > 0);
    const roll = random();
    try {
      if (boards.length === 0 || roll < 0.04) this.start(user, channel);
      else if (roll < 0.06)
        discord.command(user, channel, pick(['game board', 'game board', 'game leave', 'game end'], random));
      else if (roll < 0.067) discord.deleteMessage(pick(boards, random));
      else if (roll < 0.11) this.forge(user, pick(messages, random));
      else if (roll < 0.17 && this.seen.length > 0) this.tapAny(user, pick(this.seen, random));
      else if (roll < 0.22) this.tapAny(user, pick(messages, random));
      else this.play(user, pick(boards.slice(-2), random));
    } catch (error) {
      if (!(error instanceof ImpossibleAction)) throw error;
    }
  }

  private start(user: User, channel: Channel) {
    this.discord.command(user, channel, ...pick(this.starts, this.random)(pick(this.people, this.random)));
  }

  private play(user: User, board: Message) {
    const { discord, random } = this;
    const eager = controlsOf(board).filter(({ custom_id }) => EAGER.test(custom_id));
    const choices = [...movesOf(board), ...eager];
    if (choices.length === 0) return;
    this.seen.push(board);
    for (const player of !board.privateTo && random() < 0.6 ? this.people : [user]) {
      const { custom_id } = pick(choices, random);
      discord.click(player, board, custom_id);
      // The second half of a double tap lands on any button, since the rows can move under the thumb.
      if (random() < 0.15) discord.click(player, board, pick(buttonsOf(board), random).custom_id);
    }
  }

  private tapAny(user: User, message: Message) {
    const { custom_id, options } = pick(controlsOf(message), this.random);
    if (options) this.discord.pickValues(user, message, custom_id, [pick(options, this.random).value]);
    else if (/:challenge$|^tournament:.*:remove$/.test(custom_id))
      this.discord.pickUsers(user, message, custom_id, [pick(this.people, this.random)]);
    else this.discord.click(user, message, custom_id);
  }

  private forge(user: User, message: Message) {
    const { random } = this;
    const [session, turn] = controlsOf(pick([message, ...this.seen], random))[0]!.custom_id.split(':');
    const id = `${session}:${Number(turn) + pick([0, 0, 1, -1, 99], random)}:${pick(FORGED_ACTIONS, random)}`;
    this.discord.click(user, message, id);
  }
}
