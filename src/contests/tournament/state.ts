import { z } from 'zod';
import { laneSchema } from '../../games/bowling/copies.js';
import type { PlayerKey } from '../../sessions/session.js';
import type { Contest, Step } from '../contest.js';

export const TOURNAMENT_GAMES = ['bowling', 'rps', 'skunk'] as const;
export type TournamentGame = (typeof TOURNAMENT_GAMES)[number];

export const MAX_DAYS_AHEAD = 14;
export const MIN_ENTRANTS = 2;
export const MAX_ENTRANTS: Record<TournamentGame, number> = { bowling: 64, rps: 64, skunk: 50 };

const playersSchema = z.array(z.number());
const scoreSchema = z.object({ player: z.number(), score: z.number().nullable() });

const matchSchema = z.object({
  /** Its position in the bracket: see knockout.ts. */
  node: z.number(),
  /** Set while it is being played. */
  sessionId: z.number().nullable(),
  winner: z.number().nullable(),
  /** The rounds that each player won. Null if neither won any. */
  scores: z.array(z.number()).nullable(),
  /** Why the winner went on without winning the game: the other gave up, or nobody finished it. */
  by: z.enum(['forfeit', 'lead', 'seed']).optional(),
});

/** One entrant's game in the qualifier. `sessionId` is set while they bowl it, and `score` after. */
const trySchema = scoreSchema.extend({ sessionId: z.number().nullable() });

const stageSchema = z.discriminatedUnion('is', [
  z.object({ is: z.literal('signUp'), startsAtMs: z.number().nullable() }),
  z.object({ is: z.literal('knockout'), matches: z.array(matchSchema) }),
  z.object({ is: z.literal('party'), sessionId: z.number() }),
  z.object({
    is: z.literal('qualifier'),
    lane: laneSchema,
    sinceMs: z.number(),
    tries: z.array(trySchema),
    /** When the entrants who had not finished were last called. */
    lastCallMs: z.number().nullable(),
    /** No more games may begin. */
    isClosed: z.boolean(),
  }),
  z.object({
    is: z.literal('final'),
    /** The board that is being played: a roll-off for the last places, the final, or a roll-off to win it. */
    board: z.enum(['forPlaces', 'final', 'forTitle']),
    sessionId: z.number(),
    seated: playersSchema,
    /** The qualifier's table, best first. */
    qualified: z.array(scoreSchema),
    /** Before the final, the players who are sure of a place in it. After it, their scores, best first. */
    finalists: z.array(scoreSchema),
  }),
]);

const podiumSchema = z.array(scoreSchema.extend({ place: z.number() })).min(1);

const verdictSchema = z.discriminatedUnion('is', [
  z.object({ is: z.literal('won'), podium: podiumSchema }),
  z.object({
    is: z.literal('calledOff'),
    reason: z.enum(['cancelled', 'tooFew', 'neverStarted', 'nobodyPlayed', 'unreachable', 'stopped']),
  }),
]);

export const stateSchema = z.object({
  game: z.enum(TOURNAMENT_GAMES),
  /** Stored with its author, so that erasing them also removes it from a repeat that someone else organised. */
  name: z.object({ text: z.string(), author: z.number() }).nullable(),
  organiser: z.number(),
  /** Set for a game night that repeats. */
  weekly: z
    .object({
      /** The first night's start. Every night starts a whole number of weeks later, by the server's clocks. */
      firstMs: z.number(),
      /** This week's usual start, even if it has been moved. */
      usualMs: z.number(),
      /** The games take turns. */
      isMixed: z.boolean(),
      /** How many weeks in a row before this one had no tournament. */
      emptyWeeks: z.number(),
    })
    .nullable()
    .default(null),
  /** In the order of joining, and from the start in the order of the draw, which is the seeding. */
  entrants: playersSchema,
  /** Entrants who left after the start. */
  gone: playersSchema,
  /** Players whom an organiser removed. They may not join again. */
  barred: playersSchema,
  /** Whoever removed a player after the start. They may not join late. */
  referees: playersSchema.default([]),
  /** Entrants who have made a move. Nobody else can be champion. */
  movers: playersSchema,
  /** After the end, the stage that it ended in. */
  stage: stageSchema,
  /** The podium that stands if its first player, who has yet to make a move, claims the title in time. */
  unclaimed: podiumSchema.nullable().default(null),
  /** How it ended. Null while it runs. */
  verdict: verdictSchema.nullable(),
});

export type TournamentState = z.infer<typeof stateSchema>;
export type Tournament = Contest<TournamentState>;
export type Stage = TournamentState['stage'];
export type StageOf<Name extends Stage['is']> = Extract<Stage, { is: Name }>;
export type Match = z.infer<typeof matchSchema>;
export type Score = z.infer<typeof scoreSchema>;
export type Verdict = z.infer<typeof verdictSchema>;
export type Podium = Extract<Verdict, { is: 'won' }>['podium'];
export type Reason = Extract<Verdict, { is: 'calledOff' }>['reason'];

export interface News {
  kind:
    | 'started'
    | 'lastCall'
    | 'button'
    | 'forPlaces'
    | 'final'
    | 'forTitle'
    | 'lead'
    | 'seed'
    | 'claim'
    | 'verdict';
  /** Whom it mentions. */
  players: PlayerKey[];
  /** Those who bowled and did not get through, whom it tells so. */
  missed?: PlayerKey[];
}

export type TournamentStep = Step<TournamentState, News>;

/** The entrants who have not left. */
export function present({ entrants, gone }: TournamentState): PlayerKey[] {
  return entrants.filter((player) => !gone.includes(player));
}

export function isWaitingWeekly({ weekly, stage }: TournamentState): boolean {
  return weekly !== null && stage.is === 'signUp';
}

export function mayWin({ movers, gone }: TournamentState, player: PlayerKey): boolean {
  return movers.includes(player) && !gone.includes(player);
}

export function liveSessions({ stage, unclaimed }: TournamentState): number[] {
  if (stage.is === 'signUp' || unclaimed) return [];
  if (stage.is === 'party' || stage.is === 'final') return [stage.sessionId];
  const games = stage.is === 'knockout' ? stage.matches : stage.tries;
  return games.flatMap(({ sessionId }) => sessionId ?? []);
}
