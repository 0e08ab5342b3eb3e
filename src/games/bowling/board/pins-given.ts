import { nameAt } from '../../../text/names.js';
import type { ViewContext } from '../../view.js';
import type { Bowler } from '../state.js';
import { shortNames } from './commentary.js';

/** Who is given how many pins in a handicap game. `isBrief` keeps it to one line of a phone. */
export function pinsGivenLine(
  { bowlers }: { bowlers: readonly Pick<Bowler, 'given' | 'isComputer'>[] },
  { text, names }: Pick<ViewContext, 'text' | 'names'>,
  isBrief = false,
): string | false {
  if (bowlers.every(({ given }) => given === undefined)) return false;
  const short = shortNames(names);
  const helped = bowlers.flatMap(({ given }, seat) =>
    given ? `${nameAt(short, seat).markdown} +${given}` : [],
  );
  if (isBrief && helped.length > 1) return `-# ${text('handicap-included')}`;
  if (helped.length > 0) return `-# ${text('handicap-given', { bowlers: helped.join(', ') })}`;
  const hasNewcomer = bowlers.some(({ given, isComputer }) => given === null && !isComputer);
  return `-# ${text(hasNewcomer ? 'handicap-levelNewcomer' : 'handicap-level')}`;
}
