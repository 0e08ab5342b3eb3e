import { DateTime } from 'luxon';
import type { Control, Message } from '../../sessions/message.js';
import type { Text } from '../../text/index.js';
import { lines } from '../../text/markdown.js';
import { cardButtonId } from '../contest.js';
import { MAX_DAYS_AHEAD, type Tournament } from './state.js';

const MINUTES = [0, 15, 30, 45];

/** A menu each for the day, the hour and the minutes of a start, in the server's time zone. */
export function startPicker(contest: Tournament, timeMs: number, nowMs: number, text: Text): Message {
  const { zone } = contest.rules;
  const time = DateTime.fromMillis(timeMs, { zone, locale: text.locale });
  const today = DateTime.fromMillis(nowMs, { zone, locale: text.locale })
    .set({ hour: time.hour, minute: time.minute })
    .startOf('minute');
  const menu = (
    unit: 'day' | 'hour' | 'minute',
    times: DateTime[],
    label: (time: DateTime) => string,
  ): Control[] => [
    {
      id: cardButtonId(contest, 'time', unit),
      placeholder: label(time),
      // An hour that the clocks skip would be listed twice.
      options: [...new Map(times.map((it) => [it.toMillis(), it]))].map(([value, it]) => ({
        value: String(value),
        label: label(it),
        isChosen: it.hasSame(time, 'minute'),
      })),
    },
  ];
  const clock = (it: DateTime): string => it.toFormat('HH:mm');
  return {
    content: lines(
      text('tournament-prompts-start'),
      contest.state.weekly && text('tournament-prompts-thisWeekOnly'),
      text('tournament-readIn', { zone }),
    ),
    rows: [
      menu(
        'day',
        Array.from({ length: MAX_DAYS_AHEAD }, (_, days) => today.plus({ days })),
        (it) => it.toLocaleString({ weekday: 'long', day: 'numeric', month: 'long' }),
      ),
      menu(
        'hour',
        Array.from({ length: 24 }, (_, hour) => time.set({ hour })),
        clock,
      ),
      menu(
        'minute',
        MINUTES.map((minute) => time.set({ minute })),
        (it) => it.toFormat(':mm'),
      ),
      [
        {
          id: cardButtonId(contest, 'set', String(timeMs)),
          label: text('tournament-buttons-setStart'),
          style: 'success',
        },
        { id: cardButtonId(contest, 'stay'), label: text('buttons-cancel') },
      ],
    ],
  };
}
