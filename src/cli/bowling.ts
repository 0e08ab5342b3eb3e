import { DEFAULT_SKILL } from '../games/bowling/game.js';
import { simulate } from '../games/bowling/library.js';
import { explain, parseLine, type Scorecard, scorecard } from '../games/bowling/scorecard.js';
import { seeded } from '../games/seeded.js';
import { Problem } from '../problem.js';
import { secureRandom } from '../runtime/system.js';
import { ENGLISH, textFor } from '../text/index.js';

function withoutMarkdown(markdown: string): string {
  return markdown.replace(/```\n?|\*\*|\\(.)/g, '$1').trimEnd();
}

function print(makeCard: () => Scorecard): void {
  try {
    console.log(withoutMarkdown(makeCard().body));
  } catch (error) {
    throw new Problem(withoutMarkdown(explain(error, textFor(ENGLISH))));
  }
}

export function scoreLine(line: string): void {
  print(() => {
    const typed = parseLine(line);
    return scorecard(typed.balls, textFor(ENGLISH), typed);
  });
}

export function simulateGame(skill: string | undefined, seed: string | undefined): void {
  if (seed !== undefined && !/^\d{1,9}$/.test(seed))
    throw new Problem('--seed takes a whole number of up to 9 digits.');
  const random = seed === undefined ? secureRandom : seeded(Number(seed));
  const level = skill === undefined ? DEFAULT_SKILL : Number(skill.trim().replace(',', '.') || Number.NaN);
  print(() => scorecard(simulate(level, random), textFor(ENGLISH)));
}
