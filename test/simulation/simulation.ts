import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  type APIInteraction,
  ComponentType,
  InteractionResponseType,
  InteractionType,
} from 'discord-api-types/v10';
import { keyOf } from '../../src/contests/contest.js';
import { duelOf } from '../../src/contests/duel/state.js';
import { openExclusive } from '../../src/db/file.js';
import { definitionsFor } from '../../src/discord/registration.js';
import { below, pick, type Random } from '../../src/games/random.js';
import { seeded } from '../../src/games/seeded.js';
import { type Core, createCore } from '../../src/stand-in/index.js';
import { wakeAtMs } from '../../src/sessions/clocks.js';
import { parseButtonId } from '../../src/sessions/buttons.js';
import { MINUTE_MS, SECOND_MS } from '../../src/time.js';
import type { Session } from '../../src/sessions/session.js';
import { isCopy } from '../../src/sessions/terms.js';
import { ManualClock } from '../support/clock.js';
import { Life, type Surroundings } from './bot.js';
import {
  expectEqualsGame,
  expectEveryTournamentEnded,
  expectOneResultEach,
  shownOn,
  storedGames,
  storedTournaments,
} from './checks.js';
import { Crowd } from './crowd.js';
import { Witness } from './fairness.js';
import { Network } from './network.js';

const STEPS = 60;
/** From a tap to its answer, with no fault on the way. */
const LONGEST_TRIP_MS = 3 * SECOND_MS;
const DISCORD_EPOCH_MS = 1_420_070_400_000;
const GAPS_MS = [20, 100, 300, 400, 500, 700, 1000, 1500, 3000];
/** Longer than any wait between retries that so few faults in a row can cause. */
const HEALING_MS = 5 * MINUTE_MS;

export interface Report {
  inputs: number;
  /** The inputs that arrived with others. */
  batched: number;
  faults: number;
  crashes: number;
  /** Stalls, steps of the system's time, silent sockets and spells in which every call fails. */
  outages: number;
  boardsCompared: number;
  timeouts: number;
  announcements: number;
  /** As "kind ending", one for each game. */
  endings: string[];
  /** As "game verdict", one for each. */
  tournaments: string[];
}

class Simulation {
  readonly report: Report = {
    inputs: 0,
    batched: 0,
    faults: 0,
    crashes: 0,
    outages: 0,
    boardsCompared: 0,
    timeouts: 0,
    announcements: 0,
    endings: [],
    tournaments: [],
  };
  private readonly clock = new ManualClock();
  private readonly discord: Core = createCore({ now: this.clock.steady, requestsPerSecond: Infinity });
  private readonly network: Network;
  private readonly witness = new Witness(this.discord);
  private readonly nonces = new Set<string | null>();
  private diedAtMs: number | null = null;
  private readonly crowd: Crowd;
  private readonly around: Surroundings;
  /** Each interaction's id, and the life that heard it. */
  private readonly heard = new Map<string, { life: Life; atMs: number }>();
  /** An input that was made in one of these stretches cannot be answered in time. */
  private readonly excusedSpells: [fromMs: number, toMs: number][] = [];
  private readonly taps: { id: string; thumb: string }[] = [];
  private parcel: APIInteraction[] = [];
  private afterCommit: (() => void) | null = null;
  life: Life;

  constructor(
    private readonly random: Random,
    path: string,
  ) {
    const { discord, clock } = this;
    this.network = new Network(discord, clock, random);
    this.crowd = new Crowd(discord, random);
    this.around = { path, discord, clock, random, network: this.network, errors: [] };
    this.witness.watch((channelId, id) => {
      const message = this.crowd.channels.find((channel) => channel.id === channelId)?.messages.get(id);
      this.nonces.add(message?.nonce ?? null);
      return message;
    });
    this.life = new Life(this.around);
    const body = JSON.parse(JSON.stringify(definitionsFor('anywhere')));
    discord.request({
      method: 'PUT',
      path: `/applications/${discord.bot.id}/commands`,
      auth: `Bot ${discord.token}`,
      body,
    });
    discord.events.on('interaction', (payload) => {
      // Some inputs arrive with the one before, and so share its commit.
      if (this.parcel.length > 0 && random() < 0.4) return void this.parcel.push(payload);
      const parcel = (this.parcel = [payload]);
      clock.after(1 + below(80, random), () => this.deliver(parcel.splice(0)));
    });
  }

  async run() {
    await this.playUnderFaults();
    await this.wait(HEALING_MS);
    await this.compareBoards('without a click');
    await this.clickEveryBoard();
    await this.compareBoards('after a click');
    await this.runOutEveryClock();
    await this.wait(MINUTE_MS);
    expectOneResultEach(this.life);
    this.report.tournaments = expectEveryTournamentEnded(this.life);
    this.report.timeouts = this.witness.expectFairTimeouts(this.life);
    this.report.announcements = this.witness.expectNoAnnouncementLost(this.life, this.nonces);
    this.expectEveryInputAnswered();
    this.expectDoubleTapsIgnored();
    assert.deepEqual(this.discord.violations, []);
    assert.deepEqual(this.around.errors, []);
    this.report.faults = this.network.troubled.length;
    this.report.endings = storedGames(this.life).map(
      ({ session }) => `${session.terms.kind} ${session.ending}`,
    );
  }

