// The evidence that the expert forecasts from. A cue is one source of evidence about a player's next pick: a
// pattern learnt from their own rounds, the consensus of all patterns, or an instinct that most people share.

import { type Place, type Round, resultOf, stepsBetween } from './weapons.js';

/**
 * What a player may be reacting to, each as a number below the count of weapons. The digit in a name says how
 * many rounds ago. What has not happened yet is NaN.
 */
export interface Clues {
  pick1: number;
  pick2: number;
  pick3: number;
  /** The opponent's last pick. */
  faced: number;
  /** One of `AFTER`. */
  result1: number;
  result2: number;
  /** How far round the circle the player moved from one pick to the next. */
  step1: number;
  step2: number;
  /** How far the player's last pick was from what they had just faced. */
  reply: number;
}

const AFTER = { loss: 0, draw: 1, win: 2 };

/**
 * A way that a player might choose: depending on the `given` clues, they take some number of steps round the
 * circle from the `anchor`. With no anchor, steps count from the first weapon.
 */
export interface Pattern {
  given: readonly (keyof Clues)[];
  anchor?: 'pick1' | 'faced';
}

/** Habits that are learnt from one player's own rounds. */
const PATTERNS = {
  favourite: { given: [] },
  pickByLastPick: { given: ['pick1'] },
  pickByFaced: { given: ['faced'] },
  pickByLastRound: { given: ['pick1', 'faced'] },
  pickByTwoPicks: { given: ['pick1', 'pick2'] },
  pickByThreePicks: { given: ['pick1', 'pick2', 'pick3'] },
  step: { anchor: 'pick1', given: [] },
  stepByResult: { anchor: 'pick1', given: ['result1'] },
  stepByTwoResults: { anchor: 'pick1', given: ['result1', 'result2'] },
  stepByLastStep: { anchor: 'pick1', given: ['step1'] },
  stepByLastStepAndResult: { anchor: 'pick1', given: ['step1', 'result1'] },
  stepByTwoSteps: { anchor: 'pick1', given: ['step1', 'step2'] },
  reply: { anchor: 'faced', given: [] },
  replyByLastReply: { anchor: 'faced', given: ['reply'] },
} satisfies Record<string, Pattern>;

/** Something that people in general do or avoid, so that it needs no learning. */
export interface Instinct {
  fits: (place: number, clues: Clues, count: number) => boolean;
  /** It counts for less as the patterns learn the same thing about this player. */
  fades: boolean;
}

const INSTINCTS = {
  stays: { fades: true, fits: (place, { pick1 }) => place === pick1 },
  climbs: { fades: true, fits: (place, { pick1 }, count) => resultOf(place, pick1, count) > 0 },
  repeatsStep: {
    fades: false,
    fits: (place, { pick1, step1 }, count) => stepsBetween(pick1, place, count) === step1,
  },
  repeatsReply: {
    fades: false,
    fits: (place, { faced, reply }, count) => stepsBetween(faced, place, count) === reply,
  },
} satisfies Record<string, Instinct>;

const UNPLAYED: Round = { own: Number.NaN, other: Number.NaN };

function cluesBefore(record: readonly Round[], round: number, count: number): Clues {
  const back = (rounds: number): Round => (rounds <= round && record[round - rounds]) || UNPLAYED;
  const [last, second, third] = [back(1), back(2), back(3)];
  const resultIn = (played: Round): number =>
    played === UNPLAYED ? Number.NaN : AFTER.draw + resultOf(played.own, played.other, count);
  return {
    pick1: last.own,
    pick2: second.own,
    pick3: third.own,
    faced: last.other,
    result1: resultIn(last),
    result2: resultIn(second),
    step1: stepsBetween(second.own, last.own, count),
    step2: stepsBetween(third.own, second.own, count),
    reply: stepsBetween(second.other, last.own, count),
  };
}

/** A prior of this many observations, spread evenly, keeps a few real ones from looking certain. */
const PRIOR_COUNT = 6;

/**
 * Forecasts by one pattern. It counts the steps that the player took in each situation (combination of
 * clues).
 */
class Predictor {
  /** Its forecast for each weapon, as of the last `predict`. */
  readonly chances: number[];
  /** How well it has been forecasting. The average of all predictors is 1. */
  trust = 1;
  /** A row for each situation, with a cell for each step. */
  private readonly counts: Float64Array;
  /** Where the present situation's row starts, or -1 if it is too early in the record to have one. */
  private row = -1;
  private anchor: Place = 0;

  /** Older counts of a situation are multiplied by `retention` each time that it comes up again. */
  constructor(
    private readonly pattern: Pattern,
    private readonly retention: number,
    private readonly count: number,
  ) {
    this.chances = Array.from({ length: count }, () => 1 / count);
    this.counts = new Float64Array(count ** (pattern.given.length + 1));
  }

