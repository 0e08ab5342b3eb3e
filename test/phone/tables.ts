import { beginDaily, bowlOneBall, goTo, managerOf } from '../support/daily.js';
import { Night } from '../support/night.js';
import type { Evening } from './evening.js';

/** Something to play. Every board and card that it makes the bot post or edit is measured. */
export interface Table {
  name: string;
  people: number;
  play(evening: Evening): Promise<unknown>;
}

type Options = Record<string, string | number | boolean>;

function alone(command: string, options: Options = {}): Table {
  const name = [command, ...Object.entries(options).map((option) => option.join(':'))].join(' ');
  return { name, people: 1, play: async (evening) => evening.play(await evening.type(command, options)) };
}

/** A named challenge, and then its rematch, whose final card counts the series. */
function duel(command: string, options: Options = {}): Table {
  return {
    name: `${alone(command, options).name} duel`,
    people: 2,
    async play(evening) {
      const board = await evening.type(command, { ...options, opponent: evening.people[1] });
      if (command === 'skunk') await evening.tap(evening.people[1]!, board, 'accept');
      if (command === 'bowl')
        for (const person of evening.people) await evening.tap(person, board, 'together');
      await evening.play(board);
      await evening.play(await evening.tap(evening.host, board, 'rematch'));
    },
  };
}

/** A challenge played apart. The friend finishes, gives up after one ball, or declines. */
function apart(friendDoes: 'finish' | 'leave' | 'decline'): Table {
  return {
    name: `bowl duel apart, the friend to ${friendDoes}`,
    people: 2,
    async play(evening) {
      const { alley, host, people } = evening;
      const friend = people[1]!;
      const card = await evening.type('bowl', { opponent: friend });
      await evening.tap(host, card, 'apart');
      await evening.play(alley.discord.messages(alley.channel, host).at(-1)!, [host]);
      await evening.tap(friend, card, friendDoes === 'decline' ? 'decline' : 'bowl');
      if (friendDoes === 'decline') return;
      const board = alley.discord.messages(alley.channel, friend).findLast((it) => it.privateTo)!;
      await evening.play(board, [friend], friendDoes === 'leave' ? 1 : undefined);
      if (friendDoes === 'leave') await evening.leave(friend, board);
    },
  };
}

/** From an empty lobby to the lobby of the rematch. */
function group(command: string, mode: string, people: number, computers = 0): Table {
  return {
    name: `${command} mode:${mode} of ${people}${computers ? ` and ${computers} computers` : ''}`,
    people,
    async play(evening) {
      const board = await evening.gather(command, { mode }, computers);
      await evening.play(board);
      await evening.tap(evening.host, board, 'rematch');
    },
  };
}

/** One person leaves, and another falls silent. */
function troubled(command: string, mode: string, people: number): Table {
  return {
    name: `${command} mode:${mode} of ${people} with dropouts`,
    people,
    async play(evening) {
      const board = await evening.gather(command, { mode });
      await evening.play(board, evening.people, 3);
      await evening.leave(evening.host, board);
      await evening.play(board, evening.people.slice(1, -1));
    },
  };
}

const BOWLING = [
  alone('bowl'),
  alone('bowl', { mode: 'computer' }),
  alone('bowl', { mode: 'daily' }),
  duel('bowl'),
  duel('bowl', { handicap: true }),
  ...(['finish', 'leave', 'decline'] as const).map(apart),
  ...[3, 4, 8].map((people) => group('bowl', 'group', people)),
  ...[3, 4, 5].map((computers) => group('bowl', 'group', 2, computers)),
  troubled('bowl', 'group', 4),
];

const RPS: Table[] = [
  alone('rps'),
  alone('rps', { weapons: 5, level: 'easy' }),
  alone('rps', { weapons: 7, wins: 10, level: 'expert' }),
  alone('rps', { mode: 'watch', weapons: 7 }),
  duel('rps'),
  duel('rps', { weapons: 5, wins: 3 }),
  duel('rps', { weapons: 7, wins: 10 }),
  {
    name: 'rps mode:open with a dropout',
    people: 2,
    async play(evening) {
      const board = await evening.type('rps', { mode: 'open', wins: 5 });
      await evening.play(board, evening.people, 3);
      await evening.play(board, [evening.host]);
    },
  },
];

