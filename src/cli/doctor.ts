import { accessSync, constants, existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { formatVersion, integrity, withFile } from '../db/file.js';
import { type Application, ENDPOINT_WARNING, fetchApplication, inviteLink } from '../discord/application.js';
import { describeChange } from '../discord/registration.js';
import { restOptions } from '../discord/rest.js';
import { fetchDiscordTime } from '../discord/time.js';
import {
  loadEnvironment,
  refuseUnusableProxy,
  requireToken,
  type Settings,
  settingsFrom,
} from '../host/config.js';
import { Problem, reasonOf } from '../problem.js';
import { clockWarning } from '../runtime/discord-clock.js';
import { plannedChanges } from './register.js';

/** What a check found. A warning is for something that the bot works around, so `doctor` still succeeds. */
type Finding = string | { warning: string };

async function check(name: string, examine: () => Promise<Finding> | Finding): Promise<void> {
  try {
    const found = await examine();
    console.log(typeof found === 'string' ? `ok    ${name}: ${found}` : `WARN  ${name}: ${found.warning}`);
  } catch (error) {
    console.log(`FAIL  ${name}: ${reasonOf(error)}`);
    process.exitCode = 1;
  }
}

function nearestExisting(path: string): string {
  return existsSync(path) ? path : nearestExisting(dirname(path));
}

function examineDatabase(path: string): string {
  const version = withFile(path, () => {
    for (const place of [path, dirname(path)]) accessSync(nearestExisting(resolve(place)), constants.W_OK);
    return formatVersion(path);
  });
  if (version === 0) return `${path} will be created at the first start`;
  const verdict = integrity(path);
  if (verdict !== 'ok') throw new Problem(`${path} is damaged (${verdict}): restore a backup.`);
  return `${path} is sound, in format ${version}`;
}

async function examineFonts({ PICTURES }: Settings): Promise<string> {
  if (!PICTURES) return 'not needed, since PICTURES is off';
  try {
    (await import('../pictures/draw.js')).loadFonts();
    return 'pictures can be drawn';
  } catch (error) {
    throw new Problem(
      `Pictures cannot be drawn (${reasonOf(error)}): reinstall the package, or set PICTURES=off.`,
    );
  }
}

async function examineCommands(application: Application, settings: Settings): Promise<string> {
  if (application.hasInteractionsEndpoint) throw new Problem(ENDPOINT_WARNING);
  const changes = await plannedChanges(application, settings);
  if (changes.length === 0) return 'up to date';
  throw new Problem(
    `Not up to date: start the bot or run skunk-alley register, to ${changes.map(describeChange).join(' and ')}.`,
  );
}

async function examineClock({ rest }: Application, token: string): Promise<Finding> {
  const discordMs = await fetchDiscordTime(token, rest);
  const warning = clockWarning(Date.now() - discordMs);
  return warning ? { warning } : 'agrees with Discord’s';
}

/** Changes nothing, and never connects to the gateway, so it is safe beside a running bot. */
export async function doctor(): Promise<void> {
  const environment = loadEnvironment(process.env);
  const settings = settingsFrom(environment);
  let application: Application | undefined;
  const known = (): Application => {
    if (!application) throw new Problem('This needs a working token: fix that first.');
    return application;
  };
  await check('token', async () => {
    refuseUnusableProxy(settings);
    application = await fetchApplication(requireToken(environment), restOptions(settings));
    return `Discord knows it as ${application.name}`;
  });
  await check('commands', () => examineCommands(known(), settings));
  await check('clock', () => examineClock(known(), requireToken(environment)));
  await check('database', () => examineDatabase(settings.DATABASE_PATH));
  await check('fonts', () => examineFonts(settings));
  await check('invite link', () => inviteLink(known()));
}
