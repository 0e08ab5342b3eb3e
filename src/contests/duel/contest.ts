import { bowling } from '../../games/bowling/game.js';
import type { ContestRules } from '../rules.js';
import { buttons } from './buttons.js';
import { cardOf, newsOf } from './card.js';
import { afterCopy, closeQuietly, type DuelNews, stopDuel, withoutWaiting } from './progress.js';
import { duelSchema, type DuelState, entryOf, playersOf } from './state.js';

/** A bowling challenge played apart: a private copy of one lane each, and a card that hides both scores until the end. */
export const duel: ContestRules<DuelState, DuelNews> = {
  stateVersion: 1,
  restore: (saved) => duelSchema.parse(saved),
  players: playersOf,
  describe(contest, player) {
    const entry = entryOf(contest, player);
    return {
      role: entry === contest.state.entries[0] ? 'challenger' : 'challenged',
      status: entry?.is,
      last_tap: entry?.activeAtMs ? new Date(entry.activeAtMs).toISOString() : undefined,
      score: entry?.is === 'done' ? entry.score : undefined,
      moves: entry?.is === 'done' ? bowling.movesMade?.(entry.game.state, 0) : undefined,
    };
  },
  holdsResults: true,

  onSessionEnded: afterCopy,
  // Only players who have not started are taken out here. A running game expires by its own alarm.
  onAlarm: (contest) => withoutWaiting({ ...contest, alarm: null }, playersOf(contest.state), 'absent'),
  onErased: (contest, player) => withoutWaiting(contest, [player], 'absent'),
  onGivenUp: closeQuietly,
  onCardLost: (contest, lost) => (lost === 'message' ? { contest, postsCard: true } : stopDuel(contest)),

  view: cardOf,
  announce: newsOf,
  buttons,
};
