import assert from 'node:assert/strict';
import type { TournamentState } from '../../src/contests/tournament/state.js';
import type { Stored } from '../../src/db/sessions.js';
import { payloadOf } from '../../src/discord/payloads.js';
import { boardDraft } from '../../src/runtime/messages/sources.js';
import type { Message } from '../../src/stand-in/index.js';
import { isOnBoard, parseButtonId } from '../../src/sessions/buttons.js';
import { hasWithdrawn } from '../../src/sessions/session.js';
import { controlsOf } from '../support/boards.js';
import { type Life, pictureOf } from './bot.js';

export function storedGames({ file, store }: Life) {
  const ids = file.database.prepare('SELECT id FROM sessions').pluck().all() as number[];
  return ids.map((id) => store.sessions.get(id)!);
}

export function storedTournaments({ file, store }: Life) {
  const keys = file.database.prepare("SELECT id FROM contests WHERE kind = 'tournament'").pluck().all();
  return keys.map((key) => store.contests.get<TournamentState>(key as string)!.contest);
}

/** Each has one champion with one title, or a reason why not. */
export function expectEveryTournamentEnded(life: Life) {
  const titles = life.file.database.prepare('SELECT player FROM titles WHERE contest = ?').pluck();
  return storedTournaments(life).map(({ id, state: { game, verdict } }) => {
    assert.ok(verdict, `tournament ${id} is stuck`);
    assert.deepEqual(titles.all(`tournament:${id}`), verdict.is === 'won' ? [verdict.podium[0]!.player] : []);
    return `${game} ${verdict.is === 'won' ? 'won' : verdict.reason}`;
  });
}

/** The session and turn that a message shows, if it is a board with buttons. */
export function shownOn(message: Message) {
  const tap = parseButtonId(controlsOf(message)[0]?.custom_id ?? '');
  return tap && isOnBoard(tap) ? tap : null;
}

export function expectEqualsGame(message: Message, { session }: Stored, { store }: Life) {
  // After slow uploads a board does without its picture.
  const hasPicture = message.files.length > 0;
  const { picture, ...board } = boardDraft(store, session)(hasPicture);
  const { content, embeds, components } = payloadOf(board).body;
  // A card gives the rivalry and the ranks of its own moment, and later games do not edit it.
  const words = (it: Pick<Message, 'embeds'>) =>
    it.embeds.map(({ description }) =>
      description
        ?.replace(/\n+(⚔️ All time|Rank|-# With handicap|Next to catch|👑 You lead|📈|📉|Right on).*/g, '')
        .replace(/\n+/g, '\n')
        .trim(),
    );
  const ids = (rows: unknown) => JSON.stringify(rows).match(/"custom_id":"[^"]*"/g);
  assert.deepEqual(
    [message.content, words(message), ids(message.components), message.files.map(({ data }) => data.length)],
    [
      content,
      words({ embeds: embeds! }),
      ids(components),
      hasPicture && picture ? [pictureOf(picture.drawing).length] : [],
    ],
  );
}

export function expectOneResultEach(life: Life) {
  const rows = (source: string, ...values: number[]) =>
    life.file.database
      .prepare(source)
      .pluck()
      .all(...values);
  for (const { session } of storedGames(life)) {
    assert.equal(session.phase, 'over', `game ${session.id} is stuck`);
    const hasResult = rows('SELECT player FROM results WHERE session = ?', session.id);
    const counted = session.seats.filter((it) => {
      if (it.player === null || it.isExcused || !session.touched || session.state === null) return false;
      // Whether a walkover or an unfinished score counts is up to the contest and the game.
      if (session.contestKey !== null || !(session.ending === 'played' || hasWithdrawn(it)))
        return hasResult.includes(it.player);
      return true;
    });
    assert.deepEqual(
      rows('SELECT player FROM results WHERE session = ? ORDER BY player', session.id),
      counted.map(({ player }) => player!).sort((a, b) => a - b),
    );
  }
  assert.deepEqual(
    rows('SELECT total(wins) || total(losses) || total(points) FROM totals'),
    rows("SELECT total(outcome = 'win') || total(outcome = 'loss') || total(score) FROM results"),
  );
  assert.deepEqual(rows('SELECT id FROM set_aside'), []);
}
