// Simulates the deck for the planner, and writes src/games/bowling/planner/odds-table.ts: tsx scripts/odds.ts
import { writeFileSync } from 'node:fs';
import { knockDown } from '../src/games/bowling/deck.js';
import { countOf, FULL_RACK, type Rack } from '../src/games/bowling/pins.js';
import { keyOf, RADIX, REACH_CM } from '../src/games/bowling/planner/odds.js';
import { PINS } from '../src/games/bowling/scoring.js';
import { AIMS, BALLS, lineOf, type Style, targetOf } from '../src/games/bowling/throws.js';
import { normal } from '../src/games/random.js';
import { seeded } from '../src/games/seeded.js';
import { mean } from './balance/games.js';

const FILE = new URL('../src/games/bowling/planner/odds-table.ts', import.meta.url);
const AT_RACK = { spacingCm: 1, balls: 800 };
const AT_LEAVE = { spacingCm: 2, balls: 24 };
const SECOND_BALLS = 150;

const random = seeded(1);

function leaveAfter(rack: Rack, style: Style, missCm: number): Rack {
  const { x, y } = targetOf(rack);
  return knockDown(rack, { through: { x: x + missCm, y }, physics: BALLS[style].physics, noise: 1 }, random);
}

/** For each miss of a curve, the leaves of balls spread evenly round it. */
function sample(rack: Rack, style: Style, { spacingCm, balls }: typeof AT_RACK): Rack[][] {
  return Array.from({ length: (2 * REACH_CM) / spacingCm + 1 }, (_, at) =>
    Array.from({ length: balls }, (_ball, ball) =>
      leaveAfter(rack, style, (at - 0.5 + (ball + 0.5) / balls) * spacingCm - REACH_CM),
    ),
  );
}

function row(rack: Rack, style: Style, leaves: Rack[][], more: ((leave: Rack) => number)[] = []): string {
  const shares = [
    (leave: Rack): number => Number(leave === 0),
    (leave: Rack): number => 1 - countOf(leave) / countOf(rack),
    ...more,
  ];
  const digit = (share: number): string => Math.round(share * (RADIX - 1)).toString(RADIX);
  const curves = shares.map((shareOf) => leaves.map((some) => digit(mean(some.map(shareOf)))).join(''));
  return `${keyOf(rack, style)}: ${curves.join(' ')}`;
}

/** What the straight ball that most often clears a leave does to it. */
function secondBall(rack: Rack): { spares: number; pins: number } {
  const tries = AIMS.map((aim) => {
    const { meanCm, scatterCm } = lineOf({ style: 'straight', aim }, rack, 0);
    const standing = Array.from({ length: SECOND_BALLS }, () =>
      countOf(leaveAfter(rack, 'straight', meanCm + scatterCm * normal(random))),
    );
    return {
      spares: mean(standing.map((count) => Number(count === 0))),
      pins: countOf(rack) - mean(standing),
    };
  });
  return tries.reduce((best, each) =>
    each.spares * PINS + each.pins > best.spares * PINS + best.pins ? each : best,
  );
}

const firstBalls = (['power', 'hook'] as const).map((style) => ({
  style,
  leaves: sample(FULL_RACK, style, AT_RACK),
}));
const racks = [...new Set(firstBalls.flatMap(({ leaves }) => leaves.flat()))]
  .filter((rack) => rack !== 0 && rack !== FULL_RACK)
  .sort((a, b) => countOf(a) - countOf(b) || a - b);
const seconds = new Map([...racks, FULL_RACK].map((rack) => [rack, secondBall(rack)]));
const rows = [
  ...firstBalls.map(({ style, leaves }) =>
    row(FULL_RACK, style, leaves, [
      (leave) => seconds.get(leave)?.spares ?? 0,
      (leave) => (seconds.get(leave)?.pins ?? 0) / PINS,
    ]),
  ),
  ...racks.flatMap((rack) =>
    (['straight', 'hook'] as const).map((style) => row(rack, style, sample(rack, style, AT_LEAVE))),
  ),
];
writeFileSync(
  FILE,
  `// Written by scripts/odds.ts, and read by odds.ts.\n\nexport const ODDS_TABLE: string = \`${rows.join('\n')}\`;\n`,
);
console.log(`${racks.length} leaves written to ${FILE.pathname}`);