/** Between them, the modes seat every number up to eleven. */
const COMPUTERS_BESIDE_TWO = { classic: [1, 4, 7], race: [3, 5], party: [6, 9] };

const SKUNK: Table[] = [
  duel('skunk'),
  ...Object.entries(COMPUTERS_BESIDE_TWO).flatMap(([mode, counts]) => [
    alone('skunk', { mode, computers: 1 }),
    ...[2, 10].map((people) => group('skunk', mode, people)),
    ...counts.map((computers) => group('skunk', mode, 2, computers)),
    troubled('skunk', mode, 4),
  ]),
  {
    name: 'skunk mode:party of 50',
    people: 50,
    async play(evening) {
      const board = await evening.gather('skunk', { mode: 'party' });
      await evening.play(board, evening.people, 2);
      await evening.play(board, evening.people.slice(0, 5));
      await evening.tap(evening.host, board, 'rematch');
    },
  },
];

/** A full card under yesterday's winner, its final table with a game that crossed midnight, and the podium. */
const DAILY_CARD: Table = {
  name: 'daily card and league',
  people: 12,
  async play(evening) {
    const { alley, people, host } = evening;
    const bowl = async (some: typeof people) => {
      for (const person of some) await evening.play(await beginDaily(alley, person), [person]);
    };
    for (const person of [...people.slice(0, 3), ...people.slice(0, 3), ...people.slice(0, 3)])
      await alley.playOut(await alley.type(person, 'bowl'), [person]);
    await goTo(alley, '2030-03-30T12:00Z');
    await alley.type(managerOf(alley), 'settings', { daily_channel: alley.channel });
    await bowl(people.slice(0, 4));
    await goTo(alley, '2030-03-31T23:00Z');
    await bowl(people.slice(1));
    const late = await bowlOneBall(alley, host);
    await goTo(alley, '2030-04-01T00:00Z');
    await evening.play(late, [host]);
    await goTo(alley, '2030-04-01T00:10Z');
  },
};

/** So many of the entrants play, and the clock sees to the rest. */
function tournament(game: string, people: number, playing: number): Table {
  return {
    name: `tournament game:${game} of ${people}`,
    people,
    async play(evening) {
      const { alley, host } = evening;
      const options = {
        game,
        name: 'The Wolkenstein-Montgomery Memorial Winter Cup ’30',
        starts: 'in 1 hour',
      };
      const night = await Night.open(alley, evening.people, options, host);
      await night.start();
      // In a knockout, those who play must meet each other for a round to be played.
      const drawn = game === 'rps' ? night.boards().flatMap((board) => night.calledBy(board)) : [];
      const players = [...new Set([...drawn, ...evening.people])].slice(0, playing);
      if (game === 'bowling') {
        const copies = [];
        for (const player of players) copies.push(await evening.tap(player, night.card, 'bowl'));
        for (const [at, copy] of copies.entries()) await alley.playOut(copy, [players[at]!]);
      }
      await night.playBoards(players);
    },
  };
}

const TOURNAMENTS = [
  tournament('bowling', 64, 9),
  tournament('rps', 64, 2),
  tournament('rps', 5, 5),
  tournament('skunk', 50, 4),
];

export const TABLES = [...BOWLING, DAILY_CARD, ...RPS, ...SKUNK, ...TOURNAMENTS];

/** The tables that `npm test` plays: the tallest of each kind. `npm run test:long` plays them all. */
export const SAMPLE =
  /^(bowl|bowl duel apart, the friend to finish|bowl mode:group of 4|rps|rps weapons:7 wins:10 duel|skunk mode:classic of 2|skunk mode:party of 10|tournament game:rps of 5)$/;
