import Sqlite from 'better-sqlite3';
import type { Option } from '../../src/commands/command.js';
import { COMMANDS } from '../../src/commands/index.js';
import { SCHEMA } from '../../src/db/upgrades.js';
import { storeOn } from '../../src/db/store.js';
import { seeded } from '../../src/games/seeded.js';
import { Pace } from '../../src/runtime/limits.js';
import type { CommandCall } from '../../src/runtime/ports.js';
import { Transaction } from '../../src/runtime/transaction.js';
import { Refusal } from '../../src/sessions/message.js';
import type { Plan } from '../../src/sessions/opening.js';
import { ManualClock } from './clock.js';

function combinations([first, ...rest]: [string, Option][]): CommandCall['options'][] {
  if (!first) return [{}];
  const [name, { choices = [], range }] = first;
  const values = [undefined, ...choices, ...(range ? [range.min, range.max] : [])];
  return combinations(rest).flatMap((others) => values.map((value) => ({ ...others, [name]: value })));
}

/** Every game with every set of options that a command can start, so that a new game needs no list here. */
export function everyVariant(): Plan[] {
  const database = new Sqlite(':memory:').exec(SCHEMA);
  const store = storeOn(database);
  const clock = new ManualClock();
  const moment = {
    nowMs: clock.now(),
    turnMs: 1,
    random: seeded(1),
    recall: () => undefined,
    handicapOf: () => null,
  };
  const plans = new Map<string, Plan>();
  let calls = 0;
  for (const command of COMMANDS.filter(({ game }) => game)) {
    for (const options of combinations(Object.entries(command.options))) {
      const id = String(calls++);
      const user = { userId: id, name: id, account: id, is: 'person' };
      const place = { channelId: id, guildId: '1', botCanWrite: true };
      const call = { id, user, place, locale: 'en-US', communityLocale: null, options } as CommandCall;
      const transaction = new Transaction(store, moment, new Pace(clock));
      try {
        command.run({ transaction, call, operator: { contact: '', backupDays: null } });
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
      for (const saved of transaction.changes.saved.values()) {
        if ('session' in saved)
          plans.set(JSON.stringify([saved.session.game, saved.session.options]), saved.session);
      }
    }
  }
  database.close();
  return [...plans.values()];
}
