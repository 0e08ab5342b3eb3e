import { describe, expect, test } from 'vitest';
import { rackOf } from '../../src/games/bowling/pins.js';
import type { Message, User } from '../../src/stand-in/index.js';
import { SECOND_MS } from '../../src/time.js';
import { Alley, expectPrivate, openAlley } from '../support/alley.js';
import { labelsOf, movesOf, textOf } from '../support/boards.js';
import { bowler } from '../support/bowling-games.js';
import {
  beginDaily,
  bowlDaily,
  bowlOneBall,
  finish,
  managerOf,
  openWithCard,
  titled,
} from '../support/daily.js';
import { erase, exported } from '../support/data.js';

/** Gives a player the record of three games with this score. */
async function seasoned(alley: Alley, user: User, score: number) {
  await alley.playOut(await alley.type(user, 'bowl'), [user]);
  alley.sql(
    'UPDATE handicaps SET data = ? WHERE player = (SELECT key FROM players WHERE user_id = ?)',
    JSON.stringify([score, score, score]),
    user.id,
  );
}

async function unequal() {
  const alley = await openAlley();
  await seasoned(alley, alley.ann, 250);
  await seasoned(alley, alley.bob, 150);
  return { alley, ann: alley.ann, bob: alley.bob };
}

async function bowlApart(alley: Alley, card: Message, people: User[]) {
  for (const person of people) {
    await alley.tap(person, card, 'Bowl now');
    await alley.playOut(alley.discord.messages(alley.channel, person).findLast((it) => it.privateTo)!, [
      person,
    ]);
  }
  await alley.wait(5 * SECOND_MS);
}

