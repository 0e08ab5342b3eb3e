import { isIP } from 'node:net';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { z } from 'zod';
import { Problem } from '../problem.js';
import { readEnvFile } from './env-file.js';
import { TOKEN_SHAPE, tokenHint } from './token.js';

export type Environment = Readonly<Record<string, string | undefined>>;

const SWITCH = { on: true, true: true, yes: true, 1: true, off: false, false: false, no: false, 0: false };
const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;
export const SNOWFLAKE = /^\d{17,20}$/;
const WHERE_THE_TOKEN_IS = 'use Reset Token on the Bot page of the Developer Portal, and paste that';

/** Things from the Developer Portal that get pasted in the token's place. */
const NOT_TOKENS: readonly [RegExp, string][] = [
  [SNOWFLAKE, 'looks like the application id'],
  [/^[\w-]{32}$/, 'looks like the client secret'],
  [/^[\da-f]{64}$/i, 'looks like the public key'],
  [/[^\x21-\x7e]/, 'has spaces or characters that no token has'],
];

function wholeNumber(min: number, max: number): z.ZodType<number, string> {
  const error = `a whole number from ${min} to ${max}`;
  return z
    .string()
    .regex(/^\d+$/, { error })
    .transform(Number)
    .refine((value) => value >= min && value <= max, { error });
}

const lowerCase = z.string().toLowerCase();
const ownPath = z.string().transform((path) => path.replace(/^~(?=[/\\]|$)/, homedir()));
/** As curl reads it, `proxy:3128` means `http://proxy:3128`. */
const proxyAddress = z
  .string()
  .transform((address) => (address.includes('://') ? address : `http://${address}`));

/** Each error message completes "set it to …". */
const settingsSchema = z.object({
  DATABASE_PATH: ownPath
    .refine((path) => path !== ':memory:', { error: 'the path of a file' })
    .default('data/skunk-alley.db'),
  BACKUP_DIR: ownPath.optional(),
  BACKUP_KEEP: wholeNumber(1, 365).default(7),
  DISCORD_API_URL: z
    .url({ protocol: /^https?$/, error: 'an address that starts with http:// or https://' })
    .transform((url) => url.replace(/(\/v\d+)?\/*$/, ''))
    .optional(),
  DISCORD_GUILD_ID: z
    .string()
    .regex(SNOWFLAKE, { error: 'the digits from Copy Server ID in Discord' })
    .optional(),
  TURN_SECONDS: wholeNumber(1, 86_400).default(60),
  PICTURES: lowerCase
    .pipe(z.enum(Object.keys(SWITCH) as (keyof typeof SWITCH & string)[], { error: 'on or off' }))
    .transform((word) => SWITCH[word])
    .default(true),
  LOG_LEVEL: lowerCase.pipe(z.enum(LOG_LEVELS, { error: `one of ${LOG_LEVELS.join(', ')}` })).default('info'),
  HEALTH_PORT: wholeNumber(1, 65_535).optional(),
  HEALTH_HOST: z
    .string()
    .refine((host) => host === 'localhost' || isIP(host) > 0, { error: 'an IP address, such as 127.0.0.1' })
    .optional(),
  PORT: wholeNumber(1, 65_535).optional(),
  HTTPS_PROXY: proxyAddress.optional(),
  HTTP_PROXY: proxyAddress.optional(),
  NO_PROXY: z.string().optional(),
  PLAYGROUND_PORT: wholeNumber(0, 65_535).default(7310),
  SHARD_COUNT: lowerCase
    .transform((word) => (word === 'auto' ? undefined : word))
    .pipe(wholeNumber(1, 1000).optional())
    .optional(),
  OPERATOR_CONTACT: z.string().max(300, { error: 'at most 300 characters' }).optional(),
});

export type Settings = z.infer<typeof settingsSchema>;
export const SETTING_NAMES = ['DISCORD_TOKEN', ...Object.keys(settingsSchema.shape)];

/** Pasted values bring invisible marks with them, such as the one before a path copied from Windows. */
const BLANK_ENDS = /^[\s\p{Cf}]+|[\s\p{Cf}]+$/gu;
/** Quotes survive in values that came through a word processor, `docker --env-file` or Windows' `set`. */
const QUOTED = /^["'“”„‘’«](.*)["'“”‘’»]$/;

function tidy(value = ''): string | undefined {
  return value.replace(BLANK_ENDS, '').replace(QUOTED, '$1').replace(BLANK_ENDS, '') || undefined;
}

export function settingsPath(): string {
  return resolve('.env');
}

/** As in curl, the proxy variables may also be in lower case, and that spelling wins. */
function variableIn(variables: Environment, name: string): string | undefined {
  return (name.endsWith('_PROXY') && variables[name.toLowerCase()]) || variables[name];
}

/** The process's variables, with the gaps filled from `.env` in the current folder. */
export function loadEnvironment(variables: Environment, envPath = settingsPath()): Environment {
  const names = [...SETTING_NAMES, 'NODE_ENV'];
  const file = readEnvFile(envPath, names);
  const environment = Object.fromEntries(
    names.map((name) => [name, tidy(variableIn(variables, name)) ?? tidy(file.values[name])]),
  );
  if (environment.DISCORD_TOKEN) return environment;
  return { ...environment, TOKEN_HINT: tokenHint(variables, file) };
}

export function settingsFrom(environment: Environment): Settings {
  // PORT may be meant for another program, so it is not even checked when it is not needed.
  const parsed = settingsSchema.safeParse(
    environment.HEALTH_PORT ? { ...environment, PORT: undefined } : environment,
  );
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const name = String(issue?.path[0]);
  const value = environment[name] ?? '';
  const shown = TOKEN_SHAPE.test(value) || value.length > 40 ? 'that' : JSON.stringify(value);
  throw new Problem(`${name} cannot be ${shown}: set it to ${issue?.message}, or remove it.`);
}

export function requireToken(environment: Environment): string {
  const token = tidy(environment.DISCORD_TOKEN?.replace(/^Bot\s+/i, ''));
  if (!token) {
    const missing = `DISCORD_TOKEN is not set: ${WHERE_THE_TOKEN_IS} into ${settingsPath()}.`;
    throw new Problem(environment.TOKEN_HINT ?? missing);
  }
  const [, mistake] = NOT_TOKENS.find(([shape]) => shape.test(token)) ?? [];
  if (mistake) throw new Problem(`DISCORD_TOKEN ${mistake}: ${WHERE_THE_TOKEN_IS}.`);
  return token;
}

/** Only commands that call Discord check the proxy. The message leaves the address out, as it may hold a password. */
export function refuseUnusableProxy(settings: Settings): void {
  for (const name of ['HTTPS_PROXY', 'HTTP_PROXY'] as const) {
    const address = settings[name];
    if (address === undefined || (/^https?:[^#]*$/i.test(address) && URL.canParse(address))) continue;
    throw new Problem(
      `${name} is not the address of an HTTP proxy: set it to one such as http://proxy.example:3128, or remove it.`,
    );
  }
}
