import { canDraw } from '../../pictures/glyphs.js';
import { rawNameOf } from '../../sessions/board/cast.js';
import type { PlayerKey } from '../../sessions/session.js';
import type { Text } from '../../text/index.js';
import { escapeMarkdown } from '../../text/markdown.js';
import { type Name, nameAt, namesOf } from '../../text/names.js';
import { shortNames } from '../../text/short-names.js';
import type { CardContext } from '../contest.js';
import type { TournamentState } from './state.js';

/** What it takes to talk about a tournament and its people. */
export interface Roster {
  text: Text;
  /** Its own name if it has one, in markdown and for a picture. */
  title: { markdown: string; drawn: string };
  name(this: void, player: PlayerKey): Name;
  /** In markdown, cut to share a line of a phone. */
  short(this: void, player: PlayerKey): string;
  drawn(this: void, player: PlayerKey): string;
  userIds(this: void, players: readonly PlayerKey[]): string[];
}

export function rosterOf(state: TournamentState, context: Pick<CardContext, 'text' | 'people'>): Roster {
  const { text } = context;
  const { organiser, entrants, name: given, game } = state;
  const keys = [...new Set([...entrants, organiser])];
  const people = context.people([...keys, given?.author ?? organiser]);
  const names = namesOf(keys.map((player) => rawNameOf(people, player, text)));
  const shorts = shortNames(names);
  const name = (player: PlayerKey): Name => nameAt(names, keys.indexOf(player));
  const usual = text(`tournament-titles-${game}`);
  // Hiding a player hides what they wrote too.
  const title = given && !people.get(given.author)?.isHidden ? given.text : usual;
  return {
    text,
    title: {
      markdown: title === usual ? usual : escapeMarkdown(title),
      drawn: canDraw(title) ? title : usual,
    },
    name,
    short: (player) => shorts[keys.indexOf(player)] ?? '?',
    drawn: (player) => [name(player).plain, name(player).account].find(canDraw) ?? '?',
    userIds: (players) => players.flatMap((player) => people.get(player)?.userId ?? []),
  };
}
