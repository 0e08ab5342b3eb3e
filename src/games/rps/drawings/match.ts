// The board's picture, from the top: the score, the stage, the scorecard of rounds, and what beats what.

import { block, type Box, COLOURS, disc, type Layout, type Pen, panel, WIDTH, write } from '../../../pictures/pen.js';
import { type PlayedRound, SEATS } from '../state.js';
import { drawCrown, drawIcon } from './figures.js';
import { type KeyEntry, type MatchScene, SEAT_COLOURS } from './scene.js';
import { placed, polygon } from './shapes.js';
import { drawLineUp, drawResult, STAGE } from './stage.js';

const MARGIN = 8;
const BELOW_STAGE = STAGE.y + STAGE.height;
export const SCORE: Box = { x: 0, y: 0, width: WIDTH, height: STAGE.y - 6 };

/** A plate in each player's colour, with a dot for each round that it takes to win. */
export function drawScore(pen: Pen, { names, wins, rounds, champion }: MatchScene): void {
  const scores = rounds.at(-1)?.scores ?? [0, 0];
  for (const seat of SEATS) {
    const outwards = (distance: number): number => WIDTH / 2 + (seat === 0 ? -distance : distance);
    const isChampion = champion === seat;
    const plate = { x: seat === 0 ? 0 : outwards(88), y: 0, width: 212, height: SCORE.height };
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
    write(pen, String(scores[seat]), { x: outwards(47), y: 63, size: 64, maxWidth: 66, colour, align: 'center' });
  }
  panel(pen, { x: WIDTH / 2 - 10, y: 37, width: 20, height: 7 }, COLOURS.quiet, 2);
}

const CARD = { columns: 7, labelWidth: 122, pitch: 66, heading: 30, row: 50, height: 166 };

export const SCORECARD: Box = { x: 0, y: BELOW_STAGE, width: WIDTH, height: CARD.height };

function drawColumn(pen: Pen, x: number, top: number, number: number, round?: PlayedRound): void {
  const width = CARD.pitch - 4;
  const centred = { x: x + width / 2, align: 'center', maxWidth: CARD.pitch } as const;
  write(pen, String(number), { ...centred, y: top + 24, size: 22, colour: round ? COLOURS.quiet : COLOURS.current });
  for (const seat of SEATS) {
    const cell = { x, y: top + CARD.heading + seat * CARD.row, width, height: CARD.row - 3 };
    const hasWon = round?.winner === seat;
    panel(pen, cell, hasWon ? COLOURS.gold : COLOURS.card);
    if (hasWon) panel(pen, { x: x + 3, y: cell.y + 3, width: width - 6, height: cell.height - 6 }, COLOURS.current, 6);
    if (round) drawIcon(pen, round.picks[seat], centred.x, cell.y + cell.height / 2, 39);
  }
  if (!round) return;
  const colour = round.winner === null ? COLOURS.quiet : COLOURS.ink;
  write(pen, round.scores.join('–'), { ...centred, y: top + CARD.height - 11, size: 25, colour });
}

/** A column for each round, with both picks, the winner's framed in gold, and the running score. */
function drawCard(pen: Pen, top: number, { names, labels, isOver }: MatchScene, rounds: PlayedRound[]): void {
  const label = { x: MARGIN + 8, maxWidth: CARD.labelWidth - 18 };
  write(pen, labels.round, { ...label, y: top + 24, size: 22, colour: COLOURS.quiet });
  write(pen, labels.score, { ...label, y: top + CARD.height - 11, size: 22, colour: COLOURS.quiet });
  for (const seat of SEATS) {
    const y = top + CARD.heading + seat * CARD.row;
    panel(pen, { x: MARGIN, y, width: CARD.labelWidth - 2, height: CARD.row - 3 }, SEAT_COLOURS[seat]);
    write(pen, names[seat], { ...label, y: y + 33, size: 26 });
  }
  const first = rounds[0]?.number ?? 1;
  for (let column = 0; column < (isOver ? rounds.length : CARD.columns); column += 1)
    drawColumn(pen, MARGIN + CARD.labelWidth + 3 + column * CARD.pitch, top, first + column, rounds[column]);
}

/** The key has room for the weapons' names only until the scorecard joins it. */
const KEYS = { named: { columns: 2, pitch: 52 }, brief: { columns: 3, pitch: 46 } };
type KeyStyle = (typeof KEYS)[keyof typeof KEYS];
const KEY_ICON = 34;

/** A weapon on a light plate, and an arrow to those that it beats. */
function drawKeyEntry(pen: Pen, box: Box, { weapon, name, beats }: KeyEntry, hasName: boolean): void {
  const y = box.y + box.height / 2;
  const beatenX = box.x + box.width - beats.length * (KEY_ICON + 2) - 4;
  const plateWidth = beatenX - box.x - 16;
  panel(pen, box, COLOURS.card);
  panel(pen, { ...box, width: plateWidth }, COLOURS.current);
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
  const width = (WIDTH - MARGIN) / columns;
  const title = { x: MARGIN + 6, y: top + pitch / 2 + 7, size: 25, maxWidth: titlePlaces * width - 14 };
  write(pen, scene.key.title, { ...title, colour: COLOURS.gold });
  for (const [index, entry] of scene.key.entries.entries()) {
    const place = titlePlaces + index;
    const [x, y] = [MARGIN + (place % columns) * width, top + Math.floor(place / columns) * pitch];
    drawKeyEntry(pen, { x, y, width: width - MARGIN, height: pitch - 5 }, entry, style === KEYS.named);
  }
}

/** The latest rounds, below the stage. The column of a round that is `hidden` stays empty. */
export function drawScorecard(pen: Pen, scene: MatchScene, hidden?: PlayedRound): void {
  drawCard(pen, SCORECARD.y, scene, scene.rounds.slice(-CARD.columns).filter((round) => round !== hidden));
}

function openingLayout(scene: MatchScene): Layout {
  const { style, rows } = keyGrid(scene);
  return {
    height: BELOW_STAGE + (scene.key ? MARGIN + rows * style.pitch + 4 : 0),
    draw(pen) {
      drawScore(pen, scene);
      drawLineUp(pen);
      drawKey(pen, BELOW_STAGE + MARGIN, scene);
    },
  };
}

/** A long match ends on two rows of rounds, which take the stage's place. */
function longFinalLayout(scene: MatchScene): Layout {
  const rounds = scene.rounds.slice(-2 * CARD.columns);
  return {
    height: BELOW_STAGE + CARD.height,
    draw(pen) {
      drawScore(pen, scene);
      drawCard(pen, STAGE.y + 12, scene, rounds.slice(0, CARD.columns));
      drawCard(pen, BELOW_STAGE - 6, scene, rounds.slice(CARD.columns));
    },
  };
}

export function hasStage({ isOver, rounds }: MatchScene): boolean {
  return !isOver || rounds.length <= CARD.columns;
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
