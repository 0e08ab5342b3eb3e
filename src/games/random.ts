/** Returns a uniform draw from [0, 1). Games are handed one, so that tests can seed it. */
export type Random = () => number;

/** A whole number from 0 up to, but not including, `count`. */
export function below(count: number, random: Random): number {
  return Math.floor(random() * count);
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  const item = items[below(items.length, random)];
  if (item === undefined) throw new RangeError('pick needs some items and a draw in [0, 1)');
  return item;
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(below(left.length, random), 1));
}

/** A standard normal draw, by the Box-Muller transform. */
export function normal(random: Random): number {
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}
