// Finds a time zone by whatever people call it: a city, a country, a region, an abbreviation or an offset.
import { createRequire } from 'node:module';
import type { RawTimeZone } from '@vvo/tzdb';
import type { CityData } from 'city-timezones';
import { type DateTime, IANAZone } from 'luxon';
import { UTC } from '../calendar.js';
import { DAY_MS } from '../time.js';

/** Nicknames that the libraries lack, and the usual meanings of names that several zones share. */
const ALIASES: Record<string, string> = {
  'Europe/London': 'England, Scotland, Wales, Britain, Great Britain, British, Greenwich Mean, Londres, BST',
  'Europe/Berlin': 'München, MEZ, MESZ',
  'Europe/Brussels': 'Belgique, Bruxelles',
  'Europe/Dublin': 'IST',
  'Europe/Kyiv': 'EET, EEST, Eastern European',
  'Europe/Madrid': 'Sevilla',
  'Europe/Rome': 'Roma',
  'Europe/Zurich': 'Suisse, Bern',
  'America/Halifax': 'Atlantic',
  'America/New_York': 'NYC, East Coast',
  'America/Chicago': 'Central, CT, CST, CDT',
  'America/Denver': 'Mountain, MT, MST',
  'America/Los_Angeles': 'PT, PST, LA, West Coast',
  'America/Mexico_City': 'CDMX, Ciudad de México',
  'America/Nuuk': 'Greenland',
  'Asia/Dubai': 'UAE',
  'Asia/Kolkata': 'Bangalore, IST',
  'Asia/Shanghai': 'CST',
  'Asia/Tokyo': 'Tokio',
};

const OFFSET = /^(?:utc|gmt)?\s*([+\-−])\s*(\d{1,2})(?::?(\d\d))?$/i;
const NOISE = ['time', 'zone', 'timezone', 'standard', 'daylight', 'summer', 'the', 'and'];
const HALF_YEAR_MS = 182 * DAY_MS;
const MAX_OFFERED = 4;
/** No place has a longer name, and each word is compared with thousands of names. */
const MAX_WORDS = 8;
/** A name clearly means one zone if that has this many people of the name, and this share of them all. */
const CLEAR = { people: 300_000, share: 0.8 };
/** The weight of a zone's own name and of an alias, which outweighs any town of the same name. */
const EVERYONE = 1e12;

/** `people` is how many live in the place that was named. It decides between zones that share a name. */
interface Match {
  zone: string;
  people: number;
}
/** A code such as CA or USA is also too many other things to name a zone by itself. */
type Name = { words: string[]; people: number; isCode?: boolean };
type Zone = Match & Partial<RawTimeZone> & { names: Name[] };

function wordsOf(text: string): string[] {
  const plain = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}.'’]/gu, '');
  return plain.split(/[^\p{L}\d]+/u).filter((word) => word && !NOISE.includes(word));
}

