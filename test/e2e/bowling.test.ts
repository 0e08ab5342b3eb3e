import { type Canvas, createCanvas } from '@napi-rs/canvas';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { parse, score } from '../../src/games/bowling/library.js';
import { errorResponse, type Message } from '../../src/stand-in/index.js';
import { MINUTE_MS } from '../../src/time.js';
import { type Alley, expectPrivate, openAlley } from '../support/alley.js';
import { labelsOf, movesOf, textOf } from '../support/boards.js';

const HOOK = '🪝';
const rowOf = (ball: string) => [`⇇${ball}`, `⇠${ball}`, ball, `${ball}⇢`, `${ball}⇉`];

function scoresOf(alley: Alley) {
  return alley.sql('SELECT score FROM results').map(({ score: pins }) => pins);
}

/** The frame and ball in the title. */
function turnOf(board: Message) {
  return /Frame \d+, ball \d/.exec(board.embeds[0]!.title!)?.[0];
}

test('a solo game is one tap a ball, with Power at a rack and Straight at a leave, and ends with its sheet', async () => {
  const alley = await openAlley();
  let board = await alley.type(alley.ann, 'bowl');
  let taps = 0;
  for (; movesOf(board).length > 0; taps++) {
    const facesLeave = alley.text(board).includes('Straight');
    expect(labelsOf(board).slice(0, 10)).toEqual([...rowOf(facesLeave ? '🎯' : '⚡'), ...rowOf(HOOK)]);
    board = await alley.tap(alley.ann, board, HOOK);
    expect(alley.text(board)).toMatch(/🪝 (\d+ cm (left|right) of|Dead)/);
  }
  const marks = [...alley.text(board).matchAll(/^_.*\n(.*)/gm)].map(([, line]) => line).join(' ');
  const rolls = parse(marks);
  expect(rolls).toHaveLength(taps);
  expect(alley.text(board)).toContain(`for a score of ${score(rolls)}.`);
  expect(labelsOf(board)).toEqual(['Rematch', 'Details', 'Review']);
  expect(scoresOf(alley)).toEqual([score(rolls)]);
  expectPrivate(
    await alley.tap(alley.ann, board, 'Review'),
    /Start with ⚡.Power[^]*had a strike chance[^]*oil’s push on a hook/,
  );
});

test('a text board keeps the last three first balls', async () => {
  const alley = await openAlley();
  let board = await alley.type(alley.ann, 'bowl');
  for (const label of ['⇇🪝', '⇠🪝', '🪝⇢', '🪝⇉']) {
    board = await alley.tap(alley.ann, board, label);
    if (turnOf(board)?.endsWith('2')) board = await alley.tap(alley.ann, board, '🎯');
  }
  expect(alley.text(board)).toMatch(/first balls:\n⇠🪝 .+\n🪝⇢ .+\n🪝⇉ \d+ cm/);
});

test('a double tap on Power does not throw the Straight ball that took its place', async () => {
  const alley = await openAlley();
  const board = await alley.tap(alley.ann, await alley.type(alley.ann, 'bowl', { pattern: 'long' }), '⚡');
  expect(turnOf(board)).toBe('Frame 1, ball 2');
  const again = alley.discord.click(alley.ann, board, movesOf(board)[2]!.custom_id);
  expect(textOf(await alley.outcome(again))).toBe(textOf(board));
});

