import { isDay, type Measure, type Ranking } from '../rankings.js';

export const SCORE_OF_THE_DAY: Measure = {
  from: 'attempts',
  withHandicap: false,
  figures: ({ value }, text) => text('leaderboard-figures-score', { score: value }),
  rule: (text) => text('leaderboard-rules-score'),
};

const TOTAL_PINS: Measure = {
  from: 'results',
  isAverage: false,
  pointsOf: ({ isAbandoned, score }) => (isAbandoned ? null : score),
  figures: ({ value, games }, text) => text('leaderboard-figures-total', { pins: value, days: games }),
  rule: (text) => text('leaderboard-rules-total'),
};

export const dailyRanking: Ranking = {
  name: (text) => text('kinds-daily'),
  measureFor: (period) => (isDay(period) ? SCORE_OF_THE_DAY : TOTAL_PINS),
  // After a change of time zone, the lane's day can outlast its date.
  dayAt: (calendar, timeMs) => calendar.dayAt(timeMs),
};
