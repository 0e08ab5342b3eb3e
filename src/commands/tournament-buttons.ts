import { cardButtonId } from '../contests/contest.js';
import { CARD_VERBS, type CardVerb } from '../contests/tournament/card.js';
import { tournament as rules } from '../contests/tournament/contest.js';
import { detailsOf } from '../contests/tournament/details.js';
import { contenders, remove, withdraw } from '../contests/tournament/leaving.js';
import { beginTry } from '../contests/tournament/qualifier.js';
import { join, start } from '../contests/tournament/sign-up.js';
import { MIN_ENTRANTS, present, type TournamentState } from '../contests/tournament/state.js';
import { callOff } from '../contests/tournament/verdict.js';
import type { Stored } from '../db/sessions.js';
import { post, type Reply, replace, update, whisper } from '../runtime/reply.js';
import { type Notice, Refusal, unknownButton } from '../sessions/message.js';
import type { PlayerKey } from '../sessions/session.js';
import { nameOf } from '../text/names.js';
import type { CardButtons, CardTap } from './command.js';
import { enrolSender, houseRules } from './starts.js';
import { organise } from './tournament.js';

type Tap = CardTap<TournamentState>;
type Handler = (tap: Tap) => Reply;

/** Someone who only looks is not stored. */
function senderOf({ transaction, click }: Tap): PlayerKey {
  return transaction.store.players.find(click.user, click.place.guildId) ?? Number.NaN;
}

function whileLive(handler: Handler): Handler {
  return (tap) => {
    if (tap.card.contest.isOver) throw new Refusal((text) => text('tournament-refusal-over'));
    return handler(tap);
  };
}

function forOrganisers(handler: Handler): Handler {
  return whileLive((tap) => {
    const { canManageMessages, canManageServer } = tap.click;
    const mayManage =
      canManageMessages || canManageServer || senderOf(tap) === tap.card.contest.state.organiser;
    if (!mayManage) throw new Refusal((text) => text('tournament-refusal-notOrganiser'));
    return handler(tap);
  });
}

/** The sender's qualifier game, which enters them if need be. One that is running is given back. */
function qualifierGame({ transaction, click, card }: Tap): { game: Stored; card: Tap['card'] } {
  const player = enrolSender(transaction, click);
  const contest = join(card.contest, player);
  const { stage } = contest.state;
  if (stage.is !== 'qualifier' || stage.isClosed)
    throw new Refusal((text) => text('tournament-refusal-qualifierOver'));
  const begun = stage.tries.find((it) => it.player === player);
  const { own } = houseRules(transaction, click).locales;
  const step = begun ? null : beginTry(contest, stage, { player, locale: own }, transaction.contestMoment);
  const saved = step ? transaction.apply(step) : card;
  const game = transaction.store.sessions.get(begun?.sessionId ?? step?.opens?.[0]?.id ?? 0);
  if (!game || game.session.phase === 'over') throw new Refusal((text) => text('tournament-refusal-bowled'));
  return { game, card: saved };
}

const bowl = whileLive((tap) => post(qualifierGame(tap).game));

const enter = whileLive((tap) => {
  const { transaction, click, card } = tap;
  const contest = join(card.contest, enrolSender(transaction, click));
  if (contest === card.contest) return update(card);
  if (contest.state.stage.is === 'signUp') return update(transaction.apply({ contest }));
  const late = qualifierGame(tap);
  return update(late.card, late.game);
});

/** A new message, so that a second tap cannot land on its answer. */
function ask({ card }: Tap, verb: 'quit' | 'stop'): Reply {
  return whisper((text) => ({
    content: text(`tournament-prompts-${verb}`),
    rows: [
      [
        {
          id: cardButtonId(card.contest, verb),
          label: verb === 'quit' ? text('buttons-leave') : text('tournament-buttons-callOff'),
          style: 'danger',
        },
        { id: cardButtonId(card.contest, 'stay'), label: text('buttons-cancel') },
      ],
    ],
  }));
}

