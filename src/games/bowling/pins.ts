/** The pins that stand: bit 0 is pin 1, and so on up to pin 10. */
export type Rack = number;

export const FULL_RACK: Rack = 0b11_1111_1111;

/** Pin numbers as the bowler sees them, from the head pin back. */
export const ROWS = [[1], [2, 3], [4, 5, 6], [7, 8, 9, 10]] as const;

/** Columns are half a pin spacing apart, with the head pin in column 0. */
const PLACES = ROWS.flatMap((pins, row) => pins.map((pin, index) => ({ pin, row, column: 2 * index - row })));
type Place = (typeof PLACES)[number];

/** Centimetres to the right of the head pin and behind it. */
export interface Spot {
  x: number;
  y: number;
}

const SPACING_CM = 30.48;

export const SPOTS: readonly (Spot & { pin: number })[] = PLACES.map(({ pin, row, column }) => ({
  pin,
  x: (column * SPACING_CM) / 2,
  y: (row * SPACING_CM * Math.sqrt(3)) / 2,
}));

export function stands(rack: Rack, pin: number): boolean {
  return (rack & (1 << (pin - 1))) !== 0;
}

export function rackOf(pins: readonly number[]): Rack {
  return pins.reduce((rack, pin) => rack | (1 << (pin - 1)), 0);
}

export function pinsOf(rack: Rack): number[] {
  return PLACES.map(({ pin }) => pin).filter((pin) => stands(rack, pin));
}

export function countOf(rack: Rack): number {
  return rack === 0 ? 0 : (rack & 1) + countOf(rack >> 1);
}

/** Diagonal neighbours, or one pin straight behind the other. */
function areLinked(a: Place, b: Place): boolean {
  const rows = Math.abs(a.row - b.row);
  const columns = Math.abs(a.column - b.column);
  return (rows === 1 && columns === 1) || (rows === 2 && columns === 0);
}

/** A pin is down between standing pins, which leaves them in more than one group. */
function hasGapBetween(standing: readonly Place[]): boolean {
  const group = new Set(standing.slice(0, 1));
  for (const member of group) {
    for (const other of standing) if (areLinked(member, other)) group.add(other);
  }
  return group.size < standing.length;
}

/** A pin is down directly ahead of two that stand side by side. */
function hasGapAhead(standing: readonly Place[]): boolean {
  const standsAt = (row: number, column: number): boolean =>
    standing.some((place) => place.row === row && place.column === column);
  return standing.some(({ row, column }) => standsAt(row, column + 2) && !standsAt(row - 1, column + 1));
}

/** Every board checks all of its game's leaves again, and only 1,024 leaves exist. */
const splitCache = new Map<Rack, boolean>();

/** USBC rule 2h: the head pin is down, and there is a gap of either kind. */
export function isSplit(leave: Rack): boolean {
  if (!splitCache.has(leave)) {
    const standing = PLACES.filter(({ pin }) => stands(leave, pin));
    splitCache.set(leave, !stands(leave, 1) && (hasGapBetween(standing) || hasGapAhead(standing)));
  }
  return splitCache.get(leave) === true;
}

const NAMED_LEAVES = {
  '7-10': 'bedposts',
  '4-6-7-10': 'bigFour',
  '4-6-7-9-10': 'greekChurch',
  '4-6-7-8-10': 'greekChurch',
  '2-7': 'babySplit',
  '3-10': 'babySplit',
  '5-7-10': 'sourApple',
  '2-4-5-8': 'bucket',
  '3-5-6-9': 'bucket',
  '1-2-10': 'washout',
  '1-2-4-10': 'washout',
} as const;

export type LeaveName = (typeof NAMED_LEAVES)[keyof typeof NAMED_LEAVES];

export function leaveName(leave: Rack): LeaveName | undefined {
  const names: Record<string, LeaveName> = NAMED_LEAVES;
  return names[pinsOf(leave).join('-')];
}
