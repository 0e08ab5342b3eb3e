import type { Sql } from './sql.js';

type Name =
  // The server that has its own copy of the commands.
  | 'command_guild'
  // When the bot last knew that it was connected. The time since then is downtime at the next start.
  | 'heard_at_ms'
  // 1 from an erasure until the players table has been rewritten.
  | 'owes_rewrite'
  // When this file was last restored from a backup.
  | 'restored_at_ms'
  // The random key of the hashes in the traces table.
  | 'trace_key';

/** Single values that the bot keeps for itself. One that was never set is ''. */
export class Notes {
  constructor(private readonly sql: Sql) {}

  get(name: Name): string {
    return this.sql.column<string>('SELECT value FROM settings WHERE name = ?', name)[0] ?? '';
  }

  set(name: Name, value: string | number): void {
    this.sql.run('INSERT OR REPLACE INTO settings (name, value) VALUES (?, ?)', name, String(value));
  }
}
