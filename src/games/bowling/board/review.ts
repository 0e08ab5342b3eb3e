import { drawingOf } from '../../../pictures/drawing.js';
import type { Text } from '../../../text/index.js';
import { lines, paragraphs } from '../../../text/markdown.js';
import type { Game, Seat } from '../../game.js';
import type { Page, Picture, ViewContext } from '../../view.js';
import { oilLayout } from '../drawings/oil.js';
import { FULL_RACK, pinsOf } from '../pins.js';
import { POWER_DRIFT_CM, type Tip, tipsFrom } from '../planner/lessons.js';
import { type Decision, type Hindsight, hindsightOf } from '../planner/planner.js';
import { styleOf, thrownBy } from '../rules.js';
import { sheetOf } from '../sheet.js';
import { type BowlingState, progressAt } from '../state.js';
import { STYLES } from '../throws.js';
import { ballName, labelOf, offsetOf } from './commentary.js';
import { patternName } from './notes.js';
import { COLOUR } from './view.js';

function lessonLine({ lesson }: Tip, text: Text): string {
  return text(`bowling-lessons-${lesson}`, {
    power: ballName('power', text),
    hook: ballName('hook', text),
    straight: ballName('straight', text),
    cm: POWER_DRIFT_CM,
  });
}

/** The ball of this game at which the lesson would have helped most. */
function exampleLine({ decision: { ball, chosen }, better }: Tip, text: Text): string {
  const values = {
    frame: ball.turn.frame,
    better: labelOf(better.thrown),
    chance: better.odds.clears,
    chosen: labelOf(chosen.thrown),
    chosenChance: chosen.odds.clears,
  };
  if (ball.rack === FULL_RACK) return text('bowling-review-atRack', values);
  const pins = pinsOf(ball.rack);
  return text('bowling-review-atPins', { ...values, pins: pins.join('-'), howMany: pins.length });
}

function oilLine({ oil }: Hindsight, text: Text): string {
  const push = (step: number): string => offsetOf(Math.round(oil.at(step)?.pushCm ?? 0), text);
  return text('bowling-oil-revealed', { first: push(0), last: push(-1) });
}

function luckLine({ decisions }: Hindsight, text: Text): string {
  const luck = Math.round(decisions.reduce((sum, each) => sum + each.luck, 0));
  return text(luck < 0 ? 'bowling-review-badLuck' : 'bowling-review-goodLuck', { points: Math.abs(luck) });
}

function pictureOf(
  state: BowlingState,
  seat: Seat,
  hindsight: Hindsight,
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
    oil: hindsight.oil.map(({ turn: { frame, ball }, pushCm }) => ({ frame, ball, pushCm })),
    balls,
    sheet: sheetOf(progressAt(state, seat).balls),
    key: STYLES.map((style) => ({ style, name: text(`bowling-styles-${style}`) })),
    labels: {
      oil: text('bowling-review-labels-oil'),
      left: text('bowling-review-labels-left'),
      target: text('bowling-review-labels-target'),
      right: text('bowling-review-labels-right'),
      costly: text('bowling-review-labels-example'),
    },
  };
  return {
    locale: text.locale,
    alt: `${text('bowling-review-alt')} ${oilLine(hindsight, text)}`,
    drawing: drawingOf(scene, oilLayout),
  };
}

/** Leads with the lesson that was worth most in this game. Each lesson is the reason for the example below it. */
function page(state: BowlingState, seat: Seat, { text, hasPicture }: ViewContext): Page {
  const hindsight = hindsightOf(state, seat);
  const tips = tipsFrom(hindsight.decisions);
  const advice = tips.map((tip, index) =>
    lines(
      index === 0 ? `**${lessonLine(tip, text)}**` : lessonLine(tip, text),
      `-# ${exampleLine(tip, text)}`,
    ),
  );
  const hasBowled = hindsight.decisions.length > 0;
  const examples = tips.map(({ decision }) => decision);
  return {
    title: `🎳 ${text('bowling-review-title')} · ${patternName(state, text)}`,
    body: lines(
      paragraphs(...advice) || text(hasBowled ? 'bowling-review-noLesson' : 'bowling-details-nothing'),
      hasBowled && `-# ${luckLine(hindsight, text)}`,
      !hasPicture && `-# ${oilLine(hindsight, text)}`,
    ),
    colour: COLOUR,
    picture: pictureOf(state, seat, hindsight, examples, text),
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
