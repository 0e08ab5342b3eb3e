import { drawingOf } from '../../pictures/drawing.js';
import type { Text } from '../../text/index.js';
import type { Career, Parting, Scorekeeping } from '../records.js';
import type { Picture } from '../view.js';
import { scoresLayout } from './drawings/scores.js';
import { BASE_SCORE, GAMES_FOR_A_HANDICAP, MOST_PINS, RECENT_GAMES, SHARE_OF_THE_GAP } from './handicap.js';
import { pinsOf } from './pins.js';
import { tallyOf } from './standings.js';
import { FRAMES, rollsOf, scoreSoFar } from './scoring.js';
import { type BowlingState, bowlerAt, progressAt } from './state.js';

/** What an abandoned game scores for each frame left. Random buttons score more, so giving up never pays. */
const PINS_A_FRAME_NOT_BOWLED = 10;

function parting(state: BowlingState, seat: number): Parting | null {
  const { balls, turn } = progressAt(state, seat);
  const last = balls.at(-1);
  if (!last || state.rollOff) return null;
  const score = scoreSoFar(rollsOf(balls)) + (FRAMES - last.turn.frame) * PINS_A_FRAME_NOT_BOWLED;
  return { score, tally: tallyOf(balls), hasFinished: turn === null };
}

function chartOf({ recentScores, points, games }: Career, text: Text): Picture {
  const scores = [...recentScores];
  const average = points / games;
  const title = text('bowling-stats-recent', { games: scores.length });
  const labels = {
    title,
    average: text('bowling-stats-chartAverage', { average }),
    oldest: text('bowling-stats-oldest'),
    latest: text('bowling-stats-newest'),
  };
  return {
    locale: text.locale,
    alt: `${title}: ${scores.join(', ')}`,
    drawing: drawingOf({ scores, average, labels }, scoresLayout),
  };
}

function stats(career: Career, text: Text, handicap: number | null): { lines: string[]; picture?: Picture } {
  const { games, abandoned, points, high, recentScores } = career;
  const [racks = 0, strikes = 0, leaves = 0, spares = 0] = career.tally;
  const rates = [
    racks > 0 && text('bowling-stats-strikes', { share: strikes / racks }),
    leaves > 0 && text('bowling-stats-spares', { share: spares / leaves }),
  ];
  const lines = [
    text('bowling-stats-average', { average: points / games, games }),
    `-# ${text('bowling-stats-scope')}`,
    handicap === null
      ? `-# ${text('handicap-none', { games: GAMES_FOR_A_HANDICAP })}`
      : text('handicap-own', { pins: handicap }),
    handicap !== null &&
      `-# ${text('handicap-method', { share: SHARE_OF_THE_GAP, base: BASE_SCORE, games: RECENT_GAMES, most: MOST_PINS })}`,
    abandoned > 0 && text('bowling-stats-abandoned', { games: abandoned }),
    high !== null && text('bowling-stats-high', { score: high }),
    rates.filter(Boolean).join(' · '),
    recentScores.length > 1 && text('bowling-stats-latest', { scores: recentScores.slice(-5).join(', ') }),
  ];
  return {
    lines: lines.filter((line): line is string => Boolean(line)),
    picture: recentScores.length > 0 ? chartOf(career, text) : undefined,
  };
}

export const scorekeeping: Scorekeeping<BowlingState> = {
  measure: 'average',
  milestone: 200,
  parting,
  costOfLeaving: (score, text) => text('bowling-costOfLeaving', { score, pins: PINS_A_FRAME_NOT_BOWLED }),
  stats,
};

/**
 * A game of state version 1 kept the throw of only its last few balls, so the others have just their pins.
 */
export function movesMade(state: BowlingState, seat: number): unknown[] {
  const { shots } = bowlerAt(state, seat);
  return progressAt(state, seat).balls.map(({ turn: { frame, ball }, pins, leave }, index) => {
    const shot = shots[index];
    const how = shot && { throw: shot.move, missCm: shot.missCm, isByClock: shot.isByClock === true };
    return { frame, ball, ...how, pins, standing: pinsOf(leave) };
  });
}