  private wait(spanMs: number) {
    return this.clock.advance(spanMs, async () => {
      await this.network.settle();
      if (!this.life.isAlive) this.diedAtMs ??= this.clock.steady();
      this.afterCommit?.();
      this.afterCommit = null;
    });
  }

  private async playUnderFaults() {
    const { random, network } = this;
    network.faultRate = pick([0, 0.05, 0.15, 0.4], random);
    const crashRate = pick([0, 0.02, 0.08], random);
    const outageRate = pick([0, 0.03, 0.1], random);
    for (let step = 0; step < STEPS; step++) {
      this.crowd.act();
      if (random() < crashRate) this.life.commitsLeft = 1 + below(4, random);
      await this.wait(random() < 0.02 ? 25 * SECOND_MS : pick(GAPS_MS, random));
      if (random() < outageRate && this.life.isAlive) await this.sufferOutage();
      if (random() < crashRate) this.life.kill();
      if (!this.life.isAlive) await this.revive();
      this.expectNothingShownIsLost();
    }
    await this.wait(SECOND_MS);
    if (!this.life.isAlive) await this.revive();
    this.life.commitsLeft = Infinity;
    network.faultRate = 0;
  }

  /** Each kind of trouble that is no fault of the players, some of whom go on tapping. */
  private async sufferOutage() {
    const { random, clock, network, life } = this;
    const lengthMs = pick([600, 4000, 15_000, 70_000], random);
    const sinceMs = clock.steady();
    const kind = pick(['stall', 'stepForward', 'stepBack', 'silence', 'blackout'] as const, random);
    this.report.outages += 1;
    if (kind === 'stepForward' || kind === 'stepBack')
      return clock.step(kind === 'stepBack' ? -lengthMs : lengthMs);
    this.excusedSpells.push([sinceMs - LONGEST_TRIP_MS, sinceMs + lengthMs]);
    if (kind === 'stall') {
      clock.stall(lengthMs);
      return this.witness.noteDeafSince(sinceMs);
    }
    const { faultRate } = network;
    if (kind === 'silence') life.goSilent();
    else network.faultRate = 1;
    this.crowd.act();
    await this.wait(lengthMs);
    network.faultRate = faultRate;
    if (kind === 'blackout') return;
    this.witness.noteDeafSince(sinceMs);
    if (life.isAlive) life.resume();
    await network.settle();
  }

  private async revive() {
    this.report.crashes += 1;
    const diedAtMs = this.diedAtMs ?? this.clock.steady();
    await this.wait(pick([10, 500, 5000, 40_000], this.random));
    this.witness.noteDeafSince(diedAtMs);
    this.diedAtMs = null;
    this.life = new Life(this.around);
    await this.network.settle();
  }

  private deliver(payloads: APIInteraction[]) {
    const { life } = this;
    if (!life.isAlive) return;
    this.report.inputs += payloads.length;
    if (payloads.length > 1) this.report.batched += payloads.length;
    else if (!life.isSilent) this.expectNoStaleMove(payloads[0]!);
    for (const payload of payloads) {
      this.heard.set(payload.id, { life, atMs: Number(BigInt(payload.id) >> 22n) + DISCORD_EPOCH_MS });
      if (
        payload.type === InteractionType.MessageComponent &&
        payload.data.component_type === ComponentType.Button
      )
        this.taps.push({
          id: payload.id,
          thumb: `${(payload.member?.user ?? payload.user)!.id} ${payload.message.id}`,
        });
      life.hear(payload);
    }
  }

  /** A click on a turn that has been played must change nothing in the game. */
  private expectNoStaleMove(payload: APIInteraction) {
    const { life } = this;
    const tap =
      payload.type === InteractionType.MessageComponent ? parseButtonId(payload.data.custom_id) : null;
    const before = tap?.verb === 'move' ? life.store.sessions.get(tap.sessionId)?.session : undefined;
    if (!before || before.turn === tap!.turn || wakeAtMs(before) <= this.clock.now()) return;
    // Its clock may be put right in the same commit, after an outage.
    const play = ({ turn, state, seats }: Session) => ({
      turn,
      state,
      choices: seats.map(({ choice }) => choice),
    });
    this.afterCommit = () => {
      if (life.isAlive)
        assert.deepEqual(
          play(life.store.sessions.get(before.id)!.session),
          play(before),
          'a stale move counted',
        );
    };
  }

  private messages() {
    return this.crowd.channels.flatMap((channel) => [...channel.messages.values()]);
  }

