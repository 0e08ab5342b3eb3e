import { ENGLISH } from '../src/text/index.js';
import { labelsOf, textOf } from '../test/support/boards.js';
import { contestCards, everyBoard } from './screenshots/boards.js';
import { openStage } from './screenshots/stage.js';

// Prints the text of every kind of board in one language, for proofreading: npm run transcript -- pl

const [locale = ENGLISH] = process.argv.slice(2);
const stage = await openStage(1, locale, { PICTURES: 'off' });
try {
  for (const tour of [everyBoard, contestCards])
    for await (const [name, message] of tour(stage))
      console.log(`── ${name}\n${textOf(message)}\n[${labelsOf(message).filter(Boolean).join('] [')}]\n`);
} finally {
  await stage.close();
}