describe('the opening board', () => {
  test('names its player, explains the buttons, and offers company until the first ball', async () => {
    const alley = await openAlley();
    const board = await alley.type(alley.ann, 'bowl');
    expect(alley.text(board)).toMatch(/Ann\*\*, tap a ball.* aim left or right[^]*Power[^]*Hook/);
    expect(labelsOf(board).slice(-2)).toEqual(['With friends', 'Vs computer']);
    const bowled = await alley.tap(alley.ann, board, HOOK);
    expect(labelsOf(bowled).slice(10)).toEqual(labelsOf(board).slice(10, -2));
    await alley.tapStale(alley.ann, board, 'Vs computer');
    expect(alley.text(board)).toBe(textOf(bowled));
  });

  test('turns into a lobby', async () => {
    const alley = await openAlley();
    const board = await alley.type(alley.ann, 'bowl');
    await alley.tap(alley.ann, board, 'With friends');
    expect(alley.text(board)).toContain('Players: 1 of 8');
    await alley.tap(alley.bob, board, 'Join');
    await alley.tap(alley.ann, board, 'Start');
    expect(alley.text(board)).toContain('Waiting for Ann and Bob');
  });

  test('seats a computer, and names its skill', async () => {
    const alley = await openAlley();
    const board = await alley.type(alley.ann, 'bowl');
    expect(textOf(await alley.tap(alley.ann, board, 'Vs computer'))).toContain('Computer skill 0.5');
    await alley.tap(alley.ann, board, HOOK);
    expect(alley.text(board)).toMatch(/Computer skill 0.5[^]*CPU +\d+/);
  });
});

test('a chosen pattern is practice, which no leaderboard counts', async () => {
  const alley = await openAlley();
  const leaderboard = async () => textOf(await alley.type(alley.ann, 'leaderboard', { game: 'bowling' }));
  const empty = await leaderboard();
  for (let game = 0; game < 3; game++) {
    const board = await alley.type(alley.ann, 'bowl', { pattern: 'short' });
    expect(alley.text(board)).toMatch(/Short oil[^]*Practice, unranked/);
    expect(alley.text(await alley.playOut(board, [alley.ann]))).toContain('Short oil · Practice, unranked');
  }
  expect(scoresOf(alley)).toHaveLength(3);
  expect(await leaderboard()).toBe(empty);
});

describe('the computer', () => {
  test.each([
    [{ skill: 0 }, 0, 'Ann win'],
    [{ skill: 1, mode: 'computer' }, 300, 'Ann loss'],
  ])('with %j bowls %i', async (options, total, result) => {
    const alley = await openAlley();
    const board = await alley.playOut(await alley.type(alley.ann, 'bowl', options), [alley.ann]);
    expect(alley.text(board)).toContain(`Computer · **${total}**`);
    expect(alley.results()).toEqual([result]);
  });

  test('plays for mode:computer, and when this bot is named', async () => {
    const alley = await openAlley();
    for (const options of [{ mode: 'computer' }, { opponent: alley.discord.bot }]) {
      const board = await alley.type(alley.ann, 'bowl', options, alley.room());
      expect(alley.text(await alley.playOut(board, [alley.ann]))).toMatch(/Computer · \*\*[12]\d\d\*\*/);
    }
  });

  test('joins a lobby with the skill that was asked for', async () => {
    const alley = await openAlley();
    const board = await alley.type(alley.ann, 'bowl', { mode: 'group', skill: 1 });
    await alley.tap(alley.bob, board, 'Join');
    await alley.tap(alley.ann, board, 'Add computer');
    await alley.tap(alley.ann, board, 'Start');
    await alley.playOut(board, [alley.ann, alley.bob]);
    expect(alley.text(board)).toMatch(/Computer wins[^]*A perfect 300/);
  });
});

