import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';

/** This module is two folders deep in both src and dist, so one path serves for both. */
export const PAGE_FOLDER = fileURLToPath(new URL('../../dist/page/', import.meta.url));

const PAGE_FILES = new Map([
  ['/', 'index.html'],
  ['/main.js', 'main.js'],
  ['/style.css', 'style.css'],
]);

const FONTS = new Map([
  ['/fonts/regular.ttf', '@expo-google-fonts/inter/400Regular/Inter_400Regular.ttf'],
  ['/fonts/bold.ttf', '@expo-google-fonts/inter/600SemiBold/Inter_600SemiBold.ttf'],
  ['/fonts/symbols.ttf', 'dejavu-fonts-ttf/ttf/DejaVuSans.ttf'],
  ['/fonts/code.ttf', 'dejavu-fonts-ttf/ttf/DejaVuSansMono.ttf'],
  ['/fonts/emoji.woff2', 'twemoji-colr-font/twemoji.woff2'],
]);

/** The style sheet of a Noto font, or one of the slices that it names. */
const NOTO = /^\/fonts\/(noto-sans-[a-z]+\/(?:index\.css|files\/[a-z\d-]+\.woff2))$/;

function installed(file: string): string | undefined {
  try {
    return createRequire(import.meta.url).resolve(file);
  } catch {
    return undefined;
  }
}

/** The file behind an address, if there is one. */
export function assetAt(address: string): string | undefined {
  const noto = NOTO.exec(address)?.[1];
  const font = noto ? `@fontsource-variable/${noto}` : FONTS.get(address);
  if (font) return installed(font);
  const file = PAGE_FILES.get(address);
  return file && PAGE_FOLDER + file;
}
