// The public entry point `skunk-alley/rps`.

import type { Random } from '../random.js';
import { expertReply } from './expert.js';
import { CIRCLES, type Place, placeOf, type Weapon, type WeaponCount, weaponAt } from './weapons.js';

export type { Random, Weapon, WeaponCount };

export interface PlayedRound<Count extends WeaponCount = 3> {
  human: Weapon<Count>;
  computer: Weapon<Count>;
}

function checkedDraw(random: Random): number {
  const draw = random();
  if (typeof draw === 'number' && draw >= 0 && draw < 1) return draw;
  throw new RangeError(`random must return a number in [0, 1), not ${String(draw)}`);
}

/** The expert's next pick against a player, given their rounds so far, oldest first. */
export function expertPick(history: readonly PlayedRound[], random: Random): Weapon<3>;
export function expertPick<Count extends WeaponCount>(
  history: readonly PlayedRound<Count>[],
  random: Random,
  weapons: Count,
): Weapon<Count>;
export function expertPick(
  history: readonly PlayedRound<WeaponCount>[],
  random: Random,
  weapons: WeaponCount = 3,
): Weapon {
  if (!Array.isArray(history)) throw new TypeError('history must be an array of { human, computer }');
  if (typeof random !== 'function') throw new TypeError('random must be a function, such as Math.random');
  if (typeof weapons !== 'number' || !(weapons in CIRCLES)) {
    throw new RangeError(`weapons must be one of the numbers ${Object.keys(CIRCLES).join(', ')}`);
  }
  const placeIn = (round: number, player: 'human' | 'computer'): Place => {
    const place = placeOf(history[round]?.[player], weapons);
    if (place >= 0) return place;
    throw new RangeError(`history[${round}].${player} must be one of ${CIRCLES[weapons].join(', ')}`);
  };
  const record = Array.from(history, (_, round) => ({
    own: placeIn(round, 'human'),
    other: placeIn(round, 'computer'),
  }));
  return weaponAt(
    expertReply(record, weapons, () => checkedDraw(random)),
    weapons,
  );
}
