import { shuffled } from '../../games/random.js';
import { boardLink } from '../../sessions/board/index.js';
import { Refusal } from '../../sessions/message.js';
import { requirePosting } from '../../sessions/permissions.js';
import type { PlayerKey } from '../../sessions/session.js';
import { lines } from '../../text/markdown.js';
import { cardButtonId, type ContestMoment, keyOf, kindOf, type StoreReader, withState } from '../contest.js';
import type { Sender } from '../rules.js';
import { advanceBracket, losersOf, roundsOf } from './knockout.js';
import { openParty } from './party.js';
import { advanceQualifier, mentionAll, openQualifier } from './qualifier.js';
import { openSignUp } from './schedule.js';
import { callOff } from './stages.js';
import {
  isWaitingWeekly,
  liveSessions,
  MAX_ENTRANTS,
  MIN_ENTRANTS,
  type News,
  present,
  type Tournament,
  TOURNAMENT_GAMES,
  type TournamentGame,
  type TournamentState,
  type TournamentStep,
} from './state.js';

// Who is in a tournament: organising it, joining, the start, and leaving.

const KIND = 'tournament';

/** A tournament can hold a channel for two weeks, so only a moderator may have more than this in one server. */
const MOST_ORGANISED = 3;

const FIRST_STAGES: Record<
  TournamentGame,
  (tournament: Tournament, moment: ContestMoment) => TournamentStep
> = {
  bowling: openQualifier,
  rps: (tournament, moment) => advanceBracket(tournament, [], moment),
  skunk: openParty,
};

/** What an organiser chooses. */
export interface Setup {
  game: TournamentGame | 'mixed';
  name: TournamentState['name'];
  startsAtMs: number | null;
  isWeekly: boolean;
}

/** The bot posts the boards itself, so it has to be able to write there. */
function requireUsableChannel({ place, botLacks }: Sender): void {
  if (place.guildId === null) throw new Refusal((text) => text('tournament-refusal-needsServer'));
  requirePosting(place.channelId, botLacks);
}

/** A channel takes one tournament at a time. Weekly sign-ups wait beside it, each with a time of its own. */
function requireFreeChannel(
  { isWeekly, startsAtMs }: Setup,
  { place }: Sender,
  { contests }: StoreReader,
): void {
  const live = contests
    .liveIn(place.channelId, KIND)
    .flatMap((key) => contests.get<TournamentState>(key) ?? [])
    .find(({ contest: { state } }) =>
      isWeekly ? state.weekly?.usualMs === startsAtMs : !isWaitingWeekly(state),
    );
  if (!live) return;
  const { contest, messageId } = live;
  throw new Refusal((text) => ({
    content: lines(text('tournament-refusal-oneAtATime'), messageId && boardLink(contest, messageId)),
    rows: [[{ id: cardButtonId(contest, 'fetch'), label: text('buttons-bottom'), style: 'primary' }]],
  }));
}

export function isModerator({ canManageMessages, canManageServer }: Sender): boolean {
  return canManageMessages || canManageServer;
}

function requireAllowance(sender: Sender, { contests }: StoreReader): void {
  const own = contests
    .liveMentioning(sender.player)
    .filter(
      (key) =>
        kindOf(key) === KIND && contests.get<TournamentState>(key)?.contest.state.organiser === sender.player,
    );
  if (own.length >= MOST_ORGANISED && !isModerator(sender))
    throw new Refusal((text) => text('tournament-refusal-tooMany', { most: MOST_ORGANISED }));
}

/** A new tournament in the sender's channel, with the sender as its organiser. */
export function organise(setup: Setup, sender: Sender, moment: ContestMoment): Tournament {
  const { game, name, startsAtMs, isWeekly } = setup;
  requireUsableChannel(sender);
  requireFreeChannel(setup, sender, moment.store);
  requireAllowance(sender, moment.store);
  if (isWeekly && !isModerator(sender))
    throw new Refusal((text) => text('tournament-refusal-weeklyForModerators'));
  const isMixed = game === 'mixed';
  const weekly =
    isWeekly && startsAtMs !== null
      ? { firstMs: startsAtMs, usualMs: startsAtMs, isMixed, emptyWeeks: 0 }
      : null;
  return openSignUp(
    sender,
    { game: isMixed ? TOURNAMENT_GAMES[0] : game, name, organiser: sender.player, weekly },
    startsAtMs,
    moment,
  );
}

