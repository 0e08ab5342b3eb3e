interface Picture {
  type: string;
  size: { width: number; height: number };
}

/** Reads the header of a PNG or a GIF, the two kinds that the bot draws. */
export function pictureIn(data: Uint8Array): Picture | undefined {
  const bytes = Buffer.from(data.buffer, data.byteOffset, data.byteLength);
  if (bytes.toString('latin1', 1, 4) === 'PNG') {
    return { type: 'image/png', size: { width: bytes.readUInt32BE(16), height: bytes.readUInt32BE(20) } };
  }
  if (bytes.toString('latin1', 0, 3) === 'GIF') {
    return { type: 'image/gif', size: { width: bytes.readUInt16LE(6), height: bytes.readUInt16LE(8) } };
  }
  return undefined;
}
