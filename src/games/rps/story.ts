import type { MessageId, Text } from '../../text/index.js';
import { type Habit, habitOf, hunchOf } from './habits.js';
import { type PlayedRound, type RpsState, recordOf } from './state.js';
import { placeOf, resultOf, spokenOrder, type Weapon, type WeaponCount } from './weapons.js';

export const COLOUR = 0x3498db;

type Victory = Extract<MessageId, `rps-victories-${string}`>;

export function howItWent({ picks, winner }: PlayedRound, text: Text): string {
  if (winner === null) return text('rps-bothPicked', { weapon: text(`rps-weapons-${picks[0]}`) });
  // Only the winning pairs have a message, which the types cannot know. A test checks them all.
  return text(`rps-victories-${picks[winner]}-${picks[1 - winner]}` as Victory);
}

/** What each weapon beats. Empty for the classic three, which everyone knows. */
export function keyTo(count: WeaponCount): { weapon: Weapon; beats: Weapon[] }[] {
  const weapons = count > 3 ? spokenOrder(count) : [];
  return weapons.map((weapon) => ({
    weapon,
    beats: weapons.filter((other) => resultOf(placeOf(weapon, count), placeOf(other, count), count) > 0),
  }));
}

export function levelLine({ computers, level }: RpsState, text: Text): string | false {
  return (computers.length > 0 || level !== 'normal') && text(`rps-levels-${level}`);
}

/** What the expert has noticed about its opponent: a habit, a hunch, or nothing yet. */
export function reading(state: RpsState, names: readonly string[], text: Text): string | false {
  if (!state.studied || !state.log) return false;
  const record = recordOf(state, state.studied.seat);
  const name = names[state.studied.seat] ?? '';
  const told = (habit: Habit, as: 'habit' | 'hunch'): string => {
    const sentence =
      'favourite' in habit
        ? text('rps-favourite', { name, weapon: text(`rps-weapons-${habit.favourite}`) })
        : text(`rps-reflexes-${habit.reflex}`, { name });
    return text(`rps-${as}`, { sentence, times: habit.times, chances: habit.chances });
  };
  const habit = habitOf(record, state.weapons);
  if (habit) return told(habit, 'habit');
  const hunch = hunchOf(record, state.weapons);
  return hunch ? told(hunch, 'hunch') : text('rps-noHabit', { rounds: record.length });
}
