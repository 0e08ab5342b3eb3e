import fc from 'fast-check';
import { expect, test } from 'vitest';
import { begunGames, thrownBy, times, wholeGames } from '../../../test/support/bowling.js';
import { hasReference, reference } from '../../../test/support/reference.js';
import { en } from '../../../test/support/languages.js';
import { BowlingError, frames, parse, score } from './library.js';
import { parseLine } from './notation.js';
import { explain, scorecard } from './scorecard.js';
import { sheetOf, written } from './sheet.js';

const SEEDED = { seed: 1, numRuns: 1000 };

function marksOf(rolls: number[]) {
  return sheetOf(rolls.map((pins) => ({ pins }))).map(written);
}

test.each([
  'X 7/ 9- 81',
  'x7/9-81',
  'X,7/;9-|81',
  '[X] [7/] [9-] [81]',
  '(X)(7/)(9-)(81)',
  '| X | 7 / | 9 - | 8 1 |',
  'X\t7/\n9–\u00a081',
  '× 7/ 9— 81',
  'Ｘ ７／ ９－ ８１',
  'X 7/ 9− 81',
  'X 7/ 90 81',
  'X 7/ 9g 81',
  'X 7/ 9F 81',
  'X (7)/ 9- (8)1',
  'X S7/ 9- 8s1',
  'X ⑦/ 9- ⑧1',
  'X 73 9- 81',
  '10 7 3 9 0 8 1',
  '[10, 7, 3, 9, 0, 8, 1]',
  '[[10], [7, 3], [9, 0], [8, 1]]',
  '(10)(7)(3)(9)(0)(8)(1)',
  '10 7 / 9 - 8 1',
  'X 7/ 9- 8-1',
  'X 7-/ 9-- 8-1',
  '10-7-3-9-0-8-1',
  '10 - 7 - 3 - 9 - 0 - 8 - 1',
  'X-7/-90-81',
  'X | 7 / | 9 - | 8 - 1',
  'X 7/ 9- [8]1',
  '"X","7/","9-","81"',
  '10,,7,"/",9,"-",8,1,,,,',
  ';X;7;/;9;-;8;1',
  '10        7    3    9    0    8    1',
  '10,0,7,3,9,0,8,1',
  '10,0 7,3 9,0 8,1',
  'X- 7/ 9- 81',
  'X 20 7/ 39 9- 48 81 57',
])('reads %j', (line) => {
  expect(parse(line)).toEqual([10, 7, 3, 9, 0, 8, 1]);
});

test('keeps the splits and fouls that were marked', () => {
  expect(sheetOf(parseLine('s8/ 7S1 ⑥- (8) 1 F9 f/').balls).map(written).join(' ')).toBe(
    's8/ s71 s6- s81 F9 F/',
  );
});

test.each([
  ['10', [10]],
  ['10 10 10', [10, 10, 10]],
  ['0 10 5', [0, 10, 5]],
  ['10'.repeat(12), times(12, 10)],
  ['X X X X X X X X X 10', [...times(9, 10), 1, 0]],
  ['X X X X X X X X X 10 81', [...times(10, 10), 8, 1]],
  ['10 7/ 9- 10 -8 8/ -6 10 10 10', [10, 7, 3, 9, 0, 10, 0, 8, 8, 2, 0, 6, 10, 10, 10]],
  ['X 10 81', [10, 1, 0, 8, 1]],
  ['10 7-2', [10, 7, 2]],
  ['10 72 = 28', [10, 7, 2]],
  ['10 72 = 10', [1, 0, 7, 2]],
])('settles the 10 in %j', (line, rolls) => {
  expect(parse(line)).toEqual(rolls);
});

test.each([
  ['72 10 81', 2],
  ['X 10 9-', 2],
  ['10 73 90 10 08 82 06 10 10 10', 1],
  ['11'.repeat(9) + '10', 10],
  ['10 72 72 72 72 72 72 72 72 72', 1],
])('offers both readings of %j, and each can be pasted back', (line, frame) => {
  const error = thrownBy(() => parse(line)) as BowlingError;
  expect(error).toMatchObject({ code: 'ambiguous', frame });
  const offered = [...explain(error, en).matchAll(/: `(.+)`$/gm)].map(([, reading]) => parse(reading!));
  expect(error.fault).toMatchObject({ asStrike: offered[0], asOneAndMiss: offered[1] });
  expect(offered[0]).not.toEqual(offered[1]);
});

