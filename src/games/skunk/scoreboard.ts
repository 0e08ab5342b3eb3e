import type { Seat } from '../game.js';
import { facesOf } from './dice.js';
import { isBust, isPlayoffRound } from './history.js';
import { roundInPlay } from './rules.js';
import { MARKS, partyNews, type Scene } from './scene.js';
import { ranked } from './standings.js';
import { remaining, scoreOf } from './state.js';

/** The most lines that fit a phone. At a larger table the last line counts those who are left out. */
const MAX_LINES = 6;

export function showsEveryone({ state }: Scene): boolean {
  return state.turns.length <= MAX_LINES;
}

/** The winners, then the rest by score, then those who have left. */
export function byStanding({ state, result }: Scene): Seat[] {
  const seats = [
    ...(result?.winners ?? []),
    ...ranked(state, remaining(state)),
    ...ranked(state, state.withdrawn),
  ];
  return [...new Set(seats)];
}

/** A small table that takes turns stays in order of play. A large one shows its leaders, and who has the dice. */
function shownSeats(scene: Scene): Seat[] {
  const { state, due, isOver } = scene;
  const takesTurns = state.mode !== 'party' && !isOver;
  if (showsEveryone(scene)) return takesTurns ? [...remaining(state), ...state.withdrawn] : byStanding(scene);
  const top = byStanding(scene).slice(0, MAX_LINES - 1);
  const [roller] = due;
  return takesTurns && roller !== undefined && !top.includes(roller) ? top.with(-1, roller) : top;
}

function markOf(seat: Seat, { state, history, due, result, isOver }: Scene): string {
  if (state.withdrawn.includes(seat)) return '🚪';
  if (result?.winners.includes(seat)) return '🏆';
  if (due.includes(seat)) return MARKS.rolling;
  const latest = history.findLast((turn) => turn.seat === seat);
  const isOutOfPlayoff = isPlayoffRound(state, roundInPlay(state)) && latest?.round !== roundInPlay(state);
  return latest && !isOver && !isOutOfPlayoff ? MARKS[latest.end] : '▫️';
}

/**
 * In a play-off, the player's own dice. Otherwise, at a round's opening roll, how their previous round went.
 */
function partyNote(seat: Seat, scene: Scene): string {
  const { state, history, due } = scene;
  const latest = history.findLast((turn) => turn.seat === seat);
  if (latest && isPlayoffRound(state, latest.round) && latest.round === history.at(-1)?.round)
    return `${facesOf(latest.dice.slice(-2)).join('')} ${isBust(latest) ? 0 : latest.points}`;
  const ended = due.includes(seat) && partyNews(scene).find((turn) => turn.seat === seat);
  if (!ended) return '';
  return isBust(ended) ? MARKS[ended.end] : `${MARKS[ended.end]} +${ended.points}`;
}

function noteOn(seat: Seat, scene: Scene): string {
  const { state, due, text } = scene;
  if (state.withdrawn.includes(seat)) return text('skunk-left');
  if (state.mode === 'party') return partyNote(seat, scene);
  // With several people, the line under the board says whose turn it is.
  const isAlone = state.computers.length === state.turns.length - 1;
  return isAlone && due.includes(seat) && !state.rolling ? text('skunk-isUp') : '';
}

/** Always the same number of lines, so that the buttons do not move. */
export function scoreboard(scene: Scene): string[] {
  const { state, names, due, result, text } = scene;
  const seats = shownSeats(scene);
  const digits = Math.max(2, ...seats.map((seat) => `${scoreOf(state, seat)}`.length));
  const rows = seats.map((seat) => {
    const standsOut = (result?.winners ?? due).includes(seat);
    const name = standsOut ? `**${names[seat]}**` : names[seat];
    // A figure space, since Discord may trim an ordinary one from the edge of a code span.
    const score = `${scoreOf(state, seat)}`.padStart(digits, '\u2007');
    return `${markOf(seat, scene)} \`${score}\` ${name} ${noteOn(seat, scene)}`.trimEnd();
  });
  const hidden = state.turns.length - seats.length;
  return hidden > 0 ? [...rows, `-# ${text('skunk-more', { players: hidden })}`] : rows;
}
