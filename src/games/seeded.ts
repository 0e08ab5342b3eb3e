import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Random } from './random.js';

/** The same seed gives the same draws. Bowling uses this to replay a ball, and tests to repeat a game. */
export function seeded(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Without a jump, neighbouring seeds give neighbouring first draws.
  generator.jump();
  return () => uniformFloat64(generator);
}
