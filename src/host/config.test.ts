import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratchFolder } from '../../test/support/alley.js';
import { Problem } from '../problem.js';
import { type Environment, loadEnvironment, requireToken, SETTING_NAMES, settingsFrom } from './config.js';

const TOKEN = ['M'.repeat(26), 'Gx_a-b', 'z'.repeat(38)].join('.');

function saved(content: string | Buffer, variables: Environment = {}) {
  const path = join(scratchFolder(), '.env');
  writeFileSync(path, content);
  return loadEnvironment(variables, path);
}

describe('a .env as people save it', () => {
  const text = `DISCORD_TOKEN=${TOKEN}\nOPERATOR_CONTACT=José\n`;

  test.each([
    ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`)],
    ['UTF-16 with a mark', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['CRLF', text.replaceAll('\n', '\r\n')],
    ['CR', text.replaceAll('\n', '\r')],
    ['no last line break', text.trimEnd()],
  ])('%s', (_, content) => {
    expect(saved(content)).toMatchObject({ DISCORD_TOKEN: TOKEN, OPERATOR_CONTACT: 'José' });
  });

  test.each([
    ['a Cyrillic path in Windows-1251', 'DATABASE_PATH=D:\\\xc8\xe3\xf0\xfb\\alley.db', 'latin1'],
    ['a name in Windows-1252', 'OPERATOR_CONTACT=José', 'latin1'],
    ['curly quotes in Windows-1252', 'PICTURES=\x93off\x94', 'latin1'],
    ['a non-breaking space in Windows-1252', 'PICTURES\xa0=off', 'latin1'],
    ['UTF-16 without a mark', text, 'utf16le'],
    ['a file that is not text', 'PK\x03\x04\x14\0\x06\0', 'latin1'],
  ] as const)('%s is refused', (_, content, encoding) => {
    expect(() => saved(Buffer.from(content, encoding))).toThrow('save the file as UTF-8');
  });

  test('accents do no harm in a comment, or in another program’s setting', () => {
    const content = '# Réglages: PICTURES=on\nGREETING=Ça va\nTURN_SECONDS=5 # très vite';
    expect(saved(Buffer.from(content, 'latin1'))).toMatchObject({ TURN_SECONDS: '5', PICTURES: undefined });
  });

  test.each(['set DATABASE_PATH=a.db', 'set "DATABASE_PATH=a.db"', '$env:DATABASE_PATH = "a.db"'])(
    'the shell command %s is refused, not skipped',
    (line) => {
      expect(() => saved(`\n${line}`)).toThrow(/DATABASE_PATH on line 2 .* write the line as NAME=value/);
    },
  );

  test.each([
    'DISCORD_TOKEN="@"',
    "DISCORD_TOKEN='@'",
    'DISCORD_TOKEN=“@”',
    'DISCORD_TOKEN="@”',
    '  DISCORD_TOKEN = @ \t',
    'DISCORD_TOKEN=" @ "',
    'DISCORD_TOKEN=\u00a0@\u200b',
    'DISCORD_TOKEN=@ # from the portal',
    'DISCORD_TOKEN=Bot @',
    'DISCORD_TOKEN="Bot @"',
    'DISCORD_TOKEN: @',
    'discord_token=@',
    'export DISCORD_TOKEN=@',
    'DISCORD_TOKEN=\nDISCORD_TOKEN=@',
    'DISCORD_TOKEN=@\nDISCORD_TOKEN=',
  ])('%j', (line) => {
    expect(requireToken(saved(line.replace('@', TOKEN)))).toBe(TOKEN);
  });

  test.each([
    'C:\\new\\run\\alley.db',
    '\\\\nas\\new\\alley.db',
    'D:\\C#\\my bot\\alley.db',
    'D:\\Игры\\alley.db',
  ])('the path %s is kept, with or without quotes', (path) => {
    for (const quote of ['', '"', "'"]) {
      for (const name of ['DATABASE_PATH', 'BACKUP_DIR'])
        expect(saved(`${name}=${quote}${path}${quote}\r\n`)[name]).toBe(path);
    }
  });

  test.each([
    ['OPERATOR_CONTACT=Ask in #help', 'Ask in #help'],
    ['OPERATOR_CONTACT=#help # a channel', '#help'],
    ['OPERATOR_CONTACT="Ask in # help" #note', 'Ask in # help'],
    ['OPERATOR_CONTACT= # nobody', undefined],
  ])('%s', (line, contact) => {
    expect(saved(line).OPERATOR_CONTACT).toBe(contact);
  });

  test.each([
    ['OPERATOR_CONTACT', '"Ask in #help" or Ann'],
    ['OPERATOR_CONTACT', '"Ann\nDATABASE_PATH=alley.db"'],
    ['DATABASE_PATH', "'alley.db"],
    ['DISCORD_TOKEN', `"${TOKEN}`],
  ])('a stray quote in %s=%j is refused by its line', (name, value) => {
    const load = () => saved(`# Mine\r\n\r\n${name}=${value}\r\n`);
    expect(load).toThrow(`${name} on line 3 of`);
    expect(load).not.toThrow(TOKEN);
  });

  test('another program’s value may span lines', () => {
    expect(saved('KEY="one\ntwo"\nTURN_SECONDS=5').TURN_SECONDS).toBe('5');
  });

  test('the invisible mark before a path copied from Windows is dropped', () => {
    expect(saved('BACKUP_DIR=\u202aD:\\backups').BACKUP_DIR).toBe('D:\\backups');
  });

  test('a comment after a path is still a comment', () => {
    expect(saved('DATABASE_PATH=alley.db #moved').DATABASE_PATH).toBe('alley.db');
  });

  test('a real variable wins, unless it is empty', () => {
    const environment = saved('TURN_SECONDS=5\nPICTURES=off', { TURN_SECONDS: '"9"', PICTURES: '' });
    expect(settingsFrom(environment)).toMatchObject({ TURN_SECONDS: 9, PICTURES: false });
  });

  test.each([TOKEN, `TOKEN=${TOKEN}`, `DISCORD_TOKEN=\n${TOKEN}`])(
    'a stray token is pointed out: %j',
    (line) => {
      expect(() => requireToken(saved(line))).toThrow('must follow DISCORD_TOKEN= on its line');
    },
  );

  test.each(['TOKEN', 'BOT_TOKEN', 'DISCORD_BOT_TOKEN', 'SKUNK_SECRET'])('a token in %s is named', (name) => {
    expect(() => requireToken(saved(`${name}=${TOKEN}`))).toThrow(new RegExp(`Found ${name} in .*\\.env,`));
    expect(() => requireToken(saved('', { [name]: TOKEN }))).toThrow(`Found ${name} in the environment`);
  });

  test('other programs’ tokens, and an empty one, are not', () => {
    const webToken = `eyJ${TOKEN}`;
    expect(
      saved('TOKEN=', { GITHUB_TOKEN: 'abc', OIDC: webToken, BOT_TOKEN: '' }).TOKEN_HINT,
    ).toBeUndefined();
  });

  test('a proxy may be named in either case, in the file or outside it', () => {
    const environment = saved('http_proxy=file:1\nHTTPS_PROXY=file:2', {
      https_proxy: 'real:3',
      NO_PROXY: 'a,b',
    });
    expect(settingsFrom(environment)).toMatchObject({
      HTTP_PROXY: 'http://file:1',
      HTTPS_PROXY: 'http://real:3',
      NO_PROXY: 'a,b',
    });
  });

  test('a token that is commented out is not', () => {
    expect(saved(`#DISCORD_TOKEN=${TOKEN}`).TOKEN_HINT).toBeUndefined();
  });

  test('.env.txt and a folder named .env are pointed out', () => {
    const path = join(scratchFolder(), '.env');
    writeFileSync(`${path}.txt`, text);
    expect(() => requireToken(loadEnvironment({}, path))).toThrow(/Rename .*\.env\.txt/);
    mkdirSync(path);
    expect(() => loadEnvironment({}, path)).toThrow(Problem);
  });
});

