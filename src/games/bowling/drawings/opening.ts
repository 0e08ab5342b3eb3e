import { fontOf } from '../../../pictures/glyphs.js';
import { COLOURS, type Layout, type Pen, WIDTH, write } from '../../../pictures/pen.js';
import { FULL_RACK } from '../pins.js';
import type { Style } from '../throws.js';
import { cameraFor, clipToCamera, drawBall, drawFloor, drawRack, drawTracks } from './lane.js';

export interface OpeningScene {
  /** The two rows of buttons. */
  rows: { style: Style; name: string; note: string }[];
  /** Makes the picture lower, because a challenge's text and buttons leave little height on a phone. */
  isLow: boolean;
}

const SIZES = { usual: { height: 300, laneWidth: 330 }, low: { height: 220, laneWidth: 244 } };
const NOTE = { size: 23, pitch: 26 };

function wrapped(pen: Pen, sentence: string, width: number): string[] {
  pen.font = fontOf(NOTE.size);
  return sentence.split(' ').reduce<string[]>((lines, word) => {
    const longer = `${lines.at(-1)} ${word}`;
    const fits = lines.length > 0 && pen.measureText(longer).width <= width;
    return fits ? lines.with(-1, longer) : [...lines, word];
  }, []);
}

/** The lane before the first ball, with a key to the buttons. */
export function openingLayout({ rows, isLow }: OpeningScene): Layout {
  const { height, laneWidth } = SIZES[isLow ? 'low' : 'usual'];
  const camera = cameraFor({ x: 0, y: 0, width: laneWidth, height });
  const [x, width] = [laneWidth + 10, WIDTH - laneWidth - 16];
  return {
    height,
    draw(pen) {
      clipToCamera(pen, camera, () => {
        drawFloor(pen, camera);
        drawTracks(pen, camera, []);
        drawRack(pen, camera, FULL_RACK);
      });
      for (const [row, { style, name, note }] of rows.entries()) {
        const y = (isLow ? 36 : 44) + (row * height) / 2;
        drawBall(pen, { x: x + 19, y: y + 3, scale: 1.7 }, style, -2);
        write(pen, name, { x: x + 46, y, size: 30, maxWidth: width - 46 });
        for (const [line, words] of wrapped(pen, note, width).entries()) {
          write(pen, words, { x, y: y + 33 + line * NOTE.pitch, size: NOTE.size, colour: COLOURS.shade });
        }
      }
    },
  };
}
