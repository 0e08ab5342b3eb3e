import { namesFor } from '../contests/contest.js';
import { CONTESTS } from '../contests/index.js';
import type { Store } from '../db/store.js';
import type { Standing } from '../db/totals.js';
import { GAME_NAMES, type GameName, GAMES } from '../games/index.js';
import type { Picture } from '../games/view.js';
import { say } from '../runtime/reply.js';
import type { Transaction } from '../runtime/transaction.js';
import { rawNameOf } from '../sessions/board/cast.js';
import { rivalryLine } from '../sessions/board/records.js';
import { Refusal } from '../sessions/message.js';
import type { PlayerKey } from '../sessions/session.js';
import type { Text } from '../text/index.js';
import { lines, paragraphs } from '../text/markdown.js';
import { nameOf } from '../text/names.js';
import { HOUSE_COLOUR } from './colours.js';
import { defineCommand, userOption, type Wording } from './command.js';

function honoursOf({ contestMoment }: Transaction, player: PlayerKey, guildId: string | null): Wording {
  const honours = Object.values(CONTESTS).map((rules) => rules.honours?.(player, guildId, contestMoment));
  return (text) => lines(...honours.map((line) => line?.(text)));
}

function winLines(standings: readonly Standing[], text: Text): string[] {
  return (['people', 'computers'] as const).flatMap((company) => {
    const row = standings.find((it) => it.company === company);
    if (!row || row.wins + row.losses === 0) return [];
    const streak =
      row.bestStreak > 0 && `-# ${text('stats-streak', { now: row.streak, best: row.bestStreak })}`;
    return lines(
      text(`stats-${company}`, { record: text('stats-record', { wins: row.wins, losses: row.losses }) }),
      streak,
    );
  });
}

/** One game's part of a player's record, with their score against the reader if that is someone else. */
function sectionOf(
  store: Store,
  game: GameName,
  player: PlayerKey,
  reader: PlayerKey | undefined,
  text: Text,
): { body: string; picture?: Picture } {
  const career = store.totals.career(player, game);
  const own = career && GAMES[game].scorekeeping?.stats(career, text, store.handicaps.of(player));
  const rivalry =
    reader !== undefined &&
    rivalryLine(
      store.rivalries.between(player, reader, game),
      namesFor([{ player }, { player: reader }], { store, text }),
      text,
    );
  const figures = lines(
    ...(own?.lines ?? []),
    ...winLines(store.totals.standings(player, game), text),
    rivalry,
  );
  return { body: figures && lines(`**${text(`kinds-${game}`)}**`, figures), picture: own?.picture };
}

function closestRival(store: Store, player: PlayerKey, text: Text): string {
  const closest = store.rivalries.closestTo(player);
  if (!closest) return '';
  const [name = ''] = namesFor([{ player: closest.rival }], { store, text });
  return text('rivalry-closest', { name, score: `${closest.wins}–${closest.losses}` });
}

export const stats = defineCommand({
  name: 'stats',
  describe: (text) => text('stats-command-description'),
  options: { player: userOption((text) => text('stats-command-player')) },
  run({ player: named }, { transaction, call }) {
    const { store } = transaction;
    const user = named ?? call.user;
    const { guildId } = call.place;
    if (user.is !== 'person') throw new Refusal((text) => text('stats-bot'));
    // Games outside servers are pooled, and what someone plays in other chats is their own business.
    if (guildId === null && user.userId !== call.user.userId)
      throw new Refusal((text) => text('stats-onlyOwn'));
    const player = store.players.find(user, guildId);
    const reader = store.players.find(call.user, guildId);
    const people = store.players.people(player === undefined ? [] : [player]);
    const honours = player === undefined ? undefined : honoursOf(transaction, player, guildId);
    return say((text) => {
      const sections =
        player === undefined ? [] : GAME_NAMES.map((game) => sectionOf(store, game, player, reader, text));
      const rival = player !== undefined && player === reader && closestRival(store, player, text);
      const name =
        player !== undefined && people.get(player)?.isHidden ? rawNameOf(people, player, text) : user;
      const body =
        paragraphs(honours?.(text), ...sections.map((section) => section.body), rival) || text('stats-none');
      const title = guildId === null ? text('stats-titleElsewhere') : text('stats-title');
      return {
        embed: { title, body: lines(`### ${nameOf(name).markdown}`, body), colour: HOUSE_COLOUR },
        picture: sections.find(({ picture }) => picture)?.picture,
      };
    });
  },
});
