import { type BotDeps, startBot } from '../app.js';
import { secureRandom, systemClock } from '../runtime/system.js';

function stopSignal(): Promise<NodeJS.Signals> {
  return new Promise((resolve) => {
    // Not `once`: npm forwards the signal that the terminal already sent, and that second signal must not kill the bot.
    for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, resolve);
  });
}

/** Runs the bot until a signal or a fatal fault, and stops it cleanly either way. */
export async function serve(
  deps: Pick<BotDeps, 'token' | 'settings' | 'log' | 'announce' | 'ignoresProxy'>,
  onStarted: () => Promise<void> | void = () => {},
): Promise<void> {
  let stop = async (): Promise<void> => {};
  try {
    await new Promise<unknown>((resolve, reject) => {
      void stopSignal().then(resolve);
      const bot = startBot({ ...deps, clock: systemClock, random: secureRandom, onFatal: reject });
      stop = () => bot.stop();
      bot.started.then(onStarted).catch(reject);
    });
    deps.log.info('Stopping');
  } finally {
    await stop();
  }
}
