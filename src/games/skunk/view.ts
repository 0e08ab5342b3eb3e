import type { Text } from '../../text/index.js';
import { lines, paragraphs } from '../../text/markdown.js';
import type { GameView, LobbyView, ViewContext } from '../view.js';
import { ROUNDS } from './dice.js';
import { isBanked, isPlayoffRound } from './history.js';
import { diceInHand, roundInPlay } from './rules.js';
import { COLOUR, type Scene, sceneOf, whoIs } from './scene.js';
import { scoreboard } from './scoreboard.js';
import { SKUNK_MODES, type SkunkOptions, type SkunkState, scoreOf } from './state.js';
import { tray } from './tray.js';

const PARTY_SUGGESTED_FROM = 5;

/** Why the game ended. The session's headline names the winner. */
function verdict({ state, result, text }: Scene): string | undefined {
  if (!result) return undefined;
  const words = text.skunk.verdict;
  const { reason, winners } = result;
  if (reason === 'abandoned' || reason === 'forfeit') return words[reason];
  const score = scoreOf(state, winners[0] ?? 0);
  if (reason === 'tie' && state.mode === 'party') return words.shared(score);
  const isMatched = state.withdrawn.some((seat) => scoreOf(state, seat) >= score);
  return words[reason === 'highest' && isMatched ? 'bestWhoStayed' : reason](score);
}

function bestTurn(scene: Scene): string | false {
  const banked = scene.history.filter(isBanked);
  const most = banked.reduce((best, { points }) => Math.max(best, points), 0);
  const seats = new Set(banked.filter(({ points }) => points === most).map(({ seat }) => seat));
  return most > 0 && `-# ${scene.text.skunk.bestTurn(whoIs([...seats], scene), most)}`;
}

export function title({ state, text: { skunk: words }, isOver }: Scene): string {
  const name = words.title[state.mode];
  if (isOver) return name;
  const round = roundInPlay(state);
  if (isPlayoffRound(state, round)) return words.playoff.title(name);
  return state.mode === 'race' ? words.raceRound(name, round + 1) : words.round(name, round + 1, ROUNDS);
}

export function view(state: SkunkState, context: ViewContext): GameView {
  const scene = sceneOf(state, context);
  const words = context.text.skunk;
  const level = state.computers.length > 0 && `-# ${words.levels[state.level]}`;
  const canHold = diceInHand(state, scene.due[0] ?? 0) !== '';
  return {
    title: title(scene),
    body: paragraphs(
      lines(level, ...scoreboard(scene), scene.isOver && bestTurn(scene)),
      lines(...tray(scene)),
    ),
    colour: COLOUR,
    buttons: [
      [
        { action: 'roll', label: words.roll, emoji: '🎲', style: 'primary' },
        { action: 'hold', label: words.hold, emoji: '✋', style: 'success', disabled: !canHold },
      ],
    ],
    verdict: verdict(scene),
  };
}

export function lobby(options: SkunkOptions, seats: number, { skunk: words }: Text): LobbyView {
  const suggestion = seats >= PARTY_SUGGESTED_FROM && options.mode !== 'party' && words.suggestParty;
  const level = options.level !== 'normal' && `-# ${words.levels[options.level]}`;
  return {
    title: words.title[options.mode],
    // A full lobby has room for only one note.
    body: lines(words.rules, words.modes[options.mode].rule, suggestion || level),
    colour: COLOUR,
    modes: SKUNK_MODES.map((mode) => ({
      mode,
      label: words.modes[mode].label,
      chosen: mode === options.mode,
    })),
  };
}