const leave = whileLive((tap) => {
  const { transaction, card } = tap;
  const { state } = card.contest;
  const isIn = contenders(state).includes(senderOf(tap));
  if (state.stage.is === 'signUp')
    return update(
      isIn ? transaction.apply(withdraw(card.contest, senderOf(tap), transaction.contestMoment)) : card,
    );
  if (!isIn) throw new Refusal((text) => text('tournament-refusal-notIn'));
  return ask(tap, 'quit');
});

const quit = whileLive((tap) => {
  const { transaction, card } = tap;
  if (contenders(card.contest.state).includes(senderOf(tap)))
    transaction.apply(withdraw(card.contest, senderOf(tap), transaction.contestMoment));
  return replace((text) => text('tournament-refusal-out'));
});

const begin = forOrganisers(({ transaction, card }) => {
  const { stage, entrants } = card.contest.state;
  if (stage.is !== 'signUp') return update(card);
  if (entrants.length < MIN_ENTRANTS) throw new Refusal((text) => text('tournament-refusal-tooFew'));
  return update(transaction.apply(start(card.contest, transaction.contestMoment)));
});

const manage = forOrganisers(({ card: { contest } }) =>
  whisper((text) => ({
    content: text('tournament-prompts-manage'),
    rows: [
      [{ id: cardButtonId(contest, 'remove'), userPicker: text('buttons-kick') }],
      [{ id: cardButtonId(contest, 'cancel'), label: text('tournament-buttons-callOff'), style: 'danger' }],
    ],
  })),
);

const removePicked = forOrganisers(({ transaction, click: { picked, place }, card: { contest } }) => {
  if (!picked) throw unknownButton();
  const player = transaction.store.players.find(picked, place.guildId) ?? Number.NaN;
  const name = nameOf(picked).markdown;
  if (!present(contest.state).includes(player))
    throw new Refusal((text) => text('tournament-refusal-notEntered', { name }));
  transaction.apply(remove(contest, player, transaction.contestMoment));
  return replace((text) => text('tournament-prompts-removed', { name }));
});

const stop = forOrganisers(({ transaction, card }) => {
  transaction.apply(callOff(card.contest, 'cancelled'));
  return replace((text) => text('tournament-calledOff-cancelled'));
});

function details({ transaction, card: { contest }, details: [page = '0'] }: Tap): Notice {
  const people = transaction.store.players.people(rules.players(contest.state));
  return (text) => detailsOf(contest, Number(page), { text, people: () => people });
}

const toBottom = whileLive(({ transaction, click, card }) => {
  if (click.place.channelId !== card.contest.place.channelId) throw unknownButton();
  transaction.pace.countStart(click.user.userId);
  return post(card);
});

const ON_THE_CARD: Record<CardVerb, Handler> = {
  join: enter,
  leave,
  start: begin,
  bowl,
  details: (tap) => whisper(details(tap)),
  bottom: toBottom,
  manage,
};

const ON_NEWS: Record<string, Handler> = {
  play: bowl,
  again: ({ transaction, click, card: { contest } }) =>
    organise(transaction, click, { game: contest.state.game, name: contest.state.name, startsAtMs: null }),
};

/** Most of these rewrite the message that they are on, so they work only on a private one. */
const ON_PROMPTS: Record<string, Handler> = {
  quit,
  stay: () => replace((text) => text('prompts-cancelled')),
  remove: removePicked,
  cancel: forOrganisers((tap) => ask(tap, 'stop')),
  stop,
  page: (tap) => replace(details(tap)),
  fetch: toBottom,
};

export const tournamentButtons: CardButtons<TournamentState> = {
  cardVerbs: CARD_VERBS,
  handle(tap) {
    const handlers = tap.click.isOnPrivateMessage ? ON_PROMPTS : { ...ON_THE_CARD, ...ON_NEWS };
    const handler = Object.entries(handlers).find(([verb]) => verb === tap.verb)?.[1];
    if (!handler) throw unknownButton();
    return handler(tap);
  },
};
