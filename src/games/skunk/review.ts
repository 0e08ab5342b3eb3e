import { drawingOf } from '../../pictures/drawing.js';
import type { Text } from '../../text/index.js';
import { lines, paragraphs } from '../../text/markdown.js';
import type { Seat } from '../game.js';
import type { Page, ViewContext } from '../view.js';
import { chancesThrough, costOf, type Step } from './chances.js';
import { drawChart } from './drawings/chart.js';
import { COLOUR } from './board/scene.js';
import type { SkunkState } from './state.js';

/** A smaller cost would show as two equal percentages. */
const LEAST_COST = 0.001;
/** The most rounds to list. A longer race lists every second or third. */
const MAX_ROUNDS_TOLD = 6;

/** Review is for two players who took turns, once either has finished a turn. */
export function isOffered({ mode, turns }: SkunkState): boolean {
  return mode !== 'party' && turns.length === 2 && turns.some(({ length }) => length > 0);
}

function costAt({ decision }: Step): number {
  return decision ? costOf(decision) : 0;
}

function course(steps: readonly Step[], text: Text): string {
  const [opening, ...afterRounds] = steps.filter((step, at) => step.round !== steps[at - 1]?.round);
  const stride = Math.ceil(afterRounds.length / MAX_ROUNDS_TOLD);
  // The last step is the result, which says nothing of how close it was.
  const byChance = steps.slice(0, -1).toSorted((one, other) => one.chance - other.chance);
  const [low, high] = [byChance[0], byChance.at(-1)];
  return lines(
    `**${text('skunk-review-chance')}**`,
    opening && text('skunk-review-start', { chance: opening.chance }),
    ...afterRounds
      .filter(({ round }) => round % stride === 0)
      .map(({ round, chance }) => text('skunk-review-afterRound', { round, chance })),
    text('skunk-review-end', { chance: steps.at(-1)?.chance ?? 0 }),
    high &&
      low &&
      text('skunk-review-range', {
        high: high.chance,
        highRound: high.round + 1,
        low: low.chance,
        lowRound: low.round + 1,
      }),
  );
}

function judgement(steps: readonly Step[], worst: Step | undefined, text: Text): string {
  const own = steps.filter(({ decision }) => decision && !decision.isByClock);
  const tally =
    own.length > 0 &&
    text('skunk-review-tally', {
      good: own.filter((step) => costAt(step) < LEAST_COST).length,
      choices: own.length,
    });
  if (!worst?.decision) return own.length > 0 ? text('skunk-review-flawless') : text('skunk-review-noChoice');
  const { move, isByClock, atRisk, score, rivalScore, roll, hold } = worst.decision;
  return lines(
    `**${text('skunk-review-costliest')}**`,
    text(`skunk-review-choice-${isByClock ? 'clock' : move}`, {
      round: worst.round + 1,
      atRisk,
      score,
      rival: rivalScore,
    }),
    text('skunk-review-instead', { roll, hold }),
    tally,
  );
}

export function page(state: SkunkState, seat: Seat, { text }: ViewContext): Page {
  const steps = chancesThrough(state, seat);
  const worst = steps
    .filter((step) => costAt(step) >= LEAST_COST)
    .sort((one, other) => costAt(other) - costAt(one))[0];
  const chart = {
    title: text('skunk-review-chance'),
    axis: text('skunk-review-rounds'),
    scale: [0, 0.5, 1].map((share) => text.grammar.percent(share)),
    steps: steps.map(({ round, chance }) => ({ round, chance })),
    costliest: worst ? { at: steps.indexOf(worst), label: text('skunk-review-costliest') } : null,
  };
  return {
    title: text('skunk-review-title'),
    body: paragraphs(judgement(steps, worst, text), course(steps, text), `-# ${text('skunk-review-method')}`),
    colour: COLOUR,
    picture: { locale: text.locale, alt: text('skunk-review-alt'), drawing: drawingOf(chart, drawChart) },
  };
}
