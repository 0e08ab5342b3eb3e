import { COLOURS, type Layout, panel, WIDTH, write } from '../../../pictures/pen.js';
import { FULL_RACK } from '../pins.js';
import { AIMS } from '../throws.js';
import { cameraFor, clipToCamera, drawBall, drawFloor, drawRack, drawTracks, onBoards } from './lane.js';

export interface OpeningScene {
  /** The arrow on the buttons of each aim. The middle one has none, and is drawn as a ball. */
  labels: string[];
  /** Makes the picture lower, because in company the text leaves little height on a phone. */
  isLow: boolean;
}

const HEIGHTS = { usual: 400, low: 280 };

/** The lane before the first ball, with a line from each column of buttons to where it aims. */
export function openingLayout({ labels, isLow }: OpeningScene): Layout {
  const height = HEIGHTS[isLow ? 'low' : 'usual'];
  const camera = cameraFor({ x: 0, y: 0, width: WIDTH, height });
  return {
    height,
    draw(pen) {
      clipToCamera(pen, camera, () => {
        drawFloor(pen, camera);
        drawTracks(pen, camera, []);
        drawRack(pen, camera, FULL_RACK);
      });
      for (const [column, aim] of AIMS.entries()) {
        const [x, y] = [camera.at(onBoards(camera, 0, 0.9)).x + aim * height * 0.19, height - 30];
        const to = camera.at(onBoards(camera, aim / 2, 0.05));
        pen.strokeStyle = COLOURS.night;
        pen.lineWidth = 4;
        pen.setLineDash([4, 8]);
        pen.beginPath();
        pen.moveTo(x, y);
        pen.lineTo(to.x, to.y);
        pen.stroke();
        pen.setLineDash([]);
        const label = labels[column];
        if (label) {
          panel(pen, { x: x - 24, y: y - 22, width: 48, height: 44 }, COLOURS.night);
          write(pen, label, { x, y: y + 12, size: 34, align: 'center' });
        } else drawBall(pen, { x, y: y + 19, scale: 2.3 }, 'power', -2);
      }
    },
  };
}
