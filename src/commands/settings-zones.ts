import { DateTime } from 'luxon';
import { UTC } from '../calendar.js';
import type { Suggestion } from '../runtime/ports.js';
import { Refusal } from '../sessions/message.js';
import { MAX_SUGGESTIONS } from './command.js';
import { fold, quoted } from './settings-search.js';
import { zonesLike, zonesNamed } from './time-zones.js';

const MAX_OFFERED = 4;

/** With the time there, which is how people check that they chose rightly. */
export function describeZone(zone: string, nowMs: number): string {
  const there = DateTime.fromMillis(nowMs, { zone, locale: 'en' });
  return `${zone.startsWith('Etc/GMT') ? UTC + there.toFormat('Z') : zone} (${there.toFormat('HH:mm')})`;
}

export function suggestZones(typed: string, locale: string, nowMs: number): Suggestion[] {
  return zonesLike(withoutTime(typed), locale)
    .slice(0, MAX_SUGGESTIONS)
    .map((zone) => ({ name: describeZone(zone, nowMs), value: zone }));
}

/** Discord sends a suggestion's label in place of its value when the command is edited or pasted. */
function withoutTime(typed: string): string {
  return typed.trim().replace(/ \(\d\d:\d\d\)$/, '');
}

/** The one zone that this names, or a refusal that offers the nearest. */
export function readZone(typed: string, locale: string, nowMs: number): string {
  const name = withoutTime(typed);
  const { likely, isClear } = zonesNamed(name, locale, nowMs);
  if (isClear && likely[0]) return likely[0];
  const near = likely.length > 0 ? likely : zonesLike(name, locale);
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