function describe(raw: RawTimeZone, allCities: CityData[]): Zone {
  const { name: zone, group, abbreviation, countryCode } = raw;
  const weights = new Map<string, number>();
  const add = (people: number, ...names: (string | undefined)[]): void => {
    for (const name of new Set(names)) if (name) weights.set(name, (weights.get(name) ?? 0) + people);
  };
  const cities = allCities.filter(({ timezone, pop }) => pop > 0 && group.includes(timezone));
  for (const { pop, city, province, country } of cities) add(pop, city, province, country);
  const codes = new Set(cities.flatMap(({ state_ansi, iso3 }) => [state_ansi ?? iso3, iso3]).map(String));
  const people = cities.reduce((sum, { pop }) => sum + pop, CLEAR.people);
  const country = (language: string, style?: 'short'): string | undefined =>
    new Intl.DisplayNames(language, { type: 'region', style }).of(countryCode);
  const cityOf = (id: string): string => id.replace(/.*\//, '');
  add(EVERYONE, zone, cityOf(zone), ...(ALIASES[zone]?.split(', ') ?? []));
  add(people, ...group, ...group.map(cityOf), raw.alternativeName, abbreviation, raw.dstAbbreviation);
  add(
    people,
    raw.countryName,
    country('en', 'short'),
    country(new Intl.Locale(`und-${countryCode}`).maximize().language),
  );
  add(CLEAR.people, ...raw.mainCities);
  if (abbreviation === 'EST') add(people, 'ET');
  const names = [...weights].map(([name, weight]) => ({ words: wordsOf(name), people: weight }));
  const codeNames = [...codes].map((code) => ({ words: wordsOf(code), people, isCode: true }));
  return { ...raw, zone, people, names: [...names, ...codeNames] };
}

let zones: Zone[] | undefined;

/** The list takes some megabytes, so it is built only when somebody first types a zone. */
function allZones(): Zone[] {
  if (zones) return zones;
  const load = createRequire(import.meta.url);
  const cities: CityData[] = load('city-timezones').cityMapping;
  const rawTimeZones: RawTimeZone[] = load('@vvo/tzdb').rawTimeZones;
  const names = [UTC, 'GMT', 'Etc/UTC', 'Etc/GMT'].map((name) => ({
    words: wordsOf(name),
    people: EVERYONE,
  }));
  zones = [{ zone: UTC, people: EVERYONE, names }, ...rawTimeZones.map((raw) => describe(raw, cities))].sort(
    byPeople,
  );
  return zones;
}

function byPeople(one: Match, other: Match): number {
  return other.people - one.people;
}

/** The zones in which each of `words` fits one of the names. Countries also have their name in `locale`. */
function matching(words: string[], locale: string, fits: (name: Name, word: string) => boolean): Match[] {
  if (words.length > MAX_WORDS) return [];
  const countries = new Intl.DisplayNames(locale, { type: 'region' });
  const matches = allZones().map(({ zone, people, names, countryCode }) => {
    const all = [...names, { people, words: wordsOf((countryCode && countries.of(countryCode)) ?? '') }];
    const weightOf = (word: string): number =>
      Math.max(0, ...all.filter((it) => fits(it, word)).map((it) => it.people));
    return { zone, people: Math.min(...words.map(weightOf)) };
  });
  return matches.filter(({ people }) => people > 0).sort(byPeople);
}

function withOffset(minutes: number): Match[] {
  if (minutes % 60 !== 0) return allZones().filter((it) => it.rawOffsetInMinutes === minutes);
  // The zones for fixed offsets are named with the opposite sign.
  const zone = minutes === 0 ? UTC : `Etc/GMT${minutes > 0 ? '-' : '+'}${Math.abs(minutes) / 60}`;
  return [{ zone, people: EVERYONE }];
}

/** The zones that have this very name or, failing that, several names that make it up, as in "London, UK". */
function named(typed: string, locale: string): Match[] {
  const [, sign, hours, minutes = 0] = OFFSET.exec(typed.trim()) ?? [];
  if (sign) return withOffset((sign === '+' ? 1 : -1) * (Number(hours) * 60 + Number(minutes)));
  if (/^Etc\/GMT[+-]\d+$/i.test(typed)) return withOffset(-60 * Number(typed.slice('Etc/GMT'.length)));
  const words = wordsOf(typed);
  if (words.length === 0) return [];
  const exact = matching(
    [words.join('')],
    locale,
    (name, whole) => !name.isCode && name.words.join('') === whole,
  );
  const isPart = (name: Name, word: string): boolean =>
    name.words.includes(word) && name.words.every((it) => words.includes(it));
  return exact.length > 0 || words.length === 1 ? exact : matching(words, locale, isPart);
}

/** What a name may mean: one zone for each different clock. `all` also has the zones that are far less likely. */
export function zonesNamed(
  typed: string,
  locale: string,
  nowMs: number,
): { likely: string[]; all: string[]; isClear: boolean } {
  const matches = named(typed, locale).filter(({ zone }) => IANAZone.isValidZone(zone));
  const byClock = new Map<string, Match>();
  for (const { zone, people } of matches) {
    const clock = [nowMs, nowMs + HALF_YEAR_MS].map((timeMs) => IANAZone.create(zone).offset(timeMs)).join();
    const first = byClock.get(clock) ?? { zone, people: 0 };
    byClock.set(clock, { zone: first.zone, people: first.people + people });
  }
  const different = [...byClock.values()];
  const total = different.reduce((sum, { people }) => sum + people, 0);
  const isClear = (different[0]?.people ?? 0) >= Math.max(CLEAR.people, total * CLEAR.share);
  const likely = different.slice(0, isClear ? 1 : MAX_OFFERED).map(({ zone }) => zone);
  return { likely, all: matches.map(({ zone }) => zone), isClear };
}

/**
 * The zones in which a typed time may be meant, given the words that stood beside it. `now` is in the server's
 * zone, which is meant if there are no words, and preferred if they fit it as well as others.
 */
export function zonesMeant(
  words: string,
  now: DateTime,
  locale: string,
): { zones: string[]; isUnderstood: boolean } {
  const home = now.zone.name;
  if (!/\p{L}/u.test(words)) return { zones: [home], isUnderstood: words === '' };
  // People in Britain say GMT all year round.
  if (words === 'gmt') return { zones: [UTC, 'Europe/London'], isUnderstood: true };
  const { likely, all, isClear } = zonesNamed(words, locale, now.toMillis());
  if (isClear) return { zones: all.includes(home) ? [...likely, home] : likely, isUnderstood: true };
  if (all.includes(home)) return { zones: [home], isUnderstood: true };
  // A word that fits one small town is more likely not a place at all.
  return likely.length > 1
    ? { zones: [...likely, home], isUnderstood: true }
    : { zones: [home, ...likely], isUnderstood: false };
}

/** For suggestions, where words may be half typed or unknown. The best match is first. */
export function zonesLike(typed: string, locale: string): string[] {
  const words = wordsOf(typed).slice(0, MAX_WORDS);
  const begun = matching(words, locale, (name, word) => name.words.some((it) => it.startsWith(word)));
  const matches = [...named(typed, locale), ...begun];
  if (matches.length === 0) matches.push(...words.flatMap((word) => named(word, locale).slice(0, 2)));
  return [...new Set(matches.map(({ zone }) => zone))].filter((zone) => IANAZone.isValidZone(zone));
}
