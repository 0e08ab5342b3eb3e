import { describe, expect, test } from 'vitest';
import { times } from '../../../../test/support/bowling.js';
import { bowler, contextFor, randomGame, stateOf } from '../../../../test/support/bowling-games.js';
import { en, TEXTS } from '../../../../test/support/languages.js';
import { namesOf } from '../../../text/names.js';
import type { ViewContext } from '../../view.js';
import { sheetsOf } from '../copies.js';
import { bowling } from '../game.js';
import { PATTERN_NAMES } from '../lane.js';
import { FULL_RACK, rackOf } from '../pins.js';
import type { BowlingState } from '../state.js';

const viewOf = (state: BowlingState, more?: Partial<ViewContext>) =>
  bowling.view(state, contextFor(state, more));
const reviewOf = (state: BowlingState, seat = 0) => bowling.review!.page(state, seat, contextFor(state));

test.each([
  [[rackOf([10])], '🪝⇢ 4 cm left of the pocket.\nPin 10 stands.'],
  [[rackOf([3, 6, 10]), rackOf([6, 10])], '4 cm left of pin 3.\nMissed pins 6-10.'],
  [[rackOf([7, 9])], '**Split!** Pins 7-9 stand.'],
  [[rackOf([7, 10])], '**Bedposts split!**'],
  [[rackOf([1, 2, 10])], '**Washout!**'],
  [[rackOf([7, 9]), 0], '**Split made!**'],
  [[FULL_RACK, 0], '**Spare!**'],
  [[FULL_RACK, 0, 0], '**Strike!**'],
  [times(2, 0), '**Double!**'],
  [times(3, 0), '**Turkey!**'],
  [times(11, 0), '**11 in a row!**'],
  [times(12, 0), '**A perfect 300!**'],
  [[rackOf([5, 8])], '🎯 rolls straight at pin 5.'],
  [[rackOf([7])], 'At pin 7 balls drift wide, so try 🎯⇢'],
  [[0], 'Hidden oil moves the ball. Aim further right'],
  [[], '**Ann**, tap a ball'],
])('after the leaves %j the board says %j', (leaves, line) => {
  expect(viewOf(stateOf(bowler(leaves))).body).toContain(line);
});

test('the oil comes up only after a miss', () => {
  expect(viewOf(stateOf(bowler([]))).body).not.toMatch(/oil/i);
  expect(viewOf(stateOf(bowler([0, rackOf([5])], { missCm: 2 }))).body).not.toMatch(/oil/i);
  expect(viewOf(stateOf(bowler([rackOf([5])], { missCm: 9 }))).body).toMatch(/Hidden oil[^]*House oil/);
});

test('a gutter ball is called', () => {
  expect(viewOf(stateOf(bowler([FULL_RACK], { isGutter: true }))).body).toContain(
    '**Gutter ball!** All ten stand.',
  );
});

test('the sheet marks splits, but not what a second ball leaves, and waits for bonuses', () => {
  const { body } = viewOf(
    stateOf(bowler([rackOf([7, 10]), rackOf([7]), rackOf([1, 7, 10]), rackOf([7, 10]), 0])),
  );
  expect(body).toContain('  s81   71    X\n    9   17\ns = split\n');
});

test('the picture rests on what is faced next, not on the last frame’s leftovers', () => {
  const rackAfter = (leaves: number[]) => viewOf(stateOf(bowler(leaves))).picture!.drawing.scene;
  expect(rackAfter([rackOf([7, 10])])).toMatchObject({ rest: { bowlers: [{ rack: rackOf([7, 10]) }] } });
  expect(rackAfter([rackOf([7, 10]), rackOf([7])])).toMatchObject({
    rest: { bowlers: [{ rack: FULL_RACK }] },
  });
});

test('the final card ranks the bowlers, with ties level and whoever withdrew last', () => {
  const nines = bowler(times(20, rackOf([10])));
  const quitter = { ...bowler(times(9, 0)), hasWithdrawn: true };
  const { body, picture, verdict } = viewOf(stateOf(quitter, nines, bowler(times(12, 0)), nines));
  expect(body.split('\n').slice(0, 4)).toEqual([
    '**1.** Cat · **300** · A perfect 300!',
    '**2.** Bob · **90**',
    '**2.** Di · **90**',
    'Ann · **240** · Withdrew',
  ]);
  expect(verdict).toBe('Won 300 to 90 after ten frames.');
  expect(picture?.drawing.scene).toMatchObject({
    rest: [{ name: 'Cat', isWinner: true }, { place: 2, isWinner: false }, { place: 2 }, { place: null }],
  });
});

