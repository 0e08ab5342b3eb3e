import type { ShownMessage, Snapshot } from '../../src/playground/protocol.js';
import { messageOf, snapshotOf } from '../../src/playground/snapshot.js';
import type { Message, User } from '../../src/stand-in/index.js';
import type { Alley } from '../support/alley.js';
import { controlsOf } from '../support/boards.js';

/** One message, as one post or edit left it. */
export interface Board {
  message: Message;
  shown: ShownMessage;
  /** The people that it may refer to. */
  scene: Snapshot;
  atMs: number;
  /** A running game's, once its first move has been played. */
  isUnderWay: boolean;
}

type Sight = Pick<Board, 'message' | 'shown' | 'atMs'>;

const BOARD_BUTTON = /^\d+:(\d+):(move|bottom|rematch)\b/;

/** Which turn a running board is on. Its buttons' ids say. */
export function turnOf(message: Message) {
  for (const { custom_id } of controlsOf(message)) {
    const [, turn, verb] = BOARD_BUTTON.exec(custom_id) ?? [];
    if (turn && verb !== 'rematch') return Number(turn);
  }
  return undefined;
}

/** A line of text, such as a call to fifty people, is as long as its mentions make it. */
function isAnnouncement({ embeds, components }: Message) {
  return embeds.length === 0 && components.length === 0;
}

function sceneFor({ discord, channel }: Alley, players: User[]): Snapshot {
  return { ...snapshotOf({ standIn: discord, channel, players }, players[0]!), commands: [] };
}

function sightOf({ discord, channel }: Alley, message: Message, viewer: User): Sight {
  const shown = messageOf(message, viewer, discord.messages(channel, viewer));
  return { message, shown, atMs: discord.now() };
}

/** A message that is no game's, as its reader sees it now. */
export function glance(alley: Alley, message: Message, reader: User): Board {
  return { ...sightOf(alley, message, reader), scene: sceneFor(alley, [reader]), isUnderWay: false };
}

/** Keeps every version of every board and card in the alley's channel, also of the games played in private. */
export function record(alley: Alley, players: User[]) {
  const { discord, channel } = alley;
  const [viewer] = players as [User];
  const boards: Sight[] = [];
  const firstTurns = new Map<string, number>();
  const moved = new Set<string>();
  let lastTap: { id: string; turn: number; atMs: number } | undefined;
  const kept = new Set<string>();

  discord.events.on('interaction', ({ message, data }) => {
    const [, turn, verb] = BOARD_BUTTON.exec((data as { custom_id?: string })?.custom_id ?? '') ?? [];
    if (verb === 'move') lastTap = { id: message!.id, turn: Number(turn), atMs: discord.now() };
  });
  discord.events.on('change', (_, id) => {
    const message = channel.messages.get(id);
    if (!message || isAnnouncement(message)) return;
    const turn = turnOf(message);
    if (message.privateTo && turn === undefined && !kept.has(id)) return;
    kept.add(id);
    if (turn !== undefined && !firstTurns.has(id)) firstTurns.set(id, turn);
    // Computers may open, but the first move that counts is a person's. A refused tap changes no board.
    if (!moved.has(id) && lastTap?.id === id && lastTap.atMs === discord.now()) {
      moved.add(id);
      firstTurns.set(id, lastTap.turn);
    }
    boards.push(sightOf(alley, message, viewer));
  });

  return (): Board[] => {
    const scene = sceneFor(alley, players);
    return boards.map((board) => ({
      ...board,
      scene,
      isUnderWay: (turnOf(board.message) ?? -1) > (firstTurns.get(board.message.id) ?? 0),
    }));
  };
}
