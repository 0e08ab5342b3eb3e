import { patternLine, patternOf, patternOfDay } from '../../games/bowling/copies.js';
import { listed } from '../../sessions/board/cast.js';
import type { Control, Message } from '../../sessions/message.js';
import { lines, paragraphs, relativeTime } from '../../text/markdown.js';
import { cardButtonId, type CardContext, namesFor } from '../contest.js';
import { type Leaderboard, medalFor } from '../rankings.js';
import { type DailyContest, guildOf } from './state.js';
import { runOn, streakOn } from './streak.js';

export const CARD_COLOUR = 0xf0b232;
/** The rows of the table that the card shows. Details has the rest. */
const ROWS = 10;
const MOST_WINNERS = 50;

function leaderboardOf(contest: DailyContest, day = contest.state.day): Leaderboard {
  return { guildId: guildOf(contest), kind: 'daily', period: day };
}

function winnersOf(
  leaderboard: Leaderboard,
  context: CardContext,
): { names: string; count: number; score: number } | null {
  const first = context.store.rankings
    .placings(leaderboard, 0, MOST_WINNERS)
    .filter(({ place }) => place === 1);
  if (!first[0]) return null;
  return {
    names: listed(context.text, namesFor(first, context)),
    count: first.length,
    score: first[0].value,
  };
}

function headline(contest: DailyContest, context: CardContext): string | null {
  const { store, text } = context;
  if (contest.isOver) {
    const winners = winnersOf(leaderboardOf(contest), context);
    return winners && `**${text('final-winners', { names: winners.names, winners: winners.count })}**`;
  }
  const yesterday = store.settings.calendar(guildOf(contest)).dayBefore(contest.state.day);
  const winners = winnersOf(leaderboardOf(contest, yesterday), context);
  const levelled = winnersOf({ ...leaderboardOf(contest, yesterday), kind: 'handicap' }, context);
  return (
    winners &&
    lines(
      text('daily-yesterday', { names: winners.names, score: winners.score }),
      levelled && `-# ${text('handicap-leader', { names: levelled.names, total: levelled.score })}`,
    )
  );
}

function handicapLeader(contest: DailyContest, context: CardContext): string | null {
  const leaders = winnersOf({ ...leaderboardOf(contest), kind: 'handicap' }, context);
  return leaders && context.text('handicap-leader', { names: leaders.names, total: leaders.score });
}

/** The server's run of days with a bowler. While today can still be played, yesterday's run is shown. */
function runLine(contest: DailyContest, { store, text }: CardContext): string | false {
  const guildId = guildOf(contest);
  const calendar = store.settings.calendar(guildId);
  const upTo = (day: string): number => runOn(day, store.attempts.daysOfServer(guildId, day), calendar);
  const { day } = contest.state;
  const days = upTo(day) || (contest.isOver ? 0 : upTo(calendar.dayBefore(day)));
  return days > 0 && text('daily-run', { days });
}

function table(contest: DailyContest, context: CardContext): string {
  const { store, text } = context;
  const { day, late } = contest.state;
  const placings = store.rankings.placings(leaderboardOf(contest), 0, ROWS);
  if (placings.length === 0) return contest.alarm ? text('daily-nobodyYet') : text('daily-nobody');
  const names = namesFor(placings, context);
  const calendar = store.settings.calendar(guildOf(contest));
  const rows = placings.map(({ player, place, value }, index) => {
    const streak = streakOn(day, store.attempts.daysOfPlayer(player, day), calendar);
    const mark = (contest.isOver && medalFor(place)) || `**${place}.**`;
    return `${mark} ${names[index]} · **${value}**${streak > 1 ? ` · 🔥${streak}` : ''}${late.includes(player) ? ' 🌙' : ''}`;
  });
  const more = store.rankings.size(leaderboardOf(contest)) - rows.length;
  return lines(...rows, more > 0 && `-# ${text('daily-more', { players: more })}`);
}

function footer({ alarm, isOver, state }: DailyContest, { text }: CardContext): string {
  if (alarm) return text('daily-closes', { time: relativeTime(alarm.atMs) });
  return lines(
    isOver ? text('daily-finalTable') : text('daily-lastGames'),
    state.late.length > 0 && text('daily-crossedMidnight', { day: text.grammar.day(state.day) }),
  );
}

function buttons(contest: DailyContest, { text }: CardContext): Control[] {
  const button = (verb: string, label: string): Control => ({ id: cardButtonId(contest, verb), label });
  const bowl: Control = {
    id: cardButtonId(contest, 'bowl'),
    label: text('daily-bowl'),
    emoji: '🎳',
    style: 'primary',
  };
  return [
    contest.isOver && contest.state.players.length > 0 ? button('review', text('buttons-review')) : bowl,
    button('details', text('buttons-details')),
    button('league', text('league-name')),
  ];
}

/** Until the day's first bowler has drawn the lane, its pattern is known from the date. */
function patternWords(contest: DailyContest, { store, text }: CardContext): string | null {
  const { day } = contest.state;
  const lane = store.lanes.of(guildOf(contest), day);
  const pattern = lane === undefined ? patternOfDay(day) : patternOf(lane);
  return contest.alarm && pattern && patternLine(pattern, text);
}

export function cardOf(contest: DailyContest, context: CardContext): Message {
  const { text } = context;
  const { day, movedTo } = contest.state;
  if (movedTo) return { content: text('daily-moved', { channel: `<#${movedTo}>` }) };
  const body = paragraphs(
    lines(headline(contest, context), runLine(contest, context)),
    patternWords(contest, context),
    lines(table(contest, context), handicapLeader(contest, context), footer(contest, context)),
  );
  return {
    embed: { title: `🎳 ${text('kinds-daily')} · ${text.grammar.day(day)}`, body, colour: CARD_COLOUR },
    rows: [buttons(contest, context)],
  };
}
