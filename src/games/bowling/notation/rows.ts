// Separates the balls of a score line from the name, date or other columns before them and the total after.

import { PINS } from '../scoring.js';
import { type Cell, cellsOf, isNumber, isOneBall, standardised, WORDS } from './cells.js';
import { MOST_BALLS } from './styles.js';

/** One way to split a line into the text in front, such as a name, and the game. */
export interface NameSplit {
  front: string;
  rest: string;
  /**
   * Set if the front ends in something that could be a ball. A `rival` split competes with the others, and a
   * `lastResort` is used only if no other can be read.
   */
  doubt?: 'lastResort' | 'rival';
}

interface Word {
  text: string;
  end: number;
  /** What follows it, to the end of the line. */
  after: string;
}

const DATE_OR_TIME =
  /^((19|20)\d\d[-./]\d\d?[-./]\d\d?(T[\d:.]+Z?)?|\d\d?[-./]\d\d?[-./](19|20)\d\d|\d\d?(?<sign>[./])\d\d?\k<sign>\d\d|\d\d?(:\d\d)+)$/;
const NOT_A_MARK = /(?![XFGS])[\p{L}\p{Extended_Pictographic}\p{RI}]/gu;
/** Initials made of letters that are also marks, in an order that cannot be bowled. */
const INITIALS = /^([XFG]*S[XFGS]*|[FG]X)$/;
/**
 * Balls written as words, or with the letter O for a zero. These are reported as mistakes, not taken for a
 * name.
 */
const BALL_IN_WORDS = /^(STRIKE|SPARE|GUTTER|FOUL|SPLIT|[-\dO/]+$)/;
/** Words that a number follows, in English, German, Spanish, French and Portuguese. */
const NUMBERED =
  /^(player|bowler|team|lane|game|week|round|rd|match|set|day|no|series|spieler(in)?|spiel|bahn|jugadora?|equipo|partida|pista|joueu(r|se)|[ée]quipe|partie|piste|jogadora?|jogo)$/i;
const MONTHS =
  /^(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sept?(ember)?|oct(ober)?|(nov|dec)(ember)?)\.?$/i;
