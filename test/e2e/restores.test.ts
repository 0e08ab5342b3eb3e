import { copyFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { openShared, reading } from '../../src/db/file.js';
import { storeOn } from '../../src/db/store.js';
import { restoreBackup } from '../../src/host/restore.js';
import { type Alley, expectPrivate, openAlley, scratchFolder } from '../support/alley.js';
import { backUp, erase, restore } from '../support/data.js';
import { ROOT } from '../support/process.js';

/** Overwrites the first page of a table. The bot must be stopped. */
function damage(alley: Alley, table: string) {
  const start =
    (Number(alley.sql('SELECT rootpage FROM sqlite_schema WHERE name = ?', table)[0]!.rootpage) - 1) * 4096;
  writeFileSync(alley.path, readFileSync(alley.path).fill(0xff, start, start + 4096));
}

const names = (alley: Alley) => alley.sql('SELECT name FROM players ORDER BY name').map(({ name }) => name);

/** Ann has beaten Bob, a backup was made, and then Bob deleted his data. */
async function erasedSinceBackup() {
  const alley = await openAlley();
  await alley.rpsDuel(alley.ann, alley.bob);
  const backup = await backUp(alley);
  await erase(alley, alley.bob);
  return { alley, backup };
}

describe('a damaged page', () => {
  test('keeps the bot from starting', async () => {
    const alley = await openAlley();
    await alley.stop();
    damage(alley, 'totals');
    await expect(alley.start()).rejects.toThrow(/is damaged .*: restore a backup/);
  });

  test('that appears later is not blamed on a full disk', async () => {
    const alley = await openAlley();
    // Another connection's write makes the bot read its pages again.
    alley.sql('PRAGMA wal_checkpoint(TRUNCATE)');
    damage(alley, 'totals');
    alley.sql("INSERT INTO settings VALUES ('other', '')");
    const board = await alley.type(alley.ann, 'rps', { opponent: alley.bob, wins: 1 });
    await alley.tap(alley.ann, board, 'Rock');
    expectPrivate(await alley.tap(alley.bob, board, 'Paper'), 'My database is damaged');
    expect(alley.takeErrors().join()).toContain('restore a backup');
  });
});

describe('a restore repeats', () => {
  test('a deletion, down to the bytes, and so does the next restore', async () => {
    const { alley, backup } = await erasedSinceBackup();
    await alley.rpsDuel(alley.bob, alley.cat);
    for (let time = 0; time < 2; time++) {
      expect(await restore(alley, backup)).toMatchObject({ hasRepeatedErasures: true });
      expect(alley.sql('SELECT outcome FROM results')).toEqual([{ outcome: 'win' }]);
      expect(readFileSync(alley.path).includes(alley.bob.id)).toBe(false);
    }
  });

  test('no deletion from before the backup', async () => {
    const { alley } = await erasedSinceBackup();
    await alley.rpsDuel(alley.bob, alley.cat);
    await restore(alley, await backUp(alley));
    expect(alley.results()).toEqual(['Ann win', 'Bob win', 'Cat loss']);
  });

  test('a deletion when it is undone, and keeps those who joined in between', async () => {
    const { alley, backup } = await erasedSinceBackup();
    await alley.rpsDuel(alley.ann, alley.cat);
    const { kept } = await restore(alley, backup);
    await erase(alley, alley.ann);
    await restore(alley, kept!);
    expect(names(alley)).toEqual(['Cat']);
  });

  test('erase-server', async () => {
    const alley = await openAlley();
    await alley.type(alley.ann, 'bowl', { mode: 'daily' });
    await alley.type(alley.bob, 'bowl', {}, alley.discord.addChannel());
    const backup = await backUp(alley);
    const { database, close } = openShared(alley.path);
    storeOn(database).personal.eraseServer(alley.channel.guild!.id, alley.clock.now());
    close();
    await restore(alley, backup);
    expect([names(alley), alley.sql('SELECT id FROM contests')]).toEqual([['Bob'], []]);
  });

  test.each([
    ['results', true],
    ['players', true],
    ['traces', false],
  ])('a deletion although the table %s is damaged', async (table, hasRepeatedErasures) => {
    const { alley, backup } = await erasedSinceBackup();
    await alley.stop();
    damage(alley, table);
    expect(await restore(alley, backup)).toMatchObject({ hasRepeatedErasures });
    expect(names(alley)).toEqual(['Ann']);
  });

  test('a deletion that was made under format 2', () => {
    const [backup, path] = [join(ROOT, 'test/fixtures/format-2/alley.db'), join(scratchFolder(), 'alley.db')];
    const keys = () =>
      reading(path, (database) => database.prepare('SELECT key FROM players ORDER BY key').pluck().all());
    copyFileSync(backup, path);
    const [first, ...others] = keys();
    new Sqlite(path).exec(`DELETE FROM players WHERE key = ${Number(first)}`).close();
    restoreBackup(backup, path, Date.now());
    expect(keys()).toEqual(others);
  });

  test('nothing from a new database that took the place of a lost one', async () => {
    const { alley, backup } = await erasedSinceBackup();
    await alley.stop();
    rmSync(alley.path);
    await alley.start();
    await alley.type(alley.cat, 'bowl');
    await restore(alley, backup);
    expect(names(alley)).toEqual(['Ann', 'Bob']);
  });
});
