// Seasons on the daily lane of a server with 25 bowlers. Scores are drawn from each bowler's distribution and
// not bowled, which makes thousands of seasons cheap.

import { addDays } from '../../src/calendar.js';
import {
  afterGame,
  DAYS_AFTER_ERASURE,
  GAMES_FOR_A_HANDICAP,
  type Form,
  handicapOf,
  RECENT_GAMES,
} from '../../src/games/bowling/handicap.js';
import { normal, type Random } from '../../src/games/random.js';
import { seeded } from '../../src/games/seeded.js';

export const SEASON_DAYS = 91;
const DAYS = Array.from({ length: SEASON_DAYS }, (_, day) => addDays('2026-01-01', day));

/** The averages of a learned plan, of following the board's tip, and of tapping with little thought. */
const STRONG = 216;
const MIDDLING = 194;
const CASUAL = Array.from({ length: 14 }, (_, index) => 145 + (33 * index) / 13);
/** Everyone but the strong bowler who is being watched. */
const FIELD = [...Array<number>(3).fill(STRONG), ...Array<number>(7).fill(MIDDLING), ...CASUAL];
const DEVIATION = 27;
/** A thrown game is plainly bad, just bad enough for the highest handicap, or only a little below par. */
const THROWN_SCORES = [60, 170, 200];

/** What a bowler does on one day. */
interface Plan {
  erases?: boolean;
  /** Ordinary games thrown before the daily one. They cost no chance of winning a day. */
  throwsFirst?: number;
  throwsDaily?: boolean;
  /** Waits for the others, and throws the daily game unless it is going to win. */
  throwsUnlessWinning?: boolean;
}

type Conduct = (day: number) => Plan;

const honest: Conduct = () => ({});

function erasingEvery(days: number): Conduct {
  return (day) => ({
    erases: day % days === days - 1,
    throwsFirst: day % days === DAYS_AFTER_ERASURE || day === 0 ? GAMES_FOR_A_HANDICAP : 0,
  });
}

const CHEATS: Record<string, Conduct> = {
  'every second daily game': (day) => ({ throwsDaily: day % 2 === 1 }),
  'an ordinary game each day': () => ({ throwsFirst: 1 }),
  '3 ordinary games each day': () => ({ throwsFirst: 3 }),
  '20 ordinary games each day': () => ({ throwsFirst: RECENT_GAMES }),
  'a run of 30 days': (day) => ({ throwsDaily: day >= 20 && day < 50 }),
  'a run of 30 days, with 20 games on each': (day) =>
    day >= 20 && day < 50 ? { throwsFirst: RECENT_GAMES, throwsDaily: true } : {},
  'the first 3 games': (day) => ({ throwsFirst: day === 0 ? GAMES_FOR_A_HANDICAP : 0 }),
  'the first 20 games': (day) => ({ throwsFirst: day === 0 ? RECENT_GAMES : 0 }),
  'every daily game that would not win': () => ({ throwsUnlessWinning: true }),
  '3 games after deleting, daily': () => ({ erases: true, throwsFirst: GAMES_FOR_A_HANDICAP }),
  '3 games after deleting, every 40 days': erasingEvery(40),
};

function scoreOf(average: number, random: Random): number {
  return Math.min(300, Math.round(average + DEVIATION * normal(random)));
}

/** A bowler's total on each day of a season, or null while they have no handicap. */
function totalsOf(
  scores: readonly number[],
  conduct: Conduct,
  thrownScore = 0,
  toBeat: readonly number[] = [],
): (number | null)[] {
  let form: Form | undefined;
  let countsFrom = 0;
  return DAYS.map((date, day) => {
    const { erases, throwsFirst = 0, throwsDaily, throwsUnlessWinning } = conduct(day);
    const count = (score: number): void => {
      if (day >= countsFrom) form = afterGame(form, score, date);
    };
    if (erases) [form, countsFrom] = [undefined, day + DAYS_AFTER_ERASURE];
    for (let game = 0; game < throwsFirst; game += 1) count(thrownScore);
    const pins = handicapOf(form);
    const best = scores[day] ?? 0;
    const isThrown = throwsDaily || (throwsUnlessWinning && best + (pins ?? 0) < (toBeat[day] ?? 0));
    const score = isThrown ? Math.min(best, thrownScore) : best;
    count(score);
    return pins === null ? null : score + pins;
  });
}

export interface Shares {
  /** Of the days that had a handicap winner, when everyone is honest. */
  casual: number;
  middling: number;
  strong: number;
  /** By cheat: a strong bowler's days won, as a multiple of those that they win honestly. */
  gains: Record<string, number>;
}

/** Every cheat meets the same field with the same luck, which makes the comparison more exact. */
export function handicapShares(seasons: number): Shares {
  const random = seeded(1);
  const draw = (average: number): number[] => DAYS.map(() => scoreOf(average, random));
  const played = Array.from({ length: seasons }, () => {
    const field = FIELD.map((average) => totalsOf(draw(average), honest));
    // Before anyone else has a handicap, there is nothing to win.
    const toBeat = DAYS.map((_, day) => Math.max(...field.map((totals) => totals[day] ?? Infinity)));
    return { field, toBeat, scores: draw(STRONG) };
  });
  const daysWon = (conduct: Conduct, thrownScore?: number): number =>
    played.flatMap(({ scores, toBeat }) =>
      totalsOf(scores, conduct, thrownScore, toBeat).filter(
        (total, day) => (total ?? 0) >= (toBeat[day] ?? 0),
      ),
    ).length;

  const winners = played.flatMap(({ field, toBeat, scores }) =>
    totalsOf(scores, honest).flatMap((own, day) => {
      if (own === null) return [];
      const best = toBeat[day] ?? 0;
      return own >= best ? STRONG : (FIELD[field.findIndex((totals) => totals[day] === best)] ?? []);
    }),
  );
  const shareOf = (averages: readonly number[]): number =>
    winners.filter((average) => averages.includes(average)).length / winners.length;
  const honestly = daysWon(honest);
  const gains = Object.entries(CHEATS).map(([name, cheat]): [string, number] => [
    name,
    Math.max(...THROWN_SCORES.map((score) => daysWon(cheat, score))) / honestly,
  ]);
  return {
    casual: shareOf(CASUAL),
    middling: shareOf([MIDDLING]),
    strong: shareOf([STRONG]),
    gains: Object.fromEntries(gains),
  };
}
