import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { PARTY, play, playOut, position, shown, times } from '../../../test/support/skunk.js';
import { en } from '../../../test/support/languages.js';
import { LEVELS } from '../game.js';
import { pick, type Random } from '../random.js';
import { seeded } from '../seeded.js';
import { SKUNK_MODES, type SkunkState, skunk } from './game.js';
import { rollers, scoreOf } from './state.js';

describe('taking turns', () => {
  test('a turn starts with a roll, and only its player may move', () => {
    const fresh = position(['', '']);
    expect([skunk.moves(fresh, 0), skunk.moves(fresh, 1)]).toEqual([['roll'], []]);
    expect(skunk.moves(play(fresh, 'roll', '23'), 0)).toEqual(['roll', 'hold']);
  });

  test.each([
    ['holding banks the turn', 'hold', '', 21],
    ['a skunk loses the turn', 'roll', '41', 12],
    ['snake eyes lose everything', 'roll', '11', 0],
  ])('%s and passes the dice', (_, move, dice, score) => {
    const state = play(position(['66', '66'], { rolling: '45' }), move, dice);
    expect([scoreOf(state, 0), scoreOf(state, 1), rollers(state)]).toEqual([score, 12, [1]]);
  });

  test('exactly 100 wins without holding, and 99 does not', () => {
    const state = position(['66'.repeat(7), '22'], { rolling: '56' });
    expect(skunk.outcome(play(state, 'roll', '22'))).toBeNull();
    expect(skunk.outcome(play(state, 'roll', '23'))).toEqual({
      reason: 'target',
      winners: [0],
      scores: [100, 4],
    });
  });

  test('a tie goes to the latest of the tied seats', () => {
    const state = position([times(5, '33'), times(5, '33'), times(5, '22')]);
    expect(skunk.outcome(state)).toMatchObject({ reason: 'tie', winners: [1] });
    expect(shown(state).verdict).toBe('A tie on 30, and in a tie the earlier seat loses.');
  });

  test('a race outlasts five rounds', () => {
    const state = position([`66 ${times(120, '12')} 55`, times(121, '12')], { mode: 'race' });
    expect(skunk.outcome(state)).toBeNull();
    expect(shown(state).title).toContain('round 122');
  });

  test('someone who leaves takes their dice with them, and cannot win', () => {
    const left = skunk.withdraw(
      position([times(4, '66'), times(4, '12'), times(4, '12')], { rolling: '66' }),
      0,
    );
    expect([left.rolling, rollers(left)]).toEqual(['', [1]]);
    expect(skunk.outcome(skunk.withdraw(left, 2))).toMatchObject({ reason: 'forfeit', winners: [1] });
    const ended = play(play(play(left, 'roll', '22'), 'hold'), 'roll', '12');
    expect(skunk.outcome(ended)).toMatchObject({ reason: 'highest', winners: [1] });
  });
});

describe('a party', () => {
  const secondRound = position(['66', '66', '66'], { ...PARTY, rolling: '23' });
  const scores = (state: SkunkState) => state.turns.map((_, seat) => scoreOf(state, seat));

  test('those who hold sit down, and the rest share the roll', () => {
    const state = play(secondRound, 'hold roll roll', '44');
    expect([scores(state), rollers(state), state.rolling]).toEqual([[17, 12, 12], [1, 2], '2344']);
  });

  test.each([
    ['a 1 wipes the round', '15', [17, 12, 12]],
    ['snake eyes wipe the game', '11', [17, 0, 0]],
  ])('%s of those standing, and the next round opens', (_, dice, expected) => {
    const state = play(secondRound, 'hold roll roll', dice);
    expect([scores(state), rollers(state), state.rolling]).toEqual([expected, [0, 1, 2], '24']);
  });

  test('no dice are rolled when all hold, or when the last one standing leaves', () => {
    expect(play(secondRound, 'hold hold hold').rolling).toBe('24');
    expect(skunk.withdraw(play(secondRound, 'hold hold roll', '44'), 2).rolling).toBe('24');
  });

  test('100 points do not end it', () => {
    const state = play(position(['', ''], { ...PARTY, rolling: '66'.repeat(9) }), 'hold roll', '66');
    expect([skunk.outcome(state), rollers(state)]).toEqual([null, [1]]);
  });

  test('a tie is shared', () => {
    const state = position([times(5, '33'), times(5, '22'), times(5, '33')], PARTY);
    expect(skunk.outcome(state)?.winners).toEqual([0, 2]);
    expect(shown(state).verdict).toBe('Tied on 30 after five rounds.');
  });
});

test('in any game the winners have the top score, and the mode’s limits are kept', () => {
  const anyMove = (state: SkunkState, seat: number, random: Random) => pick(skunk.moves(state, seat), random);
  fc.assert(
    fc.property(
      fc.constantFrom(...SKUNK_MODES),
      fc.integer({ min: 2, max: 6 }),
      fc.nat(),
      (mode, seats, seed) => {
        const state = playOut({ mode, level: 'normal' }, seats, seeded(seed), anyMove);
        const { winners, scores, reason } = skunk.outcome(state)!;
        const top = [...scores.keys()].filter((seat) => scores[seat] === Math.max(...scores));
        expect(winners).toEqual(mode === 'party' ? top : top.slice(-1));
        expect(reason === 'target').toBe(mode !== 'party' && Math.max(...scores) >= 100);
        expect(
          reason === 'target' || state.turns.every((turns) => mode !== 'race' && turns.length === 5),
        ).toBe(true);
        expect(state.openings.join('')).not.toContain('1');
      },
    ),
    { seed: 1, numRuns: 150 },
  );
});

