import type { APIInteraction } from 'discord-api-types/v10';
import { route } from '../../src/commands/router.js';
import { type DatabaseFile, openExclusive } from '../../src/db/file.js';
import { type Store, storeOn } from '../../src/db/store.js';
import { createApi } from '../../src/discord/api.js';
import { inputOf } from '../../src/discord/inputs.js';
import { ApiLiveness, combineLiveness } from '../../src/discord/liveness.js';
import type { Random } from '../../src/games/random.js';
import type { Drawing } from '../../src/pictures/drawing.js';
import { createRuntime, type Runtime } from '../../src/runtime/index.js';
import { type Clock, sleep } from '../../src/runtime/system.js';
import type { Core } from '../../src/stand-in/index.js';
import { Line } from './gateway.js';
import { keepJournal } from './journal.js';
import type { Network } from './network.js';

const TURN_MS = 20_000;

export interface Surroundings {
  path: string;
  discord: Core;
  network: Network;
  clock: Clock;
  random: Random;
  errors: unknown[];
}

/** Stands for a picture. Its length follows the drawing, so a stale picture shows. */
export function pictureOf(drawing: Drawing) {
  const checksum = Buffer.from(JSON.stringify(drawing)).reduce((sum, byte) => (sum * 31 + byte) % 997, 0);
  return Buffer.alloc(1 + checksum);
}

/** One life of the bot: everything but the gateway socket, until it is killed. */
export class Life {
  isAlive = true;
  /** It dies straight after this many more commits, before it can act on the last. */
  commitsLeft = Number.POSITIVE_INFINITY;
  readonly store: Store;
  readonly file: DatabaseFile;
  private readonly runtime: Runtime;
  private readonly line: Line;
  private readonly apiLiveness: ApiLiveness;
  /** What was sent while the socket was silent, and arrives when the session is resumed. */
  private readonly missed: APIInteraction[] = [];

  constructor(private readonly around: Surroundings) {
    const { discord, network, random, errors } = around;
    this.file = openExclusive(around.path);
    keepJournal(this.file.database, around.clock);
    this.store = storeOn(this.file.database);
    this.line = new Line(around.clock);
    const quiet = () => {};
    const error = (details: object, message: string) => this.isAlive && errors.push({ message, ...details });
    const log = { debug: quiet, info: quiet, warn: quiet, error };
    const rest = {
      api: 'http://127.0.0.1/api',
      makeRequest: network.transport(() => this.isAlive),
      offset: 0,
      globalRequestsPerSecond: Number.POSITIVE_INFINITY,
      hashSweepInterval: 0,
      handlerSweepInterval: 0,
      // The network times requests out on the virtual clock, so this real timer must never come first.
      timeout: 60_000,
    };
    const clock: Clock = {
      now: () => around.clock.now(),
      steady: () => around.clock.steady(),
      // The simulation corrects the clock itself, by stepping it.
      noteReading: () => {},
      takeGaps: () => (this.isAlive ? around.clock.takeGaps() : []),
      after: (ms, action) => around.clock.after(ms, () => this.isAlive && action()),
    };
    this.apiLiveness = new ApiLiveness(clock, (outage) => this.runtime.noteOutage(outage));
    const api = createApi({
      token: discord.token,
      applicationId: discord.bot.id,
      rest,
      log,
      clock,
      sleep: (delayMs) => sleep(clock, delayMs),
      apiLiveness: this.apiLiveness,
    });
    const draw = async (drawing: Drawing) => pictureOf(drawing);
    this.runtime = createRuntime({
      store: { ...this.store, transaction: (work) => this.mortal(this.store.transaction(work)) },
      clock,
      random,
      log,
      turnMs: TURN_MS,
      discord: api,
      liveness: combineLiveness(this.line, this.apiLiveness, api.ping, clock),
      renderer: { draw, drawReplay: draw },
    });
    this.runtime.start();
  }

  get isSilent() {
    return this.line.silentSinceMs !== null;
  }

  hear(payload: APIInteraction) {
    if (this.isSilent) return void this.missed.push(payload);
    this.apiLiveness.reportSoFar();
    const input = inputOf(payload, this.around.discord.bot.id)!;
    this.runtime.tasks.run(route(this.runtime, { contact: '', backupDays: null }, input));
  }

  goSilent() {
    this.line.silentSinceMs = this.around.clock.now();
  }

  resume() {
    const fromMs = this.line.heardAtMs();
    this.runtime.noteOutage({ fromMs, toMs: this.around.clock.now(), shard: 0 });
    this.line.silentSinceMs = null;
    for (const payload of this.missed.splice(0)) this.hear(payload);
  }

  kill() {
    if (this.isAlive) this.file.close();
    this.isAlive = false;
  }

  private mortal<Result>(result: Result) {
    this.commitsLeft -= 1;
    if (this.commitsLeft > 0) return result;
    this.kill();
    throw new Error('Killed');
  }
}
