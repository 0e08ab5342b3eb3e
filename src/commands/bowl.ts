import { DEFAULT_SKILL } from '../games/bowling/game.js';
import { PATTERN_NAMES } from '../games/bowling/lane.js';
import { Refusal } from '../sessions/message.js';
import { playDaily } from './daily.js';
import { post } from '../runtime/reply.js';
import { type Lineup, startGame } from './starts.js';
import { booleanOption, choiceOption, clash, defineCommand, rangeOption, userOption } from './command.js';

export const bowl = defineCommand({
  name: 'bowl',
  describe: (text) => text('bowling-command-description'),
  game: { name: 'bowling', examples: ['/bowl opponent:@friend', '/bowl mode:daily'] },
  options: {
    opponent: userOption((text) => text('bowling-command-opponent')),
    mode: choiceOption(['solo', 'group', 'computer', 'daily'], (text) => text('bowling-command-mode')),
    skill: rangeOption('number', 0, 1, (text) => text('bowling-command-skill')),
    pattern: choiceOption(PATTERN_NAMES, (text) => text('bowling-command-pattern')),
    handicap: booleanOption((text) => text('handicap-option')),
  },
  run({ opponent, mode, skill, pattern, handicap }, { transaction, call }) {
    const namesThisBot = opponent?.is === 'thisBot';
    if (opponent && mode && !(namesThisBot && mode === 'computer')) throw clash('opponent', `mode:${mode}`);
    if (skill !== undefined && opponent && !namesThisBot) throw clash('opponent', 'skill');
    if (skill !== undefined && (mode === 'solo' || mode === 'daily')) throw clash(`mode:${mode}`, 'skill');
    if (pattern && mode === 'daily') throw clash('mode:daily', 'pattern');
    const isAlone = namesThisBot || (mode ? mode !== 'group' : skill !== undefined);
    if (handicap && isAlone) throw new Refusal((text) => text('handicap-needsPeople'));
    if (mode === 'daily') return playDaily(transaction, call);

    let lineup: Lineup = { with: 'computers', count: Number(mode === 'computer' || skill !== undefined) };
    if (mode === 'group' || handicap) lineup = { with: 'lobby' };
    if (opponent) lineup = { with: 'opponent', user: opponent };
    return post(
      startGame(
        transaction,
        call,
        {
          game: 'bowling',
          options: {
            skill: skill ?? DEFAULT_SKILL,
            ...(pattern && { pattern }),
            ...(handicap && { handicap }),
          },
        },
        lineup,
      ),
    );
  },
});
