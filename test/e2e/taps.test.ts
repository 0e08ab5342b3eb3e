import { PermissionFlagsBits as Can } from 'discord-api-types/v10';
import { describe, expect, test } from 'vitest';
import { MEMBER_PERMISSIONS, type Message, type User } from '../../src/stand-in/index.js';
import { type Alley, expectPrivate, openAlley } from '../support/alley.js';
import { controlsOf, idOf, labelsOf, movesOf, textOf } from '../support/boards.js';

const versionOf = (alley: Alley) => alley.sql('SELECT version FROM sessions ORDER BY id DESC')[0]!.version;

describe('a second tap on the board that the first one brought', () => {
  /** Taps whatever is in that place now, as a thumb does. */
  function thumb(alley: Alley, user: User, board: Message, place: number) {
    return alley.outcome(alley.discord.click(user, board, controlsOf(alley.now(board))[place]!.custom_id));
  }

  test.each<[string, number, (alley: Alley) => Promise<Message>]>([
    ['a ball, whose button changes at a leave', 0, (alley) => alley.type(alley.ann, 'bowl')],
    ['a round of RPS', 0, (alley) => alley.type(alley.ann, 'rps', { wins: 5 })],
    ['a computer', 3, (alley) => alley.type(alley.ann, 'skunk')],
    [
      'a roll',
      0,
      async (alley) => {
        alley.draws.push(0, 0);
        const board = await alley.table('skunk', {}, [alley.ann, alley.bob]);
        alley.dice(2, 3, 2, 3, 2, 3);
        return board;
      },
    ],
    [
      'a party’s round',
      0,
      async (alley) => {
        const board = await alley.table('skunk', { mode: 'party' }, [alley.ann, alley.bob]);
        alley.dice(2, 3, 2, 3);
        return alley.tap(alley.bob, board, 'Roll');
      },
    ],
  ])('does not repeat %s at 150 ms, and does at 450', async (_, place, open) => {
    const alley = await openAlley();
    const board = await open(alley);
    await alley.wait(1000);
    await thumb(alley, alley.ann, board, place);
    const version = versionOf(alley);
    await alley.wait(150);
    expect((await thumb(alley, alley.ann, board, place)).id).toBe(board.id);
    expect(versionOf(alley)).toBe(version);
    await alley.wait(300);
    await thumb(alley, alley.ann, board, place);
    expect(versionOf(alley)).toBe(Number(version) + 1);
  });

  test.each<[string, string, string, (alley: Alley) => Promise<Message>]>([
    ['a board', 'move.hook0', 'Leave', (alley) => alley.type(alley.bob, 'bowl')],
    ['a lobby', 'Join', 'Leave', (alley) => alley.type(alley.ann, 'skunk')],
    ['a card', 'Join', 'Leave', (alley) => alley.type(alley.ann, 'tournament', { game: 'rps' })],
    ['a private page', 'rules:rps', 'Back', (alley) => alley.type(alley.bob, 'help')],
  ])('does not press what has moved under the thumb: %s', async (_, first, second, open) => {
    const alley = await openAlley();
    const { bob, discord, channel } = alley;
    const message = await alley.tap(bob, await open(alley), first);
    const before = discord.messages(channel, bob).map(textOf);
    await alley.wait(399);
    await alley.outcome(discord.click(bob, message, idOf(message, second)));
    expect(discord.messages(channel, bob).map(textOf)).toEqual(before);
    await alley.wait(1);
    await alley.outcome(discord.click(bob, message, idOf(message, second)));
    expect(discord.messages(channel, bob).map(textOf)).not.toEqual(before);
  });
});

