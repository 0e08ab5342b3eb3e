import { SAFETY_COPY_DAYS } from '../db/backups.js';
import { eraseUser } from '../runtime/erasure.js';
import { type Reply, replace, whisper, whisperLater } from '../runtime/reply.js';
import { FINISHED_LIFE_DAYS, IDLE_LIFE_DAYS } from '../sessions/durations.js';
import { type Message, type Notice, unknownButton } from '../sessions/message.js';
import type { Text } from '../text/index.js';
import { paragraphs } from '../text/markdown.js';
import { HOUSE_COLOUR } from './colours.js';
import { defineCommand, type Operator } from './command.js';
import { exportFile } from './export-file.js';
import { exportUser } from './personal.js';

function remains({ backupDays }: Operator, text: Text): string {
  const daily =
    backupDays === null ? text('privacy-ownBackups') : text('privacy-dailyBackups', { days: backupDays });
  return `${text('privacy-remains', { backupDays: SAFETY_COPY_DAYS })} ${daily} ${text('privacy-traces')}`;
}

/**
 * A new message pushes the old one up, so its buttons land where the old one's were. Cancel takes the place
 * of "Delete my data", on the right, and the confirmation is a row above, out of a double tap's way.
 */
const reallyDelete: Notice = (text) => ({
  content: text('privacy-reallyDelete'),
  rows: [
    [{ id: 'privacy:confirm', label: text('privacy-confirm'), style: 'danger' }],
    [{ id: 'privacy:cancel', label: text('buttons-cancel') }],
  ],
});

function exported(file: Message['file']): Notice {
  return (text) => ({ content: text('privacy-exported'), file });
}

function exportOf(data: object): Reply {
  const file = exportFile(data);
  if (typeof file !== 'function') return whisper(exported(file));
  return whisperLater(
    (text) => text('privacy-gathering'),
    () => file().then(exported),
  );
}

export const privacy = defineCommand({
  name: 'privacy',
  describe: (text) => text('privacy-command'),
  options: {},
  run: (_, { operator }) =>
    whisper((text) => {
      const body = paragraphs(
        text('privacy-stored'),
        text('privacy-kept', { idleDays: IDLE_LIFE_DAYS, finishedDays: FINISHED_LIFE_DAYS }),
        remains(operator, text),
        operator.contact
          ? text('privacy-contact', { contact: operator.contact })
          : text('privacy-contactUnknown'),
      );
      return {
        embed: { title: text('privacy-title'), body, colour: HOUSE_COLOUR },
        rows: [
          [
            { id: 'privacy:export', label: text('privacy-export') },
            { id: 'privacy:delete', label: text('privacy-delete'), style: 'danger' },
          ],
        ],
      };
    }),
  click({ transaction, click: { user }, operator }, [action]) {
    switch (action) {
      case 'export':
        transaction.pace.countExport(user.userId);
        return exportOf(exportUser(transaction.store, user.userId));
      case 'delete':
        return whisper(reallyDelete);
      case 'cancel':
        return replace((text) => text('prompts-cancelled'));
      case 'confirm':
        transaction.pace.countErasure(user.userId);
        eraseUser(transaction, user.userId);
        return replace((text) => paragraphs(text('privacy-deleted'), remains(operator, text)));
      default:
        throw unknownButton();
    }
  },
});
