import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { extname } from 'node:path';
import { action, perform } from './actions.js';
import { type Archive, keepMessages } from './archive.js';
import { assetAt } from './assets.js';
import { isForeign, SAFETY_HEADERS } from './guard.js';
import { LOOPBACK, listen, readBody, shutDown } from '../stand-in/loopback.js';
import { pictureIn } from './picture.js';
import { openRoom, type Room } from './room.js';
import { snapshotOf } from './snapshot.js';
import type { Core, User } from '../stand-in/index.js';

interface PlaygroundOptions {
  standIn: Core;
  port: number;
  /** Where messages are saved. Without it, the channel starts empty. */
  archive?: Archive;
}

export interface Playground {
  url: string;
  room: Room;
  close(): Promise<void>;
}

const MAX_ACTION_BYTES = 64 * 1024;

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.ttf': 'font/ttf',
  '.woff2': 'font/woff2',
};

function refuse(response: ServerResponse, status: number, reason: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(reason);
}

async function sendAsset(response: ServerResponse, path: string): Promise<void> {
  const data = await readFile(path).catch(() => undefined);
  if (!data) return refuse(response, 500, 'The page has not been built: run "npm run build".');
  response.writeHead(200, { 'Content-Type': CONTENT_TYPES[extname(path)] }).end(data);
}

function sendFile(response: ServerResponse, room: Room, player: User, fileId: string | null): void {
  const files = room.standIn.messages(room.channel, player).flatMap((message) => message.files);
  const file = files.find(({ id }) => id === fileId);
  if (!file) return refuse(response, 404, 'There is no such file.');
  // Served as a download, so that the browser never runs a file as a page. Pictures still show.
  response.setHeader('Content-Disposition', `attachment; filename*=UTF-8''${encodeURIComponent(file.name)}`);
  response.setHeader('Content-Type', pictureIn(file.data)?.type ?? 'application/octet-stream');
  response.end(file.data);
}

/** Sends the whole channel now and after every change, so that a page which reconnects has missed nothing. */
function streamSnapshots(response: ServerResponse, room: Room, player: User): void {
  const send = (): void => void response.write(`data: ${JSON.stringify(snapshotOf(room, player))}\n\n`);
  const { events } = room.standIn;
  response.writeHead(200, { 'Content-Type': 'text/event-stream' }).write('retry: 1000\n');
  events.on('change', send).on('commands', send);
  response.on('close', () => events.off('change', send).off('commands', send));
  send();
}

function parseJson(bytes: Buffer | undefined): unknown {
  try {
    return JSON.parse(bytes?.toString() ?? '');
  } catch {
    return undefined;
  }
}

async function takeAction(
  request: IncomingMessage,
  response: ServerResponse,
  room: Room,
  player: User,
): Promise<void> {
  const { data } = action.safeParse(parseJson(await readBody(request, MAX_ACTION_BYTES)));
  if (!data) return refuse(response, 400, 'That is not an action.');
  const outcome = await perform(room, player, data);
  response.writeHead(200, { 'Content-Type': 'application/json' }).end(JSON.stringify(outcome));
}

async function respond(request: IncomingMessage, response: ServerResponse, room: Room): Promise<void> {
  for (const [name, value] of SAFETY_HEADERS) response.setHeader(name, value);
  if (isForeign(request)) return refuse(response, 403, 'The playground answers only to its own page.');

  const [path = '', search] = (request.url ?? '').split('?');
  const asset = request.method === 'GET' && assetAt(path);
  if (asset) return sendAsset(response, asset);

  const query = new URLSearchParams(search);
  const player = room.players.find(({ id }) => id === query.get('player')) ?? room.players[0];
  switch (`${request.method} ${path}`) {
    case 'GET /snapshots':
      return streamSnapshots(response, room, player);
    case 'GET /file':
      return sendFile(response, room, player, query.get('id'));
    case 'POST /actions':
      return takeAction(request, response, room, player);
    default:
      return refuse(response, 404, 'There is no such page.');
  }
}

/** Adds a channel and its players to the stand-in, and serves them on loopback as a page. */
export async function servePlayground({ standIn, port, archive }: PlaygroundOptions): Promise<Playground> {
  const room = openRoom(standIn);
  if (archive) keepMessages(room, archive);
  // Every open tab adds a listener.
  standIn.events.setMaxListeners(0);
  const server = createServer((request, response) => {
    respond(request, response, room).catch((error: unknown) => {
      if (response.headersSent) response.destroy();
      else refuse(response, 500, String(error));
    });
  });
  return { url: `http://${LOOPBACK}:${await listen(server, port)}`, room, close: () => shutDown(server) };
}
