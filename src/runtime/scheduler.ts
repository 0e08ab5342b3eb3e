import type { SourceId } from '../db/message-columns.js';
import { storageFault } from '../db/sql.js';
import type { Store } from '../db/store.js';
import type { Gap } from '../sessions/fair-time.js';
import type { Place } from '../sessions/session.js';
import { HOUR_MS, MINUTE_MS, SECOND_MS } from '../time.js';
import type { Committer, Job } from './committer.js';
import { type Outages, STORAGE_RETRY_MS } from './outages.js';
import type { Liveness, Log } from './ports.js';
import type { Cancel, Clock } from './system.js';
import type { Tasks } from './tasks.js';
import type { Timekeeper } from './timekeeper.js';

/** Small enough that clicks get their turn between batches. */
const BATCH_SIZE = 20;
const CONTEST_RETRY_MS = MINUTE_MS;
/** After an outage, the alarms that are this close are corrected at once. The rest are when they come due. */
const NEAR_MS = { afterBlip: 30 * SECOND_MS, afterLongOutage: 49 * HOUR_MS, afterStepBack: HOUR_MS };
const SLEEP_MS = { shortest: 5 * SECOND_MS, longest: MINUTE_MS };

interface Deps {
  store: Store;
  committer: Committer;
  timekeeper: Timekeeper;
  outages: Outages;
  liveness: Liveness;
  clock: Clock;
  tasks: Tasks;
  log: Log;
}

type State = { is: 'stopped' | 'working' } | { is: 'asleep'; untilMs: number; cancel: Cancel };

/** The timer wakes more often as an alarm nears, because each waking records that the bot was still running. */
function sleepMs(untilAlarmMs: number): number {
  return Math.min(untilAlarmMs, SLEEP_MS.longest, Math.max(SLEEP_MS.shortest, untilAlarmMs / 20));
}

/** One timer that follows the earliest alarm of all sessions and contests. */
export class Scheduler {
  private state: State = { is: 'stopped' };
  /** Alarms to check before they are due, because an outage or a late board may have moved them. */
  private readonly reviews = new Set<SourceId>();
  private reviewUntilMs: number | null = null;

  constructor(private readonly deps: Deps) {}

  start(): void {
    if (this.state.is === 'stopped') this.deps.tasks.run(this.work());
  }

  stop(): void {
    if (this.state.is === 'asleep') this.state.cancel();
    this.state = { is: 'stopped' };
  }

  /** Only matters while asleep. After working, it reads the next alarm from the store anyway. */
  wakeBy(atMs: number): void {
    if (this.state.is !== 'asleep') return;
    const { clock } = this.deps;
    const delayMs = sleepMs(atMs - clock.now());
    if (delayMs > 0 && clock.steady() + delayMs >= this.state.untilMs) return;
    this.state.cancel();
    this.sleep(delayMs);
  }

  review(sourceId: SourceId): void {
    this.reviews.add(sourceId);
    this.wakeBy(0);
  }

  reviewAfter({ fromMs, toMs }: Gap): void {
    const nearMs = toMs - fromMs < MINUTE_MS ? NEAR_MS.afterBlip : NEAR_MS.afterLongOutage;
    const untilMs = toMs < fromMs ? fromMs + NEAR_MS.afterStepBack : toMs + nearMs;
    this.reviewUntilMs = Math.max(this.reviewUntilMs ?? 0, untilMs);
    this.wakeBy(0);
  }

  private sleep(delayMs: number): void {
    const { clock, tasks } = this.deps;
    if (delayMs <= 0) return tasks.run(this.work());
    const cancel = clock.after(delayMs, () => tasks.run(this.work()));
    this.state = { is: 'asleep', untilMs: clock.steady() + delayMs, cancel };
  }

  private async work(): Promise<void> {
    const working: State = { is: 'working' };
    this.state = working;
    let delayMs = STORAGE_RETRY_MS;
    try {
      await this.attendBatch();
      if (this.state === working) delayMs = this.nextDelayMs();
    } catch (error) {
      this.deps.log.error({ error }, 'Clocks are stopped until the database can be written');
      this.deps.outages.noteStorageFault();
    }
    if (this.state === working) this.sleep(delayMs);
  }

  private get untilNextMs(): number {
    const { store, clock } = this.deps;
    const times = [store.sessions.nextWakeAtMs(), store.contests.nextWakeAtMs(), store.endings.nextDueAtMs()];
    return Math.min(...times) - clock.now();
  }

  private nextDelayMs(): number {
    return this.reviews.size > 0 || this.reviewUntilMs !== null ? 0 : sleepMs(this.untilNextMs);
  }

  /** Alarms that are due come first. */
  private takeBatch(): SourceId[] {
    const { store, clock, outages } = this.deps;
    const dueBy = (timeMs: number, limit?: number): SourceId[] => [
      ...store.sessions.dueBy(timeMs, limit),
      ...store.contests.dueBy(timeMs, limit),
    ];
    outages.noteClockGaps();
    if (this.reviewUntilMs !== null)
      for (const sourceId of dueBy(this.reviewUntilMs)) this.reviews.add(sourceId);
    this.reviewUntilMs = null;
    const batch = new Set(dueBy(clock.now(), BATCH_SIZE));
    for (const sourceId of this.reviews) {
      if (batch.size >= BATCH_SIZE) break;
      batch.add(sourceId);
    }
    for (const sourceId of batch) this.reviews.delete(sourceId);
    return [...batch];
  }

  private async attendBatch(): Promise<void> {
    const { store, committer, timekeeper, outages, clock, tasks } = this.deps;
    const staleAfterMs = Math.min(HOUR_MS, Math.max(SECOND_MS, this.untilNextMs / 50));
    const batch = this.takeBatch();
    const attending = batch.map((sourceId) =>
      typeof sourceId === 'number'
        ? committer.commit((transaction) => timekeeper.attendSession(transaction, sourceId))
        : this.forContest(
            (transaction) => timekeeper.attendContest(transaction, sourceId),
            (untilMs) => store.contests.snooze(sourceId, untilMs),
          ),
    );
    const reporting = store.endings.dueBy(clock.now(), BATCH_SIZE).map((ending) =>
      this.forContest(
        (transaction) => timekeeper.reportEnding(transaction, ending),
        (untilMs) => store.endings.postpone(ending.sessionId, untilMs),
      ),
    );
    const recording = committer.commit(
      () => outages.write(staleAfterMs),
      (forget) => forget(),
    );
    const [places] = await Promise.all([Promise.all(attending), recording, ...reporting]);
    if (places.some(Boolean)) tasks.run(this.listen(batch, places));
  }

  /** Checks that clicks can still reach us, and then looks again at the alarms that were waiting for that. */
  private async listen(sourceIds: readonly SourceId[], places: readonly (Place | null)[]): Promise<void> {
    const { liveness, clock } = this.deps;
    const askedAtMs = clock.now();
    await liveness.ask();
    for (const [index, sourceId] of sourceIds.entries()) {
      const place = places[index];
      if (place && liveness.heardAtMs(place) >= askedAtMs) this.review(sourceId);
    }
  }

  /** A contest that cannot advance is tried again later, and holds up nothing else. */
  private async forContest<Result>(
    job: Job<Result>,
    postpone: (untilMs: number) => void,
  ): Promise<Result | null> {
    const { committer, clock, log } = this.deps;
    try {
      return await committer.commit(job);
    } catch (error) {
      if (storageFault(error)) throw error;
      log.error({ error }, 'A contest could not advance; trying again in a minute');
      await committer.commit(() => postpone(clock.now() + CONTEST_RETRY_MS));
      return null;
    }
  }
}
