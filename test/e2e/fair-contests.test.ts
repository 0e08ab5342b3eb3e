import { PermissionFlagsBits as Can } from 'discord-api-types/v10';
import { describe, expect, test } from 'vitest';
import { MEMBER_PERMISSIONS, type Message, type User } from '../../src/stand-in/index.js';
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from '../../src/time.js';
import { Alley, expectPrivate, openAlley } from '../support/alley.js';
import { idOf, movesOf, textOf } from '../support/boards.js';
import { beginDaily, bowlDaily, goTo, managerOf, openWithCard, titled } from '../support/daily.js';
import { backUp, erase, exported, restore } from '../support/data.js';
import { Night } from '../support/night.js';

const CLOCK_MS = 75 * SECOND_MS;

/** Ann organises, and plays if she is among `people`. */
async function begun(game: string, who: (alley: Alley) => User[]) {
  const alley = await openAlley();
  const night = await Night.open(alley, who(alley), { game });
  await night.start();
  return { alley, night, card: night.card, ann: alley.ann, bob: alley.bob, cat: alley.cat };
}

const moderatorOf = (alley: Alley) =>
  alley.person('Mod', { permissions: MEMBER_PERMISSIONS | Can.ManageMessages });

async function remove(alley: Alley, card: Message, by: User, whom: User) {
  const panel = await alley.tap(by, card, 'Manage');
  return alley.outcome(alley.discord.pickUsers(by, panel, idOf(panel, 'remove'), [whom]));
}

describe('nobody decides a result in which they have a stake', () => {
  test('an organiser who is playing cannot remove or call off, even from a panel that was open before', async () => {
    const alley = await openAlley();
    const { ann, bob } = alley;
    const night = await Night.open(alley, [ann, bob], { game: 'rps' });
    const panel = await alley.tap(ann, night.card, 'Manage');
    const question = await alley.tap(ann, panel, 'Call it off');
    await night.start();
    const now = await alley.tap(ann, night.card, 'Manage');
    expect(now.components).toEqual([]);
    const picked = await alley.outcome(alley.discord.pickUsers(ann, panel, idOf(panel, 'remove'), [bob]));
    for (const answer of [now, picked, await alley.tap(ann, question, 'Call it off')])
      expectPrivate(answer, 'still in this tournament');
    expect(night.boards()).toHaveLength(1);
  });

  test('a moderator who is playing cannot stop another match', async () => {
    const { alley, night } = await begun('rps', (it) => [moderatorOf(it), it.ann, it.bob, it.cat]);
    const mod = night.people[0]!;
    const other = night.boards().find((board) => !night.calledBy(board).includes(mod))!;
    expectPrivate(
      await alley.type(mod, 'game end', { game: idOf(other, 'Rock').split(':')[0] }),
      'still in this tournament',
    );
    expect(night.boards()).toHaveLength(2);
  });

  test('being removed is on no record, and whoever removes cannot then join', async () => {
    const { alley, card, ann, bob } = await begun('bowling', (it) => [it.bob, it.cat]);
    await alley.tap(bob, await alley.tap(bob, card, 'Bowl'), 'move.hook2');
    await remove(alley, card, ann, bob);
    expect(alley.results()).toEqual([]);
    expectPrivate(await alley.tap(ann, card, 'Bowl'), 'cannot play in it');
  });

  test('a removal gives the rival no ranked win', async () => {
    const { alley, night, card, ann, bob, cat } = await begun('rps', (it) => [it.bob, it.cat]);
    await alley.tap(bob, night.boards()[0]!, 'Paper');
    await alley.tap(cat, night.boards()[0]!, 'Rock');
    await remove(alley, card, ann, bob);
    await alley.wait(10 * SECOND_MS);
    expect([alley.results(), night.podium()?.notified]).toEqual([[], [cat.id]]);
    expect(textOf(await alley.tap(cat, card, 'Details'))).toContain('**Cat** by walkover against Bob');
  });
});