describe('a handicap', () => {
  test('comes with the third game that is no practice, and /stats says how it is made', async () => {
    const alley = await openAlley();
    const { ann } = alley;
    const stats = async () => textOf(await alley.type(ann, 'stats'));
    for (const options of [{}, { pattern: 'house' }, { mode: 'daily' }])
      await alley.playOut(await alley.type(ann, 'bowl', options), [ann]);
    expect(await stats()).toMatch(/over 3 games[^]*comes after 3 games/);
    await alley.playOut(await alley.type(ann, 'bowl'), [ann]);
    expect(await stats()).toMatch(/Handicap \*\*\+\d+\*\*\n-# 90% of the gap/);
    expect((await stats()).match(/Average/g)).toHaveLength(1);
  });

  test.each(['together', 'apart', 'in a group'])(
    'levels a game %s, from the start, and leaves the records scratch',
    async (how) => {
      const { alley, ann, bob } = await unequal();
      const card =
        how === 'in a group'
          ? await alley.table('bowl', { handicap: true }, [ann, bob])
          : await alley.type(ann, 'bowl', { opponent: bob, handicap: true });
      expect(textOf(card)).toContain('Handicap: Bob +71');
      if (how === 'together') for (const person of [ann, bob]) await alley.tap(person, card, 'Together');
      await (how === 'apart' ? bowlApart(alley, card, [ann, bob]) : alley.playOut(card, [ann, bob]));
      const [anns, bobs] = alley.sql(
        "SELECT score, outcome FROM results WHERE company = 'people' ORDER BY player",
      );
      expect(alley.text(card)).toContain(`Bob · **${Number(bobs!.score) + 71}**`);
      expect(bobs!.outcome).toBe(Number(bobs!.score) + 71 >= Number(anns!.score) ? 'win' : 'loss');
    },
  );

  test('needs someone to play against', async () => {
    const alley = await openAlley();
    for (const mode of ['solo', 'computer', 'daily'])
      expectPrivate(await alley.type(alley.ann, 'bowl', { mode, handicap: true }), 'between people');
  });
});

describe('a daily result', () => {
  test('gives the rank, the average, the streak and whom to catch, and is shared once', async () => {
    const { alley, room } = await openWithCard();
    const { ann, bob } = alley;
    await bowlDaily(alley, bob);
    alley.sql('UPDATE daily_attempts SET score = 300');
    alley.sql("UPDATE rankings SET points = 300, value = 300.3 WHERE kind = 'league'");
    await alley.playOut(await alley.type(ann, 'bowl'), [ann]);
    alley.sql('UPDATE totals SET points = 50, high = 50');
    const board = await beginDaily(alley, ann);
    const score = await finish(alley, ann, board);
    expect(alley.text(board)).toContain(
      `${score - 50} over an average of 50\nRank 2 of 2 so far · streak: 1 day\nNext to catch in the league: Bob (+${300 - score})`,
    );

    const post = await alley.tap(ann, board, 'Share');
    expect([post.privateTo, labelsOf(post)[0], post.files]).toEqual([null, 'Bowl', []]);
    expect(textOf(post)).toMatch(new RegExp(`Ann bowled \\*\\*${score}[^]*Personal best`));
    expect(textOf(post)).not.toMatch(/oil|cm|Hook|Power/);
    for (const message of [board, await beginDaily(alley, ann)])
      expectPrivate(await alley.tap(ann, message, 'Share'), 'shared this result already');
    expect(movesOf(await alley.tap(alley.cat, post, 'Bowl'))).toHaveLength(10);
    expect(titled(alley, room, 'Daily')).toHaveLength(1);
  });

  test('calls out a first 200 and a converted split', async () => {
    const alley = await openAlley();
    const board = await bowlOneBall(alley, alley.ann);
    const { leaves, shots } = bowler([rackOf([3, 10]), 0, ...Array(10).fill(0)]);
    alley.sql(
      "UPDATE sessions SET data = json_set(data, '$.state.bowlers[0].leaves', json(?), '$.state.bowlers[0].shots', json(?))",
      JSON.stringify(leaves),
      JSON.stringify(shots),
    );
    await finish(alley, alley.ann, board);
    for (const message of [board, await alley.tap(alley.ann, board, 'Share')])
      expect(alley.text(message)).toMatch(/a first 200[^]*Converted the 3-10 split/);
  });

  test('has a card in a thread', async () => {
    const alley = await openAlley();
    const thread = alley.room('thread');
    await alley.type(managerOf(alley), 'settings', { daily_channel: thread });
    await alley.wait(2 * SECOND_MS);
    expect(titled(alley, thread, 'Daily')).toHaveLength(1);
  });
});

describe('a rivalry', () => {
  test('shows on challenges, final cards and /stats, for its game alone', async () => {
    const alley = await openAlley();
    const { ann, bob, cat } = alley;
    for (const [winner, loser] of [
      [ann, bob],
      [bob, ann],
      [ann, cat],
      [ann, cat],
    ])
      await alley.rpsDuel(winner!, loser!);
    expect(textOf(await alley.rpsDuel(ann, bob))).toContain('Ann leads 2–1');
    expect(textOf(await alley.type(bob, 'rps', { opponent: ann }))).toContain('Ann leads 2–1');
    expect(textOf(await alley.type(bob, 'bowl', { opponent: ann }))).not.toContain('leads');
    expect(textOf(await alley.type(cat, 'stats', { player: ann }))).toContain('Ann leads 2–0');
    expect(textOf(await alley.type(ann, 'stats'))).toContain('Closest rival: Bob (2–1)');
    expect((await exported(alley, bob)).servers[0].rivalries).toEqual([{ kind: 'rps', wins: 1, losses: 2 }]);
    await erase(alley, bob);
    expect(alley.sql('SELECT wins FROM rivalries ORDER BY wins')).toEqual([{ wins: 0 }, { wins: 2 }]);
  });

  test('counts duels bowled apart, as a series does, and the first finisher hears of their best', async () => {
    const { alley, ann, bob } = await unequal();
    alley.sql('UPDATE totals SET high = 1');
    const first = await alley.type(ann, 'bowl', { opponent: bob });
    await bowlApart(alley, first, [ann, bob]);
    expect(alley.text(first)).toMatch(/Personal best: Ann with \d+ and Bob[^]*leads 1–0/);
    const second = await alley.tap(bob, first, 'Rematch');
    await bowlApart(alley, second, [ann, bob]);
    expect(alley.text(second)).toMatch(
      /Series after 2 games: \w+ (2 and \w+ 0[^]*leads 2–0|1 and \w+ 1[^]*level at 1–1)/,
    );
  });
});
