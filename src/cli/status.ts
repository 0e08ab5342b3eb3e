import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { formatVersion, reading } from '../db/file.js';
import { type Tally, type Usage, usageOf } from '../db/usage.js';
import { lastBackup } from '../host/backup.js';
import { databasePath } from './database.js';

interface Status extends Usage {
  database: { path: string; bytes: number; format: number };
  lastBackup: { file: string; at: string } | null;
}

function statusOf(path: string): Status {
  const usage = reading(path, usageOf);
  const backup = lastBackup(path);
  const sizeOf = (file: string): number => statSync(file, { throwIfNoEntry: false })?.size ?? 0;
  return {
    database: {
      path: resolve(path),
      bytes: sizeOf(path) + sizeOf(`${path}-wal`),
      format: formatVersion(path),
    },
    lastBackup: backup ? { file: backup.file, at: new Date(backup.atMs).toISOString() } : null,
    ...usage,
  };
}

function describeTally({ total, byKind }: Tally): string {
  const kinds = Object.entries(byKind).map(([kind, games]) => `${kind} ${games}`);
  return total === 0 ? '0' : `${total} (${kinds.join(', ')})`;
}

function summary(status: Status): string[] {
  const { database, lastBackup: backup } = status;
  return [
    `Database     ${database.path} (${(database.bytes / 1e6).toFixed(1)} MB, format ${database.format})`,
    `Last backup  ${backup ? `${backup.at.slice(0, 16).replace('T', ' ')} UTC, ${backup.file}` : 'none'}`,
    `Servers      ${status.servers}`,
    `Players      ${status.players}, of whom ${status.returningPlayers} came back another day`,
    `Games        ${describeTally(status.games)}`,
    `Live games   ${describeTally(status.liveGames)}`,
  ];
}

function dayTable({ days, games }: Usage): string[] {
  if (days.length === 0) return [];
  const kinds = Object.keys(games.byKind);
  const heads = ['Day (UTC) ', 'Servers', 'Players', 'Games', ...kinds];
  const rows = days.map(({ day, servers, players, games: { total, byKind } }) =>
    [day, servers, players, total, ...kinds.map((kind) => byKind[kind] ?? 0)].map(String),
  );
  const table = [heads, ...rows];
  const widths = heads.map((_, column) => Math.max(...table.map((cells) => cells[column]?.length ?? 0)));
  return [
    '',
    ...table.map((cells) => cells.map((cell, column) => cell.padStart(widths[column] ?? 0)).join('  ')),
  ];
}

/** Deps no token, changes nothing and names nobody. */
export function status(asJson: boolean): void {
  const found = statusOf(databasePath());
  console.log(asJson ? JSON.stringify(found, null, 2) : [...summary(found), ...dayTable(found)].join('\n'));
}
