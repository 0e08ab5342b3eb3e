/** Each weapon beats the half of the others that come just before it, going round. */
export const CIRCLES = {
  3: ['rock', 'paper', 'scissors'],
  5: ['rock', 'spock', 'paper', 'lizard', 'scissors'],
  7: ['rock', 'water', 'air', 'paper', 'sponge', 'scissors', 'fire'],
} as const;

export type WeaponCount = keyof typeof CIRCLES;
export type Weapon<Count extends WeaponCount = WeaponCount> = (typeof CIRCLES)[Count][number];

/** A weapon's index in its circle. */
export type Place = number;

/** One round from one player's side. */
export interface Round {
  own: Place;
  other: Place;
}

/** 1 for a win, -1 for a loss, 0 for a draw. */
export type Result = 1 | 0 | -1;

export function stepsBetween(from: Place, to: Place, count: number): number {
  return (to - from + count) % count;
}

export function resultOf(own: Place, other: Place, count: number): Result {
  if (own === other) return 0;
  return stepsBetween(other, own, count) < count / 2 ? 1 : -1;
}

/** -1 for anything that is not a weapon of this circle. */
export function placeOf(weapon: unknown, count: WeaponCount): Place {
  const circle: readonly unknown[] = CIRCLES[count];
  return circle.indexOf(weapon);
}

export function weaponAt<Count extends WeaponCount>(place: Place, count: Count): Weapon<Count> {
  const weapon = CIRCLES[count][place];
  if (!weapon) throw new RangeError(`A set of ${count} weapons has none at ${place}`);
  return weapon;
}

/** The keys are in the order in which people say the weapons, which is also the order of the buttons. */
export const EMOJI: Record<Weapon, string> = {
  rock: '🪨',
  paper: '📄',
  scissors: '✂️',
  lizard: '🦎',
  spock: '🖖',
  fire: '🔥',
  water: '💧',
  air: '💨',
  sponge: '🧽',
};

const SPOKEN = Object.keys(EMOJI) as Weapon[];

export function spokenOrder(count: WeaponCount): Weapon[] {
  return SPOKEN.filter((weapon) => placeOf(weapon, count) >= 0);
}
