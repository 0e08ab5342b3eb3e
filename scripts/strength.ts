// Measures the computer players of rock-paper-scissors and Skunk, and fails if a figure misses its bound.
// docs/measurements.md gives the methods.
import { type Figure, isMet, lineOf } from './strength/figure.js';
import { hasReference } from './strength/reference.js';
import { replayFigures, rpsFigures } from './strength/rps.js';
import { tableFigures } from './strength/skunk.js';
import { exactnessFigures, solverFigures } from './strength/solver.js';

interface Section {
  title: string;
  figures: () => Iterable<Figure> | AsyncIterable<Figure>;
  /** The file that it reads from REFERENCE_DATA. */
  needs?: string;
}

const SECTIONS: readonly Section[] = [
  { title: 'Skunk: the solver', figures: solverFigures },
  { title: 'Skunk: against another solver', figures: exactnessFigures, needs: 'skunk-states.json' },
  { title: 'Skunk: share of wins among players who hold at 20', figures: tableFigures },
  {
    title: 'Rock-paper-scissors: the expert replayed against people',
    figures: replayFigures,
    needs: 'rps-human.json',
  },
  { title: 'Rock-paper-scissors: the expert live against programs', figures: rpsFigures },
];

console.log('± is one standard error.');
for (const { title, figures, needs } of SECTIONS) {
  console.log(`\n${title}`);
  if (needs && !hasReference) {
    console.log(`  Not measured: REFERENCE_DATA must name a folder with ${needs}.`);
    continue;
  }
  for await (const figure of figures()) {
    console.log(lineOf(figure));
    if (!isMet(figure)) process.exitCode = 1;
  }
}
