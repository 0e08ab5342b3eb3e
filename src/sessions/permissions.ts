import { Refusal } from './message.js';

/** What the bot needs in order to post. It lacks `member` where it has not been added to the server or chat. */
export type Permission =
  'member' | 'viewChannel' | 'sendMessages' | 'sendMessagesInThreads' | 'embedLinks' | 'attachFiles';

/** Refuses, with the remedy, unless the bot can post in this channel. It can do without Attach Files. */
export function requirePosting(channelId: string, botLacks: readonly Permission[]): void {
  const missing = botLacks.filter((it) => it !== 'member' && it !== 'attachFiles');
  const mayBeAbsent = botLacks.includes('member');
  if (missing.length === 0 && !mayBeAbsent) return;
  throw new Refusal((text) => {
    if (missing.length === 0) return text('posting-notMember');
    const permissions = text.grammar.list(missing.map((it) => text(`settings-permissions-${it}`)));
    return text(mayBeAbsent ? 'posting-either' : 'posting-lacks', {
      channel: `<#${channelId}>`,
      permissions,
    });
  });
}
