import { PermissionFlagsBits as Can } from 'discord-api-types/v10';
import { expect, test } from 'vitest';
import { seeded } from '../../src/games/seeded.js';
import type { User } from '../../src/stand-in/index.js';
import { HOUR_MS, MINUTE_MS } from '../../src/time.js';
import type { Alley } from '../support/alley.js';
import { controlsOf, textOf } from '../support/boards.js';
import { beginDaily, bowlOneBall, finish, goTo, openWithCard, titled } from '../support/daily.js';
import { erase } from '../support/data.js';
import { isLong } from '../support/sweep.js';

// The tally uses nothing of the bot's: only the scores that players read on their own boards.

/** March 2030 in New York, where the clocks go forward on the 10th. Day 32 is the first of April. */
const midnightMs = (day: number) => Date.UTC(2030, 2, day, day <= 10 ? 5 : 4);

interface Game {
  name: string;
  day: number;
  score: number;
}

/** Rows as "place name figure", in an order that does not depend on how ties are listed. */
function ranked(rows: { name: string; figure: number; tieBreak: number }[]) {
  const placeOf = (row: (typeof rows)[number]) =>
    1 +
    rows.filter((it) => it.figure > row.figure || (it.figure === row.figure && it.tieBreak > row.tieBreak))
      .length;
  return rows.map((row) => `${placeOf(row)} ${row.name} ${row.figure}`).sort();
}

function leagueOf(games: Game[]) {
  return ranked(
    [...new Set(games.map(({ name }) => name))].map((name) => {
      const scores = games.filter((game) => game.name === name).map(({ score }) => score);
      const best = scores.sort((one, other) => other - one).slice(0, 12);
      return { name, figure: best.reduce((sum, score) => sum + score), tieBreak: best[0]! };
    }),
  );
}

function tableOf(games: Game[], day: number) {
  return ranked(
    games.filter((game) => game.day === day).map(({ name, score }) => ({ name, figure: score, tieBreak: 0 })),
  );
}

function rowsIn(words: string) {
  return [...words.matchAll(/(?:\*\*(\d+)\.\*\*|(🥇|🥈|🥉)) (P\d+) · \**([\d,]+)/gu)]
    .map(
      ([, place, medal, name, figure]) =>
        `${place ?? ['🥇', '🥈', '🥉'].indexOf(medal!) + 1} ${name} ${figure!.replace(',', '')}`,
    )
    .sort();
}

async function wholeLeague(alley: Alley) {
  let page = await alley.type(alley.ann, 'leaderboard', { game: 'league', period: 'last_month' });
  let words = textOf(page);
  while (!controlsOf(page)[1]!.disabled) {
    page = await alley.tap(alley.ann, page, 'Next');
    words += textOf(page);
  }
  return rowsIn(words);
}

// The season test covers the same ground in `npm test`.
test.runIf(isLong)(
  'a seeded month of 60 players agrees with an independent tally',
  { tags: 'sweep' },
  async () => {
    const { alley, room } = await openWithCard({ startAt: '2030-03-01T06:00Z', history: 0 }, 'new york');
    const random = seeded(15);
    const players = Array.from({ length: 60 }, (_, index) => alley.person(`P${index}`));
    const named = (row: string) => players[Number(row.split(' ')[1]!.slice(1))]!;
    let games: Game[] = [];
    const forget = async (user: User) => {
      await erase(alley, user);
      games = games.filter(({ name }) => name !== user.displayName);
    };

    for (let day = 1; day <= 31; day++) {
      await goTo(alley, midnightMs(day) + 12 * HOUR_MS);
      if (day === 8) alley.discord.deleteMessage(titled(alley, room, 'March 8')[0]!);
      if (day === 16) room.appPermissions &= ~Can.SendMessages;
      if (day === 19) room.appPermissions |= Can.SendMessages;
      if (day === 25) await forget(named(leagueOf(games)[0]!));
      const [owl, ...others] = players.filter(
        (_, index) => index % 31 === day - 1 || random() < (index < 6 ? 0.7 : 0.05),
      );
      const bowl = async (user: User, board: Awaited<ReturnType<typeof beginDaily>>) =>
        games.push({ name: user.displayName, day, score: await finish(alley, user, board) });
      for (const user of others) await bowl(user, await beginDaily(alley, user));

      await goTo(alley, midnightMs(day + 1) - MINUTE_MS);
      const board = await bowlOneBall(alley, owl!);
      if (day % 3 === 1) await alley.restart(2 * MINUTE_MS);
      await goTo(alley, midnightMs(day + 1) + 5 * MINUTE_MS);
      await bowl(owl!, board);
      await alley.wait(2 * MINUTE_MS);

      const cards = titled(alley, room, 'Daily').filter(({ embeds }) =>
        embeds[0]!.title!.endsWith(`March ${day}`),
      );
      expect(cards, `March ${day}`).toHaveLength(day === 17 || day === 18 ? 0 : 1);
      const table = tableOf(games, day);
      for (const shown of cards.map(textOf)) {
        expect(shown).toContain('Final table');
        expect(table).toEqual(expect.arrayContaining(rowsIn(shown)));
        expect(rowsIn(shown)).toHaveLength(Math.min(10, table.length));
      }
    }

    await alley.restart();
    await alley.wait(MINUTE_MS);
    const tally = leagueOf(games);
    const podiums = () =>
      [room, alley.channel]
        .flatMap((it) => titled(alley, it, 'League'))
        .filter((it) => textOf(it).includes('A new league'));
    const top = tally.filter((row) => /^[123] /.test(row));
    expect(tally.length).toBeGreaterThanOrEqual(59);
    expect(games.filter(({ name }) => name === named(top[0]!).displayName).length).toBeGreaterThan(12);
    expect(await wholeLeague(alley)).toEqual(tally);
    expect(podiums().map((it) => rowsIn(textOf(it)))).toEqual([top]);
    expect(textOf(await alley.type(named(top[0]!), 'stats'))).toContain('1 league title: March 2030');

    await forget(named(top[0]!));
    await alley.restart(HOUR_MS);
    await alley.wait(MINUTE_MS);
    expect(await wholeLeague(alley)).toEqual(tally.slice(1));
    expect(podiums().map((it) => rowsIn(textOf(it)))).toEqual([top.slice(1)]);
    expect(alley.sql('SELECT * FROM titles WHERE kind = ?', 'league')).toEqual([]);
  },
);
