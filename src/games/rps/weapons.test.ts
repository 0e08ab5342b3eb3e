import { expect, test } from 'vitest';
import { idsOf } from '../../../test/support/languages.js';
import { CIRCLES, placeOf, resultOf, spokenOrder, type Weapon, type WeaponCount } from './weapons.js';

function victimsOf(weapon: Weapon, count: WeaponCount) {
  return spokenOrder(count).filter(
    (other) => resultOf(placeOf(weapon, count), placeOf(other, count), count) > 0,
  );
}

test.each<[WeaponCount, Record<string, string>]>([
  [3, { rock: 'scissors', paper: 'rock', scissors: 'paper' }],
  [
    5,
    {
      rock: 'scissors lizard',
      paper: 'rock spock',
      scissors: 'paper lizard',
      lizard: 'paper spock',
      spock: 'rock scissors',
    },
  ],
  [
    7,
    {
      rock: 'scissors fire sponge',
      paper: 'rock water air',
      scissors: 'paper air sponge',
      fire: 'paper scissors sponge',
      water: 'rock scissors fire',
      air: 'rock fire water',
      sponge: 'paper water air',
    },
  ],
])('%i weapons beat each other as in the well-known game', (count, table) => {
  const found = spokenOrder(count).map((weapon) => [weapon, victimsOf(weapon, count).join(' ')]);
  expect(found).toEqual(Object.entries(table));
});

test.each([3, 5, 7, 9, 15, 101])('the rule is fair for any odd set, such as %i', (count) => {
  const places = [...Array(count).keys()];
  for (const own of places) {
    expect(places.filter((other) => resultOf(own, other, count) > 0)).toHaveLength((count - 1) / 2);
    expect(places.filter((other) => resultOf(own, other, count) === 0)).toEqual([own]);
    expect(places.filter((other) => resultOf(own, other, count) + resultOf(other, own, count))).toEqual([]);
  }
});

test('every victory has its words, and no defeat has', () => {
  const victories = ([3, 5, 7] as const).flatMap((count) =>
    CIRCLES[count].flatMap((weapon) => victimsOf(weapon, count).map((victim) => `${weapon} ${victim}`)),
  );
  expect(new Set(idsOf('rps-victories-'))).toEqual(
    new Set(victories.map((pair) => `rps-victories-${pair.replace(' ', '-')}`)),
  );
});
