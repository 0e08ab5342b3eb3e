// The expert computer: it forecasts the player's pick from the weighted cues, and plays the best reply.

import { below, pick, type Random } from '../random.js';
import { type Cue, cuesThrough, type Weights } from './cues.js';
import { type Place, type Round, resultOf } from './weapons.js';

/**
 * As `scripts/fit-rps.ts` prints them. They are fitted on synthetic players and on the people who faced fixed
 * bots in Brockbank and Vul (2024), Cognitive Psychology 151, 101654 (data CC0).
 */
export const WEIGHTS: Weights = {
  favourite: { long: 1.1, short: -2.1 },
  pickByLastPick: { long: 0.3, short: 0.14 },
  pickByFaced: { long: 0.14, short: 0.3 },
  pickByLastRound: { long: -0.14, short: 0.42 },
  pickByTwoPicks: { long: -0.08, short: 0.5 },
  pickByThreePicks: { long: 0.57, short: -0.21 },
  step: { long: -0.4, short: 0.76 },
  stepByResult: { long: 0.05, short: 0.35 },
  stepByTwoResults: { long: 0.54, short: -0.4 },
  stepByLastStep: { long: -0.43, short: 0.29 },
  stepByLastStepAndResult: { long: 0.48, short: -0.38 },
  stepByTwoSteps: { long: -0.1, short: 0.42 },
  reply: { long: 0.22, short: 0.15 },
  replyByLastReply: { long: -0.09, short: -0.26 },
  consensus: { trusted: 1.05 },
  stays: { loss: -0.23, draw: 0.1, win: -0.12 },
  climbs: { loss: -0.03, draw: 0.03, win: 0.23 },
  repeatsStep: { loss: 0.11, draw: 0.16, win: 0.3 },
  repeatsReply: { loss: -0.09, draw: -0.08, win: 0.19 },
};

/** Covers the remembered rounds plus the longest match, and bounds the work of one pick. */
const ROUNDS_STUDIED = 300;
/**
 * A stop-loss: credit rises with the forecasts' wins and falls with their losses, and at 0 the expert picks
 * at random.
 */
const STARTING_CREDIT = 7;
const MAX_CREDIT = 15;
/**
 * What a forecast's result counts for while credit is out. At full value, an opponent could let the expert
 * regain one point and then take it again.
 */
const IDLE_WIN_WORTH = 1 / 16;
const ROUNDING = 1e-9;

/** The chance that the player picks each weapon: a softmax over the weighted cues. */
export function forecast(cues: readonly Cue[], count: number): number[] {
  const odds: number[] = [];
  let total = 0;
  for (let place = 0; place < count; place += 1) {
    let evidence = 0;
    for (const { weight, values } of cues) evidence += weight * (values[place] ?? 0);
    total += Math.exp(evidence);
    odds.push(Math.exp(evidence));
  }
  return odds.map((odd) => odd / total);
}

export function bestReplies(chances: readonly number[]): Place[] {
  const gains = chances.map((_, reply) =>
    chances.reduce((gain, chance, place) => gain + chance * resultOf(reply, place, chances.length), 0),
  );
  const most = Math.max(...gains);
  return gains.map((_, reply) => reply).filter((reply) => (gains[reply] ?? 0) > most - ROUNDING);
}

/**
 * The expert's pick against a player, given the rounds from that player's side. While it is out of credit, as
 * against someone who predicts it, it picks at random.
 */
export function expertReply(record: readonly Round[], count: number, random: Random): Place {
  const studied = record.slice(-ROUNDS_STUDIED);
  let credit = STARTING_CREDIT;
  let replies: Place[] = [];
  let round = 0;
  for (const cues of cuesThrough(studied, count, WEIGHTS)) {
    replies = bestReplies(forecast(cues, count));
    const picked = studied[round]?.own;
    if (picked === undefined) break;
    const won = replies.reduce((sum, reply) => sum + resultOf(reply, picked, count), 0) / replies.length;
    credit = Math.min(MAX_CREDIT, credit + (credit > 0 ? won : IDLE_WIN_WORTH * won));
    round += 1;
  }
  return credit > 0 ? pick(replies, random) : below(count, random);
}
