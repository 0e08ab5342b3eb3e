/** True under `npm run test:long`, which runs only the tests that are tagged `sweep`. */
export const isLong = process.env.MODE === 'long';

/** How much a sweep covers: a sample in `npm test`, and everything in `npm run test:long`. */
export function sized<Size>(quick: Size, full: Size) {
  return isLong ? full : quick;
}

/** Options for a slow test of an edge case, whose feature has a quicker test in `npm test`. */
export const LONG_ONLY = { tags: 'sweep', skip: !isLong };
