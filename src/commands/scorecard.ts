import { simulate } from '../games/bowling/library.js';
import { scorecard as cardOf, explain, parseLine, type ScoreLine } from '../games/bowling/scorecard.js';
import { say } from '../runtime/reply.js';
import { Refusal } from '../sessions/message.js';
import { clash, defineCommand, rangeOption, textOption } from './command.js';

function read(line: string): ScoreLine {
  try {
    return parseLine(line);
  } catch (error) {
    throw new Refusal((text) => explain(error, text));
  }
}

export const scorecard = defineCommand({
  name: 'scorecard',
  describe: (text) => text('scorecard-command-description'),
  options: {
    rolls: textOption((text) => text('scorecard-command-rolls')),
    skill: rangeOption('number', 0, 1, (text) => text('scorecard-command-skill')),
  },
  run({ rolls: line, skill }, { transaction }) {
    if (line !== undefined && skill !== undefined) throw clash('rolls', 'skill');
    if (line === undefined && skill === undefined) throw new Refusal((text) => text('options-rollsOrSkill'));
    const typed = line === undefined ? undefined : read(line);
    const rolls = typed?.balls ?? simulate(skill ?? 0, transaction.moment.random);
    return say((text, hasPicture) => {
      const { picture, ...embed } = cardOf(rolls, text, typed, hasPicture);
      return { embed, picture };
    });
  },
});