describe('whatever costs something asks first', () => {
  test.each(['game leave', 'game end'])('/%s, with Cancel', async (command) => {
    const alley = await openAlley();
    const { ann } = alley;
    const board = await alley.tap(ann, await alley.type(ann, 'rps', { wins: 5 }), 'Rock');
    const question = await alley.type(ann, command);
    expectPrivate(question, 'counts as a loss');
    expect((await alley.tap(ann, question, 'Cancel')).components).toEqual([]);
    expect(movesOf(alley.now(board))).toHaveLength(3);
    await alley.tap(ann, await alley.type(ann, command), 'Leave');
    expect(alley.results()).toEqual(['Ann loss']);
  });

  test('the day’s try', async () => {
    const alley = await openAlley();
    await alley.tap(alley.ann, await alley.type(alley.ann, 'bowl', { mode: 'daily' }), 'move.hook0');
    expectPrivate(await alley.type(alley.ann, 'game leave'), 'no second try');
  });

  test('a stale Give it up', async () => {
    const alley = await openAlley();
    const { ann } = alley;
    const board = await alley.tap(ann, await alley.type(ann, 'rps', { wins: 5 }), 'Rock');
    const offer = await alley.type(ann, 'rps');
    await alley.tap(ann, board, 'Paper');
    const question = await alley.tap(ann, offer, 'Give it up');
    expect([labelsOf(question), alley.results()]).toEqual([['Leave', 'Cancel'], []]);
    await alley.tap(ann, question, 'Leave');
    expect(alley.results()).toEqual(['Ann loss']);
  });

  test('a Leave that was opened before the friend accepted', async () => {
    const alley = await openAlley();
    const { ann, bob } = alley;
    const board = await alley.type(ann, 'rps', { opponent: bob });
    const question = await alley.tap(ann, board, 'Leave');
    expect(textOf(question)).not.toContain('loss');
    await alley.tap(bob, board, 'Rock');
    const again = await alley.tap(ann, question, 'Leave');
    expectPrivate(again, 'counts as a loss');
    expect([labelsOf(question)[0], labelsOf(again)[0], alley.results()]).toEqual(['Leave', 'Cancel', []]);
  });

  test('a Give it up that was free when it was offered, on the same move', async () => {
    const alley = await openAlley();
    const { ann, bob } = alley;
    const board = await alley.table('skunk', { mode: 'party' }, [ann, bob]);
    await alley.wait(22_000);
    const offer = await alley.type(ann, 'skunk');
    await alley.tap(bob, board, 'Roll');
    expectPrivate(await alley.tap(ann, offer, 'Give it up'), 'counts as a loss');
  });
});

test.each([
  ['rps', {}],
  ['skunk', { computers: 1 }],
  ['bowl', { mode: 'computer' }],
  ['bowl', { mode: 'daily' }],
])('an untouched /%s %j costs nothing', async (name, options) => {
  const alley = await openAlley();
  await alley.type(alley.ann, name, options);
  expectPrivate(await alley.type(alley.ann, 'game leave'), 'have left');
  expect(alley.results()).toEqual([]);
  expect(movesOf(await alley.type(alley.ann, name, options))).not.toEqual([]);
});

test('a friend who has accepted can no longer decline', async () => {
  const alley = await openAlley();
  const board = await alley.type(alley.ann, 'rps', { opponent: alley.bob });
  expect(labelsOf(await alley.tap(alley.bob, board, 'Rock'))).not.toContain('Decline');
  expectPrivate(await alley.tapStale(alley.bob, board, 'Decline'), 'already started');
});

describe('a moderator', () => {
  const moderator = (alley: Alley) =>
    alley.person('Mod', { permissions: MEMBER_PERMISSIONS | Can.ManageMessages });

  test('who ends a game that they are playing leaves it', async () => {
    const alley = await openAlley();
    const mod = moderator(alley);
    const board = await alley.type(mod, 'rps', { opponent: alley.bob });
    await alley.tap(mod, board, 'Scissors');
    await alley.tap(alley.bob, board, 'Rock');
    await alley.tap(mod, await alley.type(mod, 'game end'), 'Leave');
    expect(alley.results()).toEqual(['Bob win', 'Mod loss']);
  });

  test('is named on the card, which says whom the game still counts for', async () => {
    const alley = await openAlley();
    const { ann, bob, cat } = alley;
    const board = await alley.table('bowl', { mode: 'group' }, [ann, bob, cat]);
    await alley.tap(ann, board, 'move.hook0');
    await alley.leave(cat, board);
    await alley.type(moderator(alley), 'game end');
    expect(alley.text(board)).toMatch(/Mod stopped the game[^]*still counts for Cat/);
    expect(alley.results()).toEqual(['Cat loss']);
  });
});

test('watch mode has no weapon buttons', async () => {
  const alley = await openAlley();
  expect(movesOf(await alley.type(alley.ann, 'rps', { mode: 'watch' }))).toEqual([]);
});

test('/help starts each game, and shows its rules', async () => {
  const alley = await openAlley();
  const { ann } = alley;
  const help = await alley.type(ann, 'help');
  expectPrivate(help, '`/rps opponent:@friend`');
  for (const name of ['bowl', 'rps', 'skunk']) {
    const board = await alley.tap(ann, help, `play:${name}`);
    expect(board.privateTo).toBeNull();
    expect(idOf(board, 'Leave')).toMatch(/^\d+:0:leave$/);
    const rules = await alley.tap(ann, help, `rules:${name}`);
    expectPrivate(rules, `/${name}`);
    expect(textOf(await alley.tap(ann, rules, 'Back'))).toBe(textOf(help));
  }
});