export function takesEntries({ stage, verdict }: TournamentState): boolean {
  return !verdict && (stage.is === 'signUp' || (stage.is === 'qualifier' && !stage.isClosed));
}

export function join(tournament: Tournament, player: PlayerKey, { traces }: StoreReader): Tournament {
  const { game, entrants, gone, barred, referees } = tournament.state;
  if (barred.includes(player)) throw new Refusal((text) => text('tournament-refusal-removed'));
  if (referees.includes(player)) throw new Refusal((text) => text('tournament-refusal-referee'));
  if (gone.includes(player) || traces.isBarred(player, keyOf(tournament)))
    throw new Refusal((text) => text('tournament-refusal-out'));
  if (entrants.includes(player)) return tournament;
  if (!takesEntries(tournament.state)) throw new Refusal((text) => text('tournament-refusal-closed'));
  if (entrants.length >= MAX_ENTRANTS[game])
    throw new Refusal((text) => text('tournament-refusal-full', { most: MAX_ENTRANTS[game] }));
  return withState(tournament, { entrants: [...entrants, player] });
}

/** Makes the draw, opens the first stage and mentions the entrants. */
export function start(tournament: Tournament, moment: ContestMoment): TournamentStep {
  const { game, entrants } = tournament.state;
  if (entrants.length < MIN_ENTRANTS) return callOff(tournament, 'tooFew', moment);
  const drawn = withState({ ...tournament, alarm: null }, { entrants: shuffled(entrants, moment.random) });
  const news: News = { kind: 'started', players: entrants };
  return {
    ...FIRST_STAGES[game](drawn, moment),
    announces: game === 'bowling' ? mentionAll(news) : [{ news }],
  };
}

/** The entrants who can still win. */
export function contenders(state: TournamentState): PlayerKey[] {
  const { stage, entrants } = state;
  if (stage.is === 'knockout') {
    const losers = roundsOf(entrants, stage.matches).flat().flatMap(losersOf);
    return present(state).filter((player) => !losers.includes(player));
  }
  if (stage.is !== 'final') return present(state);
  const through = stage.board === 'forTitle' ? [] : stage.finalists.map(({ player }) => player);
  return present(state).filter((player) => stage.seated.includes(player) || through.includes(player));
}

/** Once play has begun, nobody who can still win may decide the result. */
export function hasStake(state: TournamentState, player: PlayerKey): boolean {
  return state.stage.is !== 'signUp' && contenders(state).includes(player);
}

/** Before the start, the player is just taken off the list. After it, they forfeit their current and later games. */
export function withdraw(from: Tournament, player: PlayerKey, moment: ContestMoment): TournamentStep {
  const { entrants, gone, stage } = from.state;
  if (from.isOver || !present(from.state).includes(player)) return { contest: from };
  if (stage.is === 'signUp')
    return { contest: withState(from, { entrants: entrants.filter((it) => it !== player) }) };
  const contest = withState(from, { gone: [...gone, player] });
  const withdraws = liveSessions(from.state).map((sessionId) => ({
    sessionId,
    player,
    isExcused: from.state.barred.includes(player),
  }));
  return {
    ...(stage.is === 'qualifier' ? advanceQualifier(contest, stage, moment) : { contest }),
    withdraws,
  };
}

/** Takes a player out for good, at no cost to their record. */
export function remove(
  tournament: Tournament,
  player: PlayerKey,
  by: PlayerKey,
  moment: ContestMoment,
): TournamentStep {
  const { barred, referees, stage } = tournament.state;
  const change = {
    barred: [...barred, player],
    referees: stage.is === 'signUp' ? referees : [...referees, by],
  };
  return withdraw(withState(tournament, change), player, moment);
}