describe('a challenge', () => {
  async function challenged() {
    const alley = await openAlley();
    const card = await alley.type(alley.ann, 'bowl', { opponent: alley.bob });
    const pinged = () => alley.discord.notifications.splice(0).map(({ target }) => target);
    return { alley, ann: alley.ann, bob: alley.bob, card, pinged };
  }

  test('has no throws, and starts one board when both have tapped Together', async () => {
    const { alley, ann, bob, card, pinged } = await challenged();
    expect(labelsOf(card)).toEqual(['Bowl now', 'Together', 'Decline', 'Leave']);
    expect(pinged()).toEqual([bob.id]);
    expectPrivate(await alley.tap(alley.cat, card, 'Together'), 'not in this game');
    for (const _ of [1, 2]) await alley.tap(ann, card, 'Together');
    expect(alley.text(card)).toContain('Ann is ready');
    expect([labelsOf(alley.now(card)), pinged()]).toEqual([labelsOf(card), []]);

    await alley.wait(4 * MINUTE_MS);
    await alley.tap(bob, card, 'Together');
    expect(pinged()).toEqual([ann.id]);
    await alley.tap(ann, card, '🪝⇉');
    expect(alley.text(card)).toContain('Waiting for Bob');
    expect(alley.text(card)).not.toContain('🪝⇉');
    await alley.playOut(card, [ann, bob]);
    expect(alley.text(card)).toMatch(/(Ann|Bob) wins[^]*Won \d+ to \d+/);
    expect(scoresOf(alley)).toHaveLength(2);

    const rematch = textOf(await alley.tap(ann, card, 'Rematch'));
    expect(rematch).toContain('1 of 2');
    expect(rematch).not.toContain('skill');
  });

  test('does not start for taps that are far apart, and calls whoever is away once', async () => {
    const { alley, ann, bob, card, pinged } = await challenged();
    await alley.tap(ann, card, 'Together');
    pinged();
    for (const _ of [1, 2]) {
      await alley.wait(6 * MINUTE_MS);
      await alley.tap(bob, card, 'Together');
    }
    expect(alley.text(card)).toContain('Bob is ready');
    expect([labelsOf(alley.now(card)), pinged()]).toEqual([labelsOf(card), [ann.id]]);
    await alley.restart();
    expect(movesOf(await alley.tap(ann, card, 'Together'))).toHaveLength(10);
  });

  test.each([
    ['Bowl now', 'Bob is bowling'],
    ['Decline', 'declined'],
  ])('still takes %s from someone who tapped Together', async (label, words) => {
    const { alley, bob, card } = await challenged();
    await alley.tap(bob, card, 'Together');
    await alley.tap(bob, card, label);
    expect(alley.text(card)).toContain(words);
  });
});

test('eight bowl a game in at most 21 steps, and whoever strikes sits out the second ball', async () => {
  const alley = await openAlley();
  const players = ['Di', 'Ed', 'Flo', 'Gus', 'Hal', 'Ida', 'Jo', 'Kit'].map((name) => alley.person(name));
  let board = await alley.table('bowl', { mode: 'group' }, players);
  const turns = [];
  let satOut = 0;
  while (movesOf(board).length > 0) {
    turns.push(turnOf(board));
    const text = alley.text(board);
    const hasStruck = (name: string) => new RegExp(`^${name} +\\d+ X`, 'm').test(text);
    const resting = /Frame \d, ball 2/.test(text)
      ? players.filter(({ displayName }) => hasStruck(displayName))
      : [];
    for (const player of resting)
      expectPrivate(await alley.tap(player, board, HOOK), 'Your strike finished this frame');
    satOut += resting.length;
    for (const player of players)
      if (turnOf(alley.now(board)) === turns.at(-1)) await alley.tap(player, board, HOOK);
    board = alley.now(board);
  }
  expect(turns.length).toBeLessThanOrEqual(21);
  expect(new Set(turns).size).toBe(turns.length);
  expect(satOut).toBeGreaterThan(0);
  expect(scoresOf(alley)).toHaveLength(8);
});

test('options that contradict each other start nothing', async () => {
  const alley = await openAlley();
  const { ann, bob } = alley;
  for (const options of [
    { opponent: bob, mode: 'group' },
    { opponent: bob, skill: 0.5 },
    { mode: 'solo', skill: 0 },
    { mode: 'daily', skill: 1 },
    { mode: 'daily', pattern: 'long' },
  ]) {
    expectPrivate(await alley.type(ann, 'bowl', options), 'contradict');
  }
  expect(alley.discord.messages(alley.channel)).toEqual([]);
});

