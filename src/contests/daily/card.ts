import { patternLine, patternOf, patternOfDay } from '../../games/bowling/copies.js';
import { listed, rawNameOf } from '../../sessions/board/cast.js';
import type { Control, Message } from '../../sessions/message.js';
import { lines, paragraphs, relativeTime } from '../../text/markdown.js';
import { namesOf } from '../../text/names.js';
import { shortNames } from '../../text/short-names.js';
import type { Ladder, Placing } from '../archive.js';
import { type CardContext, cardButtonId } from '../contest.js';
import { medalFor } from '../medals.js';
import { type DailyContest, guildOf } from './state.js';
import { runOn, streakOn } from './streak.js';

export const CARD_COLOUR = 0xf0b232;
/** The rest are behind Details. */
const ROWS = 10;
const MOST_WINNERS = 50;

/** Each short enough to share a line of a phone with a score. */
export function namesFor(placed: readonly Pick<Placing, 'player'>[], context: CardContext): string[] {
  const known = context.people(placed.map(({ player }) => player));
  return shortNames(namesOf(placed.map(({ player }) => rawNameOf(known, player, context.text))));
}

function ladderOf(contest: DailyContest, day = contest.state.day): Ladder {
  return { guildId: guildOf(contest), kind: 'daily', period: day };
}

function winnersOf(
  ladder: Ladder,
  context: CardContext,
): { names: string; count: number; score: number } | null {
  const first = context.archive.rankings.placings(ladder, 0, MOST_WINNERS).filter(({ place }) => place === 1);
  if (!first[0]) return null;
  return {
    names: listed(context.text, namesFor(first, context)),
    count: first.length,
    score: first[0].value,
  };
}

function headline(contest: DailyContest, context: CardContext): string | null {
  const { archive, text } = context;
  if (contest.isOver) {
    const winners = winnersOf(ladderOf(contest), context);
    return winners && `**${text('final-winners', { names: winners.names, winners: winners.count })}**`;
  }
  const yesterday = archive.settings.calendar(guildOf(contest)).dayBefore(contest.state.day);
  const winners = winnersOf(ladderOf(contest, yesterday), context);
  return winners && text('daily-yesterday', { names: winners.names, score: winners.score });
}

/** While today can still be played, the run that ended yesterday stands. */
function runLine(contest: DailyContest, { archive, text }: CardContext): string | false {
  const guildId = guildOf(contest);
  const calendar = archive.settings.calendar(guildId);
  const upTo = (day: string): number => runOn(day, archive.daily.daysOfServer(guildId, day), calendar);
  const { day } = contest.state;
  const days = upTo(day) || (contest.isOver ? 0 : upTo(calendar.dayBefore(day)));
  return days > 0 && text('daily-run', { days });
}

function table(contest: DailyContest, context: CardContext): string {
  const { archive, text } = context;
  const { day, late } = contest.state;
  const placings = archive.rankings.placings(ladderOf(contest), 0, ROWS);
  if (placings.length === 0) return contest.alarm ? text('daily-nobodyYet') : text('daily-nobody');
  const names = namesFor(placings, context);
  const calendar = archive.settings.calendar(guildOf(contest));
  const rows = placings.map(({ player, place, value }, index) => {
    const streak = streakOn(day, archive.daily.daysOfPlayer(player, day), calendar);
    const mark = (contest.isOver && medalFor(place)) || `**${place}.**`;
    return `${mark} ${names[index]} · **${value}**${streak > 1 ? ` · 🔥${streak}` : ''}${late.includes(player) ? ' 🌙' : ''}`;
  });
  const more = archive.rankings.size(ladderOf(contest)) - rows.length;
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

/** A lane that has been drawn speaks for itself, as it may be older than patterns. */
function patternWords(contest: DailyContest, { archive, text }: CardContext): string | null {
  const { day } = contest.state;
  const lane = archive.daily.drawnLane(guildOf(contest), day);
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
    lines(table(contest, context), footer(contest, context)),
  );
  return {
    embed: { title: `🎳 ${text('kinds-daily')} · ${text.grammar.day(day)}`, body, colour: CARD_COLOUR },
    rows: [buttons(contest, context)],
  };
}