test.each([
  ['100000000000000001', 'looks like the application id'],
  ['aB3_-'.repeat(6) + 'xy', 'looks like the client secret'],
  ['0f'.repeat(32), 'looks like the public key'],
  [`${TOKEN} copied`, 'has spaces'],
])('%s is no token, and is not repeated', (pasted, words) => {
  const read = () => requireToken({ DISCORD_TOKEN: pasted });
  expect(read).toThrow(words);
  expect(read).not.toThrow(pasted);
});

describe('settings', () => {
  test.each([
    ['PICTURES', 'OFF', false],
    ['PICTURES', '0', false],
    ['PICTURES', 'True', true],
    ['LOG_LEVEL', 'DEBUG', 'debug'],
    ['SHARD_COUNT', 'auto', undefined],
    ['SHARD_COUNT', '4', 4],
    ['HEALTH_HOST', '::1', '::1'],
    ['DATABASE_PATH', '~/alley.db', `${homedir()}/alley.db`],
    ['BACKUP_DIR', '~/backups', `${homedir()}/backups`],
    ['DISCORD_API_URL', 'http://127.0.0.1:8000/api/v10/', 'http://127.0.0.1:8000/api'],
  ] as const)('%s=%s', (name, value, expected) => {
    expect(settingsFrom({ [name]: value })[name]).toBe(expected);
  });

  test.each([
    ['TURN_SECONDS', '0', 'a whole number from 1 to 86400'],
    ['TURN_SECONDS', '1.5', 'a whole number from 1 to 86400'],
    ['HEALTH_PORT', '65536', 'a whole number from 1 to 65535'],
    ['HEALTH_HOST', '127.0.0.1:8080', 'an IP address, such as 127.0.0.1'],
    ['PORT', 'web', 'a whole number from 1 to 65535'],
    ['BACKUP_KEEP', '0', 'a whole number from 1 to 365'],
    ['SHARD_COUNT', 'many', 'a whole number from 1 to 1000'],
    ['PICTURES', 'maybe', 'on or off'],
    ['LOG_LEVEL', 'loud', 'one of trace, debug, info, warn, error, fatal, silent'],
    ['DATABASE_PATH', ':memory:', 'the path of a file'],
    ['DISCORD_GUILD_ID', 'My server', 'the digits from Copy Server ID in Discord'],
    ['DISCORD_API_URL', 'localhost:8000', 'an address that starts with http:// or https://'],
  ])('%s=%s is refused with its fix', (name, value, fix) => {
    expect(() => settingsFrom({ [name]: value })).toThrow(
      new Problem(`${name} cannot be "${value}": set it to ${fix}, or remove it.`),
    );
  });

  test('a token on the wrong line is not repeated', () => {
    expect(() => settingsFrom({ DISCORD_GUILD_ID: TOKEN })).toThrow('DISCORD_GUILD_ID cannot be that:');
  });

  test('docs/operations.md has every setting', () => {
    const documented = readFileSync('docs/operations.md', 'utf8').match(/(?<=^\| `)[A-Z_]+(?=`)/gm);
    expect(documented?.sort()).toEqual(SETTING_NAMES.toSorted());
  });

  test('.env.example has every setting, shows the defaults, and changes nothing as it is', () => {
    const example = readFileSync('.env.example', 'utf8');
    expect(example.match(/(?<=^#?)[A-Z_]+(?==)/gm)?.sort()).toEqual(SETTING_NAMES.toSorted());
    expect(settingsFrom(saved(example))).toEqual(settingsFrom({}));
    expect(settingsFrom(saved(example.replace(/^#(?=[A-Z])/gm, '')))).toMatchObject(settingsFrom({}));
  });
});
