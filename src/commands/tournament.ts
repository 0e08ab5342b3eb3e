import { DateTime } from 'luxon';
import { organise, type Setup } from '../contests/tournament/entries.js';
import { MAX_DAYS_AHEAD, TOURNAMENT_GAMES } from '../contests/tournament/state.js';
import type { Interaction, Suggestion } from '../runtime/ports.js';
import { post, type Reply } from '../runtime/reply.js';
import { Transaction } from '../runtime/transaction.js';
import { Refusal, unknownButton } from '../sessions/message.js';
import { type Text, textFor } from '../text/index.js';
import { lines } from '../text/markdown.js';
import { clip, tidy } from '../text/names.js';
import { DAY_MS } from '../time.js';
import { choiceOption, defineCommand, MAX_SUGGESTION_LENGTH, type Request, textOption } from './command.js';
import { type Reading, readStart } from './start-time.js';
import { enrolSender, houseRules, senderOf } from './starts.js';

const MAX_NAME_LENGTH = 50;
const FIRST_SUGGESTIONS = ['in 10 min', 'in 30 min', 'in 1 hour', '20:00'];
const NOTE = ' · ';
const MAX_TYPED_LENGTH = 100;
const MAX_OFFERED = 8;
const GAMES = [...TOURNAMENT_GAMES, 'mixed'] as const;
/** A suggestion's value, or a Discord timestamp that someone has pasted. */
const TIMESTAMP = /^<t:(\d{1,11})(?::\w)?>$/;

type Doubt = NonNullable<Reading['doubt']> | 'tooFar';

function nameFrom(typed: string, transaction: Transaction, from: Interaction): Setup['name'] {
  const text = tidy(typed.replace(/\s/g, ' '));
  if (text.length > MAX_NAME_LENGTH)
    throw new Refusal((text) => text('tournament-refusal-longName', { most: MAX_NAME_LENGTH }));
  return text ? { text, author: enrolSender(transaction, from) } : null;
}

/** The times that can be used, in the server's zone, and why they must be asked about, if so. */
function read(typed: string, { transaction, call }: Request): { times: DateTime[]; doubt?: Doubt } {
  const { zone } = houseRules(transaction, call);
  const now = DateTime.fromMillis(transaction.moment.nowMs, { zone });
  // Discord sends a suggestion's label, notes and all, if the command was edited after it was picked.
  const [time = ''] = typed.slice(0, MAX_TYPED_LENGTH).split(NOTE);
  const [, seconds] = TIMESTAMP.exec(time.trim()) ?? [];
  const reading: Reading = seconds
    ? { times: [DateTime.fromSeconds(Number(seconds))] }
    : readStart(time, now, call.locale);
  const ahead = reading.times.filter((it) => it > now);
  const times = ahead
    .filter((it) => it <= now.plus({ days: MAX_DAYS_AHEAD }))
    .map((it) => it.setZone(zone))
    .sort((one, other) => one.toMillis() - other.toMillis())
    .slice(0, MAX_OFFERED);
  if (times.length > 0 || reading.times.length === 0) return { times, doubt: reading.doubt };
  return { times, doubt: ahead.length > 0 && reading.doubt !== 'past' ? 'tooFar' : 'past' };
}

function explain(doubt: Doubt, hasTimes: boolean, text: Text): string {
  if (doubt === 'unsure') return hasTimes ? '' : text('tournament-doubts-unreadable');
  return text(`tournament-doubts-${doubt}`, { days: MAX_DAYS_AHEAD });
}

/** Asks which time was meant. Each button holds the whole command. */
function askWhen(setup: Setup, times: DateTime[], doubt: Doubt, zone: string): Refusal {
  return new Refusal((text) => {
    const labelOf = (time: DateTime): string => {
      const label = time.toLocaleString(
        { weekday: 'short', day: 'numeric', month: 'short' },
        { locale: text.locale },
      );
      const isRepeated = time.getPossibleOffsets().length > 1;
      return `${label} ${time.toFormat(isRepeated ? "HH:mm 'UTC'Z" : 'HH:mm')}`;
    };
    const buttons = times.map((time) => ({
      id: [
        'start',
        setup.game,
        setup.isWeekly ? 'weekly' : 'once',
        time.toMillis(),
        setup.name?.text ?? '',
      ].join(':'),
      label: labelOf(time),
      style: 'primary' as const,
    }));
    const width = buttons.length > 4 ? 2 : 1;
    return {
      content: lines(
        explain(doubt, times.length > 0, text),
        times.length > 0 && text('tournament-doubts-which'),
        text('tournament-readIn', { zone }),
      ),
      rows: Array.from({ length: Math.ceil(buttons.length / width) }, (_, row) =>
        buttons.slice(row * width, (row + 1) * width),
      ),
    };
  });
}

