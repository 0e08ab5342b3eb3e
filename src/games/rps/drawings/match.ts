// The board's picture, from the top: the score, the stage, the scorecard of rounds, and what beats what.

import {
  block,
  type Box,
  COLOURS,
  disc,
  type Layout,
  type Pen,
  panel,
  WIDTH,
  widthOf,
  write,
} from '../../../pictures/pen.js';
import { type PlayedRound, SEATS } from '../state.js';
import { drawCrown, drawIcon } from './figures.js';
import { type KeyEntry, type MatchScene, SEAT_COLOURS } from './scene.js';
import { placed, polygon } from './shapes.js';
import { drawLineUp, drawResult, STAGE } from './stage.js';

/** Edges lie on multiples of 3, which stay sharp at a replay's scale and so take fewer bytes. */
const MARGIN = 9;
const BELOW_STAGE = STAGE.y + STAGE.height;
export const SCORE: Box = { x: 0, y: 0, width: WIDTH, height: STAGE.y - 6 };

/** A plate in each player's colour, with a dot for each round that it takes to win. */
export function drawScore(pen: Pen, { names, wins, rounds, champion }: MatchScene): void {
  const scores = rounds.at(-1)?.scores ?? [0, 0];
  for (const seat of SEATS) {
    const outwards = (distance: number): number => WIDTH / 2 + (seat === 0 ? -distance : distance);
    const isChampion = champion === seat;
    const plate = { x: seat === 0 ? 0 : outwards(87), y: 0, width: 213, height: SCORE.height };
    block(pen, plate, SEAT_COLOURS[seat]);
    if (isChampion) placed(pen, { x: outwards(270), y: 38 }, () => drawCrown(pen));
    const x = outwards(isChampion ? 168 : 194);
    write(pen, names[seat], { x, y: 40, size: 34, maxWidth: isChampion ? 148 : 196, align: 'center' });
    const pitch = Math.min(26, 148 / wins);
    for (let dot = 0; dot < wins; dot += 1) {
      const colour = dot < scores[seat] ? COLOURS.gold : COLOURS.night;
      disc(pen, x + pitch * (dot - (wins - 1) / 2), 61, pitch * 0.38, colour);
    }
    const isAhead = scores[seat] > Math.min(...scores);
    const colour = isAhead ? COLOURS.gold : COLOURS.ink;
    write(pen, String(scores[seat]), {
      x: outwards(47),
      y: 63,
      size: 64,
      maxWidth: 66,
      colour,
      align: 'center',
    });
  }
  panel(pen, { x: WIDTH / 2 - 10, y: 37, width: 20, height: 7 }, COLOURS.quiet, 2);
}

const CARD = { labelWidth: 126, heading: 30, row: 51, height: 168 };
export const SCORECARD: Box = { x: 0, y: BELOW_STAGE, width: WIDTH, height: CARD.height };
/** A final card narrows its columns to hold more of the match. */
const COLUMNS = { usual: 7, most: 10 };

function drawColumn(pen: Pen, { x, y, width }: Omit<Box, 'height'>, round?: PlayedRound): void {
  const middle = x + width / 2;
  for (const seat of SEATS) {
    const cell = { x, y: y + CARD.heading + seat * CARD.row, width, height: CARD.row - 3 };
    const hasWon = round?.winner === seat;
    block(pen, cell, hasWon ? COLOURS.gold : COLOURS.card);
    if (hasWon)
      block(pen, { x: x + 3, y: cell.y + 3, width: width - 6, height: cell.height - 6 }, COLOURS.current);
    if (round) drawIcon(pen, round.picks[seat], middle, cell.y + cell.height / 2, Math.min(39, width - 7));
  }
  if (!round) return;
  const centred = { x: middle, align: 'center' } as const;
  write(pen, String(round.number), { ...centred, y: y + 24, size: 22, colour: COLOURS.quiet });
  const score = round.scores.join('–');
  const size = Math.floor(Math.min(25, (25 * width) / widthOf(pen, score, 25)));
  const colour = round.winner === null ? COLOURS.quiet : COLOURS.ink;
  write(pen, score, { ...centred, y: y + CARD.height - 11, size, colour });
}

/** A column for each round, with both picks, the winner's framed in gold, and the running score. */
function drawCard(
  pen: Pen,
  y: number,
  { names, labels }: MatchScene,
  columns: (PlayedRound | undefined)[],
  room: number,
): void {
  const label = { x: MARGIN + 6, maxWidth: CARD.labelWidth - 14 };
  write(pen, labels.round, { ...label, y: y + 24, size: 22, colour: COLOURS.quiet });
  write(pen, labels.score, { ...label, y: y + CARD.height - 11, size: 22, colour: COLOURS.quiet });
  for (const seat of SEATS) {
    const top = y + CARD.heading + seat * CARD.row;
    block(pen, { x: MARGIN, y: top, width: CARD.labelWidth - 3, height: CARD.row - 3 }, SEAT_COLOURS[seat]);
    write(pen, names[seat], { ...label, y: top + 33, size: 26 });
  }
  const left = MARGIN + CARD.labelWidth;
  const pitch = 3 * Math.floor((WIDTH - left) / Math.max(room, COLUMNS.usual) / 3);
  for (const [index, round] of columns.entries())
    drawColumn(pen, { x: left + index * pitch, y, width: pitch - 3 }, round);
}

