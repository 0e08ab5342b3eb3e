import { keyOf } from '../../src/contests/contest.js';
import { duelFrom } from '../../src/contests/duel/progress.js';
import { openExclusive } from '../../src/db/file.js';
import { type Store, storeOn } from '../../src/db/store.js';
import { DEFAULT_SKILL } from '../../src/games/bowling/game.js';
import { below, pick } from '../../src/games/random.js';
import { seeded } from '../../src/games/seeded.js';
import type { Channel, StandIn, User } from '../../src/stand-in/index.js';
import { buttonId } from '../../src/sessions/buttons.js';
import { dayOf, monthOf } from '../../src/calendar.js';
import { type Result, resultsOf } from '../../src/sessions/results.js';
import { proceed } from '../../src/sessions/flow.js';
import { openAlone, openChallenge } from '../../src/sessions/opening.js';
import { type Moment, type PlayerKey, type Session, withSeating } from '../../src/sessions/session.js';
import { defaultRules, usualTerms } from '../../src/sessions/terms.js';
import type { Arena } from './arena.js';
import type { Table } from './tables.js';

const RESULTS_A_PLAYER = 10;

export interface Size {
  servers: number;
  liveGames: number;
  /** Live contests, each with news that waits in the outbox for a click. */
  duels: number;
  results: number;
  /** The results in the largest server. */
  largest: number;
}

export interface History {
  /** A sample of the live games, from all over the table. */
  tables: Table[];
  /** In the largest server, where this player has a tenth of the results. */
  regular: { user: User; channel: Channel };
}

const random = seeded(1);

function now(): Moment {
  return { nowMs: Date.now(), turnMs: 0, random, recall: () => undefined, handicapOf: () => null };
}

/** Writes to the bot's database through the real store, before the bot starts. */
export function withStore<Written>({ databasePath }: Arena, write: (store: Store) => Written): Written {
  const file = openExclusive(databasePath);
  const store = storeOn(file.database);
  const written = store.transaction(() => write(store));
  file.close();
  return written;
}

function enrol(store: Store, { id, displayName, username }: User, channel: Channel): PlayerKey {
  return store.players.enrol({ userId: id, name: displayName, account: username }, channel.guild?.id ?? null);
}

function soloGame(store: Store, host: PlayerKey, channel: Channel): Session {
  const place = {
    channelId: channel.id,
    guildId: channel.guild?.id ?? null,
    botCanWrite: true,
  };
  const plan = {
    id: store.sessions.nextId(0),
    options: { skill: DEFAULT_SKILL },
    place,
    host,
    contestKey: null,
  };
  return openAlone(
    { ...plan, game: 'bowling', terms: usualTerms('bowling', defaultRules('en-US')) },
    0,
    now(),
  );
}

function addResults(store: Store, discord: StandIn, channel: Channel, count: number): User {
  const regular = discord.addUser();
  const host = enrol(store, regular, channel);
  const others = Array.from({ length: count / RESULTS_A_PLAYER }, () =>
    enrol(store, discord.addUser(), channel),
  );
  const session = soloGame(store, host, channel);
  for (let index = 0; index < count; index += 1) {
    const game = index % 4 === 3 ? 'rps' : 'bowling';
    const result: Result = {
      player: index % 10 === 0 ? host : pick(others, random),
      seat: 0,
      outcome: pick(['win', 'loss'] as const, random),
      company: 'people',
      score: 90 + below(150, random),
      tally: game === 'bowling' ? [11, 4, 7, 4] : null,
      isAbandoned: false,
      reason: 'played',
    };
    store.totals.add({ ...session, terms: { ...session.terms, kind: game }, id: -index }, result);
    for (const period of ['all', monthOf(dayOf(Date.now()))]) {
      store.rankings.add({ guildId: session.place.guildId ?? '', kind: game, period }, result);
    }
  }
  return regular;
}

/** A board that only has to lead the first click to its game. */
function addBoard(store: Store, discord: StandIn, session: Session, user: User, channel: Channel): Table {
  const message = discord.say(discord.bot, channel, 'board');
  store.sessions.setMessage(session.id, message.id);
  store.sessions.setDelivery(session.id, { version: 1, messageId: message.id, delivery: 'shown' });
  const button = { type: 2, style: 1, label: 'Bowl', custom_id: buttonId(session, 'move', 'hook0') };
  const path = `/channels/${channel.id}/messages/${message.id}`;
  discord.request({
    method: 'PATCH',
    path,
    auth: `Bot ${discord.token}`,
    body: { components: [{ type: 1, components: [button] }] },
  });
  return { players: [user, user], board: message, isBusy: false };
}

function addDuel(store: Store, discord: StandIn, channel: Channel): void {
  const [host, friend] = [enrol(store, discord.addUser(), channel), enrol(store, discord.addUser(), channel)];
  const game = soloGame(store, host, channel);
  const place = { ...game.place, botCanWrite: false };
  const duel = duelFrom(openChallenge({ ...game, id: host, place }, friend, now()), now());
  store.contests.save(duel, Date.now());
  store.outbox.add({ sourceId: keyOf(duel), place, news: 'accepted' }, Date.now());
}

export function writeHistory(arena: Arena, size: Size, sample: number): History {
  const { discord } = arena;
  const channel = discord.addChannel();
  const others = Array.from({ length: size.servers - 1 }, () => discord.addChannel());
  const anyRoom = (): Channel => discord.addChannel({ guild: pick(others, random).guild ?? undefined });
  return withStore(arena, (store) => {
    const user = addResults(store, discord, channel, size.largest);
    for (const other of others)
      addResults(store, discord, other, Math.ceil((size.results - size.largest) / others.length));
    for (let index = 0; index < size.duels; index += 1) addDuel(store, discord, anyRoom());
    const tables: Table[] = [];
    for (let index = 0; index < size.liveGames; index += 1) {
      const [player, room] = [discord.addUser(), anyRoom()];
      const { session } = store.sessions.insert(soloGame(store, enrol(store, player, room), room));
      if (index % (size.liveGames / sample) === 0)
        tables.push(addBoard(store, discord, session, player, room));
    }
    return { tables, regular: { user, channel } };
  });
}

function finishedGame(store: Store, host: PlayerKey, channel: Channel): Session {
  let session = { ...soloGame(store, host, channel), touched: true };
  while (session.phase !== 'over') {
    const lastTap = { turn: session.turn, move: 'hook0' };
    session = proceed(withSeating(session, 0, { choice: lastTap.move, lastTap }), now());
  }
  return session;
}

/** One person's solo games: those that are still kept, and the results of these and older ones. */
export function addRegular(
  store: Store,
  user: User,
  channel: Channel,
  count: { games: number; results: number },
): void {
  const session = finishedGame(store, enrol(store, user, channel), channel);
  for (let index = 0; index < count.results; index += 1) {
    const game = { ...session, id: session.id + index };
    if (index >= count.results - count.games) store.sessions.insert(game);
    for (const result of resultsOf(game)) store.totals.add(game, result);
  }
}

/** People with ids as scattered as Discord's, in 900 servers. */
export function addCrowd({ players }: Store, count: number): void {
  for (let index = 0; index < count; index += 1) {
    const userId = `${1e8 + below(8e8, random)}${1e8 + below(9e8, random)}`;
    const guildId = `300000000000000${100 + (index % 900)}`;
    players.enrol({ userId, name: `Somebody ${index}`, account: `somebody${index}` }, guildId);
  }
}
