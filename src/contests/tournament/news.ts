import { MAX_CALLED_ON_A_BOARD } from '../../sessions/board/cast.js';
import { boardLink } from '../../sessions/board/index.js';
import type { Control, Message } from '../../sessions/message.js';
import { lines, mentions, relativeTime } from '../../text/markdown.js';
import { cardButtonId, type CardContext } from '../contest.js';
import { podiumPicture } from './drawings/podium.js';
import { isCrowded, stillBowling, yetToBowl } from './qualifier.js';
import { hasPeteredOut, MOST_EMPTY_WEEKS } from './schedule.js';
import { type News, present, type Tournament, type Verdict } from './state.js';
import { COLOUR, firstLines, podiumLines, type Roster, rosterOf } from './wording.js';

const MAX_PODIUM_LINES = 5;

function verdictNews(contest: Tournament, verdict: Verdict, news: News, roster: Roster): Message {
  const { text, title } = roster;
  // A mention shows a name, so a hidden player gets none.
  const notify = roster.userIds(news.players.filter(roster.isShown));
  if (verdict.is === 'calledOff')
    return {
      content: lines(
        `**${title.markdown}** · ${text(`tournament-calledOff-${verdict.reason}`)}`,
        hasPeteredOut(contest.state, verdict) &&
          text('tournament-news-peteredOut', { weeks: MOST_EMPTY_WEEKS }),
        mentions(notify),
      ),
      notify,
    };
  const { podium } = verdict;
  const { game, entrants } = contest.state;
  const field = `${text(`kinds-${game}`)} · ${text('tournament-field', { players: entrants.length })}`;
  const places = firstLines(podiumLines(podium, roster.short), MAX_PODIUM_LINES, text);
  return {
    content: text('tournament-news-champion', {
      mention: mentions(notify) || news.players.map((it) => roster.name(it).markdown).join(),
    }),
    notify,
    embed: { title: `🏆 ${title.markdown}`, body: lines(...places), colour: COLOUR },
    picture: podiumPicture(podium, field, roster),
    rows: [
      [{ id: cardButtonId(contest, 'again'), label: text('tournament-buttons-again'), style: 'primary' }],
    ],
  };
}

/** Uses the state at the time of sending, so news that has been overtaken is dropped. */
export function announce(contest: Tournament, news: News, context: CardContext): Message | null {
  const { text } = context;
  const { state, alarm } = contest;
  const { stage, verdict } = state;
  const roster = rosterOf(state, context);
  if (verdict) return news.kind === 'verdict' ? verdictNews(contest, verdict, news, roster) : null;

  const wanted =
    stage.is === 'qualifier' && news.kind === 'lastCall'
      ? [...yetToBowl(state, stage), ...stillBowling(state, stage)]
      : present(state);
  const notify = roster.userIds(news.players.filter((player) => wanted.includes(player)));
  const bowl: Control = {
    id: cardButtonId(contest, 'play'),
    label: text('tournament-buttons-bowl'),
    style: 'primary',
  };
  const rows = stage.is === 'qualifier' && !isCrowded(news) ? [[bowl]] : [];
  switch (news.kind) {
    case 'started': {
      const link = context.messageId ? ` ${boardLink(contest, context.messageId)}` : '';
      const call = `${text('tournament-news-started', { title: roster.title.markdown })} ${text(`tournament-news-firstStep-${state.game}`)}${link}`;
      return { content: lines(call, mentions(notify)), notify, rows };
    }
    case 'lastCall':
      if (stage.is !== 'qualifier' || !alarm || notify.length === 0) return null;
      return {
        content: lines(
          text('tournament-news-lastCall', { time: relativeTime(alarm.atMs) }),
          mentions(notify),
        ),
        notify,
        rows,
      };
    case 'button':
      return stage.is === 'qualifier' ? { content: text('tournament-news-firstStep-bowling'), rows } : null;
    case 'verdict':
      return null;
    case 'lead':
    case 'seed':
      return notify.length > 0
        ? { content: text(`tournament-news-${news.kind}`, { mention: mentions(notify) }), notify }
        : null;
    case 'claim':
      if (!alarm || notify.length === 0) return null;
      return {
        content: text('tournament-news-claim', { mention: mentions(notify), time: relativeTime(alarm.atMs) }),
        notify,
        rows: [
          [{ id: cardButtonId(contest, 'claim'), label: text('tournament-buttons-claim'), style: 'success' }],
        ],
      };
    default: {
      const called = news.players.length > MAX_CALLED_ON_A_BOARD ? notify : [];
      const through = stage.is === 'final' && news.kind === 'forPlaces' ? stage.finalists : [];
      const missed = roster.userIds(news.missed ?? []);
      return {
        content: lines(
          text(`tournament-news-${news.kind}`),
          mentions(called),
          through.length > 0 &&
            text('tournament-news-through', {
              names: text.grammar.list(through.map(({ player }) => roster.short(player))),
            }),
          missed.length > 0 && text('tournament-news-missed', { mentions: mentions(missed) }),
        ),
        notify: [...called, ...missed],
      };
    }
  }
}
