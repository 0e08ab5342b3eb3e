import type { Box, Layout, Pen } from './pen.js';

/** One moment of a replay. */
export interface Cel {
  durationMs: number;
  /** Only this part is drawn anew, on a blank ground; by default, the whole picture. */
  area?: Box;
  /** Is given `area`, so that it can skip what lies outside. */
  draw: (pen: Pen, area?: Box) => void;
}

/** A picture that has yet to be drawn. Making one is cheap, and needs no canvas. */
export interface Drawing {
  /** All that it shows, as plain data with every word translated. Equal scenes make equal pictures. */
  scene: unknown;
  still(): Layout;
  /** What led up to the still, if there is anything to watch. */
  replay?(): Iterable<Cel>;
}

export function drawingOf<Scene>(scene: Scene, layout: (scene: Scene) => Layout): Drawing {
  return { scene, still: () => layout(scene) };
}
