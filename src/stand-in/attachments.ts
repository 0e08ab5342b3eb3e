import type { APIEmbed } from 'discord-api-types/v10';
import { illegal, Refusal } from './errors.js';
import type { MessageBody } from './message-rules.js';
import type { Message, StoredFile, Upload } from './model.js';
import type { World } from './world.js';

export const MAX_FILE_BYTES = 10 * 1024 * 1024;
export const MAX_REQUEST_BYTES = 25 * 1024 * 1024;
const MAX_FILES = 10;
const SCHEME = 'attachment://';

function checkSizes(uploads: readonly Upload[]): void {
  const sizes = uploads.map(({ data }) => data.byteLength);
  if (Math.max(...sizes) > MAX_FILE_BYTES) throw new Refusal('tooLarge', ['a file is over 10 MiB']);
  if (sizes.reduce((sum, size) => sum + size, 0) > MAX_REQUEST_BYTES) {
    throw new Refusal('tooLarge', ['the request is over 25 MiB']);
  }
}

/** Without an `attachments` list, uploads are added to the old files. With one, only the listed files remain. */
export function filesAfter(
  world: World,
  old: readonly StoredFile[],
  list: MessageBody['attachments'],
  uploads: readonly Upload[],
): StoredFile[] {
  checkSizes(uploads);
  const unclaimed = new Map(uploads.map((upload, index) => [upload.id ?? String(index), upload]));
  const wanted: NonNullable<typeof list> =
    list === undefined
      ? [...old.map(({ id }) => id), ...unclaimed.keys()].map((id) => ({ id }))
      : (list ?? []);
  if (wanted.length > MAX_FILES) throw illegal(`attachments: more than ${MAX_FILES} files`);

  const files = wanted.map(({ id, filename, description = null }) => {
    const upload = unclaimed.get(id);
    unclaimed.delete(id);
    if (upload) return { id: world.nextId(), name: filename ?? upload.name, description, data: upload.data };
    const kept = old.find((file) => file.id === id);
    if (!kept) throw illegal(`attachments: ${id} is neither uploaded nor on the message`);
    return kept;
  });
  if (unclaimed.size > 0) throw illegal('attachments: an uploaded file is not listed');
  return files;
}

export function linkedFile(files: readonly StoredFile[], url: string): StoredFile | undefined {
  return files.findLast(({ name }) => SCHEME + name === url);
}

export function attachmentLinks(embeds: readonly APIEmbed[]): string[] {
  return embeds
    .flatMap((it) => [it.image?.url, it.thumbnail?.url, it.author?.icon_url, it.footer?.icon_url])
    .filter((url): url is string => url?.startsWith(SCHEME) ?? false);
}

/** The files that show by themselves, because no embed uses them. */
export function looseFiles({ embeds, files }: Message): StoredFile[] {
  const used = attachmentLinks(embeds).map((url) => linkedFile(files, url));
  return files.filter((file) => !used.includes(file));
}
