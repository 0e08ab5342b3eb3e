import { bowling } from './bowling/game.js';
import type { Game } from './game.js';
import { rps } from './rps/game.js';
import { skunk } from './skunk/game.js';

const games = { bowling, rps, skunk };

/** Stored with every session and result, and the key of the game's text. */
export type GameName = keyof typeof games;
export type OptionsOf<Name extends GameName> = ReturnType<(typeof games)[Name]['restoreOptions']>;

/** The same games with their state and option types hidden, for code that treats all games alike. */
export const GAMES: Record<GameName, Game> = games;
export const GAME_NAMES = Object.keys(games) as GameName[];

/**
 * The kinds of record, each with the game that is played for it. The daily lane is bowling with records of
 * its own.
 */
export const GAME_OF_KIND = {
  ...(Object.fromEntries(GAME_NAMES.map((name) => [name, name])) as Record<GameName, GameName>),
  daily: 'bowling',
} as const;
export type Kind = keyof typeof GAME_OF_KIND;
export const KINDS = Object.keys(GAME_OF_KIND) as Kind[];
