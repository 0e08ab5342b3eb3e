import { Locale } from 'discord-api-types/v10';
import { DateTime, Info } from 'luxon';
import { expect, test } from 'vitest';
import { sized } from '../../test/support/sweep.js';
import { readStart } from './start-time.js';

const zone = 'Europe/Berlin';
const THURSDAY = '2030-03-21T15:00:07.250';

function read(typed: string, locale = 'en-US', now = THURSDAY, where = zone) {
  const { doubt, times: found } = readStart(typed, DateTime.fromISO(now, { zone: where }), locale);
  const times = found.map((it) => it.setZone(where).toFormat('MM-dd HH:mm')).sort();
  return [doubt, ...times].filter(Boolean).join(', ');
}

test.each([
  [
    '03-21 20:00',
    'en-US',
    ['20:00', ' 8 PM ', '8pm', '8 p.m.', '20', '20.00', '20h', 'at 20:00', '２０:００'],
  ],
  ['03-21 20:00', 'en-US', ['tonight at 8', 'Thu 8pm', '7pm UTC', '2030-03-21T19:00Z', '8 tonight']],
  [
    '03-22 20:00',
    'en-US',
    ['Fri 8pm', 'friday at 20:00', '8pm Friday', 'tomorrow 20:00', 'Fri, 8pm', 'fri @ 8pm', 'fri 20'],
  ],
  [
    '03-22 20:00',
    'en-GB',
    ['22/3 20:00', '3/22 8pm', '22 March 20:00', '2030-03-22 20:00', '22.03.2030 20:00'],
  ],
  [
    '03-21 15:30',
    'en-US',
    ['in 30 min', 'in 30 minutes', 'in 30m', '30 min', '+30min', 'in half an hour', '30m'],
  ],
  ['03-21 16:30', 'en-US', ['in 1h30', 'in 1h 30m', 'in 1.5 hours', 'in 90 mins', 'in 1 hour 30 minutes']],
  ['03-22 12:00', 'en-US', ['tomorrow noon', 'Fri 12pm']],
  ['03-23 01:00', 'en-US', ['Friday night at 1am', 'tomorrow night 1']],
  ['03-21 20:00', 'pt-BR', ['20hrs', 'hoje 20h']],
  ['03-21 20:30', 'ja', ['20時半', '今日の20時30分']],
  ['03-22 00:00', 'en-US', ['midnight', 'midnight tonight', '00:00', '12am', '24:00']],
  ['03-22 08:30', 'en-US', ['tomorrow 8:30am', 'tomorrow morning at 8:30']],
  ['03-25 20:00', 'en-US', ['Mon 8pm']],
  ['04-02 20:00', 'en-US', ['April 2 8pm']],
  ['03-22 20:30', 'de', ['Freitag 20:30', 'morgen um 20:30 Uhr', 'Fr 20.30', '22.3. 20:30', 'Fri 8:30pm']],
  ['03-21 20:00', 'de', ['20 Uhr', 'heute 20 Uhr', 'in 5 Stunden', 'heute Abend um 8']],
  ['03-22 20:30', 'fr', ['vendredi 20h30', 'demain à 20h30', 'demain 20 h 30']],
  ['03-22 20:30', 'es-ES', ['viernes 20:30', 'el viernes a las 20:30', 'mañana a las 20:30']],
  ['03-22 20:30', 'pt-BR', ['sexta 20h30', 'amanhã às 20:30', 'sexta-feira às 20h30']],
  ['03-21 15:30', 'fr', ['dans 30 min', 'en 30 minutos', 'em 30 min', 'in 30 Minuten', 'daqui a 30 minutos']],
])('%s can be typed in %s as %j', (time, locale, forms) => {
  expect(forms.map((typed) => [typed, read(typed, locale)])).toEqual(forms.map((typed) => [typed, time]));
});

