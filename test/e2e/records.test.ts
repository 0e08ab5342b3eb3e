import { expect, test } from 'vitest';
import type { User } from '../../src/stand-in/index.js';
import { DAY_MS, MINUTE_MS } from '../../src/time.js';
import { type Alley, expectPrivate, openAlley } from '../support/alley.js';
import { controlsOf, textOf } from '../support/boards.js';

async function bowlSolo(alley: Alley, user: User) {
  const card = await alley.playOut(await alley.type(user, 'bowl'), [user]);
  const [last] = alley.sql("SELECT score FROM results WHERE kind = 'bowling' ORDER BY session DESC LIMIT 1");
  return { card, score: last!.score as number };
}

test('a result is written with its last move, or neither is', async () => {
  const alley = await openAlley();
  const board = await alley.type(alley.ann, 'rps', { opponent: alley.bob, wins: 1 });
  await alley.tap(alley.ann, board, 'Rock');
  alley.sql("CREATE TRIGGER no BEFORE INSERT ON rankings BEGIN SELECT raise(ABORT, 'no'); END");
  expectPrivate(await alley.tap(alley.bob, board, 'Paper'), 'did not count');
  expect(alley.takeErrors()).toHaveLength(1);
  expect([alley.results(), alley.sql('SELECT live FROM sessions')]).toEqual([[], [{ live: 1 }]]);

  alley.sql('DROP TRIGGER no');
  await alley.tap(alley.bob, board, 'Paper');
  expect(alley.results()).toEqual(['Ann loss', 'Bob win']);
});

test('/stats gives wins, losses and streaks, with computers apart, for this server alone', async () => {
  const alley = await openAlley();
  const { ann, bob } = alley;
  for (const [winner, loser] of [
    [ann, bob],
    [ann, bob],
    [bob, ann],
    [ann, bob],
  ])
    await alley.rpsDuel(winner!, loser!);
  await alley.leave(ann, await alley.tap(ann, await alley.type(ann, 'rps', { wins: 5 }), 'Rock'));

  const stats = textOf(await alley.type(bob, 'stats', { player: ann }));
  expect(stats).toMatch(
    /Against people: 3 wins, 1 loss\n.*streak 1, best 2\nAgainst computers: 0 wins, 1 loss/,
  );
  expect(textOf(await alley.type(ann, 'stats', {}, alley.discord.addChannel()))).toContain(
    'No finished games',
  );
  expectPrivate(await alley.type(ann, 'stats', { player: alley.discord.bot }), 'no record');
});

test('/stats gives the bowling average, high game, rates and a chart; a new high is called out', async () => {
  const alley = await openAlley({ seed: 2, settings: { PICTURES: 'on' } });
  const scores: number[] = [];
  const callOuts = [];
  for (let game = 0; game < 5; game++) {
    const { card, score } = await bowlSolo(alley, alley.ann);
    expect(textOf(card).includes(`Personal best: Ann with ${score}`)).toBe(
      game > 0 && score > Math.max(...scores),
    );
    callOuts.push(textOf(card).includes('Personal best'));
    scores.push(score);
  }
  expect(callOuts).toContain(true);

  const stats = await alley.type(alley.ann, 'stats');
  const average = (scores.reduce((sum, score) => sum + score) / 5).toFixed(1);
  expect(textOf(stats)).toContain(`Average **${average}** over 5 games`);
  expect(textOf(stats)).toContain(`High game **${Math.max(...scores)}**`);
  expect(textOf(stats)).toMatch(/Strikes \d+% · Spares \d+%/);
  expect(stats.files.map(({ description }) => description)).toEqual([
    `Last 5 games, of every kind: ${scores.join(', ')}`,
  ]);
});

test('a bowling average is ranked from the third game', async () => {
  const alley = await openAlley();
  await bowlSolo(alley, alley.ann);
  await bowlSolo(alley, alley.ann);
  expect(textOf(await alley.type(alley.ann, 'leaderboard'))).toMatch(/Nobody is ranked[^]*1 more game/);
  await bowlSolo(alley, alley.ann);
  const ranked = textOf(await alley.type(alley.ann, 'leaderboard'));
  expect(ranked).toMatch(/👉 \*\*1\.\*\* Ann · \d+\.\d in 3 games/);
  expect(ranked.match(/Ann/g)).toHaveLength(1);
});

test('the leaderboard pages, always shows the caller, and counts only people', async () => {
  const alley = await openAlley();
  const { ann, bob, cat } = alley;
  for (let count = 0; count < 12; count++) await alley.rpsDuel(alley.person(`P${count}`), ann);
  await alley.playOut(await alley.type(bob, 'rps'), [bob]);

  const first = await alley.type(ann, 'leaderboard', { game: 'rps' });
  expect(textOf(first).match(/\*\*1\.\*\* P\d+/g)).toHaveLength(10);
  expect(textOf(first)).toContain('Ann: place 13, 0 wins in 12 games');
  expect(
    controlsOf(first)
      .map(({ disabled }) => disabled)
      .slice(0, 2),
  ).toEqual([true, false]);

  const second = await alley.tap(bob, first, 'Next');
  expect(second.id).toBe(first.id);
  expect(textOf(second)).toMatch(/\*\*13\.\*\* Ann[^]*Bob: not ranked[^]*Page 2 of 2/);
  await alley.restart();
  expect(textOf(await alley.tap(cat, second, 'Previous'))).toContain('Page 1 of 2');
});

test('a new month starts empty, and all time keeps the names of those who have gone', async () => {
  const alley = await openAlley();
  await alley.rpsDuel(alley.ann, alley.bob);
  await alley.skip(40 * DAY_MS);
  expect(textOf(await alley.type(alley.cat, 'leaderboard', { game: 'rps', period: 'month' }))).toMatch(
    /April 2030\nNobody/,
  );
  // Without options, it opens on a table that has people in it.
  expect(textOf(await alley.type(alley.cat, 'leaderboard'))).toContain('**1.** Ann · 1 win');
  expectPrivate(
    await alley.type(alley.cat, 'leaderboard', {}, alley.discord.addChannel({ kind: 'botDm' })),
    'servers',
  );
});

test('timing out is a loss; a declined or expired challenge is nothing', async () => {
  const alley = await openAlley();
  const { ann, bob } = alley;
  await alley.tap(bob, await alley.type(ann, 'rps', { opponent: bob }), 'Decline');
  await alley.tap(ann, await alley.type(ann, 'rps', { opponent: bob }), 'Rock');
  await alley.skip(25 * 60 * MINUTE_MS);
  expect(alley.results()).toEqual([]);

  const board = await alley.type(ann, 'rps', { opponent: bob });
  for (const player of [ann, bob, ann]) await alley.tap(player, board, 'Rock');
  await alley.wait(2 * MINUTE_MS);
  expect(alley.results()).toEqual(['Ann win', 'Bob loss']);
});

test('a run of rematches shows its series score, and a longest streak is called out', async () => {
  const alley = await openAlley();
  const { ann, bob } = alley;
  let card = await alley.rpsDuel(ann, bob);
  const cards = [];
  for (const bobs of ['Scissors', 'Paper']) {
    const board = await alley.tap(ann, card, 'Rematch');
    await alley.tap(bob, board, 'Join');
    await alley.tap(ann, board, 'Rock');
    card = await alley.tap(bob, board, bobs);
    cards.push(textOf(card));
  }
  expect(cards[0]).toContain('Personal best: Ann with 2 wins in a row');
  expect(cards[1]).toContain('Series after 3 games: Ann 2 and Bob 1');
});
