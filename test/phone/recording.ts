import Sqlite from 'better-sqlite3';
import { onTestFinished } from 'vitest';
import { storeOn } from '../../src/db/store.js';
import { payloadOf } from '../../src/discord/payloads.js';
import type { Drawing } from '../../src/pictures/drawing.js';
import { WIDTH } from '../../src/pictures/pen.js';
import type { ShownMessage, Snapshot } from '../../src/playground/protocol.js';
import { messageOf, snapshotOf } from '../../src/playground/snapshot.js';
import type { Committer } from '../../src/runtime/committer.js';
import type { Draft } from '../../src/runtime/messages/attachment.js';
import { MessageSources } from '../../src/runtime/messages/sources.js';
import type { Message, User } from '../../src/stand-in/index.js';
import type { Alley } from '../support/alley.js';
import { controlsOf, textOf } from '../support/boards.js';

export const STYLES = ['pictures', 'text'] as const;

/** One message as one post or edit left it, in one language and style. */
export interface Board {
  locale: string;
  style: (typeof STYLES)[number];
  message: Message;
  drawing?: Drawing;
  shown: ShownMessage;
  /** The people whom it may mention. */
  scene: Snapshot;
  atMs: number;
  /** Counts the message's edits. */
  edit: number;
  /** True once the game's first move has been played, from when on its board must keep its height. */
  isUnderWay: boolean;
}

const BOARD_BUTTON = /^\d+:(\d+):(move|bottom|rematch)\b/;

/** The turn that a running board is on, read from its buttons' ids. */
export function turnOf(message: Message) {
  for (const { custom_id } of controlsOf(message)) {
    const [, turn, verb] = BOARD_BUTTON.exec(custom_id) ?? [];
    if (verb === 'move') return Number(turn);
  }
  return undefined;
}

function sceneFor({ discord, channel }: Alley, players: User[]): Snapshot {
  return { ...snapshotOf({ standIn: discord, channel, players }, players[0]!), commands: [] };
}

/** A message that is not a board or a card, such as a help page, as its reader sees it now. */
export function glance(alley: Alley, message: Message, reader: User): Board {
  const [shown, scene] = [messageOf(message, reader, []), sceneFor(alley, [reader])];
  const atMs = alley.discord.now();
  return { locale: reader.locale, style: 'text', message, shown, scene, atMs, edit: 0, isUnderWay: false };
}

/** A copy of something stored, with every language setting in it replaced. */
function inLocale<Stored>(stored: Stored, locale: string): Stored {
  const settings: Record<string, unknown> = { locale, locales: { shared: locale, own: locale } };
  return JSON.parse(JSON.stringify(stored), (key, value) =>
    Object.hasOwn(settings, key) ? settings[key] : value,
  );
}

/** Finds in the bot's database what a message stands for, and words that again in any language. */
function reworder({ path }: Alley) {
  const database = new Sqlite(path, { readonly: true });
  onTestFinished(() => void database.close());
  const store = storeOn(database);
  const sources = new MessageSources({ store, committer: undefined as unknown as Committer });
  const byMessage = database
    .prepare(
      'SELECT id FROM sessions WHERE message_id = @id UNION SELECT id FROM contests WHERE message_id = @id',
    )
    .pluck();
  return (message: Message): ((locale: string) => Draft) | undefined => {
    const letter = store.outbox.next(message.channelId);
    const news = message.nonce === String(letter?.id) ? letter!.news : null;
    // A new message's id is not stored yet, but its buttons say whose it is.
    const [first, second] = controlsOf(message)[0]?.custom_id.split(':') ?? [];
    const id =
      (byMessage.get({ id: message.id }) as number | string) ?? (Number(first) || `${first}:${second}`);
    const source = sources.load(news ? letter!.sourceId : id);
    if (!source) return undefined;
    return (locale) =>
      news
        ? sources.announcement(inLocale(source, locale), inLocale(news, locale))!
        : sources.draft(inLocale(source, locale));
  };
}

/**
 * Records every post and edit of a board or card in the alley's channel, private games included, with its picture
 * and as text. The game is played once, in English. Whenever a board has a word that none before it had, it and the
 * board before it are also recorded in the other locales.
 */
export function record(alley: Alley, players: User[], otherLocales: readonly string[]) {
  const { discord, channel } = alley;
  const reword = reworder(alley);
  const scene = sceneFor(alley, players);
  const boards: Board[] = [];
  const words = new Set<string>();
  const tracks = new Map<string, { edits: number; translateLast?: () => void }>();
  const tappedTurns = new Map<string, number>();

  discord.events.on('interaction', ({ message, data }) => {
    const [, turn, verb] = BOARD_BUTTON.exec((data as { custom_id?: string })?.custom_id ?? '') ?? [];
    if (verb === 'move' && !tappedTurns.has(message!.id)) tappedTurns.set(message!.id, Number(turn));
  });
  discord.events.on('change', (_, id) => {
    const sent = channel.messages.get(id);
    // Plain text is not measured: a call to fifty people is as long as its mentions make it.
    if (!sent || sent.embeds.length + sent.components.length === 0) return;
    const turn = turnOf(sent);
    const draftIn = (!sent.privateTo || turn !== undefined || tracks.has(id)) && reword(sent);
    if (!draftIn) return;
    const track = tracks.get(id) ?? { edits: 0 };
    tracks.set(id, track);
    // Computers may open, but the first move that counts is a person's.
    const isUnderWay = turn !== undefined && turn > (tappedTurns.get(id) ?? Infinity);
    const [edit, atMs] = [track.edits++, discord.now()];
    const repliedTo = sent.replyTo ? discord.messages(channel, players[0]) : [];

    const boardsIn = (locale: string) =>
      STYLES.map((style): Board => {
        const { picture, ...worded } = draftIn(locale)(style === 'pictures');
        const { content, embeds, components } = payloadOf(worded).body;
        const message = { ...sent, content, embeds, components } as Message;
        const shown = messageOf(message, players[0]!, repliedTo);
        const drawing = style === 'pictures' ? picture?.drawing : undefined;
        if (drawing) {
          const { height } = drawing.still();
          shown.embeds[0]!.picture = { name: 'board.png', url: '', bytes: 0, width: WIDTH, height };
        }
        return { locale, style, message, drawing, shown, scene, atMs, edit, isUnderWay };
      });
    const translate = () => void boards.push(...otherLocales.flatMap(boardsIn));

    const english = boardsIn('en-US');
    boards.push(...english);
    const known = words.size;
    for (const { message } of english)
      for (const word of textOf(message).match(/\p{L}{3,}/gu) ?? []) words.add(word);
    if (words.size > known) {
      if (isUnderWay) track.translateLast?.();
      translate();
    }
    track.translateLast = words.size > known || !isUnderWay ? undefined : translate;
  });
  return boards;
}
