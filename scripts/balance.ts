// Measures what skill is worth on the lane, through `openLane`, and fails if a figure is out of bounds.
//   npm run balance [GAMES]
//   npm run balance -- --search [GAMES]    first looks for better simple rules, and prints them
//   npm run balance -- --handicap [GAMES]  measures only the handicap, over a tenth as many seasons
//   npm run balance -- --review [GAMES]    measures only what Review's advice is worth
import { parseArgs } from 'node:util';
import { PATTERN_NAMES } from '../src/games/bowling/lane.js';
import { score, simulate } from '../src/games/bowling/library.js';
import { countOf, FULL_RACK, isSplit, pinsOf, type Rack, rackOf } from '../src/games/bowling/pins.js';
import { DEFAULT_SKILL } from '../src/games/bowling/throws.js';
import { seeded } from '../src/games/seeded.js';
import { BEST_RULES, type Ground, improved } from './balance/adversary.js';
import { bowlSeries, mean, type Series, totalOf } from './balance/games.js';
import { handicapShares, SEASON_DAYS } from './balance/handicap.js';
import { following, planner, type Rule, randomButtons, withCentreAtSpares } from './balance/policies.js';
import { learnFromReview } from './balance/review.js';

const { values, positionals } = parseArgs({
  options: { search: { type: 'boolean' }, handicap: { type: 'boolean' }, review: { type: 'boolean' } },
  allowPositionals: true,
});
const GAMES = Number(positionals[0] ?? 2000);
const COMMONEST = 4;

if (!Number.isInteger(GAMES) || GAMES < 1) {
  console.error('GAMES must be a whole number above 0: npm run balance [GAMES]');
  process.exit(2);
}

function show(name: string, figure: number | string, note = ''): void {
  const shown = typeof figure === 'number' ? figure.toFixed(1) : figure;
  console.log(`${name.padEnd(48)}${shown.padStart(14)}  ${note}`.trimEnd());
}

function demand(name: string, figure: number | string, bound: string, holds: boolean): void {
  show(name, figure, `${holds ? 'ok  ' : 'MISS'} ${bound}`);
  if (!holds) process.exitCode = 1;
}

function demandBetween(name: string, figure: number, least: number, most: number): void {
  demand(name, figure, `${least} to ${most}`, figure >= least && figure <= most);
}

function demandAtLeast(name: string, figure: number, least: number): void {
  demand(name, figure, `at least ${least}`, figure >= least);
}

function measureLeaves(series: readonly Series[]): void {
  const percent = (counts: (rack: Rack) => boolean): number =>
    (100 * totalOf(series, counts).cleared) / totalOf(series, counts).tried;
  const tried = (wanted: Rack): number => totalOf(series, (rack) => rack === wanted).tried;
  const bedposts = percent((rack) => rack === rackOf([7, 10]));
  const leaves = Array.from({ length: FULL_RACK }, (_, rack) => ({ rack, count: tried(rack) }))
    .sort((a, b) => b.count - a.count)
    .slice(0, COMMONEST)
    .map(({ rack }) => pinsOf(rack).join('-'));

  demandBetween(
    '  strikes, %',
    percent((rack) => rack === FULL_RACK),
    45,
    65,
  );
  demandBetween(
    '  single pins converted, %',
    percent((rack) => countOf(rack) === 1),
    85,
    98,
  );
  demand(`  7-10s converted, % of ${tried(rackOf([7, 10]))}`, bedposts, 'under 3', bedposts < 3);
  demand(
    '  commonest leaves',
    leaves.join(' '),
    'include 7 and 10',
    leaves.includes('7') && leaves.includes('10'),
  );
  show('  splits, % of racks', (100 * totalOf(series, isSplit).tried) / tried(FULL_RACK));
}

