import fc from 'fast-check';
import { expect, test } from 'vitest';
import { begunGames, thrownBy, wholeGames } from '../../../../test/support/bowling.js';
import { hasReference, reference } from '../../../../test/support/reference.js';
import { type LineStyle, leagueGames, lineOf, STYLES } from '../../../../test/support/score-lines.js';
import { en } from '../../../../test/support/languages.js';
import { BowlingError } from '../error.js';
import { parse, parseLine } from '../notation.js';
import { explain } from '../scorecard.js';
import { frames, rollsOf, scoreSoFar } from '../scoring.js';

const MARKS = '8/ X 72 9- X X -7 6/ 81 X9/';
const ROLLS = [8, 2, 10, 7, 2, 9, 0, 10, 10, 0, 7, 6, 4, 8, 1, 10, 9, 1];
const BOXES = '8,2,10,,7,2,9,0,10,,10,,0,7,6,4,8,1,10,9,1';
const SCORE = 148;

function refusalOf(line: string) {
  const error = thrownBy(() => parse(line));
  return explain(error, en);
}

function rollsOrNull(line: string) {
  try {
    return parse(line);
  } catch (error) {
    if (error instanceof BowlingError) return null;
    throw error;
  }
}

test.each([
  ['X X 7-2', 'X X 72'],
  ['X 0-10 X', 'X -/ X'],
  ['9- 7-2 X X X X X X X X-8', '9- 72 X X X X X X X X08'],
  ['X X X X X X X X X X-8', 'X X X X X X X X X X08'],
  ['9-0 7-2 X X X X X X X X-8', '9- 72 X X X X X X X X8'],
  ['X X X X X X X X 7-2 8', 'X X X X X X X X 72 8'],
  ['F-9 8-/ X X X X X X X X-X-8', '-9 8/ X X X X X X X XX8'],
  ['3-'.repeat(10), '30 '.repeat(10)],
  ['-'.repeat(20), '00 '.repeat(10)],
  ['X-'.repeat(11) + 'X', 'X'.repeat(12)],
  ['72 — X', '72 00 X'],
  ['9- —', '90 00'],
  ['9— —8', '90 08'],
  ['X, - 1, 2', 'X 01 2'],
  ['X-0 7-3', 'X 73'],
  ['X  5 - 3', 'X 50 3'],
])('the dashes of %j make it %j', (line, plain) => {
  expect(parse(line)).toEqual(parse(plain));
});

test.each([
  [`Ann ${MARKS}`, 'Ann', null],
  [`G1 ${MARKS}`, 'G1', null],
  [`Ann - ${MARKS} - 148`, 'Ann', SCORE],
  [`Mary-Jo O'Neil Jr. ${MARKS} (148)`, "Mary-Jo O'Neil Jr.", SCORE],
  [`Max: ${MARKS} Total: 150`, 'Max', 150],
  [`Sam G ${MARKS} = 84`, 'Sam G', 84],
  [`GS,${BOXES.replaceAll(',,', ',NA,')}`, 'GS', null],
  [`R2D2 ${MARKS}: 148`, 'R2D2', SCORE],
  [`山田 ${MARKS} 184`, '山田', 184],
  [`Ann (sub) ${MARKS}`, 'Ann (sub)', null],
  [`Agent X: ${MARKS}`, 'Agent X', null],
  [`Agent X,${BOXES}`, 'Agent X', null],
  [`Agent 47;${BOXES.replaceAll(',', ';')}`, 'Agent 47', null],
  [`Ann ${BOXES.replaceAll(',', '\t')}`, 'Ann', null],
  [`"Lee, Ann",${BOXES},148`, 'Lee, Ann', SCORE],
  [`"Ann ${MARKS}"`, 'Ann', null],
  [`Player 2 ${BOXES.replaceAll(',', ' ')} 148`, 'Player 2', SCORE],
  [`Ann,${BOXES.replaceAll(',,', ',0,')},148,,`, 'Ann', SCORE],
  [`7,2025-03-01,Ann,${BOXES}`, 'Ann', null],
  [`Ann,3/1/25,Home,2,TRUE,148,4,3,0,${BOXES},B`, 'Ann', null],
  [`Ann 3-1-2025 Home 2 TRUE 148 4 3 0 ${BOXES.replaceAll(',', ' ')}`, 'Ann', null],
  [`Ann,${BOXES},148,20,168`, 'Ann', null],
  [`${MARKS} 20 39 48 57 77 94 101 119 128 148`, null, null],
  ['8/ 20 X 39 72 48 9- 57 X 77 X 94 -7 101 6/ 119 81 128 X9/ 150', null, 150],
])('%j has the name %j and the total %j', (line, name, total) => {
  const { balls, ...typed } = parseLine(line);
  expect({ rolls: rollsOf(balls), ...typed }).toEqual({ rolls: ROLLS, name, total });
});

