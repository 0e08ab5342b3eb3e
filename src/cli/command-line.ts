import { Command, CommanderError } from 'commander';
import { Problem } from '../problem.js';

interface Flags {
  dryRun?: boolean;
  json?: boolean;
  seed?: string;
}

/** The command that each flag is for. Flags belong to the whole program, so that one may come before its command. */
const FLAG_COMMANDS: Record<string, string | undefined> = {
  dryRun: 'register',
  json: 'status',
  seed: 'simulate',
};

function misuse(what: string): Problem {
  return new Problem(`${what}: see skunk-alley --help.`);
}

async function start(): Promise<void> {
  await (await import('./start.js')).start();
}

/** Each command's code is loaded on demand, so that scoring a line does not load Discord. */
function addCommands(program: Command): void {
  const flags = (): Flags => program.opts();
  program
    .command('start')
    .description('Run the bot, or without a token the playground (default)')
    .action(start);
  program
    .command('playground')
    .description('Try the games in a browser, without Discord')
    .action(async () => (await import('./playground.js')).playground());
  program
    .command('register')
    .description("Bring Discord's list of commands up to date")
    .action(async () => (await import('./register.js')).registerCommands(flags().dryRun ?? false));
  program
    .command('doctor')
    .description('Check the token, commands, database and fonts')
    .action(async () => (await import('./doctor.js')).doctor());
  program
    .command('status')
    .description('Show how much the bot is played, and its last backup')
    .action(async () => (await import('./status.js')).status(flags().json ?? false));
  program
    .command('backup <file>')
    .description('Copy the database, also while the bot is running')
    .action(async (file: string) => (await import('./database.js')).backup(file));
  program
    .command('restore <file>')
    .description('Go back to a backup, while the bot is stopped')
    .action(async (file: string) => (await import('./database.js')).restore(file));
  program
    .command('erase-server <id>')
    .description('Delete everything that is stored about one server')
    .action(async (id: string) => (await import('./database.js')).eraseServer(id));
  program
    .command('score <line...>')
    .description('Score a bowling game, such as "X 7/ 9- X -8 8/ -6 X X X81"')
    .action(async (words: string[]) => (await import('./bowling.js')).scoreLine(words.join(' ')));
  program
    .command('simulate [skill]')
    .description('Make up a bowling game, at a skill from 0 to 1')
    .action(async (skill?: string) => (await import('./bowling.js')).simulateGame(skill, flags().seed));
}

/** Names the first unexpected word or flag. commander's own message only counts them. */
function refuseStrays(program: Command, command: Command): void {
  const name = command === program ? 'start' : command.name();
  if (name === 'help') return;
  const { args, registeredArguments: expected } = command;
  const word = expected.at(-1)?.variadic ? undefined : args[expected.length];
  if (word !== undefined)
    throw misuse(command === program ? `There is no command "${word}"` : `${name} does not take "${word}"`);
  for (const option of program.options) {
    const key = option.attributeName();
    if (key in program.opts() && FLAG_COMMANDS[key] !== name)
      throw misuse(`${name} does not take ${option.long}`);
  }
}

function createProgram(version: string): Command {
  const program = new Command('skunk-alley')
    .exitOverride()
    .configureOutput({ outputError: () => {} })
    .showSuggestionAfterError(false)
    .allowExcessArguments()
    .helpOption(false)
    .option('--dry-run', 'With register: name the changes, and make none')
    .option('--json', 'With status: print JSON')
    .option('--seed <number>', 'With simulate: the same game each time')
    .version(version, '-v, --version', 'Show the version')
    .option('-h, --help', 'Show this text')
    .addHelpText('after', '\nSettings come from the environment and from .env in the current folder.')
    .hook('preAction', refuseStrays)
    .action(start);
  addCommands(program);
  // One page is help enough for every command.
  program.command('help', { hidden: true }).action(() => program.help());
  return program.on('option:help', () => program.help());
}

/** A score line is full of dashes, which commander must not read as flags. */
function withLiteralScore(args: string[]): string[] {
  if (args[0] !== 'score') return args;
  return args.includes('-h') || args.includes('--help') ? ['--help'] : ['--', ...args];
}

export async function runCommandLine(args: string[], version: string): Promise<void> {
  const program = createProgram(version);
  try {
    await program.parseAsync(withLiteralScore(args), { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    // commander also throws after it has printed --help or --version.
    if (error.exitCode === 0) return;
    if (error.code === 'commander.missingArgument') throw misuse(`${program.args[0]} needs an argument`);
    throw misuse(error.message.replace(/^error: (.)/, (_, first: string) => first.toUpperCase()));
  }
}