  private expectNothingShownIsLost() {
    for (const shown of this.messages().map(shownOn)) {
      if (!shown) continue;
      const { sessions, contests } = this.life.store;
      // A challenge that is bowled apart becomes a duel before its first turn, and its card may be late.
      if (shown.turn === 0 && contests.postedOf(keyOf(duelOf(shown.sessionId)))) continue;
      const stored = sessions.get(shown.sessionId);
      assert.ok(stored && stored.session.turn >= shown.turn, 'a move that was shown is not stored');
    }
  }

  /** Without a click, only the boards that the bot's own token can edit are within reach. */
  private async compareBoards(when: 'without a click' | 'after a click') {
    await this.untilNoWriteIsDue();
    const messages = this.messages();
    for (const stored of storedGames(this.life)) {
      const { place, id } = stored.session;
      const board = messages.find((message) => message.id === stored.messageId);
      const isEditable = place.botCanWrite && !isCopy(stored.session);
      if (board && (isEditable || (when === 'after a click' && shownOn(board)))) {
        expectEqualsGame(board, stored, this.life);
        this.report.boardsCompared += 1;
      }
      const others = messages.filter((it) => it !== board && shownOn(it)?.sessionId === id);
      if (when === 'after a click') assert.deepEqual(others, [], 'an old board still has its buttons');
    }
  }

  /** Computers and deadlines go on changing games, so look in a lull. */
  private async untilNoWriteIsDue() {
    for (let requests = -1; requests !== this.discord.requestCount(); ) {
      requests = this.discord.requestCount();
      await this.wait(30 * SECOND_MS);
    }
  }

  /** Newest first, and with a button that changes no game. */
  private async clickEveryBoard() {
    const stranger = this.discord.addUser();
    for (const message of this.messages().reverse()) {
      const shown = shownOn(message);
      if (!shown) continue;
      const user = message.privateTo ? message.origin!.user : stranger;
      this.discord.click(user, message, `${shown.sessionId}:0:hint`);
      await this.wait(SECOND_MS);
    }
  }

  private async runOutEveryClock() {
    for (let round = 0; round < 500; round++) {
      const live = storedGames(this.life).filter(({ session }) => session.phase !== 'over');
      const timesMs = [
        ...live.map(({ session }) => wakeAtMs(session)),
        ...storedTournaments(this.life).flatMap(({ alarm }) => alarm?.atMs ?? []),
      ];
      if (timesMs.length === 0) return;
      this.clock.jump(Math.max(0, Math.min(...timesMs) - this.clock.now()));
      await this.wait(5 * SECOND_MS);
    }
  }

  /** Of two taps by one person on one message within 400 ms, at most one gets more than an acknowledgement. */
  private expectDoubleTapsIgnored() {
    const shown = this.taps.filter(({ id }) =>
      this.discord.requests.some(
        ({ path, body }) =>
          path.startsWith(`/interactions/${id}/`) &&
          (body as { type: number }).type !== InteractionResponseType.DeferredMessageUpdate,
      ),
    );
    for (const [index, { id, thumb }] of shown.entries()) {
      const one = this.heard.get(id)!;
      const twin = shown.slice(index + 1).find((tap) => {
        const other = this.heard.get(tap.id)!;
        return tap.thumb === thumb && other.life === one.life && Math.abs(other.atMs - one.atMs) < 400;
      });
      assert.equal(twin, undefined, 'both halves of a double tap counted');
    }
  }

  /** Only a fault on the answer itself, or a crash, excuses silence. */
  private expectEveryInputAnswered() {
    const idIn = (path: string) => /^\/interactions\/(\d+)/.exec(path)?.[1];
    const excused = new Set(this.network.troubled.map(idIn));
    const answered = new Set(
      this.discord.requests.filter(({ status }) => status < 300).map(({ path }) => idIn(path)),
    );
    const silent = [...this.heard].filter(
      ([id, { life, atMs }]) =>
        life.isAlive &&
        !this.excusedSpells.some(([fromMs, toMs]) => atMs >= fromMs && atMs <= toMs) &&
        !excused.has(id) &&
        !answered.has(id),
    );
    assert.deepEqual(
      silent.map(([id]) => this.discord.requests.filter(({ path }) => idIn(path) === id)),
      [],
    );
  }
}

let emptyDatabase: Buffer | undefined;

/** Migrates only once, since that would be a tenth of each seed's work. */
function createDatabase(path: string) {
  if (emptyDatabase) return writeFileSync(path, emptyDatabase);
  openExclusive(path).close();
  emptyDatabase = readFileSync(path);
}

/** Plays one seed. The same seed always does the same, and a failure names it. */
export async function simulate(seed: number): Promise<Report> {
  const folder = mkdtempSync(join(tmpdir(), 'skunk-alley-faults-'));
  const path = join(folder, 'alley.db');
  createDatabase(path);
  const simulation = new Simulation(seeded(seed), path);
  try {
    await simulation.run();
    return simulation.report;
  } catch (cause) {
    throw new Error(`Seed ${seed} failed. Repeat it with: npm run faults -- --from ${seed} --seeds 1`, {
      cause,
    });
  } finally {
    simulation.life.kill();
    rmSync(folder, { recursive: true });
  }
}
