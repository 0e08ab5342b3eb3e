import { LEVELS } from '../games/game.js';
import { skunk as game, SKUNK_MODES } from '../games/skunk/game.js';
import { post } from '../runtime/reply.js';
import { type Lineup, startGame } from './starts.js';
import { Refusal } from '../sessions/message.js';
import { choiceOption, clash, defineCommand, rangeOption, userOption } from './command.js';

const MOST_COMPUTERS = game.format({ mode: 'party', level: 'normal' }).maxSeats - 1;

export const skunk = defineCommand({
  name: 'skunk',
  describe: (text) => text('skunk-command-description'),
  game: { name: 'skunk', examples: ['/skunk opponent:@friend', '/skunk computers:1'] },
  options: {
    opponent: userOption((text) => text('skunk-command-opponent')),
    mode: choiceOption(SKUNK_MODES, (text) => text('skunk-command-mode')),
    computers: rangeOption('integer', 1, MOST_COMPUTERS, (text) => text('skunk-command-computers')),
    level: choiceOption(LEVELS, (text) => text('options-level')),
  },
  run({ opponent, mode = 'classic', computers, level }, { transaction, call }) {
    if (opponent && computers) throw clash('opponent', 'computers');
    if (opponent && level && opponent.is !== 'thisBot') throw clash('opponent', 'level');
    const options = { mode, level: level ?? 'normal' };
    const { maxSeats } = game.format(options);
    if (computers && computers >= maxSeats)
      throw new Refusal((text) => text('options-tooManyComputers', { most: maxSeats - 1 }));
    let lineup: Lineup = computers ? { with: 'computers', count: computers } : { with: 'lobby' };
    if (opponent) lineup = { with: 'opponent', user: opponent };
    return post(startGame(transaction, call, { game: 'skunk', options }, lineup));
  },
});
