import { withoutSecrets } from '../host/token.js';
import { Problem, stackOf } from '../problem.js';
import { runCommandLine } from './command-line.js';

/** How long the last lines of output wait for a reader. */
const FLUSH_MS = 500;

function fail(error: unknown): void {
  console.error(error instanceof Problem ? error.message : withoutSecrets(stackOf(error)));
  process.exitCode = 1;
}

/** Neither a library's sockets and timers nor a full pipe may keep a stopped bot alive. */
function exit(): void {
  process.stdout.write('', () => process.exit());
  setTimeout(() => process.exit(), FLUSH_MS);
}

/** Runs one command, and then ends the process. */
export function run(args: string[], version: string): Promise<void> {
  // A reader that has gone, or a log file on a full disk, is no reason to stop.
  process.stdout.on('error', () => {});
  process.on('uncaughtException', (error) => {
    fail(error);
    process.exit();
  });
  return runCommandLine(args, version).catch(fail).finally(exit);
}
