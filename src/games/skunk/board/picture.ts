// The board's picture. A replay shows the same picture at earlier moments, which are found by rewinding the turns.

import { drawingOf } from '../../../pictures/drawing.js';
import { drawnName } from '../../../pictures/glyphs.js';
import type { Text } from '../../../text/index.js';
import { nameAt } from '../../../text/names.js';
import type { Seat } from '../../game.js';
import type { Picture } from '../../view.js';
import { formatRoll, pointsOf, rollsOf } from '../dice.js';
import type { Card } from '../drawings/card.js';
import { type Felt, feltLayout, type RulesFelt, type TurnFelt } from '../drawings/felt.js';
import { type Beat, replayOf, type Table, tableLayout } from '../drawings/replay.js';
import { isBanked, isBust, longest, type Turn } from '../history.js';
import { reachedTarget, scoreOf } from '../state.js';
import { featuredTurn, partyNews, type Scene, sharedTurn } from './scene.js';
import { scorecardOf, shownSeats } from './scorecard.js';

/** A computer's whole turn arrives in one edit. Its replay shows this many of the last rolls. */
const MAX_REPLAYED_ROLLS = 3;

function whoIs(seats: readonly Seat[], { text, fullNames }: Scene): string {
  return seats.length <= 2
    ? text.grammar.list(seats.map((seat) => drawnName(nameAt(fullNames, seat))))
    : text('skunk-players', { players: seats.length });
}

function turnFelt(turn: Turn, scene: Scene): TurnFelt {
  const { dice, end } = turn;
  const { seats, points } = sharedTurn(turn, scene);
  const sign = isBust(turn) ? '–' : isBanked(turn) ? '+' : '';
  return {
    shows: 'turn',
    who: whoIs(seats, scene),
    dice,
    end,
    figure: points > 0 ? sign + points : '0',
    label: scene.text(`skunk-felt-${end === 'clock' ? 'held' : end}`),
  };
}

function rulesFelt(text: Text): RulesFelt {
  const fates = ['safe', 'skunk', 'snakeEyes'] as const;
  return { shows: 'rules', rules: fates.map((fate) => text(`skunk-legend-${fate}`)) };
}

export function rulesPicture(text: Text): Picture {
  const felt = rulesFelt(text);
  return { locale: text.locale, alt: felt.rules.join('. '), drawing: drawingOf(felt, feltLayout) };
}

function restingFelt(scene: Scene): Felt {
  const { state, result, text } = scene;
  const [winner] = result?.winners ?? [];
  if (result && winner !== undefined) {
    const label = text('skunk-felt-winner', { score: scoreOf(state, winner) });
    return { shows: 'winner', who: whoIs(result.winners, scene), label };
  }
  const turn = featuredTurn(scene);
  return turn ? turnFelt(turn, scene) : rulesFelt(text);
}

function cardOf(scene: Scene, seats: readonly Seat[]): Card {
  const { state, text, fullNames } = scene;
  const hidden = state.turns.length - seats.length;
  return {
    ...scorecardOf(scene, seats),
    names: seats.map((seat) => drawnName(nameAt(fullNames, seat))),
    total: text('skunk-total'),
    more: hidden > 0 ? text('skunk-more', { players: hidden }) : '',
  };
}

/** One of a turn's rolls, counted from 1, or the hold that ended it. */
interface Event {
  turn: Turn;
  roll: number | 'hold';
}

/** What a turn has done that no earlier board has shown. */
function latestOf(turn: Turn, { state }: Scene): Event[] {
  if (turn.end === 'cutShort') return [];
  const rolls = rollsOf(turn.dice).map((_, index): Event => ({ turn, roll: index + 1 }));
  const hold: Event[] = isBanked(turn) ? [{ turn, roll: 'hold' }] : [];
  const takesTurns = state.mode !== 'party';
  if (takesTurns && state.computers.includes(turn.seat))
    return [...rolls.slice(-MAX_REPLAYED_ROLLS), ...hold];
  const wasRolledByClock = takesTurns && turn.end === 'clock' && rolls.length === 1;
  return hold.length === 0 || wasRolledByClock || reachedTarget(state) ? [...rolls.slice(-1), ...hold] : hold;
}

/** A party's round opens in the same edit that ends the round before. */
function eventsOf(scene: Scene): Event[] {
  const turn = featuredTurn(scene);
  if (!turn || (scene.isOver && !scene.result)) return [];
  const isSharedRoll = turn.end === 'rolling' && turn.round < scene.state.openings.length;
  const ended = isSharedRoll && longest(partyNews(scene).filter(({ round }) => round < turn.round));
  return [...(ended ? latestOf(ended, scene) : []), ...latestOf(turn, scene)];
}

/** The game as it stood just before or after an event. */
function rewound(scene: Scene, { turn, roll }: Event, when: 'before' | 'after'): Scene {
  const length = roll === 'hold' ? turn.dice.length : 2 * roll;
  const history = scene.history
    .filter(({ round }) => round <= turn.round)
    .map((other): Turn => {
      const isInPlay = scene.state.mode === 'party' ? other.round === turn.round : other === turn;
      const hasEnded = when === 'after' && other.dice.length === length && (roll === 'hold' || isBust(other));
      if (!isInPlay || other.dice.length < length || hasEnded) return other;
      const dice = other.dice.slice(0, when === 'before' && roll !== 'hold' ? length - 2 : length);
      return { ...other, dice, end: 'rolling', points: pointsOf(dice) };
    });
  const due = history.filter(({ end }) => end === 'rolling').map(({ seat }) => seat);
  return { ...scene, history, due, round: turn.round, result: null, isOver: false };
}

function beatsOf(scene: Scene, events: readonly Event[], seats: readonly Seat[], resting: Table): Beat[] {
  const tableAt = (event: Event, when: 'before' | 'after'): Table => {
    const then = rewound(scene, event, when);
    const turn = then.history.findLast(({ seat }) => seat === event.turn.seat) ?? event.turn;
    return { felt: turnFelt(turn, then), card: cardOf(then, seats) };
  };
  const beats = events.map((event) => ({
    before: tableAt(event, 'before'),
    after: tableAt(event, 'after'),
    isRoll: event.roll !== 'hold',
  }));
  return resting.felt.shows === 'winner'
    ? [...beats, { before: resting, after: resting, isRoll: false }]
    : beats;
}

function altOf({ felt }: Table, seats: readonly Seat[], { state, text, fullNames }: Scene): string {
  const scores = seats.map((seat) =>
    text('skunk-details-score', { name: nameAt(fullNames, seat).plain, score: scoreOf(state, seat) }),
  );
  const card = text('skunk-alt-card', { scores: scores.join(', ') });
  if (felt.shows === 'rules') return `${felt.rules.join('. ')}. ${card}`;
  return felt.shows === 'turn'
    ? `${text('skunk-alt-dice', { roll: formatRoll(felt.dice.slice(-2)) })} ${card}`
    : card;
}

export function pictureOf(scene: Scene): Picture {
  const seats = shownSeats(scene);
  const table = { felt: restingFelt(scene), card: cardOf(scene, seats) };
  const events = eventsOf(scene);
  const hasReplay = events.length > 0 || table.felt.shows === 'winner';
  return {
    locale: scene.text.locale,
    alt: altOf(table, seats, scene),
    drawing: {
      scene: { table, events },
      still: () => tableLayout(table),
      replay: hasReplay ? () => replayOf(beatsOf(scene, events, seats, table)) : undefined,
    },
  };
}