describe('the computer', () => {
  const choice = (state: SkunkState) => skunk.computer(state, rollers(state)[0]!, seeded(1));
  const blanks = times(3, '12');

  test.each([
    ['rolls on 19', ['', ''], '6634', 'roll'],
    ['holds on 20', ['', ''], '6644', 'hold'],
    ['rolls past 20 when behind on the last turn', [`${blanks} 6666 66`, `${blanks} 12`], '6666', 'roll'],
    ['holds as soon as a tie wins it the game', [`${blanks} 12 22`, `${blanks} 12`], '22', 'hold'],
    ['does not settle for a tie that it would lose', [`${blanks} 12`, `${blanks} 6666`], '6666', 'roll'],
  ])('on normal %s', (_, seats, rolling, move) => {
    expect(choice(position(seats, { rolling }))).toBe(move);
  });

  test('on easy takes no notice of what is at risk', () => {
    for (const rolling of ['22', '66666666']) {
      const state = position(['', ''], { level: 'easy', rolling });
      expect([0.1, 0.9].map((draw) => skunk.computer(state, 0, () => draw))).toEqual(['hold', 'roll']);
    }
  });

  test('on expert opens by rolling on 17 and holding on 18', () => {
    const choices = ['6623', '6633'].map((rolling) =>
      choice(position(['', ''], { level: 'expert', rolling })),
    );
    expect(choices).toEqual(['roll', 'hold']);
  });

  test.each(['normal', 'expert'] as const)(
    'on %s ends a party by passing the leader, then holding',
    (level) => {
      const choices = ['26', '2622', '262222'].map((rolling) =>
        choice(position([`${blanks} 2244 26`, `${blanks} 23`], { ...PARTY, level, rolling })),
      );
      expect(choices).toEqual(['roll', 'roll', 'hold']);
    },
  );

  test.each(LEVELS)('on %s seldom copies three of its own kind into a four-way tie', (level) => {
    const random = seeded(1);
    const games = Array.from({ length: 100 }, () => playOut({ mode: 'party', level }, 4, random));
    expect(games.filter((state) => skunk.outcome(state)!.winners.length === 4).length).toBeLessThan(25);
  });

  test.each(SKUNK_MODES)('on expert outplays easy in a %s game', (mode) => {
    const random = seeded(1);
    const mixed = (state: SkunkState, seat: number) =>
      skunk.computer({ ...state, level: seat === 0 ? 'expert' : 'easy' }, seat, random);
    const games = Array.from({ length: 600 }, () => playOut({ mode, level: 'normal' }, 2, random, mixed));
    expect(games.filter((state) => skunk.outcome(state)!.winners.join() === '0').length).toBeGreaterThan(300);
  });
});

describe('a hint', () => {
  test('gives both chances where two players take turns', () => {
    expect(skunk.hint!(position(['', ''], { rolling: '6623' }), 0, en)).toMatch(/\*\*roll[^]*48\.7%.*48\.5%/);
    expect(skunk.hint!(position(['', ''], { mode: 'race' }), 0, en)).toContain('52.0%');
  });

  test('stays exact when a table has shrunk to two', () => {
    const state = position(['12', '', ''], { rolling: '6623', withdrawn: [0] });
    expect(skunk.hint!(state, 1, en)).toMatch(/48\.7%.*48\.5%/);
  });

  test('gives only the choice where the chances are estimates', () => {
    for (const state of [
      position(['', '', ''], { rolling: '22' }),
      position(['', ''], { ...PARTY, rolling: '22' }),
    ])
      expect(skunk.hint!(state, 0, en)).toBe('🎲 The expert would **roll**.');
  });
});

describe('a timeout is told as it happened', () => {
  const story = (before: SkunkState, dice: string) => {
    let after = before;
    for (const move of skunk.onTimeout(before, 0))
      if (skunk.moves(after, 0).includes(move)) after = play(after, `${move}!`, dice);
    return skunk.timeoutStory!(before, after, 0, en);
  };

  test.each([
    ['3456', '', 'I held for you, which banked 18.'],
    ['', '34', 'rolled 3+4 for you and held on 7.'],
    ['', '41', '4+1, and a 1 scores nothing.'],
    ['', '11', 'snake eyes, which wiped your 36 points.'],
  ])('with %j in hand and %j to come', (rolling, dice, told) => {
    expect(story(position(['666666', '22'], { rolling }), dice)).toContain(told);
  });

  test('snake eyes wipe nothing from someone who had nothing', () => {
    expect(story(position(['', '']), '11')).toContain('1+1, and a 1 scores nothing.');
  });

  test('also when later turns have been played', () => {
    const before = position(['666666', '22']);
    const after = position(['666666 11 55', '22 33 44']);
    expect(skunk.timeoutStory!(before, after, 0, en)).toContain('wiped your 36');
  });
});

test('someone who has sat down in a party is told why they cannot move', () => {
  const state = play(position(['', '', ''], { ...PARTY, rolling: '23' }), 'hold hold! roll', '44');
  expect([0, 1].map((seat) => skunk.whyNotDue!(state, seat, en))).toEqual([
    'You held, and banked 5. You are back in when the next round starts.',
    'Time ran out, so the clock held for you and banked 5. You are back in when the next round starts.',
  ]);
  expect(skunk.whyNotDue!(position(['', '']), 1, en)).toBeUndefined();
});

test('the export has a player’s own turns, and no opening roll that is still to come', () => {
  const state = play(position(['2213', '22'], { ...PARTY, rolling: '23' }), 'hold! roll', '44');
  expect(skunk.movesMade!(state, 0)).toEqual([
    { round: 1, rolls: ['2+2', '1+3'], end: 'skunk', points: 4 },
    { round: 2, rolls: ['2+3'], end: 'heldByClock', points: 5 },
  ]);
});
