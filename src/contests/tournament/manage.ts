import { type Control, type Notice, Refusal, unknownButton } from '../../sessions/message.js';
import { lines } from '../../text/markdown.js';
import { nameOf } from '../../text/names.js';
import { DAY_MS, HOUR_MS } from '../../time.js';
import { cardButtonId, withState } from '../contest.js';
import type { ContestButton, OnTap, TapResult } from '../rules.js';
import { hasStake, isModerator, remove } from './entries.js';
import { withStart } from './schedule.js';
import { callOff } from './stages.js';
import { startPicker } from './start-picker.js';
import {
  MAX_DAYS_AHEAD,
  type News,
  present,
  type StageOf,
  type Tournament,
  type TournamentState,
} from './state.js';
import { startLine } from './wording.js';

// What the organiser and moderators can do under Manage.

export type Handler = OnTap<TournamentState, News>;

export function whileLive(handler: Handler): Handler {
  return (contest, tap, moment) => {
    if (contest.isOver) throw new Refusal((text) => text('tournament-refusal-over'));
    return handler(contest, tap, moment);
  };
}

/** Moderators may do whatever the organiser may. */
export function forOrganisers(handler: Handler): Handler {
  return whileLive((contest, tap, moment) => {
    const mayManage = isModerator(tap) || tap.player === contest.state.organiser;
    if (!mayManage) throw new Refusal((text) => text('tournament-refusal-notOrganiser'));
    return handler(contest, tap, moment);
  });
}

function forReferees(handler: Handler): Handler {
  return forOrganisers((contest, tap, moment) => {
    if (hasStake(contest.state, tap.player)) throw new Refusal((text) => text('refusal-stake'));
    return handler(contest, tap, moment);
  });
}

/** Asks in a new message and not in the tapped one, so that a double tap cannot hit the confirmation. */
export function askToConfirm(contest: Tournament, verb: 'quit' | 'stop'): TapResult<TournamentState, News> {
  const notice: Notice = (text) => ({
    content: lines(
      text(`tournament-prompts-${verb}`),
      verb === 'stop' && contest.state.weekly && text('tournament-prompts-stopsWeekly'),
    ),
    rows: [
      [
        {
          id: cardButtonId(contest, verb),
          label: verb === 'quit' ? text('buttons-leave') : text('tournament-buttons-callOff'),
          style: 'danger',
        },
        { id: cardButtonId(contest, 'stay'), label: text('buttons-cancel') },
      ],
    ],
  });
  return { answer: { kind: 'whisper', notice } };
}

const manage = forOrganisers((contest, { player }) => {
  const { stage, weekly } = contest.state;
  const isPlaying = hasStake(contest.state, player);
  const notice: Notice = (text) => {
    const button = (verb: 'time' | 'last' | 'cancel', label: string, style?: 'danger'): Control[] => [
      { id: cardButtonId(contest, verb), label, style },
    ];
    const rows = [
      !isPlaying && [{ id: cardButtonId(contest, 'remove'), userPicker: text('buttons-kick') }],
      stage.is === 'signUp' && button('time', text('tournament-buttons-setStart')),
      weekly !== null && button('last', text('tournament-buttons-stopRepeating')),
      !isPlaying && button('cancel', text('tournament-buttons-callOff'), 'danger'),
    ];
    return {
      content: text(isPlaying ? 'refusal-stake' : 'tournament-prompts-manage'),
      rows: rows.filter((row) => row !== false),
    };
  };
  return { answer: { kind: 'whisper', notice } };
});

const removePicked = forReferees((contest, { player, picked }, moment) => {
  if (!picked) throw unknownButton();
  const name = nameOf(picked).markdown;
  if (picked.player === undefined || !present(contest.state).includes(picked.player))
    throw new Refusal((text) => text('tournament-refusal-notEntered', { name }));
  return {
    step: remove(contest, picked.player, player, moment),
    answer: { kind: 'replace', notice: (text) => text('tournament-prompts-removed', { name }) },
  };
});

const stop = forReferees((contest, _, moment) => ({
  step: callOff(contest, 'cancelled', moment),
  answer: { kind: 'replace', notice: (text) => text('tournament-calledOff-cancelled') },
}));

const stopRepeating = forOrganisers((contest) => ({
  step: { contest: withState(contest, { weekly: null }) },
  answer: { kind: 'replace', notice: (text) => text('tournament-prompts-lastWeek') },
}));

function requireSignUp({ state: { stage } }: Tournament): StageOf<'signUp'> {
  if (stage.is !== 'signUp') throw new Refusal((text) => text('refusal-started'));
  return stage;
}

/** The menus and the button all carry the time that has been chosen so far. */
const chooseStart = forOrganisers((contest, { values: [chosen] }, { nowMs }) => {
  const timeMs = Number(
    chosen ?? requireSignUp(contest).startsAtMs ?? Math.ceil(nowMs / HOUR_MS + 0.5) * HOUR_MS,
  );
  if (!Number.isSafeInteger(timeMs) || Math.abs(timeMs - nowMs) > 2 * MAX_DAYS_AHEAD * DAY_MS)
    throw unknownButton();
  return { answer: { kind: 'replace', notice: (text) => startPicker(contest, timeMs, nowMs, text) } };
});

const setStart = forOrganisers((contest, { details: [chosen] }, { nowMs }) => {
  requireSignUp(contest);
  const timeMs = Number(chosen);
  if (!Number.isSafeInteger(timeMs) || timeMs > nowMs + MAX_DAYS_AHEAD * DAY_MS) throw unknownButton();
  if (timeMs <= nowMs) throw new Refusal((text) => text('tournament-doubts-past'));
  return {
    step: { contest: withStart(contest, timeMs, nowMs) },
    answer: { kind: 'replace', notice: (text) => startLine(timeMs, text) },
  };
});

export const manageButtons: Record<string, ContestButton<TournamentState, News>> = {
  manage: { on: 'card', onTap: manage },
  remove: { on: 'prompt', onTap: removePicked },
  cancel: { on: 'prompt', onTap: forReferees((contest) => askToConfirm(contest, 'stop')) },
  stop: { on: 'prompt', onTap: stop },
  last: { on: 'prompt', onTap: stopRepeating },
  time: { on: 'prompt', onTap: chooseStart },
  set: { on: 'prompt', onTap: setStart },
};
