import { UTC } from '../calendar.js';
import { dailyKey } from '../contests/daily/state.js';
import { CONTESTS } from '../contests/index.js';
import type { ServerSettings } from '../db/server-settings.js';
import type { ChosenChannel, CommandCall } from '../runtime/ports.js';
import { whisper } from '../runtime/reply.js';
import { type Notice, Refusal } from '../sessions/message.js';
import { requirePosting } from '../sessions/permissions.js';
import { BOARD_STYLES } from '../sessions/terms.js';
import type { Text } from '../text/index.js';
import { languageName } from '../text/language-names.js';
import { lines, paragraphs, relativeTime } from '../text/markdown.js';
import { SECOND_MS } from '../time.js';
import { HOUSE_COLOUR } from './colours.js';
import {
  channelOption,
  choiceOption,
  clash,
  defineCommand,
  rangeOption,
  textOption,
  type Wording,
} from './command.js';
import { setHidden, suggestPlayers, type Visit } from './settings-hiding.js';
import { readLanguage, suggestLanguages } from './settings-language.js';
import { describeZone, readZone, suggestZones } from './settings-zones.js';
import { houseRules } from './starts.js';

/** From what a phone on a poor network can keep up with, to a move a day. */
const TURN_SECONDS = { least: 10, most: 86_400 };
const MAX_HIDDEN_COUNTED = 1000;

/** The options that can be put back, with the fields that they are stored in. */
const FIELDS = {
  language: 'language',
  timezone: 'timezone',
  turn_seconds: 'turnSeconds',
  boards: 'boards',
  daily_channel: 'dailyChannel',
} as const;
const NAMES = Object.keys(FIELDS) as (keyof typeof FIELDS)[];

function managedServer({ place: { guildId }, canManageServer }: CommandCall): string {
  if (guildId === null) throw new Refusal((text) => text('settings-needsServer'));
  if (!canManageServer) throw new Refusal((text) => text('settings-needsManageServer'));
  return guildId;
}

function writable({ channelId, botLacks }: ChosenChannel): string {
  requirePosting(channelId, botLacks ?? []);
  return channelId;
}

/** A server that has never had a daily lane has no day to keep, and takes its new zone's date at once. */
function zoneChanges(
  { transaction: { store, moment }, guildId }: Visit,
  zone: string,
): ServerSettings['zoneChanges'] {
  const calendar = store.settings.calendar(guildId);
  const hasToday = store.contests.postedOf(dailyKey(guildId, calendar.dayAt(moment.nowMs))) !== undefined;
  return hasToday || store.lanes.hasAny(guildId) ? calendar.changesAfter(zone, moment.nowMs) : undefined;
}

/** A field that is there but undefined goes back to its default. */
function change(visit: Visit, changes: ServerSettings): void {
  const { transaction, from } = visit;
  const { settings } = transaction.store;
  const before = settings.of(visit.guildId);
  const after = { ...before, ...changes };
  const zone = after.timezone ?? UTC;
  if (zone !== (before.timezone ?? UTC)) after.zoneChanges = zoneChanges(visit, zone);
  settings.set(visit.guildId, after);
  const made = { place: from.place, rules: houseRules(transaction, from), changed: Object.keys(changes) };
  for (const rules of Object.values(CONTESTS))
    for (const step of rules.onSettingsChanged?.(made, transaction.contestMoment) ?? [])
      transaction.apply(step);
}

function overview({ transaction: { store, moment }, guildId }: Visit, done: readonly Wording[]): Notice {
  const { language, turnSeconds, boards = 'animated', dailyChannel } = store.settings.of(guildId);
  const calendar = store.settings.calendar(guildId);
  const zone = `\`${describeZone(calendar.zone, moment.nowMs)}\``;
  const dayEnds = relativeTime(calendar.endOfMs(calendar.dayAt(moment.nowMs)));
  const hidden = store.players.inServer(guildId, true, MAX_HIDDEN_COUNTED).length;
  return (text: Text) => {
    const values = lines(
      text('settings-language', {
        language: language === undefined ? text('settings-automatic') : languageName(language),
      }),
      text('settings-timezone', { zone, time: dayEnds }),
      text('settings-turnSeconds', { seconds: turnSeconds ?? moment.turnMs / SECOND_MS }),
      text('settings-boards', { style: text(`settings-styles-${boards}`) }),
      text('settings-dailyChannel', {
        channel: dailyChannel === undefined ? text('settings-noChannel') : `<#${dailyChannel}>`,
      }),
      text('settings-hiddenPlayers', { players: hidden }),
    );
    const body = paragraphs(lines(...done.map((say) => say(text))), values, text('settings-howTo'));
    return { embed: { title: `⚙️ ${text('settings-title')}`, body, colour: HOUSE_COLOUR } };
  };
}

export const settings = defineCommand({
  name: 'settings',
  describe: (text) => text('settings-command-description'),
  needsServer: true,
  needsManageServer: true,
  options: {
    language: { ...textOption((text) => text('settings-command-language')), autocomplete: true },
    timezone: { ...textOption((text) => text('settings-command-timezone')), autocomplete: true },
    turn_seconds: rangeOption('integer', TURN_SECONDS.least, TURN_SECONDS.most, (text) =>
      text('settings-command-turnSeconds'),
    ),
    boards: choiceOption(BOARD_STYLES, (text) => text('settings-command-boards')),
    daily_channel: channelOption((text) => text('settings-command-dailyChannel')),
    hide_player: { ...textOption((text) => text('settings-command-hidePlayer')), autocomplete: true },
    show_player: { ...textOption((text) => text('settings-command-showPlayer')), autocomplete: true },
    default: choiceOption(NAMES, (text) => text('settings-command-default')),
  },
  run(values, { transaction, call }) {
    const visit = { transaction, from: call, guildId: managedServer(call) };
    const { language, timezone, turn_seconds: turnSeconds, boards, daily_channel: channel } = values;
    const { hide_player: toHide, show_player: toShow, default: putBack } = values;
    if (putBack && values[putBack] !== undefined) throw clash(putBack, `default:${putBack}`);
    if (toHide !== undefined && toShow !== undefined) throw clash('hide_player', 'show_player');

    const changes: ServerSettings = {
      ...(language !== undefined && { language: readLanguage(language, call.locale) }),
      ...(timezone !== undefined && { timezone: readZone(timezone, call.locale, transaction.moment.nowMs) }),
      ...(turnSeconds && { turnSeconds }),
      ...(boards && { boards }),
      ...(channel && { dailyChannel: writable(channel) }),
      ...(putBack && { [FIELDS[putBack]]: undefined }),
    };
    const done: Wording[] = [];
    if (Object.keys(changes).length > 0) {
      change(visit, changes);
      done.push((text) => text('settings-saved'));
    }
    const typed = toHide ?? toShow;
    if (typed !== undefined) done.push(setHidden(visit, typed, toHide !== undefined));
    return whisper(overview(visit, done));
  },
  suggest({ transaction: { store, moment }, call: { focused, options, place, locale, canManageServer } }) {
    if (!focused || place.guildId === null || !canManageServer) return [];
    const given = options[focused];
    const typed = typeof given === 'string' ? given : '';
    if (focused === 'language') return suggestLanguages(typed, locale);
    if (focused === 'timezone') return suggestZones(typed, locale, moment.nowMs);
    return suggestPlayers(store, place.guildId, focused === 'show_player', typed);
  },
});
