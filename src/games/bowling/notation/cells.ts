// Cuts a score line into cells at its separators, and groups the cells into the frames that were meant.

/** What stands between two separators: a ball, a frame or a run of frames. */
export interface Cell {
  marks: string;
  /** The indexes of the marks that were written as splits. */
  splits: number[];
  /** The separators before it. */
  gap: string;
}

const SEPARATORS = String.raw`\s\p{Cf},;|¦│()[\]{}"“”„«»'‘’` + '`';
/** A gap, and the word after it. */
export const WORDS = new RegExp(`([${SEPARATORS}]*)([^${SEPARATORS}]+|$)`, 'gu');
const SPLIT_SIGN = /(?<=\d)S|S(?=\d)/;

/** Normalises the many ways to type each mark. Long dashes stay, since one may stand for two misses. */
export function standardised(text: string): string {
  return text
    .replace(/[①-⑨]/g, '($&)')
    .normalize('NFKC')
    .replace(/[a-z]/g, (letter) => letter.toUpperCase())
    .replace(/[×✕✖❌ХхΧχ]\ufe0f?/g, 'X')
    .replace(/―/g, '—')
    .replace(/(?![–—])[\p{Pd}−]/gu, '-')
    .replace(/\(([2-8])\)(?![,;\s]*\()/g, 'S$1')
    .replace(/(?<![)\]}][,;\s]*)[([{](\d)[)\]}](?![,;\s]*[([{])/g, '$1');
}

function cellOf(word: string, gap: string): Cell {
  const pieces = word.split(SPLIT_SIGN);
  const signs = pieces.slice(1).map((_, nth) => pieces.slice(0, nth + 1).join('').length);
  return { marks: pieces.join(''), splits: signs.flatMap((at) => [at - 1, at]), gap };
}

export function cellsOf(text: string): Cell[] {
  return [...standardised(text).matchAll(WORDS)].flatMap(([, gap = '', word]) =>
    word ? [cellOf(word, gap)] : [],
  );
}

export function isNumber({ marks }: Cell): boolean {
  return /^\d+$/.test(marks);
}

/** Three digits that are more likely a total than a frame and a half. */
export function looksLikeTotal({ marks }: Cell): boolean {
  return /^[123]\d\d$/.test(marks);
}

export function isOneBall({ marks }: Cell): boolean {
  return marks.length === 1 || marks === '10';
}

/** Cells, grouped into the frames that the writer meant. A line with no frame borders is one group. */
type Groups = Cell[][];

export interface Grouping {
  groups: Groups;
  /** The cells that cannot be a second ball, because a border or an empty cell comes before them. */
  afterBorder: Set<Cell>;
}

const BAR_OR_BRACKET = /[|¦│()[\]{}]/;
const COMMA = /,/;
const WIDE_GAP = /\s\s/;
/** Separators that may be frame borders, strongest first. Each may also separate balls, or be a typo. */
const SOFT_BORDERS = [/;/, /[\t\n]/, /["“”']/, /,\s/, WIDE_GAP, COMMA, /^\s+$/];
const STRIKE = /^(X|10)$/;
const FRAME = /^((X|10) ?[-0]|[-–—\dFG] ?(- ?)?([-–—\dFG/]|10))$/;
const DOUBLED_DELIMITER = /([,;\t])[^,;\t]*\1/;

export function written(group: readonly Cell[]): string {
  return group.map(({ marks }) => marks).join(' ');
}

function splitAt(cells: readonly Cell[], border: RegExp): Groups {
  const grouping: Groups = [];
  for (const cell of cells) {
    if (grouping.length === 0 || border.test(cell.gap)) grouping.push([]);
    grouping.at(-1)?.push(cell);
  }
  return grouping;
}

/**
 * How well the groups fit as frames: those that look like one, less those that do not. A lone strike and an
 * unfinished last frame count for neither.
 */
function likeness(grouping: Groups): number {
  // `X 0` counts as a lone strike, since the 0 may as well be the next ball.
  const groups = grouping.map((group) =>
    /\s/.test(group[1]?.gap ?? '') ? written(group).replace(/^(X|10) [-0]$/, '$1') : written(group),
  );
  const frames = groups.filter((group) => FRAME.test(group) && !STRIKE.test(group));
  const others = groups.slice(0, -1).filter((group) => !FRAME.test(group) && !STRIKE.test(group));
  return frames.length === 0 ? -1 : frames.length - others.length;
}

/** Between borders, `7 - 2` is `7-2`. */
function closedUp(group: Cell[]): Cell[] {
  const [first] = group;
  const marks = written(group);
  return first && /^\d [-–—] \d$/.test(marks) ? [{ ...first, marks: marks.replaceAll(' ', '') }] : group;
}

/**
 * Whether each cell between commas, semicolons or tabs is a frame. Spaces prove nothing, being easily
 * mistyped.
 */
function isFrameByFrame(cells: readonly Cell[]): boolean {
  const isDelimited = cells.slice(1).every(({ gap }) => /[,;\t]/.test(gap));
  const pairs = cells.filter((cell) => !isOneBall(cell) && FRAME.test(cell.marks)).length;
  const lone = cells.filter((cell) => isOneBall(cell) && !STRIKE.test(cell.marks)).length;
  const hasOneGap = new Set(cells.slice(1).map(({ gap }) => gap)).size === 1;
  return isDelimited && hasOneGap && pairs > 1 && pairs >= lone;
}

function bordered(cells: readonly Cell[]): Groups[] {
  const barred = splitAt(cells, BAR_OR_BRACKET);
  const isBallByBall = barred.length === cells.length && cells.every(isOneBall);
  if (barred.length > 1 && !isBallByBall) return [barred];

  if (isFrameByFrame(cells)) return [cells.map((cell) => [cell])];

  // Discord turns tabs into spaces, so wide gaps after strikes alone are empty cells.
  const hasWideGaps = cells
    .slice(1)
    .some(({ gap }, at) => WIDE_GAP.test(gap) && !STRIKE.test(cells[at]?.marks ?? ''));
  const borders = SOFT_BORDERS.filter((border) => border !== WIDE_GAP || hasWideGaps);
  const candidates = borders
    .map((border) => ({ border, groups: splitAt(cells, border) }))
    .filter(({ groups }) => groups.length > 1 && groups.length < cells.length)
    .map((candidate) => ({ ...candidate, fit: likeness(candidate.groups) }));
  const best = Math.max(0, ...candidates.map(({ fit }) => fit));
  const likeliest = candidates.filter(({ fit }) => fit === best);
  // A comma and a space are equally likely borders (`7,2 8,1` and `7 2,8 1`), so both are tried.
  return likeliest.slice(0, likeliest[0]?.border === COMMA ? 2 : 1).map(({ groups }) => groups);
}

/** The cells that come after an empty one, unless doubled delimiters are just this line's separator. */
function afterEmptyCells(cells: readonly Cell[]): Cell[] {
  const found = cells.slice(1).filter(({ gap }) => DOUBLED_DELIMITER.test(gap));
  return found.length < cells.length - 1 ? found : [];
}

/** The ways to group the cells into frames: one, or two where two separators fit equally well. */
export function groupingsOf(cells: readonly Cell[]): Grouping[] {
  const found = bordered(cells).map((groups) => groups.map(closedUp));
  return (found.length > 0 ? found : [[[...cells]]]).map((groups) => ({
    groups,
    afterBorder: new Set([...groups.flatMap((group) => group.slice(0, 1)), ...afterEmptyCells(cells)]),
  }));
}