test.each([
  ['', 'empty', null],
  [' , | ', 'empty', null],
  ['X'.padEnd(201), 'tooLong', null],
  [undefined, 'notText', null],
  ['X 7Q', 'unknownMark', 2],
  ['X /5', 'earlySpare', 2],
  ['X X 7X', 'lateStrike', 3],
  ['X 75', 'tooManyPins', 2],
  ['10 7 11', 'notPins', 2],
  ['721 X', 'acrossFrames', 1],
  ['X 7 21 X', 'acrossFrames', 2],
  ['X'.repeat(13), 'gameOver', 10],
])('refuses %j as %s', (line, code, frame) => {
  expect(thrownBy(() => parse(line!))).toMatchObject({ name: 'BowlingError', code, frame });
});

test('takes 200 characters', () => {
  expect(parse('X'.padEnd(200))).toEqual([10]);
});

test('reads back any game in marks, whatever the separator, case and sign for a miss', () => {
  const separators = fc.constantFrom('', ' ', ', ', ';', '|', ' | ', '][');
  const misses = fc.constantFrom('-', '–', '−', 'G', 'F');
  fc.assert(
    fc.property(begunGames, separators, misses, fc.boolean(), (rolls, separator, miss, isLower) => {
      const marks = marksOf(rolls).join(separator);
      // With nothing else in the line, the dash of `7-2` or `X-8` may separate two balls.
      fc.pre(separator !== '' || !/^[^-]+(-[^-]+)+-*$|^(.-)+.$/.test(marks));
      const line = marks.replaceAll('-', miss);
      // These may be a label: game 1, or a date.
      fc.pre(!/^(G[1-9]|\d\/\d\d?)[ ,;|\]]/.test(line));
      expect(parse(isLower ? line.toLowerCase() : line)).toEqual(rolls);
    }),
    SEEDED,
  );
});

test('reads back any list of pin counts', () => {
  fc.assert(
    fc.property(begunGames, fc.constantFrom(' ', ',', '; ', '|'), (rolls, separator) => {
      expect(parse(rolls.join(separator))).toEqual(rolls);
      expect(parse(JSON.stringify(frames(rolls).map(({ balls }) => balls)))).toEqual(rolls);
    }),
    SEEDED,
  );
});

test('a whole game with 0 for a miss is read rightly or called ambiguous, never misread', () => {
  fc.assert(
    fc.property(wholeGames, fc.constantFrom('', ' '), (rolls, separator) => {
      const line = marksOf(rolls).join(separator).replaceAll('-', '0');
      const read = () => {
        try {
          return parse(line);
        } catch (error) {
          if (error instanceof BowlingError && error.fault.code === 'ambiguous')
            return error.fault.asOneAndMiss;
          throw error;
        }
      };
      expect(read()).toEqual(rolls);
    }),
    SEEDED,
  );
});

test('any text gives a scorecard, or a fault that can be put into words', () => {
  const nearMisses = fc.string({ unit: fc.constantFrom(...'0110789XxSF/-() ,|'.split('')), maxLength: 30 });
  const lines = fc.oneof(nearMisses, fc.string({ unit: 'binary', maxLength: 200 }));
  const answerTo = (line: string) => {
    try {
      return scorecard(parseLine(line).balls, en).body;
    } catch (error) {
      return explain(error, en);
    }
  };
  fc.assert(
    fc.property(lines, (line) => {
      expect(answerTo(line)).toMatch(/^[^]{1,2000}$/);
    }),
    { ...SEEDED, numRuns: 3000 },
  );
});

test.skipIf(!hasReference)('reads every line of bowling-notation.json', () => {
  const lines = reference('bowling-notation.json');
  expect(lines).toHaveLength(21);
  for (const { text, rolls, score: total } of lines) {
    expect(parse(text), text).toEqual(rolls);
    expect(score(parse(text)), text).toBe(total);
  }
});
