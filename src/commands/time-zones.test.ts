import { IANAZone } from 'luxon';
import { expect, test } from 'vitest';
import { readZone, suggestZones } from './settings-zones.js';

const NOW_MS = Date.parse('2030-03-14T12:00Z');
const clockOf = (zone) =>
  [0, 150, 280].map((days) => IANAZone.create(zone).offset(NOW_MS + days * 86_400_000)).join();
const offered = (typed, locale = 'en-US') =>
  suggestZones(typed, locale, NOW_MS)
    .slice(0, 3)
    .map(({ value }) => value);

/** The names that version 0.1.0 knew. CST and IST were asked about. */
const RELEASED = {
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

test.each(Object.entries(RELEASED))('the released names of %s still set its clock', (zone, names) => {
  const clear = [zone, ...names.split(', ')].filter((name) => name !== 'CST' && name !== 'IST');
  expect(clear.map((name) => [name, clockOf(readZone(name, 'en-US', NOW_MS))])).toEqual(
    clear.map((name) => [name, clockOf(zone)]),
  );
});

test('every zone that Node knows is taken by its own name', () => {
  const differing = Intl.supportedValuesOf('timeZone').filter(
    (zone) => clockOf(readZone(zone, 'en-US', NOW_MS)) !== clockOf(zone),
  );
  expect(differing).toEqual([]);
});

test.each([
  ['Eastern Time', 'America/New_York'],
  ['ET', 'America/New_York'],
  ['Pacific Time (US & Canada)', 'America/Los_Angeles'],
  ['London, UK', 'Europe/London'],
  ['Brazil', 'America/Sao_Paulo'],
  ['Australia', 'Australia/Sydney'],
  ['Toronto, Ontario', 'America/Toronto'],
  ['UTC+5:30', 'Asia/Kolkata'],
  ['Türkiye', 'Europe/Istanbul'],
  ['san fran', 'America/Los_Angeles'],
  ['Allemagne', 'Europe/Berlin', 'fr'],
])('%s suggests %s first', (typed, zone, locale = 'en-US') => {
  expect(offered(typed, locale)[0]).toBe(zone);
});

test.each(['USA', 'Georgia', 'IST', 'Birmingham'])('%s has several clocks, and is asked about', (typed) => {
  expect(() => readZone(typed, 'en-US', NOW_MS)).toThrow('refused');
  expect(offered(typed).length).toBeGreaterThan(1);
});

test('more words than any place has are refused without a search', () => {
  expect(() => readZone('Berlin '.repeat(600), 'en-US', NOW_MS)).toThrow('refused');
});