  predict(clues: Clues): void {
    const { pattern, counts, chances, count } = this;
    const anchor = pattern.anchor ? clues[pattern.anchor] : 0;
    let situation = 0;
    for (const clue of pattern.given) situation = situation * count + clues[clue];
    if (Number.isNaN(anchor + situation)) return;
    this.anchor = anchor;
    this.row = situation * count;

    let total = PRIOR_COUNT;
    for (let step = 0; step < count; step += 1) total += counts[this.row + step] ?? 0;
    for (let step = 0; step < count; step += 1) {
      chances[(this.anchor + step) % count] = ((counts[this.row + step] ?? 0) + PRIOR_COUNT / count) / total;
    }
  }

  learn(picked: Place): void {
    const { counts, row, count } = this;
    if (row < 0) return;
    const taken = stepsBetween(this.anchor, picked, count);
    for (let step = 0; step < count; step += 1) {
      counts[row + step] = (counts[row + step] ?? 0) * this.retention + (step === taken ? 1 : 0);
    }
  }
}

/** Each pattern is learnt twice, with a long and a short memory. See `Predictor`. */
const RETENTIONS = { long: 0.99, short: 0.7 };
/** The share of trust that is spread evenly again each round, so that a change of habit is noticed. */
const TRUST_SHARED = 0.03;
/** After this many rounds, an instinct that fades counts half as much as at first. */
const INSTINCT_HALVED_AFTER = 8;

/** The weight of each cue in the forecast. A negative one counts against the weapon that it points to. */
export type Weights = Record<keyof typeof PATTERNS, Record<keyof typeof RETENTIONS, number>> &
  Record<keyof typeof INSTINCTS, Record<keyof typeof AFTER, number>> & { consensus: { trusted: number } };

export interface Cue {
  /** Where its weight stands in `Weights`. */
  name: readonly [group: keyof Weights, variant: string];
  weight: number;
  /** How strongly it points to each weapon. */
  values: number[];
}

function keysOf<Key extends string>(table: Record<Key, unknown>): Key[] {
  return Object.keys(table) as Key[];
}

/**
 * Yields the cues before each round of a player's record, using only earlier rounds, and last the cues for
 * the next round. The same objects are yielded every time, with their values overwritten.
 */
export function* cuesThrough(
  record: readonly Round[],
  count: number,
  weights: Weights,
): Generator<Cue[], void> {
  const blank = (): number[] => Array.from({ length: count }, () => Number.NaN);
  const cues: Cue[] = [];
  const predictors = keysOf(PATTERNS).flatMap((pattern) =>
    keysOf(RETENTIONS).map((memory) => {
      const predictor = new Predictor(PATTERNS[pattern], RETENTIONS[memory], count);
      cues.push({ name: [pattern, memory], weight: weights[pattern][memory], values: predictor.chances });
      return predictor;
    }),
  );
  const consensus = blank();
  cues.push({ name: ['consensus', 'trusted'], weight: weights.consensus.trusted, values: consensus });
  const instincts = keysOf(INSTINCTS).flatMap((instinct) =>
    keysOf(AFTER).map((result) => {
      const values = blank();
      cues.push({ name: [instinct, result], weight: weights[instinct][result], values });
      return { instinct: INSTINCTS[instinct], after: AFTER[result], values };
    }),
  );

  for (let round = 0; ; round += 1) {
    const clues = cluesBefore(record, round, count);
    for (const predictor of predictors) predictor.predict(clues);
    for (let place = 0; place < count; place += 1)
      consensus[place] = Math.log(consensusChance(predictors, place));
    for (const { instinct, after, values } of instincts) {
      const strength = instinct.fades ? INSTINCT_HALVED_AFTER / (INSTINCT_HALVED_AFTER + round) : 1;
      for (let place = 0; place < count; place += 1) {
        values[place] = after === clues.result1 && instinct.fits(place, clues, count) ? strength : 0;
      }
    }
    yield cues;

    const picked = record[round]?.own;
    if (picked === undefined) return;
    learn(predictors, picked);
  }
}

/** The predictors' chances for a weapon, averaged by trust. */
function consensusChance(predictors: readonly Predictor[], place: number): number {
  let sum = 0;
  for (const { trust, chances } of predictors) sum += trust * (chances[place] ?? 0);
  return sum / predictors.length;
}

/** Teaches every predictor the pick, and moves trust to those that expected it. */
function learn(predictors: readonly Predictor[], picked: number): void {
  const agreed = consensusChance(predictors, picked);
  for (const predictor of predictors) {
    const accuracy = (predictor.chances[picked] ?? 0) / agreed;
    predictor.trust = (1 - TRUST_SHARED) * predictor.trust * accuracy + TRUST_SHARED;
    predictor.learn(picked);
  }
}
