import { z } from 'zod';
import { UTC } from '../calendar.js';
import { keyOf } from '../contests/contest.js';
import { closingMs, dailyContest } from '../contests/daily/state.js';
import { GAME_NAMES } from '../games/index.js';
import { human, placeSchema } from '../sessions/session.js';
import { copyTerms, defaultRules, usualTerms } from '../sessions/terms.js';

/** The fields of the first version that have changed since. It carried no version number. */
const firstVersion = z.looseObject({
  game: z.enum(GAME_NAMES),
  place: placeSchema.extend({ locale: z.string() }),
  daily: z.object({ day: z.string(), locale: z.string() }).nullable(),
  seats: z.array(z.looseObject({})),
  alarm: z.looseObject({}),
});

function fromFirstVersion(saved: unknown): unknown {
  const session = firstVersion.parse(saved);
  const { game, place, daily, seats, alarm } = session;
  const rules = defaultRules(place.locale);
  const dailyTerms = daily && {
    ...copyTerms('daily', rules, closingMs(daily.day, UTC)),
    day: daily.day,
    locales: { shared: place.locale, own: daily.locale },
  };
  return {
    ...session,
    version: 2,
    terms: dailyTerms ?? usualTerms(game, rules),
    owner: daily && keyOf(dailyContest(daily.day, place, rules)),
    seats: seats.map((seating) => ({ ...human(null), ...seating })),
    alarm: { ...alarm, span: null, serial: 0, remindAtMs: null },
    stoppedBy: null,
    barred: [],
  };
}

function fromSecondVersion(saved: unknown): unknown {
  const { owner, ...session } = z.looseObject({ owner: z.string().nullable() }).parse(saved);
  return { ...session, version: 3, contestKey: owner };
}

const UPGRADES = [fromFirstVersion, fromSecondVersion];
const versioned = z.object({ version: z.int().positive().default(1) });

/** Brings a stored session's JSON up to the current version, or throws. */
export function upgraded(saved: unknown): unknown {
  const { version } = versioned.parse(saved);
  return UPGRADES.slice(version - 1).reduce((session, upgrade) => upgrade(session), saved);
}
