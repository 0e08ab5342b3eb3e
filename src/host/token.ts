// Recognises Discord's tokens, to keep them out of the log and to help someone who pasted theirs wrongly.
import { existsSync } from 'node:fs';
import type { EnvFile } from './env-file.js';

type Variables = Readonly<Record<string, string | undefined>>;

export const TOKEN_SHAPE = /[\w-]{23,}\.[\w-]{6,}\.[\w-]{27,}/;
/** Found by its place in a URL, or by its start, which is "interaction:" in base64. */
const INTERACTION_TOKEN = /(?<=\/(?:interactions|webhooks)\/\d+\/)[^/\s"\\]+|aW50ZXJhY3Rpb246[\w-]+/;
const SECRETS = new RegExp(`${INTERACTION_TOKEN.source}|${TOKEN_SHAPE.source}`, 'g');

/** The names under which other bots keep their token. */
const OTHER_NAMES = /^(discord_?)?((bot|client)_?)?token$/i;
/** A bot's token starts with its id in base64, which tells it from a hosting platform's JSON web tokens. */
const WHOLE_TOKEN = new RegExp(`^(Bot )?(?=[MNO])${TOKEN_SHAPE.source}$`);

export function withoutSecrets(text: string): string {
  return text.replace(SECRETS, '[secret]');
}

function misnamedIn(variables: Variables): string | undefined {
  return Object.entries(variables).find(
    ([name, value = '']) =>
      name !== 'DISCORD_TOKEN' && value.trim() !== '' && (OTHER_NAMES.test(name) || WHOLE_TOKEN.test(value)),
  )?.[0];
}

/** Says where a misplaced token is. Otherwise the playground would start, and the host would not know why. */
export function tokenHint(variables: Variables, { path, text, values }: EnvFile): string | undefined {
  const [inProcess, inFile] = [misnamedIn(variables), misnamedIn(values)];
  if (inProcess)
    return `Found ${inProcess} in the environment, but the token is read from DISCORD_TOKEN: rename it.`;
  if (inFile)
    return `Found ${inFile} in ${path}, but the token must follow DISCORD_TOKEN= on its line: rename it.`;
  if (TOKEN_SHAPE.test(text.replace(/#.*/g, '')))
    return `The token in ${path} must follow DISCORD_TOKEN= on its line.`;
  return existsSync(`${path}.txt`) ? `Rename ${path}.txt to ${path}, or it is not read.` : undefined;
}