test('a total shows that an X belongs to the name', () => {
  expect(parseLine(`Agent X ${'72 '.repeat(10)}90`)).toMatchObject({
    name: 'Agent X',
    balls: { length: 20 },
  });
});

test.each([
  ['X X X X X 120', 5, 120],
  ['X 7/ 9- 48', 5, 48],
  ['9- '.repeat(10) + '90', 20, 90],
  ['9 0 '.repeat(10) + '81', 20, 81],
  ['X X 72 55', 6, null],
  ['9- '.repeat(9) + '190', 21, null],
])('%j has %i balls and the total %j', (line, balls, total) => {
  expect(parseLine(line)).toMatchObject({ balls: { length: balls }, total });
});

test.each([
  ['X | 7 2 | 5 | 3 4 | 6 2', /^Frame 3 lacks a ball.*`5-`.*`5\/`/],
  ['X | 72 | 5 | 3 | 81', /^Frame 3 lacks a ball/],
  ['X,72,5,3,81', /^Frame 3 lacks a ball/],
  ['Ann,10,oops,7,3', /^Frame 2: “O” is not/],
  ['Ann,3/1/25,FALSE,81,,,,', /^81 looks like a total/],
  ['X, 7 2, 5, 3 4', /^Frame 3 lacks a ball/],
  ['10 7,2 5 3,4 6,2', /^Frame 3 lacks a ball/],
  ['[[10], [5], [3, 4]]', /^Frame 2 lacks a ball/],
  ['10,,5,,3,4', /^Frame 2 lacks a ball/],
  ['72 5 81', /^Frame 2 lacks a ball/],
  ['X | 7 2 1 | 3 4', /^Frame 2: “7 2 1” runs into the next frame/],
  ['X X 7-5', /^Frame 3: 5 pins cannot fall with only 3 standing.*`7\/`/],
  ['Ann X 7/ 9Q 81', /^Frame 3: “Q” is not/],
  ['Ann 7 miss 8 1', /^Frame 1: “M” is not/],
  ['9O X', /^Frame 1: “O” is not/],
  ['X 20 7/ 39 9- 47 81 57', /^Frame 3: the running total is given as 47, but the balls add up to 48/],
  [`Ann,3/1/25,150,4,3,0,${BOXES}`, /has 150 before its balls/],
  ['Ann,3/1/25,113,,,,', /^113 looks like a total/],
  [`${MARKS} 72`, /more balls follow.*`= 167`/],
])('%j is refused with its cause', (line, words) => {
  expect(refusalOf(line)).toMatch(words);
});

