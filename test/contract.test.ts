import { describe, expect, test } from 'vitest';
import { payloadOf } from '../src/discord/payloads.js';
import { GAME_NAMES } from '../src/games/index.js';
import { below, pick, type Random } from '../src/games/random.js';
import { seeded } from '../src/games/seeded.js';
import { draftOf } from '../src/stand-in/messages.js';
import { fireAlarm } from '../src/sessions/alarms.js';
import { boardOf } from '../src/sessions/board/index.js';
import { detailsPage, offersReview, reviewPage } from '../src/sessions/board/pages.js';
import { leave } from '../src/sessions/leaving.js';
import { messageOf } from '../src/sessions/message.js';
import { choose, hint, offersHint } from '../src/sessions/moves.js';
import { openLobby, type Plan, seatAndBegin } from '../src/sessions/opening.js';
import {
  awaitedSeats,
  computer,
  dueSeats,
  formatOf,
  gameOf,
  human,
  type Moment,
  members,
  restoreSession,
  type Session,
} from '../src/sessions/session.js';
import { type Text } from '../src/text/index.js';
import { TEXTS } from './support/languages.js';
import { MAX_BLOCK_WIDTH } from '../src/text/markdown.js';
import { schemaCheck } from './support/openapi.js';
import { sized } from './support/sweep.js';
import { everyVariant } from './support/variants.js';

const VARIANTS = everyVariant();
const MAX_STEPS = 20_000;
/** The longest once escaped, the widest, and the most UTF-16 units; all shared, so all numbered too. */
const NAMES = ['*'.repeat(32), '漢'.repeat(32), '🎳'.repeat(32), `${'_'.repeat(31)}א`];

function peopleNamed(nameFor: (key: number) => string) {
  const person = (key: number) => ({
    userId: String(10n ** 18n + BigInt(key)),
    name: nameFor(key),
    account: `${key}`.padStart(32, '_'),
  });
  return new Map(Array.from({ length: 100 }, (_, key) => [key, person(key)]));
}

const CROWDS = [
  peopleNamed((key) => key.toString(2).padStart(32, '0').replaceAll('0', '*').replaceAll('1', '_')),
  peopleNamed((key) => NAMES[key % NAMES.length]!),
];

function frozen<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  for (const part of Object.values(value)) frozen(part);
  return Object.freeze(value);
}

function momentOf(random: Random): Moment {
  return {
    nowMs: 1_900_000_000_000,
    turnMs: 60_000,
    random,
    recall: () => undefined,
    handicapOf: () => null,
  };
}

function step(session: Session, moment: Moment) {
  const { random } = moment;
  const awaited = awaitedSeats(session);
  if (awaited.length === 0 || (session.alarm.kind === 'deadline' && random() < 0.01))
    return fireAlarm(session, moment);
  if (members(session).length > 1 && random() < 0.004)
    return leave(session, pick(members(session), random), moment);
  const seat = pick(awaited, random);
  const move = pick(gameOf(session).moves(session.state, seat), random);
  return choose(
    session,
    { player: session.seats[seat]!.player!, turn: session.turn, move, madeAtMs: session.turn * 1000 },
    moment,
  );
}

/** Every state of one game, lobby first. Each is frozen, so a game that changes its input throws. */
function playout(plan: Plan, seatCount: number, computers: number, seed: number, leaver?: number) {
  const moment = momentOf(seeded(seed));
  const seats = Array.from({ length: seatCount }, (_, seat) =>
    seat < seatCount - computers ? human(seat) : computer(),
  );
  const lobby = frozen({ ...openLobby({ ...plan, host: 0 }, moment), seats });
  const states = [lobby, frozen(seatAndBegin(lobby, moment))];
  if (leaver !== undefined) states.push(frozen(leave(states[1]!, states[1]!.seats[leaver]!.player!, moment)));
  while (states.at(-1)!.phase !== 'over' && states.length < MAX_STEPS)
    states.push(frozen(step(states.at(-1)!, moment)));
  return states;
}

function sentBoard(session: Session, text: Text, crowd: number) {
  const locale = text.locale;
  const spoken = { ...session, terms: { ...session.terms, locales: { shared: locale, own: locale } } };
  const { picture, ...board } = boardOf(spoken, CROWDS[crowd]!, { hasPicture: session.turn % 2 === 1 });
  const { body, files } = payloadOf({
    ...board,
    picture: picture && { alt: picture.alt, bytes: Buffer.from('png'), type: 'png' },
  });
  return { board, files, sent: JSON.parse(JSON.stringify(body)) };
}

