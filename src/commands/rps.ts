import { LEVELS } from '../games/game.js';
import { post } from '../runtime/reply.js';
import { type Lineup, startGame } from './starts.js';
import { choiceOption, clash, defineCommand, rangeOption, userOption } from './command.js';

const LINEUPS = {
  computer: { with: 'computers', count: 1 },
  open: { with: 'anyone' },
  watch: { with: 'computersOnly' },
} satisfies Record<string, Lineup>;

export const rps = defineCommand({
  name: 'rps',
  describe: (text) => text('rps-command-description'),
  game: { name: 'rps', examples: ['/rps opponent:@friend', '/rps level:expert'] },
  options: {
    opponent: userOption((text) => text('rps-command-opponent')),
    mode: choiceOption(['computer', 'open', 'watch'], (text) => text('rps-command-mode')),
    wins: rangeOption('integer', 1, 10, (text) => text('rps-command-wins')),
    weapons: choiceOption([3, 5, 7], (text) => text('rps-command-weapons')),
    level: choiceOption(LEVELS, (text) => text('options-level')),
  },
  run({ opponent, mode, wins = 2, weapons = 3, level }, { transaction, call }) {
    const namesThisBot = opponent?.is === 'thisBot';
    if (opponent && mode && !(namesThisBot && mode === 'computer')) throw clash('opponent', `mode:${mode}`);
    if (level && opponent && !namesThisBot) throw clash('opponent', 'level');
    if (level && mode === 'open') throw clash('mode:open', 'level');

    const lineup: Lineup = opponent ? { with: 'opponent', user: opponent } : LINEUPS[mode ?? 'computer'];
    return post(
      startGame(
        transaction,
        call,
        { game: 'rps', options: { wins, weapons, level: level ?? 'normal' } },
        lineup,
      ),
    );
  },
});
