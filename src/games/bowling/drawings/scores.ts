import { block, COLOURS, type Layout, panel, WIDTH, write } from '../../../pictures/pen.js';

export interface ScoresScene {
  /** From 1 to 20 bowling scores, oldest first. */
  scores: number[];
  average: number;
  /** `average` includes its figure: "Average 163". */
  labels: { title: string; average: string; oldest: string; latest: string };
}

const MARGIN = 16;
const PLOT = { x: 66, width: WIDTH - 66 - MARGIN, floorY: 290, height: 190 };
const GRID_POINTS = 100;
const WIDEST_PITCH = 90;
/** Narrower bars than this have no room for three digits each. */
const LABELLED_PITCH = 44;

export function scoresLayout({ scores, average, labels }: ScoresScene): Layout {
  const pitch = Math.min(WIDEST_PITCH, Math.floor(PLOT.width / scores.length));
  const left = PLOT.x + Math.round((PLOT.width - pitch * scores.length) / 2);
  const top = Math.ceil(Math.max(1, average, ...scores) / GRID_POINTS) * GRID_POINTS;
  const yOf = (score: number): number => PLOT.floorY - Math.round((PLOT.height * score) / top);
  const best = scores.lastIndexOf(Math.max(...scores));
  const latest = scores.length - 1;
  const isLabelled = (index: number): boolean =>
    pitch >= LABELLED_PITCH || index === best || (index === latest && latest - best > 1);
  return {
    height: PLOT.floorY + 72,
    draw(pen) {
      const width = WIDTH - 2 * MARGIN;
      const quiet = { size: 22, colour: COLOURS.quiet };
      write(pen, labels.title, { x: MARGIN, y: 40, size: 28, maxWidth: width });
      block(pen, { x: MARGIN, y: 64, width: 26, height: 3 }, COLOURS.mint);
      write(pen, labels.average, {
        x: MARGIN + 36,
        y: 74,
        size: 24,
        colour: COLOURS.mint,
        maxWidth: width - 36,
      });
      for (let points = 0; points <= top; points += GRID_POINTS) {
        block(pen, { x: PLOT.x, y: yOf(points) - 1, width: PLOT.width, height: 2 }, COLOURS.card);
        write(pen, String(points), { ...quiet, x: PLOT.x - 8, y: yOf(points) + 8, align: 'right' });
      }
      for (const [index, score] of scores.entries()) {
        const y = yOf(score);
        const bar = { x: left + index * pitch + 3, y, width: pitch - 6, height: PLOT.floorY + 3 - y };
        const colour = index === best ? COLOURS.gold : COLOURS.ink;
        panel(pen, bar, index === best ? COLOURS.gold : COLOURS.bar, 4);
        // Under the bars, where the average's line cannot cross them.
        const under = { x: bar.x + bar.width / 2, y: PLOT.floorY + 29, size: 22, colour };
        if (isLabelled(index)) write(pen, String(score), { ...under, align: 'center' });
      }
      block(pen, { x: PLOT.x, y: yOf(average) - 1, width: PLOT.width, height: 3 }, COLOURS.mint);
      if (scores.length < 2) return;
      const y = PLOT.floorY + 58;
      write(pen, labels.oldest, { ...quiet, x: Math.min(left, 180), y });
      write(pen, labels.latest, {
        ...quiet,
        x: Math.max(left + pitch * scores.length, 460),
        y,
        align: 'right',
      });
    },
  };
}
