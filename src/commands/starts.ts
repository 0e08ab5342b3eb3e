import { UTC } from '../calendar.js';
import type { Sender } from '../contests/rules.js';
import type { Stored } from '../db/sessions.js';
import type { GameName, OptionsOf } from '../games/index.js';
import type { Interaction, User } from '../runtime/ports.js';
import type { Transaction } from '../runtime/transaction.js';
import { Refusal } from '../sessions/message.js';
import { openAlone, openChallenge, openLobby, openShow, type Plan } from '../sessions/opening.js';
import type { Moment, PlayerKey, Session } from '../sessions/session.js';
import { type HouseRules, usualTerms } from '../sessions/terms.js';
import { SECOND_MS } from '../time.js';

/** Who a new game is played with. */
export type Lineup =
  | { with: 'computers'; count: number }
  | { with: 'opponent'; user: User }
  | { with: 'anyone' | 'lobby' | 'computersOnly' };

export function enrolSender({ store }: Transaction, { user, place }: Interaction): PlayerKey {
  return store.players.enrol(user, place.guildId);
}

/** The server's settings as they are now, with the sender's language where they name none. */
export function houseRules({ store }: Transaction, from: Interaction): HouseRules {
  const {
    language,
    timezone = UTC,
    turnSeconds,
    boards = 'animated',
  } = store.settings.of(from.place.guildId);
  return {
    zone: timezone,
    turnMs: turnSeconds === undefined ? null : turnSeconds * SECOND_MS,
    locales: { shared: language ?? from.communityLocale ?? from.locale, own: from.locale },
    boards,
  };
}

/** The sender as a contest's rules see them. This stores them as a player. */
export function senderOf(transaction: Transaction, from: Interaction): Sender {
  const { place, canManageMessages, canManageServer, botLacks } = from;
  const [player, rules] = [enrolSender(transaction, from), houseRules(transaction, from)];
  return { player, place, rules, canManageMessages, canManageServer, botLacks };
}

/** Counts towards the sender's limit of starts. */
export function planFor(
  transaction: Transaction,
  from: Interaction,
  { game, options }: Pick<Plan, 'game' | 'options'>,
): Plan {
  transaction.pace.countStart(from.user.userId);
  return {
    id: transaction.nextId(),
    game,
    options,
    place: from.place,
    host: enrolSender(transaction, from),
    terms: usualTerms(game, houseRules(transaction, from)),
    contestKey: null,
  };
}

/** Only bowling can be played apart, since its players never act on each other. */
function challengePlayer(plan: Plan, opponent: PlayerKey, moment: Moment): Session {
  const terms = { ...plan.terms, offersCopies: plan.game === 'bowling' };
  return openChallenge({ ...plan, terms }, opponent, moment);
}

function challenge({ store, moment }: Transaction, from: Interaction, plan: Plan, opponent: User): Session {
  if (opponent.is === 'thisBot') return openAlone(plan, 1, moment);
  if (opponent.is === 'otherBot') throw new Refusal((text) => text('refusal-otherBot'));
  if (opponent.userId === from.user.userId) throw new Refusal((text) => text('refusal-yourself'));
  return challengePlayer(plan, store.players.enrol(opponent, from.place.guildId), moment);
}

function opened(transaction: Transaction, from: Interaction, plan: Plan, lineup: Lineup): Session {
  const { moment } = transaction;
  switch (lineup.with) {
    case 'computers':
      return openAlone(plan, lineup.count, moment);
    case 'opponent':
      return challenge(transaction, from, plan, lineup.user);
    case 'anyone':
      return openChallenge(plan, null, moment);
    case 'lobby':
      return openLobby(plan, moment);
    case 'computersOnly':
      return openShow(plan, moment);
  }
}

export function openPlan(transaction: Transaction, from: Interaction, plan: Plan, lineup: Lineup): Stored {
  return transaction.create(opened(transaction, from, plan, lineup));
}

export function startGame<Name extends GameName>(
  transaction: Transaction,
  from: Interaction,
  wanted: { game: Name; options: OptionsOf<Name> },
  lineup: Lineup,
): Stored {
  return openPlan(transaction, from, planFor(transaction, from, wanted), lineup);
}