function expectFitsDiscord(session: Session, text: Text, crowd: number) {
  const { board, files, sent } = sentBoard(session, text, crowd);
  const uploads = files.map(({ name }) => ({ name, data: new Uint8Array(1) }));
  expect(() => draftOf({ method: 'POST', path: '', body: sent, files: uploads })).not.toThrow();

  const description = board.embed?.body ?? '';
  expect(description).not.toMatch(/undefined|NaN|\[object/);
  const blocks = description.split('```').filter((_, index) => index % 2 === 1);
  expect(
    blocks.flatMap((block) => block.split('\n')).filter(({ length }) => length > MAX_BLOCK_WIDTH),
  ).toEqual([]);
}

test('a command can start every registered game', () => {
  expect(new Set(VARIANTS.map(({ game }) => game))).toEqual(new Set(GAME_NAMES));
});

describe.each(VARIANTS.map((plan) => [plan.game, JSON.stringify(plan.options), plan] as const))(
  '%s %s',
  (_game, _options, plan) => {
    const game = gameOf(plan);
    const { minSeats, maxSeats } = formatOf(plan);
    const seed = VARIANTS.indexOf(plan) * 100;
    const playouts = () =>
      Array.from({ length: 4 }, (_, run) => {
        const random = seeded(seed + run);
        const seats = run === 0 ? minSeats : minSeats + below(Math.min(maxSeats, 10) - minSeats + 1, random);
        return playout(plan, seats, run === 0 ? seats - 1 : below(seats, random), seed + run);
      });

    test('ends, and never with a withdrawn winner', () => {
      for (const states of playouts()) {
        const { phase, state, seats } = states.at(-1)!;
        expect(phase).toBe('over');
        expect((game.outcome(state)?.winners ?? []).filter((seat) => seats[seat]!.status !== 'in')).toEqual(
          [],
        );
      }
    });

    test('whichever seat leaves never moves again or wins, and the rest reach an end', () => {
      const seats = Math.min(maxSeats, 3);
      for (let leaver = 0; leaver < seats; leaver++) {
        const states = playout(plan, seats, 0, seed, leaver).slice(2);
        expect(states.flatMap(({ state }) => game.moves(state, leaver))).toEqual([]);
        expect(states.at(-1)!.phase).toBe('over');
        expect(game.outcome(states.at(-1)!.state)?.winners ?? []).not.toContain(leaver);
      }
    });

    test('survives JSON in every state', () => {
      for (const session of playouts().flat()) {
        expect(restoreSession(JSON.parse(JSON.stringify(session)), game.stateVersion)).toEqual(session);
      }
    });

    test('computers and timeouts make legal moves, and people have a button for each', () => {
      const random = seeded(seed);
      for (const session of playouts()
        .flat()
        .filter(({ phase }) => phase === 'playing')) {
        const buttons = boardOf(session, CROWDS[0]!)
          .rows!.flat()
          .filter((it) => !('disabled' in it && it.disabled));
        const offered = buttons.map(({ id }) => id.split(':move.')[1]);
        expect(dueSeats(session)).not.toEqual([]);
        for (const seat of dueSeats(session)) {
          const legal = game.moves(session.state, seat);
          expect(legal).toContain(game.computer(session.state, seat, random));
          expect(legal).toEqual(expect.arrayContaining(game.onTimeout(session.state, seat).slice(0, 1)));
          const needingButtons = session.seats[seat]!.kind === 'human' ? legal : [];
          expect(offered).toEqual(expect.arrayContaining([...needingButtons]));
        }
      }
    });

    test('move buttons keep their places', () => {
      for (const states of playouts()) {
        const layouts = states
          .filter(({ phase }) => phase === 'playing')
          .map((session) =>
            boardOf(session, CROWDS[0]!).rows!.map((row) =>
              row
                .flatMap(({ id }) => id.split(':move.')[1] ?? [])
                .map((move) => game.buttonOf?.(move) ?? move)
                .join(),
            ),
          )
          .map((rows) => rows.filter(Boolean).join('/'));
        expect(new Set(layouts).size).toBe(1);
      }
    });

    test.skipIf(!schemaCheck)('meets Discord’s published schema', () => {
      const sample = playouts()
        .flat()
        .filter(({ turn, phase }) => turn % 10 === 0 || phase === 'over');
      for (const [index, session] of sample.entries()) {
        const { sent } = sentBoard(session, TEXTS[index % TEXTS.length]!, index % CROWDS.length);
        expect(schemaCheck!('create_message', sent)).toEqual([]);
      }
    });

    test('Details and Review fit Discord, and a player’s own moves are plain JSON', () => {
      for (const [run, states] of playouts().entries()) {
        const [middle, last] = [states[Math.floor(states.length / 2)]!, states.at(-1)!];
        const people = CROWDS[run % CROWDS.length]!;
        const pages = [
          ...(game.details ? [detailsPage(middle, people, 0), detailsPage(last, people, undefined)] : []),
          ...(offersReview(last) ? [reviewPage(last, people, 0)] : []),
        ];
        for (const page of pages) {
          for (const text of TEXTS) expect(messageOf(page, text).embed!.body).toMatch(/^[^]{1,4096}$/);
        }
        const moves = game.movesMade?.(last.state, 0) ?? null;
        expect(JSON.parse(JSON.stringify(moves))).toEqual(moves);
      }
    });

    test('fits Discord in every language, with the most players and the longest names', {
      tags: 'sweep',
    }, () => {
      const full = playout(plan, maxSeats, 0, seed);
      // Of fifty people's sealed choices, a few show every form that the waiting line takes.
      const states = full.filter(
        (session, index) => session.turn !== full[index - 1]?.turn || index % 12 === 1,
      );
      const [lone] = playouts();
      for (const [index, session] of [...states, ...lone!].entries()) {
        const texts = sized([TEXTS[index % TEXTS.length]!], TEXTS);
        for (const text of texts) expectFitsDiscord(session, text, index % CROWDS.length);
      }
      for (const session of lone!.filter((it) => offersHint(it) && awaitedSeats(it).length > 0)) {
        for (const text of TEXTS) expect(hint(session, 0)(text)).toMatch(/^[^]{1,2000}$/);
      }
    });
  },
);
