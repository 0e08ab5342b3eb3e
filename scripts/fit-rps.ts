// Fits the weights in src/games/rps/expert.ts and prints them. It never looks at the people in vsAdaptiveBot,
// who are kept for scripts/strength.ts.
import { below, type Random } from '../src/games/random.js';
import { type Cue, cuesThrough } from '../src/games/rps/cues.js';
import { forecast, WEIGHTS } from '../src/games/rps/expert.js';
import type { Place, Round } from '../src/games/rps/weapons.js';
import { seeded } from '../src/games/seeded.js';
import { habitPlayer, type Player, TEMPERAMENTS } from './strength/habit-players.js';
import { recordings } from './strength/reference.js';

interface Example {
  /** By cue, then by weapon. */
  values: number[][];
  picked: Place;
  importance: number;
}

const COUNT = 3;
const ROUNDS_FITTED = 80;
const PLAYERS_PER_TEMPERAMENT = 20;
/** People who are busy exploiting a fixed bot show few plain habits, so synthetic players add some. */
const SYNTHETIC_IMPORTANCE = 0.3;
const SHRINKAGE = 1;
const STEPS = 500;
const STEP_SIZE = 4;
const MOMENTUM = 0.95;

function againstChance(player: Player, random: Random): Round[] {
  const record: Round[] = [];
  while (record.length < ROUNDS_FITTED) record.push({ own: player(record), other: below(COUNT, random) });
  return record;
}

/** Early rounds matter most, because matches are short. */
function examplesOf(record: readonly Round[], importance: number): Example[] {
  const fitted = record.slice(0, ROUNDS_FITTED);
  const values = Array.from(cuesThrough(fitted, COUNT, WEIGHTS), (cues) =>
    cues.map((cue) => [...cue.values]),
  );
  return fitted.map(({ own }, round) => ({
    values: values[round] ?? [],
    picked: own,
    importance: (importance * 20) / (10 + round),
  }));
}

/** Multinomial logistic regression from zero weights, by gradient ascent with momentum. */
function fit(examples: readonly Example[]): Cue[] {
  const [unfitted = []] = cuesThrough([], COUNT, WEIGHTS);
  const cues = unfitted.map((cue) => ({ ...cue, weight: 0, slope: 0, speed: 0 }));
  const scale = STEP_SIZE / examples.reduce((sum, { importance }) => sum + importance, 0);
  for (let step = 0; step < STEPS; step += 1) {
    for (const cue of cues) cue.slope = -SHRINKAGE * cue.weight;
    for (const { values, picked, importance } of examples) {
      cues.forEach((cue, index) => {
        cue.values = values[index] ?? [];
      });
      forecast(cues, COUNT).forEach((chance, place) => {
        const surprise = importance * (Number(place === picked) - chance);
        for (const cue of cues) cue.slope += surprise * (cue.values[place] ?? 0);
      });
    }
    for (const cue of cues) {
      cue.speed = MOMENTUM * cue.speed + scale * cue.slope;
      cue.weight += cue.speed;
    }
  }
  return cues;
}

const random = seeded(1);
const people = recordings('vsFixedBot').flatMap((record) => examplesOf(record, 1));
const synthetic = TEMPERAMENTS.flatMap((temperament) =>
  Array.from({ length: PLAYERS_PER_TEMPERAMENT }, () => habitPlayer(temperament, COUNT, random)),
).flatMap((player) => examplesOf(againstChance(player, random), SYNTHETIC_IMPORTANCE));

const weights: Record<string, Record<string, number>> = {};
for (const { name, weight } of fit([...people, ...synthetic])) {
  const [group, variant] = name;
  weights[group] = { ...weights[group], [variant]: Number(weight.toFixed(2)) };
}
console.log(weights);