test.each([
  ['6-3-7-1', 'a dash can be a miss', '6- 3- 7- 1', '63 71'],
  ['72 —', 'a long dash', '72 -', '72 --'],
  ['Agent X,7/,9-', 'where the name ends', 'X 7/ 9-', '7/ 9-'],
  ['G1 X 7/ 9-', 'where the name ends', '-1 X 7/ 9-', 'X 7/ 9-'],
  ['Kim G2 X 7/', 'where the name ends', '-2 X 7/', 'X 7/'],
  ['Dec 12 X 7/ 9-', 'where the name ends', '12 X 7/ 9-', 'X 7/ 9-'],
  ['3/12 X 7/ 9-', 'where the name ends', '3/ 12 X 7/ 9-', 'X 7/ 9-'],
  ['Player 1 7 2', 'where the name ends', '17 2', '72'],
  [
    `10 0 ${'1 1 '.repeat(7)}1 9 1 1`,
    'fill the empty box',
    `X -1 ${'11 '.repeat(7)}911`,
    `X ${'11 '.repeat(7)}1/ 11`,
  ],
])('%j shows two readings', (line, cause, ...readings) => {
  const words = refusalOf(line);
  expect(words).toContain(cause);
  expect([...words.matchAll(/: `(.+)`$/gm)].map(([, offered]) => parse(offered!))).toEqual(
    readings.map(parse),
  );
});

/** Here `10` is a strike, and also how a one and a miss would be written. */
function writesTenTwoWays({ inFrame, strike, miss }: LineStyle) {
  return inFrame === '' && strike === '10' && miss === '0';
}

/**
 * Lines that are letter for letter a plainer line of another game: `10` for a one and a miss, where it
 * also stands for ten pins or in a list of counts, and a dash in the tenth frame that can be a miss.
 */
function isAnotherGamesLine(rolls: number[], style: LineStyle) {
  const sheet = frames(rolls).map(({ balls }) => balls.join(' '));
  const cells = style.between === '' ? [rolls.join(' ')] : sheet;
  const hasOneAndMiss =
    style.inFrame === '' && style.miss === '0' && cells.some((cell) => /\b1 0\b/.test(cell));
  const hasTenPins = /10/.test(lineOf(rolls, { ...style, miss: '-' }));
  const isList = sheet.slice(0, -1).every((frame) => frame === '1 0');
  const hasOpenTenth = style.inFrame === '-' && /^10 \d+$/.test(sheet[9] ?? '');
  return (hasOneAndMiss && (hasTenPins || isList)) || hasOpenTenth;
}

test('a game in any style, with or without a name and a total, is that game or a refusal', () => {
  const names = fc.constantFrom('', 'Ann ', 'Max Fox: ', '"Lane 7",', 'Zoë\t');
  const games = fc.oneof(wholeGames, begunGames);
  fc.assert(
    fc.property(games, fc.constantFrom(...STYLES), names, fc.boolean(), (rolls, style, name, hasTotal) => {
      fc.pre(!isAnotherGamesLine(rolls, style));
      const line = name + lineOf(rolls, style) + (hasTotal ? ` = ${scoreSoFar(rolls)}` : '');
      expect([rolls, null], line).toContainEqual(rollsOrNull(line));
    }),
    { seed: 1, numRuns: 5000 },
  );
});

test('fewer than one whole game in fifty is refused, in styles that have one sign for one thing', () => {
  const lines = STYLES.filter((style) => !writesTenTwoWays(style)).flatMap((style, seed) =>
    leagueGames(seed, 15).map((rolls) => lineOf(rolls, style)),
  );
  expect(lines.filter((line) => rollsOrNull(line) === null).length / lines.length).toBeLessThan(1 / 50);
});

test.skipIf(!hasReference)('reads or refuses every line of score-lines.json as it says', () => {
  const lines = reference('score-lines.json');
  expect(lines).toHaveLength(14);
  for (const { text, rolls = null, orMessage } of lines)
    expect(orMessage ? [rolls, null] : [rolls], text).toContainEqual(rollsOrNull(text));
});

test.each([
  '187',
  '81',
  '300',
  'Kim 187',
  '2019,Kim,1,141',
  '1 141',
  '2. 95',
  'Game 2 187',
  'G1 187',
  'Score: 187',
  '187 203 165',
])('%j is only a total, and the balls are asked for', (line) => {
  expect(
    explain(
      thrownBy(() => parseLine(line)),
      en,
    ),
  ).toContain('needs the balls');
});
