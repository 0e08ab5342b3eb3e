import { drawingOf } from '../../pictures/drawing.js';
import { drawnName } from '../../pictures/glyphs.js';
import { nameAt } from '../../text/names.js';
import type { Picture, ViewContext } from '../view.js';
import { matchLayout } from './drawings/match.js';
import { replayOf } from './drawings/replay.js';
import type { MatchScene } from './drawings/scene.js';
import { outcome, type PlayedRound, playedRounds, type RpsState } from './state.js';
import { keyTo } from './story.js';

function sceneOf(state: RpsState, { text, names, over }: ViewContext): MatchScene {
  const entries = keyTo(state.weapons).map((entry) => ({
    ...entry,
    name: text(`rps-weapons-${entry.weapon}`),
  }));
  return {
    names: [drawnName(nameAt(names, 0)), drawnName(nameAt(names, 1))],
    wins: state.wins,
    rounds: playedRounds(state),
    isOver: over,
    champion: outcome(state)?.winners[0] ?? null,
    key: over || entries.length === 0 ? null : { title: text('rps-picture-key'), entries },
    labels: { round: text('rps-picture-round'), score: text('rps-picture-score') },
  };
}

function altOf(last: PlayedRound | undefined, { text, names }: ViewContext): string {
  const players = { one: nameAt(names, 0).plain, other: nameAt(names, 1).plain };
  if (!last) return text('rps-alt-opening', players);
  return text('rps-alt-round', {
    ...players,
    round: last.number,
    onePick: text(`rps-weapons-${last.picks[0]}`),
    otherPick: text(`rps-weapons-${last.picks[1]}`),
    score: last.scores.join('–'),
  });
}

/** A match that ended before its first round has nothing to show. */
export function pictureOf(state: RpsState, context: ViewContext): Picture | undefined {
  if (context.over && !state.log) return undefined;
  const scene = sceneOf(state, context);
  const last = scene.rounds.at(-1);
  const still = {
    locale: context.text.locale,
    alt: altOf(last, context),
    drawing: drawingOf(scene, matchLayout),
  };
  // The last round of a match that was cut short has been revealed already.
  const wasCutShort = context.over && (state.withdrawn.length > 0 || !outcome(state));
  if (!last || wasCutShort) return still;
  return { ...still, drawing: { ...still.drawing, replay: () => replayOf(scene, last) } };
}
