import { readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { CONTESTS } from '../src/contests/index.js';
import { GAME_NAMES } from '../src/games/index.js';

/** Every folder and top-level file of src. Each may import those after it, never one before. */
const LAYERS = [
  'main.ts',
  'cli',
  'playground',
  'stand-in',
  'app.ts',
  'host',
  'discord',
  'commands',
  'runtime',
  'db',
  'contests',
  'sessions',
  'games',
  'pictures',
  'text',
  'calendar.ts',
  'time.ts',
  'problem.ts',
];
const PURE = ['contests', 'sessions', 'games', 'text', 'calendar.ts'];
const SOLE_IMPORTERS = {
  'discord.js': 'discord',
  '@discordjs/rest': 'discord',
  'better-sqlite3': 'db',
  '@napi-rs/canvas': 'pictures',
};

const files = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .map((path) => path.replaceAll('\\', '/'))
  .filter((path) => path.endsWith('.ts') && !path.endsWith('.test.ts'))
  .map((path) => ({ path, layer: path.split('/')[0]!, source: readFileSync(`src/${path}`, 'utf8') }));

/** Imports of types count too: they tangle a reader's way as much as any other. */
const imports = files.flatMap(({ path, layer, source }) =>
  [...source.matchAll(/(?:^(?:import|export) [^;']*from |^import |import\(|new URL\()'([^']+)'/gm)].map(
    ([, name]) => ({
      path,
      layer,
      target: name!.startsWith('.') ? posix.join(posix.dirname(path), name!).replace(/\.js$/, '.ts') : name!,
    }),
  ),
);
const internal = imports.filter(({ target }) => files.some(({ path }) => path === target));
const targetsOf = (path: string) => internal.filter((it) => it.path === path).map(({ target }) => target);

test('every part of src has a place, and imports run one way', () => {
  expect(new Set(files.map(({ layer }) => layer))).toEqual(new Set(LAYERS));
  expect(internal.length).toBeGreaterThan(500);
  const backwards = internal.filter(
    ({ layer, target }) => LAYERS.indexOf(target.split('/')[0]!) < LAYERS.indexOf(layer),
  );
  expect(backwards).toEqual([]);
});

test('no import is part of a cycle', () => {
  const cleared = new Set<string>();
  const cycles: string[] = [];
  const visit = (path: string, trail: string[]) => {
    if (trail.includes(path))
      return void cycles.push([...trail.slice(trail.indexOf(path)), path].join(' → '));
    if (cleared.has(path)) return;
    for (const target of targetsOf(path)) visit(target, [...trail, path]);
    cleared.add(path);
  };
  for (const { path } of files) visit(path, []);
  expect(cycles).toEqual([]);
});

test('nothing in src is only for tests and scripts', () => {
  const reached = new Set([
    'main.ts',
    'playground/page/main.ts',
    'host/backup-process.ts',
    ...files.map(({ path }) => path).filter((path) => path.endsWith('/library.ts')),
  ]);
  for (const path of reached) for (const target of targetsOf(path)) reached.add(target);
  expect(files.map(({ path }) => path).filter((path) => !reached.has(path))).toEqual([]);
});

test.each(Object.entries(SOLE_IMPORTERS))('%s is imported only by %s/', (library, owner) => {
  expect([...new Set(imports.filter(({ target }) => target === library).map(({ layer }) => layer))]).toEqual([
    owner,
  ]);
});

test('rules use no clock, no I/O and no randomness of their own', () => {
  const impure = files.filter(
    ({ path, layer, source }) =>
      PURE.includes(layer) &&
      path !== 'text/index.ts' &&
      /Math\.random\(|Date\.now|new Date\(\)|from 'node:|process\./.test(source),
  );
  expect(impure.map(({ path }) => path)).toEqual([]);
});

test('sessions and the runtime name no game, nor the daily lane', () => {
  const naming = new RegExp(`\\b(${GAME_NAMES.join('|')}|bowl\\w*|daily)\\b`, 'i');
  const lines = files
    .filter(({ layer }) => layer === 'sessions' || layer === 'runtime')
    .flatMap(({ path, source }) => source.split('\n').map((line) => `${path}: ${line}`));
  expect(lines.filter((line) => naming.test(line))).toEqual([]);
});

test('records and rankings name no game and no contest', () => {
  const naming = new RegExp(`\\b(${[...GAME_NAMES, ...Object.keys(CONTESTS)].join('|')})\\b`, 'i');
  const lines = ['records', 'rankings'].flatMap((name) =>
    readFileSync(`src/db/${name}.ts`, 'utf8').split('\n'),
  );
  expect(lines.filter((line) => naming.test(line))).toEqual([]);
});
