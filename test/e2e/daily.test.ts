import { expect, test } from 'vitest';
import type { User } from '../../src/stand-in/index.js';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../src/time.js';
import { type Alley, expectPrivate, openAlley } from '../support/alley.js';
import { labelsOf, movesOf, textOf } from '../support/boards.js';

const daily = { mode: 'daily' };

async function playDaily(alley: Alley, user: User) {
  const card = await alley.playOut(await alley.type(user, 'bowl', daily), [user]);
  return { card, post: textOf(alley.discord.messages(alley.channel).at(-1)!) };
}

function oils(alley: Alley) {
  return alley.sql("SELECT data ->> '$.state.oil' AS oil FROM sessions ORDER BY id").map(({ oil }) => oil);
}

test('it is played privately, and only its result is posted', async () => {
  const alley = await openAlley();
  const { card, post } = await playDaily(alley, alley.ann);
  const score = alley.sql("SELECT score FROM results WHERE kind = 'daily'")[0]!.score as number;

  expect(card.privateTo).toBe(alley.ann.id);
  expect(labelsOf(card)).toEqual(['Details', 'Review', 'Share']);
  expect(textOf(card)).toContain('The oil stays secret.');
  expect(alley.discord.messages(alley.channel)).toHaveLength(1);
  expect(post).toContain(`Ann bowled **${score}**`);
  expect(post).toContain('Rank 1 of 1 so far · streak: 1 day');
  expect(post).toMatch(new RegExp(`Skunk Alley 2030-03-14 [^\\w]+ ${score}$`));

  expectPrivate(await alley.type(alley.ann, 'bowl', daily), /had today’s attempt[^]*bowled/);
  expect(textOf(await alley.type(alley.bob, 'leaderboard', { game: 'daily' }))).toContain(
    `Ann · ${score} pins in 1 day`,
  );
});

test('a server shares its oil, which differs by server, by day and by installation', async () => {
  const [alley, other] = [await openAlley(), await openAlley({ seed: 2 })];
  await alley.type(alley.ann, 'bowl', daily);
  await alley.restart();
  await alley.type(alley.bob, 'bowl', daily, alley.room());
  await alley.type(alley.ann, 'bowl', daily, alley.discord.addChannel());
  await alley.skip(DAY_MS);
  await alley.type(alley.cat, 'bowl', daily);
  await other.type(other.ann, 'bowl', daily);

  const [anns, bobs, ...rest] = [...oils(alley), ...oils(other)];
  expect(other.channel.guild!.id).toBe(alley.channel.guild!.id);
  expect(bobs).toBe(anns);
  expect(new Set([anns, ...rest]).size).toBe(4);
});

test('typing it again resumes it, privately, and it does not block an ordinary game', async () => {
  const alley = await openAlley();
  const { ann } = alley;
  const board = await alley.tap(ann, await alley.type(ann, 'bowl', daily), 'move.hook0');
  const reposts = [
    await alley.type(ann, 'game board'),
    await alley.type(ann, 'bowl', daily, alley.room()),
    await alley.tap(ann, await alley.type(ann, 'bowl', daily), 'To bottom'),
  ];
  for (const repost of reposts) expect([repost.privateTo, repost.embeds]).toEqual([ann.id, board.embeds]);
  expect((await alley.type(ann, 'bowl')).privateTo).toBeNull();
  expect(movesOf(alley.now(reposts[2]!))).toHaveLength(10);
});

test('giving up after a ball grants no other try, and it needs a server', async () => {
  const alley = await openAlley();
  await alley.leave(alley.ann, await alley.type(alley.ann, 'bowl', daily));
  const again = await alley.type(alley.ann, 'bowl', daily);
  await alley.leave(alley.ann, await alley.tap(alley.ann, again, 'move.hook0'));
  expectPrivate(await alley.type(alley.ann, 'bowl', daily), 'had today’s attempt');
  expect(alley.discord.messages(alley.channel)).toEqual([]);
  expectPrivate(
    await alley.type(alley.ann, 'bowl', daily, alley.discord.addChannel({ kind: 'botDm' })),
    'within a server',
  );
});

test('the streak counts calendar days, and the rank today’s players', async () => {
  const alley = await openAlley({ startAt: '2030-03-14T23:50:00Z' });
  await playDaily(alley, alley.ann);
  await alley.skip(20 * MINUTE_MS);
  await playDaily(alley, alley.bob);
  const { post } = await playDaily(alley, alley.ann);
  const [bobs, anns] = alley
    .sql("SELECT score FROM daily_attempts WHERE day = '2030-03-15' ORDER BY session")
    .map(({ score }) => Number(score));
  expect(post).toContain(`Rank ${anns! >= bobs! ? 1 : 2} of 2 so far · streak: 2 days`);
  await alley.skip(3 * DAY_MS);
  expect((await playDaily(alley, alley.ann)).post).toContain('streak: 1 day');
});

test('unfinished, it expires unscored an hour after midnight', async () => {
  const alley = await openAlley();
  const [anns, bobs] = [
    await alley.type(alley.ann, 'bowl', daily),
    await alley.type(alley.bob, 'bowl', daily),
  ];
  await alley.tap(alley.ann, anns, 'move.hook0');
  await alley.tap(alley.bob, bobs, 'move.hook0');
  await alley.skip(13 * HOUR_MS - MINUTE_MS / 2);
  await alley.playOut(bobs, [alley.bob]);
  expect(textOf(alley.discord.messages(alley.channel).at(-1)!)).toMatch(
    /Skunk Alley 2030-03-14[^]*after midnight, and ranked on March 14/,
  );

  await alley.wait(MINUTE_MS);
  await alley.tap(alley.ann, anns, 'move.hook0');
  expect(alley.text(anns)).toContain('expired');
  const scored = alley.sql('SELECT name FROM daily_attempts JOIN players ON key = player WHERE score');
  expect(scored).toEqual([{ name: 'Bob' }]);
  expect(movesOf(await alley.type(alley.ann, 'bowl', daily))).toHaveLength(10);
});

test('a result that Discord fails to take is posted later', async () => {
  const alley = await openAlley();
  let failures = 2;
  alley.discord.faults.intercept = (_, operation) =>
    operation === 'execute_webhook' && failures-- > 0 ? { respond: { status: 503 } } : undefined;
  await alley.playOut(await alley.type(alley.ann, 'bowl', daily), [alley.ann]);
  await alley.wait(5 * MINUTE_MS);
  expect(alley.discord.messages(alley.channel).map(textOf)).toEqual([expect.stringContaining('Ann bowled')]);
});

test('a result has Bowl for today’s lane, and Review for the reader’s own game once the lane has closed', async () => {
  const alley = await openAlley();
  await playDaily(alley, alley.ann);
  const [result] = alley.discord.messages(alley.channel);
  expectPrivate(await alley.tap(alley.ann, result!, 'Review'), 'when it closes');
  expect(textOf(await alley.tap(alley.bob, result!, 'Bowl'))).toContain('Daily lane');

  await alley.skip(DAY_MS);
  await alley.wait(MINUTE_MS);
  expectPrivate(await alley.tap(alley.ann, result!, 'Review'), /Review/i);
  expectPrivate(await alley.tap(alley.cat, result!, 'Review'), 'nothing to review');
  await alley.tap(alley.cat, result!, 'Bowl');
  expect(alley.sql('SELECT max(day) AS day FROM daily_attempts')).toEqual([{ day: '2030-03-15' }]);
});
