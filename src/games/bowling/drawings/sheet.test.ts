import { expect, test } from 'vitest';
import { en } from '../../../../test/support/languages.js';
import { parseLine, scorecard } from '../scorecard.js';

test.each([
  ['Zoë X 7/', { heading: 'Zoë', score: 30, label: 'Score so far', note: 'Best possible 280' }],
  [`علي ${'X'.repeat(12)}`, { heading: 'Scorecard', score: 300, label: 'Final score', note: '' }],
])('the picture of %j labels its score, and has the name if the fonts can draw it', (line, scene) => {
  const typed = parseLine(line);
  expect(scorecard(typed.balls, en, typed).picture?.drawing.scene).toMatchObject(scene);
});
