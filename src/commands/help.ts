import { replace, whisper } from '../runtime/reply.js';
import { type Control, type Notice, unknownButton } from '../sessions/message.js';
import type { Text } from '../text/index.js';
import { lines, paragraphs } from '../text/markdown.js';
import { HOUSE_COLOUR } from './colours.js';
import { type Command, defineCommand } from './command.js';

function buttonsFor(command: Command, text: Text): Control[] {
  return [
    { id: `help:play:${command.name}`, label: `/${command.name}`, emoji: '▶️', style: 'primary' },
    { id: `help:rules:${command.name}`, label: text('help-rules') },
  ];
}

function overview(commands: readonly Command[]): Notice {
  return (text) => {
    const games = commands.flatMap(({ game }) =>
      game ? lines(`**${text(`kinds-${game.name}`)}**`, ...game.examples.map((it) => `\`${it}\``)) : [],
    );
    return {
      embed: {
        title: text('help-title'),
        body: paragraphs(lines(...games), text('help-more')),
        colour: HOUSE_COLOUR,
      },
      rows: commands.map((command) => buttonsFor(command, text)),
    };
  };
}

function rulesPage(command: Command): Notice {
  const name = command.game?.name;
  if (!name) throw unknownButton();
  return (text) => ({
    embed: { title: text(`kinds-${name}`), body: text(`${name}-help`), colour: HOUSE_COLOUR },
    rows: [[...buttonsFor(command, text).slice(0, 1), { id: 'help:back', label: text('help-back') }]],
  });
}

/** Takes the commands that start games, each of which gets a row of buttons. */
export function help(commands: readonly Command[]): Command {
  return defineCommand({
    name: 'help',
    describe: (text) => text('help-command'),
    options: {},
    run: () => whisper(overview(commands)),
    click({ transaction, click, operator }, [action, name]) {
      if (action === 'back') return replace(overview(commands));
      const command = commands.find((known) => known.name === name);
      if (command && action === 'rules') return replace(rulesPage(command));
      if (!command || action !== 'play') throw unknownButton();
      const call = { ...click, name: command.name, subcommand: null, focused: null, options: {} };
      return command.run({ transaction, call, operator });
    },
  });
}
