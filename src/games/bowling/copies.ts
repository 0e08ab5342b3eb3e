// What contests need in which several people bowl alone, each on their own copy of the same lane.

import type { Text } from '../../text/index.js';
import type { Name } from '../../text/names.js';
import { DAY_MS } from '../../time.js';
import type { Picture } from '../view.js';
import { finalBody } from './board/final.js';
import { pictureOf } from './board/picture.js';
import { type Lane, type Pattern, PATTERN_NAMES } from './lane.js';
import { pinsOf } from './pins.js';
import { dueNow } from './rules.js';
import { type FrameBox, sheetOf } from './sheet.js';
import { type BowlingOptions, type BowlingState, bowlerAt, progressAt } from './state.js';
import { DEFAULT_SKILL } from './throws.js';

export { patternLine } from './board/commentary.js';
export { pinsGivenLine } from './board/pins-given.js';
export { type Lane, laneSchema, patternOf } from './lane.js';
export { drawLane, type Pattern } from './lane.js';

/** The daily lane's pattern for a day given as YYYY-MM-DD. The patterns take turns. */
export function patternOfDay(day: string): Pattern {
  const pattern = PATTERN_NAMES[(Date.parse(day) / DAY_MS) % PATTERN_NAMES.length];
  if (!pattern) throw new RangeError(`${day} is not a day`);
  return pattern;
}

/** The options of a solo game on a copy of this lane. With a day, its board calls it the daily lane. */
export function copyOptions(lane: Lane, day?: string): BowlingOptions {
  return day ? { skill: DEFAULT_SKILL, daily: { day, oil: lane } } : { skill: DEFAULT_SKILL, lane };
}

function emojiOf({ marks }: FrameBox): string {
  if (marks[0]?.symbol === 'X') return '⭐';
  return marks[1]?.symbol === '/' ? '🟢' : '⬜';
}

/** A line to share, with an emoji for each strike, spare and open frame. It gives nothing of the oil away. */
export function shareLine(state: BowlingState): string {
  return sheetOf(progressAt(state, 0).balls).map(emojiOf).join('');
}

/** The pins of a split that the bowler converted, such as "3-10". */
export function splitMade(state: BowlingState): string | undefined {
  const split = progressAt(state, 0).balls.find(
    ({ isSplit }, at, balls) => isSplit && balls[at + 1]?.leave === 0,
  );
  return split && pinsOf(split.leave).join('-');
}

/**
 * One to eight games as one final card, for when all of them are over. An unfinished game is listed last and
 * cannot win. With `hasPicture`, the body leaves the sheets to the picture.
 */
export function sheetsOf(
  entries: readonly { name: Name; state: BowlingState }[],
  text: Text,
  hasPicture = false,
): { body: string; picture: Picture } {
  const [first] = entries;
  if (!first) throw new RangeError('There are no games to show');
  const bowlers = entries.map(({ state }) => {
    const bowler = bowlerAt(state, 0);
    return { ...bowler, hasWithdrawn: bowler.hasWithdrawn || dueNow(state) !== null, flight: null };
  });
  const together = { ...first.state, bowlers };
  const context = {
    text,
    names: entries.map(({ name }) => name),
    over: true,
    keepsSecret: false,
    hasPicture,
  };
  return { body: finalBody(together, context), picture: pictureOf(together, context) };
}
