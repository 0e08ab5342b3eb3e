import type { Text } from '../../text/index.js';
import { type Habit, habitOf, hunchOf } from './habits.js';
import { type RpsState, recordOf } from './state.js';
import {
  placeOf,
  type Round,
  resultOf,
  spokenOrder,
  type Weapon,
  type WeaponCount,
  weaponAt,
} from './weapons.js';

export const COLOUR = 0x3498db;

export function howItWent({ own, other }: Round, count: WeaponCount, { rps: words }: Text): string {
  if (own === other) return words.bothPicked(words.weapons[weaponAt(own, count)]);
  const [winner, loser] = resultOf(own, other, count) > 0 ? [own, other] : [other, own];
  const victories: Partial<Record<Weapon, string>> = words.victories[weaponAt(winner, count)];
  const sentence = victories[weaponAt(loser, count)];
  if (!sentence)
    throw new RangeError(`No wording for ${weaponAt(winner, count)} beating ${weaponAt(loser, count)}`);
  return sentence;
}

export function beatenBy(weapon: Weapon, count: WeaponCount): Weapon[] {
  return spokenOrder(count).filter(
    (other) => resultOf(placeOf(weapon, count), placeOf(other, count), count) > 0,
  );
}

export function levelLine({ computers, level }: RpsState, { rps: words }: Text): string | false {
  return (computers.length > 0 || level !== 'normal') && words.levels[level];
}

/** What the expert has noticed about its opponent: a habit, a hunch, or nothing yet. */
export function reading(state: RpsState, names: readonly string[], { rps: words }: Text): string | false {
  if (!state.studied || !state.log) return false;
  const record = recordOf(state, state.studied.seat);
  const name = names[state.studied.seat] ?? '';
  const told = (habit: Habit, as: 'habit' | 'hunch'): string => {
    const sentence =
      'favourite' in habit
        ? words.favourite(name, words.weapons[habit.favourite])
        : words.reflexes[habit.reflex](name);
    return words[as](sentence, habit.times, habit.chances);
  };
  const habit = habitOf(record, state.weapons);
  if (habit) return told(habit, 'habit');
  const hunch = hunchOf(record, state.weapons);
  return hunch ? told(hunch, 'hunch') : words.noHabit(record.length);
}
