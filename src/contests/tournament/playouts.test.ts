import { describe, expect, test } from 'vitest';
import { sized } from '../../../test/support/sweep.js';
import { pick } from '../../games/random.js';
import { seeded } from '../../games/seeded.js';
import { fireAlarm } from '../../sessions/alarms.js';
import { end } from '../../sessions/ending.js';
import { canLeave, leave } from '../../sessions/leaving.js';
import { choose } from '../../sessions/moves.js';
import { awaitedSeats, gameOf, members, type Session } from '../../sessions/session.js';
import { defaultRules } from '../../sessions/terms.js';
import { en } from '../../../test/support/languages.js';
import { tournament } from './contest.js';
import { join, organise, start, withdraw } from './entries.js';
import { roundsOf } from './knockout.js';
import { beginTry, yetToBowl } from './qualifier.js';
import { MAX_ENTRANTS, TOURNAMENT_GAMES } from './state.js';

const range = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);

/** Does what the runtime does with each step, and checks it. With trouble, people stay away, doze and leave. */
function playOut(game, size, seed, trouble) {
  const random = seeded(seed);
  let lastId = 0;
  const moment = {
    nowMs: 0,
    turnMs: 60_000,
    random,
    recall: () => undefined,
    handicapOf: () => null,
    nextId: () => ++lastId,
    store: {
      sessions: { get: (id) => ({ session: sessions.get(id) }) },
      contests: { liveIn: () => [], liveMentioning: () => [] },
      players: { people: () => new Map() },
      rankings: { storedRowOf: () => undefined },
      traces: { isBarred: () => false },
    },
  };
  const players = range(1, size);
  const absent = players.filter(() => random() < trouble);
  const sessions = new Map<number, Session>();
  const seen = { boards: [], titles: [], verdicts: 0, moved: new Set() };
  const where = { place: { channelId: '1', guildId: '2', botCanWrite: true }, rules: defaultRules('en-US') };
  const sender = (player) => ({ ...where, player, botLacks: [] });
  let contest = players.reduce(
    (signUp, player) => join(signUp, player, moment.store),
    organise({ game, name: null, startsAtMs: null }, sender(1), moment),
  );
  const live = () => [...sessions.values()].filter(({ phase }) => phase !== 'over');
  function apply(step) {
    contest = { ...step.contest, state: tournament.restore(JSON.parse(JSON.stringify(step.contest.state))) };
    for (const it of live()) if (step.stops?.includes(it.id)) sessions.set(it.id, end(it, 'stopped', moment));
    for (const it of live())
      if (step.expires?.includes(it.id)) sessions.set(it.id, end(it, 'expired', moment));
    for (const { sessionId, player } of step.withdraws ?? []) {
      const session = sessions.get(sessionId);
      if (canLeave(session, player)) sessions.set(sessionId, leave(session, player, moment));
    }
    for (const session of step.opens ?? []) sessions.set(session.id, session);
    seen.boards.push(...(step.opens ?? []));
    seen.titles.push(...(step.titles ?? []));
    seen.verdicts += (step.announces ?? []).filter(({ news }) => news.kind === 'verdict').length;
    const seated = live().flatMap(members);
    if (new Set(seated).size < seated.length) throw new Error('Someone is in two games at once');
  }

  function playTurn(from: Session) {
    let session = from;
    for (const seat of awaitedSeats(from)) {
      const { player } = from.seats[seat];
      if (absent.includes(player) || random() < trouble / 10 || session.turn > from.turn) continue;
      const move = pick(gameOf(session).moves(session.state, seat), random);
      session = choose(session, { player, turn: session.turn, move, madeAtMs: moment.nowMs }, moment);
      seen.moved.add(player);
    }
    const isDue = session.phase === 'playing' && session.alarm.atMs <= moment.nowMs;
    sessions.set(from.id, isDue ? fireAlarm(session, moment) : session);
  }

  apply(start(contest, moment));
  while (!contest.isOver) {
    moment.nowMs += 10_000;
    if (moment.nowMs > 4 * 3_600_000) throw new Error(`Seed ${seed} did not end`);
    for (const player of contest.state.stage.is === 'qualifier'
      ? yetToBowl(contest.state, contest.state.stage)
      : [])
      if (!absent.includes(player) && !contest.state.stage.isClosed)
        apply(beginTry(contest, contest.state.stage, sender(player), moment).step);
    for (const session of live()) playTurn(session);
    if (random() < trouble / 3) apply(withdraw(contest, pick(players, random), moment));
    if (contest.alarm && contest.alarm.atMs <= moment.nowMs) apply(tournament.onAlarm(contest, moment));
    for (const session of [...sessions.values()].filter(({ phase }) => phase === 'over')) {
      apply(tournament.onSessionEnded(contest, { sessionId: session.id, session }, moment));
      sessions.delete(session.id);
    }
  }
  expect(live()).toEqual([]);
  expect(seen.verdicts).toBe(1);
  return { ...seen, ...contest.state, contest };
}

