import { DateTime } from 'luxon';
import { organise, type Setup } from '../contests/tournament/entries.js';
import { type Doubt, MAX_DAYS_AHEAD, type Reading, readStart } from '../contests/tournament/start-time.js';
import { TOURNAMENT_GAMES } from '../contests/tournament/state.js';
import type { Suggestion } from '../runtime/ports.js';
import { post } from '../runtime/reply.js';
import { Refusal } from '../sessions/message.js';
import { type Text, textFor } from '../text/index.js';
import { lines } from '../text/markdown.js';
import { clip, tidy } from '../text/names.js';
import { SECOND_MS } from '../time.js';
import { choiceOption, defineCommand, MAX_SUGGESTION_LENGTH, type Request, textOption } from './command.js';
import { enrolSender, houseRules, senderOf } from './starts.js';

const MAX_NAME_LENGTH = 50;
const FIRST_SUGGESTIONS = ['in 10 min', 'in 30 min', 'in 1 hour', '20:00'];
const NOTE = ' · ';

function nameFrom(typed: string, { transaction, call }: Request): Setup['name'] {
  const text = tidy(typed.replace(/\s/g, ' '));
  if (text.length > MAX_NAME_LENGTH)
    throw new Refusal((text) => text('tournament-refusal-longName', { most: MAX_NAME_LENGTH }));
  return text ? { text, author: enrolSender(transaction, call) } : null;
}

/** Discord sends a suggestion's label, notes and all, if the command was edited after it was picked. */
function read(typed: string, { transaction, call }: Request): Reading & { zone: string } {
  const { zone } = houseRules(transaction, call);
  const [time = ''] = typed.split(NOTE);
  return { ...readStart(time, { nowMs: transaction.moment.nowMs, zone, locale: call.locale }), zone };
}

function explain(doubt: Doubt, text: Text): string {
  return doubt === 'tooFar'
    ? text('tournament-doubts-tooFar', { days: MAX_DAYS_AHEAD })
    : text(`tournament-doubts-${doubt}`);
}

function startFrom(typed: string, request: Request): number | null {
  if (typed.trim() === '') return null;
  const { doubt, timesMs, zone } = read(typed, request);
  if (doubt === null) return timesMs[0] ?? null;
  throw new Refusal((text) => lines(explain(doubt, text), text('tournament-readIn', { zone })));
}

function suggestionsFor(typed: string, request: Request): Suggestion[] {
  const { doubt, timesMs, zone } = read(typed, request);
  const text = textFor(request.call.locale);
  const base = DateTime.fromMillis(request.transaction.moment.nowMs);
  // Picking the explanation sends what was typed, which gets it again in full.
  if (doubt && timesMs.length === 0)
    return [
      {
        name: clip(explain(doubt, text), MAX_SUGGESTION_LENGTH),
        value: typed.slice(0, MAX_SUGGESTION_LENGTH),
      },
    ];
  return timesMs.map((timeMs) => {
    const time = DateTime.fromMillis(timeMs, { zone, locale: text.locale });
    const notes = [time.toFormat('cccc'), zone, time.toRelative({ base, rounding: 'round' })];
    return {
      name: [time.toFormat('yyyy-MM-dd HH:mm'), ...notes].join(NOTE),
      value: `<t:${Math.ceil(timeMs / SECOND_MS)}>`,
    };
  });
}

export const tournament = defineCommand({
  name: 'tournament',
  describe: (text) => text('tournament-command-description'),
  options: {
    game: choiceOption(TOURNAMENT_GAMES, (text) => text('tournament-command-game')),
    name: textOption((text) => text('tournament-command-name')),
    starts: { ...textOption((text) => text('tournament-command-starts')), autocomplete: true },
  },
  run({ game = 'bowling', name = '', starts = '' }, request) {
    const { transaction, call } = request;
    const setup = { game, name: nameFrom(name, request), startsAtMs: startFrom(starts, request) };
    const contest = organise(setup, senderOf(transaction, call), transaction.contestMoment);
    transaction.pace.countStart(call.user.userId);
    return post(transaction.apply({ contest }));
  },
  suggest(request) {
    const { starts } = request.call.options;
    const typed = typeof starts === 'string' ? starts.trim() : '';
    return (typed ? [typed] : FIRST_SUGGESTIONS).flatMap((it) => suggestionsFor(it, request));
  },
});
