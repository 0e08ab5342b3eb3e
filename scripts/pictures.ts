// Draws sample pictures and replays into a folder, and measures what they cost: tsx scripts/pictures.ts FOLDER
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { GifReader } from 'omggif';
import { bowling, DEFAULT_SKILL } from '../src/games/bowling/game.js';
import { pick } from '../src/games/random.js';
import { rps } from '../src/games/rps/game.js';
import { seeded } from '../src/games/seeded.js';
import type { Picture } from '../src/games/view.js';
import { draw, drawReplay } from '../src/pictures/draw.js';
import type { Drawing } from '../src/pictures/drawing.js';
import { ENGLISH, textFor } from '../src/text/index.js';
import { namesOf } from '../src/text/names.js';

const NAMES = ['Marguerite', 'Zoë 🎳', '山田太郎', 'Дмитрий', 'W'.repeat(32), 'Bo', 'Nguyễn', 'Computer'];
const TABLES = [1, 2, 3, 4, 6, 8];
const WEAPON_SETS = [3, 5, 7] as const;
const SOLO_GAMES = 12;

function drawingsIn(pictures: readonly (Picture | undefined)[]): Drawing[] {
  return pictures.flatMap((picture) => (picture ? [picture.drawing] : []));
}

/** The picture of every step of a game played with the three middle aims, and then its review. */
function gameDrawings(bowlers: number, seed: number): Drawing[] {
  const random = seeded(seed);
  const names = namesOf(NAMES.slice(0, bowlers).map((name, seat) => ({ name, account: `bowler_${seat}` })));
  const pictures: (Picture | undefined)[] = [];
  let state = bowling.start({ seats: names.map(() => 'human'), options: { skill: DEFAULT_SKILL } }, random);
  for (;;) {
    const context = {
      text: textFor(ENGLISH),
      names,
      over: bowling.outcome(state) !== null,
      hasPicture: true,
    };
    pictures.push(bowling.view(state, context).picture);
    if (context.over) return drawingsIn([...pictures, bowling.review?.page(state, 0, context).picture]);
    const choices = names.flatMap((_, seat) => {
      const moves = bowling.moves(state, seat).filter((move) => !move.endsWith('2'));
      return moves.length > 0 ? [{ seat, move: pick(moves, random) }] : [];
    });
    state = bowling.play(state, choices, random);
  }
}

/** The picture of every round of a match of random picks. */
function matchDrawings(weapons: 3 | 5 | 7, seed: number): Drawing[] {
  const random = seeded(seed);
  const names = namesOf(NAMES.slice(0, 2).map((name, seat) => ({ name, account: `player_${seat}` })));
  const pictures: (Picture | undefined)[] = [];
  let state = rps.start(
    { seats: ['human', 'human'], options: { wins: 3, weapons, level: 'normal' } },
    random,
  );
  for (;;) {
    const over = rps.outcome(state) !== null;
    pictures.push(rps.view(state, { text: textFor(ENGLISH), names, over, hasPicture: true }).picture);
    if (over) return drawingsIn(pictures);
    const choices = names.map((_, seat) => ({ seat, move: pick(rps.moves(state, seat), random) }));
    state = rps.play(state, choices, random);
  }
}

function chart(games: number): Picture | undefined {
  const random = seeded(games);
  const recentScores = Array.from({ length: games }, () => 110 + Math.round(130 * random()));
  const points = recentScores.reduce((total, score) => total + score);
  const career = { games, abandoned: 0, points, high: Math.max(...recentScores), tally: [], recentScores };
  return bowling.scorekeeping?.stats(career, textFor(ENGLISH), 42).picture;
}

async function costOf(
  drawings: readonly Drawing[],
  make: typeof draw,
): Promise<{ cpuMs: number; files: Buffer[] }> {
  const started = process.cpuUsage();
  const files: Buffer[] = [];
  for (const drawing of drawings) files.push(await make(drawing));
  const { user, system } = process.cpuUsage(started);
  return { cpuMs: (user + system) / 1000 / drawings.length, files };
}

/**
 * The most that replays hold the event loop at a time. The clock also counts other processes, and CPU time
 * other threads, so this takes the lesser.
 */
async function longestTurnMs(drawings: readonly Drawing[]): Promise<number> {
  let [longestMs, isDone] = [0, false];
  const drawn = costOf(drawings, drawReplay).finally(() => {
    isDone = true;
  });
  while (!isDone) {
    const [started, startedMs] = [process.cpuUsage(), performance.now()];
    await setImmediate();
    const { user, system } = process.cpuUsage(started);
    longestMs = Math.max(longestMs, Math.min((user + system) / 1000, performance.now() - startedMs));
  }
  await drawn;
  return longestMs;
}

function sizes(files: readonly Buffer[]): string {
  const kb = files.map(({ length }) => length / 1000).sort((a, b) => a - b);
  return `median ${kb[kb.length >> 1]?.toFixed(0)} KB, most ${kb.at(-1)?.toFixed(0)} KB`;
}

async function measure(name: string, all: readonly Drawing[]): Promise<void> {
  const drawings = all.filter((drawing) => drawing.replay !== undefined);
  const stills = await costOf(drawings, draw);
  const replays = await costOf(drawings, drawReplay);
  const turnMs = await longestTurnMs(drawings);
  const frames = Math.min(...replays.files.map((gif) => new GifReader(gif).numFrames()));
  console.log(`${name}, ${drawings.length} replays`);
  console.log(`  Still   ${stills.cpuMs.toFixed(1)} ms of CPU; ${sizes(stills.files)}`);
  console.log(
    `  Replay  ${replays.cpuMs.toFixed(1)} ms, ${(replays.cpuMs / stills.cpuMs).toFixed(1)} × the still; ${sizes(replays.files)};`,
    `at least ${frames} frames; longest turn ${turnMs.toFixed(0)} ms`,
  );
}

const folder = process.argv[2];
if (!folder) {
  console.error('Name a folder for the pictures: tsx scripts/pictures.ts FOLDER');
  process.exit(2);
}

mkdirSync(folder, { recursive: true });
const samples = [
  ...TABLES.map((bowlers) => ({ name: `table-of-${bowlers}`, drawings: gameDrawings(bowlers, bowlers) })),
  ...WEAPON_SETS.map((weapons) => ({ name: `rps-${weapons}`, drawings: matchDrawings(weapons, weapons) })),
  { name: 'scores', drawings: drawingsIn([1, 8, 20].map(chart)) },
];
for (const { name, drawings } of samples) {
  for (const [step, drawing] of drawings.entries()) {
    writeFileSync(join(folder, `${name}-${step}.png`), await draw(drawing));
    if (drawing.replay) writeFileSync(join(folder, `${name}-${step}.gif`), await drawReplay(drawing));
  }
}

await measure('One bowler', Array.from({ length: SOLO_GAMES }, (_, seed) => gameDrawings(1, seed)).flat());
await measure('Two', gameDrawings(2, 2));
await measure('Eight', gameDrawings(8, 8));
for (const weapons of WEAPON_SETS) {
  const matches = Array.from({ length: SOLO_GAMES }, (_, seed) => matchDrawings(weapons, seed));
  await measure(`${weapons} weapons`, matches.flat());
}
console.log(`Resident memory: ${(process.memoryUsage.rss() / 1e6).toFixed(0)} MB`);
