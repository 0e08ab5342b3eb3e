import { DateTime, IANAZone } from 'luxon';
import { UTC } from '../calendar.js';
import type { Suggestion } from '../runtime/ports.js';
import { Refusal } from '../sessions/message.js';
import { MAX_SUGGESTIONS } from './command.js';
import { fold, quoted } from './settings-search.js';

/** What people call a zone besides its own city. A word that stands for several is listed under each. */
const OTHER_NAMES: Record<string, string> = {
  UTC: 'GMT, Etc/UTC, Etc/GMT',
  'Europe/London': 'UK, United Kingdom, England, Scotland, Manchester, Edinburgh, Londres, BST',
  'Europe/Berlin':
    'Germany, Deutschland, Munich, München, Hamburg, Cologne, Köln, Frankfurt, CET, CEST, MEZ, MESZ',
  'Europe/Paris': 'France, Lyon, Marseille, Toulouse',
  'Europe/Madrid': 'Spain, España, Barcelona, Sevilla',
  'America/New_York': 'Eastern, EST, EDT, NYC, Boston, Washington DC, Miami, Atlanta, Philadelphia',
  'America/Chicago': 'Central, CST, CDT, Houston, Dallas, Austin',
  'America/Denver': 'Mountain, MST, MDT, Salt Lake City',
  'America/Los_Angeles': 'Pacific, PST, PDT, San Francisco, Seattle, San Diego, Las Vegas, California',
  'America/Sao_Paulo': 'Brasília, Rio de Janeiro, Belo Horizonte, BRT',
  'America/Mexico_City': 'Ciudad de México, CDMX, Guadalajara',
  'Asia/Kolkata': 'India, Delhi, New Delhi, Mumbai, Bengaluru, Bangalore, Calcutta, IST',
  'Asia/Tokyo': 'Japan, Osaka, Tokio, JST',
  'Asia/Shanghai': 'China, Beijing, CST',
  'Australia/Sydney': 'Canberra, AEST, AEDT',
  'Pacific/Auckland': 'New Zealand, Wellington, NZST',
  'Europe/Dublin': 'Ireland, IST',
  'Europe/Lisbon': 'Portugal, Lisboa, Porto',
  'Europe/Vienna': 'Austria, Österreich, Wien',
  'Europe/Zurich': 'Switzerland, Schweiz, Suisse, Bern, Geneva, Genève',
  'Europe/Brussels': 'Belgium, Belgique, Bruxelles',
  'Europe/Rome': 'Italy, Roma, Milan',
  'Europe/Kyiv': 'Ukraine, Kiev',
  'America/Toronto': 'Montréal, Ottawa, Québec',
  'Asia/Ho_Chi_Minh': 'Vietnam, Hanoi, Saigon',
  'Asia/Kathmandu': 'Nepal',
  'Asia/Yangon': 'Myanmar',
  'America/Nuuk': 'Greenland',
};

/** Whether Node lists these too depends on its version. */
const OLD_SPELLINGS = [
  'Asia/Calcutta',
  'Europe/Kiev',
  'Asia/Saigon',
  'Asia/Katmandu',
  'Asia/Rangoon',
  'America/Godthab',
];

const ZONES = [...new Set([...Object.keys(OTHER_NAMES), ...Intl.supportedValuesOf('timeZone')])]
  .filter((zone) => !OLD_SPELLINGS.includes(zone))
  .map((zone) => ({
    zone,
    names: [zone, zone.split('/').at(-1) ?? '', ...(OTHER_NAMES[zone]?.split(', ') ?? [])].map(fold),
  }));

const OFFSET = /^(?:utc|gmt)?\s*([+\-−])\s*(\d{1,2})(?::?00)?$/i;
const MAX_OFFERED = 4;

/** The zones for fixed offsets are named with the opposite sign. */
function zoneOfOffset(sign: string, hours: number): string {
  return hours === 0 ? UTC : `Etc/GMT${sign === '+' ? '-' : '+'}${hours}`;
}

function zonesNamed(typed: string): string[] {
  const [, sign, hours] = OFFSET.exec(typed) ?? [];
  if (sign) return [zoneOfOffset(sign, Number(hours))].filter((zone) => IANAZone.isValidZone(zone));
  const wanted = fold(typed);
  const named = ZONES.filter(({ names }) => names.includes(wanted)).map(({ zone }) => zone);
  // The database has older names too, such as US/Eastern. Without a slash they are too easily something else.
  if (named.length > 0 || !typed.includes('/') || !IANAZone.isValidZone(typed)) return named;
  return [new Intl.DateTimeFormat('en', { timeZone: typed }).resolvedOptions().timeZone];
}

/** The best matches first. */
function zonesLike(typed: string): string[] {
  const wanted = fold(typed);
  const where = (test: (name: string) => boolean): string[] =>
    ZONES.filter(({ names }) => names.some(test)).map(({ zone }) => zone);
  const starting = where((name) => name.startsWith(wanted));
  return [...new Set([...zonesNamed(typed), ...starting, ...where((name) => name.includes(wanted))])];
}

/** With the time there, which is how people check that they chose rightly. */
export function describeZone(zone: string, nowMs: number): string {
  const there = DateTime.fromMillis(nowMs, { zone, locale: 'en' });
  return `${zone.startsWith('Etc/GMT') ? UTC + there.toFormat('Z') : zone} (${there.toFormat('HH:mm')})`;
}

export function suggestZones(typed: string, nowMs: number): Suggestion[] {
  return zonesLike(withoutTime(typed))
    .slice(0, MAX_SUGGESTIONS)
    .map((zone) => ({ name: describeZone(zone, nowMs), value: zone }));
}

/** Discord sends a suggestion's label in place of its value when the command is edited or pasted. */
function withoutTime(typed: string): string {
  return typed.trim().replace(/ \(\d\d:\d\d\)$/, '');
}

/** The one zone that this names, or a refusal that offers the nearest. */
export function readZone(typed: string): string {
  const name = withoutTime(typed);
  const [zone, ...others] = zonesNamed(name);
  if (zone && others.length === 0) return zone;
  const near = zone ? [zone, ...others] : zonesLike(name);
  const offers = near
    .slice(0, MAX_OFFERED)
    .map((offer) => `\`${offer}\``)
    .join(', ');
  throw new Refusal((text) =>
    offers && fold(name)
      ? text('settings-whichZone', { typed: quoted(name), zones: offers })
      : text('settings-unknownZone', { typed: quoted(name) }),
  );
}
