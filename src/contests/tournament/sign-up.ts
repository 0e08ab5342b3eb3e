import { shuffled } from '../../games/random.js';
import { Refusal } from '../../sessions/message.js';
import type { PlayerKey } from '../../sessions/session.js';
import { DAY_MS } from '../../time.js';
import type { ContestMoment } from '../contest.js';
import { advance } from './knockout.js';
import { openParty } from './party.js';
import { openQualifier } from './qualifier.js';
import { rollCall } from './roll-call.js';
import {
  changed,
  MAX_ENTRANTS,
  MIN_ENTRANTS,
  type News,
  type Tournament,
  type TournamentGame,
  type TournamentState,
  type TournamentStep,
} from './state.js';
import { callOff } from './verdict.js';

export const KIND = 'tournament';
/** A sign-up that nobody starts gives up its channel after this. */
const UNSTARTED_LIFE_MS = DAY_MS;

const FORMATS: Record<TournamentGame, (tournament: Tournament, moment: ContestMoment) => TournamentStep> = {
  bowling: openQualifier,
  rps: (tournament, moment) => advance(tournament, [], moment),
  skunk: openParty,
};

export type Wish = Pick<TournamentState, 'game' | 'name' | 'organiser'> & { startsAtMs: number | null };

export function openSignUp(
  { place, rules }: Pick<Tournament, 'place' | 'rules'>,
  { startsAtMs, ...wish }: Wish,
  moment: ContestMoment,
): Tournament {
  const stage = { is: 'signUp' as const, startsAtMs };
  return {
    kind: KIND,
    id: String(moment.nextId()),
    place,
    rules,
    state: { ...wish, entrants: [], gone: [], barred: [], movers: [], stage, verdict: null },
    alarm: { atMs: startsAtMs ?? moment.nowMs + UNSTARTED_LIFE_MS, span: null },
    isOver: false,
  };
}

export function takesEntries({ stage, verdict }: TournamentState): boolean {
  return !verdict && (stage.is === 'signUp' || (stage.is === 'qualifier' && !stage.isClosed));
}

export function join(tournament: Tournament, player: PlayerKey): Tournament {
  const { game, entrants, gone, barred } = tournament.state;
  if (barred.includes(player)) throw new Refusal((text) => text('tournament-refusal-removed'));
  if (gone.includes(player)) throw new Refusal((text) => text('tournament-refusal-out'));
  if (entrants.includes(player)) return tournament;
  if (!takesEntries(tournament.state)) throw new Refusal((text) => text('tournament-refusal-closed'));
  if (entrants.length >= MAX_ENTRANTS[game])
    throw new Refusal((text) => text('tournament-refusal-full', { most: MAX_ENTRANTS[game] }));
  return changed(tournament, { entrants: [...entrants, player] });
}

/** Makes the draw and calls the entrants. */
export function start(tournament: Tournament, moment: ContestMoment): TournamentStep {
  const { game, entrants } = tournament.state;
  if (entrants.length < MIN_ENTRANTS) return callOff(tournament, 'tooFew');
  const drawn = changed({ ...tournament, alarm: null }, { entrants: shuffled(entrants, moment.random) });
  const news: News = { kind: 'started', players: entrants };
  return { ...FORMATS[game](drawn, moment), announces: game === 'bowling' ? rollCall(news) : [{ news }] };
}
