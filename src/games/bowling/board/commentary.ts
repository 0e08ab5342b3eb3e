import type { Text } from '../../../text/index.js';
import { clip, type Name, nameAt, namesOf } from '../../../text/names.js';
import type { Seat } from '../../game.js';
import type { ViewContext } from '../../view.js';
import type { Pattern } from '../lane.js';
import { FULL_RACK, leaveName, pinsOf } from '../pins.js';
import type { FirstBall } from '../planner/lessons.js';
import { cutOf, type ThrownBall, thrownBy } from '../rules.js';
import { PINS } from '../scoring.js';
import { type BowledBall, type BowlingState, bowlerAt, progressAt, type Shot } from '../state.js';
import { type Aim, type Style, type Throw, THROWS } from '../throws.js';

/** Pictures and arrows, because a button in a row of five has no room for a word on the narrowest phone. */
const ICONS: Record<Style, string> = { power: '⚡', straight: '🎯', hook: '🪝' };
/** A plain ← would be a pixel too wide. */
export const ARROWS: Record<Aim, string> = { '-2': '⇇', '-1': '⇠', 0: '', 1: '⇢', 2: '⇉' };
const PERFECT_STRIKES = 12;
/** Leaves room for a button and a call on one line of a phone. */
const SHORT_NAME_LENGTH = 11;
export const FIRST_BALLS_SHOWN = 3;

/** A screen reader says both parts, so no two buttons sound alike. */
export function labelOf({ style, aim }: Throw): string {
  return aim < 0 ? ARROWS[aim] + ICONS[style] : ICONS[style] + ARROWS[aim];
}

/** A ball's picture and name: "⚡ Power". */
export function ballName(style: Style, text: Text): string {
  return `${ICONS[style]}\u00a0${text(`bowling-styles-${style}`)}`;
}

/** Nothing for a computer. */
export function buttonIn({ move }: Shot): string {
  return move === 'computer' ? '' : labelOf(THROWS[move]);
}

/** A button as it is said: "Hook 1 left". */
export function throwName({ style, aim }: Throw, text: Text): string {
  if (aim === 0) return text('bowling-aims-centre', { style: text(`bowling-styles-${style}`) });
  return text(aim < 0 ? 'bowling-aims-left' : 'bowling-aims-right', {
    style: text(`bowling-styles-${style}`),
    steps: Math.abs(aim),
  });
}

/** The pattern's name, and what to expect of it. */
export function patternLine(pattern: Pattern, text: Text): string {
  return `**${text(`bowling-patterns-${pattern}-name`)}** · ${text(`bowling-patterns-${pattern}-note`)}`;
}

export function shortNames(names: readonly Name[]): Name[] {
  const short = (name: string): string => clip(name, SHORT_NAME_LENGTH);
  // Names that are alike once cut give way to their tags, which never are.
  const isAlike = (name: Name): boolean =>
    names.some((other) => other !== name && short(other.plain) === short(name.plain));
  return namesOf(
    names.map((name) => ({ name: isAlike(name) ? name.tag : short(name.plain), account: name.tag })),
  );
}

export function isCompany({ bowlers }: BowlingState): boolean {
  return bowlers.filter(({ isComputer }) => !isComputer).length > 1;
}

export function boldName(names: readonly Name[], seat: Seat): string {
  return `**${nameAt(names, seat).markdown}**`;
}

/** A finished copy may be passed round, and one button with its miss would give the oil away. */
export function hidesThrows({ over, keepsSecret }: ViewContext): boolean {
  return over && keepsSecret === true;
}

/** A person's balls at a full rack, oldest first: the evidence of the oil. */
export function firstBallsOf(state: BowlingState, seat: Seat): FirstBall[] {
  return thrownBy(state, seat).flatMap(({ rack, shot: { move, missCm } }) =>
    rack === FULL_RACK && move !== 'computer' ? [{ ...THROWS[move], missCm }] : [],
  );
}

function strikeCall(balls: readonly BowledBall[], text: Text): string {
  const run = balls.length - 1 - balls.findLastIndex(({ turn, leave }) => !turn.isNewRack || leave !== 0);
  if (run === PERFECT_STRIKES) return text('bowling-calls-perfect');
  return (
    [text('bowling-calls-strike'), text('bowling-calls-double'), text('bowling-calls-turkey')][run - 1] ??
    text('bowling-calls-run', { strikes: run })
  );
}

/** What a commentator would shout at a seat's last ball, if anything. */
export function callOf(state: BowlingState, seat: Seat, text: Text): string | null {
  const { balls } = progressAt(state, seat);
  const ball = balls.at(-1);
  if (!ball) return null;
  if (bowlerAt(state, seat).shots.at(-1)?.isGutter) return text('bowling-calls-gutter');
  if (!ball.turn.isNewRack) {
    if (ball.leave !== 0) return null;
    return balls.at(-2)?.isSplit ? text('bowling-calls-splitMade') : text('bowling-calls-spare');
  }
  if (ball.leave === 0) return strikeCall(balls, text);
  const name = leaveName(ball.leave);
  if (name) return text(`bowling-leaves-${name}`);
  return ball.isSplit ? text('bowling-calls-split') : null;
}

/** A word for someone who bowls no more although the game goes on. */
export function fateOf(state: BowlingState, seat: Seat, text: Text): string | null {
  if (bowlerAt(state, seat).hasWithdrawn) return text('bowling-withdrawn');
  const cut = state.rollOff && cutOf(state, state.rollOff.places);
  if (!cut || cut.tied.includes(seat)) return null;
  return cut.through.includes(seat) ? text('bowling-rollOff-through') : text('bowling-rollOff-out');
}

function arrivalOf({ rack, shot: { missCm } }: ThrownBall, text: Text): string {
  const cm = Math.abs(missCm);
  const side = missCm < 0 ? 'left' : 'right';
  if (rack === FULL_RACK)
    return cm === 0 ? text('bowling-atPocket-on') : text(`bowling-atPocket-${side}`, { cm });
  const [front = 1] = pinsOf(rack);
  return cm === 0
    ? text('bowling-atPin-on', { pin: front })
    : text(`bowling-atPin-${side}`, { cm, pin: front });
}

export function offsetOf(cm: number, text: Text): string {
  return cm === 0
    ? text('bowling-offset-none')
    : text(cm < 0 ? 'bowling-offset-left' : 'bowling-offset-right', { cm: Math.abs(cm) });
}

export function phrases(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}

/** Once a frame is over the board shows a new rack, so its leftover pins are told in the past tense. */
function leftovers(state: BowlingState, seat: Seat, text: Text): string | false {
  const standing = pinsOf(bowlerAt(state, seat).leaves.at(-1) ?? 0);
  const isFaced = progressAt(state, seat).turn?.isNewRack === false;
  if (standing.length === PINS) return isFaced ? text('bowling-allStand') : text('bowling-pins', { pins: 0 });
  const pins = { pins: standing.join('-'), howMany: standing.length };
  return standing.length > 0 && text(isFaced ? 'bowling-stand' : 'bowling-missed', pins);
}

/** What a seat's last ball did to the pins. */
export function resultOf(state: BowlingState, seat: Seat, text: Text): string {
  const call = callOf(state, seat, text);
  return phrases(call && `**${call}**`, leftovers(state, seat, text));
}

/** The line that teaches: which button, and where the ball arrived. */
export function throwLine(state: BowlingState, seat: Seat, text: Text): string {
  const ball = thrownBy(state, seat).at(-1);
  return ball ? phrases(buttonIn(ball.shot), arrivalOf(ball, text)) : '';
}