/** What labels a game and also reads as balls: `G1` for game 1, or a date such as `3/12`. */
const LABEL = /^(G[1-9]|\d\d?\/\d\d?)$/i;
/** Quotes or a colon say where a name ends, whatever is in it. */
const QUOTED = /^\s*["“„«][^"“”«»]*["“”»]/;
const UP_TO_COLON = /^[^:：]*?(\D[:：]|[:：](?!\d\d))/;
const END_OF_CELL = /^([,;|]\S|\t|\s\s)/;

function isNameWord(word: string): boolean {
  const text = standardised(word);
  const letters = text.match(NOT_A_MARK)?.length ?? 0;
  if (BALL_IN_WORDS.test(text)) return false;
  if (INITIALS.test(text)) return true;
  // One stray letter among marks, as in `7Q`, is a typo.
  return letters > 1 || (letters === 1 && !/^[-\d]|\/|\d\D/.test(text));
}

function wordsOf(text: string): Word[] {
  return [...text.matchAll(WORDS)].flatMap(({ 0: whole, 2: word, index }) => {
    const end = index + whole.length;
    return word ? [{ text: word, end, after: text.slice(end) }] : [];
  });
}

/** The leading words that are not balls: names, dates, and any number or initial between them. */
function frontWords(words: readonly Word[]): Word[] {
  const hasDate = words.some(({ text }) => DATE_OR_TIME.test(text));
  const isText = (at: number): boolean => {
    const text = words[at]?.text ?? '';
    const isInitialOrSign = at > 0 && /^(\p{L}\.|[&+]|#\d+)$/u.test(text);
    if (at > 0 && /^miss$/i.test(text)) return false;
    return isNameWord(text) || isInitialOrSign || (DATE_OR_TIME.test(text) && words.length > 1);
  };
  const isWedged = (at: number): boolean => {
    const [text = '', next = ''] = [words[at]?.text, words[at + 1]?.text];
    const fits = at === 0 ? /^(#?\d+[.)]?|O)$/ : /^(\d+|\p{L}|[-–—])$/u;
    // Directly after a name, a count is a ball, and the word that follows it is a typo.
    const isBall = at > 0 && /^(\d|10)$/.test(text) && !hasDate && !NUMBERED.test(words[at - 1]?.text ?? '');
    return fits.test(text) && !isBall && next.length > 1 && isText(at + 1);
  };
  const count = words.findIndex((_, at) => !isText(at) && !isWedged(at));
  return count < 0 ? [...words] : words.slice(0, count);
}

/** The index at which quotes or a colon end a name, or 0. */
function markedEnd(line: string): number {
  const [quoted = ''] = QUOTED.exec(line) ?? [];
  // A whole line may be in quotes too.
  const isWholeLine = wordsOf(line.slice(quoted.length)).length === 0;
  if (!isWholeLine && frontWords(wordsOf(quoted)).length > 0) return quoted.length;
  const [labelled = ''] = UP_TO_COLON.exec(line) ?? [];
  // Balls before a colon, as in `X 7/: 29`, are no name.
  const hasBalls = /[\d/-].*[\s,;].*[\d/-]|\//.test(labelled);
  return !hasBalls && /[\p{L}\p{Extended_Pictographic}]/u.test(labelled) ? labelled.length : 0;
}

function doubtAbout(word: Word, before: Word): NameSplit['doubt'] | 'name' | 'ball' {
  const isSameCell = before.after.startsWith(` ${word.text}`);
  const endsCell = END_OF_CELL.test(word.after);
  if (LABEL.test(word.text) && word.after.trim()) return 'rival';
  if (!isSameCell) return 'ball';
  if (MONTHS.test(before.text) && /^([12]?\d|3[01])$/.test(word.text)) return 'rival';
  if (NUMBERED.test(before.text) && /^\d\d?$/.test(word.text)) return endsCell ? 'name' : 'rival';
  if (/^[-–—]$/.test(word.text)) return endsCell ? 'ball' : 'rival';
  if (/^[FG]$/.test(word.text) || (word.text === 'X' && endsCell)) return 'rival';
  if (word.text === 'S') return 'name';
  return /^\d+$/.test(word.text) && endsCell ? 'lastResort' : 'ball';
}

/** The places where the game may begin, the likeliest first. */
function nameSplitsOf(line: string): NameSplit[] {
  const at = (end: number): NameSplit => ({ front: line.slice(0, end), rest: line.slice(end) });
  const start = markedEnd(line);
  const words = wordsOf(line.slice(start));
  const front = frontWords(words);
  const [last, next] = [front.at(-1), words[front.length]];
  if (!last && next && start === 0 && words.length > 1 && LABEL.test(next.text))
    return [at(0), { ...at(next.end), doubt: 'rival' }];
  // A lone word is more likely a typo than a name.
  if (!last || (start === 0 && words.length === 1)) return [at(start)];
  const doubt = next ? doubtAbout(next, last) : 'ball';
  if (!next || doubt === 'ball') return [at(start + last.end)];
  const longer = at(start + next.end);
  return doubt === 'name' ? [longer] : [at(start + last.end), { ...longer, doubt }];
}

/** The first cell with a name in it, among dates and other columns. */
export function nameIn(front: string): string | null {
  const quoted = /["“„«]([^"“”«»]*\p{L}[^"“”«»]*)/u.exec(front);
  const cells = quoted?.index === 0 ? [quoted[1] ?? ''] : front.split(/[\t\n;|]|,(?! \p{L})|\s{2,}/u);
  const names = cells.flatMap((cell) =>
    cell
      .replace(/\S+/g, (word) => (DATE_OR_TIME.test(word) ? '\n' : word))
      .split('\n')
      .map((part) => part.replace(/^[\s"“„«'[{]+|[-–—\s"“”»:：]+$/g, '')),
  );
  const name = names.find((part) => /[\p{L}\p{Extended_Pictographic}\p{RI}]/u.test(part));
  if (name === undefined) return null;
  // A closing bracket is a separator, so it was left behind.
  return /\([^)]*$/.test(name) ? `${name})` : name;
}

/** One way to divide a line into the text in front, the balls and a total. */
export interface Row extends Pick<NameSplit, 'front' | 'doubt'> {
  cells: Cell[];
  /** A bare total is a last number with no `=` or word before it, so it might be balls instead. */
  total: { value: number; isBare: boolean } | null;
}

/** A row with more columns than a game's, and the numbers in those that were left out. */
export interface WideRow extends Row {
  numbers: number[];
}

/** A colon counts only after balls, since in `Kim: 72` it ends a name. */
const LABELLED_TOTAL =
  /(?:=>?|->|→|:(?<=[\d/-][\s,].*:|\/:)|(?<!\p{L})(?:(?:final )?score|total|summe|gesamt))[\s:=,;|"]*(\d{1,4})[\s.!,;|")\]]*$/iu;
/** How programs export an empty cell. */
const NO_VALUE = /(?<=[,;\t] ?)(N\/?A|NaN|null|None)(?=[,;\t\]]|$)/g;
const SPACED_DASH = / [-–—] /g;
const PERFECT_GAME = 300;
const MOST_LEADING_COLUMNS = 8;
/** A few columns such as a handicap, or a running total for each frame. */
const TRAILING_COLUMNS = [0, 1, 2, 3, 4, 10, 11];

/** `10 - 7 - 3` may be `10-7-3`. */
function spellings(text: string): Cell[][] {
  const closedUp = cellsOf(text.replace(SPACED_DASH, '-'));
  const isDashed = closedUp.length === 1 && (text.match(SPACED_DASH)?.length ?? 0) > 1;
  return isDashed ? [cellsOf(text), closedUp] : [cellsOf(text)];
}

function withBareTotal(row: Row): Row[] {
  const [dash, last] = [row.cells.at(-2), row.cells.at(-1)];
  if (!last || !isNumber(last) || !/^(0|[1-9]\d{0,2})$/.test(last.marks)) return [];
  const total = { value: Number(last.marks), isBare: true };
  const bare = { ...row, cells: row.cells.slice(0, -1), total };
  if (!dash || !/^[-–—]$/.test(dash.marks) || isOneBall(last)) return [bare];
  return [bare, { ...bare, cells: row.cells.slice(0, -2), doubt: 'lastResort' }];
}

/** The score of a row that has no balls: only totals, with perhaps a name and the number of a game or a lane. */
export function scoreOnly({ cells, total }: Row): number | null {
  const numbers = [
    ...cells.map(({ marks }) => marks.replace(/^#|[.:]$/g, '')),
    ...(total ? [String(total.value)] : []),
  ];
  const last = Number(numbers.at(-1));
  if (!numbers.every((it) => /^(0|[1-9]\d*)$/.test(it)) || !(last > PINS && last <= PERFECT_GAME))
    return null;
  const others = numbers.slice(0, -1).filter((it) => it.length < 3);
  const isTotal =
    last >= 100 ? others.length <= 2 : others.length <= 1 && others.every((it) => it.length === 1);
  return isTotal ? last : null;
}

/** Every way to take a name and a total off a line. The first takes off only what is certain. */
export function rowsOf(text: string): Row[] {
  const line = text.replace(NO_VALUE, '');
  const labelled = LABELLED_TOTAL.exec(line);
  const total = labelled && { value: Number(labelled[1]), isBare: false };
  return nameSplitsOf(line.slice(0, labelled?.index)).flatMap(({ rest, ...opening }) =>
    spellings(rest).flatMap((cells) => {
      const row = { ...opening, cells, total };
      return total ? [row] : [row, ...withBareTotal(row)];
    }),
  );
}

/**
 * Every way to drop columns from both ends of a spreadsheet row. A score among the dropped ones shows which
 * is right.
 */
export function wideRowsOf({ front, cells, total }: Row): WideRow[] {
  const mayEndName = front !== '' && cells[0]?.marks === 'X' && cells[0].gap === ' ';
  const inFront = cellsOf(front);
  const firstMark = cells.findIndex((cell, at) => !isNumber(cell) && !(at === 0 && mayEndName));
  const most = Math.min(MOST_LEADING_COLUMNS, firstMark < 0 ? cells.length : firstMark);
  return Array.from({ length: most + 1 }, (_, start) => start).flatMap((start) =>
    TRAILING_COLUMNS.flatMap((dropped) => {
      const end = cells.length - dropped;
      if (end <= start || end - start > MOST_BALLS) return [];
      const columns = [...inFront, ...cells.slice(0, start), ...cells.slice(end)];
      const numbers = columns.filter((cell) => isNumber(cell) && !isOneBall(cell)).map(({ marks }) => +marks);
      if (total) numbers.push(total.value);
      if (numbers.length === 0) return [];
      return [
        {
          front: mayEndName && start > 0 ? `${front} X` : front,
          cells: cells.slice(start, end),
          total,
          numbers,
        },
      ];
    }),
  );
}