describe('the picture', () => {
  const withPictures = () => openAlley({ settings: { PICTURES: 'on' } });
  const uploads = (alley: Alley) => alley.discord.requests.filter(({ fileNames }) => fileNames.length > 0);
  const kindOf = ({ files }: Message) =>
    /PNG|GIF/.exec(Buffer.from(files[0]!.data).toString('latin1', 0, 4))?.[0];

  test('is a replay of each ball to the last, beside a short text', async () => {
    const alley = await withPictures();
    let board = await alley.type(alley.ann, 'bowl');
    expect([kindOf(board), board.files[0]?.description]).toEqual([
      'PNG',
      expect.stringContaining('ten pins'),
    ]);
    while (movesOf(board).length > 0) {
      expect(alley.text(board).length).toBeLessThanOrEqual(400);
      board = await alley.tap(alley.ann, board, HOOK);
      expect([board.files.length, kindOf(board)]).toEqual([1, 'GIF']);
      expect(board.embeds[0]!.image?.url).toBe(`attachment://${board.files[0]!.name}`);
    }
    expect(board.files[0]!.description).toContain(`Ann: ${String(scoresOf(alley)[0])}.`);
    expect(kindOf(await alley.tap(alley.ann, board, 'Review'))).toBe('PNG');
  });

  test('leaves the sheet to Details', async () => {
    const alley = await withPictures();
    const board = await alley.tap(alley.ann, await alley.type(alley.ann, 'bowl'), '⚡⇢');
    expect(alley.text(board)).not.toContain('```');
    expectPrivate(await alley.tap(alley.ann, board, 'Details'), /```[^]*\*\*1\.1\*\* Power 1 right/);
  });

  test('is a still for a tap that waits for others, and a replay when all have bowled', async () => {
    const alley = await withPictures();
    const board = await alley.table('bowl', { mode: 'group' }, [alley.ann, alley.bob]);
    const kinds = [];
    for (const player of [alley.ann, alley.bob, alley.ann])
      kinds.push(kindOf(await alley.tap(player, board, '🪝⇉')));
    expect(kinds).toEqual(['PNG', 'GIF', 'PNG']);
  });

  test('goes when a board turns into a lobby', async () => {
    const alley = await withPictures();
    const lobby = await alley.tap(alley.ann, await alley.type(alley.ann, 'bowl'), 'With friends');
    expect(lobby.files).toEqual([]);
  });

  test.each(['missingPermissions', 'tooLarge'] as const)(
    'is dropped when its upload is refused with %s, and the text carries the game',
    async (refusal) => {
      const alley = await withPictures();
      const board = await alley.type(alley.ann, 'bowl');
      alley.discord.faults.intercept = ({ files }) =>
        files?.length ? { respond: errorResponse(refusal) } : undefined;
      const bowled = await alley.tap(alley.ann, board, HOOK);
      expect(alley.text(bowled)).toContain('Recent first balls');
      expect(bowled.files).toEqual([]);
      expect(bowled.embeds[0]!.image).toBeUndefined();
      await alley.playOut(board, [alley.ann]);
      expect(scoresOf(alley)).toHaveLength(1);
      expect(uploads(alley)).toHaveLength(2);
    },
  );

  test('is left out while the canvas fails, and comes back afterwards', async () => {
    const alley = await withPictures();
    const encode = vi.spyOn(Object.getPrototypeOf(createCanvas(1, 1)) as Canvas, 'encode');
    onTestFinished(() => encode.mockRestore());
    encode.mockRejectedValueOnce(new Error('Out of memory'));
    const board = await alley.type(alley.ann, 'bowl');
    expect(alley.text(board)).toContain('Power**: strikes most');
    expect(board.files).toEqual([]);
    expect(alley.takeErrors()).toHaveLength(1);
    expect((await alley.tap(alley.ann, board, HOOK)).files).toHaveLength(1);
  });

  test('is never sent with PICTURES=off', async () => {
    const alley = await openAlley({ settings: { PICTURES: 'off' } });
    await alley.tap(alley.ann, await alley.type(alley.ann, 'bowl'), HOOK);
    expect(uploads(alley)).toEqual([]);
  });
});
