import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { setImmediate } from 'node:timers/promises';
import { createGzip } from 'node:zlib';
import type { Message } from '../sessions/message.js';

const NAME = 'skunk-alley-data.json';
/** Some 10 ms of work. The later slices are shorter, since a click waits for one at each of its steps. */
const SLICE_LENGTH = { first: 60_000, later: 10_000 };
/** Discord takes 10 MiB. */
const LARGEST_PLAIN_BYTES = 10_000_000;

type File = NonNullable<Message['file']>;

function isLazy(value: unknown): value is Iterable<unknown> {
  return typeof value === 'object' && value !== null && Symbol.iterator in value && !Array.isArray(value);
}

/** What `JSON.stringify(value, null, 2)` would give, in pieces, if each generator in it were an array. */
function* piecesOf(value: unknown, margin = '\n'): Generator<string> {
  const inner = `${margin}  `;
  let count = 0;
  if (isLazy(value)) {
    for (const item of value) {
      yield (count++ === 0 ? '[' : ',') + inner;
      yield* piecesOf(item, inner);
    }
    yield count === 0 ? '[]' : `${margin}]`;
  } else if (typeof value === 'object' && value !== null && Object.values(value).some(isLazy)) {
    for (const [key, member] of Object.entries(value)) {
      yield `${count++ === 0 ? '{' : ','}${inner}${JSON.stringify(key)}: `;
      yield* piecesOf(member, inner);
    }
    yield `${margin}}`;
  } else yield JSON.stringify(value, null, 2).replaceAll('\n', margin);
}

/** Only the last is shorter than `length`. */
function nextSlice(pieces: Iterator<string>, length: number): string {
  let slice = '';
  while (slice.length < length) {
    const piece = pieces.next();
    if (piece.done) break;
    slice += piece.value;
  }
  return slice;
}

async function wholeFile(first: string, pieces: Iterator<string>): Promise<File> {
  const slices: Buffer[] = [];
  for (let slice = first; slice; slice = nextSlice(pieces, SLICE_LENGTH.later)) {
    slices.push(Buffer.from(slice));
    await setImmediate();
  }
  if (slices.reduce((sum, { length }) => sum + length, 0) <= LARGEST_PLAIN_BYTES)
    return { name: NAME, bytes: Buffer.concat(slices), type: 'application/json' };
  // As a stream, since joining the slices first would hold everyone up.
  const bytes = await buffer(Readable.from(slices).pipe(createGzip()));
  return { name: `${NAME}.gz`, bytes, type: 'application/gzip' };
}

/** A small export is returned at once. A large one is a function that builds it in slices, between other clicks. */
export function exportFile(data: object): File | (() => Promise<File>) {
  const pieces = piecesOf(data);
  const first = nextSlice(pieces, SLICE_LENGTH.first);
  if (first.length >= SLICE_LENGTH.first) return () => wholeFile(first, pieces);
  return { name: NAME, bytes: Buffer.from(first), type: 'application/json' };
}
