export const MAX_LINE_LENGTH = 200;

/** Why a score line can be read in two ways. A doubtful `10` has a fault of its own, `ambiguous`. */
export type Doubt = 'dash' | 'longDash' | 'padding' | 'name' | 'columns';

/** What was wrong, with whatever is needed to say so in any language. Frames count from 1. */
export type Fault =
  | { code: 'notRolls' | 'notText' | 'notSkill' | 'notRandom' | 'empty' | 'tooLong' }
  | { code: 'unfinished' | 'gameOver' | 'earlySpare' | 'lateStrike'; frame: number }
  | { code: 'notPins' | 'unknownMark'; frame: number; found: string }
  // With `onlyBall`, the frame stops after a ball of that many pins, and `found` is what comes next.
  | { code: 'acrossFrames'; frame: number; found: string; onlyBall?: number }
  | { code: 'otherColumns' | 'totalOnly'; stated: number }
  | { code: 'runningTotal'; frame: number; stated: number; total: number }
  | { code: 'twoReadings'; frame: number; doubt: Doubt; readings: [number[], number[]] }
  | { code: 'tooManyPins'; frame: number; pins: number; standing: number }
  | { code: 'ambiguous'; frame: number; asStrike: number[]; asOneAndMiss: number[] };

const DOUBTS: Record<Doubt, string> = {
  dash: 'a dash may be a miss (write 7- 2) or separate two balls (write 72)',
  longDash: 'a long dash may be one miss (write -) or two (write --)',
  padding: 'the 0 after a strike may be a ball (write X -5) or fill an empty box (leave it out)',
  name: 'it is not clear where the name ends (put a colon after it)',
  columns: 'it is not clear which cells are balls (leave out the others)',
};

function causeOf(fault: Fault): string {
  switch (fault.code) {
    case 'notRolls':
      return 'Rolls must be an array of pin counts';
    case 'notText':
      return 'A score line must be a string';
    case 'notSkill':
      return 'Skill must be a number from 0 to 1';
    case 'notRandom':
      return 'Random must be a function that returns numbers in [0, 1)';
    case 'empty':
      return 'The score line has no balls';
    case 'tooLong':
      return `The score line is longer than ${MAX_LINE_LENGTH} characters`;
    case 'unfinished':
      return 'the game is not finished';
    case 'gameOver':
      return 'a ball comes after the end of the game';
    case 'earlySpare':
      return 'a spare needs a first ball before it';
    case 'lateStrike':
      return 'a second ball cannot be a strike';
    case 'notPins':
      return `${fault.found} is not a whole number of pins from 0 to 10`;
    case 'unknownMark':
      return `${JSON.stringify(fault.found)} is not a bowling mark`;
    case 'acrossFrames':
      if (fault.onlyBall === undefined)
        return `${JSON.stringify(fault.found)} runs into the next frame (write each frame apart, as in X 72 9-)`;
      return `it lacks a ball (write ${fault.onlyBall || '-'}- if the second ball missed)`;
    case 'otherColumns':
      return `No whole game in the row scores ${fault.stated} (leave out all but the name and the balls)`;
    case 'totalOnly':
      return `${fault.stated} looks like a total, and the balls are needed`;
    case 'runningTotal':
      return `the running total is ${fault.total}, not ${fault.stated}`;
    case 'twoReadings':
      return `${DOUBTS[fault.doubt]}: ${fault.readings.map((rolls) => JSON.stringify(rolls)).join(' or ')}`;
    case 'tooManyPins':
      return `${fault.pins} pins cannot fall with ${fault.standing} standing`;
    case 'ambiguous':
      return '"10" may be a strike (write X) or a one and a miss (write 1-)';
  }
}

/** Everything that the scoring library throws. */
export class BowlingError extends Error {
  override readonly name = 'BowlingError';
  readonly code: Fault['code'];
  /** From 1 to 10, or null where no frame is at fault. */
  readonly frame: number | null;
  readonly fault: Fault;

  constructor(fault: Fault) {
    const frame = 'frame' in fault ? fault.frame : null;
    super(frame === null ? causeOf(fault) : `Frame ${frame}: ${causeOf(fault)}`);
    this.code = fault.code;
    this.frame = frame;
    this.fault = fault;
  }
}