test('copies make one card, on which an unfinished game cannot win', () => {
  const states = [times(11, 0), times(20, rackOf([10]))].map((leaves) => stateOf(bowler(leaves)));
  const { names } = contextFor(stateOf(bowler([]), bowler([])));
  const { body, picture } = sheetsOf(
    states.map((state, seat) => ({ state, name: names[seat]! })),
    en,
  );
  expect(body).toMatch(/^\*\*1\.\*\* Bob · \*\*90\*\*\nAnn · \*\*290\*\* · Withdrew\n```/);
  expect(picture.drawing.scene).toMatchObject([{ name: 'Bob', isWinner: true }, { isWinner: false }]);
});

describe('secrets', () => {
  const shown = (state: BowlingState, more?: Partial<ViewContext>) =>
    JSON.stringify([
      viewOf(state, more),
      bowling.details!(state, 0, contextFor(state, more)),
      bowling.movesMade!(state, 0),
    ]);

  test('the oil is in no board, picture, details or export', () => {
    for (const state of randomGame(2, 1, 0, { pattern: 'house' })) {
      expect(shown({ ...state, oil: stateOf().oil })).toBe(shown(state));
    }
  });

  test.each([true, false])(
    'a finished copy shows no throw while others have yet to bowl (picture: %s)',
    (hasPicture) => {
      const finished = (move: 'hook1' | 'hook-2') => {
        const state = stateOf(bowler(times(12, 0), { move }));
        const context = contextFor(state, { keepsSecret: true, hasPicture });
        return JSON.stringify([bowling.view(state, context), bowling.details!(state, 0, context)]);
      };
      expect(finished('hook1')).toBe(finished('hook-2'));
    },
  );
});

test('details tell every ball in words', () => {
  const state = stateOf(bowler([0]), bowler([rackOf([7, 10])], { move: 'power-2', missCm: 3 }));
  const { body } = bowling.details!(state, 1, contextFor(state, { hasPicture: true }));
  expect(body).toContain('**1.1** Power 2 left · 3 cm right · 8 pins');
  expect(body).toMatch(/\*\*Ann\*\* \(10\).*Strike!.*\n\*\*Bob\*\* \(8\).*Pins 7-10 stand[^]*```/);
});

test.each(TEXTS)('in $locale, every board and page keeps to its room', (text) => {
  const games = [
    randomGame(1, 1),
    randomGame(8, 2, 2, { pattern: 'patchy' }),
    randomGame(64, 3, 0, { rollOff: { places: 4 } }),
  ];
  for (const state of games.flat()) {
    const people = state.bowlers.map((_, seat) => ({ name: `${seat}`.padEnd(32, '*'), account: `a${seat}` }));
    const context = contextFor(state, { text, names: namesOf(people) });
    const { body, picture } = bowling.view(state, context);
    const pages = [
      bowling.details!(state, 0, context),
      ...(context.over && !state.rollOff ? [bowling.review!.page(state, 0, context)] : []),
    ];
    expect(body.length).toBeLessThan(3200);
    expect(picture!.alt.length).toBeLessThanOrEqual(1024);
    expect(Math.max(...pages.map((page) => page.body.length))).toBeLessThanOrEqual(4000);
    expect((body.split('```')[1] ?? '').split('\n').filter(({ length }) => length > 27)).toEqual([]);
    const pictured = bowling.view(state, { ...context, hasPicture: true });
    expect(pictured.title.length + pictured.body.length).toBeLessThanOrEqual(300);
    expect(pictured.body).not.toContain('```');
  }
});

describe('the review', () => {
  test.each(PATTERN_NAMES)(
    'on %s it leads with a lesson, and each tip has a reason and a better chance',
    (pattern) => {
      for (let seed = 0; seed < 5; seed++) {
        const { body } = reviewOf(randomGame(1, seed, 0, { pattern }).at(-1)!);
        const tips = [...body.matchAll(/^\S.+\n-# Frame .* chance of (\d+)%, and your .* had (\d+)%/gm)];
        expect(body).toMatch(/^\*\*[^.]+\.\*\*\n/);
        expect(tips).toHaveLength(2);
        for (const [, better, chosen] of tips) expect(Number(better)).toBeGreaterThan(Number(chosen));
      }
    },
  );

  test('teaches Power to someone who threw only Hook, and names the pin of a spare', () => {
    const state = stateOf(bowler([0, 0, 0], { move: 'hook-1', missCm: 0 }));
    expect(reviewOf(state).body).toMatch(/^\*\*Start with ⚡.Power/);
    const corner = stateOf(bowler([rackOf([7]), rackOf([7])], { move: 'hook-2', missCm: -10 }));
    expect(reviewOf(corner).body).toContain('Frame 1, with pin 7 standing: 🎯⇢');
  });

  test('judges by what was seen, and never by the true oil', () => {
    const state = randomGame(3, 1, 1, { pattern: 'house' }).at(-1)!;
    const judgement = (each: BowlingState) =>
      bowling.review!.page(each, 1, contextFor(each, { hasPicture: true })).body;
    expect(judgement({ ...state, oil: { pattern: 'house', pushesCm: Array(10).fill(40) } })).toEqual(
      judgement(state),
    );
  });

  test('does not blame a player for the first ball or the clock’s, or judge one who never threw', () => {
    const state = stateOf(bowler([0, 0, 0], { move: 'power2', isByClock: true }), bowler([]));
    expect(reviewOf(state).body).toContain('Nothing to correct');
    expect(reviewOf(stateOf(bowler([0], { move: 'power2' }))).body).toContain('Nothing to correct');
    expect(reviewOf(state, 1).body).toContain('No ball was bowled');
  });
});

test.each([
  [[], [0], 'got a strike'],
  [[rackOf([7])], [rackOf([7]), 0, 0], 'made the spare'],
  [[rackOf([4, 7])], [rackOf([4, 7]), rackOf([7])], 'felled 1 of 2'],
])('a timeout from %j to %j is told as "%s"', (before, after, story) => {
  expect(bowling.timeoutStory!(stateOf(bowler(before)), stateOf(bowler(after)), 0, en)).toContain(story);
});
