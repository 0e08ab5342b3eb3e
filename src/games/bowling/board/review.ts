import type { Text } from '../../../text/index.js';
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
import { buttonFor, offsetOf, patternLine, phrases, throwName } from './commentary.js';
import { COLOUR } from './view.js';

const MOST_DECISIONS = 3;
/** Below this, in points, the planner's own figures are not exact enough to find fault. */
const LEAST_COST = 0.5;

function decisionLines({ ball, chosen, best, cost }: Decision, text: Text): string {
  const named = (thrown: Throw): string => `${buttonFor(thrown)} ${throwName(thrown, text)}`;
  const { turn, rack, shot } = ball;
  const where =
    rack === FULL_RACK
      ? text('bowling-turn', { frame: turn.frame, ball: turn.ball })
      : text('bowling-review-atLeave', { frame: turn.frame, pins: pinsOf(rack).join('-') });
  const chance = ({ odds }: typeof best): string =>
    text(turn.isNewRack ? 'bowling-review-strikeChance' : 'bowling-review-spareChance', {
      chance: odds.clears,
    });
  // A button with the better chance now loses only by what it does to the lane, or by the pins that it risks.
  const reason = rack === FULL_RACK ? text('bowling-review-forTheOil') : text('bowling-review-forTheCount');
  return lines(
    `**${where}** · ${text('bowling-review-cost', { points: cost })}`,
    text(shot.isByClock ? 'bowling-review-clockThrew' : 'bowling-review-youThrew', {
      thrown: named(chosen.thrown),
      chance: chance(chosen),
    }),
    phrases(
      text('bowling-review-plannerThrows', { thrown: named(best.thrown), chance: chance(best) }),
      best.odds.clears < chosen.odds.clears && reason,
    ),
  );
}

function pictureOf(
  state: BowlingState,
  seat: Seat,
  { oil }: Hindsight,
  costly: Decision[],
  text: Text,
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
    key: STYLES.map((style) => ({ style, name: text(`bowling-styles-${style}`) })),
    labels: {
      oil: text('bowling-review-labels-oil'),
      left: text('bowling-review-labels-left'),
      target: text('bowling-review-labels-target'),
      right: text('bowling-review-labels-right'),
      costly: text('bowling-review-labels-costly'),
    },
  };
  return { alt: text('bowling-review-alt'), drawing: drawingOf(scene, oilLayout) };
}

function page(state: BowlingState, seat: Seat, { text }: ViewContext): Page {
  const { pattern } = state.oil;
  const hindsight = hindsightOf(state, seat);
  const { decisions, oil } = hindsight;
  const costly = decisions
    .filter(({ cost }) => cost >= LEAST_COST)
    .sort((a, b) => b.cost - a.cost)
    .slice(0, MOST_DECISIONS);
  const total = (part: 'cost' | 'luck'): number =>
    Math.round(decisions.reduce((sum, each) => sum + each[part], 0));
  const push = (step: number): string => offsetOf(Math.round(oil.at(step)?.pushCm ?? 0), text);
  const luck = total('luck');
  const judgement = [
    text(luck < 0 ? 'bowling-review-unlucky' : 'bowling-review-lucky', {
      cost: total('cost'),
      luck: Math.abs(luck),
    }),
    ...(costly.length > 0
      ? costly.map((decision) => decisionLines(decision, text))
      : [text('bowling-review-flawless')]),
    `-# ${text('bowling-review-planner')}`,
  ];
  return {
    title: `🎳 ${text('bowling-review-title')}`,
    body: paragraphs(
      lines(patternLine(pattern, text), text('bowling-oil-revealed', { first: push(0), last: push(-1) })),
      ...(decisions.length > 0 ? judgement : [text('bowling-details-nothing')]),
    ),
    colour: COLOUR,
    picture: pictureOf(state, seat, hindsight, costly, text),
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
