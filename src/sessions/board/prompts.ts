import type { Text } from '../../text/index.js';
import { buttonId } from '../buttons.js';
import { type Cost, costsOfLeaving } from '../leaving.js';
import type { Control, Notice } from '../message.js';
import { partingOf } from '../results.js';
import { gameOf, type PlayerKey, type Session, seatOf } from '../session.js';

/** What leaving costs now. It goes in the Leave button's id, so that we ask again if the cost has changed since. */
export function costTag(session: Session, player: PlayerKey): string {
  const score = partingOf(session, seatOf(session, player))?.score ?? '';
  return `${costsOfLeaving(session, player).join('+') || 'free'}${score}`;
}

/** The same for Give it up, which asks no confirmation and so is valid only until the next move. */
export function offerTag(session: Session, player: PlayerKey): string {
  return `${costTag(session, player)}@${session.turn}`;
}

function withCosts(question: string, session: Session, player: PlayerKey, text: Text): string {
  const worded = (cost: Cost): string | undefined =>
    cost === 'score'
      ? gameOf(session).scorekeeping?.costOfLeaving(
          partingOf(session, seatOf(session, player))?.score ?? 0,
          text,
        )
      : text(`prompts-costs-${cost}`);
  return [question, ...costsOfLeaving(session, player).map(worded)].join(' ');
}

function cancel(session: Session, text: Text): Control {
  return { id: buttonId(session, 'stay'), label: text('buttons-cancel') };
}

/** `place` puts Leave first or last in its row, so that a repeated question does not have it under the thumb. */
export function confirmLeaving(
  session: Session,
  player: PlayerKey,
  place: 'first' | 'last' = 'first',
): Notice {
  const id = buttonId(session, 'quit', costTag(session, player));
  return (text) => {
    const row: Control[] = [{ id, label: text('buttons-leave'), style: 'danger' }, cancel(session, text)];
    const content = withCosts(text('prompts-reallyLeave'), session, player, text);
    return { content, rows: [place === 'first' ? row : row.reverse()] };
  };
}

export function offerLiveGame(session: Session, player: PlayerKey): Notice {
  return (text) => ({
    content: withCosts(text('prompts-alreadyPlaying'), session, player, text),
    rows: [
      [
        { id: buttonId(session, 'back'), label: text('buttons-bringBack'), style: 'primary' },
        {
          id: buttonId(session, 'quit', offerTag(session, player)),
          label: text('buttons-giveUp'),
          style: 'danger',
        },
        cancel(session, text),
      ],
    ],
  });
}
