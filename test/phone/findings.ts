import { join } from 'node:path';
import { type Measured, NARROW_PX, type Ruler } from './ruler.js';

export const MAX_HEIGHT_PX = 620;
export const MAX_JUMP_PX = 40;
const REPORTED = 6;

export interface Jump {
  px: number;
  before: Measured;
  after: Measured;
}

/** What one table's boards came to. */
export interface Findings {
  tallest: Measured;
  jump?: Jump;
  /** The first board with each kind of flaw. */
  flawed: [flaw: string, board: Measured][];
}

function jumpsIn(boards: Measured[]) {
  const latest = new Map<string, Measured>();
  return boards.flatMap((after): Jump[] => {
    const before = latest.get(after.message.id);
    latest.set(after.message.id, after);
    if (!before?.isUnderWay || !after.isUnderWay || after.edit !== before.edit + 1) return [];
    return [{ px: Math.abs(after.heightPx - before.heightPx), before, after }];
  });
}

function worstFirst<Item>(items: Item[], sizeOf: (item: Item) => number) {
  return items.toSorted((a, b) => sizeOf(b) - sizeOf(a));
}

function firstOfEach<Item>(items: Item[], keyOf: (item: Item) => string) {
  return items.filter((item, index) => items.findIndex((it) => keyOf(it) === keyOf(item)) === index);
}

export function findingsOf(boards: Measured[]): Findings {
  const flawed = boards.flatMap((board) => board.flaws.map((flaw): [string, Measured] => [flaw, board]));
  return {
    tallest: worstFirst(boards, ({ heightPx }) => heightPx)[0]!,
    jump: worstFirst(jumpsIn(boards), ({ px }) => px)[0],
    flawed: firstOfEach(flawed, ([flaw]) => flaw.split(':')[0]!),
  };
}

function titleOf({ message }: Measured) {
  return `"${message.embeds[0]?.title ?? message.content.slice(0, 60)}"`;
}

export function problemsOf({ tallest, jump, flawed }: Findings) {
  return [
    tallest.heightPx > MAX_HEIGHT_PX && `${titleOf(tallest)} is ${tallest.heightPx} px high`,
    jump && jump.px > MAX_JUMP_PX && `the height jumps by ${jump.px} px at ${titleOf(jump.after)}`,
    ...flawed.map(([flaw]) => `at ${NARROW_PX} px ${flaw}`),
  ].filter(Boolean);
}

export interface Entry extends Findings {
  name: string;
  ruler: Ruler;
}

/** Photographs the worst boards into a folder, and lists them. */
export async function report(entries: Entry[], folder: string) {
  const lines = [`\nTallest (at most ${MAX_HEIGHT_PX} px)`];
  const list = async (
    { name, ruler }: Entry,
    what: string,
    shots: [string, Measured][],
    widthPx?: number,
  ) => {
    for (const [file, board] of shots) await ruler.photograph(board, join(folder, `${file}.png`), widthPx);
    lines.push(`  ${shots.map(([file]) => `${file}.png`).join(' ')}  ${what}  (${name})`);
  };

  const tallest = worstFirst(entries, (it) => it.tallest.heightPx).slice(0, REPORTED);
  for (const [rank, entry] of tallest.entries()) {
    await list(entry, `${entry.tallest.heightPx} px`, [[`tall-${rank + 1}`, entry.tallest]]);
  }
  lines.push(`Biggest jumps (at most ${MAX_JUMP_PX} px)`);
  const jumps = entries.flatMap((entry) => (entry.jump ? [{ entry, ...entry.jump }] : []));
  for (const [rank, { entry, px, before, after }] of worstFirst(jumps, (it) => it.px)
    .slice(0, REPORTED)
    .entries()) {
    await list(entry, `${px} px`, [
      [`jump-${rank + 1}a`, before],
      [`jump-${rank + 1}b`, after],
    ]);
  }
  const flaws = entries.flatMap((entry) => entry.flawed.map(([flaw, board]) => ({ entry, flaw, board })));
  lines.push(`Flaws at ${NARROW_PX} px${flaws.length === 0 ? ': none' : ''}`);
  for (const [rank, { entry, flaw, board }] of firstOfEach(flaws, (it) => it.flaw)
    .slice(0, REPORTED)
    .entries()) {
    await list(entry, flaw, [[`flaw-${rank + 1}`, board]], NARROW_PX);
  }
  return [...lines, `The screenshots are in ${folder}`].join('\n');
}
