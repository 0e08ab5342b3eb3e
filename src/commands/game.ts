import { pairOf } from '../contests/duel/card.js';
import { stopDuel, withoutWaiting } from '../contests/duel/progress.js';
import { type DuelState, entryOf } from '../contests/duel/state.js';
import { rulesOf } from '../contests/index.js';
import type { Store } from '../db/store.js';
import type { Kind } from '../games/index.js';
import type { Suggestion } from '../runtime/ports.js';
import { post, type Reply, whisper } from '../runtime/reply.js';
import { castOf } from '../sessions/board/cast.js';
import { endsByLeaving, stop } from '../sessions/leaving.js';
import { Refusal } from '../sessions/message.js';
import { everyone, hasWithdrawn, type PlayerKey, type Session, seatingOf } from '../sessions/session.js';
import { isCopy } from '../sessions/terms.js';
import { type Text, textFor } from '../text/index.js';
import { escapeMarkdown } from '../text/markdown.js';
import { clip } from '../text/names.js';
import {
  defineCommand,
  MAX_SUGGESTION_LENGTH,
  MAX_SUGGESTIONS,
  type Request,
  textOption,
} from './command.js';
import { leaveOrAsk } from './leaving.js';
import { enrolSender } from './starts.js';

const MAX_LISTED = 8;
/** Besides the sender's own, which are always found. */
const MAX_SEARCHED = 250;

/** A game that the command could mean, and what each subcommand does to it. */
interface Candidate {
  id: number;
  kind: Kind;
  names(text: Text): string[];
  board(): Reply;
  leave(): Reply;
  end(): Reply;
}

function mayEndAny({ call }: Request): boolean {
  return call.subcommand === 'end' && call.canManageMessages;
}

function hasStakeIn({ contests }: Store, { contestKey }: Session, player: PlayerKey): boolean {
  const contest = contestKey === null ? undefined : contests.get(contestKey)?.contest;
  return contest !== undefined && rulesOf(contest).hasStake?.(contest, player) === true;
}

function sessionsFor(request: Request, player: PlayerKey): Candidate[] {
  const { transaction, call } = request;
  const { sessions, players } = transaction.store;
  const isOwn = (session: Session): boolean => {
    const seating = seatingOf(session, player);
    return seating ? !hasWithdrawn(seating) : session.host === player;
  };
  const { channelId } = call.place;
  const own = sessions.liveOf(player).filter((live) => live.channelId === channelId);
  return [...new Set([...own.map(({ id }) => id), ...sessions.liveIn(channelId, MAX_SEARCHED)])]
    .flatMap((id) => sessions.get(id) ?? [])
    .filter(({ session }) => isOwn(session) || (mayEndAny(request) && !isCopy(session)))
    .map((stored) => {
      const { session } = stored;
      return {
        id: session.id,
        kind: session.terms.kind,
        names: (text) =>
          castOf(session, players.people(everyone(session)), text).names.map(({ plain }) => plain),
        board: () => post(stored),
        leave: () => leaveOrAsk(transaction, stored, player),
        end() {
          if (endsByLeaving(session, player, call.canManageMessages))
            return leaveOrAsk(transaction, stored, player);
          if (hasStakeIn(transaction.store, session, player))
            throw new Refusal((text) => text('refusal-stake'));
          transaction.save(stored, stop(session, enrolSender(transaction, call), transaction.moment));
          return whisper((text) => text('manage-ended'));
        },
      };
    });
}

/** A duel that is bowled apart has no session for a player who has yet to start. */
function duelsFor(request: Request, player: PlayerKey): Candidate[] {
  const { transaction, call } = request;
  const { store } = transaction;
  return store.contests
    .liveIn(call.place.channelId, 'duel')
    .flatMap((key) => store.contests.get<DuelState>(key) ?? [])
    .flatMap((stored): Candidate[] => {
      const duel = stored.contest;
      const entry = entryOf(duel, player);
      // A moderator who has bowled in it has a stake, and so may not stop it.
      if (entry ? entry.is !== 'waiting' : !mayEndAny(request)) return [];
      const leave = (): Reply => {
        transaction.apply(withoutWaiting(duel, [player], 'declined'));
        return whisper((text) => text('prompts-left'));
      };
      const end = (): Reply => {
        if (!call.canManageMessages) throw new Refusal((text) => text('refusal-mayNotEnd'));
        transaction.apply(stopDuel(duel));
        return whisper((text) => text('manage-ended'));
      };
      const names = (text: Text): string[] =>
        duel.state.entries.map((each) => pairOf(duel, { store, text }).nameOf(each).plain);
      return [{ id: Number(duel.id), kind: 'bowling', names, board: () => post(stored), leave, end }];
    });
}