describe.each(TOURNAMENT_GAMES)('%s, at every size', { tags: 'sweep' }, (game) => {
  const sizes = sized([...range(2, 9), 17, MAX_ENTRANTS[game]], range(2, MAX_ENTRANTS[game]));

  test('has one champion when everyone plays', () => {
    for (const size of sizes) {
      const { verdict, titles, boards } = playOut(game, size, size, 0);
      expect(verdict.podium.filter(({ place }) => place === 1)).toMatchObject([{ player: titles[0].player }]);
      expect(titles).toHaveLength(1);
      const decisive = boards.filter(({ options, terms }) => !options.rollOff && terms.closesAtMs === null);
      const seats = { rps: Array(size - 1).fill(2), bowling: [Math.min(4, size)], skunk: [size] };
      expect(decisive.map((board) => board.seats.length)).toEqual(seats[game]);
    }
  });

  test('has a champion who moved and stayed, or says why not, when people stay away and leave', () => {
    const verdicts = new Set();
    for (const size of sizes) {
      const run = playOut(game, size, 100 + size, [0.9, 0.2, 0.6][size % 3]);
      const { verdict, titles, moved, gone, stage, contest } = run;
      verdicts.add(verdict.reason ?? verdict.is);
      expect(titles.map(({ player }) => moved.has(player) && !gone.includes(player))).toEqual(
        verdict.is === 'won' ? [true] : [],
      );
      expect(stage.matches?.length ?? size - 1).toBe(size - 1);
      const card = tournament.view(contest, { text: en, store: { players: { people: () => new Map() } } });
      expect(card.embed.body).toContain(verdict.is === 'won' ? '🥇' : 'Called off');
    }
    expect(verdicts).toEqual(new Set(['won', 'nobodyPlayed']));
  });
});

test('byes go to the top seeds, and no part of the bracket has two more than its neighbour', () => {
  for (const size of range(2, 64)) {
    const [first] = roundsOf(range(1, size), []);
    const byes = first.filter(({ slots }) => slots[1] === 'bye').map(({ slots }) => slots[0]);
    expect(byes.toSorted((one, other) => one - other)).toEqual(range(1, 2 * first.length - size));
    for (let width = 1; width < first.length; width *= 2) {
      const counts = range(0, first.length / width - 1).map(
        (part) =>
          first.slice(part * width, (part + 1) * width).filter(({ slots }) => slots[1] === 'bye').length,
      );
      expect(Math.max(...counts) - Math.min(...counts)).toBeLessThanOrEqual(1);
    }
  }
});

test('a knockout is drawn at random, and only its final is first to three', () => {
  const runs = range(1, 10).map((seed) => playOut('rps', 5, seed, 0));
  expect(new Set(runs.map(({ entrants }) => entrants[0])).size).toBeGreaterThan(2);
  expect(runs[0].boards.map(({ options }) => options.wins)).toEqual([2, 2, 2, 3]);
});
