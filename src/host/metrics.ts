import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Meter } from '../runtime/ports.js';
import { SECOND_MS } from '../time.js';
import { droppedLogLines } from './log.js';

const PREFIX = 'skunk_alley_';
/** The histogram's buckets. Discord allows 3 seconds for an answer. */
const ANSWER_SECONDS = [0.05, 0.1, 0.25, 0.5, 1, 2, 3, 5];

/** What is looked up when the metrics are asked for, rather than counted as it happens. */
export interface Readings {
  isUp(): boolean;
  owedBoards(): number;
  outboxMessages(): number;
  lastBackupAtMs(): number | undefined;
}

export interface Metrics {
  meter: Meter;
  registry: Registry;
}

function meterOn(registry: Registry): Meter {
  const registers = [registry];
  const counter = (name: string, help: string, ...labelNames: string[]): Counter =>
    new Counter({ name: `${PREFIX}${name}_total`, help, labelNames, registers });
  const inputs = counter('inputs', 'Clicks, commands and requests for suggestions', 'kind');
  const late = counter('late_answers', 'Answers that missed the 3 seconds that Discord allows');
  const errors = counter('discord_errors', 'Calls that Discord did not take', 'code');
  const fallbacks = counter('picture_fallbacks', 'Boards sent with less than their picture', 'to');
  const answers = new Histogram({
    name: `${PREFIX}answer_seconds`,
    help: "From an input's arrival until Discord confirms its answer",
    buckets: ANSWER_SECONDS,
    registers,
  });
  // A series that starts at 1 would hide its first increase from an alert.
  for (const kind of ['click', 'command', 'autocomplete']) inputs.inc({ kind }, 0);
  for (const to of ['still', 'text']) fallbacks.inc({ to }, 0);
  return {
    input: (kind) => inputs.inc({ kind }),
    answered(spanMs, isLate) {
      answers.observe(spanMs / SECOND_MS);
      if (isLate) late.inc();
    },
    discordError: (code) => errors.inc({ code }),
    pictureFallback: (to) => fallbacks.inc({ to }),
  };
}

function addReadings(registry: Registry, readings: Readings): void {
  const registers = [registry];
  const gauge = (name: string, help: string, read: () => number): Gauge =>
    new Gauge({
      name: PREFIX + name,
      help,
      registers,
      collect() {
        this.set(read());
      },
    });
  gauge('up', '1 while clicks can arrive', () => Number(readings.isUp()));
  gauge('owed_boards', 'Boards that Discord has yet to show as they are stored', () => readings.owedBoards());
  gauge('outbox_messages', 'New messages that wait to be sent', () => readings.outboxMessages());
  gauge(
    'last_backup_timestamp_seconds',
    'When the last backup was made, or 0',
    () => (readings.lastBackupAtMs() ?? 0) / SECOND_MS,
  );
  new Counter({
    name: `${PREFIX}dropped_log_lines_total`,
    help: 'Log lines that standard output did not take',
    registers,
    collect() {
      this.reset();
      this.inc(droppedLogLines());
    },
  });
}

export function createMetrics(readings: Readings): Metrics {
  const registry = new Registry();
  addReadings(registry, readings);
  const meter = meterOn(registry);
  // Event-loop delay, memory and CPU, under the names that ready-made dashboards know.
  collectDefaultMetrics({ register: registry });
  return { meter, registry };
}
