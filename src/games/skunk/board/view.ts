import type { Text } from '../../../text/index.js';
import { lines, paragraphs } from '../../../text/markdown.js';
import type { GameView, LobbyView, Page, ViewContext } from '../../view.js';
import { ROUNDS } from '../dice.js';
import { isBanked, isPlayoffRound } from '../history.js';
import { diceInHand } from '../rules.js';
import { COLOUR, type Scene, sceneOf, whoIs } from './scene.js';
import { SKUNK_MODES, type SkunkOptions, type SkunkState, scoreOf } from '../state.js';
import { commentary } from './commentary.js';
import { pictureOf, rulesPicture } from './picture.js';
import { textTable } from './text-table.js';

const PARTY_SUGGESTED_FROM = 5;

/** Why the game ended. The session's headline names the winner. */
function verdict({ state, result, text }: Scene): string | undefined {
  if (!result) return undefined;
  const { reason, winners } = result;
  if (reason === 'abandoned' || reason === 'forfeit') return text(`skunk-verdict-${reason}`);
  const score = scoreOf(state, winners[0] ?? 0);
  if (reason === 'tie' && state.mode === 'party') return text('skunk-verdict-shared', { score });
  const isMatched = state.withdrawn.some((seat) => scoreOf(state, seat) >= score);
  return text(`skunk-verdict-${reason === 'highest' && isMatched ? 'bestWhoStayed' : reason}`, { score });
}

function bestTurn(scene: Scene): string | false {
  const banked = scene.history.filter(isBanked);
  const most = banked.reduce((best, { points }) => Math.max(best, points), 0);
  const seats = new Set(banked.filter(({ points }) => points === most).map(({ seat }) => seat));
  return most > 0 && `-# ${scene.text('skunk-news-bestTurn', { ...whoIs([...seats], scene), points: most })}`;
}

export function title({ state, text, round, isOver }: Scene): string {
  const name = text(`skunk-title-${state.mode}`);
  if (isOver) return name;
  if (isPlayoffRound(state, round)) return text('skunk-playoff-title', { title: name });
  return state.mode === 'race'
    ? text('skunk-raceRound', { title: name, round: round + 1 })
    : text('skunk-round', { title: name, round: round + 1, rounds: ROUNDS });
}

export function view(state: SkunkState, context: ViewContext): GameView {
  const scene = sceneOf(state, context);
  const level = state.computers.length > 0 && `-# ${context.text(`skunk-levels-${state.level}`)}`;
  const hasPicture = context.hasPicture ?? false;
  const canHold = diceInHand(state, scene.due[0] ?? 0) !== '';
  return {
    title: title(scene),
    body: lines(
      level,
      !hasPicture && textTable(scene),
      ...commentary(scene, hasPicture),
      scene.isOver && bestTurn(scene),
    ),
    colour: COLOUR,
    buttons: [
      [
        { action: 'roll', label: context.text('skunk-roll'), emoji: '🎲', style: 'primary' },
        {
          action: 'hold',
          label: context.text('skunk-hold'),
          emoji: '✋',
          style: 'success',
          disabled: !canHold,
        },
      ],
    ],
    verdict: verdict(scene),
    picture: context.hasPicture === false ? undefined : pictureOf(scene),
  };
}

export function lobby(options: SkunkOptions, seats: number, text: Text): LobbyView {
  const suggestion = seats >= PARTY_SUGGESTED_FROM && options.mode !== 'party' && text('skunk-suggestParty');
  const level = options.level !== 'normal' && `-# ${text(`skunk-levels-${options.level}`)}`;
  return {
    title: text(`skunk-title-${options.mode}`),
    // A full lobby has room for only one note.
    body: lines(text('skunk-rules'), text(`skunk-modes-${options.mode}-rule`), suggestion || level),
    colour: COLOUR,
    modes: SKUNK_MODES.map((mode) => ({
      mode,
      label: text(`skunk-modes-${mode}-label`),
      chosen: mode === options.mode,
    })),
  };
}

export function challenge({ mode }: SkunkOptions, text: Text, hasPicture: boolean): Page {
  return {
    title: text(`skunk-title-${mode}`),
    body: paragraphs(
      text(hasPicture ? 'skunk-opening' : 'skunk-rules'),
      lines(text(`skunk-modes-${mode}-rule`), mode !== 'party' && `-# ${text('skunk-seatsDrawn')}`),
    ),
    colour: COLOUR,
    picture: rulesPicture(text),
  };
}
