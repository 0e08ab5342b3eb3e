// A player who follows the board's hints, reads Review, and bowls again.

import type { Pattern } from '../../src/games/bowling/lane.js';
import { FULL_RACK } from '../../src/games/bowling/pins.js';
import {
  aimAfter,
  type FirstBall,
  isMiss,
  type Lesson,
  nextMissCm,
  spareThrow,
  type Tip,
  tipsFrom,
} from '../../src/games/bowling/planner/lessons.js';
import { hindsightOf } from '../../src/games/bowling/planner/planner.js';
import { play, start, thrownBy } from '../../src/games/bowling/rules.js';
import { scoreAt } from '../../src/games/bowling/standings.js';
import { type BowlingState, progressAt } from '../../src/games/bowling/state.js';
import { DEFAULT_SKILL, moveOf, type Throw } from '../../src/games/bowling/throws.js';
import { seeded } from '../../src/games/seeded.js';
import { mean } from './games.js';

/** The board lets a player pick either ball. */
export type Favourite = 'power' | 'hook';

interface Habits {
  favourite: Favourite;
  lesson?: Lesson;
  /** Thrown at the very balls that they name. */
  tips?: readonly Tip[];
}

/** The hints already teach the other lessons, so only `power` and `hook` change this player's game. */
function atFullRack(last: FirstBall | undefined, { favourite, lesson }: Habits): Throw {
  if (!last) return { style: lesson === 'power' ? 'power' : favourite, aim: 0 };
  const isOutOfButtons = last.aim === 2 && nextMissCm(last) < 0 && isMiss(nextMissCm(last));
  const changesBall = isOutOfButtons && (lesson === 'power' || lesson === 'hook');
  return { style: changesBall ? 'hook' : last.style, aim: aimAfter(last) };
}

function bowl(pattern: Pattern, seed: number, habits: Habits): BowlingState {
  const random = seeded(seed);
  let state = start({ seats: ['human'], options: { skill: DEFAULT_SKILL, pattern } }, random);
  let last: FirstBall | undefined;
  for (let next = progressAt(state, 0); next.turn; next = progressAt(state, 0)) {
    const { turn, rack } = next;
    const tip = habits.tips?.find(
      ({ decision: { ball } }) =>
        ball.turn.frame === turn.frame && ball.turn.ball === turn.ball && ball.rack === rack,
    );
    const own = rack === FULL_RACK ? atFullRack(last, habits) : spareThrow(rack);
    state = play(state, [{ seat: 0, move: moveOf(tip?.better.thrown ?? own) }], random);
    if (rack === FULL_RACK && !tip) last = { ...own, missCm: thrownBy(state, 0).at(-1)?.shot.missCm ?? 0 };
  }
  return state;
}

export interface Averages {
  byBoard: number;
  /** On the same lane again, with the buttons that Review named. */
  withTips: number;
  /** On a new lane, with the lesson that Review led with. */
  withLesson: number;
}

export function learnFromReview(pattern: Pattern, favourite: Favourite, games: number): Averages {
  const scores = Array.from({ length: games }, (_, seed) => {
    const first = bowl(pattern, seed, { favourite });
    const tips = tipsFrom(hindsightOf(first, 0).decisions);
    return {
      byBoard: first,
      withTips: bowl(pattern, seed, { favourite, tips }),
      withLesson: bowl(pattern, (seed + 1) % games, { favourite, lesson: tips[0]?.lesson }),
    };
  });
  const average = (way: keyof Averages): number => mean(scores.map((each) => scoreAt(each[way], 0)));
  return { byBoard: average('byBoard'), withTips: average('withTips'), withLesson: average('withLesson') };
}
