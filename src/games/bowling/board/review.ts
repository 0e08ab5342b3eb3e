import { drawingOf } from '../../../pictures/drawing.js';
import { lines, paragraphs } from '../../../text/markdown.js';
import type { Game, Seat } from '../../game.js';
import type { Page, Picture, ViewContext } from '../../view.js';
import { oilLayout } from '../drawings/oil.js';
import { FULL_RACK, pinsOf } from '../pins.js';
import { type Decision, type Hindsight, hindsightOf } from '../planner/planner.js';
import { styleOf, thrownBy } from '../rules.js';
import { sheetOf } from '../sheet.js';
import { type BowlingState, progressAt } from '../state.js';
import { STYLES, type Throw } from '../throws.js';
import { buttonFor, offsetOf, patternLine, phrases, throwName, type Words } from './commentary.js';
import { COLOUR } from './view.js';

const MOST_DECISIONS = 3;
/** Below this, in points, the planner's own figures are not exact enough to find fault. */
const LEAST_COST = 0.5;

function decisionLines({ ball, chosen, best, cost }: Decision, words: Words): string {
  const { review } = words;
  const named = (thrown: Throw): string => `${buttonFor(thrown)} ${throwName(thrown, words)}`;
  const { turn, rack, shot } = ball;
  const where =
    rack === FULL_RACK
      ? words.turn(turn.frame, turn.ball)
      : review.atLeave(turn.frame, pinsOf(rack).join('-'));
  const chance = turn.isNewRack ? review.strikeChance : review.spareChance;
  // A button with the better chance now loses only by what it does to the lane, or by the pins that it risks.
  const reason = rack === FULL_RACK ? review.forTheOil : review.forTheCount;
  return lines(
    `**${where}** · ${review.cost(cost)}`,
    (shot.isByClock ? review.clockThrew : review.youThrew)(named(chosen.thrown), chance(chosen.odds.clears)),
    phrases(
      review.plannerThrows(named(best.thrown), chance(best.odds.clears)),
      best.odds.clears < chosen.odds.clears && reason,
    ),
  );
}

function pictureOf(
  state: BowlingState,
  seat: Seat,
  { oil }: Hindsight,
  costly: Decision[],
  words: Words,
): Picture {
  const balls = thrownBy(state, seat).map(({ turn, rack, shot }) => ({
    frame: turn.frame,
    ball: turn.ball,
    style: styleOf(shot.move, rack),
    missCm: shot.missCm,
    isAtRack: rack === FULL_RACK,
    isCostly: costly.some(({ ball }) => ball.turn.frame === turn.frame && ball.turn.ball === turn.ball),
  }));
  const scene = {
    oil: oil.map(({ turn: { frame, ball }, pushCm }) => ({ frame, ball, pushCm })),
    balls,
    sheet: sheetOf(progressAt(state, seat).balls),
    key: STYLES.map((style) => ({ style, name: words.styles[style] })),
    labels: words.review.labels,
  };
  return { alt: words.review.alt, drawing: drawingOf(scene, oilLayout) };
}

function page(state: BowlingState, seat: Seat, { text }: ViewContext): Page {
  const words = text.bowling;
  const { pattern } = state.oil;
  const hindsight = hindsightOf(state, seat);
  const { decisions, oil } = hindsight;
  const costly = decisions
    .filter(({ cost }) => cost >= LEAST_COST)
    .sort((a, b) => b.cost - a.cost)
    .slice(0, MOST_DECISIONS);
  const total = (part: 'cost' | 'luck'): number =>
    Math.round(decisions.reduce((sum, each) => sum + each[part], 0));
  const push = (step: number): string => offsetOf(Math.round(oil.at(step)?.pushCm ?? 0), words);
  const luck = total('luck');
  const judgement = [
    words.review[luck < 0 ? 'unlucky' : 'lucky'](total('cost'), Math.abs(luck)),
    ...(costly.length > 0
      ? costly.map((decision) => decisionLines(decision, words))
      : [words.review.flawless]),
    `-# ${words.review.planner}`,
  ];
  return {
    title: `🎳 ${words.review.title}`,
    body: paragraphs(
      lines(patternLine(pattern, text), words.oil.revealed(push(0), push(-1))),
      ...(decisions.length > 0 ? judgement : [words.details.nothing]),
    ),
    colour: COLOUR,
    picture: pictureOf(state, seat, hindsight, costly, words),
  };
}

export const review: NonNullable<Game<BowlingState>['review']> = {
  // A review needs every throw, and a game of format 1 kept only its last few.
  isOffered: ({ rollOff, bowlers }) =>
    !rollOff &&
    bowlers.some(({ leaves }) => leaves.length > 0) &&
    bowlers.every(({ shots }) => !shots.includes(null)),
  page,
};