describe('a tournament says what happened', () => {
  test('when both run out of time, the one who goes on is told why', async () => {
    const { alley, night } = await begun('rps', (it) => [it.ann, it.bob, it.cat]);
    const [board] = night.boards();
    const [ahead, behind] = night.calledBy(board!);
    await alley.tap(ahead!, board!, 'Paper');
    await alley.tap(behind!, board!, 'Rock');
    await alley.wait(CLOCK_MS);
    expect(night.said('You were ahead, so you go on')[0]?.notified).toEqual([ahead!.id]);
    expect(textOf(await alley.tap(ahead!, night.card, 'Details'))).toContain('was ahead of');
  });

  test.each([
    ['rps', true],
    ['rps', false],
    ['skunk', true],
  ])(
    'in %s, a player whose last rival leaves before they have moved has a clock to claim the title (claimed: %s)',
    async (game, claims) => {
      const { alley, night, card, ann, bob } = await begun(game, (it) => [it.ann, it.bob]);
      await alley.leave(ann, card);
      await alley.wait(10 * SECOND_MS);
      const [offer] = night.said('if you claim it');
      expect(offer?.notified).toEqual([bob.id]);
      expectPrivate(await alley.tap(ann, offer!, 'claim'), 'not in this game');
      if (claims) await alley.tap(bob, offer!, 'claim');
      await alley.wait(CLOCK_MS);
      expect(alley.text(card)).toContain(claims ? '🥇 Bob' : 'no champion');
    },
  );

  test('a hidden champion is not mentioned', async () => {
    const { alley, night, ann } = await begun('rps', (it) => [it.ann, it.bob]);
    await alley.type(managerOf(alley), 'settings', { hide_player: ann.id });
    const podium = await night.playKnockout();
    expect(textOf(podium)).toContain('Hidden player is the champion');
    expect(textOf(podium)).not.toMatch(new RegExp(`Ann|${ann.id}`));
  });
});

describe('floods', () => {
  test('a card moves down once a minute', async () => {
    const alley = await openAlley();
    const moved = await alley.tap(alley.cat, await alley.type(alley.ann, 'tournament'), 'To bottom');
    expectPrivate(await alley.tap(alley.bob, moved, 'To bottom'), 'only just moved');
    await alley.wait(MINUTE_MS);
    expect((await alley.tap(alley.bob, moved, 'To bottom')).privateTo).toBeNull();
  });

  test('a member books three channels, and loses them by deleting their data; a moderator has no limit', async () => {
    const alley = await openAlley();
    const book = (user: User) => alley.type(user, 'tournament', { starts: 'in 300 hours' }, alley.room());
    const mod = moderatorOf(alley);
    for (const user of [alley.ann, alley.ann, alley.ann, mod, mod, mod, mod])
      expect((await book(user)).privateTo).toBeNull();
    expectPrivate(await book(alley.ann), 'already organising 3');
    await erase(alley, alley.ann);
    expect(alley.sql('SELECT id FROM contests WHERE live')).toHaveLength(4);
  });
});

