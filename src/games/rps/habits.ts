// Finds a habit that the expert can tell a player about after a match, by a binomial test.

import { CIRCLES, type Round, resultOf, type Weapon, type WeaponCount } from './weapons.js';

type Reflex = keyof typeof REFLEXES;

/** A habit that showed `times` out of `chances`. */
export type Habit = { times: number; chances: number } & ({ favourite: Weapon } | { reflex: Reflex });

/** Whether a pick follows the habit, or null if the habit does not apply after that round. */
type Test = (pick: number, before: Round, count: number) => boolean | null;

const REFLEXES = {
  repeats: (pick, { own }) => pick === own,
  switches: (pick, { own }) => pick !== own,
  staysAfterWin: (pick, { own, other }, count) => (resultOf(own, other, count) > 0 ? pick === own : null),
  switchesAfterLoss: (pick, { own, other }, count) => (resultOf(own, other, count) < 0 ? pick !== own : null),
  climbs: (pick, { own }, count) => resultOf(pick, own, count) > 0,
  descends: (pick, { own }, count) => resultOf(pick, own, count) < 0,
  copies: (pick, { other }) => pick === other,
  counters: (pick, { other }, count) => resultOf(pick, other, count) > 0,
} satisfies Record<string, Test>;

/** How often a player with no habit at all may be told that they have one. */
const FALSE_ALARM_RATE = 0.05;
/** Loose enough that the two or three rounds of a first match can give a hunch. */
const HUNCH_P_VALUE = 0.15;

/** The chance of at least `times` successes in `chances` tries. */
function binomialTail(times: number, chances: number, rate: number): number {
  let logTerm = chances * Math.log(rate);
  let tail = 0;
  for (let successes = chances; successes >= times; successes -= 1) {
    tail += Math.exp(logTerm);
    logTerm += Math.log((successes * (1 - rate)) / ((chances - successes + 1) * rate));
  }
  return tail;
}

function isReflex(name: string): name is Reflex {
  return name in REFLEXES;
}

/** Every habit with its p-value, the chance that random play shows it as often. The lowest comes first. */
function candidatesIn(record: readonly Round[], count: WeaponCount): { habit: Habit; pValue: number }[] {
  const circle: readonly Weapon[] = CIRCLES[count];
  const favourites = circle.map((favourite, place) => {
    const times = record.filter(({ own }) => own === place).length;
    return { habit: { favourite, times, chances: record.length }, rate: 1 / count };
  });
  const reflexes = Object.keys(REFLEXES)
    .filter(isReflex)
    .map((reflex) => {
      const test: Test = REFLEXES[reflex];
      const occasions = record.flatMap((before, round) => {
        const next = record[round + 1];
        const followed = next ? test(next.own, before, count) : null;
        return followed === null ? [] : [{ before, followed }];
      });
      const before = occasions[0]?.before;
      const ways = before ? circle.filter((_, place) => test(place, before, count)).length : 1;
      const times = occasions.filter(({ followed }) => followed).length;
      return { habit: { reflex, times, chances: occasions.length }, rate: ways / count };
    });
  return [...favourites, ...reflexes]
    .map(({ habit, rate }) => ({ habit, pValue: binomialTail(habit.times, habit.chances, rate) }))
    .sort((one, other) => one.pValue - other.pValue);
}

/** The clearest habit, if it is significant after a Bonferroni correction for the number tested. */
export function habitOf(record: readonly Round[], count: WeaponCount): Habit | null {
  const candidates = candidatesIn(record, count);
  const [best] = candidates;
  return best && best.pValue < FALSE_ALARM_RATE / candidates.length ? best.habit : null;
}

/** The clearest habit on weak evidence. It must be shown as a guess. */
export function hunchOf(record: readonly Round[], count: WeaponCount): Habit | null {
  const [best] = candidatesIn(record, count);
  return best && best.pValue < HUNCH_P_VALUE && best.habit.times > 1 ? best.habit : null;
}
