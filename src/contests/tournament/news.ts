import { MAX_CALLED_ON_A_BOARD } from '../../sessions/board/cast.js';
import { boardLink } from '../../sessions/board/index.js';
import type { Control, Message } from '../../sessions/message.js';
import { lines, mentions, relativeTime } from '../../text/markdown.js';
import { cardButtonId, type CardContext } from '../contest.js';
import { podiumPicture } from './drawings/podium.js';
import { isCrowded, yetToBowl } from './qualifier.js';
import { type News, present, type Tournament, type Verdict } from './state.js';
import { COLOUR, firstLines, podiumLines, type Roster, rosterOf } from './wording.js';

const MAX_PODIUM_LINES = 5;

function verdictNews(contest: Tournament, verdict: Verdict, news: News, roster: Roster): Message {
  const { text, title } = roster;
  const notify = roster.userIds(news.players);
  if (verdict.is === 'calledOff')
    return {
      content: lines(
        `**${title.markdown}** · ${text(`tournament-calledOff-${verdict.reason}`)}`,
        mentions(notify),
      ),
      notify,
    };
  const { podium } = verdict;
  const { game, entrants } = contest.state;
  const field = `${text(`kinds-${game}`)} · ${text('tournament-field', { players: entrants.length })}`;
  const places = firstLines(podiumLines(podium, roster.short), MAX_PODIUM_LINES, text);
  return {
    content: text('tournament-news-champion', { mention: mentions(notify) || text('names-deleted') }),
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
  const { state, alarm } = contest;
  const { stage, verdict } = state;
  const roster = rosterOf(state, context);
  if (verdict) return news.kind === 'verdict' ? verdictNews(contest, verdict, news, roster) : null;

  const wanted =
    stage.is === 'qualifier' && news.kind === 'lastCall' ? yetToBowl(state, stage) : present(state);
  const notify = roster.userIds(news.players.filter((player) => wanted.includes(player)));
  const bowl: Control = {
    id: cardButtonId(contest, 'play'),
    label: context.text('tournament-buttons-bowl'),
    style: 'primary',
  };
  const rows = stage.is === 'qualifier' && !isCrowded(news) ? [[bowl]] : [];
  switch (news.kind) {
    case 'started': {
      const link = context.messageId ? ` ${boardLink(contest, context.messageId)}` : '';
      const call = `${context.text('tournament-news-started', { title: roster.title.markdown })} ${context.text(`tournament-news-firstStep-${state.game}`)}${link}`;
      return { content: lines(call, mentions(notify)), notify, rows };
    }
    case 'lastCall':
      if (stage.is !== 'qualifier' || !alarm || notify.length === 0) return null;
      return {
        content: lines(
          context.text('tournament-news-lastCall', { time: relativeTime(alarm.atMs) }),
          mentions(notify),
        ),
        notify,
        rows,
      };
    case 'button':
      return stage.is === 'qualifier'
        ? { content: context.text('tournament-news-firstStep-bowling'), rows }
        : null;
    case 'verdict':
      return null;
    default: {
      const called = news.players.length > MAX_CALLED_ON_A_BOARD ? notify : [];
      return {
        content: lines(context.text(`tournament-news-${news.kind}`), mentions(called)),
        notify: called,
      };
    }
  }
}