function suggestionsFor(typed: string, request: Request): Suggestion[] {
  const { doubt, times } = read(typed, request);
  const text = textFor(request.call.locale);
  const base = DateTime.fromMillis(request.transaction.moment.nowMs);
  // Picking the explanation sends what was typed, which gets it again in full.
  if (doubt && times.length === 0)
    return [
      {
        name: clip(explain(doubt, false, text), MAX_SUGGESTION_LENGTH),
        value: typed.slice(0, MAX_SUGGESTION_LENGTH),
      },
    ];
  return times.map((it) => {
    const time = it.setLocale(text.locale);
    const notes = [time.toFormat('cccc'), time.zoneName, time.toRelative({ base, rounding: 'round' })];
    return {
      name: clip([time.toFormat('yyyy-MM-dd HH:mm'), ...notes].join(NOTE), MAX_SUGGESTION_LENGTH),
      value: `<t:${Math.ceil(time.toSeconds())}>`,
    };
  });
}

function open(setup: Setup, transaction: Transaction, from: Interaction): Reply {
  const contest = organise(setup, senderOf(transaction, from), transaction.contestMoment);
  transaction.pace.countStart(from.user.userId);
  return post(transaction.apply({ contest }));
}

export const tournament = defineCommand({
  name: 'tournament',
  buttonName: 'start',
  describe: (text) => text('tournament-command-description'),
  options: {
    game: choiceOption(GAMES, (text) => text('tournament-command-game')),
    name: textOption((text) => text('tournament-command-name')),
    starts: { ...textOption((text) => text('tournament-command-starts')), autocomplete: true },
    repeat: choiceOption(['weekly'], (text) => text('tournament-command-repeat')),
  },
  run({ game = 'bowling', name = '', starts = '', repeat }, request) {
    const { transaction, call } = request;
    if (game === 'mixed' && !repeat) throw new Refusal((text) => text('tournament-refusal-mixedNeedsWeekly'));
    if (repeat && !starts.trim()) throw new Refusal((text) => text('tournament-refusal-weeklyNeedsStart'));
    const setup = {
      game,
      name: nameFrom(name, transaction, call),
      startsAtMs: null,
      isWeekly: repeat !== undefined,
    };
    if (!starts.trim()) return open(setup, transaction, call);
    const { times, doubt } = read(starts, request);
    const { zone } = houseRules(transaction, call);
    if (doubt || !times[0]) throw askWhen(setup, times, doubt ?? 'unreadable', zone);
    // Without the server's zone, a game night would be at the wrong hour every week.
    const hasZone = transaction.store.settings.of(call.place.guildId).timezone !== undefined;
    if (repeat && !hasZone && !TIMESTAMP.test(starts)) throw askWhen(setup, times, 'unsure', zone);
    return open({ ...setup, startsAtMs: times[0].toMillis() }, transaction, call);
  },
  click({ transaction, click }, [wanted, repeat, time, ...name]) {
    const game = GAMES.find((known) => known === wanted);
    const startsAtMs = Number(time);
    const aheadMs = startsAtMs - transaction.moment.nowMs;
    if (!game || !Number.isSafeInteger(startsAtMs) || aheadMs > (MAX_DAYS_AHEAD + 1) * DAY_MS)
      throw unknownButton();
    if (aheadMs <= 0) throw new Refusal((text) => text('tournament-doubts-past'));
    return open(
      { game, name: nameFrom(name.join(':'), transaction, click), startsAtMs, isWeekly: repeat === 'weekly' },
      transaction,
      click,
    );
  },
  suggest(request) {
    const { starts } = request.call.options;
    const typed = typeof starts === 'string' ? starts.trim() : '';
    return (typed ? [typed] : FIRST_SUGGESTIONS).flatMap((it) => suggestionsFor(it, request));
  },
});
