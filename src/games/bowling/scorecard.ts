import { drawingOf } from '../../pictures/drawing.js';
import { drawable } from '../../pictures/glyphs.js';
import type { Text } from '../../text/index.js';
import { codeBlock, escapeMarkdown, lines } from '../../text/markdown.js';
import { nameOf } from '../../text/names.js';
import type { GameView } from '../view.js';
import { COLOUR } from './board/view.js';
import { sheetCardLayout } from './drawings/sheet.js';
import { BowlingError, type Fault, MAX_LINE_LENGTH } from './error.js';
import type { ScoreLine } from './notation.js';
import { isTotalOf } from './notation/readings.js';
import { type Ball, bestPossible, nextTurn, PINS, rollsOf, scoreSoFar } from './scoring.js';
import { type FrameBox, sheetOf, wholeSheetLines, written } from './sheet.js';

export { parseLine, type ScoreLine } from './notation.js';

export type Scorecard = Pick<GameView, 'title' | 'body' | 'colour' | 'picture'>;

function ballsOf(rolls: readonly (number | Ball)[]): Ball[] {
  return rolls.map((roll) => (typeof roll === 'number' ? { pins: roll } : roll));
}

function scoreLine(sheet: readonly FrameBox[]): string {
  return sheet.map(written).join(' ');
}

/** Takes the balls of a game, and the name and total that were typed with them, if any. */
export function scorecard(
  rolls: readonly (number | Ball)[],
  text: Text,
  typed: Omit<ScoreLine, 'balls'> = { name: null, total: null },
  hasPicture = false,
): Scorecard {
  const balls = ballsOf(rolls);
  const sheet = sheetOf(balls);
  const counts = rollsOf(balls);
  const score = scoreSoFar(counts);
  const best = nextTurn(counts) && bestPossible(counts);
  const name = typed.name === null ? null : nameOf({ name: typed.name, account: '' });
  const { total } = typed;
  const card = {
    heading: (name && drawable(name.plain)) ?? text('scorecard-title'),
    note: best === null ? '' : text('scorecard-bestLabel', { best }),
    score,
    label: best === null ? text('scorecard-finalLabel') : text('scorecard-soFarLabel'),
    sheet,
  };
  return {
    title: `🎳 ${text('scorecard-title')}`,
    body: lines(
      name && `**${name.markdown}**`,
      best === null ? text('scorecard-final', { score }) : text('scorecard-unfinished', { score, best }),
      total !== null &&
        !isTotalOf(total, counts) &&
        `⚠️ ${text('scorecard-totalDiffers', { stated: total, total: score })}`,
      !hasPicture && codeBlock(wholeSheetLines([{ sheet }], text('bowling-splitKey'))),
    ),
    colour: COLOUR,
    picture: {
      locale: text.locale,
      alt: (name ? `${name.plain}. ` : '') + text('scorecard-alt', { line: scoreLine(sheet), score }),
      drawing: drawingOf(card, sheetCardLayout),
    },
  };
}

/** Makes typed text safe to quote. Invisible characters are written as code points. */
function quoted(found: string): string {
  const named = found.replace(
    /(?! )[\p{C}\p{M}\p{Z}]/gu,
    (unseen) => `U+${unseen.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`,
  );
  return escapeMarkdown(named);
}

function worded(fault: Fault, text: Text): string {
  const line = (rolls: number[]): string => scoreLine(sheetOf(ballsOf(rolls)));
  switch (fault.code) {
    case 'tooLong':
      return text('scorecard-errors-tooLong', { most: MAX_LINE_LENGTH });
    case 'unfinished':
    case 'gameOver':
    case 'earlySpare':
    case 'lateStrike':
      return text(`scorecard-errors-${fault.code}`, { frame: fault.frame });
    case 'notPins':
    case 'unknownMark':
      return text(`scorecard-errors-${fault.code}`, { frame: fault.frame, found: quoted(fault.found) });
    case 'acrossFrames': {
      const { frame, found, onlyBall } = fault;
      if (onlyBall === undefined)
        return text('scorecard-errors-acrossFrames', { frame, found: quoted(found) });
      return text('scorecard-errors-missingBall', { frame, first: line([onlyBall]) });
    }
    case 'otherColumns':
    case 'totalOnly':
      return text(`scorecard-errors-${fault.code}`, fault);
    case 'runningTotal':
      return text('scorecard-errors-runningTotal', fault);
    case 'twoReadings': {
      const [one, other] = fault.readings;
      return lines(
        text(`scorecard-errors-doubts-${fault.doubt}`, { frame: fault.frame }),
        text('scorecard-errors-eitherLine', { one: line(one), other: line(other) }),
      );
    }
    case 'tooManyPins':
      return text('scorecard-errors-tooManyPins', { ...fault, first: line([PINS - fault.standing]) });
    case 'ambiguous': {
      const { frame, asStrike, asOneAndMiss } = fault;
      return text('scorecard-errors-ambiguous', {
        frame,
        asStrike: line(asStrike),
        asOneAndMiss: line(asOneAndMiss),
      });
    }
    default:
      return text(`scorecard-errors-${fault.code}`);
  }
}

/** Explains an error of the scoring library, as markdown. Any other error is a bug, and is rethrown. */
export function explain(error: unknown, text: Text): string {
  if (!(error instanceof BowlingError)) throw error;
  return worded(error.fault, text);
}
