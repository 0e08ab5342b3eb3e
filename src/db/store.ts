import { Attempts, Lanes } from './attempts.js';
import { Contests } from './contests.js';
import { Endings } from './endings.js';
import { Handicaps } from './handicaps.js';
import { Notes } from './notes.js';
import { OutageTable } from './outages.js';
import { OutboxTable } from './outbox.js';
import { PersonalData } from './personal.js';
import { Players } from './players.js';
import { RankedWins } from './ranked-wins.js';
import { Rankings } from './rankings.js';
import { Rivalries } from './rivalries.js';
import { ServerSettingsTable } from './server-settings.js';
import { Sessions } from './sessions.js';
import { type Database, sqlOn } from './sql.js';
import { Titles } from './titles.js';
import { Totals } from './totals.js';
import { Traces } from './traces.js';

export interface Store {
  sessions: Sessions;
  contests: Contests;
  endings: Endings;
  outbox: OutboxTable;
  outages: OutageTable;
  players: Players;
  totals: Totals;
  handicaps: Handicaps;
  rivalries: Rivalries;
  rankings: Rankings;
  rankedWins: RankedWins;
  titles: Titles;
  lanes: Lanes;
  attempts: Attempts;
  settings: ServerSettingsTable;
  personal: PersonalData;
  traces: Traces;
  notes: Notes;
  /** Runs `work` atomically. The outermost transaction is on disk when it returns; inner ones are savepoints. */
  transaction<Result>(work: () => Result): Result;
  /** Runs many reads in one transaction, because locking the file costs more than a read does. */
  snapshot(reads: () => void): void;
  /** Empties the write-ahead log, which holds old copies of rows. False if a reader prevents that. */
  truncateLog(): boolean;
  /** The server that has its own copy of the commands, so that the copy can be removed when the setting changes. */
  commandGuild(): string | null;
  setCommandGuild(guildId: string | null): void;
}

export function commandGuildIn(database: Database): string | null {
  return new Notes(sqlOn(database)).get('command_guild') || null;
}

export function storeOn(database: Database): Store {
  const sql = sqlOn(database);
  const notes = new Notes(sql);
  const traces = new Traces(sql, notes);
  const transaction = database.transaction((work: () => unknown) => work());
  return {
    sessions: new Sessions(sql),
    contests: new Contests(sql),
    endings: new Endings(sql),
    outbox: new OutboxTable(sql),
    outages: new OutageTable(sql),
    players: new Players(sql, traces),
    totals: new Totals(sql),
    handicaps: new Handicaps(sql, traces),
    rivalries: new Rivalries(sql),
    rankings: new Rankings(sql),
    rankedWins: new RankedWins(sql),
    titles: new Titles(sql),
    lanes: new Lanes(sql),
    attempts: new Attempts(sql),
    settings: new ServerSettingsTable(sql),
    personal: new PersonalData(sql, notes, traces),
    traces,
    notes,
    transaction: <Result>(work: () => Result) => transaction(work) as Result,
    snapshot: (reads) => void transaction(reads),
    truncateLog: () => sql.row<{ busy: number }>('PRAGMA wal_checkpoint(TRUNCATE)')?.busy === 0,
    commandGuild: () => commandGuildIn(database),
    setCommandGuild: (guildId) => notes.set('command_guild', guildId ?? ''),
  };
}
