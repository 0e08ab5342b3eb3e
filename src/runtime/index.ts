import type { Stored } from '../db/sessions.js';
import { wakeAtMs } from '../sessions/clocks.js';
import { Committer, type CommitterDeps, type Job } from './committer.js';
import { Housekeeping } from './housekeeping.js';
import { Pace } from './limits.js';
import { Attachments } from './messages/attachment.js';
import { Boards } from './messages/boards.js';
import { Confirmations } from './messages/confirmations.js';
import { ChannelQueue } from './messages/edit-route.js';
import type { Renderer } from './messages/picture-queue.js';
import { MessageSources } from './messages/sources.js';
import { Outages } from './outages.js';
import { Outbox } from './outbox.js';
import type { Discord, Liveness, Input, Meter, Outage } from './ports.js';
import type { Reply } from './reply.js';
import { Responder } from './responder.js';
import { Scheduler } from './scheduler.js';
import { Tasks } from './tasks.js';
import { Timekeeper } from './timekeeper.js';
import type { Changes, Transaction } from './transaction.js';

export interface RuntimeDeps extends CommitterDeps {
  discord: Discord;
  liveness: Liveness;
  /** Null for text boards only. */
  renderer: Renderer | null;
  /** Filled in as the uploads finish. */
  meter?: Meter;
}

export interface Runtime {
  tasks: Tasks;
  /** Runs the job in a transaction, and answers the input with its reply. */
  respond(input: Input, job: Job<Reply>): Promise<void>;
  /** Fires a session's alarm first, if it was overdue when a tap was made. */
  catchUp(transaction: Transaction, stored: Stored, madeAtMs: number): Stored;
  noteOutage(outage: Outage): void;
  /** Call it once clicks can arrive. It starts the clocks, and sends the edits and messages left over from the last run. */
  start(): void;
  /** Stops every timer. What is in flight goes on, and `tasks` can wait for it. */
  pause(): void;
  /** Also stores the confirmations that are still in memory. */
  stop(): void;
}

export function createRuntime(given: RuntimeDeps): Runtime {
  const { clock, log } = given;
  const tasks = new Tasks(log);
  const deps = { ...given, tasks, pace: new Pace(clock), channels: new ChannelQueue(clock) };
  const committer = new Committer(deps, publish);
  const outages = new Outages(deps, (gap) => scheduler.reviewAfter(gap));
  const confirmations = new Confirmations(deps, (sessionId) => scheduler.review(sessionId));
  const timekeeper = new Timekeeper({ ...deps, outages, confirmations });
  const scheduler: Scheduler = new Scheduler({ ...deps, committer, timekeeper, outages });
  const shared = {
    ...deps,
    committer,
    sources: new MessageSources({ ...deps, committer }),
    attachments: new Attachments(deps),
  };
  const boards = new Boards({ ...shared, confirmations });
  const outbox = new Outbox({ ...shared, boards });
  const responder = new Responder({ ...shared, boards, outbox, outages });
  const housekeeping = new Housekeeping(shared, () => {
    boards.sweep();
    outbox.sweep();
  });
  let isPaused = false;
  outages.noteDowntime();
  const unconfirmed = boards.unconfirmedWriters();

  /** Called after every commit: edits the changed messages, sends new ones, and sets the timer. */
  function publish({ saved, adopted, channels, hasEndings, hasErased }: Changes): void {
    if (hasErased) housekeeping.afterErasure();
    for (const source of saved.values()) {
      boards.refresh(source);
      scheduler.wakeBy(
        'session' in source ? wakeAtMs(source.session) : (source.contest.alarm?.atMs ?? Infinity),
      );
    }
    for (const source of adopted) boards.rewrite(source);
    for (const channelId of channels) outbox.wake(channelId);
    if (hasEndings) scheduler.wakeBy(0);
  }

  function start(): void {
    if (isPaused) return;
    scheduler.start();
    for (const writer of unconfirmed.splice(0)) writer.refresh();
    outbox.start();
  }

  function pause(): void {
    isPaused = true;
    for (const part of [scheduler, housekeeping, outbox, boards]) part.stop();
  }

  return {
    tasks,
    respond: (input, job) => responder.respond(input, job),
    catchUp: (transaction, stored, madeAtMs) => timekeeper.catchUp(transaction, stored, madeAtMs),
    noteOutage: (outage) => outages.note(outage),
    start,
    pause,
    stop() {
      pause();
      confirmations.flush(() => outages.write(0));
    },
  };
}