/** The live games in this channel that the sender could mean, newest first. */
function candidates(request: Request): Candidate[] {
  const { transaction, call } = request;
  const player = transaction.store.players.find(call.user, call.place.guildId) ?? Number.NaN;
  return [...sessionsFor(request, player), ...duelsFor(request, player)].sort(
    (one, other) => other.id - one.id,
  );
}

function labelOf(candidate: Candidate, text: Text): string {
  return clip(
    `${text(`kinds-${candidate.kind}`)} · ${candidate.names(text).join(', ')}`,
    MAX_SUGGESTION_LENGTH,
  );
}

/** People may ignore the suggestions and type a game's name or a player's. */
function matching(request: Request, typed: string): Candidate[] {
  const text = textFor(request.call.locale);
  const wanted = typed.trim().toLowerCase();
  const all = candidates(request);
  const exact = all.filter(({ id, kind }) => [String(id), kind].includes(wanted));
  if (exact.length > 0) return exact;
  return all.filter((candidate) => labelOf(candidate, text).toLowerCase().includes(wanted));
}

function whyNone(request: Request, typed: string, text: Text): string {
  if (mayEndAny(request)) return typed ? text('manage-noMatchToEnd') : text('manage-nothingLive');
  if (typed) return text('manage-noMatch');
  return request.call.subcommand === 'end' ? text('manage-noneToEnd') : text('manage-none');
}

function single(request: Request, typed: string): Candidate {
  const found = matching(request, typed);
  const [only] = found;
  if (!only) throw new Refusal((text) => whyNone(request, typed, text));
  if (found.length === 1) return only;
  const text = textFor(request.call.locale);
  const list = found.slice(0, MAX_LISTED).map((candidate) => `- ${escapeMarkdown(labelOf(candidate, text))}`);
  throw new Refusal(() => [text('manage-several'), ...list].join('\n'));
}

/** For someone who has no board here: the card of a tournament that they organise or have joined. */
function buriedCard({ transaction, call }: Request): Reply | undefined {
  const { contests, players } = transaction.store;
  const own = contests.liveMentioning(players.find(call.user, call.place.guildId) ?? Number.NaN);
  const key = contests.liveIn(call.place.channelId, 'tournament').find((each) => own.includes(each));
  const stored = key === undefined ? undefined : contests.get(key);
  if (key === undefined || !stored) return undefined;
  transaction.pace.countCardMove(key);
  return post(stored);
}

export const game = defineCommand({
  name: 'game',
  describe: (text) => text('manage-command-description'),
  subcommands: {
    board: (text) => text('manage-command-board'),
    leave: (text) => text('manage-command-leave'),
    end: (text) => text('manage-command-end'),
  },
  options: { game: { ...textOption((text) => text('manage-command-game')), autocomplete: true } },
  run({ game: typed = '' }, request) {
    const hasNoBoard = request.call.subcommand === 'board' && candidates(request).length === 0;
    const card = hasNoBoard && buriedCard(request);
    if (card) return card;
    const chosen = single(request, typed);
    if (request.call.subcommand === 'leave') return chosen.leave();
    return request.call.subcommand === 'end' ? chosen.end() : chosen.board();
  },
  suggest(request): Suggestion[] {
    const typed = request.call.options.game;
    const text = textFor(request.call.locale);
    return matching(request, typeof typed === 'string' ? typed : '')
      .slice(0, MAX_SUGGESTIONS)
      .map((candidate) => ({ name: labelOf(candidate, text), value: String(candidate.id) }));
  },
});