describe('deleting one’s data', () => {
  test('gives no second try on the daily lane, and its trace goes with the day', async () => {
    const alley = await openAlley();
    await bowlDaily(alley, alley.ann);
    await erase(alley, alley.ann);
    expectPrivate(await beginDaily(alley, alley.ann), 'had today’s attempt');
    expect(JSON.stringify(await exported(alley, alley.ann))).toContain('barred from daily');
    await alley.skip(DAY_MS);
    await alley.wait(2 * MINUTE_MS);
    expect(alley.sql('SELECT topic FROM traces')).toEqual([{ topic: 'erased' }]);
    expect(movesOf(await beginDaily(alley, alley.ann))).toHaveLength(10);
  });

  test('gives no second qualifier to someone who was removed', async () => {
    const { alley, card, ann, bob } = await begun('bowling', (it) => [it.bob, it.cat]);
    await remove(alley, card, ann, bob);
    await erase(alley, bob);
    expectPrivate(await alley.tap(bob, card, 'Bowl'), 'out of this tournament');
  });

  test('does not give a hidden player their name back', async () => {
    const alley = await openAlley();
    await alley.type(managerOf(alley), 'settings', { hide_player: alley.ann.id });
    await erase(alley, alley.ann);
    expect(textOf(await alley.rpsDuel(alley.ann, alley.bob))).toContain('Hidden player wins');
  });

  test('takes the name off finished games, alone or with others', async () => {
    const alley = await openAlley();
    const cards = [
      await alley.rpsDuel(alley.ann, alley.bob),
      await alley.playOut(await alley.type(alley.ann, 'bowl'), [alley.ann]),
    ];
    await erase(alley, alley.ann);
    await alley.wait(5 * SECOND_MS);
    expect(cards.map((card) => alley.text(card)).join()).not.toContain('Ann');
  });

  test('is not needed by someone who only joined and left', async () => {
    const alley = await openAlley();
    for (const card of [await alley.type(alley.ann, 'skunk'), await alley.type(alley.ann, 'tournament')])
      for (const label of ['Join', 'Leave']) await alley.tap(alley.bob, card, label);
    await alley.wait(2 * MINUTE_MS);
    expect(alley.sql('SELECT name FROM players')).toEqual([{ name: 'Ann' }]);
  });

  test.each(['deleted', 'hidden'])(
    'leaves a league’s podium and its Details agreed when the champion is %s',
    async (how) => {
      const { alley, room, mod } = await openWithCard({ startAt: '2030-03-31T12:00Z' });
      const scores = new Map<User, number>();
      for (const user of [alley.ann, alley.bob, alley.cat]) scores.set(user, await bowlDaily(alley, user));
      const [first, second] = [...scores.keys()].sort((a, b) => scores.get(b)! - scores.get(a)!);
      await goTo(alley, '2030-04-01T00:05Z');
      await (how === 'deleted'
        ? erase(alley, first!)
        : alley.type(mod, 'settings', { hide_player: first!.id }));
      await alley.wait(5 * SECOND_MS);
      const [podium] = titled(alley, room, 'League');
      expect(textOf(podium!)).toContain(`🥈 ${second!.displayName}`);
      expect(textOf(await alley.tap(mod, podium!, 'Details'))).toContain(`**2.** ${second!.displayName}`);
    },
  );
});

describe('after a restore', () => {
  test('a tournament that is days ahead starts', async () => {
    const alley = await openAlley();
    const night = await Night.open(alley, [alley.ann, alley.bob], { game: 'rps', starts: 'in 72 hours' });
    await restore(alley, await backUp(alley));
    await alley.skip(3 * DAY_MS - MINUTE_MS);
    await alley.wait(MINUTE_MS + 10 * SECOND_MS);
    expect(night.boards()).toHaveLength(1);
  });

  test('a tournament that has been played does not start again when an entrant deletes their data', async () => {
    const alley = await openAlley();
    const night = await Night.open(alley, [alley.ann, alley.bob, alley.cat], {
      game: 'rps',
      starts: 'in 10 min',
    });
    const backup = await backUp(alley);
    await night.start();
    await night.playKnockout();
    await alley.skip(HOUR_MS);
    await restore(alley, backup);
    await erase(alley, alley.cat);
    await alley.wait(MINUTE_MS);
    expect([night.boards(), night.said('has started').length]).toEqual([[], 1]);
  });

  test('the finished half of a duel is recorded, even if nobody taps it again', async () => {
    const alley = await openAlley();
    await alley.tap(alley.ann, await alley.type(alley.ann, 'bowl', { opponent: alley.bob }), 'Bowl now');
    await alley.playOut(alley.discord.messages(alley.channel, alley.ann).at(-1)!, [alley.ann]);
    await restore(alley, await backUp(alley));
    await alley.skip(30 * DAY_MS + HOUR_MS);
    expect(alley.results()).toEqual(['Ann none']);
  });
});

test('two tournaments that are opened in the same millisecond stay apart', async () => {
  const alley = await openAlley();
  for (const user of [alley.ann, alley.bob]) await alley.type(user, 'tournament', {}, alley.room());
  expect(alley.sql('SELECT id FROM contests')).toHaveLength(2);
});
