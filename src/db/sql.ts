import type Sqlite from 'better-sqlite3';
import { codeOf } from '../problem.js';

export type Database = Sqlite.Database;
type Value = string | number | null;

export interface Sql {
  /** Returns the number of rows changed. */
  run(source: string, ...values: Value[]): number;
  row<Row>(source: string, ...values: Value[]): Row | undefined;
  rows<Row>(source: string, ...values: Value[]): Row[];
  /** The first column of each row. */
  column<Cell>(source: string, ...values: Value[]): Cell[];
}

/** Caches prepared statements by their text, so that each query can be written where it is used. */
export function sqlOn(database: Database): Sql {
  const prepared = new Map<string, Sqlite.Statement<Value[]>>();
  const statement = <Row>(source: string): Sqlite.Statement<Value[], Row> => {
    if (!prepared.has(source)) prepared.set(source, database.prepare(source));
    return prepared.get(source) as Sqlite.Statement<Value[], Row>;
  };
  return {
    run: (source, ...values) => statement(source).run(...values).changes,
    row: <Row>(source: string, ...values: Value[]) => statement<Row>(source).get(...values),
    rows: <Row>(source: string, ...values: Value[]) => statement<Row>(source).all(...values),
    column: <Cell>(source: string, ...values: Value[]) =>
      statement<Cell>(source)
        .pluck()
        .all(...values),
  };
}

export type StorageFault = 'busy' | 'full' | 'readOnly' | 'damaged' | 'broken';

/** Classifies an error of the disk or the file. Null for any other error, such as a bug of ours. */
export function storageFault(error: unknown): StorageFault | null {
  const code = codeOf(error) ?? '';
  if (/^SQLITE_(BUSY|LOCKED)/.test(code)) return 'busy';
  if (code === 'SQLITE_FULL') return 'full';
  if (code.startsWith('SQLITE_READONLY')) return 'readOnly';
  if (/^SQLITE_(CORRUPT|NOTADB)/.test(code)) return 'damaged';
  return /^SQLITE_(IOERR|CANTOPEN|PROTOCOL)/.test(code) ? 'broken' : null;
}

/** The `guild_id` to store: '' outside any server. */
export function guildKey(guildId: string | null): string {
  return guildId ?? '';
}
