import type { Stored } from '../db/sessions.js';
import type { Suggestion } from '../runtime/ports.js';
import { post, whisper } from '../runtime/reply.js';
import { enrolSender } from './starts.js';
import { castOf } from '../sessions/board/cast.js';
import { endsByLeaving, stop } from '../sessions/leaving.js';
import { Refusal } from '../sessions/message.js';
import { everyone, hasWithdrawn, type Session, seatingOf } from '../sessions/session.js';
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

const MAX_LISTED = 8;
/** Besides the sender's own, which are always found. */
const MAX_SEARCHED = 250;

/** The live games in this channel that the sender could mean, newest first. */
function candidates({ transaction, call }: Request): Stored[] {
  const { sessions, players } = transaction.store;
  const player = players.find(call.user, call.place.guildId) ?? Number.NaN;
  const isOwn = (session: Session): boolean => {
    const seating = seatingOf(session, player);
    return seating ? !hasWithdrawn(seating) : session.host === player;
  };
  const mayEndAny = call.subcommand === 'end' && call.canManageMessages;
  const { channelId } = call.place;
  const own = sessions.liveOf(player).filter((live) => live.channelId === channelId);
  return [...new Set([...own.map(({ id }) => id), ...sessions.liveIn(channelId, MAX_SEARCHED)])]
    .sort((one, other) => other - one)
    .flatMap((id) => sessions.get(id) ?? [])
    .filter(({ session }) => isOwn(session) || (mayEndAny && !isCopy(session)));
}

function labelOf({ transaction }: Request, session: Session, text: Text): string {
  const { names } = castOf(session, transaction.store.players.people(everyone(session)), text);
  const players = names.map(({ plain }) => plain).join(', ');
  return clip(`${text(`kinds-${session.terms.kind}`)} · ${players}`, MAX_SUGGESTION_LENGTH);
}

/** People may ignore the suggestions and type a game's name or a player's. */
function matching(request: Request, typed: string): Stored[] {
  const text = textFor(request.call.locale);
  const wanted = typed.trim().toLowerCase();
  const all = candidates(request);
  const exact = all.filter(({ session }) => [String(session.id), session.terms.kind].includes(wanted));
  if (exact.length > 0) return exact;
  return all.filter(({ session }) => labelOf(request, session, text).toLowerCase().includes(wanted));
}

function single(request: Request, typed: string): Stored {
  const found = matching(request, typed);
  const [only] = found;
  if (only && found.length === 1) return only;
  if (!only && typed) throw new Refusal((text) => text('manage-noMatch'));
  if (!only)
    throw new Refusal((text) =>
      request.call.subcommand === 'end' ? text('manage-noneToEnd') : text('manage-none'),
    );
  const text = textFor(request.call.locale);
  const list = found
    .slice(0, MAX_LISTED)
    .map(({ session }) => `- ${escapeMarkdown(labelOf(request, session, text))}`);
  throw new Refusal(() => [text('manage-several'), ...list].join('\n'));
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
    const { transaction, call } = request;
    const stored = single(request, typed);
    const player = enrolSender(transaction, call);
    if (call.subcommand === 'leave') return leaveOrAsk(transaction, stored, player);
    if (call.subcommand === 'end') {
      if (endsByLeaving(stored.session, player, call.canManageMessages))
        return leaveOrAsk(transaction, stored, player);
      transaction.save(stored, stop(stored.session, player, transaction.moment));
      return whisper((text) => text('manage-ended'));
    }
    return post(stored);
  },
  suggest(request): Suggestion[] {
    const typed = request.call.options.game;
    const text = textFor(request.call.locale);
    return matching(request, typeof typed === 'string' ? typed : '')
      .slice(0, MAX_SUGGESTIONS)
      .map(({ session }) => ({ name: labelOf(request, session, text), value: String(session.id) }));
  },
});
