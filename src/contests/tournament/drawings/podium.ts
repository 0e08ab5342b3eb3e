import type { Picture } from '../../../games/view.js';
import { drawingOf } from '../../../pictures/drawing.js';
import { block, COLOURS, type Layout, panel, type Pen, WIDTH, write } from '../../../pictures/pen.js';
import type { Podium } from '../state.js';
import type { Roster } from '../wording.js';

interface Scene {
  title: string;
  field: string;
  /** From first place down. */
  steps: { names: string[]; score: string }[];
}

const HEIGHT = 500;
const FLOOR = 450;
const NAMES_ON_A_STEP = 2;
const STEPS = [
  { x: 200, width: 200, height: 170, colour: COLOURS.gold },
  { x: 14, width: 180, height: 120, colour: COLOURS.quiet },
  { x: 406, width: 180, height: 90, colour: COLOURS.grain },
];
const CONFETTI = [COLOURS.gold, COLOURS.mint, COLOURS.red, COLOURS.ball];
/** Stepping by this angle scatters the confetti evenly without randomness. */
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

function drawConfetti(pen: Pen): void {
  for (let piece = 0; piece < 64; piece += 1) {
    const [angle, reach] = [piece * GOLDEN_ANGLE, 0.3 + 0.7 * Math.sqrt(piece / 64)];
    pen.save();
    pen.translate(WIDTH / 2 + 290 * reach * Math.cos(angle), 142 + 66 * reach * Math.sin(angle));
    pen.rotate(angle * 3);
    block(pen, { x: -6, y: -3, width: 12, height: 6 }, CONFETTI[piece % CONFETTI.length] ?? COLOURS.gold);
    pen.restore();
  }
}

function layout({ title, field, steps }: Scene): Layout {
  const centred = { x: WIDTH / 2, align: 'center', maxWidth: WIDTH - 40 } as const;
  const draw = (pen: Pen): void => {
    drawConfetti(pen);
    write(pen, title, { ...centred, y: 54, size: 38 });
    write(pen, '🏆', { ...centred, y: 188, size: 104 });
    for (const [index, { x, width, height, colour }] of STEPS.entries()) {
      const { names = [], score = '' } = steps[index] ?? {};
      const [y, middle] = [FLOOR - height, x + width / 2];
      panel(pen, { x, y, width, height }, names.length > 0 ? colour : COLOURS.card, 10);
      const engraved = { x: middle, align: 'center', colour: COLOURS.night } as const;
      const size = index === 0 ? 80 : 48;
      write(pen, String(index + 1), {
        ...engraved,
        size,
        y: y + (height + 0.72 * size) / 2 - (score ? 16 : 0),
      });
      write(pen, score, { ...engraved, size: 28, y: FLOOR - 12 });
      const lettering =
        index === 0
          ? { size: 52, colour: COLOURS.gold, maxWidth: WIDTH - 60 }
          : { size: 28, maxWidth: width - 8 };
      for (const [line, name] of names.toReversed().entries())
        write(pen, name, {
          ...lettering,
          x: middle,
          y: y - (index === 0 ? 20 : 12) - 32 * line,
          align: 'center',
        });
    }
    write(pen, field, { ...centred, y: HEIGHT - 16, size: 24, colour: COLOURS.quiet });
  };
  return { height: HEIGHT, draw };
}

export function podiumPicture(podium: Podium, field: string, { title, drawn, name, text }: Roster): Picture {
  const steps = STEPS.map((_, index) => {
    const standing = podium.filter(({ place }) => place === index + 1);
    const names = standing.map(({ player }) => drawn(player));
    // The champion's name overhangs the second step, which leaves room for only one line there.
    const room = index === 1 ? 1 : NAMES_ON_A_STEP;
    const shown = names.length > room ? [text('tournament-field', { players: names.length })] : names;
    return { names: shown, score: String(standing[0]?.score ?? '') };
  });
  const places = podium
    .slice(0, 2 * STEPS.length)
    .map(({ player, place }) => `${place}. ${name(player).plain}`);
  return {
    locale: text.locale,
    alt: `${text('tournament-details-podium')}: ${places.join(', ')}`,
    drawing: drawingOf({ title: title.drawn, field, steps }, layout),
  };
}
