import { z } from 'zod';
import { laneSchema } from '../../games/bowling/copies.js';
import { bowling } from '../../games/bowling/game.js';
import type { BowlingState } from '../../games/bowling/state.js';
import type { PlayerKey } from '../../sessions/session.js';
import { type Contest, withState } from '../contest.js';

const gameSchema = z
  .object({ state: z.unknown(), stateVersion: z.number() })
  .transform(({ state, stateVersion }) => ({
    state: bowling.restore(state, stateVersion),
    stateVersion: bowling.stateVersion,
  }));

const person = z.object({ player: z.number(), activeAtMs: z.number() });

const entrySchema = z.discriminatedUnion('is', [
  person.extend({ is: z.literal('waiting') }),
  person.extend({ is: z.literal('bowling'), sessionId: z.number() }),
  /** Has bowled at least one ball. The score is null if the game was left unfinished. */
  person.extend({
    is: z.literal('done'),
    sessionId: z.number(),
    score: z.number().nullable(),
    game: gameSchema,
  }),
  /** Will not bowl, and has nothing on record. */
  person.extend({ is: z.enum(['declined', 'absent']) }),
]);

export const duelSchema = z.object({
  /** The challenge's options, which a rematch repeats. */
  options: z.unknown().transform((saved) => bowling.restoreOptions(saved)),
  lane: laneSchema,
  /** The challenger comes first. */
  entries: z.array(entrySchema).length(2),
  /** In a handicap game, the pins added to each entry's score. */
  given: z.array(z.number().nullable()).optional(),
  /** In a run of rematches, how many games came before this one, and how many of them each entry won. */
  series: z
    .object({ earlierGames: z.number(), wins: z.array(z.number()) })
    .default({ earlierGames: 0, wins: [0, 0] }),
  /** The session id of the challenge that Rematch opened. */
  rematchId: z.number().nullable(),
});

export type DuelState = z.infer<typeof duelSchema>;
export type Duel = Contest<DuelState>;
export type Entry = z.infer<typeof entrySchema>;
export type Done = Extract<Entry, { is: 'done' }>;

/** A duel takes the id of the challenge that it came from, so that the challenge's buttons still find it. */
export function duelOf(challengeId: number): Pick<Duel, 'kind' | 'id'> {
  return { kind: 'duel', id: String(challengeId) };
}

export function playersOf({ entries }: DuelState): PlayerKey[] {
  return entries.map(({ player }) => player);
}

export function entryOf({ state }: Duel, player: PlayerKey): Entry | undefined {
  return state.entries.find((entry) => entry.player === player);
}

export function rivalOf({ state }: Duel, player: PlayerKey): Entry | undefined {
  return state.entries.find((entry) => entry.player !== player);
}

export function withEntries(duel: Duel, change: (entry: Entry) => Entry): Duel {
  return withState(duel, { entries: duel.state.entries.map(change) });
}

export function gamesOf({ state }: Duel): Done[] {
  return state.entries.filter((entry) => entry.is === 'done');
}

/** What decides the duel: the score with any pins given. Null for an unfinished game. */
export function totalOf({ state }: Duel, entry: Done): number | null {
  return entry.score === null ? null : entry.score + (state.given?.[state.entries.indexOf(entry)] ?? 0);
}

/** An entry's game, with the pins that it is given if there is another game to compare it with. */
export function levelledGame(duel: Duel, entry: Done): BowlingState {
  const given = gamesOf(duel).length > 1 ? duel.state.given?.[duel.state.entries.indexOf(entry)] : undefined;
  const { state } = entry.game;
  return { ...state, bowlers: state.bowlers.map((bowler) => ({ ...bowler, given })) };
}

/** There is no winner unless both have bowled. An unfinished game cannot win, and a tie has two winners. */
export function winnersOf(duel: Duel): Done[] {
  const games = gamesOf(duel);
  const top = Math.max(...games.map((game) => totalOf(duel, game) ?? -1));
  return games.length < 2 ? [] : games.filter((game) => totalOf(duel, game) === top);
}

/** A player's wins in the run of rematches, with this duel's. */
export function seriesWinsOf(duel: Duel, player: PlayerKey | null): number {
  const earlier =
    duel.state.series.wins[duel.state.entries.findIndex((entry) => entry.player === player)] ?? 0;
  return earlier + Number(winnersOf(duel).some((winner) => winner.player === player));
}
