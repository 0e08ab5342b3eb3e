import { Refusal, unknownButton } from '../../sessions/message.js';
import { type ContestMoment, withState } from '../contest.js';
import type { ContestButton, Sender } from '../rules.js';
import { detailsOf } from './details.js';
import { contenders, join, organise, start, withdraw } from './entries.js';
import { askToConfirm, forOrganisers, type Handler, manageButtons, whileLive } from './manage.js';
import { beginTry } from './qualifier.js';
import { crown } from './stages.js';
import {
  MIN_ENTRANTS,
  type News,
  type Tournament,
  type TournamentState,
  type TournamentStep,
} from './state.js';

/** The sender's running qualifier game, or a step that opens one and, if need be, enters them. */
function qualifierGame(
  from: Tournament,
  sender: Sender,
  moment: ContestMoment,
): { step?: TournamentStep; sessionId: number } {
  const contest = join(from, sender.player, moment.store);
  const { stage } = contest.state;
  if (stage.is !== 'qualifier' || stage.isClosed)
    throw new Refusal((text) => text('tournament-refusal-qualifierOver'));
  const begun = stage.tries.find(({ player }) => player === sender.player);
  if (!begun) return beginTry(contest, stage, sender, moment);
  const session = begun.sessionId === null ? undefined : moment.store.sessions.get(begun.sessionId)?.session;
  if (!session || session.phase === 'over') throw new Refusal((text) => text('tournament-refusal-bowled'));
  return { sessionId: session.id };
}

const bowl = whileLive((contest, tap, moment) => {
  const { step, sessionId } = qualifierGame(contest, tap, moment);
  return { step, answer: { kind: 'postBoard', sessionId } };
});

/** Someone who joins during the qualifier gets their game at once. */
const enter = whileLive((from, tap, moment) => {
  const contest = join(from, tap.player, moment.store);
  if (contest === from) return { answer: { kind: 'updateCard' } };
  if (contest.state.stage.is === 'signUp') return { step: { contest }, answer: { kind: 'updateCard' } };
  const { step, sessionId } = qualifierGame(from, tap, moment);
  return { step, answer: { kind: 'updateCard', sessionId } };
});

const leave = whileLive((contest, { player }, moment) => {
  const isIn = contenders(contest.state).includes(player);
  if (contest.state.stage.is === 'signUp')
    return { step: isIn ? withdraw(contest, player, moment) : undefined, answer: { kind: 'updateCard' } };
  if (!isIn) throw new Refusal((text) => text('tournament-refusal-notIn'));
  return askToConfirm(contest, 'quit');
});

const quit = whileLive((contest, { player }, moment) => ({
  step: contenders(contest.state).includes(player) ? withdraw(contest, player, moment) : undefined,
  answer: { kind: 'replace', notice: (text) => text('tournament-refusal-out') },
}));

const stay: Handler = () => ({ answer: { kind: 'replace', notice: (text) => text('prompts-cancelled') } });

const startNow = forOrganisers((contest, _, moment) => {
  const { stage, entrants } = contest.state;
  if (stage.is !== 'signUp') return { answer: { kind: 'updateCard' } };
  if (entrants.length < MIN_ENTRANTS) throw new Refusal((text) => text('tournament-refusal-tooFew'));
  return { step: start(contest, moment), answer: { kind: 'updateCard' } };
});

function details(kind: 'whisper' | 'replace'): Handler {
  return (contest, { details: [page = '0'] }, { store }) => ({
    answer: { kind, notice: (text) => detailsOf(contest, Number(page), { text, store }) },
  });
}

const toBottom = whileLive((contest, { place }) => {
  if (place.channelId !== contest.place.channelId) throw unknownButton();
  return { answer: { kind: 'postCard' } };
});

const claim = whileLive((contest, { player }, moment) => {
  const { unclaimed, movers, gone } = contest.state;
  if (unclaimed?.[0]?.player !== player || gone.includes(player))
    throw new Refusal((text) => text('refusal-spectator'));
  const claimed = withState(contest, { movers: [...movers, player] });
  return {
    step: crown(claimed, unclaimed, moment),
    answer: { kind: 'replace', notice: (text) => text('tournament-prompts-claimed') },
  };
});

const again: Handler = ({ state: { game, name } }, tap, moment) => ({
  step: { contest: organise({ game, name, startsAtMs: null, isWeekly: false }, tap, moment) },
  answer: { kind: 'postCard' },
  isRateLimited: true,
});

export const buttons: Record<string, ContestButton<TournamentState, News>> = {
  join: { on: 'card', onTap: enter },
  leave: { on: 'card', onTap: leave },
  start: { on: 'card', onTap: startNow },
  bowl: { on: 'card', onTap: bowl },
  details: { on: 'card', onTap: details('whisper') },
  bottom: { on: 'card', onTap: toBottom },

  ...manageButtons,
  play: { on: 'news', onTap: bowl },
  claim: { on: 'news', onTap: claim },
  again: { on: 'news', onTap: again },

  quit: { on: 'prompt', onTap: quit },
  stay: { on: 'prompt', onTap: stay },
  page: { on: 'prompt', onTap: details('replace') },
  fetch: { on: 'prompt', onTap: toBottom },
};
