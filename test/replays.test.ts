import { GifReader } from 'omggif';
import { expect, test } from 'vitest';
import { pick } from '../src/games/random.js';
import { seeded } from '../src/games/seeded.js';
import type { Message } from '../src/stand-in/index.js';
import { Alley, openAlley } from './support/alley.js';
import { movesOf } from './support/boards.js';
import { managerOf } from './support/daily.js';
import { sized } from './support/sweep.js';

// The rules that every game's pictures follow.

const MOST_MEDIAN_BYTES = 40_000;

const TABLES: Record<string, (alley: Alley) => Promise<Message>> = {
  rps: (alley) => alley.type(alley.ann, 'rps', { opponent: alley.bob, wins: 4 }),
  'rps with seven weapons': (alley) =>
    alley.type(alley.ann, 'rps', { opponent: alley.bob, wins: 4, weapons: 7 }),
  skunk: (alley) => alley.table('skunk', {}, [alley.ann, alley.bob]),
  'a skunk race': (alley) => alley.table('skunk', { mode: 'race' }, [alley.ann, alley.bob]),
  'a skunk party': (alley) => alley.table('skunk', { mode: 'party' }, [alley.ann, alley.bob]),
};

function framesOf(gif: Uint8Array) {
  const reader = new GifReader(gif);
  const screen = Buffer.alloc(reader.width * reader.height * 4);
  return Array.from({ length: reader.numFrames() }, (_, frame) => {
    reader.decodeAndBlitFrameRGBA(frame, screen);
    return Buffer.from(screen);
  });
}

/** The files on a board after each tap of its first rounds. */
async function filesShown(alley: Alley, board: Message, rounds: number) {
  const random = seeded(1);
  const files = new Set<Message['files'][number]>();
  for (let round = 0; round < rounds; round++)
    for (const player of [alley.ann, alley.bob]) {
      const moves = movesOf(alley.now(board));
      if (moves.length > 0) await alley.press(player, alley.now(board), pick(moves, random).custom_id);
      for (const file of alley.now(board).files) files.add(file);
    }
  return [...files];
}

test.each(Object.keys(TABLES))(
  '%s has small replays that begin and end at rest, with alt text',
  { tags: 'sweep' },
  async (name) => {
    const alley = await openAlley({ settings: { PICTURES: 'on' } });
    const files = await filesShown(alley, await TABLES[name]!(alley), sized(5, 60));
    const replays = files
      .filter((file) => file.name.endsWith('.gif'))
      .sort((a, b) => a.data.length - b.data.length);
    expect(replays.length).toBeGreaterThan(2);
    expect(replays[replays.length >> 1]!.data.length).toBeLessThanOrEqual(MOST_MEDIAN_BYTES);
    for (const { data, description } of replays) {
      const frames = framesOf(data);
      expect([frames.length > 3, frames[0]!.equals(frames.at(-1)!), description]).toEqual([
        true,
        true,
        expect.stringContaining('Ann'),
      ]);
    }
  },
);

test.each([
  ['still', ['png']],
  ['text', []],
])('boards:%s is obeyed', async (boards, types) => {
  const alley = await openAlley({ settings: { PICTURES: 'on' } });
  await alley.type(managerOf(alley), 'settings', { boards });
  for (const name of ['rps', 'skunk']) {
    const files = await filesShown(alley, await TABLES[name]!(alley), 2);
    expect([...new Set(files.map((file) => file.name.slice(-3)))]).toEqual(types);
  }
});

test.each([
  ['rps', 'Rock', 'Paper'],
  ['a skunk party', 'Roll', 'Hold'],
])('in %s, the picture is the same whichever choice is sealed', async (name, ...choices) => {
  const shown = [];
  for (const choice of choices) {
    const alley = await openAlley({ settings: { PICTURES: 'on' } });
    const { files } = await alley.tap(alley.ann, await TABLES[name]!(alley), choice);
    shown.push(
      files.map(({ name, description, data }) => [name, description, Buffer.from(data).toString('base64')]),
    );
  }
  expect(shown[0]).toHaveLength(1);
  expect(shown[1]).toEqual(shown[0]);
});
