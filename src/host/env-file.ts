import { readFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { parse } from 'dotenv';
import { codeOf, Problem, reasonOf } from '../problem.js';

/** The decoder puts this character in place of bytes that are not UTF-8. */
const UNREADABLE = '\ufffd';
const SAVE_AS_UTF_8 = 'save the file as UTF-8';

/** The word before the first `=` or `: ` of a line that is not a comment. */
const SETTING_NAME = /^[^#=]*?\b(\w+)\b\W*?(?:=|: )/;
const IS_QUOTED = /^[^=]*=\s*["']/;
const ENDS_WITH_QUOTE = /=\s*["'].*["'“”‘’»]\s*(#.*)?$/;

const HASH_IN_A_WORD = /(?<=[^\s=])#/g;
/** dotenv takes every # for a comment, which would cut short `D:\C#\bot.db` and `Ask in #help`. */
const HASH_IN_VALUE: Record<string, RegExp> = {
  DATABASE_PATH: HASH_IN_A_WORD,
  BACKUP_DIR: HASH_IN_A_WORD,
  HTTPS_PROXY: HASH_IN_A_WORD,
  HTTP_PROXY: HASH_IN_A_WORD,
  OPERATOR_CONTACT: /#(?=\S)/g,
};

export interface EnvFile {
  path: string;
  /** Empty if there is no such file. */
  text: string;
  /** The values that are not empty, by their names in upper case. */
  values: Record<string, string>;
}

function readText(path: string): string {
  try {
    // Follows a byte-order mark, so the UTF-16 that PowerShell writes is read too.
    return legacyHookDecode(readFileSync(path), 'utf-8');
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return '';
    throw new Problem(`Cannot read ${path} (${reasonOf(error)}): make it a file that this user may read.`);
  }
}

function valueOn(line: string, name: string): string | undefined {
  const hash = IS_QUOTED.test(line) ? undefined : HASH_IN_VALUE[name];
  // A text file has no NUL, so that can stand in for a # while dotenv reads the line.
  const [value] = Object.values(parse(hash ? line.replace(hash, '\0') : line));
  // dotenv turns the `\n` and `\r` of a quoted Windows path, such as "C:\new", into line breaks.
  return value?.replaceAll('\0', '#').replaceAll('\n', '\\n').replaceAll('\r', '\\r');
}

/** Why a setting's line cannot be used as it stands. It never shows the value, which may be a secret. */
function faultOf(line: string, value: string | undefined): string | undefined {
  if ((value ?? line).includes(UNREADABLE)) return `has characters that cannot be read: ${SAVE_AS_UTF_8}`;
  if (value === undefined) return 'cannot be read: write the line as NAME=value, with nothing else on it';
  if (IS_QUOTED.test(line) && !ENDS_WITH_QUOTE.test(line))
    return 'starts with a quote but does not end with one: quote all of the value, or none';
  return undefined;
}

/** Refuses a faulty line only if it sets one of `settingNames`, since other programs may share the file. */
export function readEnvFile(path: string, settingNames: readonly string[]): EnvFile {
  const text = readText(path);
  if (text.includes('\0')) throw new Problem(`${path} is not plain text: ${SAVE_AS_UTF_8}.`);
  const values: EnvFile['values'] = {};
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const name = SETTING_NAME.exec(line)?.[1]?.toUpperCase();
    if (!name) continue;
    const value = valueOn(line, name);
    const fault = settingNames.includes(name) && faultOf(line, value);
    if (fault) throw new Problem(`${name} on line ${index + 1} of ${path} ${fault}.`);
    // The empty DISCORD_TOKEN= of .env.example must not undo a token that was pasted above it.
    if (value) values[name] = value;
  }
  return { path, text, values };
}