test.each([
  ['Fri 8', 'unsure, 03-22 08:00, 03-22 20:00'],
  ['tomorrow 08:30', 'unsure, 03-22 08:30, 03-22 20:30'],
  ['8', 'unsure, 03-21 20:00, 03-22 08:00'],
  ['half past 8', 'unsure, 03-21 20:30, 03-22 08:30'],
  ['2h', 'unsure, 03-21 17:00, 03-22 02:00, 03-22 14:00'],
  ['next Friday 8pm', 'unsure, 03-22 20:00, 03-23 20:00, 03-29 20:00'],
  ['March 31 02:30 am', /^unsure, 03-31 03:30/],
  ['Fridya 8pm', /^unsure, 03-21 20:00, 03-22 20:00, 03-23 20:00/],
  ['8pm or 9pm', /^unsure/],
  ['14:00', /^past, 03-22 14:00/],
  ['Thu 2pm', 'past, 03-28 14:00'],
  ['yesterday 8pm', /^past/],
  ...['10 minutes ago', 'tomorrow', 'in 3 days', 'soon', '25:00', '8-9pm'].map((typed) => [
    typed,
    'unreadable',
  ]),
])('%s is not guessed at', (typed, reading) => {
  expect(read(typed)).toMatch(typeof reading === 'string' ? new RegExp(`^${reading}$`) : reading);
});

test.each([
  ['8pm EST', '07-14 20:00'],
  ['8pm Pacific time', '07-14 23:00'],
  ['Fri 8pm Tokyo time', '07-16 07:00'],
  ['22:00 +02:00', '07-14 16:00'],
  // It is 20:00 in England already, and there is a London in this zone too.
  ['8pm London time', 'unsure, 07-14 20:00'],
])('in New York in July, %s is %s', (typed, reading) => {
  expect(read(typed, 'en-US', '2027-07-14T15:00', 'America/New_York')).toBe(reading);
});

test.each(sized<string[]>(['en-US', 'de', 'pl', 'tr', 'ja', 'th'], Object.values(Locale)))(
  'in %s, today, tomorrow and each weekday are read from Intl’s words',
  { tags: 'sweep' },
  (locale) => {
    const relative = new Intl.RelativeTimeFormat(locale, { numeric: 'auto' });
    const days = [
      ...[0, 1].map((ahead) => [relative.format(ahead, 'day'), 21 + ahead]),
      ...Info.weekdays('long', { locale }).map((name, index) => [name, 21 + ((index + 4) % 7)]),
    ];
    for (const [word, day] of days)
      for (const typed of [`${word} 20:00`, `20:00 ${word}`, `${word.toLocaleUpperCase(locale)} 20:00`])
        expect(read(typed, locale), typed).toBe(`03-${day} 20:00`);
  },
);

test('times follow the zone’s clocks when they change', () => {
  expect(read('April 4 15:00')).toBe('04-04 15:00');
  expect(read('Sun 8pm', 'en-US', '2030-03-30T12:00')).toBe('03-31 20:00');
  expect(read('in 24 hours', 'en-US', '2030-03-30T12:00')).toBe('03-31 13:00');
  expect(read('Sun 02:30 am', 'en-US', '2030-10-26T12:00')).toMatch(/^unsure, 10-27 02:30, 10-27 02:30/);
});

test.each(['Pacific/Kiritimati', 'Pacific/Pago_Pago', 'Asia/Kathmandu'])(
  'a day is the day in %s',
  (where) => {
    for (const now of ['2030-03-21T06:10', '2030-03-21T23:30']) {
      expect(read('tomorrow 20:00', 'en-US', now, where)).toBe('03-22 20:00');
      expect(read('Fri 8pm', 'en-US', now, where)).toBe('03-22 20:00');
    }
    expect(read('tomorrow 20:00', 'en-US', '2030-03-21T00:10', where)).toBe(
      'unsure, 03-21 20:00, 03-22 20:00',
    );
    expect(read('00:30', 'en-US', '2030-03-21T23:30', where)).toBe('03-22 00:30');
  },
);