function bestRule(ground: Ground): { style: Rule['style']; average: number } {
  const patterns = ground === 'all' ? PATTERN_NAMES : [ground];
  const results = BEST_RULES[ground].map((known) => {
    const rule = values.search ? improved(known, patterns, GAMES) : known;
    const { average } = bowlSeries(following(rule), patterns, GAMES);
    show(`  best simple rule with ${rule.style}`, average, values.search ? JSON.stringify(rule) : '');
    return { style: rule.style, average };
  });
  return results.reduce((best, each) => (each.average > best.average ? each : best));
}

function measurePolicies(): void {
  const byPattern = PATTERN_NAMES.map((pattern) => {
    const series = bowlSeries(planner, [pattern], GAMES);
    show(`Planner on ${pattern}: average`, series.average);
    const { style, average } = bestRule(pattern);
    demandAtLeast('  pins behind the planner', series.average - average, 15);
    return { series, style };
  });
  const styles = byPattern.map(({ style }) => style);
  demand('Best ball, by pattern', styles.join(' '), 'both', new Set(styles).size === 2);

  const average = mean(byPattern.map(({ series }) => series.average));
  demandBetween('Planner on all four: average', average, 215, 235);
  measureLeaves(byPattern.map(({ series }) => series));
  const centre = mean(
    PATTERN_NAMES.map((pattern) => bowlSeries(withCentreAtSpares(planner), [pattern], GAMES).average),
  );
  demandAtLeast('  pins from choosing the spare button', average - centre, 6);
  const simple = bestRule('all').average;
  demandBetween('  the better of the two', simple, 0, 205);
  demandAtLeast('  pins behind the planner', average - simple, 20);
  demandBetween('Random buttons: average', bowlSeries(randomButtons, PATTERN_NAMES, GAMES).average, 120, 150);
}

function measureComputer(): void {
  const averageAt = (skill: number): number => {
    const random = seeded(1);
    return mean(Array.from({ length: GAMES }, () => score(simulate(skill, random))));
  };
  let previous = averageAt(0);
  demand('Computer: average at skill 0', previous, 'exactly 0', previous === 0);
  for (let tenths = 1; tenths <= 10; tenths += 1) {
    const skill = tenths / 10;
    const average = averageAt(skill);
    const rise = average - previous;
    demand(`  at skill ${skill}`, average, 'rises by 15 to 45', rise >= 15 && rise <= 45);
    if (skill === DEFAULT_SKILL) demandBetween('  which is the default', average, 155, 165);
    previous = average;
  }
  demand('  at full skill', previous, 'exactly 300', previous === 300);
}

function measureHandicap(): void {
  const seasons = Math.ceil(GAMES / 10);
  const { casual, middling, strong, gains } = handicapShares(seasons);
  console.log(`\n${seasons} seeded seasons of ${SEASON_DAYS} days with a handicap.\n`);
  show('Days won by the 4 strong bowlers, %', 100 * strong);
  show('  the 7 middling', 100 * middling);
  demandAtLeast('  the 14 casual', 100 * casual, 40);
  console.log("A strong bowler's wins against honest play, throwing");
  for (const [cheat, gain] of Object.entries(gains))
    demand(`  ${cheat}`, `× ${gain.toFixed(2)}`, 'at most 1.5', gain <= 1.5);
}

function measureReview(): void {
  for (const pattern of PATTERN_NAMES) {
    for (const favourite of ['hook', 'power'] as const) {
      const { byBoard, withTips, withLesson } = learnFromReview(pattern, favourite, GAMES);
      show(`Following the board on ${pattern} with ${favourite}`, byBoard);
      demand(
        '  gain from Review’s tips, on the same lane',
        withTips - byBoard,
        'above 0',
        withTips > byBoard,
      );
      demandAtLeast('  gain from its lesson, on the next lane', withLesson - byBoard, 3);
    }
  }
}

const isWhole = !values.handicap && !values.review;
if (!values.handicap) console.log(`${GAMES} seeded games for each way to play.\n`);
if (isWhole) {
  measurePolicies();
  measureComputer();
}
if (isWhole || values.review) measureReview();
if (isWhole || values.handicap) measureHandicap();