/** The latest rounds, below the stage. The column of a round that is `hidden` stays empty. */
export function drawScorecard(pen: Pen, scene: MatchScene, hidden?: PlayedRound): void {
  const rounds = scene.rounds.slice(scene.isOver ? -COLUMNS.most : -COLUMNS.usual);
  const length = scene.isOver ? rounds.length : COLUMNS.usual;
  const columns = Array.from({ length }, (_, index) =>
    rounds[index] === hidden ? undefined : rounds[index],
  );
  drawCard(pen, SCORECARD.y, scene, columns, length);
}

/** The key has room for the weapons' names only until the scorecard joins it. */
const KEYS = { named: { columns: 2, pitch: 57 }, brief: { columns: 3, pitch: 42 } };
type KeyStyle = (typeof KEYS)[keyof typeof KEYS];
const KEY_ICON = 33;

/** A weapon on a light plate, and an arrow to those that it beats. */
function drawKeyEntry(pen: Pen, box: Box, { weapon, name, beats }: KeyEntry, hasName: boolean): void {
  const y = box.y + box.height / 2;
  const beatenX = box.x + box.width - beats.length * (KEY_ICON + 2) - 3;
  const plateWidth = 3 * Math.floor((beatenX - box.x - 14) / 3);
  block(pen, box, COLOURS.card);
  block(pen, { ...box, width: plateWidth }, COLOURS.current);
  placed(pen, { x: box.x + plateWidth, y }, () => polygon(pen, COLOURS.gold, '-2,-11 12,0 -2,11'));
  drawIcon(pen, weapon, box.x + (hasName ? 23 : plateWidth / 2), y, KEY_ICON + 2);
  if (hasName) write(pen, name, { x: box.x + 46, y: y + 9, size: 25, maxWidth: plateWidth - 50 });
  for (const [index, beaten] of beats.entries())
    drawIcon(pen, beaten, beatenX + (index + 0.5) * (KEY_ICON + 2), y, KEY_ICON - 2);
}

/** The title takes the first place of the grid, and any that the weapons leave over. */
function keyGrid({ key, rounds }: MatchScene): { style: KeyStyle; rows: number; titlePlaces: number } {
  const style = rounds.length === 0 ? KEYS.named : KEYS.brief;
  const count = key?.entries.length ?? 0;
  const rows = Math.ceil(count / style.columns);
  return { style, rows, titlePlaces: rows * style.columns - count };
}

function drawKey(pen: Pen, top: number, scene: MatchScene): void {
  if (!scene.key) return;
  const { style, titlePlaces } = keyGrid(scene);
  const { columns, pitch } = style;
  const width = 3 * Math.floor((WIDTH - 2 * MARGIN + 6) / columns / 3);
  const title = { x: MARGIN + 6, y: top + pitch / 2 + 7, size: 25, maxWidth: titlePlaces * width - 14 };
  write(pen, scene.key.title, { ...title, colour: COLOURS.gold });
  for (const [index, entry] of scene.key.entries.entries()) {
    const place = titlePlaces + index;
    const [x, y] = [MARGIN + (place % columns) * width, top + Math.floor(place / columns) * pitch];
    drawKeyEntry(pen, { x, y, width: width - 6, height: pitch - 3 }, entry, style === KEYS.named);
  }
}

/** With more than three weapons, the key takes the stage's place, since a phone has no room for both. */
function openingLayout(scene: MatchScene): Layout {
  const { style, rows } = keyGrid(scene);
  return {
    height: scene.key ? STAGE.y + rows * style.pitch + MARGIN : BELOW_STAGE,
    draw(pen) {
      drawScore(pen, scene);
      if (scene.key) drawKey(pen, STAGE.y + 6, scene);
      else drawLineUp(pen);
    },
  };
}

/** A long match ends on two rows of rounds, which take the stage's place. */
function longFinalLayout(scene: MatchScene): Layout {
  const rounds = scene.rounds.slice(-2 * COLUMNS.most);
  const half = Math.ceil(rounds.length / 2);
  return {
    height: BELOW_STAGE + CARD.height,
    draw(pen) {
      drawScore(pen, scene);
      drawCard(pen, STAGE.y + 15, scene, rounds.slice(0, half), half);
      drawCard(pen, SCORECARD.y, scene, rounds.slice(half), half);
    },
  };
}

export function hasStage({ isOver, rounds }: MatchScene): boolean {
  return !isOver || rounds.length <= COLUMNS.most;
}

export function matchLayout(scene: MatchScene): Layout {
  const last = scene.rounds.at(-1);
  if (!last) return openingLayout(scene);
  if (!hasStage(scene)) return longFinalLayout(scene);
  const { style, rows } = keyGrid(scene);
  return {
    height: BELOW_STAGE + CARD.height + rows * style.pitch,
    draw(pen) {
      drawScore(pen, scene);
      drawScorecard(pen, scene);
      drawResult(pen, last, scene.champion);
      drawKey(pen, BELOW_STAGE + CARD.height, scene);
    },
  };
}
