import type { Box, Layout, Pen } from './pen.js';

/** One frame of an animation. */
export interface ReplayFrame {
  durationMs: number;
  /** The part of the picture to clear and redraw. By default, all of it. */
  area?: Box;
  /** Receives `area`, so that it can skip what lies outside. */
  draw: (pen: Pen, area?: Box) => void;
}

/** A description of a picture. Making one is cheap, and needs no canvas. */
export interface Drawing {
  /**
   * Everything that the picture shows, as plain data with its words translated. Equal scenes must make equal
   * pictures.
   */
  scene: unknown;
  still(): Layout;
  /** The animation that leads up to the still, if there is one. */
  replay?(): Iterable<ReplayFrame>;
}

export function drawingOf<Scene>(scene: Scene, layout: (scene: Scene) => Layout): Drawing {
  return { scene, still: () => layout(scene) };
}
