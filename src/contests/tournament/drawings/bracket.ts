import type { Picture } from '../../../games/view.js';
import { drawingOf } from '../../../pictures/drawing.js';
import { block, COLOURS, type Layout, panel, type Pen, WIDTH, write } from '../../../pictures/pen.js';
import { isDecided, isLive, type Pairing } from '../knockout.js';
import { type Roster, roundName } from '../wording.js';

interface Tile {
  isLive: boolean;
  sides: { name: string; score: string; fate: 'won' | 'lost' | 'open' }[];
}

/** In a tree each column is a round. Otherwise the columns hold the matches of one wide round. */
interface Scene {
  isTree: boolean;
  headings: string[];
  columns: Tile[][];
  footnote: string;
}

const COLUMNS = 3;
const MOST_IN_A_COLUMN = 8;
const [MARGIN, GUTTER, HEADING, ROW, GAP] = [10, 16, 48, 31, 8];
const TILE = 2 * ROW;

function tileOf(pairing: Pairing, { drawn, text }: Roster): Tile {
  const { slots, match } = pairing;
  const sides = slots.map((slot, side): Tile['sides'][number] => {
    if (slot === 'bye') return { name: text('tournament-bracket-free'), score: '', fate: 'lost' };
    if (slot === 'open') return { name: '', score: '', fate: 'open' };
    const decided = match?.winner === slot ? 'won' : 'lost';
    const fate = match && isDecided(pairing) ? decided : 'open';
    return { name: drawn(slot), score: match?.by ? '' : String(match?.scores?.[side] ?? ''), fate };
  });
  return { isLive: isLive(pairing), sides };
}

function sceneOf(rounds: Pairing[][], roster: Roster): Scene {
  const { text } = roster;
  const tiles = (pairings: Pairing[]): Tile[] => pairings.map((pairing) => tileOf(pairing, roster));
  const undecided = rounds.findIndex((round) => !round.every(isDecided));
  const first = Math.max(0, Math.min(undecided < 0 ? rounds.length : undecided, rounds.length - COLUMNS));
  const shown = rounds.slice(first, first + COLUMNS);
  const [current = []] = shown;
  if (current.length <= MOST_IN_A_COLUMN) {
    const headings = shown.map((round) => roundName(round, text));
    return { isTree: true, headings, columns: shown.map(tiles), footnote: '' };
  }
  const live = rounds.flat().filter(isLive);
  const height = Math.min(MOST_IN_A_COLUMN, Math.ceil(live.length / COLUMNS));
  const columns = Array.from({ length: COLUMNS }, (_, at) =>
    tiles(live.slice(at * height, (at + 1) * height)),
  );
  const hidden = live.length - COLUMNS * height;
  return {
    isTree: false,
    headings: [text('tournament-bracket-playing')],
    columns: columns.filter(({ length }) => length > 0),
    footnote: hidden > 0 ? text('tournament-card-more', { others: hidden }) : '',
  };
}

function drawTile(pen: Pen, tile: Tile, x: number, y: number, width: number): void {
  panel(pen, { x, y, width, height: TILE }, tile.isLive ? COLOURS.current : COLOURS.card);
  if (tile.isLive) block(pen, { x, y: y + 6, width: 4, height: TILE - 12 }, COLOURS.mint);
  for (const [side, { name, score, fate }] of tile.sides.entries()) {
    const colour = { won: COLOURS.gold, lost: COLOURS.quiet, open: COLOURS.ink }[fate];
    const line = { y: y + 25 + side * (ROW - 2), size: 25, colour };
    write(pen, name, { ...line, x: x + 10, maxWidth: width - (score ? 38 : 16) });
    write(pen, score, { ...line, x: x + width - 8, align: 'right' });
  }
}

function layout({ isTree, headings, columns, footnote }: Scene): Layout {
  const width = (WIDTH - 2 * MARGIN + GUTTER) / columns.length - GUTTER;
  const body = (columns[0]?.length ?? 1) * (TILE + GAP);
  const height = HEADING + body + (footnote ? HEADING - GAP : MARGIN);
  const draw = (pen: Pen): void => {
    const small = { size: 24, colour: COLOURS.quiet };
    for (const [at, tiles] of columns.entries()) {
      const x = MARGIN + at * (width + GUTTER);
      const pitch = isTree ? body / tiles.length : TILE + GAP;
      write(pen, headings[at] ?? '', { ...small, x: x + 2, y: 33, maxWidth: isTree ? width : WIDTH - 2 * x });
      for (const [row, tile] of tiles.entries()) {
        const middle = HEADING + (row + 0.5) * pitch;
        drawTile(pen, tile, x, middle - TILE / 2, width);
        if (!isTree || at === columns.length - 1) continue;
        const next = middle + (row % 2 === 0 ? pitch : -pitch) / 2;
        const bend = x + width + GUTTER / 2;
        block(pen, { x: x + width, y: middle - 1, width: GUTTER / 2 + 1, height: 3 }, COLOURS.bar);
        block(pen, { x: bend - 1, y: Math.min(middle, next), width: 3, height: pitch / 2 }, COLOURS.bar);
        block(pen, { x: bend, y: next - 1, width: GUTTER / 2, height: 3 }, COLOURS.bar);
      }
    }
    write(pen, footnote, { ...small, x: WIDTH / 2, y: height - 12, align: 'center' });
  };
  return { height, draw };
}

/** Shows three rounds, from the current one on. While that round is too big for a phone, shows its running matches. */
export function bracketPicture(rounds: Pairing[][], roster: Roster): Picture {
  return {
    locale: roster.text.locale,
    alt: roster.text('tournament-bracket-alt'),
    drawing: drawingOf(sceneOf(rounds, roster), layout),
  };
}
