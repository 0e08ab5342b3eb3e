import { type DestinationStream, type Logger, pino, stdTimeFunctions } from 'pino';
import { stackOf } from '../problem.js';
import { withoutSecrets } from './token.js';

export function createLog(level: string, stream: DestinationStream): Logger {
  return pino(
    {
      level,
      base: null,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { error: stackOf },
      hooks: { streamWrite: withoutSecrets },
    },
    stream,
  );
}

/** How much of the log may wait in memory for a slow reader. */
const BACKLOG_LENGTH = 256 * 1024;

let dropped = 0;

/** Since the process started. */
export function droppedLogLines(): number {
  return dropped;
}

/**
 * Node writes to a terminal synchronously, so one that is paused, or behind a dead SSH connection, would stop
 * every game. Node has no public way to turn that off.
 */
function stopWaitingForTerminal(): void {
  const { _handle: terminal } = process.stdout as { _handle?: { setBlocking?(isBlocking: boolean): void } };
  terminal?.setBlocking?.(false);
}

/** Standard output that never makes the bot wait: when its reader falls behind, lines are dropped and counted. */
function lossyOutput(onCaughtUp: (droppedLines: number) => void): DestinationStream {
  const { stdout } = process;
  if (stdout.isTTY) stopWaitingForTerminal();
  let reported = 0;
  const written = (error?: Error | null): void => {
    if (error) dropped++;
    else if (dropped > reported && stdout.writableLength === 0) {
      const unreported = dropped - reported;
      reported = dropped;
      onCaughtUp(unreported);
    }
  };
  return {
    write(line) {
      if (stdout.writableLength > BACKLOG_LENGTH) dropped++;
      else stdout.write(line, written);
    },
  };
}

/** Readable on a terminal, and JSON lines otherwise. */
export async function standardOutput(): Promise<DestinationStream> {
  const format = process.stdout.isTTY
    ? (await import('pino-pretty')).prettyFactory({ translateTime: 'SYS:HH:MM:ss' })
    : (line: string) => line;
  const output = lossyOutput((dropped) => {
    createLog('warn', stream).warn({ dropped }, 'Log lines were dropped while standard output took none');
  });
  const stream: DestinationStream = { write: (line) => output.write(format(line)) };
  return stream;
}
